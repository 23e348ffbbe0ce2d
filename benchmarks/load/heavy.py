"""The heaviest setup that we could devise within the engine's work budget."""

from benchmarks.load.scripts import Script
from houserules import Game
from houserules.errors import WorkLimitError

_ARMY = ["zzzzzkzzzzzz", "n" * 12, "p" * 12, "p" * 12]
_FEN = "/".join([*_ARMY, *["12"] * 4, *(rank.upper() for rank in reversed(_ARMY))]) + " w - - 0 1"


def heaviest_script(most_modifiers: int) -> Script:
    """With as many modifiers as the budget lets through, tried from the most down."""
    script = heavy_script(most_modifiers)
    try:
        game = Game.from_setup(script.setup)
        for _, move in script.moves:
            game.play(move)
    except WorkLimitError:
        if most_modifiers == 1:
            raise
        return heaviest_script(most_modifiers * 3 // 4)
    return script


def heavy_script(modifiers: int) -> Script:
    """96 pieces on 12 by 12, where each pawn has that many auras and army-wide triggers.

    A trigger might change the enemy's pieces, so every pawn's move has to be tried to be listed.
    """
    army = {"relation": "ally", "radius": 7}
    aura = {**army, "attr": "RangeBonus", "delta": 1}
    count = {"kind": "add-to-attribute", "params": {"attr": "Steps", "delta": 1}, "target": army}
    never = {"condition": {"type": "attr", "attr": "Steps", "op": "<", "value": 0}}
    crown = {
        "kind": "transform-piece",
        "params": {"pieceType": "queen"},
        "target": {**army, "relation": "enemy"},
    }
    threat = {"kind": "conditional", "params": never, "children": [crown]}
    blocks = [
        {"kind": "add-aura", "params": aura},
        {"kind": "on-move", "children": [count, count, count, threat]},
    ]
    names = [f"heavy-{number}" for number in range(modifiers)]
    profile = {
        "name": "Heavy",
        "customModifiers": [{"id": name, "name": name, "primitives": blocks} for name in names],
        "perType": [
            {"kind": "custom", "value": name, "pieceType": "pawn", "color": "both"}
            for name in names
        ],
    }
    moves = [("white", "a4a5"), ("black", "l9l8")]
    return Script({"fen": _FEN, "presets": ["wrap-board"], "profile": profile}, moves)
