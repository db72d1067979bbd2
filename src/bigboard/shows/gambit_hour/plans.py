"""What a plan can say in this show, and the short form that a post gives for each prompt."""

from bigboard.engine.plans import Plans, PlanWord
from bigboard.shows.gambit_hour.card_game_base import Move

_WHICH_CARD, _WHERE_TO = "Which card[?]|Which card is yours[?] The House", r"The .+\? 21 wins"
_PUZZLE = "Which word|What is the phrase"
_A_TURN = "if right keep; freeze at 18; letters A B"

PLANS = Plans(
    (
        PlanWord("freeze-at", "freeze at {}", "(?:freeze|stand|stick|stop) (?:at|on|from)"),
        PlanWord("mine-until", "mine until {}", "mine (?:until|till|up to)"),
        PlanWord(
            "call-the-odds", "call the odds", "call the odds|(?:make the |call the )?likelier(?: call)?"
        ),
        PlanWord("cut", "cut at {}", "cut(?: the deck)?(?: at)?", "Cut the deck", lasts="episode"),
        PlanWord("category", "category {}", "categor(?:y|ies)", "Pick a category"),
        PlanWord(
            "hidden", "take the hidden card", "(?:take )?(?:the )?hidden(?: card)?", _WHICH_CARD, Move.HIDDEN
        ),
        PlanWord("top", "take the top card", "(?:take )?(?:the )?top(?: card)?", _WHICH_CARD, Move.TOP),
        PlanWord("mine", "the number is mine", "mine", "Whose is", Move.MINE),
        PlanWord("house", "the number is the House's", "(?:the )?house(?:'?s)?", "Whose is", Move.HOUSE),
        PlanWord("prize", "Major Prize {}", "major(?: prize)?", "Pick your Major Prize", lasts="episode"),
        PlanWord("buy", "buy {}", "buy", "Buy, or freeze|Last Chance"),
        PlanWord("letter", "letter {}", "letters?", "Pick a letter", lasts="episode"),
        PlanWord("cards", "High/Low card {}", "cards", "Pick a card|And a second", lasts="episode"),
        PlanWord("over", "call over 7", "over(?: 7)?|7 up", "7 Up", Move.HIGHER),
        PlanWord("under", "call under 7", "under(?: 7)?|7 down", "7 Up", Move.LOWER),
        PlanWord("no-hint", "take no hint", "no hints?", "Want its first letter", Move.PLAY_ON),
        PlanWord("answer", "answer “{}”", "answer", _PUZZLE, lasts="turn"),
        PlanWord("keep", "keep the card", "keep(?: it| the card)?", _WHERE_TO, Move.KEEP, "turn"),
        PlanWord(
            "give", "give the card away", "give(?: it| the card)?(?: away)?", _WHERE_TO, Move.GIVE, "turn"
        ),
        PlanWord("grocery", "grocery {}", "grocer(?:y|ies)", "Pick a grocery"),
        PlanWord("key", "key {}", "key", "Pick a key", lasts="episode"),
        PlanWord("car", "car {}", "car", "Pick a car[^d]", lasts="episode"),
        PlanWord("predict", "predict {}", "predict(?: the| an?)?", "Predict a card", lasts="episode"),
        PlanWord("suit", "suit {}", "suit", "And its suit", lasts="episode"),
        PlanWord(
            "number", "open number {}", "(?:open )?numbers?|open", "Open a number|Take two|And the second"
        ),
    ),
    {
        "Your answers to": "always top; categories 3 8 1 5; freeze at 18",
        "Pick a category": "category 3; always top; freeze at 18",
        "Which card[?]": "top; freeze at 18; categories 3 8",
        "Whose is": "mine until 13",
        "Pick your Major Prize": "major 2; cut 17",
        "Buy, or freeze": "buy 3 5; always top; freeze at 17",
        "Cut the deck": "cut 17",
        r"Pick a letter\. A miss": "letters M A B; cards 4 9; call the odds; if right keep; freeze at 18",
        "Pick a card": f"cards 4 9; call the odds; {_A_TURN}",
        "Higher or lower": f"higher; {_A_TURN}",
        "7 Up": f"over; {_A_TURN}",
        "Want its first letter": f"answer: YOUR WORD; {_A_TURN}",
        _PUZZLE: f"answer: YOUR WORDS; {_A_TURN}",
        _WHERE_TO: "keep; freeze at 18; letters A B",
        "Pick a grocery": "groceries 2 5 1; freeze at 17",
        "Pick a key": "key G; car 2; predict 7; suit hearts; cut 17",
        "Pick a car[^d]": "car 2; predict 7; suit hearts; cut 17",
        "Open a number": "numbers 4 17 9; freeze at 17",
    },
)
