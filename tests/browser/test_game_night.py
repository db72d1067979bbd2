"""Game Night and teams, on a television and several phones."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, play_to_the_curtain, press, tap
from tests.kit.server import KEY, eventually

A_SHORT_NIGHT = {
    "rounds": ["night-crazy-eights", "night-hit-me", "night-high-rollers"],
    "eights_opened": 5,
    "hit_me_boards": 1,
    "rollers_questions": 2,
}


def play_until(phones, condition):
    eventually(lambda: condition() or not [tap(phone) for phone in phones], seconds=60)


def test_a_night_with_a_sleeper_a_latecomer_and_a_restart(server, screens):
    screens.taps_may_be_late = True  # a five-second clock can run out first
    code, host = server.open_room("game-night", rules=A_SHORT_NIGHT, choice_seconds=5)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    ann, bo, cy = (screens.phone(server.url, code, name) for name in ("Ann", "Bo", "Cy"))
    press(stage, "Start the show")

    ann.get_by_role("button", name="Go in").click()
    expect(ann.locator(".controls")).to_contain_text("You chose: Go in")
    expect(stage.locator(".person")).to_have_count(3)

    play_until([ann, bo], cy.get_by_role("button", name="I'm back").count)
    expect(stage.locator(".person[data-away]")).to_have_text("Cy")
    server.post(f"/{code}/pause", host)
    di = screens.phone(server.url, code, "Di")
    expect(di.locator(".controls")).to_contain_text("You're in from the next round")
    assert screens.errors == []

    server.kill()
    server.launch()
    server.post(f"/{code}/resume", host)
    cy.get_by_role("button", name="I'm back").click()
    expect(stage.locator(".person[data-away]")).to_have_count(0)
    phones = [ann, bo, cy, di]
    assert min(play_to_the_curtain(stage, phones)) >= 5

    winnings = server.view(code)["winnings"]
    for name, phone in zip(winnings, phones, strict=True):
        expect(phone.locator(".me bb-money")).to_have_text(f"${winnings[name]:,}")
        expect(phone.locator("[data-you] .award")).not_to_be_empty()
    assert [error for error in screens.errors if "ERR_" not in error and "WebSocket" not in error] == []


def test_the_home_page_opens_on_game_night_and_one_button_hosts_it(server, screens):
    page = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    expect(page.locator('.poster[aria-pressed="true"]')).to_contain_text("Game Night")
    page.get_by_text("15", exact=True).click()
    with page.expect_request("**/api/rooms") as request:
        press(page, "Host a party")
    assert request.value.post_data_json["rules"] == {"minutes": 15}
    expect(page.locator(".guest-list")).to_contain_text("Nobody is here so far. Bots make up three.")


def test_two_people_at_one_screen_each_see_their_own_board(server, screens):
    page = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    page.locator(".chips").get_by_text("Hit Me").click()
    page.get_by_text("Instant", exact=True).click()
    page.get_by_label("Your name").fill("Ann, Bo")
    press(page, "Play alone")
    expect(page.locator(".controls")).to_contain_text("Ann")
    for key in "12":
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(page.locator(".controls")).to_contain_text("Bo")
    expect(page.locator('.lot[aria-pressed="true"]')).to_have_count(0)
    play_to_the_curtain(page, [page])
    assert screens.errors == []


def test_a_team_is_dealt_changed_and_kept_for_the_next_episode(server, screens):
    screens.taps_may_be_late = True  # a teammate can close the vote first
    code, host = server.open_room("high-rollers-game", teams=True)
    stage = screens.open(f"{server.url}/stage?room={code}#host={host}", LAPTOP)
    phones = [screens.phone(server.url, code, name) for name in ("Ann", "Bo", "Cy")]
    cy = phones[2]
    expect(cy.locator(".me")).to_contain_text("Team Ann")
    cy.locator(".teams").get_by_role("button", name="Bo").click()
    expect(stage.locator(".guests .name")).to_have_text(["Ann", "Team Bo"])

    press(stage, "Start the show")
    assert min(play_to_the_curtain(stage, phones)) > 0
    expect(cy.locator(".me bb-money")).to_have_text(f"${server.view(code)['winnings']['Bo']:,}")
    expect(cy.locator("[data-you]")).to_contain_text("Team Bo")

    press(stage, "Play the next episode")
    expect(stage.locator(".code b")).not_to_have_text(code)
    expect(stage.locator(".guests .name")).to_have_text(["Ann", "Team Bo"])
    assert screens.errors == []


def test_a_guest_who_has_joined_follows_an_invitation(server, screens):
    code, _, (ann,) = server.start("millionaire-bonus", untimed=True)
    guest = screens.open(f"{server.url}/phone?room={code}", PHONE)
    guest.get_by_label("What should the host call you?").fill("Bo")
    press(guest, "Join")
    expect(guest.locator(".me")).to_contain_text("0 pts")
    guest.goto(f"{server.url}/phone?room={code}#team={server.view(code, ann)['you']['invitation']}")
    expect(guest.locator(".me")).to_contain_text("Team Ann")
    expect(guest.locator(".controls")).to_contain_text("Pick a letter")


def test_enter_takes_a_basket_that_was_filled_with_the_mouse(server, screens):
    code, _, (ann,) = server.start("night-hit-me", untimed=True, rules={"hit_me_boards": 1})
    page = screens.open(f"{server.url}/phone?room={code}#seat={ann}", PHONE)
    for number in range(2):
        page.locator(".lot:enabled").nth(number).click()
    page.keyboard.press("Enter")
    expect(page.locator(".standings")).to_be_visible()
