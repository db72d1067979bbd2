"""Databases as earlier formats wrote them. Add one when the format changes, and never remake one."""

import gzip
import json
import sqlite3
from pathlib import Path

import pytest

from bigboard.engine.audit import audit
from tests.kit.server import Server

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql.gz")), ids=lambda dump: dump.name)
def test_a_stored_studio_opens_whole_and_plays_on(dump, data_folder):
    data_folder.mkdir()
    with sqlite3.connect(data_folder / "studio.db") as db:
        db.executescript(gzip.decompress(dump.read_bytes()).decode())
    finished, playing = json.loads(dump.with_suffix("").with_suffix(".json").read_text()).values()
    with Server(data_folder) as server:
        assert server.view(finished["code"])["winnings"] == finished["winnings"]
        view = server.view(playing["code"], playing["token"])
        assert (view["prompt"]["id"], view["seq"], view["winnings"]) == tuple(
            playing[key] for key in ("prompt", "seq", "winnings")
        )
        server.finish(playing["code"], [playing["token"]])
        for room in (finished, playing):
            assert audit(server.get(f"/{room['code']}/log").json()).fault is None
