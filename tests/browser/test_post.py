import re
from functools import partial

from playwright.sync_api import expect

from bigboard.engine.answer_sheet import AnswerSheet
from bigboard.engine.reply_forms import NO_IDEA
from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways
from tests.kit.server import KEY


def test_a_forum_host_gets_from_nothing_to_the_first_posts_and_a_contestant_replies_by_link(server, screens):
    host = screens.open(f"{server.url}/#key={KEY}", LAPTOP)
    host.context.grant_permissions(["clipboard-read"])
    host.get_by_role("button", name="The Big Gambit Hour Blackjack").click()
    host.get_by_text("By post", exact=True).click()
    host.get_by_text("Joining a season under way?").click()
    host.get_by_label("The champion, if there is one").fill("Old Hand")
    host.get_by_label("Hit Me jackpot").fill("7000")
    host.get_by_label("Hours for each move").fill("48")
    host.get_by_label("Send each question only as it comes up").check()
    press(host, "Host by post")
    expect(host.locator("pre")).to_contain_text("You have 2 days for each move")
    press(host, "Copy the post")
    for name in ("Ann", "[b]Bo"):
        press(host, "Add a contestant")
        host.keyboard.type(f"{name}\n")
        expect(host.locator(".people-list")).to_contain_text(name)
    press(host, "Start the show")
    press(host, "Start")
    expect(host.locator("pre")).to_contain_text("Hit Me $7,000")
    host.get_by_text("Markdown").click()
    expect(host.locator("pre")).to_contain_text("## Top Card")
    press(host, "Copy the post")
    assert host.evaluate("navigator.clipboard.readText()") == host.locator("pre").text_content()
    picture = server.http.get("/" + host.get_by_role("link", name="Save the picture").get_attribute("href"))
    assert (picture.content[:4], scrolls_sideways(host)) == (b"\x89PNG", False)

    host.locator(".people-list button", has_text="Ann").click()
    press(host, "New private link")
    link = host.get_by_label("Or send them this link").input_value()
    host.keyboard.press("Escape")
    ann = screens.browser.new_context(viewport=PHONE, timezone_id="Asia/Tokyo", locale="en-GB").new_page()
    ann.goto(link)
    expect(ann.locator(".story")).to_contain_text("Hit Me $7,000")
    expect(ann.locator(".deadline-bar")).to_contain_text(re.compile("Reply by .*(GMT\\+9|JST)"))
    ann.get_by_placeholder("Paste them here").fill("\n".join(f"{n}. {3 * n}" for n in range(1, 29)))
    expect(ann.get_by_role("status")).to_contain_text("28 of 30")
    assert not scrolls_sideways(ann)
    press(ann, "Send")
    press(ann, "Standing orders")
    ann.get_by_role("spinbutton", name="Freeze at").fill("17")
    press(ann, "Save")
    expect(ann.locator(".deadline-bar")).to_contain_text("Standing orders (1)")
    press(ann, "Standing orders (1)")
    expect(ann.get_by_role("spinbutton", name="Freeze at")).to_have_value("17")
    press(ann, "Close")

    expect(host.locator(".controls h2")).to_contain_text("[b]Bo Your 30 buzz codes")
    press(host, "Pick for me")
    press(host, "Send")
    expect(host.locator(".posts h2")).to_have_text("Post 3 of 3")
    expect(ann.locator(".story")).to_contain_text("final")

    host.locator(".people-list button", has_text="Ann").click()
    press(host, "Revoke their link")
    expect(ann.locator(".interruption")).to_contain_text("Ask the host for a new link")
    ann.reload()
    expect(ann.locator(".interruption")).to_contain_text("Ask the host for a new link")
    assert screens.errors == []


def link_for(server, code, host):
    token = server.post(f"/{code}/seats/1/link", host).raise_for_status().json()["token"]
    return token, f"{server.url}/turn?room={code}#seat={token}"


def moves_sent(page):
    sent = []
    page.on("request", lambda one: "/moves" in one.url and sent.append(one.post_data_json["reply"]))
    return sent


def test_a_sheet_on_a_phone_keeps_what_is_typed_and_asks_before_it_passes(server, screens):
    code, host, _ = server.start("top-card", ["Ann", "Bo", "Cy"], pace="post")
    token, link = link_for(server, code, host)
    ann = screens.open(link, {"width": 360, "height": 640})
    questions = server.view(code, token)["prompt"]["sheet"]["questions"]
    typed = next(n for n, one in enumerate(questions, 1) if not (one["choices"] or one.get("later")))
    sent, answer = moves_sent(ann), ann.get_by_label(f"Answer {typed}", exact=True)
    ann.get_by_label("Buzz code 1", exact=True).fill("17")
    answer.fill("Paris")
    answer.press("Enter")  # the question that this raises is dismissed
    press(ann, "Pick codes for me")
    ann.reload()
    expect(answer).to_have_value("Paris")
    assert (sent, scrolls_sideways(ann)) == ([], False)

    ann.on("dialog", lambda question: question.accept())
    press(ann, "Send the answers")
    expect(ann.locator(".controls")).to_have_attribute("data-mode", "wait")
    assert re.fullmatch(rf"(\d+\) pass\n)*{typed}\) Paris\n(\d+\) pass\n)+codes 17( [1-9]\d*)+", *sent)
    assert screens.errors == []


def test_the_console_keeps_a_sheet_of_choices_for_each_seat(server, screens):
    code, host, _ = server.start("top-card", ["Ann", "Bo"], pace="post", rules={"typed_answers": False})
    page = screens.open(f"{server.url}/console?room={code}#host={host}", LAPTOP)
    sent, choice = moves_sent(page), page.locator(".answer-sheet [value=B]").first
    choice.check()
    page.locator(".waiting label", has_text="Bo").click()
    expect(choice).not_to_be_checked()
    press(page, "Ask me one by one")
    expect(choice).to_be_checked()
    page.on("dialog", lambda question: question.accept())
    press(page, "Send the answers")
    expect(page.locator(".posts h2")).to_have_text("Post 1 of 3")
    assert sent[0] == "one by one"
    assert re.fullmatch(r"\d+\) B.*", *(one for one in sent[1].splitlines() if not one.endswith(") pass")))


def test_the_studio_reads_a_sheet_exactly_as_it_was_filled_in(server, screens):
    typed = ["Apollo 11, 12. and 13", "a; 2) b", "area code 212", "3. 14", "1984", "one by one", "1,5 a day"]
    choices = [["B", "A"], ["Python", "C", "Java, 2) or codes 3", "C++"], ["pass", "x = 1;"]]
    given = [*typed, "A", "C", "B", "A", ""]
    questions = [{"text": "?", "choices": one} for one in [*[[]] * len(typed), *choices, choices[2], []]]
    fields = {f"answer {n}": one for n, one in enumerate(given, start=1)} | {"code 1": "", "code 2": "42"}
    whole, one_by_one = screens.open(f"{server.url}/too-old").evaluate(
        """async (filled) => {
          const { sheetText, oneByOneText } = await import("./static/js/controls/sheet_text.js");
          return [sheetText(...filled), oneByOneText(...filled)];
        }""",
        [{"questions": questions}, fields],
    )
    sheet, codes = AnswerSheet(questions, takes_codes=True), [0, 42, *[0] * 10]
    assert sheet.accept(whole) == ({n: one or NO_IDEA for n, one in enumerate(given, start=1)}, codes)
    assert sheet.accept(one_by_one) == (None, codes)


def test_a_console_resumed_from_history_opens_on_the_first_post_not_yet_copied(server, screens):
    code, host, _ = server.start("millionaire-bonus", pace="post")
    extend = partial(
        server.post, f"/{code}/extend", host, prompt=server.view(code)["asking"]["id"], seconds=3600
    )
    extend().raise_for_status()
    server.post(f"/{code}/copied", host, posts=[1]).raise_for_status()
    page = screens.open(f"{server.url}/history#key={KEY}", LAPTOP)
    page.locator(".episode", has_text=code).get_by_role("link", name="Resume").click()
    expect(page.locator(".posts h2")).to_have_text("Post 2 of 3")
    expect(page.locator(".uncopied")).to_contain_text("Not yet copied: posts 2 to 3.")
    press(page, "Copy the post")
    expect(page.locator(".uncopied")).to_contain_text("Not yet copied: post 3.")
    expect(page.locator(".posts h2")).to_have_text("Post 2 of 3")
    press(page, "Mark all as done")
    expect(page.locator(".uncopied")).to_have_count(0)

    page.reload()
    expect(page.locator(".posts h2")).to_have_text("Post 3 of 3")
    page.get_by_label("A paragraph to open the next post").fill("Happy birthday, Ann!")
    press(page, "Add to the next post")
    expect(page.locator(".added")).to_have_text("✓ Added to post 4: “Happy birthday, Ann!”")
    extend().raise_for_status()
    expect(page.locator("pre")).to_contain_text("Happy birthday, Ann!")
    expect(page.locator(".added")).to_be_empty()
    assert screens.errors == []


def test_a_private_link_keeps_the_story_and_opens_at_what_is_new(server, screens):
    code, host, _ = server.start("hit-me", pace="post")
    token, link = link_for(server, code, host)
    ann = screens.open(link, PHONE)
    lines, mark = ann.locator(".story p"), ann.get_by_role("heading", name="New since your last visit")
    expect(mark).to_be_visible()
    before = lines.all_text_contents()
    ann.reload()
    expect(lines).to_have_text(before)
    expect(mark).to_have_count(0)

    ann.goto("about:blank")
    server.move(code, token, server.view(code, token)["prompt"]).raise_for_status()
    ann.goto(link)
    expect(mark).to_be_in_viewport()
    assert ann.locator(".story h3 ~ * p").all_text_contents() == lines.all_text_contents()[len(before) :]


def test_a_plan_is_counted_on_a_private_link_and_shown_to_the_host(server, screens):
    code, host, _ = server.start("top-card", ["Ann", "Bo"], pace="post")
    server.post(f"/{code}/options", host, sees_answers=True).raise_for_status()
    page = screens.open(link_for(server, code, host)[1], PHONE)
    press(page, "Plan ahead")
    page.get_by_role("dialog").get_by_role("textbox").fill("category 3")
    press(page, "Save")
    expect(page.locator(".deadline-bar")).to_contain_text("Plan ahead (1)")
    page.goto(f"{server.url}/console?room={code}#host={host}")
    expect(page.get_by_label("Paste the replies")).to_be_visible()
    page.locator(".people-list button", has_text="Ann").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Their plan: .*3"))


def test_a_reader_calls_an_outcome_and_comes_back_to_see_how_it_went(server, screens):
    code, _, (ann,) = server.start("millionaire-bonus", pace="post")
    fan = screens.phone(server.url, code, "Fan")
    expect(fan.locator(".controls")).to_contain_text("Call before the move is made, which is due by")
    fan.locator(".guess").first.click()
    expect(fan.locator(".controls")).to_contain_text("Your call is in. Come back after the next post")
    fan.evaluate("sessionStorage.clear()")
    fan.reload()
    server.move(code, ann, server.view(code, ann)["prompt"]).raise_for_status()
    fan.get_by_role("button", name="Carry on as").click()
    expect(fan.locator(".controls")).to_contain_text(re.compile("Your last call (won|missed)"))
