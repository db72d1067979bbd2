"""Kills a busy server, and checks that it kept its word: python -m benchmarks.crash [KILLS]"""

import argparse
import contextlib
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.kit.acknowledged import stored
from tests.kit.kills import Kills
from tests.kit.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=200)
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--postgres", action="store_true", help="two servers, on a PostgreSQL of its own")
    asked = parser.parse_args()
    with Postgres() if asked.postgres else contextlib.nullcontext() as postgres:
        measure(asked, postgres and postgres.new_database())


def measure(asked: argparse.Namespace, postgres: str | None) -> None:
    folder, began = Path(tempfile.mkdtemp(prefix="bigboard-crash-")), time.perf_counter()
    run = Kills(folder, asked.rooms, asked.seed, asked.workers, postgres)

    def show_progress() -> None:
        if run.kills % 10 == 0:
            print(f"{run.kills} kills in {time.perf_counter() - began:.0f} s", flush=True)

    run.run(asked.kills, show_progress)
    records = stored(run.database, run.told)
    faults = run.faults(records)
    finished = sum(record.status == "finished" for record in records.values() if record)
    print(f"Kills: {run.kills}, under {asked.rooms} rooms, in {time.perf_counter() - began:.0f} s in all")
    print(f"Moves: {run.acknowledged:,} acknowledged, and {run.in_doubt:,} under way at a kill")
    print(f"Views: {sum(len(one.sightings) for one in run.told.values()):,} distinct `seq` and `winnings`")
    print(f"Episodes: {len(records):,}, of which {finished:,} finished and went through the verifier")
    if run.takeovers:
        print(f"Longest until every room had an owner again: {max(run.takeovers):.1f} s")
    print(f"Faults: {len(faults)}", *faults[:20], sep="\n  ")
    if faults:
        sys.exit(f"The data folder is kept in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
