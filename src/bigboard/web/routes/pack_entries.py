"""The entries in a pack, and the pictures of its faces. Every route here takes the studio key."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from bigboard.engine.errors import BadInput
from bigboard.questions.packs import editing
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.pack_format import FACE, Pack, entry, fields_of
from bigboard.studio.model.free_form import FreeForm
from bigboard.web.auth import Keyholder
from bigboard.web.idempotency import Attempt
from bigboard.web.routes.packs import NamedPack, OwnPacks

PAGE = 30
MOST_CATEGORIES = 200

router = APIRouter(prefix="/api", tags=["Packs"])


async def _body(request: Request) -> bytes:
    return await request.body()


RawBody = Annotated[bytes, Depends(_body)]


class Entry(BaseModel):
    kind: str = Field(description="As in a pack's file: `multiple-choice`, `prize` and so on.")
    fields: FreeForm = Field(description="As in a pack's file. A face's `picture` is from /api/pictures.")

    def checked(self, before: Any = None) -> Any:
        """A face keeps the picture that it had `before`, unless it is given another."""
        if self.kind != FACE:
            if any(str(self.fields.get(name)).startswith("data:") for name in ("picture", "sound")):
                raise BadInput("Send the picture or sound to /api/media first, and use its id.")
            return entry(self.kind, self.fields)
        if (given := self.fields.get("picture")) and "<svg" in str(given):
            raise BadInput("Send the picture to /api/pictures first, and use what that answers.")
        return entry(FACE, self.fields | {"picture": given or getattr(before, "picture", None)})


def without_picture(one: Any) -> dict[str, Any]:
    """A face holds its picture, and a question only an id."""
    return {
        name: value
        for name, value in fields_of(one).items()
        if name != "picture" or isinstance(one, Question)
    }


@router.get("/pack/entries")
def entries(
    pack: NamedPack, search: str = "", kind: str = "", page: Annotated[int, Query(ge=1)] = 1
) -> dict[str, Any]:
    """A page of a pack's entries, each with the `ref` that names it. Takes the studio key."""
    found = editing.search(pack, search)
    shown = [one for one in found if kind in ("", one.kind)]
    pages = max(1, -(-len(shown) // PAGE))
    page = min(page, pages)
    categories = Counter(one.entry.category for one in found if isinstance(one.entry, Question))
    return {
        "entries": [
            {"ref": one.ref, "kind": one.kind, "fields": without_picture(one.entry)}
            for one in shown[(page - 1) * PAGE : page * PAGE]
        ],
        "page": page,
        "pages": pages,
        "counts": Counter(one.kind for one in found),
        "categories": sorted(name for name, _ in categories.most_common(MOST_CATEGORIES)),
    }


Edit = Callable[[Pack], Pack]


async def _editor(own: OwnPacks, attempt: Attempt, name: str) -> Callable[[Edit], Awaitable[dict[str, Any]]]:
    return lambda edit: attempt.change_files(lambda: own.change(name, edit).describe())


Editor = Annotated[Callable[[Edit], Awaitable[dict[str, Any]]], Depends(_editor)]


@router.post("/pack/entries", status_code=201)
async def add_entry(change: Editor, new: Entry) -> dict[str, Any]:
    """Add an entry to a pack. Takes the studio key."""
    return await change(lambda pack: editing.adding(pack, [(new.kind, new.checked())]))


@router.put("/pack/entries")
async def change_entry(change: Editor, ref: str, new: Entry) -> dict[str, Any]:
    """Replace an entry, unless it has changed since its `ref` was given. Takes the studio key."""

    def edit(pack: Pack) -> Pack:
        old = editing.find(pack, ref)
        return editing.replacing(pack, old, new.kind, new.checked(old.entry))

    return await change(edit)


@router.delete("/pack/entries")
async def delete_entry(change: Editor, ref: str) -> dict[str, Any]:
    """Delete an entry, unless it has changed since its `ref` was given. Takes the studio key."""
    return await change(lambda pack: editing.without(pack, editing.find(pack, ref)))


@router.post("/entries/check")
def check_entry(_: Keyholder, new: Entry) -> dict[str, Any]:
    """Tidy an entry or say what is wrong with it, and store nothing. Takes the studio key."""
    return {"kind": new.kind, "fields": fields_of(new.checked())}


@router.get("/pack/picture")
def picture(pack: NamedPack, ref: str) -> dict[str, str]:
    """A face's picture, as a small JPEG in a `data:` URL. Takes the studio key."""
    from bigboard.questions.media import portrait_images  # Pillow is heavy, and only faces need it

    if (found := editing.find(pack, ref)).kind != FACE:
        raise BadInput("Only a face has a picture. Give a face's ref.")
    return {"picture": portrait_images.thumbnail(found.entry.picture)}


@router.post("/pictures", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
def upload(_: Keyholder, data: RawBody) -> dict[str, str]:
    """Make a picture into a square JPEG, for a face's `picture`. Stores nothing. Takes the studio key."""
    from bigboard.questions.media import portrait_images

    return {"picture": portrait_images.uploaded(data)}
