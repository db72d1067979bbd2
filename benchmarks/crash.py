"""Kills a busy server, and checks that it kept its word: python -m benchmarks.crash [KILLS]"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.kit.kills import Kills
from tests.kit.acknowledged import stored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=200)
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    folder, began = Path(tempfile.mkdtemp(prefix="bigboard-crash-")), time.perf_counter()
    cuts = Kills(folder, asked.rooms, asked.seed, asked.workers)

    def show_progress() -> None:
        if cuts.kills % 10 == 0:
            print(f"{cuts.kills} kills in {time.perf_counter() - began:.0f} s", flush=True)

    cuts.run(asked.kills, show_progress)
    records = stored(folder, cuts.told)
    faults = cuts.faults(records)
    finished = sum(record.status == "finished" for record in records.values() if record)
    print(f"Kills: {cuts.kills}, under {asked.rooms} rooms, in {time.perf_counter() - began:.0f} s in all")
    print(f"Moves: {cuts.acknowledged:,} acknowledged, and {cuts.in_doubt:,} under way at a kill")
    print(f"Views: {sum(len(one.sightings) for one in cuts.told.values()):,} distinct `seq` and `winnings`")
    print(f"Episodes: {len(records):,}, of which {finished:,} finished and went through the verifier")
    print(f"Faults: {len(faults)}", *faults[:20], sep="\n  ")
    if faults:
        sys.exit(f"The data folder is kept in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
