"""What each choice is worth in dollars to the seat that makes it, judged from the public state alone."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, singledispatch
from itertools import combinations
from math import exp
from random import Random
from typing import Any

from bigboard.kit import Card, Seat, blackjack, likely_cards
from bigboard.kit import nine_numbers as numbers
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.rounds.crazy_eights import CrazyEights
from bigboard.shows.game_night.rounds.gambit import Gambit
from bigboard.shows.game_night.rounds.high_rollers import HighRollers
from bigboard.shows.game_night.rounds.hit_me import FEWEST, HitMe
from bigboard.shows.game_night.rounds.lucky_dice import LuckyDice
from bigboard.shows.game_night.rounds.million import Million
from bigboard.shows.game_night.rounds.top_card import TopCard

Worths = Mapping[str, float]
KNOWS = 0.5
"""The share of the questions to come that a bot expects to get right."""
ANY_CARD = {points: (4 if points == 10 else 1) / 13 for points in range(1, 11)}
Total = tuple[int, bool]
"""A hand's points with aces as 1, and whether it has an ace."""


@singledispatch
def worths(game: object, seat: Seat, options: Sequence[Any]) -> Worths:
    return {}


@worths.register
def _(game: CrazyEights, seat: Seat, options: Sequence[Any]) -> Worths:
    chance = game.chance
    others_in = (len(game.seats) - 1) / (1 + exp(6 * (0.45 - chance)))  # the better the odds, the more go in
    return {Move.IN: chance * game.prize(1 + round(others_in)) - (1 - chance) * game.strike, Move.OUT: 0}


@worths.register
def _(game: LuckyDice, seat: Seat, options: Sequence[Any]) -> Worths:
    staying = 1 + round((len(game.staying) - 1) * 0.6)
    return {Move.STAY: game.chance * (game.pot + game.prize(staying)), Move.BANK: game.pot}


@worths.register
def _(game: Million, seat: Seat, options: Sequence[Any]) -> Worths:
    return {Move.GO: game.chance * game.pot_of(seat, after=1), Move.STOP: game.pot_of(seat)}


# High Rollers


@worths.register
def _(game: HighRollers, seat: Seat, options: Sequence[Any]) -> Worths:
    pots = tuple(game.pot(frozenset(range(count))) for count in range(len(numbers.NINE) + 1))
    left, markers, rolls = game.left[seat], game.markers[seat], game.rolls_left
    if Move.ROLL in options:
        return {Move.ROLL: _rolling(pots, left, markers, rolls), Move.BANK: _banking(pots, left, rolls)}
    return {str(way): _board(pots, left - set(way), markers, rolls) for way in options}


@lru_cache(maxsize=50_000)
def _board(pots: tuple[int, ...], left: frozenset[int], markers: int, rolls: int) -> float:
    """Before a question. `pots` is by how many numbers are left."""
    if not rolls:
        return pots[len(left)]
    if not left:
        return pots[0] + _board(pots, numbers.NINE, 0, rolls)
    rolling = _rolling(pots, left, markers, rolls)
    return rolling + KNOWS * max(0, _banking(pots, left, rolls) - rolling)


def _banking(pots: tuple[int, ...], left: frozenset[int], rolls: int) -> float:
    return pots[len(left)] + _board(pots, numbers.NINE, 0, rolls - 1)


def _rolling(pots: tuple[int, ...], left: frozenset[int], markers: int, rolls: int) -> float:
    """Insurance that is still to be won is left out."""

    def after(total: int) -> float:
        if ways := numbers.removals(left, total):
            return max(_board(pots, left - set(way), min(1, markers), rolls - 1) for way in ways)
        return _board(pots, left if markers else numbers.NINE, 0, rolls - 1)

    return sum((6 - abs(total - 7)) / 36 * after(total) for total in numbers.TOTALS)


# Top Card


@worths.register
def _(game: TopCard, seat: Seat, options: Sequence[Any]) -> Worths:
    stakes = game.point, game.prize(2), game.bust
    value, left = game.hands[seat].value, len(game.titles)
    taking: dict[str, float] = {
        move: sum(count * _top_hand(stakes, value + points, left) for points, count in cards.items())
        / cards.total()
        for move, cards in game.unseen.items()
    }
    return {**taking, Move.NEITHER: _top_hand(stakes, value, left)}


@lru_cache(maxsize=4096)
def _top_hand(stakes: tuple[int, int, int], value: int, questions: int) -> float:
    point, prize, bust = stakes
    if value > blackjack.BEST:
        return _top_hand(stakes, 0, questions) - bust
    if not questions:
        return value * point + prize / 2.5 ** (blackjack.BEST - value)
    staying = _top_hand(stakes, value, questions - 1)
    taking = sum(_top_hand(stakes, value + points, questions - 1) for points in range(1, 11)) / 10
    return staying + KNOWS * max(0, taking - staying)


# Against the House


def _total(cards: Sequence[Card]) -> Total:
    points = [blackjack.points(card, ace=1) for card in cards]
    return sum(points), 1 in points


def _plus(total: Total, points: int) -> Total:
    return total[0] + points, total[1] or points == 1


def _value(total: Total) -> int:
    return total[0] + 10 * (total[1] and total[0] <= 11)


@cache
def _house_ends_below(house: Total, value: int) -> float:
    """The chance that the House ends below this value, or busts."""
    if (has := _value(house)) >= blackjack.HOUSE_STANDS_ON:
        return has > blackjack.BEST or has < value
    return sum(chance * _house_ends_below(_plus(house, points), value) for points, chance in ANY_CARD.items())


def _standing(prizes: tuple[int, int], value: int, house: Total, *, ties_win: bool = False) -> float:
    if value >= blackjack.BEST:
        return prizes[1] * (value == blackjack.BEST)
    return prizes[0] * _house_ends_below(house, value + ties_win)


@worths.register
def _(game: HitMe, seat: Seat, options: Sequence[Any]) -> Worths:
    return _likely_baskets(game.prizes(), tuple(game.shelf.marked.values()), _total(game.house.cards))


def baskets_if(game: HitMe, shelf: Sequence[int]) -> Worths:
    """To someone who believes that these points are behind the groceries."""
    return _baskets(game.prizes(), [shelf], _total(game.house.cards))


@lru_cache(maxsize=64)
def _likely_baskets(prizes: tuple[int, int], marked: tuple[int, ...], house: Total) -> Worths:
    """Averaged over some shelves that would explain the prices."""
    random = Random(0)
    columns = (random.choices(range(1, 11), likely_cards(cents), k=30) for cents in marked)
    return _baskets(prizes, list(zip(*columns, strict=True)), house)


def _baskets(prizes: tuple[int, int], shelves: Sequence[Sequence[int]], house: Total) -> Worths:
    places = range(len(shelves[0]))

    def worth(basket: Sequence[int]) -> float:
        hands = ([shelf[place] for place in basket] for shelf in shelves)
        return sum(_standing(prizes, _value((sum(hand), 1 in hand)), house, ties_win=True) for hand in hands)

    baskets = (basket for size in range(FEWEST, 5) for basket in combinations(places, size))
    return {"+".join(str(place + 1) for place in basket): worth(basket) / len(shelves) for basket in baskets}


@worths.register
def _(game: Gambit, seat: Seat, options: Sequence[Any]) -> Worths:
    hand, house = _total(game.hands[seat].cards), _total(game.houses[seat].cards)
    odds = {blackjack.points(game.card, ace=1): 1.0} if game.card else ANY_CARD
    terms = game.prizes(), game.rules.gambit_freeze
    each = {points: _placings(terms, hand, house, points, game.cards_left) for points in odds}
    return {move: sum(chance * each[points][move] for points, chance in odds.items()) for move in options}


def _placings(
    terms: tuple[tuple[int, int], int], hand: Total, house: Total, points: int, cards: int
) -> Worths:
    prizes, freezes_from = terms
    moves: dict[str, float] = {Move.KEEP: _gambit(terms, _plus(hand, points), house, cards - 1)}
    if _value(house) < blackjack.HOUSE_STANDS_ON:
        moves[Move.GIVE] = _gambit(terms, hand, _plus(house, points), cards - 1)
    if _value(hand) >= freezes_from:
        moves[Move.FREEZE] = _standing(prizes, _value(hand), house)
    return moves


@lru_cache(maxsize=20_000)
def _gambit(terms: tuple[tuple[int, int], int], hand: Total, house: Total, cards: int) -> float:
    """Before a puzzle."""
    if not cards or _value(hand) >= blackjack.BEST or _value(house) > blackjack.BEST:
        return _standing(terms[0], _value(hand), house)
    each = [(chance, _placings(terms, hand, house, points, cards)) for points, chance in ANY_CARD.items()]
    seeing = sum(chance * max(moves.values()) for chance, moves in each)
    blind = max(sum(chance * moves[move] for chance, moves in each) for move in each[0][1])
    return KNOWS * seeing + (1 - KNOWS) * blind
