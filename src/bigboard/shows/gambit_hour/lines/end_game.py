"""What the host says in the car game, the Bonanza and Half & Half."""

from bigboard.kit import Cue, Moment

SHOWROOM = Moment("showroom", Cue.TALK, "[First, a car|Choose a car]. [Win|Beat] the Deluxe Board to try it.")
ONE_TRY = Moment("one-try", Cue.TALK, "One key, one car, one try. [Mind the paintwork|No kicking the tires].")
KEY = Moment("key", Cue.DEAL, "{who:@} [takes|pockets|chooses] key {letter}.")
CAR = Moment("car", Cue.TALK, "{who:@} [picks|chooses|likes] the {name}. {patter}")
TO_THE_CAR = Moment(
    "to-the-car", Cue.TALK, "[Climb in|Your car awaits|Allow me to get the door|Wipe your feet], {who:@}."
)
MILLION_IN_PLAY = Moment(
    "million-in-play",
    Cue.REVEAL,
    "There is {million:$} in one trunk, {who:@}. Start that car, and it's yours.",
    "There is {million:$} in one trunk, {who:@}. Win that car, and you win both.",
    headline="The million is on",
)
NO_KEY_NEEDED = Moment(
    "no-key-needed",
    Cue.SUCCESS,
    "A 21 on your last night, {who:@}. The car is yours [without a try|with no key at all].",
)
TURNS_THE_KEY = Moment(
    "turns-the-key", Cue.SUSPENSE, "{who:@} [turns|tries] the key…", "[Will it start?|The key turns…]"
)
STARTS = Moment(
    "starts", Cue.SUCCESS, "It starts. [Good heavens|What a pleasant noise|So they do have engines]."
)
DEAD = Moment(
    "dead",
    Cue.STRIKE,
    "It won't start. [A very quiet model|That car is gone|Excellent on fuel, though|Peaceful, isn't it].",
    headline="Nothing",
)
SECOND_CAR = Moment("second-car", Cue.TALK, "[But your|Still, your] 21 earns a second try, {who:@}.")
NO_CAR = Moment(
    "no-car",
    Cue.LOSE,
    "No car tonight, {who:@}. [I'll call you a cab|Walking is very good for you].",
    "No car tonight, {who:@}. [The bus stops just outside|It's a fine night for a stroll].",
    headline="No car tonight",
)
THE_TRUNK = Moment("the-trunk", Cue.SUSPENSE, "[Now open|And in|A look in] the trunk…")
OTHER_TRUNK = Moment("other-trunk", Cue.REVEAL, "Empty. The [cash|money] was in the {name}.")
CAR_WON = Moment(
    "car-won",
    Cue.JACKPOT,
    "{who:@} wins the {name}: {prize:$} in all. [Do drive gently|I'll have it brought round].",
    headline="A new car",
)
MILLION = Moment(
    "million",
    Cue.JACKPOT,
    "It's there. {who:@} wins {million:$}, and the {name} to carry it. I need to sit down.",
    "It's there. {who:@} wins {million:$}, and the {name} to carry it. I am visibly moved.",
    headline="Millionaire",
)
KEEPS_THE_CAR = Moment("keeps-the-car", Cue.TALK, "{who:@} keeps the car[. So would I|, and the keys].")
GIVES_IT_BACK = Moment(
    "gives-it-back",
    Cue.REVEAL,
    "{who:@} gives it back, to play on. [Remarkable|I'll cancel the ribbon].",
    headline="Coming back",
)

# Gambit Bonanza

BONANZA_OPENS = Moment(
    "bonanza-opens",
    Cue.TALK,
    "A fresh pot, {who:@}, from nothing.",
    "Eleven amounts, two dice and a deck. At your leisure, {who:@}.",
)
ROLLS = Moment(
    "rolls",
    Cue.ROLL,
    "[{who:@} rolls|Here they come|Across the baize|Dice away|Off they go|Mind the glasses]…",
)
CHIP_EARNED = Moment("chip-earned", Cue.DEAL, "Doubles [earn|bring] a chip.")
AMOUNT = Moment("amount", Cue.REVEAL, "{total} [hides|pays|is worth] {amount:$} a point.")
NO_MONEY = Moment(
    "no-money",
    Cue.TALK,
    "{total} is open already: a card, but no money.",
    "We've had {total}. This card pays nothing.",
)
CHIP_ROLLS_AGAIN = Moment("chip-rolls-again", Cue.TALK, "{total} again. A chip [buys|pays for] another roll.")
CHIP_REFUSES = Moment(
    "chip-refuses", Cue.REVEAL, "The {card} would bust you, but a chip [refuses|declines] it."
)
WAGER_PLEASE = Moment(
    "wager-please",
    Cue.TALK,
    "{who:@} freezes, with {pot:$}. A win adds your wager, a loss takes it off, and a tie does neither.",
    "{who:@} freezes, with {pot:$}. A win adds your wager, a loss takes it off, and a tie changes nothing.",
)
WAGERS = Moment("wagers", Cue.TALK, "{who:@} [wagers|stakes|puts up] {amount:$}.")
POT_DOUBLES = Moment("pot-doubles", Cue.TALK, "[That|And 21] doubles the pot.")
BONANZA_WON = Moment(
    "bonanza-won",
    Cue.WIN,
    "{who:@} wins the Bonanza: {prize:$}. [Most satisfactory|I'll stack it for you].",
    headline="Bonanza",
)
BONANZA_TIED = Moment(
    "bonanza-tied",
    Cue.REVEAL,
    "The wager is off, and {who:@} [keeps|takes] the pot: {prize:$}.",
    headline="A tie",
)
BONANZA_LOST = Moment(
    "bonanza-lost",
    Cue.LOSE,
    "The House wins the wager, [leaving|which leaves] {who:@} {prize:$}.",
    headline="No Bonanza",
)
BONANZA_BUST = Moment(
    "bonanza-bust",
    Cue.LOSE,
    "A bust loses the whole pot, {who:@}. [My condolences|It was nice while it lasted].",
    headline="No Bonanza",
)

# Half & Half

HALF_AND_HALF = Moment(
    "half-and-half",
    Cue.TALK,
    "Two halves make the {name}, {who:@}.",
    "Somewhere here is the {name}, in two pieces. Some assembly required.",
)
LETTER_OPENS = Moment("letter-opens", Cue.SUSPENSE, "[Behind|{who:@} opens|Under|Let's see] the {letter}…")
FINDS = Moment("finds", Cue.REVEAL, "[It's|We have|You find|I see] {name}.")
PAIR_PAYS = Moment(
    "pair-pays", Cue.WIN, "No car, but that pair [pays|wins] {who:@} {prize:$}.", headline="Half & Half"
)
NO_PAIR = Moment(
    "no-pair",
    Cue.LOSE,
    "Those two make nothing, {who:@}. [No car, and no cash|I did try them both ways round].",
    headline="No match",
)
