"""A profile in a game: looking at pieces, and swapping it."""

from playwright.sync_api import expect

from tests.e2e.profile_editor import ProfileEditor, by_square, by_type, profile

STURDY = profile("Sturdy", by_type("hp-bonus", "knight", 2), by_square("hp-bonus", "g1", 1))
PENDING = "The rules change after this turn"


def pinned(player):
    return player.page.get_by_role("region", name="Pinned piece")


def swap_to(host, name):
    editor = ProfileEditor.from_game(host)
    editor.load(name)
    editor.finish("Apply")


def test_a_joiner_sees_the_hosts_profile_and_can_read_but_not_change_it(two_players):
    _, black = two_players(profile=STURDY, presets=["piece-hp"])
    expect(black.page.locator(".piece:has(.piece-modified)")).to_have_count(2)
    black.square("b1").hover()
    expect(black.page.get_by_role("tooltip")).to_contain_text("White knight")
    expect(black.page.get_by_role("tooltip")).to_contain_text("HP +2 (per-type)")

    black.button("Profile: Sturdy").click()
    editor = ProfileEditor(black)
    expect(editor.rows).to_have_text(["Knight (white): HP +2"])
    expect(editor.button("Save")).to_be_enabled()
    expect(editor.button("Apply")).to_have_count(0)


def test_the_pinned_panel_shows_the_chain_and_follows_its_piece(one_screen):
    player = one_screen(profile=STURDY, presets=["piece-hp"])
    player.play("g1-f3")
    expect(pinned(player)).to_contain_text("On f3")
    expect(pinned(player).get_by_role("heading", name="HP +3")).to_be_visible()
    chain = pinned(player).get_by_role("list", name="Sources of HP bonus").get_by_role("listitem")
    expect(chain).to_have_text(["per-instance HP +1", "per-type HP +2", "base 2 HP"])

    player.drag(player.square("e7"), player.square("e5"))
    player.sees("e5", "black pawn")
    player.square("f3").hover()
    expect(player.page.get_by_role("tooltip")).to_contain_text("HP +3 (per-instance, per-type)")
    expect(pinned(player)).to_contain_text("White knight")
    player.check_accessibility()

    player.square("d8").click()
    expect(pinned(player)).to_contain_text("Black queen")
    player.button("Unpin").click()
    expect(pinned(player)).to_be_hidden()


def test_a_swap_waits_for_the_turn_to_end_and_reaches_both_players_and_the_pin(two_players):
    white, black = two_players(profile=STURDY, presets=["piece-hp"])
    black.square("b1").click()
    swap_to(white, "Tough knights")
    for player in (white, black):
        expect(player.panel).to_contain_text(PENDING)
        expect(player.panel).to_contain_text("Tough knights")
    expect(pinned(black).get_by_role("heading", name="HP +2")).to_be_visible()

    white.play("e2-e4")
    expect(pinned(black).get_by_role("heading", name="HP +1")).to_be_visible()
    for player in (white, black):
        expect(player.button("Profile: Tough knights")).to_be_visible()
        expect(player.panel).not_to_contain_text(PENDING)


def test_of_two_swaps_in_one_turn_the_last_wins_and_outlasts_a_reconnect(two_players):
    white, black = two_players()
    swap_to(white, "War party")
    expect(black.panel).to_contain_text("War party")
    swap_to(white, "Nimble pawns")
    for player in (white, black):
        player.page.reload()
        expect(player.panel).to_contain_text("Nimble pawns")
        expect(player.panel).not_to_contain_text("War party")

    white.play("e2-e4")
    expect(black.button("Profile: Nimble pawns")).to_be_visible()
    black.sees("e4", "Also moves")


def test_on_one_screen_a_profile_is_taken_off_at_once(one_screen):
    player = one_screen(profile=STURDY, presets=["piece-hp"])
    editor = ProfileEditor.from_game(player)
    editor.tab("Library")
    editor.button("New profile").click()
    editor.finish("Use no profile")
    expect(player.page.locator(".piece-modified")).to_have_count(0)
    player.sees("g1", "2 of 2")


def test_on_a_phone_a_move_opens_no_panel_but_a_second_tap_does(one_screen):
    player = one_screen(profile=STURDY, presets=["piece-hp"], phone=True)
    player.play("e2-e4")
    player.square("b8").tap()
    player.sees("c6", "can move here")
    expect(pinned(player)).to_be_hidden()
    player.square("b8").tap()
    expect(pinned(player)).to_contain_text("Black knight")
