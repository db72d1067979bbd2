"""What takes the place of each race, and standing orders."""

import pytest

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.reply_forms import Numbers
from bigboard.studio.commands.by_post import GiveOrders
from bigboard.studio.model.log import Moved
from tests.kit.rehearsal import EVERYTHING, Rehearsal

ANN, BO, CY = 1, 2, 3


def by_post(show, people=("Ann", "Bo"), **booking):
    return Rehearsal(show, people, pace="post", **booking)


def order(show, seat, **orders):
    given = {name.replace("_", "-"): number for name, number in orders.items()}
    show.do(GiveOrders(seat=seat, orders=given))


@pytest.mark.parametrize(("name", "edition"), EVERYTHING)
def test_no_game_has_a_race_or_a_choice_of_one_and_the_order_of_replies_changes_nothing(name, edition):
    early, late = (by_post(name, ("Ann", "Bo", "Cy", "Di"), edition=edition, seed=4) for _ in range(2))
    while early.room.status != "finished":
        prompt, seats = early.until_asked(), early.people_asked()
        assert not prompt.is_race
        assert set(prompt.own) <= set(prompt.seats)
        assert prompt.everyone or len(prompt.seats) == 1
        replies = {seat: early.choose(prompt, seat) for seat in seats}
        assert all(len(prompt.describe(seat).get("options", "many")) > 1 for seat in seats)
        for show, in_order in ((early, seats), (late, seats[::-1])):
            seq = show.view()["seq"]
            for seat in in_order:
                assert show.view()["seq"] == seq
                show.reply(seat, replies[seat])
    assert early.log() == late.log()


def toss_up(seed, ann, bo):
    show = by_post("high-rollers-game", seed=seed, step_by_step=True)
    show.answer(ANN, ann)
    show.answer(BO, bo)
    return show.prompt.text, *show.people_asked()


def test_a_toss_up_goes_to_whoever_alone_is_right_and_is_drawn_if_both_are():
    roll = "Roll, or pass the dice?"
    assert [toss_up(0, True, False), toss_up(0, False, True)] == [(roll, ANN), (roll, BO)]
    assert toss_up(0, False, False) == ("Your answer?", ANN, BO)
    assert {toss_up(seed, True, True) for seed in range(12)} == {(roll, ANN), (roll, BO)}


def test_freezes_that_come_before_the_same_pick_count_in_a_drawn_order():
    def both_freeze(seed):
        show = by_post("top-card", ("Ann", "Bo", "Cy"), seed=seed, step_by_step=True)
        while show.room.status != "finished" and not show.until_asked().own:
            prompt, seat = show.prompt, show.people_asked()[0]
            show.answer(seat) if prompt.answer_key else show.reply(
                seat, "play-on" if "freeze?" in prompt.text else None
            )
        if (
            show.room.status == "finished"
            or len(seats := show.people_asked()) != 2
            or show.prompt.state.frozen
        ):
            return None
        game = show.prompt.state
        for seat in seats:
            show.reply(seat, "freeze")
        return game.frozen == seats

    assert {True, False} <= {both_freeze(seed) for seed in range(40)}


@pytest.mark.parametrize(
    "pasted",
    [
        "7, 100, 42",
        "7\t100\t42",
        "1. 7\r\n2. 100\r\n3. 42",
        "Round 1:\n7 100\nRound 2:\n42",
        "Q1: 7\nQ2: 100\nQ3) 42\n",
    ],
)
def test_buzz_codes_are_read_however_they_are_pasted(pasted):
    assert Numbers(3, 1, 100).accept(pasted) == [7, 100, 42]


def moves_by_order(show):
    inputs = (entry.input for entry in show.room.record.entries)
    return [move.reply for move in inputs if isinstance(move, Moved) and move.by == "orders"]


@pytest.mark.parametrize("seed", range(8))
def test_freeze_at_and_pick_for_me_play_a_whole_deluxe_board(seed):
    show = by_post("deluxe-board", ["Ann"], seed=seed)
    game = show.prompt.state
    order(show, ANN, freeze_at=17, pick_for_me=1)
    while show.room.status != "finished":
        assert show.prompt.text == "Stop or go?"
        show.reply(ANN, "stop")
    assert ("freeze" in moves_by_order(show)) == (17 <= game.hand.value < 21 and not game.house.face_down)
    assert "surrender" not in moves_by_order(show)


def test_pick_for_me_leaves_a_real_choice_to_its_owner_and_orders_outlast_a_restart():
    show = by_post("millionaire-bonus", ["Ann"], seed=1)
    order(show, ANN, pick_for_me=1)
    show.restart()
    assert (show.prompt.text, len(moves_by_order(show))) == ("Go on, or stop?", 1)
    show.reply(ANN, "go")
    assert (len(moves_by_order(show)), show.view(ANN)["you"]["orders"]) == (2, {"pick-for-me": 1})


@pytest.mark.parametrize(("game", "onward"), [("high-rollers-game", "roll"), ("semi-final", "again")])
def test_pass_at_passes_from_that_risk_up(game, onward):
    def made(risk):
        show = by_post(game, ("Ann", "Bo", "Cy"), seed=3)
        for seat in show.room.roster.cast.people:
            order(show, seat, pass_at=risk)
        show.finish()
        return set(moves_by_order(show))

    assert ("pass" in made(0), "pass" in made(100), onward in made(100)) == (True, False, True)


def test_play_for_me_never_answers_a_question():
    show = by_post("gambit-hour", ["Ann"], seed=2)
    order(show, ANN, play_for_me=1)
    while show.room.status != "finished":
        assert show.until_asked().answer_key
        show.answer(ANN)


def test_orders_that_make_no_sense_are_refused():
    with pytest.raises(BadInput, match="from 12 to 21"):
        order(by_post("hit-me"), ANN, freeze_at=30)
    with pytest.raises(BadInput, match="Did you mean 'freeze-at'"):
        order(by_post("hit-me"), ANN, freeze=19)
    with pytest.raises(WrongTime, match="by post"):
        order(Rehearsal("hit-me"), ANN, freeze_at=19)


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5])
def test_play_for_me_keeps_to_the_other_orders(seed):
    show = by_post("bonanza", ["Ann"], seed=seed)
    game = show.prompt.state
    order(show, ANN, play_for_me=1, freeze_at=20)
    assert (show.room.status, game.hand.value >= 20) == ("finished", True)
