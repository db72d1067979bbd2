"""A night that asks all of a teacher's questions, and what else a class needs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.pack_format import built_in
from bigboard.shows.game_night import SHOW
from bigboard.studio.commands.amending import ThrowOutQuestion, Undo
from bigboard.studio.commands.by_post import Extend
from bigboard.studio.commands.hosting import GoOn
from tests.kit.classes import ALL_IN_ORDER, a_pack
from tests.kit.rehearsal import Rehearsal

THREE = ("Ann", "Bo", "Cy")


def a_class(count, rules=ALL_IN_ORDER, people=THREE, packs=None, **how):
    packs = [a_pack(count)] if packs is None else packs
    return Rehearsal(
        "game-night", people, rules=rules, catalog=lambda: PackCatalog([*built_in(), *packs]), **how
    )


def questions_put(room):
    """Play to the end, and return the id of each question, which everyone must be asked."""
    put = {}
    while room.room.status != "finished":
        if (prompt := room.prompt) and prompt.answer_key:
            assert set(prompt.seats) == set(room.room.roster.cast.seats)
            put[prompt.id] = prompt.answer_key.question
        room.step()
    return list(put.values())


def ids(count):
    return [one.id for one in a_pack(count).questions]


@pytest.mark.rule("GN-27")
@settings(max_examples=20)
@given(
    st.integers(1, 30), st.booleans(), st.lists(st.sampled_from([one.id for one in SHOW.games]), max_size=3)
)
def test_each_question_is_put_to_everyone_once_and_no_other_is(count, in_order, rounds):
    rules = {"every_question": True, "in_pack_order": in_order, "rounds": rounds}
    put = questions_put(a_class(count, rules, pace="instant", seed=count))
    assert sorted(put) == sorted(ids(count))
    assert put == ids(count) if in_order else put != ids(count) or count < 5


@pytest.mark.rule("GN-27")
def test_editing_the_pack_in_the_middle_of_a_night_changes_nothing():
    room = a_class(12, packs=(packs := [a_pack(12)]), pace="instant")
    room.until_asked()
    packs[0] = a_pack(2)
    room.restart()
    assert questions_put(room) == ids(12)


@pytest.mark.rule("GN-27")
def test_a_skipped_question_pays_nobody_and_the_next_follows():
    room = a_class(3, pace="instant")
    room.until_asked()
    room.do(ThrowOutQuestion(question=room.console["question"]))
    assert set(room.view()["winnings"].values()) == {1000}
    room.restart()
    assert questions_put(room) == ids(3)[1:]


def test_an_undo_loses_no_question():
    room = a_class(3, pace="instant")
    room.until_asked()
    for seat in (1, 2, 3):
        room.reply(seat)
    room.until(lambda: room.prompt and room.prompt.answer_key)
    room.do(Undo(entry=min(entry for entry, _ in room.room.amendments.undoable())))
    assert questions_put(room) == ids(3)


@pytest.mark.parametrize(
    ("show", "packs", "words"),
    [
        ("game-night", [], "Choose the pack that you want asked"),
        ("game-night", [a_pack(0)], "no questions to ask"),
        ("night-gambit", [a_pack(3)], "Play the whole show"),
    ],
)
def test_a_night_that_cannot_ask_them_all_is_refused(show, packs, words):
    with pytest.raises(BadInput, match=words):
        Rehearsal(show, rules=ALL_IN_ORDER, catalog=lambda: PackCatalog([*built_in(), *packs]))


def test_an_answer_and_its_explanation_are_held_until_the_host_goes_on():
    room = a_class(2, holds_answers=True)
    room.until(lambda: room.view()["onward"] == "held")
    for _ in range(2):
        room.wait(600)
        assert room.view()["scene"]["elements"]["question"]["explanation"] == "Double it."
        assert room.view()["asking"] is None
        room.restart()
    room.do(GoOn(seq=room.view()["seq"]))
    assert "question" not in room.view()["scene"]["elements"]


def test_the_host_can_give_more_time():
    room = a_class(2)
    room.until_asked()
    room.wait(10)
    room.do(Extend(prompt=room.turn.id, seconds=15))
    assert room.view(1)["deadline"] == {"seconds": 30, "left": 20}
    room.wait(19.9)
    assert room.people_asked() == [1, 2, 3]
    room.wait(0.2)
    assert not room.people_asked()
    untimed = a_class(2, untimed=True)
    untimed.until_asked()
    with pytest.raises(WrongTime, match="Nobody is on the clock"):
        untimed.do(Extend(prompt=untimed.turn.id, seconds=15))


@pytest.mark.rule("GN-28")
@pytest.mark.parametrize(("people", "shown"), [(3, 2), (8, 4), (14, 5)])
def test_the_foot_of_the_standings_can_be_hidden(people, shown):
    rules = {"hide_foot": True, "rounds": ["night-crazy-eights"]}
    room = a_class(1, rules, [f"P{n}" for n in range(people)], pace="instant")
    room.finish()
    events = room.room.record.events
    assert {len(one.elements["leaderboard"].places) for one in events if "leaderboard" in one.elements} == {
        shown
    }
    assert events[-1].elements["standings"].shown == room.view()["places_shown"] == shown
    pickers = [one.who for one in events if one.moment == "last-picks"]
    assert pickers[:people] == [*range(1, people + 1)][: len(pickers)]


def test_names_can_be_made_up():
    room = a_class(1, people=[f"Rude {n}" for n in range(30)], makes_up_names=True, start=False)
    words = [word for seat in room.view()["seats"] for word in seat["name"].split()]
    assert len(set(words)) == 60
    assert "Rude" not in words


@pytest.mark.rule("GN-29")
@pytest.mark.parametrize("seed", range(3))
def test_someone_alone_plays_the_rounds_that_need_no_company_and_is_asked_all_their_questions(seed):
    room = Rehearsal("game-night", rules={"fewest_players": 1, "minutes": 30}, pace="instant", seed=seed)
    room.finish()
    games = [one.game for one in room.room.record.events if one.game]
    assert set(games) == {*SHOW.solo.games, "night-million"}
    each = {"night-high-rollers": 8, "night-top-card": 9, "night-gambit": 6}
    assert sum("-question-" in label for label in room.room.record.supplied) == sum(
        each.get(one, 0) for one in games
    )


def test_the_starting_bank_is_never_the_best_moment():
    room = a_class(2, ALL_IN_ORDER | {"starting_bank": 100_000})
    room.finish()
    assert "starting bank" not in room.room.record.events[-1].elements["standings"].best_moment
