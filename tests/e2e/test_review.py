"""Review, and a game's annotations. Both put side lines on the board."""

import re

from playwright.sync_api import expect

from tests.e2e.test_files import paste
from tests.own_rules import GENTLE_KINGS

# In chess the king would guard a queen on d1. Here it may not capture.
FEN = "3qk3/ppp2ppp/3p4/4p3/4P1b1/3P4/PP3PPP/2Q1KB2 w - - 0 1"
HOUSE_RULES = {"fen": FEN, "rules": [GENTLE_KINGS]}
ANNOTATED = """[White "Ann"]
[Black "Bo"]

{A quiet start.} 1. e4 {[%clk 0:02:58]} e5 $1 {The classical reply. [%cal Gg1f3] [%csl Re5]}
(1... c5 $14 {Sharper.} 2. Nf3 (2. c3 {[%cal Bd2d4]}) d6 3. Ke3) 2. Nf3 1-0
"""


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def drawn(visitor, ink):
    return visitor.page.locator(f'[data-drawing][data-ink="{ink}"]')


def type_move(visitor, move):
    visitor.page.get_by_label("Type a move").fill(move)
    visitor.page.keyboard.press("Enter")


def test_review_names_a_hung_queen_shows_a_better_move_and_lets_moves_be_tried(two_players):
    white, black = two_players(**HOUSE_RULES)
    white.play("c1-d1")
    black.play("g4-d1")
    expect(white.page.get_by_role("button", name="Review")).to_have_count(0)
    white.button("Resign").click()
    white.page.get_by_role("dialog").get_by_role("button", name="Resign").click()

    white.button("Review the game").dblclick()
    verdict = region(white, "The bot's verdict")
    expect(verdict).to_contain_text("1. Qd1 is a blunder")
    expect(verdict).to_contain_text("It loses a queen")
    expect(white.page.get_by_role("list", name="White's worst moves")).to_contain_text("1. Qd1??")
    expect(drawn(white, "green")).to_have_count(1)
    white.sees("d1", "white queen")

    origin, target = drawn(white, "green").get_attribute("data-drawing").split("-")
    verdict.get_by_role("group", name="Better").get_by_role("button").first.dblclick()
    white.sees_empty(origin)
    white.sees(target, "white")
    expect(region(white, "Side line")).to_contain_text("Then")
    white.check_accessibility()

    white.page.keyboard.press("ArrowLeft")
    white.sees("c1", "white queen")
    expect(white.square("c1")).to_have_attribute("data-liftable", "true")
    white.drag(white.square("c1"), white.square("c7"))
    expect(region(white, "Side line")).to_contain_text("After 1. Qxc7Back to the gameBlack ")
    white.page.reload()
    white.sees("c7", "white queen")
    expect(white.moves).to_contain_text("You tried 1. Qxc7")

    with white.page.expect_download() as saved:
        white.button("Save as PGN").click()
    assert re.search(r"Qd1 \$4 \{ ?Blunder. It loses a queen", saved.value.path().read_text())

    white.page.go_back()
    expect(white.heading("Review")).to_have_count(0)
    white.button("Latest").click()
    white.sees("d1", "black bishop")
    for player in (white, black):
        expect(player.moves).to_have_text("1Qd1Bxd1")


def test_on_a_phone_a_review_is_stopped_and_carried_on_with_the_keys(one_screen):
    player = one_screen(**HOUSE_RULES, phone=True)
    player.play("c1-d1", "g4-d1")
    held, page = [], player.page
    page.route("**/positions/2/review", lambda request: held.append(request), times=1)
    player.tab_to(player.button("Review"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("progressbar", name="Looked at 1 of 2 moves")).to_be_visible()
    expect(player.square("e8")).to_be_in_viewport()
    player.tab_to(player.button("Stop"))
    page.keyboard.press("Enter")
    held[0].continue_()
    page.reload()
    expect(page.get_by_role("progressbar", name="Stopped after 1 of 2 moves")).to_be_visible()
    player.check_accessibility()
    player.tab_to(player.button("Go on"))
    page.keyboard.press("Enter")
    expect(player.heading("1. Qd1 is a blunder")).to_be_in_viewport()

    player.tab_to(page.get_by_role("slider", name="Chances through the game"))
    page.keyboard.press("Home")
    player.sees("c1", "white queen")
    type_move(player, "h3")
    player.sees("h3", "white pawn")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    player.tab_to(player.button("Close the review"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(player.button("Review")).to_be_focused()
    player.sees("h2", "white pawn")


def test_an_opened_game_shows_its_annotations_and_its_variations_can_be_stepped_through(visit):
    reader = visit()
    paste(reader, ANNOTATED)
    for text in ("A quiet start.", "e4 2:58", "e5!", "The classical reply.", "c5+=Sharper."):
        expect(reader.moves).to_contain_text(text)
    expect(reader.moves.get_by_role("button", name="Ke3")).to_have_count(0)
    reader.button("e5 good move").click()
    expect(drawn(reader, "green")).to_have_attribute("data-drawing", "g1-f3")
    expect(drawn(reader, "red")).to_have_attribute("data-drawing", "e5")

    reader.button("1… c5 White is slightly better").click()
    reader.sees("c5", "black pawn")
    reader.page.keyboard.press("ArrowRight")
    reader.sees("f3", "white knight")
    reader.button("2. c3").click()
    reader.sees("g1", "white knight")
    expect(drawn(reader, "blue")).to_have_attribute("data-drawing", "d2-d4")
    reader.check_accessibility()
    reader.button("Back to the game").click()
    reader.sees("e5", "black pawn")
