from tests.playing import board, squares, targets


def test_a_bishop_cannot_capture_a_knight_or_pass_it():
    game = board("Ke1 Ba1 Qd1 ke8 nd4", "knight-immunity")
    assert targets(game, "a1") == squares("b2 c3")
    assert "under Knight immunity" in game.why_illegal("Bxd4")
    assert game.play("Qxd4").victim_died


def test_the_scope_names_whose_knights_are_safe():
    game = board("Ke1 Ba1 Nh3 ke8 nd4 bc8", "knight-immunity@white")
    game.play("Bxd4")
    assert "h3" not in targets(game, "c8")


def test_a_bishop_gives_no_check_to_a_royal_knight():
    assert not board("Ne1 Bf1 ne8", "knight-immunity", "knightmate-rules").play("Bb5").is_check
