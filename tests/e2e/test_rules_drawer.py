"""Choosing rules, in the lobby and in a game."""

import re

from playwright.sync_api import expect


def switch(visitor, preset):
    """Finds a preset in the open drawer by its id, and gives its switch."""
    return visitor.search(preset).get_by_role("switch").first


def test_a_preset_has_a_scope_and_options(mixer):
    visitor = mixer()
    visitor.button("Add rules").click()
    switch(visitor, "piece-hp").check()
    visitor.page.get_by_label("Black only").check()
    hit_points = visitor.dialog("Rules").get_by_role("textbox")
    hit_points.fill("many")
    expect(hit_points).to_have_accessible_description(re.compile("Enter a whole number"))
    visitor.check_accessibility()
    hit_points.fill("5")
    visitor.button("Done").click()

    visitor.button("Play on this screen").click()
    visitor.sees("e7", "5 of 5")
    expect(visitor.square("e2")).to_have_accessible_name("e2, white pawn")


def test_a_requirement_comes_on_with_the_preset_that_needs_it(mixer):
    visitor = mixer()
    visitor.button("Add rules").click()
    switch(visitor, "king-heals").check()
    expect(visitor.toast("needs")).to_be_visible()
    expect(switch(visitor, "piece-hp")).to_be_checked()
    switch(visitor, "piece-hp").uncheck()
    expect(switch(visitor, "king-heals")).not_to_be_checked()


def test_a_conflict_says_with_what_and_offers_to_swap(mixer):
    visitor = mixer(presets=["wrap-board"])
    name = visitor.page.get_by_label("Rules that are on").inner_text()
    visitor.button("Add rules").click()
    switch(visitor, "bouncing-pieces").click()
    expect(visitor.dialog(f"conflicts with {name}")).to_be_visible()
    visitor.button("Swap").click()
    expect(switch(visitor, "bouncing-pieces")).to_be_checked()
    expect(switch(visitor, "wrap-board")).not_to_be_checked()


def test_extinctions_chip_shows_and_picks_its_target(mixer):
    visitor = mixer(presets=["extinction-chess"])
    target = visitor.page.get_by_label("Rules that are on").get_by_role("combobox")
    expect(target).to_have_value("pawn")
    target.select_option("Queen")
    visitor.button("Play on this screen").click()
    expect(visitor.rules.locator(".chip").last).to_contain_text("Queen")


def test_on_one_screen_a_change_is_immediate_and_logged(one_screen):
    player = one_screen()
    player.play("e2-e4")
    player.button("Change the rules").click()
    switch(player, "piece-hp").check()
    player.button("Apply").click()
    player.sees("e4", "2 of 2")
    expect(player.moves.locator(".move-note")).to_have_count(1)


def test_the_hosts_change_is_pending_for_both_until_the_turn_ends(two_players):
    white, black = two_players()
    expect(black.button("Change the rules")).to_be_hidden()
    white.button("Change the rules").click()
    switch(white, "piece-hp").check()
    white.button("Apply").click()

    black.page.reload()
    for player in (white, black):
        expect(player.panel).to_contain_text("The rules change after this turn")
    white.play("e2-e4")
    for player in (white, black):
        player.sees("e4", "2 of 2")
        expect(player.panel).not_to_contain_text("The rules change after this turn")


def test_under_consent_a_change_needs_the_opponents_yes(mixer, invite):
    white = mixer()
    white.page.get_by_label("Rule changes").select_option("consent")
    black = invite(white)

    for answer in ("Decline", "Accept"):
        expect(white.panel).not_to_contain_text("proposes")
        white.button("Change the rules").click()
        switch(white, "wrap-board").check()
        white.button("Propose").click()
        expect(black.panel).to_contain_text("White proposes new rules")
        black.button("Look it over").click()
        black.button(answer).click()

    expect(white.panel).to_contain_text("The rules change after this turn")
    white.play("e2-e4")
    expect(black.page.locator("[data-edge]")).to_have_count(2)


def test_locked_rules_offer_no_change(mixer):
    host = mixer()
    host.page.get_by_label("Rule changes").select_option("locked")
    host.button("Invite a friend").click()
    expect(host.rules).to_contain_text("The rules are locked")
    expect(host.button("Change the rules")).to_be_hidden()
