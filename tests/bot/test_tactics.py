import pytest

from houserules import Game
from houserules.bot import best_move
from houserules.bot.thinking import think
from houserules.modifiers import premade
from tests.playing import board

NODES = 60_000


def wins(game, half_moves, color=None):
    """Whether the bot, for the side to move, wins that soon against every defence."""
    color = color or game.turn
    if game.result or half_moves == 0:
        return bool(game.result) and game.result.winner == color
    for move in (
        [best_move(game, nodes=NODES, seed=0)] if game.turn == color else game.legal_moves()
    ):
        game.play(move)
        won = wins(game, half_moves - 1, color)
        game.undo()
        if not won:
            return False
    return True


def chosen(game):
    return best_move(game, nodes=3000, seed=0).uci()


@pytest.mark.parametrize(
    "fen",
    [
        "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1",
        "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 0 1",
        pytest.param("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", id="a quiet sacrifice, and zugzwang"),
    ],
)
def test_it_mates_in_two(fen):
    assert wins(Game(fen=fen), 3)
    assert think(Game(fen=fen), nodes=NODES, seed=0).wins_in == 3


@pytest.mark.parametrize(
    "fen",
    [
        "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1",
        "r3k2r/ppp2Npp/1b5n/4p2b/2B1P2q/BQP2P2/P5PP/RN5K w kq - 0 1",
        pytest.param("8/7k/8/5K2/8/8/8/6R1 w - - 0 1", id="with quiet moves"),
    ],
)
def test_it_mates_in_three(fen):
    assert wins(Game(fen=fen), 5)


def test_it_wins_by_a_blast_though_a_queen_is_to_be_had():
    pieces = "Kb1 Rg1 Bc1 ke7 pg7 qh6"
    assert wins(board(pieces, "explosive-rook"), 1)
    assert chosen(board(pieces)) == "c1h6"


def test_it_prepares_a_blast():
    pieces = "Kh1 Nb1 Pg2 Ph2 ke8 qd8 bf8 pd7 pe7 pf7 Qh5"
    assert wins(board(pieces, "atomic"), 1)
    quiet = "rnbqkbnr/1ppppppp/p7/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2"
    assert think(Game(fen=quiet, presets=["atomic"]), nodes=NODES, seed=0).score > 300


def test_it_wins_with_the_second_half_of_its_turn():
    pieces = "Kb1 Rf2 Pf3 kg8 pf7 pg7 ph7"
    assert wins(board(pieces, "double-move"), 2)
    assert think(board(pieces), nodes=3000, seed=0).wins_in is None


def test_it_wins_by_a_trigger():
    pieces, portal = "Ka1 Nb2 kg8 rf8 pf7 rg7 ph7 rh8", premade.templates()["portal"].profile
    assert wins(board(pieces, profile=portal), 1)
    assert think(board(pieces), nodes=3000, seed=0).wins_in is None


def test_it_knows_that_a_capture_need_not_kill():
    pieces = "Kg3 Qd2 kh8 rd5 ph6 pg7"
    assert chosen(board(pieces)) == "d2d5"
    assert chosen(board(pieces, "piece-hp@black")) != "d2d5"


def test_it_gives_its_pieces_away_where_that_wins():
    assert wins(board("Ra1 pb7 ph7", "suicide-chess"), 2)


def test_it_does_not_stalemate_a_lone_king():
    game = board("Kf7 Qg1 kh8 ph7 Ph6")
    assert wins(game, 1)
    assert wins(board("Kc6 Qh4 ka8"), 3)


def test_it_takes_a_draw_by_repetition_when_it_is_losing():
    game = Game(fen="1q5k/r7/8/8/8/8/8/5N1K w - - 0 1")
    for move in "Ne3 Ra6 Nf1 Ra7".split():
        game.play(move)
    assert chosen(game) == "f1e3"
