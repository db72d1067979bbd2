import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from bigboard.engine.errors import BadInput
from bigboard.studio.model.errors import WriteConflict
from bigboard.studio.model.summaries import Search
from bigboard.studio.store import episodes, history
from bigboard.studio.store.connect import sqlite_url
from bigboard.studio.store.database import Database
from bigboard.studio.store.episodes import Changes
from bigboard.studio.store.schema import metadata
from bigboard.studio.store.upgrade import opened
from tests.kit.rehearsal import Rehearsal

pytestmark = pytest.mark.on_both_databases


@pytest.fixture
def store(database):
    with closing(Database(database)) as open_store:
        yield open_store


@pytest.fixture(scope="module")
def played():
    rehearsal = Rehearsal("instant-millionaire", ["Ann", "'); --"], pace="instant")
    rehearsal.finish()
    return rehearsal.room.record


def opened_as(store, record, code):
    (record := record.copy()).code = code
    asyncio.run(store.write(episodes.create, record, 0))
    return record


def test_the_migrations_build_exactly_the_schema(database):
    with opened(database).connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_commits_are_durable_whatever_the_file_is_called(tmp_path):
    with opened(sqlite_url(tmp_path / "a folder? 100%.db")).connect() as db:
        pragmas = [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert pragmas == ["wal", 2]


def test_a_record_comes_back_whole_and_a_sequence_number_is_taken_only_once(store, played):
    record = opened_as(store, played, "TEST")
    with pytest.raises(WriteConflict):
        opened_as(store, played, "TEST")
    asyncio.run(store.save(Changes("TEST", "finished", record.people, 0, record.entries)))
    with pytest.raises(WriteConflict):
        asyncio.run(store.save(Changes("TEST", "playing", [], len(record.entries) - 1, record.entries[:2])))
    with closing(Database(store.url)) as another:
        assert asyncio.run(another.read(episodes.load, "TEST")) == record
        assert asyncio.run(another.search(history.page, Search(among="unfinished"), 0, 5)) == ([], 0)


def test_rooms_share_a_commit_and_one_that_loses_a_race_fails_alone(store, played):
    codes, commits = [opened_as(store, played, code).code for code in "ABCDEFGH"], []
    event.listen(store.engine, "commit", commits.append)

    async def save(entry, overtaken=""):
        saves = (
            store.save(Changes(code, "playing", [], entry - (code == overtaken), played.entries[:1]))
            for code in codes
        )
        return await asyncio.gather(*saves, return_exceptions=True)

    assert (asyncio.run(save(0)), len(commits)) == ([None] * 8, 1)
    assert [isinstance(one, WriteConflict) for one in asyncio.run(save(1, "C"))] == [
        code == "C" for code in codes
    ]
    assert [len(asyncio.run(store.read(episodes.load, code)).entries) for code in codes] == [
        2,
        2,
        1,
        2,
        2,
        2,
        2,
        2,
    ]


def test_a_damaged_database_is_reported_and_left_alone(tmp_path):
    (file := tmp_path / "studio.db").write_bytes(damaged := b"not a database" * 100)
    with pytest.raises(BadInput, match="Restore it"):
        Database(sqlite_url(file))
    assert file.read_bytes() == damaged


def test_a_database_from_a_newer_release_is_refused(database):
    with opened(database).begin() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BadInput, match="newer Big Board"):
        Database(database)


@pytest.mark.parametrize(
    ("tables", "fault"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        (
            "CREATE TABLE episodes (code); CREATE TABLE alembic_version AS SELECT '9999' AS version_num",
            "newer",
        ),
    ],
)
def test_not_a_byte_of_a_file_that_is_refused_changes(tmp_path, tables, fault):
    with closing(sqlite3.connect(file := tmp_path / "studio.db")) as db:
        db.executescript(tables)
    before = file.read_bytes()
    with pytest.raises(BadInput, match=fault):
        Database(sqlite_url(file))
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


@pytest.mark.parametrize("url", ["studio.db", "sqlite://", "mysql://localhost/x"])
def test_a_bad_url_gets_an_example(url):
    with pytest.raises(BadInput, match="such as sqlite:///"):
        Database(url)


def test_a_database_that_cannot_be_reached_is_named_without_its_password(postgres):
    with pytest.raises(BadInput, match=r"Cannot open the database studio\d+x on 127") as refused:
        Database(postgres.new_database() + "x")
    assert "hunter2" not in str(refused.value)
