"""Gambit (GN-21, GN-22)."""

from collections.abc import Iterable, Mapping
from itertools import cycle

from bigboard.kit import (
    Ask,
    Card,
    CardFace,
    Element,
    QuestionWanted,
    Row,
    Script,
    Seat,
    Wording,
    blackjack,
    joined,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import any_round
from bigboard.shows.game_night.lines import gambit as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import RoundSpec
from bigboard.shows.game_night.rounds.house import AgainstTheHouse, settle
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

RED = "♥♦"


class Gambit(AgainstTheHouse):
    outcomes = ("red", "black")

    def reset_board(self) -> None:
        self.hands = {seat: blackjack.Hand() for seat in self.seats}
        self.houses = {seat: blackjack.Hand() for seat in self.seats}
        self.frozen: set[Seat] = set()
        self.card: Card | None = None
        """None while it is face down."""
        self.cards_left = self.questions(self.rules.gambit_cards)

    def is_settled(self, seat: Seat) -> bool:
        return self.hands[seat].value >= blackjack.BEST or self.houses[seat].is_bust

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if not (seat in self.frozen or self.is_settled(seat))]

    def wins(self, seat: Seat) -> bool:
        return blackjack.against_the_house(self.hands[seat], self.houses[seat]) > 0

    def ties(self, seat: Seat) -> bool:
        return self.houses[seat].value == self.hands[seat].value < blackjack.BEST

    def moves(self, seat: Seat) -> list[Move]:
        may_give = self.houses[seat].value < blackjack.HOUSE_STANDS_ON
        may_freeze = self.hands[seat].value >= self.rules.gambit_freeze
        return [Move.KEEP, *[Move.GIVE] * may_give, *[Move.FREEZE] * may_freeze]

    def has_a_choice(self, seat: Seat) -> bool:
        return not (seat in self.frozen or self.is_settled(seat)) and len(self.moves(seat)) > 1

    def offer(self, seat: Seat) -> Ask[Move]:
        hand, house = self.hands[seat], self.houses[seat]
        words = {
            Move.KEEP: Wording("Keep it", self._effect("You", hand)),
            Move.GIVE: Wording("Give it to your House", self._effect("Your House", house)),
            Move.FREEZE: Wording(f"Freeze on {hand.value}", "No more cards. Your House draws to 17: beat it"),
        }
        text = f"The {self.card.spoken}: where to?" if self.card else "Where does the next card go?"
        return everyone.offer(text, {move: words[move] for move in self.moves(seat)})

    def _effect(self, who: str, hand: blackjack.Hand) -> str:
        if not self.card:
            return f"{who}: {hand.value} now, and {hand.bust_chance:.0%} to bust"
        after = blackjack.Hand([*hand.cards, self.card])
        return f"{who} would bust" if after.is_bust else f"{who} would have {after.value}"

    def prizes(self) -> tuple[int, int]:
        return self.rules.gambit_win * self.rate, self.rules.gambit_21 * self.rate

    def reason(self, seat: Seat) -> Reason:
        hand, house = self.hands[seat], self.houses[seat]
        if hand.is_21:
            return Reason("Gambit", "making 21", "making 21")
        how = "busting the House" if house.is_bust else f"beating the House {hand.value} to {house.value}"
        return Reason("Gambit", how, "beating the House")

    def detail(self, move: Move, seats: list[Seat]) -> str:
        values = joined(dict.fromkeys(self.hands[seat].value for seat in seats))
        return f" on {values}" * (move is Move.FREEZE and len(seats) <= everyone.MOST_NAMED)

    def elements(self) -> dict[str, Element]:
        face = self.card.face if self.card else blackjack.FACE_DOWN
        label = f"Cards to go: {self.cards_left}" if self.cards_left else "The Houses draw"
        return {"stakes": Row(label, (face,), note=self.stakes)}

    def own(self, seat: Seat) -> dict[str, Element]:
        hand, house = self.hands[seat], self.houses[seat]
        return {
            "hand": Row(f"You: {hand.value}", hand.faces or (None,), note="Frozen" * (seat in self.frozen)),
            "house": Row(f"Your House: {house.value}", house.faces or (None,)),
        }

    def note(self, seat: Seat) -> str:
        return "Bust" if self.hands[seat].is_bust else f"{self.hands[seat].value} v {self.houses[seat].value}"


def play(table: Table, game: Gambit) -> Script[None]:
    deck, puzzles = blackjack.Deck(table), cycle(lines.PUZZLES.items())
    asks_them_all = game.question_numbers is not None or game.is_solo
    while game.cards_left and (game.playing or asks_them_all):
        (kind, lead), game.card = next(puzzles), None
        solvers = yield from everyone.ask_a_question(table, game, QuestionWanted((kind,), typed=True), lead)
        if game.playing:
            yield from _play_a_card(table, game, deck, solvers)
        game.cards_left -= 1
    _play_the_houses(table, game, deck)
    if tied := [seat for seat in game.seats if game.ties(seat)]:
        table.announce(lines.TIED, names=listed(tied))
    settle(table, game, game.hands, game.wins)


def _play_a_card(table: Table, game: Gambit, deck: blackjack.Deck, solvers: list[Seat]) -> Script[None]:
    playing, red = game.playing, sum(one.suit in RED for one in deck.unseen) / len(deck.unseen)
    calls = {seat: everyone.call(game, red) for seat in game.seats if not game.has_a_choice(seat)}
    blind = yield from _decide(table, game, [seat for seat in playing if seat not in solvers], calls)
    game.card = card = deck.deal()
    _place(game, card, blind)
    everyone.settle_calls(table, game, blind, red, good=card.suit in RED)
    table.announce(lines.THE_CARD, card=card.spoken)
    if forced := [seat for seat in playing if seat in calls]:
        table.announce(lines.MUST_KEEP, names=listed(forced, 3))
    _place(game, card, (yield from _decide(table, game, [seat for seat in playing if seat in solvers])))
    if game.playing and game.cards_left > 1:  # otherwise the winners are about to be named
        _tell_who_has_won(table, game, playing)
    if bust := [seat for seat in playing if game.hands[seat].is_bust]:
        game.take_sides({"Bust": bust}, "Still standing")
        game.mark("Bust", good=False)
        table.announce(lines.BUST, names=listed(bust))


def _tell_who_has_won(table: Table, game: Gambit, seats: list[Seat]) -> None:
    if made_21 := [seat for seat in seats if game.hands[seat].is_21]:
        table.announce(any_round.TWENTY_ONE, names=listed(made_21, 3), more="")
    if broke_the_house := [seat for seat in seats if game.houses[seat].is_bust]:
        table.announce(lines.HOUSE_BUSTS, names=listed(broke_the_house, 3))


def _decide(
    table: Table, game: Gambit, seats: list[Seat], calls: Mapping[Seat, Ask[Move]] = {}
) -> Script[dict[Move, list[Seat]]]:
    """The `calls` are offered only if someone has a real choice, so that nobody waits for a call alone."""
    offers = {seat: game.offer(seat) for seat in seats if game.has_a_choice(seat)}
    if offers:
        game.take_sides({"Seeing it first" if game.card else "Choosing blind": list(offers)})
        table.announce(lines.SOLVERS_CHOOSE if game.card else lines.CHOOSE_BLIND)
    moves = yield from everyone.choose(table, game, "Where does the card go?", offers and {**offers, **calls})
    return moves | {Move.KEEP: [*moves[Move.KEEP], *(seat for seat in seats if seat not in offers)]}


def _place(game: Gambit, card: Card, moves: dict[Move, list[Seat]]) -> None:
    _give(card, (game.hands[seat] for seat in moves[Move.KEEP]))
    _give(card, (game.houses[seat] for seat in moves[Move.GIVE]))
    game.frozen.update(moves[Move.FREEZE])


def _give(card: Card, hands: Iterable[blackjack.Hand]) -> None:
    for hand in hands:
        hand.cards.append(card)


def _play_the_houses(table: Table, game: Gambit, deck: blackjack.Deck) -> None:
    game.cards_left, houses = 0, [game.houses[seat] for seat in game.seats if not game.is_settled(seat)]
    game.gather()
    while houses := [house for house in houses if house.value < blackjack.HOUSE_STANDS_ON]:
        game.card = deck.deal()
        _give(game.card, houses)
        table.announce(lines.HOUSES_DRAW, card=game.card.spoken_rank)


ROUND = RoundSpec(
    id="night-gambit",
    title="Gambit",
    theme="gambit-hour",
    has_questions=True,
    most_questions=lambda rules: rules.gambit_cards,
    seconds=lambda rules: 40 + 30 * rules.gambit_cards,
    how_to_play=lambda rules: (
        "Keep each card, or give it to your own House. Beat the House, or make 21.",
        f"{'Answer right' if rules.every_question else 'Solve the word puzzle'}, "
        "and you see the card before you choose.",
        f"You may freeze from {rules.gambit_freeze}.",
    ),
    example=lambda game: (
        Row("You have 20", (CardFace("K", "♠"), CardFace("Q", "♥")), note="Next comes a 9"),
        Row(
            "Give it to your House",
            (CardFace("10", "♦"), CardFace("5", "♣"), CardFace("9", "♥")),
            note="24: bust!",
        ),
        Row("You win", (), game.rules.gambit_win * game.rate),
    ),
    state=Gambit,
    play=play,
)
