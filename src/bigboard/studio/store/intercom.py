"""How processes that share a database tell each other what has happened."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from bigboard.studio.pigeonholes import Pigeonholes
from bigboard.studio.store.database import Database, Work

EVERY_ROOM = "*"
_WORDS_TO_A_LETTER = 1000


class Word(msgspec.Struct, frozen=True, array_like=True):
    """With no gesture, it means that the room has changed in the database."""

    code: str
    gesture: Any = None


Ear = Callable[[Word], object]


class Intercom:
    """This one is for a server that works alone, and has nobody to tell."""

    is_shared = False

    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, work: Work[None], words: Sequence[Word]) -> None:
        """The others hear the words once the work is stored."""
        await self._database.write(work)
        await self.say(words)

    async def say(self, words: Sequence[Word]) -> None:
        pass

    def listen(self, hear: Ear) -> None:
        pass

    def hang_up(self) -> None:
        pass


class WorkersIntercom(Intercom):
    """Between the workers that share an SQLite file."""

    is_shared = True

    def __init__(self, database: Database, pigeonholes: Pigeonholes) -> None:
        super().__init__(database)
        self._pigeonholes = pigeonholes

    async def say(self, words: Sequence[Word]) -> None:
        for start in range(0, len(words), _WORDS_TO_A_LETTER):
            self._pigeonholes.post_to_the_others(
                msgspec.json.encode(words[start : start + _WORDS_TO_A_LETTER])
            )

    def listen(self, hear: Ear) -> None:
        def read(letter: bytes, _: object) -> None:
            for word in msgspec.json.decode(letter, type=list[Word]):
                hear(word)

        self._pigeonholes.listen(read)

    def hang_up(self) -> None:
        self._pigeonholes.close()
