"""A handful of questions with no categories plays every show, and is what gets asked."""

import pytest

from bigboard.engine import registry
from bigboard.questions.media import portrait_images
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack, built_in, entry
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.requests import CategoriesWanted, QuestionWanted
from tests.kit.photographs import photograph
from tests.kit.rehearsal import Rehearsal

CAPITALS = {"Kenya": "Nairobi", "Peru": "Lima", "Norway": "Oslo", "Nepal": "Kathmandu", "Fiji": "Suva"}
FIELDS = {"multiple-choice": {"wrong": ["Paris", "Rome"]}, "typed": {}, "true-false": {"answer": True}}
SHOWS = [(show.id, edition) for show in registry.shows().values() for edition in show.editions or [None]]


PUZZLES = ("double-definition", "missing-link", "in-other-words")


def small(kind):
    fields = ({"text": land, "answer": city} | FIELDS[kind] for land, city in CAPITALS.items())
    return Pack("Small", entries={kind: [entry(kind, one) for one in fields]})


def supplied(pack, show, edition, what):
    catalog = PackCatalog([*built_in(), pack])
    episode = Rehearsal(show, edition=edition, pace="instant", packs=[pack.name], catalog=lambda: catalog)
    episode.finish()
    return [value for label, value in episode.room.record.supplied.items() if f"-{what}-" in label]


@pytest.mark.parametrize("kind", FIELDS)
@pytest.mark.parametrize(("show", "edition"), SHOWS)
def test_a_small_pack_plays_to_the_end(kind, show, edition):
    asked = [{"category": "General"} | one for one in supplied(small(kind), show, edition, "question")]
    if show in ("gambit-hour", "game-night"):  # whose word puzzles and other squares are built in
        asked = [one for one in asked if one["kind"] not in PUZZLES and one["category"].startswith("General")]
    assert {one["text"] for one in asked} == (set() if show == "instant-millionaire" else set(CAPITALS))


def test_an_uploaded_face_is_the_one_to_name():
    face = entry("face", {"answer": "Grandma Rose", "picture": portrait_images.uploaded(photograph())})
    shown = supplied(Pack("Family", entries={"face": [face]}), "high-rollers", "1974-faces", "portrait")
    assert {one["picture"] for one in shown} == {face.picture}


def toss_ups(*cards):
    stock = ContentPicker([Pack("Cards", entries={"typed": [Question("typed", *card) for card in cards]})])
    return {one.text: set(one.wrong) for one in (stock(str(n), QuestionWanted()) for n in range(len(cards)))}


def test_a_typed_question_borrows_choices_that_are_like_its_answer():
    years = [(f"When was event {n}?", str(1900 + n)) for n in range(4)]
    asked = toss_ups(*CAPITALS.items(), *years)
    assert asked["When was event 0?"] == {"1901", "1902", "1903"}
    assert len(asked["Kenya"]) == 3
    assert asked["Kenya"] < set(CAPITALS.values()) - {"Nairobi"}


def test_a_borrowed_choice_is_never_another_right_answer():
    cards = [
        ("A", "Mumbai", (), ("Bombay",)),
        ("B", "Bombay"),
        ("C", "mumbai!"),
        ("D", "Oslo"),
        ("A", "Pune"),
    ]
    question = Question("typed", *cards[0])
    stock = ContentPicker([Pack("Cards", entries={"typed": [Question("typed", *card) for card in cards]})])
    asked = {one.id: one.wrong for one in (stock(str(n), QuestionWanted()) for n in range(len(cards)))}
    assert asked[question.id] == ("Oslo",)


def test_a_lone_flashcard_borrows_from_the_built_in_packs():
    assert len(toss_ups(("Kenya", "Nairobi"))["Kenya"]) == 3


@pytest.mark.parametrize("category", ["General", "A category with as long a name as can be"])
def test_one_large_category_takes_the_whole_board(category):
    cards = [Question("typed", f"Q{n}", str(n), category=category) for n in range(20)]
    pack = Pack("Sums", entries={"typed": cards})
    squares = ContentPicker([pack])("board", CategoriesWanted(9, typed=False))
    stock = ContentPicker([pack])  # as after a restart
    asked = [stock(name, QuestionWanted.for_a_board(name, typed=False)) for name in squares]
    assert [one.category for one in asked] == squares
    assert max(map(len, squares)) <= 40
    assert len(set(squares)) == len({one.id for one in asked} & {one.id for one in cards}) == 9
