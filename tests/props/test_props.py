"""Boxes, cards, dice and prizes."""

import msgspec
import pytest

from bigboard.props.boxes import Board
from bigboard.props.cards import cards_of
from bigboard.props.dice import Dice, roll_two
from bigboard.props.prizes import Prize, cash, pay_prizes
from tests.kit.take import Stacked
from tests.props.test_blackjack import table


def test_a_box_shows_who_holds_it_and_then_what_it_hid():
    board, contents = Board(3, "letter", "ABC"), table(Stacked()).shuffle("boxes", cards_of([1, 2]))
    board.pick(2, holder=7)
    assert [one["label"] for one in board.choice().describe()["options"]] == ["Letter 1: A", "Letter 3: C"]
    assert [(box.holder, box.face) for box in board.element().boxes] == [
        (None, None),
        (7, None),
        (None, None),
    ]
    card = board.open(2, contents)
    board.mark(2, good=True)
    board.mark(3, good=False)
    assert (str(card), board.element().focus) == ("A♥", 2)
    assert [(box.number, box.label, box.face, box.verdict) for box in board.element().boxes] == [
        (1, "A", None, None),
        (2, "B", card.face, "good"),
        (3, "C", None, "bad"),
    ]


def test_cards_are_named_as_a_host_would_say_them():
    spades = cards_of([1, 2, 10, 11, 12, 13])[::4]
    assert " ".join(map(str, spades)) == "A♠ 2♠ 10♠ J♠ Q♠ K♠"
    assert [card.spoken for card in spades] == [
        f"{rank} of spades" for rank in ("ace", 2, 10, "jack", "queen", "king")
    ]


def test_each_die_runs_from_one_to_six():
    dice = roll_two(table(Stacked(die=([1], [6]))))
    assert (str(dice), dice.total, dice.face.pips) == ("1+6", 7, (1, 6))
    assert (dice.is_double, Dice(4, 4).is_double) == (False, True)


def test_each_prize_is_paid_at_its_value_under_its_name():
    stage = table(Stacked())
    assert pay_prizes(stage, 1, Prize("Canoe", 800), cash(1500)) == 2300
    assert [(one.amount, one.reason) for one in stage.ledger.payments] == [
        (800, "Canoe"),
        (1500, "$1,500 cash"),
    ]
    assert (Prize("Canoe", 800).kind, cash(5).kind) == ("item", "cash")


@pytest.mark.parametrize("fault", [{"name": ""}, {"value": -1}, {"kind": "pony"}, {"colour": "red"}])
def test_a_packs_prize_is_checked(fault):
    sound = {"name": "Canoe", "value": 0}
    assert msgspec.convert(sound, Prize) == Prize("Canoe", 0)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | fault, Prize)
