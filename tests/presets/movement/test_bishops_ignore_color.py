from tests.playing import board, squares, targets


def test_a_bishop_also_steps_or_captures_along_a_rank_or_file():
    game = board("Kh1 Ba1 Pb2 kh8 na2", "bishops-ignore-color")
    assert targets(game, "a1") == squares("a2 b1")
    assert game.play("Bxa2").lines == ("The bishop changes colour.",)


def test_the_step_gives_check():
    assert board("Kh1 Ba1 kg8", "bishops-ignore-color").play("Bg7").is_check


def test_the_step_respects_knight_immunity():
    game = board("Kh1 Ba1 Pb2 kh8 na2", "bishops-ignore-color", "knight-immunity")
    assert targets(game, "a1") == {"b1"}
