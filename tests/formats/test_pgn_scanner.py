import pytest

from houserules.formats.pgn_scanner import scan_games


def scan(text):
    return list(scan_games(text.split("\n")))


def moves(game):
    assert game.fault is None
    return " ".join(word for _, word in game.words if word[0] != "{")


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 *",
        "1.e4 e5 2.Nf3",
        "1 e4 e5 2 Nf3*",
        "1. e4 1... e5 2. Nf3",
        "1. e4 1. ... e5 2. Nf3",
        "1. e4 1…e5, 2. Nf3",
        "e4 e5 Nf3",
        "1. e4 $1 e5$2 2. Nf3 !? +- +/- = ± -+ -/+ N",
        "{a} 1. e4 {b (\n\n[%clk 0:01] 1-0 c} e5 ; d {\n2. Nf3 * {after}",
        "1. e4 (1. d4 {)} d5 (1... f5 0-1) 1-0) e5 2. Nf3",
        "% escaped\n1. e4\n\ne5\n\n\n2. Nf3",
        'My games of 2026\n\n  [Event "a"] [Site "b"]\n\n[Round "1"]\n1. e4 e5 2. Nf3 *\nThe end',
    ],
)
def test_only_the_main_line_is_among_the_words(text):
    assert [moves(game) for game in scan(text)] == ["e4 e5 Nf3"]


def test_castling_with_zeros_and_a_bracketed_promotion_are_moves():
    (game,) = scan("1. 0-0 0-0-0 2. e8(Q)+ exd3 e.p. 0-1")
    assert (moves(game), game.result) == ("0-0 0-0-0 e8(Q)+ exd3", "0-1")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("1-0", "1-0"),
        ("0\u20131", "0-1"),
        ("1 - 0", "1-0"),
        ("1:0", "1-0"),
        ("1/2-1/2", "1/2-1/2"),
        ("½-½", "1/2-1/2"),
        ("1/2", "1/2-1/2"),
        ("0.5-0.5", "1/2-1/2"),
        ("", None),
    ],
)
def test_a_result_is_read_however_it_is_typed(text, result):
    (game,) = scan(f"1. e4 {text}")
    assert (moves(game), game.result) == ("e4", result)


@pytest.mark.parametrize("last", ["Ra10", "0-0", "e4 $10"])
def test_white_may_win_after_a_word_that_ends_in_zero(last):
    (game,) = scan(f"1. {last} 1-0")
    assert (moves(game), game.result) == (last.split()[0], "1-0")


@pytest.mark.parametrize(
    "text",
    [
        '1. e4 e5 *\n[Event "b"]\n1. d4 *',
        '1. e4 e5\n[Event "b"]\n1. d4',
        "1. e4 e5 1-0 1. d4 0-1",
        "1. e4 e5\n1. d4",
        '1. e4 e5 *\n\ufeff[Event "b"]\n1. d4 *',
        "```pgn\n1. e4 e5 *\n```\n```\n1. d4\u200b\n```",
    ],
)
def test_games_need_nothing_between_them(text):
    assert [moves(game) for game in scan(text)] == ["e4 e5", "d4"]


def test_a_game_without_moves_keeps_its_tags_to_itself():
    first, second = scan('[Event "a"]\n[FEN "x"]\n\n[Event "b"]\n\n1. e4')
    assert (first.tags, second.tags) == ({"Event": "a", "FEN": "x"}, {"Event": "b"})


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        (r'[A "say \"x\"] \\"]', 'say "x"] \\'),
        ('[A "the "big" one"]', 'the "big" one'),
        ("[ A  “curly” ]", "curly"),
        ('[A "C:\\games\\"]', "C:\\games\\"),
    ],
)
def test_a_tag_gives_its_value(tag, value):
    assert scan(tag)[0].tags == {"A": value}


@pytest.mark.parametrize(
    ("movetext", "cause"),
    [
        ("1. e4 {open e5 *", "has no '}'"),
        ("1. e4 (1. d4 e5 *", "has no ')'"),
        pytest.param("e4 " * 20_001 + "*", "at most 20,000", id="too long"),
        ("1. e4 ) e5 *", "')' is out of place"),
        ("[Site nowhere]\n1. e4 *", "is not a tag"),
        ('[FEN "a"] [FEN "b"] 1. e4 *', "FEN is given twice"),
        ("1. e4 " + "(" * 65 + ")" * 65 + " *", "64 levels"),
    ],
)
def test_a_broken_game_names_its_line_and_spares_the_next(movetext, cause):
    broken, following = scan(f'[Event "a"]\n{movetext}\n\n[Event "b"]\n\n1. d4 {{c}} d5 *')
    line, error = broken.fault
    assert line == 2
    assert cause in str(error)
    assert moves(following) == "d4 d5"


def test_an_oversized_game_is_reported_before_its_end_is_read():
    def endless():
        yield "1. e4 {"
        while True:
            yield "x" * 100_000

    assert "limit of 16 MB" in str(next(scan_games(endless())).fault[1])


def test_the_game_after_an_oversized_one_is_read():
    oversized, following = scan_games(["1. e4 {", *["x" * 100_000] * 200, "} *", "1. d4 *"])
    assert oversized.fault
    assert moves(following) == "d4"


@pytest.mark.parametrize("text", ["0. e4 e5 1. d4 d5", "0.e4 0...e5\n\n1.d4 d5"])
def test_moves_may_be_numbered_from_zero(text):
    assert [moves(game) for game in scan(f"{text}\n{text}")] == ["e4 e5 d4 d5"] * 2


def test_games_that_are_only_tags_are_parted_at_their_blank_line():
    games = scan('[Site "x"]\n[FEN "a"]\n\n[White "w"]\n[Site "x"]\n[FEN "b"]\n\n[FEN "c"]\n\ne4')
    assert [(game.line, game.tags, moves(game)) for game in games] == [
        (1, {"Site": "x", "FEN": "a"}, ""),
        (4, {"White": "w", "Site": "x", "FEN": "b"}, ""),
        (8, {"FEN": "c"}, "e4"),
    ]


@pytest.mark.parametrize(
    "comment",
    ['See\n[Event "b"]\n[Site "c"]\n\n1. d4 1-0\n', 'From\n\n[FEN "x"]\n', '[Event "b"]'],
)
def test_a_comment_may_quote_a_tag(comment):
    first, second = scan(f'[Event "a"]\n1. e4 {{{comment}}} e5 *\n\n[Event "z"]\n1. c4 *')
    assert (first.tags, moves(first), second.line) == (
        {"Event": "a"},
        "e4 e5",
        4 + comment.count("\n"),
    )
