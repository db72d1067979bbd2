"""Control and strikes, solved exactly: backwards for who wins, and forwards for where the game goes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from bigboard.shows.instant_millionaire.strategy.box_positions import BoxModel, Flags, Floats, Ints, Openings

PLAYERS = 3
MOST_STATES = 3_000_000
"""The most positions times states that can be solved while a room waits."""
TIE = 1e-9
OVER = 0

POLICIES: dict[str, Callable[[Floats, Floats], Flags]] = {
    "perfect": lambda again, passing: again >= passing - TIE,
    "never-pass": lambda again, _: np.full(again.shape, True),
    "always-pass": lambda again, _: np.full(again.shape, False),
}
"""Whether each style goes again, from what going again and passing are worth."""


class LifeStates:
    """A state lists the lives of those still in, from whoever has control. State 0 is a finished game."""

    def __init__(self, strikes: int) -> None:
        in_play = [lives for left in (2, PLAYERS) for lives in product(range(1, strikes + 1), repeat=left)]
        self.lives = [(1,), *in_play]
        self.number = {lives: number for number, lives in enumerate(self.lives)}
        self.start = self.number[(strikes,) * PLAYERS]
        self.passed = np.array([OVER, *(self._after(lives, lost=0) for lives in in_play)])
        self.struck = np.array([OVER, *(self._after(lives, lost=1) for lives in in_play)])
        # Where each player stands in the queue once control has moved.
        self.places = np.array([{1: (0, 1, 2), 2: (1, 0, 2), 3: (2, 0, 1)}[len(one)] for one in self.lives])

    def _after(self, lives: tuple[int, ...], lost: int) -> int:
        left = tuple(filter(None, (*lives[1:], lives[0] - lost)))
        return self.number[left] if len(left) > 1 else OVER


states_for = cache(LifeStates)


def is_solvable(boxes: BoxModel, strikes: int) -> bool:
    return boxes.size * len(states_for(strikes).lives) <= MOST_STATES


@dataclass(frozen=True)
class WinTable:
    """The chance of winning for whoever has control, by state and position, when all play one style."""

    style: str
    states: LifeStates
    positions: Ints
    again: Floats
    passing: Floats
    win: list[float]
    """Each seat's chance at the start."""

    def worth(self, position: int, lives: tuple[int, ...]) -> tuple[float, float]:
        """The chance of winning by going again, and by passing."""
        cell = self.states.number[lives], self.positions.searchsorted(position)
        return self.again.item(cell), self.passing.item(cell)

    def worths(self, positions: Ints) -> tuple[Floats, Floats]:
        columns = self.positions.searchsorted(positions)
        return self.again[:, columns], self.passing[:, columns]

    def goes_again(self, positions: Ints) -> Flags:
        return POLICIES[self.style](*self.worths(positions))


class _Layer(NamedTuple):
    """What one more box can do to some positions."""

    openings: Openings
    onward: Ints
    """The positions in which play may go on."""
    target: Ints
    """For each opening, an index into: `onward` after a success, `onward` after a strike, and then a win."""


def _layer(boxes: BoxModel, positions: Ints) -> _Layer:
    openings = boxes.open(positions)
    playing = ~openings.wins
    onward, index = np.unique(openings.after[playing], return_inverse=True)
    target = np.full(len(playing), 2 * len(onward))
    target[playing] = index + len(onward) * openings.strikes[playing]
    return _Layer(openings, onward, target)


@lru_cache(maxsize=8)
def win_table(boxes: BoxModel, strikes: int, style: str) -> WinTable:
    states = states_for(strikes)
    layers = [_layer(boxes, np.array([boxes.start]))]
    while len(layers[-1].onward):
        layers.append(_layer(boxes, layers[-1].onward))

    positions = np.sort(np.concatenate([layer.onward for layer in layers]))
    again, passing = np.empty((2, len(states.lives), len(positions)))
    won = np.tile([[1.0], [0.0], [0.0]], (len(states.lives), 1, 1))
    # By state, place in the queue and position: the chance of winning when a box must be opened.
    chances = won[:, :, :0]
    for openings, onward, target in reversed(layers):
        passed = chances[states.passed[:, None], states.places]
        struck = chances[states.struck[:, None], states.places]
        columns = positions.searchsorted(onward)
        again[:, columns], passing[:, columns] = chances[:, 0], passed[:, 0]
        goes = POLICIES[style](chances[:, 0], passed[:, 0])
        ends = np.concatenate([np.where(goes[:, None], chances, passed), struck, won], axis=2)
        chances = np.array(
            [[np.bincount(openings.source, openings.chance * end[target]) for end in one] for one in ends]
        )
    return WinTable(style, states, positions, again, passing, chances[states.start, :, 0].tolist())


class Step(NamedTuple):
    """What comes of the first box, or the second, and so on."""

    positions: Ints
    choosing: Floats
    """By state and position, the chance that someone must now choose whether to go again."""
    prizes: dict[int, float]
    """The chance that the game ends here with each prize."""


def steps(boxes: BoxModel, states: LifeStates, goes_again: Callable[[Ints], Flags]) -> Iterator[Step]:
    positions, opening = np.array([boxes.start]), np.zeros((len(states.lives), 1))
    opening[states.start] = 1
    while len(positions):
        openings, onward, target = _layer(boxes, positions)
        wins = openings.wins
        won = opening.sum(axis=0)[openings.source[wins]] * openings.chance[wins]
        goes = goes_again(onward)
        choosing, following = np.zeros((2, len(opening), len(onward)))
        for state in np.flatnonzero(opening.any(axis=1)):
            flow = np.bincount(target, opening[state][openings.source] * openings.chance, 2 * len(onward))
            choosing[state], struck = flow[: 2 * len(onward)].reshape(2, -1)
            following[state] += choosing[state] * goes[state]
            following[states.passed[state]] += choosing[state] * ~goes[state]
            following[states.struck[state]] += struck

        prizes, which = np.unique(boxes.prize(np.append(openings.after[wins], onward)), return_inverse=True)
        chances = np.bincount(which, np.append(won, following[OVER]))
        yield Step(onward, choosing, dict(zip(prizes.tolist(), chances.tolist(), strict=True)))

        following[OVER] = 0
        reached = following.any(axis=0)
        positions, opening = onward[reached], following.compress(reached, axis=1)


def prizes_of(boxes: BoxModel, states: LifeStates, goes_again: Callable[[Ints], Flags]) -> dict[int, float]:
    prizes: defaultdict[int, float] = defaultdict(float)
    for step in steps(boxes, states, goes_again):
        for prize, chance in step.prizes.items():
            prizes[prize] += chance
    return dict(prizes)
