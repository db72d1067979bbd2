"""The Million."""

from bigboard.kit import Cue, Moment

OPENS = Moment(
    "million-opens",
    Cue.TALK,
    "Each dollar sign [adds|is worth] {amount:$}.",
    "It's {amount:$} a dollar sign.",
    "{amount:$} a dollar sign.",
)
CALL_THE_LETTER = Moment(
    "call-the-letter",
    Cue.TICK,
    "[No risk yet|Sign or X|Next letter|A free go]: [call it|your call|guess].",
)
GO_OR_STOP = Moment(
    "go-or-stop",
    Cue.TICK,
    "[Go on, or stop|Stop, or go on|Take it, or risk it|Enough to win|Who's stopping|Cold feet]?",
)
LETTER_PICKED = Moment(
    "letter-picked",
    Cue.SUSPENSE,
    "[Letter|The|It's|Now|Try|Ooh,|Open|Go on,|Behind|So,|Show us] {letter}…",
    "{letter}[ it is|, then|, please|, eh]…",
)
DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.SUCCESS,
    "[Dollar sign|Money|Kerching]! [Pots:|Up to|That's] {amount:$}.",
)
RISKED_SIGN = Moment(
    "risked-sign",
    Cue.SUCCESS,
    "[A dollar sign|Money! More|Kerching! More|Yes! Bigger pots|Phew! Money] for {names}!",
)
LAST_SIGN = Moment(
    "last-sign",
    Cue.WIN,
    "That's every dollar sign! Well played, {names}.",
    "The last dollar sign! It all pays for {names}.",
    "Only the X is left. Take your money, {names}!",
)
FIRST_X = Moment(
    "first-x",
    Cue.STRIKE,
    "An X! The next one takes the pots.",
    "X! One more, and the pots go.",
    "X! No top prize. Another ends it.",
    "An X. Who ordered that? One more ends it.",
)
BOTH_XS_FIRST = Moment(
    "both-xs-first", Cue.LOSE, "[Both Xs|The second X], before a single dollar sign! [That's that|No pots]."
)
SECOND_X = Moment(
    "second-x",
    Cue.LOSE,
    "The second X! It catches {names}.",
    "X! That's the pot gone for {names}.",
    "The X! No pot for {names}. Hugs, please.",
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
    "Not one X! {prize:$} each! Remember me!",
    "No X! You've done it together: {prize:$} each!",
    "Not one X! {prize:$} for everybody!",
    headline="The million",
)
