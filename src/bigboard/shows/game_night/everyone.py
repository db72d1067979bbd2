"""The steps of which rounds are made: everyone chooses, answers or is paid, and whoever is last picks."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from bigboard.kit import (
    NO_IDEA,
    Answer,
    Ask,
    Choice,
    Limit,
    Moment,
    QuestionWanted,
    RoomQuiz,
    Script,
    Seat,
    Wording,
    dollars,
    joined,
    listed,
    question_list,
)
from bigboard.shows.game_night.lines import any_round as lines
from bigboard.shows.game_night.lines.gambit import PUZZLES
from bigboard.shows.game_night.moves import CALLS, CAUTIOUS, DARING, Move
from bigboard.shows.game_night.round import Round
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

T = TypeVar("T")
NO_ANSWER = "No answer"
CAUTIOUS_HABIT, DARING_HABIT = 4, 20
"""The host teases a player who has made this many more cautious choices, or daring ones."""
REGULAR = 3
"""The host remarks on every third time that the same player picks in a round."""
MOST_NAMED = 2
"""If more people than this make the same move, the host counts them instead."""
RIGHT_ANSWER = Reason("right answers", "a right answer", "right answers")
GOOD_CALL = Reason("good calls", "a good call", "good calls")


def offer(text: str, options: Mapping[Move, Wording]) -> Ask[Move]:
    return Ask(text, Choice(tuple(options), options.__getitem__))


def pay(table: Table, game: Round, seats: Iterable[Seat], amount: int, reason: Reason) -> None:
    """A loss takes no more than is in the bank."""
    for seat in seats:
        if gain := max(amount, -table.ledger.total(seat)):
            table.pay(seat, gain, reason.label)
            game.takings[seat].add(reason, gain)
            game.banks[seat] += gain
            game.gains[seat] = game.gains.get(seat, 0) + gain


def collect_replies(
    table: Table, game: Round, text: str, asks: Mapping[Seat, Ask[T]], **how: Any
) -> Script[dict[Seat, T]]:
    given = (yield from table.ask_each(text, asks, **how)) if asks else {}
    note_silence(game, asks, given)
    return given


def note_silence(game: Round, asked: Collection[Seat], replied: Collection[Seat]) -> None:
    still = (seat for seat in game.night.silent if seat not in asked)
    game.night.silent = [*still, *(seat for seat in asked if seat not in replied)]


def choose(
    table: Table, game: Round, text: str, offers: Mapping[Seat, Ask[Move]], others: str = "Waiting"
) -> Script[dict[Move, list[Seat]]]:
    """Return who made each move, once the stage has shown it. `others` names the side of those not asked."""
    given = yield from collect_replies(table, game, text, offers)
    moves: dict[Move, list[Seat]] = {move: [] for move in Move}
    offered: set[Move] = set()
    for seat, (_, form) in offers.items():
        assert isinstance(form, Choice)
        offered.update(form.values)
        if move := given.get(seat) or _default_move(form.values):
            moves[move].append(seat)
        game.night.records[seat].dares += given.get(seat) in DARING
        game.night.records[seat].cautions += given.get(seat) in CAUTIOUS
    game.take_sides(
        {game.words(move).side: seats for move, seats in moves.items() if move in offered}, others
    )
    newsworthy = offered.difference(CALLS) or offered
    made = {move: seats for move, seats in moves.items() if seats and move in newsworthy}
    if made and not game.is_solo:
        table.announce(lines.SPLIT, split=_in_words(game, made))
        _tease(table, game, moves)
    if game.rules.call_money and any(moves[move] for move in CALLS):
        say_once(table, lines.CALLS_PAY)
    return moves


def say_once(table: Table, moment: Moment, **facts: Any) -> None:
    if not table.memory.times(None, moment):
        table.announce(moment, **facts)


def _tease(table: Table, game: Round, moves: Mapping[Move, list[Seat]]) -> None:
    """The host remarks on each habit once a night, when someone has just shown it."""
    for move, seats in moves.items():
        for seat in seats:
            lean = game.night.records[seat].dares - game.night.records[seat].cautions
            is_habit = (move in DARING and lean >= DARING_HABIT) or (
                move in CAUTIOUS and -lean >= CAUTIOUS_HABIT
            )
            if is_habit:
                say_once(table, lines.DAREDEVIL if move in DARING else lines.PLAYS_SAFE, who=seat)


def _default_move(moves: Collection[Move]) -> Move | None:
    """For someone who does not reply: the cautious move, or else keeping the card. No call is made."""
    return next((move for move in (*CAUTIOUS, Move.KEEP) if move in moves), None)


def _in_words(game: Round, moves: Mapping[Move, list[Seat]]) -> str:
    """Such as "5 of you stay, Ann and Bo bank". A bare first number would sound like a card or a roll."""
    told: list[str] = []
    for move, seats in moves.items():
        count = f"{len(seats)}" if told else f"{'All ' * (len(seats) == len(game.seats))}{len(seats)} of you"
        _, one, many = game.words(move)
        who = listed(seats) if len(seats) <= MOST_NAMED else count
        told.append(f"{who} {many if seats[1:] else one}{game.detail(move, seats)}")
    return ", ".join(told)


def sums(amounts: Iterable[int]) -> str:
    """Of people who are counted and not named, only the biggest is said."""
    first, *others = each = list(amounts)
    if set(others) <= {first}:
        return dollars(first) + " each" * bool(others)
    return joined(map(dollars, each)) if len(each) <= MOST_NAMED else f"up to {dollars(max(each))}"


def last_picks(table: Table, game: Round, text: str, choice: Choice[int]) -> Script[int]:
    """Whoever is last picks, unless they picked last time or missed their last prompt."""
    night = game.night
    # To name whoever is last would show the foot of the standings.
    rank = (lambda seat: night.records[seat].picks) if game.rules.hide_foot else table.ledger.total
    picker = min(game.seats, key=lambda seat: (seat in night.silent, seat == night.picker, rank(seat)))
    night.picker = picker
    if len(choice.values) == 1:
        return choice.values[0]
    night.records[picker].picks += 1
    game.picks[picker] += 1
    table.announce(lines.LAST_PICKS if game.picks[picker] % REGULAR else lines.PICKS_AGAIN, who=picker)
    text += "" if game.is_solo else " for the whole room"
    picked = yield from table.ask_in_time(picker, text, choice, Limit.ROOM_CHOICE)
    note_silence(game, [picker], [picker] if picked else [])
    return picked or choice.values[0]


def ask_a_question(
    table: Table, game: Round, wanted: QuestionWanted, lead: Moment, **facts: Any
) -> Script[list[Seat]]:
    """Put a question to everyone, and return those who are right."""
    if game.question_numbers is None:
        quiz = RoomQuiz(table, table.fetch(wanted).value, typed=wanted.typed)
    else:
        number, game.question_numbers = game.question_numbers[0], game.question_numbers[1:]
        if (question := question_list.question(table, number)) is None:
            return list(game.seats)  # it was skipped, which must cost nobody a choice
        quiz = RoomQuiz(table, question, typed=not question.has_choices)
        lead = PUZZLES.get(question.kind, lines.NUMBERED)
        facts = {"number": number + 1, "of": question_list.length(table)}
    game.gather()
    quiz.read_out(lead, to_buzzers=False, **facts)
    replied = yield from quiz.collect(
        game.seats, f"Your answer, for {dollars(game.rules.right_answer * game.rate)}?"
    )
    note_silence(game, game.seats, replied)
    given = {seat: answer for seat, answer in replied.items() if answer != NO_IDEA}
    sides: dict[str, list[Seat]] = {choice: [] for choice in quiz.choices}
    for seat, answer in given.items():
        sides.setdefault(quiz.choice_of(answer) or "Answered", []).append(seat)
    game.take_sides(sides, NO_ANSWER)
    if not game.is_solo:
        table.announce(lines.ANSWERS_IN)
    right = yield from mark_answers(table, game, quiz, given)
    tell_who_knew(table, game, quiz, right)
    return right


def mark_answers(
    table: Table, game: Round, quiz: RoomQuiz, given: Mapping[Seat, Answer]
) -> Script[list[Seat]]:
    """Pay those who are right, and return them."""
    right = yield from quiz.mark(given)
    if not quiz.choices:
        game.take_sides({"Right": right, "Wrong": [seat for seat in given if seat not in right]}, NO_ANSWER)
    for side, seats in game.sides.items():
        if seats and side != NO_ANSWER:
            game.mark(side, good=any(seat in right for seat in seats), by_luck=False)
    for seat in right:
        game.night.records[seat].right += 1
        game.night.records[seat].alone_right += len(right) == 1 < len(game.seats)
    pay(table, game, right, game.rules.right_answer * game.rate, RIGHT_ANSWER)
    return right


def tell_who_knew(table: Table, game: Round, quiz: RoomQuiz, right: list[Seat]) -> None:
    moments = {1: lines.ONE_KNEW, len(game.seats): lines.ALL_KNEW, 0: lines.NONE_KNEW}
    if game.is_solo:
        moments = {1: lines.RIGHT_SOLO, 0: lines.WRONG_SOLO}
    names = listed(right) if len(right) < 4 else f"{len(right)} of you"
    table.announce(moments.get(len(right), lines.SOME_KNEW), answer=quiz.show_the_answer(), names=names)
    if right and game.rules.right_answer:
        say_once(table, lines.ANSWERS_PAY, amount=game.rules.right_answer * game.rate)
    quiz.put_away()


def call(game: Round, chance: float) -> Ask[Move]:
    """Let someone with nothing at stake call the next draw. `chance` is that of the first outcome."""
    return offer(
        "Nothing to lose. What comes next?",
        {
            move: Wording(f"Call {outcome}", f"{odds:.0%} chance. Pays {dollars(_call_pays(game, odds))}")
            for move, outcome, odds in zip(CALLS, game.outcomes, (chance, 1 - chance), strict=True)
        },
    )


def settle_calls(
    table: Table, game: Round, moves: Mapping[Move, list[Seat]], chance: float, *, good: bool
) -> None:
    (right, wrong), odds = (CALLS, chance) if good else (CALLS[::-1], 1 - chance)
    game.mark(game.words(right).side, good=True)
    game.mark(game.words(wrong).side, good=False)
    pay(table, game, moves[right], _call_pays(game, odds), GOOD_CALL)


def _call_pays(game: Round, chance: float) -> int:
    return round(round(game.rules.call_money / chance), -1) * game.rate
