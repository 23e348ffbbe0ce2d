from houserules.ext import StandingBlock, register
from houserules.ext.block_candidate import Candidate
from houserules.modifiers.kinds.capture_flags import (
    CAN_CAPTURE_OWN,
    CANNOT_BE_CAPTURED,
    EN_PASSANT,
    CaptureFlags,
    Flags,
    spoken,
)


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
        text = spoken(self.flags)
        safe = spoken(CANNOT_BE_CAPTURED)
        return f"{who} {text.replace(safe, f'{safe} (unless royal)')}"

    def why_idle(self, bearer: Candidate) -> str | None:
        native = bearer.native
        reasons = {
            CAN_CAPTURE_OWN: native.captures_own and "the piece can capture its own side anyway",
            CANNOT_BE_CAPTURED: bearer.is_royal and "a royal piece can always be captured",
            EN_PASSANT: native.captures_en_passant and "the piece captures en passant anyway",
        }
        chosen = [reason or None for flag, reason in reasons.items() if self.flags & flag]
        if not chosen:
            return "no rule is chosen"
        is_tested = CaptureFlags.attribute in bearer.game.tested
        return chosen[0] if all(chosen) and not is_tested else None
