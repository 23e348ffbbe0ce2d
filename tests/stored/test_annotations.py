"""A frozen game with comments, NAGs, clock times, arrows and nested variations."""

from pathlib import Path

import pytest

from houserules import Annotation, Game, Variation, read_pgn

FIXTURES = Path(__file__).parents[1] / "fixtures"


def check_the_annotations(game):
    deeper = {2: Annotation("Sharper.", variations=[Variation(["Nf6"])])}
    assert [record.san for record in game.move_log] == ["e4", "d5", "Qg4", "Bxg4"]
    assert dict(game.annotations) == {
        0: Annotation("Before the game."),
        1: Annotation("[%clk 0:03:00]"),
        3: Annotation(
            "Bold. [%eval -9.1] [%cal Rc8g4]", [4], [Variation(["exd5", "Qxd5"], deeper)]
        ),
    }


@pytest.mark.filterwarnings("error")
def test_the_saved_game_and_its_pgn_have_them_all():
    check_the_annotations(Game.from_json((FIXTURES / "annotated_game_v2.json").read_bytes()))
    check_the_annotations(next(read_pgn(FIXTURES / "annotated_game_v1.pgn")))
