"""Questions' pictures and sounds: for whoever edits packs, and for a room once they have aired."""

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

from bigboard.questions.media.attachments import attachment, media_type
from bigboard.questions.media.store import MediaStore
from bigboard.studio.async_tools import in_thread
from bigboard.studio.files import data_folder
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.web.auth import AnyoneEver, Keyholder
from bigboard.web.routes.pack_entries import RawBody

_HEADERS = {"Cache-Control": "private, max-age=86400"}

router = APIRouter(prefix="/api", tags=["Packs"])


@router.post("/media", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
def upload(_: Keyholder, data: RawBody) -> dict[str, str]:
    """Store a picture or a sound. Its `id` is for a question's field. Takes the studio key."""
    found = attachment(data)
    data_folder.media().keep(found.id, found.data)
    return {"id": found.id, "kind": found.kind}


@router.get("/media/{name}")
def download(_: Keyholder, name: str) -> Response:
    """Any picture or sound. Takes the studio key."""
    return _served(data_folder.media(), name)


@router.get("/rooms/{code}/media/{name}", tags=["Playing"])
async def aired(room: AnyoneEver, name: str) -> Response:
    """A question's picture or sound, once the stage has shown the question."""
    with room.counting_misses():
        if not await room.studio.rooms.call(room.code, LiveRoom.has_aired, room.sender, name):
            raise HTTPException(404, "This room has not shown that.")
    return await in_thread(_served, data_folder.media(), name)


def _served(store: MediaStore, id_: str) -> Response:
    if id_ not in store:
        raise HTTPException(
            404, "That picture or sound is not in the studio's packs folder. Attach it again."
        )
    if media_type(id_).startswith("audio") and (file := store.file(id_)):  # Safari asks for it in ranges
        return FileResponse(file, media_type=media_type(id_), headers=_HEADERS)
    return Response(store[id_], media_type=media_type(id_), headers=_HEADERS)
