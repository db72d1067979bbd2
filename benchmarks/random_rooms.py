"""All four shows, with teams and console actions: python -m benchmarks.random_rooms [EPISODES]

It fails if an episode stalls, raises or does not balance.
"""

import sys
from collections import Counter
from multiprocessing import Pool

from tests.kit.random_rooms import SHOWS, play


def episode(seed: int) -> Counter[str]:
    show = SHOWS[seed % len(SHOWS)]
    try:
        return play(show, seed) + Counter([show])
    except Exception as fault:
        print(f"{show}, seed {seed}: {fault!r}", flush=True)
        return Counter(["faults"])


def main(episodes: str = "10000") -> None:
    with Pool() as pool:
        counts = sum(pool.imap_unordered(episode, range(int(episodes)), chunksize=20), Counter[str]())
    for name, count in counts.most_common():
        print(f"{name:<25}{count:>8,}")
    sys.exit(counts["faults"] and f"{counts['faults']} episodes failed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
