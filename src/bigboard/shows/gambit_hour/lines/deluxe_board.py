"""What the host says on the Deluxe Board."""

from bigboard.kit import Cue, Moment

LADDER = Moment("ladder", Cue.REVEAL, "Prizes 1 to 5[| tonight|, in order]: {prizes}.")
PREDICT = Moment(
    "predict",
    Cue.REVEAL,
    "[The pot is|In the pot,] {pot:$}. [Name|Predict] a card: 21 with it plays for {million:$}.",
)
PREDICT_FOR_FUN = Moment(
    "predict-for-fun",
    Cue.REVEAL,
    "The pot [is|starts at] {pot:$}. [Name|Predict] a card, {who:@}, purely for the glory.",
)
PREDICTS = Moment("predicts", Cue.DEAL, "{who:@} [names|predicts|fancies] the {card}.")
OPENS = Moment(
    "opens",
    Cue.SUSPENSE,
    "[Behind|{who:@} opens|Let's see|We open|I lift|Under] {number}…",
    "[{who:@} tries|Now for|A look at|{who:@} picks|On to|Inside] {number}…",
)
TAKES = Moment("takes", Cue.TICK, "Number {number}.", "{number} it is.")
_DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.JACKPOT,
    "The Dollar Sign, and {who:@} wins on the spot. I had hidden it so well.",
    "The Dollar Sign, and {who:@} wins on the spot. [Well, well|I barely got to deal].",
    headline="The Dollar Sign",
)
_BUST_TILE = Moment(
    "bust-tile",
    Cue.STRIKE,
    "The Bust tile. [There is just the one|I am sorry|Of all the numbers].",
    headline="Bust",
)
_CASH = Moment(
    "cash", Cue.SUCCESS, "{amount:$}[, so the pot is|. The pot is|, for a pot of| makes the pot] {pot:$}."
)
DOUBLED_CASH = Moment(
    "doubled-cash", Cue.SUCCESS, "Cash, doubled to {amount:$}. The pot [is|reaches] {pot:$}."
)
_HALF_CHECK = Moment(
    "half-check", Cue.SUCCESS, "[Half a check|A Half Check]. Two pay {check:$}, if you win the board."
)
WHOLE_CHECK = Moment(
    "whole-check",
    Cue.SUCCESS,
    "[The other half of the check|Two halves make a check]: {check:$}, if you win the board.",
)
_SUIT = Moment(
    "suit",
    Cue.SUCCESS,
    "[It's|The suit of] {name}: {each:$}, and again for each you hold[, barring a bust|, unless you bust].",
)
_DOUBLE_UP = Moment(
    "double-up",
    Cue.SUCCESS,
    "Double Up. The pot [is|becomes] {pot:$}, and plain cash tiles [pay|count] double.",
)
_MARKER = Moment("marker", Cue.SUCCESS, "Another Power Marker, with cash: the pot [is|rises to] {pot:$}.")
_TIMES = Moment("times", Cue.SUCCESS, "{name} your next card[, for the pot|. I'll look for a large one].")
_TAKE_TWO = Moment("take-two", Cue.SUCCESS, "Take Two. [Two more numbers|Pick two more], {who:@}.")
_STOP_OR_GO = Moment(
    "stop-or-go",
    Cue.SUCCESS,
    "Stop or Go. [Turn cards|Cards] for cash, but don't [match|repeat] the first suit.",
)
_BONANZA = Moment(
    "bonanza", Cue.SUCCESS, "[Gambit Bonanza|The Bonanza]. Win this board [to play it|and it follows]."
)
NO_BONANZA = Moment(
    "no-bonanza", Cue.TALK, "The Bonanza tile. With no show to follow, it is [purely decorative|only a tile]."
)
SIDE_CARD = Moment("side-card", Cue.DEAL, "[The|You turn the] {card}[. That's|, for] {total:$}.")
SAME_SUIT = Moment(
    "same-suit",
    Cue.STRIKE,
    "The {card}. The same suit, and [that cash is gone|I take that cash back].",
    headline="Same suit",
)
SAME_SUIT_ENDS_IT = Moment(
    "same-suit-ends-it",
    Cue.STRIKE,
    "The {card}. The same suit, and that [ends|loses] the board.",
    headline="Same suit",
)
SIDE_STOPPED = Moment(
    "side-stopped", Cue.SUCCESS, "{who:@} stops, and the pot [is|reaches|comes to] {pot:$}."
)
MARKER_USED = Moment(
    "marker-used", Cue.REVEAL, "The {card} would bust. A marker [removes it|throws it out|objects]."
)
FULL_HAND = Moment("full-hand", Cue.SUCCESS, "{count} cards without a bust[, and that wins| is a win].")
BOARD_WON = Moment(
    "board-won",
    Cue.WIN,
    "{who:@} [wins|beats] the board, for {prize:$}. The management is thrilled.",
    "{who:@} [wins|beats] the board, for {prize:$}. [I'll fetch the rake|Very nicely done].",
    headline="The Deluxe Board",
)
LADDER_WON = Moment(
    "ladder-won", Cue.REVEAL, "[That includes|Counted in that|Part of it needs wrapping]: {prizes}."
)
BOARD_TIED = Moment(
    "board-tied",
    Cue.LOSE,
    "Neither side wins, and the tie [leaves|consoles] {who:@} with {prize:$}.",
    headline="A tie",
)
SURRENDERS = Moment(
    "surrenders",
    Cue.REVEAL,
    "{who:@} surrenders, and takes {prize:$}. A dignified exit.",
    "{who:@} surrenders, and takes {prize:$}. [A bird in the hand|Prudence is so rare here].",
    headline="Surrendered",
)
BOARD_CONSOLES = Moment(
    "board-consoles",
    Cue.LOSE,
    "The board wins, but the suits [pay|still pay|leave] {who:@} {prize:$}.",
    headline="The board wins",
)
BOARD_LOST = Moment(
    "board-lost",
    Cue.LOSE,
    "The board wins, {who:@}, and pays nothing. [It has no manners|My sympathies|It was a handsome pot].",
    headline="The board wins",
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
