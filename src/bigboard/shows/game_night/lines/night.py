"""Between the rounds."""

from bigboard.kit import Cue, Moment

WELCOME = Moment(
    "welcome",
    Cue.TALK,
    "[Welcome to|It's|This is] Game Night! {amount:$} each, and the biggest bank wins.",
    "Game Night! {amount:$} each. Richest wins, and friendships may vary.",
    "Oh good, it's you lot. Here's {amount:$} each. Richest wins!",
)
WELCOME_SOLO = Moment(
    "welcome-solo",
    Cue.TALK,
    "Just you and me, {names}. Here's {amount:$}. Make it grow!",
    "[Welcome|Hello|There you are], {names}! You start with {amount:$}.",
)
BANK_SOLO = Moment(
    "bank-solo",
    Cue.TALK,
    "[You have|You're on|That makes it|Your bank:] {amount:$}.",
)
ENDS_SOLO = Moment(
    "ends-solo",
    Cue.SUCCESS,
    "[You finish on|That's your score:|In the end, it's] {amount:$}!",
)
LAST_WINNER = Moment(
    "last-winner",
    Cue.TALK,
    "{who:@} won last time, and has mentioned it.",
    "Last time's winner: {who:@}. Get them!",
    "{who:@} won last time. No pressure.",
    "Still smug from last time, {who:@}?",
)
LATECOMERS = Moment(
    "latecomers",
    Cue.TALK,
    "Make room for {names}, in with {amount:$}!",
    "Welcome, {names}! Here's {amount:$}.",
    "Fashionably late: {names}, with {amount:$}.",
    "Traffic, was it, {names}? Have {amount:$}.",
)
DOUBLE = Moment(
    "double",
    Cue.SUCCESS,
    "[This round|This one|It all] pays double!",
    "Double money, [everybody|folks|you lot]!",
    "Double money. Sit up!",
    "Money doubles. Don't panic!",
    "Double money, double trouble!",
    headline="Double money",
)
RAISED = Moment(
    "raised",
    Cue.SUCCESS,
    "[This round|This one|It all] pays {times} times over!",
    "The money is times {times}[ now|, folks|. Sit up]!",
    headline="Money × {times}",
)
ROUND_WON = Moment(
    "round-won",
    Cue.TALK,
    "[Round to|Won by] {names}: {amount:$}, for {why}.",
    "{names} [wins|takes] it: {amount:$}, for {why}.",
)
ROUND_SHARED = Moment(
    "round-won",
    Cue.TALK,
    "[Round to|Shared by] {names}: {amount:$} each, for {why}.",
    "{names} [share|split] it: {amount:$} each, for {why}.",
)
SCORES = Moment(
    "scores",
    Cue.TALK,
    "Nobody [came out ahead|made a profit|won that one].",
    "No winners. Let's forget that round.",
)
FINAL_SCORES = Moment(
    "final-scores",
    Cue.SPIN,
    "And the final standings…",
    "So, who has won the night?",
    "The moment of truth…",
    "Brave faces, everyone…",
)
RUNNER_UP = Moment(
    "runner-up",
    Cue.TALK,
    "[In second place|Second tonight], with {amount:$}: {names}.",
    "Well played, {names}: second, [with|on] {amount:$}.",
)
STILL_LEADS = Moment(
    "still-leads",
    Cue.SUCCESS,
    "{who:@} [still leads|stays top|is still top|stays ahead], [on|with] {amount:$}.",
    "No shifting {who:@}, on {amount:$}.",
)
LONG_LEAD = Moment(
    "long-lead",
    Cue.SUCCESS,
    "{who:@} still leads, on {amount:$}. [Yawn|Typical|Naturally].",
    "Still {who:@}, on {amount:$}. [Do something|Wake up], you lot!",
    "{who:@} won't budge from the top: {amount:$}.",
    "Guess who leads? {who:@}, on {amount:$}.",
)
NEW_LEADER = Moment(
    "new-leader",
    Cue.SUCCESS,
    "{who:@} [takes the lead|goes top|hits the front], [with|on] {amount:$}!",
    "The one to catch: {who:@}, on {amount:$}!",
)
OVERTAKES = Moment(
    "overtakes",
    Cue.SUCCESS,
    "{who:@} [passes|overtakes] {rival:@}, and [leads|is top] [with|on] {amount:$}!",
    "Move over, {rival:@}. {who:@} leads, on {amount:$}!",
    "Look away, {rival:@}. {who:@} is top, on {amount:$}!",
)
BACK_ON_TOP = Moment(
    "back-on-top",
    Cue.SUCCESS,
    "{who:@} is back [on top|in front], [with|on] {amount:$}!",
    "Miss the view, {who:@}? Top again, on {amount:$}!",
)
LEVEL = Moment(
    "level",
    Cue.SUCCESS,
    "{names} [are joint top|share the lead|lead together], on {amount:$}.",
    "{names} lead on {amount:$}. Share nicely.",
)
WINNER = Moment(
    "winner",
    Cue.WIN,
    "{names} wins, with {prize:$}!{story}",
    "Our winner is {names}, with {prize:$}!{story}",
    "Take a bow, {names}: you win, with {prize:$}!{story}",
    "{names} wins, with {prize:$}, and will be unbearable!{story}",
    headline="The winner",
)
TIE_BREAK = Moment(
    "tie-break",
    Cue.SUSPENSE,
    "Level on money, so right answers decide it…",
    "A tie! Who had the most right answers?",
    "The banks are level. It goes to right answers…",
)
WINNERS = Moment(
    "winners",
    Cue.WIN,
    "{names} share the win, with {prize:$} each!",
    "It's a tie! {names} win, on {prize:$}!",
    "We can't part {names}: winners, with {prize:$} each!",
    headline="A shared win",
)
