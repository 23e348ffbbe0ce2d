"""What the benchmark counts, and the ratio that each row aims for."""

import random
from dataclasses import dataclass, field

from houserules import Game

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
# A quiet position and a sharp one, each with the depth that makes about 100,000 leaves.
POSITIONS = {"start": (START, 4), "Kiwipete": (KIWIPETE, 3)}

_TYPES = ("pawn", "knight", "bishop", "rook", "queen", "king")


@dataclass(frozen=True)
class Workload:
    name: str
    target: float | None
    setup: dict[str, object] = field(default_factory=dict)
    variant: str | None = None
    """Its name in Fairy-Stockfish, where that plays it."""
    same_variant: bool = False
    """Whether python-chess plays the variant too, and not chess."""


def _on_every_piece(*entries: tuple[str, object], **more: object) -> dict[str, object]:
    per_type = [
        {"kind": kind, "pieceType": piece_type, "color": "both", "value": value}
        for piece_type in _TYPES
        for kind, value in entries
    ]
    return {"profile": {"name": "Benchmark", "perType": per_type, **more}}


def _trigger(kind: str) -> dict[str, object]:
    count = {"kind": "add-to-attribute", "params": {"attr": "Count", "delta": 1}}
    modifier = {"id": "tally", "name": "Tally", "primitives": [{"kind": kind, "children": [count]}]}
    return _on_every_piece(("custom", "tally"), customModifiers=[modifier])


def _aura_on_knights() -> dict[str, object]:
    aura = {"radius": 2, "relation": "enemy", "attr": "RangeBonus", "delta": -6}
    modifier = {"id": "cold", "name": "Cold", "primitives": [{"kind": "add-aura", "params": aura}]}
    entry = {"kind": "custom", "value": "cold", "pieceType": "knight", "color": "both"}
    return {"profile": {"name": "Benchmark", "perType": [entry], "customModifiers": [modifier]}}


_BLASTS = ["explosive-rook", "queen-splits"]

ORTHODOX = Workload("orthodox", 10, variant="chess")
MODIFIED = Workload(
    "movement modifiers on every piece",
    None,
    _on_every_piece(("direction-additions", ["backward"]), ("range-bonus", -1)),
)
WORKLOADS = (
    ORTHODOX,
    Workload("`wrap-board`", 6, {"presets": ["wrap-board"]}),
    Workload(
        "`berolina-pawns` + `bouncing-pieces`",
        6,
        {"presets": ["berolina-pawns", "bouncing-pieces"]},
    ),
    Workload("Capablanca", 6, {"layout": "capablanca"}, "capablanca"),
    Workload("`explosive-rook` + `queen-splits`", 3, {"presets": _BLASTS}),
    Workload(
        "those + `piece-hp`, `poisoned-squares`, `king-heals`",
        3,
        {"presets": [*_BLASTS, "piece-hp", "poisoned-squares", "king-heals"]},
    ),
    MODIFIED,
    Workload("an `on-capture` trigger on every piece", 1, _trigger("on-capture")),
    Workload("an `on-move` trigger on every piece", 1, _trigger("on-move")),
    Workload("an aura that shortens moves, on every knight", None, _aura_on_knights()),
    Workload("atomic", 4, {"presets": ["atomic"]}, "atomic", same_variant=True),
    Workload("antichess", 4, {"presets": ["suicide-chess"]}, "antichess", same_variant=True),
    Workload("crazyhouse", 4, {"presets": ["crazyhouse"]}, "crazyhouse", same_variant=True),
)


def random_games(games: int) -> int:
    choose, half_moves = random.Random(1).choice, 0
    for _ in range(games):
        game = Game()
        while game.result is None:
            game.play(choose(game.legal_moves()))
            half_moves += 1
    return half_moves
