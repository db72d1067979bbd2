from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from bigboard.cli import options
from bigboard.engine.errors import BadInput

if TYPE_CHECKING:
    from bigboard.questions.importers import ImportResult
    from bigboard.questions.packs.pack_format import Pack

app = typer.Typer(help="Packs of questions and prizes, and the judge of typed answers.", no_args_is_help=True)


def _hint(help_: str, metavar: str = "TEXT") -> Any:
    return typer.Option(help=help_, metavar=metavar)


File = Annotated[Path, typer.Argument(help="A sheet, a pack, or questions saved from another program.")]
Format = Annotated[str | None, _hint("Such as sheet, list, quizlet, anki, aiken or gift.", "ID")]
Encoding = Annotated[str | None, _hint("Such as cp1250 or shift_jis.", "NAME")]
Sheet = Annotated[str | None, _hint("Read only this tab of a workbook.", "TAB")]
HeaderRow = Annotated[int | None, _hint("The row of headings, or 0 for none.", "ROW")]
Columns = Annotated[str | None, _hint("What each holds, as in text,answer,-,wrong. - is ignored.", "ROLES")]
Side = Annotated[Literal["term", "definition"] | None, _hint("The side of a card to ask.", "term|definition")]
Within = Annotated[str | None, _hint("What comes between a card's term and its definition.")]
Between = Annotated[str | None, _hint("What comes between cards. \\n is a line break.")]
_SHOWN = 5


@app.command("list")
def list_packs(as_json: options.Json = False) -> None:
    """List the built-in packs, and those in the data folder's `packs`."""
    from bigboard.studio.files.data_folder import catalog

    found = catalog()
    packs = [pack.describe() for pack in found.packs]
    if as_json:
        return options.print_json({"packs": packs, "problems": found.problems})
    for pack in packs:
        typer.echo(f"{pack['name']:<24} {_counted(pack) or 'empty'}")
    for problem in found.problems:
        typer.echo(f"Left out: {problem}", err=True)
    return None


@app.command()
def check(
    context: typer.Context,
    file: File,
    format: Format = None,  # noqa: A002
    encoding: Encoding = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    columns: Columns = None,
    question_side: Side = None,
    within_card: Within = None,
    between_cards: Between = None,
    as_json: options.Json = False,
) -> None:
    """Show what a question file holds and what would be skipped. Nothing is stored.

    The options from --format to --between-cards are needed only if the file is misread.
    """
    result = _read(file, context.params)
    _report(result, result.pack, "Found", as_json)


@app.command("import")
def import_file(
    context: typer.Context,
    file: File,
    name: Annotated[str | None, typer.Option(help="What to call the pack, if not the file's name.")] = None,
    credit: Annotated[str | None, typer.Option(help="Who wrote the questions.")] = None,
    licence: Annotated[str | None, typer.Option(help="The terms that they come under.")] = None,
    replacing: Annotated[bool, typer.Option("--replace", help="Replace your pack of that name.")] = False,
    format: Format = None,  # noqa: A002
    encoding: Encoding = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    columns: Columns = None,
    question_side: Side = None,
    within_card: Within = None,
    between_cards: Between = None,
    as_json: options.Json = False,
) -> None:
    """Store a question file as a pack.

    The options from --format to --between-cards are needed only if the file is misread.
    """
    from bigboard.studio.files.data_folder import user_packs

    result = _read(file, context.params)
    pack = result.pack
    if not any(pack.entries.values()):
        raise BadInput(
            "\n".join([f"Nothing in {file} can be used, so nothing was stored.", *_remarks(result)])
        )
    pack = replace(
        pack, name=name or pack.name, credit=credit or pack.credit, licence=licence or pack.licence
    )
    _report(result, user_packs().add(pack, replace=replacing), "Stored", as_json)


@app.command()
def export(
    name: Annotated[str, typer.Argument(help="A name from `bigboard pack list`.")],
    file: Annotated[Path, typer.Argument(help="The file to write: .toml, .zip, .csv or .xlsx.")],
    replacing: Annotated[bool, typer.Option("--replace", help="Write over the file if it is there.")] = False,
) -> None:
    """Save a pack as a pack file, a sheet, or a zip with its media."""
    from bigboard.questions.file_writing import write_whole
    from bigboard.questions.sheet_export import SUFFIXES, exported, left_behind
    from bigboard.studio.files.data_folder import catalog

    [pack] = catalog().choose([name])
    if (suffix := file.suffix[1:].lower()) not in SUFFIXES:
        raise BadInput(f"{file} should end in one of: .{', .'.join(SUFFIXES)}.")
    write_whole(file, exported(pack, suffix), replace=replacing, option="--replace")
    typer.echo(f"Saved {pack.name!r} as {file}.")
    if suffix in ("csv", "xlsx") and (warning := left_behind(pack)):
        typer.echo(warning, err=True)


# So that an answer such as -40 is not taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def judge(
    expected: Annotated[
        str, typer.Argument(help="The answer. | separates alternatives; (words) are optional.")
    ],
    typed: Annotated[str, typer.Argument(help="What a contestant typed.")],
    as_json: options.Json = False,
) -> None:
    """Print right, wrong or close."""
    from bigboard.questions.judge.matching import examine

    verdict = examine([expected], typed).verdict
    return options.print_json({"verdict": verdict}) if as_json else typer.echo(verdict)


def _read(file: Path, parameters: dict[str, Any]) -> "ImportResult":
    from bigboard.questions.file_reading import read_bytes
    from bigboard.questions.importers import Hints, read
    from bigboard.questions.importers.sheets.headings import are_enough

    given = {hint: parameters[hint] for hint in Hints.__struct_fields__}
    if given["columns"]:
        given["columns"] = [role.strip(" -").lower() for role in given["columns"].split(",")]
    result = read(read_bytes(file), file.name, Hints(**given), file.parent)
    if (sheet := result.sheet) and sheet.rows and not are_enough(sheet.columns):
        top = " | ".join(sheet.headings if sheet.header_row else sheet.rows[0])
        raise BadInput(
            f"{file} begins: {top[:200]}\n{result.notice}\n"
            "Give it the headings Question and Answer, or add options such as "
            "--columns text,answer,wrong --header-row 1 (0 if it has no headings)."
        )
    return result


def _report(result: "ImportResult", pack: "Pack", verb: str, as_json: bool) -> None:
    from msgspec import structs

    from bigboard.questions.importers import FORMATS
    from bigboard.questions.packs.needs import needs_its_choices

    about = pack.describe()
    if as_json:
        questions = [
            structs.asdict(one)
            | {
                "needs_choices": needs_its_choices(one),
                "explanation": one.explanation or None,
                "media": one.attachments,
            }
            for one in result.questions
        ]
        skipped = [{"line": one.line, "reason": one.reason} for one in result.skipped]
        found = {"format": result.format, "questions": questions, "skipped": skipped}
        return options.print_json(found | {"pack": about, "notice": result.notice})
    lines = [
        f"{verb} {pack.name!r}: {_counted(about) or 'nothing to use'}.",
        f"Format: {FORMATS[result.format]}",
    ]
    lines += [f"{key.title()}: {about[key]}" for key in ("credit", "licence") if about[key]]
    lines += [f"  {question.text} -> {question.answer}" for question in result.questions[:_SHOWN]]
    if len(result.questions) > _SHOWN:
        lines.append(f"  and {len(result.questions) - _SHOWN:,} more")
    return typer.echo("\n".join(lines + _remarks(result)))


def _remarks(result: "ImportResult") -> list[str]:
    skipped = [f"Skipped {result.unit} {one.line}: {one.reason}" for one in result.skipped]
    return skipped + ([result.notice] if result.notice else [])


def _counted(about: dict[str, Any]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in about["counts"].items())
