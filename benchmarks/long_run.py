"""Seasons of random legal moves and missed deadlines: python -m benchmarks.long_run [SHOW] [EPISODES]

It fails if an episode stalls, raises or does not balance, and lists whatever the host never had to say.
"""

import sys
from collections import Counter
from multiprocessing import Pool
from random import Random

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import as_stored
from bigboard.engine.host_lines import Moment
from bigboard.engine.recorder import Recorder
from bigboard.engine.seats import Cast
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker

A_SEASON = 100
MOST_MOVES = 5000


def play_at_random(episode: Episode, random: Random) -> None:
    for _ in range(MOST_MOVES):
        if not (prompt := episode.prompt):
            return
        seat = random.choice(
            list(prompt.own) if prompt.own and random.random() < 0.05 else prompt.waiting_for
        )
        if prompt.limit and random.random() < 0.1:
            episode.lapse(prompt.id)
        elif prompt.answer_key and not (prompt.is_race or prompt.advice) and random.random() < 0.6:
            episode.reply(seat, prompt.id, prompt.answer_key.right)
        else:
            episode.reply(seat, prompt.id, prompt.form_for(seat).any_reply(random))
    raise RuntimeError("An episode stalled.")


def season(show: str, seed: int) -> Counter[str]:
    random, reached, carry, champion = Random(seed), Counter(), None, None
    switches = dict.fromkeys(registry.shows()[show].switches, seed % 2 == 0)
    programme, stock = (
        registry.programme(show, rules=switches),
        ContentPicker(built_in(), random.randbytes(8)),
    )
    for _ in range(A_SEASON):
        cast = Cast(programme.cast(0).seats, (), champion)
        episode = Episode(
            programme, ScriptContext(cast, QuickChance(random), Recorder([opening()]), Supplies(stock), carry)
        )
        play_at_random(episode, random)
        paid = Counter()
        for event in episode.events:
            reached.update([event.moment, f"game: {event.game}"])
            for payment in event.money:
                paid[payment.seat] += payment.amount
                reached[f"paid: {payment.reason}"] += "jackpot" in payment.reason
        shown = {podium.seat: podium.amount for podium in episode.events[-1].elements["standings"].podiums}
        assert shown == {seat: paid[seat] for seat in cast.seats}, "A ledger does not balance."
        carry, champion = as_stored(episode.outcome.carry), episode.outcome.champion
    return +reached


def main(show: str = "gambit-hour", episodes: str = "10000") -> None:
    with Pool() as pool:
        reached = sum(
            pool.starmap(season, [(show, seed) for seed in range(int(episodes) // A_SEASON)]), Counter()
        )
    print(f"{reached['curtain']:,} episodes ended, and every ledger balanced.")
    for name, count in sorted(reached.items()):
        if ": " in name and "None" not in name:
            print(f"  {name:<45}{count:>8,}")
    package = ".".join(registry.shows()[show].folder.parts[-3:])
    modules = [module for name, module in sys.modules.items() if name.startswith(package)]
    moments = {one.name for module in modules for one in vars(module).values() if isinstance(one, Moment)}
    print("Never reached:", ", ".join(sorted(moments - reached.keys())) or "nothing")


if __name__ == "__main__":
    main(*sys.argv[1:])
