import pytest

from houserules import Game, HouserulesError, load_variant
from houserules.bot import analyse
from houserules.bot.thinking import think

FORK = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"


def test_a_line_shows_how_the_gain_comes():
    (line,) = analyse(Game(fen=FORK), nodes=2000, seed=0)
    first, _, third, *_ = [move.uci() for move in line.moves]
    assert (first, third) == ("d5c7", "c7a8")
    assert line.score > 200
    assert line.wins_in is None


def test_the_score_is_for_the_side_to_move():
    game = Game(fen=FORK)
    game.play("Nc7+")
    assert analyse(game, nodes=2000)[0].score < -200


def test_a_forced_win_is_given_to_its_end():
    game = Game(fen="8/7k/8/5K2/8/8/8/6R1 w - - 0 1")
    (line,) = analyse(game, nodes=60_000, seed=0)
    assert line.wins_in == len(line.moves) == 5
    for move in line.moves:
        game.play(move)
    assert game.result.winner == "white"


@pytest.mark.parametrize("nodes", [60, 700, 1900])
@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"presets": ["double-move", "piece-hp"]},
        {"presets": ["fog-of-war"]},
        {"presets": ["piece-die"], "seed": 1},
        *map(load_variant, ["minishogi", "duck", "progressive"]),
    ],
    ids=lambda setup: setup.get("name") or "+".join(setup.get("presets", ["chess"])),
)
def test_the_lines_differ_come_best_first_and_can_be_played(setup, nodes):
    game = Game.from_setup(setup)
    lines = analyse(game, nodes=nodes, lines=3, seed=0)
    assert len({line.moves[0] for line in lines}) == len(lines) == 3
    assert [line.score for line in lines] == sorted([line.score for line in lines], reverse=True)
    assert not game.move_log
    for line in lines:
        trial = game.copy()
        for move in line.moves:
            trial.play(move)


def test_a_later_line_has_the_score_of_its_own_move():
    game = Game(fen=FORK)
    best, second = think(game, depth=4, lines=2, seed=0).lines
    alone = think(game, depth=4, among=second.moves[:1], is_thorough=True, seed=0)
    assert abs(alone.score - second.score) < 30 < best.score - second.score


def test_an_only_move_is_searched_like_any_other():
    (line,) = analyse(Game(fen="7k/8/8/8/8/8/7P/1r5K w - - 0 1"), nodes=500, lines=4)
    assert len(line.moves) > 2


@pytest.mark.parametrize("lines", [0, -1, 1.5, "2"])
def test_the_number_of_lines_must_be_one_or_more(lines):
    with pytest.raises(HouserulesError, match="lines must be a whole number above 0"):
        analyse(Game(), nodes=10, lines=lines)
