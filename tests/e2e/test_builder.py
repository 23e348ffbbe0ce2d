"""The custom modifier editor: its fields, previews, library and trial."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.builder import LIBRARY_KEY, MODE_KEY, Builder, block, link_to

FROZEN = Path(__file__).parents[2] / "web/src/builder/fixtures/custom-modifiers-v1.json"


def test_switching_modes_loses_nothing_and_the_mode_is_remembered(visit):
    visitor = visit(link_to(block("on-capture", block("deal-damage", amount=1))))
    builder = Builder(visitor)
    expect(builder.dialog.get_by_role("radio", name="Form")).to_be_checked()
    builder.title("Deal damage").click()
    builder.open("Target")
    builder.tap("Standing on")
    visitor.square("d4").click()
    visitor.square("e5").click()
    builder.tap("Deal damage")
    builder.field("Amount").fill("lots")
    expect(builder.button("1 block to mend")).to_be_visible()
    visitor.check_accessibility()

    builder.switch_to("Visual")
    expect(builder.field("Amount")).to_have_value("lots")
    expect(builder.blank("Target")).to_contain_text("on d4 or e5")
    builder.field("Amount").fill("2")
    expect(builder.title("Deal damage")).to_contain_text("each piece on d4 or e5 takes 2 damage")
    there = {"type": "pieces", "on": ["d4", "e5"]}
    edited = [block("on-capture", block("deal-damage", amount=2, target=there))]
    assert builder.modifier()["primitives"] == edited
    visitor.check_accessibility()

    builder.switch_to("Form")
    assert builder.modifier()["primitives"] == edited
    builder.switch_to("Visual")
    visitor.page.reload()
    expect(builder.dialog.get_by_role("radio", name="Visual")).to_be_checked()
    assert builder.modifier()["primitives"] == edited
    assert visitor.page.evaluate("key => localStorage[key]", MODE_KEY) == "visual"


def test_an_error_points_at_its_block_until_that_is_mended(visit):
    thorns = block("on-damaged", block("deal-damage", amount=1, target="attacker"))
    builder = Builder(visit(link_to(thorns, block("on-move"))))
    builder.title("Deal damage").click()
    for _ in range(2):
        builder.button("Move down").click()
    assert builder.outline() == ["When it is hurt", "When it moves", "  Deal damage"]
    # On its way the block stood outside any trigger, and those errors may still be showing.
    alerts = builder.block("Deal damage").get_by_role("alert")
    cause = "“Deal damage” names the attacker, but “When it moves” has no attacker"
    expect(alerts.filter(has_text=cause)).to_be_visible()
    expect(alerts).to_have_count(1)
    expect(builder.canvas.get_by_role("alert")).to_have_count(1)
    for action in ("Save", "Share", "Try it", "Use modifier"):
        expect(builder.button(action)).to_be_disabled()

    builder.title("When it is hurt").click()
    builder.button("1 block to mend").click()
    expect(builder.title("Deal damage")).to_be_focused()
    expect(builder.blank("Target")).to_contain_text(cause)
    builder.open("Target")
    builder.tap("This piece")
    expect(builder.button("Save")).to_be_enabled()
    expect(builder.canvas.get_by_role("alert")).to_have_count(0)


def test_the_previews_follow_the_tree_and_only_the_tree(visit):
    visitor = visit(link_to(block("on-move", block("win-game"))))
    builder = Builder(visitor)
    board = builder.tab("Board")
    expect(board).to_have_text("No board effect")

    builder.offered("Aura").hover()
    expect(builder.dialog.locator(".palette-help")).to_contain_text("Example: This piece gives")
    builder.offered("Aura").click()
    builder.field("Radius").press("ArrowUp")
    expect(board.locator('[data-zone="aura"]')).to_have_count(24)
    builder.offered("Add movement").click()
    builder.fields.get_by_role("button", name="Rook").click()
    expect(board.locator('[data-zone="move"]')).to_have_count(14)
    builder.offered("When it arrives").click()
    expect(board.locator('[data-zone][data-at="e5"]')).to_have_count(2)

    asked = []
    visitor.page.on("request", lambda request: asked.append(request.post_data))
    builder.dialog.get_by_label("Name", exact=True).fill("<b>Bold</b>")
    assert builder.modifier()["name"] == "<b>Bold</b>"
    expect(builder.tab("Narrative")).to_contain_text("When this piece moves, its side wins.")
    builder.offered("When it dies").click()
    expect(builder.tab("Narrative")).to_contain_text("leaves out 2 blocks")
    assert len([body for body in asked if body]) == 1


def test_a_plugins_block_appears_with_its_form_and_can_be_tried(visit):
    visitor = visit()
    scripts = "performance.getEntriesByType('resource').map(({ name }) => name).join()"
    expect(visitor.button("Build a modifier")).to_be_visible()
    assert "ModifierBuilder" not in visitor.page.evaluate(scripts)
    builder = Builder.from_lobby(visitor)
    assert "ModifierBuilder" in visitor.page.evaluate(scripts)
    builder.offered("When it captures").click()
    expect(builder.offered("Cheer")).to_have_accessible_description(re.compile("Lifts the spirits"))
    builder.offered("Cheer").click()
    builder.field("Word").select_option(label="Bravo")
    builder.fields.get_by_role("button", name="More").click()
    builder.dialog.get_by_role("radio", name="Rook").check()

    builder.button("Try it").click()
    visitor.play("h1-h8")
    expect(visitor.moves).to_contain_text("My modifier: the rook on h8 shouts bravo bravo.")
    visitor.check_accessibility()
    visitor.button("Start again").click()
    visitor.sees("h8", "black rook")

    visitor.button("Back to the blocks").click()
    assert builder.outline() == ["When it captures", "  Cheer"]
    visitor.page.wait_for_function("() => !localStorage['houserules:seats:v1'].includes('token')")


def test_a_template_is_tried_under_the_rules_that_suit_it(visit):
    visitor = visit()
    builder = Builder.from_lobby(visitor)
    builder.button("Templates").click()
    templates = visitor.dialog("Templates").get_by_role("listitem")
    expect(templates.nth(7)).to_be_visible()
    visitor.check_accessibility()
    templates.filter(has_text="Vampire").click()
    expect(builder.block("When it captures")).to_contain_text("it regains 1 HP")

    builder.button("Try it").click()
    trial = visitor.dialog("Trying Vampire")
    expect(trial.get_by_role("list", name="Rules that are on")).to_have_text("Hit points")
    visitor.sees("d1", "Vampire")


def test_the_library_opens_saves_and_asks_before_work_is_lost(visit):
    frozen = json.loads(FROZEN.read_text(encoding="utf-8"))
    visitor = visit(storage={LIBRARY_KEY: frozen})
    builder = Builder.from_lobby(visitor)

    def saved():
        entries = json.loads(visitor.page.evaluate("key => localStorage[key]", LIBRARY_KEY))
        return {entry["value"]["name"]: entry["value"] for entry in entries["entries"]}

    before = saved()
    builder.button("Load").click()
    visitor.check_accessibility()
    visitor.button("Load Sleeper ♞").click()
    expect(builder.button("Save")).to_be_enabled()
    assert builder.modifier() == before["Sleeper ♞"]

    builder.title("Summon").press("Delete")
    builder.dialog.get_by_label("Name", exact=True).fill("Leaper")
    visitor.page.keyboard.press("Escape")
    visitor.button("Keep editing").click()
    assert saved() == before
    builder.button("Save").click()
    visitor.button("Replace it").click()
    expect(visitor.toast("Saved “Leaper”")).to_be_visible()
    assert saved() == {**before, "Leaper": builder.modifier()}

    builder.button("Share").click()
    friend = Builder(visit(visitor.page.get_by_label("Link").input_value()))
    assert friend.modifier() == saved()["Leaper"]
    friend.page.keyboard.press("Escape")
    expect(friend.dialog).to_be_hidden()


def test_a_block_that_this_server_lacks_is_named_in_a_link_a_file_and_the_library(visit):
    primitives = [block("on-move", block("sing"))]
    modifier = {"version": 1, "id": "a", "name": "A", "description": "", "primitives": primitives}
    entry = {"id": "1", "starred": False, "savedAt": 0, "value": modifier}
    visitor = visit(link_to(*primitives), storage={LIBRARY_KEY: {"version": 1, "entries": [entry]}})
    expect(visitor.page.get_by_role("alert")).to_contain_text("unknown block “sing”")

    builder = Builder.from_lobby(visitor)
    builder.button("Load").click()
    for name, blocks in {"C": [block("on-move")], "B": primitives}.items():
        text = json.dumps({"name": name, "primitives": blocks})
        file = {"name": "it.json", "mimeType": "application/json", "buffer": text.encode()}
        visitor.page.locator("[role=dialog] input[type=file]").set_input_files(file)
        expect(visitor.button("Load C").or_(visitor.button("Open it to mend"))).to_be_visible()
    question = visitor.dialog("This custom modifier needs mending")
    expect(question).to_contain_text("no block called “sing”")
    visitor.button("Cancel").click()
    expect(visitor.button("Load C")).to_be_visible()
    expect(visitor.button("Load B")).to_be_hidden()
    visitor.button("Load A").click()
    expect(builder.block("sing").get_by_role("alert")).to_contain_text("no block called “sing”")
    builder.button("Remove sing").click()
    expect(builder.button("Save")).to_be_enabled()
