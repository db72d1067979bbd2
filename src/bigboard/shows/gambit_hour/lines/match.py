"""What the host says in the match, and in Sudden Death."""

from bigboard.kit import Cue, Moment

MATCH_OPENS = Moment(
    "match-opens", Cue.TALK, "{who:@} [challenges|takes on|faces|sits down with] our champion, {rival:@}."
)
GAME_OPENS = Moment(
    "game-opens",
    Cue.REVEAL,
    "[For|Worth|Now for] {worth:$}. [The {card} is up|First card, {card:a}].",
    "[For|Worth|Now for] {worth:$}. [We open with {card:a}|I turn up {card:a}|The {card} opens].",
)
YOUR_LETTER = Moment(
    "your-letter",
    Cue.TICK,
    "[A letter|Which letter|Your letter][, {who:@}|, please, {who:@}]?",
    "[A letter|Which letter|Your letter][, then, {who:@}|, if you would, {who:@}]?",
    "[Which one|Where next|What will it be][, {who:@}|, please, {who:@}]?",
    "[Which one|Where next|What will it be][, then, {who:@}|, if you would, {who:@}]?",
    "[Your choice of letter|Which shall I open|Any letter in mind][, {who:@}|, please, {who:@}]?",
    "[Your choice of letter|Which shall I open|Any letter in mind][, then, {who:@}|, if you would, {who:@}]?",
    "[Your turn|Pick one][, {who:@}|, please, {who:@}|, then, {who:@}|, when ready, {who:@}].",
    "[To you|Name a letter|Choose a letter][, {who:@}|, please, {who:@}].",
    "[To you|Name a letter|Choose a letter][, then, {who:@}|, when ready, {who:@}].",
    "[Over to you|One letter|Your pick][, {who:@}|, please, {who:@}|, then, {who:@}|, when ready, {who:@}].",
    "{who:@} [to pick|to play|has the letters|will choose].",
)
ITEM = Moment(
    "item",
    Cue.DEAL,
    "Letter {letter}[:| is| hides| brings| means| holds] {name}.",
    "[It's|Now|Next,|We have] {name}.",
    "{name}[|, then].",
)
ITEM_WON = Moment(
    "item-won",
    Cue.SUCCESS,
    "{total:$}[, your card| to {who:@}| for {who:@}|, {who:@}| in bonus| banked|. Quite so].",
    "{total:$}[. Very good|. Neat|. Just so|. Noted|. Splendid|. Bravo| it is].",
    "{who:@} [banks|earns|adds|gets|collects|pockets|gains|wins|nets|takes|scores] {total:$}.",
    "[Bank|Good for|That pays|That's|That earns|I owe you|A bonus of] {total:$}.",
    "[A tidy|A neat|A useful|A quiet|A handy|Worth|Yours:|Here's] {total:$}.",
    "[I make that|Credit:|You earn|You bank|You win|Banked:|A cool|A welcome] {total:$}.",
)
ITEM_RUN = Moment(
    "item-run",
    Cue.TALK,
    "{count} tests in a row, {who:@}. [I'll check your sleeves|Do leave some for others].",
    "{count} tests in a row, {who:@}. [I am nearly impressed|This is becoming a habit].",
)
ITEM_MISSED = Moment(
    "item-missed",
    Cue.TALK,
    "[A miss|Missed|No luck|Alas|A pity|Not so]. {rival:@} has the card.",
    "[A miss|Missed|No luck|Alas|A pity|Not so]. [{rival:@}'s card|Control to {rival:@}].",
)
MISSES_AGAIN = Moment(
    "misses-again",
    Cue.TALK,
    "Another miss. {rival:@} has the card, and [sends thanks|is getting used to it].",
    "Another miss. {rival:@} has the card, and [tries to look sorry|makes no complaint].",
)
CHASE_MISSED = Moment("chase-missed", Cue.DEAL, "[A miss|Missed|No luck|Alas|Oh dear|A pity], {who:@}.")
MISSES = (ITEM_MISSED, MISSES_AGAIN, CHASE_MISSED)
BOTH_LEAD = Moment(
    "both-lead",
    Cue.TALK,
    "[Which|What] [word|one word|single word] [fits both|means both|suits both|does for both]?",
)
LINK_LEAD = Moment(
    "link-lead",
    Cue.TALK,
    "[Which|What] [word|one word] [links these two|joins these|goes between|fills the gap]?",
)
PHRASE_LEAD = Moment(
    "phrase-lead",
    Cue.TALK,
    "[Name|Give me|Find|Tell me] the [familiar phrase|usual saying|everyday phrase|plain version].",
)
HINT = Moment(
    "hint",
    Cue.TALK,
    "{who:@} [wants a clue|takes the hint|would like a letter]. It pays less, and starts with {letter}.",
)
HIGH_LOW = Moment(
    "high-low",
    Cue.TICK,
    "[Two cards|Any two|Two of the thirteen|Pick two][, {who:@}|, please|, if you would].",
)
FIRST_OF_TWO = Moment(
    "first-of-two",
    Cue.DEAL,
    "[First,|We start with|The mark is|To begin,|Face up:|The first is] [the {card}|{card:a}].",
)
SECOND_OF_TWO = Moment(
    "second-of-two",
    Cue.REVEAL,
    "[You say|You call|{who:@} says|{who:@} calls] {call}. [The {card}|It's {card:a}|I turn {card:a}].",
)
ACE_AND_TWO = Moment("ace-and-two", Cue.TALK, "An ace and a 2 [win|pay], whatever the call.")
DICE_CALLED = Moment("dice-called", Cue.TALK, "{who:@} [calls|says|goes for|fancies] {call}.")
DICE_ROLL = Moment("dice-roll", Cue.ROLL, "{who:@} [says|calls|wants|backs|fancies|goes for] {call}…")
DICE_SHOW = Moment(
    "dice-show", Cue.DEAL, "[It's|I see|We have|They say|Rolled:|That's|They show|I count|They make] {total}."
)
SEVEN = Moment("seven", Cue.DEAL, "[Seven|A seven|Exactly seven], which wins [anyway|either way], for less.")
CONTROLS_THE_CARD = Moment(
    "controls-the-card",
    Cue.TICK,
    "[Keep or give|Yours or theirs|Who gets it][, {who:@}|, then, {who:@}]?",
    "[Keep or give|Yours or theirs|Who gets it][, please, {who:@}|, would you say, {who:@}]?",
    "[Where to|Whose card|Where shall I put it][, {who:@}|, then, {who:@}]?",
    "[Where to|Whose card|Where shall I put it][, please, {who:@}|, would you say, {who:@}]?",
    "[Keeping it|Which hand|Who shall have it][, {who:@}|, then, {who:@}]?",
    "[Which hand|Who shall have it][, please, {who:@}|, would you say, {who:@}]?",
    "{who:@} [controls|places|directs|decides on] [the card|this one].",
)
KEEPS = Moment(
    "keeps",
    Cue.DEAL,
    "{who:@} [keeps|takes|holds|claims|wants|accepts|retains|adopts|hangs on to] it.",
    "[Mine|Keep|I'll keep it], says {who:@}.",
    "{who:@} will [keep|take|have|hold] it.",
    "[Kept by|Claimed by|It stays with] {who:@}.",
    "{who:@} keeps [the card|this one].",
)
GIVES = Moment(
    "gives",
    Cue.DEAL,
    "{who:@} [gives|passes|hands|slides|sends] it to {rival:@}.",
    "[From {who:@} to|{who:@}'s gift to|A present from {who:@} to] {rival:@}.",
)
GIVES_AGAIN = Moment(
    "gives-again",
    Cue.DEAL,
    "{who:@} gives {rival:@} yet another. [So thoughtful|Such generosity|It isn't even a birthday].",
)
FREEZES = Moment(
    "stands",
    Cue.REVEAL,
    "{who:@} freezes [at|on] {score}. [No misses|Don't miss|A miss loses|No slips], {rival:@}.",
    "Frozen [at|on] {score}. {rival:@} [must not miss|dare not miss|loses on a miss].",
    headline="Frozen",
)
GAME_WON_WITH_21 = Moment(
    "game-won-with-21",
    Cue.WIN,
    "[Twenty-one wins|Game, with 21|That 21 takes the game]. {who:@} has {mine:$} to {theirs:$}.",
    headline="Game",
)
RIVAL_BUSTS = Moment(
    "rival-busts",
    Cue.WIN,
    "{rival:@} [busts, and loses|is bust. Game|loses on a bust]. {who:@} has {mine:$} to {theirs:$}.",
    headline="Game",
)
PASSES_THE_FREEZE = Moment(
    "passes-the-freeze",
    Cue.WIN,
    "[That beats the freeze|The freeze is passed]. Game to {who:@}, on {mine:$} to {theirs:$}.",
    "[That melts the freeze|Past the freeze]. Game to {who:@}, on {mine:$} to {theirs:$}.",
    headline="Game",
)
FREEZE_HOLDS = Moment(
    "freeze-holds",
    Cue.WIN,
    "[So the freeze wins|That miss loses the game]. {who:@} has {mine:$} to {theirs:$}.",
    "[The freeze takes the game|The freeze holds. Game]. {who:@} has {mine:$} to {theirs:$}.",
    headline="Game",
)
COMES_BACK = Moment(
    "comes-back",
    Cue.TALK,
    "{who:@} was two games down. I had your coat ready.",
    "{who:@} was two games down. [So much for an early night|I never doubted it, aloud].",
)
DOUBLED = Moment(
    "doubled", Cue.TALK, "[From here on|From this game|Now], [bonus money is doubled|bonuses pay double]."
)
MATCH_WON = Moment(
    "match-won",
    Cue.WIN,
    "[First to|Having reached] {target:$}, {who:@} wins the match: {prize:$}, [with|including] this: {name}.",
    headline="The match",
)
MATCH_SNATCHED = Moment(
    "match-snatched",
    Cue.WIN,
    "[On that one card|By Sudden Death], {who:@} wins the match: {prize:$}, [with|including] this: {name}.",
    headline="The match",
)
NEW_CHAMPION = Moment(
    "new-champion",
    Cue.REVEAL,
    "{who:@} is our new champion. [Thank you, {rival:@}|Kindly swap chairs|The chair, please, {rival:@}].",
    headline="Champion",
)
STILL_CHAMPION = Moment(
    "still-champion",
    Cue.REVEAL,
    "{who:@} is still champion. [Thank you, {rival:@}|No need to get up|Well tried, {rival:@}].",
    headline="Champion",
)
BANKS_PAID = Moment(
    "banks-paid",
    Cue.WIN,
    "{who:@} wins, and [collects|is paid|takes home] both banks: {prize:$}.",
    headline="Winner",
)

# Sudden Death

STILL_OPEN = Moment(
    "still-open",
    Cue.TALK,
    "{games} games, and [nobody|neither of you] has [reached|made] {target:$}.",
    "That was the last of {games} games, and nobody has {target:$}.",
)
CALL_THE_COIN = Moment(
    "call-the-coin", Cue.TALK, "[Call the coin|Heads or tails, please|The coin first. Your call], {who:@}."
)
COIN = Moment("coin", Cue.REVEAL, "{caller:@} [calls|says] {called}, and it's {coin}. {who:@} chooses.")
TWO_CARDS = Moment("two-cards", Cue.DEAL, "Two cards, face down.", "[First or second|Which card], {who:@}?")
TAKES_ONE = Moment("takes-one", Cue.DEAL, "{who:@} [takes|picks|will have] the {which}.")
TURN_IT_OVER = Moment(
    "turn-it-over", Cue.SUSPENSE, "[For|Slowly, for|This one for] {who:@}…", "{who:@}'s card is…"
)
SUDDEN_CARD = Moment("sudden-card", Cue.REVEAL, "[The|It's the] {card}.")
DEAL_AGAIN = Moment("deal-again", Cue.TALK, "[Equal|Nothing between them]. [We deal again|Again, then].")
HIGHER_CARD = Moment(
    "higher-card", Cue.SUCCESS, "{who:@} [has|holds|shows] the higher card, {score} to {second}."
)
