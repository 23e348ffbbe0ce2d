"""Each kind of modifier is set in the editor's form, and then changes a real game."""

import pytest
from playwright.sync_api import expect

from tests.e2e.profile_editor import ProfileEditor


@pytest.fixture
def giving(one_screen):
    """Opens the editor in a new game, with a kind just added to White's pieces of one type."""

    def giving(kind, piece_type, placement, **setup):
        editor = ProfileEditor.from_game(one_screen(fen=f"{placement} w - - 0 1", **setup))
        editor.choose_type(piece_type)
        editor.add(kind)
        return editor

    return giving


def play(editor):
    editor.finish("Apply")
    expect(editor.visitor.button("Profile: My profile")).to_be_visible()
    return editor.visitor


def test_an_hp_bonus_lets_a_knight_outlast_two_hits(mixer):
    player = mixer(fen="r3k3/8/8/8/N7/8/7P/4K3 w - - 0 1")
    editor = ProfileEditor.from_lobby(player)
    editor.choose_type("Knight")
    editor.add("HP bonus")
    editor.field("HP bonus").fill("2")
    expect(editor.rows).to_have_text(["Knight (white): HP +2"])
    editor.dialog.get_by_role("button", name="Switch on").click()
    editor.finish("Use profile")
    player.button("Play on this screen").click()
    player.sees("a4", "4 of 4")
    player.play("h2-h3", "a8-a4", "h3-h4", "a8-a4")
    player.sees("a4", "2 of 4")


def test_a_negative_range_bonus_shortens_a_rook(giving):
    editor = giving("Range", "Rook", "4k3/8/8/8/8/8/8/RK6")
    editor.field("Range").fill("-5")
    editor.shows("target", "a2", "a3")
    editor.shows("lost", "a4", "a5", "a6", "a7", "a8")
    player = play(editor)
    player.square("a1").click()
    expect(player.page.locator('[data-target="true"]')).to_have_count(2)
    player.sees("a3", "can move here")


def test_an_extra_direction_lets_a_pawn_retreat(giving):
    editor = giving("Extra directions", "Pawn", "4k3/8/8/8/3P4/8/8/4K3")
    editor.button("Left").click()
    editor.shows("extra", "c4", "d3")
    player = play(editor)
    player.play("d4-d3")
    player.sees("d3", "white pawn")


def test_a_capture_flag_lets_a_rook_take_its_own_pawn(giving):
    editor = giving("Capture rules", "Rook", "4k3/8/8/8/8/8/P7/R3K3")
    editor.button("Can capture its own side").click()
    player = play(editor)
    player.play("a1-a2")
    player.sees("a2", "white rook")


def test_a_promotion_override_promotes_without_asking(giving):
    editor = giving("Promotion", "Pawn", "8/P7/7k/8/8/8/8/4K3")
    editor.field("Promotion").select_option(label="Rook")
    player = play(editor)
    player.play("a7-a8")
    player.sees("a8", "white rook")


def test_resistance_takes_a_share_off_each_hit(giving):
    editor = giving("Resistance", "Knight", "r3k3/8/8/8/N7/8/7P/4K3")
    editor.field("Resistance").fill("0.75")
    editor.dialog.get_by_role("button", name="Switch on").click()
    player = play(editor)
    player.play("h2-h3", "a8-a4")
    player.sees("a4", "1.75 of 2")


def test_a_template_is_attached_and_its_counter_shows_on_the_piece_and_in_the_tooltip(giving):
    player = play(giving("Three-charge shield", "Knight", "r3k3/8/8/8/N7/8/7P/4K3"))
    counter = player.page.locator('.piece[data-at="a4"] [data-attribute="Shield"]')
    expect(counter).to_have_text("3")
    player.play("h2-h3", "a8-a4")
    expect(counter).to_have_text("2")
    player.square("h3").hover()
    player.square("a4").hover()
    expect(player.page.get_by_role("tooltip")).to_contain_text("Shield 2")
    expect(player.page.get_by_role("tooltip")).to_contain_text("Three-charge shield (per-type)")
