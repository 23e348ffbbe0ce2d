"""From everyday words to a game under that rule."""

from playwright.sync_api import expect

COUNT_CLICKS = "window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)"


def test_a_new_player_says_a_rule_plays_it_and_adds_another(visit):
    player = visit()
    box = player.page.get_by_role("searchbox", name="What's your house rule?")
    expect(box).to_be_visible()
    player.page.evaluate(COUNT_CLICKS)

    box.click()
    player.page.keyboard.type("kings can't capture")
    found = player.page.get_by_role("list", name="Rules found").get_by_role("button").first
    expect(found).to_contain_text("Kings may not capture")
    found.click()
    play = player.dialog("Your house rule").get_by_role("button", name="Play the bot")
    expect(play).to_be_enabled()
    player.check_accessibility()
    play.click()
    expect(player.rules).to_contain_text("Kings may not capture")
    assert player.page.evaluate("clicks") == 3

    player.button("Change the rules").click()
    player.search("queens can't go to the rim").get_by_role("button").first.click()
    player.dialog("Your house rule").get_by_label("Piece", exact=True).select_option("knight")
    player.button("Add the rule").click()
    added = player.page.get_by_role("list", name="House rules that are on").get_by_role("listitem")
    expect(added).to_have_count(2)
    player.page.reload()
    expect(added.last).to_contain_text("Knights may not move to the rim")
    player.check_accessibility()
    player.button("Apply").click()
    expect(player.rules).to_contain_text("Knights may not move to the rim")

    player.square("g1").click()
    expect(player.marked("target")).to_have_count(1)
    player.square("h3").click()
    expect(player.page.get_by_text("Knights may not move to the rim").nth(2)).to_be_visible()
    player.play("b1-c3")
    expect(player.page.locator("[data-seq]")).to_have_attribute("data-seq", "3")
