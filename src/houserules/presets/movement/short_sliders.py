from houserules.ext import IntOption, Movement, Preset, register


@register
class ShortSliders(Preset):
    id = "short-sliders"
    name = "Short sliders"
    description = "Pieces that slide go only a few squares."
    category = "movement"
    reach = IntOption(3, minimum=1, maximum=11, label="Reach", help="The most squares in a slide.")

    def modify_movement(self, ctx: Movement) -> None:
        ctx.sliding_reach = self.reach
