from houserules import Game
from tests.playing import board, play, squares, targets


def test_a_pawn_double_steps_from_any_rank_over_an_empty_square():
    game = board("Ke1 Pd4 Pa4 ke8 na5", "double-pawn-sprint")
    assert (targets(game, "d4"), targets(game, "a4")) == (squares("d5 d6"), set())
    assert game.play("d6").lines == ("The pawn sprints.",)


def test_an_ordinary_double_step_gets_no_line():
    assert Game(presets=["double-pawn-sprint"]).play("e4").lines == ()


def test_it_does_so_whatever_the_layout_says():
    assert targets(Game("los-alamos", presets=["double-pawn-sprint"]), "a2") == squares("a3 a4")


def test_a_sprint_can_be_taken_en_passant_unless_it_promoted():
    game = board("Ke1 Pd4 ka8 pe6", "double-pawn-sprint")
    assert play(game, "d6 exd5").is_en_passant
    game = board("Ke1 Pg6 ka7 ph8", "double-pawn-sprint")
    game.play("g8=N")
    assert "g7" not in targets(game, "h8")


def test_berolina_pawns_sprint_diagonally():
    game = board("Ke1 Pa4 ke8", "double-pawn-sprint", "berolina-pawns")
    assert targets(game, "a4") == squares("b5 c6")
