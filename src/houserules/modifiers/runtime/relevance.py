"""Which hooks each piece needs, and which of them leave the engine's legality shortcut on.

Each ability, kind and seed asks for the hooks that its work is done in. A hook is harmless if what
they declare that they write there cannot change whether a move was legal.
"""

from collections.abc import Iterable, Iterator

from houserules.engine.rules.hooks import ANYTHING, PLAIN, RESHAPES, Relevance
from houserules.ext import StandingBlock
from houserules.ext.block_trait import Trait, hooks_of
from houserules.ext.modifier_kind import KINDS
from houserules.modifiers.runtime.abilities import ANYONE, ITSELF, Ability, moment_of
from houserules.modifiers.runtime.movement_keys import as_key
from houserules.modifiers.runtime.program import CHECK_MOMENTS, Program

_Need = tuple[Iterable[str], int]
"""Some hooks, and the most that the work which is done in them can add to a move."""

_RELEVANCE: dict[int, Relevance] = {PLAIN: "harmless", RESHAPES: "reshapes", ANYTHING: "full"}

_UPKEEP = (
    "on_activate",
    "on_deactivate",
    "on_rules_changed",
    "on_piece_spawn",
    "on_side_changed",
    "lone_royal_can_win",
)
_TURN = ("on_turn_start", "on_turn_end")
_MOVE = ("on_piece_moved", "on_after_move")
_COMINGS_AND_GOINGS = ("on_piece_moved", "on_piece_removed")

# For each moment, the hooks of every piece that lead to it, and the holder's that answers for it.
# A move's triggers all wait for `on_after_move`; a turn's come too late to make a move illegal.
_HOOKS_OF: dict[str | None, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "move": (_MOVE, ("on_after_move",)),
    "arrival": (_MOVE, ("on_after_move",)),
    "capture": (_MOVE, ("on_after_capture",)),
    "hit": (_MOVE, ("on_after_capture",)),
    "promotion": (_MOVE, ("on_type_changed",)),
    "damaged": ((), ("on_damage_survived",)),
    "captured": ((), ("on_before_death",)),
    "check-delivered": (_MOVE + _TURN, ()),
    "check-received": (_MOVE + _TURN, ()),
    "turn-start": (("on_turn_start",), ()),
    "turn-end": (("on_turn_end",), ()),
    None: ((), ()),
}


def relevance_by_hook(program: Program, modifiers: object) -> dict[str, Relevance]:
    """For a piece with this movement key. A hook that is left out is unused."""
    found: dict[str, int] = {}
    for hooks, effect in (*_of_every_piece(program), *_of_the_holder(program, modifiers)):
        for hook in hooks:
            found[hook] = max(found.get(hook, PLAIN), effect)
    return {hook: _RELEVANCE[effect] for hook, effect in found.items()}


def _unless(is_harmless: bool) -> int:
    return PLAIN if is_harmless else ANYTHING


def _of_every_piece(program: Program) -> Iterator[_Need]:
    yield _UPKEEP, PLAIN
    yield ["on_type_changed"], RESHAPES
    for modifier in program.modifiers.values():
        yield ["describe_move_effect", "display"], PLAIN
        yield ["on_piece_spawn", "on_type_changed"], _unless(modifier.seeds_are_harmless)
    if program.reads_origins:
        yield ["on_piece_moved"], PLAIN
    if program.is_positional:
        yield _COMINGS_AND_GOINGS, PLAIN
        yield ["on_board_changed"], _unless(not program.contributed)
    # What hangs on anything may hang on the turn.
    if program.has_timed_grants or program.has_open_targets:
        yield _TURN, PLAIN
    for ability in program.abilities.values():
        if not _stays_with_its_holder(program, ability):
            yield _HOOKS_OF[moment_of(ability)][0], PLAIN
        if moment_of(ability) in CHECK_MOMENTS:
            yield ["on_after_move"], _unless(ability.is_harmless)
        if not (ability.radiates or ability in program.lent):
            continue
        if not ability.only_reshapes:
            yield ["on_board_changed"], _unless(ability.is_harmless)
        elif not ability.is_carried:
            yield ["on_board_changed"], RESHAPES
        elif ability.reaches == ANYONE:
            yield ["on_piece_spawn"], RESHAPES


def _of_the_holder(program: Program, modifiers: object) -> Iterator[_Need]:
    kinds, held, reshapes, _ = as_key(modifiers)
    # Its own move can give the enemy something, or else only its loss can give its allies.
    if reshapes != ITSELF:
        yield _COMINGS_AND_GOINGS if reshapes == ANYONE else ["on_piece_removed"], RESHAPES
    traits: list[type[Trait]] = [KINDS.get(kind_id) for kind_id, _ in kinds]
    for ability in map(program.abilities.__getitem__, held):
        yield _HOOKS_OF[moment_of(ability)][0], PLAIN
        yield _HOOKS_OF[moment_of(ability)][1], _unless(ability.is_harmless)
        if isinstance(ability.block, StandingBlock):
            traits.append(type(ability.block))
    for hooks in map(hooks_of, traits):
        yield hooks, ANYTHING
        if "after_damage" in hooks:
            yield ["on_damage_survived", "on_before_death"], ANYTHING


def _stays_with_its_holder(program: Program, ability: Ability) -> bool:
    """Whether it fires only on a capture by a piece that already held it when the move began."""
    is_fixed = ability in program.modifiers[ability.modifier.id].fixed
    return is_fixed and moment_of(ability) in ("capture", "hit") and not program.may_retype
