"""An episode, from the gallery to the million (IM-1 to IM-5)."""

from bigboard.kit import Outcome, Script, Seat
from bigboard.shows.instant_millionaire import bonus, crazy_eights, lucky_dice, quick_pick, semi_final
from bigboard.shows.instant_millionaire.gallery import draw_three, seat_the_gallery
from bigboard.shows.instant_millionaire.settings import Table


def running_order(table: Table) -> Script[Outcome]:
    table.captions = yield from table.play(seat_the_gallery(table), dict[Seat, str])
    gallery = list(table.cast.seats)
    winners = []

    for game in (crazy_eights, lucky_dice):
        first = game is crazy_eights
        trio = yield from table.play(draw_three(table, gallery, game.GAME.title, first=first), list[Seat])
        gallery = [seat for seat in gallery if seat not in trio]
        winners.append((yield from table.winner_of(game.play(table, trio))))
    winners.append((yield from table.winner_of(quick_pick.play(table, gallery))))

    champion = yield from table.winner_of(semi_final.play(table, winners))
    yield from table.play(bonus.play(table, champion), Outcome)
    return Outcome(table.cast.seats, champion, table.ledger.paid)
