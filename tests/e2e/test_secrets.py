"""Fog, rolls and secret rules, as their players see them."""

import re

from playwright.sync_api import expect

FOG = {"presets": ["fog-of-war"]}


def fog_of(visitor):
    return visitor.page.locator(".game .fog > div")


def lift_curtain(visitor, side):
    expect(visitor.heading(f"Pass the screen to {side}")).to_be_visible()
    expect(visitor.page.locator(".piece, .move-list, .secret")).to_have_count(0)
    visitor.button(f"Show {side}'s board").click()


def test_two_players_finish_a_game_in_fog_through_a_crash_and_then_see_it_whole(
    two_players, visit, server
):
    white, black = two_players(**FOG)
    watcher = visit(white.page.url, phone=True)
    expect(watcher.page.get_by_text("The pieces are hidden from spectators")).to_be_visible()
    expect(watcher.page.locator(".piece")).to_have_count(0)
    white.sees("e8", "e8, hidden")
    white.play("e2-e4")
    black.play("f7-f5")
    expect(white.moves.get_by_role("button")).to_have_text(["e4", "?"])
    white.sees("f5", "black pawn, last move")
    white.button("Export").click()
    expect(white.button("PGN")).to_be_disabled()
    white.button("Close").click()

    for visitor in (white, black, watcher):
        visitor.tolerate("WebSocket connection")
        visitor.tolerate("net::ERR_")
    server.kill()
    try:
        expect(black.panel).to_contain_text("Reconnecting")
    finally:
        server.start()

    white.play("e4-f5")
    expect(black.page.get_by_role("status", name="Latest move")).to_contain_text(
        re.compile("White moves unseen.*pawn.*f5")
    )
    black.check_accessibility()
    black.play("a7-a6")
    white.play("d1-h5")
    black.sees("h5", "h5, hidden")
    black.play("a6-a5")
    white.play("h5-e8")
    whole = ["e4", "f5", "exf5", "a6", "Qh5", "a5", "Qxe8"]
    for visitor in (white, black, watcher):
        expect(visitor.moves.get_by_role("button")).to_contain_text(whole)
        expect(visitor.page.locator(".game-board .piece")).to_have_count(30)
        expect(fog_of(visitor)).to_have_count(0)

    watcher.button("Back").click()
    watcher.sees("h5", "white queen")
    watcher.page.get_by_role("radio", name="Black").check()
    watcher.sees("h5", "h5, hidden")
    expect(watcher.moves.get_by_role("button", name="Unseen move")).to_have_count(4)
    watcher.page.get_by_role("radio", name="Everyone").check()
    watcher.sees("h5", "white queen")


def test_lifting_the_fog_takes_both_players_and_shows_no_board_beforehand(two_players):
    white, black = two_players(**FOG)
    white.button("Change the rules").click()
    white.page.get_by_role("switch", name="Fog of war").uncheck()
    white.button("Propose").click()
    black.button("Look it over").click()
    expect(black.dialog("New rules")).to_contain_text("The board afterwards is not shown")
    black.button("Accept").click()
    expect(white.panel).to_contain_text("The rules change after this turn")
    white.play("e2-e4")
    black.sees("e1", "white king")


def test_fog_is_proposed_even_by_a_host_who_decides_the_rules(two_players):
    white, black = two_players()
    white.button("Change the rules").click()
    expect(white.button("Apply")).to_be_visible()
    white.page.get_by_role("switch", name="Fog of war").check()
    white.button("Propose").click()
    expect(black.button("Look it over")).to_be_visible()


def test_on_one_screen_a_curtain_falls_between_the_players(one_screen):
    players = one_screen(**FOG)
    lift_curtain(players, "White")
    players.square("e2").click()
    players.square("e4").focus()
    players.page.keyboard.down("Enter")
    # Neither a key that is still held nor the rest of a double click is an answer.
    show = players.button("Show Black's board")
    expect(show).to_be_enabled()
    players.page.keyboard.down("Enter")
    players.page.keyboard.up("Enter")
    show.dispatch_event("click", {"detail": 2})
    expect(show).to_be_focused()
    players.check_accessibility()

    players.page.keyboard.press("Enter")
    expect(players.square("h8")).to_be_focused()
    players.sees("e4", "e4, hidden")
    expect(players.moves.get_by_role("button")).to_have_text(["?"])
    players.page.reload()
    lift_curtain(players, "Black")

    players.button("Undo").click()
    lift_curtain(players, "White")
    players.sees("e2", "white pawn")
    players.page.get_by_role("link", name="houserules").click()
    expect(players.page.locator(".game-strip .fog")).to_be_visible()
    expect(players.page.locator(".game-strip .piece")).to_have_count(0)
    players.page.go_back()
    lift_curtain(players, "White")


def test_the_die_shows_what_must_move_and_a_takeback_gets_the_same_roll(one_screen):
    players = one_screen(presets=["piece-die"], phone=True)
    first_moves = {"Pawn": ("e2-e4", "d2-d4"), "Knight": ("g1-f3", "b1-c3")}
    picked = players.page.locator(".roll strong").inner_text()
    expect(players.marked("rolled")).to_have_count({"Pawn": 8, "Knight": 2}[picked])
    expect(players.page.get_by_role("status", name="Latest move")).to_contain_text(
        f"Rolled: {picked}."
    )

    players.play(first_moves[picked][0])
    answer = players.page.locator('[data-player="black"] .roll strong').inner_text()
    players.check_accessibility()
    players.button("Undo").click()
    expect(players.page.locator('[data-player="white"] .roll strong')).to_contain_text(picked)
    players.play(first_moves[picked][1])
    expect(players.page.locator('[data-player="black"] .roll strong')).to_have_text(answer)


def test_a_card_from_a_deck_of_ones_own_is_secret_until_the_end(visit, invite):
    white = visit()
    white.button("Add rules").click()
    white.page.get_by_role("button", name="Deal secret rules").click()
    editor = white.dialog("Secret rules")
    for words in ("kings can't capture", "knights can't go to the rim"):
        editor.get_by_role("searchbox").fill(words)
        editor.get_by_role(
            "button", name=re.compile(f"^{words.split()[0]} may not", re.I)
        ).first.click()
        white.button("Add the card").click()
    white.button("Remove Kings may not capture").click()
    expect(editor.get_by_role("listitem")).to_have_count(1)
    editor.get_by_role("radio", name="White").check()
    white.page.reload()
    white.button("Edit Knights may not move to the rim").click()
    white.button("Open its blocks").click()
    white.dialog("House rule editor").get_by_label("Name", exact=True).fill("Homebody")
    white.button("Use rule").click()
    expect(editor.get_by_role("listitem")).to_have_text([re.compile("^Homebody.*the rim")])
    white.check_accessibility()
    editor.get_by_role("button", name="Done").click()
    white.button("Done").click()

    black = invite(white)
    secret = white.page.get_by_role("region", name="Your secret")
    expect(secret).to_contain_text("Homebody")
    white.square("g1").click()
    expect(white.marked("target")).to_have_count(1)
    expect(black.page.locator('[data-player="white"]')).to_contain_text("Secret rule")
    expect(black.page.get_by_text("Homebody")).to_have_count(0)
    black.button("Read the deck").click()
    expect(black.dialog("The deck")).to_contain_text("Homebody")
    black.page.go_back()
    expect(black.dialog("The deck")).to_be_hidden()
    white.check_accessibility()

    black.button("Abort").click()
    revealed = black.page.get_by_role("region", name="White's secret")
    expect(revealed).to_contain_text("Homebody")
