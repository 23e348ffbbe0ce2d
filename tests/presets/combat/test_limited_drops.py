from houserules import Game
from tests.playing import ending, squares, targets


def with_a_rook(limits, fen="4k3/8/8/8/8/8/8/4K3[Rr] w"):
    return Game(fen=fen, presets=["crazyhouse", f"limited-drops{limits}"])


def test_each_side_drops_only_in_its_own_half():
    game = with_a_rook("")
    assert {square[1] for square in targets(game, None)} == set("1234")
    assert "under Limited drops" in game.why_illegal("R@a5")
    game.play("R@a4")
    assert {square[1] for square in targets(game, None)} == set("5678")


def test_the_squares_can_be_chosen_and_checks_forbidden():
    assert targets(with_a_rook(":squares=a8+a7+e4,checks=no"), None) == squares("a7")
    assert len(targets(with_a_rook(":squares=,checks=no"), None)) == 62 - 7 - 6


def test_it_can_bind_one_side_alone():
    assert len(targets(with_a_rook("@black"), None)) == 62


def test_a_drop_that_is_not_allowed_parries_no_mate():
    game = with_a_rook(":squares=centre", "4k3/8/8/8/8/8/6PP/r6K[R] w")
    assert ending(game) == ("black", "checkmate")
