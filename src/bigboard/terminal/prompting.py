"""Asks a person at the keyboard for a reply."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from bigboard.engine.errors import BadInput
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import NO_IDEA, Reply
from bigboard.engine.seats import Seat, with_names
from bigboard.studio.model.setup import LIMITS
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.terminal import timed_input
from bigboard.terminal.item_art import GOLD
from bigboard.terminal.scene_renderer import Names


def is_live(console: Console) -> bool:
    """Whether someone is at a real terminal. Piped input is never hurried."""
    return console.is_terminal and sys.stdin.isatty()


def ask(console: Console, prompt: Prompt, seat: Seat, names: Names) -> Reply | None:
    """Keep asking until the reply is a legal one. None means that its time ran out."""
    asked = prompt.describe(seat)
    # People at one keyboard reply in turn, so a limit for the whole room would be unfair to the last.
    seconds = (
        LIMITS.get(prompt.limit) if prompt.limit and not prompt.is_for_the_room and is_live(console) else None
    )
    hurry = f"  ({seconds:.0f} seconds)" if seconds else ""
    console.print(
        Text.assemble("\n", (names(seat), GOLD), ": ", (with_names(asked["text"], names), "bold"), hurry)
    )
    shortcuts, clock = _list_options(console, asked, names), SteadyClock()
    until = clock.now() + (seconds or 0)
    while True:
        typed = _read_line_in(console, lambda: until - clock.now()) if seconds else read_line(console, "> ")
        if typed is None:
            return None
        reply = shortcuts.get(typed.casefold()) or shortcuts.get(_in_order(typed), typed)
        try:
            prompt.check(seat, reply)
        except BadInput as refusal:
            console.print(Text(str(refusal), "red"))
        else:
            return reply


def offer_asides(
    console: Console, prompt: Prompt, people: Sequence[Seat], names: Names
) -> tuple[Seat, Reply] | None:
    """Give those who may cut in their chance, before whoever is asked."""
    may_cut_in = (seat for seat in people if seat in prompt.own and seat not in prompt.seats)
    offers = [(seat, one) for seat in may_cut_in for one in prompt.describe(seat)["options"]]
    keyed = {str(key): offer for key, offer in enumerate(offers, start=1)}
    for key, (seat, option) in keyed.items():
        console.print(Text.assemble((f"  {key}  ", GOLD), f"{names(seat)}: {option['label']}"))
    chosen = keyed.get(read_line(console, "Cut in, or Enter to go on: ")) if keyed else None
    return (chosen[0], chosen[1]["id"]) if chosen else None


def read_line(console: Console, lead: str) -> str:
    try:
        return console.input(Text(lead)).strip()
    except EOFError:
        raise BadInput("The input ended before the show did. Use --bots-only to watch bots play.") from None


def _read_line_in(console: Console, seconds_left: Callable[[], float]) -> str | None:
    console.print("> ", end="")
    typed = timed_input.line_within(
        seconds_left, lambda text: print(text, end="", file=console.file, flush=True)
    )
    console.print()
    return typed and typed.strip()


def _in_order(typed: str) -> str:
    """Numbers picked together, however they were typed: "5 4" is "4+5"."""
    return "+".join(sorted(re.split(r"[\s,+]+", typed)))


def _list_options(console: Console, asked: dict[str, Any], names: Names) -> dict[str, str]:
    """Show what may be typed, and return the short ways of typing it."""
    if asked["kind"] == "several":
        console.print(f"  at least {asked['least']}, as in {asked['example']}", style="dim")
    elif asked["kind"] != "choice":
        hint = (
            f"a number from {asked['min']:,} to {asked['max']:,}" if "min" in asked else "Enter alone passes"
        )
        console.print(f"  {hint}", style="dim")
        return {"": NO_IDEA}
    options, in_a_row = asked["options"], []
    shortcuts: dict[str, str] = {}
    own_keys = asked["on"] or all(re.fullmatch(r"\d+|[A-Z]", option["id"]) for option in options)
    for number, option in enumerate(options, start=1):
        key = "Enter" if len(options) == 1 else option["id"] if own_keys else str(number)
        label, risk = with_names(option["label"], names), with_names(option["risk"], names)
        shortcuts = {label.casefold(): option["id"], option["id"].casefold(): option["id"]} | shortcuts
        shortcuts["" if key == "Enter" else key.casefold()] = option["id"]
        if key.isdecimal() and own_keys and not risk:
            in_a_row.append(key if asked["on"] else label)
        else:
            console.print(Text.assemble((f"  {key}  ", GOLD), label, (f"   {risk}", "dim")))
    if in_a_row:
        console.print(Text("  " + " ".join(in_a_row), GOLD))
    return shortcuts
