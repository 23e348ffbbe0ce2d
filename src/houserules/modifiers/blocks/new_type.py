"""What the blocks that make or change a piece's type share."""

from typing import Annotated

from pydantic import Field

from houserules.ext import BlockContext, Context, InstantBlock, Place
from houserules.ext.block_fields import PieceTypeChoice
from houserules.modifiers import words

_DEFENDER = "defender"


class NewTypeBlock(InstantBlock):
    piece_type: Annotated[
        str,
        PieceTypeChoice(also={_DEFENDER: "The defender's type"}),
        Field(title="Piece type"),
    ]

    def objection(self, place: Place) -> str | None:
        if self.piece_type == _DEFENDER and _DEFENDER not in place.roles:
            return place.lacks(_DEFENDER)
        return super().objection(place)

    def _type(self, ctx: BlockContext) -> str:
        defender = ctx.event.defender
        return defender.type if self.piece_type == _DEFENDER and defender else self.piece_type

    def _spoken_type(self) -> str:
        if self.piece_type == _DEFENDER:
            return "a piece of the defender's type"
        return words.a_piece(self.piece_type)


def strands_a_pawn(game: Context, piece_type: str, color: str, square: str) -> bool:
    """Whether this would put a pawn on its last rank, where it could never promote."""
    return piece_type == "pawn" and game.own_rank(square, color) == game.ranks - 1


def is_royal_type(game: Context, piece_type: str, color: str) -> bool:
    """Whether a piece of this type would be royal for this side, or could come to be."""
    army = game.pieces(color)
    return game.may_become_royal(army[0], piece_type) if army else piece_type == "king"
