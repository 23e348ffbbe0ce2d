"""Nothing that a player has made is lost to a reload, Back, a save, a link or a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.builder import Builder
from tests.e2e.profile_editor import ProfileEditor
from tests.e2e.test_files import choose_file, paste
from tests.e2e.test_layout_editor import KEY, SMALL, editor_with, entry, stored_entries
from tests.e2e.visitor import in_link

OTHER = "k3/1p2/2P1/3K w - - 0 1"


def field(visitor, label):
    return visitor.page.get_by_label(label, exact=True)


def replaced(visitor):
    return visitor.page.get_by_role("status").filter(has_text="That replaced")


def test_a_draft_outlives_a_reload_and_back_and_work_on_another_board(visit):
    visitor = editor_with(visit)
    page, fen = visitor.page, field(visitor, "FEN")
    fen.fill(SMALL)
    visitor.square("b2").click()
    page.reload()
    visitor.dialog("Layout editor").get_by_role("button", name="Undo").click()
    expect(fen).to_have_value(SMALL)

    page.go_back()
    expect(visitor.dialog("Layout editor")).to_be_hidden()
    visitor.button("Gardner").click()
    visitor.button("Edit the board").click()
    expect(page.get_by_role("gridcell")).to_have_count(25)
    visitor.check_accessibility()
    visitor.button("Go back to it").click()
    expect(fen).to_have_value(SMALL)

    # Closing an editor leaves no step of its own in the history.
    visitor.button("Use layout").click()
    visitor.button("Play on this screen").click()
    visitor.sees("d1", "white king")
    page.go_back()
    expect(visitor.button("My layout")).to_have_attribute("aria-pressed", "true")
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_editors_within_editors_come_back_after_a_reload_and_close_one_by_one(visit):
    visitor = visit()
    page = visitor.page
    visitor.button("Add rules").click()
    page.get_by_role("button", name="Modifier Profiles").click()
    ProfileEditor(visitor).field("Name").fill("Outer")
    visitor.button("Build your own").click()
    name = Builder(visitor).dialog.get_by_label("Name", exact=True)
    name.fill("Inner")
    page.reload()
    expect(name).to_have_value("Inner")

    # Back also takes away a question about what it closes.
    page.keyboard.press("Escape")
    expect(visitor.dialog("Discard your changes?")).to_be_visible()
    page.go_back()
    expect(ProfileEditor(visitor).field("Name")).to_have_value("Outer")
    page.go_forward()
    expect(name).to_have_value("Inner")
    page.go_back()
    page.go_back()
    visitor.button("Done").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_save_spares_other_entries_and_is_what_is_played(visit):
    first = {**entry(1), "value": {"version": 1, "name": "My layout", "fen": SMALL}}
    visitor = visit(storage={KEY: {"version": 1, "entries": [first]}})
    visitor.button("Los Alamos").click()
    visitor.button("Edit the board").click()
    field(visitor, "Name").fill("My layout")
    visitor.button("Save").click()
    visitor.button("Keep both").click()
    expect(field(visitor, "Name")).to_have_value("My layout 2")

    field(visitor, "FEN").fill(OTHER)
    visitor.button("Save").click()
    visitor.button("Close").click()
    expect(visitor.button("My layout 2")).to_have_attribute("aria-pressed", "true")
    second, spared = stored_entries(visitor)
    assert spared == first
    assert second["value"]["promotions"] == ["queen", "rook", "knight"]
    visitor.button("Play on this screen").click()
    visitor.sees("c2", "white pawn")


def test_the_mixer_says_what_was_replaced_and_undoes_it_after_a_reload(mixer):
    visitor = mixer(
        layout={"name": "Mine", "fen": SMALL}, presets=["atomic"], profile={"name": "P"}
    )
    visitor.button("None").click()
    expect(replaced(visitor)).to_contain_text("the profile “P”")
    visitor.button("Undo that").click()

    visitor.page.goto(f"/?setup={in_link({'layout': 'gardner'})}")
    expect(replaced(visitor)).to_contain_text(
        "the board “Mine”, the rule Atomic and the profile “P”"
    )
    visitor.check_accessibility()
    visitor.page.reload()
    visitor.button("Undo").click()
    expect(visitor.button("Mine")).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("P")).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("Switch off Atomic")).to_be_visible()


def test_a_fen_keeps_the_rules_and_adds_those_that_it_needs(mixer):
    visitor = mixer(layout="gardner", presets=["king-of-the-hill"])
    paste(visitor, "4k3/8/8/8/8/8/8/R3K3[Qn] w - - 0 1")
    visitor.button("Play on this screen").click()
    expect(visitor.rules).to_contain_text("Crazyhouse")
    expect(visitor.rules).to_contain_text("King of the Hill", ignore_case=True)
    expect(visitor.rules).not_to_contain_text("Gardner")


def test_no_game_starts_before_its_warnings_are_shown(visit):
    visitor = visit()
    play = visitor.button("Play on this screen")
    expect(play).to_be_enabled()
    held = []
    visitor.page.route("**/api/preview", lambda route: held.append(route))
    with visitor.page.expect_request("**/api/preview"):
        paste(visitor, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    expect(play).to_be_disabled()

    held[0].continue_()
    expect(play).to_be_enabled()
    play.scroll_into_view_if_needed()
    expect(visitor.page.get_by_role("status").filter(has_text="Ra8")).to_be_in_viewport()


@pytest.mark.parametrize("way", ["lobby", "library"])
def test_a_layout_with_a_bad_value_opens_to_be_mended(visit, way):
    layout = {"name": "Odd", "fen": SMALL, "promotions": ["rook", "dragon"]}
    content = json.dumps(layout).encode()
    if way == "lobby":
        visitor = visit()
        choose_file(visitor, content)
    else:
        visitor = editor_with(visit)
        visitor.page.get_by_role("tab", name="Library").click()
        file = {"name": "odd.json", "mimeType": "application/json", "buffer": content}
        with visitor.page.expect_file_chooser() as chooser:
            visitor.button("Import").click()
        chooser.value.set_files(file)
    visitor.button("Open it to mend").click()

    problem = visitor.dialog("Layout editor").get_by_role("alert")
    expect(problem).to_have_text("Unknown piece type “dragon”.")
    visitor.button("“dragon”").click()
    visitor.button("Save").click()
    expect(visitor.toast("Saved “Odd”")).to_be_visible()
    assert stored_entries(visitor)[0]["value"]["promotions"] == ["rook"]


def test_a_setup_with_a_bad_value_is_mended_in_the_mixer(mixer):
    visitor = mixer(layout="gardner", presets=["king-heals"])
    expect(visitor.page.get_by_role("alert")).to_contain_text(
        "needs “Hit points”", ignore_case=True
    )
    visitor.button("Open it to mend").click()
    visitor.page.get_by_role("button", name="Switch off").click()
    visitor.button("Play on this screen").click()
    expect(visitor.rules).to_contain_text("Gardner")


def test_open_a_game_opens_a_modifier_in_its_editor(visit):
    visitor = visit()
    blocks = [{"kind": "on-capture", "children": [{"kind": "win-game"}]}]
    paste(visitor, json.dumps({"name": "Sudden", "primitives": blocks}))
    expect(visitor.dialog("Custom modifier editor").get_by_label("Name")).to_have_value("Sudden")


def test_no_name_turns_the_words_around_it_and_each_is_stored_as_it_is(mixer):
    name = "Evil\u202e שחמט"
    visitor = mixer(layout={"name": name, "fen": SMALL})
    page = visitor.page
    visitor.button("Edit the board").click()
    visitor.button("Save").click()
    expect(visitor.toast("שחמט")).to_be_visible()
    assert "\u202e" not in visitor.toast("שחמט").inner_text()
    assert stored_entries(visitor)[0]["value"]["name"] == name

    visitor.button("Close").click()
    visitor.button("Play on this screen").click()
    expect(visitor.rules).to_contain_text("Evil שחמט")
    assert "\u202e" not in page.content()


def test_a_double_click_neither_answers_nor_dismisses_the_question_that_it_brings(visit):
    visitor = editor_with(visit, [entry(1)])
    field(visitor, "Name").fill("Layout 1")
    visitor.button("Save").dblclick()
    question = visitor.dialog("You have a layout called “Layout 1” already")
    expect(question).to_be_visible()

    visitor.page.mouse.click(5, 5)
    expect(question).to_be_hidden()
    expect(visitor.dialog("Layout editor")).to_be_visible()
    assert stored_entries(visitor) == [entry(1)]
