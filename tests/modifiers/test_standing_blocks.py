import pytest

from houserules import Game
from tests.modifiers.kit import (
    HP,
    add,
    block,
    game_of,
    has,
    moves_from,
    on_square,
    on_type,
    profile,
    seed,
    squares,
    type_at,
    value,
    when,
)
from tests.playing import play, targets

LEAP = block("add-movement", betza="N")


def aura(attr, delta, relation="ally", radius=1):
    return block("add-aura", radius=radius, relation=relation, attr=attr, delta=delta)


@pytest.mark.parametrize(("captures", "expected"), [(False, {"b4"}), (True, {"b4", "b2"})])
def test_an_added_direction_captures_only_when_told_to(captures, expected):
    back = block("add-direction", directions=["backward"], captures=captures)
    assert targets(game_of("Pb3 nb2", b3=[back]), "b3") == expected


def test_added_movement_gives_check():
    game = game_of("Pf6 pa7", f6=[LEAP])
    game.play("f6f7")
    assert game.is_check()


def test_added_movement_wraps_on_a_cylinder():
    assert "h5" in targets(game_of("Pa3", a3=[LEAP], presets=["wrap-board"]), "a3")


def test_more_range_lets_a_king_go_two_squares_and_leaves_the_double_step_alone():
    more = [block("modify-movement-range", delta=1)]
    game = game_of("Ka1 Pe2", king=more, e2=[block("modify-movement-range", delta=-1)])
    assert targets(game, "a1") == {"a2", "a3", "b1", "c1", "b2", "c3"}
    assert targets(game, "e2") == {"e4"}


def test_a_capture_flag_block_joins_the_kinds_flags():
    game = game_of(
        "Ra1", on_square("capture-flags", "a1", 1), a1=[block("set-capture-flag", flags=2)]
    )
    assert value(game, "a1", "CaptureFlags") == 3


def test_a_promotion_block_has_the_precedence_of_its_entry():
    rook = [block("override-promotion", to="rook")]
    by_square = game_of("Pa7", on_type("promotion-override", "pawn", "knight"), a7=rook)
    by_type = game_of("Pa7", on_square("promotion-override", "a7", "knight"), pawn=rook)
    assert (moves_from(by_square, "a7"), moves_from(by_type, "a7")) == ({"a7a8r"}, {"a7a8n"})


@pytest.mark.parametrize(
    ("move_type", "square", "removed"),
    [
        ("capture", "b2", {"a3"}),
        ("quiet", "b2", {"b3", "b4"}),
        ("double-step", "b2", {"b4"}),
        ("backward", "d4", {"c2", "e2", "b3", "f3"}),
        ("castle", "e1", {"g1"}),
    ],
)
def test_a_blocked_move_type_is_removed(move_type, square, removed):
    pieces = "Pb2 pa3 Nd4 Ke1 Rh1 kg8"
    blocked = {square: [block("block-move-type", moveType=move_type)]}
    before = targets(game_of(pieces, castling="K"), square)
    assert before - targets(game_of(pieces, castling="K", **blocked), square) == removed


def test_a_counter_pays_after_resistance_and_before_hit_points():
    shield = [seed("Shield", 0.25), block("absorb-damage-with-attribute", attr="Shield")]
    game = game_of("Ra1 na5", on_square("damage-resistance", "a5", 0.25), a5=shield, presets=HP)
    game.play("a1a5")
    assert (value(game, "a5", "Shield"), value(game, "a5", "Hp")) == (0, 1.5)


def test_reflected_damage_is_a_share_of_the_whole_blow_and_is_not_reflected():
    thorns = [block("reflect-damage", fraction=0.5)]
    resistant = on_square("damage-resistance", "a5", 1)
    game = game_of("Ra1 na5", resistant, a1=thorns, a5=thorns, presets=HP)
    game.play("a1a5")
    assert (value(game, "a1", "Hp"), value(game, "a5", "Hp")) == (1.5, 2)


def test_without_hit_points_reflection_kills_both():
    game = game_of("Ra1 na5 Ph2", a5=[block("reflect-damage", fraction=0.5)])
    game.play("a1a5")
    assert game.piece_at("a1") is game.piece_at("a5") is None


def test_an_aura_moves_hit_points_as_a_piece_comes_and_goes():
    game = game_of("Ra1 Nb4 Pb1", b4=[aura("HpBonus", 2)], presets=HP)
    game.play("a1a4")
    assert (value(game, "a4", "Hp"), value(game, "b4", "Hp")) == (4, 2)
    play(game, "h8g8 a4a1")
    assert (value(game, "a1", "Hp"), value(game, "a1", "HpBonus")) == (2, None)


def test_an_aura_dies_with_its_holder():
    game = game_of("Ra1 Bc3 nb2", b2=[aura("RangeBonus", -6, "enemy")])
    assert targets(game, "a1") == {"a2", "b1"}
    play(game, "c3b2 h8g8")
    assert "a8" in targets(game, "a1")


def test_an_aura_can_answer_a_check():
    game = game_of("Nd4 rh6", d4=[aura("RangeBonus", -6, "enemy", radius=2)])
    assert targets(game, "d4") == {"f5"}


def test_a_piece_whose_aura_holds_off_an_attack_may_not_leave():
    game = game_of("Nf5 rh6", f5=[aura("RangeBonus", -6, "enemy", radius=2)])
    assert not game.is_check()
    assert targets(game, "f5") == {"g7", "h4", "h6"}


def test_killing_the_holder_of_an_aura_may_not_free_an_attacker():
    game = game_of("Pf4 ng5 rh6", g5=[aura("RangeBonus", -6, "ally")])
    assert targets(game, "f4") == {"f5"}


def test_a_targeted_standing_block_is_resolved_for_each_position():
    lend = block("add-movement", betza="N", target={"relation": "ally", "radius": 1})
    game = game_of("Ra1 Pb3", a1=[lend])
    assert "c5" not in targets(game, "b3")
    play(game, "a1a2 h8g8")
    assert "c5" in targets(game, "b3")


def test_a_grant_without_turns_is_for_good_and_granting_again_adds_nothing():
    game = game_of("Ka1 ph7", a1=[block("on-move", block("modify-movement-range", delta=1))])
    play(game, "a1a2 h8g8 a2a3 g8h8")
    assert {to for to in targets(game, "a3") if to[0] == "a"} == {"a1", "a2", "a4", "a5"}


def test_a_grant_lasts_for_its_targets_own_turns():
    freeze = block("block-move-type", moveType="quiet", turns=2, target="defender")
    game = game_of("Ra1 na5", a1=[block("on-hit", freeze)], presets=HP)
    game.play("a1a5")
    frozen = []
    for moves in ("h8g8 h1g1", "g8h8 g1h1", "h8g8 h1g1"):
        frozen.append(not targets(game, "a5"))
        play(game, moves)
    assert frozen == [True, True, False]


def test_the_turn_in_which_a_piece_earns_a_grant_does_not_use_it_up():
    game = game_of("Ra1 na5", a1=[block("on-capture", block("add-movement", betza="N", turns=1))])
    play(game, "a1a5 h8g8")
    assert "b7" in targets(game, "a5")
    play(game, "h1g1 g8h8")
    assert "b7" not in targets(game, "a5")


def test_a_grant_at_the_start_of_a_turn_counts_that_turn():
    leap = block("add-movement", betza="N", turns=1)
    game = game_of("Ra1", a1=[block("on-turn-start", add(), when(has("Count", "==", 1), leap))])
    assert "b3" in targets(game, "a1")
    play(game, "h1g1 h8g8")
    assert "b3" not in targets(game, "a1")


def test_a_trigger_inside_a_trigger_is_granted():
    venom = block("on-turn-end", block("deal-damage", amount=0.25), turns=2, target="defender")
    game = game_of("Ra1 na5", a1=[block("on-hit", venom)], presets=HP)
    play(game, "a1a5 h8g8 h1g1 g8h8 g1h1 h8g8")
    assert value(game, "a5", "Hp") == 0.5


def test_a_royal_piece_ignores_an_invulnerability_that_it_comes_by():
    armour = block("set-capture-flag", flags=2), seed("DamageResistance", 1)
    game = game_of("Ka1 rb8", a1=[block("on-move", *armour)], presets=HP)
    play(game, "a1b1 b8b1")
    assert value(game, "b1", "Hp") == 1


def test_a_gate_is_tested_for_each_position_and_has_an_else():
    centre = {"type": "on-squares", "filter": squares("d4")}
    game = game_of("Rd1", d1=[when(centre, LEAP, otherwise=[block("add-movement", betza="F")])])
    assert ("c2" in targets(game, "d1"), "c3" in targets(game, "d1")) == (True, False)
    play(game, "d1d4 h8g8")
    assert ("c5" in targets(game, "d4"), "c6" in targets(game, "d4")) == (False, True)


def test_a_gate_sees_lost_hit_points_at_once():
    game = game_of(
        "Ra1 ra8", a1=[when(has("HpFraction", "<=", 0.5), LEAP)], presets=HP, turn="black"
    )
    game.play("a8a1")
    assert "b3" in targets(game, "a1")


def test_a_gate_does_not_see_an_aura():
    gated = [when(has("HpBonus", ">", 0), LEAP), when(has("Hp", ">", 2), LEAP)]
    game = game_of("Ra1 Bb1", a1=gated, b1=[aura("HpBonus", 1)], presets=HP)
    assert "b3" not in targets(game, "a1")


def test_a_gate_holds_a_trigger():
    game = game_of("Ra1", a1=[when(has("Count", "<", 2), block("on-move", add()))])
    play(game, "a1a2 h8g8 a2a3 g8h8 a3a4")
    assert value(game, "a4") == 2


def test_a_conditional_runs_for_each_target_as_self():
    pawn = {"type": "piece-type", "pieceType": "pawn"}
    sort = when(pawn, add("Pawn"), otherwise=[add("Other")], target={"relation": "enemy"})
    game = game_of("Ra1 pb7", a1=[block("on-move", sort)])
    game.play("a1a2")
    assert (value(game, "b7", "Pawn"), value(game, "h8", "Other"), value(game, "a2", "Other")) == (
        1,
        1,
        None,
    )


def test_a_conditional_can_test_the_type_of_a_dead_victim():
    crown = block("transform-piece", pieceType="queen", target="attacker")
    queen = {"type": "piece-type", "pieceType": "queen"}
    game = game_of("Ra1 qa5", a1=[block("on-capture", when(queen, crown, target="defender"))])
    game.play("a1a5")
    assert type_at(game, "a5") == "queen"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (has("Unset", "==", 0), True),
        (has("Hp", "<", 5), False),
        (has("HpFraction", ">=", 0), False),
        (has("RangeBonus", ">", 1), True),
        ({"type": "in-check"}, False),
        ({"type": "not", "of": {"type": "in-check"}}, True),
        ({"type": "all", "of": [has("Unset", "<=", 0), {"type": "in-check"}]}, False),
        ({"type": "any", "of": [has("Unset", "<=", 0), {"type": "in-check"}]}, True),
        ({"type": "on-squares", "filter": {"kind": "predicate", "file": "a"}}, True),
        ({"type": "on-squares", "filter": {"kind": "predicate", "file": "a", "rank": 3}}, False),
    ],
)
def test_conditions_in_a_game_without_hit_points(condition, holds):
    bonus = on_square("range-bonus", "a1", 2)
    game = game_of("Ra1", bonus, a1=[block("on-move", when(condition, add()))])
    game.play("a1a2")
    assert value(game, "a2") == (1 if holds else None)


def test_in_check_asks_about_the_pieces_side():
    game = game_of("Ra1 na5", a5=[block("on-turn-start", when({"type": "in-check"}, add()))])
    game.play("a1b1")
    play(game, "h8g8 b1b8")
    assert value(game, "a5") == 1


def test_added_movement_stops_at_sixty_four_lines():
    filler = [block("add-movement", betza=f"{mode}N{mode}C{mode}Z") for mode in ("m", "c")]
    nearly_full = [*filler, block("add-movement", betza="HG")]
    leap = block("add-movement", betza="A")
    assert "f6" in targets(game_of("Kd4", d4=[*filler, leap]), "d4")
    assert "f6" not in targets(game_of("Kd4 kh7", d4=[*nearly_full, leap]), "d4")


def test_a_blocked_move_is_explained_by_the_pieces_modifiers():
    game = game_of("Pb2", b2=[block("block-move-type", moveType="double-step")])
    assert game.why_illegal("b2b4") == (
        f"The pawn on b2 cannot move to b4 under the modifiers of “{game.profile.name}”."
    )


def test_nested_targets_on_every_pawn_stay_within_the_work_budget():
    allies, anything = {"relation": "ally"}, has("Count", ">=", 0)
    nested = when(
        anything, when(anything, {**LEAP, "target": allies}, target=allies), target=allies
    )
    assert "c4" in targets(Game(profile=profile(pawn=[nested])), "b2")
