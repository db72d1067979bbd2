"""How a whole episode is introduced and joined up, and how its questions go out by post."""

from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from bigboard.shows.gambit_hour import top_card
from bigboard.shows.gambit_hour.carry_over import Evening
from tests.kit.take import Stacked, Take
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour
from tests.shows.gambit_hour.test_running_order import parts
from tests.shows.watching import last, lit, numbers_in, opening, podiums


def short_episode(seed, **how):
    """Chosen at random, rounds soon end."""
    take = Take("gambit-hour", QuickChance(Random(seed)), stock=Cheapest(), match_target=500, **how)
    return take.play_out(seed, "random")


@pytest.mark.rule("GH-5", "GH-7", "GH-29")
def test_an_episode_opens_on_the_eight_jackpots_and_the_champion():
    drawn = Take("gambit-hour", Stacked(champion=[3]), stock=Cheapest())
    welcome = last(drawn, "welcome")
    assert opening(drawn) == "welcome champion-drawn title qualification"
    amounts = [lot.amount for lot in welcome.elements["marquee"].lots]
    assert amounts == [500, 1000, 2500, 10_000, 25_000, 1000, 100_000, 5000]
    assert (welcome.backdrop.layout, sum(amounts) in numbers_in(welcome.line)) == ("foyer", True)
    captions = [one.caption for one in last(drawn, "champion-drawn").elements["podiums"].podiums]
    assert (captions, podiums(drawn, "seat"), lit(drawn, "order")) == (
        ["", "", "Champion", ""],
        [1, 2, 4],
        ["Round 1"],
    )
    back = Take("gambit-hour", champion=2, carry={"reign": {"night": 2}})
    assert numbers_in(last(back, "champion-returns").line) == [3]
    assert drawn.programme.seating.most == 4


@pytest.mark.rule("GH-5", "GH-30", "GH-31")
@pytest.mark.parametrize("seed", range(3))
def test_each_round_is_named_its_loser_is_seen_off_and_the_champion_is_asked_back(seed):
    take = short_episode(seed)
    _, _, _, two, _, final, *_ = parts(take)
    assert [len(take.said(one)) for one in ("qualification", "elimination", "final-round")] == [1, 1, 1]
    assert [one.who for one in take.said("is-out")] == [sum(seats) - won for _, seats, won in (two, final)]
    assert [one.backdrop.title for one in take.said("title")].count("Top Card") == 1
    goodbye = take.said("back-next-time") + take.said("retires")
    (podium,) = goodbye[0].elements["podiums"].podiums
    assert (goodbye[0].backdrop.layout, podium.seat, podium.caption) == (
        "foyer",
        take.outcome.winner,
        "Champion",
    )
    if take.outcome.champion:
        assert (take.outcome.carry.reign.night, numbers_in(goodbye[0].line)) == (1, [2])


def ahead(number, **draws):
    def by_post(table, evening, *seats):
        table.by_post = table.asks_ahead = True
        return top_card.play(table, evening, *seats, number=number)

    return Hour(by_post, 2, Cards(**draws), stock=Cheapest(), evening=Evening(step="Round 1"))


@pytest.mark.rule("GH-19")
@pytest.mark.parametrize("number", [0, 1])
def test_by_post_a_rounds_ten_questions_go_out_together_each_with_a_code(number):
    hour = ahead(number)
    sheet = hour.prompt.describe()["sheet"]
    texts = [one["text"] for one in sheet["questions"]]
    assert (len(texts), sheet["codes"], hour.prompt.seats) == (10, True, (1, 2))
    assert texts == sorted(texts), "their order does not tell which category is which"
    assert bool(hour.said("how-codes-work")) == (number == 0)


@pytest.mark.rule("GH-19")
@pytest.mark.parametrize("number", [0, 1, 2])
def test_the_code_beside_an_answer_is_the_one_that_counts_for_it(number):
    hour = ahead(number, secret_number=[50])
    answers = "\n".join(f"{n}) {one.right}" for n, one in enumerate(hour.prompt.answer_key.parts, start=1))
    for seat, code in ((1, 10), (2, 49)):
        hour.by(seat, f"{answers}\ncodes: " + f"{code} " * 10)
    closest = last(hour.play(1), "closest-code")
    assert (closest.who, 49 in numbers_in(closest.line)) == (2, True)


@pytest.mark.rule("GH-5", "GH-66")
@pytest.mark.parametrize("seed", range(3))
def test_a_reign_goes_on_only_for_a_champion_who_wins_the_match(seed):
    take = short_episode(seed, champion=1, carry={"reign": {"night": 2, "step": 2}})
    pot = last(take, "ladder").elements["stakes"].amount
    assert pot == (10_000 if take.outcome.winner == 1 else 2500)
