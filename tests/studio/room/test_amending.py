"""Undo, overruling, another question and corrections."""

from random import Random

import pytest

from bigboard.engine import amendments, fingerprint
from bigboard.engine.audit import audit
from bigboard.engine.chance import CheckableChance
from bigboard.engine.episode import Episode
from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.recorder import Recorder
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.studio.commands.amending import Correct, Overrule, ThrowOutQuestion, Undo
from bigboard.studio.commands.hosting import Pause
from bigboard.studio.commands.playing import Move
from tests.kit.rehearsal import Rehearsal

ANN, BO = 1, 2


def rehearse(show="high-rollers", people=("Ann", "Bo"), **booking):
    return Rehearsal(show, people, **{"pace": "instant", "untimed": True, "hosting": "judge", **booking})


def overrule_the_last(show):
    verdict = show.console["verdicts"][0]
    show.do(Overrule(verdict=verdict["id"], right=not verdict["right"]))


def undo_the_last(show):
    show.do(Undo(entry=show.console["moves"][0]["entry"]))


def standing(show):
    """Who is asked what, the money, and all that the stage shows of the game."""
    view = show.view()
    return view["waiting_for"], view["asking"] | {"id": None}, view["winnings"], view["scene"]["elements"]


@pytest.mark.parametrize("right", [True, False])
def test_an_overruled_toss_up_gives_control_as_if_it_had_been_ruled_so_at_first(right):
    """Fault 13."""
    overruled, at_first = rehearse(), rehearse()
    overruled.answer(ANN, not right)
    overruled.reply(overruled.people_asked()[0], "roll")
    overrule_the_last(overruled)
    at_first.answer(ANN, right)
    assert standing(overruled) == standing(at_first)
    assert overruled.people_asked() == [ANN if right else BO]


def test_reversing_a_ruling_back_and_forth_pays_once():
    """Fault 13."""
    shows = [rehearse("gambit-game", seed=seed) for seed in range(40)]
    for show in shows:
        show.reply(show.until_asked().seats[0])
        show.reply(show.until_asked().seats[0])
    show = next(show for show in shows if show.prompt.answer_key)
    show.answer(ANN)
    won = standing(show)
    overrule_the_last(show)
    assert (show.people_asked(), "Bonus $100" in str(standing(show))) == ([BO], False)
    for _ in range(3):
        overrule_the_last(show)
    assert standing(show) == won
    assert "Bonus $100" in str(won)


def test_undo_takes_the_money_back_and_keeps_the_draws():
    show = rehearse("millionaire-bonus", ["Ann"], seed=1)
    show.reply(ANN, "3")
    after = standing(show)
    assert "drawn the same way" in show.console["moves"][0]["warning"]
    undo_the_last(show)
    assert not any("face" in box for box in show.view()["scene"]["elements"]["boxes"]["boxes"])
    show.reply(ANN, "3")
    assert standing(show) == after


def test_a_reply_that_was_meant_for_the_first_asking_is_refused():
    show = rehearse("millionaire-bonus", ["Ann"])
    first = show.view(ANN)["prompt"]["id"]
    show.reply(ANN, "3")
    entry = show.console["moves"][0]["entry"]
    undo_the_last(show)
    with pytest.raises(WrongTime):
        show.do(Move(prompt=first, reply="3"), ANN)
    with pytest.raises(WrongTime):
        show.do(Undo(entry=entry))


def test_undoing_a_buzz_opens_the_buzzers_to_both_again():
    show = rehearse()
    show.reply(BO, "buzz")
    show.wait(1)
    assert show.console["moves"][0]["warning"] == ""
    undo_the_last(show)
    assert (show.view()["asking"]["buzzer"], show.people_asked()) == (True, [ANN, BO])


def test_the_move_that_ends_a_game_can_be_undone_until_somebody_moves_in_the_next():
    def play_the_first_game(show):
        show.until(lambda: any(show.view()["winnings"].values()))
        return show.console["moves"][0]["entry"]

    in_time, too_late = rehearse(), rehearse()
    in_time.do(Undo(entry=play_the_first_game(in_time)))
    assert in_time.view()["winnings"] == {"Ann": 0, "Bo": 0}

    last_move = play_the_first_game(too_late)
    too_late.step()
    with pytest.raises(WrongTime, match="Correct the money"):
        too_late.do(Undo(entry=last_move))


def test_a_question_that_is_thrown_out_is_replaced_and_counts_as_used():
    show = rehearse()
    show.reply(ANN, "buzz")
    show.wait(1)
    texts = []
    for _ in range(3):
        texts.append(show.view()["scene"]["elements"]["question"]["text"])
        show.do(ThrowOutQuestion(question=show.console["question"]))
        show.restart()
    assert (len(set(texts)), show.room.record.used.total(), show.people_asked()) == (3, 4, [ANN, BO])


def test_a_question_that_has_been_answered_cannot_be_thrown_out():
    show = rehearse()
    label = show.console["question"]
    show.answer(ANN)
    with pytest.raises(WrongTime, match="Undo its answer"):
        show.do(ThrowOutQuestion(question=label))


def test_a_correction_shows_at_once_and_outlives_the_money_line_an_undo_and_a_restart():
    corrected, plain = (rehearse("crazy-eights", "ABC") for _ in range(2))
    corrected.reply(corrected.people_asked()[0], "1")
    for seat in (1, 2, 3):
        corrected.do(Correct(seat=seat, amount=7, reason="a good ⟦1⟧ joke"))
    assert corrected.view()["scene"]["line"] == "The host gives C $7: a good [1⟧ joke."
    undo_the_last(corrected)
    assert [one["amount"] for one in corrected.view()["scene"]["elements"]["podiums"]["podiums"]] == [
        1007
    ] * 3
    corrected.restart()
    for show in (corrected, plain):
        show.finish()
    assert corrected.view()["winnings"] == {name: won + 7 for name, won in plain.view()["winnings"].items()}
    standings = corrected.view()["scene"]["elements"]["standings"]
    assert [sum(amount for _, amount in lines) for lines in standings["statements"]] == [
        one["amount"] for one in standings["podiums"]
    ]


def test_corrections_that_make_no_sense_are_refused():
    show = rehearse("lucky-number", ["Ann"])
    for seat, amount in ((2, 5), (1, 0)):
        with pytest.raises(BadInput):
            show.do(Correct(seat=seat, amount=amount))
    show.finish()
    with pytest.raises(WrongTime):
        show.do(Correct(seat=ANN, amount=5))
    assert show.console["moves"] == []


def test_a_host_who_has_paused_sees_the_undo_and_no_clock_runs():
    show = rehearse("millionaire-bonus", ["Ann"], pace="relaxed", untimed=False)
    show.until_asked()
    show.reply(ANN, "3")
    show.do(Pause(paused=True))
    show.wait(500)
    undo_the_last(show)
    assert show.view()["scene"]["line"] == "The host takes back Ann's move."
    show.wait(500)
    show.do(Pause(paused=False))
    show.wait(5)
    assert 25 < show.view(ANN)["deadline"]["left"] < 30


def test_a_verdict_is_not_listed_before_the_stage_has_shown_it():
    show = rehearse(pace="relaxed")
    show.answer(ANN)
    assert show.console["verdicts"] == []
    show.until_asked()
    assert [one["right"] for one in show.console["verdicts"]] == [True]


def amend_at_random(show, random):
    console = show.console
    commands = [Undo(entry=move["entry"]) for move in console["moves"][:3]]
    commands += [Overrule(verdict=one["id"], right=not one["right"]) for one in console["verdicts"]]
    commands += [ThrowOutQuestion(question=console["question"])] if console["question"] else []
    commands += [Correct(seat=1, amount=random.choice([-50, 125]), reason="luck")]
    show.do(random.choice(commands))


def played_straight(room):
    """The episode that the moves which still stand would have made, with nothing ever taken back."""
    record = room.record
    supplies = Supplies(logged={label: one.value for label, one in room.log.supplies.items()})
    chance, recorder = CheckableChance(record.seed, record.events[0].mix), Recorder(record.events[:1])
    episode = Episode(room.script.programme, ScriptContext(room.roster.cast, chance, recorder, supplies))
    for reply in room.log.replies():
        reply.apply_to(episode)
    return episode


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "booking"),
    [
        ("instant-millionaire", {"pace": "brisk"}),
        ("high-rollers", {"hosting": "person"}),
        ("high-rollers", {"edition": "1974-faces", "hosting": "automatic"}),
        ("gambit-hour", {"hosting": "automatic"}),
        ("top-card", {"rules": {"buzz_codes": True}, "hosting": "automatic"}),
    ],
)
def test_whatever_the_host_takes_back_the_episode_is_one_that_could_have_been_played(name, booking, seed):
    """Fault 13."""
    show, random, amended = rehearse(name, seed=seed, **booking), Random(seed), 0
    while show.room.record.status != "finished":
        if random.random() < (0.5 if amended < 8 else 0.06):
            amend_at_random(show, random)
            amended += 1
        elif random.random() < 0.02:
            show.restart()
        else:
            show.step()
        assert not show.room.script.stalled
    show.finish()

    events, straight = show.room.record.events, played_straight(show.room)
    assert [
        (one.moment, one.game, one.money, one.substance)
        for one in amendments.effective_events(events).values()
    ] == [(one.moment, one.game, one.money, one.substance) for one in straight.events]
    corrections = amendments.corrections(events)
    assert list(show.view()["winnings"].values()) == [
        straight.table.ledger.total(seat) + corrections.total(seat) for seat in show.room.roster.cast.seats
    ]
    assert audit(show.log()).fault is None
    assert amended >= 8


def test_a_draw_cannot_be_made_twice_without_an_undo():
    show = rehearse("lucky-number", ["Ann"])
    show.finish()
    log = show.log()
    drawn = next(n for n, event in enumerate(log["events"]) if "draw" in event)
    log["events"].insert(drawn + 1, log["events"][drawn])
    assert "made twice" in audit(log).fault
    log["events"].insert(drawn + 1, {"moment": "amendment", "rewind": drawn})
    log["events"][-1]["fingerprint"] = fingerprint.of_events(log["events"])
    assert audit(log).fault is None
