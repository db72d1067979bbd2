"""The manual is true: its examples run and print what it says, its links lead somewhere, and its flags exist.

`test_lab.py` runs programming.md, `test_example_show.py` holds the tutorial's excerpts to their source, and
`browser/nginx.py` serves through the proxy's block.
"""

import json
import re
import shlex
import tomllib
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase

import pytest
import typer
from markdown_it import MarkdownIt

from bigboard.cli import app
from bigboard.engine import registry
from bigboard.questions.packs.pack_format import parse_pack
from tests.kit.server import Server
from tests.questions.importers.saving import xlsx_of

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
COMMAND_LINE = typer.main.get_command(app)
# An illegal reply is asked for again, so every key in turn gets through any prompt.
EVERY_KEY = "\n".join(["", *map(str, range(1, 29)), *ascii_uppercase, ""]) * 200
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
FINDINGS = ROOT / "docs/reference/findings.md"


def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [one for block in blocks for one in (block, *(block.children or ()))]


def fenced(page, language):
    return [one.content for one in tokens(page) if one.type == "fence" and one.info == language]


def examples(page):
    """Each command, and what the page shows it printing: a `text` block straight after its own."""
    found = []
    for block, after in pairwise([*tokens(page), None]):
        if block.type == "fence" and block.info == "sh":
            *first, last = block.content.splitlines()
            shown = after.content if after and after.info == "text" else ""
            found += [*((line, "") for line in first), (last, shown)]
    services = re.findall(r"(?m)^ExecStart=\S*/(.*)", "".join(fenced(page, "ini")))
    return found + [(line, "") for line in services]


def is_shown_as(printed, shown):
    """Line for line, whatever the spacing. A line of `…` stands for any that are left out."""

    def lines(text):
        return [" ".join(line.split()) + "\n" for line in text.splitlines() if line.strip()]

    pattern = "".join(r"(?:.*\n)*" if line == "…\n" else re.escape(line) for line in lines(shown))
    return bool(re.fullmatch(pattern, "".join(lines(printed))))


def rows(text):
    """Of every table, with the headings."""
    lines = (line for line in text.splitlines() if line.startswith("| "))
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def with_option(words, option, value):
    at = words.index(option) if option in words else len(words)
    return [*words[:at], option, str(value), *words[at + 2 :]]


class Reader:
    """Types a page's examples in order, in an empty folder. Other people's addresses become its own."""

    def __init__(self, request, stack):
        self.fixture, self.stack, self.swaps = request.getfixturevalue, stack, {}
        self.folder, self.monkeypatch = self.fixture("tmp_path"), self.fixture("monkeypatch")
        self.monkeypatch.chdir(self.folder)
        self.printed = ""

    def follow(self, line):
        words, self.printed = shlex.split(line, comments=True), ""
        with self.monkeypatch.context() as shell:
            if words[0].startswith("BIGBOARD_DATA=~/"):
                shell.setenv("BIGBOARD_DATA", str(self.folder / words.pop(0).partition("~/")[2]))
            match words[2:] if words[:2] == ["python", "-m"] else words:
                case ["bigboard", *arguments]:
                    self.bigboard(self.made_our_own(arguments))
                case ["uvx", "--from", "git+URL", script]:  # test_packaging.py runs it
                    assert script in project(ROOT)["scripts"]
                case ["make", target]:
                    assert f"\n{target}:" in (ROOT / "Makefile").read_text(encoding="utf-8")
                case ["pip", "install", *what]:
                    self.install(what)
                case ["dask", program, *arguments]:  # parsed, and not run
                    import_module(f"distributed.cli.dask_{program}").main.make_context(program, arguments)
                case _:
                    pytest.fail(f"Teach Reader to follow: {line}")
        if written := re.search(r"# writes (\S+) here", line):
            assert list(self.folder.glob(re.sub(r"\d", "[0-9]", written[1]))), line

    def bigboard(self, words):
        match words:
            case [] | ["serve", *_]:
                self.serve(words[1:])
            case ["play", *_]:
                self.run(*words, *["--seed", 1] * ("--seed" not in words), typed=EVERY_KEY)
            case ["odds" | "simulate" | "report", *_]:
                self.run(*with_option(with_option(words, "--games", 2), "--jobs", 1))
            case ["verify", log]:
                self.run("play", "semi-final", "--bots-only", "--seed", 1, "--log", log)
                self.run(*words)
            case ["pack", "check", sheet]:
                Path(sheet).write_bytes(xlsx_of(sample_sheet()))
                assert json.loads(self.run(*words, "--json"))["skipped"] == []
                self.run(*words)
            case ["post", *_]:
                self.post(words)
            case ["backup" | "transfer", *_]:
                self.run("post", "new", "semi-final", "--player", "Ann")
                self.run(*words)
            case ["pack", "import" | "export" | "judge", *_] | ["restore" | "tidy", *_]:
                self.run(*words)
            case _:
                pytest.fail(f"Teach Reader to run: bigboard {shlex.join(words)}")

    def post(self, words):
        match words[1:]:
            case ["new", *_]:
                self.swaps["CODE"] = json.loads(self.run(*words, "--json"))["code"]
            case ["read", "CODE", replies, *options]:  # on a page that opens no room
                self.post(["post", "new", "gambit-game", "--player", "Ann", "--player", "Bo"])
                Path(replies).write_text("Ann: cut at 17", encoding="utf-8")
                self.run("post", "read", self.swaps["CODE"], replies, *options)
            case ["status" | "move" | "show" | "read", *_]:
                self.run(*words)
            case _:
                pytest.fail(f"Teach Reader to run: bigboard {shlex.join(words)}")

    def run(self, *words, typed=""):
        ran = self.fixture("bigboard")(*words, typed=typed)
        assert (ran.status, bool(ran.out)) == (0, True), f"{words}: {ran.err}"
        self.printed = ran.out
        return ran.out

    def serve(self, options):
        options = with_option(with_option(options, "--host", "127.0.0.1"), "--port", 0)
        with Server(self.fixture("data_folder"), *options) as server:
            assert server.view(server.open_room()[0])["status"] == "lobby"

    def install(self, what):
        match what:
            case ["-e", folder]:
                (about := self.folder / "guest-1.dist-info").mkdir()
                (about / "METADATA").write_text("Name: guest\nVersion: 1\n")
                shows = project(ROOT / folder)["entry-points"]["bigboard.shows"]
                entries = (f"{name} = {show}" for name, show in shows.items())
                (about / "entry_points.txt").write_text("\n".join(["[bigboard.shows]", *entries]))
                for path in (self.folder, ROOT / folder / "src"):
                    self.monkeypatch.syspath_prepend(path)
                registry.shows.cache_clear()
                self.stack.callback(registry.shows.cache_clear)
            case _:
                assert what in ([f".[{extra}]"] for extra in project(ROOT)["optional-dependencies"])

    def made_our_own(self, words):
        for before, word in pairwise(["", *words]):
            elsewhere = before == "--scheduler" or re.search(r":|^[/~]|\.\.", word)
            if elsewhere and word not in self.swaps:
                self.swaps[word] = self.stand_in_for(word)
        return [self.swaps.get(word, word) for word in words]

    def stand_in_for(self, address):
        match address.partition("://"):
            case ("postgresql", "://", _):
                return self.fixture("postgres").new_database()
            case ("https", "://", _):
                return "https://localhost/bigboard"
            case ("tcp", "://", _):
                from distributed import LocalCluster

                where = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
                cluster = LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **where)
                return self.stack.enter_context(cluster).scheduler_address
            case (folder, "", _) if folder.endswith("/"):
                (ours := self.folder / Path(folder).name).mkdir()
                return f"{ours}/"
        pytest.fail(f"Teach Reader what stands in for {address}")


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def sample_sheet():
    page = (ROOT / "docs/reference/question-formats.md").read_text(encoding="utf-8")
    return rows(page.split("## Sheets\n\n")[1].split("\n\n")[0])


@pytest.fixture
def reader(request, bigboard):
    with ExitStack() as stack:
        yield Reader(request, stack)


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, reader):
    for line, shown in examples(page):
        reader.follow(line)
        assert not shown or is_shown_as(reader.printed, shown), f"{line}\n{reader.printed}"


@every_page
def test_all_output_follows_a_command(page):
    assert [shown for _, shown in examples(page) if shown] == fenced(page, "text")


@pytest.mark.parametrize(
    ("shown", "holds"),
    [("a  1\nb 2\nc 3", True), ("a 1\n…", True), ("…\nb 3\n…", False), ("a 1\nb 2", False), ("a\n…", False)],
)
def test_output_must_match(shown, holds):
    assert is_shown_as("a 1\n\n b 2 \nc 3\n", shown) == holds


def findings():
    return rows(FINDINGS.read_text(encoding="utf-8"))


def solved_games():
    games = [row for row in findings() if row[0].startswith("`") and row[1] != "Chance"]
    quoted = None
    for words, chance, mean, _ in games:
        quoted = quoted if chance == "the same" else chance
        yield pytest.param(words.strip("`").split(), quoted, mean, id=words.strip("`"))


@pytest.mark.slow
@pytest.mark.parametrize(("words", "chance", "mean"), list(solved_games()))
def test_the_findings_quote_the_odds(words, chance, mean, bigboard):
    odds = json.loads(bigboard("odds", *words, "--json").out)
    assert (odds["exact"], f"${odds['mean_prize']:,.2f}") == (True, mean if "." in mean else f"{mean}.00")
    if fraction := re.match(r"(\d+) in (\d+)", chance):
        assert odds["win"] == pytest.approx([int(fraction[1]) / int(fraction[2])] * len(odds["win"]))
    else:
        assert [round(100 * win, 1) for win in odds["win"]] == percentages(chance)


def percentages(text):
    return [float(number) for number in re.findall(r"([\d.]+)%", text)]


def test_the_findings_captions_quote_the_odds(bigboard):
    page = FINDINGS.read_text(encoding="utf-8")
    never = json.loads(bigboard("odds", "semi-final", "--bots", "never-pass", "--json").out)
    caption = re.search(r"When nobody passes, they are .*", page)[0]
    assert [round(100 * win, 1) for win in never["win"]] == percentages(caption)
    median = re.search(r"median of (\$[\d,]*\d)", page)[1]
    assert is_shown_as(bigboard("odds", "millionaire-bonus").out, f"…\nMedian {median}\n…")


@pytest.mark.slow
@pytest.mark.parametrize("show", ["instant-millionaire", "high-rollers", "gambit-hour"])
def test_the_findings_quote_what_an_episode_costs(show, bigboard):
    [line] = (line for line, _ in examples(FINDINGS) if show in line)
    [(_, mean, median, top, jackpot, minutes)] = (
        row for row in findings() if row[0] == registry.shows()[show].title
    )
    name, one_in = re.fullmatch(r"the (.*), 1 in ([\d.]+)", jackpot.replace("in 1 episode", "1")).groups()
    shown = f"Mean prize {mean}\nMedian {median}\n99th percentile {top}\n…\nThe {name} 1 in {one_in}"
    printed = bigboard(*line.split()[1:]).out
    assert is_shown_as(printed, f"…\n{shown}\nMinutes on air {minutes}"), printed


@pytest.mark.parametrize("line", ["rm x", "bigboard juggle", "bigboard transfer mysql://localhost/x"])
def test_an_example_of_a_new_kind_fails(line, reader):
    with pytest.raises(pytest.fail.Exception, match="Teach Reader"):
        reader.follow(line)


def test_no_example_hides_in_a_block_of_another_name():
    fences = [one for page in PAGES for one in tokens(page) if one.type in ("fence", "code_block")]
    assert [
        one.content for one in fences if one.info != "sh" and re.search(r"(?m)^\W*bigboard ", one.content)
    ] == []


def test_the_toml_examples_are_read_by_the_product(bigboard, tmp_path):
    found = {page.name: blocks for page in PAGES if (blocks := fenced(page, "toml"))}
    [pack], [rules], [entry_point] = map(
        found.pop, ("question-formats.md", "commands-and-routes.md", "writing-a-show.md")
    )
    assert found == {}
    assert sum(parse_pack(pack, "the example").describe()["counts"].values()) == pack.count("[[")
    (tmp_path / "rules.toml").write_text(rules, encoding="utf-8")
    assert "£500,000" in bigboard("odds", "millionaire-bonus", "--rules", tmp_path / "rules.toml").out
    assert tomllib.loads(entry_point)["project"].items() <= project(ROOT / "examples/hot-air").items()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    addresses = filter(None, (one.attrGet("href") or one.attrGet("src") for one in tokens(page)))
    local = (address.partition("#") for address in addresses if "://" not in address)
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in local]


@every_page
def test_links_lead_somewhere(page):
    assert [(to, at) for to, at in links(page) if not to.exists() or (at and at not in anchors(to))] == []


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} - {to for to, _ in links(PAGES[0])} == set()


def flags_of(command):
    own = {"--help", *(flag for parameter in command.params for flag in parameter.opts)}
    return own.union(*map(flags_of, getattr(command, "commands", {}).values()))


@every_page
def test_every_flag_exists(page):
    others = (
        "--board-",
        "uv ",
        "uvx ",
        "pipx ",
        "tsc ",
        "systemctl ",
        "python ",
        "--progress",
    )  # other programs, and a CSS property
    for span in (one.content for one in tokens(page) if one.type == "code_inline"):
        command = COMMAND_LINE
        for word in span.split()[1:] if span.startswith("bigboard ") else ():
            command = getattr(command, "commands", {}).get(word, command)
        if not span.startswith(others) and span != "--extra dev":
            assert set(re.findall(r"--[a-z][a-z-]*", span)) <= flags_of(command), span
