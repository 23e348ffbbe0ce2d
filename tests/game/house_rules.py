"""Small house rules, for tests of how a game shows them."""


def block(kind, *children, target=None, **params):
    extras = {"children": list(children), "target": target}
    return {"kind": kind, "params": params} | {key: each for key, each in extras.items() if each}


def rule(name, *blocks):
    return {"name": name, "blocks": list(blocks)}


def pieces(**params):
    return {"type": "pieces", **params}


def action(name, *children, **params):
    return block("action", *children, name=name, **params)


CHOSEN = {"type": "destination"}
EMPTY = {"type": "empty"}

PASS = action("Pass", cooldown=1)
DIG = action("Dig", block("hole", on=CHOSEN), on=EMPTY)
FILL = action("Fill", block("hole", on=CHOSEN, fills=True), on="e4")
STONE = action("Stone", block("hole", on=CHOSEN), on=EMPTY, timing="after")
PLACE = action("Place", on="d4", types=["queen", "rook"])
SWAP = action(
    "Swap",
    block("swap", other="chosen"),
    target=pieces(types="king"),
    on=pieces(side="you", types="pawn"),
    uses=1,
)
