"""What one piece is worth: by its movement, by its square, and by the hits that it can take."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from houserules.bot.judging import squares
from houserules.bot.judging.attack_marks import GREAT, HEAVY, LIGHT, PAWN
from houserules.bot.judging.weights import exact
from houserules.engine.board.geometry import Geometry
from houserules.engine.hashing import key_of_facts
from houserules.engine.moves import royalty
from houserules.engine.play import damage
from houserules.engine.rules.role import Role
from houserules.engine.rules.rules import Rules
from houserules.engine.rules.worth import is_colour_bound, landings, worth_of
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.notation.squares import MAX_SIDE

MOST_MOVES: Final = 31

_LEVELS: Final = {"pawn": PAWN, "heavy": HEAVY, "great": GREAT}
_HEAVY_FROM: Final = 450
_GREAT_FROM: Final = 800
_MAX_HITS: Final = 40
# In hundredths, by the hits that it takes to kill a piece. Each further one adds less.
_STURDINESS: Final = [int(100 * hits**0.55) for hits in range(_MAX_HITS + 1)]
_UNCATCHABLE: Final = 1.5
# What a royal piece's spare hit points protect is the game itself.
_ROYAL_STAKE: Final = 1200
# The weights of promotion are for one that gains this much or more.
_FULL_GAIN: Final = 500
_NEARNESS: Final = [1.0, 1.0, 0.75, 0.375, 0.125] + [0.0] * MAX_SIDE
_MAX_KEPT: Final = 256


@final
class Appraisal:
    """All that the weights say of the pieces of one role."""

    def __init__(self, rules: Rules, role: Role, side: int, weights: dict[str, float]) -> None:
        geometry = rules.geometry
        base, gain = _base_worth(rules, role, side), _gain(rules, role, side) / _FULL_GAIN
        self.role: Final = role
        self.rides: Final = _rides(role, geometry)
        kind = _kind_of(role, base, self.rides)
        self.is_pawn: Final = kind == "pawn"
        # As in chess, so that such pawns block, guard and pass each other.
        self.takes_aslant: Final = self.is_pawn and _takes_aslant(role, side, geometry)
        self.is_colour_bound: Final = kind == "light" and is_colour_bound(role.table, geometry)
        self.level: Final = _LEVELS.get(kind, LIGHT)
        # Tells it from most other types of its side, for a table of 32 rows.
        self.number: Final = ord(role.letter[-1]) & 31

        worth = _worth(rules, role, side, kind, weights)
        self.worth: Final = max(1, int(worth))
        self.in_hand: Final = exact(worth + weights[f"{kind}.in-hand"])
        self.gain: Final = exact(gain)
        self.steps: Final = squares.steps_to(role.promotion_zone, geometry)
        if self.is_pawn:
            bonuses = squares.of_pawn(role, side, geometry, weights)
        else:
            bonuses = squares.of_piece(role, kind, side, geometry, weights)
        # Inside its zone, a piece that may promote later is as near as a step away.
        inside = 0.0 if role.must_promote_in is None else weights["promotion.1"]
        nearing = [inside] + [weights[f"promotion.{n}"] for n in range(1, 4)] + [0.0] * 3
        self.squares: Final = [
            exact(worth + bonuses[index] + gain * nearing[self.steps[index]])
            for index in range(geometry.size)
        ]
        self.royal_squares: Final = [
            exact(base + bonus) for bonus in squares.of_royal(role, side, geometry, weights)
        ]

        self.near_enemy: Final = [exact(weights[f"{kind}.near-enemy"] * n) for n in _NEARNESS]
        self.near_own: Final = [exact(weights[f"{kind}.near-own"] * n) for n in _NEARNESS]
        self.hanging: Final = weights[f"{kind}.hanging"]
        self.menace: Final = weights[f"{kind}.menace"]
        self.menace_in_hand: Final = weights[f"{kind}.menace-in-hand"]
        self.threatened: Final = weights.get(f"{kind}.threatened", 0.0)
        self.loose: Final = weights[f"{kind}.loose"]
        self.outpost: Final = weights.get(f"{kind}.outpost", 0.0)
        self.open_file: Final = weights.get(f"{kind}.open-file", 0.0)
        self.lined_up: Final = weights.get(f"{kind}.lined-up", 0.0)
        usual, per_move = sqrt(squares.usual_reach(role)), weights.get(f"{kind}.mobility", 0.0)
        self.mobility: Final = [
            exact(per_move * (sqrt(count + 0.5) - usual)) for count in range(MOST_MOVES + 1)
        ]


def _kind_of(role: Role, worth: int, rides: bool) -> str:
    if role.species.is_a("pawn") and worth < _HEAVY_FROM // 2:
        return "pawn"
    if role.confines is not None and worth < _HEAVY_FROM // 2:
        return "guard"
    if worth >= _HEAVY_FROM:
        return "great" if worth >= _GREAT_FROM else "heavy"
    return "light" if rides else "short"


def _base_worth(rules: Rules, role: Role, side: int) -> int:
    """A piece that is kept to a few squares is judged by those.

    One that a rule has slowed or frozen is likely to recover, and keeps most of its worth.
    """
    worth = worth_of(role, rules.geometry)
    if role.confines:
        worth = worth * rules.geometry.size // len(role.confines)
    usual = _base_worth(rules, rules.role(role.type, side), side) if role.modifiers else 0
    return max(worth, (worth + 3 * usual) // 4)


def _worth(rules: Rules, role: Role, side: int, kind: str, weights: dict[str, float]) -> float:
    base = _base_worth(rules, role, side)
    percent = weights[f"{kind}.worth"] + (weights["hopper"] if role.table.hops else 0.0)
    worth = base * (1 + percent / 100)
    if kind != "pawn":
        worth += weights["piece"] + weights["promotable"] * _gain(rules, role, side) / 100
    unpromoted = role.species.unpromoted
    if unpromoted is not None:
        gained = base - _base_worth(rules, rules.role(unpromoted, side), side)
        worth += weights["promoted"] * gained / 100
    return worth if role.can_be_captured else worth * _UNCATCHABLE


def _gain(rules: Rules, role: Role, side: int) -> int:
    """What promoting would add to the piece's worth, up to `_FULL_GAIN`."""
    if not role.promotes:
        return 0
    if role.promotion_choices:
        return _FULL_GAIN
    worths = [worth_of(rules.role(name, side), rules.geometry) for name in role.promotions]
    return max(0, min(max([0, *worths]) - worth_of(role, rules.geometry), _FULL_GAIN))


def _rides(role: Role, geometry: Geometry) -> bool:
    """Whether it can go far in one move."""
    origin = geometry.at(geometry.files // 2, geometry.ranks // 2)
    row = squares.distances(geometry)[origin]
    return max([0] + [row[square] for square in landings(role.table, origin)]) > 2


def _takes_aslant(role: Role, side: int, geometry: Geometry) -> bool:
    origin = geometry.at(geometry.files // 2, geometry.ranks // 2)
    ahead = geometry.offset(origin, 0, 1, side)
    return role.promotes and ahead >= 0 and not role.table.aims(origin, ahead)


@final
class PriceList:
    """One blend of the weights, and the appraisals made with it so far. Searches share it."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights: Final = weights
        self._appraisals: Final[dict[Role, Appraisal]] = {}

    def of(self, rules: Rules, role: Role, side: int) -> Appraisal:
        appraisal = self._appraisals.get(role)
        if appraisal is None:
            if len(self._appraisals) >= _MAX_KEPT:
                self._appraisals.clear()
            appraisal = self._appraisals[role] = Appraisal(rules, role, side, self.weights)
        return appraisal


@final
class Appraiser:
    """Appraises the pieces of one position, as a search changes it."""

    def __init__(self, position: Position, prices: PriceList) -> None:
        self._position: Final = position
        self._prices: Final = prices
        # By the low bits of a piece's id, the appraisal that it had last.
        self._recent: Final[list[Appraisal | None]] = [None] * 128
        self._hits: Final[dict[int, int]] = {}

    def of(self, piece: Piece) -> Appraisal:
        appraisal = self._recent[piece.id & 127]
        if appraisal is None or appraisal.role is not piece.role:
            appraisal = self._prices.of(self._position.rules, piece.role, piece.side)
            self._recent[piece.id & 127] = appraisal
        return appraisal

    def of_type(self, piece_type: str, side: int) -> Appraisal:
        rules = self._position.rules
        return self._prices.of(rules, rules.role(piece_type, side), side)

    def spare_lives(self, piece: Piece, worth: int) -> int:
        """What it adds to a piece's worth that one hit would not kill it."""
        stake = worth + _ROYAL_STAKE if piece.counted_royal else worth
        return stake * (_STURDINESS[self.hits_to_kill(piece)] - 100) // 100

    def hits_to_kill(self, piece: Piece) -> int:
        """Found by trying, so hit points, resistance and shields count, whoever gave them."""
        if piece.role.dies_plainly:
            return 1
        if piece.facts_key < 0:
            piece.facts_key = key_of_facts(piece.facts)
        key = piece.role.key ^ piece.facts_key
        hits = self._hits.get(key, 0)
        if hits == 0:
            position = self._position
            position.begin()
            while piece.alive and hits < _MAX_HITS:
                damage.deal(position, piece, 1.0, "capture", None)
                hits += 1
            position.rollback()
            royalty.royals(position, 0)
            royalty.royals(position, 1)
            self._hits[key] = hits
        return hits
