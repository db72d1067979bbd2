"""Boils an answer down to the words that matter."""

import re
import unicodedata
from functools import lru_cache

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_ORDINALS = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: n for words in (_UNITS, _ORDINALS) for n, word in enumerate(words.split())}
_SMALL |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_ROMAN = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_NUMERALS = {"x" * (n // 10) + _ROMAN[n % 10]: str(n) for n in range(1, 30)}
_SHORT_FOR = {"mt": "mount", "st": "saint", "dr": "doctor", "mr": "mister", "jr": "junior", "n": "and"}
_NOT_ACCENTS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "\u0131": "i", "\u2212": "-", "\u2044": "/"}
)
_AS_A_QUESTION = re.compile(r"^\W*((what|who|where)(s| is| are| was| were)|is it|it is) (?=.*\w)")
_NUMBER = r"(?<![\w-])-?\d*\.?\d+(?:/\d+)?|\d+"


def words_of(answer: str) -> list[str]:
    """Lower-case words with no accents or articles, and every number in digits."""
    return list(_words_of(answer))


@lru_cache(maxsize=8192)  # everyone who answers a question is held against the same few words
def _words_of(answer: str) -> list[str]:
    text = re.sub("[\u0300-\u036f'’`]", "", unicodedata.normalize("NFKD", answer.casefold()))
    text = _AS_A_QUESTION.sub("", " ".join(text.translate(_NOT_ACCENTS).split()))
    text = re.sub(r"(?<=\d)[, ](?=\d{3}\b)|(?<=\d)(st|nd|rd|th)\b", "", text)
    text = text.replace("&", " and ").replace("%", " percent ").replace("per cent", "percent")
    words = _in_digits(_split(text))
    if len(words) > 1:
        first, *rest = words
        words = [first, *(_NUMERALS.get(word, word) for word in rest)]
        words = [*(_SHORT_FOR.get(word, word) for word in words[:-1]), words[-1]]
    # The A of "vitamin A" is no article.
    return [word for word in words[:-1] if word not in ("the", "a", "an")] + words[-1:]


def likeness(typed: str) -> str:
    """Equal for typed answers that are the same but for case, accents, articles and spacing."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", typed.casefold()))
    text = re.sub(r"\b(the|an?)\s+(?=\w)", "", text.translate(_NOT_ACCENTS))
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))  # 1 1/2 is not 11/2


def is_number(word: str) -> bool:
    return re.fullmatch(_NUMBER, word) is not None


def _split(text: str) -> list[str]:
    # Vowel signs in many scripts are marks, which \w leaves out.
    marks = "".join(sorted({letter for letter in text if unicodedata.category(letter).startswith("M")}))
    words: list[str] = re.findall(rf"{_NUMBER}|(?:[^\W\d_]|[{marks}\0])+[+#♯♭]*", text)
    return [_plain_number(word) for word in words] or text.split()


def _plain_number(word: str) -> str:
    if not re.fullmatch(r"-?\d*\.\d+", word):
        return word
    return re.sub(r"^(-?)\.", r"\g<1>0.", word).rstrip("0").rstrip(".")


def _in_digits(words: list[str]) -> list[str]:
    result: list[str] = []
    while words:
        value, taken = _leading_number(words)
        if not taken:
            result.append(words[0])
        elif result[-1:] in (["minus"], ["negative"]):
            result[-1] = f"-{value}"
        elif result and re.fullmatch(r"1[1-9]|20", result[-1]) and 10 <= value < 100 and words[0] in _SMALL:
            result[-1] += str(value)  # a year: nineteen forty-five
        else:
            result.append(str(value))
        words = words[taken or 1 :]
    return result


def _leading_number(words: list[str]) -> tuple[int, int]:
    """The whole number that these words begin with, and how many of them it takes."""
    total = group = taken = 0
    for at, word in enumerate(words):
        small, units = _SMALL.get(word), group % 100
        if at == 0 and word.isdecimal() and len(word) < 16:
            group = int(word)
        elif small is not None and (at == 0 or _may_follow(words[at - 1], units, small)):
            group += small
        elif word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        elif word == "and" and at and (words[at - 1] == "hundred" or words[at - 1] in _SCALES):
            continue
        else:
            break
        taken = at + 1
    return total + group, taken


def _may_follow(previous: str, units: int, small: int) -> bool:
    if previous in _SMALL:
        return units >= 20 and units % 10 == 0 and 0 < small < 10
    return not previous.isdecimal()
