"""Games written down beforehand, so that the clients spend no time on chess."""

import random
from dataclasses import dataclass

from houserules import Game, load_variant
from houserules.gallery import GALLERY
from houserules.modifiers import catalogue


@dataclass(frozen=True)
class Script:
    """`moves` are (colour, UCI)."""

    setup: dict[str, object]
    moves: list[tuple[str, str]]

    def after(self, count: int) -> "Script":
        """The rest of the moves, as a new game from the position that the first `count` reach."""
        game = Game.from_setup(self.setup)
        for _, move in self.moves[:count]:
            game.play(move)
        return Script({**self.setup, "fen": game.fen()}, self.moves[count:])


def mixed_scripts(length: int) -> list[Script]:
    """A random game under each ready-made rule set that lasts as long, and under two profiles."""
    setups = [entry.setup for entry in GALLERY]
    setups += [template["setup"] for template in catalogue.templates()[:2]]
    scripts = (random_script(setup, length) for setup in setups)
    return [script for script in scripts if script]


def house_rule_scripts(length: int) -> list[Script]:
    """The same for a few games that are made of house rules."""
    names = ("circe", "madrasi", "progressive", "spell")
    return list(filter(None, (random_script(load_variant(name), length) for name in names)))


def random_script(setup: dict[str, object], length: int) -> Script | None:
    for seed in range(20):
        chance, game = random.Random(seed), Game.from_setup(setup)
        moves = []
        while len(moves) < length and game.result is None:
            move = chance.choice(game.legal_moves())
            moves.append((game.turn, move.uci()))
            game.play(move)
        if len(moves) == length:
            return Script(setup, moves)
    return None


def long_script(length: int) -> Script:
    """Chess with no capture, and a pawn's step in every hundred half-moves to ward off a draw."""
    chance, game = random.Random(0), Game()
    moves: list[tuple[str, str]] = []
    while len(moves) < length:
        pawns = {piece.square for piece in game.pieces() if piece.type == "pawn"}
        steps_pawn = len(moves) % 100 == len(moves) // 100 % 2
        choices = game.legal_moves()
        chance.shuffle(choices)
        choices.sort(key=lambda move: (move.is_capture, (move.from_square in pawns) != steps_pawn))
        color = game.turn
        for move in choices:
            game.play(move)
            if not (game.result or game.is_check() or game.can_claim_draw()):
                break
            game.undo()
        else:
            game.play(move := choices[0])
        moves.append((color, move.uci()))
    return Script({}, moves)
