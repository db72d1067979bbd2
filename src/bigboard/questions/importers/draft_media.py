"""Finds the pictures and sounds that drafts name, and reads each once."""

import base64
import re
from urllib.parse import unquote

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.drafts import Fields, Files
from bigboard.questions.media.attachments import Attachment, attachment
from bigboard.questions.media.portrait_encoding import to_data_url
from bigboard.questions.packs.pack_format import FACE


class DraftMedia:
    def __init__(self, *sources: Files) -> None:
        self.kept: dict[str, bytes] = {}
        """The content of each attachment, by id."""
        self._sources = sources
        self._read: dict[str, Attachment] = {}

    def attach(self, kind: str, given: list[str]) -> Fields:
        if kind == FACE:  # which holds its own picture
            data = self._content(given[0])
            is_svg = b"<svg" in data
            return {"picture": data.decode(errors="replace") if is_svg else to_data_url(data)}
        fields: Fields = {}
        for source in dict.fromkeys(given):
            found = self._read[source] = self._read.get(source) or attachment(self._content(source))
            if found.kind in fields:
                raise BadInput(f"it has several {found.kind}s, and a question can have one")
            fields[found.kind], self.kept[found.id] = found.id, found.data
        return fields

    def _content(self, source: str) -> bytes:
        if inline := re.fullmatch(r"data:[^,]*;base64,((?:[A-Za-z0-9+/]{4})*+[A-Za-z0-9+/]*)=*", source):
            whole = inline[1][:-1] if len(inline[1]) % 4 == 1 else inline[1]  # one spare letter is no byte
            return base64.b64decode(f"{whole}==")
        for name in (source, unquote(source)):
            for find in self._sources:
                if data := find(name):
                    return data
        where = "is at an address, which the studio does not fetch" if "://" in source else "is missing"
        raise BadInput(f"its picture or sound, {source[:80]!r}, {where}: import a zip that has the file too")
