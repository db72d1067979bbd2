"""High Rollers."""

from bigboard.kit import Cue, Moment

QUESTION = Moment(
    "question",
    Cue.QUESTION,
    "[Know it|Get it|Nail it], and you may bank.",
    "For the right to bank.",
    "[Care to|Want to] bank? [Try this|Listen].",
    "[Answer|Score|Get this] to bank.",
    "Bankers, [listen|ears open].",
)
NOTHING_TO_BANK = Moment(
    "question", Cue.QUESTION, "[No pots yet|Nothing to bank], so [warm up|just show off]."
)
ROLL_OR_BANK = Moment(
    "roll-or-bank",
    Cue.TICK,
    "[Roll or bank|Bank or roll|Bank it|Roll on|Cash in|Dice or cash|Risk it|Cash or dice|Stop or roll]?",
    "Who's [banking|rolling|nervous|greedy]?",
)
ROLLING = Moment(
    "rolling",
    Cue.ROLL,
    "[Here|Off|There|Away] they go…",
    "[Come on|Be nice|Go on|Behave|Please|Fly|Gently], dice…",
    "Dice [away|out|up]…",
    "[Rolling|And roll|Let's roll|Big throw|Here goes|Stand back|Hold tight]…",
    "Mind the drinks…",
    "Not the sofa…",
)
GOOD_ROLL = Moment(
    "good-roll",
    Cue.SUCCESS,
    "{total}. [All safe|Nobody falls|No pots lost|You all live|Still alive|Pots safe|All survive|Lucky lot]!",
    "It's {total}. [Safe|Phew]!",
    "{total}. Got away with it!",
)
DOUBLES = Moment(
    "doubles",
    Cue.SUCCESS,
    "{total}. Doubles [cover|insure you for|forgive] one bad roll!",
    "Doubles! {total}, and [cover|insurance] for a bad roll.",
)
INSURED = Moment(
    "insured",
    Cue.SUCCESS,
    "{total} is bad, but doubles [save|cover] {names}!",
)
BAD_ROLL = Moment(
    "bad-roll",
    Cue.STRIKE,
    "{total} [wipes out|sinks|cleans out] {names}.",
    "{total}. [Pot gone|No pot] for {names}.",
)
CLEARED = Moment(
    "cleared",
    Cue.SUCCESS,
    "[A clear board|All nine|A clean sweep]! {names} banked {prize:$}.",
    headline="Cleared",
)
POTS_PAID = Moment("pots-paid", Cue.SUCCESS, "[All|Open|The last] pots are [paid|banked]!")
