"""What each release stored still opens. Add a fixture with each migration, and never edit one."""

import io
import json
from base64 import b64decode
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from houserules import read_pgn
from houserules.server import store
from houserules.server.store.connecting import connect as open_database
from tests.server.client import SECRETS
from tests.stored.test_annotations import check_the_annotations

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("database-*.json"))


def fill(address, frozen):
    engine, tables = open_database(address, frozen["schema"]), MetaData()
    tables.reflect(engine)
    with engine.begin() as connection:
        for name, rows in frozen["rows"].items():
            connection.execute(tables.tables[name].delete())
            for row in rows:
                blobs = {k: b64decode(v["base64"]) for k, v in row.items() if isinstance(v, dict)}
                connection.execute(tables.tables[name].insert(), row | blobs)
    engine.dispose()


def test_there_is_a_fixture_for_each_schema():
    versions = Path(store.__file__).parent / "migrations" / "versions"
    assert len(FIXTURES) == len(list(versions.glob("*.py")))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(path, address, start_server, connect):
    frozen = json.loads(path.read_text(encoding="utf-8"))
    fill(address, frozen)
    server = start_server(database=address)
    code, tokens = frozen["room"], frozen["tokens"]
    white, black = (connect(server).join(code, token=token) for token in tokens)

    assert white.moves == ["e4", "d5", "exd5", "Nf6", "Nf3", "Ng8", "Ng1"]
    assert white.piece_at("d5")["attributes"]["Hp"] == 1
    assert white.state["rules"]["profile"]["name"] == "Tough knights"
    assert white.state["clock"]["increment"] == 5000
    room = white.state["room"]
    assert room["offers"] == {"draw": "white", "takeback": "black", "rematch": None}
    assert room["proposal"]["words"] == ["Use no profile."]
    first = server.http.get(f"/api/rooms/{code}/positions/1").json()
    assert first["fen"].startswith("rnbqkbnr/pppppppp/8/8/4P3/")
    assert "4. Ng1" in server.http.get(f"/api/rooms/{code}/export").text
    assert server.http.get(f"/api/shares/{frozen['share']}").json()["content"] == {"name": "Kept"}

    rules = black.move("c6")["rules"]
    assert [preset["id"] for preset in rules["presets"]] == ["wrap-board", "piece-hp"]
    if "shelf" in frozen:
        check_the_club(frozen, server, connect)
    if "annotated" in frozen:
        text = server.http.get(f"/api/rooms/{frozen['annotated']}/export").text
        check_the_annotations(next(read_pgn(io.StringIO(text))))


def check_the_club(frozen, server, connect):
    kept = frozen["shelf"]
    [found] = server.http.get("/api/shelf", params={"q": kept["name"]}).json()["variants"]
    assert (found["key"], found["author"], found["results"]["black"]) == (kept["key"], "Ann", 1)
    standings = server.http.get(f"/api/events/{frozen['event']}").json()["standings"]
    assert [(row["name"], row["points"]) for row in standings] == [("Bob", 1), ("Ann", 0)]
    hidden = frozen["hidden"]
    state = connect(server).join(hidden["room"], token=hidden["token"], **SECRETS).state
    assert {key: state[key] for key in hidden["seen"]} == hidden["seen"]
