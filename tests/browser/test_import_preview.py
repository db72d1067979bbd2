from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, press
from tests.browser.test_editor import drop_sheet
from tests.kit.photographs import photograph
from tests.kit.server import KEY
from tests.questions.importers.saving import zipped

SHEET = """Nro,Kysymys,A,B,C,Oikea,Kuva,Huom
1,Who is this?,Gran,Rose,Sam,A,gran.jpg,easy one
2,Which gem is red?,Jade,Ruby,Opal,B,,
3,Which bird cannot fly?,Emu,Wren,Swift,A,,ask last
4,And who is this?,Gran,Rose,Sam,F,gran.jpg,
"""


def test_a_zip_shows_its_picture_and_a_key_out_of_range_is_mended_at_the_first_try(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    data = zipped({"quiz.csv": SHEET, "gran.jpg": photograph()})
    upload = {"name": "Family.zip", "mimeType": "application/zip", "buffer": data}
    page.get_by_label("Import a file").first.set_input_files(upload)
    expect(page.locator(".import-summary img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator(".notices")).to_contain_text("Columns not used: A (Nro), H (Huom).")

    page.get_by_label("Column H").select_option("explanation")
    expect(page.locator(".notices")).to_contain_text("Column not used: A (Nro).")
    press(page, "Fix row 5")
    page.get_by_label("Right answer").fill("rose")
    press(page, "Save")
    press(page, "Import 4")
    mended = page.locator("button.entry-card", has_text="And who")
    expect(mended).to_contain_text("Rose")
    expect(mended).to_contain_text("Picture")


def test_a_second_block_is_marked_with_two_clicks(server, screens):
    page = screens.open(f"{server.url}/packs#key={KEY}", LAPTOP)
    drop_sheet(page, "Question,Answer,Bonus,Its answer\nRed gem?,Ruby,Green gem,Jade\n")
    page.get_by_label("Column C").select_option("text")
    page.get_by_label("Column D").select_option("answer")
    expect(page.locator(".card-grid .asked")).to_have_text(["Red gem?", "Green gem"])
