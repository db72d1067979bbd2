"""The host's voice: fetching it, and the speech of the cue that is on air."""

import json
from collections.abc import Iterator

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.voice import model_files
from bigboard.web.auth import Anyone, Keyholder

router = APIRouter(prefix="/api", tags=["Shows"])


@router.get("/voice")
def status(_: Keyholder) -> dict[str, bool]:
    """Whether `piper` is installed, and whether the voice is `ready` to speak. Takes the studio key."""
    return {"piper": model_files.has_piper(), "ready": model_files.is_ready()}


@router.post("/voice")
def install(_: Keyholder) -> Response:
    """Fetch the voice. Each server-sent event has the share `done`, or an `error`. Takes the studio key."""

    def events() -> Iterator[str]:
        try:
            for share in model_files.install():
                yield f"data: {json.dumps({'done': share})}\n\n"
        except model_files.NoVoice as refusal:
            yield f"data: {json.dumps({'error': str(refusal)})}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.get("/rooms/{code}/speech/{number}", tags=["Playing"])
async def speech(room: Anyone, number: int) -> Response:
    """The host's line as a WAV file, while `number` is the scene's `beat`. With none to give, it is 204."""
    with room.counting_misses():
        clip = await room.studio.rooms.call(room.code, LiveRoom.speech, room.sender, number)
    # It may hold a name, so no cache keeps it. Sound is slow to compress, and shrinks little.
    headers = {"Cache-Control": "no-store", "Content-Encoding": "identity"}
    return Response(clip, media_type="audio/wav", headers=headers) if clip else Response(status_code=204)
