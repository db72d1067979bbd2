"""Puts one question to contestants. A Quiz holds the answer, so it is never part of a public state."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from bigboard.engine.answer_sheet import LETTERS
from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Call, Guess
from bigboard.engine.host_lines import Moment
from bigboard.engine.prompt_schemas import SheetQuestion
from bigboard.engine.prompts import AnswerKey, Limit, Script
from bigboard.engine.reply_forms import NO_IDEA, Choice, Form, Spoken, Text, Wording
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table
from bigboard.questions.asking import lines
from bigboard.questions.judge.matching import Finding
from bigboard.questions.judge.notation import as_shown
from bigboard.questions.packs.entry_types import TRUE_FALSE, Question
from bigboard.questions.picking.as_asked import expected
from bigboard.questions.picking.requests import VERDICT, FindingWanted, Verdict

EASE = {"easy": 0.7, "medium": 0.5, "hard": 0.28}
CLIP_LETTERS = 140
"""A sound gets as long as it takes to read this many: ten seconds, at the relaxed pace."""
STREAK = 4
"""The host remarks on every so many right answers without a miss."""
# Only a question that was logged with no `answer_at` can have one of these.
_STAYS_LAST = re.compile(r"(all|none|both|neither) of (the above|these|them)|(both|neither)$", re.IGNORECASE)
RULING = Choice(("right", "wrong"), lambda ruling: Wording("Allow it" if ruling == "right" else "Refuse it"))


class Quiz:
    def __init__(
        self, table: Table[Any], question: Question, *, typed: bool, ease: float | None = None
    ) -> None:
        self._table, self._question = table, question
        typed = typed and not (question.needs_choices and question.wrong)
        self._choices = () if typed else _in_order(table, question)
        right = question.answer if typed else LETTERS[self._choices.index(question.answer)]
        ease = EASE[question.difficulty] if ease is None else ease
        any_right = " or ".join(dict.fromkeys([question.answer, *map(as_shown, question.accept)]))
        answer = any_right if typed else f"{right}. {question.answer}"
        self.answer_key = AnswerKey(right, question.wrong, ease, answer, question.id)
        lead = "True or false? " if question.kind == TRUE_FALSE else ""
        self._card = QuestionCard(
            question.category,
            lead + question.text,
            self._choices,
            picture=question.picture or UNSET,
            sound=question.sound or UNSET,
            alt=question.alt or UNSET,
        )
        self._unread, self._is_a_race, self._is_given_away = 0, False, False
        self._handed_in: dict[Seat, str] = {}

    def on_a_sheet(self) -> SheetQuestion:
        if self._question.attachments:  # which no screen may fetch until the question is on the stage
            return {
                "text": "It has a picture or a sound, so it comes in its turn.",
                "choices": [],
                "later": True,
            }
        return {"text": self._card.text, "choices": list(self._choices)}

    def hand_in(self, seat: Seat, reply: str) -> None:
        """They will not be asked, since they have answered ahead."""
        if not self._question.attachments:
            self._handed_in[seat] = reply

    def read_out(self, lead: str | Moment, *, to_buzzers: bool, **facts: Any) -> None:
        """Put the question up. For buzzers it appears at reading speed, and can be cut short.

        The `lead` comes before it: fixed words, or a Moment of the show's own with `Cue.QUESTION`,
        whose lines are filled in from `facts`.
        """
        self._unread, self._is_a_race = self._letters if to_buzzers else 0, to_buzzers
        self._show(reading=to_buzzers and not self._card.sound)
        if isinstance(lead, str):
            lead, facts = lines.QUESTION, {"lead": lead}
        self._table.announce(lead, **facts)

    def invite_the_room(self) -> None:
        chance = 1 / (len(self._choices) or 1)
        guesses = tuple(
            Guess(id_, choice, chance) for id_, choice in zip(LETTERS, self._choices, strict=False)
        )
        self._table.invite(lambda: Call("Answer along", guesses, seconds=12.0))

    def race(self, seats: Sequence[Seat]) -> Script[Seat | None]:
        """Whoever buzzes has only as much of the question as had been read, but all of its choices."""
        unread, self._unread = self._unread, 0
        if not unread:
            self._show()
            self._table.announce(lines.ANYONE_ELSE)
        seat, heard = yield from self._table.race(seats, unread, self.answer_key)
        if seat:
            text, reached = self._card.text, int(heard * unread) if unread else len(self._card.text)
            cut = -1 if self._card.sound else text.find(" ", reached)
            self._show(text=text if cut < 0 else f"{text[:cut]}…")
            self._table.announce(lines.BUZZED, who=seat)
        return seat

    def answer(
        self, seat: Seat, limit: Limit, *, last_chance: bool, ask: str = "Your answer?"
    ) -> Script[bool]:
        """Take an answer and rule on it. The right one is shown if it is given, or on a last chance."""
        limit, self.answer_key.is_last_chance = limit if self._choices else Limit.TYPING, last_chance
        reply = self._handed_in.get(seat) or (
            yield from self._table.ask_in_time(seat, ask, self._form(), limit, self.answer_key)
        )
        if reply is None or reply == NO_IDEA:
            self._show()
            self._table.announce(
                lines.NO_ANSWER if reply or not self._table.by_post else lines.TOO_LATE, who=seat
            )
            if last_chance:
                self.give_away()
            return False
        if given := self._in_words(reply):
            self._show(given=given)
            self._table.announce(lines.ANSWERED, who=seat, given=given)
        right = yield from self._rule_on(seat, reply)
        if right or last_chance:
            # The host may have allowed a choice that the pack calls wrong.
            answer = given if right and given and self._choices else self._question.answer
            self._show(given=given, verdict="good" if right else "bad", answer=answer)
            count = 1 + self._table.memory.streak(seat, *lines.HITS, ended_by=lines.MISSES)
            moment = self._praise(count, was_heard=given.lower() == answer.lower()) if right else lines.WRONG
            self._table.announce(moment, outcome=self._outcome, who=seat, answer=answer, count=count)
        else:
            self._show(given=given, verdict="bad")
            self._table.announce(lines.NOT_THAT, who=seat)
        return right

    def first_right(self, seats: Sequence[Seat]) -> Script[Seat | None]:
        """Each may buzz in once, until somebody is right."""
        untried = list(seats)
        while untried and (seat := (yield from self.race(tuple(untried)))):
            untried.remove(seat)
            if (yield from self.answer(seat, Limit.TYPING, last_chance=not untried)):
                return seat
        if untried:
            self.give_away()
        return None

    def in_private(self, seats: Sequence[Seat], *, last_chance: bool) -> Script[Seat | None]:
        """In place of a race: everyone answers, and a draw picks among those who are right."""
        right = yield from self.all_answer(seats, last_chance=last_chance)
        if len(right) < 2:
            return next(iter(right), None)
        self._table.announce(lines.BY_DRAW, who=(lucky := self._table.draw("tie", right)))
        return lucky

    def all_answer(self, seats: Sequence[Seat], *, last_chance: bool = True) -> Script[list[Seat]]:
        """Everyone answers in private. Return those who are right."""
        self.answer_key.is_last_chance = last_chance
        replies: dict[Seat, str | Spoken] = {
            one: self._handed_in[one] for one in seats if one in self._handed_in
        }
        if to_ask := [seat for seat in seats if seat not in replies]:
            replies |= yield from self._table.ask_all(
                to_ask, "Your answer?", self._form(), limit=Limit.TYPING, answer_key=self.answer_key
            )
        right = []
        for seat, reply in replies.items():
            if reply != NO_IDEA and (yield from self._rule_on(seat, reply)):
                right.append(seat)
        if right or last_chance:
            self.give_away()
        for seat in right:
            self._table.announce(lines.HAD_IT, who=seat)
        for seat in seats if self._table.by_post else ():
            if seat not in right:
                self._own_up(seat, replies.get(seat))
        return right

    def _own_up(self, seat: Seat, reply: str | Spoken | None) -> None:
        """Readers of a thread have seen nobody's face, so they are told who missed, and with what."""
        given = "" if reply is None or reply == NO_IDEA else self._in_words(reply)
        self._show(
            verdict=None if self._is_given_away else "bad", answer=self._question.answer * self._is_given_away
        )
        moment = lines.NO_ANSWER if reply == NO_IDEA else lines.MISSED_WITH if given else lines.NOT_THAT
        self._table.announce(lines.TOO_LATE if reply is None else moment, who=seat, given=given)

    def give_away(self) -> None:
        self._is_given_away = True
        self._show(answer=self._question.answer)
        self._table.announce(lines.UNANSWERED, outcome=self._outcome, answer=self._question.answer)

    def put_away(self) -> None:
        self._table.held_up.pop("question", None)

    @property
    def _letters(self) -> int:
        """How long it takes to take in."""
        card = self._card
        return len(card.text) + sum(len(one) + 4 for one in card.choices) + CLIP_LETTERS * bool(card.sound)

    @property
    def _outcome(self) -> str:
        return str(self.answer_key.right) if self._choices else "|".join(expected(self._question))

    def _form(self) -> Form[str | Spoken]:
        if not self._choices:
            return Text()
        return Choice(
            tuple(LETTERS[: len(self._choices)]), lambda id_: Wording(self._choices[LETTERS.index(id_)])
        )

    def _in_words(self, reply: str | Spoken) -> str:
        if isinstance(reply, Spoken):
            return ""
        return self._choices[LETTERS.index(reply)] if self._choices else reply

    def _praise(self, streak: int, *, was_heard: bool) -> Moment:
        """A miss in private is never announced, so only where there are buzzers is a streak certain."""
        if not was_heard:
            return lines.RIGHT_IN_FULL
        return lines.ON_A_STREAK if self._is_a_race and streak % STREAK == 0 else lines.RIGHT

    def _rule_on(self, seat: Seat, reply: str | Spoken) -> Script[bool]:
        right = reply.right if isinstance(reply, Spoken) else (yield from self._judge(reply))
        return self._table.log_ruling(VERDICT, self._verdict(seat, reply, right)).right

    def _verdict(self, seat: Seat, reply: str | Spoken, right: bool, *, is_final: bool = False) -> Verdict:
        return Verdict(
            seat, self._in_words(reply), right, self.answer_key.answer, is_final, self._question.id
        )

    def _judge(self, reply: str) -> Script[bool]:
        if self._choices:
            return reply == self.answer_key.right
        finding = self._table.fetch(FindingWanted(self._question, reply)).value
        if finding.verdict != "close":
            return finding is Finding.RIGHT
        self._table.announce(lines.CLOSE)
        advice = "right" if finding is Finding.PROBABLY else "wrong"
        return (
            yield from self._table.ask_host(f"Is “{reply}” near enough?", RULING, advice, self.answer_key)
        ) == "right"

    def _show(self, **details: Any) -> None:
        explanation = self._question.explanation if details.get("answer") else ""
        self._table.held_up["question"] = replace(self._card, explanation=explanation or UNSET, **details)


def _in_order(table: Table[Any], question: Question) -> tuple[str, ...]:
    if question.kind == TRUE_FALSE:
        return "True", "False"
    if before := question.answer_at:
        return *question.wrong[: before - 1], question.answer, *question.wrong[before - 1 :]
    # What is in a draw is public, so its order must not give the answer away.
    choices = sorted((question.answer, *question.wrong))
    last = [choice for choice in choices if _STAYS_LAST.match(choice)]
    return (*table.shuffle("choices", (choice for choice in choices if choice not in last)).open_all(), *last)
