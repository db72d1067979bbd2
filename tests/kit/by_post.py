"""People who play by post: step by step, or with a plan like the one that each post shows."""

import re

from bigboard.engine.plans import Step
from bigboard.studio.commands.by_post import EnterReplies
from bigboard.studio.commands.hosting import MoveFor, Start
from bigboard.studio.commands.people import SeatWithoutPhone
from tests.kit.rehearsal import Rehearsal

PEOPLE = {"gambit-hour": 4, "high-rollers": 2, "instant-millionaire": 4}


def a_thread(show, seed, *, links=False):
    names = ["Ann", "Bo", "Cy", "Di"][: PEOPLE[show]]
    room = Rehearsal(show, names if links else (), seed=seed, pace="post", start=False)
    for name in () if links else names:
        room.do(SeatWithoutPhone(name=name))
    room.do(Start())
    return room


def by_link(room, seat):
    room.reply(seat)


def through_the_host(room, seat):
    room.do(MoveFor(seat=seat, prompt=room.turn.id, reply=room.choose(room.prompt, seat)))


def with_a_plan(room, seat):
    """Through the host. They choose as they would step by step, and add the rest of the post's example."""
    reply, plans = room.choose(room.prompt, seat), room.room.script.programme.show.plans
    steps = list(steps_like(plans.short_form(room.prompt.describe(seat)["text"]), plans, room.random))
    if room.prompt.text.startswith("Want its first letter") and reply == "play-on":
        puzzle = [one for label, one in room.room.record.supplied.items() if "-question-" in label][-1]
        steps.append(Step("answer", room.random.choice([puzzle["answer"], "zzz"])))
    is_open = [plans[one.word].reply_to(room.prompt, seat, one.value, None) is not None for one in steps]
    enter(room, seat, reply, [one for one, is_now in zip(steps, is_open, strict=True) if not is_now])


def enter(room, seat, reply, steps):
    plan = [{"word": one.word, "value": one.value, "always": one.always} for one in steps]
    room.do(EnterReplies(prompt=room.turn.id, replies=[{"seat": seat, "reply": reply, "plan": plan}]))


def steps_like(example, plans, random):
    """Letters are drawn afresh, as a person would pick different ones."""
    for clause in filter(None, re.sub("if right |answer: [^;]*(; )?", "", example).split("; ")):
        words = clause.removeprefix("always ")
        found = ((one, re.match(rf"(?:{one.pattern})\b ?(.*)", words)) for one in plans.words)
        word, match = next(
            ((one, it) for one, it in found if it and one.takes_a_value == bool(it[1])), (None, None)
        )
        values = (match[1].rstrip("%").split() or [""]) if word else []
        if word and word.id == "letter" and "GAMBIT".count(values[-1]):
            values = random.sample("GAMBIT", len(values))
        yield from (Step(word.id, value, words != clause) for value in values)


def played(room, move):
    while room.room.status != "finished":
        if asked := room.people_asked():
            move(room, room.random.choice(asked))
        else:
            room.step()
    return room
