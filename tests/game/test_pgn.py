import io
import itertools
import random
from pathlib import Path

import pytest

from houserules import Game, HouserulesError, read_pgn

ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def read(text):
    (game,) = read_pgn(io.StringIO(text))
    return game


def played(moves, **setup):
    game = Game(**setup)
    for move in moves.split():
        game.play(move)
    return game


def essence(game):
    log = [(record.uci, record.san, record.lines) for record in game.move_log]
    pieces = [(piece.square, piece.id, piece.type, piece.get("Hp")) for piece in game.pieces()]
    return game.fen(), game.presets, game.result, log, pieces, game.legal_moves()


def assert_survives(game):
    again = read(game.to_pgn())
    assert essence(again) == essence(game)
    assert again.to_pgn() == game.to_pgn()


def test_an_orthodox_game_is_written_as_standard_pgn():
    game = played("f3 e5 g4 Qh4")
    game.tags.update(White='A "B"\nC\\', ECO="A00")
    assert game.to_pgn() == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n'
        '[White "A \\"B\\" C\\\\"]\n[Black "?"]\n[Result "0-1"]\n[ECO "A00"]\n\n'
        "1. f3 e5 2. g4 Qh4# 0-1\n"
    )
    assert read(game.to_pgn()).tags["White"] == 'A "B" C\\'


def test_a_game_from_a_position_has_its_fen_and_starts_at_its_number():
    assert (
        played("Nf6 d3", fen=ITALIAN)
        .to_pgn()
        .endswith(f'[SetUp "1"]\n[FEN "{ITALIAN}"]\n\n4... Nf6 5. d3 *\n')
    )


def test_a_turn_of_two_moves_has_one_number():
    game = played("e4 d4 e5 d5 Nf3", presets=["double-move"])
    assert game.to_pgn().endswith("\n1. e4 d4 1... e5 d5 2. Nf3 *\n")


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. o-o",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O\u2013O",
        "1. e4! e5?! 2. Ngf3+- Nbc6± 3. Bc4 $14 (3. Bb5 {Spanish}) Bc5+/- ; Italian\n4. O-O",
        '[variant "From Position"]\n[fen "' + ITALIAN + '"]',
    ],
)
def test_moves_are_read_as_people_write_them(text):
    assert read(text).fen() == ITALIAN


@pytest.mark.parametrize("promotion", ["bxa8Q", "bxa8=Q", "bxa8(Q)", "bxa8/Q", "ba8q", "b7a8q"])
def test_a_promotion_is_read_in_each_style(promotion):
    game = read(f'[FEN "r3k3/1P6/8/8/8/8/8/4K3 w - -"] 1. {promotion}')
    assert game.piece_at("a8").type == "queen"


@pytest.mark.parametrize("capture", ["exd6 e.p.", "exd6e.p.", "exd6 ep", "exd6ep", "ed6", "e5:d6"])
def test_en_passant_is_read_in_each_style(capture):
    assert read(f"1. e4 h6 2. e5 d5 3. {capture} h5 *").move_log[4].is_en_passant


def test_a_chess960_start_is_known_without_its_tag():
    start = Game("chess960", seed=100)
    assert read(f'[FEN "{start.fen()}"] *').setup == start.setup


def test_play_past_a_forced_draw_is_followed_and_can_be_saved():
    game = read(SHUFFLE * 5 + "e4 e5 *")
    assert (len(game.move_log), game.result) == (22, None)
    assert Game.from_json(game.to_json()).fen() == game.fen()
    assert_survives(game)


@pytest.mark.parametrize(
    ("text", "winner", "reason"),
    [
        ("1. e4 1-0", "white", "resignation"),
        ('[Result "0-1"] 1. e4', "black", "resignation"),
        ('[Termination "Time forfeit"] 1. e4 0-1', "black", "timeout"),
        ("1. e4 1/2-1/2", None, "agreement"),
        (SHUFFLE * 2 + "1/2-1/2", None, "repetition"),
        ("1. f3 e5 2. g4 Qh4 1-0", "black", "checkmate"),
    ],
)
def test_the_stated_result_ends_a_game_that_its_moves_do_not(text, winner, reason):
    result = read(text).result
    assert (result.winner, result.reason) == (winner, reason)


def test_a_resigned_game_can_be_taken_back_and_played_on():
    game = read('[Termination "Time forfeit"] 1. e4 1-0')
    game.undo()
    game.play("e5")
    assert "Termination" not in game.to_pgn()
    assert game.to_pgn().endswith("1. e4 e5 *\n")


@pytest.mark.parametrize(
    "end",
    [
        lambda game: game.resign("white"),
        lambda game: game.forfeit("black"),
        Game.agree_draw,
        Game.claim_draw,
    ],
)
@pytest.mark.parametrize("presets", [[], ["last-piece-standing"]])
def test_every_ending_survives_the_round_trip(end, presets):
    game = played("e4 d5 exd5 e6 " + SHUFFLE * 2, presets=presets)
    end(game)
    assert_survives(game)


def test_rule_changes_survive_the_round_trip():
    game = played("e4 d5")
    game.activate("piece-hp@black:hp=3")
    game.play("exd5")
    game.activate("double-move", immediate=False)
    for move in ["Nf6", "exd5", "exd5"]:
        game.play(move)
    game.deactivate("piece-hp", immediate=False)
    assert "{Presets now: piece-hp. [%houserules " in game.to_pgn()
    assert_survives(game)
    again = read(game.to_pgn())
    for move in ["h6", "h5"]:
        again.play(move)
    assert [preset["id"] for preset in again.presets] == ["double-move"]


def test_a_profile_and_its_swaps_survive_the_round_trip():
    def tough(piece_type):
        entry = {"kind": "hp-bonus", "pieceType": piece_type, "value": 2}
        return {"name": f"}}] {piece_type}", "perType": [entry]}

    game = played("e4 d5", presets=["piece-hp"], profile=tough("pawn"))
    game.swap_profile(tough("knight"))
    game.play("exd5")
    assert read(game.to_pgn()).profile == game.profile != Game(profile=tough("pawn")).profile
    assert_survives(game)


def test_a_layout_of_ones_own_survives_whatever_its_name():
    layout = {"name": 'a"]\n{é}\\', "fen": "r7k1/10/10/10/10/10/10/10/P9/K8Z w - - 0 1"}
    game = played("Zj2 Kh10", layout=layout)
    assert read(game.to_pgn()).setup == game.setup
    assert_survives(game)


@pytest.mark.parametrize(
    ("layout", "presets"),
    [
        ("capablanca", ["wrap-board", "piece-hp", "explosive-rook"]),
        ("monster", ["monster-rules"]),
        ("dunsany", ["suicide-chess"]),
        ("chess960", ["crazyhouse", "double-move", "piece-hp"]),
        ("classic", ["berolina-pawns-2", "bouncing-pieces", "knights-leap-twice"]),
        ("dual-classic", ["royalty-transfer", "double-pawn-sprint", "pawn-diagonal-no-capture"]),
        ("los-alamos", ["pawns-move-backward", "rook-warp", "queen-splits"]),
    ],
)
def test_random_house_rules_games_survive_the_round_trip(layout, presets):
    rng = random.Random(layout)
    for seed in range(3):
        game = Game(layout, presets=presets, seed=seed)
        while len(game.move_log) < 80 and (moves := game.legal_moves()):
            game.play(rng.choice(moves))
        assert_survives(game)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. e4 e5\n2. Ke3 *", r"game 2, move 2\. Ke3 \(line 4\): .*king"),
        ("1. e4 Zz9 *", r"game 2, move 1\.\.\. Zz9 .* is not a move"),
        ("1. f3 e5 2. g4 Qh4 3. a3 *", "The game is over"),
        ('[Variant "Atomik"] *', r"game 2 \(line 3\): unknown variant 'Atomik'.*'Atomic'"),
        ('[Variant "Chess960"] 1. e4 *', "needs a FEN tag"),
        ('[Variant "House rules"] 1. e4 *', "HouseRules tag is missing"),
        ('[FEN "8/7 w"] *', "rank 1 has 7"),
        ('[Result "1-0"] 1. e4 0-1', "says 1-0, but the moves end with 0-1"),
        ("1. e4 {[%houserules ???]} *", "damaged"),
    ],
)
def test_a_bad_game_is_named_and_the_later_ones_are_read(text, message):
    pgn = f"1. d4 *\n\n{text}\n\n1. c4 *"
    with pytest.raises(HouserulesError, match=message):
        list(read_pgn(io.StringIO(pgn)))
    errors = []
    games = read_pgn(io.StringIO(pgn), on_error=errors.append)
    assert [game.move_log[0].san for game in games] == ["d4", "c4"]
    assert len(errors) == 1


def test_a_file_of_prose_is_refused_and_an_empty_one_has_no_games():
    with pytest.raises(HouserulesError, match="holds no game: 'Dear' is not a move"):
        list(read_pgn(io.StringIO("Dear reader, hello.")))
    assert list(read_pgn(io.BytesIO(b""))) == []


def test_games_are_read_lazily_from_a_stream_without_an_end():
    class Endless(io.RawIOBase):
        def read(self, size=-1):
            return b"1. e4 e5 *\n" * 100

    assert len(list(itertools.islice(read_pgn(Endless()), 250))) == 250


def test_a_path_is_read_in_any_encoding(tmp_path):
    path = tmp_path / "game.pgn"
    path.write_bytes('[White "Réti"]\r\n\r\n1. Nf3 *\r\n'.encode("utf-16"))
    assert [game.tags["White"] for game in read_pgn(path)] == ["Réti"]
    assert [game.tags["White"] for game in read_pgn(str(path))] == ["Réti"]


def test_the_first_format_of_house_rules_pgn_still_opens():
    (game,) = read_pgn(Path(__file__).parents[1] / "fixtures" / "house_rules_v1.pgn")
    assert game.fen() == "rnqknr/ppp1pp/3P2/P5/1P1PPP/RNQKNR b - - 0 3"
    assert game.piece_at("d4").get("Hp") == 1
    assert [(preset["id"], preset["scope"]) for preset in game.presets] == [
        ("piece-hp", "both"),
        ("explosive-rook", "white"),
        ("double-move", "both"),
    ]
    assert game.result.reason == "timeout"


@pytest.mark.parametrize("null", ["--", "Z0", "0000", "@@@@", "--!"])
def test_a_null_move_hands_the_turn_over(null):
    game = read(f"1. e4 {null} 2. e5 d5 3. {null} a6 *")
    assert game.fen() == "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 4"
    assert game.to_pgn().replace(" $1", "").endswith("1. e4 -- 2. e5 d5 3. -- a6 *\n")
    assert essence(Game.from_json(game.to_json())) == essence(game)
    assert_survives(game)


def test_only_a_recorded_game_can_pass_and_never_out_of_check():
    with pytest.raises(HouserulesError, match="is not a move"):
        Game().play("--")
    with pytest.raises(HouserulesError, match="in check cannot pass"):
        read("1. e4 f6 2. Qh5+ -- *")


@pytest.mark.parametrize(
    ("variant", "preset"),
    [
        ("Crazyhouse960", "crazyhouse"),
        ("Atomic 960", "atomic"),
        ("Kingofthehill960", "king-of-the-hill"),
        ("3check960", "three-check"),
    ],
)
def test_a_variant_may_have_a_shuffled_start(variant, preset):
    fen = "bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w GDgd - 0 1"
    game = read(f'[Variant "{variant}"] [FEN "{fen}"] 1. O-O *')
    assert (game.setup["layout"], game.presets[0]["id"]) == ("chess960", preset)
    assert_survives(game)
    with pytest.raises(HouserulesError, match=f"a {variant} game needs a FEN tag"):
        read(f'[Variant "{variant}"] 1. e4 *')


@pytest.mark.parametrize("variant", ["Capablanca", "Capahouse"])
def test_a_variant_may_have_a_wider_board(variant):
    game = read(f'[Variant "{variant}"] 1. Ad3 Cg6 *')
    assert game.piece_at("g6").type == "chancellor"
    assert_survives(game)


def test_giveaway_has_castling_and_antichess_has_not():
    moves = "1. g3 a6 2. Nf3 a5 3. Bg2 h6 4. O-O *"
    game = read(f'[Variant "Giveaway"] {moves}')
    assert '[Variant "Giveaway"]' in game.to_pgn()
    assert_survives(game)
    with pytest.raises(HouserulesError, match="cannot castle under Antichess"):
        read(f'[Variant "Antichess"] {moves}')
