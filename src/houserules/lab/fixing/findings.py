"""From what a search has found to what players are told."""

import json
from collections.abc import Sequence

from houserules.ext import number_word
from houserules.formats.setup import read_setup, write_setup
from houserules.lab.fixing.finals import Finalist
from houserules.lab.fixing.shapes import Fix, Mending, Outcome
from houserules.lab.report import estimate_in, figures_of
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Figures
from houserules.lab.statistics import FAIR_RANGE

_LONGEST_DESCRIPTION = 1000


def mending_of(
    outcome: Outcome,
    before: Sequence[Played],
    confirmed: Sequence[Finalist],
    *,
    tried: int,
    games: int,
    nodes: int,
) -> Mending:
    figures = figures_of(before)
    return {
        "outcome": outcome,
        "conclusion": _conclusion(outcome, figures, len(confirmed), tried),
        "before": figures,
        "fixes": [_fix(finalist) for finalist in confirmed],
        "tried": tried,
        "games": games,
        "method": (
            f"{games:,} games of the bot against itself. Each figure is from games at {nodes:,} "
            "nodes a move that had no part in the choice. That measures this bot, not perfect play."
        ),
    }


def _conclusion(outcome: Outcome, before: Figures, fixes: int, tried: int) -> str:
    least, most = FAIR_RANGE
    found = f"{number_word(fixes).title()} fix{'es' * (fixes != 1)}"
    if outcome == "stopped":
        so_far = f"{found} had" if fixes else "No fix had"
        return f"The search was stopped before its end. {so_far} been confirmed."
    if 2 * before["unfinished"] > before["games"]:
        return "Most games were cut off before they ended, so there is no score to even out."
    now = f"White scores {estimate_in(before)} in {before['games']:,} games"
    if before["dependsOnStrength"]:
        return f"{now} as it is, so this bot has nothing to mend. {before['verdict']}"
    if outcome == "fair":
        dull = " But most of its games are drawn." if 2 * before["draws"] > before["games"] else ""
        stronger = f" {before['stronger']['finding']}" if before["stronger"] else ""
        return f"It needs no fix for this bot: {now} as it is.{dull}{stronger}"
    if outcome == "fixed":
        brings = "brings" if fixes == 1 else "bring"
        return f"{now} as it is. {found} {brings} that within {least:.0%} to {most:.0%}."
    return (
        f"{now} as it is, and no small change was found to mend that. Of the {tried} that were "
        "tried, none gave games that are both even and worth playing."
    )


def _fix(finalist: Finalist) -> Fix:
    estimate = finalist.fresh.estimate
    assert estimate is not None
    written = json.loads(finalist.setup)
    if "description" in written:  # It tells of the game as it was.
        told = f"{written['description']} To make it fair: {finalist.description}"
        if len(told) <= _LONGEST_DESCRIPTION:
            written["description"] = told
    fix: Fix = {
        "setup": write_setup(read_setup(written)) | {"seed": written["seed"]},
        "description": finalist.description,
        "score": estimate.score,
        "interval": [estimate.low, estimate.high],
        "games": finalist.fresh.games,
    }
    for bot, sample in {"stronger": finalist.stronger, "weaker": finalist.hasty}.items():
        if other := finalist.score_if_other(sample):
            caveat = f"It depends on the strength: with a {bot} bot, White scores {other}."
            fix.setdefault("caveat", caveat)
    return fix
