import json

import pytest

from tests.kit.photographs import photograph


@pytest.fixture
def quiz(tmp_path):
    file = tmp_path / "Gems.csv"
    file.write_text("Question,Answer,Wrong\nRed gem?,Ruby,Jade\nBlue gem?,,\n")
    return file


def stored(bigboard):
    return {pack["name"]: pack for pack in json.loads(bigboard("pack", "list", "--json").out)["packs"]}


def test_check_reports_and_stores_nothing(bigboard, quiz):
    report = json.loads(bigboard("pack", "check", quiz, "--json").out)
    assert [(one["text"], one["answer"], one["wrong"]) for one in report["questions"]] == [
        ("Red gem?", "Ruby", ["Jade"])
    ]
    assert report["skipped"] == [{"line": 3, "reason": "It has no right answer."}]
    assert "Skipped line 3: It has no right answer." in bigboard("pack", "check", quiz).out
    assert "Gems" not in stored(bigboard)


def test_check_tells_programs_of_choices_explanations_and_media(bigboard, quiz):
    quiz.with_name("gem.jpg").write_bytes(photograph())
    quiz.write_text(
        "Question,Answer,Wrong 1,Wrong 2,Explanation,Picture\n"
        "Which of these is NOT red?,Jade,Ruby,Garnet,It is green.,\n"
        "What gem is this?,Ruby,Jade,Opal,,gem.jpg\n"
    )
    found = json.loads(bigboard("pack", "check", quiz, "--json").out)["questions"]
    assert [(one["needs_choices"], one["explanation"], len(one["media"])) for one in found] == [
        (True, "It is green.", 0),
        (False, None, 1),
    ]
    bigboard("pack", "import", quiz)
    assert (
        "leaves behind the picture or sound of 1 question."
        in bigboard("pack", "export", "Gems", quiz.with_name("out.csv")).err
    )
    assert bigboard("pack", "export", "Gems", out := quiz.with_name("out.zip")).err == ""
    assert json.loads(bigboard("pack", "check", out, "--json").out)["questions"] == found


def test_import_keeps_the_credit_and_replaces_only_when_told(bigboard, quiz):
    assert bigboard("pack", "import", quiz, "--credit", "Sam", "--licence", "CC0").status == 0
    quiz.write_text("Question,Answer\nGreen gem?,Jade")
    assert "already a pack" in bigboard("pack", "import", quiz).err
    assert stored(bigboard)["Gems"] == {
        "name": "Gems",
        "counts": {"multiple-choice": 1},
        "credit": "Sam",
        "licence": "CC0",
    }
    assert bigboard("pack", "import", quiz, "--replace").status == 0
    assert stored(bigboard)["Gems"]["counts"] == {"typed": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Question,Answer\nWhy?,", "line 2"),
        ("one,two\n1,2", "--columns"),
        ('{"response_code": 1}', "too few"),
        ("", "empty"),
    ],
)
def test_a_failed_import_stores_nothing(bigboard, quiz, data_folder, text, cause):
    quiz.write_text(text)
    run = bigboard("pack", "import", quiz, "--json")
    assert (run.status, run.out, cause in run.err) == (2, "", True)
    assert list(data_folder.rglob("*.toml")) == []


@pytest.mark.parametrize("command", ["check", "import"])
@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Ruby,Sam,Rubí?", "--columns answer,-,text --header-row 0 --encoding cp850"),
        (
            "Rubí?>Ruby&",
            "--format quizlet --question-side term --within-card > --between-cards & --encoding cp850",
        ),
    ],
)
def test_options_say_how_to_read_a_file(bigboard, quiz, command, text, options):
    quiz.write_text(text, encoding="cp850")
    assert "Rubí? -> Ruby" in bigboard("pack", command, quiz, *options.split()).out


def test_a_file_cannot_drive_the_terminal(bigboard, quiz):
    quiz.write_text(
        "Question,A,B,Answer\n[bold]Red\x1b]0;x\x07?,Ruby,Jade,A\nBlue?,Opal,Jet,\x9b2J", encoding="utf-8"
    )
    out = bigboard("pack", "check", quiz).out
    assert ("[bold]Red" in out, out.replace("\n", "").isprintable()) == (True, True)


@pytest.mark.parametrize("suffix", ["toml", "csv", "xlsx", "zip"])
def test_an_export_imports_again_and_overwrites_only_when_told(bigboard, quiz, tmp_path, suffix):
    bigboard("pack", "import", quiz, "--credit", "Sam")
    file = tmp_path / f"out.{suffix}"
    statuses = [bigboard("pack", "export", "gems", file, *more).status for more in ([], [], ["--replace"])]
    assert statuses == [0, 2, 0]
    bigboard("pack", "import", file, "--name", "Copy")
    packs = stored(bigboard)
    assert packs["Copy"] == packs["Gems"] | {"name": "Copy"}


@pytest.mark.parametrize(("file", "cause"), [("out.pdf", ".xlsx"), ("nowhere/out.csv", "Cannot write")])
def test_export_names_what_is_wrong_with_a_path(bigboard, quiz, tmp_path, file, cause):
    bigboard("pack", "import", quiz)
    run = bigboard("pack", "export", "Gems", tmp_path / file)
    assert (run.status, cause in run.err) == (2, True)
