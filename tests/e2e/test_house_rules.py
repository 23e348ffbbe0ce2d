"""Rules that the page knows nothing about, played and seen in it."""

from playwright.sync_api import expect


def test_two_browsers_finish_a_game_of_hit_points_and_blasts(mixer, invite):
    white = mixer(fen="4k3/3n1p2/8/8/8/8/3R4/4K3 w - - 0 1", presets=["piece-hp", "explosive-rook"])
    black = invite(white)
    black.sees("f7", "2 of 2")

    white.play("d2-d7")
    for player in (white, black):
        player.saw_effect("explosion", "d7")
        player.sees("d2", "white rook")
        player.sees("d7", "1 of 2")
        expect(player.piece("f7").locator('[data-attribute="Hp"]')).to_have_attribute(
            "data-value", "1"
        )

    black.play("e8-e7")
    white.play("d2-d7")
    black.sees_empty("f7")
    black.play("e7-e6")
    white.play("d7-d6")
    black.play("e6-e5")
    white.play("d6-d5")
    black.play("e5-f5")
    white.play("d5-f5")
    for player in (white, black):
        expect(player.heading("White wins")).to_be_visible()


def test_both_players_see_poison_and_healing(two_players):
    white, black = two_players(
        fen="4k3/8/8/8/8/4K3/P7/8 w - - 0 1", presets=["piece-hp", "poisoned-squares", "king-heals"]
    )
    expect(black.page.locator("[data-zone]")).to_have_count(4)

    white.play("e3-e4")
    for player in (white, black):
        player.saw_effect("poison", "e4")
        player.saw_effect("heal", "e4")
        expect(player.moves).to_contain_text("Poison")
        expect(player.page.locator("[data-effect]")).to_have_count(0)


def test_in_knightmate_check_follows_the_knight(one_screen):
    player = one_screen(fen="k3n3/7p/8/8/8/8/1R6/7N w - - 0 1", presets=["knightmate-rules"])

    player.play("b2-a2")
    expect(player.marked("check")).to_have_count(0)
    player.play("h7-h6", "a2-e2")
    expect(player.marked("check")).to_have_attribute("data-at", "e8")
    expect(player.page.get_by_text("Black is in check")).to_be_visible()


def test_each_attacked_royal_piece_is_marked(one_screen):
    player = one_screen(fen="q3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", presets=["coregal"])
    player.play("d5-c7")
    player.sees("a8", "in check")
    player.sees("e8", "in check")


def test_a_double_move_counts_its_halves(two_players):
    white, black = two_players(presets=["double-move"])
    expect(white.panel).to_contain_text("Move 1 of 2")
    white.play("e2-e4")
    expect(white.panel).to_contain_text("Move 2 of 2")
    expect(black.heading("White to move")).to_be_visible()
    white.play("d2-d4")
    expect(black.heading("Your move")).to_be_visible()
    expect(black.moves.locator(".move-row")).to_have_text(["1e4d4"])


def test_the_server_compels_the_capture_in_dunsany_suicide(two_players):
    white, black = two_players(layout="dunsany", presets=["suicide-chess"])
    black.play("e7-e5")

    white.square("a4").click()
    expect(white.marked("target")).to_have_count(0)
    white.square("a5").click()
    expect(white.toast("captur")).to_be_visible()
    white.sees("a4", "white pawn")

    white.play("d4-e5")
    black.sees("e5", "white pawn")


def test_a_cylinder_shows_its_seam_and_is_crossed(one_screen):
    player = one_screen(presets=["wrap-board"])
    expect(player.page.locator("[data-edge]")).to_have_count(2)
    player.play("b1-a3", "e7-e6", "a3-h5")
    player.sees("h5", "white knight")


def test_a_plugins_cannon_is_moved_and_seen_in_both_browsers(two_players):
    white, black = two_players(presets=["cannon"])
    white.play("b3-b7")
    for player in (white, black):
        player.sees("b7", "white cannon")
        assert player.piece("b7").locator("img").evaluate("image => image.naturalWidth") > 0


def test_reserves_are_dropped_by_click_and_by_drag(one_screen):
    player = one_screen(presets=["crazyhouse"])
    player.play("e2-e4", "d7-d5", "e4-d5", "d8-d5")

    player.button("White pawn in reserve: 1").click()
    player.square("a8").click()
    expect(player.toast("")).to_be_visible()
    player.button("White pawn in reserve: 1").click()
    player.sees("e4", "can move here")
    player.square("e4").click()
    expect(player.button("White pawn in reserve: 1")).to_be_hidden()

    player.drag(player.button("Black pawn in reserve: 1"), player.square("f3"))
    player.sees("f3", "black pawn")
    expect(player.moves).to_contain_text("@f3")


def test_a_rules_counters_show_beside_the_players(one_screen):
    player = one_screen(presets=["three-check"])
    bars = player.page.locator("[data-player] .chip")
    expect(bars).to_have_count(2)
    before = bars.all_inner_texts()
    player.play("e2-e4", "f7-f6", "d1-h5")
    expect(bars).not_to_have_text(before)
