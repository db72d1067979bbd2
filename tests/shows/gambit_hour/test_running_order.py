from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from bigboard.shows.gambit_hour.by_post import Standing
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from bigboard.shows.gambit_hour.running_order import _good_night
from tests.kit.take import Take
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour


def episode(seed, **how):
    return Take("gambit-hour", QuickChance(Random(seed)), stock=Cheapest(), **how).play_out(seed)


def parts(take):
    """Each part's first game, who played it, and who won."""
    found, game = [], None
    for event in take.events:
        game = game or (event.game and (event.game, event.players))
        if event.moment == "checkpoint":
            found.append((*(game or (None, None)), event.result["winner"]))
            game = None
    return found


@pytest.mark.rule("GH-5")
def test_with_no_champion_one_of_the_four_is_drawn_and_a_first_win_is_night_one():
    takes = [episode(seed) for seed in range(16)]
    assert {parts(take)[0][2] for take in takes} == {1, 2, 3, 4}
    assert {take.outcome.carry.reign.night for take in takes if take.outcome.champion} == {1}
    assert parts(episode(0, champion=3))[0][2] == 3


@pytest.mark.rule("GH-29", "GH-30", "GH-31")
@pytest.mark.parametrize("seed", range(5))
def test_the_three_rounds_and_what_their_winners_get(seed):
    take = episode(seed)
    (_, _, champion), one, hunch, two, hunch_again, final, plus, match, board, *_ = parts(take)
    assert (one[0], {*one[1], champion}) == ("top-card", {1, 2, 3, 4})
    assert set(two[1]) == set(one[1]) - {one[2]}
    assert (hunch[:2], hunch_again[:2]) == (("intuition", (one[2],)), ("intuition", (two[2],)))
    assert (final[1], plus[:2]) == ((one[2], two[2]), ("gambit-plus", (final[2],)))
    assert (match[:2], board[:2]) == (("gambit-match", (final[2], champion)), ("deluxe-board", (match[2],)))
    rewards = [(paid.seat, paid.amount) for event in take.said("round-prize") for paid in event.money]
    assert rewards == [(one[2], 500), (two[2], 500), (final[2], 1000)]


@pytest.mark.rule("GH-30")
def test_intuition_can_be_played_just_once():
    assert [part[0] for part in parts(episode(0, intuition_twice=False))].count("intuition") == 1


@pytest.mark.rule("GH-8")
def test_intuition_grows_for_each_loss_when_the_episode_ends_even_if_it_was_also_won():
    seen = set()
    for take in map(episode, range(20)):
        losses = len(take.said("intuition-lost"))
        assert take.outcome.carry.jackpots.value("intuition") == 1000 + 500 * losses
        seen.add(losses)
    assert seen == {0, 1, 2}


@pytest.mark.rule("GH-73", "GH-81", "GH-91")
def test_only_a_won_board_leads_to_the_cars_with_the_bonanza_and_half_and_half_before_them():
    endings = set()
    for take in map(episode, range(40)):
        board, *after = [part for part in parts(take)[8:] if part[0]]
        endings.add((bool(board[2]), *(part[0] for part in after)))
    assert endings == {(False,), (True, "car-game"), (True, "bonanza", "half-and-half", "car-game")}


@pytest.mark.rule("GH-6", "GH-66")
def test_nothing_paid_is_taken_back_but_a_car_and_a_beaten_champions_reign_lapses():
    old = {"reign": {"night": 2, "step": 2, "half_checks": 1, "key": "G"}}
    takes = [episode(seed, champion=1, carry=old) for seed in range(12)]
    assert {
        paid.reason for take in takes for paid in take.episode.table.ledger.payments if paid.amount < 0
    } <= {"the car, given back"}
    deposed = [take for take in takes if take.outcome.winner != 1]
    assert deposed
    for take in deposed:
        (board,) = take.said("ladder")
        assert (board.elements["stakes"].amount, len(board.elements["podiums"].podiums[0].tallies)) == (
            2500,
            1,
        )


def test_each_statement_adds_up_to_its_total():
    standings = episode(1).element("standings")
    assert [sum(amount for _, amount in lines) for lines in standings.statements] == [
        one.amount for one in standings.podiums
    ]


def test_a_jackpot_may_grow_past_the_largest_setting():
    first = episode(1, deluxe_bonus=(100_000_000, 100_000_000))
    assert (
        episode(1, carry=first.outcome.carry).said("welcome")[0].elements["marquee"].lots[6].amount
        == 200_000_000
    )


def test_a_drawn_champion_starts_a_new_reign():
    assert {episode(seed, carry={"reign": {"night": 3}}).outcome.carry.reign.night for seed in range(6)} <= {
        0,
        1,
    }


@pytest.mark.rule("GH-84", "GH-85")
@pytest.mark.parametrize(
    ("night", "kept_a_car", "returns"), [(4, False, True), (5, False, False), (1, True, False)]
)
def test_a_reign_ends_with_a_car_or_with_the_fifth_night(night, kept_a_car, returns):
    evening = Evening(Season(reign=Reign(night=night, key="G")), retires=kept_a_car)
    hour = Hour(_good_night, 1, Cards(), evening=evening)
    assert (hour.winner, evening.reign) == ((1, Reign(night=4, key="G")) if returns else (None, Reign()))
    assert bool(hour.said("back-next-time")) == returns


@pytest.mark.rule("GH-5", "GH-85")
def test_when_a_reign_is_one_night_long_every_champion_retires():
    outcome = episode(0, nights=1).outcome
    assert (outcome.champion, outcome.carry.reign) == (None, Reign())


@pytest.mark.rule("GH-60", "GH-73", "GH-81")
@pytest.mark.parametrize(("tile", "after"), [("Bust", []), ("Dollar Sign", ["car-game"])])
def test_the_board_is_played_by_the_matchs_winner_and_only_a_win_leads_on(tile, after):
    class Board(QuickChance):
        def shuffle(self, label, items):
            order = super().shuffle(label, items)
            return [one for one in order if str(one) == tile] * len(order) if "tiles" in label else order

    take = Take("gambit-hour", Board(Random(0)), stock=Cheapest()).play_out()
    assert [part[0] for part in parts(take)[8:] if part[0]] == ["deluxe-board", *after]


def test_a_season_that_is_under_way_starts_from_the_standing_that_was_given():
    season = Standing(night=3, boards_won=1, half_checks=1, hit_me=4000).carry()
    assert season.reign == Reign(night=2, step=1, half_checks=1)
    hour = Hour(_good_night, 1, Cards(), evening=Evening(season))
    assert (hour.jackpot("HIT_ME"), hour.jackpot("ANY_21")) == (4000, 2500)
