"""Capturing from where the piece stands, capturing a castling partner, and sparing the victim."""

from io import StringIO

import pytest

from houserules import Game, ext, read_pgn
from houserules.bot import best_move
from houserules.game.game import match_of
from houserules.game.views import moves
from houserules.testing import check_preset
from tests.playing import board, ending, play, promotions, standing, targets
from tests.sandbox import rule


def switching(**switches):
    def modify_movement(self, ctx):
        for name, value in switches.items():
            setattr(ctx, name, value)

    return rule(modify_movement=modify_movement)


@pytest.fixture
def rifle():
    return switching(captures_in_place=True)


def test_a_capturer_stays_and_keeps_its_castling_right(rifle):
    game = board("Ke1 Rh1 ke8 nh5", rifle, castling="K")
    assert game.play("Rxh5").victim_died
    assert standing(game) == {"Ke1", "Rh1", "ke8"}
    assert play(game, "Kd8 O-O").is_castling


def test_a_capture_does_not_promote_and_a_step_does(rifle):
    game = board("Ke1 Pb7 kh5 na8 nb8", rifle)
    assert targets(game, "b7") == {"a8"} and promotions(game) == set()
    assert game.play("bxa8").san == "bxa8" and "Pb7" in standing(game)
    assert "queen" in (play(game, "Nc6") and promotions(game))


def test_en_passant_is_taken_in_place_too(rifle):
    game = board("Ke1 Pe2 ke8 pd4", rifle)
    play(game, "e4 dxe3")
    assert standing(game) == {"Ke1", "ke8", "pd4"}


def test_a_pinned_piece_shoots_and_a_king_takes_a_defended_piece(rifle):
    assert "c3" in targets(board("Ke1 Ne2 ke8 re7 bc3", rifle), "e2")
    assert "e2" in targets(board("Ke1 ke8 qe2 rh2", rifle), "e1")


def test_a_capture_may_not_open_a_line_to_the_king(rifle):
    assert "e4" not in targets(board("Ke1 Ra4 ke8 re7 ne4", rifle), "a4")


def test_a_capture_checks_through_the_square_that_it_empties(rifle):
    game = board("Ka1 Re1 Nc3 ke8 ne4", rifle)
    ctx = ext.Context(match_of(game).position)
    assert {"e1e4", "c3e4"} == {str(move) for move in ctx.checks("white") if move.is_capture}


def test_the_bot_shoots_a_defended_piece(rifle):
    assert str(best_move(board("Kg1 Qd1 kg8 rd6 pc7", rifle), nodes=300, seed=0)) == "d1d6"


def test_both_legality_paths_agree_on_it(rifle):
    check_preset(rifle, presets=["explosive-rook"], layouts=["gardner"], games=2, half_moves=20)


def cannibal(flags):
    entry = {"kind": "capture-flags", "value": flags, "pieceType": "king", "color": "both"}
    return {"id": "p", "name": "P", "perType": [entry]}


def test_the_first_flag_spares_the_castling_partner_and_the_fourth_does_not():
    game = board("Kg1 Rh1 ke8", castling="K", profile=cannibal(1))
    assert "while you may castle with it" in game.why_illegal("Kxh1")
    game = board("Kg1 Rh1 ke8", castling="K", profile=cannibal(8))
    assert game.play("Kxh1").victim_died and " - - " in game.fen()


@pytest.mark.parametrize("layout", ["classic", "chess960"])
@pytest.mark.parametrize("hooks", [{}, {"filter_moves": lambda self, ctx: ctx.moves}])
def test_a_king_taking_its_rook_is_not_castling(layout, hooks):
    def start():
        return board("Kf1 Rg1 ke8", *presets, castling="K", layout=layout, profile=cannibal(8))

    presets = [rule(**hooks)]
    offered = [each for each in moves.legal_moves(match_of(start())) if each["to"] == "g1"]
    labels = {each["uci"]: each["label"] for each in offered}
    assert labels == {"f1g1": "Castle", "f1g1:capture": "Capture"}
    for uci, san, left in [("f1g1", "O-O", {"Rf1"}), ("f1g1:capture", "Kxg1", set())]:
        for text in (uci, san):
            game = start()
            assert game.play(text).san == san and standing(game) == {"Kg1", "ke8", *left}
            assert standing(Game.from_json(game.to_json())) == standing(game)
            assert standing(next(iter(read_pgn(StringIO(game.to_pgn()))))) == standing(game)


def push(self, ctx):
    ctx.spare_victim()
    beyond = ctx.offset(ctx.victim.square, 0, 1, ctx.color)
    if ctx.is_free(beyond):
        ctx.move_piece(ctx.victim, beyond, "push")


def test_a_spared_victim_lives_and_the_capturer_arrives_only_if_it_has_gone():
    pushing = rule(on_before_capture=push)
    game = board("Ke1 Qa1 ke8 na5", pushing, "queen-splits", "crazyhouse", "capture-to-win")
    assert not game.play("Qxa5").victim_died
    assert standing(game) == {"Ke1", "Qa5", "ke8", "na6"} and ending(game) is None
    game = board("Ke1 Ra1 ke8 na5 pa6", pushing)
    game.play("Rxa5")
    assert {"Ra1", "na5"} < standing(game)


def test_a_line_neither_ends_nor_checks_in_a_zone_that_it_leaves_out():
    def modify_movement(self, ctx):
        ctx.lines += [
            ext.Line(1, 2, not_onto=("last-rank",)),
            ext.Line(0, 1, 9, not_onto=("centre",)),
        ]

    leaping = rule(modify_movement=ext.only("pawn")(modify_movement))
    assert not board("Ke1 Pa6 kb8", leaping, turn="black").is_check()
    assert board("Ke1 Pa5 kb7", leaping, turn="black").is_check()
    assert targets(board("Ka1 Pd3 kh8 pd7", leaping), "d3") == {"d4", "e5", "d6", "d7"}
    words = ext.movement_phrase([ext.Line(1, 2, not_onto=("first-rank", "last-rank"))])
    assert words.endswith("but never onto the first rank or the last rank")
