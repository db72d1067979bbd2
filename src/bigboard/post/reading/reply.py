"""Reads one person's words against their prompt."""

import re
from dataclasses import replace

from bigboard.engine.errors import BadInput
from bigboard.engine.plans import MOST_STEPS, PlanWord, Step
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.engine.seats import as_plain_text
from bigboard.post.reading.answers import answer_and_plan
from bigboard.post.reading.asked import Asked, Move, UnclearError, quoted
from bigboard.post.reading.moves import TWO_REPLIES, move_in
from bigboard.post.reading.phrases import Kind, Scanner
from bigboard.post.reading.sheets import numbers_in, sheet_in

LONGEST_REPLY = 2500
NO_REPLY = "There is no reply in it."
_SMILEY = re.compile(r"(?<!\S)(?:[:;=]-?[()DPp/|]|:[a-z_+-]{2,30}:|[xX]D|<3|\^_?\^|\\o/|x{1,3}$)(?!\S)")
_LIST = re.compile(r"(?m):(?:\n\w\w?$)+")
_STRUCK = re.compile("~~[^~]{1,200}~~")


def read_reply(written: str, asked: Asked) -> Move:
    """Or raise UnclearError."""
    if len(written) > LONGEST_REPLY:
        raise UnclearError("It is too long to be sure of.")
    written = _tidied(written, asked)
    if not written.isupper():
        capitals = re.findall(r"[A-Z]{3,}(?: [A-Z]{2,}){0,5}", written)
        asked = replace(asked, stressed=[*asked.stressed, *capitals])
    lines = (_SMILEY.sub(".", as_plain_text(line)) for line in written.split("\n"))
    move = _move("\n".join(lines).translate(str.maketrans("“”\u2019\u2018", "\"\"''")), asked)
    if move == Move():
        raise UnclearError(NO_REPLY)
    if len(move.plan) > MOST_STEPS:
        raise UnclearError(f"A plan can have {MOST_STEPS} steps.")
    is_standing = any(one.always or not asked.plans[one.word].prompts for one in move.plan)
    if move.reply is None and asked.prompt and not asked.may_only_plan:
        may_hold_a_reply = any(one.kind is Kind.UNKNOWN for one in Scanner(asked).phrases(written))
        if may_hold_a_reply or not is_standing:
            raise UnclearError(f"It does not answer {quoted(asked.text)}.")
    return move


def _tidied(written: str, asked: Asked) -> str:
    """Without what is struck out, what repeats the prompt, or the name of whoever it is said to."""
    if _STRUCK.search(written):
        written = re.sub(r"(?i)\bedit:|changed my mind", "", _STRUCK.sub(" ", written))
    if "~~" in written:
        raise UnclearError("Part of it is struck out.")
    echoes = [asked.text, asked.menu, *(f"{name}:" for name in asked.bystanders)]
    starts = "|".join([*map(re.escape, filter(None, echoes)), "Example: .*"])
    written = re.sub(rf"(?im)^(?:{starts})(?!\w)", "", written)
    return _LIST.sub(lambda it: ": " + ", ".join(it[0].split()[1:]), written)


def in_words(move: Move, asked: Asked) -> str:
    reply = "Pass" if move.reply == NO_IDEA else asked.labels.get(move.reply or "", move.reply)
    if move.reply and asked.is_a_question:
        reply = f"{move.reply}: {reply}"
    plan = "; ".join(map(asked.plans.in_words, move.plan))
    return " · ".join(filter(None, (reply, plan and f"Plan: {plan}")))


def read_command(typed: str, asked: Asked) -> Move:
    """A host who types a move has read it already, so with no plan in it an answer is taken as it stands."""
    kind = asked.prompt["kind"]
    if kind == "choice" and (option := _the_option(typed, asked)):
        return Move(option)
    try:
        move = read_reply(typed, asked)
    except UnclearError as error:
        if kind == "number" and len(re.findall(r"\d[\d,]*", typed)) < 2:
            return Move(re.sub(r"[^\d.-]", "", typed).rstrip("."))
        if kind in ("text", "several") and not _has_a_plan(typed.partition(";")[2], asked):
            return Move(typed)
        listed = ", ".join(id_ + f" ({it})" * (id_ not in it.lower()) for id_, it in asked.labels.items())
        raise BadInput(str(error) + f" Choose from: {listed}." * bool(listed)) from None
    return Move(typed) if kind == "text" and not (move.plan or "sheet" in asked.prompt) else move


def _has_a_plan(text: str, asked: Asked) -> bool:
    return any(one.picks or one.fault for one in Scanner(asked).phrases(text[:LONGEST_REPLY]))


def _the_option(typed: str, asked: Asked) -> str | None:
    """By its id, its label or, if no other fits, some of its label's words."""

    def words_of(text: str) -> list[str]:
        return re.findall(r"[^\W_]+|[♠♥♣♦]", text.casefold())

    words, labels = words_of(typed), asked.labels
    for fitting in (
        [id_ for id_ in labels if sorted(words_of(id_)) == sorted(words)],
        [id_ for id_ in labels if words_of(labels[id_]) == words],
        [id_ for id_ in labels if set(words) <= set(words_of(f"{labels[id_]} {id_}"))],
    ):
        if words and len(fitting) == 1:
            return fitting[0]
    return None


def _move(text: str, asked: Asked) -> Move:
    if "sheet" in asked.prompt:
        return sheet_in(text, asked)
    if "numbers" in asked.prompt:
        return numbers_in(text, asked)
    if asked.prompt.get("kind") == "text":
        answer, rest = answer_and_plan(text, asked)
        return Move(answer, rest.plan)
    for word in asked.plans.words:
        if word.after and asked.plans[word.after].answers(asked.text):
            return _answer_ahead(text, word, asked)
        if word.after and re.search(rf"(?i)\b(?:{word.pattern}) ?:", text) and not asked.is_a_question:
            raise UnclearError("It gives an answer, and no question has been asked.")
    return move_in(Scanner(asked).phrases(re.sub(r"(?im)^one\b(?=[.!]?$|,? please)", "1", text)), asked)


def _answer_ahead(text: str, word: PlanWord, asked: Asked) -> Move:
    """At the offer of a hint, an answer turns the hint down."""
    answer, rest = answer_and_plan(text, asked)
    if answer is None:
        return rest
    declined = asked.plans[word.after].reply
    if rest.reply not in (None, declined) or answer == NO_IDEA or answer.casefold() in ("yes", "no"):
        raise UnclearError(TWO_REPLIES if rest.reply else "It is not clear whether they want the hint.")
    return Move(declined and str(declined), (Step(word.id, answer), *rest.plan))
