from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.chance import QuickChance
from bigboard.engine.house_rules import HouseRules
from bigboard.engine.seats import Cast
from bigboard.engine.table import Rig, Table
from bigboard.props.blackjack import FULL_DECK, Deck, Hand, play_the_house
from tests.kit.take import Stacked


def table(chance):
    return Table(HouseRules(), None, Rig(Cast.of(1, 0), chance))


@pytest.mark.rule("GH-1")
@given(st.lists(st.sampled_from(FULL_DECK), max_size=7))
def test_a_hand_is_worth_the_best_of_its_totals(cards):
    totals = {
        sum(way) for way in product(*[(1, 11) if card.rank == 1 else (min(card.rank, 10),) for card in cards])
    }
    assert Hand(cards).value == max((total for total in totals if total <= 21), default=min(totals))
    assert Hand(cards).is_bust == (min(totals) > 21)
    assert Hand(cards, aces_low=True).value == min(totals)


@pytest.mark.rule("GH-2")
@pytest.mark.parametrize("depth", [1, 20, 51])
def test_a_cut_sends_that_many_cards_to_the_bottom(depth):
    deck = Deck(table(Stacked()))
    prompt = next(cutting := deck.cut(1))
    assert (prompt.form.least, prompt.form.most) == (1, 51)
    prompt.take(1, depth)
    next(cutting, None)
    assert tuple(deck.deal() for _ in range(52)) == FULL_DECK[depth:] + FULL_DECK[:depth]


@pytest.mark.rule("GH-3")
@pytest.mark.parametrize(
    ("cards", "taken"), [("K♠ 6♠ 2♠ 3♠", 3), ("K♠ 7♠ 2♠", 2), ("A♠ 6♠ 2♠", 2), ("A♠ 5♠ K♠ 2♠ 3♠", 4)]
)
def test_the_house_draws_on_16_and_stands_on_any_17(cards, taken):
    play_the_house(house := Hand(), Deck(table(Stacked(deck=cards.split()))), lambda card: None)
    assert len(house.cards) == taken


@pytest.mark.rule("GH-4")
def test_a_deck_that_runs_out_is_rebuilt_from_its_discards():
    deck = Deck(table(QuickChance(Random(1))))
    dealt = [deck.deal() for _ in range(52)]
    deck.discard(*dealt[:10])
    again = [deck.deal() for _ in range(10)]
    assert sorted(again) == sorted(dealt[:10])
    assert again != dealt[:10]


def test_the_house_busts_at_the_published_rate():
    stage, hands, busts = table(QuickChance(Random(1))), 60_000, 0
    for _ in range(hands):
        play_the_house(house := Hand(), Deck(stage), lambda card: None)
        busts += house.is_bust
    assert busts / hands == pytest.approx(0.2836, abs=4 * (0.2836 * 0.7164 / hands) ** 0.5)
