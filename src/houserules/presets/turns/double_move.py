from houserules.ext import (
    Access,
    ActivationEvent,
    BoolOption,
    Context,
    DescriptionContext,
    IntOption,
    PieceKey,
    Preset,
    Relevance,
    Shown,
    SideContext,
    StateKey,
    TurnEvent,
    TurnLength,
    number_word,
    opponent,
    register,
)

SHORT_TURN = StateKey("short_turn", False)


def _wording(moves: int) -> tuple[str, str]:
    name = {2: "Double move", 3: "Triple move"}.get(
        moves, f"{number_word(moves).title()} moves a turn"
    )
    return name, f"A turn is {number_word(moves)} moves, each legal by itself."


@register
class DoubleMove(Preset):
    id = "double-move"
    name, description = _wording(2)
    category = "turns"
    check_ends_turn = BoolOption(
        True, label="Check ends the turn", help="Otherwise the next move may take the king."
    )
    balanced = BoolOption(False, label="Balanced", help="The game's first turn is a single move.")
    moves = IntOption(
        2, minimum=2, maximum=12, label="Moves in a turn", implicit=True, wording=_wording
    )

    def relevance(self, hook: str, piece: PieceKey | None) -> Relevance:
        is_idle = hook == "on_turn_end" and not self.balanced
        return "unused" if is_idle else super().relevance(hook, piece)

    def on_activate(self, ctx: ActivationEvent) -> None:
        ctx.state[SHORT_TURN] = self.balanced and ctx.turns_played == 0 and self.covers(ctx.turn)

    def should_advance_turn(self, ctx: TurnEvent) -> bool:
        if ctx.half_moves_this_turn >= self.moves or ctx.state[SHORT_TURN]:
            return True
        other = opponent(ctx.color)
        return self.check_ends_turn and ctx.self_check_binds(other) and ctx.is_in_check(other)

    def on_turn_end(self, ctx: TurnEvent) -> None:
        if ctx.state[SHORT_TURN]:
            ctx.state[SHORT_TURN] = False

    def lone_royal_can_win(self, ctx: SideContext) -> bool:
        return False

    def display(self, ctx: Context) -> list[Shown]:
        is_long = self.covers(ctx.turn) and not ctx.state[SHORT_TURN]
        return [TurnLength(self.moves)] if is_long else []

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        has_more = ctx.turn == ctx.color and ctx.half_moves_this_turn < self.moves
        return f"{ctx.color.title()} moves again." if has_more and not ctx.move.is_free else None

    def what_it_writes(self) -> Access:
        return Access()
