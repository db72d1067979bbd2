"""Game Night with the test in every seat."""

from tests.kit.take import Stacked, Take


class Playing(Take):
    def __init__(self, name, draws=None, *, people=3, **how):
        super().__init__(name, Stacked(**draws or {}), people=people, **how)

    @property
    def gains(self):
        return [amount - self.programme.rules.starting_bank for amount in self.money]

    @property
    def asked(self):
        return list(self.prompt.seats)

    def offered(self, seat):
        """What each option says, by its id."""
        return {one["id"]: f"{one['label']}. {one['risk']}" for one in self.prompt.describe(seat)["options"]}

    def each(self, replies):
        """A word for each who is asked, in order. A dash is silence."""
        prompt = self.prompt
        for seat, reply in zip(prompt.seats, replies.split(), strict=True):
            if reply != "-":
                self.by(seat, reply)
        return self.play(None) if self.prompt is prompt else self

    def pick(self):
        """The first that is left, so that boxes open in the order that they were stacked."""
        return self.play(self.options[0])

    def known_by(self, *seats):
        prompt, right = self.prompt, self.prompt.answer_key.right
        wrong = next(
            one["id"] for one in prompt.describe().get("options", [{"id": "zzz"}]) if one["id"] != right
        )
        for seat in prompt.seats:
            self.by(seat, right if seat in seats else wrong)
        return self

    def own(self, seat, name):
        return next(one.own[seat][name] for one in reversed(self.events) if name in one.own.get(seat, {}))

    @property
    def sides(self):
        return {side.label: [one.seat for one in side.members] for side in self.element("crowd").sides}


def eights(cards, **how):
    low = [card for card in cards.split() if card[0] != "8"]
    return Playing("night-crazy-eights", {"cards": low, "boxes": cards.split()}, **how)


def letters(order, **how):
    return Playing("night-million", {"letters": signs(order)}, **how)


def signs(order):
    return ["X" if one == "X" else "dollar sign" for one in order]
