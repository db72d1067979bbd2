"""Importing in the browser. The file comes with each request, so a preview leaves nothing behind."""

import math
from itertools import chain, islice, repeat
from typing import Any

import msgspec
from fastapi import APIRouter, Response
from pydantic import Base64Bytes, Field, ValidationError

from bigboard.engine.errors import BadInput
from bigboard.questions import importers
from bigboard.questions.packs import editing
from bigboard.questions.packs.pack_format import Pack
from bigboard.questions.packs.user_packs import UserPacks
from bigboard.studio.model.free_form import FreeForm
from bigboard.web.auth import Keyholder, as_response
from bigboard.web.errors import malformed
from bigboard.web.idempotency import Attempt
from bigboard.web.routes.pack_entries import Entry, RawBody, without_picture
from bigboard.web.routes.packs import About, OwnPacks

SAMPLE = 6

router = APIRouter(prefix="/api/imports", tags=["Packs"])


class Import(About):
    file: Base64Bytes = Field(description="The file's bytes, in base64.")
    file_name: str = Field("Pasted questions", description="Names the pack, if nothing else does.")
    hints: FreeForm = Field(default_factory=dict, description="How to read it: `columns` and so on.")
    fixed: list[Entry] = Field(default_factory=list, description="More entries, as for /api/pack/entries.")
    places: list[int] = Field(
        default_factory=list,
        description="The `place` of each fixed row, from the preview. Otherwise it goes last.",
    )
    into: str | None = Field(None, description="The pack to add to, in place of making a new one.")

    @classmethod
    def of_body(cls, body: bytes) -> "Import":
        """FastAPI would parse these megabytes on the event loop."""
        try:
            return cls.model_validate_json(body)
        except ValidationError as error:
            raise malformed(error.errors()) from None

    def read(self) -> importers.ImportResult:
        try:
            hints = msgspec.convert(self.hints, importers.Hints)
        except msgspec.ValidationError as error:
            raise BadInput(f"Check 'hints': {error}.") from None
        return importers.read(self.file, self.file_name, hints)

    def store(self, own: UserPacks) -> Pack:
        pack = self.read().pack
        places = chain(self.places, repeat(math.inf))
        fixed = [(next(places), (one.kind, one.checked())) for one in self.fixed]
        # The sort is stable, so a fixed row comes before the entry that took its place.
        placed = sorted([*fixed, *enumerate(pack.in_order)], key=lambda one: one[0])
        pack = self.of(pack.holding([entry for _, entry in placed]))
        if not any(pack.entries.values()):
            raise BadInput("Nothing in that file could be read. Fix a row, or say which column is which.")
        return own.change(self.into, lambda old: editing.merged(old, pack)) if self.into else own.add(pack)


_SCHEMA = Import.model_json_schema(ref_template="#/components/schemas/{model}")
_TAKES_AN_IMPORT = {"requestBody": {"content": {"application/json": {"schema": _SCHEMA}}}}


@router.get("")
def vocabulary(_: Keyholder) -> dict[str, Any]:
    """The formats that can be imported, and the roles that a column can have. Takes the studio key."""
    return {"formats": importers.FORMATS, "roles": importers.ROLES}


@router.post("/preview", openapi_extra=_TAKES_AN_IMPORT)
def preview(_: Keyholder, body: RawBody) -> Response:
    """What a file holds, and each row that would be skipped. Stores nothing. Takes the studio key."""
    result = Import.of_body(body).read()
    sample = list(islice(editing.everything(result.pack), SAMPLE))
    # Nothing is stored yet, so the first sample's picture and sound come with the reply, in base64.
    shown = getattr(sample[0].entry, "attachments", ()) if sample else ()
    answer = {
        "format": result.format,
        "pack": result.pack.describe(),
        "sample": [{"kind": one.kind, "fields": without_picture(one.entry)} for one in sample],
        "media": {id_: result.pack.media[id_] for id_ in shown},
        "skipped": result.skipped,
        "sheet": result.sheet,
        "notice": result.notice,
        "unit": result.unit,
    }
    return as_response(msgspec.json.encode(answer))


@router.post("", status_code=201, openapi_extra=_TAKES_AN_IMPORT)
async def keep(own: OwnPacks, attempt: Attempt, body: RawBody) -> dict[str, Any]:
    """Import a file as a new pack, or into one. It is stored whole or not at all. Takes the studio key."""
    return await attempt.change_files(lambda: Import.of_body(body).store(own).describe())
