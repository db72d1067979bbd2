"""Rewrites text as it is said. Piper reads plain numbers, ordinals and percentages well by itself."""

import re
import unicodedata

_CURRENCIES = {
    "$": ("dollar", "dollars", "cents"),
    "£": ("pound", "pounds", "pence"),
    "€": ("euro", "euros", "cents"),
    "¥": ("yen", "yen", ""),
    "₹": ("rupee", "rupees", ""),
    "₩": ("won", "won", ""),
    "₽": ("rouble", "roubles", ""),
    "₪": ("shekel", "shekels", ""),
    "₱": ("peso", "pesos", ""),
    "R$": ("real", "reais", ""),
    "R": ("rand", "rand", ""),
    "kr": ("krone", "kroner", ""),
    "zł": ("zloty", "zlotys", ""),
    "CHF": ("franc", "francs", ""),
}
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_RANKS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_UNITS = {"lb": "pound", "oz": "ounce", "kg": "kilogram", "km": "kilometre", "cm": "centimetre"}
_PLURALS = dict(
    zip(
        map(str, [*range(1, 13), *range(20, 100, 10)]),
        "ones twos threes fours fives sixes sevens eights nines tens elevens twelves "  # noqa: SIM905
        "twenties thirties forties fifties sixties seventies eighties nineties".split(),
        strict=True,
    )
) | {"X": "exes", "hundred": "hundreds"}
_YEAR = re.compile(r"(?<![\d,.])(1[1-9]|20(?!0))(\d\d)(?=s?\b(?![,.]\d))")


def pronounced(text: str, currency: str = "$") -> str:
    text = _YEAR.sub(_year, _amounts(text, currency))
    text = re.sub(r"\b(\w+?)'?s\b", lambda found: _PLURALS.get(found[1], found[0]), text)
    text = re.sub(r"\b(\d+|[AKQJ])([♠♥♦♣])", lambda it: f"{_RANKS.get(it[1], it[1])} of {it[2]}", text)
    text = re.sub("[♠♥♦♣]", lambda found: _SUITS[found[0]], text)
    text = re.sub(rf"\b([\d.,]+) ?({'|'.join(_UNITS)})\b", _measure, text)
    for written, said in (
        (r"_{2,}", "blank"),
        (r"(?<=\d)–(?=\d)", " to "),
        (r"(?<=[a-z]{2})/(?=[A-Za-z]{2})", " "),
        (r"…", "."),
        (r" ?[(\[]| [—–·] ?", ", "),  # Piper takes what is in double brackets for phonemes
        (r"[)\]]", ""),
    ):
        text = re.sub(written, said, text)
    return "".join(one for one in text if one == "°" or unicodedata.category(one) not in ("So", "Sk", "Cf"))


def pronounced_name(name: str) -> str:
    """As typed, less emoji and other alphabets, which this voice would spell out. It may be empty."""
    kept = (
        one if one in "0123456789'’&-" or unicodedata.name(one, "").startswith("LATIN") else " "
        for one in unicodedata.normalize("NFKC", name)
    )
    return " ".join("".join(kept).split()).strip("'’&- ")


def _amounts(text: str, currency: str) -> str:
    """A question may name dollars, pounds or euros, whatever the room plays for."""
    signs = "|".join(map(re.escape, (currency, "$", "£", "€")))
    number = r"(\d+(?:,\d{3})*)(\.\d+)?( (?:[mb]|tr)illion)?"
    return re.sub(rf"(\b[Aa]n? )?(?<!\w)(-?)({signs}){number}", _amount, text)


def _amount(found: re.Match[str]) -> str:
    article, minus, sign, whole, fraction, scale = found.groups("")
    one, many, small = _CURRENCIES.get(sign) or ((sign, sign, "") if sign.isalpha() else ("", "", ""))
    lead, whole = article + "minus " * bool(minus), f"{int(whole.replace(',', '')[:30]):,}"
    if small and len(fraction) == 3 and not scale:
        change = f"{int(fraction[1:])} {small}"
        if whole == "0":
            return lead + change
        return f"{lead}{whole} {one if whole == '1' else many}" + f" and {change}" * (fraction != ".00")
    number = whole + fraction + scale
    return f"{lead}{number} {one if article or number == '1' else many}".rstrip()


def _year(found: re.Match[str]) -> str:
    century, year = found.groups()
    return f"{century} {'hundred' if year == '00' else re.sub('^0', 'oh ', year)}"


def _measure(found: re.Match[str]) -> str:
    return f"{found[1]} {_UNITS[found[2]]}{'s' * (found[1] != '1')}"
