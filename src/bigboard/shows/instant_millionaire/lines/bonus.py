"""The bonus game."""

from bigboard.kit import Cue, Moment

OPENS = Moment(
    "bonus-opens",
    Cue.TALK,
    "[We start at|Here's] {stake:$}, {who:@}. [Dodge both Xs|Miss both Xs], and it jumps to {million:$}!",
)
PICKS_LETTER = Moment(
    "picks-letter",
    Cue.SUSPENSE,
    "{who:@} [picks|wants|tries|chooses|trusts|goes for|calls for] the {letter}…",
    "[Behind|Show us|Let's see|Turn over|Here comes|All eyes on|Open up] the {letter}…",
    "The {letter}. [Hold your breath|I can't look|Hold my hand]…",
    "Give me the {letter}…",
)
GOES_ON = Moment(
    "goes-on",
    Cue.TICK,
    "{who:@} [goes on|plays on|presses on|keeps going|isn't done|wants more]!",
    "[On we go|Onward|Here we go|What courage|Bless your heart|Hold on to your hat], {who:@}!",
    "No stopping {who:@}!",
)
DOLLAR_SIGN = Moment(
    "dollar-sign",
    Cue.SUCCESS,
    "[A|It's a|Yes, a|Gosh, a] dollar sign! {amount:$}!",
    "Dollar sign! [That's|Up to|Make it] {amount:$}!",
    "[Yes|Money|Hooray]! Up to {amount:$}!",
    "A sign of good times: {amount:$}!",
)
AT_STAKE = Moment(
    "at-stake",
    Cue.TALK,
    "[Another|A second|One more] X would [pay|mean|leave] {amount:$}.",
)
FIRST_X = Moment(
    "first-x",
    Cue.STRIKE,
    "An X. The top prize is gone, but you still have {amount:$}.",
    "Oh, it's an X. No jackpot tonight, but {amount:$} is still yours.",
    "That's the first X. It costs the top prize, but not your {amount:$}.",
    "An X, my least favorite letter. No jackpot, but you have {amount:$}.",
    headline="First X",
)
X_AT_ONCE = Moment(
    "x-at-once",
    Cue.STRIKE,
    "An X, so no jackpot. But [the other X next|a second X right now] pays {both:$}!",
    "An X, but here's a silver lining: another right now pays {both:$}!",
    headline="First X",
)
SECOND_X = Moment(
    "second-x", Cue.STRIKE, "[It's|And there's|Oh! It's] the [second|other] X.", headline="Second X"
)
STOPPED = Moment(
    "stopped",
    Cue.WIN,
    "{who:@} stops, and [takes|wins] {prize:$}!",
    "A cool head! {who:@} stops with {prize:$}.",
    "{who:@} stops. A bird in the hand, and this one's worth {prize:$}!",
    headline="Takes the money",
)
FALLS = Moment(
    "falls",
    Cue.LOSE,
    "That ends it, and {who:@} [takes|finishes on] {prize:$}.",
    "Oh, {who:@}. You leave this game with {prize:$}, and my admiration.",
    "A brave try, {who:@}, and {prize:$} to show for it.",
    headline="So close",
)
DOUBLE_X = Moment(
    "double-x",
    Cue.JACKPOT,
    "Two Xs straight away! That pays {prize:$}, {who:@}!",
    "Two wrongs do make a right! Both Xs win {who:@} {prize:$}!",
    "Both Xs, first time? That's worth {prize:$}, {who:@}!",
    headline="Double X",
)
ALL_SIGNS = Moment(
    "all-signs",
    Cue.JACKPOT,
    "Every dollar sign! {who:@} wins {prize:$}!",
    "{who:@} found every dollar sign, for {prize:$}!",
    "What nerve! Every dollar sign, and {prize:$} for {who:@}!",
    headline="All the way",
)
MILLION = Moment(
    "million",
    Cue.JACKPOT,
    "Every dollar sign, and not one X! {who:@}, you've won {prize:$}!{cheer}",
    "It's happened! Not one X, and {prize:$} for {who:@}!{cheer}",
    "Not one X! Somebody pinch me! {who:@} wins {prize:$}!{cheer}",
    headline="Instant Millionaire",
)
