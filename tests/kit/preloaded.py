"""Importing this does the slow work that every server would repeat."""

import bigboard.web.server.serve  # noqa: F401
from bigboard.engine import registry
from bigboard.questions.packs.pack_format import built_in

registry.shows()
built_in()
