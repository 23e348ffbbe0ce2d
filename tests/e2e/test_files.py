"""Bringing games in, and taking them out."""

import pytest
from playwright.sync_api import expect

from houserules import Game, read_pgn

PGN = '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Nf3 {a comment} Nc6 3. Bb5 a6 1-0\n'


def paste(visitor, text):
    visitor.button("Open a file").click()
    visitor.page.get_by_label("Paste a PGN or FEN").fill(text)
    visitor.button("Open").click()


def choose_file(visitor, content):
    visitor.button("Open a file").click()
    file = {"name": "game", "mimeType": "application/octet-stream", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


def test_a_pasted_game_is_stepped_through_and_played_on_from_the_middle(visit):
    visitor = visit()
    paste(visitor, PGN)
    visitor.sees("a6", "black pawn")

    visitor.button("Nf3").click()
    visitor.sees("b8", "black knight")
    visitor.button("Play on from here").click()
    visitor.button("Play on").click()
    visitor.play("g8-f6")
    expect(visitor.moves).to_have_text("1e4e52Nf3a comment 2Nf6")


def test_any_position_of_a_game_is_played_under_other_rules(visit):
    visitor = visit()
    paste(visitor, PGN)
    visitor.button("e5").click()
    visitor.sees("g1", "white knight")
    visitor.check_accessibility()
    visitor.button("Try other rules from here").click()

    visitor.button("Add rules").click()
    visitor.search("double-move").get_by_role("switch").first.check()
    visitor.button("Done").click()
    visitor.button("Play on this screen").click()
    visitor.play("d1-h5", "h5-e5")
    visitor.sees("e5", "white queen")


def test_a_pasted_fen_goes_to_the_mixer_and_a_bad_one_is_explained(visit):
    visitor = visit()
    paste(visitor, "4k3/8/8/8/8/9/8/R3K3 b")
    expect(visitor.page.get_by_role("alert")).to_contain_text("rank")
    visitor.check_accessibility()

    visitor.page.get_by_label("Paste a PGN or FEN").fill("4k3/8/8/8/8/8/8/R3K3 b")
    visitor.button("Open").click()
    visitor.button("Play on this screen").click()
    expect(visitor.heading("Black to move")).to_be_visible()
    visitor.sees("a1", "white rook")


def test_a_windows_file_lists_its_games_and_says_which_is_faulty(visit):
    visitor = visit()
    text = f'[White "Cy"]\n\n1. e4 Ke3 *\n\n{PGN}'
    choose_file(visitor, text.replace("\n", "\r\n").encode("utf-16"))

    faulty, sound = (
        visitor.page.get_by_label("Games in the file").get_by_role("button").nth(n) for n in (0, 1)
    )
    expect(faulty).to_be_disabled()
    expect(faulty).to_contain_text("Ke3")
    sound.click()
    visitor.sees("b5", "white bishop")


@pytest.mark.parametrize("kind", ["PGN", "Saved game"])
def test_an_exported_game_opens_in_the_library_and_in_the_page(one_screen, visit, kind):
    player = one_screen(presets=["piece-hp"])
    player.play("e2-e4", "d7-d5", "e4-d5")
    player.button("Export").click()
    player.check_accessibility()
    with player.page.expect_download() as download:
        player.button(kind).click()
    path = download.value.path()

    game = next(read_pgn(path)) if kind == "PGN" else Game.from_json(path.read_text())
    assert game.piece_at("d5").get("Hp") == 1
    expect(player.page.get_by_label("FEN of this position")).to_have_value(game.fen())

    reader = visit()
    choose_file(reader, path.read_bytes())
    reader.sees("d5", "1 of 2")
