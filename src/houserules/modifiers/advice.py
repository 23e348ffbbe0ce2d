"""What is odd about a profile that a game can take: the warnings."""

from collections.abc import Container, Iterator

from houserules.engine.geometry import side_of
from houserules.engine.position import Position
from houserules.ext import COLORS, Bearer, Context, InstantBlock, Piece
from houserules.ext.modifier_kind import CUSTOM, KINDS
from houserules.modifiers import words
from houserules.modifiers.attributes import HP
from houserules.modifiers.entries import Entry, InstanceEntry, TypeEntry
from houserules.modifiers.idleness import review
from houserules.modifiers.problems import Path, Problem
from houserules.modifiers.profile import Profile, entries_of, made_for
from houserules.modifiers.rows import describe_entry
from houserules.modifiers.royal_forms import RoyalForm, royal_forms
from houserules.modifiers.runtime import facts
from houserules.modifiers.runtime.outfit import Sources
from houserules.modifiers.runtime.preset import ModifierRules
from houserules.modifiers.runtime.program import Program
from houserules.modifiers.tree import Node, walk
from houserules.notation.squares import parse_square

_NEARLY_INVULNERABLE = 0.9


def warnings_of(
    position: Position, program: Program, profile: Profile, homes: Container[str]
) -> list[Problem]:
    """`homes` are the squares on which a piece began the game."""
    ctx, found = Context(position), []
    for entry, path in entries_of(profile):
        row = describe_entry(profile, entry)
        if isinstance(entry, InstanceEntry) and (
            cause := _why_orphaned(ctx, program, profile, entry, homes)
        ):
            found.append(
                Problem("E_PROFILE_ORPHAN_INSTANCE", f"“{row}” is left out: {cause}", path)
            )
        elif reason := _why_idle(position, program, entry):
            found.append(Problem("W_PROFILE_NO_EFFECT", f"“{row}” does nothing: {reason}", path))
    return [*found, *_unkillable(position, program)]


def _why_orphaned(
    ctx: Context, program: Program, profile: Profile, entry: InstanceEntry, homes: Container[str]
) -> str:
    if entry.square not in program.slots:
        draw = "" if profile.layout_seed is None else "one starting position of "
        return f"it was made for {draw}{made_for(profile)}; play that, or move the entry"
    if any(piece.home == entry.square for piece in ctx.pieces()):
        return ""
    if entry.square in homes:
        return "that piece has left the board; give it to another"
    file, rank = parse_square(entry.square)
    is_on_board = file < ctx.files and rank < ctx.ranks
    where = "is empty at the start" if is_on_board else "is not on this board"
    return f"{entry.square} {where}; give it to a piece"


def _why_idle(position: Position, program: Program, entry: Entry) -> str | None:
    """A reason only if the entry is idle for each piece that it could come to cover."""
    if entry.kind == CUSTOM:
        return review(program.modifiers[str(entry.value)].modifier, position, [entry]).why_idle
    kind = KINDS.get(entry.kind)(entry.value)
    reasons = [kind.why_idle(bearer) for bearer in _bearers(position, program, entry)]
    return reasons[0] if reasons and all(reasons) else None


def _bearers(position: Position, program: Program, entry: Entry) -> Iterator[Bearer]:
    ctx = Context(position)
    # Each is a piece of the right side, to put questions about, and the sources to suppose for it.
    cases: list[tuple[Piece, Sources]] = []
    if isinstance(entry, TypeEntry):
        for color in COLORS if entry.color == "both" else (entry.color,):
            cases += [(piece, Sources(entry.piece_type, color)) for piece in ctx.pieces(color)[:1]]
    else:
        for piece in [each for each in ctx.pieces() if each.home == entry.square]:
            types = [piece.type, *(ctx.promotion_choices(piece) if piece.type == "pawn" else ())]
            cases += [(piece, Sources(each, piece.color, facts.SLOT.of(piece))) for each in types]
    for piece, sources in cases:
        modifiers = ((ModifierRules.id, program.outfit(sources).key),)
        yield Bearer(
            position.rules.movement(sources.piece_type, side_of(piece.color), modifiers),
            has_hit_points=piece.get(HP) is not None,
            may_be_royal=ctx.may_become_royal(piece, sources.piece_type),
        )


def _unkillable(position: Position, program: Program) -> Iterator[Problem]:
    for form in royal_forms(position):
        for kind, protection in form.protections().items():
            if _NEARLY_INVULNERABLE < protection < 1:
                cause = f"ignores {words.percent(protection)} of all damage"
                yield _hard_to_kill(form, cause, form.blame(program, kind))
        for ability in program.loadout(form.held).triggers.get("damaged", ()):
            if any(_restores_itself(node) for node, _ in walk(ability.node.children)):
                yield _hard_to_kill(form, f"heals when it is hit, by {ability.modifier.name}", ())


def _restores_itself(node: Node) -> bool:
    is_own = node.target in ("self", "defender")
    return is_own and isinstance(node.block, InstantBlock) and node.block.restores()


def _hard_to_kill(form: RoyalForm, cause: str, path: Path) -> Problem:
    message = f"The game may never end: {form.name} is royal and {cause}"
    return Problem("W_PROFILE_UNKILLABLE", message, path)
