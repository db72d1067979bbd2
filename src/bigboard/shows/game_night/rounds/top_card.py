"""Top Card (GN-19, GN-20)."""

from collections import Counter

from bigboard.kit import (
    Ask,
    Card,
    CardFace,
    CategoriesWanted,
    Choice,
    Element,
    Lot,
    Lots,
    QuestionWanted,
    Row,
    Script,
    Seat,
    Wording,
    blackjack,
    counted,
    dollars,
    hide_ten,
    listed,
)
from bigboard.shows.game_night import everyone
from bigboard.shows.game_night.lines import any_round
from bigboard.shows.game_night.lines import top_card as lines
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import Round, RoundSpec
from bigboard.shows.game_night.settings import Table
from bigboard.shows.game_night.takings import Reason

BOARD = "categories"
CATEGORIES = 9
BUST = Reason("going over in Top Card", "a bust", "busts")
BEST_HAND = Reason("the best hand in Top Card", "the best hand", "the best hand")
# How many cards of each value there are behind the board, and in the deck.
_CARDS = {Move.HIDDEN: Counter(range(1, 11)), Move.TOP: Counter([*range(1, 11)] * 3 + [10] * 12)}


class TopCard(Round):
    def reset_board(self) -> None:
        self.titles: dict[int, str] = {}
        """Of the categories that are left."""
        self.hands = {seat: blackjack.Hand(aces_low=True) for seat in self.seats}
        self.unseen = {move: cards.copy() for move, cards in _CARDS.items()}
        self.turned: dict[Move, Card] | None = None
        """None while the categories are on show."""

    @property
    def bust(self) -> int:
        return self.rules.top_card_bust * self.rate

    @property
    def point(self) -> int:
        return self.rules.top_card_point * self.rate

    def prize(self, best: int) -> int:
        return self.share(self.rules.top_card_pot, best, self.rules.top_card_most)

    def offer(self, seat: Seat) -> Ask[Move]:
        value, options = self.hands[seat].value, {}
        for move, cards in self.unseen.items():
            risk = (
                sum(count for points, count in cards.items() if value + points > blackjack.BEST)
                / cards.total()
            )
            peril = f"{risk:.0%} risk of losing your hand and {dollars(self.bust)}"
            options[move] = Wording(
                move.side, peril if risk else f"No risk. Each point pays {dollars(self.point)}"
            )
        options[Move.NEITHER] = Wording("Neither", f"Stay on {value}, worth {dollars(value * self.point)}")
        return everyone.offer(f"You have {value}. Take a card?", options)

    def elements(self) -> dict[str, Element]:
        if self.turned is None:
            return {BOARD: Lots(tuple(Lot(str(n), title) for n, title in self.titles.items()), "categories")}
        hidden = " ".join(str(points) for points in +self.unseen[Move.HIDDEN])
        notes = {Move.HIDDEN: f"One of {hidden}", Move.TOP: "Tens are common"}
        return {
            move: Row(move.side, (card.face,))
            if (card := self.turned.get(move))
            else Row(move.side, (blackjack.FACE_DOWN,), note=notes[move])
            for move in _CARDS
        }

    def own(self, seat: Seat) -> dict[str, Element]:
        hand = self.hands[seat]
        worth = hand.value * self.point
        return {"hand": Row(f"Your hand: {hand.value}", hand.faces or (None,), 0 if hand.is_bust else worth)}

    def note(self, seat: Seat) -> str:
        return str(self.hands[seat].value)


def play(table: Table, game: TopCard) -> Script[None]:
    titles = [""] * game.questions(0) or table.fetch(CategoriesWanted(CATEGORIES, typed=False)).value
    game.titles = dict(enumerate(titles, start=1))
    hidden, deck = hide_ten(table)
    while game.titles:
        number = yield from _next_category(table, game)
        category, game.turned = game.titles.pop(number), {}
        wanted = QuestionWanted.for_a_board(category, typed=False)
        right = yield from everyone.ask_a_question(table, game, wanted, lines.QUESTION, category=category)
        if offers := {seat: game.offer(seat) for seat in right if not game.hands[seat].is_21}:
            game.take_sides({"Choosing": list(offers)}, Move.NEITHER.side)
            table.announce(lines.WHICH_CARD)
            moves = yield from everyone.choose(table, game, "Take a card?", offers, Move.NEITHER.side)
            if moves[Move.HIDDEN] or moves[Move.TOP]:
                _deal(table, game, moves, {Move.HIDDEN: hidden.open(number - 1), Move.TOP: deck.deal()})
    _settle(table, game)


def _next_category(table: Table, game: TopCard) -> Script[int]:
    """Listed questions keep their order, and so do a challenge's, which must be the same for everyone."""
    if game.question_numbers is not None or game.is_solo:
        return min(game.titles)
    game.turned = None
    game.gather()
    choice = Choice(tuple(game.titles), lambda number: Wording(game.titles[number]), BOARD)
    return (yield from everyone.last_picks(table, game, "Pick a category", choice))


def _deal(table: Table, game: TopCard, moves: dict[Move, list[Seat]], cards: dict[Move, Card]) -> None:
    game.turned = cards
    for move, card in cards.items():
        game.unseen[move][blackjack.points(card, ace=1)] -= 1
        for seat in moves[move]:
            game.hands[seat].cards.append(card)
    table.announce(lines.TWO_CARDS, hidden=cards[Move.HIDDEN].spoken_rank, top=cards[Move.TOP].spoken_rank)
    if any(card.is_ace for card in cards.values()):
        everyone.say_once(table, lines.ACE)
    if made := [seat for move in cards for seat in moves[move] if game.hands[seat].is_21]:
        table.announce(any_round.TWENTY_ONE, names=listed(made), more="")
    if bust := [seat for seat, hand in game.hands.items() if hand.is_bust]:
        game.take_sides({"Over 21": bust}, "Still standing")
        game.mark("Over 21", good=False)
        everyone.pay(table, game, bust, -game.bust, BUST)
        table.announce(lines.BUST, names=listed(bust), amount=game.bust)
        for seat in bust:
            game.hands[seat].cards.clear()


def _settle(table: Table, game: TopCard) -> None:
    top = max(hand.value for hand in game.hands.values())
    best = [seat for seat, hand in game.hands.items() if hand.value == top > 0]
    game.take_sides({"Best hand": best}, "The rest")
    game.mark("Best hand", good=True)
    for seat, hand in game.hands.items():
        points = Reason("Top Card", counted(hand.value, "point"), "points")
        everyone.pay(table, game, [seat], hand.value * game.point, points)
    everyone.pay(table, game, best, game.prize(len(best)), BEST_HAND)
    table.announce(lines.BEST_HAND if best else lines.NO_HANDS, names=listed(best), value=top)


ROUND = RoundSpec(
    id="night-top-card",
    title="Top Card",
    theme="gambit-hour",
    has_questions=True,
    most_questions=lambda _: CATEGORIES,
    seconds=lambda _: 295,
    how_to_play=lambda _: (
        "Answer right for a card: hidden or top.",
        "Points pay, and the best hand wins a pot. Don't go over 21!",
        "An ace is 1. The hidden cards are one each of ace to 10.",
    ),
    example=lambda game: (
        Row("You have 15", (CardFace("9", "♠"), CardFace("6", "♦")), note="You answer right"),
        Row("The hidden card", (CardFace("5", "♥"),), note="You take it"),
        Row("20 points", (), 20 * game.point, "if you stop there"),
    ),
    state=TopCard,
    play=play,
)
