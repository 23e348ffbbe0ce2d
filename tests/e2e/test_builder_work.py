"""The custom modifier editor says what is so, and loses nothing."""

import json

from playwright.sync_api import expect

from tests.e2e.builder import LIBRARY_KEY, Builder, block, link_to
from tests.e2e.profile_editor import ProfileEditor

LEAP = block("add-movement", betza="D")


def test_capturing_a_pawn_wins_for_the_capturer(visit):
    visitor = visit()
    builder = Builder.from_lobby(visitor)
    builder.offered("When it captures").click()
    builder.offered("If").click()
    builder.tap("A piece's type", "The defender")
    builder.offered("Win the game").click()
    said = "When this piece captures, if the defender is a pawn, this piece's side wins."
    expect(builder.tab("Narrative")).to_have_text(said)

    builder.button("Try it").click()
    visitor.play("f3-e5")
    expect(visitor.dialog("Trying My modifier")).to_contain_text("White wins")
    visitor.page.go_back()
    expect(visitor.dialog("Trying My modifier")).to_be_hidden()
    expect(builder.tab("Narrative")).to_have_text(said)


def test_undo_brings_back_one_removed_condition_even_after_a_reload(visit):
    visitor = visit(link_to(block("on-move", block("win-game"))))
    builder = Builder(visitor)
    builder.offered("If").click()
    builder.tap("All of")
    for _ in range(2):
        builder.tap("Add another", "A piece has moved", "Done")
    builder.tap("Add another", "Test hit points, or a piece's counter")
    builder.field("Value").fill("")
    builder.field("Value").press_sequentially("25")
    builder.tap("Done")
    expect(builder.button("Save")).to_be_enabled()
    three = builder.modifier()
    builder.tap("Remove “Condition 2”")
    expect(builder.blank("Condition 3")).to_be_hidden()

    visitor.page.reload()
    builder.button("Undo").click()
    expect(builder.button("Save")).to_be_enabled()
    assert builder.modifier() == three
    builder.button("Undo").click()
    parts = builder.modifier()["primitives"][-1]["params"]["condition"]["of"]
    assert [part.get("value") for part in parts] == [None, None, 2]


def test_an_idle_block_is_marked_for_the_mixers_board_and_left_out(mixer):
    visitor = mixer(layout="gardner")
    builder = Builder.from_lobby(visitor)
    builder.button("Portal").click()
    expect(builder.block("When it arrives")).to_contain_text("this board has no h5")
    expect(builder.canvas).to_contain_text("“Teleport” does nothing: h6 is not on this board.")
    builder.title("When it arrives").press("Delete")
    builder.title("Teleport").click()
    expect(builder.dialog.get_by_label("Description")).to_have_value("")
    expect(builder.tab("Narrative")).to_contain_text("leaves out 1 block")
    expect(builder.tab("Narrative")).not_to_contain_text("h6")
    expect(builder.button("Use modifier")).to_be_enabled()
    visitor.check_accessibility()

    builder.open("To")
    builder.tap("These squares or something else", "A piece's first square", "Done")
    expect(builder.blank("To")).to_contain_text("where this piece began")
    expect(builder.canvas).not_to_contain_text("does nothing")


def test_use_adds_to_the_mixer_and_leads_back_to_the_blocks(mixer):
    entry = {"kind": "range-bonus", "pieceType": "rook", "value": -2}
    visitor = mixer(layout="capablanca", profile={"name": "Slow", "perType": [entry]})
    builder = Builder.from_lobby(visitor)
    builder.button("Veteran").click()
    builder.button("Use modifier").click()
    expect(visitor.button("Slow + Veteran")).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("Edit profile")).to_be_visible()
    expect(visitor.page.get_by_text("Replaced")).to_be_hidden()
    expect(visitor.page.get_by_role("list", name="Rules that are on")).to_have_text("Hit points")

    visitor.button("Edit the blocks of “Veteran”").click()
    builder.title("Add movement").press("Delete")
    builder.button("Use modifier").click()
    expect(builder.dialog).to_be_hidden()
    expect(visitor.page.get_by_text("Replaced")).to_be_hidden()
    words = visitor.page.get_by_role("main")
    expect(words).to_contain_text("it gains 1 HP bonus.")
    expect(words).to_contain_text("Range -2")
    expect(words).not_to_contain_text("like a king")
    expect(words).to_contain_text("Capablanca:")


def test_a_file_with_bad_values_opens_to_be_mended(visit):
    visitor = visit()
    builder = Builder.from_lobby(visitor)
    builder.button("Load").click()
    hurt = block("deal-damage", amount="lots", colour="red")
    text = json.dumps({"name": "Prickly", "primitives": [LEAP, block("on-move", hurt)]})
    file = {"name": "it.json", "mimeType": "application/json", "buffer": text.encode()}
    visitor.page.locator("[role=dialog] input[type=file]").set_input_files(file)
    visitor.button("Open it to mend").click()
    alerts = builder.block("Deal damage").get_by_role("alert")
    expect(alerts.first).to_have_text("“Amount” needs a number from 0 to 1000.")

    builder.button("1 block to mend").click()
    builder.field("Amount").fill("2")
    builder.button("Remove “colour”").click()
    expect(builder.button("Save")).to_be_enabled()
    mended = [LEAP, block("on-move", block("deal-damage", amount=2))]
    assert builder.modifier()["primitives"] == mended


def test_saving_over_the_profile_editor_changes_the_profile_even_after_a_reload(visit):
    visitor = visit()
    editor = ProfileEditor.from_lobby(visitor)
    editor.choose_type("Rook", "Black")
    editor.button("Build your own").click()
    builder = Builder(visitor)
    builder.offered("Add movement").click()
    visitor.page.reload()
    expect(builder.dialog.get_by_role("radio", name="Rook")).to_be_checked()
    builder.button("Save").click()
    expect(visitor.toast("Saved")).to_be_visible()
    builder.title("Add movement").click()
    builder.fields.get_by_role("button", name="Bishop").click()
    builder.button("Save").click()
    visitor.page.wait_for_function(f"() => localStorage['{LIBRARY_KEY}'].includes('\"B\"')")
    builder.button("Close").click()
    expect(editor.rows).to_have_text(["Rook (black): My modifier"])
    expect(editor.dialog).to_contain_text("can also move like a bishop")
