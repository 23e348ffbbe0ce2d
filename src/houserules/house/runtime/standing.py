"""Which pieces have a house rule's standing blocks.

A piece has a fixed one by its type and side. Each other is a bit, by its block's number, in the
key that the rule gives to `set_movement`. Stored games hold these keys, and the grants.
"""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.moves.relations import Bearings
from houserules.engine.rules.role import Role
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.errors import WorkLimitError
from houserules.ext.scene import Scene
from houserules.house.runtime.plan import Hold, Plan
from houserules.modifiers.runtime.deeds import Branch, Deed

Varied = tuple[tuple[int, tuple[str, ...]], ...]
"""For each block that follows the types of other pieces: its number, and those types."""

Grants = tuple[tuple[int, int | None, tuple[str, ...]], ...]
"""A block's number; how many of the piece's turns are still to start, or None; and its types."""


def key_of(bits: int, varied: Varied) -> object:
    return (bits, varied) if varied else bits or None


@final
class Held:
    """A key, taken apart."""

    def __init__(self, key: object) -> None:
        self.bits: Final[int] = (
            key if isinstance(key, int) else key[0] if isinstance(key, tuple) else 0
        )
        self.varied: Final[Varied] = key[1] if isinstance(key, tuple) else ()

    def within(self, bits: int) -> Varied:
        return tuple([each for each in self.varied if bits >> each[0] & 1])


@final
class Standing:
    def __init__(self, plan: Plan) -> None:
        self._plan: Final = plan
        self._owner: Final = plan.owner
        self.grants_name: Final = f"_{plan.owner}.grants"
        self.granted_bits: Final = sum([each.bit for each in plan.effects if each.is_granted])
        self._held: Final[dict[Role, Held]] = {}

    def held_by(self, piece: Piece) -> Held:
        held = self._held.get(piece.role)
        if held is None:
            held = self._held[piece.role] = Held(dict(piece.role.modifiers).get(self._owner))
        return held

    def grants_of(self, piece: Piece) -> Grants:
        grants = piece.facts.get(self.grants_name)
        return grants if isinstance(grants, tuple) else ()

    def set_grants(self, position: Position, piece: Piece, grants: Grants) -> None:
        position.set_fact(piece, self.grants_name, grants or None)
        held, granted = self.held_by(piece), self.granted_bits
        bits = held.bits & ~granted | sum([1 << number for number, _, _ in grants]) & granted
        varied = [
            *held.within(~granted),
            *[(number, types) for number, _, types in grants if types],
        ]
        position.set_modifiers(piece, self._owner, key_of(bits, tuple(sorted(varied))))

    def count_down(self, position: Position) -> None:
        """At the start of a turn, for the grants of that side's pieces."""
        for piece in position.armies[position.side]:
            if self.grants_name in piece.facts:
                grants = self.grants_of(piece)
                fewer = [(number, left and left - 1, types) for number, left, types in grants]
                if tuple(fewer) != grants:
                    self.set_grants(position, piece, tuple(fewer))

    def end_grants(self, position: Position) -> None:
        """At the end of that turn."""
        for piece in position.armies[position.side]:
            if self.grants_name in piece.facts:
                grants = self.grants_of(piece)
                lasting = [grant for grant in grants if grant[1] != 0]
                if len(lasting) < len(grants):
                    self.set_grants(position, piece, tuple(lasting))

    def survey(self, position: Position) -> Survey:
        """Who would have the blocks that hang on the position."""
        plan, survey, bearings = self._plan, Survey(position), Bearings(position)
        for side in range(2):
            if plan.scope[side]:
                scene = Scene(position, self._owner, side, None)
                scene.is_steady, scene.bearings = True, bearings
                for deed in plan.conditional:
                    try:
                        survey.visit(deed, scene)
                    except WorkLimitError as error:
                        raise plan.blamed(error, _first_in(deed)) from None
        return survey

    def refresh(self, position: Position) -> None:
        survey, granted = self.survey(position), self.granted_bits
        for side in range(2):
            for piece in position.armies[side]:
                bits = survey.bits[piece.index]
                if bits == 0 and len(piece.role.modifiers) == 0:
                    continue
                held = self.held_by(piece)
                bits |= held.bits & granted
                if survey.varied is not None or len(held.varied) > 0:
                    own = {} if survey.varied is None else survey.varied.get(piece.index, {})
                    varied = [(number, tuple(sorted(own[number]))) for number in own]
                    key = key_of(bits, tuple(sorted([*held.within(granted), *varied])))
                    position.set_modifiers(piece, self._owner, key)
                elif bits != held.bits:
                    position.set_modifiers(piece, self._owner, bits or None)


def _first_in(deed: Deed) -> int:
    if isinstance(deed, Branch):
        return _first_in([*deed.then, *deed.otherwise][0])
    assert isinstance(deed, Hold)
    return deed.effect.number


@final
class Survey:
    """By square: the bits, and the types of those blocks that follow types."""

    def __init__(self, position: Position) -> None:
        self.bits: Final = [0] * position.geometry.size
        self.varied: dict[int, dict[int, set[str]]] | None = None

    def visit(self, deed: Deed, scene: Scene) -> None:
        if isinstance(deed, Hold):
            for piece in _found(deed, scene):
                if piece.side != NEUTRAL:
                    self._give(deed, piece, scene)
        elif isinstance(deed, Branch):
            if deed.selector.is_self:
                self._branch(deed, scene)
            else:
                for piece in _found(deed, scene):
                    scene.position.spend(1)
                    self._branch(deed, scene.about(piece))

    def _branch(self, deed: Branch, scene: Scene) -> None:
        holds = deed.condition is None or deed.condition.holds(scene)
        for inner in deed.then if holds else deed.otherwise:
            self.visit(inner, scene)

    def _give(self, hold: Hold, piece: Piece, scene: Scene) -> None:
        effect = hold.effect
        if effect.varying is not None:
            scene.each = piece
            types = effect.varying.types(scene)
            scene.each = None
            if not types:
                return
            if self.varied is None:
                self.varied = {}
            self.varied.setdefault(piece.index, {}).setdefault(effect.number, set()).update(types)
        self.bits[piece.index] |= effect.bit


def _found(deed: Deed, scene: Scene) -> list[Piece]:
    """With no piece to start from, "you" is the owner of each, unless they are the opponent's."""
    term = deed.selector.term
    if scene.piece is not None:
        return term.pieces(scene)
    if deed.selector.is_self:
        return scene.position.armies[scene.side]
    return term.pieces_of(scene, 1 - scene.side if term.is_of_opponent() else scene.side)
