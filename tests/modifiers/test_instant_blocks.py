import pytest

from tests.modifiers.kit import HP, add, block, game_of, seed, type_at, value
from tests.playing import play, targets

ENEMIES = {"relation": "enemy"}


def on_move(*blocks):
    return [block("on-move", *blocks)]


def spawn(piece_type, where, target=None):
    return block("spawn-piece", pieceType=piece_type, where=where, target=target)


def test_top_level_blocks_run_once_in_written_order():
    game = game_of(
        "Ra1", a1=[seed("Count", 3), block("multiply-attribute", attr="Count", factor=2), add()]
    )
    assert value(game, "a1") == 7
    play(game, "a1a2 h8g8")
    assert value(game, "a2") == 7


def test_top_level_blocks_run_when_all_pieces_have_hit_points():
    game = game_of("Ra1 ra8", a1=[add("Hp", -0.5, ENEMIES)], presets=HP)
    assert value(game, "a8", "Hp") == 1.5


def test_top_level_blocks_run_for_a_piece_that_takes_on_the_type():
    game = game_of("Pa7 kh6", queen=[add()])
    game.play("a7a8q")
    assert value(game, "a8") == 1


def test_a_piece_that_regains_a_type_is_not_seeded_again():
    game = game_of(
        "Ra1 pa7",
        rook=[add(), *on_move(block("transform-piece", pieceType="knight"))],
        knight=on_move(block("transform-piece", pieceType="rook")),
    )
    play(game, "a1a2 h8g8 a2c3")
    assert (type_at(game, "c3"), value(game, "c3")) == ("rook", 1)


def test_values_stay_within_a_thousand():
    game = game_of(
        "Ra1", a1=[seed("Count", -600), block("multiply-attribute", attr="Count", factor=9)]
    )
    assert value(game, "a1") == -1000


def test_hit_points_stay_within_the_maximum_and_zero_is_a_death():
    game = game_of("Ra1 Nb1", a1=on_move(add("Hp", 5)), b1=on_move(seed("Hp", 0)), presets=HP)
    play(game, "a1a2 h8g8 b1c3")
    assert (value(game, "a2", "Hp"), game.piece_at("c3")) == (2, None)


def test_without_hit_points_writes_to_them_do_nothing():
    game = game_of("Ra1", a1=on_move(seed("Hp", 0)))
    game.play("a1a2")
    assert value(game, "a2", "Hp") is None


def test_an_earned_bonus_moves_hit_points_with_the_maximum_but_never_kills():
    game = game_of(
        "Ra1 Nb1",
        a1=on_move(add("HpBonus", 2)),
        presets=HP,
        b1=[seed("HpBonus", 3), *on_move(seed("Hp", 1), seed("HpBonus", 0))],
    )
    play(game, "a1a2 h8g8 b1c3")
    assert (value(game, "a2", "Hp"), value(game, "a2", "MaxHp")) == (4, 4)
    assert (value(game, "c3", "Hp"), value(game, "c3", "MaxHp")) == (1, 2)


def test_earned_range_counts_from_the_next_move():
    game = game_of("Ra1", a1=on_move(add("RangeBonus", -6)))
    play(game, "a1a5 h8g8")
    assert targets(game, "a5") == {"a4", "a6", "b5"}


def test_earned_resistance_is_one_source_of_at_most_one():
    game = game_of("Ra1", a1=[add("DamageResistance", 0.75), add("DamageResistance", 0.75)])
    assert value(game, "a1", "DamageResistance") == 1


def test_damage_goes_through_resistance_with_this_piece_as_attacker():
    game = game_of(
        "Ra1 na5",
        a1=on_move(block("deal-damage", amount=1, target={"squares": ["a5"]})),
        a5=[seed("DamageResistance", 0.5), block("on-damaged", add(target="attacker"))],
        presets=HP,
    )
    game.play("a1b1")
    assert (value(game, "a5", "Hp"), value(game, "b1")) == (1.5, 1)


def test_an_ally_target_leaves_out_the_piece_itself():
    game = game_of("Ra1 Pb3 Pd2 pb2", a1=on_move(add(target={"relation": "ally", "radius": 1})))
    game.play("a1a2")
    assert {piece.square for piece in game.pieces() if piece.get("Count")} == {"b3"}


@pytest.mark.parametrize(
    ("where", "target", "square"),
    [("origin", None, "a3"), ("adjacent", None, "b6"), ("here", {"squares": ["d4"]}, "d4")],
)
def test_a_spawn_appears_where_it_is_told(where, target, square):
    game = game_of("Ra3 pa6", a3=on_move(spawn("bishop", where, target)), presets=HP)
    game.play("a3a5")
    assert (type_at(game, square), game.piece_at(square).color) == ("bishop", "white")
    assert value(game, square, "Hp") == 2


def test_no_spawn_takes_a_square_that_is_taken():
    game = game_of("Ra3", a3=on_move(spawn("bishop", "here")))
    game.play("a3a5")
    assert len(game.pieces()) == 3


def test_a_piece_that_has_not_just_moved_has_no_origin():
    game = game_of("Ra3 pa7", a3=[block("on-turn-start", spawn("bishop", "origin"))])
    play(game, "a3a5 h8g8")
    assert len(game.pieces()) == 4


def test_no_pawn_is_spawned_on_its_last_rank_and_no_royal_type_at_all():
    blocks = on_move(spawn("pawn", "origin"), spawn("queen", "origin"))
    game = game_of("Ra8 kh6", a8=blocks, presets=["coregal"])
    game.play("a8a1")
    assert game.piece_at("a8") is None


def test_a_dying_piece_can_leave_an_heir_beside_it():
    game = game_of("Ra1 na5", a5=[block("on-captured", spawn("defender", "adjacent"))])
    game.play("a1a5")
    assert (type_at(game, "a4"), game.piece_at("a4").color) == ("knight", "black")


def test_a_moves_destination_is_taken_before_the_piece_arrives():
    heir = spawn("knight", "here", {"squares": ["d6"]})
    game = game_of("Pe5 pd7", d7=[block("on-captured", heir)], turn="black")
    play(game, "d7d5 e5d6")
    assert sorted(piece.type for piece in game.pieces()) == ["king", "king", "pawn"]


def test_a_transform_keeps_the_piece_and_is_no_promotion():
    blocks = [seed("Mark", 1), block("on-promotion", add())]
    game = game_of("Pa2", a2=[*blocks, *on_move(block("transform-piece", pieceType="rook"))])
    game.play("a2a3")
    assert (type_at(game, "a3"), value(game, "a3", "Mark"), value(game, "a3")) == ("rook", 1, None)


def test_no_royal_piece_is_transformed():
    game = game_of(
        "Ra1 pa7", a1=on_move(block("transform-piece", pieceType="camel", target=ENEMIES))
    )
    game.play("a1a2")
    assert (type_at(game, "a7"), type_at(game, "h8")) == ("camel", "king")


def test_a_piece_can_take_its_victims_type():
    game = game_of(
        "Ra1 na5 pa7", a1=[block("on-capture", block("transform-piece", pieceType="defender"))]
    )
    game.play("a1a5")
    assert type_at(game, "a5") == "knight"


@pytest.mark.parametrize(
    ("to", "square"), [("origin", "a2"), ("start", "a1"), ("d5", "d5"), ("h8", "a5")]
)
def test_a_moved_piece_goes_only_to_an_empty_square(to, square):
    game = game_of("Ra1 na5", a1=[block("on-capture", block("move-piece", to=to))])
    play(game, "a1a2 h8g7 a2a5" if to != "h8" else "a1a2 h8g8 h1g1 g8h8 a2a5")
    assert type_at(game, square) == "rook"


def test_moving_a_piece_fires_its_on_move():
    push = block("move-piece", to="d5", target={"squares": ["a5"]})
    game = game_of("Ra1 na5", a1=on_move(push), a5=on_move(add()))
    game.play("a1b1")
    assert value(game, "d5") == 1


def test_a_pawn_is_never_put_on_its_last_rank():
    game = game_of("Pa2", a2=on_move(block("move-piece", to="a8")))
    game.play("a2a3")
    assert type_at(game, "a3") == "pawn"


def test_a_move_whose_trigger_uncovers_its_own_king_is_illegal():
    game = game_of("Rh3 rh6", h3=on_move(block("move-piece", to="a1")))
    assert targets(game, "h3") == {"h6"}


def test_win_game_ends_the_game_for_the_pieces_side():
    game = game_of("Ra1 na5", a5=[block("on-captured", block("win-game"))])
    game.play("a1a5")
    assert game.result.winner == "black"
    game.undo()
    assert game.result is None


def test_what_a_trigger_did_is_in_the_record():
    game = game_of("Ra1", a1=on_move(add("Steps")))
    record = game.play("a1a2")
    assert list(record.lines) == ["A1: the rook on a2 now has Steps 1."]
    assert [effect.square for effect in record.effects] == ["a2"]


def test_a_piece_gains_no_seventeenth_attribute_in_play():
    counters = [add(f"C{n}") for n in range(16)]
    game = game_of("Pa7 kh6", pawn=counters, queen=[block("on-move", add())])
    record = play(game, "a7a8q h6h5 a8b7")
    assert value(game, "b7") is None
    assert "no room for Count" in record.lines[0]


def test_a_record_lists_only_the_first_of_very_many_effects():
    game = game_of("Ra1", a1=on_move(*[add()] * 40))
    lines = game.play("a1a2").lines
    assert (value(game, "a2"), len(lines), lines[-1]) == (40, 25, "More abilities followed.")
