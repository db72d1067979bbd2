"""Prompts as the shows put them, and readings in a few characters."""

from bigboard.engine import registry
from bigboard.post.reading.thread import Thread

NAMES = {1: "Ann", 2: "Bo", 3: "Cy Young"}


def choice(text, labels):
    return {
        "kind": "choice",
        "text": text,
        "options": [{"id": str(id_), "label": one} for id_, one in labels.items()],
    }


def numbered(text, labels, **more):
    return choice(text, dict(enumerate(labels, start=1)) | more)


def sheet(text, choices, *, codes):
    questions = [{"text": f"What is question {n}?", "choices": one} for n, one in enumerate(choices, start=1)]
    return {"kind": "text", "text": text, "sheet": {"questions": questions, "codes": codes}}


CATEGORIES = [
    "Books",
    "Food",
    "World History",
    "Sport",
    "Myths",
    "Numbers",
    "Film",
    "Art",
    "Birds",
    "Last Chance Wild Card",
]
COMPOSERS = ["Wagner", "Joseph Haydn", "Mozart", "No one"]
PROMPTS = {
    "gambit-hour": {
        "card": choice("Which card? Over 3 busts you", {"hidden": "Hidden card", "top": "Top card"}),
        "freeze": choice("Play on, or freeze?", {"play-on": "Play on", "freeze": "Freeze at 17"}),
        "frozen": choice("Before play goes on", {"play-on": "Stay frozen", "unfreeze": "Unfreeze"}),
        "category": numbered("Pick a category. It's for a card", CATEGORIES),
        "whose": choice("Whose is the next number? 21 wins", {"mine": "Mine", "house": "The House's"}),
        "prize": numbered("Pick your Major Prize. Only 21 wins it", [f"Card {n}" for n in range(1, 7)]),
        "cut": {"kind": "number", "text": "Cut the deck: how deep?", "min": 1, "max": 41},
        "wager": {"kind": "number", "text": "Wager: a win adds it", "min": 500, "max": 2000},
        "buy": numbered(
            "Buy, or freeze? No risk",
            ["Saxophone", "Sofa", "Trip to New Orleans", "Kayak", "Piano"],
            freeze="Freeze at 12",
        ),
        "letter": numbered(
            "Pick a letter. A miss loses the card",
            [f"Letter {n}: {one}" for n, one in enumerate("GAMBIT", start=1)],
        ),
        "cards": numbered("Pick a card, to see face up", map(str, range(1, 14))),
        "higher": choice("Higher or lower? A miss loses the card", {"higher": "Higher", "lower": "Lower"}),
        "seven": choice("7 Up or 7 Down? A miss loses the card", {"higher": "Over 7", "lower": "Under 7"}),
        "hint": choice(
            "Want its first letter? A miss loses the game", {"play-on": "Answer now", "hint": "First letter"}
        ),
        "word": {"kind": "text", "text": "Which word fits both? A miss loses the card"},
        "phrase": {"kind": "text", "text": "What is the phrase? A miss loses the card"},
        "typed": {"kind": "text", "text": "Your answer?"},
        "where": choice("The next card? 21 wins, a bust loses", {"keep": "Keep it", "give": "Give it to Bo"}),
        "grocery": numbered(
            "Pick a grocery. Each is price times card",
            ["Oranges, 4 lb bag", "One cucumber", "Coffee, 12 oz", "Beans", "Salmon, 12 oz"],
        ),
        "key": choice("Pick a key. One of the six starts nothing", {one: one for one in "GAMBIT"}),
        "car": numbered("Pick a car. Your key starts it", ["Meridian Finch", "Meridian Wagon"]),
        "predict": numbered("Predict a card. 21 with it", ["A", *map(str, range(2, 11)), "J", "Q", "K"]),
        "suit": choice("And its suit. 21 with it", {"♠": "Spades ♠", "♥": "Hearts ♥"}),
        "open": numbered(
            "Open a number. One wins", [f"Number {n}" for n in range(1, 22)], freeze="Freeze at 14"
        ),
        "sheet": sheet("Your answers to these 3 questions, and a buzz code for each", [[]] * 3, codes=True),
        "codes": {
            "kind": "text",
            "text": "Your 30 buzz codes",
            "numbers": {"count": 30, "min": 1, "max": 100},
        },
    },
    "high-rollers": {
        "quiz": choice("Your answer?", dict(zip("ABCD", COMPOSERS, strict=True))),
        "quizzes": sheet("Your answers to these 3 questions", [COMPOSERS] * 3, codes=False),
        "roll": choice("Roll, or pass the dice?", {"roll": "Roll", "pass": "Pass"}),
        "make": choice("Make 9", {"9": "Remove 9", "4+5": "Remove 4 + 5", "1+2+6": "Remove 1 + 2 + 6"}),
        "piece": numbered("Uncover a piece, and get a guess", [f"Piece {n}" for n in range(1, 10)]),
        "face": {"kind": "text", "text": "Name the face to win. A miss costs nothing"},
        "several": numbered("Tick any", ["Red", "Green", "Blue"]) | {"kind": "several", "least": 2},
    },
    "instant-millionaire": {
        "box": choice("Pick a box: a lower card is a strike", {n: f"Box {n}" for n in (1, 2, 4, 7, 9, 12)}),
        "again": choice("Go again, or pass?", {"again": "Go again", "pass": "Pass"}),
        "bonus": numbered(
            "Pick a letter: a dollar sign",
            [f"Letter {n}: {one}" for n, one in enumerate("POWERBALL", start=1)],
        ),
        "go": choice("Go on, or stop?", {"go": "Go on", "stop": "Stop with $4,000"}),
    },
}


def thread(prompt, seats=(1,), posts=()):
    show = next(one for one in PROMPTS if prompt in PROMPTS[one])
    return Thread(NAMES, dict.fromkeys(seats, PROMPTS[show][prompt]), registry.shows()[show].plans, posts)


def brief(reading):
    """The reply, then each step after a bar, with a star for "always"."""
    steps = [f"{'*' * one.always}{one.word} {one.value}".strip() for one in reading.plan]
    return "unclear" if reading.problem else " | ".join([reading.reply or "-", *steps])
