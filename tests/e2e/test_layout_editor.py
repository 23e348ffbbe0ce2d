"""Making, keeping and sharing layouts."""

import json

from playwright.sync_api import expect

from tests.e2e.visitor import in_link

KEY = "houserules:layouts:v1"
SMALL = "k3/p3/3P/3K w - - 0 1"


def entry(number, *, starred=False):
    value = {"version": 1, "name": f"Layout {number}", "fen": SMALL}
    return {"id": f"id{number}", "starred": starred, "savedAt": number, "value": value}


def editor_with(visit, entries=()):
    visitor = visit(storage={KEY: {"version": 1, "entries": entries}})
    visitor.button("Edit the board").click()
    expect(visitor.dialog("Layout editor")).to_be_visible()
    return visitor


def stored_entries(visitor):
    return json.loads(visitor.page.evaluate("key => localStorage.getItem(key)", KEY))["entries"]


def test_a_10x8_layout_is_made_shared_by_link_and_played(visit, invite):
    author = editor_with(visit)
    author.page.get_by_label("Name", exact=True).fill("Wide wings")
    author.page.get_by_label("Files").select_option("10")
    author.button("White amazon").click()
    author.square("j1").click()
    author.drag(author.button("Black camel"), author.square("j8"))
    author.drag(author.square("h7"), author.square("j7"))
    author.square("a2").press("Delete")
    author.square("i2").press("P")
    expect(author.page.get_by_label("FEN", exact=True)).to_have_value(
        "rnbqkbnr1l/ppppppp2p/10/10/10/10/1PPPPPPPP1/RNBQKBNR1Z w KQkq - 0 1"
    )
    author.check_accessibility()
    author.button("Share").click()

    white = visit(author.page.get_by_label("Link", exact=True).input_value())
    black = invite(white)
    expect(black.rules).to_contain_text("Wide wings")
    white.play("j1-j7")
    black.sees("j7", "white amazon")
    black.play("j8-i5")


def test_problems_show_as_they_arise(visit):
    visitor = editor_with(visit)
    editor = visitor.dialog("Layout editor")
    visitor.button("Eraser").click()
    visitor.square("e1").click()
    expect(editor.get_by_role("status").filter(has_text="kingless")).to_be_visible()
    visitor.square("e7").click()
    visitor.button("White queen").click()
    visitor.square("e4").click()
    expect(editor.get_by_role("alert")).to_contain_text("check")
    expect(visitor.button("Use layout")).to_be_disabled()

    fen = visitor.page.get_by_label("FEN", exact=True)
    fen.fill("k3/5/4/3K")
    expect(editor).to_contain_text("Rank 3 has 5 squares")
    fen.fill(SMALL)
    expect(editor.get_by_role("gridcell")).to_have_count(16)
    expect(visitor.button("Use layout")).to_be_enabled()

    visitor.page.keyboard.press("Escape")
    visitor.button("Keep editing").click()
    visitor.button("Use layout").click()
    visitor.button("Play on this screen").click()
    visitor.sees("d1", "white king")


def test_the_library_saves_renames_duplicates_exports_imports_and_deletes(visit):
    visitor = editor_with(visit)
    page = visitor.page
    page.get_by_label("FEN", exact=True).fill(SMALL)
    visitor.button("Save").click()
    page.reload()
    page.get_by_role("tab", name="Library").click()

    visitor.button("Rename My layout").click()
    page.get_by_label("New name").fill("Tiny")
    visitor.button("Rename").click()
    visitor.button("Duplicate Tiny").click()
    with page.expect_download() as download:
        visitor.button("Export Tiny").click()
    visitor.button("Delete Tiny").click()
    visitor.button("Delete").click()
    names = page.get_by_label("Saved layouts").locator(".library-name button")
    expect(names).to_have_text(["Tiny (copy)"])

    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(names).to_have_text(["Tiny", "Tiny (copy)"])
    visitor.button("Star Tiny (copy)").click()
    expect(names).to_have_text(["Tiny (copy)", "Tiny"])
    visitor.check_accessibility()
    visitor.button("Load Tiny").click()
    expect(page.get_by_label("FEN", exact=True)).to_have_value(SMALL)


def test_the_21st_save_names_the_oldest_unstarred_and_offers_it_first(visit):
    visitor = editor_with(visit, [entry(number, starred=number == 1) for number in range(1, 21)])
    visitor.button("Save").click()
    expect(visitor.dialog("The library is full")).to_contain_text("“Layout 2”")
    with visitor.page.expect_download() as download:
        visitor.button("Download it").click()
    assert json.loads(download.value.path().read_text()) == entry(2)["value"]

    visitor.button("Remove it and save").click()
    expect(visitor.toast("Saved")).to_be_visible()
    names = {each["value"]["name"] for each in stored_entries(visitor)}
    assert names == {"My layout", "Layout 1", *(f"Layout {number}" for number in range(3, 21))}


def test_with_all_starred_the_save_is_refused_and_a_download_offered(visit):
    entries = [entry(number, starred=True) for number in range(20)]
    visitor = editor_with(visit, entries)
    visitor.button("Save").click()
    expect(visitor.dialog("was not saved")).to_contain_text("starred")
    expect(visitor.button("Download it")).to_be_visible()
    assert stored_entries(visitor) == entries


def test_a_damaged_entry_is_reported_and_kept_and_costs_no_other(visit):
    damaged = {**entry(2), "value": {"name": ["?"]}}
    visitor = editor_with(visit, [entry(1), damaged, entry(3)])
    visitor.button("Save").click()
    visitor.page.get_by_role("tab", name="Library").click()

    expect(visitor.dialog("Layout editor")).to_contain_text("1 damaged layout could not be read")
    names = visitor.page.get_by_label("Saved layouts").locator(".library-name button")
    expect(names).to_have_text(["My layout", "Layout 3", "Layout 1"])
    assert damaged in stored_entries(visitor)


def test_a_layout_link_without_a_name_opens(visit):
    visitor = visit(f"/?layout={in_link({'fen': SMALL})}")
    expect(visitor.button("Custom layout")).to_have_attribute("aria-pressed", "true")
