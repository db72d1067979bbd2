"""The game that is won by naming a famous face (HR-19 to HR-22)."""

from collections.abc import Callable

from bigboard.kit import (
    Boxes,
    Choice,
    Element,
    Limit,
    Moment,
    Piece,
    Portrait,
    Prize,
    Question,
    Quiz,
    Script,
    Seat,
    Wording,
    nine_numbers,
)
from bigboard.shows.high_rollers.game_turn import Duel, take_a_turn
from bigboard.shows.high_rollers.hidden_prizes import HiddenPrizes, Share
from bigboard.shows.high_rollers.lines import boards as lines
from bigboard.shows.high_rollers.lines.match import WON_BY_NAMING, WON_ON_A_TOSS_UP
from bigboard.shows.high_rollers.number_removal import BOARD
from bigboard.shows.high_rollers.settings import Table
from bigboard.shows.high_rollers.toss_up import THE_GAME, opponent, toss_up

NAME_THE_FACE = "Name the face to win. A miss costs nothing"


class FaceBoard(HiddenPrizes):
    layout = "faces"
    bad_roll = "gives up the picture"

    def __init__(self, split: Prize | None, look_behind: Callable[[int], Share], picture: str) -> None:
        super().__init__(split, look_behind)
        self.picture = picture

    def welcome(self, table: Table) -> None:
        super().welcome(table)
        table.announce(lines.A_FACE_BEHIND)

    def element(self) -> Element:
        boxes = tuple(
            self.numbers.box(number, Piece(self.picture, number - 1)) for number in sorted(nine_numbers.NINE)
        )
        return Boxes(boxes, "picture", None)


def name_the_face(table: Table, duel: Duel, face: Portrait) -> Script[tuple[Seat, Moment]]:
    """Return who wins, and how. The whole face is shown at the end, and its name."""
    winner = (yield from _by_the_picture(table, duel, face)) or (yield from _by_the_clues(table, duel, face))
    if winner is None:
        table.announce(lines.NOBODY_KNOWS, name=face.answer)
        return (yield from toss_up(table, duel.pair, THE_GAME)), WON_ON_A_TOSS_UP
    duel.board.numbers.left = frozenset()
    table.announce(lines.THE_FACE, name=face.answer)
    return winner, WON_BY_NAMING


def _by_the_picture(table: Table, duel: Duel, face: Portrait) -> Script[Seat | None]:
    numbers = duel.board.numbers
    while numbers.left:
        roller, good = yield from take_a_turn(table, duel)
        if not good:
            return (yield from _piece_by_piece(table, duel, face, opponent(duel.pair, roller)))
        if (yield from _guess(table, duel, face, roller)):
            return roller
    return None


def _piece_by_piece(table: Table, duel: Duel, face: Portrait, seat: Seat) -> Script[Seat | None]:
    numbers, duel.in_control = duel.board.numbers, seat
    table.announce(lines.UNCOVERS_THE_REST, who=seat)
    while numbers.left:
        pieces = Choice(sorted(numbers.left), lambda number: Wording(f"Piece {number}"), on=BOARD)
        number = yield from table.ask(
            seat, "Uncover a piece, and get a guess at the face", pieces, trivial=True
        )
        numbers.left -= {number}
        table.announce(lines.UNCOVERS, number=number)
        if (yield from _guess(table, duel, face, seat)):
            return seat
    return None


def _guess(table: Table, duel: Duel, face: Portrait, seat: Seat) -> Script[bool]:
    showing = 1 - len(duel.board.numbers.left) / len(nine_numbers.NINE)
    quiz = _face_quiz(table, face, "Whose face is it?", ease=0.7 * showing**3)
    quiz.read_out(lines.YOUR_GUESS, to_buzzers=False, who=seat)
    named = yield from quiz.answer(seat, Limit.TYPING, last_chance=False, ask=NAME_THE_FACE)
    quiz.put_away()
    return named


def _by_the_clues(table: Table, duel: Duel, face: Portrait) -> Script[Seat | None]:
    duel.in_control = None
    for number, clue in enumerate(face.clues, start=1):
        quiz = _face_quiz(table, face, clue, ease=0.2 * (number + 1))
        lead = lines.CLUE_BY_POST if table.by_post else lines.CLUE
        quiz.read_out(lead, to_buzzers=not table.by_post, number=number)
        seat = yield from (
            quiz.in_private(duel.pair, last_chance=False) if table.by_post else _buzz_in(quiz, duel)
        )
        quiz.put_away()
        if seat:
            return seat
    return None


def _buzz_in(quiz: Quiz, duel: Duel) -> Script[Seat | None]:
    buzzer = yield from quiz.race(duel.pair)
    for seat in (buzzer, opponent(duel.pair, buzzer)) if buzzer else ():
        ask = "Name it to win. A miss gives a free guess" if seat == buzzer else NAME_THE_FACE
        if (yield from quiz.answer(seat, Limit.TYPING, last_chance=False, ask=ask)):
            return seat
    return None


def _face_quiz(table: Table, face: Portrait, text: str, ease: float) -> Quiz:
    question = Question("typed", text, face.answer, accept=face.accept, category="Famous face")
    return Quiz(table, question, typed=True, ease=ease)
