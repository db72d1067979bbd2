from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.engine import registry, rules_form
from bigboard.engine.chance import QuickChance
from bigboard.engine.errors import BadInput
from bigboard.engine.house_rules import BadSetting
from tests.kit.classes import a_pack
from tests.kit.take import Stock, Take


def rules(**changes):
    return registry.programme("instant-millionaire", rules=changes).rules


@pytest.mark.parametrize("written", [2500, "2500", "2,500", "$2,500", " 2500 "])
def test_money_reads_as_people_write_it(written):
    assert rules(stake=written).stake == 2500


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"strkes": 2}, "Did you mean 'strikes'"),
        ({"strikes": 0}, "strikes cannot be 0: it should be at least 1"),
        ({"strikes": True}, "whole number"),
        ({"stake": "2,50"}, "stake cannot be '2,50'"),
        ({"stake": 1.5}, "stake cannot be 1.5"),
        ({"people_first": "perhaps"}, "should be true or false"),
        ({"strikes": None}, "strikes cannot be empty: it should be a whole number"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(changes, complaint):
    with pytest.raises(BadInput, match=complaint) as refusal:
        rules(**changes)
    assert "\n" not in str(refusal.value)


def test_unknown_shows_editions_and_styles_offer_the_nearest():
    with pytest.raises(BadInput, match="Did you mean 'crazy-eights'"):
        registry.programme("crazy8s")
    with pytest.raises(BadInput, match="no Instant Millionaire edition '1974'"):
        registry.programme("semi-final", "1974")
    with pytest.raises(BadInput, match="Choose from: casual, perfect"):
        registry.programme("semi-final").bot("x")


@pytest.mark.parametrize("sign", ["", "1", "<b>", "⟦", "pounds", "\x1b", 5])
def test_a_currency_sign_is_a_few_letters_or_symbols(sign):
    with pytest.raises(BadInput, match="currency"):
        registry.programme("semi-final", rules={"currency": sign})


def _anything_on_the_form(setting):
    if setting["kind"] in ("switch", "text"):
        return st.booleans() if setting["kind"] == "switch" else st.sampled_from(["£", "CHF"])
    if setting["kind"] in ("one-of", "some-of"):
        option = st.sampled_from(setting["options"])
        return option if setting["kind"] == "one-of" else st.lists(option, max_size=3, unique=True)
    one = st.sampled_from([setting["min"], setting["max"]])
    if setting["kind"] == "band":
        return st.lists(one, min_size=2, max_size=2).map(sorted)
    return st.tuples(*[one] * len(setting["default"])) if setting["kind"] == "amounts" else one


@pytest.mark.slow
@pytest.mark.parametrize("show", registry.shows())
@settings(max_examples=25)
@given(data=st.data())
def test_whatever_the_form_accepts_can_be_played_to_the_end(show, data):
    form = rules_form.fields(registry.programme(show).rules)
    rules = data.draw(
        st.fixed_dictionaries({}, optional={one["name"]: _anything_on_the_form(one) for one in form})
    )
    edition = data.draw(st.sampled_from(list(registry.shows()[show].editions) or [None]))
    try:
        programme = registry.programme(show, edition, rules)
    except BadSetting as refusal:
        assert len(refusal.settings) == 2  # noqa: PT017 (each alone is within its limits)
    else:
        chance, lesson = QuickChance(Random(data.draw(st.integers(0, 99)))), list(a_pack(7).questions)
        assert Take(programme, chance, stock=Stock(questions=[lesson])).play_out().outcome
