"""Escapes people's text, so that a forum or a chat server makes no link, mention or smiley of it.

Links, mentions and smileys are found after escapes are read, and BBCode has no escape that all forums
share. So whatever could be recognised is broken by a zero-width space, which readers do not see.
"""

import re

GAP = "\N{ZERO WIDTH SPACE}"

# Line breaks, terminal controls, half characters, and overrides that would reverse the rest of the line.
_BLANK = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")
_RECOGNISED = re.compile(
    r"""
      [@\#\[]                           # mentions, channels, tags
    | [<;=](?=\S)                       # HTML, timestamps, <!channel>, winks
    | :(?=\S)(?!(?<=\d:)\d\d(?![\w:]))  # schemes, emoji codes, smileys, but not 12:30
    | \.(?=[^\W\d])                     # domains
    | w(?=ww\d*\.) | /(?=/) | \b[ur]/   # other links
    | &(?=\w+;)                         # entities
    | \](?=\() | \|(?=\|) | ~(?=~) | `(?=`)  # what chat services find even in plain text
    | \b[8b](?=-?[)|]) | \((?=[yn]\)) | o(?=_o) | \bo(?=0\b) | \?(?=\?\?) | \^(?=[-_]?\^)  # smileys
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = re.compile(r"[\\`*_\[\]<~|]")
# Lists, rules, headings, quotations, and what a chat client takes as a command.
_OPENER = re.compile(r"[-+](?![$\w])|\d+[.)](?!\S)|[#>=/]|s/")


def one_line(text: str) -> str:
    return _BLANK.sub(" ", text)


def inert(text: str) -> str:
    return _RECOGNISED.sub(rf"\g<0>{GAP}", text)


def inert_markdown(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", inert(text))


def inert_start(line: str) -> str:
    """Some marks mean something only at the start of a line."""
    return GAP + line if _OPENER.match(line) else line
