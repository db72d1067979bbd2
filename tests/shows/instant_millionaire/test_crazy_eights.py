import pytest

from tests.kit.take import Stacked, Take


def hiding(cards, **rules):
    cards = cards.split()
    return Take(
        "crazy-eights", Stacked(cards=[card for card in cards if card[0] != "8"], boxes=cards), **rules
    )


def line(take):
    return " ".join(face.rank + face.suit for face in take.element("stakes").faces)


@pytest.mark.rule("IM-12")
def test_the_money_line_starts_as_four_fours():
    take = hiding("")
    assert line(take) == "4♠ 4♥ 4♣ 4♦"
    assert take.element("stakes").amount == 4444


@pytest.mark.rule("IM-13")
def test_eighteen_boxes_hide_the_eights_and_fourteen_of_the_rest():
    take = hiding("")
    _, cards, boxes = (event.draw for event in take.said("draw"))
    assert sorted(cards.among) == sorted(rank + suit for rank in "A23567" for suit in "♠♥♣♦")
    assert sorted(boxes.among) == sorted(["8♠", "8♥", "8♣", "8♦"])
    assert [(source.draw, source.count) for source in boxes.sources] == [(cards.label, 14)]
    assert len(take.options) == 18


@pytest.mark.rule("IM-13")
def test_an_ace_is_one():
    take = hiding("A♠").play(1)
    assert (take.element("stakes").amount, take.turn) == (1444, 2)


@pytest.mark.rule("IM-14")
def test_a_higher_card_adds_a_hundred_and_a_lower_one_is_a_strike():
    take = hiding("5♥ 3♣ 2♣ 7♥ 6♥")
    assert take.money == [1000, 1000, 1000]
    assert take.play(1).money == [1100, 1000, 1000]
    assert (take.play("again", 3).money, take.turn) == ([1100, 1000, 1000], 2)
    assert take.play(2).money == [1100, 1100, 1000], "a 3 beats the 2 that now shows"
    assert (take.play("again", 4, "again", 5).money, take.turn) == ([1100, 1200, 1000], 3)


@pytest.mark.rule("IM-15")
def test_a_card_stays_until_its_own_suit_covers_it():
    assert line(hiding("7♣ 3♦").play(1, "again", 2)) == "4♠ 4♥ 7♣ 3♦"


@pytest.mark.rule("IM-15")
def test_an_eight_is_never_covered():
    take = hiding("8♥ 7♥").play(1, "again", 2)
    assert (line(take), take.turn, len(take.said("strike"))) == ("4♠ 8♥ 4♣ 4♦", 2, 1)


@pytest.mark.rule("IM-15", "IM-17")
def test_the_card_that_ends_the_game_covers_too():
    assert hiding("3♠ 2♥", strikes=1).play(1, 2).money == [1000, 1000, 3244]


@pytest.mark.rule("IM-16", "IM-17")
def test_the_fourth_eight_wins_the_line_in_place_of_what_was_built_up():
    take = hiding("8♠ 8♥ 8♣ 8♦").play(1, "again", 2, "pass", 3)
    assert take.outcome is None
    take.play("again", 4)
    assert (take.outcome.winner, take.money) == (2, [1200, 8888, 1000])


@pytest.mark.rule("IM-17")
def test_the_winner_takes_the_line_even_when_it_is_less():
    take = hiding("5♦ A♠ A♥", strikes=1, starting_money=2000, success_money=50).play(1, "pass", 2, 3)
    assert (take.outcome.winner, take.money) == (1, [1145, 2000, 2000])


def test_the_board_size_is_a_setting():
    assert len(hiding("", crazy_eights_boxes=28).options) == 28


def test_the_odds_count_only_what_everyone_can_see():
    game = hiding("8♠").play(1).prompt.state
    # 17 boxes hold three 8s and 14 of the 24 others, of which 6 spades and 9 low cards are strikes.
    assert game.chances() == pytest.approx((14 / 17 * 15 / 24, 0))


@pytest.mark.rule("IM-14", "IM-15")
@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([1], "ace of spades can't beat the 4"),
        ([1, 2], "2 of spades beats the ace"),
        ([3, "again", 2], "meets an unbeatable 8"),
    ],
)
def test_the_host_says_what_a_card_was_up_against(moves, words):
    take = Take("crazy-eights", Stacked(cards=["A♠", "2♠"], boxes=["A♠", "2♠", "8♠"])).play(*moves)
    assert words in [event for event in take.events if event.outcome][-1].line
