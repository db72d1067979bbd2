"""What has aired so far: the scene, the money and the audience's points. Views are built from this."""

from bigboard.engine.elements import Boxes, Piece, QuestionCard
from bigboard.engine.events import Event
from bigboard.engine.ledger import Ledger
from bigboard.engine.scene import Scene, advance
from bigboard.studio.model.log import Called, Entry
from bigboard.studio.room.audience import Audience


class Stage:
    def __init__(self) -> None:
        self.aired: list[Event] = []
        self.scene = Scene()
        self.ledger = Ledger()
        self.audience = Audience()
        self.games = 0
        """How many have begun."""
        self.uncovered: dict[Piece, int] = {}
        """With the position of the event that first showed each."""
        self.attachments: set[str] = set()
        self.ruled_at = -1
        """The position of the last event that showed a verdict or an answer."""
        self.last_answer = -1, ""
        """The last right answer that was shown, with the position of its event."""

    def note(self, entry: Entry) -> None:
        if isinstance(entry.input, Called):
            self.audience.calls[entry.input.person] = entry.input.guess
        elif any(event.outcome for event in entry.events):
            self.audience.lock(entry.calls)

    def show(self, event: Event) -> None:
        call, self.scene = self.scene.call, advance(self.scene, event)
        if event.outcome or (call and self.scene.call is not call):
            self.audience.settle(call, event.outcome)
        self.games += bool(event.game)
        if event.backdrop:
            self.audience.scored = {}
        for payment in event.money:
            self.ledger.enter(payment)
        if event.rewind is not None:
            self.uncovered = {piece: at for piece, at in self.uncovered.items() if at < event.rewind}
        for element in event.elements.values():
            if isinstance(element, Boxes):
                pieces = (box.face for box in element.boxes if isinstance(box.face, Piece))
                self.uncovered = dict.fromkeys(pieces, len(self.aired)) | self.uncovered
            elif isinstance(element, QuestionCard):
                self._show_a_question(element)
        self.aired.append(event)

    def _show_a_question(self, card: QuestionCard) -> None:
        self.attachments.update(one for one in (card.picture, card.sound) if one)
        if card.verdict or card.answer:
            self.ruled_at = len(self.aired)
            self.last_answer = (self.ruled_at, card.answer) if card.answer else self.last_answer
