from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from houserules.ext import (
    COLORS,
    Access,
    Blank,
    BlockContext,
    Candidate,
    Color,
    InstantBlock,
    NumberTerm,
    Piece,
    TypesTerm,
    Who,
    Whole,
    Word,
    register,
    type_in_hand,
)
from houserules.modifiers import words
from houserules.modifiers.blocks.attribute_block import number_of
from houserules.modifiers.blocks.new_type import is_royal_type
from houserules.modifiers.terms.types import points
from houserules.modifiers.terms.values import Side

# This block adds nothing to a hand that is so large.
_FULL_HAND = 99
_LABELS: JsonValue = {
    "send": "Send the target to the hand",
    "give": "Give new pieces",
    "take": "Take pieces away",
}


@register
class ToHand(InstantBlock):
    id = "to-hand"
    label = "Give or take in hand"
    help = (
        "Sends a piece to a side's hand, gives it new pieces there, or takes some away. Pieces in "
        "hand can be dropped in place of a move. No royal piece goes there."
    )
    example = {"params": {"do": "give", "types": "pawn"}}
    uses_hands = True

    do: Annotated[
        Literal["send", "give", "take"],
        Field(title="What happens", json_schema_extra={"x-labels": _LABELS}),
        Word,
    ] = "send"
    types: Annotated[TypesTerm | None, Blank("types", binds=("each",))] = Field(
        None, description="To take pieces away, leave it empty for any. The best go first."
    )
    count: Annotated[
        int | NumberTerm, Blank("number", Annotated[Whole, Field(ge=1, le=_FULL_HAND)], ("each",))
    ] = Field(1, title="How many")
    side: Side = Field("you", title="Whose hand")

    @model_validator(mode="after")
    def _types_fit(self) -> Self:
        if self.do == "send" and (self.types is not None or self.count != 1):
            raise ValueError(
                "the target goes as it is; give or take pieces to say which or how many"
            )
        if self.do == "give" and self.types is None:
            raise ValueError("say which type of piece it gives")
        return self

    def run(self, ctx: BlockContext) -> None:
        color = ctx.scene.color_of(self.side)
        if self.do == "send":
            if ctx.target is not None:
                _send(ctx, ctx.target, color)
            return
        count = max(0, min(int(number_of(self.count, ctx)), _FULL_HAND))
        ctx.game.spend(1)
        if self.do == "take":
            self._take(ctx, color, count)
        elif self.types is not None:
            for named in self.types.fixed() or self.types.types(ctx.scene)[:1]:
                given = ctx.game.unpromoted(ctx.game.type_for(named, color))
                if added := _add(ctx, color, given, count):
                    ctx.report(None, f"{color.title()} gets {_some(given, added)} in hand")

    def acts_on_a_piece(self) -> bool:
        return self.do == "send"

    def what_it_reads(self) -> Access:
        return Access("type")

    def what_it_writes(self) -> Access:
        if self.do == "send":
            return Access("birth", "death", radius=None)
        if self.do == "take":
            return Access("death", radius=None)
        return Access("birth", types=self._given() or (), radius=None)

    def why_idle(self, bearer: Candidate) -> str | None:
        given = self._given()
        if given and all(name in bearer.game.royal_types for name in given):
            return f"{words.a_piece(given[0])} is royal, and no block makes a royal piece"
        return None

    def describe(self, who: Who) -> str:
        telling = who.telling
        hand = f"{telling.whose(self.side)} hand"
        if self.do == "send":
            return f"{who} goes to {hand}"
        if self.do == "take":
            loses = telling.does(self.side, "lose", "loses")
            return f"{loses} {self._amount(who)} from {hand}{who.for_each}"
        return f"{telling.does(self.side, 'get', 'gets')} {self._amount(who)} in hand{who.for_each}"

    def _given(self) -> list[str] | None:
        return self.types.fixed() if self.do == "give" and self.types is not None else None

    def _amount(self, who: Who) -> str:
        count, types = self.count, self.types
        if isinstance(count, int) and (given := self._given()):
            return words.listed([_some(name, count) for name in given])
        if count == 1:
            return "the best piece" if types is None else types.describe(who.telling)
        if isinstance(count, int):
            many = f"{count} pieces"
        else:
            many = f"as many pieces as {count.describe(who.telling)}"
        if given := self._given():
            return f"{many} of the type {' and of the type '.join(map(words.piece_name, given))}"
        return many if types is None else f"{many} (each {types.describe(who.telling)})"

    def _take(self, ctx: BlockContext, color: Color, count: int) -> None:
        scene, side = ctx.scene, COLORS.index(color)
        rules, hand = scene.position.rules, list(ctx.game.hand(color))
        fitting = [
            n for n in hand if not self.types or self.types.covers(scene, rules.role(n, side))
        ]
        taken = sorted(fitting, key=lambda name: -points(rules, name, side))[:count]
        if taken:
            for name in taken:
                hand.remove(name)
            ctx.game.set_hand(color, hand)
            lost = words.listed([_some(name, taken.count(name)) for name in dict.fromkeys(taken)])
            ctx.report(None, f"{color.title()} loses {lost} from the hand")


def _send(ctx: BlockContext, piece: Piece, color: Color) -> None:
    """One that has just died goes too. One that has left the board alive is somewhere already."""
    game = ctx.game
    if piece.color not in COLORS or not (piece.alive or piece.died) or game.is_royal(piece):
        return
    if _add(ctx, color, type_in_hand(game, piece), 1):
        if game.is_live:
            ctx.report(piece.square, f"{ctx.name(piece)} goes to {color.title()}'s hand", "vanish")
        game.remove_piece(piece, "hand")


def _add(ctx: BlockContext, color: Color, piece_type: str, count: int) -> int:
    """Returns how many there was room for."""
    hand = ctx.game.hand(color)
    count = min(count, _FULL_HAND - len(hand))
    if count <= 0 or is_royal_type(ctx, piece_type, color):
        return 0
    ctx.game.set_hand(color, [*hand, *[piece_type] * count])
    return count


def _some(piece_type: str, count: int) -> str:
    name = words.piece_name(piece_type)
    return words.one(name) if count == 1 else f"{count} {words.plural(name)}"
