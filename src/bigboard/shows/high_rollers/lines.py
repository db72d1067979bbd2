"""The host's lines."""

from bigboard.engine.events import Cue
from bigboard.engine.host_lines import Moment

# The match

WELCOME = Moment(
    "welcome",
    Cue.REVEAL,
    "Welcome to High Rollers! Tonight, {first:@} takes on {second:@}.",
    "This is High Rollers! At the table: {first:@} and {second:@}.",
    "{first:@} and {second:@}, welcome to High Rollers!",
)
CHAMPION_RETURNS = Moment(
    "champion-returns",
    Cue.TALK,
    "{who:@} is our champion, and back for match number {number}.",
    "It's match {number} for our champion, {who:@}.",
    "Can {who:@} hold the title through match {number}?",
)
MATCH_WON = Moment(
    "match-won",
    Cue.WIN,
    "That's the match! {who:@} is our champion.",
    "{who:@} takes the match, and goes on to the Big Numbers!",
    "Game and match to {who:@}!",
    headline="Champion",
)
RETIRES = Moment(
    "retires",
    Cue.JACKPOT,
    "{who:@} retires undefeated, in a brand new {name}!",
    "Nobody could stop {who:@}, who drives home in a new {name}!",
    "Match {count}, and that's the limit! {who:@}, here are the keys to a {name}.",
    headline="Undefeated",
)

# The boards

PRIZES_BEHIND = Moment(
    "prizes-behind",
    Cue.TALK,
    "There's a prize behind every number.",
    "Nine numbers, nine prizes. Win the game to keep them.",
    "Every number hides something. Let's find out what.",
)
SPLIT_PRIZE = Moment(
    "split-prize",
    Cue.TALK,
    "Two numbers hide halves of one big prize: {name}, worth {value:$}.",
    "Find both halves, and win, for this: {name}, worth {value:$}.",
    "One prize is split in two: {name}, worth {value:$}.",
)
PRIZE = Moment(
    "prize",
    Cue.REVEAL,
    "Behind the {number}: {name}! {patter}",
    "{name}! {patter}",
    "The {number} brings this: {name}! {patter}",
    "For the {number}: {name}! {patter}",
    "Look at this: {name}! {patter}",
)
HALF = Moment(
    "half",
    Cue.REVEAL,
    "The {number} has half of the big one: {name}!",
    "Half a prize, {who:@}: {name}. You'd need both.",
    "That's one half: {name}!",
)
BOTH_HALVES = Moment(
    "both-halves",
    Cue.SUCCESS,
    "The other half! {name}, if {who:@} can win.",
    "{who:@} has both halves: {name}!",
    "That makes it whole: {name}! {patter}",
)
COLUMNS = Moment(
    "columns",
    Cue.REVEAL,
    "{total:$} in prizes, including this: {name}! {patter}",
    "On the board: {name}! {patter}",
    "We're playing for {total:$}. {name}! {patter}",
)
HOT_COLUMN = Moment(
    "hot-column",
    Cue.TALK,
    "One roll of {total} clears the hot column.",
    "The hot column adds up to just {total}.",
    "Watch the hot column: a {total} takes it all.",
)
MINI_GAME_COLUMN = Moment(
    "mini-game-column",
    Cue.TALK,
    "And one column holds a mini-game.",
    "There's a mini-game up there too.",
    "Clear the right column, and win, to play a mini-game.",
)
REMOVES = Moment(
    "removes",
    Cue.DEAL,
    "Off with {numbers}.",
    "{who:@} takes {numbers}.",
    "Lights out on {numbers}.",
    "Goodbye, {numbers}.",
    "We lose {numbers}.",
    "{who:@} puts out {numbers}.",
    "So much for {numbers}.",
)
COLUMN_CREDITED = Moment(
    "column-credited",
    Cue.SUCCESS,
    "That clears a column! {total:$} for {who:@}, with a win.",
    "The column is yours, {who:@}, if you win: {total:$}!",
    "{total:$} in prizes goes on {who:@}'s side!",
)
MINI_GAME_CREDITED = Moment(
    "mini-game-credited",
    Cue.SUCCESS,
    "Win this game, {who:@}, and you play the mini-game!",
    "The mini-game goes on {who:@}'s side!",
    "That's the mini-game column for {who:@}!",
)

# The dice

COIN = Moment(
    "coin",
    Cue.REVEAL,
    "No takers, so we toss a coin. It's {who:@}!",
    "The coin will decide, and it picks {who:@}.",
    "Heads or tails, then. {who:@} has it!",
)
CONTROL = Moment(
    "control",
    Cue.TICK,
    "{who:@} has the dice.",
    "The dice go to {who:@}.",
    "Your dice, {who:@}.",
    "Pick them up, {who:@}.",
    "{who:@} has the table.",
    "It's up to you, {who:@}.",
)
PASSES = Moment(
    "passes",
    Cue.TALK,
    "{who:@} passes. You must roll, {rival:@}.",
    "A present for you, {rival:@}.",
    "{who:@} wants none of it. Good luck, {rival:@}!",
)
ROLLS = Moment(
    "rolls",
    Cue.ROLL,
    "{who:@} rolls…",
    "Here they come…",
    "Down the table…",
    "Let it fly…",
    "Come on, dice…",
    "{who:@} lets them go…",
    "Off the back wall…",
    "Shake them up, {who:@}…",
)
GOOD_ROLL = Moment(
    "good-roll",
    Cue.DEAL,
    "{total}!",
    "It's {total}. That's good.",
    "{total} will do!",
    "A good roll: {total}.",
    "{total}, and it plays!",
    "We can use {total}.",
    "{total}. Still alive!",
)
DOUBLES = Moment(
    "doubles",
    Cue.SUCCESS,
    "{total}, and doubles! An insurance marker for {who:@}.",
    "Doubles! That's {total}, and insurance.",
    "{total} the hard way! Take a marker, {who:@}.",
    "A pair! {total}, and a marker.",
    "Doubles make {total}. You're covered, {who:@}!",
)
BAD_ROLL = Moment(
    "bad-roll",
    Cue.STRIKE,
    "{total}. There's no way to make it.",
    "Oh no, {total}. That's a bad roll.",
    "{total}, and it isn't there, {who:@}.",
    "{total}. The dice have turned.",
    "Anything but {total}!",
    headline="Bad roll",
)
SAVED = Moment(
    "saved",
    Cue.REVEAL,
    "{total} is bad, but {who:@} is insured. Roll again!",
    "{total}. There goes a marker. Again!",
    "A bad {total}, and the marker saves you!",
)
SAVED_BY_DOUBLES = Moment(
    "saved-by-doubles",
    Cue.REVEAL,
    "{total} is bad, but doubles save it. Roll again!",
    "Saved by the doubles! Again, {who:@}.",
    "A bad {total}, but it brings its own insurance!",
)
GAME_WON = Moment(
    "game-won",
    Cue.WIN,
    "{who:@} wins the game, and {prize:$}!",
    "The game goes to {who:@}, with {prize:$}!",
    "That's {prize:$} for {who:@}!",
    headline="Game",
)
GAME_WON_FOR_MINI_GAME = Moment(
    "game-won-for-mini-game",
    Cue.WIN,
    "{who:@} wins the game, and plays the mini-game!",
    "The game goes to {who:@}. On to the mini-game!",
    "It's {who:@}'s game, and {who:@}'s mini-game!",
    headline="Game",
)

# Faces

UNCOVERS_THE_REST = Moment(
    "uncovers-the-rest",
    Cue.TALK,
    "{who:@} may uncover the rest, with a guess after each piece.",
    "The picture is all yours, {who:@}, a piece at a time.",
    "Over to {who:@}: one piece, one guess.",
)
UNCOVERS = Moment(
    "uncovers", Cue.DEAL, "Away with the {number}.", "Behind the {number}…", "Here's piece {number}."
)
THE_FACE = Moment(
    "the-face", Cue.REVEAL, "There's the whole picture: {name}!", "Take a bow, {name}!", "Yes, it's {name}!"
)
NOBODY_KNOWS = Moment(
    "nobody-knows",
    Cue.REVEAL,
    "It was {name}! One toss-up will decide the game.",
    "That's {name}. Whoever takes the next toss-up wins.",
    "You'll kick yourselves: {name}. A toss-up for the game!",
)

# The Big Numbers

BIG_NUMBERS = Moment(
    "big-numbers",
    Cue.TALK,
    "Nine numbers stand between {who:@} and {total:$}.",
    "{total:$} for a clean board, {who:@}. Good luck!",
    "Just you and the dice, {who:@}, for {total:$}.",
)
CLEARED = Moment(
    "cleared",
    Cue.JACKPOT,
    "{who:@} has cleared the board! {prize:$}!",
    "Every last number! {prize:$} for {who:@}!",
    "What a roller! {who:@} wins {prize:$}!",
    headline="High Roller",
)
BIG_NUMBERS_OVER = Moment(
    "big-numbers-over",
    Cue.LOSE,
    "That ends it, but {who:@} adds {prize:$}.",
    "Not this time, {who:@}. That's {prize:$} for the numbers.",
    "The dice ran cold. {prize:$} for {who:@}.",
    headline="Good try",
)
BIG_NUMBERS_LOST = Moment(
    "big-numbers-lost",
    Cue.LOSE,
    "And the money goes with it. Sorry, {who:@}.",
    "That's the risk, {who:@}. Nothing this time.",
    "One roll too many, {who:@}.",
    headline="Wiped out",
)
BIG_NUMBERS_STOPPED = Moment(
    "big-numbers-stopped",
    Cue.WIN,
    "{who:@} stops, and keeps {prize:$}.",
    "A cool head! {prize:$} for {who:@}.",
    "{who:@} puts down the dice, with {prize:$}.",
    headline="Takes the money",
)
ONLY_THE_ONE = Moment(
    "only-the-one",
    Cue.LOSE,
    "Only the 1 is left, and no roll can take it. {prize:$} for {who:@}.",
    "Stranded on the 1! That's {prize:$}, {who:@}.",
    "Two dice can't make 1. {who:@} gets {prize:$}.",
    headline="One short",
)

# Mini-games

MINI_GAME = Moment(
    "mini-game",
    Cue.TALK,
    "Here's what you could win, {who:@}.",
    "Take a look at these, {who:@}.",
    "One die, {who:@}. Good luck!",
)
CALLS_A_NUMBER = Moment(
    "calls-a-number",
    Cue.TALK,
    "{who:@} needs a {number}.",
    "It's all on the {number}.",
    "Lucky number {number}, we hope.",
)
ONE_DIE = Moment("one-die", Cue.DEAL, "A {pips}!", "It's a {pips}.", "That's a {pips}.")
MINI_GAME_WON = Moment(
    "mini-game-won",
    Cue.WIN,
    "{name}! {patter}",
    "It's yours, {who:@}: {name}! {patter}",
    "{who:@} wins this: {name}! {patter}",
    headline="{name}",
)
MINI_GAME_LOST = Moment(
    "mini-game-lost",
    Cue.LOSE,
    "Not your number, {who:@}.",
    "The car stays with us, I'm afraid.",
    "Bad luck, {who:@}. It was a long shot.",
    headline="No luck",
)
