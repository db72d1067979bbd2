"""How many posts an episode takes, and how much of them is story: python -m benchmarks.by_post [EPISODES]"""

import sys
from statistics import median

from bigboard.post.markup.blocks import Speech
from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.writing.posts import posts
from tests.kit import by_post

WAYS = {
    "on their own links, with no plan": by_post.by_link,
    "in the thread, with plans like the examples": by_post.with_a_plan,
    "in the thread, with no plan": by_post.through_the_host,
}


def words(blocks) -> int:
    return sum(any(map(str.isalnum, word)) for word in write(blocks, Dialect.TEXT)[0].split())


def main(episodes: int) -> None:
    for show, people in by_post.PEOPLE.items():
        for way, move in WAYS.items():
            opened = (by_post.a_thread(show, seed, links=move is by_post.by_link) for seed in range(episodes))
            rooms = [by_post.played(one, move).room for one in opened]
            threads = [posts(room.record, len(room.stage.aired)) for room in rooms]
            blocks = [block for thread in threads for post in thread for block in post.blocks]
            story = words([one for one in blocks if isinstance(one, Speech)]) / words(blocks)
            counts = sorted(map(len, threads))
            print(
                f"{show}, {people} people {way}: a median of {median(counts):g} posts "
                f"({counts[0]} to {counts[-1]}), {story:.0%} story"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
