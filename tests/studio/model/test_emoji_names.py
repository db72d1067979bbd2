"""Fault 26."""

import pytest

from bigboard.studio.model import names
from tests.kit.rehearsal import Rehearsal

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"  # as long as an emoji gets
EMOJI = [
    "🇧🇷",
    WALES,
    "🏳\ufe0f\u200d🌈",
    "🏴\u200d☠\ufe0f",
    "👨\u200d👩\u200d👧\u200d👦",
    KISS,
    "👍🏾",
    "7\ufe0f\u20e3",
]
EMOJI += ["\U0001fae9"]  # newer than this Python's tables


@pytest.mark.parametrize("emoji", EMOJI)
def test_a_name_may_hold_any_kind_of_emoji(emoji):
    assert names.checked(emoji, ["Ann"]) == emoji
    name = names.checked(f"Ann {emoji}", ["Ann"])
    assert Rehearsal("millionaire-bonus", [name], pace="instant").view(1)["you"]["name"] == f"Ann {emoji}"
