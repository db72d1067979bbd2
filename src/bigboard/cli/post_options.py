"""What every `bigboard post` command shares: its options, and how it reports."""

import inspect
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from bigboard.cli import options
from bigboard.engine.errors import BadInput
from bigboard.engine.seats import as_plain_text

if TYPE_CHECKING:
    from pydantic import ValidationError

    from bigboard.post.game import PostGame
    from bigboard.post.reading.thread import Reading
    from bigboard.post.writing.posts import Post
    from bigboard.studio.runtime.studio import Studio

Format = Annotated[
    Literal["bbcode", "markdown", "discord", "text"],
    typer.Option("--format", envvar="BIGBOARD_FORMAT", help="The dialect of the posts."),
]


@dataclass
class PostContext:
    dialect: Format = "bbcode"
    public_url: options.PublicUrl = None
    database: options.Database = None
    as_json: options.Json = False

    def __post_init__(self) -> None:
        self.studio: Studio
        self.posted = 0
        """How many posts the host has already been shown."""

    @property
    def site(self) -> str | None:
        from bigboard.studio.model import public_urls

        return public_urls.checked(self.public_url) if self.public_url else None

    async def game(self, code: str) -> "PostGame":
        from bigboard.post.game import PostGame

        game = await PostGame.at(self.studio, code, self.site)
        self.posted = len(game.posts())
        return game

    async def report(self, game: "PostGame", posts: "list[Post] | None" = None, **more: object) -> None:
        """Posts go to standard output, ready to paste. If there are any, the rest goes to standard error."""
        from bigboard.post.markup.dialects import Dialect, write

        shown = game.posts()[self.posted :] if posts is None else posts
        texts = [text for post in shown for text in write(post.blocks, Dialect(self.dialect))]
        status = game.status()
        if not self.as_json:
            for number, text in enumerate(texts):
                if number:
                    typer.secho("✂ " + "- " * 30, dim=True, err=True)
                typer.echo(f"{text}\n")
            typer.echo(described(status), err=bool(texts))
        if failure := await game.send_notices():
            typer.echo(f"A notice has not gone, and will be tried again. {failure}", err=True)
        if self.as_json:
            options.print_json(status | {"posts": texts} | more)

    async def report_readings(
        self, game: "PostGame", readings: "list[Reading]", *, are_entered: bool
    ) -> None:
        import msgspec

        if self.as_json:
            await self.report(game, readings=msgspec.to_builtins(readings))
            return
        lines = [
            f"{one.name}: not entered. {one.problem}\n  They said: {as_plain_text(one.said)[:200]}"
            if one.problem
            else f"{one.name}: {one.reads}"
            for one in readings
        ]
        typer.echo("\n".join(lines) or "No contestant's reply is in that.", err=are_entered)
        if are_entered:
            await self.report(game)
        elif any(not one.problem for one in readings):
            typer.echo("To make these moves, run it again with --enter.")


def described(status: dict[str, Any]) -> str:
    code, due = status["code"], status["due"]
    rule = f"Run: bigboard post rule {code} right|wrong"
    lines = [f"Room {code}: {status['title']}"]
    for one in status["waiting"]:
        prompt = one["prompt"]
        replies = [option["id"] for option in prompt.get("options", ())] or [
            f"{prompt[end]}" for end in ("min", "max") if end in prompt
        ]
        between = ", " if "options" in prompt else " to "
        lines.append(
            f"  Waiting for {one['name']}: {prompt['text']}" + f" [{between.join(replies)}]" * bool(replies)
        )
    sheet = next((one["prompt"]["sheet"] for one in status["waiting"] if "sheet" in one["prompt"]), None)
    for number, question in enumerate(sheet["questions"] if sheet else (), start=1):
        choices = (f" ({chr(ord('A') + n)}) {choice}" for n, choice in enumerate(question["choices"]))
        lines.append(f"    {number}. {question['text']}{''.join(choices)}")
    lines += [f"  {name}'s plan: {'; '.join(plan)}" for name, plan in status["plans"].items()]
    if status["answer"]:
        lines.append(f"  The answer is {status['answer']}. {rule}")
    if appeal := status["appeal"]:
        lines.append(f"  {appeal['name']} appeals over “{appeal['given']}”. {rule}")
    if due:
        late = f" It has passed. Enter any replies, then run: bigboard post time {code}" * (due < time.time())
        lines.append(f"  The deadline is {time.strftime('%a %d %b, %H:%M %Z', time.localtime(due))}.{late}")
    hints = {
        "lobby": f"  To begin, run: bigboard post start {code}",
        "finished": f"  It is over. For another, run: bigboard post next {code}",
    }
    return "\n".join([*lines, *filter(None, [hints.get(status["status"])])])


def _bad_input(error: "ValidationError") -> BadInput:
    fault = error.errors()[0]
    reason = re.sub(r"^\w+ should", "it should", fault["msg"].removeprefix("Value error, "))
    return BadInput(f"Check the {fault['loc'][0]} that you gave: {reason}.")


def post_command(command: Callable[..., Awaitable[None]]) -> Callable[..., None]:
    """Make a command of a coroutine that takes a PostContext first. It gains a PostContext's options."""
    common = inspect.signature(PostContext).parameters

    async def run_offline(context: PostContext, arguments: dict[str, Any]) -> None:
        from bigboard.studio.admin.offline import offline_studio

        async with offline_studio(context.database) as context.studio:
            await command(context, **arguments)

    @wraps(command)
    def run(**arguments: Any) -> None:
        import asyncio

        from pydantic import ValidationError

        context = PostContext(**{name: arguments.pop(name) for name in common})
        try:
            asyncio.run(run_offline(context, arguments))
        except ValidationError as error:  # a booking or a command, made from what was typed
            raise _bad_input(error) from None

    parameters = [*list(inspect.signature(command).parameters.values())[1:], *common.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run
