from pathlib import Path
from typing import Annotated, Literal

import typer

from bigboard.cli import options
from bigboard.cli.post_options import PostContext, described, post_command
from bigboard.engine.errors import BadInput

app = typer.Typer(
    help="Run a show on a forum or a chat server. No server need be running.", no_args_is_help=True
)

Code = Annotated[str, typer.Argument(help="The room's code.")]
Who = Annotated[str, typer.Argument(metavar="NAME", help="A contestant.")]
Players = Annotated[
    list[str] | None, typer.Option("--player", metavar="NAME", help="A contestant. May be repeated.")
]
Wait = Annotated[bool, typer.Option("--wait", help="Write only the opening post, and wait for `start`.")]
Ruling = Literal["right", "wrong"]


@app.command()
@post_command
async def new(
    context: PostContext,
    name: options.Name,
    players: Players = None,
    deadline: Annotated[str, typer.Option(help="For each move, such as 12h or 2d.")] = "24h",
    season: Annotated[str | None, typer.Option(help="The season to start or continue.")] = None,
    champion: Annotated[str | None, typer.Option(help="Who holds the title, in a season under way.")] = None,
    standing: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Its night, or a jackpot.")
    ] = None,
    played: Annotated[int, typer.Option(min=0, max=100_000, help="How many episodes it has had.")] = 0,
    playing: Annotated[bool, typer.Option("--playing", help="You play too, and must see no answer.")] = False,
    step_by_step: Annotated[
        bool, typer.Option("--step-by-step", help="Send each question only as it comes up.")
    ] = False,
    wait: Wait = False,
    pack: options.Packs = None,
    edition: options.Edition = None,
    rules: options.RulesFile = None,
    settings: options.Settings = None,
) -> None:
    """Start an episode, and print its first posts. Bots fill the empty seats."""
    from bigboard.engine.pace import Pace
    from bigboard.post.durations import seconds_in
    from bigboard.post.game import PostGame
    from bigboard.studio.admin.booking import Booking
    from bigboard.studio.model.setup import Hosting

    booking = Booking(
        show=name,
        edition=edition,
        rules=options.house_rules(rules, settings),
        pace=Pace.POST,
        deadline_seconds=seconds_in(deadline),
        packs=pack or [],
        season=season,
        hosting=Hosting.AUTOMATIC if playing else Hosting.JUDGE,
        champion=champion,
        standing=options.pairs("--standing", standing),
        played=played,
        step_by_step=step_by_step,
    )
    game = await PostGame.new(context.studio, booking, players or [], context.site)
    if not wait:
        await game.start()
    await context.report(game)


@app.command()
@post_command
async def start(
    context: PostContext,
    code: Code,
    players: Players = None,
    mix: Annotated[
        str, typer.Option(help="Words that were posted after the seal, to mix into the seed.")
    ] = "",
) -> None:
    """Start an episode that was told to --wait."""
    game = await context.game(code)
    await game.start(mix, players or [])
    await context.report(game)


@app.command("next")
@post_command
async def sequel(context: PostContext, code: Code, players: Players = None, wait: Wait = False) -> None:
    """Start the episode after a finished one. It keeps the settings, links and channel."""
    last = await context.game(code)
    game = await last.sequel(players or [])
    if not wait:
        await game.start()
    await context.report(game, game.posts())


@app.command()
@post_command
async def status(
    context: PostContext, code: Annotated[str | None, typer.Argument(help="Or else every room.")] = None
) -> None:
    """Say who must do what, and by when."""
    from bigboard.post.game import unfinished

    if code:
        await context.report(await context.game(code))
        return
    rooms = [(await context.game(one)).status() for one in await unfinished(context.studio)]
    if context.as_json:
        options.print_json({"rooms": rooms})
    else:
        typer.echo("\n".join(map(described, rooms)) or "Nothing is on. Start a show with: bigboard post new")


# So that an answer such as -40 is not taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
@post_command
async def move(
    context: PostContext,
    code: Code,
    who: Who,
    reply: Annotated[
        list[str] | None, typer.Argument(help="What they said: an option, a number or words, and any plan.")
    ] = None,
    judged: Annotated[Ruling | None, typer.Option(help="In place of an answer, your verdict on it.")] = None,
) -> None:
    """Enter a contestant's move, and print any new post."""
    if bool(reply) == bool(judged):
        raise BadInput(
            "Give what they said, as in: bigboard post move CODE Ann freeze. Or give --judged alone."
        )
    game = await context.game(code)
    await game.move(who, " ".join(reply) if reply else judged == "right")
    await context.report(game)


@app.command()
@post_command
async def read(
    context: PostContext,
    code: Code,
    file: Annotated[Path, typer.Argument(help="The replies, as copied. With -, standard input.")],
    enter: Annotated[bool, typer.Option("--enter", help="Make the moves that are clear.")] = False,
) -> None:
    """Say how the replies in a pasted thread read."""
    from bigboard.questions.file_reading import decode, read_text

    paste = decode(typer.get_binary_stream("stdin").read()) if file == Path("-") else read_text(file)
    game = await context.game(code)
    readings = game.read(paste)
    if enter:
        await game.enter(readings)
    await context.report_readings(game, readings, are_entered=enter)


@app.command()
@post_command
async def show(
    context: PostContext,
    code: Code,
    number: Annotated[int | None, typer.Argument(min=1, help="Which post, if not the latest.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every post so far.")] = False,
    picture: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Save its board.")] = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE.json", help="Save the log, for `verify`.")] = None,
    force: options.Force = False,
) -> None:
    """Print a post again."""
    from bigboard.post.writing.posts import picture_of
    from bigboard.questions.file_writing import write_whole

    game = await context.game(code)
    written = game.posts()
    if (number := number or len(written)) > len(written):
        raise BadInput(f"There are only {len(written)} posts so far. Leave the number out for the latest.")
    if picture:
        scene = next((post.scene for post in reversed(written[:number]) if post.scene), None)
        if scene is None:
            raise BadInput("The opening post has no board. Leave --picture out.")
        write_whole(picture, picture_of(game.snapshot.record, scene), replace=force)
    if log:
        write_whole(log, game.snapshot.public_log(), replace=force)
    await context.report(game, written if everything else [written[number - 1]])


@app.command()
@post_command
async def rule(
    context: PostContext,
    code: Code,
    ruling: Annotated[Ruling, typer.Argument(help="Your verdict on the answer.")],
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Overrule their last answer.")] = None,
) -> None:
    """Rule on a close answer or an appeal."""
    game = await context.game(code)
    await game.rule(ruling == "right", player)
    await context.report(game)


@app.command("time")
@post_command
async def call_time(context: PostContext, code: Code) -> None:
    """Stop waiting for replies. A missing answer is wrong, and a bot makes any other move."""
    game = await context.game(code)
    await game.call_time()
    await context.report(game)


@app.command()
@post_command
async def extend(
    context: PostContext, code: Code, by: Annotated[str, typer.Argument(help="Such as 12h or 2d.")]
) -> None:
    """Put the deadline back."""
    from bigboard.post.durations import seconds_in

    game = await context.game(code)
    await game.extend(seconds_in(by))
    await context.report(game)


@app.command()
@post_command
async def undo(context: PostContext, code: Code) -> None:
    """Take back the last move that was entered. The draws stay the same."""
    game = await context.game(code)
    if warning := await game.undo():
        typer.echo(warning, err=True)
    await context.report(game)


@app.command()
@post_command
async def orders(
    context: PostContext,
    code: Code,
    who: Who,
    given: Annotated[
        list[str] | None, typer.Argument(metavar="ORDER", help="Such as freeze-at=19 pick-for-me.")
    ] = None,
) -> None:
    """Replace a contestant's standing orders. With none, clear them."""
    numbers = options.pairs("ORDER", [order if "=" in order else f"{order}=1" for order in given or []])
    game = await context.game(code)
    await game.give_orders(who, {name: _as_number(text) for name, text in numbers.items()})
    await context.report(game)


def _as_number(text: str) -> int:
    """Anything else is -1, which every order refuses by naming its range."""
    return int(text) if text.isdecimal() and len(text) < 10 else -1


@app.command()
@post_command
async def link(
    context: PostContext,
    code: Code,
    who: Who,
    revoke: Annotated[bool, typer.Option("--revoke", help="Make no new one.")] = False,
) -> None:
    """Print a contestant's private link for the season. Any older one stops working."""
    game = await context.game(code)
    url = await game.link(who, revoke=revoke)
    if context.as_json:
        options.print_json({"link": url})
    else:
        typer.echo(url or "Their link no longer works.")


@app.command()
@post_command
async def notify(
    context: PostContext,
    code: Code,
    address: Annotated[str | None, typer.Argument(help="For Apprise. With none, stop.")] = None,
) -> None:
    """Send each new post to a chat channel."""
    game = await context.game(code)
    await game.notify(address)
    await context.report(game)
