"""Writes episodes down in two halves: what the rules did, and what people saw and heard."""

from bigboard.engine.events import CHECKPOINT, CURTAIN
from bigboard.questions.picking.requests import FindingWanted
from tests.shows.transcripts.notation import brief, changes, joined

_ENDS = {CHECKPOINT: "part", CURTAIN: "episode"}


class Writer:
    def __init__(self):
        self.lines = []

    @property
    def text(self):
        return "\n".join(self.lines[1:]) + "\n"

    def begin(self, heading, cast):
        self.lines += ["", f"== {heading} =="]
        self._result = None

    def _write_result(self, event, result):
        """Only what differs from the part before."""
        if found := changes(self._result, result):
            self.lines.append(f"{_ENDS[event.moment]} result{joined(found)}")
        self._result = result


class RulesWriter(Writer):
    """Nothing here depends on what the host says, or on when the host speaks."""

    def begin(self, heading, cast):
        super().begin(heading, cast)
        champion = f" champion {cast.champion}" if cast.champion else ""
        self.lines.append(f"people {brief(cast.people)} bots {brief(cast.bots)}{champion}")

    def step(self, requests, events, payments):
        """Between two moves: what was fetched, then drawn, then paid."""
        for label, wanted in requests:
            # The judge is also given the question as it was put, which is wording.
            what = [wanted.question.answer, wanted.typed] if isinstance(wanted, FindingWanted) else wanted
            self.lines.append(f"fetch {label} {brief(what)}")
        last = None
        for event in events:
            if draw := event.draw:
                sources = "".join(f" + {one.count} of {one.draw} from {one.start}" for one in draw.sources)
                self.lines.append(f"shuffle {draw.label} {brief(draw.among)}{sources}")
                last = draw.label
            elif reveal := event.reveal:
                if reveal.draw != last:
                    self.lines.append(f"open {reveal.draw}")
                self.lines[-1] += f" #{reveal.position}={brief(reveal.shown)}"
                last = reveal.draw
            elif event.clue:
                self.lines.append(f"clue to {event.clue}")
                last = None
        self.lines += [f"pay seat {one.seat} {one.amount:+,}" for one in payments]
        for event in events:
            if event.moment in _ENDS:
                self.lines.append(f"end of {_ENDS[event.moment]}")
                self._write_result(event, _only(event.result, text=False))

    def move(self, prompt, seat, reply):
        form = prompt.form_for(seat).describe()
        options = [option["id"] for option in form.get("options", ())]
        notes = [
            *(["trivial"] if prompt.trivial else []),
            *([f"limit={prompt.limit}"] if prompt.limit else []),
            *([f"ease={prompt.answer_key.ease}"] if prompt.answer_key else []),
            *([f"asides={brief(list(prompt.own))}"] if prompt.own else []),
        ]
        among = f" of {'all' if prompt.everyone else 'any'} {brief(prompt.seats)}" * (len(prompt.seats) > 1)
        asked = " ".join([f"ask seat {seat}{among}", brief(options or form), *notes])
        self.lines.append(f"{asked} -> {'(out of time)' if reply is None else brief(reply)}")

    def end(self, table):
        totals = ((seat, table.ledger.total(seat)) for seat in table.cast.seats)
        won = ", ".join(f"seat {seat} {total:,}" for seat, total in totals if total)
        self.lines.append(f"winnings: {won or 'none'}")


class WordingWriter(Writer):
    """Lines, reasons, prompts and pictures. A picture, call or option is written only where it changes."""

    def begin(self, heading, cast):
        super().begin(heading, cast)
        self._stage, self._calls, self._options = {}, {}, {}

    def step(self, requests, events, payments):
        for event in events:
            if event.backdrop:
                self._stage, game = {}, f", game {event.game}" if event.game else ""
                self.lines.append(f"-- {event.backdrop.title} (layout {event.backdrop.layout}{game}) --")
            if event.cue:
                self._write_moment(event)
            if call := event.call:
                self._write_call(call)
            self.lines += [f"  seat {one.seat} {one.amount:+,} for {one.reason}" for one in event.money]
            if event.moment in _ENDS:
                self._write_result(event, _only(event.result, text=True))

    def move(self, prompt, seat, reply):
        described, new = prompt.describe(seat), []
        for option in described.get("options", ()):
            words = option["label"] + f" ({option['risk']})" * bool(option["risk"])
            for name, element in (option["preview"] or {}).items():
                words += f" {name}{joined(changes(self._stage.get(name), element))}"
            if self._options.get(key := (described["text"], option["id"])) != words:
                self._options[key] = words
                new.append(f"{option['id']}: {words}")
        on = f" (on {described['on']})" if described.get("on") else ""
        self.lines.append(" | ".join([f"ask seat {seat}: {described['text']}{on}", *new]))

    def end(self, table):
        self.lines += [f"jackpot fell: {name}" for name in table.fallen]

    def _write_call(self, call):
        before, self._calls[call.text] = self._calls.get(call.text), call
        if before is None:
            self.lines.append(f"call: {call.text} {brief(call.guesses)} seconds={brief(call.seconds)}")
        else:
            found = (one.removeprefix(".") for one in changes(before, call))
            self.lines.append(" ".join([f"call: {call.text}", *found]))

    def _write_moment(self, event):
        self.lines.append(f"{event.moment} ({event.cue}): {event.line}".rstrip())
        shown = [brief(event.banner)] if event.banner else []
        shown += [f"players={brief(event.players)}"] if event.players is not None else []
        shown += [f"outcome={brief(event.outcome)}"] if event.outcome else []
        for name, element in event.elements.items():
            shown.append(name + joined(changes(self._stage.get(name), element)))
            self._stage[name] = element
        self.lines += [f"  {one}" for one in shown]


def _only(value, *, text):
    """A stored result's text alone, or all of it but its text."""
    if isinstance(value, dict):
        kept = {key: _only(one, text=text) for key, one in value.items()}
        return {key: one for key, one in kept.items() if one is not None} or None
    if isinstance(value, list):
        return [one for one in (_only(one, text=text) for one in value) if one is not None] or None
    return value if isinstance(value, str) == text else None
