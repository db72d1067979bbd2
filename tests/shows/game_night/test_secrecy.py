"""No byte sent to anyone depends on another person's choice before its reveal."""

import re
from copy import copy
from random import Random

import pytest

from bigboard.studio.model.senders import Viewer
from bigboard.studio.views.frame import Frame
from bigboard.studio.views.snapshot import Snapshot
from tests.kit.rehearsal import Rehearsal

PEOPLE = ("Ann", "Bo", "Cy", "Di", "Ed")
ANSWER, CALL = "Your answer, for $#?", "Nothing to lose. What comes next?"
# A pick for the room is left out: one person is asked, so their reply is the reveal.
PROMPTS = {
    "night-crazy-eights": {"In or out?"},
    "night-lucky-dice": {"Stay or bank?", CALL},
    "night-hit-me": {"Prices are real × card. Pick #+ to make #"},
    "night-high-rollers": {ANSWER, "Roll or bank?", "Make #. Each number pays, but is then gone"},
    "night-top-card": {ANSWER, "You have #. Take a card?"},
    "night-gambit": {ANSWER, "Where does the next card go?", "The #: where to?", CALL},
    "night-faces": {"Name it for $#, or pass", "Name it for $#, or pass to keep a guess"},
    "night-million": {"Go on, or stop?", CALL},
}


def sent(rehearsal, but):
    """To the stage or any stranger, the host, the console and every other phone, and the public log."""
    room = rehearsal.room
    phones = [Viewer(person.number) for person in room.record.people if person.number != but]
    viewers = [Viewer(), Viewer(None, True), Viewer(None, True, True), *phones]
    views = [Frame(room).seen_by(viewer, rehearsal.now).json for viewer in viewers]
    return [*views, Snapshot.of(room, Viewer()).public_log()]


def twins(rehearsal):
    """Two rooms with its seed and its past."""
    pair = copy(rehearsal), copy(rehearsal)
    for twin in pair:
        twin.restart()
        assert not twin.room.script.stalled
        twin.until_asked()
    return pair


def two_replies(prompt, seat):
    form, random = prompt.form_for(seat), Random(0)
    one = prompt.answer_key.right if prompt.answer_key else form.any_reply(random)
    return one, next(other for other in iter(lambda: form.any_reply(random), None) if other != one)


def expect_no_leak(rehearsal, seat):
    pair, prompt = twins(rehearsal), rehearsal.prompt
    for twin, reply in zip(pair, two_replies(prompt, seat), strict=True):
        twin.reply(seat, reply)
    assert pair[0].view(seat) != pair[1].view(seat), "their own phone shows it"
    assert sent(pair[0], seat) == sent(pair[1], seat)
    for other in pair[0].people_asked()[:-1]:
        for twin in pair:
            twin.wait(1)
            twin.reply(other, two_replies(prompt, other)[0])
    assert sent(pair[0], seat) == sent(pair[1], seat)


@pytest.mark.rule("GN-4")
@pytest.mark.parametrize("game", PROMPTS)
def test_two_rooms_that_differ_in_one_reply_send_the_same_bytes(game):
    checked = set()
    for seed in range(5):
        rehearsal = Rehearsal("game-night", PEOPLE, seed=seed, rules={"rounds": [game]})
        state = rehearsal.until_asked().state
        rehearsal.join("Latecomer")
        while (prompt := rehearsal.room.script.prompt) and prompt.state is state:
            for seat in asked if len(asked := rehearsal.people_asked()) > 1 else ():
                text = rehearsal.prompt.describe(seat)["text"]
                if (kind := re.sub(r"\w+ of \w+|\d+", "#", text)) not in checked:
                    checked.add(kind)
                    expect_no_leak(rehearsal, seat)
            rehearsal.step()
        if checked >= PROMPTS[game]:
            break
    assert checked == PROMPTS[game]


@pytest.mark.rule("GN-23")
def test_whether_a_face_was_guessed_rightly_is_secret_until_the_last_look_is_over():
    rehearsal = Rehearsal("night-faces", PEOPLE)
    right = rehearsal.until_asked().answer_key.right
    pair = twins(rehearsal)
    for twin, guess in zip(pair, (right, "zzz"), strict=True):
        twin.reply(1, guess)
    for _ in range(4 * len(PEOPLE) - 1):
        for twin in pair:
            twin.until_asked()
        assert sent(pair[0], but=1) == sent(pair[1], but=1)
        for twin in pair:
            twin.reply(twin.people_asked()[0], "?")
    for twin in pair:
        twin.until_asked()
    assert sent(pair[0], but=1) != sent(pair[1], but=1)
