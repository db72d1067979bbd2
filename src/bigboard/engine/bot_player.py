"""Plays a seat for a bot: by the show's strategy for choices, and by its skill for questions."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bigboard.engine.prompts import AnswerKey, Bot, Prompt
from bigboard.engine.reply_forms import NO_IDEA, Reply
from bigboard.engine.seats import Seat

WILD_BUZZES = 0.12


class Skill(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    EXPERT = "expert"

    def chance(self, ease: float) -> float:
        """Skill multiplies the odds of knowing an answer, so that a hopeless question stays hopeless."""
        knows = ease * {Skill.NOVICE: 0.35, Skill.REGULAR: 1.0, Skill.EXPERT: 4.0}[self]
        return knows / (knows + 1 - ease)


@dataclass
class BotPlayer:
    strategy: Bot
    random: Random
    skill: Skill = Skill.REGULAR

    def knows(self, answer_key: AnswerKey, seat: Seat) -> bool:
        if seat not in answer_key.known:
            answer_key.known[seat] = self.random.random() < self.skill.chance(answer_key.ease)
        return answer_key.known[seat]

    def buzzes(self, prompt: Prompt, seat: Seat) -> bool:
        assert prompt.answer_key
        return self.knows(prompt.answer_key, seat) or self.random.random() < WILD_BUZZES

    def answer(self, prompt: Prompt) -> int:
        """Make every reply that a prompt gets when bots have all the seats, and return how many."""
        if prompt.answer_key is None and len(prompt.seats) == 1:
            seat = prompt.seats[0]
            prompt.replies[seat] = prompt.form_for(seat).accept(self.strategy(prompt, seat, self.random))
            return 1
        before = len(prompt.replies)
        while not prompt.is_answered and (speaker := self.first_to_speak(prompt)) is not None:
            prompt.take(speaker, self.reply(prompt, speaker))
        return len(prompt.replies) - before

    def first_to_speak(self, prompt: Prompt) -> Seat | None:
        """Who replies next when bots have every seat. In a race, perhaps nobody."""
        seats = prompt.waiting_for
        if prompt.is_race:
            seats = [seat for seat in seats if self.buzzes(prompt, seat)]
        return self.random.choice(seats) if len(seats) > 1 else next(iter(seats), None)

    def reply(self, prompt: Prompt, seat: Seat) -> Reply:
        if prompt.advice is not None:
            return prompt.advice
        if prompt.is_race:
            return prompt.form.any_reply(self.random)
        if (answer_key := prompt.answer_key) and answer_key.parts:
            answers = (self._on_a_sheet(one, seat) for one in answer_key.parts)
            return "\n".join(f"{number}) {one}" for number, one in enumerate(answers, start=1))
        if answer_key:
            return answer_key.right if self.knows(answer_key, seat) else self._guess(prompt, answer_key)
        return self.strategy(prompt, seat, self.random)

    def _on_a_sheet(self, key: AnswerKey, seat: Seat) -> Reply:
        """A choice is given in words, since a letter could be another choice's words."""
        right = key.answer.removeprefix(f"{key.right}. ")
        if right != key.answer:
            return right if self.knows(key, seat) else self.random.choice([right, *key.wrong])
        return key.right if self.knows(key, seat) else self.random.choice([NO_IDEA, *key.wrong])

    def _guess(self, prompt: Prompt, answer_key: AnswerKey) -> Reply:
        blind = prompt.form.any_reply(self.random)
        return self.random.choice([NO_IDEA, *answer_key.wrong]) if blind == NO_IDEA else blind
