"""What the blocks that make or change a piece's type share."""

from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Candidate,
    InstantBlock,
    PieceTypeChoice,
    SquaresTerm,
    Traits,
    TypesTerm,
    Who,
)
from houserules.modifiers import words

_DEFENDER, _CHOSEN = "defender", "chosen"
_SIDES = {"white": 0, "black": 1}
_Type = Annotated[
    str, PieceTypeChoice(also={_DEFENDER: "The defender's type", _CHOSEN: "The chosen type"})
]


class NewTypeBlock(InstantBlock):
    piece_type: Annotated[
        str | TypesTerm, Blank("types", _Type, ("each",)), Field(title="Piece type")
    ]

    def needs(self) -> frozenset[str]:
        own = {_DEFENDER: {"defender"}, _CHOSEN: {"chosen-type"}}.get(str(self.piece_type), set())
        return super().needs() | own

    def why_idle(self, bearer: Candidate) -> str | None:
        for name in self._named_types():
            if name in bearer.game.royal_types:
                return f"{words.a_piece(name)} is royal, and no block makes a royal piece"
        return None

    def what_it_reads(self) -> Access:
        if self.piece_type == _DEFENDER:
            return Access("square", "type")
        return Access("square" if self._named_types() else "anything")

    def _named_types(self) -> list[str]:
        named = self.piece_type
        if not isinstance(named, str):
            return (named.fixed() or [])[:1]
        return [] if named in (_DEFENDER, _CHOSEN) else [named]

    def _type(self, ctx: BlockContext, color: str) -> str | None:
        """The type that a piece of this side gets, if there is one."""
        named, scene = self.piece_type, ctx.scene
        if not isinstance(named, str):
            types = named.types(scene)
        elif named == _DEFENDER:
            types = [scene.defender.type] if scene.defender else []
        elif named == _CHOSEN:
            types = [scene.move.drop or scene.move.promotion or ""] if scene.move else []
        else:
            types = [named]
        return ctx.game.type_for(types[0], color) if types and types[0] else None

    def _spoken_type(self, who: Who) -> str:
        if not isinstance(self.piece_type, str):
            return self.piece_type.describe(who.telling)
        if self.piece_type == _DEFENDER:
            return f"a piece of {words.whose(who.telling.defender)} type"
        is_chosen = self.piece_type == _CHOSEN
        return "a piece of the chosen type" if is_chosen else words.a_piece(self.piece_type)


def room_for(ctx: BlockContext, piece_type: str, color: str, squares: SquaresTerm) -> list[str]:
    """Those of the squares on which such a piece could be put."""
    position = ctx.scene.position
    free = [position.geometry.names[n] for n in squares.indexes(ctx.scene) if position.is_free(n)]
    return [square for square in free if not is_barred(ctx, piece_type, color, square)]


def is_barred(ctx: BlockContext, piece_type: str, color: str, square: str) -> bool:
    """Whether such a piece may not be put there: it would have had to promote, or is confined."""
    traits, zone = ctx.traits(piece_type), ctx.game.zone
    color = "white" if traits.neutral else color
    if traits.confined_to is not None and square not in zone(traits.confined_to, color):
        return True
    forced = forced_zone(traits)
    return forced is not None and square in zone(forced, color)


def forced_zone(traits: Traits) -> str | None:
    """Where such a piece must promote."""
    promotion = traits.promotion
    if promotion is None or promotion.forced is False:
        return None
    return promotion.zone if promotion.forced is True else promotion.forced


def is_royal_type(ctx: BlockContext, piece_type: str, color: str) -> bool:
    """Whether a piece of this type would be royal for this side, or could come to be."""
    army = ctx.scene.position.armies[side] if (side := _SIDES.get(color)) is not None else []
    army = (
        sorted(army, key=lambda piece: piece.index)
        if ctx.scene.position.rules.has_custom_royalty
        else army
    )
    return ctx.game.may_become_royal(army[0], piece_type) if army else ctx.traits(piece_type).royal
