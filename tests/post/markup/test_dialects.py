import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from linkify_it import LinkifyIt

from bigboard.post.markup.blocks import Bold, Bullets, Code, Heading, Link, Paragraph, Speech, When
from bigboard.post.markup.dialects import Dialect, write
from tests.kit.rendered_posts import rendered, tags, visible

NAMES = [
    *("[b]x", "[/b]", "[*]", "[url=http://a.com]a[/url]", "[/quote]", "[a](b)", "![a](b)", "[a]: b"),
    *("@everyone", "@here", "@ann", "<@1>", "<@&1>", "#general", "<#1>", "<!channel>", "<t:1:R>", "u/ann"),
    *("`", "```", "**a**", "_a_", "~~a~~", "||a||", "\\", "<b>a", "&amp;", "&#64;a", "a!", "$5."),
    *("# a", "a #", "-# a", "- a", "+ a", "1. a", "1)", "> a", ">>> a", "---", "===", "    a", "a\n\n# b"),
    *("http://a.com", "www.a.com", "a.com", "//a.com", "ann@a.com", "mailto:a@b.co", "discord.gg/abc"),
    *(":smile:", ":100:", ":)", ":D", ";-)", "8)", "(y)", "o_O", "???", "/shrug"),
]
# What forums and chat clients act on, and the renderers here do not.
ALIVE = re.compile(r"[@#]\w|<[@#!]|<t:|:\w+:|:[()D]|;-?\)|\b8\)|\(y\)|o_O|\?\?\?|\|\||\bu/\w|^/|^-#", re.M)
URL = "https://studio.example/deadline?at=1800000000"

every_dialect = pytest.mark.parametrize("dialect", Dialect)
seeded = settings(max_examples=100, derandomize=True, deadline=None)
letters = st.characters(exclude_categories=["C"])
texts = st.lists(st.sampled_from([*NAMES, *" *_!.:<>()a1"]) | st.text(letters, max_size=3), max_size=4)
texts = texts.map("".join)
lines = st.lists(texts | texts.map(Bold), max_size=4)


def html(blocks, dialect):
    return "\n".join(rendered(text, dialect) for text in write(blocks, dialect))


def words(line):
    return " ".join("".join(getattr(span, "text", span) for span in line).split())


def everywhere(line):
    return [Heading(words(line)), Paragraph(line), Speech([line, line]), Bullets([line, line], lead=line)]


def assert_stays_text(line, dialect):
    page = html(everywhere(line), dialect)
    bold = any(isinstance(span, Bold) and span.text.strip() for span in line)
    assert tags(page) == tags(html(everywhere([Bold("a") if bold else "a"]), dialect))
    marks = ["== ", "", "", "", "", "- ", "- "] if dialect is Dialect.TEXT else [""] * 7
    assert visible(page).split("\n") == [mark + words(line) for mark in marks]
    [source] = write([Paragraph(line)], dialect)
    assert not ALIVE.search(source)
    assert not LinkifyIt().test(source)


@every_dialect
def test_a_name_stays_text_wherever_it_is_put_and_however_it_is_cut(dialect):
    for name in NAMES:
        for line in ([name], [Bold(name)], ["a", Bold(name), "b"], [name[0], Bold(""), name[1:]]):
            assert_stays_text(line, dialect)
        assert_stays_text([name[0], Bold(name[1:])], dialect)


@every_dialect
@seeded
@given(line=lines.filter(words))
def test_any_text_reads_the_same_and_adds_no_element(dialect, line):
    assert_stays_text(line, dialect)


@pytest.mark.parametrize("dialect", [Dialect.BBCODE, Dialect.MARKDOWN, Dialect.DISCORD])
def test_the_renderers_would_notice(dialect):
    assert {"a", "strong"} <= tags(rendered("[b]a[/b] **b** www.a.com", dialect))


@every_dialect
def test_ordinary_lines_are_left_alone(dialect):
    for line in ("Ann +$1,500: Top Card. It's 8♠ (20%)", "-$2.50 at 12:30, Q & A... Really?!"):
        assert write([Paragraph([line])], dialect) == [line]


@every_dialect
def test_controls_reach_no_terminal_and_empty_blocks_leave_nothing(dialect):
    blocks = [Heading(" "), Speech([]), Paragraph(["a\x1b\u202e\r\nb"]), Bullets([[""]])]
    assert write(blocks, dialect) == ["a b"]


@pytest.mark.parametrize(
    ("dialect", "expected"),
    [
        (
            Dialect.BBCODE,
            "[b][u]Round 1[/u][/b]\n\n[quote]Hello\n[b]Ann[/b][/quote]\n\nSeed [code]ab12[/code]\n"
            f"[list]\n[*]Fri 15 Jan 2027, 08:00 UTC ([url={URL}]in your time zone[/url])\n[/list]",
        ),
        (
            Dialect.MARKDOWN,
            "## Round 1\n\n> Hello  \n> **Ann**\n\n"
            f"Seed `ab12`\n\n- Fri 15 Jan 2027, 08:00 UTC ([in your time zone]({URL}))",
        ),
        (
            Dialect.DISCORD,
            "## Round 1\n\n> Hello\n> **Ann**\n\nSeed `ab12`\n- <t:1800000000:F> (<t:1800000000:R>)",
        ),
        (
            Dialect.TEXT,
            "== Round 1\n\n  Hello\n  Ann\n\n"
            f"Seed ab12\n- Fri 15 Jan 2027, 08:00 UTC (in your time zone <{URL}>)",
        ),
    ],
)
def test_each_kind_of_block(dialect, expected):
    deadline = Bullets([[When(1_800_000_000.5, URL)]], lead=["Seed ", Code("ab12")])
    assert write([Heading("Round 1"), Speech([["Hello"], [Bold("Ann")]]), deadline], dialect) == [expected]


@pytest.mark.parametrize("dialect", [Dialect.BBCODE, Dialect.MARKDOWN, Dialect.DISCORD])
def test_no_name_changes_the_link_beside_it(dialect):
    for name in NAMES:
        page = html([Paragraph([name, Link("here", URL), name])], dialect)
        assert (tags(page) - {"p"}, re.findall(r'href="(.*?)"', page)) == ({"a"}, [URL])


def test_discord_is_split_between_blocks_and_a_heading_goes_with_its_block():
    first, second = Paragraph(["a" * 1900]), Bullets([["b" * 50], ["c" * 50]])
    assert write([first, Heading("Scores"), second], Dialect.DISCORD) == [
        "a" * 1900,
        f"## Scores\n\n- {'b' * 50}\n- {'c' * 50}",
    ]


def test_discord_is_filled_to_its_limit_and_no_further():
    def count(last):
        return len(write([Paragraph(["a" * 1000]), Paragraph([last])], Dialect.DISCORD))

    assert [count(last) for last in ("♠" * 998, "♠" * 999, "🎲" * 499, "🎲" * 500)] == [1, 2, 1, 2]


def test_a_long_block_is_split_between_lines_and_a_long_line_between_words():
    messages = write([Bullets([[f"item {n:03}"] for n in range(300)])], Dialect.DISCORD)
    assert (len(messages), "\n".join(messages)) == (2, "\n".join(f"- item {n:03}" for n in range(300)))
    messages = write([Speech([[Bold("word " * 500)]])], Dialect.DISCORD)
    assert [bool(re.fullmatch(r"> \*\*word( word)*\*\*", message)) for message in messages] == [True, True]


def test_a_link_that_no_message_can_hold_is_refused():
    with pytest.raises(ValueError, match="shorter address"):
        write([Paragraph([Link("here", URL * 50)])], Dialect.DISCORD)


long_lines = st.builds(lambda line, times: line * times, lines, st.sampled_from([1, 40, 200]))
bodies = long_lines.map(Paragraph) | st.builds(Bullets, st.lists(long_lines, max_size=3), lines)


@settings(seeded, max_examples=30)
@given(st.lists(st.tuples(texts.map(Heading), bodies), max_size=3))
def test_splitting_loses_nothing_and_strands_no_heading(sections):
    blocks = [*(block for section in sections for block in section), Paragraph(["The end"])]
    messages = write(blocks, Dialect.DISCORD)
    assert all(0 < len(message) <= 2000 for message in messages)
    assert not any(message.split("\n")[-1].startswith("## ") for message in messages)
    split, whole = html(blocks, Dialect.DISCORD), html(blocks, Dialect.MARKDOWN)
    assert "".join(visible(split).split()) == "".join(visible(whole).split())
    assert tags(split) <= {"h2", "p", "ul", "li", "strong"}
