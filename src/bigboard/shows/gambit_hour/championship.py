"""A championship game (GH-44 to GH-50)."""

from dataclasses import dataclass

from bigboard.kit import Moment, Script, Sealed, Seat, blackjack, mention
from bigboard.shows.gambit_hour import championship_items
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import cut, give, invite_a_card
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.game_state import Labelled
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import match as lines
from bigboard.shows.gambit_hour.lines.evening import JACKPOT_HELD, LUCKY_7_HOLDS
from bigboard.shows.gambit_hour.match_banks import Banks, fresh_letters
from bigboard.shows.gambit_hour.moves import Move, bust_risk, choice_of
from bigboard.shows.gambit_hour.settings import Table
from bigboard.shows.gambit_hour.showcase import show_prizes


@dataclass
class Dealer:
    """Deals the games of a match. The deck and the letters carry on from one to the next."""

    table: Table
    banks: Banks
    deck: blackjack.Deck
    behind_the_letters: Sealed[Labelled] | None = None

    def open_the_table(self) -> Script[None]:
        show_prizes(
            self.table, self.banks, LUCKY_7_HOLDS, self.banks.evening.jackpots.holdings[Jackpot.LUCKY_7]
        )
        yield from cut(self.table, self.deck, self.banks.players[0])

    def play_a_game(self, starter: Seat, worth: int) -> Script[Seat]:
        table, banks = self.table, self.banks
        banks.new_game(worth)
        banks.unseen = self.deck.unseen
        banks.face_up.cards.append(self.deck.deal())
        self._shuffle_the_letters_if_due()
        table.announce(lines.GAME_OPENS, who=starter, worth=worth, card=banks.face_up.cards[0].spoken_rank)
        seat = starter
        while not (
            winner := (yield from (self._chase(seat, banks.frozen) if banks.frozen else self._turn(seat)))
        ):
            seat = banks.other(banks.frozen or seat)

        banks.turn = None
        banks.win_a_game(winner, table.rules.game_bonus * banks.multiplier)
        rival = banks.other(winner)
        table.announce(
            self._how_it_was_won(winner),
            who=winner,
            rival=rival,
            score=banks.hands[winner].value,
            mine=banks.main[winner],
            theirs=banks.main[rival],
        )
        self._settle_the_jackpots(winner)
        self.deck.discard(*(card for hand in banks.hands.values() for card in hand.cards))
        return winner

    def _how_it_was_won(self, winner: Seat) -> Moment:
        banks = self.banks
        if banks.hands[winner].is_21:
            return lines.GAME_WON_WITH_21
        if banks.hands[banks.other(winner)].is_bust:
            return lines.RIVAL_BUSTS
        return lines.FREEZE_HOLDS if winner == banks.frozen else lines.PASSES_THE_FREEZE

    def _turn(self, seat: Seat) -> Script[Seat | None]:
        table, banks = self.table, self.banks
        banks.turn = holder = seat if (yield from self._play_an_item(seat)) else banks.other(seat)
        rival, known = banks.other(holder), banks.face_up.cards
        table.announce(lines.CONTROLS_THE_CARD, who=holder)
        if not known:
            invite_a_card(table)
        risks = [
            f"A start of {blackjack.points(known[0])}" if known else bust_risk(banks.hands[one])
            for one in (holder, rival)
        ]
        moves = {Move.KEEP: ("Keep it", risks[0]), Move.GIVE: (f"Give it to {mention(rival)}", risks[1])}
        text = f"The {known[0].spoken}?" if known else "The next card?"
        move = yield from table.ask(holder, f"{text} 21 wins, a bust loses", choice_of(moves))
        run = table.memory.streak(holder, lines.GIVES, ended_by=(lines.KEEPS, lines.GIVES_AGAIN))
        gives = lines.GIVES_AGAIN if run == 2 else lines.GIVES
        table.announce(lines.KEEPS if move is Move.KEEP else gives, who=holder, rival=rival)
        receiver = holder if move is Move.KEEP else rival
        hand = banks.hands[receiver]
        give(table, receiver, hand, known.pop() if known else self.deck.deal())
        if hand.is_bust or hand.is_21:
            return receiver if hand.is_21 else banks.other(receiver)

        if hand.value > max(11, banks.hands[banks.other(receiver)].value):
            moves = {
                Move.PLAY_ON: ("Play on", "Your rival may hand you the next card"),
                Move.FREEZE: (f"Freeze at {hand.value}", "Your rival must pass it with no miss"),
            }
            if (yield from table.ask(receiver, "Play on, or freeze?", choice_of(moves))) is Move.FREEZE:
                banks.frozen = receiver
                table.announce(lines.FREEZES, who=receiver, rival=banks.other(receiver), score=hand.value)
        return None

    def _chase(self, seat: Seat, frozen: Seat) -> Script[Seat | None]:
        banks = self.banks
        if not (yield from self._play_an_item(seat)):
            return frozen
        hand = banks.hands[seat]
        give(self.table, seat, hand, self.deck.deal())
        return frozen if hand.is_bust else seat if hand.value > banks.hands[frozen].value else None

    def _play_an_item(self, seat: Seat) -> Script[bool]:
        table, banks, go = self.table, self.banks, championship_items.Go(self.table, self.banks, seat)
        banks.turn = banks.picker = seat
        self._shuffle_the_letters_if_due()
        assert banks.letters
        assert self.behind_the_letters
        table.announce(lines.YOUR_LETTER, who=seat)
        pays = None
        if number := (yield from go.ask(go.with_the_stake("Pick a letter."), banks.letters.choice())):
            banks.letters.pick(number)
            item = banks.letters.open(number, self.behind_the_letters)
            table.announce(lines.ITEM, who=seat, letter=banks.letters.label(number), name=item.label)
            pays = yield from championship_items.ITEMS[item](go)
        if pays is not None:
            banks.bonus[seat] += pays * banks.multiplier
            self._say_it_was_won(seat, pays * banks.multiplier)
        elif not banks.frozen:
            run = table.memory.streak(seat, lines.ITEM_MISSED, ended_by=(lines.ITEM_WON, lines.MISSES_AGAIN))
            table.announce(
                lines.MISSES_AGAIN if run == 2 else lines.ITEM_MISSED, who=seat, rival=banks.other(seat)
            )
        else:
            table.announce(lines.CHASE_MISSED, who=seat)
        table.held_up.pop(championship_items.ELEMENT, None)
        return pays is not None

    def _say_it_was_won(self, seat: Seat, total: int) -> None:
        self.table.announce(lines.ITEM_WON, who=seat, total=total)
        if (run := self.table.memory.streak(seat, lines.ITEM_WON, ended_by=lines.MISSES)) == 6:
            self.table.announce(lines.ITEM_RUN, who=seat, count=run)

    def _shuffle_the_letters_if_due(self) -> None:
        letters = self.banks.letters
        assert letters
        if self.behind_the_letters is None or len(letters.found) == self.table.rules.letters_a_shuffle:
            self.banks.letters = fresh_letters()
            self.behind_the_letters = self.table.shuffle("letters", championship_items.ITEMS)

    def _settle_the_jackpots(self, winner: Seat) -> None:
        hand, jackpots = self.banks.hands[winner], self.banks.evening.jackpots
        for jackpot, earned in (
            (Jackpot.ANY_21, hand.is_21 and not hand.is_blackjack),
            (Jackpot.BLACKJACK, hand.is_blackjack),
        ):
            if earned:
                jackpots.claim(self.table, winner, jackpot)
            else:
                jackpots.grow(self.table, jackpot)
        if [card.rank for card in hand.cards] == [7, 7, 7]:
            held = jackpots.claim(self.table, winner, Jackpot.LUCKY_7)
            show_prizes(self.table, self.banks, JACKPOT_HELD, held)
            self.banks.lucky_7_claimed = True


def _on_its_own(table: Table, evening: Evening, challenger: Seat, champion: Seat) -> Script[Seat]:
    banks = Banks(table.rules, evening, challenger, champion)
    table.introduce(GAME, banks.players, banks, layout=GAME.id)
    dealer = Dealer(table, banks, blackjack.Deck(table))
    yield from dealer.open_the_table()
    winner = yield from dealer.play_a_game(challenger, table.rules.game_values[0])
    table.announce(lines.BANKS_PAID, who=winner, prize=banks.pay_out(table, winner))
    return winner


GAME = define_game(
    "gambit-game",
    "Gambit",
    2,
    _on_its_own,
    lambda _: (
        "Pick a letter and pass its test, to control the next card.",
        "Keep the card, or give it to your rival. 21 wins, and a bust loses.",
        "Ahead, with 12 or more? Freeze, and make them pass you without a miss.",
    ),
)
