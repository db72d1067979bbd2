"""Teams: how they are dealt and changed, how they reply, and how they last."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from bigboard.engine.errors import NotYours, WrongTime
from bigboard.studio.commands.hosting import Adjust, CallTime, Start
from bigboard.studio.commands.people import Remove
from bigboard.studio.commands.playing import Move
from bigboard.studio.commands.teams import JoinTeam, MoveToTeam
from bigboard.studio.model import seasons
from bigboard.studio.model.log import Moved
from bigboard.studio.model.senders import Sender
from bigboard.studio.model.summaries import summary
from bigboard.studio.room.room import Room
from bigboard.studio.room.team_votes import CHOOSING_SECONDS
from tests.kit.rehearsal import Rehearsal

EIGHT = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def party(show="high-rollers", people=EIGHT, **booking):
    return Rehearsal(show, people, **{"teams": True} | booking)


def teams(show):
    return [[seat["name"], *seat["team"]] for seat in show.view()["seats"] if not seat["bot"]]


def view_of(show, name):
    return show.view(show.room.roster.holder_of(f"token of {name}"))


def tap(show, name, reply):
    show.do(Move(prompt=show.turn.id, reply=reply), Sender(f"token of {name}"))


def last_move(show):
    return next(one.input for one in reversed(show.room.record.entries) if isinstance(one.input, Moved))


def is_asked(show, name):
    prompt = view_of(show, name)["prompt"]
    return prompt and not prompt["optional"]


def play_on(show):
    """Everyone who has a prompt replies, in any order. Return their names."""
    turn, people = show.turn, [one for one in show.room.roster.people if one.token_hash]
    asked = [one for one in people if turn and is_asked(show, one.name)]
    for one in show.random.sample(asked, len(asked)):
        if show.turn is turn and is_asked(show, one.name):
            tap(show, one.name, show.choose(turn.prompt, show.room.roster.seat_of(one.number)))
    if not asked:
        show.wait(show.room.next_due() - show.now)
    return [one.name for one in asked]


def at_a_vote(people=("Ann", "Bo", "Cy", "Di")):
    """One team, at its first pick of a letter."""
    show = party("millionaire-bonus", people)
    show.until_asked()
    return show, [one["id"] for one in view_of(show, "Ann")["prompt"]["options"]]


def test_whoever_finds_the_seats_full_is_dealt_to_the_smallest_team():
    show = party(start=False)
    assert teams(show) == [["Ann", "Cy", "Ed", "Gus"], ["Bo", "Di", "Flo", "Hal"]]
    assert [seat["title"] for seat in show.view()["seats"]] == ["Team Ann", "Team Bo"]
    show.do(Start())
    show.join("Ivy")
    assert (view_of(show, "Ivy")["you"]["seat"], show.view()["audience"]["size"]) == (1, 0)


def test_there_are_no_teams_while_there_are_seats_or_if_the_host_says_so():
    assert [one["title"] for one in party(people=EIGHT[:2]).view()["seats"]] == ["Ann", "Bo"]
    assert teams(party(teams=False)) == [["Ann"], ["Bo"]]
    show = party(start=False)
    show.do(Adjust(teams=False))
    assert ([one["title"] for one in show.view()["seats"]], show.view()["audience"]["size"]) == (
        ["Ann", "Bo"],
        6,
    )
    show.do(Adjust(teams=True))
    assert [len(team) for team in teams(show)] == [4, 4]
    show.do(Start())
    with pytest.raises(WrongTime, match="lobby"):
        show.do(Adjust(teams=False))


def test_people_and_the_host_change_teams_in_the_lobby_only():
    show = party(people=EIGHT[:5], start=False)
    show.do(JoinTeam(seat=2), 3)
    show.do(MoveToTeam(number=4, seat=1))
    assert teams(show) == [["Ann", "Di", "Ed"], ["Bo", "Cy"]]
    show.do(JoinTeam(seat=2), 1)
    assert teams(show) == [["Di", "Ed"], ["Bo", "Cy", "Ann"]]
    assert view_of(show, "Ann")["you"]["seat"] == 2
    show.do(Start())
    with pytest.raises(WrongTime, match="invitation"):
        show.do(JoinTeam(seat=1), 3)
    with pytest.raises(WrongTime, match="teams are set"):
        show.do(JoinTeam(invitation=view_of(show, "Di")["you"]["invitation"]), 3)


@pytest.mark.parametrize("start", [False, True])
def test_a_guest_who_has_already_joined_can_accept_an_invitation(start):
    show = party(people=EIGHT[:4], teams=False, start=start)
    invitation = view_of(show, "Bo")["you"]["invitation"]
    show.do(JoinTeam(invitation=invitation), 3)
    show.join("Di", invitation=invitation)
    assert teams(show) == [["Ann"], ["Bo", "Cy", "Di"]]


@pytest.mark.parametrize("start", [False, True])
def test_a_team_keeps_its_seat_when_the_one_who_held_it_is_removed(start):
    show = party(start=start)
    show.do(Remove(number=1))
    assert teams(show) == [["Cy", "Ed", "Gus"], ["Bo", "Di", "Flo", "Hal"]]
    assert show.room.roster.holder_of("token of Ann") is None
    assert show.view()["seats"][0]["played_by"] == "phone"


def test_a_host_who_inherits_a_seat_still_cannot_see_the_answers():
    show = party(people=EIGHT[:2], start=False, hosting="judge")
    show.join("Cy", is_host=True)
    show.do(Start())
    show.do(Remove(number=1))
    assert not show.console["may_see_answers"]


def test_anyone_may_buzz_and_whoever_buzzed_answers():
    show = party()
    show.until(lambda: show.prompt and show.prompt.is_race)
    assert all(view_of(show, name)["prompt"]["buzzer"] for name in EIGHT)
    tap(show, "Flo", "buzz")
    show.wait(1.5)
    show.restart()
    assert [name for name in EIGHT if view_of(show, name)["prompt"]] == ["Flo"]
    assert [one["answerer"] for one in show.view()["team_turns"]] == ["Flo"]
    with pytest.raises(NotYours, match="teammate buzzed"):
        tap(show, "Bo", show.prompt.answer_key.right)
    tap(show, "Flo", right := show.prompt.answer_key.right)
    assert (last_move(show).seat, last_move(show).reply) == (2, right)


def test_the_most_votes_win_once_all_are_in_and_the_stage_shows_them():
    show, (first, second, *_) = at_a_vote()
    turn = show.turn
    for name, reply in (("Ann", first), ("Bo", second), ("Cy", second)):
        tap(show, name, reply)
    (vote,) = show.view()["team_turns"]
    assert (vote["voted"], vote["voters"], sorted(vote["tally"].values())) == (3, 4, [1, 2])
    assert view_of(show, "Bo")["prompt"] is None
    assert vote["tally"][view_of(show, "Bo")["you"]["chose"]] == 2
    with pytest.raises(WrongTime, match="already voted"):
        tap(show, "Bo", first)
    tap(show, "Di", second)
    assert (show.turn is turn, last_move(show).reply) == (False, second)


@pytest.mark.parametrize("ending", ["window", "restart", "host"])
def test_a_vote_does_not_wait_long_for_the_silent(ending):
    show, (_, second, *_) = at_a_vote()
    tap(show, "Cy", second)
    show.wait(CHOOSING_SECONDS - 0.1)
    assert show.view()["team_turns"][0]["voted"] == 1
    if ending == "host":
        show.do(CallTime(prompt=show.turn.id))
    else:
        if ending == "restart":
            show.restart()
        show.wait(CHOOSING_SECONDS if ending == "restart" else 0.2)
    assert (last_move(show).reply, last_move(show).by) == (second, "person")


def test_a_streams_delay_is_added_to_a_vote():
    show, (first, *_) = at_a_vote()
    show.do(Adjust(delay_seconds=10))
    tap(show, "Cy", first)
    assert view_of(show, "Ann")["deadline"]["left"] == CHOOSING_SECONDS + 10


def test_a_vote_at_the_last_moment_beats_the_deadline():
    show, (_, second, *_) = at_a_vote()
    show.wait(view_of(show, "Ann")["deadline"]["left"] - 1)
    tap(show, "Cy", second)
    show.wait(1.1)
    assert (last_move(show).reply, last_move(show).by) == (second, "person")


@pytest.mark.parametrize("order", [("Ann", "Bo"), ("Bo", "Ann")])
def test_a_tie_goes_to_the_captain(order):
    show, options = at_a_vote(("Ann", "Bo"))
    captain, votes = show.view()["team_turns"][0]["captain"], dict(zip(order, options, strict=False))
    for name, reply in votes.items():
        tap(show, name, reply)
    assert last_move(show).reply == votes[captain]


def test_the_captain_changes_each_game_and_answers_are_never_on_show():
    show, captains = party("gambit-hour", pace="instant"), {}
    while show.room.status == "playing":
        if (turn := show.turn) and (turn.prompt.answer_key or len(turn.prompt.seats) > 1):
            for name, seat in zip(EIGHT, (1, 2, 3, 4), strict=False):
                if show.turn is turn and seat in turn.waiting_for and view_of(show, name)["prompt"]:
                    tap(show, name, show.choose(turn.prompt, seat))
            assert show.turn is not turn or not any(one["tally"] for one in show.view()["team_turns"])
        for vote in show.view()["team_turns"]:
            if vote["captain"]:
                captains[vote["seat"], show.room.stage.games] = vote["captain"]
        play_on(show)
    pairs = [(name, captains.get((seat, game + 1))) for (seat, game), name in captains.items()]
    assert [(one, other) for one, other in pairs if one == other] == []
    assert sum(other is not None for _, other in pairs) > 3


def finished(seed):
    show, asked = party(seed=seed), Counter()
    while show.room.status == "playing":
        is_real = show.prompt and (show.prompt.is_race or len(show.prompt.form.values) > 1)
        asked.update(play_on(show) * bool(is_real))
    return show, asked


def test_the_least_busy_of_eight_has_ten_things_to_decide_at_high_rollers():
    counts = [finished(seed)[1] for seed in range(5)]
    assert median(min(asked[name] for name in EIGHT) for asked in counts) >= 10


def test_every_member_is_in_history():
    show, _ = finished(0)
    record = show.room.record
    past = summary("TEST", "finished", 0, record.setup, record.people, record.closing_event)
    assert sorted(past.names) == sorted(EIGHT)
    assert sorted([one.name, *one.team] for one in past.results) == teams(show)


@pytest.mark.parametrize("seed", range(6))
def test_teams_come_back_together_in_whatever_order_their_phones_do(seed):
    last, sequel = party(), party(people=(), start=False)
    sequel.room.record.people[:] = seasons.line_up(last.room.record.people, None).values()
    sequel.room = Room(sequel.room.record, sequel.now, sequel._sources)
    for name in Random(seed).sample(["Newcomer", *EIGHT[1:]], 8):
        sequel.join(name, last_token_hash=f"token of {name}")
    sequel.do(Start())
    assert [[name for name in team if name != "Newcomer"] for team in teams(sequel)] == teams(last)
    assert not any(seat["away"] for seat in sequel.view()["seats"])
    assert sequel.join("Ann", last_token_hash="token of Ann") == view_of(sequel, "Cy")["you"]["seat"]
