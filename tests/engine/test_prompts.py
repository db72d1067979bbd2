from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.chance import QuickChance
from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.house_rules import HouseRules
from bigboard.engine.reply_forms import Choice, Number, Text
from bigboard.engine.seats import Cast, with_names
from bigboard.engine.table import ScriptContext, Table


def table():
    return Table(HouseRules(), None, ScriptContext(Cast.of(3, 0), QuickChance(Random(0))))


def result_of(script):
    with pytest.raises(StopIteration) as end:
        next(script)
    return end.value.value


def test_the_first_of_several_takes_a_race():
    script = table().ask_first([1, 2], "Buzz!", Choice(["buzz"]))
    prompt = next(script)
    with pytest.raises(NotYours):
        prompt.take(3, "buzz")
    prompt.take(2, "buzz")
    assert prompt.is_answered
    assert result_of(script) == (2, "buzz")


def test_a_private_round_waits_for_all_and_hides_who_was_first():
    script = table().ask_all([1, 2], "Wager?", Number(0, 9))
    prompt = next(script)
    prompt.take(2, "7")
    with pytest.raises(WrongTime):
        prompt.take(2, 8)
    assert (prompt.is_answered, prompt.waiting_for) == (False, [1])
    prompt.take(1, 3)
    assert list(result_of(script).items()) == [(1, 3), (2, 7)]


@given(st.integers(-50, 50))
def test_a_number_is_legal_exactly_when_in_range(number):
    if -5 <= number <= 20:
        assert Number(-5, 20).accept(number) == Number(-5, 20).accept(f" {number} ") == number
    else:
        with pytest.raises(BadInput, match="from -5 to 20"):
            Number(-5, 20).accept(number)


@pytest.mark.parametrize("reply", [True, 1.5, "one", "", "1_0", "9" * 5000, None])
def test_only_whole_numbers_are_numbers(reply):
    with pytest.raises(BadInput):
        Number(0, 100).accept(reply)


@pytest.mark.parametrize("reply", ["", " \n", "\x00", "x" * 201, None])
def test_text_must_be_short_and_not_blank(reply):
    with pytest.raises(BadInput):
        Text().accept(reply)


def test_typed_text_cannot_mention_a_seat_or_drive_a_terminal():
    assert with_names(Text().accept(" ⟦1⟧\x1b  wins "), lambda _: "Ann") == "[1⟧ wins"


def test_a_name_that_looks_like_a_mention_stays_as_it_is():
    assert with_names("⟦1⟧ and ⟦2⟧", {1: "⟦2⟧", 2: r"\1"}.get) == r"⟦2⟧ and \1"
