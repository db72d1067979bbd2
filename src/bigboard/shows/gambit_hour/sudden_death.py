"""Sudden Death (GH-56, GH-57)."""

from bigboard.kit import Script, Seat, blackjack
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.lines import match as lines
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import choice_of
from bigboard.shows.gambit_hour.settings import Table

_COIN = {"heads": ("Heads", ""), "tails": ("Tails", "")}
_CARDS = {"first": ("The first card", "Unseen"), "second": ("The second card", "Unseen")}


def play(table: Table, banks: Banks, deck: blackjack.Deck, caller: Seat) -> Script[Seat]:
    rules, banks.letters, banks.sudden_death, banks.jackpots = table.rules, None, True, ()
    banks.new_game(rules.sudden_death_value)
    table.introduce(GAME, banks.players, banks, layout=GAME.id)
    table.announce(lines.CALL_THE_COIN, who=caller)
    called = yield from table.ask(
        caller, "Call the coin, for first pick of two cards", choice_of(_COIN, alike=tuple(_COIN))
    )
    coin = table.draw("coin", _COIN)
    chooser = caller if called == coin else banks.other(caller)
    table.announce(lines.COIN, who=chooser, caller=caller, called=called, coin=coin)

    while len(set((scores := (yield from _deal_two(table, banks, deck, chooser))).values())) == 1:
        table.announce(lines.DEAL_AGAIN)
    for seat, score in scores.items():
        banks.bonus[seat] += rules.sudden_death_per_point * score
    banks.win_a_game(winner := max(scores, key=scores.__getitem__), bonus=0)
    table.announce(lines.HIGHER_CARD, who=winner, score=scores[winner], second=scores[banks.other(winner)])
    return winner


def _deal_two(table: Table, banks: Banks, deck: blackjack.Deck, chooser: Seat) -> Script[dict[Seat, int]]:
    cards, hands = [deck.deal_face_down(), deck.deal_face_down()], banks.hands
    for hand in hands.values():
        hand.cards, hand.face_down = [], 1
    table.announce(lines.TWO_CARDS, who=chooser)
    which = yield from table.ask(
        chooser, "Which card is yours? The higher wins", choice_of(_CARDS, alike=tuple(_CARDS))
    )
    table.announce(lines.TAKES_ONE, who=chooser, which=which)
    if which == "second":
        cards.reverse()
    for seat, turn_over in zip((chooser, banks.other(chooser)), cards, strict=True):
        table.announce(lines.TURN_IT_OVER, who=seat)
        hands[seat].cards, hands[seat].face_down = [card := turn_over()], 0
        table.announce(lines.SUDDEN_CARD, who=seat, card=card.spoken)
    deck.discard(*(hand.cards[0] for hand in hands.values()))
    return {seat: blackjack.points(hand.cards[0]) for seat, hand in hands.items()}


def _on_its_own(table: Table, evening: Evening, caller: Seat, rival: Seat) -> Script[Seat]:
    banks = Banks(table.rules, evening, caller, rival)
    winner = yield from play(table, banks, blackjack.Deck(table), caller)
    table.announce(lines.BANKS_PAID, who=winner, prize=banks.pay_out(table, winner))
    return winner


GAME = define_game(
    "sudden-death",
    "Sudden Death",
    2,
    _on_its_own,
    lambda _: (
        "One card each, and the higher wins.",
        "Win the toss to choose your card, unseen.",
        "Aces are 11.",
    ),
)
