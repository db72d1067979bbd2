"""What the host says on the Deluxe Board, and after it."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

PREDICT = Moment(
    "predict",
    Cue.REVEAL,
    "The pot starts at {pot:$}, and the top prize is this: {name}. Predict a card!",
    "{pot:$} in the pot. Name a card, {who:@}: make 21 with it, and the million is on.",
)
HOUSE_SHOWS = Moment("house-shows", Cue.DEAL, "The House shows the {card}.", "You're up against the {card}.")
OPENS = Moment(
    "opens",
    Cue.SUSPENSE,
    "Behind {number}…",
    "{who:@} opens {number}…",
    "Let's see {number}…",
    "What's {number} hiding?",
    "It's {number}. Steady, {who:@}…",
)
TAKES = Moment("takes", Cue.TICK, "Number {number}.", "{number} it is.")
_DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.JACKPOT,
    "The Dollar Sign! {who:@} wins on the spot!",
    "There it is! The Dollar Sign!",
    headline="The Dollar Sign",
)
_BUST_TILE = Moment(
    "bust-tile", Cue.STRIKE, "Oh no. It's the Bust tile.", "The one tile you didn't want.", headline="Bust"
)
_CASH = Moment("cash", Cue.SUCCESS, "{name}! The pot is {pot:$}.", "Cash! That makes {pot:$}.")
_HALF_CHECK = Moment(
    "half-check", Cue.SUCCESS, "Half a check! Win the board to keep it.", "A Half Check. Two make a whole."
)
_SUIT = Moment(
    "suit",
    Cue.SUCCESS,
    "It's {name}: {each:$}, and the same for each in your hand.",
    "{each:$} for {name}, and again for every one you hold.",
)
_DOUBLE_UP = Moment(
    "double-up",
    Cue.SUCCESS,
    "Double Up! The pot is {pot:$}.",
    "Doubled, to {pot:$}, and so are the cash tiles.",
)
_MARKER = Moment(
    "marker", Cue.SUCCESS, "A Power Marker, and the pot is {pot:$}!", "Another marker! That's {pot:$}."
)
_TIMES = Moment("times", Cue.SUCCESS, "{name} your next card!", "It's {name}. Let's have a big card.")
_TAKE_TWO = Moment("take-two", Cue.SUCCESS, "Take Two! Pick two more numbers.", "Two more numbers, {who:@}!")
_STOP_OR_GO = Moment(
    "stop-or-go",
    Cue.SUCCESS,
    "Stop or Go! Turn cards for cash, but don't match the first suit.",
    "It's Stop or Go!",
)
_BONANZA = Moment(
    "bonanza", Cue.SUCCESS, "Gambit Bonanza! Win this board to play it.", "The Bonanza is on, if you win."
)
SIDE_CARD = Moment(
    "side-card",
    Cue.DEAL,
    "The {card}. That's {total:$}.",
    "{total:$}, with the {card}.",
    "Safe! The {card} makes {total:$}.",
)
SAME_SUIT = Moment(
    "same-suit",
    Cue.STRIKE,
    "The {card}. That cash is gone.",
    "Oh, the {card}. It's the same suit.",
    headline="Same suit",
)
SIDE_STOPPED = Moment(
    "side-stopped", Cue.SUCCESS, "Into the pot it goes: {pot:$}.", "Wise. The pot is {pot:$}."
)
MARKER_USED = Moment(
    "marker-used",
    Cue.REVEAL,
    "The {card} would bust you, but a Power Marker throws it out!",
    "Not the {card}! There goes a marker.",
)
BOARD_WON = Moment(
    "board-won",
    Cue.WIN,
    "{who:@} beats the board, for {prize:$}!",
    "What a finish! {prize:$} for {who:@}!",
    headline="The Deluxe Board",
)
BOARD_LOST = Moment(
    "board-lost",
    Cue.LOSE,
    "That's the end of the board, with {prize:$}.",
    "No win tonight, {who:@}. The board pays {prize:$}.",
    headline="The board wins",
)

# The car game

SHOWROOM = Moment(
    "showroom",
    Cue.TALK,
    "First, the cars. Win the Deluxe Board, and you can try one.",
    "{who:@}, choose now. You try the key if you beat the board.",
)
KEY = Moment("key", Cue.DEAL, "{who:@} takes the key marked {letter}.", "Key {letter}. Look after it.")
CAR = Moment("car", Cue.TALK, "The {name}! {patter}", "It's the {name}. {patter}")
TO_THE_CAR = Moment("to-the-car", Cue.TALK, "Climb in, {who:@}.", "Here's your car, {who:@}.")
MILLION_IN_PLAY = Moment(
    "million-in-play",
    Cue.REVEAL,
    "One of these cars has {million:$} in its trunk!",
    "{million:$} is in one of those trunks, {who:@}!",
    headline="The million is on",
)
TURNS_THE_KEY = Moment("turns-the-key", Cue.SUSPENSE, "{who:@} turns the key…", "Will it start?", "Listen…")
STARTS = Moment("starts", Cue.SUCCESS, "It starts!", "Listen to that engine!")
DEAD = Moment("dead", Cue.STRIKE, "Not a sound.", "It won't start. That car is gone.", headline="Nothing")
SECOND_CAR = Moment(
    "second-car", Cue.TALK, "But your 21 earns a second try!", "You made 21, {who:@}, so pick another."
)
NO_CAR = Moment(
    "no-car",
    Cue.LOSE,
    "No car tonight, {who:@}.",
    "The keys stay in your pocket, {who:@}.",
    headline="No car tonight",
)
THE_TRUNK = Moment("the-trunk", Cue.SUSPENSE, "Now open the trunk…", "And in the trunk…")
OTHER_TRUNK = Moment(
    "other-trunk", Cue.REVEAL, "Empty! The million was in the {name}.", "It was in the {name}."
)
CAR_WON = Moment(
    "car-won",
    Cue.JACKPOT,
    "{who:@} wins the {name}! {prize:$} in all!",
    "The {name} is yours, {who:@}! That's {prize:$}!",
    headline="A new car",
)
MILLION = Moment(
    "million",
    Cue.JACKPOT,
    "It's there! {who:@} is a millionaire!",
    "The million! And the {name} to carry it home!",
    headline="Millionaire",
)
GIVES_IT_BACK = Moment(
    "gives-it-back",
    Cue.REVEAL,
    "{who:@} hands back the keys, and plays on!",
    "What nerve! {who:@} gives it all back.",
    headline="Coming back",
)

# Gambit Bonanza, and Half & Half

BONANZA_OPENS = Moment(
    "bonanza-opens",
    Cue.TALK,
    "A new pot, {who:@}, from nothing.",
    "Eleven amounts, two dice and a deck. Go on, {who:@}.",
)
ROLLS = Moment(
    "rolls", Cue.ROLL, "{who:@} rolls…", "Here they come…", "Across the baize…", "Find us some money…"
)
AMOUNT = Moment(
    "amount",
    Cue.REVEAL,
    "{total} hides {amount:$} a point.",
    "It's {total}: {amount:$} times your card.",
    "{total}, and every point pays {amount:$}.",
)
NO_MONEY = Moment(
    "no-money",
    Cue.TALK,
    "{total} is open already: a card, but no money.",
    "We've had {total}. This card pays nothing.",
)
CHIP_ROLLS_AGAIN = Moment(
    "chip-rolls-again",
    Cue.TALK,
    "{total} again. A chip buys another roll.",
    "That's open, so there goes a chip.",
)
CHIP_REFUSES = Moment(
    "chip-refuses",
    Cue.REVEAL,
    "The {card} would bust you, but a chip refuses it!",
    "A chip saves you from the {card}.",
)
WAGERS = Moment("wagers", Cue.TALK, "{who:@} wagers {amount:$}.", "{amount:$} rides on it.")
BONANZA_WON = Moment(
    "bonanza-won", Cue.WIN, "{prize:$} for {who:@}!", "What a Bonanza! {prize:$}!", headline="Bonanza"
)
BONANZA_LOST = Moment(
    "bonanza-lost",
    Cue.LOSE,
    "That leaves {prize:$}, {who:@}.",
    "The Bonanza pays {prize:$}.",
    headline="No Bonanza",
)
HALF_AND_HALF = Moment(
    "half-and-half",
    Cue.TALK,
    "Two halves make a {name}, {who:@}.",
    "Somewhere here is a {name}, in two pieces.",
)
FINDS = Moment("finds", Cue.REVEAL, "It's {name}!", "{name}!")
PAIR_PAYS = Moment(
    "pair-pays", Cue.WIN, "Together, that's {prize:$}!", "{prize:$} for {who:@}!", headline="Half & Half"
)
NO_PAIR = Moment(
    "no-pair", Cue.LOSE, "Those two make nothing, I'm afraid.", "No pair, {who:@}.", headline="No match"
)

TILES = {
    "Dollar Sign": _DOLLAR_SIGN,
    "Bust": _BUST_TILE,
    "cash": _CASH,
    "Half Check": _HALF_CHECK,
    "suit": _SUIT,
    "Double Up": _DOUBLE_UP,
    "Power Marker": _MARKER,
    "Times": _TIMES,
    "Take Two": _TAKE_TWO,
    "Stop or Go": _STOP_OR_GO,
    "Bonanza": _BONANZA,
}
