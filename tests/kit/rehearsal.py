"""The conformance suite's room, with shortcuts for tests that know the show."""

from bigboard.conformance import rehearsal
from bigboard.engine import registry
from bigboard.studio.commands.playing import Call

EVERYTHING = [
    (name, edition) for name, (show, _) in registry.playable().items() for edition in show.editions or [None]
]


class Rehearsal(rehearsal.Rehearsal):
    @property
    def turn(self):
        return self.room.timer.turn

    def call(self, person, guess):
        """From off stage, call an outcome or vote."""
        self.do(Call(guess=guess), person)

    def wait(self, seconds):
        """Let time pass, with every alarm ringing when it is due."""
        until = self.now + seconds
        while (due := self.room.next_due()) is not None and due <= until:
            self.now = max(self.now, due)
            self.room.tick(self.now)
        self.now = until

    def until(self, condition):
        while not condition():
            self.step()

    def finish(self):
        self.until(lambda: self.room.status == "finished")

    def until_asked(self):
        """Let bots and the host get on with it, until a person has something to do."""
        self.until(self.people_asked)
        return self.prompt

    def answer(self, seat, right=True):
        """Buzz in if need be, and give the right answer or a wrong one."""
        if self.until_asked().is_race:
            self.reply(seat, "buzz")
            self.wait(1)
        prompt = self.until_asked()
        choices = [one["id"] for one in prompt.describe().get("options", [{"id": "nonsense"}])]
        self.reply(
            seat,
            prompt.answer_key.right
            if right
            else next(one for one in choices if one != prompt.answer_key.right),
        )

    @property
    def console(self):
        return self.view(at_console=True)["console"]
