"""Plain words out of HTML, and the pictures and sounds that it names."""

import html
import re
from collections.abc import Callable

from bigboard.questions.importers.drafts import Fields
from bigboard.questions.importers.limits import LONGEST_FIELD

PICTURE_ONLY = "its answer is only a picture or a sound"
_INVISIBLE = re.compile(
    r"<(style|script)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|\[sound:[^][]*]", re.I | re.DOTALL
)
_BREAK = re.compile(r"</?(?:br|p|div|li|tr|td|th|h[1-6]|hr|pre|blockquote)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.I)
_MEDIA = re.compile(
    r"""<(?:img|audio|video|source)\b[^<>]*?\ssrc=(?:"([^"<>]+)|'([^'<>]+)|([^\s<>]+))|\[sound:([^][]+)]""",
    re.I,
)
_ALT = re.compile(r'<img\b[^<>]*?\salt="([^"<>]*)', re.I)
# `a<b and c>d` is not markup, nor is the tag in `What does <b> do?`.
_SURELY_HTML = re.compile(
    r"""[^>]</(?:a|b|i|u|s|p|em|strong|span|div|su[bp]|code|pre|font|li|small|mark|h\d)> | </p>
      | \S\s?<br\s?/?>\S | \S<br\s?/?> | <br\s?/> | <(?:img|audio)\s[^<>]*src=
      | &(?:\w{2,8}|\#\d+|\#x[\da-f]+);""",
    re.I | re.X,
)
_SUP_OR_SUB = re.compile(r"<(sup|sub)>([^<>]+)</\1>", re.I)
_DIGITS = "0123456789+-"
_SMALL_DIGITS = {"sup": str.maketrans(_DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": str.maketrans(_DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋")}


def from_html(marked_up: str) -> str:
    text = _SUP_OR_SUB.sub(_raised_or_lowered, _INVISIBLE.sub("", marked_up))
    # Entities come last, since &lt;file&gt; is not a tag.
    return unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip()


def _raised_or_lowered(found: re.Match[str]) -> str:
    """Keep a superscript or subscript, so that 10² does not read as 102."""
    tag, text = found[1].lower(), found[2]
    if not text.strip(_DIGITS):
        return text.translate(_SMALL_DIGITS[tag])
    return f"^{text}" if tag == "sup" and text not in ("st", "nd", "rd", "th", "e", "er", "®") else text


def unescape(text: str) -> str:
    # A number with thousands of digits is more than int() will take.
    return html.unescape(re.sub(r"&#\d{10,}", "", text[:LONGEST_FIELD])) if "&" in text else text


def as_text(written: str) -> str:
    """For text that may or may not be HTML."""
    if ("<" not in written and "&" not in written) or not _SURELY_HTML.search(written):
        return written
    return from_html(written)


def media_in(marked_up: str) -> Fields:
    names = [unescape("".join(found)) for found in _MEDIA.findall(marked_up)]
    alt = _ALT.search(marked_up) if names else None
    # Alt text that is a file's name is dropped, since it may give the answer away.
    is_worded = alt and not re.search(r"\.\w{3,4}$", alt[1])
    return {"media": names, "alt": unescape(alt[1]) if alt and is_worded else ""}


def is_only_media(marked_up: str) -> bool:
    return bool(_MEDIA.search(marked_up)) and not from_html(marked_up)


def without_markup(fields: Fields, convert: Callable[[str], str] = as_text) -> Fields:
    """Strip a question's HTML. Choices that differ only in their markup keep it, since that is the point."""
    shown = media_in(fields["text"])
    plain = {key: convert(fields[key]) for key in fields.keys() & {"text", "explanation", "category"}}
    plain |= {"media": fields.get("media", []) + shown["media"], "alt": fields.get("alt") or shown["alt"]}
    written = {fields["answer"], *fields.get("choices", ())}
    if len({convert(one) for one in written}) < len(written) and not any(map(is_only_media, written)):
        return fields | plain
    lists = {key: [convert(one) for one in fields[key]] for key in fields.keys() & {"choices", "accept"}}
    return fields | plain | lists | {"answer": convert(fields["answer"])}
