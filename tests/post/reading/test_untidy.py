"""Whole pastes, which a language model made up without seeing how they are read."""

import json
from pathlib import Path

import pytest

from bigboard.engine import registry
from bigboard.engine.answer_sheet import AnswerSheet
from bigboard.post.reading.thread import Thread
from tests.post.reading.prompts import PROMPTS, choice, numbered

GAMBIT = PROMPTS["gambit-hour"]
CATEGORIES = "Blockbusters,Everyday Things,Festivals,Flags,Food,In the News,Inventions,Plants,Video Games"
QUESTIONS = [
    {"text": text, "choices": []}
    for text in (
        "Which blood vessels carry blood away from the heart?",
        "Which singer was Ziggy Stardust?",
        "In which year did people first walk on the Moon?",
        "Which springy coil can walk down stairs?",
    )
]
SITUATIONS = {
    "letter": GAMBIT["letter"],
    "card": GAMBIT["where"],
    "puzzle": GAMBIT["word"],
    "cut": GAMBIT["cut"] | {"max": 51},
    "category": numbered("Pick a category. It's for a card", CATEGORIES.split(","), freeze="Freeze at 14"),
    "which": GAMBIT["card"] | {"text": "Which card? Over 7 busts you"},
    "freeze": GAMBIT["freeze"],
    "tossup": choice("Your answer?", {"A": "Sydney", "B": "Canberra", "C": "Perth", "D": "Melbourne"}),
    "roll": PROMPTS["high-rollers"]["roll"],
    "box": numbered("Pick a box", [f"Box {n}" for n in range(1, 19)]),
    "sheet": GAMBIT["sheet"] | {"sheet": {"questions": QUESTIONS, "codes": True}},
}
SHOWS = {"tossup": "high-rollers", "roll": "high-rollers", "box": "instant-millionaire"}


def is_read(situation, paste, now, plan):
    """False if it is unclear. A wrong reading fails."""
    plans = registry.shows()[SHOWS.get(situation, "gambit-hour")].plans
    readings = Thread({1: "Ann", 2: "Bo", 3: "Cy", 4: "Di"}, {1: SITUATIONS[situation]}, plans).read(paste)
    if not (reading := next((one for one in readings if one.seat == 1 and not one.problem), None)):
        return False
    if situation == "sheet":
        sheet = AnswerSheet(QUESTIONS, True).accept(reading.reply)
        passes = dict.fromkeys("1234", "?")
        assert passes | {str(n): one for n, one in sheet.answers.items()} == passes | now["answers"]
        assert sheet.codes == now["codes"]
    else:
        assert reading.reply == str("GAMBIT".index(now) + 1 if situation == "letter" else now), paste
    steps = (f"{'always ' * one.always}{one.word} {one.value}".strip() for one in reading.plan)
    assert sorted(steps) == sorted(plan), paste
    return True


@pytest.mark.parametrize(("number", "share"), [(1, 0.95), (2, 0.95), (3, 0.95), (4, 0.68)])
def test_none_is_read_wrongly_and_most_are_read_rightly(number, share):
    """The reader was fitted to the first three sets. Of the fourth, it learned only what it misread."""
    lines = Path(__file__).with_name(f"untidy_{number}.jsonl").read_text(encoding="utf-8").splitlines()
    assert sum(is_read(**json.loads(line)) for line in lines) >= share * len(lines)
