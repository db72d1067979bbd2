import pytest

from bigboard.engine import registry
from bigboard.engine.errors import BadInput


def rules(**changes):
    return registry.programme("instant-millionaire", rules=changes).rules


@pytest.mark.parametrize("written", [2500, "2500", "2,500", "$2,500", " 2500 "])
def test_money_reads_as_people_write_it(written):
    assert rules(stake=written).stake == 2500


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"strkes": 2}, "Did you mean 'strikes'"),
        ({"strikes": 0}, "strikes cannot be 0: it should be greater than or equal to 1"),
        ({"strikes": True}, "whole number"),
        ({"stake": "2,50"}, "stake cannot be '2,50'"),
        ({"stake": 1.5}, "stake cannot be 1.5"),
        ({"people_first": "perhaps"}, "valid boolean"),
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
