"""The host's lines."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

# The gallery

WELCOME = Moment(
    "welcome",
    Cue.TALK,
    "Welcome to Instant Millionaire! {count} contestants are here, and one will play for {million:$}.",
    "This is Instant Millionaire! {count} hopefuls, five games, and {million:$} at the end of them.",
    "Good evening, and welcome to Instant Millionaire! One of these {count} could win {million:$}.",
)
BACK_TO_THE_GALLERY = Moment(
    "back-to-the-gallery",
    Cue.TALK,
    "Back to the gallery. Close up, everybody!",
    "Three seats are empty. Slide along, gallery!",
    "Gallery, close those gaps!",
)
RANDOMIZER = Moment(
    "randomizer",
    Cue.TALK,
    "The randomizer will pick three for {game}.",
    "Who plays {game}? Start the randomizer!",
    "I need three for {game}. Randomizer, please!",
)
SPIN = Moment(
    "spin",
    Cue.SPIN,
    "Round it goes…",
    "And it stops on…",
    "Who will it be?",
    "Watch the light…",
    "Slowing down…",
    "It could be you…",
)
DRAWN = Moment(
    "drawn",
    Cue.REVEAL,
    "{state}! {who:@}, take the stage!",
    "It's {state}! Come and play, {who:@}!",
    "{state}! That's you, {who:@}!",
    "From {state}: {who:@}!",
    "The light loves {state}! Up you come, {who:@}!",
    "{who:@}, playing for {state}!",
    headline="{state}",
)

# Control and strikes

FIRST_UP = Moment(
    "first-up", Cue.TALK, "{who:@}, you're up first.", "We start with {who:@}.", "Lead us off, {who:@}."
)
NEXT_UP = Moment(
    "next-up",
    Cue.TICK,
    "Over to {who:@}.",
    "{who:@}, you're up.",
    "Your pick, {who:@}.",
    "Now {who:@}.",
    "Your turn, {who:@}.",
    "What'll it be, {who:@}?",
    "The board is yours, {who:@}.",
)
PICK = Moment(
    "pick",
    Cue.SUSPENSE,
    "Box {box}…",
    "{who:@} wants number {box}…",
    "Let's see inside {box}…",
    "Number {box}. Open it up…",
    "What's in box {box}?",
    "{who:@} likes the look of {box}…",
    "It's {box}. No going back…",
    "Be kind, number {box}…",
    "All eyes on {box}…",
)
SUCCESS = Moment(
    "success",
    Cue.SUCCESS,
    "{found}!",
    "Yes! {found}.",
    "{found}. Nicely done, {who:@}!",
    "{found}. That'll do!",
    "{found}. Safe!",
    "{found}. Breathe out, {who:@}!",
    "{found}. What a pick!",
)
STRIKE = Moment(
    "strike",
    Cue.STRIKE,
    "{found}. Strike {count}, {who:@}.",
    "Oh no! {found}. Strike {count}.",
    "{found}. That's a strike.",
    "Ouch. {found}. Strike {count}.",
    "{found}. That hurts, {who:@}.",
    "Not that one! {found}. Strike {count}.",
    "{found}. Light up strike {count}.",
    headline="Strike {count}",
)
OUT = Moment(
    "out",
    Cue.STRIKE,
    "{found}. I'm sorry, {who:@}, you're out.",
    "{found}, and that's the end for {who:@}.",
    "{found}. A hand for {who:@}, everybody.",
    headline="Out",
)
AGAIN = Moment(
    "again", Cue.TICK, "{who:@} goes again!", "One more for {who:@}!", "{who:@} stays with it!", "Brave!"
)
PASS = Moment(
    "pass",
    Cue.TALK,
    "{who:@} passes to {rival:@}.",
    "A pass! Good luck, {rival:@}.",
    "{who:@} plays it safe. {rival:@}, it's yours.",
    "It's your problem now, {rival:@}.",
    "{who:@} has seen enough. {rival:@}?",
    "With love from {who:@}, {rival:@}.",
)
MONEY_LINE_WON = Moment(
    "money-line-won",
    Cue.WIN,
    "{who:@} wins the game, and {prize:$}!",
    "The Money Line goes to {who:@}: {prize:$}!",
    "That's {prize:$} for our winner, {who:@}!",
    headline="Winner",
)
SEMI_FINAL_WON = Moment(
    "semi-final-won",
    Cue.WIN,
    "{who:@} has earned a shot at {million:$}!",
    "It's {who:@}! Only the bonus game stands before {million:$}.",
    "{who:@} wins the semi-final!",
    headline="Champion",
)

# Quick Pick

TAKES_CYLINDER = Moment(
    "takes-cylinder",
    Cue.TICK,
    "{who:@} takes {number}.",
    "{number} for {who:@}.",
    "{who:@} has {number}.",
    "{who:@} fancies {number}.",
    "{number} goes to {who:@}.",
    "It's {number} for {who:@}.",
)
HANDS_ON = Moment(
    "hands-on", Cue.TALK, "Hands on your cylinders!", "Everybody, take hold!", "Get ready to lift!"
)
LIFT = Moment("lift", Cue.SUSPENSE, "Three, two, one, lift!", "All together now…", "Ready, steady, lift!")
RED_BALL = Moment(
    "red-ball",
    Cue.REVEAL,
    "There it is, under number {number}!",
    "The red ball is under {number}!",
    "Number {number} has it!",
)
QUICK_PICK_WON = Moment(
    "quick-pick-won",
    Cue.WIN,
    "{who:@} has the red ball, and everyone gets {each:$}!",
    "It's {who:@}! And there's {each:$} for all of you.",
    "{each:$} all round, and the red ball for {who:@}!",
    headline="Red ball",
)

# The bonus game

BONUS_OPENS = Moment(
    "bonus-opens",
    Cue.TALK,
    "{who:@}, you start with {stake:$}. Good luck!",
    "Here's your {stake:$}, {who:@}. Let's double it.",
    "Deep breath, {who:@}. We begin at {stake:$}.",
)
PICKS_LETTER = Moment(
    "picks-letter",
    Cue.SUSPENSE,
    "{who:@} picks the {letter}…",
    "Behind the {letter}…",
    "Show us the {letter}…",
    "The {letter}. Hold your breath…",
)
GOES_ON = Moment("goes-on", Cue.TICK, "{who:@} goes on!", "On we go!", "No stopping {who:@}!", "Another!")
DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.SUCCESS,
    "A dollar sign! {amount:$}!",
    "Yes! That's {amount:$}!",
    "There's another! {amount:$}!",
    "Up we go, to {amount:$}!",
    "You've done it! {amount:$}!",
    "Money! That makes {amount:$}!",
)
FIRST_X = Moment(
    "first-x",
    Cue.STRIKE,
    "An X. The top prize is gone, but you still have {amount:$}.",
    "Oh, it's an X. No jackpot tonight, but {amount:$} is still yours.",
    "That's the first X. You keep your {amount:$}.",
    headline="First X",
)
SECOND_X = Moment(
    "second-x",
    Cue.STRIKE,
    "It's the second X!",
    "Oh! The other X.",
    "And there's the second X.",
    headline="Second X",
)
STOPPED = Moment(
    "stopped",
    Cue.WIN,
    "{who:@} stops, and takes {prize:$}!",
    "A cool head! {prize:$} for {who:@}.",
    "{who:@} takes the money: {prize:$}!",
    headline="Takes the money",
)
FALLS = Moment(
    "falls",
    Cue.LOSE,
    "That ends it, but {who:@} still wins {prize:$}.",
    "So close, {who:@}. You leave the bonus game with {prize:$}.",
    "A brave try, {who:@}, and {prize:$} to show for it.",
    headline="So close",
)
DOUBLE_X = Moment(
    "double-x",
    Cue.JACKPOT,
    "But wait! Two Xs straight away pays {prize:$}!",
    "Luck that bad deserves a prize. {who:@} wins {prize:$}!",
    "Both Xs, first time? That's worth {prize:$}, {who:@}!",
    headline="Double X",
)
ALL_SIGNS = Moment(
    "all-signs",
    Cue.JACKPOT,
    "Every dollar sign! {who:@} wins {prize:$}!",
    "{who:@} went all the way, for {prize:$}!",
    "What nerve! {prize:$} for {who:@}!",
    headline="All the way",
)
MILLION = Moment(
    "million",
    Cue.JACKPOT,
    "{who:@}, you are an instant millionaire! {prize:$}!",
    "It's happened! {who:@} has won {prize:$}!",
    "Not one X! {prize:$} for {who:@}!",
    headline="Instant Millionaire",
)
