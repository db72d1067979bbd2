"""Lucky Dice (GN-13, GN-14)."""

from bigboard.kit import (
    Ask,
    Board,
    Dice,
    DiceFace,
    Element,
    Row,
    Script,
    Sealed,
    Seat,
    Wording,
    boxed_dice,
    dollars,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import any_round
from bigboard.shows.game_night.lines import lucky_dice as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

SAFE_SEVENS = 2
SAFE_BOXES = 10
POT = Reason("Lucky Dice", "a pot", "pots")


class LuckyDice(Round):
    outcomes = ("a safe box", "the third 7")

    def reset_board(self) -> None:
        self.board: Board[Dice] = Board(SAFE_BOXES + self.rules.dice_sevens)
        self.staying = list(self.seats)
        self.pot = self.rules.dice_start * self.rate
        """What each player who is still in would bank."""
        self.sum = 0
        """What the last safe box shared, for each person in the room."""

    @property
    def sevens(self) -> list[Dice]:
        return [dice for dice in self.board.found.values() if dice.total == 7]

    @property
    def chance(self) -> float:
        """Of a safe box next."""
        return (SAFE_BOXES - len(self.board.found) + len(self.sevens)) / len(self.board.free)

    @property
    def next_sum(self) -> int:
        is_risky = len(self.sevens) == SAFE_SEVENS
        return self.sum + (self.rules.dice_risky_step if is_risky else self.rules.dice_step)

    def prize(self, staying: int) -> int:
        return self.share(self.next_sum, staying, self.next_sum * self.rules.dice_most_shares)

    def offer(self, seat: Seat) -> Ask[Move]:
        if seat not in self.staying:
            return everyone.call(self, self.chance)
        risk = f"{self.chance:.0%}: add {dollars(self.prize(len(self.staying)))} or more. Or lose it all"
        bank = Wording(f"Bank {dollars(self.pot)}", "It is yours to keep")
        return everyone.offer("Stay or bank?", {Move.STAY: Wording("Stay", risk), Move.BANK: bank})

    def elements(self) -> dict[str, Element]:
        faces = [dice.face for dice in self.sevens] + [None] * (SAFE_SEVENS + 1 - len(self.sevens))
        return {
            "stakes": Row("Each pot", tuple(faces), self.pot, "The third 7 takes it"),
            Board.ELEMENT: self.board.element(),
        }

    def note(self, seat: Seat) -> str:
        return dollars(self.pot) if seat in self.staying else "Banked"


def play(table: Table, game: LuckyDice) -> Script[None]:
    for number in range(1, table.rules.dice_boards + 1):
        game.reset_board()
        game.gather()
        boxes = table.shuffle("boxes", boxed_dice(table.rules.dice_sevens))
        if number > 1:
            table.announce(lines.NEW_BOARD, number=number, of=table.rules.dice_boards)
        _open_the_free_boxes(table, game, boxes)
        while game.chance and game.staying and len(game.sevens) == SAFE_SEVENS:
            yield from _risk_a_box(table, game, boxes)
        if game.staying and len(game.sevens) <= SAFE_SEVENS:
            everyone.pay(table, game, game.staying, game.pot, POT)
            table.announce(lines.ALL_THE_WAY, names=listed(game.staying), amount=game.pot)


def _open_the_free_boxes(table: Table, game: LuckyDice, boxes: Sealed[Dice]) -> None:
    """There is nothing to decide before two 7s are out, so these boxes open by themselves."""
    while game.chance and len(game.sevens) < SAFE_SEVENS:
        game.board.pick(box := game.board.free[0])
        _open(game, boxes, box)
    if game.chance:
        table.announce(lines.FREE_BOXES, count=len(game.board.found), amount=game.pot)


def _risk_a_box(table: Table, game: LuckyDice, boxes: Sealed[Dice]) -> Script[None]:
    game.gather()
    table.announce(lines.STAY_OR_BANK, amount=game.pot)
    chance, offers = game.chance, {seat: game.offer(seat) for seat in game.seats}
    moves = yield from everyone.choose(table, game, "Stay or bank?", offers, "Banked")
    everyone.pay(table, game, moves[Move.BANK], game.pot, POT)
    game.staying = moves[Move.STAY]
    game.board.pick(box := (yield from everyone.last_picks(table, game, "Pick a box", game.board.choice())))
    table.announce(any_round.BOX_PICKED, number=box)

    dice = _open(game, boxes, box)
    good = dice.total != 7
    game.mark(Move.STAY.side, good=good)
    everyone.settle_calls(table, game, moves, chance, good=good)
    moment = lines.ALL_BANKED if not game.staying else lines.SAFE_BOX if good else lines.THIRD_SEVEN
    table.announce(moment, total=dice.total, amount=game.pot, names=listed(game.staying))


def _open(game: LuckyDice, boxes: Sealed[Dice], box: int) -> Dice:
    prize, next_sum = game.prize(len(game.staying)), game.next_sum
    dice = game.board.open(box, boxes)
    game.board.mark(box, good=dice.total != 7)
    if dice.total != 7:
        game.pot, game.sum = game.pot + prize, next_sum
    elif len(game.sevens) > SAFE_SEVENS:
        game.pot = 0
    return dice


ROUND = RoundSpec(
    id="night-lucky-dice",
    title="Lucky Dice",
    theme="instant-millionaire",
    has_questions=False,
    needs_company=True,
    seconds=lambda rules: 28 + 38.5 * rules.dice_boards,
    how_to_play=lambda _: (
        "Any box but a 7 grows your starting pot.",
        "After two 7s, stay or bank. A third 7 takes it.",
        "The fewer who stay, the more each one adds.",
    ),
    example=lambda game: (
        Row("Two 7s are out", (DiceFace((3, 4)), DiceFace((1, 6))), note="You stay"),
        Row("Not a 7", (DiceFace((4, 5)),), note="Your pot grows. You bank it"),
        Row("The third 7", (DiceFace((2, 5)),), note="You got out in time"),
    ),
    state=LuckyDice,
    play=play,
)
