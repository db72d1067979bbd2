"""Request bodies that are only part of a command. Any other body is the command itself."""

from pydantic import BaseModel, Field, StrictBool, StrictInt

from bigboard.questions.picking.levels import Level
from bigboard.studio.commands.base import PromptId, Typed
from bigboard.studio.commands.presence import Avatar
from bigboard.studio.model.people import Hands


class NewSeat(BaseModel):
    name: str
    mix: str = Field("", pattern="^[0-9a-f]{0,64}$", description="Random hex, mixed into every draw.")
    champions_pass: str = Field("", description="With the champion's name, reclaims their seat.")
    invitation: str = Field("", description="A contestant's `you.invitation`, to share their seat.")
    device: str = Field(
        "", max_length=64, description="A secret, random word that is the same each time from this device."
    )
    avatar: Avatar | None = Field(None, description="With none, you get one that nobody else has.")
    last_token: str = Field(
        "", description="Yours in the episode before, which keeps your place in this one."
    )


class NewTry(BaseModel):
    name: str
    device: str = Field("", max_length=64, description="As for a seat. Each device has one try.")
    avatar: Avatar | None = None


class DailyDeal(BaseModel):
    on: bool
    level: Level = Field(Level.FAMILY, description="Who its questions are for, from the next deal.")


class SeatsMove(BaseModel):
    prompt: PromptId
    reply: StrictBool | Typed | StrictInt = Field(
        description="A reply, or whether a spoken answer was right."
    )


class Name(BaseModel):
    name: str


class NewHands(BaseModel):
    to: Hands = Field(description="Who makes the seat's moves.")


class Orders(BaseModel):
    orders: dict[str, int] = Field(description="By the ids in `by_post.orders`. One with no number takes 1.")


class Link(BaseModel):
    link: str = Field(max_length=400)


class NewChannel(BaseModel):
    address: str | None = Field(max_length=2000)


class Team(BaseModel):
    seat: int
