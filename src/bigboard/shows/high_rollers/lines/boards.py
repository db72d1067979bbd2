"""What the numbers hide: prizes, columns and a famous face."""

from bigboard.kit import Cue, Moment

# Prizes behind the numbers

PRIZES_BEHIND = Moment(
    "prizes-behind",
    Cue.TALK,
    "[Every|Each] number [hides|has] a prize, [if you win|for a winner to keep].",
    "Nine numbers, nine prizes. Win to keep yours.",
    "A prize behind every number, and I wrapped them myself.",
)
SPLIT_PRIZE = Moment(
    "split-prize",
    Cue.TALK,
    "Two numbers hide halves of one [big|fine] prize: {name}, worth {value:$}.",
    "[Find|Take] both halves, and win, for this: {name}, worth {value:$}.",
    "One prize is [split|sawn] in two: {name}, worth {value:$}.",
)
PRIZE = Moment(
    "prize",
    Cue.REVEAL,
    "[Behind|Under|For|With] {number}: {name}! {patter}",
    "The {number} [brings|hides|has]: {name}! {patter}",
    "Number {number}: {name}! {patter}",
)
HALF = Moment(
    "half",
    Cue.REVEAL,
    "The {number} [has|hides] half of the big one: {name}!",
    "Half a prize behind the {number}: {name}. You [need|want] both, {who:@}.",
    "The {number} is one half: {name}! Don't ask which half.",
)
BOTH_HALVES = Moment(
    "both-halves",
    Cue.SUCCESS,
    "The {number} [is|has] the other half! {name}, if {who:@} can win.",
    "With the {number}, {who:@} has both halves: {name}!",
    "The {number} makes it whole: {name}! {patter}",
)
HALF_EACH = Moment(
    "half-each",
    Cue.REVEAL,
    "The {number} [is|has] the other half. One each, so nobody gets it: {name}.",
    "The {number} makes it half each, and no use to either: {name}. It breaks my heart.",
)

# Columns

COLUMNS = Moment(
    "columns",
    Cue.REVEAL,
    "{total:$} [in prizes|on the board|up for grabs], with this: {name}! {patter}",
    "[We're playing for|The columns hold|The board holds] {total:$}. {name}! {patter}",
)
COLUMNS_WITH_A_CAR = Moment(
    "columns-with-a-car",
    Cue.REVEAL,
    "[There's a car up there|One column holds a car]: {name:a}! That's {total:$} on the board.",
    "Who parked {name:a} in my column? A car, and {total:$} in all!",
)
HOT_COLUMN = Moment(
    "hot-column",
    Cue.TALK,
    "[One roll of|A single|Just one] {total} [clears|empties|can sweep] the hot column.",
    "The hot column [adds up to|comes to|totals|needs] just {total}.",
    "[Watch|Mind] the hot column: {total:a} clears it.",
)
MINI_GAME_COLUMN = Moment(
    "mini-game-column",
    Cue.TALK,
    "[And one column|One column] [holds|has|offers] a mini-game.",
    "There's a mini-game [up there|on the board|to be had] too.",
    "Clear the right column, and win, for a mini-game.",
)
COLUMN_CREDITED = Moment(
    "column-credited",
    Cue.SUCCESS,
    "[That clears a column|A column falls|Column down]! {total:$}, if {who:@} [wins|can win].",
    "[The column is yours|That's your column|A column for you], {who:@}: {total:$}, [if you win|with a win]!",
    "A column! Win, {who:@}, and [keep|pocket|take home] {total:$}.",
)
CAR_CREDITED = Moment(
    "car-credited",
    Cue.SUCCESS,
    "[That's the column with the car|The car's column]! {total:$}, if {who:@} wins.",
    "Win this, {who:@}, and you drive home! That column holds {total:$}.",
)
MINI_GAME_CREDITED = Moment(
    "mini-game-credited",
    Cue.SUCCESS,
    "Win [this game|this one], {who:@}, and you play the mini-game!",
    "The mini-game is {who:@}'s, [with a win|if {who:@} wins]!",
    "That's the mini-game column for {who:@}!",
)

# Faces

A_FACE_BEHIND = Moment(
    "a-face-behind",
    Cue.TALK,
    "[To win|For the game], name the [famous|hidden] face.",
    "[Name|Spot] the [famous|hidden] face to win.",
)
YOUR_GUESS = Moment(
    "your-guess",
    Cue.QUESTION,
    "[For the game|To win it|One guess|Take a look|Look closely|Have a go|Try your luck|Squint], {who:@}.",
    "[Any idea|Ring a bell|Care to guess|Look familiar|Seen enough|Got a name|Any thoughts], {who:@}?",
    "{who:@}, [for the game|one guess|a free guess|have a look|name it to win|here's your chance].",
    "[A guess|A try|A chance|A look|A shot] for {who:@}.",
    "{who:@} [may guess|gets a guess|has one try|can win it here|takes a look|peers at it].",
)
UNCOVERS_THE_REST = Moment(
    "uncovers-the-rest",
    Cue.TALK,
    "{who:@} [may|gets to] uncover the rest, with a guess after each piece.",
    "The picture is [all yours|in your hands], {who:@}, a piece at a time.",
    "[Over to|The picture goes to] {who:@}: one piece, one guess.",
)
UNCOVERS = Moment(
    "uncovers",
    Cue.DEAL,
    "[Away with|Off with|Up goes|Out comes|Lift|We open] [the|piece] {number}.",
    "[Behind|Under|A peek at] [the|piece] {number}…",
)
CLUE = Moment("clue", Cue.QUESTION, "Clue {number}, [for the game|to win it]. [Buzz in|Hands on buzzers]!")
CLUE_BY_POST = Moment("clue-by-post", Cue.QUESTION, "Clue {number}, for the game. Guess in private.")
THE_FACE = Moment(
    "the-face",
    Cue.REVEAL,
    "[There's the whole picture|There's our face|Large as life|In all its glory]: {name}!",
    "[Take a bow|Come on out|Lovely to see you], {name}!",
)
NOBODY_KNOWS = Moment(
    "nobody-knows",
    Cue.REVEAL,
    "It was {name}! One toss-up will decide the game.",
    "That's {name}. Whoever takes the next toss-up wins.",
    "You'll kick yourselves: {name}. A toss-up for the game!",
)
