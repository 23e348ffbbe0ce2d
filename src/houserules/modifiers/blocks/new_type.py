"""What the blocks that make or change a piece's type share."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from houserules.ext import BlockContext, Context, InstantBlock
from houserules.ext.block_candidate import Candidate
from houserules.ext.block_fields import PieceTypeChoice
from houserules.modifiers import words

_DEFENDER = "defender"


class NewTypeBlock(InstantBlock):
    piece_type: Annotated[
        str,
        PieceTypeChoice(also={_DEFENDER: "The defender's type"}),
        Field(title="Piece type"),
    ]

    def named_roles(self) -> Sequence[str]:
        return (_DEFENDER,) if self.piece_type == _DEFENDER else ()

    def why_idle(self, bearer: Candidate) -> str | None:
        if self.piece_type in bearer.game.royal_types:
            return f"{self._spoken_type()} is royal, and no block makes a royal piece"
        return None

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
