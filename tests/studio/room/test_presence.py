"""Avatars and reactions."""

import pytest

from bigboard.engine.errors import NotYours
from bigboard.studio.commands.hosting import Adjust
from bigboard.studio.commands.presence import ChooseAvatar, React
from bigboard.studio.model.errors import TooMany
from bigboard.studio.model.people import AVATARS
from bigboard.studio.model.seasons import line_up
from tests.kit.rehearsal import Rehearsal

THREE = ("Ann", "Bo", "Cy")


def avatars(room):
    return {seat["name"]: seat["avatar"] for seat in room.view()["seats"]}


def test_no_avatar_is_given_twice_while_there_are_others():
    room = Rehearsal("game-night", [f"Guest {n}" for n in range(AVATARS)])
    assert sorted(avatars(room).values()) == list(range(1, AVATARS + 1))


def test_a_chosen_avatar_is_on_every_screen_and_is_kept_for_the_next_episode():
    room = Rehearsal("game-night", THREE)
    room.do(ChooseAvatar(avatar=17), 2)
    assert avatars(room)["Bo"] == room.view(2)["you"]["avatar"] == 17
    assert {one.name: one.avatar for one in line_up(room.room.roster.people, 3).values()} == avatars(room)


def test_each_person_can_react_once_in_two_seconds_and_nothing_is_logged():
    room = Rehearsal("game-night", THREE)
    logged = len(room.room.record.entries)
    room.do(React(feeling="bravo"), 1)
    room.do(React(feeling="groan"), 2)
    room.now += 1.9
    with pytest.raises(TooMany):
        room.do(React(feeling="laugh"), 1)
    room.now += 0.2
    room.do(React(feeling="gasp"), 1)
    shown = [(one["name"], one["feeling"]) for one in room.view()["reactions"]]
    assert shown == [("Ann", "bravo"), ("Bo", "groan"), ("Ann", "gasp")]
    assert len(room.room.record.entries) == logged


def test_the_host_can_turn_reactions_off():
    room = Rehearsal("game-night", THREE)
    room.do(Adjust(reactions=False))
    with pytest.raises(NotYours, match="turned reactions off"):
        room.do(React(feeling="bravo"), 1)
