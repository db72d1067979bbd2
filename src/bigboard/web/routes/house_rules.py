"""House rules: each show's settings, checking a set of them, TOML in and out, and saved presets."""

from typing import Any

import tomlkit
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from bigboard.engine import registry, rules_form
from bigboard.engine.house_rules import BadSetting
from bigboard.questions.file_reading import decode, parse_toml
from bigboard.studio.files import data_folder
from bigboard.studio.files.presets import EXAMPLE, Presets
from bigboard.studio.model.free_form import FreeForm
from bigboard.web.auth import Keyholder
from bigboard.web.idempotency import Attempt

router = APIRouter(prefix="/api/shows/{show}", tags=["House rules"])


class Rules(BaseModel):
    edition: str | None = None
    rules: FreeForm = Field(default_factory=dict, description="House rules, by name.")

    def changes(self, show: str) -> dict[str, Any]:
        """Checked, and without whatever the edition has anyway."""
        usual = registry.programme(show, self.edition)
        return rules_form.changes(registry.programme(show, self.edition, self.rules).rules, usual.rules)


class Preset(Rules):
    name: str
    replace: bool = Field(default=False, description="Write over other rules of that name.")


def _presets(show: str) -> Presets:
    return data_folder.presets(registry.programme(show).show.id)


@router.get("/settings")
def settings(show: str, edition: str | None = None) -> dict[str, Any]:
    """Every setting, with its explanation, its limits and this edition's default."""
    return {"settings": list(rules_form.fields(registry.programme(show, edition or None).rules))}


@router.post("/settings/check")
def check(show: str, body: Rules) -> dict[str, Any]:
    """Whether these rules can be played. If not, `problem` says why, and `settings` which are at fault."""
    try:
        return {"rules": body.changes(show), "problem": None, "settings": []}
    except BadSetting as problem:
        return {"rules": None, "problem": str(problem), "settings": problem.settings}


@router.post("/settings/toml")
def write_toml(show: str, body: Rules) -> Response:
    """These rules as a file for `--rules`."""
    return Response(tomlkit.dumps(body.changes(show)), media_type="application/toml")


@router.post("/settings/read")
async def read_toml(show: str, request: Request, edition: str | None = None) -> dict[str, Any]:
    """The rules in a TOML file, which is the request's whole body."""
    written = parse_toml(decode(await request.body()), "That file", EXAMPLE)
    return {"rules": Rules(edition=edition or None, rules=written).changes(show)}


@router.get("/presets")
def presets(_: Keyholder, show: str) -> dict[str, Any]:
    """The saved house rules. Takes the studio key."""
    return {"presets": _presets(show).describe()}


@router.post("/presets")
async def save_a_preset(_: Keyholder, attempt: Attempt, show: str, body: Preset) -> dict[str, str]:
    """Save house rules. A name that is taken answers 409, without `replace`. Takes the studio key."""
    return {
        "name": await attempt.change_files(
            lambda: _presets(show).save(body.name, body.changes(show), replace=body.replace)
        )
    }


@router.delete("/presets")
async def delete_a_preset(_: Keyholder, attempt: Attempt, show: str, name: str) -> dict[str, str]:
    """Delete saved house rules. Takes the studio key."""
    await attempt.change_files(lambda: _presets(show).remove(name))
    return {"name": name}
