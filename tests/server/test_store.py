import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from houserules.errors import HouserulesError
from houserules.server.store.connecting import connect
from houserules.server.store.database import Database
from houserules.server.store.revisions import Revision, Revisions
from houserules.server.store.schema import metadata
from tests.server.processes import free_port


def revision(room, number, seq):
    return Revision(room, number, seq, 0, None, None, None, "{}")


def test_the_migrations_build_the_schema_that_the_code_expects(address):
    engine = connect(address)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(address):
    engine = connect(address)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    with pytest.raises(HouserulesError, match="newer houserules"):
        connect(address)


def test_a_taken_number_or_seq_loses_without_harming_its_batch(address):
    async def append():
        with closing(Database(connect(address))) as database:
            store = Revisions(database)
            first = [revision("A", 1, 1), revision("B", 1, 1), revision("C", 1, None)]
            again = [revision("A", 1, 2), revision("B", 2, 1), revision("C", 2, None)]
            return [await asyncio.gather(*map(store.append, rows)) for rows in (first, again)]

    assert asyncio.run(append()) == [[True, True, True], [False, False, True]]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("mysql://localhost/games", "not supported"),
        ("sqlite://", "give SQLite a file"),
        ("postgresql://host:port/games", "malformed"),
    ],
)
def test_an_unusable_address_is_refused_in_words(address, words):
    with pytest.raises(HouserulesError, match=words):
        connect(address)


def test_an_unreachable_database_is_named_without_its_password():
    with pytest.raises(HouserulesError, match="cannot open") as refused:
        connect(f"postgresql://me:hunter2@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(refused.value)


def test_a_file_that_is_no_database_is_left_as_it_was(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes\n" * 100)
    with pytest.raises(HouserulesError, match="not a database"):
        connect(str(path))
    assert path.read_text() == "my notes\n" * 100
