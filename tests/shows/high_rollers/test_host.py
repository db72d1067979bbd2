"""What a listener is told, and what a player is told before choosing. Wordings are shuffled."""

import pytest

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment
from bigboard.engine.seats import mention
from bigboard.props.prizes import Prize
from bigboard.shows.high_rollers.game import Season
from bigboard.shows.high_rollers.lines import big_numbers, boards, dice, match, mini_games
from tests.kit.take import Stock
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match, named_prizes
from tests.shows.high_rollers.test_editions import behind_the_numbers, faces, uncover_it_all
from tests.shows.high_rollers.test_end_games import CAR, QUICK_GAME, lost_by

GAME_ENDINGS = (match.WON_ON_A_BAD_ROLL, match.WON_BY_CLEARING, match.WON_BY_NAMING, match.WON_ON_A_TOSS_UP)
TITLES = (match.MATCH_WON, match.COMEBACK, match.TITLE_KEPT, match.TITLE_TAKEN)
SCORES = (match.LEADS, match.ONE_GAME_AWAY, match.LEVEL, match.DECIDER)


def heard(take, *moments):
    names = {moment.name for moment in moments}
    return [(event.moment, event.who or None) for event in take.events if event.moment in names]


def risks(take):
    return {option["id"]: option["risk"] for option in take.prompt.describe()["options"]}


@pytest.mark.parametrize(
    ("moments", "words"),
    [
        (GAME_ENDINGS, ("{who:@}", "wins", "{haul}")),
        (TITLES, ("{who:@}", "{high} to {low}")),
        (dice.PASSINGS, ("{who:@}", "{rival:@}")),
        ((dice.ROLLS,), ("{who:@}",)),
        (dice.GOOD_ROLLS + dice.BAD_ROLLS, ("{total",)),
        ((boards.PRIZE, boards.HALF, boards.BOTH_HALVES, boards.HALF_EACH), ("{number}", "{name}")),
        ((mini_games.WON, mini_games.FIRST_HOME), ("{who:@}", "{name}")),
    ],
)
def test_every_wording_tells_a_listener_what_happened(moments, words):
    assert [one for moment in moments for one in moment.wordings if not all(w in one for w in words)] == []


def test_no_wording_guesses_the_article_of_a_number_or_a_name():
    modules = (big_numbers, boards, dice, match, mini_games)
    moments = [one for module in modules for one in vars(module).values() if isinstance(one, Moment)]
    assert [one for moment in moments for one in moment.wordings if " a {" in f" {one.lower()}"] == []


def test_a_game_ends_on_who_won_and_why():
    cleared = Match(CLEARING)
    for removal in CLEARED:
        cleared.rolls(1, removal)
    endings = (
        lost_by(Match(QUICK_GAME), 1),
        cleared,
        faces("45").rolls(2, "9", "Abraham Lincoln"),
        uncover_it_all(faces(CLEARING)).play(None, None, None).buzz(1),
    )
    assert [heard(take, *GAME_ENDINGS) for take in endings] == [
        [("won-on-a-bad-roll", 2)],
        [("won-by-clearing", 1)],
        [("won-by-naming", 2)],
        [("won-on-a-toss-up", 1)],
    ]
    assert [heard(take, match.LAPSES) for take in endings[:2]] == [[("lapses", 1)], []]
    assert heard(cleared, *SCORES) == [], "a game on its own has no match"


def test_the_score_is_given_after_every_game():
    take = lost_by(Match(QUICK_GAME * 5, "high-rollers", games_to_win=3), 2, 1, 1, 2, 2)
    assert heard(take, *SCORES, *TITLES) == [
        ("leads", 1),
        ("level", None),
        ("one-game-away", 2),
        ("decider", None),
        ("comeback", 1),
    ]
    assert "3 to 2" in take.said("comeback")[0].line


@pytest.mark.parametrize(("champion", "moment"), [(None, "match-won"), (1, "title-kept"), (2, "title-taken")])
def test_the_host_says_whether_the_title_changed_hands(champion, moment):
    take = lost_by(Match(QUICK_GAME * 2, "high-rollers", champion=champion), 2, 2)
    assert heard(take, *TITLES) == [(moment, 1)]


@pytest.mark.parametrize(("edition", "times"), [("1987", 1), ("1978", 0)])
def test_a_car_for_retiring_is_promised_only_where_there_is_one(edition, times):
    take = Match(name="high-rollers", edition=edition, carry=Season(matches=4), champion=1)
    assert len(take.said("one-from-retiring")) == times


def test_the_host_remembers_who_passes():
    take = Match(CLEARING)
    for passer, removal in zip((1, 2, 1, 1), CLEARED, strict=False):
        take.buzz(passer).play("pass", "roll", removal)
    assert heard(take, *dice.PASSINGS) == [
        ("passes", 1),
        ("passes-back", 2),
        ("passes", 1),
        ("always-passes", 1),
    ]


def test_a_high_risk_and_the_last_numbers_are_said_aloud():
    take = Match("45 35 34 56 12").rolls(1, "9").rolls(1, "8").rolls(1, "7").rolls(1, "5+6").rolls(1, "1+2")
    (few,), (risky,) = take.said("few-left"), take.buzz(2).said("risky-control")
    assert few.line.endswith("3 and 4.")
    assert ("69%" in risky.line, risky.cue is not Cue.TICK) == (True, True)


def test_a_high_risk_is_not_made_much_of_to_someone_who_is_insured():
    take = Match("45 44 34 56 12").rolls(1, "9").rolls(1, "8").rolls(1, "7").rolls(1, "5+6").rolls(1, "1+2")
    assert heard(take.buzz(1), dice.RISKY_CONTROL, dice.INSURED_CONTROL) == [("insured-control", 1)]


def test_half_each_is_not_announced_as_a_chance_of_the_prize():
    take = behind_the_numbers("11 13", split=True).rolls(1, "2").rolls(2, "1+3")
    assert heard(take, boards.HALF, boards.HALF_EACH, boards.BOTH_HALVES) == [("half", 1), ("half-each", 2)]


def test_a_car_in_a_column_is_announced_and_so_is_its_claiming():
    take = Match("24", stock=Stock(prizes=[[CAR], [Prize("Sofa", 900)], [Prize("Lamp", 500)]]))
    assert "a Car" in take.said("columns-with-a-car")[0].line
    assert heard(take.rolls(1, "1+2+3"), boards.CAR_CREDITED) == [("car-credited", 1)]


def test_rolling_and_passing_say_what_a_bad_roll_does():
    assert risks(Match().buzz(1)) == {"roll": "No roll can be bad", "pass": f"{mention(2)} rolls, at no risk"}
    assert risks(Match("12").rolls(1, "1+2").buzz(1)) == {
        "roll": "3% risk of a bad roll, which loses the game",
        "pass": f"{mention(2)} must roll, and a bad roll loses the game",
    }
    assert risks(Match("11").rolls(1, "2").buzz(1))["roll"].endswith("costs a marker")
    assert risks(Match("11").rolls(1, "2").buzz(2))["pass"].endswith("but is insured")
    assert risks(faces("12").rolls(1, "1+2", "?").buzz(1))["roll"].endswith("gives up the picture")


@pytest.mark.parametrize(("edition", "cost"), [("1974", "loses your $200"), ("1987", "ends it at $200")])
def test_the_big_numbers_says_what_a_bad_roll_costs(edition, cost):
    assert risks(Match("12", "big-numbers", edition).play("roll", "1+2"))["roll"].endswith(cost)


def test_a_removal_says_what_it_claims():
    ways = risks(Match("24", stock=named_prizes("ABC")).rolls(1))
    assert (ways["1+2+3"], ways["6"]) == ("Claims $1,000. Next roll: 8% risk", "Next roll: 0% risk")


def test_the_toss_up_that_decides_a_game_says_so():
    take = uncover_it_all(faces(CLEARING)).play(None, None, None).by(1, "buzz")
    assert (take.prompt.text, len(take.said("for-the-game"))) == ("Your answer? A miss loses the game", 1)


def test_the_derby_names_the_horse_that_moves_and_the_one_that_wins():
    take = Match("122", "dice-derby", "1987", derby_steps=2).play("roll", "roll", "roll")
    assert ["Even" in event.line for event in take.said("gallops")] == [False, True, True]
    assert "Even" in take.said("first-home")[0].line
