from tests.playing import board, squares, targets


def test_a_slide_reaches_three_squares_and_leaps_are_unchanged():
    game = board("Kh2 Ra1 Nh8 ke6", "short-sliders")
    assert targets(game, "a1") == squares("a2 a3 a4 b1 c1 d1")
    assert targets(game, "h8") == squares("f7 g6")
    assert "under Short sliders" in game.why_illegal("Ra5")


def test_the_reach_is_an_option_and_at_most_the_full_reach():
    assert targets(board("Kh2 Ba1 ke8", "short-sliders:reach=1"), "a1") == {"b2"}
    assert len(targets(board("Kh2 Ra1 ke8", "short-sliders:reach=11"), "a1")) == 14


def test_a_distant_slider_gives_no_check():
    assert not board("Kh2 Rd1 ke8", "short-sliders").play("Re1").is_check


def test_it_shortens_nightriders_and_counts_a_grasshoppers_squares():
    assert targets(board("Kh2 Ha1 kh8", "short-sliders:reach=2"), "a1") == squares("b3 c5 c2 e3")
    assert targets(board("Kh2 Ga1 Pa3 Nd1 kh8", "short-sliders"), "a1") == {"a4"}


def test_on_a_cylinder_the_reach_counts_steps_across_the_seam():
    game = board("Kh3 Ra1 Pa2 ke8", "short-sliders:reach=2", "wrap-board")
    assert targets(game, "a1") == squares("b1 c1 h1 g1")
