from houserules.ext import Movement, StandingBlock, register


@register
class CaptureInPlace(StandingBlock):
    id = "capture-in-place"
    label = "Capture in place"
    help = "The piece stays where it is when it captures, so it does not promote by a capture."
    example = {}

    def modify_movement(self, ctx: Movement) -> None:
        ctx.captures_in_place = True

    def describe(self, who: str) -> str:
        return f"{who} captures without leaving its square"
