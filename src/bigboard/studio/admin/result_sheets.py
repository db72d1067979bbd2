"""Results as rows for a spreadsheet. Amounts are numbers, with the currency in a column of its own."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from bigboard.engine.ledger import Ledger
from bigboard.questions.spreadsheets import Row
from bigboard.studio.model.record import Record
from bigboard.studio.model.summaries import Summary


def payments(record: Record) -> Iterator[Row]:
    """Every payment of one episode, in order. Money that was taken back is negative."""
    yield "Game", "Contestant", "Bot", "Reason", "Amount", "Running total", "Currency"
    ledger, game = Ledger(), ""
    for event in record.events:
        game = event.backdrop.title if event.backdrop else game
        for paid in event.money:
            ledger.enter(paid)
            person = record.people[paid.seat - 1]
            yield (
                record.in_words(game),
                person.name,
                _yes_or_no(person.is_a_bot),
                record.in_words(paid.reason),
                paid.amount,
                ledger.total(paid.seat),
                record.setup.currency,
            )


def winnings(episodes: Iterable[Summary]) -> Iterator[Row]:
    """A row for each contestant in each episode. Dates are by the studio's clock."""
    about = "Date", "Room", "Show", "Edition", "Season", "Episode"
    yield *about, "Contestant", "Bot", "Won", "Winnings", "Currency", "Teammates"
    for one in episodes:
        date = f"{datetime.fromtimestamp(one.created_at):%Y-%m-%d %H:%M}"
        episode = date, one.code, one.title, one.edition or "", one.season or "", one.number or ""
        for result in one.results:
            who = result.name, _yes_or_no(result.bot), _yes_or_no(result.won)
            yield *episode, *who, result.winnings, one.currency, ", ".join(result.team)


def _yes_or_no(so: bool) -> str:
    return "yes" if so else "no"
