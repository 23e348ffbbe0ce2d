"""Which hooks a house rule needs for each piece, and how much each can add to a move."""

from collections.abc import Iterator
from functools import lru_cache

from houserules.engine.board.geometry import side_of
from houserules.engine.rules.hooks import ANYTHING, BLASTS, PLAIN, RESHAPES, Relevance
from houserules.engine.values import Blast, Opening, PieceKey
from houserules.house.runtime.happenings import Happenings
from houserules.house.runtime.plan import Listener, Plan, effect_of_gaining
from houserules.house.runtime.traits import Traits, hooks_needed_by

_RELEVANCE: dict[int, Relevance] = {PLAIN: "harmless", RESHAPES: "reshapes"}
# For each moment, the hook of its piece that answers for what its blocks do.
_HOOK_OF = {
    "attack": "on_before_capture",
    "capture": "on_before_capture",
    "hit": "on_before_capture",
    "move": "on_piece_moved",
    "arrival": "on_piece_moved",
    "promotion": "on_type_changed",
    "drop": "on_piece_spawn",
    "damaged": "on_damage_survived",
    "captured": "on_before_death",
}
_AT_ONCE = ("attack", "damaged", "captured")
_CHECKS = ("check-delivered", "check-received")

_Need = tuple[str, int]
"""A hook, and the most that the work which is done in it can add to a move."""


class Needs:
    """A hook that is left out is unused."""

    def __init__(
        self, plan: Plan, traits: Traits, happenings: Happenings, opening: Opening
    ) -> None:
        self._plan, self._traits, self._happenings = plan, traits, happenings
        self._opening = opening
        self.of_piece = lru_cache(256)(self._of_piece)

    def of_game(self) -> dict[str, Relevance]:
        plan, found = self._plan, dict[str, int]()
        if shifting := [each for each in plan.effects if not (each.is_fixed or each.is_granted)]:
            found["after_board_changed"] = max(effect_of_gaining(each.block) for each in shifting)
        if any(listener.moment == "action" for listener in plan.listeners):
            heard = [each for each in plan.listeners if each.moment in ("action", *_CHECKS)]
            found["apply_special_move"] = max(listener.effect for listener in heard)
        return {hook: _RELEVANCE.get(effect, "full") for hook, effect in found.items()}

    def _of_piece(self, piece: PieceKey | None) -> dict[str, Relevance]:
        """With no piece, what any piece could need."""
        if piece is not None and not (
            piece.type and self._plan.rule._names.pieces.find(piece.type)
        ):
            return {}
        found: dict[str, int] = {}
        for hook, effect in (*self._of_effects(piece), *self._of_triggers(piece)):
            found[hook] = max(found.get(hook, PLAIN), effect)
        return {
            hook: self._rebirths(piece) if effect == BLASTS else _RELEVANCE.get(effect, "full")
            for hook, effect in found.items()
        }

    def _of_effects(self, piece: PieceKey | None) -> Iterator[_Need]:
        if piece is None:
            hooks = {hook for each in self._plan.effects for hook in hooks_needed_by(each.block)}
        else:
            hooks = self._traits.hooks_of(piece)
        yield from ((hook, ANYTHING) for hook in hooks)
        if self._traits.gives_values:
            yield "piece_modifiers", ANYTHING

    def _of_triggers(self, piece: PieceKey | None) -> Iterator[_Need]:
        if self._happenings.tracks_last_move:
            yield "on_after_move", PLAIN
        if "origin" in self._plan.needs:
            yield "on_piece_moved", PLAIN
        for listener in self._plan.listeners:
            moment = listener.moment
            if moment in _CHECKS:
                yield "on_after_move", listener.effect
            elif moment in _HOOK_OF and self._concerns(listener, piece):
                yield _HOOK_OF[moment], listener.effect
                if moment == "promotion":
                    yield "on_piece_moved", PLAIN
                if moment not in _AT_ONCE:
                    yield "on_after_move", PLAIN
            elif moment in ("move", "arrival"):
                # A piece that is castled with moves too, in this one's move.
                yield "on_after_move", PLAIN

    def _concerns(self, listener: Listener, piece: PieceKey | None) -> bool:
        if piece is None:
            return True
        species = self._plan.rule._names.pieces.species(piece.type)
        return listener.could_concern(species, side_of(piece.color), self._plan.scope)

    def _rebirths(self, piece: PieceKey | None) -> Relevance:
        if piece is None:
            return "full"
        squares = frozenset[str]()
        for listener in self._plan.listeners:
            for term in listener.rebirths:
                bound = term.bound(self._opening, side_of(piece.color) ^ listener.flip)
                if bound is None:
                    return "full"
                squares |= bound
        return Blast(0, squares)
