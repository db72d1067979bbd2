"""Intuition, Gambit Plus and Hit Me."""

import pytest

from bigboard.questions.packs.entry_types import Grocery
from bigboard.shows.gambit_hour import gambit_plus, hit_me, intuition
from bigboard.shows.gambit_hour.carry_over import Evening
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour


def hunches(numbers):
    """Numbers are written "m10 h5": mine, and the House's."""
    hour = Hour(intuition.play, 1, Cards(number=tuple([one[1:]] for one in numbers.split())))
    for one in numbers.split():
        if "house" in hour.options:
            hour.play({"m": "mine", "h": "house"}[one[0]])
        hour.play("stop")
    return hour


@pytest.mark.rule("GH-32")
def test_each_number_from_1_to_11_goes_where_it_was_called():
    hour = hunches("m11 h1 m1")
    assert hour.scores == [12, 1]
    assert {event.draw.among for event in hour.said("draw")} == {tuple(map(str, range(1, 12)))}


@pytest.mark.rule("GH-33")
def test_from_17_the_house_takes_no_more():
    assert hunches("h10 h6").options == ["mine", "house"]
    assert hunches("h10 h7 m10 m7").options == ["stop"]


@pytest.mark.rule("GH-8", "GH-34")
@pytest.mark.parametrize(
    ("numbers", "wins"),
    [
        ("m10 m11", True),
        ("h11 h11", True),
        ("m9 m9 h10 h7", True),
        ("h9 h9 m9 m9 m1", True),
        ("m11 m11", False),
        ("h10 h11", False),
    ],
)
def test_how_intuition_ends(numbers, wins):
    hour = hunches(numbers)
    assert (hour.prompt, hour.money, hour.evening.intuition_losses) == (None, [1000 * wins], not wins)
    assert hour.jackpot("INTUITION") == 1000, "it grows only when the episode ends"


BANKROLL = "K♣ Q♣ J♣ 10♣ 9♣ "


def shopping(deck="", behind="", bankroll=BANKROLL, evening=None, **rules):
    """Prizes cost $500 to $508, the Last Chance hides the 9 of spades, and the Major Prize is $20,000."""
    chance = Cards(bankroll + deck, prizes=behind.split(), major_prizes=["$20,000 cash"])
    return Hour(gambit_plus.play, 1, chance, evening=evening, **rules).play(1, 1)


@pytest.mark.rule("GH-35")
def test_six_major_prizes_and_the_pick_is_shown_only_at_the_end():
    stock = Cheapest()
    hour = Hour(gambit_plus.play, 1, Cards(), stock=stock).play(6, 1)
    assert [(one.count, one.kinds, one.least) for one in stock.asked[-3:]] == [
        (3, ("trip",), 5000),
        (1, ("car",), 14_000),
        (1, ("item", "boat"), 5000),
    ]
    assert not [event for event in hour.said("reveal") if "major" in event.reveal.draw]
    assert hour.play("freeze").element("boxes").boxes[5].face.value == 20_000


@pytest.mark.rule("GH-36")
def test_the_bankroll_is_a_hundred_a_point_with_a_card_more_for_each_21():
    assert shopping().element("stakes").amount == 4900
    assert shopping("2♣ 3♣", evening=Evening(twenty_ones=[1, 2, 1])).element("stakes").amount == 5400
    assert shopping(bankroll="A♣ A♥ A♦ 2♣ 4♣ ").element("stakes").amount == 1900
    assert shopping(bankroll="A♣ A♥ A♦ 2♣ 5♣ ").element("stakes").amount == 1000
    assert shopping("A♥").scores == [0, 0]
    assert shopping("A♥", "2♠").play(1, "top").scores == [11, 2]


@pytest.mark.rule("GH-37", "GH-43")
def test_a_joker_replaces_one_of_the_nine_cards_and_taking_it_loses():
    hour = shopping("7♥", "2♠ Joker")
    draw = hour.said("draw")[-1].draw
    assert (draw.among, draw.sources[0].count, len(hour.options)) == (("Joker",), 8, 10)
    assert (hour.play(1, "top", 2, "hidden").winner, hour.money) == (None, [350])


@pytest.mark.rule("GH-38", "GH-40")
def test_only_what_the_bankroll_covers_is_on_sale_and_then_the_last_chance_ends_it():
    hour = shopping("2♥ K♥ 9♥ 5♥", "2♠ 3♠ 4♠ 8♠", bankroll="A♣ A♥ A♦ 2♣ 5♣ ", shop_prizes=(497, 2000))
    assert hour.play(4, "hidden").options == ["1", "2", "3", "freeze"]
    hour = shopping("2♥ K♥ 4♥ K♦", "2♠ 8♠", bankroll="A♣ A♥ A♦ 2♣ 5♣ ").play(2, "hidden")
    assert hour.options == ["10", "freeze"]
    hour.play(10, "hidden")
    assert (hour.scores, hour.money) == ([17, 26], [501 + 100]), (
        "the whole bankroll went, and the House played"
    )


@pytest.mark.rule("GH-39")
def test_the_other_card_goes_to_the_house_unless_it_is_the_joker_or_the_house_has_17():
    hour = shopping("2♥ K♥ 7♥ 9♥", "Joker 2♠ 3♠ 4♠")
    assert hour.play(1, "top").scores == [2, 0]
    assert hour.play(2, "hidden", 3, "hidden", 4, "hidden").scores == [11, 17]


@pytest.mark.rule("GH-41", "GH-42", "GH-43")
@pytest.mark.parametrize(
    ("house", "money"), [("8♥", 4900), ("9♥", 50 * 18), ("K♦", 50 * 18), ("2♥ 5♥ K♦", 4900)]
)
def test_after_a_freeze_the_house_draws_and_must_be_beaten(house, money):
    assert shopping(f"K♥ 8♦ {house}", "4♠ 5♠").play(1, "top", 2, "top", "freeze").money == [money]


@pytest.mark.rule("GH-42", "GH-43")
def test_the_contestants_card_is_settled_first_and_a_house_21_does_not_end_play():
    assert shopping("K♥ A♥", "8♠ 7♠").play(1, "top", 2, "top").money == [4900 + 20_000]
    assert shopping("K♥ 6♥ K♦", "2♠ 3♠ 4♠").play(1, "hidden", 2, "hidden", 3, "hidden").winner == 1
    assert shopping("K♥ 6♥ K♦", "8♠ 7♠ 6♠").play(1, "top", 2, "top", 3, "top").money == [50 * 26]
    assert shopping("K♥ A♥", "2♠ 3♠").play(1, "hidden", 2, "hidden").winner == "nobody yet"


def groceries(house=""):
    """They hide an ace, a king, and a 9, 8, 2 and 3."""
    shelf = [Grocery(f"Tin {n}", 100 + n) for n in range(1, 7)]
    chance = Cards(house, pile=(["A♠"], ["K♠"], ["9♠", "8♠", "2♠", "3♠"]))
    return Hour(hit_me.play, 1, chance, stock=Cheapest(groceries=[shelf])).play(1)


@pytest.mark.rule("GH-58")
def test_each_price_is_the_real_one_times_its_card():
    hour = groceries()
    assert [lot.note for lot in hour.element("groceries").lots] == [
        "$1.01",
        "$10.20",
        "$9.27",
        "$8.32",
        "$2.10",
        "$3.18",
    ]
    aces, tens, lows, behind, deck = (event.draw for event in hour.said("draw"))
    assert [len(pile.among) for pile in (aces, tens, lows)] == [4, 16, 32]
    assert [[one.count for one in draw.sources] for draw in (behind, deck)] == [[1, 1, 4], [3, 15, 28]]


@pytest.mark.rule("GH-12", "GH-59")
@pytest.mark.parametrize(
    ("house", "moves", "money", "jackpot"),
    [
        ("A♥ K♥", [1, 2], 2000, 1000),
        ("K♥ 9♥", [2, 3, "freeze"], 1000, 2000),
        ("K♥ Q♥", [2, 3, "freeze"], 0, 2000),
        ("K♥ 6♥ Q♥", [5, 6, "freeze"], 1000, 2000),
        ("K♥ 6♥ Q♥", [2, 3, 4], 0, 2000),
    ],
)
def test_how_hit_me_ends(house, moves, money, jackpot):
    hour = groceries(house)
    assert "freeze" not in hour.play(moves[0]).options
    assert (hour.play(*moves[1:]).prompt, hour.money, hour.jackpot("HIT_ME")) == (None, [money], jackpot)


@pytest.mark.rule("GH-38")
def test_a_prize_may_cost_the_last_dollar_of_the_bankroll():
    assert shopping(shop_prizes=(4900, 5000)).options == ["1", "freeze"]
