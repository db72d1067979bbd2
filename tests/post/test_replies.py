import pytest

from bigboard.engine.errors import BadInput
from bigboard.post.replies import understood


def test_a_move_is_understood_as_people_write_it():
    labels = {
        "4+5": "Remove 4 + 5",
        "9": "Remove 9",
        "play-on": "Play on",
        "freeze": "Freeze at 19",
        "give": "Give it to Bo",
    }
    prompt = {"kind": "choice", "options": [{"id": id_, "label": label} for id_, label in labels.items()]}
    said = ["5, 4", "remove 9", "Play on!", "FREEZE", "give it"]
    assert [understood(prompt, words) for words in said] == list(labels)
    for unclear in ("remove", "", "4 9"):
        with pytest.raises(BadInput):
            understood(prompt, unclear)
