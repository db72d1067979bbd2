"""Open Trivia DB's JSON: a reply of its API, or a saved list of questions."""

import base64
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_plus

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Draft, ParsedFile, category_fields, choice, typed
from bigboard.questions.importers.formats.records import parse_json, scalar
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.html_to_text import unescape
from bigboard.questions.importers.limits import MOST_ENTRIES, check_limit

_REFUSALS = {
    "1": "too few questions match. Ask for fewer, or for a wider category",
    "2": "a parameter was not valid. Check the address",
    "3": "it does not know the token. Ask for a new one",
    "4": "the token has had every question. Reset it",
    "5": "it was asked too often. Wait five seconds, and ask again",
}
_URL_ENCODED = re.compile(r"[\w%+.~*-]*[%+][\w%+.~*-]*", re.ASCII)


def recognises(text: str) -> bool:
    return bool(re.search(r'"(?:incorrect_answers|response_code)"\s*:', text))


def read(text: str, _hints: Hints) -> ParsedFile:
    parsed = ParsedFile("opentdb", credit="Open Trivia DB (opentdb.com)", licence="CC BY-SA 4.0", unit="item")
    reply = parse_json(text)
    if isinstance(reply, dict) and (code := str(reply.get("response_code") or "0")) != "0":
        why = _REFUSALS.get(code, f"it answered with code {code[:10]!r}")
        parsed.notices.append(f"Open Trivia DB sent no questions: {why}.")
        return parsed
    items = reply
    if isinstance(reply, dict):
        items = reply.get("results", [reply] if "question" in reply else None)
    if not isinstance(items, list):
        raise BadInput('It is JSON, but has no list of questions. Open Trivia DB puts them in "results".')
    check_limit(MOST_ENTRIES, len(items), "questions")
    decode = _decoder([item["question"] for item in items if isinstance(item, dict) and "question" in item])
    parsed.drafts = (_draft(number, item, decode) for number, item in enumerate(items, start=1))
    return parsed


def _decoder(questions: list[Any]) -> Callable[[str], str]:
    """The file does not name its encoding. Most questions decide, so that one broken item cannot."""
    texts = [text for text in questions if isinstance(text, str)]
    if sum(map(_is_base64, texts)) > len(texts) / 2:
        return _from_base64
    if sum(" " not in text and bool(_URL_ENCODED.fullmatch(text[:200])) for text in texts) > len(texts) / 2:
        return unquote_plus  # a real plus sign is %2B in both URL encodings
    return unescape


def _from_base64(text: str) -> str:
    return base64.b64decode(text.strip(), validate=True).decode()


def _is_base64(text: str) -> bool:
    try:
        return bool(_from_base64(text))
    except ValueError:
        return False


def _draft(number: int, item: Any, decode: Callable[[str], str]) -> Draft:
    def decoded(value: Any) -> str:
        return decode(value).strip() if isinstance(value, str) else scalar(value)

    if not isinstance(item, dict):
        return Draft(number, typed(""), "it is not a question")
    wrong = item.get("incorrect_answers") or []
    try:
        text, answer, category, difficulty = (
            decoded(item.get(key)) for key in ("question", "correct_answer", "category", "difficulty")
        )
        options = [decoded(one) for one in (wrong if isinstance(wrong, list) else [wrong])]
    except ValueError:
        return Draft(number, typed(""), "it is not in base64, as the rest of the file is")
    fields = choice(text, answer, options) if options else typed(text, [answer])
    return Draft(number, fields | category_fields(category, difficulty))
