"""The Gambit Deluxe Board (GH-60, GH-61, GH-74 to GH-77)."""

from typing import Any

from bigboard.kit import (
    Board,
    Card,
    Choice,
    Script,
    Sealed,
    Seat,
    Suit,
    Wording,
    blackjack,
    dollars,
    fetch_prizes,
)
from bigboard.shows.gambit_hour import car_game
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import cut, give, house_plays, invite_a_card, show_the_house
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.deluxe_prizes import Ending, settle, surrender_value
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe, Kind, Tile, take_effect, tiles
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import deluxe_board as lines
from bigboard.shows.gambit_hour.lines.evening import PACKAGE_HOLDS
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Table
from bigboard.shows.gambit_hour.showcase import show_prizes

_RANKS = Choice(range(1, 14), lambda rank: Wording(Card(rank, Suit.SPADES).face.rank))
_SUITS = Choice(tuple(Suit), lambda suit: Wording(f"{suit.name.title()} {suit}"))
_RUNGS = ("Prize 1: 16 or less", "Prize 2: 17", "Prize 3: 18", "Prize 4: 19", "Prize 5: 20")


def play(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    rules, reign = table.rules, evening.reign
    if evening.in_a_show:
        yield from car_game.pick_a_key_and_a_car(table, evening, seat)
    ladder = sorted(fetch_prizes(table, 5, rules.ladder_prizes), key=lambda one: one.value)
    game = Deluxe(rules, evening, seat, rules.pots[reign.step], ladder)
    table.introduce(GAME, (seat,), game, layout=GAME.id)
    show_prizes(table, game, lines.LADDER, ladder, _RUNGS)
    show_prizes(table, game, PACKAGE_HOLDS, evening.jackpots.holdings[Jackpot.PACKAGE])
    yield from _predict(table, game)

    behind, deck = table.shuffle("tiles", tiles(rules)), blackjack.Deck(table)
    game.unseen = deck.unseen
    yield from cut(table, deck, seat)
    hole = blackjack.deal_to_the_house(game.house, deck)
    show_the_house(table, game)
    if not (ending := (yield from _take_turns(table, game, behind, deck))):
        lead = house_plays(table, game, deck, hole)
        ending = Ending.BY_THE_CARDS if lead > 0 else Ending.BEATEN if lead else Ending.TIED

    settle(table, game, ending)
    if not ending.is_a_win:
        return None
    reign.step = min(reign.step + 1, len(rules.pots) - 1)
    evening.bonanza, evening.made_21 = bool(game.has(Kind.BONANZA)), game.hand.is_21
    first_pick = ending is Ending.DOLLAR_SIGN and len(game.board.found) == 1
    evening.million_in_play = first_pick or (game.hand.is_21 and game.predicted in game.hand.cards)
    return seat


def _predict(table: Table, game: Deluxe) -> Script[None]:
    """The million is in a car, and no car follows a board that is played on its own."""
    seat, million, in_a_show = game.seat, table.rules.million, game.evening.in_a_show
    table.announce(
        lines.PREDICT if in_a_show else lines.PREDICT_FOR_FUN, who=seat, pot=game.pot, million=million
    )
    stake = f"21 with it plays for {dollars(million)}" if in_a_show else "It's just for fun"
    rank = yield from table.ask(seat, f"Predict a card. {stake}", _RANKS, trivial=True)
    game.predicted = Card(rank, (yield from table.ask(seat, f"And its suit. {stake}", _SUITS, trivial=True)))
    table.announce(lines.PREDICTS, who=seat, card=game.predicted.spoken)


def _take_turns(
    table: Table, game: Deluxe, behind: Sealed[Tile], deck: blackjack.Deck
) -> Script[Ending | None]:
    """Return how the board ends, or None if the champion freezes."""
    hand = game.hand
    while not (hand.is_21 or len(hand.cards) == table.rules.cards_that_win):
        invite_a_card(table)
        move = yield from table.ask(
            game.seat, "Open a number. One wins, and one loses all", _choices(table, game)
        )
        if isinstance(move, Move):
            return Ending.SURRENDERED if move is Move.SURRENDER else None
        game.board.pick(move)
        if ending := (yield from _open(table, game, move, behind, deck)):
            return ending
        _deal(table, game, deck)
        if hand.is_bust:
            return Ending.BUST
    if len(hand.cards) == table.rules.cards_that_win:
        table.announce(lines.FULL_HAND, who=game.seat, count=len(hand.cards))
    return Ending.BY_THE_CARDS


def _choices(table: Table, game: Deluxe) -> Choice[Any]:
    moves: dict[object, tuple[str, str]] = {number: (f"Number {number}", "") for number in game.board.free}
    if game.hand.value >= 12:
        risk = "A marker covers a bust" if game.evening.markers else bust_risk(game.hand)
        moves[Move.FREEZE] = (f"Freeze at {game.hand.value}", f"Face the House. Or go on: {risk.lower()}")
    if game.hand.cards or game.house.cards[0].is_ace:
        moves[Move.SURRENDER] = (
            f"Surrender for {dollars(surrender_value(table, game))}",
            "Not a win: no prizes" + ", and no car" * game.evening.in_a_show,
        )
    return choice_of(moves, Board.ELEMENT, alike=tuple(game.board.free))


def _open(
    table: Table, game: Deluxe, number: int, behind: Sealed[Tile], deck: blackjack.Deck
) -> Script[Ending | None]:
    game.board.focus = number
    table.announce(lines.OPENS, who=game.seat, number=number)
    tile = game.board.open(number, behind)
    if not (yield from take_effect(table, game, tile, deck)):
        return Ending.DOLLAR_SIGN if tile.kind is Kind.DOLLAR_SIGN else Ending.BUST
    if tile.kind is not Kind.TAKE_TWO:
        return None
    two = []
    for text in ("Take two. Either could be the Bust tile", "And the second. It could be the Bust tile"):
        two.append((yield from table.ask(game.seat, text, game.board.choice())))
        game.board.pick(two[-1], game.seat)
        table.announce(lines.TAKES, number=two[-1])
    game.board.holders.clear()
    return (yield from _open(table, game, two[0], behind, deck)) or (
        yield from _open(table, game, two[1], behind, deck)
    )


def _deal(table: Table, game: Deluxe, deck: blackjack.Deck) -> None:
    card, evening = deck.deal(), game.evening
    while evening.markers and game.hand.would_bust(card):
        evening.markers -= 1
        deck.discard(card)
        table.announce(lines.MARKER_USED, card=card.spoken_rank)
        card = deck.deal()
    game.pot += game.per_point * blackjack.points(card)
    game.per_point = 0
    give(table, game.seat, game.hand, card, suit_matters=True)


def _on_its_own(table: Table, evening: Evening, seat: Seat) -> Script[Seat | None]:
    evening.markers = 4  # three games and the match: the fewest that a champion can bring
    return play(table, evening, seat)


GAME = define_game(
    "deluxe-board",
    "The Deluxe Board",
    1,
    _on_its_own,
    lambda _: (
        "Open numbers to build a pot and a hand. Dodge the Bust tile, and beat the House.",
        "The Dollar Sign wins at once. The Bust tile loses at once.",
        "A Power Marker throws out a card that would bust you.",
    ),
)
