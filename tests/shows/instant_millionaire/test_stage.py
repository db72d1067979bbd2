"""What the boards, podiums and prompts show, and the order in which the host tells it."""

import pytest

from tests.kit.take import Stacked, Take
from tests.shows.instant_millionaire.test_bonus import finding
from tests.shows.instant_millionaire.test_control import in_each_game, stacked
from tests.shows.instant_millionaire.test_quick_pick import three_left
from tests.shows.instant_millionaire.test_running_order import episode, placards, players
from tests.shows.watching import after, last, numbers_in, offers, opening, podiums, rules_card, story


def verdicts(take):
    return [box.verdict for box in take.element("boxes").boxes]


@pytest.mark.rule("IM-8", "IM-9", "IM-10")
@in_each_game
def test_each_box_is_picked_called_and_judged_and_the_podiums_follow_control(game):
    take = stacked(game)
    assert (opening(take), podiums(take, "status")) == ("title how-to-win call", ["turn", "in", "in"])
    assert after(take, 1, "again") == "pick success call again"
    assert after(take, 4) == "pick strike next-up call"
    assert (podiums(take, "status"), verdicts(take)[:4]) == (
        ["in", "turn", "in"],
        ["good", None, None, "bad"],
    )
    assert after(take, 2, "pass") == "pick success call pass"
    assert [event.outcome for event in take.events if event.outcome] == ["safe", "strike", "safe"]


@pytest.mark.rule("IM-10", "IM-11")
@in_each_game
def test_the_podiums_end_on_who_is_out_and_who_won(game):
    take = stacked(game, strikes=1).play(4)
    assert (podiums(take, "status"), podiums(take, "strike_limit")) == (["out", "turn", "in"], [1] * 3)
    assert after(take, 5).split()[:-1] == ["pick", "out"]
    assert podiums(take, "status") == ["out", "out", "winner"]
    assert not [event for event in take.events if "no strike to spare" in event.line]
    assert "One strike and" in rules_card(take)
    assert "3 strikes and" in rules_card(stacked(game))


@pytest.mark.rule("IM-26", "IM-27")
def test_the_semi_final_counts_down_its_balls():
    take, notes = Take("semi-final", Stacked(boxes=["red ball"] * 5)), []
    for box in range(1, 6):
        stakes = take.play(*["again"] * (box > 1), box).element("stakes")
        assert [bool(face) for face in stakes.faces] == [True] * box + [False] * (5 - box)
        notes.append(stakes.note)
    assert notes == ["4 to find", "3 to find", "2 to find", "The next one wins!", "All found!"]
    assert "with 4 to go" in take.said("success")[0].line
    assert "last Powerball" in last(take, "winning-find").line
    assert (podiums(take, "status"), last(take, "winning-find").outcome) == (["winner", "in", "in"], "safe")
    assert "It's empty" in last(stacked("semi-final").play(4), "strike").line


@pytest.mark.rule("IM-16")
def test_crazy_eights_counts_down_its_8s():
    take, notes = Take("crazy-eights", Stacked(boxes=["8♠", "8♥", "8♣", "8♦"])), []
    for box, nth in enumerate(("first", "second", "third", "fourth"), start=1):
        notes.append(take.play(*["again"] * (box > 1), box).element("stakes").note)
        assert f"the {nth} 8" in [event for event in take.events if event.outcome][-1].line
    assert notes == ["3 eights to find", "2 eights to find", "The next 8 wins!", "All four 8s!"]


@pytest.mark.rule("IM-20", "IM-21")
def test_the_dice_game_shows_how_far_there_is_to_go():
    take = Take("lucky-dice", Stacked(boxes=["6+6", "3+4", "5+6", "2+2"]), dice_target=24).play(1)
    assert (take.element("stakes").note, take.element("stakes").progress) == ("12 more to reach 24", (12, 24))
    assert offers(take)["again"] == "Go again. 53% risk of a strike", "ten boxes in 19"
    assert "It's a 7" in last(take.play("again", 2), "strike").line
    assert "make 11: 1 to go" in last(take.play(3), "success").line
    assert take.element("stakes").note == "1 more to reach 24"
    assert "4 takes the total to 27" in last(take.play("again", 4), "winning-find").line
    exactly = Take("lucky-dice", Stacked(boxes=["6+6"]), dice_target=12).play(1)
    assert exactly.element("stakes").note == "Target reached!"
    assert "takes the total to 12" in last(exactly, "winning-find").line


@pytest.mark.rule("IM-17", "IM-22")
@pytest.mark.parametrize(("rate", "prize"), [(1000, 2012), (125, 252), (1, 2), (373, 750)])
def test_the_money_line_is_paid_at_its_rate_to_the_nearest_dollar(rate, prize):
    take = Take("lucky-dice", Stacked(boxes=["6+6"]), dice_target=12, money_line_rate=rate).play(1)
    assert (take.money[0], last(take, "money-line-won").banner.amount) == (prize, prize)
    assert ("last two digits" in rules_card(take)) == (rate == 1000)


@pytest.mark.rule("IM-23", "IM-24", "IM-25")
def test_quick_pick_shows_the_queue_then_the_cylinders_and_then_the_winner():
    take = three_left()
    assert opening(take) == "title first-up call"
    assert (podiums(take, "seat"), podiums(take, "status")) == ([3, 1, 2], ["turn", "in", "in"])
    assert [(one.id, one.chance) for one in last(take, "call").call.guesses] == [(n, 1 / 3) for n in "123"]
    assert last(take, "first-up").who == 3
    assert (after(take, 1), podiums(take, "seat")) == ("takes-cylinder", [1, 2])
    assert after(take, 3, 2) == "takes-cylinder takes-cylinder hands-on"
    assert take.element("boxes").focus is None
    assert after(take, "lift", "lift", "lift") == "lift red-ball quick-pick-won"
    assert (verdicts(take), last(take, "red-ball").outcome) == (["bad", "good", "bad"], "2")
    assert (podiums(take, "seat"), podiums(take, "status")) == ([2], ["winner"])
    assert len(podiums(Take("quick-pick"), "seat")) == 3
    assert take.programme.seating.most == 53 - 6


@pytest.mark.rule("IM-30", "IM-31", "IM-32", "IM-33")
def test_the_bonus_game_shows_the_ladder_and_what_the_next_letter_may_bring():
    take = finding("$$")
    assert [(rung.amount // 1000, rung.status) for rung in take.element("ladder").rungs] == [
        *((1, "passed"), (2, "passed"), (4, "here")),
        *((thousands, "ahead") for thousands in (8, 16, 32, 64, 1000)),
    ]
    assert take.element("stakes").note == "5 more, with no X, for $1,000,000"
    assert offers(take)["go"] == "Go on. Rise to $8,000; an X costs only the top prize"
    assert take.play("go").prompt.text == "Pick a letter: a dollar sign makes $8,000"
    take = finding("$$X")
    assert (take.element("stakes").note, podiums(take, "strikes")) == ("Another X pays $2,000", [1])
    assert verdicts(take)[:4] == ["good", "good", "bad", None]
    assert offers(finding("X"))["go"].endswith("or a second X pays $100,000")
    assert offers(finding("X$", second_x_percent=100))["go"].endswith("or a second X pays $2,000")
    ends = [finding(found).element("stakes") for found in ("$$XX", "$$$$$$$")]
    assert [(one.amount, one.note) for one in ends] == [(2000, ""), (1_000_000, "")]


@pytest.mark.rule("IM-32", "IM-33", "IM-34")
@pytest.mark.parametrize(
    ("found", "told"),
    [
        ("$", "picks-letter dollar-sign call"),
        ("XX", "picks-letter x-at-once call goes-on picks-letter second-x double-x"),
        (
            "$XX",
            "picks-letter dollar-sign call goes-on picks-letter first-x at-stake call "
            "goes-on picks-letter second-x falls",
        ),
    ],
)
def test_the_bonus_game_is_told_a_letter_at_a_time(found, told):
    assert opening(finding(found)) == f"title bonus-opens call {told}"


@pytest.mark.rule("IM-1", "IM-2")
def test_the_randomizer_spins_for_each_of_three_and_lights_only_the_one_drawn():
    take = Take("instant-millionaire", Stacked(states=["Ohio", "Texas", "Utah"]))
    assert opening(take).startswith("welcome randomizer spin drawn spin drawn spin drawn title")
    assert [event.backdrop.layout for event in take.events if event.backdrop][:2] == ["gallery"] * 2
    shown = [event for event in take.events if event.elements.get("gallery")]
    lit = [[one.place for one in placards(event) if one.status == "lit"] for event in shown]
    assert lit == [[], [], ["Ohio"], [], ["Texas"], [], ["Utah"]]
    assert {one.status for one in placards(shown[-1])} == {"gone", "lit", "seated"}
    assert podiums(take, "caption") == ["Ohio", "Texas", "Utah"]


@pytest.mark.rule("IM-3", "IM-24")
def test_quick_picks_order_is_read_out_place_by_place():
    take = episode(3, gallery_size=10)
    order, steps = list(players(take)["quick-pick"]), take.said("takes-a-place")
    assert f"the-rest {'takes-a-place ' * 4}in-order title" in story(take.events)
    assert [numbers_in(step.line) for step in steps] == [[1], [2], [3], [4]]
    assert {one.status for one in placards(last(take, "the-rest"))} == {"seated"}
    assert [one.seat for one in steps[2].elements["podiums"].podiums] == order[:3]
    assert placards(steps[-1])[0].place in last(take, "in-order").line
    assert {last(take, one).backdrop.layout for one in ("the-rest", "back-to-the-gallery")} == {"gallery"}


@pytest.mark.rule("IM-6")
def test_which_people_and_which_bots_are_drawn_is_left_to_chance():
    take = Take("instant-millionaire", Stacked(people=["Alaska"], bots=["Florida", "Georgia"]), people=2)
    assert podiums(take, "caption") == ["Alaska", "Florida", "Georgia"]
