"""Everything that can be done to a room. Each command is plain data, so it can be sent to another process."""

# A command is found by its name when it arrives, so all of them must be loaded.
from bigboard.studio.commands import amending, by_post, hosting, people, playing, presence, teams, upkeep

__all__ = ["amending", "by_post", "hosting", "people", "playing", "presence", "teams", "upkeep"]
