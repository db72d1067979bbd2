"""A whole episode in a room, with random guests and a host who presses anything on the console."""

from collections import Counter
from contextlib import suppress
from random import Random

from bigboard.engine.errors import Refusal
from bigboard.studio.commands import amending, hosting, people, playing
from tests.kit.rehearsal import Rehearsal

SHOWS = ("game-night", "instant-millionaire", "high-rollers", "gambit-hour")
MOST_STEPS = 20_000


def play(show, seed):
    """Return how often each command was taken. It fails on a stall, or on money that does not add up."""
    random, taken = Random(seed), Counter()
    names = [f"Guest {n}" for n in range(random.randint(1, 8))]
    booking = {"rules": {"minutes": 15}} if show == "game-night" else {"teams": random.random() < 0.7}
    booking["pace"] = random.choice(["instant", "instant", "instant", "brisk"])
    booking["hosting"] = random.choice(["automatic", "judge"])
    rehearsal = Rehearsal(show, names, seed=seed, **booking)
    taken["with teams"] += any(one.team for one in rehearsal.room.roster.people)
    for _ in range(MOST_STEPS):
        if rehearsal.room.status == "finished":
            _check_the_money(rehearsal)
            return taken
        if random.random() < 0.04:
            with suppress(Refusal):
                taken[_interfere(rehearsal, random)] += 1
        else:
            _go_on(rehearsal, random)
        assert not rehearsal.room.script.stalled, f"{show} with seed {seed} has stalled"
    raise AssertionError(f"{show} with seed {seed} does not end")


def _go_on(rehearsal, random):
    room, turn = rehearsal.room, rehearsal.turn
    if room.appeals.is_open and room.next_due() is None:
        return rehearsal.do(amending.DecideAppeal(right=random.random() < 0.5))
    if (asked := rehearsal.people_asked()) and random.random() < 0.95:
        seat = random.choice(asked)
        with suppress(Refusal):  # such as from someone whose teammate has buzzed
            reply = rehearsal.choose(turn.prompt, seat)
            member = random.choice([seat, *room.timer.teams.members(seat)])
            return rehearsal.do(playing.Move(prompt=turn.id, reply=reply), member)
    if (due := room.next_due()) is not None:
        return rehearsal.wait(max(0, due - rehearsal.now))
    assert turn, "nobody is asked, and nothing is due"
    return rehearsal.do(hosting.CallTime(prompt=turn.id))


def _interfere(rehearsal, random):
    room, turn, chance = rehearsal.room, rehearsal.turn, random.random()
    if chance < 0.05:
        rehearsal.restart(after=random.choice([0, 600]))
        rehearsal.room.tick(rehearsal.now)
        return "restart"
    if chance < 0.1:
        rehearsal.join(f"Latecomer {len(room.roster.people)}")
        return "Join"
    if chance < 0.15:
        rehearsal.do(hosting.Pause(paused=True))
        rehearsal.wait(60)
        rehearsal.do(hosting.Pause(paused=False))
        return "Pause"
    if chance < 0.3 and (
        appellants := [one for one in room.appeals.appellants() if room.roster[one].token_hash]
    ):
        rehearsal.do(playing.Appeal(), random.choice(appellants))
        return "Appeal"
    amendments, seat = room.amendments, random.choice(room.roster.cast.seats)
    commands = [
        amending.Correct(seat=seat, amount=random.choice([-50, 125])),
        people.HandOver(seat=seat, to=random.choice(["bot", "phone", "phone"])),
        *(amending.Undo(entry=entry) for entry, _ in list(amendments.undoable())[:2]),
        *(amending.Undo(entry=entry) for entry in list(amendments.corrections())[:1]),
        *(
            amending.Overrule(verdict=id_, right=not one.right)
            for id_, one in list(amendments.verdicts())[:2]
        ),
    ]
    commands += [hosting.CallTime(prompt=turn.id)] if turn else []
    commands += [amending.ThrowOutQuestion(question=label)] if (label := amendments.question()) else []
    commands += [people.Remove(number=random.choice(room.roster.people).number)] if chance > 0.8 else []
    rehearsal.do(command := random.choice(commands))
    return type(command).__name__


def _check_the_money(rehearsal):
    """The log's payments, added up here, against the view and against the closing standings."""
    events, paid = rehearsal.room.record.events, Counter()
    for event in events:
        for payment in event.money:
            paid[payment.seat] += payment.amount
    totals = [paid[seat] for seat in rehearsal.room.roster.cast.seats]
    assert sorted(rehearsal.view()["winnings"].values()) == sorted(totals)
    closing = {one.seat: one.amount for one in events[-1].elements["standings"].podiums}
    assert closing == {seat: paid[seat] for seat in closing}
