"""Asks a person at the keyboard for a reply."""

from typing import Any

from rich.console import Console
from rich.text import Text

from bigboard.engine.errors import BadInput
from bigboard.engine.prompts import Prompt, Reply
from bigboard.engine.seats import Seat, with_names
from bigboard.terminal.draw import GOLD, Names


def ask(console: Console, prompt: Prompt, seat: Seat, names: Names) -> Reply:
    """Keep asking until the reply is a legal one."""
    asked = prompt.describe()
    console.print(Text.assemble("\n", (names(seat), GOLD), ": ", (with_names(prompt.text, names), "bold")))
    shortcuts = _list_options(console, asked, names)
    while True:
        typed = read_line(console, "> ")
        reply = shortcuts.get(typed.casefold(), typed)
        try:
            prompt.form.accept(reply)
        except BadInput as refusal:
            console.print(Text(str(refusal), "red"))
        else:
            return reply


def read_line(console: Console, lead: str) -> str:
    try:
        return console.input(Text(lead)).strip()
    except EOFError:
        raise BadInput("The input ended before the show did. Use --bots-only to watch bots play.") from None


def _list_options(console: Console, asked: dict[str, Any], names: Names) -> dict[str, str]:
    """Show what may be typed, and return the short ways of typing it."""
    options = asked.get("options", [])
    if asked["kind"] == "number":
        console.print(f"  a number from {asked['min']:,} to {asked['max']:,}", style="dim")
    if asked.get("on"):
        console.print(Text("  " + " ".join(option["id"] for option in options), "dim"))
        return {"": options[0]["id"]} if len(options) == 1 else {}
    shortcuts: dict[str, str] = {}
    for number, option in enumerate(options, start=1):
        key = "" if len(options) == 1 else str(number)
        label, risk = with_names(option["label"], names), with_names(option["risk"], names)
        console.print(Text.assemble((f"  {key or 'Enter'}  ", GOLD), label, (f"   {risk}", "dim")))
        shortcuts |= {key: option["id"], label.casefold(): option["id"]}
    return shortcuts
