"""The second half as everyone sees it, and how its banks are paid out (GH-51, GH-54, GH-55)."""

from collections import Counter
from collections.abc import Sequence

from bigboard.kit import Board, Card, Element, MoneyLine, Podium, Row, Seat, Tally, blackjack, dollars
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.game_state import GAMBIT, GameState, Labelled, podium_with_hand
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.settings import Settings, Table


class Banks(GameState):
    jackpots: tuple[Jackpot, ...] = (Jackpot.ANY_21, Jackpot.BLACKJACK, Jackpot.LUCKY_7)

    def __init__(self, rules: Settings, evening: Evening, challenger: Seat, champion: Seat) -> None:
        super().__init__(evening, challenger, champion)
        self.rules = rules
        self.main: Counter[Seat] = Counter()
        self.bonus: Counter[Seat] = Counter()
        self.games_won: Counter[Seat] = Counter()
        """Each comes with a Power Marker."""
        self.multiplier = 1
        self.unseen: list[Card] = []
        self.picker = challenger
        """Who played the last item."""
        self.high_low: Card | None = None
        self.lucky_7_claimed = self.sudden_death = False
        self.letters: Board[Labelled] | None = fresh_letters()
        self.new_game(0)

    def new_game(self, worth: int) -> None:
        self.worth = worth
        self.hands = {seat: blackjack.Hand() for seat in self.players}
        self.turn: Seat | None = None
        self.frozen: Seat | None = None
        self.face_up: blackjack.Hand = blackjack.Hand()
        """A game's first card, until somebody has it."""

    def other(self, seat: Seat) -> Seat:
        return self.players[seat == self.players[0]]

    def win_a_game(self, seat: Seat, bonus: int) -> None:
        self.main[seat] += self.worth
        self.bonus[seat] += bonus
        self.games_won[seat] += 1

    def pay_out(self, table: Table, winner: Seat) -> int:
        """Return what the winner's banks come to."""
        rules, loser = table.rules, self.other(winner)
        share = self.bonus[loser] if rules.loser_keeps_bonus_bank else self.bonus[loser] // 2
        for seat, amount, reason in (
            (winner, self.main[winner], "the Main Game Bank"),
            (winner, self.bonus[winner], "the Bonus Bank"),
            (loser, rules.loser_per_game * self.games_won[loser], "games won in the match"),
            (loser, rules.loser_marker_money * bool(self.games_won[loser]), "Power Markers"),
            (loser, share, "from the Bonus Bank"),
        ):
            if amount:
                table.pay(seat, amount, reason)
        return self.main[winner] + self.bonus[winner]

    def podiums(self, table: Table) -> Sequence[Podium]:
        return [
            podium_with_hand(
                table,
                seat,
                self.hands[seat],
                status="turn" if seat == self.turn else "in",
                flag="Frozen" if seat == self.frozen else "",
                note=f"Main {dollars(self.main[seat])} · Bonus {dollars(self.bonus[seat])}",
                tallies=(Tally("Markers", self.games_won[seat]),) if self.games_won[seat] else (),
            )
            for seat in self.players
        ]

    def elements(self, table: Table) -> dict[str, Element]:
        target = dollars(table.rules.match_target)
        note = "The higher card wins" if self.sudden_death else f"First to {target} wins the match"
        shown: dict[str, Element] = {"stakes": MoneyLine("This game", self.worth, note)}
        if self.face_up.cards:
            shown["stakes"] = Row("First card", self.face_up.faces, self.worth, "for this game")
        if self.letters:
            shown[Board.ELEMENT] = self.letters.element()
        return shown


def fresh_letters() -> Board[Labelled]:
    return Board(len(GAMBIT), "letter", GAMBIT)
