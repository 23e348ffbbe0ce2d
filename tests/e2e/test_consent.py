"""What both players see of an offer, and what their answers do."""

from playwright.sync_api import expect


def test_a_proposal_shows_its_consequences_to_both_before_it_can_be_accepted(host_of, visit):
    white = host_of(setup={"presets": ["piece-hp"]}, ruleChanges="consent")
    black = visit(white.page.url, phone=True).sit_down()
    white.play("e2-e4")
    black.play("d7-d5")
    white.play("e4-d5")

    white.button("Change the rules").click()
    white.page.get_by_role("switch", name="Hit points").uncheck()
    white.page.get_by_role("switch", name="Racing Kings").check()
    expect(white.dialog("Rules")).to_contain_text("this ends the game")
    white.button("Propose").dblclick()

    expect(black.panel).to_contain_text("White proposes new rules")
    expect(black.button("Accept")).to_have_count(0)
    for player in (white, black):
        player.button("Look it over").click()
        review = player.dialog("New rules")
        expect(review).to_contain_text("this ends the game. Black wins")
        expect(review).to_contain_text("The black pawn on d5 heals")
        player.sees("d5", "Changed")
    black.check_accessibility()
    black.button("Decline").dblclick()
    expect(white.panel).to_contain_text("Black declined the new rules")
    for player in (white, black):
        expect(player.toast("")).to_have_count(0)


def test_a_double_click_on_accept_acts_once(two_players):
    white, black = two_players()
    white.play("e2-e4")
    white.button("Draw").dblclick()
    white.button("Takeback").dblclick()
    expect(black.panel).to_contain_text("White asks to take back e4")
    black.button("Decline").first.dblclick(delay=150)
    expect(white.panel).to_contain_text("Black declined the draw")
    black.button("Accept").dblclick()
    black.sees("e2", "white pawn")
    white.play("d2-d4")
    for player in (white, black):
        expect(player.toast("")).to_have_count(0)


def test_the_link_of_a_rematch_seats_whoever_offered_it_and_left(two_players):
    host, friend = two_players(layout="gardner")
    host.play("a2-a3")
    friend.play("b4-b3")
    host.button("Resign").click()
    host.dialog("Resign this game?").get_by_role("button", name="Resign").click()
    expect(host.heading("Black wins")).to_be_visible()
    assert host.page.locator("body").text_content().count("Black wins") == 2  # Seen, and heard.
    host.button("Rematch").click()
    expect(friend.button("Accept")).to_be_visible()
    host.page.goto("/")
    friend.button("Accept").click()
    friend.play("a2-a3")

    host.page.goto(friend.page.url)
    expect(host.heading("Your move")).to_be_visible()


def test_a_host_who_calls_the_game_off_closes_its_invitation(host_of, visit):
    host = host_of(setup={})
    host.button("Call off").click()
    host.button("Call it off").click()
    expect(host.heading("Called off")).to_be_visible()
    friend = visit(host.page.url)
    expect(friend.panel).to_contain_text("its invitation is closed")
    expect(friend.page.locator("main")).not_to_contain_text("wins")
