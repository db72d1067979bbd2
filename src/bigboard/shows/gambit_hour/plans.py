"""What a plan can say in this show, and the short form that a post gives for each prompt."""

from bigboard.kit import Plans, PlanWord, one_of
from bigboard.shows.gambit_hour.game_state import GAMBIT
from bigboard.shows.gambit_hour.moves import Move

_WHICH_CARD, _WHERE_TO = "Which card[?]|Which card is yours[?] The House", r"The .+\? 21 wins"
_PUZZLE = "Which word|What is the phrase"
_A_TURN = "if right keep; freeze at 18; letters A B"
_FREEZE = "freeze|freezing|stand|standing|stick|sticking"
_RANKS = one_of("AJQK", range(2, 11)) | {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_SUITS = {
    written: suit
    for suit, sign in {"spades": "♠", "hearts": "♥", "clubs": "♣", "diamonds": "♦"}.items()
    for written in (suit, suit[:-1], sign)
}
_A_RANK, _A_SUIT = "|".join(_RANKS), "|".join(_SUITS)


def _up_to(most: int) -> dict[str, str]:
    return one_of(range(1, most + 1))


def _for_the_episode(id_: str, reads: str, says: str, asked: str, values: dict[str, str]) -> PlanWord:
    return PlanWord(id_, reads, says, asked, lasts="episode", values=values, once=True)


PLANS = Plans(
    (
        PlanWord(
            "freeze-at",
            "freeze at {}",
            f"(?:{_FREEZE}|stop|stay|hold)(?: me| it| us)? (?:at|on|from)|freeze",
            values=one_of(range(12, 22)),
        ),
        PlanWord(
            "mine-until",
            "mine until {}",
            "mine (?:until|till|til|up to)(?: i have| i reach)?",
            values=_up_to(20),
        ),
        PlanWord(
            "call-the-odds",
            "call the odds",
            "(?:call|play|go with) (?:the )?odds|(?<=[.,] )odds|(?:make the )?likelier",
        ),
        _for_the_episode(
            "cut", "cut at {}", "cut(?: the deck| the cards| it)?(?: at)?", "Cut the deck", _up_to(51)
        ),
        PlanWord("category", "category {}", "categor(?:y|ies)|cats?", "Pick a category", values=_up_to(10)),
        PlanWord(
            "hidden",
            "take the hidden card",
            "(?:hidden|face ?down|mystery)(?: cards?| one)?",
            _WHICH_CARD,
            Move.HIDDEN,
        ),
        PlanWord("top", "take the top card", "top(?: cards?| of the deck| one)?", _WHICH_CARD, Move.TOP),
        PlanWord("mine", "the number is mine", "mine", "Whose is", Move.MINE),
        PlanWord("house", "the number is the House's", "houses?", "Whose is", Move.HOUSE),
        _for_the_episode(
            "prize",
            "Major Prize {}",
            "(?:major(?: prize)?|prize)(?: card)?",
            "Pick your Major Prize",
            _up_to(6),
        ),
        PlanWord("buy", "buy {}", "buy(?:ing)?(?: items?)?", "Buy, or freeze|Last Chance", values=_up_to(10)),
        PlanWord(
            "letter",
            "letter {}",
            "letters?",
            "Pick a letter",
            lasts="episode",
            values=one_of(GAMBIT) | _up_to(6),
        ),
        PlanWord(
            "cards",
            "High/Low card {}",
            "(?:high low )?cards?",
            "Pick a card|And a second",
            lasts="episode",
            values=_up_to(13),
        ),
        PlanWord("over", "call over 7", "over(?: 7)?|7 up", "7 Up", Move.HIGHER),
        PlanWord("under", "call under 7", "under(?: 7)?|7 down", "7 Up", Move.LOWER),
        PlanWord(
            "no-hint",
            "take no hint",
            "(?:no|without a|without the) (?:hints?|first letter)(?: needed)?",
            "Want its first letter",
            Move.PLAY_ON,
        ),
        PlanWord("answer", "answer “{}”", "answer", _PUZZLE, lasts="turn", after="no-hint"),
        PlanWord(
            "keep",
            "keep the card",
            "keep(?:ing)?(?: it| the card)?|(?:hang|hold)(?:ing)? on ?to (?:it|the card)",
            _WHERE_TO,
            Move.KEEP,
            "turn",
        ),
        PlanWord(
            "give",
            "give the card away",
            "giv(?:e|ing)(?: it| the card)?(?: away)?|all yours|card (?:goes )?to (?!me )[a-z]+"
            "|(?:pass|hand|send)(?:ing)? (?:it|the card)(?: on| over)?"
            r"|(?!i |we )\w+ (?:can have|gets) (?:it|this one|that one|the card)|let (?!me )\w+ have it",
            _WHERE_TO,
            Move.GIVE,
            "turn",
        ),
        PlanWord("grocery", "grocery {}", "grocer(?:y|ies)(?: items?)?", "Pick a grocery", values=_up_to(6)),
        _for_the_episode("key", "key {}", "key", "Pick a key", one_of(GAMBIT)),
        _for_the_episode("car", "car {}", "car", "Pick a car[^d]", _up_to(5)),
        _for_the_episode(
            "predict",
            "predict {}",
            f"predict(?:ion)?(?: an?(?= (?:{_A_RANK}) ))?|(?=(?:{_A_RANK}) (?:of )?(?:{_A_SUIT}) )",
            "Predict a card",
            _RANKS,
        ),
        _for_the_episode("suit", "suit {}", f"suit|(?:of )?(?=(?:{_A_SUIT}) )", "And its suit", _SUITS),
        PlanWord(
            "number",
            "open number {}",
            "(?:open )?(?:numbers?|tiles?)|open",
            "Open a number|Take two|And the second",
            values=_up_to(21),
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
    {
        "Freeze": f"{_FREEZE}|stop|stopping|stay|stay put|staying (?:put|where i am)|ill hold",
        "Play on|Go$": "(?:play|playing|carry|go) on(?: then)?|keep (?:going|playing)|continue"
        "|hit(?: me)?|twist|keep (?:them|em) coming|(?:one more|another) card|deal me another",
        "Stay frozen": "(?:stay|staying|remain) (?:frozen|put)|staying",
        "Unfreeze": "un ?freez(?:e|ing)",
        "Stop": "stop|stopping",
        "Top card": "(?:off|from) the top",
        "Mine": "(?:ill take|give me) it|give it to me",
        "The House's": "give it to the house",
        "Keep it": "ill (?:take|have) it|give it to me|mine",
        "Higher|Over 7": "higher|high",
        "Lower|Under 7": "lower|low",
        "First letter": "hint|clue|first letter",
        "The first card": "first|1st",
        "The second card": "second|2nd",
        "A$": "ace",
        "J$": "jack",
        "Q$": "queen",
        "K$": "king",
        "Surrender": "surrender",
    },
)
