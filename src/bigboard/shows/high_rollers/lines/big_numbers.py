"""The Big Numbers. `grand` is the grand prize in words, and `count` is how many numbers are off."""

from bigboard.kit import Cue, Moment

BIG_NUMBERS = Moment(
    "big-numbers",
    Cue.TALK,
    "{each:$} a number, {who:@}, or {grand} for [all nine|the lot|a clean board].",
    "[Just you and the dice|Deep breath|I'm with you], {who:@}: {each:$} a number, or {grand}.",
)
BIG_NUMBERS_AT_RISK = Moment(
    "big-numbers-at-risk",
    Cue.TALK,
    "{each:$} a number, {who:@}, or {grand} for [all nine|the lot]. A bad roll can lose it all.",
    "{grand} for [all nine|the lot], {who:@}. Or stop before a bad roll, for {each:$} a number.",
)
CLEARED = Moment(
    "cleared",
    Cue.JACKPOT,
    "[Every last number|All nine|A clean board]! {who:@} wins {grand}! [What a roller|Ring every bell]!",
    "{who:@} has cleared the board, and wins {grand}! Somebody hold my stick, I'm going to dance!",
    headline="High Roller",
)
OVER = Moment(
    "big-numbers-over",
    Cue.LOSE,
    "[That ends it|Cold dice|No more rolls], but {who:@} [gets|keeps] {prize:$} for {count} of the nine.",
    "{count} of the nine, and {prize:$} for {who:@}. I'll be having words with those dice.",
    headline="Good try",
)
LOST = Moment(
    "big-numbers-lost",
    Cue.LOSE,
    "[With it goes|That takes back] the {lost:$}. [Sorry|I'm so sorry], {who:@}: nothing from this game.",
    "One roll too many, {who:@}, and the {lost:$} is gone. I'd have rolled too.",
    headline="Wiped out",
)
STOPPED = Moment(
    "big-numbers-stopped",
    Cue.WIN,
    "{who:@} [stops|puts down the dice] at {count} of the nine, and [keeps|pockets] {prize:$}.",
    "A cool head in a hot room! {who:@} stops, with {prize:$}.",
    headline="Takes the money",
)
ONLY_THE_ONE = Moment(
    "only-the-one",
    Cue.LOSE,
    "Only the 1 is left, and no roll can take it. {prize:$} for {who:@}.",
    "Stranded on the 1! That's {prize:$} for the other eight, {who:@}.",
    "Two dice can't make 1. I've asked them nicely. {who:@} gets {prize:$}.",
    headline="One short",
)
