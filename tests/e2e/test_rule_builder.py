"""A house rule built from nothing."""

from playwright.sync_api import expect

from tests.e2e.builder import Builder


def test_a_new_player_builds_a_rule_and_plays_it_online_with_hit_points(visit, invite):
    white = visit(phone=True)
    white.search("Venomous pawns")
    white.button("Build it from blocks").click()
    builder = Builder(white, "House rule editor")
    expect(builder.offered("Win the game")).to_be_hidden()

    builder.offered("When a piece hits").click()
    builder.open("Which pieces")
    builder.tap("Pawn")
    white.check_accessibility()
    builder.tap("Done")
    builder.offered("Change side").click()
    builder.tap("The struck piece")
    expect(builder.tab("Narrative")).to_contain_text("the struck piece changes side")
    builder.button("Save").click()
    expect(white.toast("Saved “Venomous pawns”")).to_be_visible()
    builder.button("Use rule").click()
    presets = white.page.get_by_role("list", name="Rules that are on", exact=True)
    expect(presets).to_contain_text("Hit points")

    black = invite(white)
    expect(black.rules).to_contain_text("Venomous pawns")
    white.play("e2-e4")
    black.play("d7-d5")
    white.play("e4-d5")
    for player in (white, black):
        player.sees("d5", "white pawn")
        player.sees("e4", "white pawn")
        expect(player.moves).to_contain_text("Venomous pawns")
