from houserules import Game
from houserules.bot.thinking import think
from houserules.bot.thought import Line, Thought
from houserules.lab.fixing.umpire import Umpire

MOVE = Game().legal_moves()[0]


def ruling(*leads):
    """After a half-move for each of White's leads, in pawns."""
    umpire, winner = Umpire(), None
    for number, lead in enumerate(leads):
        mover, score = ("black", -lead) if number % 2 else ("white", lead)
        winner = umpire.winner(mover, Thought((Line((MOVE,), 100 * score),), 1, 1))
    return winner


def test_a_clear_lead_wins_once_it_has_lasted():
    assert ruling(0, *[6] * 5) is None
    assert ruling(0, *[6] * 6) == "white"
    assert ruling(0, *[-6] * 6) == "black"
    assert ruling(0, 6, 6, 6, 1, 6, 6, 6) is None


def test_a_lead_that_a_side_began_with_decides_nothing():
    assert ruling(*[-20] * 10) is None
    assert ruling(-20, *[-26] * 10) is None
    assert ruling(-20, *[-40] * 10) == "black"


def test_a_proven_win_ends_the_game_at_once():
    game = Game(fen="r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1")
    assert Umpire().winner("black", think(game, nodes=2000)) == "black"
