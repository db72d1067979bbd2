"""Crazy Eights, Lucky Dice and Hit Me."""

import pytest

from tests.shows.game_night.table import Playing, eights


@pytest.mark.rule("GN-10")
def test_ten_of_eighteen_boxes_are_opened_with_the_true_chance_on_show():
    take = eights("8♠")
    assert len(take.element("boxes").boxes) == 18
    # The four 8s, and half of the 14 other boxes.
    assert take.offered(1)["in"] == f"Go in. {11 / 18:.0%}: win $300 to $900. Or lose $400"
    for _ in range(10):
        take.each("out out out").pick()
    assert take.outcome
    assert take.gains == [0, 0, 0]


@pytest.mark.rule("GN-10")
def test_a_card_must_beat_the_last_one_of_its_suit():
    take = eights("7♥ 6♥ 5♠ 8♣ 7♣")
    for _ in range(5):
        take.each("in out out").pick()
    assert [box.verdict for box in take.element("boxes").boxes[:5]] == ["good", "bad", "good", "good", "bad"]


@pytest.mark.rule("GN-11")
@pytest.mark.parametrize(("daring", "share"), [(8, 300), (7, 340), (3, 800), (2, 1200), (1, 1200)])
def test_the_fewer_who_dare_the_more_each_wins(daring, share):
    take = eights("8♠", people=8).each("in " * daring + "out " * (8 - daring)).pick()
    assert take.gains == [share] * daring + [0] * (8 - daring)


@pytest.mark.rule("GN-3", "GN-12")
def test_a_strike_costs_no_more_than_the_bank_and_puts_nobody_out():
    take, banks = eights("2♠ 2♥ 2♣ 2♦ 8♠"), []
    for _ in range(5):
        banks.append(take.each("in out out").pick().money[0])
    assert banks == [600, 200, 0, 0, 900]
    assert take.money[1:] == [1000, 1000]


def dice(boxes, **how):
    return Playing("night-lucky-dice", {"boxes": boxes.split()}, **how)


def pot(take):
    return take.element("stakes").amount


@pytest.mark.rule("GN-13")
def test_boxes_are_free_up_to_the_second_seven_and_each_adds_more():
    take = dice("1+1 3+4 1+2 2+2 2+5 6+6")
    assert sum(box.face is not None for box in take.element("boxes").boxes) == 5
    assert pot(take) == 100 + 50 + 100 + 150
    assert pot(take.each("stay stay stay").pick()) == 400 + 450


@pytest.mark.rule("GN-13")
@pytest.mark.parametrize(("staying", "share"), [(8, 300), (4, 600), (2, 1200), (1, 1200)])
def test_those_who_stay_split_the_whole_rooms_sum(staying, share):
    take = dice("3+4 2+5 6+6", people=8).each("stay " * staying + "bank " * (8 - staying)).pick()
    assert pot(take) == 100 + share


@pytest.mark.rule("GN-14")
def test_the_third_seven_takes_only_what_was_not_banked():
    take = dice("3+4 2+5 6+6 1+6", dice_boards=1).each("bank stay stay").pick().each("- bank stay").pick()
    assert take.outcome
    assert take.gains == [100, 550, 0]


@pytest.mark.rule("GN-14")
def test_three_boards_are_played_and_a_board_with_only_sevens_left_pays():
    take = dice("")  # unshuffled, all ten safe boxes come first
    assert take.outcome
    assert take.gains == [3 * (100 + sum(range(50, 550, 50)))] * 3


@pytest.mark.rule("GN-4")
@pytest.mark.parametrize(("box", "won"), [("5+5", [90, 0]), ("1+6", [0, 110])])
def test_those_who_have_banked_call_the_box_at_fair_odds(box, won):
    take = dice(f"3+4 2+5 6+6 {box}", dice_boards=1).each("bank bank stay").pick()
    assert take.offered(1)["good"] == f"Call a safe box. {9 / 17:.0%} chance. Pays $90"
    assert [gain - 100 for gain in take.each("good bad stay").pick().gains[:2]] == won


def shelf(deck, **how):
    """Groceries 1 to 6 hide an ace, a king, 9, 8, 3 and 2."""
    low = ["9♠", "8♠", "3♠", "2♠"]
    draws = {"pile": (["A♠"], ["K♠"], low), "groceries": ["A♠", "K♠", *low], "deck": deck.split()}
    return Playing("night-hit-me", draws, **how)


@pytest.mark.rule("GN-15")
def test_a_basket_holds_two_or_more_and_the_cards_turn_one_by_one():
    take = shelf("10♥ 2♥ 4♥ A♥", hit_me_boards=1)
    assert take.prompt.describe(1)["least"] == 2
    take.each("1+2 2+3+4 5+6")
    turned = [sum(bool(lot.face) for lot in one.elements["groceries"].lots) for one in take.said("grocery")]
    assert turned == [1, 2, 3, 4, 5, 6]
    assert [take.own(seat, "hand").note for seat in (1, 2, 3)] == ["21", "27", "5"]
    assert len(take.said("house-has")) == 3


@pytest.mark.rule("GN-5", "GN-16")
@pytest.mark.parametrize(
    ("house", "gains"), [("10♥ 8♥", [1200, 600, 600, 0, 0, 0]), ("10♥ 6♥ 9♥", [1200, 600, 600, 600, 0, 0])]
)
def test_21_pays_double_and_a_tie_wins_but_a_bust_never_does(house, gains):
    assert shelf(house, people=6, hit_me_boards=1).each("1+2 2+3 2+4 3+4 2+3+4 -").gains == gains


@pytest.mark.rule("GN-16")
def test_there_are_three_shelves():
    assert len(Playing("night-hit-me").play_out().said("shelf")) == 3
