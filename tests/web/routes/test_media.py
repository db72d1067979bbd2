"""A picture and a sound, from a file to the stage, and through export, backup and restore."""

import io

import pytest
from PIL import Image

from bigboard.questions.media.attachments import attachment
from bigboard.studio.store.connect import sqlite_url
from tests.kit.app_client import app_client
from tests.kit.photographs import beep, photograph
from tests.kit.server import KEY, bearer, refused

PACK = """name = "Seen and heard"
[[multiple-choice]]
category = "Seen"
text = "What colour is on the left?"
answer = "Red"
wrong = ["Blue", "Green"]
picture = "files/flag.jpg"
alt = "Two halves"
[[multiple-choice]]
category = "Heard"
text = "What is this?"
answer = "A beep"
wrong = ["A bark", "A bell"]
sound = "files/beep.wav"
"""
CAMERA = Image.Exif()
CAMERA[0x010F] = "A telltale camera"
FILES = {"flag.jpg": photograph(exif=CAMERA), "beep.wav": beep()}
IDS = {name: attachment(data).id for name, data in zip(("picture", "sound"), FILES.values(), strict=True)}


def write_the_pack(folder, files=FILES):
    (folder / "files").mkdir(parents=True)
    (folder / "ours.toml").write_text(PACK)
    for name, data in files.items():
        (folder / "files" / name).write_bytes(data)


def play_both(api):
    """Each is refused to everyone until its question is up. Return the room's code."""
    code, host = api.open_room("night-high-rollers", packs=["Seen and heard"], rules={"rollers_questions": 2})
    token, aired = api.join(code, "Ann"), set()
    api.post(f"/{code}/start", host).raise_for_status()
    while (view := api.view(code, token))["status"] == "playing":
        aired |= view["scene"]["elements"].get("question", {}).keys() & IDS.keys()
        for kind, id_ in IDS.items():
            statuses = {api.get(f"/{code}/media/{id_}", one).status_code for one in (None, token, host)}
            assert statuses == {200 if kind in aired else 404}
            assert (id_ in api.get(f"/{code}/log").text) == (kind in aired)
        api.move(code, token, view["prompt"]).raise_for_status()
    assert aired == IDS.keys()
    return code


def check_both(api, code):
    picture, sound = (api.get(f"/{code}/media/{id_}") for id_ in IDS.values())
    assert Image.open(io.BytesIO(picture.content)).getpixel((5, 5))[0] > 240
    assert b"telltale" not in picture.content
    assert (sound.content, sound.headers["content-type"]) == (beep(), "audio/wav")


@pytest.mark.parametrize("suffix", ["toml", "zip"])
def test_they_go_from_a_file_to_the_stage_through_export_backup_and_restore(
    api, bigboard, tmp_path, monkeypatch, suffix
):
    write_the_pack(tmp_path / "home")
    assert bigboard("pack", "import", tmp_path / "home" / "ours.toml").status == 0
    shared = tmp_path / f"shared.{suffix}"
    assert bigboard("pack", "export", "Seen and heard", shared).status == 0
    check_both(api, code := play_both(api))
    assert max(len(str(entry.supplied)) for entry in api.stored(code).entries) < 1000
    assert bigboard("backup", tmp_path / "backup.zip").status == 0

    for name, *command in (
        ("restored", "restore", tmp_path / "backup.zip"),
        ("friend", "pack", "import", shared),
    ):
        monkeypatch.setenv("BIGBOARD_DATA", str(tmp_path / name))
        assert bigboard(*command, *["--name", "Seen and heard"] * (name == "friend")).status == 0
        with app_client(sqlite_url(tmp_path / name / "studio.db")) as other:
            check_both(other, code if name == "restored" else play_both(other))
        assert {file.name for file in (tmp_path / name / "packs" / "media").iterdir()} == {*IDS.values()}


def test_an_episode_keeps_them_when_their_pack_has_gone(api, data_folder):
    write_the_pack(data_folder / "packs")
    code = play_both(api)
    for file in (data_folder / "packs" / "ours.toml", *(data_folder / "packs" / "files").iterdir()):
        file.unlink()
    check_both(api, code)


def test_a_question_whose_picture_is_missing_is_skipped_and_named(api, data_folder):
    write_the_pack(data_folder / "packs", {"beep.wav": beep()})
    (problem,) = api.http.get("/api/packs", headers=bearer(KEY)).json()["problems"]
    assert "What colour is on the left?" in problem
    code, _, tokens = api.start(
        "night-high-rollers", packs=["Seen and heard"], rules={"rollers_questions": 3}
    )
    api.finish(code, tokens)
    assert "on the left" not in api.get(f"/{code}/log").text


def test_a_post_describes_a_picture_and_shows_it(api, data_folder):
    write_the_pack(data_folder / "packs")
    for _ in range(20):
        code, _, _ = api.start("night-high-rollers", packs=["Seen and heard"], pace="post")
        if "Two halves" in (answer := api.get(f"/{code}/posts?format=text").json())["posts"][-1]:
            break
    board = Image.open(io.BytesIO(api.get(f"/{code}/posts/2.png").content)).convert("RGB")
    reds = sum(count for count, (red, green, _) in board.getcolors(10**7) if red > 240 and green < 10)
    assert "(With a picture: Two halves)" in answer["posts"][-1]
    assert f"games/api/rooms/{code}/media/{IDS['picture']}" in answer["posts"][-1]
    assert reds > 50_000


def test_only_the_studio_key_reaches_them_outside_a_room(api):
    uploaded = api.http.post("/api/media", content=beep(), headers=bearer(KEY)).json()
    assert uploaded == {"id": IDS["sound"], "kind": "sound"}
    refused(api.http.get(f"/api/media/{IDS['sound']}"), 401)
    ranged = api.http.get(f"/api/media/{IDS['sound']}", headers=bearer(KEY) | {"Range": "bytes=0-3"})
    assert (ranged.status_code, ranged.content) == (206, b"RIFF")
    refused(api.http.get("/api/media/..%2F..%2Fstudio.key", headers=bearer(KEY)), 404)
    refused(api.http.post("/api/media", content=b"neither", headers=bearer(KEY)), 422, "Save it as")
