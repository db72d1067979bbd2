"""What the host has set, as it stands now."""

import secrets

from msgspec.structs import replace

from bigboard.engine.pace import Pace
from bigboard.studio.model import log
from bigboard.studio.model.setup import POST_FORMAT, Hosting, Setup
from bigboard.studio.room.roster import Roster


class Settings:
    def __init__(self, setup: Setup, roster: Roster) -> None:
        self.setup, self._roster = setup, roster
        self.pace, self.options = setup.pace, setup.options
        self.paused = False
        self.copied: set[int] = set()
        """The numbers of the posts that the host has copied."""
        self.sequel: str | None = None

    def note(self, happening: log.AnyInput) -> None:
        match happening:
            case log.Paused(paused):
                self.paused = paused
            case log.Paced(pace):
                self.pace = pace
            case log.Adjusted(options):
                self.options = options
            case log.Copied(posts):
                self.copied.update(posts)
            case log.Sequel(code):
                self.sequel = code

    @property
    def by_post(self) -> bool:
        return self.pace is Pace.POST

    @property
    def host_reads(self) -> bool:
        """A person reads the lines, opens the buzzers and keeps the time."""
        return self.options.hosting is Hosting.PERSON

    @property
    def host_may_see_answers(self) -> bool:
        return not (self._roster.host_is_playing or self.setup.one_screen)

    @property
    def host_sees_answers(self) -> bool:
        return self.options.sees_answers and self.host_may_see_answers

    @property
    def host_judges(self) -> bool:
        return self.options.hosting is not Hosting.AUTOMATIC and self.host_sees_answers

    def for_the_sequel(self) -> Setup:
        return replace(
            self.setup,
            pace=self.pace,
            options=self.options,
            by_post=self.by_post,
            asks_ahead=self.by_post and (self.setup.asks_ahead or self.setup.post_format == 1),
            post_format=POST_FORMAT,
            barred=tuple(sorted(self._roster.barred)),
            variety=secrets.randbelow(10_000),
        )
