from houserules.ext import StandingBlock, register
from houserules.modifiers.kinds.capture_flags import CANNOT_BE_CAPTURED, CaptureFlags, Flags, spoken


@register
class SetCaptureFlag(StandingBlock):
    id = "set-capture-flag"
    label = "Capture rules"
    help = CaptureFlags.help
    example = {"params": {"flags": CANNOT_BE_CAPTURED}}

    flags: Flags

    def contribution(self) -> tuple[str, object]:
        return CaptureFlags.id, self.flags

    def describe(self, who: str) -> str:
        return f"{who} {spoken(self.flags)}"
