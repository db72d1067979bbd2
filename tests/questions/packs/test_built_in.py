import re
from collections import Counter

import pytest

from bigboard.engine.elements import Piece
from bigboard.questions.judge.normalizing import tokens
from bigboard.questions.media import portrait_images
from bigboard.questions.media.store import DRAWINGS, MediaStore
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.levels import Level
from bigboard.questions.picking.requests import CategoriesWanted, QuestionWanted

SMALL_WORDS = {"and", "of", "in", "the", "a", "to", "on", "de", "van", "1"}


def every(kind):
    return [entry for pack in built_in() for entry in pack.entries.get(kind, [])]


def spelled(text):
    return {word.removesuffix("s") for word in re.findall(r"\w\w+", text.lower())}


PUZZLES = ("double-definition", "missing-link", "in-other-words")
CHOICES = every("multiple-choice")


def test_there_is_enough_of_everything():
    assert sum(len(pack.questions) for pack in built_in()) >= 3000
    assert sum(bool(one.picture and one.alt) for one in CHOICES) >= 100
    assert sum(count >= 20 for count in Counter(one.category for one in CHOICES).values()) >= 30
    assert sum(not one.needs_choices for one in CHOICES) > 0.9 * len(CHOICES)
    assert len(every("true-false")) >= 100
    assert len(every("prize")) >= 150
    assert len(every("face")) >= 40
    assert min(len(every(kind)) for kind in PUZZLES) >= 100
    assert len(every("grocery")) >= 60
    assert all("odel-" in pack.credit for pack in built_in())


def test_every_picture_is_there_and_is_used_once():
    pictures = sorted(one.picture for one in CHOICES if one.picture)
    assert pictures == sorted(file.name for file in DRAWINGS.glob("*.svg"))
    assert all(one in MediaStore() for one in pictures)


@pytest.mark.slow
@pytest.mark.parametrize("level", [Level.FAMILY, Level.ADULTS])
def test_a_year_of_weekly_nights_repeats_no_question(level):
    """Even if every night had every round that asks any."""
    picker, asked = ContentPicker(built_in(), level=level), []
    for week in range(52):
        board = picker(f"{week}", CategoriesWanted(9, typed=False))
        puzzles = [QuestionWanted((kind,), typed=True) for kind in PUZZLES[:2]] * 3
        wanted = [
            *[QuestionWanted()] * 8,
            *(QuestionWanted.for_a_board(one, typed=False) for one in board),
            *puzzles,
        ]
        asked += [picker(f"{week} {n}", one).id for n, one in enumerate(wanted)]
    assert len(set(asked)) == len(asked)


def test_no_question_or_prize_is_there_twice():
    texts = [" ".join(sorted(tokens(one.text))) for one in CHOICES + every("true-false")]
    texts += [prize.name for prize in every("prize")]
    assert [text for text, count in Counter(texts).items() if count > 1] == []


def test_no_question_gives_its_answer_away():
    def telltale(one):
        return spelled(one.answer) & spelled(one.text) - spelled(" ".join(one.wrong)) - SMALL_WORDS

    assert [one.text for one in CHOICES if telltale(one)] == []


def test_neither_length_nor_truth_is_a_tell():
    longest = sum(len(one.answer) > max(map(len, one.wrong)) for one in CHOICES)
    shortest = sum(len(one.answer) < min(map(len, one.wrong)) for one in CHOICES)
    assert max(longest, shortest) <= len(CHOICES) / 4
    assert 0.45 < sum(one.answer == "True" for one in every("true-false")) / len(every("true-false")) < 0.55


@pytest.mark.parametrize(
    ("kinds", "least", "most", "needed"),
    [
        ("item", 100, 2000, 27),
        ("item", 500, 975, 10),
        ("item", 1000, 2000, 10),
        ("item trip", 3000, 7500, 10),
        ("boat", 3000, 10_000, 3),
        ("trip", 5000, 10_000, 10),
        ("car", 3000, 10_000, 2),
        ("car", 14_000, 19_999, 3),
        ("car", 20_000, 25_000, 3),
    ],
)
def test_every_price_band_has_prizes(kinds, least, most, needed):
    assert (
        sum(one.kind in kinds and least <= one.value <= most and bool(one.line) for one in every("prize"))
        >= needed
    )


@pytest.mark.slow
@pytest.mark.parametrize("face", every("face"), ids=lambda face: face.answer)
def test_a_face_has_three_clues_that_do_not_name_it_and_no_blank_square(face):
    assert len(face.clues) == 3
    assert not set(tokens(face.answer)) - SMALL_WORDS & set(tokens(" ".join(face.clues)))
    squares = [portrait_images.cut({"face": {"picture": face.picture}}, Piece("face", n)) for n in range(9)]
    assert min(len(square.getcolors(10**6)) for square in squares) > 20


@pytest.mark.parametrize("kind", PUZZLES)
def test_no_puzzle_repeats_or_holds_its_own_answer(kind):
    assert len({one.answer.lower() for one in every(kind)}) == len(every(kind))
    assert [one.text for one in every(kind) if spelled(one.answer) <= spelled(one.text)] == []
