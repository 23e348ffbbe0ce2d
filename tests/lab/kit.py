from houserules.lab.experiment import Experiment
from houserules.lab.report import report_of
from houserules.lab.selfplay import play

# A game of this takes a few milliseconds.
SMALL = {"layout": "gardner"}


def measure(setup, *, nodes=60, **options):
    """The report, played in this process."""
    experiment = Experiment.of(setup, nodes=nodes, **options)
    return report_of(experiment.conditions, [play(trial) for trial in experiment.trials()])


def warning(report, code):
    return next((found for found in report["warnings"] if found["code"] == code), None)
