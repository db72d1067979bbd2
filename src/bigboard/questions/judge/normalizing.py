"""Reduces an answer to the words and symbols that matter."""

import re
import unicodedata
from functools import lru_cache

from bigboard.questions.judge.numbers import NUMBER, NUMERALS, in_digits, with_plain_marks

Words = tuple[str, ...]

_SHORT = """mt mount, st saint, dr doctor, mr mister, jr junior, jnr junior, sr senior, n and, prof professor,
capt captain, utd united, vs versus, ave avenue, rd road, bros brothers, dept department, univ university"""
_SHORT_FOR = dict(pair.split() for pair in _SHORT.split(","))
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | dict.fromkeys("\u2212\u2010\u2011\u2013\u2014", "-")
    | dict.fromkeys("\u2044÷", "/")
    | dict.fromkeys("×\u22c5·", "*")
    | dict.fromkeys("\u2018\u2019`\u02bb\u2032", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\ufe0f™®©", "")
    | {"♯": "#", "。": "."}
)
# Only over these letters: in other scripts, the mark makes another letter.
_ACCENTS = re.compile("(?<=[a-z\u03b1-\u03c9\u0435])[\u0300-\u036f]+")
_PREAMBLE = re.compile(r"^((what|who|where)('?s| is| are| was| were)|is it|it is|it'?s|i think) (?=.*\w)")
_ARTICLE = re.compile(r"\bthe\s+(?=\w)|^an?\s+(?=\w)(?!(major|minor|flat|sharp|positive|negative|and|or)\b)")
_REWRITES = [
    (r"(?<=\d) ?' ?(\d+) ?(\"|'')?$", r" ft \1 in"),
    (r"'", ""),
    (r"&", " and "),
    (r"(?<=\b[a-g])#", " sharp "),
    (r"(?<=\b[a-g])(♭|b(?= major| minor))", " flat "),
    (r"(?<=[a-z]{3})\+$", " plus"),
    (r"^half an? (?=\w+$)", "half "),
    (r"^(an?|one) (\w+) and a half$", r"one and a half \2"),
    (r"%|\bper cent\b", " percent "),
    (r"°", " degrees "),
    (r"#(?= ?\d)|\b(no\.?|number) ?(?=\d)", ""),
    (r"\bww(?=i+\b| ?\d)", "world war "),
    (r"\b(\d\d)(\d\d) ?- ?(\d\d)\b(?!-)", r"\1\2-\1\3"),
    (r"(?<=\d) ?[-:] ?(?=\d)", " to "),
    (r"\b([a-z])\.(?=[a-z]\b)", r"\1"),
    (r"(?<=\w)-(?=\w)|(?<=\w\w) ?- |(?<=[^\W\d]) ?/ ?(?=[^\W\d])", " "),
    (r"(?<!\S)-([$£€¥])", r"\1-"),
    (r"(?<=[^\W\d]{2}) ?\+ ?(?=[^\W\d]{2})", " and "),
]
_TOKEN = rf"(?:1\d|20)\d0s\b|{NUMBER}"


def likeness(typed: str) -> str:
    """Equal for typed answers that are the same but for case, accents, articles and spacing."""
    return re.sub(r"(?<!\d) | (?!\d)", "", _ARTICLE.sub("", folded(typed)))  # 1 1/2 is not 11/2


@lru_cache(maxsize=4096)
def folded(answer: str) -> str:
    """In lower case, with no accents, and one way to write each digit and symbol."""
    text = re.sub("[⁻⁺]?[⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", answer.translate(_PLAIN)))
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFC", text))
    return " ".join(text.translate(_PLAIN).split())


def stated(answer: str) -> str:
    """Folded, without the "what is" before it or the question mark after it."""
    return _PREAMBLE.sub("", folded(answer)).rstrip("?. ")


@lru_cache(maxsize=4096)  # everyone who answers a question is compared with the same few words
def tokens(answer: str) -> Words:
    """Lower-case words and symbols with no accents or articles, and every number in digits."""
    text = with_plain_marks(stated(answer))
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text)
    words = in_digits(_split(re.sub(r"^an? (?=third|fifth|sixth|eighth|tenth)", "one ", text)))
    if not text.startswith("a,"):
        words = _ARTICLE.sub("", " ".join(words)).split()
    if len(words) > 1:
        words = [words[0], *(NUMERALS.get(word, word) for word in words[1:])]
        words = [word if word == "n" == words[0] else _SHORT_FOR.get(word, word) for word in words]
        words[-1] = {"saint": "street", "and": "n"}.get(words[-1], words[-1])
    return tuple(words or folded(answer).split())


def _split(text: str) -> list[str]:
    kinds = {letter: unicodedata.category(letter) for letter in sorted(set(text))}
    # Vowel signs in many scripts are marks, which \w leaves out.
    marks = "".join(letter for letter, kind in kinds.items() if kind.startswith("M"))
    symbols = re.escape("".join(letter for letter, kind in kinds.items() if kind.startswith("S")))
    words = re.findall(rf"{_TOKEN}|(?:[^\W\d_]|[{marks}\0])+|[-*/#@{symbols}]", text)
    return [_greek_name(word) for word in words]


def _greek_name(word: str) -> str:
    is_greek = len(word) == 1 and "\u03b1" <= word <= "\u03c9"
    return unicodedata.name(word).split()[-1].lower().replace("lamda", "lambda") if is_greek else word
