"""Writes the fixture of the present schema: `python -m tests.server.freeze_database`."""

import json
import sqlite3
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from houserules import load_variant
from houserules.server.store.schema import metadata
from tests.server.client import SECRETS, Client, play
from tests.server.club_night import BRISK, ClubNight
from tests.server.processes import Server
from tests.server.test_shelf import FOOLS_MATE, Author, begin

FIXTURES = Path(__file__).parents[1] / "fixtures"
SETUP = {
    "presets": ["piece-hp:hp=2"],
    "profile": {
        "name": "Tough knights",
        "perType": [{"kind": "hp-bonus", "pieceType": "knight", "color": "both", "value": 1}],
    },
}


def use(server):
    """Leaves a takeback, a queued change, a proposal, two offers and a share link behind."""
    clock = {"baseSeconds": 86_400, "incrementSeconds": 5}
    with closing(Client(server)) as white, closing(Client(server)) as black:
        white.create(SETUP, clock=clock, ruleChanges="consent")
        black.join(white.code)
        play((white, black), "e4 d5 a3")
        white.ask("takeback.ask", seq=3)
        black.ask("takeback.answer", accept=True)
        play((white.settle(), black), "exd5 Nf6 Nf3 Ng8 Ng1")
        status = white.ask("room.set-presets", presets=["wrap-board", *SETUP["presets"]])
        black.ask("rule-change.answer", accept=True, proposalId=status["proposal"]["id"])
        white.ask("modifier-profile.update", roomCode=white.code, newProfile=None, version=0)
        white.ask("draw.offer")
        black.ask("takeback.ask", seq=black.state["seq"])
    share = server.http.post("/api/shares", json={"kind": "profile", "content": {"name": "Kept"}})
    return {"room": white.code, "tokens": [white.token, black.token], "share": share.json()["id"]}


def use_as_a_club(server):
    """Leaves a shelved variant with a result, an event after one game, and a game with secrets."""
    author = Author(server).publish(author="Ann")
    with closing(Client(server)) as white, closing(Client(server)) as black:
        begin(white, author.key, name="Ann", listed=True)
        play((white, black.join(white.code, name="Bob")), FOOLS_MATE)
    night = ClubNight(server, "Ann", "Bob").order("start")
    night.win(night.games_in_play()[0], "Bob")
    night.ended()
    hidden = load_variant("secret-handicaps") | {"presets": ["fog-of-war", "piece-die"]}
    with closing(Client(server)) as white, closing(Client(server)) as black:
        white.create(hidden, **SECRETS)
        black.join(white.code, **SECRETS)
        for player in (white, black):
            player.move(player.settle().state["legalMoves"][0]["uci"])
        seen = {key: white.settle().state[key] for key in ("fen", "display", "log")}
    return {
        "shelf": {"key": author.key, "name": author.name, "secret": author.secret},
        "event": night.id,
        "hidden": {"room": white.code, "token": white.token, "seen": seen},
    }


def open_annotated(server):
    """Leaves a room that came from a file with comments, NAGs and variations."""
    text = (FIXTURES / "annotated_game_v1.pgn").read_bytes()
    return {"annotated": server.http.post("/api/import/open", content=text).json()["roomCode"]}


def as_json(cursor, row):
    return {
        column[0]: {"base64": b64encode(cell).decode()} if isinstance(cell, bytes) else cell
        for column, cell in zip(cursor.description, row, strict=True)
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, limits=BRISK)
        try:
            keys = use(server) | use_as_a_club(server) | open_annotated(server)
        finally:
            server.stop()
        with closing(sqlite3.connect(f"{folder}/games.db")) as database:
            (schema,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            database.row_factory = as_json
            rows = {
                name: database.execute(f"SELECT * FROM {name}").fetchall()
                for name in metadata.tables
            }
    # A fixture that exists is never written over.
    with (FIXTURES / f"database-{schema}.json").open("x") as fixture:
        fixture.write(json.dumps({"schema": schema, **keys, "rows": rows}, indent=1) + "\n")
