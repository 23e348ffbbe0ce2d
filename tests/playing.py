"""Short ways to set a position, play in it and look at it."""

import os
from pathlib import Path

from houserules.notation.fen import parse_fen
from houserules.testing import game_with

EXAMPLE_PACKAGE = Path(__file__).parent.parent / "examples" / "plugin"
EXAMPLE_FILES = sorted((EXAMPLE_PACKAGE / "houserules_examples").glob("[!_]*.py"))


def board(pieces, *presets, **settings):
    """A game from text such as "Ke1 Pe2 ke8": a FEN letter and a square for each piece."""
    return game_with({word[1:]: word[0] for word in pieces.split()}, presets=presets, **settings)


def play(game, moves):
    """Plays moves that are separated by spaces, and returns the last one's record."""
    return [game.play(move) for move in moves.split()][-1]


def targets(game, square):
    """Where the piece on a square can go."""
    return {move.to_square for move in game.legal_moves() if move.from_square == square}


def promotions(game):
    return {move.promotion for move in game.legal_moves() if move.promotion}


def squares(text):
    return set(text.split())


def standing(game):
    """The pieces, in the words that `board` reads."""
    letters = parse_fen(game.fen()).letters
    return {letter + square for square, letter in letters.items()}


def hands(game):
    """The reserves, as the FEN writes them."""
    return game.fen().partition("[")[2].partition("]")[0]


def ending(game):
    """The winner and the reason, or None while the game goes on."""
    return game.result and (game.result.winner, game.result.reason)


def effects(record):
    return [(effect.kind, effect.square, effect.ttl) for effect in record.effects]


def as_we_mark(san, board):
    """python-chess's SAN, given its board after the move. It puts `#` on a move that loses too."""
    return san.removesuffix("#") if board.is_variant_win() else san


def seeds(count):
    """The seeds of a random test. `make test-random` sets another count and another first one."""
    first = int(os.environ.get("HOUSERULES_FIRST_SEED", 0))
    return range(first, first + int(os.environ.get("HOUSERULES_SEEDS", count)))
