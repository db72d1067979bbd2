import re
from pathlib import Path

import pytest

from bigboard.engine import registry

BUILT_IN = [show for show in registry.shows().values() if show.folder.parent.name == "shows"]
TESTS = Path(__file__).parent.parent


@pytest.mark.parametrize("show", BUILT_IN, ids=lambda show: show.id)
def test_every_rule_has_a_test_that_names_it(show):
    rules = set(re.findall(r"\*\*([A-Z]+-\d+)\*\*", (show.folder / "rules.md").read_text(encoding="utf-8")))
    source = "".join(file.read_text(encoding="utf-8") for file in TESTS.rglob("test_*.py"))
    named = set(re.findall(r"[A-Z]+-\d+", "".join(re.findall(r"mark\.rule\(([^)]*)\)", source))))
    assert rules
    assert rules - named == set()


@pytest.mark.parametrize("show", BUILT_IN, ids=lambda show: show.id)
def test_every_setting_is_in_the_manual(show):
    manual = (TESTS.parent / "docs/reference" / f"{show.id}.md").read_text(encoding="utf-8")
    assert [name for name in show.rules.model_fields if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("show", BUILT_IN, ids=lambda show: show.id)
def test_a_show_is_one_folder(show):
    names = re.compile("|".join(name.replace("-", ".") for name in (show.id, show.title)), re.IGNORECASE)
    package = show.folder.parent.parent
    elsewhere = (
        file
        for file in package.rglob("*.*")
        if file.suffix in (".py", ".js", ".css") and "shows" not in file.relative_to(package).parts
    )
    assert [file.name for file in elsewhere if names.search(file.read_text(encoding="utf-8"))] == []
