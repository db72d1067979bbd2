"""The match (GH-51 to GH-56)."""

from bigboard.kit import Script, Seat, blackjack, dollars, fetch_prize, pay_prizes
from bigboard.shows.gambit_hour import championship, hit_me, sudden_death
from bigboard.shows.gambit_hour.carry_over import Evening
from bigboard.shows.gambit_hour.dealing import cut
from bigboard.shows.gambit_hour.define_game import define_game
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.lines import match as lines
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.settings import Table

HIT_ME_AFTER = 2
DOUBLE_FROM = 3


def play(table: Table, evening: Evening, challenger: Seat, champion: Seat) -> Script[Seat]:
    rules, banks, game = table.rules, Banks(table.rules, evening, challenger, champion), championship.GAME
    table.introduce(GAME, banks.players, banks, layout=GAME.id)
    dealer, loser = championship.Dealer(table, banks, blackjack.Deck(table)), challenger
    winners: list[Seat] = []

    for number, worth in enumerate(rules.game_values, start=1):
        banks.new_game(worth)
        if number == 1:
            table.introduce(game, banks.players, banks, layout=game.id)
            if evening.in_a_show:
                table.announce(lines.MATCH_OPENS, who=challenger, rival=champion)
            yield from dealer.open_the_table()
        else:
            table.set_stage(banks, game.id, f"Game {number}", game.id)
        if number == DOUBLE_FROM:
            banks.multiplier = 2
            dealer.deck.reshuffle()
            table.announce(lines.DOUBLED)
            yield from cut(table, dealer.deck, loser)
        winner = yield from dealer.play_a_game(loser, worth)
        loser = banks.other(winner)
        winners.append(winner)
        if winners == [loser, loser, winner, winner]:
            table.announce(lines.COMES_BACK, who=winner)
        if number == HIT_ME_AFTER:
            yield from hit_me.play(table, evening, winner)
            table.set_stage(banks, game.id, f"Game {number}")
        if banks.main[winner] >= rules.match_target:
            break
    else:
        table.announce(lines.STILL_OPEN, games=len(winners), target=rules.match_target)
        winner = yield from sudden_death.play(table, banks, dealer.deck, caller=winner)

    reward = fetch_prize(table, rules.match_prize)
    won = banks.pay_out(table, winner) + pay_prizes(table, winner, reward)
    evening.markers = banks.games_won[winner] + 1
    moment = lines.MATCH_SNATCHED if banks.sudden_death else lines.MATCH_WON
    table.announce(moment, who=winner, prize=won, name=reward.name, target=rules.match_target)
    if evening.in_a_show:
        moment = lines.STILL_CHAMPION if winner == champion else lines.NEW_CHAMPION
        table.announce(moment, who=winner, rival=banks.other(winner))
    if not banks.lucky_7_claimed:
        evening.jackpots.grow(table, Jackpot.LUCKY_7)
    return winner


GAME = define_game(
    "gambit-match",
    "The Match",
    2,
    play,
    lambda rules: (
        f"Win games of blackjack. The first to {dollars(rules.match_target)} takes the match.",
        "Each win fills your banks. In a whole show, it earns a Power Marker too.",
        "Still open after five games? Then it's Sudden Death.",
    ),
)
