"""Crazy Eights, Lucky Dice and the semi-final. A listener must always learn whose box it was."""

from bigboard.kit import Cue, Moment

HOW_TO_WIN = Moment(
    "how-to-win",
    Cue.TALK,
    "[Win|You win] by {feat}, or by [being last in|surviving].",
    "Outlast the rest, or [win|win sooner] by {feat}!",
    "[Win it|Take this game] by {feat}, or by being last in.",
)
NEXT_UP = Moment(
    "next-up",
    Cue.TICK,
    "[Over to|On to|Now for|Next is|Here comes|Control goes to|Play moves to|Let's hear it for] {who:@}.",
    "[Your|It's your|Now it's your] [pick|turn|move|choice|board|moment|chance|call], {who:@}.",
    "[Step up|You're up|You're on|Go ahead|Take it away|Good luck|Take your time|All yours], {who:@}.",
    "[Which box|Which number|Which one|What'll it be|Where to|Feeling lucky][ now|], {who:@}?",
    "{who:@} [is up|is next|has control|takes over|steps up|has the board].",
    "Think outside the box, {who:@}. Then pick one.",
    "Opportunity knocks, {who:@}!",
)
PICK = Moment(
    "pick",
    Cue.SUSPENSE,
    "{who:@} [wants|picks|takes|tries|chooses|fancies|likes|calls|opens|risks|trusts] [box|number|] {box}…",
    "{who:@} [goes for|asks for|points to|settles on|goes with|opts for|bets on|turns to] [box|] {box}…",
    "[It's|That's|So,|Now|And it's|Here's] [box|number] {box} for {who:@}…",
    "[Box|Number] {box}[ it is|, then|? OK|? Sure|? Right], {who:@}…",
    "[Open|Show us|Let's see|Let's have|Here comes|On to|Look in|Peek in] [box|] {box}, {who:@}…",
    "[Good luck|Hold on|Brace up|Here goes|Stand by], {who:@}. [It's|Box] {box}…",
    "Be kind to {who:@}, box {box}…",
    "{box}! Fine number, {who:@}…",
    "{who:@} has a hunch: {box}…",
    "Knock knock, {box}. It's {who:@}…",
)
SUCCESS = Moment(
    "success",
    Cue.SUCCESS,
    "[Yes|Oh boy|Hooray|Golly|Bingo|Whew]! {found}.",
    "{found}. [Safe|Super|Terrific|Dandy|Swell|Wonderful|Beautiful|That'll do|What a pick|Good going]!",
    "{found}. [Nice one|Well done|Breathe out|Way to go|Bravo|Good for you], {who:@}!",
    "{found}. Hot dog!",
    "{found}. I could hug you!",
    "{found}. Frame that one!",
)
HOT_STREAK = Moment(
    "hot-streak",
    Cue.SUCCESS,
    "{found}. {count} [in a row|straight|running][ for|,] {who:@}!",
    "{found}. {count} in a row! Somebody fan {who:@}!",
)
WINNING_FIND = Moment(
    "winning-find",
    Cue.SUCCESS,
    "{found}. [That wins it|That's the game|It's a win|You've won], {who:@}!",
    "{found}. Ring the bells, it's a win!",
    headline="That wins it",
)
STRIKE = Moment(
    "strike",
    Cue.STRIKE,
    "[Oh no|Ouch|Oh dear|Shucks|Rats|Aw]! {found}. Strike {count}.",
    "{found}. [Strike|That's strike] {count}[|, {who:@}|, I'm afraid|, my friend|, darn it].",
    "{found}. [Sorry,|Oops,|Oh my,|Gee,] strike {count}.",
    "{found}. Strike {count}. I felt that.",
    "{found}. Fiddlesticks, strike {count}.",
    headline="Strike {count}",
)
LAST_WARNING = Moment(
    "last-warning",
    Cue.STRIKE,
    "{found}. Strike {count}. [Last chance|Thin ice|Careful|Steady], {who:@}!",
    "{found}. Strike {count}, [with none to spare|one from out].",
    "[Uh-oh|Oh my|Yikes|Gulp]! {found}. Strike {count}, {who:@}.",
    headline="Strike {count}",
)
OUT = Moment(
    "out",
    Cue.STRIKE,
    "{found}. Strike {count}. [Sorry|Oh my|Aw], {who:@}, you're out.",
    "{found}. Strike {count}, and {who:@} [is out|goes out].",
    "{found}. Strike {count} puts {who:@} out.[ What a sport!| Big hand!|]",
    "{found}. Strike {count}. Out, {who:@}, but not of our hearts.",
    headline="Out",
)
AGAIN = Moment(
    "again",
    Cue.TICK,
    "{who:@} [goes again|stays with it|presses on|keeps going|wants another|keeps control|plays on]!",
    "[One more|Another|Another box|No passing] for {who:@}!",
    "[That's the spirit|What pluck|Good for you|Go get it|How brave|What gumption], {who:@}!",
    "{who:@} had a good breakfast!",
    "Fortune favors {who:@}, I hope!",
)
PASS = Moment(
    "pass",
    Cue.TALK,
    "{who:@} [passes|passes it|passes control|passes the board] to {rival:@}.",
    "{who:@} passes. [Good luck|Over to you|Your pick|You're up|All yours|Step up], {rival:@}!",
    "[A pass|It's a pass|That's a pass]! [Good luck|Over to you|Your turn|You're on], {rival:@}.",
    "A pass, with love, to {rival:@}.",
    "A pass! Sharing is caring, {rival:@}.",
    "{who:@} passes. Say thank you, {rival:@}!",
)
ALWAYS_PASSES = Moment(
    "always-passes",
    Cue.TALK,
    "{who:@} passes again, to {rival:@}. What a quarterback!",
    "Another pass, to {rival:@}. Such manners, {who:@}!",
    "{who:@} passes to {rival:@}. It's becoming a tradition!",
    "Yet another pass! {who:@} just loves to give, {rival:@}.",
    "A pass to {rival:@}. I'd have bet my tie on it, {who:@}!",
)
MONEY_LINE_WON = Moment(
    "money-line-won",
    Cue.WIN,
    "{who:@} wins {how}, and [takes|gets|collects] {prize:$}!",
    "[Hats off|Take a bow], {who:@}! You win {prize:$}, {how}.",
    "{who:@} wins the {prize:$} Money Line, {how}!",
    "{who:@} wins {prize:$}, {how}. I'm tickled pink!",
    headline="Winner",
)
SEMI_FINAL_WON = Moment(
    "semi-final-won",
    Cue.WIN,
    "{who:@} wins {how}, and [has earned a shot at|will play for|goes on to play for] {million:$}!",
    "{who:@} wins {how}! Next stop: a try for {million:$}.",
    headline="Champion",
)
SEMI_FINAL_WON_ALONE = Moment(
    "semi-final-won-alone",
    Cue.WIN,
    "{who:@} wins {how}, and [takes|gets|collects|goes home with] {prize:$}!",
    headline="Winner",
)
