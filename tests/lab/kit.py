from houserules.lab.experiment import Experiment
from houserules.lab.report import report_of
from houserules.lab.selfplay import play
from tests.modifiers.kit import block
from tests.own_rules import compare, rule

# A game of this takes a few milliseconds.
SMALL = {"layout": "gardner"}


def measure(setup, *, nodes=60, **options):
    """The report, played in this process."""
    experiment = Experiment.of(setup, nodes=nodes, **options)
    return report_of(experiment.conditions, [play(trial) for trial in experiment.trials()])


def warning(report, code):
    return next((found for found in report["warnings"] if found["code"] == code), None)


def _race(side, laps):
    lap = block("add-to-attribute", attr="Laps", of="you", delta=1)
    has_won = compare({"type": "counter", "name": "Laps"}, ">=", laps)
    blocks = (
        block("on-turn-end", block("chance", lap, percent=50)),
        block("result", result="win", when=has_won),
    )
    return rule(f"{side.title()}'s race", *blocks, scope=side)


# Luck decides it, so it is lopsided however the bot plays, until both need as many laps.
RACE = {
    "fen": "2k2/5/*****/5/2K2 w - - 0 1",
    "rules": [_race("white", 4), _race("black", 7)],
}
