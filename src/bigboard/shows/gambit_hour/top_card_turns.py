"""The turns of a Top Card round: picking, answering, taking cards and freezing (GH-15 to GH-28)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bigboard.kit import Ask, Card, Choice, Limit, QuestionWanted, Quiz, Script, Sealed, Seat, blackjack
from bigboard.shows.gambit_hour import buzz_codes
from bigboard.shows.gambit_hour.dealing import give, invite_a_card, say_which_card
from bigboard.shows.gambit_hour.lines import top_card as lines
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Table
from bigboard.shows.gambit_hour.top_card_state import BOARD, WILD, TopCard

_Interruptions = dict[Seat, dict[object, tuple[str, str]]]


def fetch_quiz(table: Table, category: str | None) -> Quiz:
    typed = table.rules.typed_answers
    return Quiz(table, table.fetch(QuestionWanted.for_a_board(category, typed=typed)).value, typed=typed)


@dataclass
class Turns:
    table: Table
    game: TopCard
    hidden: Sealed[Card]
    deck: blackjack.Deck
    number: int
    sheet: dict[int, Quiz]
    was_alone: Seat | None = None

    def play(self) -> Script[Seat]:
        game = self.game
        while game.open_categories:
            if winner := (yield from self._decided()):
                return winner
            if not (category := (yield from self._pick_or_freeze())):
                continue
            if not (seat := (yield from self._question(category))):
                continue
            yield from self._take_a_card(seat, category)
            if game.hands[seat].is_21 or not (game.active or game.frozen):
                return seat
            if seat in game.active:
                if winner := (yield from self._decided()):
                    return winner
                yield from self._offer_a_freeze(seat)
        self.table.announce(lines.NO_CATEGORIES)
        return (yield from self._break_the_tie())

    def _decided(self) -> Script[Seat | None]:
        """Whoever froze first is offered an unfreeze before they lose, if a question remains."""
        game, winner, privileged = self.game, self.game.outright_winner(), self.game.may_unfreeze
        if winner and privileged and privileged != winner and game.open_categories:
            moves = {
                Move.UNFREEZE: ("Unfreeze", bust_risk(game.hands[privileged])),
                Move.STAY: ("Stay frozen", "You lose the round"),
            }
            if (
                yield from self.table.ask(privileged, "You are about to lose. Unfreeze?", choice_of(moves))
            ) is Move.UNFREEZE:
                self._unfreeze(privileged)
                return (yield from self._decided())
            self.table.announce(lines.STAYS_FROZEN, who=privileged)
        return winner

    def _pick_or_freeze(self) -> Script[int | None]:
        """Return the category, unless someone froze or unfroze first."""
        game = self.game
        assert game.control
        if game.alone and game.alone != self.was_alone:
            moment = lines.ALONE if game.frozen else lines.RIVALS_BUST
            self.table.announce(moment, who=game.alone, score=game.to_beat)
        self.was_alone = game.alone
        picks = {number: (game.titles[number], "") for number in game.open_categories}
        choice = choice_of(picks | self._freezing(game.control), on=BOARD)
        interruptions = {seat: self._freezing(seat) for seat in game.active if seat != game.control}
        if game.may_unfreeze:
            interruptions[game.may_unfreeze] = {Move.UNFREEZE: ("Unfreeze", "Only once, and you could bust")}
        seat, move = yield from (self._ask_by_post if self.table.by_post else self._ask_live)(
            choice, interruptions
        )
        if move is Move.FREEZE:
            self._freeze(seat)
        elif move is Move.UNFREEZE:
            self._unfreeze(seat)
        else:
            game.used.append(move)
        return move if isinstance(move, int) else None

    @property
    def _pick_text(self) -> str:
        return "Pick a category. " + ("One miss ends your round" if self.game.alone else "It's for a card")

    def _ask_live(self, choice: Choice[Any], interruptions: _Interruptions) -> Script[tuple[Seat, Any]]:
        assert self.game.control
        forms = {seat: Ask("You may cut in", choice_of(moves)) for seat, moves in interruptions.items()}
        return self.table.ask_first([self.game.control], self._pick_text, choice, forms)

    def _ask_by_post(self, choice: Choice[Any], interruptions: _Interruptions) -> Script[tuple[Seat, Any]]:
        """Ask in private all who could gain by freezing or unfreezing. Their order is drawn."""
        game, picker = self.game, self.game.control
        assert picker
        forms = {
            seat: Ask(
                "Before play goes on",
                choice_of({Move.PLAY_ON: ("Stay frozen" if seat in game.frozen else "Play on", ""), **moves}),
            )
            for seat, moves in interruptions.items()
            if seat in game.frozen or game.hands[seat].bust_chance
        }
        moves = yield from self.table.ask_all([picker, *forms], self._pick_text, choice, own=forms)
        if not (seats := [seat for seat, move in moves.items() if move in (Move.FREEZE, Move.UNFREEZE)]):
            return picker, moves[picker]
        *earlier, last = self.table.shuffle("freezes", seats).open_all() if len(seats) > 1 else seats
        for seat in earlier:
            (self._freeze if moves[seat] is Move.FREEZE else self._unfreeze)(seat)
        return last, moves[last]

    def _question(self, category: int) -> Script[Seat | None]:
        game = self.game
        active, wanted = game.active, None if category == WILD else game.titles[category]
        quiz = self.sheet.get(category) or fetch_quiz(self.table, wanted)
        code = [*self.sheet].index(category) if self.sheet else len(game.used) - 1
        seat = yield from self._ask(active, quiz, f"{game.titles[category]}.", code)
        if seat:
            game.control = seat
        elif len(active) == 1:
            game.freeze(active[0], by_choice=False)
            self.table.announce(lines.ONE_MISS, who=active[0], score=game.score(active[0]))
        else:
            self.table.announce(lines.CARD_LEAVES)
        return seat

    def _ask(self, seats: Sequence[Seat], quiz: Quiz, lead: str, code: int | None) -> Script[Seat | None]:
        """Everyone may try once. Return who takes the question."""
        table = self.table
        racing = len(seats) > 1 and not buzz_codes.are_used(table)
        quiz.read_out(lead, to_buzzers=racing)
        quiz.invite_the_room()
        if racing:
            winner = yield from quiz.first_right(seats)
        elif len(seats) == 1:
            winner = seats[0] if (yield from quiz.answer(seats[0], Limit.TYPING, last_chance=True)) else None
        elif right := (yield from quiz.all_answer(seats)):
            winner = (
                table.draw("tie", right)
                if code is None
                else buzz_codes.closest(table, right, self.number, code)
            )
        else:
            winner = None
        quiz.put_away()
        return winner

    def _take_a_card(self, seat: Seat, category: int) -> Script[None]:
        table, hand = self.table, self.game.hands[seat]
        table.announce(lines.WHICH_CARD, who=seat)
        invite_a_card(table)
        moves = {
            Move.HIDDEN: ("Hidden card", "One of ace to 10"),
            Move.TOP: ("Top card", "More likely to be worth 10"),
        }
        was_behind = hand.value < self.game.best_besides(seat)
        move = yield from table.ask(
            seat,
            f"Which card? Over {blackjack.BEST - hand.value} busts you"
            if hand.bust_chance
            else "Which card? Neither can bust you",
            choice_of(moves),
        )
        say_which_card(table, seat, move)
        if move is Move.HIDDEN:
            give(table, seat, hand, hidden := self.hidden.open(category - 1))
        else:
            give(table, seat, hand, top := self.deck.deal())
            self.game.shown[Move.TOP].append(top)
            hidden = self.hidden.open(category - 1)
            table.announce(lines.TURNED_DOWN, card=hidden.spoken_rank)
        self.game.shown[Move.HIDDEN].append(hidden)
        if was_behind and self.game.best_besides(seat) < hand.value < blackjack.BEST:
            table.announce(lines.TAKES_THE_LEAD, who=seat)
        self.game.move_control_on()

    def _offer_a_freeze(self, seat: Seat) -> Script[None]:
        if self.table.by_post and self.game.open_categories and not self.game.hands[seat].bust_chance:
            return  # it would cost a day, and they can freeze in place of their next pick
        risk = "One miss ends it. " * bool(self.game.alone) + bust_risk(self.game.hands[seat])
        moves = {Move.PLAY_ON: ("Play on", risk)} | self._freezing(seat)
        if (yield from self.table.ask(seat, "Play on, or freeze?", choice_of(moves))) is Move.FREEZE:
            self._freeze(seat)

    def _break_the_tie(self) -> Script[Seat]:
        game = self.game
        for _ in range(self.table.rules.extra_questions):
            if len(tied := game.leaders()) == 1:
                break
            self.table.announce(lines.EXTRA_QUESTION)
            if seat := (
                yield from self._ask(tied, fetch_quiz(self.table, None), "For the top card.", code=None)
            ):
                give(self.table, seat, game.hands[seat], self.deck.deal())
        tied = game.leaders()
        return tied[0] if len(tied) == 1 else self.table.draw("tie", tied)

    def _freezing(self, seat: Seat) -> dict[object, tuple[str, str]]:
        score, to_beat = self.game.score(seat), self.game.to_beat
        risk = "Others must beat it" if to_beat is None or score > to_beat else f"That cannot beat {to_beat}"
        if self.game.alone and to_beat is None:
            risk = "You win the round"
        return {Move.FREEZE: (f"Freeze at {score}", risk)}

    def _freeze(self, seat: Seat) -> None:
        self.game.freeze(seat)
        self.table.announce(lines.FREEZES, who=seat, score=self.game.score(seat))

    def _unfreeze(self, seat: Seat) -> None:
        self.game.unfreeze(seat)
        self.table.announce(lines.UNFREEZES, who=seat)
