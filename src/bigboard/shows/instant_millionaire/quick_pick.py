"""Quick Pick (IM-23 to IM-25)."""

from collections.abc import Sequence
from dataclasses import dataclass

from bigboard.kit import (
    Board,
    Call,
    Element,
    Game,
    Guess,
    Hidden,
    MoneyLine,
    Outcome,
    Picture,
    Podiums,
    Script,
    Seat,
    Seating,
    dollars,
    just,
)
from bigboard.shows.instant_millionaire.gallery import show_the_order
from bigboard.shows.instant_millionaire.gallery_places import STATES
from bigboard.shows.instant_millionaire.lines import quick_pick as lines
from bigboard.shows.instant_millionaire.settings import Settings, Table

_LIFT = just("lift", "Lift!", "All the cylinders go up together")


@dataclass
class QuickPick:
    order: Sequence[Seat]
    cylinders: Board[Hidden]
    winner: Seat | None = None

    def call(self) -> Call:
        numbers = range(1, self.cylinders.size + 1)
        return Call(
            "Where is the Powerball?", tuple(Guess(str(n), str(n), 1 / len(numbers)) for n in numbers)
        )

    def picture(self, table: Table) -> Picture:
        if self.winner:
            podiums = [table.podium(self.winner, status="winner")]
        else:
            queue = self.order[len(self.cylinders.holders) :][:3]
            podiums = [table.podium(seat, status="turn" if seat == queue[0] else "in") for seat in queue]
        elements: dict[str, Element] = {
            "stakes": MoneyLine("Everyone gets", table.rules.quick_pick_money, "Only the Powerball wins"),
            Board.ELEMENT: self.cylinders.element(),
            "podiums": Podiums(tuple(podiums)),
        }
        return Picture(elements, self.order)


def play(table: Table, contestants: Sequence[Seat]) -> Script[Outcome]:
    order = table.shuffle("order", contestants).open_all()
    if table.captions:  # a game played on its own has no states
        show_the_order(table, order)
    cylinders: Board[Hidden] = Board(len(order), look="cylinder")
    game = QuickPick(order, cylinders)
    table.introduce(GAME, order, game, layout=GAME.id)
    balls = table.shuffle("cylinders", [Hidden.RED_BALL] + [Hidden.WHITE_BALL] * (len(order) - 1))
    table.announce(lines.FIRST_UP, who=order[0])
    table.invite(game.call)

    for seat in order:
        number = yield from table.ask(
            seat, "Take a cylinder: one hides the Powerball", cylinders.choice(), trivial=True
        )
        cylinders.pick(number, holder=seat)
        table.announce(lines.TAKES_CYLINDER, who=seat, number=number)

    cylinders.focus = None
    table.announce(lines.HANDS_ON)
    yield from table.ask_all(order, "On the host's cue…", _LIFT)
    table.announce(lines.LIFT)

    for number, seat in sorted(cylinders.holders.items()):
        red = cylinders.open(number, balls) is Hidden.RED_BALL
        cylinders.mark(number, good=red)
        table.pay(seat, table.rules.quick_pick_money, "playing Quick Pick")
        if red:
            cylinders.focus, game.winner = number, seat
    table.announce(lines.POWERBALL, outcome=str(cylinders.focus), number=cylinders.focus, who=game.winner)
    table.announce(lines.WON, who=game.winner, each=table.rules.quick_pick_money)
    return Outcome(tuple(order), game.winner, table.rules.quick_pick_money)


GAME: Game[Settings] = Game(
    id="quick-pick",
    title="Quick Pick",
    how_to_play=lambda rules: (
        "Take a cylinder. Only one of them hides the Powerball.",
        "On the host's cue, everyone lifts together.",
        f"All get {dollars(rules.quick_pick_money)}, but only the Powerball wins.",
    ),
    seating=lambda rules: Seating(rules.gallery_size - 6, len(STATES) - 6),
    on_its_own=lambda table: play(table, table.cast.seats),
)
