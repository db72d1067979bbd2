"""The roles that a sheet's headings suggest. `roles.py` corrects them from what the columns hold."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bigboard.questions.importers.sheets.grid import Row

ROLES = {
    "text": "Question",
    "answer": "Right answer",
    "choice": "Choice",
    "wrong": "Wrong answer",
    "accept": "Also accept",
    "category": "Category",
    "difficulty": "Difficulty",
    "explanation": "Explanation",
    "picture": "Picture",
    "sound": "Sound",
    "alt": "Picture or sound in words",
    "kind": "Kind of entry",
    "needs_choices": "Needs its choices",
    "answer_at": "Answer's place among the choices",
    "notation": "Answer has | or (optional) words",
    "clues": "A clue to a face",
    "name": "Prize or grocery",
    "price": "Price",
    "cents": "Price in cents",
    "prize_kind": "Kind of prize",
    "line": "Announcer's line",
    "make": "Make of car",
    "drawing": "Prize's drawing",
    "pack": "Pack name",
    "credit": "Credit",
    "licence": "Licence",
}
HEADER_WITHIN = 50
QUIZ_TEMPLATES = ("kahoot", "blooket", "quizizz")
_REPEATABLE = ("choice", "wrong", "accept", "clues")

_ANSWER = "(answer|ans|option|opt|choice|response|alternative|antwort|reponse|respuesta|resposta)"
_NTH = r"( ?\d{1,3}| ?[a-j]| one| two| three| four| five| six)"
# Where several columns could fill a role that takes one, the earlier pattern wins.
_NAMES = [
    ("text", r"(the |quiz |trivia )?questions?( ?text| stem| wording| title| ?\d+)?"),
    ("text", "prompt|clue|stem|riddle|puzzle|problem|statement|front|frage|pregunta|pergunta|domanda|vraag"),
    ("text", "text|definition|meaning|q"),
    (
        "answer",
        f"(correct|right|true) ?({_ANSWER}s?)?( ?(text|letter|number|no|index|idx|id))?|(answer )?key",
    ),
    ("answer", "(richtige?|bonne|respuesta|resposta|risposta) ?(antwort|reponse|corre[ct]?ta)|correc?ta"),
    ("answer", "(the )?answer( text| letter| number| index)?|ans|solution|response|true (or )?false|back"),
    ("answer", "answers|antwort|losung|reponse|respuesta|resposta|risposta|antwoord|term|word"),
    ("wrong", f"(wrong|incorrect|false|fake|other|bad|falsche) ?{_ANSWER}s?{_NTH}?"),
    ("wrong", f"(wrong|incorrect|distract[oe]r|decoy|foil)s?{_NTH}?"),
    ("accept", f"(also )?accept(ed|able)?( answers?)?{_NTH}?|(alias(es)?|synonyms?|also correct){_NTH}?"),
    ("accept", f"(alternat(iv)?e|alt) (answer|spelling)s?{_NTH}?"),
    (
        "choice",
        rf"((answers?|multiple|possible) )?{_ANSWER}s?{_NTH}|(answer )?(option|choice)s?|[a-h]|a?[1-9]",
    ),
    ("category", "categor(y|ies|ie|ia)( name)?|kategorie"),
    ("category", "topic|subject|theme|thema|tema|genre"),
    ("category", "round|section|unit|chapter|deck"),
    ("difficulty", "difficulty( level)?|schwierigkeit|difficulte|dificultad"),
    ("difficulty", "level"),
    ("explanation", r"(answer )?(expl[ai][nc]\w*|erklarung|rationale|feedback|fun fact)"),
    ("picture", "(question )?(picture|pic|image|img|photo)( file| link| url| path| name)?"),
    ("sound", "(question )?(sound|audio)( file| link| url| path| clip)?"),
    ("alt", "alt( text)?|alternative text"),
    ("answer_at", "answer at"),
    ("notation", "notation"),
    ("clues", f"face clue{_NTH}"),
    ("kind", "kind|(question|entry) ?(type|kind)|(kind|type) of (question|entry)"),
    ("kind", "type|format"),
    ("needs_choices", "needs (its )?choices"),
    ("name", "(prize|grocery|product)( name| item)?|prizes|groceries"),
    ("name", "name|item"),
    ("price", "(retail )?price|value|cost|worth|dollars"),
    ("cents", "(price in )?cents"),
    ("prize_kind", "prize (kind|type)|(kind|type) of prize"),
    ("line", "(announcer s )?line|description"),
    ("make", "make( of car)?"),
    ("drawing", "drawing"),
    ("pack", "pack name"),
    ("credit", "credits?|attribution|author"),
    ("licence", "licen[cs]e"),
]
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _NAMES]
_TEMPLATES = {
    "kahoot": ("question - max", "answer 1 - max"),
    "blooket": ("question #", "question text", "correct answer(s)"),
    "quizizz": ("question text", "question type", "option 1"),
    "export": ("kind", "category", "difficulty", "question", "answer", "pack name", "credit", "licence"),
}


@lru_cache(maxsize=4096)
def normalized(heading: str) -> str:
    """`Correct Answer(s) - choose one` and `correctAnswer` are both `correct answer`."""
    words = unicodedata.normalize("NFKC", heading[:200]).replace("#", " number ")
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", words)
    words = re.sub(r"\((\w)\)", lambda found: "" if found[1] in "sS" else f" {found[1]} ", words)
    words = re.sub(r"\(.*?\)|\[.*?]|\s[-–—]\s.{3,}", " ", words, flags=re.DOTALL)
    letters = (one for one in unicodedata.normalize("NFKD", words) if not unicodedata.combining(one))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def roles_of(headings: Sequence[str]) -> list[str]:
    return list(_roles_of(tuple(heading[:200] for heading in headings)))


@lru_cache(maxsize=256)  # each record in a JSON file has much the same keys
def _roles_of(headings: tuple[str, ...]) -> list[str]:
    names = [normalized(heading) for heading in headings]
    roles = [""] * len(names)
    for role, pattern in _PATTERNS:
        start = roles.index("text") if "text" in roles else 0  # of two answers, the one after the question
        for column in (*range(start, len(names)), *range(start)):
            is_open = not roles[column] and (role in _REPEATABLE or role not in roles)
            if is_open and pattern.fullmatch(names[column]):
                roles[column] = role
    if roles.count("choice") == 1 and "a" in names and "answer" not in roles:  # Q and A
        roles[names.index("a")] = "answer"
    if "text" not in roles and "prize" in names and "prize_kind" not in roles:
        return ["prize_kind" if role == "kind" else role for role in roles]
    return roles


def are_enough(roles: Sequence[str]) -> bool:
    """Whether columns with these roles make a question, or something with a price."""
    asks, prices = {"text", "picture", "sound"}.intersection(roles), {"price", "cents"}.intersection(roles)
    return bool(("answer" in roles and asks) or ("name" in roles and prices))


def stem(heading: str) -> str:
    """What `Option 1` and `Option 2` have in common."""
    return re.sub(r"\d+|\b\w$", "", normalized(heading)).strip()


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names the most columns. A title names one at most."""
    best, most = None, 1
    for row in rows[:HEADER_WITHIN]:
        roles = roles_of(row.cells) if len(row.cells) > most else []
        named = sum(map(bool, roles))
        if named > most and (are_enough(roles) or (best is None and "text" in roles)):
            best, most = row, named
    return best


def template_of(headings: Sequence[str]) -> str:
    written = [" ".join(heading.casefold().split()) for heading in headings]
    for template, starts in _TEMPLATES.items():
        if all(any(heading.startswith(start) for heading in written) for start in starts):
            return template
    return "sheet"
