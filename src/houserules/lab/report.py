"""From an experiment's games to its report. The order in which they were played does not matter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from houserules.ext.names import naming
from houserules.game.game import match_of
from houserules.game.play.match import Match
from houserules.game.play.rulebook import presets_of, profile_of
from houserules.game.views.briefing import unfamiliar_pieces
from houserules.game.views.wording import (
    describe_rules,
    house_rule_title,
    layout_name,
    preset_title,
)
from houserules.lab.examples import example_of, examples_of
from houserules.lab.experiment import PROBE, STRONGER, Conditions
from houserules.lab.influence import SECRET_RULES, rules_watched
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Example, Figures, Finding, Influence, LengthBand, Report, Results
from houserules.lab.statistics import Estimate, Leaning, judge
from houserules.lab.strength import dependence, stronger_figures, tallies
from houserules.lab.worth import worth_of

_QUICK = 10
_QUICK_SHARE = 0.25
_DRAWN_SHARE = 0.5
_UNFINISHED_SHARE = 0.2
_MAX_BANDS = 15
_CUT_OFF = "cut-off"


def figures_of(played: Iterable[Played]) -> Figures:
    """What can be told without replaying a game."""
    played = list(played)
    games = _games(played)
    usual, stronger = tallies(played)
    leaning, verdict = judge(usual.estimate, usual.is_mostly_unfinished)
    doubt = dependence(usual, stronger) or _missed_win(played, leaning)
    lengths = [len(game.moves) for game in games]
    endings = Counter(game.reason or _CUT_OFF for game in games)
    return {
        **usual.to_json(),
        "leaning": "unclear" if doubt else leaning,
        "verdict": doubt or verdict,
        "dependsOnStrength": doubt is not None,
        "stronger": stronger_figures(usual, stronger),
        "medianLength": median(lengths) if lengths else 0,
        "lengths": _bands(lengths),
        "endings": [
            {"reason": reason, "label": reason.replace("-", " ").capitalize(), "games": count}
            for reason, count in endings.most_common()
        ],
    }


def _missed_win(played: list[Played], leaning: Leaning) -> str | None:
    """The verdict, if a proof gainsays the games."""
    winner = next((probe.winner for probe in played if probe.number == PROBE), None)
    if winner is None or leaning in (winner, "unclear"):
        return None
    return f"It depends on the strength: {winner.title()} can force a win, which this bot misses."


def estimate_in(figures: Results) -> Estimate | None:
    return Estimate.of(figures["white"], figures["draws"], figures["black"])


def report_of(conditions: Conditions, played: Sequence[Played]) -> Report:
    start = match_of(conditions.start(0))
    with naming(start.setup.names):
        report = _report(conditions, start, played)
    if start.setup.description:
        report["description"] = start.setup.description
    return report


def _report(conditions: Conditions, start: Match, played: Sequence[Played]) -> Report:
    games, figures = _games(played), figures_of(played)
    stronger = _stronger_games(played)
    influence: list[Influence] = [
        {
            "name": name,
            "games": sum(key in game.acted for game in games),
            "halfMoves": sum(game.acted.get(key, 0) for game in games),
        }
        for key, name in rules_watched(start).items()
    ]
    return {
        **figures,  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "title": start.setup.name or _title(start),
        "rules": [*describe_rules(start), *unfamiliar_pieces(start)],
        "method": method_of(len(games), conditions.nodes, len(stronger)),
        "nodes": conditions.nodes,
        "seed": conditions.seed,
        "influence": influence,
        "warnings": [
            *_forced_win(conditions, played),
            *_patterns(conditions, games),
            *_idle_rules(conditions, games, influence),
        ],
        "examples": list(
            examples_of(conditions, games, stronger if figures["dependsOnStrength"] else [])
        ),
        "worth": worth_of(start, games),
    }


def method_of(games: int, nodes: int, stronger_games: int = 0) -> str:
    more = f", and {stronger_games:,} more at {nodes * STRONGER:,}" if stronger_games else ""
    return (
        f"{games:,} game{'' if games == 1 else 's'} of the bot against itself, from varied "
        f"openings, at {nodes:,} nodes a move{more}. That measures this bot, not perfect play."
    )


def _games(played: Iterable[Played]) -> list[Played]:
    return sorted((game for game in played if game.number > PROBE), key=lambda g: g.number)


def _stronger_games(played: Iterable[Played]) -> list[Played]:
    return sorted((game for game in played if game.number < PROBE), key=lambda g: -g.number)


def _title(match: Match) -> str:
    rules = match.position.rules
    presets, profile = map(preset_title, presets_of(rules)), profile_of(rules)
    house_rules = (house_rule_title(rule.name, rule.scope) for rule in match.setup.rules)
    rest = [*([SECRET_RULES] if match.setup.deck else ()), *([profile.name] if profile else ())]
    return " + ".join([layout_name(match), *presets, *house_rules, *rest])


def _bands(lengths: list[int]) -> list[LengthBand]:
    if not lengths:
        return []
    widths = (step * 10**power for power in range(6) for step in (1, 2, 5))
    width = next(width for width in widths if max(lengths) <= width * _MAX_BANDS)
    counts = Counter(max(0, length - 1) // width for length in lengths)
    return [
        {"shortest": band * width + 1, "longest": (band + 1) * width, "games": counts[band]}
        for band in range(max(counts) + 1)
    ]


def _forced_win(conditions: Conditions, played: Sequence[Played]) -> Iterator[Finding]:
    for probe in played:
        if probe.number == PROBE and probe.winner is not None:
            log = probe.replay(conditions).move_log
            turns = len({record.turn_number for record in log if record.color == probe.winner})
            how_soon = f"in {turns} turns" if turns > 1 else "at once"
            message = f"{probe.winner.title()} can force a win {how_soon}."
            example = example_of(conditions, probe)
            yield {"code": "FORCED_WIN", "message": message, "example": example}


def _patterns(conditions: Conditions, games: list[Played]) -> Iterator[Finding]:
    def share(some: list[Played]) -> float:
        return len(some) / max(1, len(games))

    def shortest(some: list[Played]) -> Example:
        return example_of(conditions, min(some, key=lambda game: len(game.moves)))

    quick = [game for game in games if game.winner is not None and len(game.moves) <= _QUICK]
    if share(quick) >= _QUICK_SHARE:
        message = f"{share(quick):.0%} of the games were won within {_QUICK} half-moves."
        yield {"code": "QUICK_WINS", "message": message, "example": shortest(quick)}
    drawn = [game for game in games if game.winner is None and game.reason is not None]
    if share(drawn) > _DRAWN_SHARE:
        message = f"{share(drawn):.0%} of the games were drawn."
        yield {"code": "MOSTLY_DRAWS", "message": message, "example": shortest(drawn)}
    cut = [game for game in games if game.reason is None]
    if share(cut) >= _UNFINISHED_SHARE:
        message = f"{share(cut):.0%} of the games went on past {conditions.max_length} half-moves."
        yield {"code": "OFTEN_UNFINISHED", "message": message, "example": shortest(cut)}


def _idle_rules(
    conditions: Conditions, games: list[Played], influence: list[Influence]
) -> Iterator[Finding]:
    idle = [f"“{rule['name']}”" for rule in influence if rule["games"] == 0]
    if idle and games:
        message = f"{', '.join(idle)} never made a difference."
        yield {"code": "IDLE_RULE", "message": message, "example": example_of(conditions, games[0])}
