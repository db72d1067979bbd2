from typing import get_args

from bigboard.props.prizes import Drawing, Kind
from bigboard.studio.model.people import AVATARS


def test_every_avatar_and_every_sort_of_prize_has_its_drawing(api):
    prizes = [f"prizes/{name}" for name in (*get_args(Kind), *get_args(Drawing))]
    for name in (*prizes, *(f"avatars/{n + 1}" for n in range(AVATARS))):
        assert api.http.get(f"/static/{name}.svg").status_code == 200, name
