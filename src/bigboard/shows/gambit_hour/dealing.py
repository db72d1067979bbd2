"""Dealing cards to a contestant or the House, with what the host says of them."""

from bigboard.kit import Call, Card, Guess, Moment, Script, Seat, blackjack
from bigboard.shows.gambit_hour.game_state import AgainstTheHouse
from bigboard.shows.gambit_hour.lines import cards as lines
from bigboard.shows.gambit_hour.lines.bonus_games import HUNCH_BUSTS
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.settings import Table

_NEXT_CARD = Call(
    "The next card?",
    (Guess("low", "Ace to 5", 0.3846), Guess("middle", "6 to 9", 0.3077), Guess("high", "Worth 10", 0.3077)),
)


def cut(table: Table, deck: blackjack.Deck, seat: Seat) -> Script[None]:
    table.announce(lines.NEW_DECK, who=seat)
    table.announce(lines.CUTS, who=seat, depth=(yield from deck.cut(seat)))


def invite_a_card(table: Table) -> None:
    table.invite(lambda: _NEXT_CARD)


def _call_outcome(card: Card) -> str:
    return "low" if blackjack.points(card, ace=1) <= 5 else "middle" if card.rank <= 9 else "high"


def give(table: Table, seat: Seat, hand: blackjack.Hand, card: Card, *, suit_matters: bool = False) -> None:
    """Add a card to a contestant's hand, after a pause for suspense if it could bust them."""
    if hand.bust_chance:
        table.announce(lines.HERE_IT_COMES, who=seat, score=hand.value)
    hand.cards.append(card)
    moment: Moment = lines.BUST if hand.is_bust else lines.TWENTY_ONE if hand.is_21 else lines.CARD
    name = card.spoken if suit_matters else card.spoken_rank
    table.announce(moment, outcome=_call_outcome(card), who=seat, card=name, score=hand.value)
    if hand.is_bust and table.memory.times(seat, lines.BUST, HUNCH_BUSTS) == 2:
        table.announce(lines.BUSTS_AGAIN, who=seat)


def say_which_card(table: Table, seat: Seat, move: Move) -> None:
    """The host notices every fifth top card in a row."""
    run = table.memory.streak(seat, lines.TAKES_TOP, ended_by=(lines.TAKES_HIDDEN, lines.TOP_AS_EVER))
    top = lines.TOP_AS_EVER if run == 4 else lines.TAKES_TOP
    table.announce(top if move is Move.TOP else lines.TAKES_HIDDEN, who=seat)


def show_house_card(table: Table, house: blackjack.Hand, card: Card) -> None:
    table.announce(
        lines.HOUSE_BUSTS if house.is_bust else lines.HOUSE_CARD, card=card.spoken_rank, score=house.value
    )


def house_plays(
    table: Table, game: AgainstTheHouse, deck: blackjack.Deck, hole: blackjack.FaceDown | None = None
) -> int:
    """Return the contestant's lead: above 0 is a win, and 0 a tie."""
    house, score = game.house, game.hand.value
    table.announce(lines.HOUSE_PLAYS, who=game.seat, score=score)
    blackjack.play_the_house(house, deck, lambda card: show_house_card(table, house, card), hole)
    lead = blackjack.against_the_house(game.hand, house)
    if not house.is_bust:
        not_won = lines.HOUSE_IS_HIGHER if lead else lines.LEVEL_WITH_THE_HOUSE
        moment = lines.BEATS_THE_HOUSE if lead > 0 else not_won
        table.announce(moment, who=game.seat, score=score, house=house.value)
    return lead


def show_the_house(table: Table, game: AgainstTheHouse) -> None:
    table.announce(lines.HOUSE_SHOWS, card=game.house.cards[0].spoken_rank)
