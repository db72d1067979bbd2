"""The thread of a room, as it stands."""

from collections.abc import Mapping
from typing import Any

from bigboard.engine import registry
from bigboard.post.markup.dialects import Dialect, write
from bigboard.post.reading.thread import Thread
from bigboard.post.writing.posts import posts
from bigboard.studio.views.snapshot import Snapshot


def thread_of(view: Mapping[str, Any], snapshot: Snapshot, site: str | None) -> Thread:
    """It has the prompts that the view's owner may see."""
    own = {int(seat): prompt for seat, prompt in view.get("own_prompts", {}).items()}
    if view.get("prompt") and view["you"]:
        own[view["you"]["seat"]] = view["prompt"]
    return Thread(
        {one["seat"]: one["name"] for one in view["seats"] if not one["bot"]},
        {seat: own.get(seat, view["asking"]) for seat in view["waiting_for"]},
        registry.shows()[view["show"]].plans,
        [write(post.blocks, Dialect.TEXT)[0] for post in posts(snapshot.record, snapshot.aired, site)],
    )
