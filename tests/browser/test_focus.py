from contextlib import closing
from itertools import pairwise

from tests.browser.chromium import SMALL_PHONE
from tests.browser.stubbed_page import StubbedPage
from tests.kit.rehearsal import Rehearsal

_BOARD_IS_HIDDEN = "document.querySelector('.slot[data-has~=boxes]')?.offsetHeight === 0"


def test_the_focus_is_kept_when_a_short_phone_hides_the_board_that_had_it(server, browser):
    match, views = Rehearsal("gambit-match", ("Ann", "Bo"), pace="instant"), []
    while match.room.status != "finished":
        views.append(match.view(1))
        match.step()
    size, hidden = SMALL_PHONE | {"height": 480}, 0
    with closing(StubbedPage(browser, server.url, "phone", size, reduced_motion="reduce")) as phone:
        for picking, after in [one for one in pairwise(views) if (one[0]["prompt"] or {}).get("on")][:4]:
            phone.show(picking)
            phone.show(after | {"prompt": None})
            hidden += phone.page.evaluate(_BOARD_IS_HIDDEN)
            assert phone.page.evaluate("document.activeElement !== document.body")
    assert hidden
