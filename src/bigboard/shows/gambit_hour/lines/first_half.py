"""What the host says to open and close the show, and in its first half."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

WELCOME = Moment(
    "welcome",
    Cue.REVEAL,
    "Welcome to The Big Gambit Hour, with {total:$} in jackpots!",
    "It's The Big Gambit Hour! Eight jackpots, and {total:$} in them.",
    "Good evening! The Big Gambit Hour has {total:$} on the marquee.",
)
CHAMPION_DRAWN = Moment(
    "champion-drawn",
    Cue.REVEAL,
    "We have no champion, so the draw picks {who:@}, who waits for the match.",
    "The draw crowns {who:@}. The other three play for the right to challenge.",
    headline="Champion",
)
CHAMPION_RETURNS = Moment(
    "champion-returns",
    Cue.REVEAL,
    "{who:@} is back, and playing for night {night}.",
    "Our champion, {who:@}, is after night {night}. Who will challenge?",
    headline="Champion",
)
RETIRES = Moment(
    "retires",
    Cue.WIN,
    "{who:@} retires as champion. A big hand, everybody!",
    "That ends a fine reign. Thank you, {who:@}!",
    headline="A great champion",
)
BACK_NEXT_TIME = Moment(
    "back-next-time",
    Cue.REVEAL,
    "{who:@} will be back, to play for night {night}. Here's how the jackpots stand.",
    "These jackpots will be waiting, and so will {who:@}.",
)

# Top Card

_QUALIFICATION = Moment(
    "qualification",
    Cue.TALK,
    "The winner goes straight to the final round. {who:@} has control.",
    "Three of you, and one place in the final. Start us off, {who:@}.",
)
_ELIMINATION = Moment(
    "elimination",
    Cue.TALK,
    "Round two, and its loser goes home. {who:@} has control.",
    "One more place in the final. {who:@}, you pick first.",
)
_FINAL_ROUND = Moment(
    "final-round",
    Cue.TALK,
    "The final round! Its winner meets the champion. {who:@} has control.",
    "This one is for a shot at the champion. {who:@} starts.",
)
CODES_PLEASE = Moment(
    "codes-please",
    Cue.TALK,
    "No buzzers tonight. Hand in your {count} secret codes.",
    "I need {count} buzz codes from each of you, in private.",
)
HOW_CODES_WORK = Moment(
    "how-codes-work",
    Cue.TALK,
    "Each question has a secret number. Of those who are right, the closest code takes it.",
    "When more than one of you is right, the code nearest to a secret number wins.",
)
CLOSEST_CODE = Moment(
    "closest-code",
    Cue.REVEAL,
    "The number was {number}, and {who:@} is closest with {code}.",
    "{who:@}'s {code} is nearest to {number}.",
)
WHICH_CARD = Moment(
    "which-card",
    Cue.TICK,
    "The hidden card, or the top card, {who:@}?",
    "Which card, {who:@}?",
    "{who:@} has earned a card.",
    "Hidden or top, {who:@}?",
    "Take your pick, {who:@}.",
    "Two cards, {who:@}. Which is yours?",
)
TURNED_DOWN = Moment(
    "turned-down",
    Cue.DEAL,
    "The hidden card was the {card}.",
    "You passed up the {card}.",
    "And behind the category: the {card}.",
    "You left the {card}.",
    "It was hiding the {card}.",
    "No regrets? It was the {card}.",
)
CARD_LEAVES = Moment(
    "card-leaves",
    Cue.TALK,
    "Nobody has it, so that card leaves play.",
    "No card for anyone.",
    "We'll never know what was behind that one.",
)
ONE_MISS = Moment(
    "one-miss",
    Cue.STRIKE,
    "Alone, one miss is the end. {who:@} stands on {score}.",
    "That stops {who:@}, on {score}.",
    headline="Frozen",
)
FREEZES = Moment(
    "freezes",
    Cue.TALK,
    "{who:@} freezes at {score}.",
    "{score} is enough for {who:@}.",
    "{who:@} is frozen, on {score}.",
    "{who:@} sits tight on {score}.",
)
UNFREEZES = Moment(
    "unfreezes", Cue.REVEAL, "{who:@} is back in the game!", "{who:@} unfreezes!", headline="Unfrozen"
)
EXTRA_QUESTION = Moment(
    "extra-question", Cue.TALK, "It's a tie, so we need an extra question.", "Level! One more question."
)
ROUND_WON = Moment(
    "round-won",
    Cue.WIN,
    "{who:@} wins the round, and {prize:$}!",
    "The round goes to {who:@}, with {prize:$}!",
    "That's {prize:$} for {who:@}!",
    headline="Round won",
)
ROUND_PRIZE = Moment(
    "round-prize", Cue.REVEAL, "And a prize: {name}! {patter}", "{who:@} also gets this: {name}! {patter}"
)

# Intuition

INTUITION = Moment(
    "intuition",
    Cue.TALK,
    "Trust your gut, {who:@}. It's worth {total:$}.",
    "{total:$} for a good hunch, {who:@}.",
)
SHUFFLING = Moment(
    "shuffling",
    Cue.TICK,
    "Stop it when you like.",
    "They're shuffling…",
    "Whenever you're ready, {who:@}.",
    "Feel for it, {who:@}.",
    "Round and round…",
    "Say when, {who:@}.",
)
MUST_TAKE = Moment(
    "must-take",
    Cue.TICK,
    "The House stands on {score}, so this one is yours.",
    "You must get past {score}, {who:@}.",
)
STOPS_ON = Moment(
    "stops-on",
    Cue.REVEAL,
    "{number}! That's {mine} against {house}.",
    "It stops on {number}. You have {mine}, and the House {house}.",
    "{number}, for {mine} to {house}.",
    "It's {number}! You're on {mine}, against {house}.",
    "{number}. You {mine}, the House {house}.",
)
INTUITION_LOST = Moment(
    "intuition-lost",
    Cue.LOSE,
    "The House has it. That jackpot will grow.",
    "Bad luck, {who:@}. It goes up for next time.",
    headline="Not tonight",
)

# Gambit Plus

MAJOR_PRIZE = Moment(
    "major-prize",
    Cue.TALK,
    "Trips, a car, a fortune in cash: one of these is your Major Prize.",
    "Six cards, {who:@}, and a Major Prize under each.",
)
BANKROLL = Moment(
    "bankroll",
    Cue.REVEAL,
    "{cards}: {score} points, and a bankroll of {total:$}.",
    "You're dealt {cards}. That's {total:$} to spend.",
)
BUYS = Moment("buys", Cue.TALK, "{name}! {patter}", "Sold: {name}. {patter}")
JOKER = Moment(
    "joker", Cue.STRIKE, "Oh no. It's the Joker.", "{who:@}, you've found the Joker.", headline="The Joker"
)
DISCARDED = Moment(
    "discarded", Cue.DEAL, "The other card was the {card}, and it goes.", "The {card} is discarded."
)
MAJOR_WON = Moment(
    "major-won",
    Cue.SUCCESS,
    "And your Major Prize is this: {name}!",
    "Twenty-one wins the Major Prize: {name}!",
)
MAJOR_MISSED = Moment(
    "major-missed", Cue.REVEAL, "The Major Prize would have been this: {name}.", "Under your card: {name}."
)
PLUS_WON = Moment(
    "plus-won",
    Cue.WIN,
    "{who:@} keeps it all: {prize:$}!",
    "Everything in the basket! {prize:$} for {who:@}.",
    headline="Gambit Plus",
)
PLUS_LOST = Moment(
    "plus-lost",
    Cue.LOSE,
    "The prizes go back, but {who:@} gets {prize:$}.",
    "No shopping tonight. {prize:$} for the hand.",
    headline="Back on the shelf",
)

ROUNDS = (_QUALIFICATION, _ELIMINATION, _FINAL_ROUND)
