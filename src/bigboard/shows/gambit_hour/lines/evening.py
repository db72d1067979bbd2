"""What the host, a dry and unhurried croupier, says to open and close the show, and of jackpots."""

from bigboard.kit import Cue, Moment

WELCOME = Moment(
    "welcome",
    Cue.REVEAL,
    "Good evening. The Big Gambit Hour has {total:$} in jackpots. Do sit.",
    "The Big Gambit Hour, and {total:$} in jackpots. I counted twice.",
    "The Big Gambit Hour is open. {total:$} in jackpots, none of it mine.",
    "This is The Big Gambit Hour. {total:$} in jackpots, and no hurry.",
    "Welcome to The Big Gambit Hour. Kindly admire {total:$} in jackpots.",
)
CHAMPION_DRAWN = Moment(
    "champion-drawn",
    Cue.REVEAL,
    "The draw [picks|seats] {who:@} as champion, to wait for the match.",
    "The champion's chair is empty, so the draw [picks|seats] {who:@}, who waits for the match.",
    "The draw makes {who:@} champion. The rest of you must work for it.",
    headline="Champion",
)
CHAMPION_RETURNS = Moment(
    "champion-returns",
    Cue.REVEAL,
    "Our champion, {who:@}, [is back|returns|has the good chair], and plays for night {night}.",
    "{who:@} is champion, and after night {night}. I kept the seat warm.",
    headline="Champion",
)
LAST_TIMES_WINNER = Moment(
    "last-times-winner",
    Cue.TALK,
    "{who:@} won last time, and starts again from the bottom.",
    "Last time's winner, {who:@}, must queue with the rest.",
)
LAST_TIMES_SECOND = Moment(
    "last-times-second",
    Cue.TALK,
    "{who:@} was second last time. I doubt it's forgotten.",
    "Welcome back, {who:@}. Second last time, as I recall.",
    "{who:@}, second last time, has unfinished business.",
)
RETIRES = Moment(
    "retires",
    Cue.WIN,
    "{who:@} retires as champion. The House breathes again.",
    "{who:@} retires as champion. [I may even miss you|I shall have the chair framed].",
    headline="A great champion",
)
BACK_NEXT_TIME = Moment(
    "back-next-time",
    Cue.REVEAL,
    "{who:@} is champion, with night {night} to play for. The jackpots will keep.",
    "{who:@} [leaves as|ends the night as] champion, with night {night} to play for. The jackpots will keep.",
    "{who:@} is champion, with night {night} to play for. I'll lock up the jackpots.",
    "{who:@} leaves as champion, with night {night} to play for. I'll lock up the jackpots.",
    "{who:@} ends the night as champion, with night {night} to play for. I'll lock up the jackpots.",
)

# Jackpots and prizes

JACKPOT = Moment(
    "jackpot",
    Cue.WIN,
    "{who:@} [takes|collects|wins|relieves us of] the {name} jackpot: {prize:$}.",
    "The {name} jackpot, {prize:$}, [goes|slides over|passes] to {who:@}.",
    headline="{name} jackpot",
)
BIG_JACKPOT = Moment(
    "big-jackpot",
    Cue.JACKPOT,
    "{who:@} wins the {name} jackpot: {prize:$}. [I may raise an eyebrow|Someone fetch the manager a chair].",
    "{who:@} wins the {name} jackpot: {prize:$}. [I am, inwardly, cheering|We shall need a larger rake].",
    headline="{name} jackpot",
)
LUCKY_7_HOLDS = Moment(
    "lucky-7-holds", Cue.REVEAL, "Three 7s in a hand [win|would take|claim|earn] the Lucky 7: {prizes}."
)
PACKAGE_HOLDS = Moment(
    "package-holds",
    Cue.REVEAL,
    "[In the Grand Package|The Grand Package holds]: {prizes}.",
    "[Tonight's Grand Package|Inside the Grand Package]: {prizes}.",
)
JACKPOT_HELD = Moment("jackpot-held", Cue.REVEAL, "[Inside it|Which is to say|To be wrapped]: {prizes}.")
