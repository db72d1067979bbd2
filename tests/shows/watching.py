"""What someone sees and hears of a take."""

import re


def story(events):
    """The moments that the host speaks, and "call" where the audience is asked for a guess."""
    return " ".join(one.moment for one in events if (one.line or one.call) and one.moment != "curtain")


def opening(take):
    return story(take.events)


def after(take, *replies):
    """The story that these replies bring. True and False are a right and a wrong answer."""
    start = len(take.events)
    for reply in replies:
        take.answer(reply) if isinstance(reply, bool) else take.play(reply)
    return story(take.events[start:])


def during(take, move):
    start = len(take.events)
    move(take)
    return story(take.events[start:])


def last(take, moment):
    return take.said(moment)[-1]


def numbers_in(text):
    return [int(one.replace(",", "")) for one in re.findall(r"(?<![⟦\d])\d+(?:,\d{3})*", text)]


def offers(take, seat=None):
    """Each option's label and what it risks, by its id."""
    options = take.prompt.describe(seat)["options"]
    return {one["id"]: ". ".join(filter(None, (one["label"], one["risk"]))) for one in options}


def podiums(take, field):
    return [getattr(one, field) for one in take.element("podiums").podiums]


def statuses(take, name):
    return " ".join(lot.status for lot in take.element(name).lots)


def lit(take, name):
    return [label for label, is_lit in take.element(name).lamps if is_lit]


def throws(take):
    return [(one.pips, one.number) for event in take.events if (one := event.elements.get("dice"))]


def rules_card(take):
    return " ".join(take.element("title").lines)
