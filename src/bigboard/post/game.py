"""A game by post, as its host runs it from the command line: by people's names, and in their own words."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from bigboard.engine.errors import BadInput, WrongTime, unknown
from bigboard.engine.seats import HOST, Seat
from bigboard.post.notices import sending
from bigboard.post.reading.asked import Move
from bigboard.post.reading.reply import read_command
from bigboard.post.reading.rooms import thread_of
from bigboard.post.reading.thread import Reading
from bigboard.post.writing.posts import Post, posts
from bigboard.studio.admin import deletion, opening, private_links, starting
from bigboard.studio.admin.booking import Booking
from bigboard.studio.commands import amending, by_post, hosting, people
from bigboard.studio.commands.base import Command
from bigboard.studio.model import names, tokens
from bigboard.studio.model.errors import NoSuchRoom
from bigboard.studio.model.senders import Sender
from bigboard.studio.model.summaries import Search
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import channels, history
from bigboard.studio.views.snapshot import Snapshot

MOST_LISTED = 200
_CONSOLE = Sender(has_key=True, at_console=True)
_STATES = {"lobby": "yet to start. Run `bigboard post start`", "playing": "held up", "finished": "over"}


async def unfinished(studio: Studio) -> list[str]:
    found, _ = await studio.database.search(history.page, Search(among="unfinished"), 0, MOST_LISTED)
    return [one.code for one in found if one.by_post]


class PostGame:
    snapshot: Snapshot
    _view: dict[str, Any]
    """The console's, as of the last command."""

    def __init__(self, studio: Studio, code: str, site: str | None) -> None:
        self._studio, self._code, self._site = studio, tokens.as_code(code), site

    @classmethod
    async def at(cls, studio: Studio, code: str, site: str | None) -> "PostGame":
        try:
            await (game := cls(studio, code, site))._look()
        except NoSuchRoom:
            raise BadInput("There is no room with that code. `bigboard post status` lists them.") from None
        if not game._view["by_post"]:
            raise BadInput(
                "That room is played live. Open it in the studio, or start one with `bigboard post new`."
            )
        return game

    @classmethod
    async def new(
        cls, studio: Studio, booking: Booking, players: Sequence[str], site: str | None
    ) -> "PostGame":
        code = await opening.open_room(studio, booking, tokens.new_token())
        game = await cls.at(studio, code, site)
        try:
            await game.seat(players)
        except (BadInput, WrongTime):
            await deletion.delete(studio, [code])
            raise
        return game

    async def sequel(self, players: Sequence[str]) -> "PostGame":
        game = await self.at(self._studio, await opening.open_sequel(self._studio, self._code), self._site)
        await game.seat(players)
        return game

    def posts(self) -> list[Post]:
        return posts(self.snapshot.record, self.snapshot.aired, self._site)

    def status(self) -> dict[str, Any]:
        view, appeal = self._view, self._view["appeal"]
        asked = [HOST] if self._is_a_ruling else view["waiting_for"]
        return {name: view[name] for name in ("code", "title", "status", "currency", "winnings")} | {
            "waiting": [{"name": self._name(seat), "prompt": self._prompt(seat)} for seat in asked],
            "plans": {
                self._name(Seat(int(seat))): plan for seat, plan in view["console"]["plans"].items() if plan
            },
            "due": view["by_post"]["due"],
            "answer": view["console"]["answer"] if self._is_a_ruling else None,
            "appeal": appeal and {"name": self._name(appeal["seat"]), "given": appeal["given"]},
        }

    async def seat(self, players: Sequence[str]) -> None:
        champions = [one["name"] for one in self._view["seats"] if one["champion"]]
        for name in players:
            if not any(names.look_alike(name, champion) for champion in champions):
                await self._do(people.SeatWithoutPhone(name=name))

    async def start(self, mix: str = "", players: Sequence[str] = ()) -> None:
        start = hosting.Start(mix=mix)  # first, so that words which are refused seat nobody
        await self.seat(players)
        await starting.start(self._studio, self._code, start)
        await self._look()

    async def move(self, name: str, said: str | bool) -> None:
        seat, prompt = self._seat(name), self._asking["id"]
        if seat not in self._view["waiting_for"]:
            waiting = ", ".join(one["name"] for one in self.status()["waiting"])
            raise WrongTime(f"{self._name(seat)} has nothing to reply to. The show is waiting for {waiting}.")
        if isinstance(said, bool):
            await self._do(hosting.MoveFor(seat=seat, prompt=prompt, reply=said))
        else:
            asked = thread_of(self._view, self.snapshot, self._site).asked(seat)
            await self._enter({seat: read_command(said, asked)})

    def read(self, paste: str) -> list[Reading]:
        return thread_of(self._view | {"asking": self._asking}, self.snapshot, self._site).read(paste)

    async def enter(self, readings: Sequence[Reading]) -> None:
        """Those that are clear."""
        if moves := {one.seat: Move(one.reply, one.plan) for one in readings if not one.problem}:
            await self._enter(moves)

    async def rule(self, right: bool, name: str | None) -> None:
        """On an appeal or a close answer or, given a name, once more on that person's last answer."""
        if name is not None:
            await self._do(amending.OverruleLastAnswer(seat=self._seat(name), right=right))
        elif self._view["appeal"]:
            await self._do(amending.DecideAppeal(right=right))
        elif self._asking and self._is_a_ruling:
            await self._do(
                hosting.MoveFor(seat=HOST, prompt=self._asking["id"], reply="right" if right else "wrong")
            )
        else:
            raise WrongTime("No answer is waiting for a ruling. To overrule one, say whose with --player.")

    async def call_time(self) -> None:
        await self._do(hosting.CallTime(prompt=self._asking["id"]))

    async def extend(self, seconds: float) -> None:
        await self._do(by_post.Extend(prompt=self._asking["id"], seconds=seconds))

    async def undo(self) -> str:
        """Return a warning, if something that has been seen is hidden again."""
        last = next(iter(self._view["console"]["moves"]), {"entry": -1})
        await self._do(amending.Undo(entry=last["entry"]))
        return str(last["warning"])

    async def give_orders(self, name: str, orders: Mapping[str, int]) -> None:
        await self._do(by_post.GiveOrders(seat=self._seat(name), orders=dict(orders)))

    async def link(self, name: str, *, revoke: bool) -> str | None:
        if not (revoke or self._site):
            raise BadInput(
                "A link needs the studio's public address. Give --public-url, or set BIGBOARD_PUBLIC_URL."
            )
        token = None if revoke else tokens.new_token()
        await private_links.replace(self._studio, self._code, self._seat(name), token)
        return token and f"{self._site}turn#seat={token}"

    async def notify(self, address: str | None) -> None:
        await sending.set_channel(self._studio, self._code, address, self._site)

    async def send_notices(self) -> str:
        """Return what went wrong, if anything."""
        await sending.NoticeSender(self._studio).send_all()
        channel = await self._studio.database.read(channels.load, self._code)
        return channel.failure if channel else ""

    async def _enter(self, moves: Mapping[int, Move]) -> None:
        replies = [
            by_post.SeatsReply(seat=seat, reply=reply, plan=msgspec.to_builtins(list(plan)))
            for seat, (reply, plan) in moves.items()
        ]
        await self._do(by_post.EnterReplies(prompt=self._asking["id"], replies=replies))

    async def _do(self, command: Command) -> None:
        await self._studio.rooms.send(self._code, command)
        await self._look()

    async def _look(self) -> None:
        self._view = msgspec.json.decode((await self._studio.rooms.view(self._code, _CONSOLE)).json)
        self.snapshot = await self._studio.rooms.snapshot(self._code)

    @property
    def _asking(self) -> dict[str, Any]:
        if not (asking := self._view["asking"]):
            raise WrongTime(
                f"Nobody is being asked anything, as the show is {_STATES[self._view['status']]}."
            )
        return dict(asking)

    @property
    def _is_a_ruling(self) -> bool:
        """The host is asked, and no seat is."""
        return bool(self._view["asking"]) and not self._view["waiting_for"]

    def _prompt(self, seat: Seat) -> dict[str, Any]:
        own: dict[str, Any] = self._view["own_prompts"].get(str(seat), self._asking)
        for option in own.get("options", ()):
            option.pop("preview", None)
        return own

    def _name(self, seat: Seat) -> str:
        return "the host" if seat == HOST else self.snapshot.record.people[seat - 1].name

    def _seat(self, name: str) -> Seat:
        seats = {one["name"]: Seat(one["seat"]) for one in self._view["seats"] if not one["bot"]}
        for known, seat in seats.items():
            if names.look_alike(name, known):
                return seat
        raise unknown("contestant", name, seats)
