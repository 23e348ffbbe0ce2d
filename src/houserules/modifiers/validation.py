"""Whether a game can take a profile: the errors. Each looks at a position that has it already."""

from collections.abc import Callable, Iterator

from houserules.engine import legality, rule_change
from houserules.engine.geometry import side_of
from houserules.engine.position import Position
from houserules.engine.rules import Rules
from houserules.ext import COLORS, Color, Context, Event, Piece
from houserules.ext.modifier_kind import CUSTOM, KINDS, AnyKind
from houserules.ext.piece_type import PIECE_TYPES
from houserules.modifiers import words
from houserules.modifiers.attributes import MAX_ATTRIBUTES, visible
from houserules.modifiers.entries import Entry, TypeEntry
from houserules.modifiers.problems import MALFORMED, Path, Problem, RefusedError
from houserules.modifiers.profile import entries_of
from houserules.modifiers.runtime.outfit import sources_of
from houserules.modifiers.runtime.program import Program

_REFUSAL_CODES = {
    "E_PROFILE_NO_KING": "MODIFIER_PROFILE_NO_KING",
    "E_PROFILE_INVULN_KING": "MODIFIER_PROFILE_INVULN_KING",
    "E_PROFILE_DEADLOCK": "MODIFIER_PROFILE_DEADLOCK",
}


def refusal(errors: list[Problem]) -> RefusedError:
    return RefusedError(errors, code=_REFUSAL_CODES.get(errors[0].code, MALFORMED))


def errors_of(
    position: Position,
    program: Program,
    kingless: tuple[Color, ...],
    plain_rules: Callable[[], Rules],
    excused: frozenset[int] = frozenset(),
) -> list[Problem]:
    """`plain_rules` gives the same rules without the profile. It changes nothing.

    `excused` has the ids of the pieces that were already invulnerable, having come by it in play.
    """
    ctx = Context(position)
    found = [
        *(
            _no_king(color)
            for color in COLORS
            if color not in kingless and _lacks_royalty(ctx, color)
        ),
        *(
            _invulnerable(program, piece, kind)
            for piece, kind, protection in protections(position)
            if protection >= 1 and piece.id not in excused
        ),
        *(_deadlock(color) for color in COLORS if _is_stuck(position, color, plain_rules)),
        *_overloaded(ctx, program),
    ]
    return list(
        {
            (problem.code, problem.path or problem.message): problem for problem in reversed(found)
        }.values()
    )[::-1]


def invulnerable_pieces(position: Position) -> frozenset[int]:
    return frozenset(piece.id for piece, _, share in protections(position) if share >= 1)


def royal_forms(position: Position) -> Iterator[Piece]:
    """Each piece that is or can become royal. A pawn stays promoted until the next is asked for."""
    ctx = Event(position)
    for piece in ctx.pieces():
        for piece_type in _royal_types(ctx, piece):
            depth = position.depth
            position.begin()
            try:
                ctx.change_type(piece, piece_type, "promotion")
                yield piece
            finally:
                position.unwind(depth)


def protections(position: Position) -> Iterator[tuple[Piece, AnyKind, float]]:
    for piece in royal_forms(position):
        for kind in KINDS.loaded():
            if (value := piece.get(kind.attribute)) is not None:
                yield piece, kind, kind(value).protection()


def covers(entry: Entry, piece: Piece, program: Program) -> bool:
    if isinstance(entry, TypeEntry):
        return entry.piece_type == piece.type and entry.color in ("both", piece.color)
    return entry.square == piece.home and entry.square in program.slots


def blame(program: Program, piece: Piece, kind: AnyKind) -> Path:
    """The entry that most likely protects the piece, for an editor to mark."""
    entries = entries_of(program.profile) if program.profile else ()
    own = [(entry, path) for entry, path in entries if covers(entry, piece, program)]
    direct = [
        (kind(entry.value).protection(), path) for entry, path in own if entry.kind == kind.id
    ]
    custom = [path for entry, path in own if entry.kind == CUSTOM]
    if direct and (max(direct)[0] >= 1 or not custom):
        return max(direct)[1]
    return custom[0] if custom else ()


def name_of(piece: Piece) -> str:
    return f"the {piece.color} {words.piece_name(piece.type)} on {piece.square}"


def _royal_types(ctx: Context, piece: Piece) -> list[str]:
    promotions = ctx.promotion_choices(piece) if piece.type == "pawn" else []
    return [each for each in (piece.type, *promotions) if ctx.may_become_royal(piece, each)]


def _lacks_royalty(ctx: Context, color: Color) -> bool:
    army = ctx.pieces(color)
    if ctx.royal_pieces(color) or any(_royal_types(ctx, piece) for piece in army):
        return False
    return any(
        ctx.may_become_royal(piece, each) for piece in army[:1] for each in PIECE_TYPES.ids()
    )


def _no_king(color: Color) -> Problem:
    return Problem(
        "E_PROFILE_NO_KING",
        f"{color.title()} has no piece that is or can become royal; "
        f"add one, or list {color} as kingless in the layout",
    )


def _invulnerable(program: Program, piece: Piece, kind: AnyKind) -> Problem:
    trait = kind(piece.get(kind.attribute)).describe().lower()
    return Problem(
        "E_PROFILE_INVULN_KING",
        f"A royal piece must be mortal, but {name_of(piece)} would be invulnerable ({trait}); "
        "take that modifier off each piece that is or can become royal",
        blame(program, piece, kind),
    )


def _is_stuck(position: Position, color: Color, plain_rules: Callable[[], Rules]) -> bool:
    depth = position.depth
    position.begin()
    try:
        if side_of(color) != position.side:
            position.side, position.half_moves, position.stepper = side_of(color), 0, None
        if legality.legal_moves(position):
            return False
        rule_change.switch(position, plain_rules())
        return bool(legality.legal_moves(position))
    finally:
        position.unwind(depth)


def _deadlock(color: Color) -> Problem:
    return Problem(
        "E_PROFILE_DEADLOCK",
        f"{color.title()} would have no legal move under this profile; restrict fewer of its moves",
    )


def _overloaded(ctx: Context, program: Program) -> Iterator[Problem]:
    """Counts what a piece has, what its own blocks write, and what any block writes on others."""
    outward = {
        name for modifier in program.modifiers.values() for name in modifier.writes_on_others
    }
    for piece in ctx.pieces():
        attached = program.outfit(sources_of(piece)).attached
        names = visible(piece).union(outward, *(modifier.writes_on_self for modifier in attached))
        if len(names) > MAX_ATTRIBUTES:
            yield Problem(
                "E_PROFILE_ATTR_LIMIT",
                f"A piece carries at most {MAX_ATTRIBUTES} attributes, but {name_of(piece)} would "
                f"have {len(names)}; use fewer counters, or share them by name",
            )
            return
