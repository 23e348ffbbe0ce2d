"""Firing triggers, in their order."""

from functools import cache

from houserules.engine.contexts.events import Event, MoveEvent, PieceEvent
from houserules.engine.state.piece import Piece
from houserules.ext.block import Moment
from houserules.ext.block_context import Happening
from houserules.modifiers import reports
from houserules.modifiers.runtime import equipment, hidden
from houserules.modifiers.runtime.abilities import Ability
from houserules.modifiers.runtime.acting import NOTHING
from houserules.modifiers.runtime.chain import MAX_LEVELS, chain_of
from houserules.modifiers.runtime.firing import Firing
from houserules.modifiers.runtime.outfit import sources_of
from houserules.modifiers.runtime.program import Loadout, Program
from houserules.notation.squares import COLORS


def loadout_of(program: Program, piece: Piece) -> Loadout:
    return program.loadout(hidden.HELD.of(piece))


def fire(
    program: Program,
    ctx: Event,
    piece: Piece,
    moment: Moment,
    event: Happening = NOTHING,
    loadout: Loadout | None = None,
) -> None:
    """Runs one piece's triggers for one moment. `loadout` replaces what it holds now."""
    for ability in (loadout or loadout_of(program, piece)).triggers.get(moment, ()):
        if not piece.alive or (piece.died and moment != "captured"):
            return
        if ability.matches is not None and not _matches(program, ctx, piece, ability, event):
            continue
        chain = chain_of(ctx)
        if chain.level >= MAX_LEVELS:
            chain.stop(ctx, f"{MAX_LEVELS} levels")
            return
        chain.level += 1
        reported = reports.count(ctx) if ctx.is_live else 0
        Firing(program, ctx, piece, ability.modifier, event).do(ability.body)
        chain.level -= 1
        if ctx.is_live and reports.count(ctx) > reported:
            chain.effective.add(ability.id)


def _matches(
    program: Program, ctx: Event, piece: Piece, ability: Ability, event: Happening
) -> bool:
    known = None if ability.answers is None else ability.answers[piece.side]
    square = "" if known is None else event.arrived_on or ""
    answer = None if known is None else known.get(square)
    if answer is None:
        assert ability.matches is not None
        answer = bool(ability.matches(Firing(program, ctx, piece, ability.modifier, event)))
        if known is not None:
            known[square] = answer
    return answer


@cache  # There are only 144 squares.
def arrival_on(square: str) -> Happening:
    return Happening(arrived_on=square)


def seed(program: Program, ctx: Event, piece: Piece) -> None:
    """Runs the top-level instant blocks of each modifier that is new to the piece."""
    for compiled in program.outfit(sources_of(piece)).attached if program.has_seeds else ():
        modifier, seeded = compiled.modifier, hidden.SEEDED.of(piece)
        if compiled.seeds and modifier.id not in seeded and piece.alive and not piece.died:
            hidden.SEEDED.set(ctx, piece, tuple(sorted((*seeded, modifier.id))))
            Firing(program, ctx, piece, modifier).do(compiled.seeds)


def note_move(program: Program, ctx: PieceEvent) -> None:
    """The triggers of a piece's own move wait for `after_move`. Those of any other fire at once."""
    piece, square = ctx.piece, ctx.piece.square
    if square == ctx.origin:
        return
    chain = chain_of(ctx)
    chain.origins[piece] = ctx.origin
    is_own_move = ctx.reason in ("move", "castling")
    if program.is_positional and (not is_own_move or hidden.PROJECTS.name in piece.facts):
        equipment.catch_up(program, ctx)
    if is_own_move:
        chain.arrivals[piece] = square
    else:
        fire(program, ctx, piece, "move")
        fire(program, ctx, piece, "arrival", arrival_on(square))


def after_move(program: Program, ctx: MoveEvent) -> None:
    """A piece that has promoted made this move as its old type, so it fires what it held then."""
    chain, moments, mover = chain_of(ctx), program.moments, ctx.piece
    if program.is_positional:
        equipment.refresh(program, ctx)
    as_it_was, new_type = chain.promoted.pop(mover, (None, None))
    if ctx.victim is not None and ("capture" in moments or "hit" in moments):
        fight = Happening(attacker=mover, defender=ctx.victim)
        fire(program, ctx, mover, "capture" if ctx.victim_died else "hit", fight, as_it_was)
    arrivals = [*chain.arrivals.items()]
    if len(arrivals) > 1:
        arrivals.sort(key=lambda arrival: ctx._position.geometry.indexes[arrival[1]])
    if "move" in moments:
        for piece, _ in arrivals:
            fire(program, ctx, piece, "move", NOTHING, as_it_was)
    if "arrival" in moments:
        for piece, square in arrivals:
            if "arrival" in (as_it_was or loadout_of(program, piece)).triggers:
                fire(program, ctx, piece, "arrival", arrival_on(square), as_it_was)
    if as_it_was is not None:
        promotion = Happening(promoted_from=ctx.piece_type, promoted_to=new_type)
        fire(program, ctx, mover, "promotion", promotion, as_it_was)
    announce_checks(program, ctx)


def fire_for_side(program: Program, ctx: Event, color: str, moment: Moment) -> None:
    if moment in program.moments:
        if program.is_positional:
            equipment.refresh(program, ctx)
        for piece in ctx.pieces(color):
            if hidden.HELD.name in piece.facts:
                fire(program, ctx, piece, moment)


def announce_checks(program: Program, ctx: Event) -> None:
    """Fires for each new check, and then for those that the firing brings about."""
    if not program.watches_checks:
        return
    chain = chain_of(ctx)
    level = chain.level
    while any(new := note_checks(program, ctx)):
        for piece in new[0]:
            fire(program, ctx, piece, "check-delivered")
        for piece in new[1]:
            fire(program, ctx, piece, "check-received")
        chain.level += 1
    chain.level = level


def note_checks(program: Program, ctx: Event) -> tuple[list[Piece], list[Piece]]:
    """Records the checks on the board. Gives the pieces that newly give one, and newly get one."""
    if program.is_positional:
        equipment.refresh(program, ctx)
    royals = [royal for color in COLORS for royal in ctx.royal_pieces(color)]
    checks = {royal: found for royal in royals if (found := ctx.attackers(royal))}
    pieces = ctx.pieces()
    numbers = {royal: n for n, royal in enumerate([p for p in pieces if p in checks], 1)}
    old_numbers = {royal: hidden.CHECKED.of(royal) for royal in numbers}
    attackers = {attacker for found in checks.values() for attacker in found}
    delivered = []
    for piece in pieces:
        if piece in numbers or piece.get(hidden.CHECKED.name):
            hidden.CHECKED.set(ctx, piece, numbers.get(piece, 0))
        if piece in attackers or piece.get(hidden.CHECKS.name):
            attacked = [royal for royal in numbers if piece in checks[royal]]
            if any(old_numbers[royal] not in hidden.CHECKS.of(piece) for royal in attacked):
                delivered.append(piece)
            hidden.CHECKS.set(ctx, piece, tuple(numbers[royal] for royal in attacked))
    return delivered, [royal for royal in numbers if not old_numbers[royal]]
