"""The bot reads its goals from a house rule's blocks, with no hint from the author."""

import pytest

from houserules import Game
from houserules.bot import best_move

KING = {"type": "pieces", "side": "you", "types": "king"}
ON_A8 = {"type": "exists", "what": {**KING, "on": ["a8"]}}
WIN = {"kind": "end-game", "params": {"result": "win"}}
# Neither side has anything else to play for.
FAR_APART = "7k/7p/8/8/8/8/7P/4K3 w - - 0 1"


def game_under(*blocks, fen=FAR_APART):
    return Game(fen=fen, rules=[{"name": "Goal", "scope": "white", "blocks": list(blocks)}])


def result(outcome, when):
    return {"kind": "result", "params": {"result": outcome, "when": when}}


@pytest.mark.parametrize(
    "goal",
    [
        result("win", ON_A8),
        {
            "kind": "on-moved-onto-square",
            "params": {"filter": ["a8"]},
            "target": KING,
            "children": [WIN],
        },
    ],
)
def test_it_walks_to_a_square_that_is_beyond_its_horizon(goal):
    game = game_under(goal)
    for _ in range(7):
        game.play(best_move(game, nodes=60, seed=1))
        if game.result is None:
            game.play("Kg8" if game.piece_at("h8") else "Kh8")
    assert (game.result.winner, game.result.reason) == ("white", "house-rule")


def counting_steps(piece_type, outcome, most):
    count = {"kind": "add-to-attribute", "params": {"attr": "Steps", "of": "you", "delta": 1}}
    steps = {"type": "counter", "name": "Steps"}
    return game_under(
        {"kind": "on-move", "target": {"type": "pieces", "types": piece_type}, "children": [count]},
        result(outcome, {"type": "compare", "left": steps, "op": ">=", "right": most}),
        fen="7k/7p/8/8/8/8/7P/1N2K3 w - - 0 1",
    )


def types_moved(game, turns):
    for reply in ("h6", "h5", "h4", "h3")[:turns]:
        game.play(best_move(game, nodes=30, seed=1))
        if game.result is None:
            game.play(reply)
    return {record.piece for record in game.move_log[::2]}


def test_it_runs_up_a_counter_that_wins():
    assert types_moved(counting_steps("king", "win", 4), 4) == {"king"}


def test_it_spares_a_counter_that_loses():
    assert "knight" not in types_moved(counting_steps("knight", "lose", 2), 3)


def test_it_still_answers_where_a_later_move_would_cost_too_much():
    costly = {"type": "pieces"}
    for _ in range(6):
        costly = {"type": "pieces", "where": {"type": "exists", "what": costly}}
    late = {"type": "compare", "left": {"type": "turn"}, "op": ">", "right": 1}
    when = {"type": "all", "of": [late, {"type": "exists", "what": costly}]}
    game = Game(rules=[{"name": "Costly", "blocks": [result("draw", when)]}])
    assert best_move(game, nodes=5000, seed=1) in game.legal_moves()
