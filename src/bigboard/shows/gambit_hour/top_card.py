"""How a Top Card round is set up and paid (GH-15 to GH-28)."""

from bigboard.kit import CategoriesWanted, Lots, Moment, Quiz, Script, Seat, hide_ten
from bigboard.shows.gambit_hour import buzz_codes
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import top_card as lines
from bigboard.shows.gambit_hour.settings import Table
from bigboard.shows.gambit_hour.top_card_state import BOARD, WILD, TopCard
from bigboard.shows.gambit_hour.top_card_turns import Turns, fetch_quiz


def play(table: Table, evening: Evening, *seats: Seat, number: int = 0) -> Script[Seat]:
    """`number` counts the first half's rounds from 0."""
    wanted = CategoriesWanted(WILD - 1, table.rules.typed_answers, besides=_earlier_categories(table))
    categories = table.fetch(wanted).value
    game = TopCard(table.rules, evening, seats, categories, control=table.draw("control", seats))
    if number:
        table.set_stage(game, GAME.id, GAME.title, GAME.id)
    else:
        table.introduce(GAME, seats, game, layout=GAME.id)
    sheet = yield from _hand_out_the_questions(table, game, number)
    if buzz_codes.are_used(table) and not (number or sheet):
        yield from buzz_codes.hand_in(table, seats)
    rival = next(seat for seat in seats if seat != game.control)
    table.announce(
        lines.ROUNDS[number] if evening.in_a_show else lines.ONLY_ROUND, who=game.control, rival=rival
    )
    game.winner = winner = yield from Turns(table, game, *hide_ten(table), number, sheet).play()

    rules = table.rules
    won = max(rules.winner_at_least, rules.winner_per_point * game.score(winner))
    for seat in seats:
        if amount := won if seat == winner else rules.others_per_point * game.score(seat):
            table.pay(seat, amount, "Top Card")
    table.announce(
        _how_it_was_won(game, winner),
        who=winner,
        prize=won,
        score=game.score(winner),
        second=game.best_besides(winner),
    )
    if game.hands[winner].is_21:
        evening.twenty_ones.append(winner)
        evening.jackpots.claim(table, winner, Jackpot.FIRST_HALF_21)
    else:
        evening.jackpots.grow(table, Jackpot.FIRST_HALF_21)
    return winner


def _hand_out_the_questions(table: Table, game: TopCard, round_: int) -> Script[dict[int, Quiz]]:
    """By category. The sheet has them in order of their wording, so as not to tell which is where."""
    if not table.asks_ahead:
        return {}
    quizzes = {
        number: fetch_quiz(table, None if number == WILD else title) for number, title in game.titles.items()
    }
    sheet = dict(sorted(quizzes.items(), key=lambda one: one[1].on_a_sheet()["text"]))
    yield from buzz_codes.hand_in_with_answers(table, game.players, [*sheet.values()], round_)
    return sheet


def _earlier_categories(table: Table) -> tuple[str, ...]:
    """They are read from the log. To keep them in the Evening would stop stored games from replaying."""
    boards = table.shown_earlier(BOARD)
    return tuple(lot.title for board in boards if isinstance(board, Lots) for lot in board.lots[: WILD - 1])


def _how_it_was_won(game: TopCard, winner: Seat) -> Moment:
    if game.hands[winner].is_21:
        return lines.WON_WITH_21
    if game.hands[winner].is_bust:
        return lines.LAST_TO_BUST
    if len(game.active + game.frozen) == 1:
        return lines.LAST_STANDING
    if game.score(winner) > game.best_besides(winner):
        return lines.WON_ON_POINTS
    return lines.FROZE_FIRST if winner in game.frozen else lines.WON_BY_DRAW


GAME = define_game(
    "top-card",
    "Top Card",
    3,
    play,
    lambda _: (
        "Answer a question to win a card. Get closest to 21. Aces count 1.",
        "Go over 21, and you're bust.",
        "Freeze to keep your score, and make the others beat it.",
    ),
)
