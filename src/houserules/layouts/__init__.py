"""The built-in layouts."""

from houserules.ext import Layout, register
from houserules.layouts.chess960 import chess960_fen

_LAYOUTS = (
    Layout(
        id="classic",
        name="Classic",
        description="The usual starting position.",
        fen="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    ),
    Layout(
        id="chess960",
        name="Chess960",
        description="The back ranks are shuffled, the same way for both sides.",
        fen=chess960_fen(518),
        shuffle=chess960_fen,
    ),
    Layout(
        id="dunsany",
        name="Dunsany",
        description="Thirty-two white pawns, with no double step, against an army that starts.",
        fen="rnbqkbnr/pppppppp/8/8/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP b kq - 0 1",
        double_step=("black",),
        kingless=("white",),
    ),
    Layout(
        id="horde",
        name="Horde",
        description="Thirty-six white pawns must mate before Black takes them all.",
        fen="rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
        kingless=("white",),
    ),
    Layout(
        id="monster",
        name="Monster",
        description="White has only a king and four pawns, and is meant to move twice a turn.",
        fen="rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/4K3 w kq - 0 1",
        suggested_presets=("monster-rules",),
    ),
    Layout(
        id="pawns-only",
        name="Pawns only",
        description="Eight pawns a side, and nothing else.",
        fen="8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
        kingless=("white", "black"),
        suggested_presets=("first-promotion-wins",),
    ),
    Layout(
        id="knightmate",
        name="Knightmate",
        description="A knight stands where the king did, and kings where the knights did.",
        fen="rkbqnbkr/pppppppp/8/8/8/8/PPPPPPPP/RKBQNBKR w KQkq - 0 1",
        castler="knight",
        suggested_presets=("knightmate-rules",),
    ),
    Layout(
        id="dual-classic",
        name="Two kings",
        description="A second king stands in place of the queen.",
        fen="rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKKBNR w - - 0 1",
        suggested_presets=("dual-king",),
    ),
    Layout(
        id="racing-kings",
        name="Racing Kings",
        description="Both armies start side by side, with no pawns.",
        fen="8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
        suggested_presets=("racing-kings",),
    ),
    Layout(
        id="capablanca",
        name="Capablanca",
        description="Ten files, with an archbishop and a chancellor for each side.",
        fen="rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
    ),
    Layout(
        id="los-alamos",
        name="Los Alamos",
        description="Six by six, with no bishops and no double step.",
        fen="rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1",
        double_step=(),
        promotions=("queen", "rook", "knight"),
    ),
    Layout(
        id="gardner",
        name="Gardner",
        description="Five by five, with one of each piece and no double step.",
        fen="rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1",
        double_step=(),
    ),
)

for _layout in _LAYOUTS:
    register(_layout)
