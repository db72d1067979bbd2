"""The gallery, and the show from end to end."""

from collections import Counter
from random import Random

import pytest

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.errors import BadInput
from bigboard.shows.instant_millionaire.gallery_places import STATES
from tests.kit.take import Stacked, Take

SHOW = "instant-millionaire"


def episode(seed, people=0, **rules):
    return Take(SHOW, QuickChance(Random(seed)), people=people, **rules).play_out(seed)


def players(take):
    return {event.game: event.players for event in take.events if event.game}


def results(take):
    outcomes = [event.result for event in take.said("checkpoint") if "winner" in event.result]
    return dict(zip(players(take), outcomes, strict=True))


def placards(event):
    return event.elements["gallery"].placards


@pytest.mark.rule("IM-1")
@pytest.mark.parametrize(
    ("people", "rules", "seated"), [(1, {}, 13), (2, {"gallery_size": 7}, 7), (20, {}, 20), (53, {}, 53)]
)
def test_everyone_has_a_state_of_their_own_and_sits_in_its_place(people, rules, seated):
    (welcome,) = episode(1, people, **rules).said("welcome")
    places = [placard.place for placard in placards(welcome)]
    assert sorted(placard.seat for placard in placards(welcome)) == list(range(1, seated + 1))
    assert places == [state for state in STATES if state in places]


@pytest.mark.rule("IM-1")
def test_the_gallery_holds_seven_to_fifty_three():
    assert registry.programme(SHOW).seating.most == len(set(STATES.values())) == 53
    for size in (6, 54):
        with pytest.raises(BadInput, match="gallery_size"):
            Take(SHOW, gallery_size=size)


@pytest.mark.rule("IM-2", "IM-7")
def test_three_states_are_drawn_announced_and_brought_to_the_stage():
    take = Take(SHOW, Stacked(randomizer=["Georgia", "Alaska", "Colorado"]))
    assert [event.banner.headline for event in take.said("drawn")] == ["Georgia", "Alaska", "Colorado"]
    assert all(event.banner.headline in event.line for event in take.said("drawn"))
    last = take.said("drawn")[-1]
    assert [podium.seat for podium in last.elements["podiums"].podiums] == [11, 2, 6]
    assert {placard.seat for placard in placards(last) if placard.status != "seated"} == {11, 2, 6}
    assert (players(take), take.turn) == ({"crazy-eights": (11, 2, 6)}, 11)


@pytest.mark.rule("IM-3")
def test_the_gallery_closes_up_before_the_second_draw():
    take = episode(2)
    (gaps,), (_, closed) = take.said("back-to-the-gallery"), take.said("randomizer")
    assert Counter(placard.status for placard in placards(gaps)) == {"seated": 10, "gone": 3}
    assert placards(closed) == tuple(placard for placard in placards(gaps) if placard.status == "seated")


@pytest.mark.rule("IM-4")
@pytest.mark.parametrize("seed", range(8))
def test_everyone_plays_exactly_one_qualifying_game(seed):
    eights, dice, quick, *_ = players(episode(seed, people=seed)).values()
    assert (len(eights), len(dice)) == (3, 3)
    assert sorted(eights + dice + quick) == list(range(1, 8 if seed == 7 else 14))  # no bot joins seven


@pytest.mark.rule("IM-5", "IM-7")
@pytest.mark.parametrize("seed", range(8))
def test_the_winners_meet_in_the_order_of_their_games_and_one_plays_the_bonus(seed):
    played = results(episode(seed))
    assert list(played) == ["crazy-eights", "lucky-dice", "quick-pick", "semi-final", "millionaire-bonus"]
    eights, dice, quick, semi, bonus = played.values()
    assert semi["players"] == [eights["winner"], dice["winner"], quick["winner"]]
    assert bonus["players"] == [semi["winner"]]


@pytest.mark.rule("IM-6")
@pytest.mark.parametrize(
    ("people", "spreads"),
    [
        (1, {(1, 0, 0), (0, 1, 0)}),
        (2, {(1, 1, 0)}),
        (3, {(2, 1, 0), (1, 2, 0)}),
        (4, {(2, 2, 0)}),
        (5, {(3, 2, 0), (2, 3, 0)}),
        (6, {(3, 3, 0)}),
        (9, {(3, 3, 3)}),
    ],
)
def test_people_are_spread_evenly_over_the_first_two_games(people, spreads):
    games = [list(players(episode(seed, people)).values())[:3] for seed in range(16)]
    assert {tuple(sum(seat <= people for seat in game) for game in three) for three in games} == spreads
    assert len({three[0] for three in games}) > 8, "by draw"


@pytest.mark.rule("IM-6")
def test_without_people_first_all_are_drawn_alike():
    in_quick_pick = sum(
        1 in players(episode(seed, 1, people_first=False))["quick-pick"] for seed in range(60)
    )
    assert 20 <= in_quick_pick <= 45  # 7 in 13 of 60 is 32


@pytest.mark.rule("IM-28", "IM-35")
@pytest.mark.parametrize("seed", range(8))
def test_the_bonus_is_added_to_earlier_winnings_and_the_stake_is_not_paid_on_top(seed):
    take = episode(seed)
    *qualifiers, semi, bonus = results(take).values()
    for game in qualifiers:
        won_later = bonus["prize"] if game["winner"] == semi["winner"] else 0
        assert take.money[game["winner"] - 1] == game["prize"] + won_later


@pytest.mark.rule("IM-6")
@pytest.mark.parametrize(("people", "places"), [(1, 0), (1, 1), (3, 1), (3, 2), (5, 3)])
def test_an_odd_person_out_is_drawn_for_either_game_and_bots_fill_the_places_left(people, places):
    take = Take(SHOW, Stacked(places_for_people=[places]), people=people)
    randomizer = next(event.draw for event in take.said("draw") if "randomizer" in event.draw.label)
    assert [source.count for source in randomizer.sources] == [places, 3 - places]
    assert sum(seat <= people for seat in players(take)["crazy-eights"]) == places
