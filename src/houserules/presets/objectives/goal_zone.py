from functools import lru_cache

from houserules.ext import (
    COLORS,
    BoolOption,
    ChoiceOption,
    Color,
    Context,
    DescriptionContext,
    IntOption,
    Piece,
    PieceTypesOption,
    Preset,
    Result,
    Shown,
    SideContext,
    SquareMark,
    SquaresOption,
    names_in_scope,
    number_word,
    opponent,
    register,
    type_words,
    zone_words,
)

WINS = {
    color: Result(color, "goal", f"{color.title()} wins by reaching the goal.") for color in COLORS
}
DRAW = Result(None, "goal", "Draw: both sides reached the goal.")
# For each way to win, its label and what it adds to the rule's sentence.
WAYS = {
    "at-once": ("At once", "."),
    "safe": ("When not attacked", ", out of reach of any attack."),
    "held": ("After the reply", ", and staying there through your opponent's reply."),
    "safe-or-held": (
        "When not attacked, or after the reply",
        ", either out of reach of any attack or staying there through your opponent's reply.",
    ),
    "race": (
        "Unless Black draws level",
        ". If White is first, Black can draw by arriving with the next move, unless in check.",
    ),
}


@lru_cache(maxsize=4096)
def _steps(square: str, goal: tuple[str, ...]) -> int:
    """How many single steps the square is from the nearest of the goal's."""
    file, rank = ord(square[0]), int(square[1:])
    return min(max(abs(file - ord(each[0])), abs(rank - int(each[1:]))) for each in goal)


@lru_cache(maxsize=512)
def _mark(square: str, label: str) -> SquareMark:
    return SquareMark(square, "goal", label, "goal")


@register
class GoalZone(Preset):
    id = "goal-zone"
    name = "Goal zone"
    description = (
        "Win by reaching the goal: the last rank with any piece, unless you choose other squares, "
        "pieces or conditions."
    )
    category = "objectives"
    scopes = ("both",)
    squares = SquaresOption(
        ("last-rank",), label="Goal", help="A zone gives each side its own.", implicit=True
    )
    pieces = PieceTypesOption((), label="Pieces", help="With none chosen, any.", implicit=True)
    black_pieces = PieceTypesOption(
        (), label="Black's pieces", help="Only if they differ from White's.", implicit=True
    )
    count = IntOption(
        1, minimum=1, maximum=64, label="How many", help="All there at once.", implicit=True
    )
    full = BoolOption(
        False,
        label="A full goal counts",
        help="One piece is enough if no square of the goal is empty, so it cannot be blocked.",
        implicit=True,
    )
    wins = ChoiceOption(
        "at-once",
        choices={way: label for way, (label, _) in WAYS.items()},
        label="Wins",
        implicit=True,
    )

    def describe_rule(self) -> str:
        names = names_in_scope()
        places = [zone_words(n, names) if n in names.zone_names() else n for n in self.squares]
        goal = " or ".join(places).replace("its ", "your ") if 0 < len(places) < 5 else "the goal"
        own = [zone for zone in names.zones if (zone.name,) == self.squares]
        racers = [color for color in COLORS if not own or getattr(own[0], color)]
        if len(racers) == 1:
            told = f"{racers[0].title()} wins by bringing {self._runner_words(racers[0])}"
        else:
            black = f" (Black: {self._runner_words('black')})" if self.black_pieces else ""
            told = f"You win by bringing {self._runner_words('white')}{black}"
        told += f" to {goal}{WAYS[self.wins][1]}"
        return told + " One is enough if no square there is empty." * (self.full and self.count > 1)

    def game_result(self, ctx: Context) -> Result | None:
        mover = ctx.last_mover
        if self.wins == "at-once":
            return WINS[mover] if self._arrived(ctx, mover) else None
        # The other ways depend on the reply, so they are judged between turns.
        waiter = ctx.turn
        if waiter == mover:
            return None
        is_home, was_home = self._arrived(ctx, mover), self._arrived(ctx, waiter)
        if not is_home and not was_home:
            return None
        if self.wins == "race":
            if was_home:
                return DRAW if is_home and waiter == "white" else WINS[waiter]
            return None if waiter == "black" and self._can_draw_level(ctx) else WINS[mover]
        is_safe = self.wins != "held" and self._is_safe(ctx, is_home)
        if self.wins == "safe" and self._is_safe(ctx, was_home):
            return DRAW if is_safe else WINS[waiter]
        if self.wins != "safe" and was_home:
            return WINS[waiter]
        return WINS[mover] if is_safe else None

    def evaluate(self, ctx: SideContext) -> float:
        goal = self.squares.of(ctx.color)
        runners = self._runners(ctx, ctx.color) if goal else []
        steps = sorted(_steps(piece.square, goal) for piece in runners)
        return sum(400 / (1 + each) for each in steps[: self.count])

    def display(self, ctx: Context) -> list[Shown]:
        racers = [color for color in COLORS if self.squares.of(color)]
        label = f"{racers[0].title()}'s goal" if len(racers) == 1 else "Goal"
        return [_mark(square, label) for square in self.squares]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        there = [piece.square for piece in self._in_goal(ctx, ctx.color)]
        if ctx.move.to_square not in there or ctx.move.from_square in self.squares.of(ctx.color):
            return None
        if self.count > 1:
            return f"{ctx.color.title()} has {len(there)} of {self.count} in the goal."
        answer = "" if ctx.is_decided() else f" {opponent(ctx.color).title()} can still answer."
        return f"{ctx.color.title()} reaches the goal.{answer}"

    def _types(self, color: Color) -> tuple[str, ...]:
        return self.black_pieces if self.black_pieces and color == "black" else self.pieces

    def _runners(self, ctx: Context, color: Color) -> list[Piece]:
        types = self._types(color)
        if len(types) < 2:
            return ctx.pieces(color, *types)
        return [piece for piece in ctx.pieces(color) if any(map(piece.is_a, types))]

    def _in_goal(self, ctx: Context, color: Color) -> list[Piece]:
        there, types = ctx.pieces_on(self.squares.of(color), color), self._types(color)
        return [piece for piece in there if any(map(piece.is_a, types))] if types else there

    def _arrived(self, ctx: Context, color: Color) -> list[Piece]:
        """The side's pieces in its goal, if they are enough."""
        goal = self.squares.of(color)
        if not ctx.pieces_on(goal, color):
            return []  # As after nearly every move.
        there = self._in_goal(ctx, color)
        is_blocked = self.full and not any(map(ctx.is_free, goal))
        return there if len(there) >= self.count or is_blocked else []

    def _is_safe(self, ctx: Context, there: list[Piece]) -> bool:
        """Whether they have arrived, and no capture could leave too few."""
        return bool(there) and (len(there) != self.count or not any(map(ctx.is_attacked, there)))

    def _can_draw_level(self, ctx: Context) -> bool:
        goal = self.squares.of("black")
        for move in [] if ctx.is_in_check("black") else ctx.legal_moves():
            if move.to_square in goal:
                with ctx.trying(move):
                    if self._arrived(ctx, "black"):
                        return True
        return False

    def _runner_words(self, color: Color) -> str:
        types = self._types(color)
        if self.count > 1:
            return f"{number_word(self.count)} {type_words(types, many=True) or 'pieces'}"
        name = type_words(types) or "piece"
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
