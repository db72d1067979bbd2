"""Whole episodes with no mouse and no motion, and with a record of all that a screen reader would be told."""

import re
from collections import Counter
from itertools import pairwise

# After each view: what any live region or a move of the focus said, beside what the eye can see.
_RECORD_UPDATES = """() => {
  window.updates = [];
  const LIVE = "[aria-live=polite], [aria-live=assertive], [role=log], [role=status], [role=alert]";
  const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
  let focused = [];
  addEventListener("focusin", ({ target }) => (focused = [target.ariaLabel ?? ""]));
  new MutationObserver((changes) => {
    const heard = changes
      .filter(({ target }) => (target.closest ? target : target.parentElement)?.closest(LIVE))
      .flatMap((change) => (change.type === "characterData" ? [change.target] : [...change.addedNodes]))
      .map((node) => node.textContent);
    if (!heard.length && !changes.some(({ type }) => type === "attributes")) return;
    const moving = document.getAnimations().filter(({ effect }) => !effect.target.matches(".banner"));
    updates.push({
      heard, focused, moving: moving.length, lost: document.activeElement === document.body,
      line: text(".host-line"), question: text(".question > p"), answer: text(".question [data-mark=good]"),
    });
    focused = [];
  }).observe(document.documentElement, {
    subtree: true, childList: true, characterData: true, attributeFilter: ["data-revision"],
  });
}"""
_TURN = re.compile("Your turn:|If you like:|Waiting for |Buzzers are open")
_CAUGHT_UP = "(revision) => +document.body.dataset.revision >= revision"
_FOCUS_IS_ON = "(selector) => document.activeElement.matches(selector)"


def tab_to(page, selector):
    for _ in range(100):
        if page.evaluate(_FOCUS_IS_ON, selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def join(screens, url, code, name):
    page = screens.open(f"{url}/phone?room={code}", {"width": 360, "height": 640})
    page.locator("input").wait_for()
    tab_to(page, "input")
    page.keyboard.type(f"{name}\n")
    page.get_by_role("log").get_by_text("You're in!").wait_for(state="attached")
    return page


def _reply(page, prompt, by_tab):
    """Take the first option, by its own key or, as a screen reader's user would, by Tab and Enter."""
    assert page.evaluate(_FOCUS_IS_ON, "[data-takes-focus]"), prompt
    if prompt["kind"] != "choice":
        return page.keyboard.type(f"{prompt.get('min', 'no')}\n")

    def press(selector):
        if by_tab:
            tab_to(page, selector)
            return page.keyboard.press("Enter")
        key = page.locator(selector).first.get_attribute("data-hotkey")
        if not key.isdigit():
            return page.keyboard.press(key)
        # "1" waits a moment in case it is the start of "12". Enter ends the wait.
        waits = page.locator(f'[data-hotkey^="{key}"]:enabled').count() > 1
        return page.keyboard.type(key + "\n" * waits)

    first = prompt["options"][0]
    if not (prompt["on"] and first["id"][0].isdigit()):
        return press(".controls .option")
    if not first["preview"]:
        return press(f'.slot [data-hotkey="{first["id"]}"]')
    if len(prompt["options"]) > 1:
        for part in first["id"].split("+"):
            press(f'.slot [data-hotkey="{part}"]')
    return press(".controls .option")


def play_by_keyboard(server, code, stage, phones):
    """Start the show and play it to the curtain. Return how many moves each phone made."""
    pages, moves = [stage, *phones], [0] * len(phones)
    tokens = [phone.evaluate(f"sessionStorage['bigboard.seat.{code}']") for phone in phones]
    stage.locator(".guests li").nth(len(phones) - 1).wait_for()
    tab_to(stage, ".start")
    for page in pages:
        page.evaluate(_RECORD_UPDATES)
    stage.keyboard.press("Enter")

    answered, asked, revision = set(), [Counter() for _ in phones], 0
    while (view := server.get(f"/{code}?after={revision}").json())["status"] != "finished":
        assert view["revision"] > revision or view["deadline"], f"stuck at {view['asking']}"
        revision, asking = view["revision"], view["asking"]
        # One buzz is enough, and whoever has moved least makes it.
        waiting = [seat - 1 for seat in view["waiting_for"] if seat <= len(phones)]
        waiting = [one for one in waiting if not answered & {(asking["id"], one), (asking["id"], "race")}]
        if not waiting:
            continue
        number = min(waiting, key=moves.__getitem__)
        phone, prompt = phones[number], server.view(code, tokens[number])["prompt"]
        phone.wait_for_function(_CAUGHT_UP, arg=revision)
        _reply(phone, prompt, by_tab=number == 0)
        answered.add((asking["id"], "race" if prompt["buzzer"] else number))
        moves[number] += 1
        if not prompt["buzzer"]:
            asked[number][f"Your turn: {prompt['text']}"] += 1

    heard = []
    for page in pages:
        page.wait_for_function(_CAUGHT_UP, arg=view["revision"])
        heard.append(_check_what_was_heard(page.evaluate("updates")))
    for told in heard:
        assert ("Buzzers are open.",) * 2 not in pairwise(told), "a buzz is not news"
    for told, prompts, seat in zip(heard[1:], asked, view["seats"], strict=False):
        assert Counter(one for one in told if one.startswith("Your turn:")) == prompts
        assert not prompts or f"Waiting for {seat['name']}." in heard[0]
    return moves


def _check_what_was_heard(updates):
    before = {"line": "", "question": "", "answer": ""}
    for update in updates:
        assert (update["lost"], update["moving"]) == (False, 0), update
        # Nothing is said twice, whether by two live regions or by one and the focus.
        said = [one for one in update["heard"] + update["focused"] if one]
        assert not any(
            one == other or other.endswith(f": {one}") for n, one in enumerate(said) for other in said[:n]
        ), update
        if update["line"] not in ("", before["line"]):
            assert update["line"] in update["heard"], update
            assert not any(map(_TURN.match, update["heard"][: update["heard"].index(update["line"])])), update
        if update["answer"] not in ("", before["answer"]):
            assert any(f"The answer is {update['answer'][1:]}." in one for one in said), update
        if update["question"] not in ("", before["question"]):
            assert sum(update["question"].replace("___", "blank") in one for one in said) == 1, update
        before = update
    return [one for update in updates for one in update["heard"]]
