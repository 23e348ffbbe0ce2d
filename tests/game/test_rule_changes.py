import pytest

from houserules import Game, HouserulesError


def active(game):
    return [preset["id"] for preset in game.presets]


def test_a_change_is_an_action_that_undo_takes_back():
    game = Game()
    before = game.to_json()
    game.activate("piece-hp")
    assert game.piece_at("e1").get("Hp") == 2
    game.undo()
    assert game.to_json() == before


def test_presets_that_stay_keep_their_state():
    game = Game(presets=["piece-hp"])
    for move in ("e4", "d5", "exd5"):
        game.play(move)
    game.activate("wrap-board")
    assert game.piece_at("d5").get("Hp") == 1


def test_activating_an_active_preset_replaces_its_options():
    game = Game(presets=["piece-hp"])
    game.activate("piece-hp@black:hp=5")
    assert (game.piece_at("e1").get("Hp"), game.piece_at("e8").get("Hp")) == (None, 5)


def test_an_immediate_change_is_refused_in_the_middle_of_a_turn():
    game = Game(presets=["double-move"])
    game.play("e4")
    with pytest.raises(HouserulesError, match="middle of a turn"):
        game.activate("wrap-board")


def test_queued_changes_add_up_and_wait_for_the_end_of_the_turn():
    game = Game(presets=["double-move"])
    game.activate("piece-hp", immediate=False)
    game.activate("wrap-board", immediate=False)
    game.play("e4")
    assert active(game) == ["double-move"]
    game = Game.from_json(game.to_json()).copy()
    game.play("d4")
    assert active(game) == ["wrap-board", "piece-hp", "double-move"]


def test_undoing_the_move_that_applied_a_change_queues_it_again():
    game = Game()
    game.activate("piece-hp", immediate=False)
    game.play("e4")
    game.undo()
    assert active(game) == []
    game.play("d4")
    assert game.piece_at("d4").get("Hp") == 2


def test_changing_the_rules_to_and_fro_is_no_repetition():
    game = Game()
    for _ in range(6):
        game.activate("wrap-board")
        game.deactivate("wrap-board")
    assert (game.result, game.can_claim_draw()) == (None, False)


def test_a_change_can_end_the_game():
    game = Game(fen="k6R/8/1K6/8/8/8/8/8 b - - 0 1", presets=["piece-hp"])
    game.deactivate("piece-hp")
    assert game.result.reason == "checkmate"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda game: game.deactivate("piece-hp"), "'king-heals' needs 'piece-hp'"),
        (lambda game: game.deactivate("piece"), "did you mean 'piece-hp'"),
        (lambda game: game.activate("poisoned-squares:squares=l12", immediate=False), "l12"),
    ],
)
def test_a_refused_change_leaves_the_game_as_it_was(change, cause):
    game = Game(presets=["piece-hp", "king-heals"])
    before = game.to_json()
    with pytest.raises(HouserulesError, match=cause):
        change(game)
    assert game.to_json() == before
