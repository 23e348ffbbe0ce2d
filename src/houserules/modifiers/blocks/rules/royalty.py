from typing import Annotated

from pydantic import Field

from houserules.ext import Piece, PieceTypeId, Place, RuleBlock, Scene, SideContext, register
from houserules.modifiers import words


@register
class Royalty(RuleBlock):
    id = "royalty"
    label = "Royal pieces"
    help = (
        "Which types can be checked and mated, in place of the king. With none, there is no check."
    )
    example = {"params": {"pieceTypes": ["king", "queen"]}}

    piece_types: Annotated[tuple[PieceTypeId, ...], Field(max_length=32, title="Piece types")] = ()

    def royal_pieces(self, ctx: SideContext, scene: Scene) -> list[Piece]:
        army = scene.position.armies[scene.side]
        return [piece for piece in army if any(map(piece.is_a, self.piece_types))]

    def objection(self, place: Place) -> str | None:
        if place.gated:
            return "cannot hang on a condition; move it to the top level"
        return super().objection(place)

    def describe(self, who: str) -> str:
        names = [words.plural(words.piece_name(each)) for each in self.piece_types]
        return (
            f"your royal pieces are your {words.listed(names)}"
            if names
            else "you have no royal piece"
        )
