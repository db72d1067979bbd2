import pytest

from bigboard.engine.errors import BadInput, NotYours
from bigboard.shows.gambit_hour import top_card
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour

# The hidden cards are spades, and category n hides the card worth n.


class Round(Hour):
    def __init__(self, deck="", seats=3, draws=None, **rules):
        super().__init__(top_card.play, seats, Cards(deck, cut=False, **draws or {}), **rules)

    def asks(self, category=None):
        return self.play(category or self.options[0])

    def takes(self, seat, card="top", then="play-on", category=None):
        self.asks(category)
        (self.buzz(seat) if self.prompt.is_race else self.answer()).play(card)
        return self.play(then) if self.prompt and self.prompt.text == "Play on, or freeze?" else self

    def silence(self, questions):
        for _ in range(questions):
            self.asks().play(None)
        return self


@pytest.mark.rule("GH-15", "GH-20")
def test_the_card_is_the_hidden_one_or_the_top_one_and_an_ace_is_one():
    round_ = Round("A♥").takes(2, "hidden", category=7).takes(2, "top", category=3)
    assert round_.scores == [0, 8, 0]
    assert " 3." in round_.said("turned-down")[0].line


@pytest.mark.rule("GH-16")
def test_nine_categories_then_the_wild_card_hide_ace_to_ten_and_the_deck_is_the_rest():
    round_ = Round()
    assert len({lot.title for lot in round_.element("categories").lots}) == 10
    assert round_.options == [*"123456789", "freeze"]
    *ranks, hidden, deck = [event.draw for event in round_.said("draw")][1:]
    assert [{card[:-1] for card in rank.among} for rank in ranks] == [{rank} for rank in [*"A23456789", "10"]]
    assert [(one.start, one.count) for one in hidden.sources] == [(0, 1)] * 10
    assert ([(one.start, one.count) for one in deck.sources], len(deck.among)) == ([(1, 3)] * 10, 12)
    assert round_.silence(9).options == ["10", "freeze"]


@pytest.mark.rule("GH-17")
def test_control_is_drawn_stays_when_nobody_is_right_and_moves_on_from_a_freeze():
    round_ = Round("5♥", draws={"control": [2]})
    assert (round_.turn, round_.silence(1).turn) == (2, 2)
    assert round_.takes(3, then="freeze").turn == 1


@pytest.mark.rule("GH-18")
def test_everyone_may_try_once_with_no_penalty():
    round_ = Round("5♥").asks().buzz(1, right=False)
    assert round_.prompt.seats == (2, 3)
    round_.buzz(3, right=False).buzz(2).play("top", "play-on")
    assert (round_.scores, round_.turn, round_.money) == ([0, 5, 0], 2, [0, 0, 0])


@pytest.mark.rule("GH-19")
def test_with_buzz_codes_the_closest_of_those_who_are_right_takes_the_question():
    draws = {"secret_number": ([50], [50]), "tie": ([], [3])}
    round_ = Round(draws=draws, buzz_codes=True).play("50, 45", "10 1", "48\n55")
    assert "55" not in str(round_.events[-4:])
    round_.asks().answer(right=False)
    assert not round_.said("unanswered")
    assert round_.answer().answer().turn == 3
    assert round_.play("hidden", "play-on").asks().answer().answer().answer().turn == 3
    assert round_.said("draw")[-1].draw.among == ("1", "3")


@pytest.mark.rule("GH-21")
def test_when_nobody_is_right_the_hidden_card_is_never_shown():
    round_ = Round().silence(10).play(None, None, None)
    assert round_.outcome
    assert not [event for event in round_.said("reveal") if "hidden" in event.reveal.draw]


@pytest.mark.rule("GH-22", "GH-23")
def test_anyone_may_freeze_before_a_pick_and_the_earlier_of_two_equal_scores_stands_higher():
    round_ = Round("9♥ 9♦").takes(2).takes(3).by(2, "freeze").by(3, "freeze")
    assert round_.asks().answer(right=False).winner == 2


@pytest.mark.rule("GH-23", "GH-25", "GH-26")
def test_alone_a_contestant_must_beat_the_frozen_score_without_a_miss():
    def level():
        return Round("9♥ 9♦ A♥", seats=2).takes(1, then="freeze").takes(2)

    assert level().winner == "nobody yet"
    assert level().takes(2).play("stay").winner == 2
    assert not level().asks().prompt.is_race
    assert level().asks().play(None).winner == 1


@pytest.mark.rule("GH-24")
def test_only_the_first_to_freeze_may_unfreeze_and_only_once():
    round_ = Round("9♥ 8♥ 9♦").takes(1, then="freeze").takes(2, then="freeze")
    with pytest.raises(NotYours):
        round_.by(2, "unfreeze")
    round_.takes(3).by(1, "unfreeze").by(3, "freeze")
    with pytest.raises(BadInput):
        round_.by(1, "unfreeze")
    assert round_.by(1, "freeze").winner == 3, "freezing again is a later freeze"


@pytest.mark.rule("GH-24", "GH-26")
def test_they_are_asked_before_losing_to_anything_but_a_21():
    round_ = Round("5♥ 9♥", seats=2).takes(1, then="freeze").takes(2)
    assert (round_.turn, round_.options) == (1, ["unfreeze", "stay"])
    assert round_.play("unfreeze", "play-on").asks().prompt.seats == (1, 2)
    to_21 = Round("K♥ Q♥ J♥ K♦ A♥", seats=2).takes(1).takes(1, then="freeze").takes(2).takes(2)
    assert to_21.takes(2).winner == 2


def two_bust():
    round_ = Round("K♥ Q♥ J♥ K♦ Q♦ J♦ K♣ Q♣ J♣")
    for seat in (1, 1, 1, 2, 2, 2):
        round_.takes(seat)
    return round_


@pytest.mark.rule("GH-26", "GH-28")
def test_with_both_rivals_bust_a_contestant_wins_by_freezing_or_even_by_busting():
    assert two_bust().winner == "nobody yet"
    assert two_bust().takes(3).takes(3, then="freeze").money == [0, 0, 1000]
    assert two_bust().takes(3).takes(3).takes(3).money == [0, 0, 500]


@pytest.mark.rule("GH-27", "GH-28")
def test_when_the_board_is_used_up_the_best_score_wins_and_frozen_beats_active():
    assert Round("8♥ 9♥").takes(1).takes(2).silence(8).money == [200, 500, 0]
    assert Round("9♥ 9♦").takes(1).takes(2, then="freeze").silence(8).winner == 2


@pytest.mark.rule("GH-27")
def test_active_leaders_play_up_to_three_extra_questions_and_then_a_draw_decides():
    def tied(deck):
        return Round(f"K♥ 9♥ K♦ 9♦ {deck}", draws={"tie": [3]}).takes(2).takes(2).takes(3).takes(3).silence(6)

    assert tied("").prompt.seats == (2, 3)
    assert (tied("A♥").buzz(2).winner, tied("5♥").buzz(2).winner) == (2, 3)
    assert tied("").play(None, None).winner == "nobody yet"
    assert tied("").play(None, None, None).winner == 3


@pytest.mark.rule("GH-7", "GH-26", "GH-28")
def test_exactly_21_wins_at_once_and_takes_the_first_half_jackpot_which_otherwise_grows():
    round_ = Round("K♥ Q♥ A♥").takes(1).takes(1).takes(1)
    assert (round_.money, round_.jackpot("FIRST_HALF_21"), round_.evening.twenty_ones) == (
        [1050 + 500, 0, 0],
        500,
        [1],
    )
    assert two_bust().by(3, "freeze").jackpot("FIRST_HALF_21") == 750


def test_answers_can_be_multiple_choice():
    assert Round(typed_answers=False).asks().by(1, "buzz").options == [*"ABCD"]


def test_a_code_out_of_range_is_drawn_and_does_not_shift_the_rest():
    draws = {"secret_number": ([50], [50]), "missing_code": [50]}
    round_ = Round(draws=draws, buzz_codes=True).play("1 1", "0 49", "2 2")
    for _ in range(2):
        assert round_.asks().answer().answer().answer().turn == 2
        round_.play("hidden", "play-on")
    assert sum("missing-code" in event.draw.label for event in round_.said("draw")) == 1


@pytest.mark.rule("GH-16")
def test_each_question_is_from_its_category_but_the_wild_cards_is_from_any():
    stock = Cheapest()
    titles = [lot.title for lot in Round(stock=stock).silence(10).element("categories").lots]
    assert [one.category for one in stock.asked if one.name == "question"][:10] == [*titles[:9], None]


@pytest.mark.rule("GH-19")
def test_each_contestant_hands_in_30_codes_from_1_to_100():
    prompt = Round(buzz_codes=True).prompt
    assert (prompt.seats, prompt.describe()["numbers"]) == ((1, 2, 3), {"count": 30, "min": 1, "max": 100})


@pytest.mark.rule("GH-19", "GH-27")
def test_with_buzz_codes_an_extra_question_goes_by_draw_among_those_who_are_right():
    round_ = Round("5♥", draws={"tie": [3]}, buzz_codes=True).play("1", "2", "3").silence(10)
    assert len(round_.said("extra-question")) == 1
    assert round_.answer(right=False).answer().answer().winner == 3


def by_post(deck, **draws):
    """Seats 1 and 2 have 15 each, and seat 2 is to pick."""
    round_ = Round(f"K♥ 5♥ K♦ 5♦ {deck}", draws=draws).takes(1).takes(1).takes(2).asks().buzz(2).play("top")
    round_.episode.table.by_post = True
    return round_.play("play-on")


@pytest.mark.rule("GH-22", "GH-23")
@pytest.mark.parametrize("order", [[1, 2], [2, 1]])
def test_by_post_freezes_that_arrive_together_count_in_a_drawn_order(order):
    round_ = by_post("", freezes=order)
    assert round_.prompt.waiting_for == [2, 1], "nobody waits for a hand that cannot bust"
    assert round_.by(1, "freeze").by(2, "freeze").prompt.state.frozen == order


@pytest.mark.rule("GH-22")
def test_by_post_a_pick_stands_unless_someone_freezes_first():
    assert by_post("").by(2, 9).by(1, "play-on").prompt.answer_key
    round_ = by_post("").by(2, 9).by(1, "freeze")
    assert (round_.prompt.state.frozen, round_.turn, "9" in round_.options) == ([1], 2, True)
    assert not [event for event in round_.said("draw") if "freezes" in event.draw.label]


@pytest.mark.rule("GH-19")
def test_the_second_round_starts_on_the_eleventh_code():
    def second_round(table, evening, *seats):
        table.store_secret("buzz-codes", {1: [50] * 10 + [1], 2: [1] * 10 + [50]})
        return top_card.play(table, evening, *seats, number=1)

    hour = Hour(second_round, 2, Cards(secret_number=[50]), buzz_codes=True)
    assert hour.play(1).answer().answer().turn == 2
