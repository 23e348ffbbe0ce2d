from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Context,
    InstantBlock,
    Scene,
    Shown,
    SquareMark,
    SquaresTerm,
    TurnEvent,
    Who,
    Whole,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.terms.phrasing import each_square
from houserules.modifiers.terms.square_sets import MARKS, marks_in
from houserules.modifiers.terms.values import Name


@register
class Mark(InstantBlock):
    id = "mark"
    label = "Mark squares"
    help = "Gives squares a name that this rule's other blocks can look for, or takes it away."
    example = {"params": {"name": "Ice", "on": "origin", "turns": 1}}
    takes_target = False
    used_in = ("rule",)

    name: Annotated[Name, Field(title="Mark")]
    on: Annotated[SquaresTerm, Blank("squares"), Field(title="On")]
    turns: Annotated[Whole, Field(ge=1, le=1000)] | None = Field(
        None, description="It goes when so many more of your turns have started. Empty is for good."
    )
    erases: bool = Field(False, title="Take the mark away instead")

    def run(self, ctx: BlockContext) -> None:
        scene, old = ctx.scene, marks_in(ctx.scene)
        squares = [scene.position.geometry.names[index] for index in self.on.indexes(scene)]
        ctx.game.spend((len(old) + len(squares)) // 8)
        marks = [mark for mark in old if mark[0] != self.name or mark[1] not in squares]
        if not self.erases:
            marks += [(self.name, square, scene.side, self.turns or 0) for square in squares]
        if (new := tuple(sorted(marks))) != old:
            ctx.remember(MARKS, new or None)
            if ctx.game.is_live:
                change = "is erased from" if self.erases else "is put on"
                mark = f"the mark {words.quoted(self.name)}"
                ctx.report(None, f"{mark} {change} {words.some(squares)}")

    @classmethod
    def on_turn_start(cls, ctx: TurnEvent, scene: Scene) -> None:
        old = marks_in(scene)
        new = tuple(
            (name, square, side, left - 1 if left and side == scene.side else left)
            for name, square, side, left in old
            if left != 1 or side != scene.side
        )
        if new != old:
            scene.remember(MARKS, new or None)

    @classmethod
    def display(cls, ctx: Context, scene: Scene) -> list[Shown]:
        return [
            SquareMark(square, "mark", name, turns_left=left or None)
            for name, square, _, left in marks_in(scene)
        ]

    def what_it_writes(self) -> Access:
        return Access()

    def describe(self, who: Who) -> str:
        mark = words.quoted(self.name)
        if self.erases and self.on.arguments == {"name": self.name, "side": None}:
            return f"every mark {mark} is erased"
        squares = each_square(self.on, who.telling)
        if self.erases:
            return f"{squares} loses the mark {mark}"
        lasting = f" for {words.count(self.turns, 'turn')}" if self.turns else ""
        return f"{squares} gets the mark {mark}{lasting}"
