import pytest

from houserules import Game, HouserulesError
from houserules.testing import exists, hp_of, type_of
from tests.playing import board, squares, targets


def test_a_pawn_also_captures_sideways_but_does_not_move_there():
    game = board("Ke1 Pd4 ke8 nc4 nd5", "berolina-pawns-2")
    assert targets(game, "d4") == squares("c4 d5 c5 e5")
    assert game.play("d4c4").lines == ("A Berolina capture.",)


def test_en_passant_may_be_sideways():
    game = board("Ke1 Pb6 ke8 pd7", "berolina-pawns-2", turn="black")
    game.play("d7b5")
    assert game.play("b6c6").is_en_passant
    assert not exists(game, "b5")


def test_with_hit_points_a_sideways_capture_only_wounds():
    game = board("Ke1 Pd4 ke8 nc4", "berolina-pawns-2", "piece-hp")
    game.play("d4c4")
    assert (type_of(game, "d4"), hp_of(game, "c4")) == ("pawn", 1)


@pytest.mark.parametrize("other", ["pawn-diagonal-no-capture", "pawns-move-backward"])
def test_it_conflicts_with_the_other_pawn_movements(other):
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["berolina-pawns-2", other])
