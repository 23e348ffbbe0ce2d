"""A player's actions as text, as records and as the page is told of them."""

import io

import pytest

from houserules import Game, IllegalMoveError, read_pgn
from houserules.errors import NotationError
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.game.views.moves import legal_moves
from tests.game.house_rules import DIG, PASS, PLACE, STONE, SWAP, action, pieces, rule

SHIELD = action("Side step", target=pieces(types="knight"))
EVERY = rule("Tricks", PASS, action("Fortify"), SHIELD, DIG, SWAP, PLACE)


def play(game, moves):
    return [game.play(move).san for move in moves.split(", ")]


@pytest.mark.parametrize(
    ("name", "san", "spellings"),
    [
        ("Pass", "--", ["0000", "pass", "PASS", "Z0"]),
        ("Fortify", "--:fortify", ["fortify"]),
        ("Side step", "Nb1:side-step", ["b1b1", "side step b1", "SideStep Nb1", "Nb1:side-step!"]),
        ("Dig", "@e4:dig", ["@e4", "dig e4", "Dig@e4"]),
        ("Swap", "Ke1-e2:swap", ["e1e2", "swap e2", "swap e1 e2", "swap Ke1-e2"]),
        ("Place", "Q@d4:place", ["Q@d4", "q@d4", "place Q d4"]),
    ],
)
def test_an_action_is_written_with_its_name_and_read_as_people_type_it(name, san, spellings):
    game = Game(rules=[EVERY])
    for text in [san, *spellings]:
        record = game.play(text)
        assert (record.san, record.action) == (san, name), text
        game.undo()


def test_every_legal_move_is_read_back_from_both_of_its_texts():
    twin = rule("Twin", SWAP, action("Hop", target=pieces(types="knight"), on="a3"), DIG)
    game = Game(fen="4k3/8/8/8/8/8/4P3/1N2K3[P] w", presets=["crazyhouse"], rules=[EVERY, twin])
    sans = set()
    for move in game.legal_moves():
        record = game.play(move)
        game.undo()
        for text in (record.uci, record.san):
            assert match_of(game).find_move(text) == move, text
        sans.add(record.san)
    assert {"Na3", "Nb1-a3:hop", "P@a3", "e4"} <= sans


def test_the_text_of_an_ordinary_move_never_plays_an_action():
    game = Game(rules=[EVERY])
    for text in ("Ke2", "e1-e2"):
        assert game.why_illegal(text).endswith("To use “Swap”, write Ke1-e2:swap.")
    assert game.why_illegal("K@e2") is not None
    assert game.play("e4").action is None


@pytest.mark.parametrize(
    ("before", "text", "reason"),
    [
        ("e4, e5", "dig e4", "“Dig” cannot be used on e4 under “Tricks”. Instead of a move"),
        ("e4, e5", "swap d1 d2", "“Swap” cannot be used with that piece on d2 under “Tricks”."),
        ("e4, e5", "dig", "“Dig” is written like this: @e2:dig."),
        ("swap e2, e5", "swap d2", "“Swap” is used up under “Tricks”."),
        ("pass, e5", "pass", "“Pass” is ready in 1 turn under “Tricks”."),
        ("e4, f5, Qh5", "--", "That would leave your king on e8 in check"),
        ("e4, e5", "place d4", "“Place” could be more than one move; choose from Q@d4:place, R"),
    ],
)
def test_a_refused_action_says_why(before, text, reason):
    game = Game(rules=[EVERY])
    play(game, before)
    assert game.why_illegal(text).startswith(reason)


def test_a_step_that_closes_the_turn_comes_before_anything_else():
    game = Game(rules=[rule("Stones", STONE, PASS)])
    game.play("e4")
    for text in ("d4", "e5", "Ke5", "pass"):
        assert game.why_illegal(text).startswith("Your turn must end with “Stone” under “Stones”.")
    assert view.status(match_of(game))["halfMovesLeft"] == 0
    assert str(game).endswith("White to end the turn with “Stone”.")


def test_a_null_move_is_only_a_recorded_games_unless_a_rule_offers_a_pass():
    with pytest.raises(NotationError):
        Game().play("--")
    game = Game(rules=[rule("Once", action("Pass", uses=1))])
    play(game, "--, e5")
    with pytest.raises(IllegalMoveError):
        game.play("--")
    (read,) = read_pgn(io.StringIO(game.to_pgn().replace("e5 *", "e5 2. -- *")))
    for each in (read, Game.from_json(read.to_json())):
        assert [record.action for record in each.move_log] == ["Pass", None, None]
        assert each.turn == "black"


def test_actions_travel_in_pgn_and_saved_games():
    game = Game(rules=[EVERY, rule("Stones", STONE)])
    sans = play(game, "--, @a3, fortify, @a4, swap e2, @a5, place R d4, @a6, side step b1, @b3")
    for other in (next(read_pgn(io.StringIO(game.to_pgn()))), Game.from_json(game.to_json())):
        assert [record.san for record in other.move_log] == sans
        assert other.fen() == game.fen()


def test_a_legal_action_names_its_button_and_leaves_other_moves_unlabelled():
    hop = action("Hop", target=pieces(types="knight"), on="a3", uses=2, cooldown=1)
    game = Game(rules=[rule("Hops", hop)])
    ordinary, hopping = [
        move for move in legal_moves(match_of(game)) if (move["from"], move["to"]) == ("b1", "a3")
    ]
    assert ordinary == {"uci": "b1a3", "from": "b1", "to": "a3"}
    game.play(hopping["uci"])
    assert [
        (each["id"], each["label"], each["rule"], each["color"], each["usesLeft"], each["readyIn"])
        for each in view.display(match_of(game))["buttons"]
    ] == [
        (hopping["action"], "Hop", "Hops", "white", 1, 1),
        (hopping["action"], "Hop", "Hops", "black", 2, 0),
    ]
    assert "Hop (White): 1 use left, ready in 1 turn" in str(game)
