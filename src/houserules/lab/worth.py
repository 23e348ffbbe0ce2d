"""What each piece type proved to be worth: how well a lead in it foretold the result."""

import math
from collections import Counter
from collections.abc import Sequence

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.game.play.match import Match
from houserules.lab.regression import Fit, Group, fit
from houserules.lab.selfplay import Played
from houserules.lab.shapes import PieceWorth, Worth
from houserules.lab.statistics import Z_95

_POINTS = {"white": 1.0, "draw": 0.5, "black": 0.0}
_RIDGE = 0.1
_MOST_GAMES = 2000
"""More would take long, and add little."""
_FEWEST_GAMES = 40
_FEWEST_OF_A_KIND = 10
"""Games in which a type's lead must change; and games that must end otherwise than most."""
_SURE = 3.0
"""How many standard errors the unit's weight must be from 0."""
_WIDEST = 2.5
"""An interval may reach this many units to each side, or as far as the worth is from 0."""

_Told = tuple[float, float, float]
"""A worth, and the ends of its interval."""


def worth_of(start: Match, games: Sequence[Played]) -> Worth:
    ended = [game for game in games if game.reason is not None and game.leads][:_MOST_GAMES]
    armies = start.position.armies
    at_start = Counter(piece.type for side in (WHITE, BLACK) for piece in armies[side])
    usual = _usual_leads(ended)
    changed = {
        name: sum(any(lead.get(name, 0) != count for lead in game.leads) for game in ended)
        for name, count in usual.items()
    }
    types = [name for name in usual if changed[name]]
    told, unit = dict[str, _Told](), None
    outcomes = Counter(game.outcome for game in ended)
    is_varied = len(ended) - max(outcomes.values(), default=0) >= _FEWEST_OF_A_KIND
    if is_varied and len(ended) >= _FEWEST_GAMES:
        found = fit([_group(game, types, usual) for game in ended], len(types) + 1, _RIDGE)
        known = [i for i, name in enumerate(types) if changed[name] >= _FEWEST_OF_A_KIND]
        sure = [i for i in known if found.weights[i] ** 2 >= _SURE**2 * found.covariance[i][i]]
        if sure:
            one = max(sure, key=lambda i: (at_start[types[i]], -abs(found.weights[i])))
            unit = start.setup.pieces.get(types[one]).name
            told = {types[i]: _in_units(found, i, one) for i in known}
    unchanged = [name for name in at_start if not start.setup.pieces.get(name).traits.royal]
    pieces = [
        _piece(start, name, changed.get(name, 0), told.get(name))
        for name in sorted({*types, *unchanged})
    ]
    pieces.sort(key=lambda piece: math.inf if piece["worth"] is None else piece["worth"])
    return {"unit": unit, "pieces": pieces, "finding": _finding(unit, len(ended), is_varied)}


def worth_in_words(piece: PieceWorth) -> str:
    if piece["worth"] is None or piece["interval"] is None:
        return "too few games to tell"
    low, high = piece["interval"]
    return f"{piece['worth']:.1f}" + (f" ({low:.1f} to {high:.1f})" if low < high else "")


def _usual_leads(games: list[Played]) -> dict[str, int]:
    """For each type, the commonest first lead. Only changes from it can tell anything."""
    types = sorted({name for game in games for lead in game.leads for name in lead})
    firsts = [game.leads[0] for game in games]
    return {t: Counter(lead.get(t, 0) for lead in firsts).most_common(1)[0][0] for t in types}


def _group(game: Played, types: list[str], usual: dict[str, int]) -> Group:
    """The last feature is always 1, and takes up whatever else favours a side."""
    rows = [
        {i: change for i, name in enumerate(types) if (change := lead.get(name, 0) - usual[name])}
        | {len(types): 1}
        for lead in game.leads
    ]
    return Group(rows, _POINTS[game.outcome])


def _in_units(found: Fit, piece: int, unit: int) -> _Told:
    """With Fieller's interval for a ratio. A piece that is a burden comes out below 0."""
    weights, covariance = found
    sign = math.copysign(1, weights[unit])
    if piece == unit:
        return sign, sign, sign

    def product(i: int, j: int) -> float:
        return weights[i] * weights[j] - Z_95**2 * covariance[i][j]

    scale = product(unit, unit)
    middle = product(piece, unit) / scale
    margin = math.sqrt(max(0.0, middle**2 - product(piece, piece) / scale))
    return weights[piece] / abs(weights[unit]), sign * middle - margin, sign * middle + margin


def _piece(start: Match, name: str, games: int, told: _Told | None) -> PieceWorth:
    piece: PieceWorth = {
        "id": name,
        "name": start.setup.pieces.get(name).name,
        "games": games,
        "worth": None,
        "interval": None,
    }
    if told is not None:
        worth, low, high = map(_rounded, told)
        if (high - low) / 2 <= max(_WIDEST, abs(worth)):
            piece["worth"], piece["interval"] = worth, [low, high]
    return piece


def _rounded(value: float) -> float:
    return round(value, 1) or 0.0  # Never -0.0.


def _finding(unit: str | None, games: int, is_varied: bool) -> str:
    if unit is not None:
        return (
            f"From how well a lead in each piece foretold the result of {games:,} games, with "
            f"95% intervals. The {unit} sets the scale."
        )
    if is_varied or games < _FEWEST_GAMES:
        return "Too few games to tell what the pieces are worth."
    return "Too many games ended alike to tell what the pieces are worth."
