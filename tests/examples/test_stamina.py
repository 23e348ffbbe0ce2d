import pytest

from houserules import Game, IllegalMoveError
from houserules.testing import check_preset, piece_at
from tests.playing import board, play, targets

pytestmark = pytest.mark.usefixtures("examples")


def test_a_pawn_pays_to_advance_and_regains_stamina_up_to_two():
    game = Game(presets=["stamina"])
    levels = []
    for moves in ("e4", "Nf6", "Nc3 Ng8", "Nb1 Nf6"):
        play(game, moves)
        levels.append(piece_at(game, "e4").get("Stamina"))
    assert levels == [0, 1, 2, 2]


def test_a_tired_pawn_is_refused_with_the_reason_and_nothing_is_paid():
    game = Game(presets=["stamina"])
    play(game, "e4 d5")
    with pytest.raises(IllegalMoveError, match="The pawn on e4 is too tired to advance"):
        game.play("e5")
    assert targets(game, "e4") == {"d5"}
    assert piece_at(game, "e4").get("Stamina") == 1


def test_a_promoted_pawn_needs_no_stamina():
    game = board("Ke1 Pa7 kh5", "stamina")
    game.play("a8=Q")
    assert piece_at(game, "a8").get("Stamina") is None


def test_it_passes_the_preset_check():
    check_preset("stamina", games=1, half_moves=12)
