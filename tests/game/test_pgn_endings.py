import io

import pytest

from houserules import Game, read_pgn
from tests.playing import board, ending

BEFORE_CASTLING = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5"


def read(text):
    (game,) = read_pgn(io.StringIO(text))
    return game


@pytest.mark.parametrize(
    ("termination", "score", "reason"),
    [
        ("Normal", "1-0", "resignation"),
        ("Timeless won by resignation", "1-0", "resignation"),
        ("Time Lord won by resignation", "1-0", "resignation"),
        ("on time won by resignation", "1-0", "resignation"),
        ("Abandon Hope resigned", "0-1", "resignation"),
        ("Won Resigns won on time", "1-0", "timeout"),
        ("Black forfeits on time", "1-0", "timeout"),
        ("Time forfeit", "1/2-1/2", "timeout"),
        ("Game drawn by timeout vs insufficient material", "1/2-1/2", "timeout"),
        ("adjudication", "0-1", "adjudication"),
        ("Adjudication", "1/2-1/2", "adjudication"),
        ("Abandoned", "1-0", "abandonment"),
        ("TimeLord won - game abandoned", "1-0", "abandonment"),
        ("stalled connection", "0-1", "abandonment"),
        ("Rules infraction", "1-0", "infraction"),
        ("illegal move", "1-0", "infraction"),
        ("forfeit", "1-0", "forfeit"),
        ("Game drawn by agreement", "1/2-1/2", "agreement"),
        ("Game drawn by repetition", "1/2-1/2", "repetition"),
        ("Game drawn by 50-move rule", "1/2-1/2", "move-clock"),
        ("Game drawn by insufficient material", "1/2-1/2", "insufficient-material"),
    ],
)
def test_the_termination_gives_the_reason_and_is_written_back(termination, score, reason):
    game = read(f'[Termination "{termination}"] 1. e4 {score}')
    assert ending(game) == ({"1-0": "white", "0-1": "black"}.get(score), reason)
    assert game.to_pgn().endswith(f'[Termination "{termination}"]\n\n1. e4 {score}\n')
    assert Game.from_json(game.to_json()).to_pgn() == game.to_pgn()
    game.tags.clear()
    assert read(game.to_pgn()).result == game.result
    assert "houserules" not in game.to_pgn()


@pytest.mark.parametrize(
    ("result", "winner"),
    [
        *[(form, "white") for form in ("+/-", "+-", "+:-", "1F-0F", "1-0 (ff)")],
        *[(form, "black") for form in ("-/+", "-+", "-:+", "0F-1F")],
        *[(form, None) for form in ("0-0", "-/-", "--", "-:-")],
    ],
)
def test_a_forfeit_is_a_result_and_is_written_back_as_it_was(result, winner):
    for last_word in ("*", result.split()[0], ""):
        game = read(f'[Result "{result}"]\n[Termination "unplayed"]\n\n{last_word}')
        assert (ending(game), game.move_log) == ((winner, "forfeit"), [])
        assert f'[Result "{result}"]\n[Termination "unplayed"]' in game.to_pgn()
        assert read(game.to_pgn()).result == game.result


@pytest.mark.parametrize(
    ("text", "half_moves", "result"),
    [
        (f'[Result "0-0"] {BEFORE_CASTLING} 0-0', 6, (None, "forfeit")),
        (f'[Result "0-0"] {BEFORE_CASTLING} 4. 0-0 0-0', 7, (None, "forfeit")),
        (f'[Result "0-0"] {BEFORE_CASTLING} 4. 0-0', 7, (None, "forfeit")),
        (f"{BEFORE_CASTLING} 0-0", 6, (None, "forfeit")),
        (f"{BEFORE_CASTLING} 4. 0-0 0-0", 8, None),
        ("e4 e5 Nf3 Nf6 Bc4 Bc5 0-0", 7, None),
    ],
)
def test_the_result_0_0_is_told_from_castling(text, half_moves, result):
    game = read(text)
    assert (len(game.move_log), ending(game)) == (half_moves, result)


def test_a_recorded_win_on_time_stands_even_for_a_lone_king():
    text = '[FEN "4k2r/8/8/8/8/8/8/4K3 b"] [Termination "Time forfeit"] 1-0'
    assert ending(read(text)) == ("white", "timeout")


def test_a_draw_on_time_is_written_in_standard_tags():
    game = board("Ke1 kh8 qa7")
    game.play("Kd1")
    game.forfeit("black")
    assert '[Termination "time forfeit"]' in game.to_pgn()
    assert game.to_pgn().endswith("\n1. Kd1 1/2-1/2\n")
    assert read(game.to_pgn()).result == game.result


def test_the_tags_of_an_ending_that_was_taken_back_are_not_written():
    game = read('[Result "+/-"] [Termination "Time forfeit"] 1. e4 *')
    game.undo()
    game.resign("black")
    assert '[Result "1-0"]\n\n1. e4 1-0' in game.to_pgn()
