"""A few house rules, for the tests of all that carries them."""

from houserules import Game
from tests.modifiers.kit import block


def rule(name, *blocks, **rest):
    return {"name": name, "blocks": list(blocks), **rest}


def pieces(**params):
    return {"type": "pieces", **params}


def moves(**params):
    return {"type": "moves", **params}


def compare(left, op, right):
    return {"type": "compare", "left": left, "op": op, "right": right}


GENTLE_KINGS = rule(
    "Gentle kings", block("forbid", moves=moves(by=pieces(types="king"), kind="capture"))
)
IDLE_KNIGHTS = rule("Idle knights", block("forbid", moves=moves(by=pieces(types="knight"))))
PASSING = rule("Passing", block("action", name="Pass", cooldown=1))
HOOFPRINTS = rule(
    "Hoofprints", block("on-move", block("hole", on="origin"), target=pieces(types="knight"))
)
TALLY = rule(
    "Tally",
    block("on-capture", block("add-to-attribute", attr="Catches", of="you", delta=1)),
    block("result", result="win", when=compare({"type": "counter", "name": "Catches"}, ">=", 3)),
)
# A free action, which begins a turn.
FREEZE = rule(
    "Frost",
    block(
        "action",
        block("mark", name="Frozen", on={"type": "destination"}, turns=1),
        name="Freeze",
        on=pieces(side="opponent", types="knight"),
        timing="extra",
        uses=2,
    ),
    block(
        "block-move-type", moveType="any", target=pieces(on={"type": "marked", "name": "Frozen"})
    ),
)
# A step that closes every turn.
FLAG = rule(
    "Flags",
    block(
        "action",
        block("mark", name="Flag", on={"type": "destination"}, turns=1),
        name="Plant",
        on=["a3", "h6"],
        timing="after",
    ),
)


def eventful_game():
    """Passes, free moves, closing steps, a hole, counters, and changes made and waiting."""
    game = Game(presets=["piece-hp:hp=1"], rules=[PASSING, FREEZE, HOOFPRINTS, TALLY])
    for move in ("e4", "d5", "freeze g8", "exd5", "pass", "Nf3"):
        game.play(move)
    game.set_rules([*game.rules, FLAG])
    for move in ("Qxd5", "plant h6", "pass", "plant a3", "freeze f3"):
        game.play(move)
    game.set_rules([*game.rules[1:], GENTLE_KINGS], immediate=False)
    return game
