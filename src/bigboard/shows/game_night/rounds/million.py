"""The Million (GN-24 to GN-26)."""

from bigboard.kit import (
    Ask,
    Board,
    Element,
    Hidden,
    Row,
    Script,
    Sealed,
    Seat,
    Wording,
    counted,
    dollars,
    letter_board,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import million as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.night import ordinal, place_of
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

XS = 2
JACKPOT = "The million"
TOGETHER = Reason("the million, won together", "the jackpot", "the jackpot")
CROWD = 6
"""In a room with fewer people than this, the comeback bonus is scaled down."""


class Million(Round):
    outcomes = ("a dollar sign", "an X")

    def reset_board(self) -> None:
        self.board = letter_board(self.rules.million_signs + XS)
        self.going = list(self.seats)
        self.step = self.pot = self.xs = 0
        self.comebacks = dict.fromkeys(self.seats, 0)
        """Each player's bonus for a risked sign. It lets those who go on together change places."""
        self.risked = 0
        """How many dollar signs were found with the pots at stake."""

    @property
    def is_risky(self) -> bool:
        return bool(self.xs and self.pot)

    def pot_of(self, seat: Seat, after: int = 0) -> int:
        """Now, or after so many more risked signs."""
        return self.pot + self.step * after + self.comebacks[seat] * (self.risked + after)

    def total(self, seat: Seat) -> int:
        return self.banks[seat] + self.pot_of(seat) * (seat in self.going)

    @property
    def signs_left(self) -> int:
        return self.rules.million_signs - len(self.board.found) + self.xs

    @property
    def chance(self) -> float:
        """Of a dollar sign next."""
        return self.signs_left / len(self.board.free)

    def place(self, seat: Seat, pot: int) -> int:
        """With this pot, if everyone else were to stop now."""
        return place_of(self.banks[seat] + pot, {other: self.total(other) for other in self.seats}, seat)

    def offer(self, seat: Seat) -> Ask[Move]:
        if not (self.is_risky and seat in self.going):
            return everyone.call(self, self.chance)
        pot, bigger = self.pot_of(seat), self.pot_of(seat, after=1)
        risk, safety = f"{self.chance:.0%}: {dollars(bigger)}. Or nothing", "It is yours to keep"
        if not (self.is_solo or self.rules.hide_foot):
            now, up, down = (ordinal(self.place(seat, one)) for one in (pot, bigger, 0))
            risk = f"{self.chance:.0%}: {dollars(bigger)}, and {up}. Or nothing, and {down}"
            safety = f"{now}, if the others stop too"
        stop = Wording(f"Stop with {dollars(pot)}", safety)
        return everyone.offer("Go on, or stop?", {Move.GO: Wording("Go on", risk), Move.STOP: stop})

    def detail(self, move: Move, seats: list[Seat]) -> str:
        return f" with {everyone.sums(map(self.pot_of, seats))}" * (move is Move.STOP)

    def reason(self, seat: Seat) -> Reason:
        bonus = " with a catch-up bonus" * (self.pot_of(seat) > self.pot)
        signs = counted(self.rules.million_signs - self.signs_left, "dollar sign")
        return Reason("The Million", signs + bonus, "dollar signs")

    def elements(self) -> dict[str, Element]:
        xs = tuple(Hidden.X.face if n < self.xs else None for n in range(XS))
        each, more = ("", "") if self.is_solo else (" each", ", and more if you are behind")
        chase = f"{self.signs_left} more, with no X, for {dollars(self.rules.million)}{each}"
        adds = f"Each dollar sign adds {dollars(self.step)}{more}"
        note = adds if self.xs or not self.signs_left else chase
        return {"stakes": Row("Each pot", xs, self.pot, note), Board.ELEMENT: self.board.element()}

    def note(self, seat: Seat) -> str:
        return "" if self.rules.hide_foot else dollars(self.total(seat))


def play(table: Table, game: Million) -> Script[None]:
    rules, leaders_bank = table.rules, max(map(table.ledger.total, game.seats))
    game.step = max(100, round(leaders_bank * rules.million_percent // 100, -2))
    for seat in game.seats:
        gap = (leaders_bank - table.ledger.total(seat)) * min(len(game.seats), CROWD) // CROWD
        game.comebacks[seat] = round(gap * rules.million_comeback // 100, -1)
    letters = table.shuffle("letters", [Hidden.DOLLAR_SIGN] * rules.million_signs + [Hidden.X] * XS)
    table.announce(lines.OPENS, amount=game.step)
    while game.going and game.signs_left:
        yield from _open_a_letter(table, game, letters)

    game.take_sides({"All the way": (going := game.going)}, "Stopped")
    _stop(table, game, going)
    if not game.xs:
        table.falls(JACKPOT)
        everyone.pay(table, game, game.seats, rules.million, TOGETHER)
        table.announce(lines.MILLION, prize=rules.million)
    elif going:
        table.announce(lines.LAST_SIGN, names=listed(going))


def _stop(table: Table, game: Million, seats: list[Seat]) -> None:
    game.going = [seat for seat in game.going if seat not in seats]
    for seat in seats:
        everyone.pay(table, game, [seat], game.pot_of(seat), game.reason(seat))


def _open_a_letter(table: Table, game: Million, letters: Sealed[Hidden]) -> Script[None]:
    game.gather()
    table.announce(lines.GO_OR_STOP if game.is_risky else lines.CALL_THE_LETTER)
    chance, offers = game.chance, {seat: game.offer(seat) for seat in game.seats}
    moves = yield from everyone.choose(table, game, "The next letter", offers)
    _stop(table, game, moves[Move.STOP])
    game.board.pick(
        number := (yield from everyone.last_picks(table, game, "Pick a letter", game.board.choice()))
    )
    table.announce(lines.LETTER_PICKED, letter=game.board.label(number))

    good = game.board.open(number, letters) is Hidden.DOLLAR_SIGN
    game.board.mark(number, good=good)
    game.mark(Move.GO.side, good=good)
    everyone.settle_calls(table, game, moves, chance, good=good)
    game.risked += good and game.is_risky
    game.xs += not good
    game.pot += game.step * good
    caught, last_x = game.going, lines.SECOND_X if game.pot else lines.BOTH_XS_FIRST
    if game.xs == XS:
        game.going, game.pot = [], 0
    found = lines.RISKED_SIGN if game.risked else lines.DOLLAR_SIGN
    moment = found if good else lines.FIRST_X if game.xs == 1 else last_x
    sign = "a dollar sign" if good else "the X"
    table.announce(moment if caught else lines.ALL_STOPPED, amount=game.pot, names=listed(caught), sign=sign)


ROUND = RoundSpec(
    id="night-million",
    title="The Million",
    theme="instant-millionaire",
    has_questions=False,
    seconds=lambda _: 160,
    how_to_play=lambda rules: (
        "Dollar signs fill your pot. The second X takes it.",
        "After one X, stop or go on." + " Going on pays more if you are behind." * rules.has_rivals,
        f"All {rules.million_signs} with no X wins {dollars(rules.million)}"
        + (" for everybody." if rules.has_rivals else "."),
    ),
    example=lambda _: (
        Row("Your pot grows", (Hidden.DOLLAR_SIGN.face, Hidden.DOLLAR_SIGN.face)),
        Row("A warning", (Hidden.X.face,), note="Stop, or go on?"),
        Row("The end", (Hidden.X.face, Hidden.X.face), note="Pots still in are lost"),
    ),
    state=Million,
    play=play,
)
