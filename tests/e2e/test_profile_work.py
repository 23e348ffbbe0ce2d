"""The profile editor loses no work, and shows what will be played."""

import json
import re

from playwright.sync_api import expect

from tests.e2e.profile_editor import LIBRARY_KEY, ProfileEditor, by_square, by_type, profile
from tests.e2e.test_profile_sharing import share, stored_profiles
from tests.e2e.visitor import in_link


def test_a_draft_outlives_a_reload_and_back_and_saving_it_spares_a_namesake(visit):
    starred = profile("Best", by_type("range-bonus", "rook", -2))
    entry = {"id": "1", "starred": True, "savedAt": 1, "value": starred}
    visitor = visit(storage={LIBRARY_KEY: {"version": 1, "entries": [entry]}})
    editor = ProfileEditor.from_lobby(visitor)
    editor.add("HP bonus")
    editor.dialog.get_by_role("button", name="Switch on").click()
    visitor.page.reload()
    editor.add("Extra directions")
    visitor.page.go_back()
    expect(editor.dialog).to_be_hidden()
    editor = ProfileEditor.from_lobby(visitor)
    expect(editor.rows).to_have_text(["Knight (both): HP +1", "Knight (both): Also moves backward"])

    editor.field("Name").fill("Best")
    editor.button("Save").click()
    visitor.button("Keep both").click()
    expect(editor.field("Name")).to_have_value("Best 2")
    assert stored_profiles(visitor)[1:] == [starred]
    editor.finish("Use profile")
    visitor.button("Play on this screen").click()
    visitor.sees("g1", "3 of 3")


def test_in_a_game_it_shows_the_present_position_and_what_the_swap_will_give(one_screen):
    player = one_screen(presets=["piece-hp"])
    player.play("g1-f3")
    editor = ProfileEditor.from_game(player)
    editor.choose_square("f3")
    editor.add("HP bonus")
    editor.field("HP bonus").fill("3")
    player.page.reload()
    editor.tab("Per instance")
    expect(editor.rows).to_have_text(["Piece from g1: HP +3"])
    player.sees("f3", "2 of 5")
    player.square("f3").click()
    for _ in range(2):
        editor.dialog.get_by_role("switch", name="Open board").click()
    editor.shows("target", "d4", "e5", "g5", "h4", "g1")
    editor.finish("Apply")
    player.sees("f3", "2 of 5")


def test_a_profile_for_one_piece_of_a_drawn_position_finds_it_for_a_friend(mixer, visit):
    owner = mixer(layout="chess960", seed=518)
    editor = ProfileEditor.from_lobby(owner)
    editor.tab("Per instance")
    editor.button("Use Chess960").click()
    owner.square("c1").click()
    expect(editor.dialog).to_contain_text("Give the bishop on c1")
    editor.add("Extra directions")

    friend = visit(share(editor))
    ProfileEditor(friend).finish("Cancel")
    friend.button("Shuffle").click()
    friend.button("Use the board that it was made for").click()
    friend.button("Play on this screen").click()
    friend.sees("c1", re.compile("white bishop.*Also moves"))


def test_a_link_with_bad_values_opens_to_be_mended(visit):
    broken = profile(
        "Broken",
        by_type("range-bonus", "rook", -99),
        by_type("capture-flags", "dragon", 1),
        by_square("direction-additions", "e4", ["backward"]),
    )
    visitor = visit(f"/?modifierProfile={in_link(broken)}")
    editor = ProfileEditor(visitor)
    expect(editor.dialog.locator('.entry-row[data-faulty="true"]')).to_have_count(2)
    expect(visitor.page.locator("body")).not_to_contain_text("perType")
    editor.rows.nth(0).click()
    editor.field("Range").fill("-2")
    editor.rows.nth(1).click()
    editor.field("Piece").select_option(label="Queen")

    editor.tab("Per instance")
    expect(editor.dialog.locator(".entry-row")).to_contain_text("e4 is empty at the start")
    editor.rows.click()
    visitor.square("e2").click()
    expect(editor.rows).to_have_text(["Piece from e2: Also moves backward"])
    editor.field("Piece").select_option(label="Black pawn on d7")
    editor.finish("Use profile")
    expect(visitor.page.locator(".mixer-words")).to_contain_text(
        "Rook (white): Range -2; Queen (white): Can capture its own side; Piece from d7"
    )


def test_a_file_with_a_bad_value_opens_to_be_mended(visit, tmp_path):
    file = tmp_path / "broken.json"
    file.write_text(json.dumps({"name": "Broken", "perType": [by_type("hp-bonus", "rook", 99)]}))
    editor = ProfileEditor.from_lobby(visit())
    editor.tab("Library")
    with editor.visitor.page.expect_file_chooser() as chooser:
        editor.button("Import").click()
    chooser.value.set_files(file)
    editor.visitor.button("Open it to mend").click()
    expect(editor.dialog.locator(".entry-row")).to_contain_text("from -10 to 10")


def test_the_picker_keeps_a_hand_made_board_and_none_can_be_undone(mixer):
    for_classic = {**profile("Homely", by_square("range-bonus", "a1", -2)), "layoutId": "classic"}
    visitor = mixer(layout={"name": "Mine", "fen": "k3/4/4/1R1K w"}, profile=for_classic)
    words = visitor.page.locator(".mixer-words")
    visitor.button("Edit profile").click()
    ProfileEditor(visitor).finish("Use profile")
    expect(visitor.page.locator(".mixer")).to_contain_text("it was made for Classic")
    expect(words).to_contain_text("Mine")

    visitor.button("None").click()
    visitor.button("Undo").last.click()
    visitor.button("Use the board that it was made for").click()
    expect(words).to_contain_text("Homely: Piece from a1: Range -2")


def test_a_swap_is_foretold_and_what_is_saved_in_the_builder_goes_into_it(two_players):
    wins = {"name": "Wins", "primitives": [{"kind": "on-move", "children": [{"kind": "win-game"}]}]}
    dormant = {**profile("P", by_type("custom", "camel", "wins")), "customModifiers": [wins]}
    player, _ = two_players(profile=dormant)
    editor = ProfileEditor.from_game(player)
    expect(editor.dialog.locator(".entry-row")).to_contain_text("this game has no white camel")
    editor.rows.click()
    editor.field("Piece").select_option(label="Knight")
    expect(editor.dialog.get_by_role("list", name="What it does to this game")).to_be_visible()

    editor.button("Edit blocks").click()
    builder = player.dialog("Custom modifier editor")
    builder.get_by_label("Name", exact=True).fill("Victor")
    builder.get_by_role("button", name="Save", exact=True).click()
    expect(player.toast("Saved “Victor”")).to_be_visible()
    builder.get_by_role("button", name="Close").click()
    expect(editor.rows).to_have_text(["Knight (white): Victor"])
