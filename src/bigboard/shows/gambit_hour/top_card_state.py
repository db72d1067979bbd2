"""A Top Card round as everyone sees it, and who stands where (GH-15, GH-17, GH-23, GH-26, GH-27)."""

from collections.abc import Sequence

from bigboard.kit import Card, Element, Lot, Lots, MoneyLine, Podium, Seat, blackjack
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.game_state import GameState, podium_with_hand
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.settings import Settings, Table

WILD = 10
BOARD = "categories"


class TopCard(GameState):
    jackpots = (Jackpot.FIRST_HALF_21,)

    def __init__(
        self,
        rules: Settings,
        evening: Evening,
        seats: Sequence[Seat],
        categories: Sequence[str],
        control: Seat,
    ) -> None:
        super().__init__(evening, *seats)
        self.titles = dict(enumerate([*categories, "Last Chance Wild Card"], start=1))
        self.rules = rules
        self.used: list[int] = []
        self.shown: dict[Move, list[Card]] = {Move.HIDDEN: [], Move.TOP: []}
        """What has come from behind the categories, and from the deck."""
        self.hands = {seat: blackjack.Hand(aces_low=True) for seat in seats}
        self.frozen: list[Seat] = []
        """Earliest first."""
        self.may_unfreeze: Seat | None = None
        self.control: Seat | None = control
        self.winner: Seat | None = None
        self.anyone_has_frozen = False

    @property
    def active(self) -> list[Seat]:
        return [seat for seat in self.players if seat not in self.frozen and not self.hands[seat].is_bust]

    @property
    def alone(self) -> Seat | None:
        """The only one active, whose play ends with a miss."""
        return active[0] if len(active := self.active) == 1 else None

    @property
    def open_categories(self) -> list[int]:
        left = [number for number in self.titles if number not in self.used]
        return left[:-1] or left

    @property
    def to_beat(self) -> int | None:
        return max((self.score(seat) for seat in self.frozen), default=None)

    def score(self, seat: Seat) -> int:
        return value if (value := self.hands[seat].value) <= blackjack.BEST else 0

    def best_besides(self, seat: Seat) -> int:
        return max(self.score(one) for one in self.players if one != seat)

    def freeze(self, seat: Seat, *, by_choice: bool = True) -> None:
        self.frozen.append(seat)
        if by_choice and not self.anyone_has_frozen:
            self.may_unfreeze = seat
        self.anyone_has_frozen = True
        self.move_control_on()

    def unfreeze(self, seat: Seat) -> None:
        self.frozen.remove(seat)
        self.may_unfreeze = None
        self.control = self.control or seat

    def move_control_on(self) -> None:
        """Pass control to the next active seat, if its holder is no longer active."""
        at = self.players.index(self.control) if self.control else 0
        active = self.active
        self.control = next((seat for seat in self.players[at:] + self.players[:at] if seat in active), None)

    def outright_winner(self) -> Seat | None:
        """Who has won already, short of a 21, however many questions are left."""
        active, to_beat = self.active, self.to_beat
        if not active:
            return next(iter(self.leaders()), None)
        is_ahead = len(active) == 1 and to_beat is not None and self.score(active[0]) > to_beat
        return active[0] if is_ahead else None

    def leaders(self) -> list[Seat]:
        """The best standing score: the earliest frozen there, or else every active contestant there."""
        standing = self.frozen + self.active
        top = max(map(self.score, standing), default=0)
        best = [seat for seat in standing if self.score(seat) == top]
        return best[:1] if best and best[0] in self.frozen else best

    def podiums(self, table: Table) -> Sequence[Podium]:
        def podium(seat: Seat) -> Podium:
            is_turn = seat == self.control and not self.winner
            status = "winner" if seat == self.winner else "turn" if is_turn else "in"
            flag = "Frozen" if seat in self.frozen and seat != self.winner else ""
            return podium_with_hand(table, seat, self.hands[seat], status=status, flag=flag)

        return [podium(seat) for seat in self.players]

    def elements(self, table: Table) -> dict[str, Element]:
        lots = (
            Lot(str(n), title, status="gone" if n in self.used else "open")
            for n, title in self.titles.items()
        )
        rules, best = table.rules, max(map(self.score, self.players))
        prize = max(rules.winner_at_least, rules.winner_per_point * best)
        note = "Closest to 21 wins" if self.to_beat is None else f"The score to beat is {self.to_beat}"
        return {"stakes": MoneyLine("For the round", prize, note), BOARD: Lots(tuple(lots), "categories")}
