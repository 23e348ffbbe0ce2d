"""Where things are on the game screen, and that nothing gets in the way of a move."""

import pytest
from playwright.sync_api import expect

from tests.e2e.profile_editor import by_type, profile

SHORT_PHONE = {"width": 375, "height": 553}
SHORT_ROOKS = profile("Short rooks", by_type("range-bonus", "rook", -1))


def board_of(player):
    return player.page.get_by_role("grid", name="Chess board")


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [(1280, 800), (375, 553), (667, 375)])
def test_a_refusal_leaves_the_board_clear_and_takes_no_click(one_screen, size):
    player = one_screen(fen="4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1")
    player.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    player.square("e2").click()
    player.square("c3").click()
    toast = player.toast("check")
    expect(toast).to_be_in_viewport(ratio=1)
    box = toast.bounding_box()
    assert not overlap(box, board_of(player).bounding_box())
    is_hit = (
        "({ x, y }) => document.elementFromPoint(x + 20, y + 20).closest('[data-sonner-toaster]')"
    )
    assert not player.page.evaluate(is_hit, box)


def test_the_pinned_piece_stays_while_others_are_moved_by_clicks(one_screen):
    player = one_screen(profile=SHORT_ROOKS)
    pinned = player.page.get_by_role("region", name="Pinned piece")
    player.square("h8").click()
    player.play("e2-e4", "d7-d5", "e4-d5")
    expect(pinned).to_contain_text("On h8")

    player.square("d8").click()
    player.square("d8").click()
    expect(pinned).to_contain_text("Black queen")


def test_an_offer_and_the_result_show_with_the_whole_board_on_a_short_phone(two_players):
    white, black = two_players(phone=True, profile=SHORT_ROOKS)
    black.page.set_viewport_size(SHORT_PHONE)
    white.play("e2-e4")
    black.play("e7-e5")
    black.square("a1").tap()
    expect(black.page.get_by_role("region", name="Pinned piece")).to_be_visible()
    board = board_of(black).bounding_box()

    white.button("Draw").tap()
    for shown in (black.page.locator(".offers .notice"), board_of(black)):
        expect(shown).to_be_in_viewport(ratio=1)
    assert board_of(black).bounding_box() == board

    # A tap that has to wait for its button scrolls the page while it tries.
    expect(black.button("Accept")).to_be_enabled()
    black.button("Accept").tap()
    expect(black.page.locator('.game-status[data-over="true"]')).to_be_in_viewport(ratio=1)
    assert board_of(black).bounding_box() == board
    black.check_accessibility()


def test_a_long_proposal_leaves_its_buttons_in_view_on_a_short_phone(host_of, visit):
    white = host_of(setup={}, ruleChanges="consent")
    black = visit(white.page.url, phone=True).sit_down()
    black.page.set_viewport_size(SHORT_PHONE)
    expect(white.page.get_by_label("Invitation link")).to_be_hidden()
    white.button("Change the rules").click()
    for name in ("Hit points", "King of the Hill", "Explosive rooks", "Crazyhouse"):
        white.page.get_by_role("switch", name=name).check()
    white.button("Propose").click()
    expect(black.button("Look it over")).to_be_in_viewport(ratio=1)
