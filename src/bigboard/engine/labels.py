"""Reads the labels that a table gives to draws, prompts and fetched values.

A label is `PART-NAME-COUNT`. So `2-deck-3` is the third draw named "deck" in the second part of the running
order, and `2r1-deck-3` is the same after one retake.
"""


def part_of(label: str) -> str:
    return label.partition("-")[0]


def has_name(label: str, name: str) -> bool:
    return f"-{name}-" in label
