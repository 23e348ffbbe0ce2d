"""A position in a few words, and what can be said of it in as few."""

from houserules import Game
from tests.playing import board, hands, standing

# Out of the way, with pawns so that no game is drawn for want of material.
_KINGS = "Kh1 Ph2 kh8 ph7"
_SCORES = {"white": "1-0", "black": "0-1", None: "1/2"}


def game_after(setup, pieces, moves="", turn=1):
    """`pieces` are as in "Ra1 nb8", or "" for the game's own start. Kings are added if it has none.

    The word "KQkq", or any part of it, gives castling rights.
    """
    if pieces:
        words = pieces.split()
        placed = " ".join(word for word in words if not word.isalpha())
        if "K" not in placed:
            placed += " " + _KINGS
        castling = "".join(word for word in words if word.isalpha())
        fields = board(placed, castling=castling).fen().split()
        setup = {**setup, "fen": " ".join([*fields[:5], str(turn)])}
    game = Game.from_setup(setup)
    for move in moves.split():
        game.play(move)
    return game


def facts(game):
    """Each legal move (`e2e4`) and piece (`Ke1`), the hands (`[Pn]`), and the turn or score."""
    state = _SCORES[game.result.winner] if game.result else game.turn
    return (
        {move.uci() for move in game.legal_moves()} | standing(game) | {f"[{hands(game)}]", state}
    )


def untrue(game, claims):
    """Those of the claims that do not hold. Each is one of `facts`, or `!` and one that is not."""
    known = facts(game)
    return [each for each in claims.split() if (each.lstrip("!") in known) == each.startswith("!")]
