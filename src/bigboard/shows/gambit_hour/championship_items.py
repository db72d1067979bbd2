"""The six items behind the letters of GAMBIT (GH-47). Each returns what it pays, or None for a miss."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bigboard.kit import (
    Call,
    Card,
    Choice,
    Guess,
    Limit,
    Moment,
    Question,
    QuestionWanted,
    Quiz,
    Row,
    Script,
    Seat,
    Suit,
    Throw,
    blackjack,
    dollars,
    roll_two,
)
from bigboard.shows.gambit_hour.game_state import Labelled
from bigboard.shows.gambit_hour.lines import match as lines
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import Move, choice_of
from bigboard.shows.gambit_hour.settings import Table

THIRTEEN = tuple(Card(rank, Suit.SPADES) for rank in range(1, 14))
ELEMENT = "item"
_THE_DICE = Call(
    "The dice?",
    (
        Guess("lower", "Under 7", 0.4167),
        Guess("seven", "Exactly 7", 0.1667),
        Guess("higher", "Over 7", 0.4167),
    ),
)


@dataclass(frozen=True)
class Go:
    """A contestant's go at an item."""

    table: Table
    banks: Banks
    seat: Seat

    def ask(self, text: str, choice: Choice[Any]) -> Script[Any]:
        """After a freeze, a missed deadline gives None, and no bot moves in their place (GH-49)."""
        if self.banks.frozen:
            return self.table.ask_in_time(self.seat, text, choice, Limit.CHOICE)
        return self.table.ask(self.seat, text, choice)

    def with_the_stake(self, text: str) -> str:
        return f"{text} A miss loses the {'game' if self.banks.frozen else 'card'}"

    def paying(self, amount: int) -> str:
        return dollars(amount * self.banks.multiplier)


def _read_out(table: Table, puzzle: Question, lead: Moment) -> Quiz:
    quiz = Quiz(table, puzzle, typed=True)
    quiz.read_out(lead.line(table.memory.turn_of(lines.ITEM), {}), to_buzzers=False)
    return quiz


def _solve(go: Go, quiz: Quiz, text: str, pays: int) -> Script[int | None]:
    quiz.invite_the_room()
    solved = yield from quiz.answer(go.seat, Limit.TYPING, last_chance=True, ask=go.with_the_stake(text))
    quiz.put_away()
    return pays if solved else None


def _fetch(table: Table, kind: str, title: str) -> Question:
    return replace(table.fetch(QuestionWanted((kind,))).value, category=title)


def double_definitions(go: Go) -> Script[int | None]:
    quiz = _read_out(go.table, _fetch(go.table, "double-definition", "Double Definitions"), lines.BOTH_LEAD)
    return _solve(go, quiz, "Which word fits both?", go.table.rules.item_money)


def in_other_words(go: Go) -> Script[int | None]:
    quiz = _read_out(go.table, _fetch(go.table, "in-other-words", "In Other Words"), lines.PHRASE_LEAD)
    return _solve(go, quiz, "What is the phrase?", go.table.rules.item_money)


def missing_link(go: Go) -> Script[int | None]:
    table, rules = go.table, go.table.rules
    quiz = _read_out(table, puzzle := _fetch(table, "missing-link", "Missing Link"), lines.LINK_LEAD)
    moves = {
        Move.PLAY_ON: ("Answer now", f"For {go.paying(rules.item_money)}"),
        Move.HINT: ("First letter", f"For {go.paying(rules.item_half_money)}"),
    }
    if (move := (yield from go.ask(go.with_the_stake("Want its first letter?"), choice_of(moves)))) is None:
        quiz.give_away()
        quiz.put_away()
        return None
    if move is Move.HINT:
        letter = puzzle.answer[0].upper()
        hinted = replace(puzzle, text=f"{puzzle.text} (it starts with {letter})")
        quiz = Quiz(table, hinted, typed=True, ease=(1 + quiz.answer_key.ease) / 2)
        card: Any = table.held_up["question"]
        table.held_up["question"] = replace(card, text=hinted.text)
        table.announce(lines.HINT, who=go.seat, letter=letter)
    pays = rules.item_half_money if move is Move.HINT else rules.item_money
    return (yield from _solve(go, quiz, "Which word links them?", pays))


def height(card: Card) -> int:
    return 14 if card.is_ace else card.rank


def high_low(go: Go) -> Script[int | None]:
    table, seat = go.table, go.seat
    cards, places = table.shuffle("high-low", THIRTEEN), list(range(1, 14))
    table.held_up[ELEMENT] = Row(
        "High/Low", (blackjack.FACE_DOWN, blackjack.FACE_DOWN), note="2 is low, and ace is high"
    )
    table.announce(lines.HIGH_LOW, who=seat)
    if not (one := (yield from go.ask("Pick a card, to see face up", Choice(places, alike=places)))):
        return None
    places.remove(one)
    if not (
        other := (yield from go.ask("And a second, to call higher or lower", Choice(places, alike=places)))
    ):
        return None
    go.banks.high_low = first = cards.open(one - 1)
    table.held_up[ELEMENT] = Row("High/Low", (first.face, blackjack.FACE_DOWN), note="Higher or lower?")
    table.announce(lines.FIRST_OF_TWO, card=first.spoken_rank)
    moves = {
        Move.HIGHER: ("Higher", f"{14 - height(first)} of 12 are"),
        Move.LOWER: ("Lower", f"{height(first) - 2} of 12 are"),
    }
    if not (call := (yield from go.ask(go.with_the_stake("Higher or lower?"), choice_of(moves)))):
        return None
    second = cards.open(other - 1)
    table.held_up[ELEMENT] = Row("High/Low", (first.face, second.face), note=f"Called {call}")
    table.announce(lines.SECOND_OF_TWO, who=seat, call=call, card=second.spoken_rank)
    if {height(first), height(second)} == {14, 2}:
        table.announce(lines.ACE_AND_TWO)
        return table.rules.ace_and_two
    return table.rules.item_money if (height(second) > height(first)) == (call is Move.HIGHER) else None


def seven_up_or_down(go: Go) -> Script[int | None]:
    table, seat = go.table, go.seat
    table.invite(lambda: _THE_DICE)
    pays = (
        f"For {go.paying(table.rules.item_money)}. A 7 wins too, for {go.paying(table.rules.item_half_money)}"
    )
    moves = {Move.HIGHER: ("Over 7", pays), Move.LOWER: ("Under 7", pays)}
    if not (call := (yield from go.ask(go.with_the_stake("7 Up or 7 Down?"), choice_of(moves)))):
        return None
    dice = roll_two(table)
    rolled = "seven" if dice.total == 7 else Move.HIGHER if dice.total > 7 else Move.LOWER
    table.held_up[ELEMENT] = Throw(tuple(dice), 1)
    table.announce(
        lines.DICE_CALLED if table.by_post else lines.DICE_ROLL, who=seat, call=moves[call][0].lower()
    )
    table.held_up[ELEMENT] = Throw(tuple(dice), 1, "good" if rolled in (call, "seven") else "bad")
    table.announce(lines.SEVEN if rolled == "seven" else lines.DICE_SHOW, outcome=rolled, total=dice.total)
    if rolled == "seven":
        return table.rules.item_half_money
    return table.rules.item_money if rolled is call else None


def instant_control(go: Go) -> Script[int | None]:
    yield from ()
    return go.table.rules.item_money


ITEMS: dict[Labelled, Callable[[Go], Script[int | None]]] = {
    Labelled("Double Definitions", label="Double Definitions"): double_definitions,
    Labelled("Missing Link", label="Missing Link"): missing_link,
    Labelled("In Other Words", label="In Other Words"): in_other_words,
    Labelled("High/Low", label="High/Low"): high_low,
    Labelled("7 Up or 7 Down", label="7 Up or 7 Down"): seven_up_or_down,
    Labelled("Instant Control", label="Instant Control"): instant_control,
}
