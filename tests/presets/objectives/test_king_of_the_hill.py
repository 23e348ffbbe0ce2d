from houserules import Game
from houserules.game.game import match_of
from houserules.game.views import view
from tests.playing import board, ending, play, targets


def test_a_king_that_reaches_the_centre_wins():
    game = board("Ke3 ke8", "king-of-the-hill")
    assert game.play("Ke4").lines == ("White takes the hill.",)
    assert ending(game) == ("white", "hill")


def test_it_may_not_step_into_check_there():
    assert "e4" not in targets(board("Ke3 ke8 ra4", "king-of-the-hill"), "e3")


def test_another_piece_on_the_hill_is_nothing():
    game = Game(presets=["king-of-the-hill"])
    assert (game.play("e4").lines, game.result) == ((), None)


def test_the_hill_is_the_centre_of_any_board():
    marks = view.display(match_of(Game("gardner", presets=["king-of-the-hill"])))["squares"]
    assert [mark["square"] for mark in marks] == ["c3"]


def test_in_knightmate_the_royal_knight_climbs_and_the_king_does_not():
    game = board("Ke3 Nb3 nh8", "king-of-the-hill", "knightmate-rules")
    play(game, "Ke4 Ng6")
    assert game.result is None
    game.play("Nd4")
    assert ending(game) == ("white", "hill")


def test_where_nothing_is_royal_the_kings_climb():
    game = board("Ke3 ke8", "king-of-the-hill", "capture-all")
    game.play("Kd4")
    assert ending(game) == ("white", "hill")


def test_the_win_comes_before_poison():
    game = board("Ke3 ke8", "king-of-the-hill", "piece-hp:hp=1", "poisoned-squares")
    game.play("Ke4")
    assert ending(game) == ("white", "hill")


def test_the_hill_can_be_other_squares():
    game = board("Ke3 ke8", "king-of-the-hill:squares=f5")
    play(game, "Ke4 Ke7")
    assert game.result is None
    assert game.play("Kf5").lines == ("White takes the hill.",)
    assert ending(game) == ("white", "hill")


def test_a_zone_gives_each_side_its_own_hill():
    game = board("Ka7 kh8", "king-of-the-hill:squares=last-rank")
    marks = {m["square"]: m["label"] for m in view.display(match_of(game))["squares"]}
    assert (game.result, marks["h8"], marks["h1"]) == (None, "White's hill", "Black's hill")
    game.play("Ka8")
    assert ending(game) == ("white", "hill")
