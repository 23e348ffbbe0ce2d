import re

from playwright.sync_api import expect

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def test_a_ready_made_game_shows_its_figure_and_is_played_against_the_bot(visit):
    player = visit(phone=True)
    expect(player.page.get_by_text("White scores").first).to_be_visible()
    player.button("Play Cylinder").click()
    figure = player.page.get_by_role("region", name="Balance")
    expect(figure).to_contain_text("95% interval")
    expect(figure).to_contain_text("nodes a move")
    level = player.page.get_by_role("dialog").get_by_label("Bot's level")
    expect(level.get_by_role("option")).to_have_count(5)
    level.select_option(label="1 · Beginner")
    player.page.get_by_role("dialog").get_by_role("button", name="Play the bot").click()

    expect(player.page.locator('[data-player="black"]')).to_contain_text("bot, level 1")
    expect(player.button("Draw")).to_have_count(0)
    player.play("e2-e4")
    expect(player.page.locator("[data-seq]")).to_have_attribute("data-seq", "2")
    player.button("Undo").click()
    player.sees("e2", "pawn")
    expect(player.heading("Your move")).to_be_visible()
    assert player.page.evaluate("localStorage['houserules:bot-level:v1']") == "1"


def test_a_hint_marks_a_good_move_until_the_game_moves_on(host_of):
    player = host_of(setup={"fen": MATE_IN_ONE}, mode="bot")
    player.button("Hint").click()
    expect(player.button("Try Ra8")).to_be_visible()
    player.sees("a8", "suggested")
    expect(player.marked("hint")).to_have_count(2)
    player.play("a1-a2")
    expect(player.marked("hint")).to_have_count(0)


def test_is_it_fair_shows_progress_then_a_verdict_with_charts_and_an_example(mixer):
    visitor = mixer(fen=MATE_IN_ONE, presets=["knight-immunity"])
    visitor.button("Is it fair?").click()
    dialog = visitor.dialog("Is it fair?")
    expect(dialog.get_by_role("progressbar")).to_be_visible()
    expect(visitor.heading("Clearly unfair: it favours White.")).to_be_visible()
    expect(dialog.get_by_role("progressbar")).to_have_count(0)
    expect(dialog.get_by_role("figure", name="Results")).to_contain_text("White won 200")
    expect(dialog.get_by_role("figure")).to_have_count(6)
    expect(dialog).to_contain_text("“Knight immunity” never made a difference.")
    expect(dialog).to_contain_text("thinks 8 times as long, White scores 100%")
    visitor.check_accessibility()

    warning = dialog.locator(".notice", has_text="White can force a win at once.")
    warning.get_by_role("button", name="See an example").click()
    expect(visitor.moves).to_contain_text("Ra8#")


def test_a_stopped_report_is_kept_through_an_example_and_a_reload(mixer):
    visitor = mixer(layout="gardner")
    visitor.button("Is it fair?").click()
    dialog = visitor.dialog("Is it fair?")
    expect(dialog).to_contain_text(re.compile("[1-9][0-9]* of 200 games"))
    visitor.button("Stop").click()
    verdict = dialog.get_by_role("status").filter(has_text="Stopped after")
    said = verdict.inner_text()
    dialog.get_by_role("region", name="Example games").get_by_role("button").first.click()
    expect(visitor.moves).to_be_visible()
    for come_back in (visitor.page.go_back, visitor.page.reload):
        come_back()
        expect(verdict).to_have_text(said, use_inner_text=True)
    visitor.page.go_back()
    expect(dialog).to_be_hidden()
