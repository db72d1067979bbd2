"""What the host says in a Top Card round."""

from bigboard.kit import Cue, Moment

_QUALIFICATION = Moment(
    "qualification",
    Cue.TALK,
    "The winner goes straight to the final. {who:@} [picks first|has control].",
    "Win this, and you are in the final. {who:@} [picks first|has control].",
)
_ELIMINATION = Moment(
    "elimination",
    Cue.TALK,
    "[Round two|The second round]: {who:@} against {rival:@}, and the loser is out. {who:@} [picks|starts].",
)
_FINAL_ROUND = Moment(
    "final-round",
    Cue.TALK,
    "The final: {who:@} and {rival:@} again, for a shot at the champion. {who:@} [picks|starts].",
    "The final: {who:@} and {rival:@} meet again, for a shot at the champion. {who:@} [picks|starts].",
)
ROUNDS = (_QUALIFICATION, _ELIMINATION, _FINAL_ROUND)
ONLY_ROUND = Moment(
    "only-round",
    Cue.TALK,
    "[One round, three players|Three of you, and one winner]. {who:@} [picks first|has control].",
)
CODES_PLEASE = Moment(
    "codes-please",
    Cue.TALK,
    "No buzzers tonight. Hand in your {count} secret codes.",
    "I need {count} buzz codes from each of you, in private.",
)
HOW_CODES_WORK = Moment(
    "how-codes-work",
    Cue.TALK,
    "Each question has a secret number. Of those who are right, the closest code takes it.",
    "When more than one of you is right, the code nearest to a secret number wins.",
)
CLOSEST_CODE = Moment(
    "closest-code",
    Cue.REVEAL,
    "The number [was|is] {number}, and {who:@} [is closest|takes it|has it] with {code}.",
    "{who:@}'s {code} [is nearest to|takes it, against|wins. The number was] {number}.",
)
WHICH_CARD = Moment(
    "which-card",
    Cue.TICK,
    "[Hidden or top|Top or hidden][, {who:@}|, then, {who:@}|, please, {who:@}]?",
    "[Which card|Which shall it be|Which will you have][, {who:@}|, then, {who:@}|, please, {who:@}]?",
    "[Your preference|Which one|What's your pleasure][, {who:@}|, then, {who:@}|, please, {who:@}]?",
    "[Two cards|A card is yours], {who:@}. [Hidden or top|Top or hidden|Which|Name it]?",
    "[You've earned a card|One card, your choice], {who:@}. [Hidden or top|Top or hidden|Which|Name it]?",
    "[At your leisure|Take your pick], {who:@}. [Hidden or top|Top or hidden|Which|Name it]?",
    "{who:@} [chooses|has the choice|may choose|picks a card|is owed a card|will now decide].",
)
TURNED_DOWN = Moment(
    "turned-down",
    Cue.DEAL,
    "You [left|spurned|skipped|declined|refused|snubbed] [the {card}|{card:a}].",
    "[Hidden was|It hid|Unwanted:|Behind it,] [the {card}|{card:a}].",
    "[Unchosen:|Not taken:|Away goes|In hiding:] [the {card}|{card:a}].",
)
TAKES_THE_LEAD = Moment(
    "takes-the-lead",
    Cue.DEAL,
    "{who:@} [leads|now leads|goes ahead|is in front|is ahead|has the lead|moves ahead|leads the table].",
    "[Advantage,|The lead is with|In front:|Ahead now:|Our leader:] {who:@}.",
)
CARD_LEAVES = Moment(
    "card-leaves",
    Cue.TALK,
    "[No card for anyone|That card leaves play|The card goes unseen|Nobody gets a card].",
    "[That card retires|I'll keep that card|The card stays a secret|One card, unclaimed].",
)
ALONE = Moment(
    "alone", Cue.TALK, "{who:@} [is alone|plays alone|plays on]: [beat|pass|top] {score}, with no miss."
)
RIVALS_BUST = Moment(
    "rivals-bust",
    Cue.TALK,
    "Nobody else is standing, {who:@}. Freeze and win, or play on for more.",
    "Nobody else is standing, {who:@}. The round is yours when you want it.",
)
ONE_MISS = Moment(
    "one-miss",
    Cue.STRIKE,
    "Alone, one miss is the end. {who:@} [stands|stops] on {score}.",
    "[One miss is all it takes|That miss ends it]. {who:@} [stands|stops] on {score}.",
    headline="Frozen",
)
FREEZES = Moment(
    "freezes",
    Cue.TALK,
    "{who:@} [freezes|will freeze|is frozen|chooses to freeze] [at|on] {score}.",
    "[A freeze|Frozen] [at|on] {score}[, for|, says] {who:@}.",
)
UNFREEZES = Moment(
    "unfreezes",
    Cue.REVEAL,
    "{who:@} unfreezes[, sooner than watch|. Mind the puddle|. An early spring|, and is back in play].",
    headline="Unfrozen",
)
STAYS_FROZEN = Moment("stays-frozen", Cue.TALK, "{who:@} [stays frozen|declines to thaw|will not unfreeze].")
EXTRA_QUESTION = Moment(
    "extra-question", Cue.TALK, "[A tie|Level|Nothing in it], so we [need|have] an extra question."
)
WON_WITH_21 = Moment(
    "won-with-21",
    Cue.WIN,
    "{who:@} [wins|takes] the round with 21, and {prize:$}. One can't improve on it.",
    "{who:@} [wins|takes] the round with 21, and {prize:$}. [Textbook|I like a tidy sum].",
    headline="Round won",
)
NO_CATEGORIES = Moment(
    "no-categories", Cue.TALK, "[That was the last category|No categories are left|We are out of categories]."
)
WON_ON_POINTS = Moment(
    "won-on-points",
    Cue.WIN,
    "{who:@} [wins|takes] the round, {score} to {second}, [and|which pays|for] {prize:$}.",
    "[By|At] {score} to {second}, the round [is|goes down as] {who:@}'s, with {prize:$}.",
    headline="Round won",
)
LAST_STANDING = Moment(
    "last-standing",
    Cue.WIN,
    "Nobody else is standing, so {who:@} [wins|takes] the round on {score}, and {prize:$}.",
    "The opposition is bust, so {who:@} [wins|takes] the round on {score}, and {prize:$}.",
    headline="Round won",
)
LAST_TO_BUST = Moment(
    "last-to-bust",
    Cue.WIN,
    "Everyone is bust, but {who:@} went last, and [wins|takes] the round and {prize:$}.",
    headline="Round won",
)
FROZE_FIRST = Moment(
    "froze-first",
    Cue.WIN,
    "Level on {score}, but {who:@} froze there first, and [wins|takes] the round and {prize:$}.",
    headline="Round won",
)
WON_BY_DRAW = Moment(
    "won-by-draw",
    Cue.WIN,
    "Level on {score}, so a draw decides. {who:@} [wins|takes] the round, and {prize:$}.",
    headline="Round won",
)
ROUND_PRIZE = Moment(
    "round-prize", Cue.REVEAL, "[And a prize|Also|Plus|And this|To take home]: {name}. {patter}"
)
IS_OUT = Moment(
    "is-out",
    Cue.TALK,
    "{who:@} is out. [Well played|A pleasure|Do stay|Do come again|My regrets|Blame the deck].",
)
