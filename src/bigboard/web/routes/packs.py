"""The routes for whole packs. A pack is named in the query, since its name may hold any character.

Those that only read are not `async`, so that a large pack is read off the event loop.
"""

import dataclasses
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from bigboard.engine import registry
from bigboard.questions.packs.pack_format import Pack
from bigboard.questions.packs.user_packs import UserPacks
from bigboard.questions.picking.shortages import stock_levels
from bigboard.questions.sheet_export import exported
from bigboard.studio.files import data_folder
from bigboard.web.auth import Keyholder
from bigboard.web.downloads import XLSX
from bigboard.web.idempotency import Attempt

_MEDIA_TYPES = {
    "toml": "application/toml",
    "zip": "application/zip",
    "csv": "text/csv",
    "xlsx": XLSX,
}

router = APIRouter(prefix="/api", tags=["Packs"])


async def _own_packs(_: Keyholder) -> UserPacks:
    return data_folder.user_packs()


OwnPacks = Annotated[UserPacks, Depends(_own_packs)]


def _named(own: OwnPacks, name: str) -> Pack:
    return own.catalog().choose([name])[0]


NamedPack = Annotated[Pack, Depends(_named)]


class About(BaseModel):
    name: str | None = None
    credit: str | None = Field(None, description="Who wrote it.")
    licence: str | None = Field(None, description="The terms on which it may be shared.")

    def of(self, pack: Pack) -> Pack:
        given = self.model_dump(include=set(About.model_fields), exclude_none=True)
        return dataclasses.replace(pack, **given)


class NewPack(About):
    name: str
    copy_of: str | None = Field(None, description="The pack whose entries it starts with.")


@router.get("/packs")
def packs(studio: Keyholder) -> dict[str, Any]:
    """The packs that a room can draw on. Takes the studio key."""
    catalog = studio.sources.catalog()
    renamed = {old: pack.name for pack in catalog.packs for old in pack.formerly}
    return {
        "packs": [pack.describe() for pack in catalog.packs],
        "problems": catalog.problems,
        "renamed": renamed,
    }


@router.get("/shelf")
def packs_for_the_editor(own: OwnPacks) -> dict[str, Any]:
    """The same, with whether each pack is the host's `own`, and can be changed. Takes the studio key."""
    catalog = own.catalog()
    listed = [pack.describe() | {"own": pack.name in catalog.files} for pack in catalog.packs]
    return {"packs": listed, "problems": catalog.problems}


@router.get("/packs/enough")
def enough(
    studio: Keyholder,
    show: str,
    edition: str | None = None,
    pack: Annotated[list[str] | None, Query()] = None,
    typed: Annotated[bool, Query(description="Whether answers on a board are typed.")] = True,
) -> dict[str, Any]:
    """Whether these packs, or all, are enough for an episode, and what fills in. Takes the studio key."""
    programme = registry.programme(show, edition or None)
    appetite = {
        **programme.show.appetite(programme.edition),
        **programme.show.reusable_content(programme.edition),
    }
    return {"supplies": stock_levels(appetite, studio.sources.catalog().choose(pack), typed=typed)}


@router.post("/packs", status_code=201)
async def new_pack(own: OwnPacks, attempt: Attempt, new: NewPack) -> dict[str, Any]:
    """Start a pack, empty or as a copy. Takes the studio key."""
    return await attempt.change_files(
        lambda: own.add(new.of(_named(own, new.copy_of) if new.copy_of else Pack(""))).describe()
    )


@router.patch("/pack")
async def change_pack(own: OwnPacks, attempt: Attempt, name: str, about: About) -> dict[str, Any]:
    """Change a pack's name, credit or licence. Takes the studio key."""
    return await attempt.change_files(lambda: own.change(name, about.of).describe())


@router.delete("/pack")
async def delete_pack(own: OwnPacks, attempt: Attempt, name: str) -> dict[str, str]:
    """Delete a pack. Episodes keep the questions that they have asked. Takes the studio key."""
    await attempt.change_files(lambda: own.remove(name))
    return {"deleted": name}


@router.get("/pack/export")
def export(pack: NamedPack, to: Literal["toml", "zip", "csv", "xlsx"] = "toml") -> Response:
    """A pack as a file: `toml` or `zip`; or, without its media, `csv` or `xlsx`. Takes the studio key."""
    saved_as = f"attachment; filename*=UTF-8''{quote(pack.name, safe='')}.{to}"
    return Response(
        exported(pack, to), media_type=_MEDIA_TYPES[to], headers={"Content-Disposition": saved_as}
    )
