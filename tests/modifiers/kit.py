"""Short ways to write blocks, profiles and positions."""

import re

from houserules import Game

HP = ("piece-hp",)


def block(kind, *children, target=None, otherwise=(), **params):
    members = {
        "kind": kind,
        "params": params,
        "target": target,
        "children": list(children),
        "elseChildren": list(otherwise),
    }
    return {key: value for key, value in members.items() if value}


def add(attr="Count", delta=1, target=None):
    return block("add-to-attribute", attr=attr, delta=delta, target=target)


def seed(attr, value, target=None):
    return block("seed-attribute", attr=attr, value=value, target=target)


def when(condition, *children, **rest):
    return block("conditional", *children, condition=condition, **rest)


def has(attr, op, value):
    return {"type": "attr", "attr": attr, "op": op, "value": value}


def squares(*names):
    return {"kind": "squares", "squares": list(names)}


def modifier(*blocks, id="m"):
    return {"id": id, "name": id.title(), "primitives": list(blocks)}


def on_type(kind, piece_type, value, color="both"):
    return {"kind": kind, "pieceType": piece_type, "color": color, "value": value}


def on_square(kind, square, value):
    return {"kind": kind, "square": square, "value": value}


def profile(*entries, **abilities):
    """Each keyword is a square or a piece type, with the blocks of a modifier named after it."""
    attached = [
        (on_square if re.fullmatch(r"[a-l]\d+", where) else on_type)("custom", where, where)
        for where in abilities
    ]
    return {
        "name": "Test",
        "perType": [entry for entry in (*entries, *attached) if "pieceType" in entry],
        "perInstance": [entry for entry in (*entries, *attached) if "square" in entry],
        "customModifiers": [modifier(*blocks, id=where) for where, blocks in abilities.items()],
    }


def fen(pieces, turn="w", castling="-"):
    """`"Ra1 na5"`, with kings on h1 and h8 unless they are given."""
    board = {piece[1:]: piece[0] for piece in pieces.split()}
    for square, king in (("h1", "K"), ("h8", "k")):
        if king not in board.values():
            board[square] = king
    rows = ("".join(board.get(f"{f}{r}", "1") for f in "abcdefgh") for r in range(8, 0, -1))
    placement = re.sub("1+", lambda run: str(len(run[0])), "/".join(rows))
    return f"{placement} {turn} {castling} - 0 1"


def game_of(pieces, *entries, presets=(), turn="w", castling="-", **abilities):
    return Game(
        fen=fen(pieces, turn, castling), presets=presets, profile=profile(*entries, **abilities)
    )


def play(game, moves):
    """Plays the moves, and gives the record of the last."""
    return [game.play(move) for move in moves.split()][-1]


def reach(game, square):
    return {move.to_square for move in game.legal_moves() if move.from_square == square}


def moves_from(game, square):
    return {move.uci() for move in game.legal_moves() if move.from_square == square}


def value(game, square, attribute="Count"):
    return game.piece_at(square).get(attribute)


def type_at(game, square):
    piece = game.piece_at(square)
    return piece and piece.type
