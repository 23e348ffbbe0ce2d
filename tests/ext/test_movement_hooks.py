import logging
from dataclasses import replace

import pytest

from houserules import Game, IllegalMoveError, ext
from houserules.testing import check_preset, type_of
from tests.playing import board, play, promotions, squares, targets
from tests.sandbox import rule

ROOKS = "Ke1 Ra1 Pa3 ke8 ra8 pa6"


def moves_to(*names):
    return ext.only("rook")(lambda self, ctx: [ctx.move_to(name) for name in names])


def moving_as(betza):
    @ext.only("rook")
    def modify_movement(self, ctx):
        ctx.lines = ext.parse_betza(betza)

    return modify_movement


def test_modify_movement_is_chained_in_order_and_scoped_by_the_piece():
    def add_a_leap(self, ctx):
        ctx.lines += ext.parse_betza("N")

    rule("b-leap", modify_movement=ext.only("rook")(add_a_leap))
    rule("a-step", modify_movement=moving_as("W"))
    game = board(ROOKS, "b-leap@white", "a-step")
    assert targets(game, "a1") == squares("a2 b1 b3 c2")
    game.play("Kd1")
    assert targets(game, "a8") == squares("a7 b8")


def test_modify_movement_runs_once_for_a_kind_of_piece():
    calls = []
    game = Game(
        presets=[rule(modify_movement=lambda self, ctx: calls.append((ctx.type, ctx.color)))]
    )
    game.perft(2)
    assert len(calls) == len(set(calls)) == 12


def test_reach_and_edge_rules_apply_to_lines_that_a_later_preset_adds():
    game = board(
        "Ke1 Ra1 ke8", "short-sliders:reach=1", "wrap-board", rule(modify_movement=moving_as("B"))
    )
    assert targets(game, "a1") == squares("b2 h2")


def test_an_edge_rule_of_your_own_moves_and_gives_check():
    def torus(walk):
        return replace(walk, rank=walk.rank % walk.ranks) if 0 <= walk.file < walk.files else None

    game = board(
        "Ke4 Ra1 Pb2 kb7", rule(modify_movement=lambda self, ctx: ctx.add_edge_rule(torus))
    )
    assert game.play("Rb1").is_check


def test_set_movement_gives_one_piece_its_own_table():
    def modify_movement(self, ctx):
        if ctx.modifiers == "winged":
            ctx.lines += ext.parse_betza("N")

    winged = rule(
        modify_movement=modify_movement,
        on_after_move=lambda self, ctx: ctx.set_movement(ctx.piece, "winged"),
    )
    game = board("Ke1 Ra1 Rh1 ke8", winged)
    play(game, "Ra2 Kd8")
    assert "b4" in targets(game, "a2") and "g3" not in targets(game, "h1")
    game.deactivate(winged)
    assert "b4" not in targets(game, "a2")


def test_piece_modifiers_are_collected_with_the_source_preset():
    for name in ("one", "two"):
        rule(name, piece_modifiers=ext.only("rook")(lambda self, ctx: {"hp-bonus": 1}))
    game = board(ROOKS, "piece-hp", "one", "two@white")
    assert [game.piece_at(square).get("Hp") for square in ("a1", "a8", "e1")] == [4, 3, 2]
    assert "preset" in str(game.explain("a1"))
    game.deactivate("two")
    assert game.piece_at("a1").get("MaxHp") == 3


def test_the_first_override_counts_and_a_second_logs_one_warning(caplog):
    rule("a-silent", override_piece_moves=lambda self, ctx: None)
    rule("b-first", override_piece_moves=moves_to("h4"))
    rule("c-second", override_piece_moves=moves_to("h5"))
    with caplog.at_level(logging.WARNING, "houserules"):
        game = board(ROOKS, "c-second", "b-first", "a-silent")
    assert targets(game, "a1") == {"h4"}
    assert caplog.messages == [
        "'b-first' and 'c-second' both override the moves of a rook; the first is used"
    ]


def test_moves_are_built_from_override_transforms_extras_and_filters_in_that_order():
    def shifted(right, up):
        return ext.only("rook")(
            lambda self, ctx: [
                ctx.move_to(ctx.offset(move.to_square, right, up)) for move in ctx.generate()
            ]
        )

    def no_g_file(self, ctx):
        return [move for move in ctx.moves if move.to_square[0] != "g"]

    presets = [
        rule("a-filter", filter_moves=no_g_file),
        rule("b-extra", extra_moves=moves_to("b5", "g5")),
        rule("c-inner", transform_move_generator=shifted(1, 0)),
        rule("d-outer", transform_move_generator=shifted(0, 1)),
        rule("e-override", override_piece_moves=moves_to("c3", "f3")),
    ]
    assert targets(board("Ke1 Ra1 ke8", *presets), "a1") == squares("d4 b5")


def test_an_extra_move_attacks_and_cannot_get_past_the_self_check_rule():
    game = board("Ke1 Re2 kc8 qe7", rule(extra_moves=moves_to("b8")) + "@white")
    assert "b8" not in targets(game, "e2")
    assert "b8" not in targets(board("Ke1 Re2 kc8 nb8", "probe@white", turn="black"), "c8")
    assert board("Ke1 Re2 kb8", "probe@white", turn="black").is_check()


def test_an_extra_move_spares_friends_promotes_and_is_listed_once():
    leap = rule(
        extra_moves=ext.only("pawn")(lambda self, ctx: [*map(ctx.move_to, ("c3", "e1", "a8"))])
    )
    game = board("Ke1 Pc2 kh5", leap)
    listed = sorted(str(move) for move in game.legal_moves() if move.from_square == "c2")
    assert listed == ["c2a8b", "c2a8n", "c2a8q", "c2a8r", "c2c3", "c2c4"]


def test_a_filtered_move_is_no_attack_and_its_refusal_names_the_preset():
    def sideways(self, ctx):
        return [move for move in ctx.moves if move.to_square[1] == ctx.piece.square[1]]

    game = board("Kh1 Re1 ke8", rule("crab", filter_moves=ext.only("rook")(sideways)))
    assert game.why_illegal("Re2") == "The rook on e1 cannot move to e2 under Crab. A test rule."
    assert not game.play("Kh2").is_check


def test_may_capture_is_scoped_by_the_victim_and_any_no_counts():
    rule("a-yes", may_capture=lambda self, ctx: True)
    rule("b-no", may_capture=lambda self, ctx: False)
    game = board("Ke1 Ra1 ke8 ra8", "a-yes", "b-no@black")
    assert "a8" not in targets(game, "a1")
    game.play("Ke2")
    assert "a1" in targets(game, "a8")


def test_promotion_choices_are_chained_and_with_none_the_pawn_stays_one():
    rule("a-none", promotion_choices=lambda self, ctx: [])
    rule("b-camel", promotion_choices=lambda self, ctx: [*ctx.choices, "camel"])
    assert promotions(board("Ke1 Pa7 kh5", "b-camel", "a-none")) == {"camel"}
    assert len(promotions(board("Ke1 Pa7 kh5", "a-none@black"))) == 4
    game = board("Ke1 Pa7 kh5", "a-none")
    game.play("a8")
    assert type_of(game, "a8") == "pawn"


def test_castling_pieces_is_chained_and_scoped():
    rule("a-queen", castling_pieces=lambda self, ctx: ext.Castling("queen", usable=False))
    rule("b-allow", castling_pieces=lambda self, ctx: replace(ctx.castling, usable=True))
    game = board("Kb2 Qe1 Rh1 kd8 ra8", "a-queen@white", "b-allow", castling="Kq")
    play(game, "O-O O-O-O")
    assert (type_of(game, "g1"), type_of(game, "c8")) == ("queen", "king")


def test_resets_draw_clock_is_chained_and_scoped():
    rule("a-never", resets_draw_clock=lambda self, ctx: False)
    rule("b-opposite", resets_draw_clock=lambda self, ctx: not ctx.resets)
    game = Game(presets=["a-never", "b-opposite@black"])
    game.play("e4")
    assert game.fen().endswith(" 1 1")
    game.play("Nf6")
    assert game.fen().endswith(" 0 2")


def test_side_moves_are_collected_and_each_is_applied_by_its_owner():
    for piece_type in ("knight", "bishop"):
        rule(
            piece_type + "s",
            side_moves=lambda self, ctx, name=piece_type: ctx.drops(name, margin=3),
            apply_special_move=lambda self, ctx, name=piece_type: ctx.spawn_piece(
                name, ctx.color, ctx.move.to_square, "summon"
            ),
        )
    game = board("Ke1 kh8 re8", "knights", "bishops@white")
    drops = {str(move) for move in game.legal_moves() if move.drop}
    assert drops == {"N@e4", "N@e5", "B@e4", "B@e5"}
    game.play("B@e4")
    assert type_of(game, "e4") == "bishop"
    assert {move.drop for move in game.legal_moves()} == {None, "knight"}


def test_filter_legal_moves_is_chained_and_sees_only_legal_moves():
    seen = []

    def first_two(self, ctx):
        seen.append({str(move) for move in ctx.moves})
        return sorted(ctx.moves, key=str)[:2]

    rule("a-two", filter_legal_moves=first_two)
    rule("b-last", filter_legal_moves=lambda self, ctx: ctx.moves[-1:])
    game = board("Ka1 kh8 rc2", "b-last", "a-two")
    assert seen == [{"a1b1"}]
    game.play("Kb1")
    assert [str(move) for move in game.legal_moves()] == ["c2b2"]
    with pytest.raises(IllegalMoveError, match="not allowed under B-Last"):
        game.play("Ra2")


def test_a_piece_type_may_move_by_a_function():
    def to_the_mirror_square(ctx):
        file, rank = ctx.coordinates(ctx.piece.square)
        return [ctx.move_to(ctx.square(ctx.files - 1 - file, ctx.ranks - 1 - rank))]

    ext.register(ext.PieceType("mirror", "Mirror", "m", to_the_mirror_square))
    game = board("Ke1 Ma1 kg8", turn="black")
    assert "h8" not in targets(game, "g8")
    layout = {"fen": "rmbqk/ppppp/5/5/PPPPP/RMBQK w"}
    check_preset("piece-hp", layouts=[layout], games=1, half_moves=20)
