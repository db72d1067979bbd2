"""Moving a studio to PostgreSQL and back, and clearing out abandoned rooms."""

import time

import pytest

from tests.kit.app_client import app_client
from tests.kit.history import aired, ask, listed


def everything(api):
    codes = listed(api)
    return (
        [api.stored(code) for code in codes],
        ask(api, "GET", "seasons").json(),
        listed(api, search="zoë"),
    )


def test_a_studio_moves_to_postgresql_whole_and_its_backup_brings_it_back(
    bigboard, database, postgres, tmp_path, monkeypatch
):
    target = postgres.new_database()
    with app_client(database) as api:
        aired(api, ["Zoë", "Bo"], "high-rollers", season="Friday nights", rules={"games_to_win": 1})
        code, _, tokens = api.start("millionaire-bonus")
        before = everything(api)
        assert "Stop it first" in bigboard("transfer", target).err
    assert bigboard("transfer", target).out.startswith("Copied 2 episodes.")
    assert "already a studio" in bigboard("transfer", target, "--database", database).err
    with app_client(target) as api:
        assert everything(api) == before
        api.finish(code, tokens)
        later = everything(api)
        assert bigboard("backup", tmp_path / "all.zip", "--database", target).status == 0

    monkeypatch.setenv("BIGBOARD_DATA", str(tmp_path / "new"))
    assert "bigboard transfer" in bigboard("restore", tmp_path / "all.zip", "--database", target).err
    assert bigboard("restore", tmp_path / "all.zip").status == 0
    with app_client(f"sqlite:///{tmp_path}/new/studio.db") as api:
        assert everything(api) == later


@pytest.mark.on_both_databases
def test_tidy_clears_only_unfinished_rooms_that_have_been_still(bigboard, database):
    with app_client(database) as api:
        api.studio.clock.time = time.time() - 40 * 86_400
        finished, _ = aired(
            api, ["Ann", "Bo"], "high-rollers", season="Friday nights", rules={"games_to_win": 1}
        )
        empty, dropped, revived = api.open_room()[0], api.start(untimed=True)[0], api.open_room()[0]
        api.studio.clock.time = time.time() - 86_400
        api.join(revived, "Ann")
        listing = bigboard("tidy", "--database", database).out
        assert {code for code in listed(api) if code in listing} == {empty, dropped}
        assert "No unfinished room" in bigboard("tidy", "--days", 50, "--delete", "--database", database).out
        bigboard("tidy", "--delete", "--database", database)
        assert set(listed(api)) == {finished, revived}
        assert api.post(f"/{dropped}/seats", name="Late").status_code == 404
