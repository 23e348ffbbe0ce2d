from pathlib import Path

from houserules import Game, read_pgn


def test_two_people_play_to_a_result_and_save_it(cli):
    status, out, _ = cli("play", typed="f3\ne7e5\ng4\nQh4\nsave game.pgn\nquit\n")
    assert status == 0
    assert "Black plays Qh4#." in out and "Black wins by checkmate." in out
    assert next(read_pgn("game.pgn")).result.winner == "black"


def test_a_refused_move_gives_its_reason_and_changes_nothing(cli):
    out = cli("play", typed="e5\nblah\nundo\nfen\n").out
    assert "Cannot play e5." in out and "is not a move" in out and "nothing to undo" in out
    assert Game().fen() in out


def test_a_saved_game_is_taken_up_again(cli):
    cli("play", "--preset", "piece-hp", typed="e4\nd5\nexd5\nsave game.json\n")
    out = cli("play", "game.json", typed="undo\nmoves\nresign\n").out
    assert "Hit points: d5 1/2" in out and " exd5 " in out and "White resigned" in out


def test_saving_asks_before_it_replaces_another_file(cli):
    Path("old.json").write_text("precious")
    assert "Not saved." in cli("play", typed="save old.json\n\n").out
    assert Path("old.json").read_text() == "precious"
    cli("play", typed="save old.json\ny\ne4\nsave old.json\n")
    assert Game.from_json(Path("old.json").read_text()).turn == "black"


def test_a_failed_save_keeps_the_game_going(cli):
    out = cli("play", typed="save no/such/folder.pgn\ndraw\n").out
    assert "cannot save" in out and "Draw by agreement." in out


def test_the_bot_plays_its_whole_turn_and_an_undo_takes_that_back_too(cli):
    out = cli("play", "--bot", "1", "--preset", "double-move@black", typed="e4\nundo\nfen\n").out
    assert out.count("Black plays") == 2
    assert "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" in out


def test_the_bot_opens_if_the_player_is_black_and_takes_no_draw(cli):
    out = cli("play", "--bot", "1", "--color", "black", typed="draw\n").out
    assert out.count("White plays") == 1 and "the bot plays on" in out


def test_a_hint_names_a_good_move(cli):
    assert "Try Ra8." in cli("play", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", typed="hint\n").out


def test_a_side_without_a_bot_is_refused(cli):
    assert "add --bot" in cli("play", "--color", "black").err
