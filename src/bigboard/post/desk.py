"""The host's desk, with no server: it opens the store, does one thing to a room, and says what is new."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

from bigboard.engine.errors import BadInput, WrongTime, unknown
from bigboard.engine.events import as_stored
from bigboard.engine.ledger import in_currency
from bigboard.engine.seats import HOST, Seat, with_names
from bigboard.post.notices import sending
from bigboard.post.replies import understood
from bigboard.post.writing.posts import Post, posts
from bigboard.studio.admin import private_links
from bigboard.studio.files import folder_lock
from bigboard.studio.files.data_folder import catalog, data_folder
from bigboard.studio.model import tokens
from bigboard.studio.room import console
from bigboard.studio.room.booking import Booking
from bigboard.studio.room.room import Room
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.room.turn_timer import Turn
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.studio.runtime.live_room import LiveRoom
from bigboard.studio.runtime.studio import NoSuchRoom, Studio
from bigboard.studio.store import Store
from bigboard.studio.store.connect import sqlite_url

MOST_LISTED = 200


@asynccontextmanager
async def off_air(database: str | None) -> AsyncIterator[Studio]:
    folder = data_folder()
    with folder_lock.on_air(folder):
        store = Store(database or sqlite_url(folder / "studio.db"))
        studio = Studio(store, SteadyClock(), tokens.new_token(), Sources(catalog, on_air=False))
        try:
            yield studio
        finally:
            await studio.close()


async def unfinished(studio: Studio) -> list[str]:
    return [listing.code for listing in await studio.store.unfinished(MOST_LISTED) if listing.setup.by_post]


class Desk:
    def __init__(self, studio: Studio, live: LiveRoom, site: str | None) -> None:
        self._studio, self.live, self._site = studio, live, site

    @classmethod
    async def at(cls, studio: Studio, code: str, site: str | None) -> "Desk":
        try:
            live = await studio.room(code)
        except NoSuchRoom:
            raise BadInput("There is no room with that code. `bigboard post status` lists them.") from None
        if not live.room.record.setup.by_post:
            raise BadInput(
                "That room is played live. Open it in the studio, or start one with `bigboard post new`."
            )
        return cls(studio, live, site)

    @classmethod
    async def new(cls, studio: Studio, booking: Booking, players: Sequence[str], site: str | None) -> "Desk":
        code, _ = await studio.open_room(booking)
        desk = await cls.at(studio, code, site)
        try:
            await desk.seat(players)
        except (BadInput, WrongTime):
            await studio.store.delete([code])
            raise
        return desk

    async def sequel(self, players: Sequence[str]) -> "Desk":
        desk = await self.at(self._studio, await self._studio.open_sequel(self.live), self._site)
        await desk.seat(players)
        return desk

    @property
    def room(self) -> Room:
        return self.live.room

    def posts(self) -> list[Post]:
        return posts(self.room.record, len(self.room.broadcast.aired), self._site)

    def status(self) -> dict[str, Any]:
        room, turn, awaited = self.room, self.room.turn, self.room.calendar.awaited
        asked = [] if not turn else [HOST] if turn.prompt.advice else turn.waiting_for
        verdict = room.appeals.verdict
        answer_key = (
            turn.prompt.answer_key if turn and turn.prompt.advice and room.floor.host_sees_answers else None
        )
        return {
            "code": room.record.code,
            "title": room.record.setup.title,
            "status": room.status,
            "currency": room.record.setup.currency,
            "winnings": {
                room.roster.name_of(one): room.broadcast.ledger.total(one) for one in room.roster.cast.seats
            },
            "waiting": [{"name": self._name(seat), "prompt": self._prompt(seat)} for seat in asked],
            "due": awaited.due if awaited and turn and awaited.prompt == turn.id else None,
            "answer": answer_key.answer if answer_key else None,
            "appeal": verdict and {"name": self._name(verdict.seat), "given": verdict.given},
        }

    async def seat(self, players: Sequence[str]) -> None:
        for name in players:
            known = self.room.roster.called(name)
            if not (known and known.number == self.room.roster.champion):
                await self.do(console.seat_without_a_phone, name)

    async def start(self, mix: str) -> None:
        await self.do(console.start, mix)

    async def move(self, name: str, said: str | bool) -> None:
        seat, turn = self._seat(name), self._turn
        if seat not in turn.waiting_for:
            waiting = ", ".join(one["name"] for one in self.status()["waiting"])
            raise WrongTime(f"{self._name(seat)} has nothing to reply to. The show is waiting for {waiting}.")
        reply = said if isinstance(said, bool) else understood(self._prompt(seat), said)
        await self.do(console.move_for, seat, turn.id, reply)

    async def rule(self, right: bool, name: str | None) -> None:
        """On an appeal or a close answer or, given a name, once more on that person's last answer."""
        if name is not None:
            seat = self._seat(name)
            label = next((label for label, one in self.room.amending.verdicts() if one.seat == seat), "")
            await self.do(lambda room, now: room.amending.overrule(label, right, now))
        elif self.room.appeals.is_open:
            await self.do(lambda room, now: room.appeals.decide(right, now))
        elif self._turn.prompt.advice:
            await self.do(console.move_for, HOST, self._turn.id, "right" if right else "wrong")
        else:
            raise WrongTime("No answer is waiting for a ruling. To overrule one, say whose with --player.")

    async def call_time(self) -> None:
        await self.do(console.call_time, self._turn.id)

    async def extend(self, seconds: float) -> None:
        prompt = self._turn.id
        await self.do(lambda room, now: room.calendar.extend(prompt, seconds, now))

    async def undo(self) -> str:
        """Return a warning, if something that has been seen is hidden again."""
        entry = next((entry for entry, _ in self.room.amending.undoable()), -1)
        warning = self.room.amending.warning(entry)
        await self.do(lambda room, now: room.amending.undo(entry, now))
        return warning

    async def give_orders(self, name: str, orders: Mapping[str, int]) -> None:
        seat = self._seat(name)
        await self.do(lambda room, now: room.calendar.give_orders(seat, dict(orders), now))

    async def link(self, name: str, *, revoke: bool) -> str | None:
        if revoke:
            await private_links.revoke(self._studio, self.live, self._seat(name))
            return None
        if not self._site:
            raise BadInput(
                "A link needs the studio's public address. Give --public-url, or set BIGBOARD_PUBLIC_URL."
            )
        return f"{self._site}turn#seat={await private_links.issue(self._studio, self.live, self._seat(name))}"

    async def notify(self, address: str | None) -> None:
        await sending.set_channel(self._studio, self.live, address, self._site)

    async def send_notices(self) -> str:
        """Return what went wrong, if anything."""
        await sending.Courier(self._studio).do_the_round()
        channel = await self._studio.store.post.channel(self.room.record.code)
        return channel.failure if channel else ""

    async def do(self, deed: Callable[..., object], *arguments: object) -> None:
        await self.live.act(lambda room, now: deed(room, *arguments, now))

    @property
    def _turn(self) -> Turn:
        if self.room.turn is None:
            raise WrongTime(f"Nobody is being asked anything, as the show is {_STATES[self.room.status]}.")
        return self.room.turn

    def _prompt(self, seat: Seat) -> dict[str, Any]:
        with in_currency(self.room.record.setup.currency):
            prompt: dict[str, Any] = as_stored(self._turn.prompt.describe(seat))
        for part in (prompt, *prompt.get("options", ())):
            part.pop("preview", None)
            part |= {
                key: with_names(part[key], self._name) for key in part.keys() & {"text", "label", "risk"}
            }
        return prompt

    def _name(self, seat: Seat) -> str:
        return "the host" if seat == HOST else self.room.roster.name_of(seat)

    def _seat(self, name: str) -> Seat:
        roster = self.room.roster
        if (person := roster.called(name)) and person.role == "contestant":
            return person.number
        raise unknown("contestant", name, map(roster.name_of, roster.cast.people))


_STATES = {"lobby": "yet to start. Run `bigboard post start`", "playing": "held up", "finished": "over"}
