"""The running order, the standings and the awards."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from bigboard.engine.pace import Pace
from bigboard.shows.game_night import SHOW
from bigboard.shows.game_night.awards import awards
from bigboard.shows.game_night.night import Night, Record
from bigboard.shows.game_night.round_order import FINAL, ROUNDS, choose_rounds
from tests.kit.take import Take
from tests.shows.game_night.table import Playing, eights, signs


def seeded(seed, people=8, **rules):
    return Take("game-night", QuickChance(Random(seed)), people=people, **rules)


@cache
def played(seed):
    return seeded(seed, people=3 + seed).play_out(seed, "random" if seed % 2 else "casual")


@pytest.mark.rule("GN-1")
@pytest.mark.parametrize(("people", "bots"), [(1, 2), (2, 1), (3, 0), (100, 0)])
def test_bots_only_make_up_three(people, bots):
    take = Playing("game-night", people=people)
    assert (len(take.episode.table.cast.bots), take.programme.seating.most) == (bots, 100)


@pytest.mark.rule("GN-2")
@pytest.mark.parametrize("minutes", [15, 30, 45, 60, 90])
def test_the_plan_fills_the_time_and_repeats_nothing_early(minutes):
    for seed in range(10):
        table = seeded(seed, minutes=minutes).episode.table
        rounds = [ROUNDS[one] for one in choose_rounds(table)]
        assert sum(one.seconds(table.rules) for one in (*rounds, FINAL)) == pytest.approx(
            60 * minutes, rel=0.15
        )
        for start in range(0, len(rounds), 7):
            assert max(Counter(one.id for one in rounds[start : start + 7]).values()) == 1
        # Only the last rounds may be chosen for their length instead.
        assert all(a.has_questions != b.has_questions for a, b in pairwise(rounds[:-2][:7]))


@pytest.mark.rule("GN-2", "GN-3")
def test_listed_rounds_are_played_and_the_last_third_pay_double():
    draws = {"boxes": (["8♠"], ["8♠"], ["8♠"])}
    take, gains = Playing("game-night", draws, rounds=["night-crazy-eights"] * 3, eights_opened=1), []
    for _ in range(3):
        gains.append(take.each("in in in").pick().gains[0])
    assert gains == [300, 600, 1200]
    assert [one.game for one in take.events if one.game] == [*["night-crazy-eights"] * 3, "night-million"]


@pytest.mark.rule("GN-3")
def test_the_standings_show_who_rose_and_who_fell():
    draws = {"boxes": (["8♠"], ["8♠"])}
    take = Playing("game-night", draws, rounds=["night-crazy-eights"] * 2, eights_opened=1)
    take.each("in in out").pick().each("out out in").pick()
    rows = [(one.seat, one.place, one.amount, one.rise) for one in take.element("leaderboard").places]
    assert rows == [(3, 1, 2800, 2), (1, 2, 1450, -1), (2, 2, 1450, -1)]


@pytest.mark.rule("GN-6")
def test_the_smallest_bank_picks_but_never_twice_running_or_after_a_silence():
    take, pickers = eights("2♠ 2♥ 2♣ 2♦", starting_bank=5000), []
    take.each("out out in").pick()
    for replies in ("out in in", "out out in", "out - out", "out out out"):
        pickers += take.each(replies).asked
        take.pick()
    assert pickers == [3, 2, 3, 2]
    assert take.each("out out -").asked == [1]


def level_until(order, knowing):
    """A night in which nobody's bank moves."""
    rules = {"rounds": ["night-faces"], "faces_pictures": 1, "faces_piece": 0, "right_answer": 0}
    take = Playing("game-night", {"letters": signs(order)}, **rules)
    for _ in range(4):
        take.known_by(*knowing)
    return take.each("- - -").pick().each("- - -").pick()


@pytest.mark.rule("GN-9")
@pytest.mark.parametrize("knowing", [(2,), (1, 3)])
def test_a_tie_goes_to_the_most_right_answers_and_is_otherwise_shared(knowing):
    take = level_until("XX", knowing)
    assert (take.outcome.winners, len(take.said("tie-break"))) == (knowing, 1)


@pytest.mark.rule("GN-9")
def test_each_gets_the_award_in_which_they_came_nearest_the_best():
    records = [Record(right=10, dares=2), Record(right=4, dares=8), Record(right=1, dares=6), Record()]
    night = Night(dict(enumerate(records, start=1)))
    assert list(awards(night, {1: 1, 2: 2, 3: 3, 4: 4}).values()) == [
        "Cleverest: 10 right answers",
        "Bravest: took 8 chances",
        "Took 6 chances",
        "Finished 4th",
    ]


@pytest.mark.rule("GN-9")
def test_awards_are_true_of_the_log():
    checked = Counter()
    for take in map(played, range(8)):
        awards = take.episode.table.awards
        assert sorted(awards) == list(take.outcome.players)
        paid = [one for event in take.events for one in event.money]
        facts = {
            "answer": Counter(one.seat for one in paid if one.reason == "right answers"),
            "chance": daring(take),
        }
        for seat, award in awards.items():
            if found := re.search(r"(\d+) (?:right )?(answer|chance)", award):
                count, counts = int(found[1]), facts[found[2]]
                is_the_best = all(other < count for one, other in counts.items() if one != seat)
                assert (count, ":" in award) == (counts[seat], is_the_best)
                checked[found[2]] += 1
    assert checked.keys() == {"answer", "chance"}


def daring(take):
    """How often the stage showed each on a side that takes a chance by choice."""
    bold, counts = {"In", "Staying", "Hidden card", "Top card", "Going on", "Rolling"}, Counter()
    crowd = before = None
    for event in take.events:
        before, crowd = crowd, event.elements.get("crowd") or crowd
        if event.moment == "split":
            forced = {one.seat for side in before.sides if side.label == "Rolling" for one in side.members}
            chose = (one.seat for side in crowd.sides if side.label in bold for one in side.members)
            counts.update(seat for seat in chose if seat not in forced)
    return counts


@pytest.mark.rule("GN-3", "GN-9")
@pytest.mark.parametrize("seed", range(8))
def test_no_bank_goes_below_nothing_and_the_biggest_wins(seed):
    take, banks = played(seed), Counter()
    for payment in take.episode.table.ledger.payments:
        banks[payment.seat] += payment.amount
        assert banks[payment.seat] >= 0
    assert {banks[seat] for seat in take.outcome.winners} == {max(banks.values())}


@pytest.mark.parametrize("seed", range(8))
def test_the_stage_always_shows_everyone_once(seed):
    take = played(seed)
    crowds = [crowd for event in take.events if (crowd := event.elements.get("crowd"))]
    shown = {tuple(sorted(one.seat for side in crowd.sides for one in side.members)) for crowd in crowds}
    assert shown == {take.outcome.players}


@pytest.mark.parametrize("game", [game.id for game in SHOW.games])
def test_a_round_is_taught_by_an_example_in_under_15_seconds(game):
    (title,) = Playing(game).said("title")
    assert title.elements["title"].example
    assert Pace.RELAXED.length(title) < 15
