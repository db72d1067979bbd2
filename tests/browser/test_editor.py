from html import escape

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.screens import LAPTOP, press, scrolls_sideways
from tests.kit.photographs import beep, photograph
from tests.kit.server import KEY, bearer

MARKUP = "<img src=x onerror=alert(1)> or <b>not</b>?"
SHEET = f"""Question,Answer,Wrong 1,Wrong 2
What is the capital of Kenya?,Nairobi,Kampala,Lusaka
What is the capital of Peru?,,Quito,La Paz
{escape(MARKUP)},Text,Markup,Both
"""
DROP = """([text, name]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop_sheet(page, text, name="Capitals.csv"):
    """Drop a file on the packs page, and wait for its preview."""
    expect(page.locator(".intro, .pack-header")).to_be_visible()
    page.evaluate(DROP, [text, name])
    expect(page.locator(".import-summary")).to_be_visible()


def test_a_sheet_is_dropped_fixed_and_imported(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", PHONE)
    drop_sheet(page, SHEET)
    expect(page.locator(".skipped li")).to_contain_text("no right answer")
    assert not scrolls_sideways(page)

    press(page, "Fix row 3")
    page.keyboard.type("Quito\n")
    expect(page.locator("dialog .form-error")).to_contain_text("choices are the same")
    page.get_by_label("Right answer").fill("Lima")
    expect(page.locator("dialog .stage-preview [data-mark=good]")).to_contain_text("Lima")
    assert not scrolls_sideways(page)
    press(page, "Save")
    press(page, "Import 3")

    expect(page.locator("button .asked")).to_contain_text(["Kenya", "Peru", MARKUP])
    assert not scrolls_sideways(page)
    page.get_by_label("Search this pack").fill("lima")
    expect(page.locator("button .asked")).to_have_text(["What is the capital of Peru?"])


def test_pasted_columns_are_named_and_a_second_tab_loses_nothing(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    press(page, "Paste text")
    page.keyboard.insert_text("Question\tAnswer\nNairobi\tKenya\nLima\tPeru")
    press(page, "Read them")
    page.get_by_label("Column B").select_option("text")
    page.get_by_label("Column A").select_option("answer")
    expect(page.locator(".stage-preview p")).to_have_text("Kenya")
    press(page, "Import 2")
    page.locator("button.entry-card", has_text="Kenya").click()

    other = screens.open(f"{page.url}#key={KEY}", LAPTOP)
    other.locator("button.entry-card", has_text="Kenya").click()
    press(other, "Delete entry")
    press(other, "Delete it")
    expect(other.locator(".asked")).to_have_text(["Peru"])

    page.get_by_label("Answer", exact=True).fill("Nairobi City")
    press(page, "Save")
    expect(page.locator("dialog .form-error")).to_contain_text("deleted somewhere else")
    press(page, "Save")
    expect(page.locator(".right")).to_have_text(["✓ Lima", "✓ Nairobi City"])
    assert [error for error in screens.errors if "status of 4" not in error] == []


def test_every_kind_of_entry_is_written_and_exported(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    press(page, "Write a new pack")
    page.keyboard.type("Family\n")
    press(page, "Write an entry")
    form, puzzle = page.locator("dialog"), {"text": "Sun ___ Pot", "answer": "Flower"}
    written = {
        "Multiple choice": puzzle | {"wrong": "Tea"},
        "True or false": {"text": "Ice floats."},
        **dict.fromkeys(["Typed", "Double definition", "Missing link", "In other words"], puzzle),
        "Face": {"answer": "Grandma Rose", "clues": "She bakes."},
        "Prize": {"name": "No homework", "value": "750"},
        "Grocery": {"name": "Jam", "cents": "4.35"},
    }
    for count, (kind, fields) in enumerate(written.items(), start=1):
        form.locator(".kinds").get_by_text(kind).click()
        for name, value in fields.items():
            form.locator(f":is(input, textarea)[name={name}]").first.fill(value)
        if kind == "True or false":
            form.locator(".fields").get_by_text("False").click()
        if kind == "Face":
            picture = {"name": "rose.jpg", "mimeType": "image/jpeg", "buffer": photograph()}
            form.get_by_label("Choose a picture").set_input_files(picture)
            expect(form.locator("canvas")).to_be_visible()
        press(page, "Save, and write another")
        expect(form.get_by_role("status")).to_have_text(f"{count} saved")
    page.keyboard.press("Escape")
    expect(page.locator(".card-grid canvas")).to_be_visible()

    press(page, "Export")
    with page.expect_download() as saving:
        press(page, "Download")
    exported = saving.value.path().read_text(encoding="utf-8")
    assert (saving.value.suggested_filename, exported.count("\n[[")) == ("Family.toml", len(written))
    assert all(line in exported for line in ("cents = 435", "answer = false", 'clues = ["She bakes."]'))

    page.goto(f"{server.url}/docs")
    expect(page.locator(".route", has_text="POST /api/pictures")).to_contain_text("the file itself")
    expect(page.locator(".route", has_text="POST /api/imports/preview")).to_contain_text("base64")
    assert screens.errors == []


PASTE = """([bytes, type]) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "pasted", { type }));
  document.querySelector("dialog").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
COLOURS = """(image) => {
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight)
    .getContext("2d", { willReadFrequently: true });
  canvas.drawImage(image, 0, 0);
  const colourAt = (x) => (canvas.getImageData(x, 2, 1, 1).data[2] > 200 ? "blue" : "red");
  return [2, image.naturalWidth - 3].map(colourAt);
}"""


def test_a_pasted_picture_is_cropped_and_reaches_a_phone_with_its_sound(server, screens):
    server.http.post("/api/packs", json={"name": "Ours"}, headers=bearer(KEY)).raise_for_status()
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    page.get_by_role("link", name="Ours").click()
    press(page, "Write an entry")
    for label, words in (("Question", "What colour?"), ("Right answer", "Blue"), ("Wrong choice 1", "Red")):
        page.get_by_role("textbox", name=label, exact=True).fill(words)
    page.evaluate(PASTE, [list(beep()), "audio/wav"])
    expect(page.locator(".stage-preview .clip")).to_be_visible()
    page.evaluate(PASTE, [list(photograph()), "image/jpeg"])
    press(page, "Crop")
    page.get_by_role("slider", name="Width").fill("0.4")
    frame = page.locator(".crop-frame").bounding_box()
    page.mouse.move(frame["x"] + 10, frame["y"] + 10)
    page.mouse.down()
    page.mouse.move(frame["x"] + frame["width"], frame["y"] + 10)
    page.mouse.up()
    press(page, "Keep this part")
    expect(page.locator(".crop-frame")).to_have_count(0)
    press(page, "Save")
    expect(page.locator(".entry-card")).to_contain_text("Picture · Sound")

    code, host = server.open_room("night-high-rollers", packs=["Ours"], untimed=True)
    phone = screens.phone(server.url, code, "Ann")
    server.post(f"/{code}/start", host)
    phone.wait_for_function("() => document.querySelector('.question img')?.naturalWidth")
    assert phone.locator(".question img").evaluate(COLOURS) == ["blue", "blue"]
    phone.get_by_role("button", name="Play the clip").click()
    phone.wait_for_function("() => document.querySelector('audio').ended")
    assert screens.errors == []
