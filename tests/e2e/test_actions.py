"""Actions that a house rule gives to the players."""

import re

from playwright.sync_api import expect

from tests.game.house_rules import CHOSEN, EMPTY, PASS, STONE, action, block, rule

FREEZE = action("Freeze", block("mark", name="Ice", on=CHOSEN, turns=3), on=EMPTY, uses=1)


def test_a_finger_plays_an_action_a_pass_and_the_step_that_closes_a_turn(one_screen):
    player = one_screen(phone=True, rules=[rule("Tricks", FREEZE, PASS, STONE)])
    bar = player.page.get_by_role("group", name=re.compile("actions$"))

    def press(name):
        bar.get_by_role("button", name=name).tap(force=True)

    def drop_stone(square):
        expect(bar).to_contain_text("Stone: Choose a square")
        player.square(square).tap()
        player.sees(square, "hole")

    press("Freeze 1 use left")
    expect(player.marked("choice")).to_have_count(32)
    player.check_accessibility()
    press("Cancel")
    expect(player.marked("choice")).to_have_count(0)
    press("Freeze")
    player.square("e2").tap()
    expect(player.toast("“Freeze” cannot be used on e2")).to_be_visible()
    player.square("e4").tap()
    player.sees("e4", "Ice")
    drop_stone("a4")

    press("Pass")
    drop_stone("h5")
    press("Freeze Used up")
    expect(player.toast("“Freeze” is used up.")).to_be_visible()
    expect(player.moves.get_by_role("button")).to_have_text(
        ["Freeze e4", "Stone a4", "Pass", "Stone h5"]
    )
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
