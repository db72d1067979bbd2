"""SIGame's .siq: a zip of rounds and themes in XML, with their pictures and sounds."""

from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from bigboard.questions.importers.archives import Archive
from bigboard.questions.importers.drafts import Draft, ParsedFile, category_fields, choice, typed
from bigboard.questions.importers.xml_reading import parse_xml

_WORDS, _MEDIA = ("text", "say"), ("image", "voice", "audio")


def recognises(archive: Archive) -> bool:
    return "content.xml" in archive and b"<package" in archive.read("content.xml")[:500]


def read(archive: Archive) -> ParsedFile:
    package = parse_xml(archive.read("content.xml"))
    authors = ", ".join(one.text or "" for one in package.findall("info/authors/author"))
    # Its files' names are escaped, as in an address.
    parts = {unquote(name).rpartition("/")[2]: name for name in archive.names}
    return ParsedFile(
        "sigame",
        _drafts(package),
        name=package.get("name", "")[:80],
        credit=authors,
        unit="item",
        files=lambda name: archive.read(parts[name]) if name in parts else None,
    )


def _drafts(package: Element) -> Iterator[Draft]:
    questions = ((theme, one) for theme in package.iter("theme") for one in theme.iter("question"))
    for number, (theme, question) in enumerate(questions, start=1):
        shown = _content(question)
        text = " ".join(said for kind, said in shown if kind in _WORDS)
        answers = [one.text or "" for one in question.findall("right/answer")]
        options = {
            one.get("name"): one.findtext("item", "") if one.find("item[@type='image']") is None else ""
            for one in question.findall("params/param[@name='answerOptions']/param")
        }
        fields = typed(text, answers)
        if options:
            fields = choice(text, options.get(fields["answer"], ""), options.values())
        fields["media"] = [said.removeprefix("@") for kind, said in shown if kind in _MEDIA]
        others = [kind for kind, _ in shown if kind not in _WORDS + _MEDIA]
        problem = f"it needs {others[0][:20]}, which the stage does not play" if others else ""
        if question.findtext("params/param[@name='answerType']") == "point":
            problem = "its answer is a point on a picture"
        yield Draft(number, fields | category_fields(theme.get("name", "")), problem)


def _content(question: Element) -> list[tuple[str, str]]:
    """Older packages have atoms, and show those after a marker with the answer."""
    parts = question.findall("scenario/atom") or question.findall("params/param[@name='question']/item")
    content = [(one.get("type", "text"), one.text or "") for one in parts]
    return content[: next((n for n, (kind, _) in enumerate(content) if kind == "marker"), None)]
