"""What must hold for a show and for each of its games, in every edition."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

import msgspec
import pytest

from bigboard.conformance.leaks import Forged, secrets_in
from bigboard.conformance.rehearsal import Rehearsal
from bigboard.engine import registry
from bigboard.engine.audit import audit
from bigboard.engine.elements import Podiums, QuestionCard, Standings, TitleCard
from bigboard.engine.errors import Refusal
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Reply
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import Seat
from bigboard.studio.commands.playing import Move

MOST_STEPS = 20_000


class Playable(NamedTuple):
    name: str
    edition: str | None


class AtRandom(Rehearsal):
    """People who give any legal reply. Unless told otherwise, just enough of them to need no bots."""

    def __init__(
        self, playable: Playable, seed: int, pace: str = "instant", people: int | None = None, **how: Any
    ) -> None:
        people = registry.programme(*playable).seating.least if people is None else people
        names = [f"Player {n}" for n in range(1, people + 1)]
        super().__init__(playable.name, names, seed=seed, edition=playable.edition, pace=pace, **how)

    def choose(self, prompt: Prompt, seat: Seat) -> Reply:
        return prompt.form_for(seat).any_reply(self.random)

    def steps(self) -> Iterator[None]:
        for _ in range(MOST_STEPS):
            assert not self.room.script.stalled, "the script raised, or its replay differed"
            if self.room.status == "finished":
                return
            yield
            self.step()
        pytest.fail("it never ended")

    def played_out(self) -> Self:
        for _ in self.steps():
            pass
        return self

    def everything_sent(self) -> list[Any]:
        return [self.view(), self.view(host=True), *map(self.view, self.room.roster.cast.people), self.log()]


class Conformance:
    """Subclass it under a name that starts with Test, and give the id of an installed `show`."""

    show: ClassVar[str]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "playable" in metafunc.fixturenames:
            show = registry.programme(self.show).show
            names = [show.id, *(game.id for game in show.separate_games)]
            each = [Playable(name, edition) for name in names for edition in [*show.editions] or (None,)]
            metafunc.parametrize("playable", each, ids=lambda pair: "-".join(filter(None, pair)))

    @pytest.mark.parametrize("seed", range(12))
    def test_random_legal_play_ends_with_a_log_that_verifies(self, playable: Playable, seed: int) -> None:
        rehearsal = AtRandom(playable, seed).played_out()
        found = audit(rehearsal.log())
        assert found.fault is None
        assert found.reveals == sum(bool(event.reveal) for event in rehearsal.room.record.events)

    def test_every_style_of_bot_plays_to_the_end(self, playable: Playable) -> None:
        for style in registry.programme(*playable).show.styles:
            AtRandom(playable, 0, people=0, bots=style).played_out()

    def test_a_full_house_plays_to_the_end_by_post_with_no_race(self, playable: Playable) -> None:
        rehearsal = AtRandom(playable, 0, "post", registry.programme(*playable).seating.most)
        for _ in rehearsal.steps():
            if prompt := rehearsal.prompt:
                assert not prompt.is_race
                assert prompt.everyone or len(prompt.seats) == 1

    def test_an_illegal_reply_changes_nothing(self, playable: Playable) -> None:
        spoiled, clean = AtRandom(playable, 1), AtRandom(playable, 1).played_out()
        for _ in spoiled.steps():
            for seat in spoiled.people_asked()[:1]:
                prompt, people = spoiled.prompt, spoiled.room.roster.cast.people
                assert prompt
                legal = prompt.form_for(seat).any_reply(Random(0))
                before = spoiled.view(seat), spoiled.room.record.copy()
                others = [other for other in people if other not in (*prompt.seats, *prompt.own)]
                attempts = [(seat, prompt.id, bad) for bad in ("", " ", "x" * 500, None, 0.5, ["1"])]
                attempts += [(seat, "stale", legal), *((other, prompt.id, legal) for other in others[:1])]
                for by, prompt_id, reply in attempts:
                    with pytest.raises(Refusal):
                        spoiled.do(Move.model_construct(prompt=prompt_id, reply=reply), by)
                assert (spoiled.view(seat), spoiled.room.record) == before
        assert spoiled.room.record.events == clean.room.record.events

    @pytest.mark.parametrize("seed", range(2))
    def test_replay_gives_the_same_events(self, playable: Playable, seed: int) -> None:
        restarted, straight = AtRandom(playable, seed), AtRandom(playable, seed).played_out()
        for shown in (one for event in straight.room.record.events for one in event.elements.values()):
            stored = msgspec.json.decode(msgspec.json.encode(shown), type=type(shown))
            assert shown == stored, f"{shown} changes when it is stored. Give it tuples, and not lists."
        for step, _ in enumerate(restarted.steps()):
            if step < 20 or step % 7 == 0:
                asked = restarted.view()["asking"]
                restarted.restart()
                assert restarted.view()["asking"] == asked
        encode = msgspec.json.encode
        assert encode(restarted.room.record.events) == encode(straight.room.record.events)

    @pytest.mark.parametrize("seed", range(6))
    def test_the_ledger_balances(self, playable: Playable, seed: int) -> None:
        rehearsal, totals, scene = AtRandom(playable, seed).played_out(), Counter[Seat](), Scene()
        for event in rehearsal.room.record.events:
            scene = advance(scene, event)
            for payment in event.money:
                assert type(payment.amount) is int
                assert payment.reason
                totals[payment.seat] += payment.amount
            assert min(totals.values(), default=0) >= 0
            for element in scene.elements.values():
                if isinstance(element, Podiums | Standings):
                    podiums = element.podiums
                    assert [one.amount for one in podiums] == [totals[one.seat] for one in podiums]
        seats = rehearsal.room.roster.cast.seats
        assert rehearsal.view()["winnings"] == {f"Player {seat}": totals[seat] for seat in seats}

    @pytest.mark.parametrize("seed", range(2))
    def test_changing_a_sealed_secret_changes_nothing_sent_before_its_reveal(
        self, playable: Playable, seed: int
    ) -> None:
        """At each of several cuts, a second room has other secrets, and must have sent the same."""
        length = sum(1 for _ in AtRandom(playable, seed, "relaxed").steps())
        for cut in sorted({0, 1, *Random(seed).sample(range(length), min(length, 5))}):
            real = AtRandom(playable, seed, "relaxed")
            for _ in range(cut):
                real.step()
            forged = AtRandom(playable, seed, "relaxed", chance=Forged(real.room.stage.aired, cut))
            for _ in range(cut):
                forged.step()
            assert forged.everything_sent() == real.everything_sent()

    def test_bots_can_reach_nothing_sealed(self, playable: Playable) -> None:
        rehearsal, checked = AtRandom(playable, 0), set()
        for _ in rehearsal.steps():
            if (prompt := rehearsal.prompt) and (type(prompt.state), prompt.text) not in checked:
                checked.add((type(prompt.state), prompt.text))
                assert secrets_in(prompt.state) == []
        assert checked

    def test_every_game_opens_with_at_most_three_short_lines(self, playable: Playable) -> None:
        events = AtRandom(playable, 0).played_out().room.record.events
        firsts = {event.game: event for event in reversed(events) if event.game}
        assert firsts, "a game starts with table.introduce"
        for card in (event.elements["title"] for event in firsts.values()):
            assert isinstance(card, TitleCard)
            assert 1 <= len(card.lines) <= 3
            assert max(map(len, card.lines)) <= 80

    def test_a_show_that_asks_questions_has_an_appetite(self, playable: Playable) -> None:
        """Without one, the host is not offered a choice of packs."""
        if not (programme := registry.programme(*playable)).show.appetite(programme.edition):
            events = AtRandom(playable, 0).played_out().room.record.events
            shown = (one for event in events for one in event.elements.values())
            assert [one for one in shown if isinstance(one, QuestionCard)] == []
