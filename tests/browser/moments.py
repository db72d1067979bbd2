"""Finds the moments worth looking at: one of each kind, in every show and game."""

from typing import NamedTuple

from bigboard.engine.chance import CheckableChance
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack, built_in
from bigboard.shows.game_night.round_order import ROUNDS
from bigboard.studio.commands.hosting import Start
from bigboard.studio.commands.playing import Call
from tests.kit.rehearsal import Rehearsal

FRIENDS = ("Ann", "Grandpa Joe", "Priya", "Mateo")
CROWD = ("Wolfeschlegelsteinha", "WWWWWWWWWWWWWWWWWWWW", *(f"Guest number {n}" for n in range(3, 54)))


class RiggedChance(CheckableChance):
    """Every tile is the Dollar Sign, and every key starts its car."""

    def shuffle(self, label, items):
        lucky = [item for item in items if str(item) in ("Dollar Sign", "starts")]
        return lucky * len(items) or super().shuffle(label, items)


class Scenario(NamedTuple):
    name: str
    show: str
    people: tuple = FRIENDS
    booking: dict | None = None
    needing: str | None = None
    """A rare moment. Seeds are tried until one has it, and only it is looked at."""
    chance: type = CheckableChance


GUESTS = (*FRIENDS, "Zoë", "Kwame", "Mei", "Olu", *(f"{name} {n}" for n in range(23) for name in FRIENDS))
_EVERY_ROUND = {"rules": {"rounds": list(ROUNDS), "eights_opened": 4, "rollers_questions": 5}}
NIGHTS = [Scenario(f"night-{count}", "game-night", GUESTS[:count], _EVERY_ROUND) for count in (3, 8, 100)]

SCENARIOS = [
    Scenario("im", "instant-millionaire"),
    Scenario("im-full", "instant-millionaire", CROWD),
    Scenario("im-million", "millionaire-bonus", FRIENDS[:1], needing="million"),
    Scenario("im-double-x", "millionaire-bonus", FRIENDS[:1], needing="double-x"),
    *(
        Scenario(f"hr-{edition}", "high-rollers", booking={"edition": edition})
        for edition in ("1974", "1974-faces", "1978")
    ),
    Scenario("hr-1987", "high-rollers", CROWD[:3], {"rules": {"games_to_win": 4}}),
    *(
        Scenario(game, game, FRIENDS[:2])
        for game in ("dice-derby", "it-takes-two", "lucky-number", "car-lot")
    ),
    Scenario("gh", "gambit-hour", (*FRIENDS, "Zoë")),
    *(Scenario(game, game, FRIENDS[:3]) for game in ("sudden-death", "bonanza", "half-and-half", "car-game")),
    Scenario("gh-choices", "top-card", CROWD[:3], {"rules": {"typed_answers": False, "buzz_codes": True}}),
    *(
        Scenario(f"gh-{moment}", "deluxe-board", FRIENDS[:1], needing=moment)
        for moment in ("dollar-sign", "side-card")
    ),
    Scenario("gh-million", "gambit-hour", FRIENDS[:1], needing="million", chance=RiggedChance),
    Scenario("hr-cleared", "big-numbers", FRIENDS[:1], needing="cleared"),
]


def _words(lead, length):
    return (f"{lead} " + "whichever wonderful museum would welcome many more " * 14)[: length - 1] + "?"


def _longest_questions():
    answer, *wrong = (_words(lead, 120) for lead in ("One", "Two", "Three", "Four", "Five", "Six"))
    questions = [
        Question("multiple-choice", _words(n, 700), answer, tuple(wrong), category=_words(n % 12, 40))
        for n in range(60)
    ]
    return PackCatalog([*built_in(), Pack("Longest", entries={"multiple-choice": questions})])


def _with_every_extra():
    extras = {"picture": "flag-01.svg", "sound": "flag-02.svg", "explanation": _words("Since", 300)}
    questions = [
        Question("multiple-choice", _words(n, 130), "The right one", ("One", "Another", "A third"), **some)
        for n in range(20)
        for some in [extras if n % 2 else {"explanation": extras["explanation"]}]
    ]
    return PackCatalog([*built_in(), Pack("Extras", entries={"multiple-choice": questions})])


_EXTRAS = {"catalog": _with_every_extra, "packs": ["Extras"]}
WIDEST = tuple(f"{'W' * 18}{n:02}" if n else "W" * 20 for n in range(53))
_LONGEST = {"catalog": _longest_questions, "packs": ["Longest"]}
EXTREMES = [
    Scenario("im", "instant-millionaire", WIDEST),
    Scenario("hr-1978", "high-rollers", WIDEST[:3], _LONGEST | {"edition": "1978"}),
    Scenario("hr-faces", "high-rollers", WIDEST[:3], _LONGEST | {"edition": "1974-faces"}),
    Scenario("gh", "gambit-hour", WIDEST[:5], _LONGEST),
    *(
        Scenario(f"{one}-extras", one, FRIENDS, _EXTRAS)
        for one in ("high-rollers-game", "top-card", "night-top-card")
    ),
    Scenario("night", "game-night", WIDEST[:12], _LONGEST | _EVERY_ROUND),
    Scenario("gh-choices", "top-card", WIDEST[:4], _LONGEST | {"rules": {"typed_answers": False}}),
]


def with_huge_totals(view):
    """The view, with eight figures for every contestant's total and on the banner."""
    scene, fortune = view["scene"], 88_888_888
    podiums = [one for element in scene["elements"].values() for one in element.get("podiums", ())]
    for one in (*podiums, scene["banner"]):
        if one and one["amount"] is not None:
            one["amount"] = fortune
    return view | {"winnings": dict.fromkeys(view["winnings"], fortune)}


class Moment(NamedTuple):
    name: str
    stage: dict
    phone: dict
    supplied: dict | None = None


def moments(scenario):
    rehearsal = _rehearse(scenario, _seed_for(scenario), start=False)
    if not scenario.needing:
        yield Moment("lobby", rehearsal.view(host=True), rehearsal.view(1))
    rehearsal.do(Start())
    seen = set()
    while True:
        room, turn = rehearsal.room, rehearsal.room.timer.turn
        callers = [person.number for person in room.roster.people if person.role != "bot"]
        callers = [one for one in callers if room.may_call(one)]
        asked = rehearsal.people_asked()
        said = next(event.moment for event in reversed(room.stage.aired) if event.cue)
        layout = room.stage.scene.backdrop.layout
        kind = f"ask-{_kind_of(turn.prompt, asked[0])}" if asked else "calling" if callers and turn else said
        if asked and turn.reading:
            turn.opened_at = rehearsal.now - turn.reading  # let the reading finish
        name = f"{room.stage.scene.backdrop.title if layout in ('title', 'crowd') else layout}-{kind}"
        if name not in seen and scenario.needing in (None, kind):
            seen.add(name)
            viewer = (asked or callers or [1])[0]
            yield Moment(
                name.lower().replace(" ", "-"),
                rehearsal.view(host=True),
                rehearsal.view(viewer),
                room.record.supplied,
            )
        if room.status == "finished":
            return
        for caller in callers:
            guesses = room.stage.scene.call.guesses
            rehearsal.do(Call(guess=guesses[caller % 2].id if guesses else "no idea"), by=caller)
        rehearsal.step()


def _kind_of(prompt, seat):
    asked = prompt.describe(seat)
    return asked.get("on") or (asked["options"][0]["id"] if asked["kind"] == "choice" else asked["kind"])


def _rehearse(scenario, seed, **how):
    return Rehearsal(
        scenario.show, scenario.people, seed=seed, chance=scenario.chance, **how, **scenario.booking or {}
    )


def _seed_for(scenario):
    for seed in range(3, 2000):
        if not scenario.needing:
            return seed
        rehearsal = _rehearse(scenario, seed)
        rehearsal.finish()
        if any(event.moment == scenario.needing for event in rehearsal.room.stage.aired):
            return seed
    raise LookupError(f"No seed reaches {scenario.needing}.")
