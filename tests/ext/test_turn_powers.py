"""Actions, closing steps, earned moves, a turn cut short, and bans that come before duties."""

import pytest

from houserules import Game, ext
from houserules.testing import check_preset
from tests.playing import board, ending, play, standing, targets
from tests.sandbox import rule

USED = {color: ext.StateKey(color, False) for color in ext.COLORS}


def movers(game, moves):
    return "".join(game.play(move).color[0] for move in moves.split())


def once(offer, act=lambda ctx: None, hook="side_moves", **hooks):
    """A rule whose action each side can take one time."""

    def apply_special_move(self, ctx):
        ctx.state[USED[ctx.color]] = True
        act(ctx)

    listing = {hook: lambda self, ctx: [] if ctx.state[USED[ctx.color]] else offer(ctx)}
    return rule(apply_special_move=apply_special_move, **listing, **hooks)


def waiting(free):
    return once(lambda ctx: [ctx.action("wait", "Wait", free=free)])


def test_an_action_is_written_by_what_the_player_chooses():
    def offer(ctx):
        king = ctx.piece_at("e1")
        return [
            ctx.action("a", "A"),
            ctx.action("b", "B", king),
            ctx.action("c", "C", square="e4"),
            ctx.action("d", "D", square="e4", piece_type="queen"),
            ctx.action("e", "E", king, "e5"),
            ctx.action("f", "F", king, "e2"),
        ]

    actions = [move for move in board("Ke1 ke8", once(offer)).legal_moves() if move.is_action]
    assert list(map(str, actions)) == ["0000", "e1e1", "@e4", "Q@e4", "e1e5", "e1e2:probe-f"]


def test_a_counted_action_is_the_move_and_may_not_leave_a_check():
    game = Game(presets=[waiting(free=False)])
    assert movers(game, "0000 e5") == "wb"
    assert board("Ke1 ke8 re7", "probe").why_illegal("0000")


def test_a_pawn_that_acts_without_moving_does_not_restart_the_draw_clock():
    game = board("Ke1 Pa2 ke8", once(lambda ctx: [ctx.action("a", "A", ctx.piece_at("a2"))]))
    game.play("a2a2")
    assert game.fen().endswith(" 1 1")


def test_a_free_action_is_not_counted_and_leaves_en_passant_open():
    game = board("Ke1 Pe2 ke8 pd4", waiting(free=True))
    assert movers(game, "e4 0000 dxe3") == "wbb"
    game = Game(presets=["probe", "double-move"])
    assert game.play("0000").lines == () and movers(game, "e4 d4 e5") == "wwb"


@pytest.mark.parametrize(("hand", "is_legal"), [("N", True), ("", False)])
def test_in_check_a_free_action_needs_an_answer_to_follow(hand, is_legal):
    fen = f"4k3/8/8/8/8/8/6PP/r6K[{hand}] w"
    game = Game(fen=fen, presets=["crazyhouse", waiting(free=True)])
    assert any(move.is_free for move in game.legal_moves()) == is_legal


def test_a_free_action_that_gives_check_ends_the_turn():
    def act(ctx):
        ctx.move_piece(ctx.piece_at("a1"), "h1", "jump")

    jump = once(lambda ctx: [ctx.action("jump", "Jump", free=True)] * (ctx.color == "white"), act)
    game = board("Kb2 Ra1 kh7", jump)
    play(game, "0000")
    assert (game.turn, game.is_check()) == ("black", True)


def test_a_free_action_that_wins_the_race_still_gives_black_its_turn():
    def act(ctx):
        ctx.move_piece(ctx.piece_at("a6"), "a8", "jump")

    jump = once(lambda ctx: [ctx.action("jump", "Jump", free=True)] * (ctx.color == "white"), act)
    game = board("Ka6 Nb1 kh7", "racing-kings", jump)
    play(game, "0000 Nc3 Kh8")
    assert ending(game) == (None, "race")


def test_the_check_names_a_free_action_that_never_runs_out():
    endless = rule(side_moves=lambda self, ctx: [ctx.action("wait", "Wait", free=True)])
    with pytest.raises(AssertionError, match="free action 'Wait' of 'probe' can be taken for ever"):
        check_preset(endless, layouts=["gardner"])


def walling():
    def offer(ctx):
        free = [square for square in ctx.centre if ctx.is_free(square)]
        return [ctx.action("wall", "Build a wall", square=each, free=True) for each in free]

    def on_turn_end(self, ctx):
        ctx.state[USED[ctx.color]] = False

    def act(ctx):
        ctx.make_hole(ctx.move.to_square)

    return once(offer, act, "closing_moves", on_turn_end=on_turn_end)


def test_a_closing_step_must_follow_the_last_move_and_leaves_en_passant_open():
    game = board("Ke1 Pb2 ke8 pa4", walling())
    game.play("b4")
    assert {str(move) for move in game.copy().legal_moves()} == {"@d4", "@e4", "@d5", "@e5"}
    assert "must end with “Build a wall”" in game.why_illegal("Kd1")
    assert movers(game, "@d4 axb3 @e4") == "wbb"
    assert movers(Game(presets=["probe", "double-move"]), "a3 b3 @d4 a6") == "wwwb"


def earning():
    return rule(on_after_capture=lambda self, ctx: ctx.move_again(ctx.color))


def test_an_earned_move_adds_to_the_turn_unless_there_is_a_check_to_answer():
    assert movers(board("Ke1 Ra1 ke8 pa5", earning()), "Rxa5 Ra4 Kd8") == "wwb"
    assert movers(board("Ke1 Ra1 ke8 pa5", "probe", "double-move"), "Rxa5 Ra4 Ra3 Kd8") == "wwwb"
    assert movers(board("Ke1 Ra1 ke8 na8", "probe"), "Rxa8+ Ke7 Ra1 Ke8") == "wbwb"


def halting():
    return rule(on_after_move=ext.only("king")(lambda self, ctx: ctx.end_turn()))


def test_a_rule_can_end_a_long_turn():
    assert movers(board("Ke1 Ra1 ke8", halting(), "double-move"), "Kd1 Kd8 Ra2 Ra3") == "wbww"


def test_a_monster_may_not_end_its_turn_in_check_by_that():
    assert "d1" not in targets(board("Ke1 ke8 rd8", halting(), "monster-rules"), "e1")


def test_a_duty_to_capture_follows_a_ban():
    def restrict_moves(self, ctx):
        return [move for move in ctx.moves if move.to_square != "a5"]

    game = board("Ra1 na5", "suicide-chess", rule(restrict_moves=restrict_moves))
    game.play("Ra2")
    assert standing(game) == {"Ra2", "na5"}


@pytest.mark.parametrize("make", [lambda: waiting(free=True), walling, earning, halting])
def test_each_keeps_the_engines_promises(make):
    check_preset(make(), presets=["double-move@white"], layouts=["gardner"], games=1, half_moves=20)
