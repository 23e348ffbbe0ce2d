import io

from houserules import read_pgn
from houserules.lab.examples import examples_of
from houserules.lab.experiment import Experiment
from houserules.lab.selfplay import Played
from tests.lab.kit import measure

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
WAITING = ["a2a3", "a7a6", "b2b3", "b7b6"]


def test_a_typical_win_is_of_middle_length_and_the_quickest_comes_too():
    games = [
        Played(number, 0, WAITING[:wait] + FOOLS_MATE, "black", "checkmate", {})
        for number, wait in enumerate((4, 0, 2), 1)
    ]
    games.append(Played(4, 0, WAITING, None, None, {}))
    found = list(examples_of(Experiment.of({}).conditions, games, []))
    assert [(example["title"], example["halfMoves"]) for example in found] == [
        ("A typical win for Black", 6),
        ("A game that was cut off", 4),
        ("The quickest win", 4),
    ]
    assert found[0]["moves"] == "1. a3 a6 2. f3 e5 3. g4 Qh4#"


def test_a_report_with_no_warning_still_has_an_example_that_opens():
    report = measure({"layout": "gardner"}, games=3, nodes=30)
    assert report["examples"]
    for example in report["examples"]:
        (game,) = read_pgn(io.StringIO(example["pgn"]))
        assert (str(game.result), len(game.move_log)) == (example["result"], example["halfMoves"])
