"""Game Night's six aims: python -m benchmarks.game_night [PEOPLE...]. See docs/reference/game-night.md.

It fails unless every aim holds for 8 people. `--lengths` times the nights of other lengths instead.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from itertools import pairwise, permutations
from statistics import mean, pstdev, quantiles, stdev

from benchmarks.game_night_room import Person, knowledge, play
from bigboard.shows.game_night import bots
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round_order import FINAL, ROUNDS
from bigboard.shows.game_night.rounds.faces import LOOKS
from bigboard.shows.game_night.standings import places

NIGHTS, TIMED_NIGHTS, OF_OTHER_LENGTHS = 1000, 100, 30
PLAYS = {"night-crazy-eights": 1500, "night-lucky-dice": 1500, "night-top-card": 1000, "night-million": 1500}
"""Of a round with each policy, where luck makes the usual 200 too few."""
MID_NIGHT_BANK = 10_000
TITLES = {one.state: one.title for one in (*ROUNDS.values(), FINAL)}


def always(*liked, way=0):
    """The first of these on offer. Of the ways to make a roll, 0 is the fewest numbers and -1 the most."""

    def strategy(prompt, seat, random):
        form = prompt.form_for(seat)
        if not hasattr(form, "values"):
            return liked[0]
        return next((one for one in liked if one in form.values), str(form.values[way]))

    return {"strategy": strategy}


def each_of(*moves):
    return {move.value: always(move) for move in moves}


CONSTANT = {
    "night-crazy-eights": each_of(Move.IN, Move.OUT),
    "night-lucky-dice": each_of(Move.STAY, Move.BANK),
    "night-hit-me": {f"the first {n}": always("+".join("123456"[:n])) for n in range(2, 7)},
    "night-high-rollers": {
        f"{move}, {words} numbers": always(move, way=way)
        for move in (Move.ROLL, Move.BANK)
        for way, words in ((0, "fewest"), (-1, "most"))
    },
    "night-top-card": each_of(Move.HIDDEN, Move.TOP, Move.NEITHER),
    "night-gambit": {
        ", or else ".join(liked): always(*liked, Move.KEEP)
        for count in range(3)
        for liked in permutations((Move.GIVE, Move.FREEZE), count)
        if liked
    }
    | each_of(Move.KEEP),
    "night-faces": {f"{look} pieces": {"looks": (look,)} for look in LOOKS},
    "night-million": each_of(Move.GO, Move.STOP),
}


def report(aim, holds, figure):
    print(f"  {'holds' if holds else 'FAILS'}  {aim}: {figure}", flush=True)
    return holds


def everyone_plays(nights, *, with_calls):
    fewest, idle, apart = [], [], []
    for night in nights:
        times = {seat: [(0.0, 0.0)] for seat in night.banks}
        for offered, made, seat, is_a_call in night.choices:
            times[seat] += [(offered, made)] * (with_calls or not is_a_call)
        fewest.append(min(map(len, times.values())) - 1)
        pairs = [pair for each in times.values() for pair in pairwise([*each, (night.seconds,) * 2])]
        idle.append(max(offered - last for (_, last), (offered, _) in pairs))
        apart.append(max(made - last for (_, last), (_, made) in pairs))
    return report(
        f"Everyone plays, {'with' if with_calls else 'without'} calls",
        min(fewest) >= 50 and max(idle) <= 60,
        f"the least busy makes {mean(fewest):.0f} choices ({min(fewest)} at worst), "
        f"the longest with nothing to choose is {mean(idle):.0f} s ({max(idle):.0f}), "
        f"and from reply to reply {mean(apart):.0f} s ({max(apart):.0f})",
    )


def runs_to_time(nights, minutes):
    lengths = [night.seconds / 60 for night in nights]
    on_time, (low, *_, high) = (
        mean(abs(one / minutes - 1) <= 0.15 for one in lengths),
        quantiles(lengths, n=20),
    )
    figure = f"{on_time:.0%} end within 15% of {minutes} minutes; nine in ten take {low:.1f} to {high:.1f}"
    return report("It runs to time", on_time >= 0.9, figure)


def earnings(name, people, plays, **how):
    """Of seat 1, with the same draws and knowledge whatever its strategy, and without the shared million."""
    rules = {"starting_bank": MID_NIGHT_BANK, "million": 0}
    each = (play(name, people, seed, first=Person(1, seed, **how), **rules) for seed in range(plays))
    return [one.banks[1] - MID_NIGHT_BANK for one in each]


def choices_matter(name, people):
    plays = PLAYS.get(name, 200)
    best = earnings(name, people, plays, strategy=bots.perfect)
    others = {label: earnings(name, people, plays, **how) for label, how in CONSTANT[name].items()}
    label = max(others, key=lambda one: mean(others[one]))
    constant = mean(others[label])
    edge = mean(best) / constant - 1 if constant > 0 else math.inf
    error = (
        stdev(a - b for a, b in zip(best, others[label], strict=True)) / math.sqrt(plays) / max(1, constant)
    )
    figure = f"{edge:+.0%} ± {error:.0%}: ${mean(best):,.0f}, against ${constant:,.0f} for always “{label}”"
    return report(f"Choices matter in {ROUNDS.get(name, FINAL).title} ({plays} plays)", edge >= 0.15, figure)


def winners(night):
    """Each with their share of the win."""
    won = night.episode.outcome.winners
    return dict.fromkeys(won, 1 / len(won))


def knowing_matters(nights):
    wins, entries = Counter(), Counter()
    for night in nights:
        for seat in night.banks:
            wins[knowledge(seat)] += winners(night).get(seat, 0)
            entries[knowledge(seat)] += 1
    high, low = (wins[share] / entries[share] for share in (0.8, 0.4))
    figure = f"knowing 80% wins {high:.1%} of nights, and knowing 40% wins {low:.1%}: {high / low:.1f} times"
    return report("Knowing matters", high >= 2 * low, figure)


def stays_open(nights):
    leader = bottom = 0.0
    for night in nights:
        before = places(night.rounds[-1][1])
        for seat, share in winners(night).items():
            leader += share * (before[seat] == 1) / len(nights)
            bottom += share * (before[seat] > (len(before) + 1) / 2) / len(nights)
    figure = f"the leader wins {leader:.0%}, and the bottom half {bottom:.1%}"
    return report("It stays open", 0.4 <= leader <= 0.6 and bottom >= 0.08, figure)


def no_round_decides(nights):
    """A round moves the standings by how unequally it pays: the standard deviation of what people made."""
    spreads = defaultdict(lambda: defaultdict(list))
    for night in nights:
        for (game, before), (_, after) in pairwise(night.rounds):
            spreads[game.rate][TITLES[type(game)]].append(pstdev(after[one] - before[one] for one in before))
    ratios, figures = [], []
    for rate, rounds in sorted(spreads.items()):
        (least, low), *_, (most, high) = sorted(
            ((k, mean(v)) for k, v in rounds.items()), key=lambda one: one[1]
        )
        ratios.append(high / low)
        figures.append(f"at × {rate}, {most} ${high:,.0f} and {least} ${low:,.0f}")
    return report("No round decides it", max(ratios) <= 2, f"{max(ratios):.2f} times; {'; '.join(figures)}")


def timed(people, minutes, nights):
    return (play("game-night", people, seed, timed=True, minutes=minutes) for seed in range(nights))


def aims(people):
    print(f"{people} people: {TIMED_NIGHTS} timed nights, {NIGHTS} for the standings")
    nights = list(timed(people, 30, TIMED_NIGHTS))
    held = [everyone_plays(nights, with_calls=True)]
    everyone_plays(nights, with_calls=False)
    held += [runs_to_time(nights, 30), *(choices_matter(name, people) for name in CONSTANT)]
    nights = [play("game-night", people, seed) for seed in range(NIGHTS)]
    return all([*held, knowing_matters(nights), stays_open(nights), no_round_decides(nights)])


def other_lengths(people):
    print(f"{people} people: {OF_OTHER_LENGTHS} nights of each length")
    held = [runs_to_time(timed(people, minutes, OF_OTHER_LENGTHS), minutes) for minutes in (15, 45, 60, 90)]
    return all(held)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs="*", type=int, default=[3, 8, 30])
    parser.add_argument("--lengths", action="store_true")
    asked = parser.parse_args()
    results = {people: (other_lengths if asked.lengths else aims)(people) for people in asked.people}
    sys.exit(not results.get(8, True))
