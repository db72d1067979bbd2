import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.errors import BadInput
from bigboard.props.prizes import PrizesWanted
from bigboard.questions.media import portrait_images
from bigboard.questions.packs.catalog import open_catalog
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import (
    KINDS,
    Pack,
    as_toml,
    built_in,
    entry,
    parse_pack,
    read_pack,
    tidy,
)
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.requests import CategoriesWanted, QuestionWanted
from tests.kit.photographs import photograph

PACK = """format = 1
name = "Zoë’s class"

[[multiple-choice]]
text = "What is 6 times 7?"
answer = 42
wrong = [36, 48]
difficulty = "Easy"

[[true-false]]
text = "Ice floats."
answer = "yes"

[[typed]]
category = "Cities"
text = "Where is the Gateway of India?"
answer = "Mumbai"
accept = "Bombay"
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_reads_as_a_person_would_write_and_save_it(tmp_path, encoding):
    (file := tmp_path / "class.toml").write_bytes(PACK.replace("\n", "\r\n").encode(encoding))
    pack = read_pack(file)
    assert (pack.name, [entries[0] for entries in pack.entries.values()]) == (
        "Zoë’s class",
        [
            Question("multiple-choice", "What is 6 times 7?", "42", ("36", "48"), difficulty="easy"),
            Question("true-false", "Ice floats.", "True", ("False",)),
            Question("typed", "Where is the Gateway of India?", "Mumbai", (), ("Bombay",), "Cities"),
        ],
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format = 1", "format = 2", "Upgrade Big Board"),
        ("wrong = [36, 48]", "", r"number 1 \('What is 6 times 7\?'\), it needs wrong choices"),
        ("36", "42", "choices are the same"),
        ("accept", "acept", "unknown field `acept`"),
        ('"yes"', '"maybe"', "true or false"),
        ("[[typed]]", "[[typd]]", "Did you mean 'typed'"),
        ("[[typed]]", "[typed]", "double brackets"),
        ("[[typed]]", '[[face]]\nanswer = "X"\npicture = "../x.svg"\n[[typed]]', "own folder"),
        ('"Mumbai"', "Mumbai", "line 17"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_other_packs_alone(tmp_path, old, new, complaint):
    (tmp_path / "class.toml").write_text(PACK.replace(old, new), encoding="utf-8")
    catalog = open_catalog(tmp_path)
    assert catalog.packs == list(built_in())
    with pytest.raises(BadInput, match=complaint):
        catalog.choose(["Zoë’s class"])


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("typed", {"text": "Who?", "answer": " "}, "It has no answer. Add one."),
        ("typed", {"text": "Who?", "answer": "x" * 5000}, r"The answer is over \d+ characters"),
        ("typed", {"text": "Who?", "answer": "I", "accept": ["x" * 5000]}, "Another answer is over"),
        ("typed", {"text": "Who?", "answer": "I", "difficulty": 9}, "difficulty should be one of: easy"),
        ("typed", {"text": ["Who?"], "answer": "I"}, "The question should be text"),
        ("multiple-choice", {"text": "?", "answer": "a", "wrong": list("bcdefg")}, "more than 5 wrong"),
        ("grocery", {"name": "Jam", "cents": 2.5}, "a whole number from 1 to 100,000"),
        ("face", {"answer": "Ann", "picture": "ann.svg"}, "Upload the picture"),
        ("face", {"answer": "Ann", "picture": "data:image/png;base64,AAAA"}, "not a picture"),
        ("riddle", {}, "no kind of entry"),
    ],
)
def test_what_is_wrong_with_an_entry_is_said_in_plain_words(kind, fields, reason):
    with pytest.raises(BadInput, match=reason):
        entry(kind, fields)


WORDS = st.text(st.characters() | st.sampled_from("\"'\\\n\0\x7f\xa0 #[]=⟦"), max_size=30).filter(tidy)
SEVERAL = st.lists(WORDS, max_size=3)
PICTURES = st.just(portrait_images.uploaded(photograph())) | st.text(
    st.characters(codec="utf-8") | st.sampled_from("\r\n\t\x7f\xa0")
).map("<svg>{}</svg>".format)
ASKED = {"text": WORDS, "answer": WORDS, "accept": SEVERAL, "category": WORDS, "needs_choices": st.booleans()}
ASKED["difficulty"] = st.sampled_from(["easy", "medium", "hard"])
FIELDS = dict.fromkeys(KINDS, ASKED) | {
    "multiple-choice": ASKED
    | {"wrong": WORDS.map(lambda word: [f"not this, nor anything very like it: {word}"])},
    "true-false": ASKED | {"answer": st.booleans()},
    "face": {"answer": WORDS, "picture": PICTURES, "accept": SEVERAL, "clues": SEVERAL},
    "grocery": {"name": WORDS, "cents": st.integers(1, 100_000)},
    "prize": {"name": WORDS, "value": st.integers(0, 10**15), "line": WORDS, "make": WORDS}
    | {"kind": st.sampled_from(["item", "trip", "boat", "car"])},
}
ENTRIES = {
    kind: st.lists(st.builds(entry, st.just(kind), st.fixed_dictionaries(fields)), min_size=1, max_size=2)
    for kind, fields in FIELDS.items()
}


@given(st.builds(Pack, *[WORDS.map(tidy)] * 3, st.fixed_dictionaries({}, optional=ENTRIES)))
def test_a_pack_that_is_written_out_reads_back_the_same(pack):
    assert parse_pack(as_toml(pack), "other.toml") == pack


def test_so_does_each_built_in_pack_with_its_pictures():
    assert (
        tuple(parse_pack(as_toml(pack, with_media=False), "other.toml") for pack in built_in()) == built_in()
    )


def small_pack(size):
    return Pack(
        "Small",
        entries={"multiple-choice": [Question("multiple-choice", f"Q{n}", "a", ("b",)) for n in range(size)]},
    )


def test_nothing_repeats_until_the_packs_are_used_up():
    stock = ContentPicker([small_pack(40)])
    asked = [stock(str(n), QuestionWanted()).text for n in range(80)]
    assert len(set(asked[:40])) == len(set(asked[40:])) == 40


def test_the_host_is_warned_an_episode_before_that():
    pack = small_pack(70)
    assert list(ContentPicker([pack]).warnings({"question": 30})) == []
    used = {one.id: 1 for one in pack.entries["multiple-choice"][:15]}
    assert "Unused questions: 55" in next(ContentPicker([pack], used=used).warnings({"question": 30}))
    assert "built-in ones fill in" in next(ContentPicker([pack]).warnings({"face": 3}))


@pytest.mark.parametrize("band", [(100, 2000), (1, 5), (10**6, 10**6)])
def test_prizes_are_different_and_in_their_band_whatever_the_house_rules(band):
    prizes = ContentPicker([small_pack(1)])("label", PrizesWanted(9, *band))
    assert len({prize.name for prize in prizes}) == 9
    assert all(band[0] <= prize.value <= band[1] for prize in prizes)


def test_a_board_has_nine_categories_with_the_hosts_own_first():
    stock = ContentPicker([small_pack(3)])
    categories = stock("board", CategoriesWanted(9, typed=True))
    assert (len(set(categories)), "General" in categories) == (9, True)
    assert [
        stock(name, QuestionWanted.for_a_board(name, typed=True)).category for name in categories
    ] == categories
