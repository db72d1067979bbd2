"""`bigboard serve --workers`. What it shares with several servers is in test_two_servers.py."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle, takewhile

import httpx
import psutil
import pytest

from bigboard.engine.audit import audit
from bigboard.studio.store import owners, upgrade
from tests.kit.history import ask
from tests.kit.server import Server, eventually, family

pytestmark = pytest.mark.slow


class Pair(Server):
    def __init__(self, folder, database):
        super().__init__(folder, "--workers", "2", "--database", database)
        with upgrade.opened(database).connect().execution_options(only_reads=True) as db:
            eventually(lambda: db.rollback() or len(owners.addresses(db)) == 2)
        self.everyone = family(self.process)
        self.workers = [one for one in self.everyone if "spawn_main" in str(one.cmdline())]
        # Each request has a connection of its own, which either worker may take.
        self.http = httpx.Client(
            base_url=self.url, timeout=60, trust_env=False, headers={"Connection": "close"}
        )

    def has_stopped(self):
        return not any(map(is_at_work, self.everyone))


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_deleting_during_a_backup_refuses_no_move_on_another_server(database, data_folder):
    with Server(data_folder) as deleter, Server(data_folder) as owner:
        (code, host, _), (doomed, _) = owner.start(untimed=True), deleter.open_room()
        with closing(sqlite3.connect(data_folder / "studio.db")) as backup, ThreadPoolExecutor() as meanwhile:
            backup.executescript("BEGIN; SELECT count(*) FROM entries")
            deleting = meanwhile.submit(ask, deleter, "DELETE", f"episodes/{doomed}")
            for pace in takewhile(lambda _: not deleting.done(), cycle(["brisk", "instant"])):
                owner.post(f"/{code}/pace", host, pace=pace).raise_for_status()
    assert deleting.result().json() == {"episodes": 1}


@pytest.mark.on_both_databases
def test_a_room_goes_on_though_each_worker_in_turn_is_killed(database, data_folder):
    with Pair(data_folder, database) as pair:
        code, _, tokens = pair.start("millionaire-bonus", untimed=True)
        before = pair.move(code, tokens[0], pair.view(code, tokens[0])["prompt"]).raise_for_status().json()
        for worker in pair.workers:
            worker.kill()
            eventually(lambda worker=worker: not is_at_work(worker))
            assert pair.view(code)["seq"] == before["seq"]
        pair.finish(code, tokens)
        assert audit(pair.get(f"/{code}/log").json()).fault is None


@pytest.mark.parametrize(
    ("sent", "to_all"),
    [(signal.SIGINT, True), (signal.SIGTERM, False), (signal.SIGKILL, False)],
    ids=["Ctrl-C", "SIGTERM", "the supervisor is killed"],
)
def test_the_workers_stop_together_and_quietly(database, data_folder, capfd, sent, to_all):
    with Pair(data_folder, database) as pair:
        pair.start()
        for process in [pair.everyone[0], *(pair.workers if to_all else ())]:
            process.send_signal(sent)
        eventually(pair.has_stopped)
    assert (len(pair.workers), capfd.readouterr().err) == (2, "")
