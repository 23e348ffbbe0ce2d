"""Berserker: a cooldown in the preset's own state."""

from houserules import ext

# A preset object serves many games, so whatever changes lives in each game's `ctx.state`.
COOLDOWN = {color: ext.StateKey(f"{color}_cooldown", 0) for color in ext.COLORS}
RAGING = ext.StateKey("raging", False)


@ext.register
class Berserker(ext.Preset):
    id = "berserker"
    name = "Berserker"
    description = (
        "A capture that kills, and gives no check, earns you another move at once. Then your "
        "rage needs some turns to return."
    )
    category = "turns"
    cooldown = ext.IntOption(3, minimum=1, maximum=20, label="Turns to cool down")

    @ext.harmless
    def on_after_capture(self, ctx: ext.MoveEvent) -> None:
        if ctx.victim_died and ctx.state[COOLDOWN[ctx.color]] == 0:
            ctx.state[RAGING] = True

    def should_advance_turn(self, ctx: ext.TurnEvent) -> bool:
        if not ctx.state[RAGING] or ctx.is_in_check(ext.opponent(ctx.color)):
            return True
        ctx.state[RAGING] = False
        ctx.state[COOLDOWN[ctx.color]] = self.cooldown
        ctx.emit_effect("rage", None, 400)
        return False

    def on_turn_end(self, ctx: ext.TurnEvent) -> None:
        ctx.state[RAGING] = False

    def on_turn_start(self, ctx: ext.TurnEvent) -> None:
        key = COOLDOWN[ctx.color]
        ctx.state[key] = max(0, ctx.state[key] - 1)

    def describe_move_effect(self, ctx: ext.DescriptionContext) -> str | None:
        return f"{ctx.color.title()} goes berserk and moves again." if ctx.effects else None

    def display(self, ctx: ext.Context) -> list[ext.Shown]:
        return [
            ext.Counter("Turns until rage", ctx.state[key], color)
            for color, key in COOLDOWN.items()
            if self.covers(color)
        ]
