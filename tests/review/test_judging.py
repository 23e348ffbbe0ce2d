"""No test depends on which of several good moves the bot picks, or on an exact score."""

import pytest

from houserules import Game
from houserules.bot import Line
from houserules.review.chances import grade_of
from houserules.review.judging import judge, opinion
from houserules.review.playout import play_out
from houserules.review.reasons import reason
from houserules.review.searching import Effort
from tests.modifiers.kit import block
from tests.own_rules import PASSING, moves, pieces, rule
from tests.playing import board, play

EFFORT = Effort(nodes=500, seconds=60)
# White's queen can go to g4, where a pawn takes it.
QUEENS = "Kg1 Qd1 Pf2 Pg2 Ph3 kg8 qc7 pf7 pg7 ph5"
GENTLE_PAWNS = rule(
    "Gentle pawns", block("forbid", moves=moves(by=pieces(types="pawn"), kind="capture"))
)


def verdict_on(game, text, effort=EFFORT):
    move = next(move for move in game.legal_moves() if move.uci() == text)
    after = game.copy()
    after.play(move)
    fen = game.fen()
    verdict = judge(game, move, after, effort)
    assert game.fen() == fen
    return verdict


def line_of(game, texts, score):
    game, line = game.copy(), []
    for text in texts.split():
        line += [move for move in game.legal_moves() if move.uci() == text]
        game.play(text)
    return Line(tuple(line), score)


def ucis(records):
    return [record.uci for record in records]


def test_a_pawn_matters_in_a_level_game_and_a_rook_does_not_in_a_decided_one():
    assert [grade_of(0, -loss) for loss in (40, 100, 200, 300)] == [
        None,
        "inaccuracy",
        "mistake",
        "blunder",
    ]
    assert grade_of(1500, 1000) is grade_of(-1000, -1500) is grade_of(0, 300) is None


def test_a_hung_queen_is_a_blunder_with_its_reason_its_reply_and_a_better_move():
    verdict = verdict_on(board(QUEENS), "d1g4")
    fault = verdict.fault
    assert fault.grade == "blunder" and fault.reason.startswith("It loses a queen")
    assert "queen" in [move.victim for move in fault.reply]
    assert verdict.standing.chances == fault.has < 0.1 < 0.4 < fault.could_have
    assert len(fault.better) >= 4
    assert verdict_on(board(QUEENS), fault.better[0].uci).fault is None


def test_chances_are_whites_and_a_fault_is_its_movers():
    game = board("Kg1 Qc2 Pf2 Pg2 Ph4 kg8 qd8 pf7 pg7 ph6", turn="black")
    verdict = verdict_on(game, "d8g5")
    assert verdict.fault.has < 0.1 and verdict.standing.chances > 0.9
    assert float(verdict.standing.evaluation) > 5


def test_the_same_move_is_sound_where_the_rules_protect_the_piece():
    army = "Kg1 Nf3 Pf2 Pg2 Ph2 kg8 nb8 pf7 pg7 ph6"
    assert verdict_on(board(army), "f3g5").fault.reason == "It loses a knight."
    assert verdict_on(board(army, setup={"rules": [GENTLE_PAWNS]}), "f3g5").fault is None


@pytest.mark.parametrize(
    ("army", "move", "words"),
    [
        ("Kg1 Ra1 Pf2 Pg2 Ph2 kg8 rd8 pf7 pg7 ph6", "a1a7", "It allows checkmate in one move."),
        ("Kg1 Ra1 Pf2 Pg2 Ph3 kg8 rc2 pf7 pg7 ph7", "g1h2", "It misses checkmate in two moves."),
        ("Kf7 Qb1 kh8", "b1g6", "It ends the game in a draw."),
        ("Kg1 Nc3 Pf2 Pg2 Ph3 kg8 ra4 pf7 pg7 ph6", "g1h2", "It misses the chance to win a rook."),
        ("Kg1 Qd1 Pf2 Pg2 Ph3 kg8 qb8 nd5 pe6 pg7 ph6", "d1d5", "It loses a queen for a knight."),
    ],
)
def test_the_reason_is_what_the_lines_show(army, move, words):
    assert verdict_on(board(army), move).fault.reason == words


def test_where_the_aim_is_to_lose_them_pieces_are_not_blamed():
    def reason_under(*presets):
        game = board("Kg1 Qd1 Pf2 Pg2 Ph3 kg8 qc7 pf5 pg7 ph6", *presets)
        played, best = line_of(game, "d1g4 f5g4", -900), line_of(game, "g1f1", 0)
        return reason(game, play_out(game, played, EFFORT), play_out(game, best, EFFORT))

    assert reason_under().startswith("It loses a queen")
    assert reason_under("suicide-chess") is None


def test_the_bots_own_move_and_an_only_move_are_never_faults():
    game = Game(presets=["atomic"])
    for _ in range(6):
        move = EFFORT.best(game).moves[0]
        verdict = verdict_on(game, move.uci())
        assert verdict.is_best and verdict.fault is None
        game.play(move)
    cornered = board("Kh1 Qd1 Pg2 Ph2 kg8 nf2 pg7 ph7")
    assert [move.uci() for move in cornered.legal_moves()] == ["h1g1"]
    assert verdict_on(cornered, "h1g1").is_best


class Hasty(Effort):
    """At first sight it takes Kf1 for a disaster. Any further look is an honest one."""

    def best(self, game, **options):
        return Line(tuple(move for move in game.legal_moves() if move.uci() == "g2g3"), 0)

    def compare(self, game, among):
        return {move: Line((move,), -900 * (move.uci() == "g1f1")) for move in among}


def test_a_deeper_look_has_the_last_word():
    assert verdict_on(board(QUEENS), "g1f1", Hasty(500, 60)).fault is None


class Shortsighted(Effort):
    """Where it compares two moves, it takes the other for the win of a queen."""

    def times(self, factor):
        return self

    def best(self, game, **options):
        hopes = [move for move in game.legal_moves() if move.uci() == "g2g3"]
        return Line(tuple(hopes), 900) if hopes else EFFORT.best(game)

    def compare(self, game, among):
        return {move: Line((move,), 900 * (move.uci() == "g2g3")) for move in among}


def test_a_better_line_must_keep_its_promise_when_it_is_followed():
    assert verdict_on(board(QUEENS), "g1f1", Shortsighted(500, 60)).fault is None


def test_in_a_turn_of_two_moves_a_piece_may_stand_in_danger_in_between():
    game = board("Kg1 Qd1 Pf2 Pg2 Ph2 kg8 pf7 pg7 ph5 ra8 na7 bb8", "double-move")
    assert verdict_on(game, "d1g4").standing.chances > 0.15
    play(game, "h2h3")
    fault = verdict_on(game, "d1g4").fault
    assert fault.grade == "blunder" and fault.reply[0].color == "black"


def test_a_drop_and_an_action_are_judged_as_moves_are():
    game = Game(fen="6k1/2q2pp1/8/7p/8/7P/5PP1/6K1[Q] w - - 0 1", presets=["crazyhouse"])
    assert verdict_on(game, "Q@g4").fault.grade == "blunder"
    game = board("Kg1 Qg4 Pf2 Pg2 Ph3 kg8 qc7 pf7 pg7 ph5", setup={"rules": [PASSING]})
    (passing,) = [move.uci() for move in game.legal_moves() if move.is_action]
    assert verdict_on(game, passing).fault.grade == "blunder"


def test_in_fog_a_move_is_judged_by_what_its_player_saw_and_the_game_by_the_truth():
    def verdict(queen):
        game = board(f"Kg1 Qd1 Pf2 Pg2 Ph3 kg8 q{queen} pf7 pg7 ph6", "fog-of-war")
        return verdict_on(game, "d1b3")

    safe, ambushed = verdict("e7"), verdict("b8")
    assert safe.fault == ambushed.fault and safe.is_best == ambushed.is_best
    assert ambushed.standing.chances < 0.1 < 0.3 < safe.standing.chances


def test_an_opinion_gives_the_line_and_after_the_end_the_result():
    game = board("Kg1 Ra1 kg8 pf7 pg7 ph7")
    standing, line = opinion(game, EFFORT)
    assert (standing.evaluation, ucis(line)) == ("#1", ["a1a8"])
    game.play("Ra8")
    standing, line = opinion(game, EFFORT)
    assert (standing.chances, standing.evaluation, line) == (1, None, [])
