"""When to pass, boiled down from the exact solution to a table that a person could learn."""

import numpy as np

from bigboard.kit import Advice
from bigboard.shows.instant_millionaire.strategy.box_positions import BoxModel, Floats, Ints
from bigboard.shows.instant_millionaire.strategy.control_solver import OVER, TIE, WinTable, steps

LIMITS = (-1, 100, *range(0, 100, 5))
"""The most risk, in percent, at which to go again. The plainest come first, and win a tie."""
_RIVALS = {2: "Two rivals", 1: "One rival"}
_SPARE = {2: "2 or more strikes to spare", 1: "1 strike to spare", 0: "on your last strike"}


def when_to_pass(boxes: BoxModel, chances: WinTable) -> Advice:
    """Each cell has the limit that loses least, over the choices that come up in perfect play."""
    course = list(steps(boxes, chances.states, chances.goes_again))
    positions = np.concatenate([step.positions for step in course])
    often = np.concatenate([step.choosing for step in course], axis=1)
    again, passing = chances.worths(positions)
    gain, risk, phase = again - passing, _risk(boxes, positions), boxes.phase(positions)
    phases = np.unique(phase[often.any(axis=0)])
    kinds = [(len(lives) - 1, min(lives[0] - 1, max(_SPARE))) for lives in chances.states.lives]

    rows, goes = [], np.zeros(gain.shape, dtype=bool)
    for rivals, spare in sorted(set(kinds) - {kinds[OVER]}, reverse=True):
        alike = np.array([kind == (rivals, spare) for kind in kinds])
        weight, at_stake = often[alike].sum(axis=0), (often[alike] * gain[alike]).sum(axis=0)
        row = [f"{_RIVALS[rivals]}, {_SPARE[spare]}"]
        for here in (phase == one for one in phases):
            limit = _best_limit(risk[here], at_stake[here], weight[here])
            goes[np.ix_(alike, here)] = risk[here] <= limit
            row.append(_in_words(limit) if weight[here].any() else "–")
        if weight.any():
            rows.append(row)

    if not rows:
        return Advice("Go again, or pass?", ("You",), (), "Under these rules nobody ever has the choice.")
    right = often[np.where(goes, gain >= -TIE, gain <= TIE)].sum() / often.sum()
    return Advice(
        "Go again, or pass?",
        ("You", *(boxes.phases[one] for one in phases)),
        rows,
        "A percentage is the most risk of a strike at which to go again. The table leaves out your rivals' "
        f"strikes and just what the boxes still hide. It gets {right:.1%} of perfect play's choices right.",
    )


def _risk(boxes: BoxModel, positions: Ints) -> Floats:
    """In whole percents, as a contestant is shown it."""
    openings = boxes.open(positions)
    return np.round(100.0 * np.bincount(openings.source, openings.chance * openings.strikes))


def _best_limit(risk: Floats, at_stake: Floats, weight: Floats) -> int:
    gains = {limit: at_stake[risk <= limit].sum() for limit in LIMITS}
    return next(limit for limit in LIMITS if gains[limit] >= max(gains.values()) - TIE * weight.sum())


def _in_words(limit: int) -> str:
    return {-1: "Pass", 100: "Go", 0: "Go if safe"}.get(limit, f"Go up to {limit}%")
