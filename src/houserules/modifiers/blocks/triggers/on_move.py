from houserules.ext import Trigger, register


@register
class OnMove(Trigger):
    id = "on-move"
    label = "When it moves"
    help = "Fires whenever its square changes: by a move, a kill, castling or a teleport."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Steps", "delta": 1}}]}
    moment = "move"

    def describe(self, who: str) -> str:
        return f"when {who} moves"
