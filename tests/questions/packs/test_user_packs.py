import dataclasses
from concurrent.futures import ThreadPoolExecutor

import pytest

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.questions.packs import editing
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import Pack, built_in, read_pack
from bigboard.questions.packs.user_packs import UserPacks


@pytest.fixture
def shelf(tmp_path):
    return UserPacks(tmp_path / "packs")


def cards(*texts, name="Cards", **about):
    return Pack(name, entries={"typed": [Question("typed", text, "Yes") for text in texts]}, **about)


def texts(pack):
    return [one.text for one in pack.entries["typed"]]


def test_any_name_makes_a_safe_file_of_its_own(shelf):
    for name in ["../../up", "Zoë: A/B", "Zoe A B", "con", ".hidden", "日本"]:
        assert shelf.add(cards("Q", name=name)) == read_pack(shelf.catalog().files[name])
    stems = {"up", "zoe-a-b", "zoe-a-b-2", "con-pack", "hidden", "pack"}
    assert {file.name for file in shelf.folder.iterdir()} == {f"{stem}.toml" for stem in stems}


def test_a_name_that_is_taken_is_refused_unless_it_is_the_hosts_to_replace(shelf):
    shelf.add(cards("Old"))
    shelf.add(cards("Other", name="Other"))
    with pytest.raises(BadInput, match="already a pack called 'Cards'"):
        shelf.add(cards("New", name=" CARDS"))
    with pytest.raises(BadInput, match="already a pack called 'Cards'"):
        shelf.change("Other", lambda pack: dataclasses.replace(pack, name="cards"))
    with pytest.raises(BadInput, match="already a pack"):
        shelf.add(cards("New", name=built_in()[0].name), replace=True)
    shelf.add(cards("New"), replace=True)
    assert [texts(pack) for pack in shelf.catalog().packs[len(built_in()) :]] == [["New"], ["Other"]]


def test_a_room_still_finds_a_renamed_pack_after_it_is_replaced(shelf):
    shelf.add(cards("Old", name="Draft"))
    shelf.change("Draft", lambda pack: dataclasses.replace(pack, name="Cards"))
    stored = shelf.add(cards("New"), replace=True)
    assert [texts(pack) for pack in shelf.catalog().remaining(["Draft"])] == [["New"]]
    assert read_pack(shelf.catalog().files["Cards"]) == stored


def test_a_saved_pack_is_not_parsed_again_until_someone_else_changes_its_file(shelf):
    saved = shelf.add(cards("One"))
    assert shelf.catalog().packs[-1] is saved
    file = shelf.catalog().files["Cards"]
    file.write_text(file.read_text().replace("One", "Three"))
    assert texts(shelf.catalog().packs[-1]) == ["Three"]


def test_a_write_that_fails_leaves_the_pack_as_it_was(shelf, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = shelf.add(cards("One"))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        shelf.change("Cards", lambda pack: editing.merged(pack, cards("Two")))
    assert [read_pack(file) for file in shelf.folder.iterdir()] == [before] == [cards("One")]


def test_changes_at_the_same_moment_are_all_kept(shelf):
    shelf.add(cards())
    with ThreadPoolExecutor(8) as pool:
        for text in "abcdefgh":
            pool.submit(shelf.change, "Cards", lambda pack, text=text: editing.merged(pack, cards(text)))
    assert sorted(texts(read_pack(shelf.catalog().files["Cards"]))) == list("abcdefgh")


def test_a_ref_follows_its_entry_and_never_names_another():
    pack = cards("One", "Two", "Three")
    one, two, _ = editing.everything(pack)
    pack = editing.without(pack, one)
    assert texts(editing.without(pack, editing.find(pack, two.ref))) == ["Three"]
    for place in ("9", "-1", "²", "9" * 5000, ""):
        assert editing.find(pack, two.ref.replace(".1.", f".{place}.")).entry == two.entry
    with pytest.raises(WrongTime, match="changed or deleted"):
        editing.find(pack, one.ref)


def test_merging_adds_what_is_new_and_keeps_both_credits():
    theirs = cards("Two", "Three", credit="Bo", licence="CC BY 4.0")
    merged = editing.merged(editing.merged(cards("One", "Two", credit="Ann"), theirs), theirs)
    assert merged == cards("One", "Two", "Three", credit="Ann; Bo", licence="CC BY 4.0")
