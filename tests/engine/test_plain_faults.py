import pytest

from bigboard.engine import registry
from bigboard.engine.errors import BadInput

JARGON = ("valid", "None", "Input", "instance", "tuple", "Field", "unable")


@pytest.mark.parametrize("show", registry.shows().values(), ids=registry.shows())
def test_no_setting_is_refused_in_a_programmers_words(show):
    said = set()
    for name in show.rules.model_fields:
        for value in (None, "", "lots", -1, 10**12, 1.5, [], [1, 2, 3], {"a": 1}):
            try:
                show.rules.with_changes({name: value})
            except BadInput as refusal:
                said.add(str(refusal))
    assert len(said) > 100
    assert [one for one in said if any(word in one for word in JARGON)] == []
