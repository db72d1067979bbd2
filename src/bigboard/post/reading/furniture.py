"""The lines that forums, chats and mail programs put around a message. Each pattern is for a whole line."""

import re

from bigboard.post.reading.vocabulary import either

LONGEST = 200
"""No longer line is furniture, which also bounds the time that a pattern can take."""

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH = rf"(?:{_MONTHS})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?:today|yesterday|(?:mon|tue|wed|thu|fri|sat|sun)(?:day|sday|nesday|rsday|urday)?)"
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?: (?:utc|gmt|[a-z]{1,2}[sd]t))?"
_DATE = (
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}|{_MONTH} (?:\d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?|\d{{4}}|'\d\d)"
    rf"|\d\d?(?:st|nd|rd|th)? {_MONTH}(?:,? \d{{4}})?)"
)
_SPAN = "[smhdwy]|mo|sec|min|hr|second|minute|moment|hour|day|week|month|year"
WHEN = (
    rf"(?:(?:{_DAY},? )?{_DATE}(?:,? (?:at |- )?{_CLOCK})?|{_DAY},? (?:at )?{_CLOCK}|{_CLOCK}(?:,? {_DATE})?"
    rf"|(?:\d{{1,3}}|an?|one) ?(?:{_SPAN})s?\.? ago|just now)"
)
_NAME = r"(?P<name>[^\s:][^:]{0,39}?)"
_COUNTS = either("""
    posts|messages|joined|join date|location|reaction score|reputation|rep power|likes received|points|karma
    gender|registered|trophy points|threads|has thanked|been thanked|thanks given|pronouns|contact
    member since|age|thanks|thanked|likes given
    solutions|awards|trophies|likes|badges|xp|level|occupation|interests
""")
_RANKS = r"well-known|active|new|senior|junior|full|hero|sr\.|jr\.|staff|registered|global|super|site|forum"


def _line(*patterns: str) -> re.Pattern[str]:
    return re.compile("(?i)" + "|".join(f"(?:{one})" for one in patterns))


HEADERS = [
    _line(one)
    for one in (
        rf"(?:(?:unread )?post ?)?by {_NAME} (?:»|on) (?:{WHEN}|.*\d:\d\d.*)",  # phpBB
        rf"(?:\[[–+-]\] ?)?{_NAME}(?: \[\w\]| \(.*\))? ?(?:\d+ points?|\[score hidden\]) ?{WHEN}.*",  # Reddit
        rf'from: "?{_NAME}"?(?: ?[<\[(]\S+@\S+)?',  # e-mail
        rf'"?{_NAME}"? <\S+@\S+>.*',
        # Discord and Reddit
        rf"(?:u/)?{_NAME}(?: (?:op|mod|app|bot))? ?[—–•·-] ?(?:{WHEN}|\d+[mhd])(?: ?[•·].*)?",
        rf"(?:from|posted by|#\d+) {_NAME},?(?: sent| on)? {WHEN}",
        rf"{_NAME} is (?:offline|online now|online)",  # vBulletin
        rf"{_NAME}(?: app| bot)?,? (?:(?:posted|replied|commented) (?:on )?)?"  # Slack
        rf"[\[(]?(?=.*(?:\d:\d\d|ago)){WHEN}[\])]?(?: #\d+)?",
    )
]
"""Each names the author of the lines that follow."""
CHAT_LINES = [
    _line(one)
    for one in (
        rf"(?:[\[(]?{WHEN}[\])]? ?)?<[ @+%~&]?(?P<name>[^\s<>][^<>]{{0,39}})>:? ?(?P<text>.*)",  # IRC
        rf"[\[(]?{WHEN}[\])]?(?: -)? {_NAME}:(?: (?P<text>.*))?",  # WhatsApp
        rf"{_NAME} [\[(]{WHEN}[\])]: ?(?P<text>.*)",
    )
]
NAME_FIRST = _line(rf"{_NAME}(?:(?<! ):| :(?= ))(?!\d\d|//) ?(?P<text>.*)")
CHAT_NOTICE = _line(
    rf"\[{WHEN}\] .*",
    rf"{WHEN} - .*",
    rf"(?:{WHEN} )?(?:-!-|-->|<--) .*",
    r"\S+ (?:has )?(?:joined|left|quit)(?: the \w+| #\S+| \(.*\))?\.?",
)

PROFILE = _line(
    rf"(?!thanks:)(?:{_COUNTS}) ?:.*",
    r"thanks: [\d,]+|thanked [\d,]+ times?\b.*|location (?-i:[A-Z]).*",
    rf"(?:{_COUNTS}) ?(?:[\d,.]+k?|{WHEN})",
    rf"(?:(?:{_RANKS}) ){{0,2}}"
    r"(?:members?|moderator|administrator|admin|newbie|regular|veteran|user|guest)",
    r"[\d,.]+k? posts|offline|online|user avatar|view profile|contact \S+|original poster|op|top 1% \w+",
    r"trust level \d",
)
"""It is about a person, and so follows their name."""
BARE_COUNT = _line(_COUNTS)
STAMP = _line(
    rf"(?:[—–•·] ?)?(?:post(?:ed)?:? |edited |\d+ points? (?:[•·] )?)?"
    rf"\[?(?:{WHEN}|\d{{1,2}}[mhd])\]?(?: \(.{{1,30}}\))?(?: ?#\d+)?",
    rf"#\d+ {WHEN}|[—–•·]|« ?(?:reply #\d+ )?on:.*",
    r"(?:re|subject|sent|posted|date|to|cc): .*|to (?:me|host)(?:, .{0,40})?",
)
"""It heads a message."""
POST_NUMBER = _line(r"#\d+(?: \(permalink\))?|new|add bookmark|post|quote|thread starter|author")
_BUTTON = either(r"""
    like|reply|quote|multi-?quote|\+ ?quote|report|share|save|award|upvote|downvote|vote|follow|permalink
    embed|parent|give award|reply with quote|logged|report to moderator|report post|bookmark|add reaction
    forward|more replies|reply all|delete|block user|mark unread|hide|flag|view thread|copy link
    back to top|[⬆⬇▲▼]
""")
BUTTONS = _line(
    rf"(?:(?:\d{{1,4}} )?(?:{_BUTTON})[ |•·]{{0,3}}){{1,8}}",
    r"\d+ (?:points?|likes?|repl(?:y|ies))\b.{0,40}|reactions?:.*|likes:.*|.{1,60} likes? this\.?",
)
SIGNATURE = _line(
    r"--|[-_—=~]{3,}|sent from .*|get outlook for .*",
    r"-+ ?(?:original|forwarded) message ?-+|signature:?.*|sig:.*",
)
NOISE = _line(
    r"«? ?last edit(?:ed)?\b.*|\(edited\)|spoiler:?(?: \w+)?|show|code:(?: select all)?|<media omitted>",
    r"\d+ (?:days?|months?) later|page \d+ of \d+.*|new messages|u/\S+ avatar|\d+ posts? • .*",
    r"(?:tel|phone|mobile|mob)\b[.: ]{1,3}[+(\d][\d ()-]{6,}|suggested topics|r/\w+|forum rules\b.*",
    r"(?:jump to|post reply|display posts|return to (?:board|“))\b.*",
)
REACTIONS = _line(r"(?:(?::[\w+-]+:|[^\w\s#$(.,-]{1,4}) ?\d{1,2} ?){1,8}")
SIGN_OFF = _line(r"[~—–-]{0,2} ?(?P<name>.{1,40}?)(?: x{1,3})?")
QUOTE_OPENS = _line(
    r"(?!i\b).{1,150} (?:said|wrote|writes):(?P<rest>.*)",
    r"(?:quote:? )?originally posted by .*",
    r"quote from:? .*",
    r"quote:",
)
OWN_HEADER = _line(rf"(?:on .{{1,60}}\d(?: ?[ap]m)?,? )?{_NAME}(?: <\S+@\S+>)? (?:said|wrote|writes):")
"""At the top of a paste, it names the author and opens no quote."""
AROUND_A_NAME = re.compile(r"^(?:@|u/|~ ?)| (?:\(\w+/\w+\)|\[\w+\],?)$")
PHPBB_DATE = re.compile(r"\b[A-Z][a-z]{2} [A-Z][a-z]{2} \d\d, \d{4} \d\d?:\d\d [ap]m")
NAMED = re.compile(
    r"(?m)(?:@|^To: |"
    r"(?i:\b(?:hi|hello|hey|dear|morning|evening|thanks|posted by) |quote=\"?))([A-Z][a-z]{1,20})\b"
    r"|\b([A-Z][a-z]{1,20})(?: (?:said|wrote):| [—•] )"
)
"""Someone who is greeted or quoted. It is not for a whole line."""
QUOTE_CLOSES = _line(r".*click to (?:expand|shrink)\W*")


def fits(pattern: re.Pattern[str], line: str) -> re.Match[str] | None:
    return pattern.fullmatch(line) if len(line) <= LONGEST else None
