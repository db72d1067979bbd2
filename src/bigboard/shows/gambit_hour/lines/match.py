"""What the host says in the second half, and of jackpots."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

JACKPOT = Moment(
    "jackpot",
    Cue.WIN,
    "{who:@} takes the {name} jackpot: {prize:$}!",
    "Jackpot! {prize:$} for {who:@}!",
    headline="{name} jackpot",
)
BIG_JACKPOT = Moment(
    "big-jackpot",
    Cue.JACKPOT,
    "{who:@} has hit the {name} jackpot! {prize:$}!",
    "There goes the {name} jackpot! {prize:$}!",
    headline="{name} jackpot",
)
GAME_OPENS = Moment(
    "game-opens",
    Cue.REVEAL,
    "For {worth:$}. The first card is the {card}, and {who:@} starts.",
    "This one is worth {worth:$}, and it opens with the {card}.",
    "{worth:$} on the table, and the {card} to start.",
    "We open with the {card}, for {worth:$}. {who:@} leads.",
)
YOUR_LETTER = Moment(
    "your-letter",
    Cue.TICK,
    "A letter, {who:@}?",
    "Your turn, {who:@}.",
    "Pick one, {who:@}.",
    "Which letter, {who:@}?",
    "Back to you, {who:@}.",
    "The board is yours, {who:@}.",
    "Where next, {who:@}?",
)
ITEM = Moment(
    "item",
    Cue.DEAL,
    "The {letter} is {name}.",
    "{name}!",
    "Behind the {letter}: {name}.",
    "{letter} brings {name}.",
    "It's {name}!",
    "Under the {letter}: {name}.",
)
ITEM_WON = Moment(
    "item-won",
    Cue.SUCCESS,
    "{total:$} for the Bonus Bank.",
    "That's {total:$}, and the card.",
    "Good for {total:$}, {who:@}.",
    "Bank it: {total:$}.",
    "{total:$}, and {who:@} has the card.",
    "Another {total:$} for {who:@}.",
)
ITEM_MISSED = Moment(
    "item-missed",
    Cue.TALK,
    "That's a miss, {who:@}.",
    "A miss.",
    "No luck there, {who:@}.",
    "That one got away.",
    "Not this time, {who:@}.",
)
HIGH_LOW = Moment(
    "high-low",
    Cue.TICK,
    "Thirteen cards. Pick two, {who:@}.",
    "Two of the thirteen, please.",
    "High or low? Two cards first, {who:@}.",
    "Any two cards, {who:@}.",
)
FIRST_OF_TWO = Moment(
    "first-of-two",
    Cue.DEAL,
    "The first is the {card}.",
    "We start with the {card}.",
    "First, the {card}.",
    "Your mark is the {card}.",
)
SECOND_OF_TWO = Moment(
    "second-of-two",
    Cue.REVEAL,
    "And the second is the {card}!",
    "It's the {card}!",
    "Against it, the {card}!",
    "Over it goes: the {card}!",
)
DICE_ROLL = Moment("dice-roll", Cue.ROLL, "{who:@} says {call}…", "Looking for {call}…")
DICE_SHOW = Moment("dice-show", Cue.DEAL, "{total}!", "It's {total}.")
CONTROLS_THE_CARD = Moment(
    "controls-the-card",
    Cue.TICK,
    "{who:@} controls the card.",
    "Keep it or give it, {who:@}?",
    "It's {who:@}'s card to place.",
    "Who gets this one, {who:@}?",
    "Yours or theirs, {who:@}?",
    "{who:@} says where it goes.",
)
FREEZES = Moment(
    "freezes",
    Cue.REVEAL,
    "{who:@} freezes at {score}. {rival:@} must pass it, without a miss.",
    "Frozen on {score}! It's all on you, {rival:@}.",
    "{who:@} stands on {score}. Beat that, {rival:@}!",
    headline="Frozen",
)
GAME_WON = Moment(
    "game-won",
    Cue.WIN,
    "{who:@} takes the {worth:$} game, and a Power Marker!",
    "That game goes to {who:@}!",
    "{worth:$} in the bank for {who:@}!",
    "Game to {who:@}, for {worth:$}!",
    "{who:@} has it, and {worth:$} with it!",
    headline="Game",
)
DOUBLED = Moment(
    "doubled", Cue.TALK, "From here on, Bonus Bank money is doubled.", "Fresh shuffle, and double bonuses!"
)
MATCH_WON = Moment(
    "match-won",
    Cue.WIN,
    "{who:@} is our champion, with {prize:$}, including this: {name}!",
    "Match to {who:@}! Both banks, and this: {name}!",
    headline="Champion",
)
BANKS_PAID = Moment(
    "banks-paid",
    Cue.WIN,
    "{who:@} banks {prize:$}!",
    "Both banks go to {who:@}: {prize:$}!",
    headline="Winner",
)

# Sudden Death

CALL_THE_COIN = Moment(
    "call-the-coin",
    Cue.TALK,
    "It all comes down to one card. Call the coin, {who:@}.",
    "Heads or tails, {who:@}?",
)
COIN = Moment(
    "coin", Cue.REVEAL, "It's {coin}, so {who:@} chooses.", "The coin says {coin}. Your choice, {who:@}."
)
TWO_CARDS = Moment("two-cards", Cue.DEAL, "Two cards, face down.", "First or second, {who:@}?")
TURN_IT_OVER = Moment("turn-it-over", Cue.SUSPENSE, "For {who:@}…", "{who:@}'s card is…")
SUDDEN_CARD = Moment("sudden-card", Cue.REVEAL, "The {card}!", "It's the {card}.")
DEAL_AGAIN = Moment("deal-again", Cue.TALK, "They're equal! We deal again.", "Nothing between them. Again!")

# Hit Me

HOUSE_SHOWS = Moment("house-shows", Cue.DEAL, "The House shows the {card}.", "Against the {card}.")
REAL_PRICE = Moment("real-price", Cue.TALK, "{name}: really {price}.", "The real price is {price}.")
HIT_ME_WON = Moment(
    "hit-me-won", Cue.WIN, "{name}! {patter}", "{who:@} wins this: {name}! {patter}", headline="{name}"
)
HIT_ME_LOST = Moment(
    "hit-me-lost", Cue.LOSE, "The House takes that one.", "Not this time, {who:@}.", headline="No sale"
)
