"""What every game's picture shares, and the small change of playing cards on a stage."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from bigboard.kit import (
    HOST,
    Board,
    Call,
    Card,
    Choice,
    Element,
    Guess,
    Lamps,
    Lots,
    Moment,
    Picture,
    Podium,
    Podiums,
    Script,
    Seat,
    Token,
    Wording,
    blackjack,
)
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import cards as lines
from bigboard.shows.gambit_hour.lines.bonus_games import HUNCH_BUSTS
from bigboard.shows.gambit_hour.settings import Settings, Stage

RUNNING_ORDER = ("Round 1", "Round 2", "Final", "Plus", "Match", "Deluxe", "Cars")
GAMBIT = "GAMBIT"
_NEXT_CARD = Call(
    "The next card?",
    (Guess("low", "Ace to 5", 0.3846), Guess("middle", "6 to 9", 0.3077), Guess("high", "Worth 10", 0.3077)),
)


class Move(StrEnum):
    """The words that contestants say."""

    PLAY_ON = "play-on"
    FREEZE = "freeze"
    UNFREEZE = "unfreeze"
    STAY = "stay"
    SURRENDER = "surrender"
    HIDDEN = "hidden"
    TOP = "top"
    KEEP = "keep"
    GIVE = "give"
    MINE = "mine"
    HOUSE = "house"
    HIGHER = "higher"
    LOWER = "lower"
    HINT = "hint"
    STOP = "stop"


class Named(NamedTuple):
    """Something behind a letter or a number. Stored logs hold its id, and its label may be reworded."""

    id: str
    label: str

    def __str__(self) -> str:
        return self.id

    @property
    def face(self) -> Token:
        return Token(self.id, self.label)


def either(
    moves: Mapping[Any, tuple[str, str]], on: str | None = None, alike: Sequence[Any] = ()
) -> Choice[Any]:
    """A choice, from each value's label and what it risks."""
    return Choice(tuple(moves), lambda move: Wording(*moves[move]), on, alike)


def bust_risk(hand: blackjack.Hand) -> str:
    return f"About {hand.bust_chance:.0%} risk of a bust" if hand.bust_chance else "No risk of a bust"


class CardGameState(ABC):
    """A game's public state. Its picture always says where we are, and which jackpots are in play."""

    jackpots: tuple[Jackpot, ...] = ()
    on_show: Lots | None = None
    """Prizes that have the board's place, while the host names them."""

    def __init__(self, evening: Evening, *players: Seat) -> None:
        self.evening, self.players = evening, players

    @abstractmethod
    def podiums(self, table: Stage) -> Sequence[Podium]: ...

    @abstractmethod
    def elements(self, table: Stage) -> dict[str, Element]: ...

    def picture(self, table: Stage) -> Picture:
        shown = self.elements(table) | {"podiums": Podiums(tuple(self.podiums(table)))}
        if self.on_show:
            shown.pop(Board.ELEMENT, None)
            shown["shop"] = self.on_show
        if self.jackpots:
            shown = {"marquee": self.evening.jackpots.marquee(*self.jackpots)} | shown
        if self.evening.step:
            steps = tuple((step, step == self.evening.step) for step in RUNNING_ORDER)
            shown = {"order": Lamps("Tonight", steps)} | shown
        return Picture(shown, self.players)


class AgainstTheHouse(CardGameState):
    def __init__(self, rules: Settings, evening: Evening, seat: Seat) -> None:
        super().__init__(evening, seat)
        self.rules, self.seat, self.hand, self.house = rules, seat, blackjack.Hand(), blackjack.Hand()

    def details(self) -> dict[str, Any]:
        """Anything more for the contestant's podium."""
        return {}

    def podiums(self, table: Stage) -> Sequence[Podium]:
        return holding(table, self.seat, self.hand, status="turn", **self.details()), holding(
            table, HOST, self.house
        )


def holding(table: Stage, seat: Seat, hand: blackjack.Hand, **details: Any) -> Podium:
    if hand.is_bust:
        details |= {"status": "out", "flag": "Bust"}
    return table.podium(seat, hand=hand.faces, score=hand.value, **details)


def cut(table: Stage, deck: blackjack.Deck, seat: Seat) -> Script[None]:
    table.announce(lines.NEW_DECK, who=seat)
    table.announce(lines.CUTS, who=seat, depth=(yield from deck.cut(seat)))


def invite_a_card(table: Stage) -> None:
    table.invite(lambda: _NEXT_CARD)


def band_of(card: Card) -> str:
    return "low" if blackjack.points(card, ace=1) <= 5 else "middle" if card.rank <= 9 else "high"


def give(table: Stage, seat: Seat, hand: blackjack.Hand, card: Card, *, suit_matters: bool = False) -> None:
    """Add a card to a contestant's hand, with a held breath first if it could bust them."""
    if hand.bust_chance:
        table.announce(lines.HERE_IT_COMES, who=seat, score=hand.value)
    hand.cards.append(card)
    moment: Moment = lines.BUST if hand.is_bust else lines.TWENTY_ONE if hand.is_21 else lines.CARD
    name = card.spoken if suit_matters else card.spoken_rank
    table.announce(moment, outcome=band_of(card), who=seat, card=name, score=hand.value)
    if hand.is_bust and table.memory.times(seat, lines.BUST, HUNCH_BUSTS) == 2:
        table.announce(lines.BUSTS_AGAIN, who=seat)


def say_which_card(table: Stage, seat: Seat, move: Move) -> None:
    """The host notices every fifth top card in a row."""
    run = table.memory.streak(seat, lines.TAKES_TOP, ended_by=(lines.TAKES_HIDDEN, lines.TOP_AS_EVER))
    top = lines.TOP_AS_EVER if run == 4 else lines.TAKES_TOP
    table.announce(top if move is Move.TOP else lines.TAKES_HIDDEN, who=seat)


def show_house_card(table: Stage, house: blackjack.Hand, card: Card) -> None:
    table.announce(
        lines.HOUSE_BUSTS if house.is_bust else lines.HOUSE_CARD, card=card.spoken_rank, score=house.value
    )


def house_plays(
    table: Stage, game: AgainstTheHouse, deck: blackjack.Deck, hole: blackjack.FaceDown | None = None
) -> int:
    """Return the contestant's lead: above 0 is a win, and 0 a tie."""
    house, score = game.house, game.hand.value
    table.announce(lines.HOUSE_PLAYS, who=game.seat, score=score)
    blackjack.play_the_house(house, deck, lambda card: show_house_card(table, house, card), hole)
    lead = blackjack.against_the_house(game.hand, house)
    if not house.is_bust:
        moment = (
            lines.BEATS_THE_HOUSE
            if lead > 0
            else lines.HOUSE_IS_HIGHER
            if lead
            else lines.LEVEL_WITH_THE_HOUSE
        )
        table.announce(moment, who=game.seat, score=score, house=house.value)
    return lead


def show_the_house(table: Stage, game: AgainstTheHouse) -> None:
    table.announce(lines.HOUSE_SHOWS, card=game.house.cards[0].spoken_rank)
