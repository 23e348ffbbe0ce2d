from dataclasses import replace

import pytest

from houserules import Game, HouserulesError, ext
from houserules.bot import best_move
from houserules.testing import royals_of
from tests.playing import board, ending, play, targets
from tests.sandbox import rule


def royal(piece_type):
    return lambda self, ctx: ctx.pieces(ctx.color, piece_type)


def test_royal_pieces_are_united_and_scoped():
    rule("rooks", royal_pieces=royal("rook"))
    rule("queens", royal_pieces=royal("queen"))
    game = Game(presets=["rooks@white", "queens@white"])
    assert (royals_of(game, "white"), royals_of(game, "black")) == (["a1", "d1", "h1"], ["e8"])


@pytest.mark.parametrize(("answer", "royals"), [(None, ["e1"]), ([], [])])
def test_no_answer_means_the_kings_and_an_empty_one_no_royalty(answer, royals):
    game = Game(presets=[rule(royal_pieces=lambda self, ctx: answer)])
    assert royals_of(game, "white") == royals


def answering(hook, *answers):
    """A preset for each answer, in the order in which they act."""
    return [
        rule(f"says-{number}", **{hook: lambda self, ctx, answer=answer: answer})
        for number, answer in enumerate(answers)
    ]


def test_the_first_answer_says_whether_a_royal_death_loses():
    game = board("Ke1 Ra8 ke8 ph7", "piece-hp:hp=1", *answering("is_royal_loss", None, False, True))
    game.play("Rxe8")
    assert game.result is None


def test_the_first_answer_says_whether_a_piece_may_become_royal():
    seen = []
    ask = rule(on_activate=lambda self, ctx: seen.append(ctx.may_become_royal(ctx.piece_at("a1"))))
    Game(presets=[ask, *answering("may_become_royal", None, True, False)])
    Game(presets=[ask, "says-2"])
    Game(presets=[ask])
    assert seen == [True, False, False]


def test_the_first_answer_replaces_the_test_for_check_and_is_scoped():
    presets = [f"{name}@black" for name in answering("is_in_check", None, False, True)]
    game = board("Ke1 Ra1 ke8 rh8", *presets)
    assert not game.play("Ra8").is_check
    assert game.play("Rh1").is_check


def test_any_no_switches_the_self_check_rule_off_for_that_side():
    presets = [f"{name}@white" for name in answering("should_filter_self_check", True, False)]
    game = board("Ke1 Rf2 ke8 rd7", *presets)
    game.play("Kd1")
    assert "f8" not in targets(game, "e8")
    game.play("Rxd1")
    assert ending(game) == ("black", "royal-loss")


def test_any_yes_lets_a_move_leave_the_side_in_check():
    game = board("Ke1 ke8 rd7", *answering("may_stay_in_check", False, True))
    assert "d1" in targets(game, "e1")


def test_a_side_with_a_reserve_has_not_lost_its_last_piece():
    game = board("Ra1 ra8", *answering("has_reserve", False, True))
    game.play("Rxa8")
    assert ending(game) == (None, "stalemate")


def test_the_first_result_ends_the_game_whatever_its_scope():
    def after_a_turn(winner):
        return lambda self, ctx: ext.Result(winner, self.id) if ctx.turns_played else None

    rule("a-white", game_result=after_a_turn("white"))
    rule("b-black", game_result=after_a_turn("black"))
    game = Game(presets=["b-black", "a-white@black"])
    game.play("e4")
    assert (ending(game), game.legal_moves()) == (("white", "a-white"), [])


def test_a_declared_result_comes_before_a_royal_loss():
    def on_after_capture(self, ctx):
        ctx.declare_result(ext.Result("black", "martyr"))
        ctx.declare_result(ext.Result(None, "too-late"))

    game = board("Ke1 Ra8 ke8", "piece-hp:hp=1", rule(on_after_capture=on_after_capture))
    game.play("Rxe8")
    assert ending(game) == ("black", "martyr")


def test_adjust_result_is_chained():
    rule("a-wins", adjust_result=lambda self, ctx: replace(ctx.result, winner="white"))
    rule(
        "b-flips",
        adjust_result=lambda self, ctx: replace(ctx.result, winner=ext.opponent(ctx.result.winner)),
    )
    game = board("Kh1 Qb5 ka8", "b-flips@black", "a-wins")
    game.play("Qb6")
    assert ending(game) == ("black", "stalemate")


def test_adjust_result_may_play_on_past_a_draw_by_the_clock():
    late = "4k3/8/8/8/8/8/8/R3K3 w - - 149 90"
    game = Game(fen=late, presets=answering("adjust_result", None))
    game.play("Ra2")
    assert game.result is None and not game.can_claim_draw()


def test_only_a_lone_preset_may_call_the_material_insufficient():
    presets = answering("has_insufficient_material", True, True)
    assert ending(Game(presets=presets[:1])) == (None, "insufficient-material")
    assert ending(Game(presets=presets)) is None


def test_a_preset_reads_and_writes_its_own_fen_field():
    gold = ext.StateKey("gold", "0+0")

    def read_fen(self, ctx):
        ctx.state[gold] = ctx.fen.extras[0]
        return replace(ctx.fen, extras=())

    rich = rule(
        read_fen=read_fen, write_fen=lambda self, ctx: replace(ctx.fen, extras=(ctx.state[gold],))
    )
    fen = "4k3/8/8/8/8/8/8/R3K3 w - - 7+9 0 1"
    assert Game(fen=fen, presets=[rich]).fen() == fen
    with pytest.raises(HouserulesError, match="which no active preset uses"):
        Game(fen=fen)


def test_a_hook_can_look_at_a_move_without_making_it():
    def checks_first(self, ctx):
        def gives_check(move):
            with ctx.trying(move):
                return ctx.is_in_check(ext.opponent(ctx.color))

        return [move for move in ctx.moves if gives_check(move)] or ctx.moves

    game = Game(presets=[rule(filter_legal_moves=checks_first)])
    play(game, "e4 f6")
    assert [str(move) for move in game.legal_moves()] == ["d1h5"]


def test_hints_to_the_bot_are_summed_whatever_their_scope():
    def liking(**worths):
        return lambda self, ctx: sum(worths.get(piece.square, 0) for piece in ctx.pieces(ctx.color))

    rule("a-edge", evaluate=liking(a3=900, h3=600))
    rule("b-edge", evaluate=liking(a3=-900, h3=600, b3=900))
    game = Game(presets=["a-edge@black", "b-edge"])
    assert best_move(game, nodes=25, seed=0).to_square == "h3"
