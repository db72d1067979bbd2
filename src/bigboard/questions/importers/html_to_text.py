"""Plain words out of the HTML that flash cards and Moodle use."""

import html
import re

from bigboard.questions.importers.limits import LONGEST_FIELD

PICTURE_ONLY = "its question or its answer is only a picture or a sound"
_UNSEEN = re.compile(r"<(style|script)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|\[sound:[^][]*]", re.I | re.DOTALL)
_BREAK = re.compile(r"</?(?:br|p|div|li|tr|td|th|h[1-6]|hr|pre|blockquote)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.I)
_MEDIA = re.compile(r"<(?:img|audio|video)\b|\[sound:", re.I)
_SMALL = re.compile(r"<(sup|sub)>([-+0-9]+)</\1>", re.I)
_SMALL_DIGITS = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


def from_html(marked_up: str) -> str:
    text = _UNSEEN.sub("", marked_up)
    # Or else 10 squared would read as 102.
    text = _SMALL.sub(lambda found: found[2].translate(_SMALL_DIGITS[found[1].lower()]), text)
    # Entities come last, since &lt;file&gt; is not a tag.
    return unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip()


def unescape(text: str) -> str:
    # A number with thousands of digits is more than int() will take.
    return html.unescape(re.sub(r"&#\d{10,}", "", text[:LONGEST_FIELD])) if "&" in text else text


def is_only_media(marked_up: str) -> bool:
    return bool(_MEDIA.search(marked_up)) and not from_html(marked_up)
