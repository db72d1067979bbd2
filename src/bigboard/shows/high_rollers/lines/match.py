"""Around a match: who is playing, who won each game, the score, and the title."""

from bigboard.kit import Cue, Moment

WELCOME = Moment(
    "welcome",
    Cue.REVEAL,
    "[Welcome to|This is|Step up to] High Rollers! {first:@} [takes on|meets] {second:@}, first to {games}.",
    "Hot dice and warm hearts: it's High Rollers! {first:@} plays {second:@}, first to {games}.",
    "Roll up, roll up, for High Rollers! It's {first:@} or {second:@}, first to {games}.",
)
REMATCH = Moment(
    "rematch",
    Cue.REVEAL,
    "[Welcome to|This is] High Rollers! {first:@} and {second:@} [meet|are at it] again, first to {games}.",
    "It's High Rollers, and I love a rematch! {first:@} and {second:@}, first to {games}.",
)
CHAMPION_RETURNS = Moment(
    "champion-returns",
    Cue.TALK,
    "{who:@} [is our champion|holds the title], and is back for match {number}.",
    "It's match {number} for our champion, {who:@}.",
    "Can {who:@} [hold|keep] the title through match {number}?",
    "Match {number} for champion {who:@}. We've named a stool after you.",
)
ONE_FROM_RETIRING = Moment(
    "one-from-retiring",
    Cue.TALK,
    "Win match {number}, {who:@}, and you retire [undefeated|as champion], with a car.",
    "Our champion, {who:@}, is one match from retiring in a new car.",
)

# A game. `haul` is what its winner gets, in words.

LAPSES = Moment(
    "lapses",
    Cue.TALK,
    "[There goes|So much for|Goodbye to] {who:@}'s haul.",
    "{who:@}'s haul [slips away|is gone|stays with us].",
    "Oh, {who:@}, your lovely haul!",
)
WON_ON_A_BAD_ROLL = Moment(
    "won-on-a-bad-roll",
    Cue.WIN,
    "That roll [sinks|stops|does for] {rival:@}, so {who:@} wins [the|this] game, and {haul}!",
    "{rival:@} [is out of luck|can't make the roll], and {who:@} wins the game, with {haul}!",
    "{who:@} wins [the|this] game on {rival:@}'s bad roll, and [gets|takes] {haul}!",
    "Blame the dice, {rival:@}. I always do. {who:@} wins the game, and {haul}!",
    "{who:@} wins the game by standing very still while {rival:@} rolled. That's {haul}!",
    headline="Game",
)
WON_BY_CLEARING = Moment(
    "won-by-clearing",
    Cue.WIN,
    "[That's the last number|The board is clear|Not a number left]! {who:@} wins the game, and {haul}!",
    "{who:@} [clears the board|takes the last number], and wins the game, with {haul}!",
    "Last one out turns off the lights! {who:@} wins the game, and {haul}!",
    headline="Game",
)
WON_BY_NAMING = Moment(
    "won-by-naming",
    Cue.WIN,
    "{who:@} [named|knew|placed] the face, and wins [the|this] game, with {haul}!",
    "For naming the face, {who:@} wins [the|this] game, and {haul}!",
    "{who:@} never forgets a face, and wins the game, with {haul}!",
    headline="Game",
)
WON_ON_A_TOSS_UP = Moment(
    "won-on-a-toss-up",
    Cue.WIN,
    "{who:@} [takes|has] the toss-up, and wins [the|this] game, with {haul}!",
    "By one toss-up, {who:@} wins the game, and {haul}!",
    headline="Game",
)

# The score. `who` leads.

LEADS = Moment(
    "leads",
    Cue.TALK,
    "{who:@} [leads|is ahead|is in front], {high} to {low}.",
    "[It's|That makes it] {high} to {low}, for {who:@}.",
)
ONE_GAME_AWAY = Moment(
    "one-game-away",
    Cue.TALK,
    "{who:@} [leads|is ahead|is up] {high} to {low}, [and needs one more|one game from the match].",
    "{who:@} leads {high} to {low}. [Chin up|Dig in|It's not over], {rival:@}!",
)
LEVEL = Moment("level", Cue.TALK, "[That's|It's|We're level at|That makes it] {high} all.")
DECIDER = Moment(
    "decider",
    Cue.TALK,
    "[That's|It's|Level at] {high} all, and the next game [decides it|takes the match]!",
    "{high} all, with one to play. My poor nerves!",
)

# The title

MATCH_WON = Moment(
    "match-won",
    Cue.WIN,
    "[That's the match|Game and match|Ring the bell]! {who:@} wins it {high} to {low}, and is our champion.",
    "{who:@} takes the match {high} to {low}, and is champion. [Well played|Bravo|Thank you], {rival:@}!",
    headline="Champion",
)
COMEBACK = Moment(
    "comeback",
    Cue.WIN,
    "[What a comeback|From behind|Never say die]! {who:@} wins the match {high} to {low}, and is champion.",
    "Down, but never out! {who:@} beats {rival:@} {high} to {low}, and is our champion.",
    headline="Champion",
)
TITLE_KEPT = Moment(
    "title-kept",
    Cue.WIN,
    "[Still our champion|The title stays put]! {who:@} [wins the match|beats {rival:@}] {high} to {low}.",
    "{who:@} wins the match {high} to {low}, and is still champion. Chin up, {rival:@}.",
    headline="Champion",
)
TITLE_TAKEN = Moment(
    "title-taken",
    Cue.WIN,
    "[We have a new champion|The title changes hands]! {who:@} [beats|topples] {rival:@}, {high} to {low}.",
    "{who:@} is our new champion, by {high} to {low}. {rival:@}, it was a pleasure to call your dice.",
    headline="New champion",
)
RETIRES = Moment(
    "retires",
    Cue.JACKPOT,
    "{who:@} retires undefeated, in a brand new {name}!",
    "Nobody could stop {who:@}, who retires, and drives home in a new {name}!",
    "Match {count}, and that's the limit! {who:@} retires with the keys to {name:a}. I'm not crying.",
    headline="Undefeated",
)
