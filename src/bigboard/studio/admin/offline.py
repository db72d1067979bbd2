"""A studio for a command-line job. It serves nobody, but works beside any server that does."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bigboard.studio.admin.database_location import locate
from bigboard.studio.files import folder_lock
from bigboard.studio.files.data_folder import catalog
from bigboard.studio.model import tokens
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store.database import Database


@asynccontextmanager
async def offline_studio(database: str | None) -> AsyncIterator[Studio]:
    folder, url = locate(database)
    with folder_lock.shared(folder):
        studio = Studio(Database(url), SteadyClock(), tokens.new_token(), Sources(catalog, is_serving=False))
        await studio.open()
        try:
            yield studio
        finally:
            await studio.close()
