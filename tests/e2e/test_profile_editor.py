import json

from playwright.sync_api import expect

from tests.e2e.profile_editor import LIBRARY_KEY, ProfileEditor, by_type, profile

CREATE_ROOM = """(setup) => new Promise((done) => {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onopen = () => socket.send(JSON.stringify({v: 1, type: "room.create", payload: {setup}}));
  socket.onmessage = ({data}) => { socket.close(); done(JSON.parse(data)); };
})"""


def test_it_is_two_clicks_from_a_game_and_esc_asks_before_losing_changes(one_screen):
    player = one_screen()
    editor = ProfileEditor.from_game(player)
    player.page.keyboard.press("Escape")
    expect(editor.dialog).to_be_hidden()

    player.page.get_by_role("button", name="Modifier Profiles").click()
    editor.add("Extra directions")
    player.page.keyboard.press("Escape")
    player.button("Keep editing").click()
    expect(editor.rows).to_have_count(1)
    player.page.keyboard.press("Escape")
    player.button("Discard").click()
    expect(editor.dialog).to_be_hidden()
    assert player.page.evaluate("(key) => localStorage.getItem(key)", LIBRARY_KEY) is None


def test_per_type_and_per_instance_entries_are_saved_and_reloaded(visit):
    visitor = visit()
    editor = ProfileEditor.from_lobby(visitor)
    editor.choose_type("Knight")
    editor.add("HP bonus")
    expect(editor.rows).to_have_text(["Knight (white): HP +1"])
    visitor.check_accessibility()

    editor.tab("Per instance")
    visitor.square("e2").click()
    expect(editor.button("Add Extra directions")).to_be_disabled()
    editor.button("Use Classic").click()
    editor.add("Extra directions")
    editor.shows("target", "e3", "e4")
    editor.dialog.get_by_role("switch", name="Open board").check()
    editor.shows("extra", "d3")
    editor.save("Mine")

    visitor.page.reload()
    editor.finish("Cancel")
    expect(visitor.button("Mine")).to_have_attribute("aria-pressed", "true")
    visitor.button("None").click()
    visitor.button("Mine").click()
    visitor.button("Edit profile").click()
    expect(editor.rows).to_have_text(["Knight (white): HP +1"])
    editor.tab("Per instance")
    expect(editor.rows).to_have_text(["Piece from e2: Also moves backward"])
    expect(editor.dialog.locator(".piece:has(.piece-modified)")).to_have_count(3)


def test_an_invalid_value_disables_save_and_says_why_in_place(visit):
    editor = ProfileEditor.from_lobby(visit())
    editor.add("HP bonus")
    expect(editor.button("Save")).to_be_enabled()
    editor.field("HP bonus").fill("11")
    expect(editor.dialog.locator(".entry-row")).to_contain_text("from -10 to 10")
    expect(editor.button("Save")).to_be_disabled()
    editor.field("HP bonus").fill("10")
    expect(editor.button("Save")).to_be_enabled()
    editor.field("Name").fill(" ")
    expect(editor.dialog).to_contain_text("Give it a name.")
    expect(editor.button("Save")).to_be_disabled()


def test_an_uncapturable_king_is_blocked_in_the_editor_and_refused_by_the_server(visit):
    visitor = visit(phone=True)
    editor = ProfileEditor.from_lobby(visitor)
    editor.choose_type("King")
    editor.add("Capture rules")
    editor.button("Cannot be captured").click()
    expect(editor.dialog.locator(".entry-row").get_by_role("alert")).to_contain_text("invulnerable")
    for name in ("Save", "Share", "Use profile"):
        expect(editor.button(name)).to_be_disabled()
    assert editor.dialog.locator(".dialog-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    visitor.check_accessibility()

    setup = {"profile": profile("Immortal", by_type("capture-flags", "king", 2))}
    answer = visitor.page.evaluate(CREATE_ROOM, setup)
    assert (answer["type"], answer["payload"]["code"]) == ("error", "MODIFIER_PROFILE_INVULN_KING")


def test_entries_are_copied_between_pieces_and_each_step_can_be_undone(visit):
    visitor = visit()
    editor = ProfileEditor.from_lobby(visitor)
    editor.choose_square("b1")
    editor.add("Extra directions")
    editor.button("Copy").click()
    visitor.square("g8").click()
    editor.button("Paste").click()
    visitor.square("a2").click()
    visitor.page.keyboard.press("Control+v")
    rows = [f"Piece from {square}: Also moves backward" for square in ("b1", "g8", "a2")]
    expect(editor.rows).to_have_text(rows)

    editor.button(f"Remove {rows[0]}").click()
    expect(editor.rows).to_have_text(rows[1:])
    editor.button("Undo").click()
    visitor.page.keyboard.press("Control+z")
    expect(editor.rows).to_have_text(rows[:2])
    editor.button("Redo").click()
    expect(editor.rows).to_have_text(rows)


def test_merging_adds_the_entries_that_are_missing(mixer, tmp_path):
    shared = by_type("hp-bonus", "rook", 1)
    other = tmp_path / "other.json"
    other.write_text(json.dumps(profile("Other", shared, by_type("range-bonus", "queen", -2))))
    visitor = mixer(profile=profile("Mine", shared))
    visitor.button("Edit profile").click()
    editor = ProfileEditor(visitor)
    editor.button("Merge").click()
    visitor.check_accessibility()
    visitor.dialog("Merge a profile in").locator("[type=file]").set_input_files(other)
    expect(editor.rows).to_have_text(["Rook (white): HP +1", "Queen (white): Range -2"])
    expect(editor.field("Name")).to_have_value("Mine")


def test_a_saved_custom_modifier_is_attached_and_edited_wherever_it_is_attached(visit):
    leap = {"kind": "add-movement", "params": {"betza": "D"}}
    saved = {"version": 1, "id": "hop", "name": "Hop", "description": "", "primitives": [leap]}
    entry = {"id": "1", "starred": False, "savedAt": 1, "value": saved}
    visitor = visit(storage={"houserules:custom-modifiers:v1": {"version": 1, "entries": [entry]}})
    editor = ProfileEditor.from_lobby(visitor)
    for piece_type in ("Knight", "Rook"):
        editor.choose_type(piece_type)
        editor.add("Hop")
    editor.shows("extra", "a3")
    editor.button("Edit blocks").click()
    builder = visitor.page.get_by_role("dialog").filter(has=visitor.button("Use modifier"))
    builder.get_by_label("Name", exact=True).fill("Vault")
    visitor.button("Use modifier").click()
    expect(editor.rows).to_have_text(["Knight (white): Vault", "Rook (white): Vault"])
