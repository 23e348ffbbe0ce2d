"""From what a search has found to what players are told."""

import json
from collections.abc import Sequence

from houserules.ext import number_word
from houserules.formats.setup import read_setup, write_setup
from houserules.lab.fixing.finals import Finalist
from houserules.lab.fixing.shapes import Fix, Mending, Outcome
from houserules.lab.fixing.tally import Tally
from houserules.lab.report import figures_of
from houserules.lab.selfplay import Played
from houserules.lab.statistics import FAIR_RANGE, differ


def mending_of(
    outcome: Outcome,
    before: Sequence[Played],
    confirmed: Sequence[Finalist],
    *,
    tried: int,
    games: int,
    nodes: int,
) -> Mending:
    return {
        "outcome": outcome,
        "conclusion": _conclusion(outcome, Tally.of(before), len(confirmed), tried),
        "before": figures_of(before),
        "fixes": [_fix(finalist) for finalist in confirmed],
        "tried": tried,
        "games": games,
        "method": (
            f"{games:,} games of the bot against itself. Each figure is from games at {nodes:,} "
            "nodes a move that had no part in the choice. That measures this bot, not perfect play."
        ),
    }


def _conclusion(outcome: Outcome, before: Tally, fixes: int, tried: int) -> str:
    least, most = FAIR_RANGE
    found = f"{number_word(fixes).title()} fix{'es' * (fixes != 1)}"
    if outcome == "stopped":
        so_far = f"{found} had" if fixes else "No fix had"
        return f"The search was stopped before its end. {so_far} been confirmed."
    if before.estimate is None or before.unfinished > before.finished:
        return "Most games were cut off before they ended, so there is no score to even out."
    now = f"White scores {before.estimate}"
    if outcome == "fair":
        dull = " But most of its games are drawn." if 2 * before.draws > before.games else ""
        return f"It needs no fix: {now} as it is.{dull}"
    if outcome == "fixed":
        brings = "brings" if fixes == 1 else "bring"
        return f"{now} as it is. {found} {brings} that within {least:.0%} to {most:.0%}."
    return (
        f"{now} as it is, and no small change was found to mend that. Of the {tried} that were "
        "tried, none gave games that are both even and worth playing."
    )


def _fix(finalist: Finalist) -> Fix:
    estimate, hasty = finalist.fresh.estimate, finalist.hasty.estimate
    assert estimate is not None
    written = json.loads(finalist.setup)
    fix: Fix = {
        "setup": write_setup(read_setup(written)) | {"seed": written["seed"]},
        "description": finalist.description,
        "score": estimate.score,
        "interval": [estimate.low, estimate.high],
        "games": finalist.fresh.games,
    }
    if hasty is not None and differ(hasty, estimate):
        fix["caveat"] = f"It depends on the players' strength: for a weaker bot it is {hasty}."
    return fix
