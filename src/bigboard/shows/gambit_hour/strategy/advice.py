"""Good play in the card games, as tables small enough to learn. Each is read off the look-ahead."""

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle, groupby

from bigboard.kit import (
    Advice,
    Appraisal,
    Card,
    Goal,
    Problem,
    Seat,
    Shelf,
    Suit,
    Worth,
    blackjack,
    cash,
    dollars,
    likely_cards,
)
from bigboard.shows.gambit_hour.bonanza import Bonanza
from bigboard.shows.gambit_hour.carry_over import Evening, Season
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe, Kind, tiles
from bigboard.shows.gambit_hour.jackpots import Jackpot, Jackpots
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead import (
    bonanza,
    championship,
    deluxe_board,
    gambit_plus,
    top_card,
)
from bigboard.shows.gambit_hour.strategy.lookahead.card_counting import VALUES, Total, mean, middle

ME, RIVAL, THIRD = map(Seat, (1, 2, 3))
MAY_BUST = range(12, 21)
APPROXIMATE = "This is approximate."


def _when(holds: Callable[[int], bool], totals: Iterable[int] = MAY_BUST) -> str:
    """Such as "12, 15 to 20"."""
    runs = [list(run) for held, run in groupby(totals, holds) if held]
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs) or "never"


def _best(worths: Mapping[object, Worth], goal: Goal) -> str:
    return Appraisal({str(move): worth for move, worth in worths.items()}, goal, exact=False).best


def _hard(total: int) -> blackjack.Hand:
    """Three cards with no ace."""
    return blackjack.Hand([Card((total + n) // 3, suit) for n, suit in zip(range(3), Suit, strict=False)])


def _top_card(problem: Problem) -> Advice:
    def freezes_on(rivals: dict[Seat, int], left: int) -> str:
        def freezes(score: int) -> bool:
            now = top_card.Round(top_card.RIGHT[problem.rules.typed_answers], left, {ME: score, **rivals}, ME)
            return now.freezing(ME).chance(ME) > now.chance(ME)

        return _when(freezes, range(rivals[RIVAL], 21))

    return Advice(
        "Top Card: the scores at which to be the first to freeze",
        ("Rivals have", "One rival, 7 questions left", "One, 3 left", "Two rivals, 7 left", "Two, 3 left"),
        [
            (
                str(theirs),
                *(
                    freezes_on(dict.fromkeys(who, theirs), left)
                    for who in ([RIVAL], [RIVAL, THIRD])
                    for left in (7, 3)
                ),
            )
            for theirs in (0, 5, 8, 11, 13, 15, 17, 19)
        ],
        f"{APPROXIMATE} An early freeze is strong: a lone rival may not miss, and you may unfreeze once.",
    )


def _gambit_plus(problem: Problem) -> Advice:
    shopping, stakes = gambit_plus.Shopping(3, True, problem.goal), gambit_plus.USUAL_STAKES[problem.goal]

    def totals_for(move: Move, house: int) -> str:
        def is_best(mine: int) -> bool:
            ends = gambit_plus.choices(Total(mine), Total(house), shopping)
            return move is max(ends, key=lambda one: mean(ends[one], stakes))

        return _when(is_best, range(2, 21))

    return Advice(
        "Gambit Plus: what to do on each hard total",
        ("The House has", "Buy, and take the top card", "Buy, and take the hidden card", "Freeze"),
        [
            (str(house), *(totals_for(move, house) for move in (Move.TOP, Move.HIDDEN, Move.FREEZE)))
            for house in (4, 7, 10, 12, 14, 16, 17, 18, 19, 20)
        ],
        f"{APPROXIMATE} It is for usual stakes, with three purchases left and the Joker still hidden.",
    )


def _championship(_: Problem) -> Advice:
    def row(theirs: int) -> tuple[str, ...]:
        def keeps(mine: int) -> bool:
            kept, given = championship.keep_or_give(Total(mine), Total(theirs), picks_next=False)
            return kept > given

        def freezes(mine: int) -> bool:
            playing_on, freezing = championship.play_on_or_freeze(
                Total(mine), Total(theirs), picks_next=False
            )
            return freezing > playing_on

        return str(theirs), _when(keeps, range(2, 21)), _when(freezes)

    return Advice(
        "Gambit: what to do on each hard total, when your rival picks next",
        ("Your rival has", "Keep the card on", "Freeze on"),
        [row(theirs) for theirs in (0, 4, 7, 9, 10, 11, 12, 14, 16, 18)],
        f"{APPROXIMATE} Otherwise give the card away. Always ask for a Missing Link's first letter.",
    )


def _hit_me(_: Problem) -> Advice:
    def row(marked: int) -> tuple[str, ...]:
        odds = likely_cards(marked)
        return Shelf.price(marked), str(odds.index(max(odds)) + 1), f"{odds[0]:.0%}", f"{odds[-1]:.0%}"

    return Advice(
        "Hit Me: what a marked price gives away",
        ("Marked", "Likeliest card", "Chance of the ace", "Chance of the ten"),
        [row(cents * card) for cents, card in zip(cycle((249, 399, 125)), VALUES)],
        f"{APPROXIMATE} Most real prices end in 9. So pick the cheap one that ends in 9, and then the dear "
        "one that ends in 90.",
    )


def _deluxe_board(problem: Problem) -> Advice:
    rules, moves = problem.rules, (Move.FREEZE, Move.PLAY_ON, Move.SURRENDER)
    jackpots = Jackpots({jackpot: [] for jackpot in Jackpot})  # three cards can win none of them
    if rules.cards_that_win == 3:
        return Advice(
            "The Deluxe Board", (), [], "Three cards win at once, so there is no hand of three to freeze on."
        )

    def freezes_on(shown: int, markers: int) -> str:
        evening = Evening(Season(jackpots), markers=markers)
        game = Deluxe(rules, evening, ME, rules.pots[0], [cash(round(middle(rules.ladder_prizes)))] * 5)
        game.house, game.unseen = blackjack.Hand([Card(shown, Suit.SPADES)]), list(blackjack.FULL_DECK)
        cash_tiles = [tile for tile in tiles(rules) if tile.kind is Kind.CASH]
        game.board.found, game.pot = dict(enumerate(cash_tiles[2:5])), game.pot + sum(rules.cash_tiles[2:5])

        def freezes(total: int) -> bool:
            game.hand = _hard(total)
            return _best(deluxe_board.appraise(game, moves, problem.goal), problem.goal) == Move.FREEZE

        return _when(freezes)

    return Advice(
        "The Deluxe Board: the hard totals of three cards on which to freeze",
        ("The House shows", "No marker", "1 marker", "2 markers", "4 markers"),
        [
            (str(shown) if shown > 1 else "Ace", *(freezes_on(shown, markers) for markers in (0, 1, 2, 4)))
            for shown in (2, 4, 6, 7, 8, 9, 10, 1)
        ],
        f"{APPROXIMATE} It is for a pot that started at {dollars(rules.pots[0])}, with no car to play for.",
    )


def _bonanza(problem: Problem) -> Advice:
    def row(total: int) -> tuple[str, ...]:
        game = Bonanza(problem.rules, Evening(), ME)
        game.hand, game.amounts = _hard(total), list(problem.rules.bonanza_amounts[4:7])
        game.unseen = [card for card in blackjack.FULL_DECK if card not in game.hand.cards]
        for number in (4, 6, 9):
            game.board.pick(number)
        cells = []
        for chips in range(3):
            game.chips = chips
            best = _best(bonanza.appraise(game, (Move.FREEZE,), problem.goal), problem.goal)
            cells.append("Freeze" if best == Move.FREEZE else "Roll")
        wager = _best(bonanza.appraise_wagers(game, 0, 1), Goal.MONEY)
        return str(total), *cells, "All" if int(wager) else "Half"

    return Advice(
        "Gambit Bonanza: what to do on each hard total",
        ("You have", "No chip", "1 chip", "2 chips", "Wager, if frozen"),
        [row(total) for total in MAY_BUST],
        f"{APPROXIMATE} It is for a hand of three cards.",
    )


ADVISERS = {
    "top-card": _top_card,
    "gambit-plus": _gambit_plus,
    "gambit-game": _championship,
    "gambit-match": _championship,
    "hit-me": _hit_me,
    "deluxe-board": _deluxe_board,
    "bonanza": _bonanza,
}
