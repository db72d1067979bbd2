"""How Hit Me and Gambit end: each hand has made 21, beaten the House or lost."""

from collections.abc import Callable, Mapping

from bigboard.kit import Seat, blackjack, dollars, listed
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import any_round as lines
from bigboard.shows.game_night.round import Round
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason


class AgainstTheHouse(Round):
    def prizes(self) -> tuple[int, int]:
        """For a win, and for 21."""
        raise NotImplementedError

    def reason(self, seat: Seat) -> Reason:
        """Why this winner is paid."""
        raise NotImplementedError

    @property
    def stakes(self) -> str:
        win, best = map(dollars, self.prizes())
        return f"A win pays {win}, and 21 pays {best}"


def settle(
    table: Table, game: AgainstTheHouse, hands: Mapping[Seat, blackjack.Hand], wins: Callable[[Seat], bool]
) -> None:
    best = [seat for seat, hand in hands.items() if hand.is_21]
    won = [seat for seat, hand in hands.items() if hand.value < blackjack.BEST and wins(seat)]
    game.take_sides({"Won": won, "21!": best}, "No prize")
    for (side, seats), prize in zip(game.sides.items(), game.prizes(), strict=False):
        game.mark(side, good=True)
        for seat in seats:
            everyone.pay(table, game, [seat], prize, game.reason(seat))
    game.mark("No prize", good=False)
    moment = lines.TWENTY_ONE if best else lines.BEAT_THE_HOUSE if won else lines.HOUSE_WINS
    more = f" {listed(won) if len(won) < 3 else f'{len(won)} others'} won too." * bool(won)
    table.announce(moment, names=listed(best or won), more=more)
