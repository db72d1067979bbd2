"""What the host says. A line holds the stage while it is spoken, so those within a round are short."""

from bigboard.kit import Cue, Moment

# The night

WELCOME = Moment(
    "welcome",
    Cue.TALK,
    "Welcome to Game Night! Everyone plays, and everyone starts with {amount:$}.",
    "Good evening, and welcome to Game Night! Here's {amount:$} each. Make it grow.",
    "It's Game Night! {amount:$} in every bank, and the biggest at the end wins.",
)
LATECOMERS = Moment(
    "latecomers",
    Cue.TALK,
    "Make room for {names}, in with {amount:$}!",
    "Welcome, {names}! Here's {amount:$} to catch up with.",
    "Fashionably late: {names}, with {amount:$}.",
)
DOUBLE = Moment(
    "double",
    Cue.SUCCESS,
    "This round pays double!",
    "Everything is doubled now!",
    "Double money, everybody!",
    headline="Double money",
)
RAISED = Moment(
    "raised",
    Cue.SUCCESS,
    "This round pays {times} times over!",
    "Everything is worth {times} times as much!",
    "The money is times {times} now!",
    headline="Money × {times}",
)
SCORES = Moment(
    "scores",
    Cue.TALK,
    "To the standings…",
    "What has that done?",
    "Let's see the scores…",
    "So, who's on top?",
)
FINAL_SCORES = Moment(
    "final-scores", Cue.SPIN, "And the final standings…", "So, who has won?", "The moment of truth…"
)
STILL_LEADS = Moment(
    "still-leads",
    Cue.WIN,
    "{names} still leads, with {amount:$}.{climb}",
    "No shifting {names}, on {amount:$}.{climb}",
    "{names} stays on top, with {amount:$}.{climb}",
)
NEW_LEADER = Moment(
    "new-leader",
    Cue.WIN,
    "{names} takes the lead, with {amount:$}!{climb}",
    "Top of the board: {names}, on {amount:$}!{climb}",
    "The one to catch is {names}, with {amount:$}!{climb}",
)
LEVEL = Moment(
    "level",
    Cue.WIN,
    "{names} are level on {amount:$}.{climb}",
    "Nothing between {names}, on {amount:$}.{climb}",
    "{names} share the lead, with {amount:$}.{climb}",
)
WINNER = Moment(
    "winner",
    Cue.WIN,
    "{names} wins, with {prize:$}!",
    "It's {names}, with {prize:$}!",
    "Take a bow, {names}: {prize:$}!",
    headline="The winner",
)
TIE_BREAK = Moment(
    "tie-break",
    Cue.SUSPENSE,
    "Level on money, so right answers decide it…",
    "A tie! Who had the most right answers?",
    "The banks are level. It goes to right answers…",
)
WINNERS = Moment(
    "winners",
    Cue.WIN,
    "{names} share the win, with {prize:$} each!",
    "It's a tie! {names}, on {prize:$}!",
    "We can't part {names}: {prize:$} each!",
    headline="A shared win",
)

# Any round

SPLIT = Moment("split", Cue.REVEAL, "{split}.", "{split}…", "{split}!")
LAST_PICKS = Moment(
    "last-picks",
    Cue.TICK,
    "{who:@}, pick for us.",
    "Your pick, {who:@}.",
    "It's in your hands, {who:@}.",
    "No pressure, {who:@}.",
)
BOX_PICKED = Moment(
    "box-picked", Cue.SUSPENSE, "Box {number}…", "Number {number}…", "Let's see {number}…", "Inside {number}…"
)
ANSWERS_IN = Moment(
    "answers-in", Cue.SUSPENSE, "Answers are in…", "Let's see…", "Who's right?", "Sure about that?"
)
ALL_KNEW = Moment(
    "all-knew", Cue.SUCCESS, "{answer}, and you all knew it!", "{answer}. Too easy!", "Everyone had {answer}!"
)
SOME_KNEW = Moment(
    "some-knew",
    Cue.SUCCESS,
    "{answer}! {names} knew it.",
    "It's {answer}. {names} had it.",
    "{answer}, as {names} said.",
)
ONE_KNEW = Moment(
    "one-knew",
    Cue.SUCCESS,
    "{answer}, and only {names} knew!",
    "{answer}. Nobody but {names}!",
    "It's {answer}. {names} stands alone!",
)
NONE_KNEW = Moment(
    "none-knew",
    Cue.STRIKE,
    "{answer}. Nobody had it!",
    "It was {answer}. Oh dear.",
    "{answer} stumps the room.",
)
BUST = Moment(
    "bust", Cue.STRIKE, "That's over 21 for {names}.", "Too much for {names}!", "A bust for {names}."
)
TWENTY_ONE = Moment(
    "twenty-one",
    Cue.SUCCESS,
    "21 for {names}!{more}",
    "A perfect 21: {names}!{more}",
    "Right on 21: {names}!{more}",
)
BEAT_THE_HOUSE = Moment(
    "beat-the-house", Cue.SUCCESS, "The House pays {names}!", "A win for {names}!", "Good enough for {names}!"
)
HOUSE_WINS = Moment(
    "house-wins",
    Cue.STRIKE,
    "The House beats everyone.",
    "Nobody gets past the House.",
    "A clean sweep for the House.",
)
ALL_THE_WAY = Moment(
    "all-the-way",
    Cue.WIN,
    "All the way! {amount:$} for {names}.",
    "What nerve! {amount:$} for {names}.",
    "That's the lot: {amount:$} for {names}!",
)

# Crazy Eights

IN_OR_OUT = Moment(
    "in-or-out",
    Cue.TICK,
    "{chance} to win. In or out?",
    "It's {chance} this time. Who's in?",
    "A {chance} shot. Who dares?",
    "{chance}. Feeling lucky?",
)
SUCCESS = Moment(
    "success",
    Cue.SUCCESS,
    "{what}! {amount:$} each.",
    "{what}! That pays {amount:$}.",
    "{what}, for {amount:$}!",
)
STRIKE = Moment("strike", Cue.STRIKE, "{what}. Strike!", "{what}. That stings.", "{what}. Pay up!")
NOBODY_IN = Moment(
    "nobody-in", Cue.REVEAL, "{what}, with nobody in.", "{what}. No takers.", "{what}, and no money moves."
)

# Lucky Dice

NEW_BOARD = Moment(
    "new-board", Cue.TALK, "Board {number} of {of}.", "Here's board {number}.", "Board {number}. Off we go."
)
FREE_BOXES = Moment(
    "free-boxes", Cue.ROLL, "Free boxes: {totals}.", "On the house: {totals}.", "No risk yet: {totals}."
)
MORE_BOXES = Moment("more-boxes", Cue.ROLL, "Then {totals}.", "Next, {totals}.", "And {totals}.")
STAY_OR_BANK = Moment(
    "stay-or-bank",
    Cue.TICK,
    "{amount:$}. Stay or bank?",
    "Bank {amount:$}, or risk it?",
    "Who'll risk {amount:$}?",
)
SAFE_BOX = Moment(
    "safe-box",
    Cue.SUCCESS,
    "Safe, with {total}! Up to {amount:$}.",
    "It's {total}! Pots are {amount:$}.",
    "{total}! That makes {amount:$}.",
)
THIRD_SEVEN = Moment(
    "third-seven",
    Cue.STRIKE,
    "The third 7 catches {names}!",
    "Seven! Bad luck, {names}.",
    "A 7, and it's all gone for {names}.",
)
ALL_BANKED = Moment(
    "all-banked",
    Cue.REVEAL,
    "All banked, and it was {total}.",
    "You'd have had {total}.",
    "For the record: {total}.",
)

# Hit Me

SHELF = Moment(
    "shelf",
    Cue.TICK,
    "The House shows the {card}. Go shopping!",
    "Shelf {number}. The House has the {card}.",
    "Against the {card}: fill your baskets.",
)
GROCERY = Moment("grocery", Cue.ROLL, "{name}: {card}.", "{name}… {card}.", "{name}: {card}!")
HOUSE_HAS = Moment(
    "house-has", Cue.DEAL, "The House has {value}.", "{value} for the House.", "The House: {value}."
)
HOUSE_BUSTS = Moment(
    "house-busts",
    Cue.SUCCESS,
    "{value}: the House busts!",
    "Too many! The House has {value}.",
    "Bust, on {value}!",
)

# High Rollers

ROLL_OR_BANK = Moment("roll-or-bank", Cue.TICK, "Roll or bank?", "Bank it, or roll on?", "Who's banking?")
ROLLING = Moment("rolling", Cue.ROLL, "Here they go…", "Rolling…", "Come on, dice…", "Down the table…")
GOOD_ROLL = Moment(
    "good-roll",
    Cue.SUCCESS,
    "{total}, and nobody falls.",
    "{total}! No harm done.",
    "It's {total}. All safe.",
)
DOUBLES = Moment(
    "doubles",
    Cue.SUCCESS,
    "{total}, and doubles insure you!",
    "Doubles! {total}, with insurance.",
    "{total} the hard way. You're covered!",
)
BAD_ROLL = Moment(
    "bad-roll",
    Cue.STRIKE,
    "{total} wipes out {names}.",
    "{total}. A new board for {names}.",
    "{total} is no good to {names}.",
)
CLEARED = Moment(
    "cleared",
    Cue.SUCCESS,
    "A clear board for {names}!",
    "All nine for {names}!",
    "Nothing left for {names}!",
    headline="Cleared",
)
POTS_PAID = Moment(
    "pots-paid",
    Cue.REVEAL,
    "Time's up, and every pot is paid.",
    "That's the last roll. Keep your pots!",
    "Dice down. The pots are yours.",
)

# Top Card

WHICH_CARD = Moment(
    "which-card",
    Cue.TICK,
    "The hidden card, the top card or neither?",
    "Which card, if any?",
    "Take a card, if you dare.",
)
TWO_CARDS = Moment(
    "two-cards",
    Cue.REVEAL,
    "Hidden: the {hidden}. Top: the {top}.",
    "We hid the {hidden}. The top card is the {top}.",
    "Hidden, the {hidden}. On top, the {top}.",
)
BEST_HAND = Moment(
    "best-hand",
    Cue.SUCCESS,
    "{value} is the best hand: {amount:$} for {names}!",
    "{names} on {value}, for {amount:$} more!",
    "Nobody beats {value}. {amount:$} to {names}!",
)
NO_HANDS = Moment(
    "no-hands", Cue.STRIKE, "Not a card in the room!", "Nobody has a hand to show.", "Empty hands all round."
)

# Gambit

CHOOSE_BLIND = Moment(
    "choose-blind",
    Cue.TICK,
    "If you missed it, choose blind.",
    "Blind choices first.",
    "No answer, no peeking. Choose!",
)
SOLVERS_CHOOSE = Moment(
    "solvers-choose",
    Cue.TICK,
    "Solvers, your choice.",
    "Now, those who solved it.",
    "You've seen it. Where to?",
)
THE_CARD = Moment("the-card", Cue.REVEAL, "It's the {card}.", "The {card}!", "And the card: the {card}.")
HOUSES_DRAW = Moment("houses-draw", Cue.DEAL, "Houses take the {card}.", "The {card}.", "Then the {card}.")

# Famous Faces

GUESSES_IN = Moment("guesses-in", Cue.DEAL, "Guesses in: {count}.", "That's {count} in.", "{count} so far.")
NO_GUESSES = Moment("no-guesses", Cue.DEAL, "No takers yet.", "Blank faces.", "Nobody? Really?")
WHOLE_FACE = Moment("whole-face", Cue.SUSPENSE, "The whole face…", "And it is…", "All together…")

# The Million

MILLION_OPENS = Moment(
    "million-opens",
    Cue.TALK,
    "Each dollar sign is worth {amount:$}.",
    "It's {amount:$} a dollar sign.",
    "{amount:$} for every dollar sign.",
)
CALL_THE_LETTER = Moment(
    "call-the-letter",
    Cue.TICK,
    "No risk yet. Call the letter!",
    "Dollar sign or X? Call it.",
    "What's next? Call it.",
)
GO_OR_STOP = Moment(
    "go-or-stop",
    Cue.TICK,
    "Go on, or stop?",
    "Take your pot, or risk it?",
    "Is that enough to win?",
)
LETTER_PICKED = Moment(
    "letter-picked", Cue.SUSPENSE, "The letter {letter}…", "Behind the {letter}…", "{letter}…"
)
DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.SUCCESS,
    "A dollar sign! Pots are {amount:$}.",
    "Money! Up to {amount:$}.",
    "Yes! That makes {amount:$}.",
)
RISKED_SIGN = Moment(
    "risked-sign",
    Cue.SUCCESS,
    "A dollar sign for {names}!",
    "Money! It pays off for {names}.",
    "Yes! Bigger pots for {names}.",
)
LAST_SIGN = Moment(
    "last-sign",
    Cue.WIN,
    "That's every dollar sign! Well played, {names}.",
    "What nerve! All the way for {names}.",
    "Only the X is left. Take your money, {names}!",
)
FIRST_X = Moment(
    "first-x",
    Cue.STRIKE,
    "An X! The next one takes the pots.",
    "There's the first X. Careful now.",
    "X! No million, and no more warnings.",
)
SECOND_X = Moment(
    "second-x",
    Cue.LOSE,
    "The second X! It catches {names}.",
    "X! That's the pot gone for {names}.",
    "Oh no, the X! Bad luck, {names}.",
)
ALL_STOPPED = Moment(
    "all-stopped",
    Cue.REVEAL,
    "All stopped, and it was {sign}.",
    "You'd have found {sign}.",
    "For the record: {sign}.",
)
MILLION = Moment(
    "million",
    Cue.JACKPOT,
    "Not one X! You are all millionaires!",
    "You've done it together! {prize:$} each!",
    "{prize:$} for everybody in the room!",
    headline="The million",
)
