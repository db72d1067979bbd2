"""The browser's types are the server's declarations, and the declarations are what is sent."""

import msgspec
import pytest

from bigboard.engine import registry
from bigboard.odds.coach import coaching
from bigboard.studio.commands.hosting import Start
from tests.kit.rehearsal import Rehearsal
from tools import browser_types

VIEW = browser_types.view_type()
EDITIONS = [(name, edition) for name, show in registry.shows().items() for edition in show.editions or [None]]


def test_the_committed_types_are_up_to_date():
    assert browser_types.TARGET.read_text(encoding="utf-8") == browser_types.source(), "Run `make types`."


def decode(view):
    return msgspec.json.decode(msgspec.json.encode(view), type=VIEW)


def decoded_views(show, **booking):
    """What the console, a contestant and the audience see at each step, from the lobby to the curtain."""
    rehearsal = Rehearsal(show, ("Ann", "Bo"), start=False, **booking)

    def seen_by(*people):
        views = [rehearsal.view(at_console=True), *map(rehearsal.view, people)]
        return [decode(view) for view in views]

    yield from seen_by(1)
    rehearsal.do(Start())
    guest = rehearsal.join("Cy")
    while rehearsal.room.status != "finished":
        yield from seen_by(1, guest)
        rehearsal.step()
    yield from seen_by(1, guest)


@pytest.mark.parametrize(("show", "edition"), EDITIONS)
def test_every_view_of_an_episode_is_of_the_declared_type(show, edition):
    views = list(decoded_views(show, edition=edition, hosting="judge"))
    assert any(view.console and view.console.moves for view in views)
    assert any(view.prompt for view in views)
    assert any(view.own_elements if view.everyone_plays else view.you and view.you.guesses for view in views)


@pytest.mark.parametrize(("step_by_step", "form"), [(True, "numbers"), (False, "sheet")])
def test_so_is_every_view_of_a_game_by_post(step_by_step, form):
    views = list(
        decoded_views("top-card", pace="post", step_by_step=step_by_step, rules={"buzz_codes": True})
    )
    assert any(view.by_post.orders for view in views)
    assert any(getattr(view.prompt, form, None) for view in views)


def test_so_is_the_coachs_advice():
    rehearsal = Rehearsal("big-numbers", coach=True)
    rehearsal.until(lambda: rehearsal.prompt and rehearsal.prompt.describe().get("on"))
    advice = coaching(rehearsal.room.script.programme, rehearsal.prompt, 1)
    rehearsal.room.timer.turn.coaching = {1: advice}
    assert decode(rehearsal.view(1)).coach.replies


@pytest.mark.parametrize(
    ("drift", "complaint"),
    [
        (lambda view: view["prompt"].update(hint=""), "unknown field `hint`"),
        (lambda view: view["scene"].pop("beat"), "missing required field `beat`"),
        (lambda view: view["seats"][0].update(seat="1"), "Expected `int`, got `str`"),
    ],
)
def test_a_view_that_differs_from_its_declaration_is_refused(drift, complaint):
    rehearsal = Rehearsal("millionaire-bonus")
    rehearsal.until_asked()
    drift(view := rehearsal.view(1))
    with pytest.raises(msgspec.ValidationError, match=complaint):
        decode(view)
