"""High Rollers, Top Card, Gambit and Famous Faces. Right answers pay nothing here, unless a test says so."""

import pytest

from tests.shows.game_night.table import Playing


def rollers(rolls, **how):
    dice = tuple([int(pips)] for pips in rolls.replace(" ", ""))
    return Playing("night-high-rollers", {"die": dice}, **{"right_answer": 0} | how)


def pots(take):
    return [take.own(seat, "pot").amount for seat in (1, 2, 3)]


@pytest.mark.rule("GN-7")
def test_a_right_answer_pays_the_same_whoever_gave_it_first():
    take = Playing("night-high-rollers")
    assert take.element("question").reading is False
    assert take.known_by(1, 3).gains == [300, 0, 300]


@pytest.mark.rule("GN-17")
def test_only_a_right_answer_can_bank_a_pot_and_banking_misses_the_roll():
    take = rollers("12 45").known_by(1).each("1+2 1+2 1+2").known_by(1, 2)
    assert take.asked == [1, 2]
    take.each("bank roll")
    assert (take.gains, take.asked) == ([300, 0, 0], [2, 3])
    assert not any(box.dark for box in take.own(1, "board").boxes)


@pytest.mark.rule("GN-17")
def test_there_are_eight_questions_and_the_last_pots_are_paid():
    assert len(Playing("night-high-rollers").play_out().said("answers-in")) == 8
    assert rollers("45", rollers_questions=1).known_by().each("9 4+5 1+2+6").gains == [100, 300, 600]


@pytest.mark.rule("GN-5", "GN-18")
def test_each_makes_the_roll_their_own_way_and_a_bad_roll_loses_the_pot():
    take = rollers("12 12").known_by().each("1+2 3 -")
    assert pots(take) == [300, 100, 100]
    assert pots(take.known_by()) == [600, 600, 600]
    take = rollers("12 12 12").known_by().each("1+2 3 3").known_by().known_by()
    assert (pots(take), take.gains) == ([0, 0, 0], [0, 0, 0])


@pytest.mark.rule("GN-18")
def test_doubles_insure_against_one_bad_roll():
    take = rollers("11 12 12 12").known_by().known_by().known_by()
    assert pots(take) == [300, 300, 300]
    assert pots(take.known_by()) == [0, 0, 0]


@pytest.mark.rule("GN-18")
def test_a_cleared_board_is_banked_with_a_bonus():
    take = rollers("46 56 34 26 45").known_by().each("1+2+3+4 " * 3)
    for _ in range(4):
        take.known_by()
    assert (take.gains, pots(take)) == ([4500 + 1000] * 3, [0, 0, 0])


def top_card(hidden, deck, **how):
    draws = {"hidden": hidden.split(), "deck": deck.split()}
    return Playing("night-top-card", draws, right_answer=0, **how)


def hands(take):
    return [take.own(seat, "hand").label for seat in (1, 2, 3)]


@pytest.mark.rule("GN-19")
def test_those_who_are_right_take_either_card_or_neither_and_an_ace_is_one():
    take = top_card("A♠", "K♥", people=4)
    assert len(take.options) == 9
    take.pick().known_by(1, 2, 3)
    assert take.asked == [1, 2, 3]
    assert hands(take.each("hidden top neither")) == ["Your hand: 1", "Your hand: 10", "Your hand: 0"]


@pytest.mark.rule("GN-19")
def test_both_cards_are_turned_if_anyone_takes_one():
    take = top_card("A♠ 2♠", "K♥").pick().known_by(1).each("neither").pick().known_by(1).each("top")
    assert [
        (one.elements["hidden"].faces[0].rank, one.elements["top"].faces[0].rank)
        for one in take.said("two-cards")
    ] == [("2", "K")]


def to_the_end(take):
    while take.prompt:
        take.known_by() if take.prompt.answer_key else take.pick()
    return take


@pytest.mark.rule("GN-20")
def test_going_over_costs_and_starts_again_and_the_best_hand_takes_the_pot():
    take = top_card("9♠ 8♠ 4♠ 2♠", "K♥ Q♥ J♥")
    for replies in ("top hidden top", "top hidden neither", "top hidden neither"):
        take.pick().known_by(1, 2, 3).each(replies)
    assert take.gains == [-500, 0, 0]
    assert take.pick().known_by(1, 2).asked == [1], "21 takes no more"
    assert to_the_end(take.each("hidden")).gains == [-500 + 2 * 50, 21 * 50 + 1200, 10 * 50]


@pytest.mark.rule("GN-20")
@pytest.mark.parametrize(("best", "share"), [((1,), 1500), ((1, 2, 3, 4), 800)])
def test_the_best_hands_split_the_pot_up_to_a_limit(best, share):
    take = top_card("", "K♥", people=8).pick().known_by(*best).each("top " * len(best))
    assert to_the_end(take).gains == [500 + share] * len(best) + [0] * (8 - len(best))


def gambit(deck, **how):
    return Playing("night-gambit", {"deck": deck.split()}, **{"right_answer": 0, "call_money": 0} | how)


@pytest.mark.rule("GN-21")
def test_solvers_see_the_card_before_they_choose_and_the_rest_do_not():
    take = gambit("K♠").known_by(1)
    assert (take.asked, take.said("the-card")) == ([2, 3], [])
    take.each("keep give")
    assert (take.asked, take.prompt.describe(1)["text"]) == ([1], "The king of spades: where to?")
    take.each("give")
    assert [take.own(seat, "house").label[-2:] for seat in (1, 2, 3)] == ["10", " 0", "10"]


@pytest.mark.rule("GN-21", "GN-22")
def test_a_hand_freezes_from_12_and_a_house_takes_no_card_from_17():
    take = gambit("9♠ 2♠ 8♠ 3♠")
    for replies in ("keep keep give", "keep give keep", "give keep give"):
        take.known_by().each(replies)
    take.known_by()
    assert [list(take.offered(seat)) for seat in (1, 2, 3)] == [
        ["keep", "give"],  # on 11
        ["keep", "give", "freeze"],  # on 17
        ["good", "bad"],  # on 2, against 17, there is only keeping it, and so a call
    ]


@pytest.mark.rule("GN-22")
def test_the_houses_draw_the_same_cards_and_a_tie_loses():
    take = gambit("K♠ 8♠ A♠ 2♠ 10♥ 8♥", people=4, gambit_cards=4)
    for replies in ("keep keep keep keep", "keep keep keep give", "freeze keep keep keep"):
        take.known_by().each(replies)
    assert take.known_by().asked == [2, 3, 1, 4], "the last two can only call"
    take.each("freeze keep - -")
    assert [take.own(seat, "house").label for seat in (1, 2)] == ["Your House: 18"] * 2
    assert take.gains == [0, 1200, 2000, 2000]


@pytest.mark.rule("GN-22")
def test_a_bust_house_pays_and_a_bust_hand_does_not():
    take = gambit("K♠ 6♠ Q♠")
    for _ in range(3):
        take.known_by().each("give keep give")
    assert take.outcome
    assert take.gains == [1200, 0, 1200]


@pytest.mark.rule("GN-4", "GN-5", "GN-7")
def test_someone_who_has_frozen_still_answers_for_money_and_calls_the_card():
    take = gambit("K♠ 5♠ 2♠ 2♥", right_answer=300, call_money=50)
    take.known_by().each("keep keep keep").known_by().each("keep - give").known_by().each("- keep keep")
    assert take.own(1, "hand").note == "Frozen"
    take.known_by(1)
    assert take.offered(1)["good"] == f"Call red. {26 / 49:.0%} chance. Pays $90"
    assert take.each("keep keep good").gains == [390, 0, 0]


@pytest.mark.rule("GN-23")
def test_a_face_pays_by_the_look_at_which_the_last_guess_was_made():
    take, showing = Playing("night-faces", people=5, faces_pictures=1), []
    right = take.prompt.answer_key.right
    guesses = [
        (right, right, "?", "?"),
        ("zzz", right, "?", "?"),
        ("?", "?", right, "?"),
        ("?", "?", "?", right),
    ]
    for look in zip(*guesses, (right, "?", "?", "zzz"), strict=True):
        showing.append(sum(box.face is not None for box in take.element("board").boxes))
        assert take.gains == [0] * 5
        for seat, guess in enumerate(look, start=1):
            take.by(seat, guess)
    assert showing == [2, 4, 6, 8]
    assert take.gains == [800 + 300, 600 + 300, 400 + 300, 200 + 300, 0]


@pytest.mark.rule("GN-23")
def test_there_are_three_faces():
    assert len(Playing("night-faces").play_out().said("whole-face")) == 3
