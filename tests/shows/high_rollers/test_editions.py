"""What 1974, 1974-faces, 1978 and 1987 each do with their boards."""

import pytest

from bigboard.props.prizes import Prize
from bigboard.questions.packs.entry_types import Portrait
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.shows.high_rollers.game import Season
from tests.kit.take import Stock
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match, named_prizes

BOAT = Prize("Boat", 5000, "boat")
LINCOLN = Portrait("Abraham Lincoln", "<svg/>", clues=("One", "Two", "Three"))


def behind_the_numbers(rolls, edition="1974", split=False, face=LINCOLN):
    """The number n hides $n01. In a split game, 1 and 2 hide the halves of a boat instead."""
    whole = [Prize(f"Prize {n}", 100 * n + 1) for n in range(3 if split else 1, 10)]
    stock = Stock(prizes=[[BOAT], whole] if split else [whole], portrait=[face])
    return Match(rolls, edition=edition, draws={"split": [0 if split else 1]}, stock=stock)


@pytest.mark.rule("HR-16")
def test_each_number_credits_its_prize_to_whoever_removes_it():
    match = behind_the_numbers("12 12 12")
    assert not any(box.face for box in match.element("board").boxes)
    match.rolls(1, "1+2").rolls(2, "3")
    assert [box.face and box.face.name for box in match.element("board").boxes[:4]] == [
        "Prize 1",
        "Prize 2",
        "Prize 3",
        None,
    ]
    assert match.rolls(2).money == [101 + 201, 0]


@pytest.mark.rule("HR-16", "HR-17")
def test_each_kind_of_prize_has_its_band_and_one_game_in_two_is_split():
    hidden, columns = Stock(), Stock()
    match = Match(edition="1974", stock=hidden)
    Match(stock=columns)
    assert [(one.count, one.least, one.most) for one in hidden.asked[:2]] == [
        (1, 3000, 10_000),
        (7, 100, 2000),
    ]
    assert {(one.least, one.most) for one in columns.asked[:3]} == {(500, 8000)}
    assert len(match.said("draw")[0].draw.among) == 2


@pytest.mark.rule("HR-17")
def test_a_split_prize_takes_both_halves_and_the_game():
    assert behind_the_numbers("12 12 12", split=True).rolls(1, "1+2").rolls(2, "3").rolls(2).money == [
        5000,
        0,
    ]
    assert behind_the_numbers("12 12 12", split=True).rolls(1, "1+2").rolls(2, "3").rolls(1).money == [0, 301]
    assert behind_the_numbers("13 14 12", split=True).rolls(1, "1+3").rolls(2, "5").rolls(2).money == [301, 0]
    assert behind_the_numbers("11 13 12 12", split=True).rolls(1, "2").rolls(2, "1+3").rolls(1).money == [
        0,
        301,
    ]


def faces(rolls, **how):
    return behind_the_numbers(rolls, "1974-faces", **how)


def showing(match):
    return [box.face.number for box in match.element("board").boxes if box.face]


def uncover_it_all(match):
    for removal in CLEARED:
        match.rolls(1, removal, "?")
    return match


@pytest.mark.rule("HR-19", "HR-21")
def test_a_number_uncovers_its_ninth_and_its_prize_and_the_roller_gets_one_guess():
    match = faces("45 12").rolls(2, "4+5")
    assert (showing(match), match.turn) == ([3, 4], 2)
    assert match.play("Napoleon").prompt.is_race
    assert match.rolls(2, "3", "abraham linclon").money == [0, 401 + 501 + 301]


@pytest.mark.rule("HR-20", "HR-21")
def test_after_a_bad_roll_the_opponent_uncovers_the_rest_for_no_prizes():
    match = faces("12 12 12").rolls(1, "1+2", "?").rolls(1, "3", "?").rolls(1)
    assert (match.outcome, match.turn, match.options) == (None, 2, [*"456789"])
    assert showing(match.play(9, "Einstein")) == [0, 1, 2, 8]
    assert match.play(5, "Abraham Lincoln").money == [0, 100]


@pytest.mark.rule("HR-20", "HR-22")
def test_clues_are_toss_ups_with_a_free_guess_for_the_opponent():
    match = uncover_it_all(faces(CLEARING))
    assert (match.outcome, match.element("question").text) == (None, "One")
    assert match.play(None).element("question").text == "Two"
    assert match.by(1, "buzz").play("Einstein").turn == 2
    assert match.play("Gandhi").element("question").text == "Three"
    assert match.by(1, "buzz").play(None, "Abraham Lincoln").outcome.winner == 2


@pytest.mark.rule("HR-22")
def test_when_the_clues_run_out_a_toss_up_decides():
    match = uncover_it_all(faces(CLEARING)).play(None, None, None)
    assert match.buzz(1, right=False).outcome.winner == 2


def test_a_close_answer_goes_to_the_host_with_advice():
    match = faces("45").rolls(1, "9", "Lincoln")
    assert (match.prompt.seats, match.prompt.advice) == ((0,), "right")
    assert match.play("wrong").prompt.is_race


def numbers(match):
    return [[box.number for box in column.boxes] for column in match.element("board").columns]


def season(rolls, edition="1978", carry=None, names="ABCDEFGHI", **how):
    return Match(rolls, "high-rollers", edition, stock=named_prizes(names), carry=carry, **how)


@pytest.mark.rule("HR-23")
def test_the_numbers_are_placed_by_draw_for_each_game():
    match = season("24 12", draws={"placing": ([9, 1, 5, 2, 8, 3], [4, 7])})
    assert numbers(match) == [[9, 1, 5], [2, 8, 3], [4, 6, 7]]
    assert numbers(match.rolls(1, "1+2+3").rolls(2))[0] == [4, 7, 1]


@pytest.mark.rule("HR-24")
def test_a_column_goes_to_whoever_removes_its_last_number():
    waiting = Season(columns=[[Prize("Old", 7)], [], []])
    match = season("12 12 12", carry=waiting).rolls(1, "1+2").rolls(2, "3")
    assert match.columns == [["Old", "A"], ["B"], ["C"]]
    assert match.rolls(1).money == [0, 1007]


@pytest.mark.rule("HR-25")
def test_a_won_column_starts_afresh_and_the_rest_gain_one_up_to_five():
    waiting = Season(columns=[[], [Prize(name, 1) for name in "wxyz"], []])
    assert season("24 12", carry=waiting).rolls(1, "1+2+3").rolls(2).columns == [
        ["D"],
        [*"wxyzB"],
        ["C", "E"],
    ]
    assert season("24 12").rolls(1, "1+2+3").rolls(1).columns[0] == ["A", "D"], (
        "the loser's column keeps its prizes"
    )


@pytest.mark.rule("HR-27")
def test_the_numbers_are_placed_again_until_a_column_is_hot_and_of_two_one_is_drawn():
    too_high, two_low = [1, 5, 9, 2, 6, 7, 3, 4, 8], [7, 8, 9, 1, 5, 6, 2, 3, 4]
    match = Match(edition="1987", draws={"placing": (too_high, two_low), "hot_column": [2]})
    assert numbers(match) == [[7, 8, 9], [1, 5, 6], [2, 3, 4]]
    assert [column.hot for column in match.element("board").columns] == [False, False, True]
    assert match.said("draw")[2].draw.among == ("1", "2")
    assert not any(column.hot for column in Match().element("board").columns)


@pytest.mark.rule("HR-28")
def test_without_carrying_over_each_game_has_fresh_prizes():
    match = season("24 12", "1987", prizes_carry_over=False, mini_game_every=0).rolls(1, "1+2+3").rolls(1)
    assert match.columns == [["D"], ["E"], ["F"]]


@pytest.mark.rule("HR-28", "HR-29")
def test_every_second_game_has_a_mini_game_whose_columns_prizes_wait():
    match = season("24 12 24 12", "1987", draws={"mini_game_column": [2]})
    assert match.columns == [["A"], ["B"], ["C"]]
    assert match.rolls(1, "1+2+3").rolls(1).columns == [["A", "D"], ["B", "E"], ["Mini-game"]]
    assert match.rolls(1, "1+2+3").rolls(2).columns == [["F"], ["B", "E", "G"], ["C", "H"]]
    assert len({event.game for event in match.events if event.game}) == 1, "its column was not cleared"


@pytest.mark.rule("HR-29")
def test_games_are_counted_across_episodes_and_only_a_winner_who_holds_the_column_plays():
    def second_game(loser):
        draws = {"mini_game_column": [0], "mini_game": ["lucky-number"]}
        return season("24 12 6", "1987", carry=Season(games=1), draws=draws).rolls(1, "1+2+3").rolls(loser)

    assert second_game(loser=2).play(3, "roll").money == [0, 0], "it counts as a prize, so there is no $100"
    assert second_game(loser=1).prompt.is_race
    assert season("", carry=Season(games=1)).columns == [["A"], ["B"], ["C"]], "1978 has none"


def test_a_free_guess_is_made_on_the_whole_clue():
    match = uncover_it_all(faces(CLEARING, face=Portrait("Abe", "<svg/>", clues=("One two three",))))
    assert match.by(1, "buzz", heard=0.1).element("question").text == "One…"
    assert match.play("?").element("question").text == "One two three"


@pytest.mark.rule("HR-21", "HR-22")
def test_a_wrong_guess_gives_nothing_away_and_the_right_one_uncovers_the_face():
    missed = uncover_it_all(faces(CLEARING)).by(1, "buzz").play("Einstein", "Gandhi")
    assert "Lincoln" not in str(missed.events)
    assert showing(faces("45").rolls(1, "9", "Abraham Lincoln")) == list(range(9))


def column_prizes(**rules):
    stock, picker = Stock(), ContentPicker(built_in())
    Match(stock=stock, **rules)
    return [one for number in range(1200) for one in picker(str(number), stock.asked[0])]


@pytest.mark.rule("HR-16")
def test_about_one_column_prize_in_twelve_is_a_car():
    drawn = column_prizes()
    cars = [one.value for one in drawn if one.kind == "car"]
    assert (70 < len(cars) < 130, min(cars) > 5000, max(cars) > 30_000) == (True, True, True)
    assert all(500 <= one.value <= 8000 for one in drawn if one.kind != "car")
    assert not any(one.kind == "car" for one in column_prizes(column_car_one_in=0))


@pytest.mark.parametrize(
    ("rules", "least", "most"), [({"column_prizes": (1, 10)}, 60, 60), ({"cars": (50, 70)}, 50, 70)]
)
def test_a_columns_car_is_scaled_with_the_house_rules(rules, least, most):
    cars = [one.value for one in column_prizes(**rules) if one.kind == "car"]
    assert (min(cars), max(cars)) == (least, most)
