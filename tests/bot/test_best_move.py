import random

import pytest

from houserules import Game, HouserulesError
from houserules.bot import best_move
from houserules.bot.search import budget
from houserules.bot.thinking import think
from houserules.errors import PluginError
from houserules.game.game import match_of
from houserules.modifiers import premade
from tests.playing import board, play
from tests.sandbox import rule, sandbox  # noqa: F401 (a fixture)


def strange_game():
    presets = ["piece-hp", "explosive-rook", "double-move", "crazyhouse"]
    game = Game(presets=presets, profile=premade.templates()["vampire"].profile)
    chance = random.Random(3)
    for _ in range(25):
        game.play(chance.choice(sorted(move.uci() for move in game.legal_moves())))
    return game


def test_it_gives_a_legal_move_and_leaves_the_game_as_it_was():
    game, effects = strange_game(), []
    game.subscribe_effects(effects.append)
    before = game.to_json()
    assert best_move(game, nodes=2000) in game.legal_moves()
    assert (game.to_json(), effects) == (before, [])


def test_nodes_and_a_seed_fix_the_move():
    game = strange_game()
    reopened = Game.from_json(game.to_json())
    assert think(game, nodes=2000, seed=7) == think(reopened, nodes=2000, seed=7)


def test_the_seed_picks_among_equal_moves():
    assert len({best_move(Game(), nodes=100, seed=seed) for seed in range(12)}) > 1


@pytest.mark.parametrize("nodes", [1, 19, 500])
def test_it_keeps_to_its_nodes_however_few(nodes):
    thought = think(Game(), nodes=nodes)
    assert thought.nodes == nodes
    assert thought.move in Game().legal_moves()


def test_it_looks_at_the_clock_before_every_node():
    spent = budget.Budget(budget.UNLIMITED, 0.0, lambda: False)
    with pytest.raises(budget.BudgetSpentError):
        spent.spend(match_of(Game()).position)
    assert think(Game(), seconds=1e-9).nodes == 0
    assert best_move(Game(), seconds=0.02) in Game().legal_moves()


def test_castling_is_written_as_the_game_lists_it():
    game = Game(fen="2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1")
    assert (
        think(game, nodes=500, among=[m for m in game.legal_moves() if m.is_castling]).move.uci()
        == "e1c1"
    )


@pytest.mark.parametrize(
    "limits",
    [{"nodes": 0}, {"nodes": 1.5}, {"seconds": 0}, {"seconds": float("nan")}, {"seconds": "1"}],
)
def test_a_senseless_limit_is_refused_by_name(limits):
    with pytest.raises(HouserulesError, match=f"{next(iter(limits))} must be"):
        best_move(Game(), **limits)


def test_a_finished_game_has_no_best_move():
    game = Game()
    play(game, "f3 e5 g4 Qh4")
    with pytest.raises(HouserulesError, match="The game is over"):
        best_move(game)


@pytest.mark.usefixtures("sandbox")
class TestPlugins:
    def test_it_wants_what_a_rules_evaluate_hook_wants(self):
        def evaluate(self, ctx):
            piece = ctx.piece_at("h3")
            return 500 if piece and piece.color == ctx.color and piece.type == "knight" else 0

        assert think(Game(presets=[rule(evaluate=evaluate)]), depth=2).move.uci() == "g1h3"

    def test_it_avoids_a_move_that_the_game_would_refuse_as_too_much_work(self):
        def on_after_capture(self, ctx):
            ctx.spend(10**9 if ctx.color == "white" else 0)

        game = board(
            "Ka1 Rd1 kh8 qd8",
            rule(
                on_after_capture=on_after_capture, should_filter_self_check=lambda self, ctx: False
            ),
        )
        game.play(best_move(game, nodes=300))
        assert game.piece_at("d8").type == "queen"

    def test_a_faulty_hook_is_named_and_the_game_is_unharmed(self):
        game = Game(presets=[rule("shaky", evaluate=lambda self, ctx: "good")])
        with pytest.raises(PluginError, match="evaluate of 'shaky'"):
            best_move(game, nodes=100)
        assert game.play("e4").san == "e4"
