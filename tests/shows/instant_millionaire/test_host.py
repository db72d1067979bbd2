"""What a listener is told. Lines are shuffled, so these check moments, and words that every wording has."""

import pytest

from bigboard.shows.instant_millionaire.lines import bonus, control, quick_pick
from tests.kit.take import Stacked, Take
from tests.shows.instant_millionaire.test_bonus import finding
from tests.shows.instant_millionaire.test_control import in_each_game, stacked
from tests.shows.instant_millionaire.test_running_order import episode, placards, players


def heard(take):
    return [event for event in take.events if event.line and event.moment != "curtain"]


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (control.PICK, ["{who:@}", "{box}"]),
        (control.PASS, ["pass", "{rival:@}"]),
        (control.ALWAYS_PASSES, ["pass", "{rival:@}"]),
        (control.OUT, ["strike {count}", "out", "{who:@}"]),
        (control.MONEY_LINE_WON, ["{who:@}", "{how}", "{prize:$}"]),
        (control.SEMI_FINAL_WON, ["{who:@} wins {how}"]),
        (quick_pick.POWERBALL, ["{who:@}", "{number}"]),
        (bonus.AT_STAKE, ["would"]),
        (quick_pick.WON, ["{who:@}", "wins", "powerball"]),
    ],
    ids=lambda one: getattr(one, "name", ""),
)
def test_every_wording_tells_the_story(moment, words):
    assert [line for line in moment.wordings if not all(word in line.lower() for word in words)] == []


@pytest.mark.parametrize(
    ("game", "boxes", "how"),
    [
        ("crazy-eights", ["8♠", "8♥", "8♣", "8♦"], "by finding the fourth 8"),
        ("lucky-dice", ["6+6", "5+6", "5+5", "4+5"], "by reaching a total of 40"),
        ("semi-final", ["red ball"] * 4, "by finding the last Powerball"),
    ],
)
def test_a_winning_box_is_no_ordinary_pick(game, boxes, how):
    take = Take(game, Stacked(boxes=boxes), semi_final_balls=4)
    assert how in take.said("how-to-win")[0].line
    find, ending = heard(take.play(1, "again", 2, "again", 3, "again", 4))[-2:]
    assert (find.moment, ending.who) == ("winning-find", 1)
    assert how in ending.line
    assert [event.moment for event in take.events if event.outcome][:3] == ["success"] * 2 + ["hot-streak"]


@in_each_game
def test_strikes_build_to_an_ending_that_says_why(game):
    take = stacked(game).play(*range(4, 12))
    strikes = [event.moment for event in take.events if event.outcome]
    assert strikes == ["strike"] * 3 + ["last-warning"] * 3 + ["out"] * 2
    assert "as the last one in, with no strike to spare" in heard(take)[-1].line


@in_each_game
def test_a_pick_says_what_it_risks(game):
    assert stacked(game).prompt.text.endswith("is a strike")
    assert stacked(game, strikes=1).prompt.text.endswith("puts you out")


def test_the_host_notices_who_always_passes():
    take = Take("semi-final", Stacked(boxes=["red ball"] * 8), semi_final_balls=9)
    for box in range(1, 8):
        take.play(box, "pass")
    assert [event.who for event in take.said("always-passes")] == [1]


@pytest.mark.parametrize("game", ["crazy-eights", "lucky-dice", "quick-pick", "semi-final"])
def test_a_game_played_alone_promises_nothing_after_it(game):
    take = Take(game).play_out()
    told = " ".join([*(event.line for event in heard(take)), *take.element("title").lines])
    assert [word for word in ("1,000,000", "bonus", "plays on", "semi-final") if word in told] == []


def test_no_dollar_sign_is_called_another():
    assert not any("another" in line.lower() for line in bonus.DOLLAR_SIGN.wordings)


def test_what_a_second_x_pays_is_said_before_the_choice():
    assert "$100,000" in heard(finding("X"))[-1].line
    assert "$2,000" in heard(finding("X$$"))[-1].line
    assert finding("X").play("go").prompt.text == "Pick a letter: $2,000, or $100,000 for an X"


@pytest.mark.parametrize("million", [77, 1_000_000])
def test_only_a_million_makes_a_millionaire(million):
    (event,) = finding("$$", dollar_signs=2, million=million).said("million")
    assert ("millionaire" in event.line) == (million == 1_000_000)


def test_the_bonus_game_is_billed_as_instant_millionaire():
    assert finding("").element("title").title == "Instant Millionaire"


@pytest.mark.rule("IM-24")
def test_the_randomizer_shows_quick_picks_order_by_state():
    take = episode(3)
    order, steps = list(players(take)["quick-pick"]), take.said("takes-a-place")
    lit = [next(one for one in placards(step) if one.status == "lit") for step in steps]
    assert [one.seat for one in lit] == [one.seat for one in placards(steps[-1])] == order
    assert all(one.place in step.line for one, step in zip(lit, steps, strict=True))
