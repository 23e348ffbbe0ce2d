"""The game that the function gets, against a referee that plays along. One seat has both sides."""

from contextlib import suppress
from random import Random

import pytest

from houserules import Game, load_recipe, load_variant
from houserules.bot import best_move
from houserules.bot.thinking import think
from houserules.client import play_online
from houserules.game.game import match_of
from houserules.game.play import memory
from tests.client.seats import EnoughError, seat_link
from tests.modifiers.kit import block
from tests.own_rules import PASSING, pieces, rule
from tests.playing import seeds
from tests.server.client import SECRETS
from tests.server.test_non_interference import CARDS, FEN, MIXES

FOG = "fog-of-war"
SWIFT = rule("Swift", block("add-movement", betza="N", target=pieces(side="you", types="pawn")))


def in_fog(name):
    setup = load_variant(name)
    return setup | {"presets": [*setup.get("presets", []), FOG]}


def follow(server, host, referee, rng, half_moves, check):
    """Plays at random, with a liking for captures and actions."""

    def choose(game):
        if len(referee.move_log) >= half_moves:
            raise EnoughError
        check(game, referee)
        moves = sorted(game.legal_moves(), key=str)
        (move,) = rng.choices(moves, [9 if m.is_capture or m.is_action else 1 for m in moves])
        referee.play(move.uci())
        return move

    with suppress(EnoughError):
        assert play_online(seat_link(server, host), choose).winner == referee.result.winner


def numbers(piece):
    shown = {name: value for name, value in piece._attributes.items() if not name.startswith("_")}
    return piece.square, piece.color, piece.type, shown


def has_the_same_view(game, referee):
    ours, true = game.view(game.turn), referee.view(referee.turn)
    assert (ours.fen, ours.squares, ours.secrets) == (true.fen, true.squares, true.secrets)
    assert list(map(numbers, ours.pieces)) == list(map(numbers, true.pieces))
    assert sorted(map(str, game.legal_moves())) == sorted(map(str, referee.legal_moves()))
    assert best_move(game, nodes=20, seed=0).uci() in map(str, referee.legal_moves())


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(
    "setup",
    [
        {"fen": FEN, **MIXES["hit points, blasts and auras"]},
        {"fen": FEN, **MIXES["drops"]},
        {"fen": FEN, **MIXES["triggers"], "rules": []},
        in_fog("duck"),
        in_fog("minishogi"),
        {"fen": FEN, "presets": [f"{FOG}@white"]},
        {"fen": FEN, "presets": [FOG], "deck": {"cards": CARDS[1:]}},
        {"fen": FEN, "deck": {"cards": CARDS[:1]}},
        {"fen": FEN, "deck": {"cards": [SWIFT]}},
        {"fen": FEN, "deck": {"cards": [PASSING], "scope": "white"}},
    ],
)
def test_a_hidden_game_has_the_seats_view_and_moves(server, connect, setup, seed):
    host = connect().create(setup, mode="local", **SECRETS)
    follow(server, host, Game.from_setup(setup), Random(seed), 12, has_the_same_view)


def test_in_fog_the_bot_thinks_as_it_would_on_the_server_even_after_a_fresh_start(server, connect):
    def check(game, referee):
        match, true = match_of(game), match_of(referee)
        side = true.position.side
        recalled = [memory.recalled(each.setup, each.position, side) for each in (match, true)]
        assert recalled[0] == recalled[1]
        assert think(game, nodes=60, seed=0) == think(referee, nodes=60, seed=0)

    host, referee = (
        connect().create({"presets": [FOG]}, mode="local", **SECRETS),
        Game(presets=[FOG]),
    )
    for half_moves in (12, 16):
        follow(server, host, referee, Random(1), half_moves, check)


def test_in_fog_a_piece_can_be_brought_in_by_a_gate(server, connect):
    def choose(game):
        game.play("g1f3h")
        assert game.piece_at("g1").color == "white"
        raise EnoughError

    host = connect().create(in_fog("seirawan"), mode="local", **SECRETS)
    with pytest.raises(EnoughError):
        play_online(seat_link(server, host), choose)


def test_under_a_secret_rule_the_game_keeps_its_past_while_the_moves_explain_it(server, connect):
    def check(game, referee):
        assert [each.uci for each in game.move_log] == [each.uci for each in referee.move_log]

    setup = {"deck": {"cards": CARDS[:1]}}
    host = connect().create(setup, mode="local", **SECRETS)
    follow(server, host, Game.from_setup(setup), Random(0), 6, check)


@pytest.mark.parametrize("presets", [["piece-die"], ["piece-die", FOG], ["random-armies"]])
def test_under_chance_it_has_the_rooms_rolls(server, connect, presets):
    setup = {"presets": presets, "rules": [load_recipe("lightning")]}
    host, seen = connect().create(setup, mode="local", **SECRETS), []

    def choose(game):
        host.settle()
        host.until(lambda state: state["display"].get("seenBy", game.turn) == game.turn)
        state = host.state
        assert sorted(map(str, game.legal_moves())) == sorted(m["uci"] for m in state["legalMoves"])
        assert game.view(game.turn).fen == state["fen"]
        seen.append(game)
        if len(seen) == 6:
            host.ask("game.resign")
        return best_move(game, nodes=20)

    play_online(seat_link(server, host), choose)
    assert seen
