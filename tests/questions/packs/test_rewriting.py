"""An edit changes what was edited, and keeps the rest of the file as its author wrote it."""

import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.questions.packs import editing
from bigboard.questions.packs.pack_format import entry, parse_pack
from bigboard.questions.packs.rewriting import rewritten
from bigboard.questions.packs.user_packs import UserPacks

BY_HAND = '''# Friday's quiz
name = "Ours"  # for the club
grocery = [
  {name = "Milk", cents = 99},  # on offer
  {name = "Tea", cents = 249},
]

# Round one
[[typed]]
text = """Which is not a header: \\"
[[typed]] # or this?"""
answer = "This"  # tricky
accept = [
  "That",  # be kind
]

# [[typed]]
# text = "Too hard"
# answer = "Yes"

  [[ "true-false" ]]
text = 'Cats purr'
answer = true

[[typed]]
text = "Capital of Peru?"
answer = "Lima"
# The end'''
COMMENTS = [
    "Friday's quiz",
    "for the club",
    "on offer",
    "Round one",
    "tricky",
    "be kind",
    'text = "Too hard"',
    "The end",
]
FIELDS = {
    "typed": {"text": "New # one?", "answer": 'Say "[[typed]]"\\'},
    "true-false": {"text": "Dogs bark", "answer": False},
    "grocery": {"name": "Jam", "cents": 150},
}
EDITS = st.tuples(
    st.sampled_from(["add", "change", "delete", "rename"]), st.sampled_from(list(FIELDS)), st.integers(0, 9)
)


def edited(pack, how, kind, place):
    entries, new = list(editing.everything(pack)), entry(kind, FIELDS[kind])
    if how == "rename":
        return dataclasses.replace(pack, name=f"Pack {place}", credit="Us" * (place % 2))
    if how == "add" or not entries:
        return editing.adding(pack, [(kind, new)])
    old = entries[place % len(entries)]
    return editing.without(pack, old) if how == "delete" else editing.replacing(pack, old, kind, new)


@given(st.lists(EDITS, min_size=1, max_size=5))
def test_any_edits_read_back_and_keep_every_comment(edits):
    text = BY_HAND
    for edit in edits:
        after = edited(before := parse_pack(text, "ours.toml"), *edit)
        back = parse_pack(text := rewritten(text, before, after), "ours.toml")
        assert (back.name, back.credit) == (after.name, after.credit)
        assert back.entries == {kind: entries for kind, entries in after.entries.items() if entries}
        assert back.in_order == after.in_order
    assert [comment for comment in COMMENTS if f"# {comment}" not in text] == []


@pytest.fixture
def own(tmp_path):
    (tmp_path / "ours.toml").write_text(BY_HAND)
    return UserPacks(tmp_path)


def test_one_changed_answer_changes_one_line(own):
    def edit(pack):
        old = list(editing.everything(pack))[-1]
        return editing.replacing(
            pack, old, "typed", entry("typed", {"text": old.entry.text, "answer": "Cusco"})
        )

    own.change("Ours", edit)
    assert (own.folder / "ours.toml").read_text() == BY_HAND.replace("Lima", "Cusco") + "\n"


def test_a_room_still_finds_a_pack_that_has_been_renamed_twice(own):
    for old, new in (("Ours", "Yours"), ("Yours", "Theirs")):
        own.change(old, lambda pack, new=new: dataclasses.replace(pack, name=new))
    (own.folder / "ours.toml").rename(own.folder / "read afresh.toml")
    assert [pack.name for pack in own.catalog().remaining(["Ours"])] == ["Theirs"]


def test_an_entry_that_changes_its_kind_keeps_its_place_and_its_comments(own):
    dogs = entry("true-false", FIELDS["true-false"])
    own.change(
        "Ours", lambda pack: editing.replacing(pack, editing.search(pack, "header")[0], "true-false", dogs)
    )
    text = (own.folder / "ours.toml").read_text()
    asked = [one.text for one in parse_pack(text, "ours.toml").questions]
    assert asked == ["Dogs bark", "Cats purr", "Capital of Peru?"]
    assert text.index("# Round one") < text.index("Dogs bark")


def test_an_entry_can_join_an_empty_list():
    after = edited(before := parse_pack("typed = []", "ours.toml"), "add", "typed", 0)
    assert parse_pack(rewritten("typed = []", before, after), "ours.toml") == after


LAID_OUT = """name = "Ours"
# Asked at the wedding.
[[multiple-choice]]
text = "Which is a fruit?"
answer = "Pear"
wrong = [
  "Leek",  # too easy?
  "Kale",
]

[[multiple-choice]]
text = "Which is a fish?"
answer = "Cod"
wrong = ["Cow", "Cat"]
"""


def rewrite(change):
    before = parse_pack(LAID_OUT, "ours.toml")
    return rewritten(LAID_OUT, before, change(before, next(iter(editing.everything(before)))))


def test_a_list_keeps_its_lines_and_their_comments():
    fruit = entry(
        "multiple-choice", {"text": "Which is a fruit?", "answer": "Pear", "wrong": ["Leek", "Yam"]}
    )
    text = rewrite(lambda pack, first: editing.replacing(pack, first, "multiple-choice", fruit))
    assert text == LAID_OUT.replace("Kale", "Yam")


def test_a_comment_stays_with_the_entry_below_it_and_never_passes_to_another():
    renamed = rewrite(lambda pack, _: dataclasses.replace(pack, name="Theirs", formerly=("Ours",)))
    assert "# Asked at the wedding.\n[[multiple-choice]]" in renamed
    shorter = rewrite(
        lambda pack, _: dataclasses.replace(
            pack, entries={"multiple-choice": pack.entries["multiple-choice"][1:]}
        )
    )
    assert "# Asked at the wedding.\n# too easy?\n\n[[multiple-choice]]" in shorter
