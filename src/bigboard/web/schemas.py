"""What may be sent to the studio."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt, StrictStr

from bigboard.engine.bot_player import Skill
from bigboard.engine.pace import Pace
from bigboard.post.durations import A_MONTH
from bigboard.questions.files import within_reason
from bigboard.studio.model.record import Hands, Hosting

LONGEST_DELAY = 300

FreeForm = Annotated[dict[str, Any], AfterValidator(within_reason)]
# A reply is stored as it came, and half of an emoji, which JSON can carry, cannot be.
_Typed = Annotated[StrictStr, AfterValidator(lambda text: text.encode(errors="ignore").decode())]


class NewRoom(BaseModel):
    show: str = Field(description="The id of a show, or of one game.")
    edition: str | None = None
    pace: Pace = Pace.RELAXED
    deadline_seconds: float | None = Field(None, gt=0, le=A_MONTH, description="30, or a day by post.")
    untimed: bool = Field(False, description="Wait for people however long they take.")
    buzz_seconds: float = Field(8, gt=0, le=600, description="How long buzzers stay open after the reading.")
    answer_seconds: float = Field(5, gt=0, le=600, description="How long there is to answer after a buzz.")
    typing_seconds: float = Field(20, gt=0, le=600, description="How long there is for any other answer.")
    rules: FreeForm = Field(default_factory=dict, description="House rules, by name.")
    bots: str = Field("casual", description="The style in which bots play.")
    skill: Skill = Field(Skill.REGULAR, description="How much bots know.")
    packs: list[str] = Field(
        default_factory=list, description="The packs to draw on, by name; or all of them."
    )
    season: str | None = Field(None, description="The season to continue, or to start.")
    one_screen: bool = Field(False, description="Resume this episode on the one-screen page.")
    hosting: Hosting = Field(
        Hosting.AUTOMATIC, description="With `judge` or `person`, the console has a say."
    )
    hide_code: bool = Field(False, description="Keep the room's code off the stage and the overlay.")
    delay_seconds: float = Field(
        0, ge=0, le=LONGEST_DELAY, description="A stream's delay, added to every limit."
    )
    coach: bool = Field(False, description="Show contestants the odds of each choice.")
    champion: str | None = Field(
        None, description="Who holds the title, in a season that has been run elsewhere."
    )
    standing: FreeForm = Field(default_factory=dict, description="Its figures: see the show's `standing`.")
    played: int = Field(0, ge=0, le=100_000, description="How many episodes it has had.")


class Start(BaseModel):
    mix: str = Field("", max_length=200, description="Public words, mixed into every draw.")


class NewSeat(BaseModel):
    name: str
    mix: str = Field("", pattern="^[0-9a-f]{0,64}$", description="Random hex, mixed into every draw.")
    champions_pass: str = Field("", description="With the champion's name, reclaims their seat.")
    invitation: str = Field("", description="A contestant's `you.invitation`, to share their seat.")
    device: str = Field(
        "", max_length=64, description="Any word that is the same each time from this device."
    )


class Move(BaseModel):
    prompt: StrictStr = Field(description="The id of the prompt that this answers.")
    reply: _Typed | StrictInt = Field(description="An option's id, a number or text.")


class Guess(BaseModel):
    guess: _Typed = Field(description="The id of one of `you.guesses` or, if there are none, a typed answer.")


class NewPace(BaseModel):
    pace: Pace


class NewOptions(BaseModel):
    hosting: Hosting | None = None
    sees_answers: bool | None = Field(None, description="The host is not playing. Everyone is told.")
    hide_code: bool | None = None
    coach: bool | None = None
    locked: bool | None = Field(None, description="Nobody new may join.")
    approves_names: bool | None = Field(
        None, description="Newcomers wait, unseen, until the host admits them."
    )
    delay_seconds: float | None = Field(None, ge=0, le=LONGEST_DELAY)


class Moment(BaseModel):
    seq: int = Field(description="The view's `seq`, so that a double tap does nothing.")


class OpenPrompt(BaseModel):
    prompt: StrictStr = Field(description="The id of the view's `asking`.")


class MoveFor(OpenPrompt):
    reply: StrictBool | _Typed | StrictInt = Field(
        description="A reply, or whether a spoken answer was right."
    )


class Undo(BaseModel):
    entry: int = Field(description="Of one of `console.moves`. All that came after it is undone too.")


class Ruling(BaseModel):
    right: bool


class Overruling(Ruling):
    verdict: str = Field(description="The id of one of `console.verdicts`.")


class BadQuestion(BaseModel):
    question: str = Field(description="The view's `console.question`.")


class Correction(BaseModel):
    seat: int
    amount: int = Field(ge=-(10**9), le=10**9, description="To add or, if negative, to take away.")
    reason: str = Field("", max_length=60)


class Name(BaseModel):
    name: str


class HandOver(BaseModel):
    to: Hands = Field(description="Who makes the seat's moves.")


class Orders(BaseModel):
    orders: dict[str, int] = Field(description="By the ids in `by_post.orders`. One with no number takes 1.")


class Extension(OpenPrompt):
    seconds: float = Field(gt=0, le=A_MONTH)


class NewChannel(BaseModel):
    address: str | None = Field(max_length=2000)
