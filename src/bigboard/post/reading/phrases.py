"""Finds the game's phrases in someone's words: options, steps of a plan, and whatever stands between."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bigboard.engine.plans import PlanWord, Step
from bigboard.post.reading import vocabulary as words
from bigboard.post.reading.asked import Asked, quoted
from bigboard.post.reading.vocabulary import plain
from bigboard.questions.judge.vocabulary import kinds_of

# "A" and "I" are letters only where they cannot be words.
_AFTER_A_LETTER = "please|pls|for|thanks|then|and|if|next|as|first|because|this|instead"
_LETTER = rf"(?:[b-hj-z]|[ai](?= (?:$|[^a-z]|[a-z] |(?:{_AFTER_A_LETTER}) ))|a(?= (?:or|it|is|final|ill) ))"
_NUMBER = r"-?\d[\d.-]*"
_BETWEEN = r"(?:, |\+ )?(?:and )?(?:then )?(?:the |number )?"
_NUMBERS = re.compile(rf"(?:numbers? |\$ )?({_NUMBER}|(?<=number )one) (?:{_BETWEEN}{_NUMBER} )*")


class Kind(Enum):
    MOVE = auto()
    STRAY = auto()
    """A game word that has no place here."""
    FILLER = auto()
    ASIDE = auto()
    UNKNOWN = auto()
    COMMIT = auto()
    NO = auto()
    TALK = auto()
    IF = auto()
    UNDO = auto()
    RIVAL = auto()
    IF_RIGHT = auto()
    ALWAYS = auto()
    THEN = auto()
    JOINING = auto()
    COMMA = auto()
    STOP = auto()


class Pick(NamedTuple):
    """An option of the open prompt, a step of a plan, or something that could be either."""

    option: str | None = None
    step: Step | None = None


class Phrase(NamedTuple):
    kind: Kind
    text: str
    picks: tuple[Pick, ...] = ()
    fault: str = ""
    is_sure: bool = False
    """It cannot be everyday English, as "box 4" cannot and "top" can."""

    @property
    def is_an_option(self) -> bool:
        return any(pick.option for pick in self.picks)

    @property
    def has_a_value(self) -> bool:
        return any(pick.step and pick.step.value for pick in self.picks)


FULL_STOP, COMMA = Phrase(Kind.STOP, ". "), Phrase(Kind.COMMA, ", ")
ANSWER = Phrase(Kind.MOVE, "")
"""Stands where an answer was, so that second thoughts after it are noticed."""

_EVERYDAY = {
    words.IF_RIGHT: Kind.IF_RIGHT,
    words.ALWAYS: Kind.ALWAYS,
    words.THEN: Kind.THEN,
    words.JOINING: Kind.JOINING,
    words.ASIDE: Kind.ASIDE,
    words.UNDO: Kind.UNDO,
    words.COMMIT: Kind.COMMIT,
    words.NO: Kind.NO,
    words.IF: Kind.IF,
    words.TALK: Kind.TALK,
    words.FILLER: Kind.FILLER,
    re.compile(r"[.?] "): Kind.STOP,
    re.compile(r", "): Kind.COMMA,
    re.compile(r"[:+] "): Kind.FILLER,
}


class Scanner:
    def __init__(self, asked: Asked) -> None:
        self._asked = asked
        self._open = [word for word in asked.plans.words if word.answers(asked.text)]
        self._rivals = [name for one in asked.rivals if (name := plain(one))]
        # A number that the options give in passing is their score, which people talk of.
        scores = re.findall(r"\d+", f"{asked.menu} 21") if asked.labels else []
        harmless = map(plain, (asked.name, *asked.bystanders, *scores))
        self._harmless = [one for one in harmless if one and one not in self._rivals]

    def phrases(self, written: str) -> list[Phrase]:
        """The longest phrase wins, and then the one that is found first."""
        text, at, found = "".join(f"{self._spelled(one)} " for one in plain(written).split()), 0, []
        for long, short in words.SHORT_FORMS.items():
            text = re.sub(long, short, text)
        while at < len(text):
            found.append(max(self._starting(text, at), key=lambda one: len(one.text)))
            at += len(found[-1].text)
        return found

    def _spelled(self, word: str) -> str:
        """The keyword that it is one slip from, if it is no real word itself. "Bo's" counts as "Bo"."""
        if (owner := word.removesuffix("s")) + " " in self._rivals:
            return owner
        is_real = word in self._keywords or kinds_of(word) or words.OWN.match(f"{word} ")
        if is_real or len(word) < 3 or not word.isalpha():
            return word
        word = re.sub(r"(.)\1{2,}", r"\1\1", word)
        near = [one for one in self._keywords if OSA.distance(word, one, score_cutoff=1) < 2]
        is_a_name = any(word in plain(one) for one in (*self._asked.rivals, *self._asked.bystanders))
        return min(near) if len({one.rstrip("s") for one in near}) == 1 and not is_a_name else word

    @cached_property
    def _keywords(self) -> set[str]:
        said = " ".join([*self._asked.labels.values(), *(word.wording for word in self._asked.plans.words)])
        return {*re.findall("[a-z]{4,}", plain(said)), "always", "right", "letters", "boxes", "categories"}

    def _starting(self, text: str, at: int) -> Iterator[Phrase]:
        named = [(it[0], id_) for pattern, id_ in self._names if (it := pattern.match(text, at))]
        for name, id_ in named:
            is_shared = any(other != id_ for same, other in named if same == name)
            yield Phrase(Kind.STRAY, name) if is_shared else Phrase(Kind.MOVE, name, (self._pick(id_),))
        if (numbers := _NUMBERS.match(text, at)) and (phrase := self._bare(numbers[0])):
            yield phrase
        yield from filter(None, (self._step(word, text, at) for word in self._asked.plans.words))
        yield from (Phrase(kind, it[0]) for one, kind in _EVERYDAY.items() if (it := one.match(text, at)))
        named_bare = (_saying(word.pattern, (), may_be_several=False) for word in self._open if word.values)
        yield from (Phrase(Kind.FILLER, it[0]) for one in named_bare if (it := one.match(text, at)))
        if it := words.GUESSING.match(text, at):
            yield Phrase(Kind.COMMIT if self._asked.is_a_question else Kind.IF, it[0])
        yield from (Phrase(Kind.FILLER, name) for name in self._harmless if text.startswith(name, at))
        yield from (Phrase(Kind.RIVAL, name) for name in self._rivals if text.startswith(name, at))
        if it := self._strays.match(text, at):
            orders = (word.id[:4] for word in self._asked.plans.words if not word.prompts)
            yield Phrase(Kind.STRAY, it[0], is_sure=it[0][:4] in orders)
        yield Phrase(Kind.UNKNOWN, text[at : text.index(" ", at) + 1])

    @cached_property
    def _strays(self) -> re.Pattern[str]:
        letters = [f"(?<!please , ){_LETTER}"] * any(self._letter(id_) for id_ in self._asked.labels)
        says = [*self._asked.plans.synonyms.values(), *letters, f"{_NUMBER}(?: %)?"]
        return re.compile(f"(?:{'|'.join(says)}) ")

    @cached_property
    def _names(self) -> list[tuple[re.Pattern[str], str]]:
        """Each option by its label, its letter, a synonym, or a part of its label that no other has."""
        labels = {id_: re.sub("[.,:?] ", "", plain(label)) for id_, label in self._asked.labels.items()}
        names = []
        for id_, label in labels.items():
            parts = [
                one for one in _parts(label) if sum(f" {one}" in f" {it}" for it in labels.values()) == 1
            ]
            parts = [one for one in parts if one not in self._rivals]
            letter = self._letter(id_)
            parts += [letter] * (id_ == next(one for one in labels if self._letter(one) == letter))
            for name in filter(None, (label, *parts)):
                loosely = "(?:[.,:] )*".join(f"{re.escape(one)} " for one in name.split())
                names.append((f"(?={_LETTER} )" * (name in ("a ", "i ")) + loosely, id_))
            for start, says in () if self._asked.is_a_question else self._asked.plans.synonyms.items():
                names += [(f"(?:{says}) ", id_)] if re.match(start, self._asked.labels[id_]) else []
        return [(re.compile(pattern), id_) for pattern, id_ in names]

    def _letter(self, id_: str) -> str:
        """As in "B", or "Letter 3: M"."""
        letter = (id_ if id_.isalpha() else self._asked.labels[id_].rpartition(": ")[2]).lower()
        return f"{letter} " if len(letter) == 1 and letter.isalpha() else ""

    def _pick(self, option: str) -> Pick:
        word = next((one for one in self._open if one.reply == option or option in one.values), None)
        if not word:
            return Pick(option)
        letter = self._letter(option).strip().upper()
        value = letter if letter and word.option(letter, self._asked.labels) == option else option
        return Pick(option, Step(word.id, "" if word.reply else value))

    def _bare(self, text: str) -> Phrase | None:
        """Numbers with no word before them."""
        prompt, labels = self._asked.prompt, self._asked.labels
        numbers = re.findall(rf"{_NUMBER}|one", text.replace("one", "1"))
        if prompt.get("kind") == "number":
            return self._moves(text, [self._number(one) for one in numbers], numbers)
        if not any(id_[0].isdecimal() for id_ in labels) or "$" in text:
            return None
        if prompt["kind"] == "several":
            is_legal = set(numbers) <= set(labels) and len(set(numbers)) >= prompt["least"]
            return self._moves(text, [Pick("+".join(numbers)) if is_legal else None], [text])
        if any("+" in id_ for id_ in labels):
            fitting = (Pick(id_) for id_ in labels if sorted(id_.split("+")) == sorted(numbers))
            return self._moves(text, [next(fitting, None)], [" + ".join(numbers)])
        if len(set(numbers)) == 2 and not re.search("and|then|numbers", text):
            return Phrase(Kind.STRAY, text, fault="There are two different replies.")
        return self._moves(text, [self._pick(one) if one in labels else None for one in numbers], numbers)

    def _number(self, written: str) -> Pick | None:
        prompt = self._asked.prompt
        fits = re.fullmatch(r"-?\d{1,15}", written) and prompt["min"] <= int(written) <= prompt["max"]
        return Pick(written) if fits else None

    def _step(self, word: PlanWord, text: str, at: int) -> Phrase | None:
        is_listed = bool(word.prompts) and not word.once
        if not (found := _saying(word.pattern, tuple(word.values), may_be_several=is_listed).match(text, at)):
            return None
        if not word.takes_a_value:
            return self._moves(found[0], [self._use(word, "")], [found[0]])._replace(is_sure=not word.prompts)
        if not word.values:
            return None
        values = re.findall(f"(?<![^ ])({_value(tuple(word.values))}) ", found["values"])
        values = ["1" if one == "one" else one for one in values]
        picks = [self._use(word, word.values[one]) if one in word.values else None for one in values]
        names = [word.wording.format(one.upper()) for one in values]
        return self._moves(found[0], picks, names)._replace(is_sure=True)

    def _use(self, word: PlanWord, value: str) -> Pick | None:
        step, labels = Step(word.id, value), self._asked.labels
        if word not in self._open:
            said = self._asked.plans.in_words(step)
            same = (id_ for id_, label in labels.items() if not word.prompts and label.casefold() == said)
            return Pick(next(same, None), step)
        if self._asked.prompt["kind"] == "number":
            return self._number(value)
        return Pick(option, step) if (option := word.option(value, labels)) else None

    def _moves(self, text: str, picks: list[Pick | None], names: list[str]) -> Phrase:
        if None not in picks:
            return Phrase(Kind.MOVE, text, tuple(filter(None, picks)))
        return Phrase(Kind.STRAY, text, fault=f"{quoted(names[picks.index(None)].strip())} is not on offer.")


def _value(values: tuple[str, ...]) -> str:
    """Any number or letter too, so that one which is out of range is noticed."""
    named = [one for one in values if not re.fullmatch(r"\d+|[a-z]", one)]
    return "|".join([_NUMBER, "one", _LETTER, *named])


@cache
def _saying(says: str, values: tuple[str, ...], *, may_be_several: bool) -> re.Pattern[str]:
    if not values:
        return re.compile(f"(?:{says}) ")
    value = f"(?:{_value(values)}) "
    more = f"(?:{_BETWEEN}{value})*" if may_be_several else f"(?:% )?{words.OR_MORE}"
    link = "(?: |(?<![^ ]))(?:: )?(?:numbers? |letter |is |are |the )?"
    return re.compile(f"(?:{says}){link}(?P<values>{value}{more})")


def _parts(label: str) -> Iterator[str]:
    """Runs of its words that begin and end with a word that means something."""
    tokens = label.split()[:12]
    small = (words.FILLER, words.JOINING, re.compile(r"[\d$+%]"))
    ends = [n for n, one in enumerate(tokens) if not any(pattern.match(f"{one} ") for pattern in small)]
    yield from (" ".join(tokens[first : last + 1]) + " " for first in ends for last in ends if first <= last)
