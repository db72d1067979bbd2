"""The mini-games: what is on offer, what each roll does, and what is won."""

from bigboard.kit import Cue, Moment

ROLLS = Moment(
    "rolls-one",
    Cue.ROLL,
    "{who:@} [rolls|throws|sends it|lets it go|flicks it|tosses the die|spins it]…",
    "[Here it comes|There it goes|Come on, little die|Down the felt|Tumble, tumble|One die, away]…",
)
WON = Moment(
    "mini-game-won",
    Cue.WIN,
    "[It's yours|All yours|Take it home], {who:@}: {name}, worth {prize:$}! {patter}",
    "{who:@} [wins|gets] this, worth {prize:$}: {name}! {patter}",
    headline="{name}",
)

# Dice Derby

AT_THE_POST = Moment(
    "at-the-post",
    Cue.TALK,
    "Odd [carries|runs for] {cash:$}, {who:@}, and Even [has|carries] this: {name}. First to {steps}!",
)
GALLOPS = Moment(
    "gallops",
    Cue.DEAL,
    "{pips}! {horse} [moves to|goes to|is on|trots to|gallops to|is up to|canters to|reaches] {count}.",
    "It's {pips:a}, and {horse} [has|is at|makes] {count}.",
)
FIRST_HOME = Moment(
    "first-home",
    Cue.WIN,
    "{horse} [is first home|takes the race|is past the post], and {who:@} wins: {name}! {patter}",
    "Somebody get {horse} a carrot! {who:@} wins: {name}! {patter}",
    headline="{name}",
)

# It Takes Two

SIX_PRIZES = Moment(
    "six-prizes",
    Cue.TALK,
    "[Roll any number twice|Hit one face twice], {who:@}, for its prize. The [best|dearest]: {name}!",
)
ONCE = Moment("once", Cue.DEAL, "{pips}! [That's one for|Halfway to|A step towards|That lights]: {name}.")
TWICE = Moment("twice", Cue.DEAL, "[Another|A second|There's the second] {pips}!", "{pips} again!")

# Lucky Number

ONE_CAR = Moment(
    "one-car",
    Cue.TALK,
    "[Roll what you call|Call it and roll it], {who:@}, [for|to win] a car: {name:a}!",
)
CALLS_A_NUMBER = Moment(
    "calls-a-number",
    Cue.TALK,
    "{who:@} [calls|needs|wants] {number:a}.",
    "It's all on the {number}.",
    "Lucky number {number}, we hope.",
)
ONE_DIE = Moment("one-die", Cue.DEAL, "[It's|That's|Up comes|I see] {pips:a}!")
NO_LUCK = Moment(
    "mini-game-lost",
    Cue.LOSE,
    "[Not your number|The wrong number], {who:@}. The car stays with us.",
    "No car, {who:@}. It was a long shot, and I'd have called the same.",
    headline="No luck",
)

# The Car Lot

FIVE_CARS = Moment(
    "five-cars",
    Cue.TALK,
    "Five new cars, {who:@}, and [a wreck on the 6|the 6 is a wreck|a wreck if you roll a 6].",
    "Anything but a 6, {who:@}. The 6 is my old wreck.",
)
THE_WRECK = Moment(
    "the-wreck",
    Cue.WIN,
    "Oh, {who:@}, [you win|it's] the wreck, worth {prize:$}. {patter}",
    "{who:@} wins the wreck, worth {prize:$}. I'll help you push.",
    headline="{name}",
)
