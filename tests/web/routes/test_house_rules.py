import json
import tomllib

import pytest

from bigboard.engine import registry
from tests.kit.server import KEY, bearer

IM, HR = "/api/shows/instant-millionaire", "/api/shows/high-rollers"


@pytest.mark.parametrize("show", registry.shows())
def test_the_form_has_every_setting_with_its_limits(api, show):
    settings = api.http.get(f"/api/shows/{show}/settings").json()["settings"]
    assert [one["name"] for one in settings] == list(registry.shows()[show].rules.model_fields)
    assert all(one["description"] for one in settings)
    limited = [one for one in settings if one["kind"] not in ("switch", "text")]
    assert all(len(one["options"]) > 1 if "options" in one else one["min"] < one["max"] for one in limited)
    assert set(registry.shows()[show].rules.headings.values()) < {one["heading"] for one in settings}


def test_a_combination_that_cannot_be_played_is_refused_with_the_reason(api):
    body = {"name": "Ours", "rules": {"semi_final_balls": 6, "semi_final_boxes": 5}}
    checked = api.http.post(f"{IM}/settings/check", json=body).json()
    assert checked["settings"] == ["semi_final_boxes", "semi_final_balls"]
    saving = api.http.post(f"{IM}/presets", json=body, headers=bearer(KEY))
    assert (saving.status_code, saving.json()["detail"]) == (422, checked["problem"])
    assert api.http.get(f"{IM}/presets", headers=bearer(KEY)).json() == {"presets": []}


@pytest.mark.parametrize("name", ["Family night", "../..", ".hidden", "100% ünï/code?"])
def test_a_preset_is_a_file_that_the_command_line_takes(api, data_folder, name):
    rules = {"currency": "£", "cars": [5, 50], "money_at_risk": False, "insurance": True}
    for saved_as in (name, name.upper()):
        body = {"name": saved_as, "edition": "1974", "rules": rules}
        api.http.post(f"{HR}/presets", json=body, headers=bearer(KEY)).raise_for_status()
    del rules["insurance"]
    assert api.http.get(f"{HR}/presets", headers=bearer(KEY)).json()["presets"] == [
        {"name": name, "rules": rules}
    ]
    (file,) = data_folder.rglob("*.toml")
    assert (file.parent, tomllib.loads(file.read_text("utf-8"))) == (
        data_folder / "rules/high-rollers",
        rules,
    )
    api.http.delete(f"{HR}/presets", params={"name": name}, headers=bearer(KEY)).raise_for_status()
    assert not file.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_toml_goes_out_and_comes_back(api, encoding):
    rules = {"currency": "kr\u00a0", "cars": [5, 50], "insurance": False}
    text = api.http.post(f"{HR}/settings/toml", json={"rules": rules}).text
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert api.http.post(f"{HR}/settings/read", content=saved).json() == {"rules": rules}


def test_a_file_that_is_not_this_show_s_rules_is_refused(api):
    for content, cause in ((b"\x00\xff{", "not TOML"), (b"strikes = 2", "no setting 'strikes'")):
        answer = api.http.post(f"{HR}/settings/read", content=content)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_the_currency_sign_is_in_every_line_and_prompt(api):
    code, _, (ann,) = api.start("hit-me", rules={"currency": "€"})
    other, _, _ = api.start("hit-me")
    api.move(code, ann, api.view(code, ann)["prompt"])
    seen = json.dumps(api.view(code, ann), ensure_ascii=False)
    api.finish(code, [ann])
    seen += api.get(f"/{code}/log").text
    assert ("Marked €" in seen, "$" in seen, api.view(other)["currency"]) == (True, False, "$")


def test_other_rules_of_the_same_name_are_replaced_only_when_asked(api):
    def save(name, strikes, **how):
        body = {"name": name, "rules": {"strikes": strikes}, **how}
        status = api.http.post(f"{IM}/presets", json=body, headers=bearer(KEY)).status_code
        return status, api.http.get(f"{IM}/presets", headers=bearer(KEY)).json()["presets"][0]["rules"][
            "strikes"
        ]

    assert [save("Ours", 1), save("OURS", 2), save("OURS", 2, replace=True)] == [(200, 1), (409, 1), (200, 2)]
