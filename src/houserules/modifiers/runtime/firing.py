"""Running the blocks of a custom modifier."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.contexts.events import Event
from houserules.engine.state.piece import Piece
from houserules.ext.block_context import Happening
from houserules.ext.modifier_kind import AnyKind
from houserules.ext.names import naming
from houserules.ext.scene import Scene
from houserules.modifiers.attributes import HIT_POINTS, HP, MAX_HP
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.kinds.hp_bonus import HpBonus, hit_points_under, maximum_with
from houserules.modifiers.narrator import narrate_grant
from houserules.modifiers.runtime import equipment, hidden
from houserules.modifiers.runtime.acting import NOTHING, Acting
from houserules.modifiers.runtime.deeds import Grant
from houserules.modifiers.runtime.outfit import own_sources_of, within_range
from houserules.modifiers.runtime.program import Program

_NO_MODIFIER: Final = CustomModifier("", "", "", ())


class Firing(Acting):
    """For the blocks of one modifier on one piece."""

    def __init__(
        self,
        program: Program,
        game: Event,
        piece: Piece,
        modifier: CustomModifier = _NO_MODIFIER,
        event: Happening = NOTHING,
    ) -> None:
        position = game._position
        scene = Scene(
            position, game._owner, position.side if piece.side == NEUTRAL else piece.side, piece
        )
        if event is not NOTHING:
            scene.attacker, scene.defender = event.attacker, event.defender
        super().__init__(game, scene, modifier.name, event)
        self._program = program
        self._modifier = modifier

    def _for_piece(self, piece: Piece) -> Acting:
        return Firing(self._program, self.game, piece, self._modifier, self.event)

    def _catch_up(self, written: frozenset[str] | None) -> None:
        """Brings gates and auras up to date."""
        program = self._program
        if program.is_positional and (written is None or program.may_shift_gates(written)):
            equipment.catch_up(program, self.game)

    def _grant(self, piece: Piece, deed: Grant) -> None:
        turns = self._program.at[deed.address].block.turns
        if turns and self._chain.starting == piece.color:
            turns -= 1
        grants = {**dict(hidden.GRANTS.of(piece)), deed.address: turns}
        if hidden.GRANTS.set(self.game, piece, tuple(sorted(grants.items()))):
            equipment.equip(self._program, self.game, piece, "play")
            if self.game.is_live:
                with naming(self._program.names):
                    self.report(piece.square, narrate_grant(deed.node, self.name(piece)))

    def _kind_of(self, attribute: str) -> AnyKind | None:
        return self._program.kind_of.get(attribute)

    def _earned(self, piece: Piece, kind: AnyKind) -> float:
        shares = [amount for _, name, amount in hidden.EARNED.of(piece) if name == kind.attribute]
        return within_range(kind, sum(shares))

    def _earn(self, piece: Piece, kind: AnyKind, total: float) -> None:
        """The other modifiers' shares stay, and this one's makes up the difference."""
        attribute, own, total = kind.attribute, self._modifier.id, within_range(kind, total)
        shares = [share for share in hidden.EARNED.of(piece) if share[:2] != (own, attribute)]
        rest = round(total - sum(amount for _, name, amount in shares if name == attribute), 9)
        if total == 0:
            shares = [share for share in shares if share[1] != attribute]
        elif rest:
            shares.append((own, attribute, rest))
        if hidden.EARNED.set(self.game, piece, tuple(sorted(shares))):
            equipment.equip(self._program, self.game, piece, "play")
            self._report_value(piece, attribute, "ability")


@final
class Gate(Firing):
    """For top-level conditions, which see a piece as it would be with no loan and no aura."""

    def __init__(self, program: Program, game: Event, piece: Piece) -> None:
        super().__init__(program, game, piece)
        self.scene.reader = OwnValues(program).read


@final
class OwnValues:
    def __init__(self, program: Program) -> None:
        self._program: Final = program

    def read(self, piece: Piece, attribute: str) -> float | None:
        if attribute not in HIT_POINTS:
            return self._number(piece, attribute)
        if piece.get(HP) is None:
            return None
        maximum = maximum_with(piece, self._number(piece, HpBonus.attribute))
        current = round(hit_points_under(piece, maximum, "play"), 9)
        if attribute in (HP, MAX_HP):
            return current if attribute == HP else maximum
        return round(current / maximum, 9)

    def _number(self, piece: Piece, attribute: str) -> float:
        kind = self._program.kind_of.get(attribute)
        if kind is None or piece.side == NEUTRAL:
            return piece.number(attribute)
        value = self._program.outfit(own_sources_of(piece)).values.get(kind)
        return float(value) if isinstance(value, (int, float)) else 0.0
