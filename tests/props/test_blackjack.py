from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.chance import QuickChance
from bigboard.engine.house_rules import HouseRules
from bigboard.engine.seats import Cast
from bigboard.engine.table import ScriptContext, Table
from bigboard.props.blackjack import FULL_DECK, Deck, Hand, play_the_house
from tests.kit.take import Stacked


def table(chance):
    return Table(HouseRules(), None, ScriptContext(Cast.of(1, 0), chance))


@pytest.mark.rule("GH-1")
@given(st.lists(st.sampled_from(FULL_DECK), max_size=7))
def test_a_hand_is_worth_the_best_of_its_totals(cards):
    totals = {
        sum(way) for way in product(*[(1, 11) if card.rank == 1 else (min(card.rank, 10),) for card in cards])
    }
    assert Hand(cards).value == max((total for total in totals if total <= 21), default=min(totals))
    assert Hand(cards).is_bust == (min(totals) > 21)
    assert Hand(cards, aces_low=True).value == min(totals)


def hand(cards, **how):
    return Hand([card for shown in cards.split() for card in FULL_DECK if str(card) == f"{shown}♠"], **how)


@pytest.mark.rule("GH-1")
@pytest.mark.parametrize(
    ("cards", "value", "soft", "busting_ranks"),
    [
        ("A K", 21, True, 0),
        ("A A K", 12, False, 4),
        ("5 6", 11, False, 0),
        ("K 3", 13, False, 5),
        ("K Q", 20, False, 12),
        ("K 5 6", 21, False, 13),
        ("K Q 2", 22, False, 13),
    ],
)
def test_when_an_ace_is_eleven_and_which_cards_would_bust(cards, value, soft, busting_ranks):
    held = hand(cards)
    assert (held.value, held.is_soft, held.is_blackjack) == (value, soft, cards == "A K")
    assert sum(map(held.would_bust, FULL_DECK)) == 4 * busting_ranks
    assert held.bust_chance == busting_ranks / 13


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


@pytest.mark.rule("GH-2", "GH-4")
@pytest.mark.parametrize(("left", "deepest"), [(2, 1), (1, 5), (0, 4)])
def test_a_deck_too_thin_to_cut_takes_its_discards_back_first(left, deepest):
    deck = Deck(table(Stacked()))
    deck.discard(*[deck.deal() for _ in range(52 - left)][:5])
    assert next(deck.cut(1)).form.most == deepest


def test_a_card_is_counted_as_seen_only_once_it_is_turned_over():
    deck = Deck(table(Stacked()), FULL_DECK[:3])
    counted, hole = deck.unseen, deck.deal_face_down()
    deck.deal()
    assert counted == [FULL_DECK[0], FULL_DECK[2]]
    hole()
    deck.reshuffle()
    assert (counted, len(deck)) == ([FULL_DECK[2]], 1)


def test_the_house_busts_at_the_published_rate():
    stage, hands, busts = table(QuickChance(Random(1))), 60_000, 0
    for _ in range(hands):
        play_the_house(house := Hand(), Deck(stage), lambda card: None)
        busts += house.is_bust
    assert busts / hands == pytest.approx(0.2836, abs=4 * (0.2836 * 0.7164 / hands) ** 0.5)
