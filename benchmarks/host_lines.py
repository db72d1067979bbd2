"""How often the host repeats itself: python -m benchmarks.host_lines [SHOW]

With a seed after the show, and perhaps a number of people, it prints what the voice says in that episode.
"""

import re
import sys
from collections import Counter
from random import Random
from statistics import mean

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import CheckableChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import Event, as_stored
from bigboard.engine.host_memory import SeasonSoFar
from bigboard.engine.recorder import Recorder
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import MENTION, with_names
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.voice.lines import spoken_text

PAIRS, SEASON, PEOPLE = 12, 4, 8
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max"]


def play(
    show: str,
    seed: int,
    variety: int,
    heard: Counter[str] | None = None,
    carry: object = None,
    people: int = PEOPLE,
) -> Episode:
    programme, key = registry.programme(show), str(seed).encode()
    cast = programme.cast(min(people, programme.seating.most))
    recorder = Recorder([opening()], variety, SeasonSoFar(heard or {}))
    supplies = Supplies(ContentPicker(built_in(), key))
    episode = Episode(programme, ScriptContext(cast, CheckableChance(key, ()), recorder, supplies, carry))
    episode.play_out(BotPlayer(programme.bot("casual"), Random(seed)))
    return episode


def spoken(episode: Episode) -> list[Event]:
    return [event for event in episode.events if event.line]


def bare(line: str) -> str:
    """Names and numbers aside. A list of names counts as one."""
    return re.sub(r"@((,| and) (@|# others))+", "@", re.sub(r"\$?\d[\d,.]*\b%?", "#", MENTION.sub("@", line)))


def repeats(before: Episode, after: Episode) -> list[tuple[str, bool]]:
    """For each line of `after`, its moment and whether it was heard in `before`."""
    heard = {bare(event.line) for event in spoken(before)}
    return [(event.moment, bare(event.line) in heard) for event in spoken(after)]


def report(show: str) -> None:
    unrelated = [repeats(play(show, n, n), play(show, n + 100, n + 100)) for n in range(PAIRS)]
    in_a_season = []
    for variety in range(PAIRS // (SEASON - 1)):
        heard, last = Counter[str](), None
        for number in range(SEASON):
            carry = as_stored(last.outcome.carry) if last else None
            episode = play(show, 1000 * variety + number, variety, heard.copy(), carry)
            heard.update(event.moment for event in spoken(episode))
            in_a_season += [repeats(last, episode)] if last else []
            last = episode
    shares = (mean(mean(again for _, again in pair) for pair in pairs) for pairs in (unrelated, in_a_season))
    worst = Counter(moment for pair in unrelated for moment, again in pair if again).most_common(8)
    print(
        "{}: {:.0%} of lines repeat between unrelated episodes, and {:.0%} in a season".format(show, *shares)
    )
    print("  repeats an episode:", ", ".join(f"{moment} {count / PAIRS:.1f}" for moment, count in worst))


def main(show: str = "", seed: str = "", people: str = "") -> None:
    if not seed:
        for one in [show] if show else registry.shows():
            report(one)
        return
    scene = Scene()
    for event in play(show, int(seed), int(seed), people=int(people or PEOPLE)).events:
        scene = advance(scene, event)
        if event.cue and (text := spoken_text(scene)):
            print(with_names(text, lambda seat: NAMES[seat - 1]))


if __name__ == "__main__":
    main(*sys.argv[1:])
