from houserules.ext import BlockContext, Sketch, Trigger, register
from houserules.ext.block_candidate import Candidate
from houserules.modifiers.blocks.square_filter import SquareFilter


@register
class OnMovedOntoSquare(Trigger):
    id = "on-moved-onto-square"
    label = "When it arrives"
    help = "Fires when it arrives on one of the chosen squares. Passing over one does not count."
    example = {
        "params": {"filter": {"kind": "squares", "squares": ["d5", "e5"]}},
        "children": [{"kind": "transform-piece", "params": {"pieceType": "rook"}}],
    }
    moment = "arrival"

    filter: SquareFilter

    def matches(self, ctx: BlockContext) -> bool:
        return ctx.event.arrived_on is not None and self.filter.matches(ctx.event.arrived_on)

    def describe(self, who: str) -> str:
        return f"when {who} arrives on {self.filter.describe()}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if any(map(self.filter.matches, bearer.game.squares)):
            return None
        return f"this board has no {self.filter.describe().removeprefix('the ')}"

    def sketch(self, board: Sketch) -> None:
        matching = [square for square in board.squares() if self.filter.matches(square)]
        board.mark(matching, "filter", "Arriving here fires the trigger", "goal")
