"""What people have chosen, in words: a person's own reply, and how a team's vote is going."""

from collections import Counter
from typing import Any

from bigboard.engine.ledger import in_currency
from bigboard.engine.reply_forms import NO_IDEA, Choice, Form, Several, Spoken
from bigboard.engine.seats import Seat
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn import Turn
from bigboard.studio.views.types import TeamTurn


def chosen(room: Room, turn: Turn, seat: Seat, value: Any) -> str:
    with in_currency(room.record.setup.currency):
        return room.record.in_words(_label(turn.prompt.form_for(seat), value))


def vote_of(room: Room, turn: Turn, seat: Seat, person: Seat) -> str:
    vote = room.timer.teams.votes(turn, seat).get(person)
    return chosen(room, turn, seat, turn.prompt.form_for(seat).accept(vote.reply)) if vote else ""


def team_turns(room: Room, turn: Turn) -> list[TeamTurn]:
    teams, name_of, prompt = room.timer.teams, room.roster.name_of, turn.prompt
    is_secret = prompt.answer_key or prompt.is_private
    found = []
    for seat in turn.waiting_for if room.settings.options.teams else ():
        if answerer := teams.answerer(turn, seat):
            found.append(TeamTurn(seat, answerer=name_of(answerer)))
        elif teams.is_put_to_a_vote(turn, seat):
            form, votes = prompt.form_for(seat), teams.votes(turn, seat)
            shown = () if is_secret or not isinstance(form, Choice) else votes.values()
            replies = Counter(str(one.reply) for one in shown)
            tally = {chosen(room, turn, seat, form.accept(reply)): n for reply, n in replies.most_common()}
            captain, voters = name_of(teams.captain(seat)), len(teams.members(seat))
            found.append(TeamTurn(seat, captain=captain, voted=len(votes), voters=voters, tally=tally))
    return found


def _label(form: Form[Any], value: Any) -> str:
    if isinstance(value, Spoken):
        return ""
    if isinstance(form, Several):
        return ", ".join(form.among.wording(one).label for one in value)
    if isinstance(form, Choice):
        return form.wording(value).label
    return "Pass" if value == NO_IDEA else str(value)
