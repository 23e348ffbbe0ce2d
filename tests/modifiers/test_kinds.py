import pytest

from houserules import Game
from tests.modifiers.kit import (
    HP,
    add,
    block,
    game_of,
    moves_from,
    on_square,
    on_type,
    profile,
    seed,
    type_at,
    value,
)
from tests.playing import play, targets


def test_hp_bonuses_add_up_and_pieces_start_at_their_maximum():
    game = game_of(
        "Nb1 Ng1", on_type("hp-bonus", "knight", 1), on_square("hp-bonus", "b1", 2), presets=HP
    )
    assert [value(game, "b1", name) for name in ("Hp", "MaxHp", "HpBonus")] == [5, 5, 3]
    assert value(game, "g1", "Hp") == 3


def test_the_maximum_is_at_least_one():
    assert value(game_of("Ra1", on_square("hp-bonus", "a1", -10), presets=HP), "a1", "Hp") == 1


def test_hit_points_switched_on_later_include_the_bonus():
    game = game_of("Ra1", on_square("hp-bonus", "a1", 2))
    game.activate("piece-hp")
    assert value(game, "a1", "Hp") == 4


def test_a_spawned_piece_gets_its_types_bonus_but_not_its_parents():
    entries = on_type("hp-bonus", "rook", 1), on_square("hp-bonus", "d1", 5)
    game = game_of("Qd1 pd5", *entries, presets=["piece-hp:hp=1", "queen-splits"])
    game.play("d1d5")
    assert (value(game, "d5", "Hp"), value(game, "d6", "Hp")) == (2, 1)


@pytest.mark.parametrize(("piece_type", "bonus", "left"), [("pawn", 3, 2), ("queen", 3, 2)])
def test_promotion_caps_hit_points_and_never_raises_them(piece_type, bonus, left):
    game = game_of("Pa7 kh6", on_type("hp-bonus", piece_type, bonus), presets=HP)
    game.play("a7a8q")
    assert value(game, "a8", "Hp") == left


def test_an_instance_entry_follows_its_piece_through_promotion():
    game = game_of("Pa7 kh6", on_square("hp-bonus", "a7", 3), presets=HP)
    game.play("a7a8q")
    assert value(game, "a8", "Hp") == 5


def test_an_entry_for_one_colour_leaves_the_other_alone():
    game = game_of("Ra1 ra8", on_type("hp-bonus", "rook", 1, "black"), presets=HP)
    assert (value(game, "a1", "Hp"), value(game, "a8", "Hp")) == (2, 3)


def test_a_negative_range_shortens_sliding_lines():
    assert targets(game_of("Ra1", on_square("range-bonus", "a1", -5)), "a1") == {
        *("a2", "a3", "b1", "c1")
    }


def test_a_positive_range_shows_under_short_sliders():
    game = game_of("Ra1", on_square("range-bonus", "a1", 1), presets=["short-sliders:reach=1"])
    assert targets(game, "a1") == {"a2", "a3", "b1", "c1"}


def test_the_sum_of_ranges_is_clamped():
    game = game_of("Ra1", on_square("range-bonus", "a1", -7), on_type("range-bonus", "rook", -7))
    assert (value(game, "a1", "RangeBonus"), targets(game, "a1")) == (-7, set())


def test_range_leaves_a_knight_alone():
    assert targets(game_of("Na1", on_square("range-bonus", "a1", 3)), "a1") == {"b3", "c2"}


def test_an_added_direction_is_one_step_for_a_pawn_and_cannot_capture():
    directions = ["backward", "sideways-left", "sideways-right"]
    game = game_of("Pb2 nc2", on_square("direction-additions", "b2", directions))
    assert targets(game, "b2") == {"b3", "b4", "b1", "a2"}


def test_an_added_direction_slides_for_a_slider_from_its_owners_seat():
    entry = on_square("direction-additions", "c8", ["sideways-right"])
    assert {"b8", "a8"} == {
        to for to in targets(game_of("bc8", entry, turn="black"), "c8") if "8" in to
    }


def test_capturing_ones_own_spares_the_king_and_a_rook_that_may_castle():
    entry = on_square("capture-flags", "d1", 1)
    game = game_of("Qd1 Ke1 Ra1 Pd2", entry, castling="Q")
    assert targets(game, "d1") & {"d2", "e1", "a1"} == {"d2"}


def test_an_uncapturable_piece_is_still_hurt_by_a_blast():
    game = game_of(
        "Ra1 na5 pa6 Bc4", on_square("capture-flags", "a6", 2), presets=["explosive-rook"]
    )
    assert "a6" not in targets(game, "c4")
    game.play("a1a5")
    assert game.piece_at("a6") is None


def test_the_en_passant_flag_lets_a_rook_take_in_passing():
    game = game_of("Ra6 pd7", on_square("capture-flags", "a6", 4), turn="black")
    assert play(game, "d7d5 a6d6").is_en_passant
    assert game.piece_at("d5") is None


def test_the_instance_promotion_beats_the_types_and_the_last_wins_among_equals():
    game = game_of(
        "Pa7 Pc7 kh6",
        on_square("promotion-override", "a7", "camel"),
        on_type("promotion-override", "pawn", "rook"),
        on_type("promotion-override", "pawn", "knight"),
    )
    assert moves_from(game, "a7") | moves_from(game, "c7") == {"a7a8l", "c7c8n"}


def test_a_pawn_with_promotion_disabled_stays_a_pawn():
    game = game_of("Pa7", on_square("promotion-override", "a7", "disabled"))
    assert moves_from(game, "a7") == {"a7a8"}
    game.play("a7a8")
    assert type_at(game, "a8") == "pawn"


def test_resistances_multiply_and_the_damage_is_rounded_once():
    entries = (
        on_square("damage-resistance", "a5", 0.25),
        on_type("damage-resistance", "knight", 0.25),
    )
    game = game_of("Ra1 na5", *entries, presets=HP)
    game.play("a1a5")
    assert value(game, "a5", "Hp") == 1.437


@pytest.mark.parametrize(("resistance", "survivor"), [(0.99, "rook"), (1, "knight")])
def test_without_hit_points_only_full_resistance_saves(resistance, survivor):
    game = game_of("Ra1 na5", on_square("damage-resistance", "a5", resistance))
    game.play("a1a5")
    assert type_at(game, "a5") == survivor


def test_explain_lists_each_source_of_a_value():
    game = game_of(
        "Nb1 Bc1",
        on_type("hp-bonus", "knight", 1),
        on_square("hp-bonus", "b1", 2),
        presets=HP,
        b1=[seed("HpBonus", 3)],
        c1=[block("add-aura", radius=1, relation="ally", attr="HpBonus", delta=4)],
    )
    bonus, ability = game.explain("b1")
    assert (bonus["kind"], bonus["value"], bonus["text"]) == ("hp-bonus", 10, "HP +10")
    assert [(source["source"], source["value"]) for source in bonus["sources"]] == [
        ("per-instance", 2),
        ("per-type", 1),
        ("aura", 4),
        ("earned", 3),
        ("base", 2),
    ]
    assert (ability["kind"], ability["value"], ability["label"]) == ("custom", "b1", "B1")


def test_explain_tells_of_a_grant_and_its_turns():
    freeze = block("block-move-type", moveType="quiet", turns=2, target={"relation": "enemy"})
    game = game_of("Ra1 na5 Pb4", a1=[block("on-move", freeze, add())], presets=HP)
    game.play("a1a2")
    (grant,) = game.explain("a5")
    assert grant["text"] == "A1: It cannot move without capturing (1 turn to come)."
    assert [source["source"] for source in grant["sources"]] == ["earned"]


def test_a_plain_piece_has_nothing_to_explain():
    assert Game().explain("e2") == []
    assert Game(profile=profile(on_type("hp-bonus", "rook", 1))).explain("e2") == []


def test_twins_with_different_modifiers_that_change_places_do_not_repeat_the_position():
    shuffle = "a1a2 h8g8 b1a1 g8h8 a2b2 h8g8 b2b1 g8h8 "
    plain, marked = game_of("Ra1 Rb1"), game_of("Ra1 Rb1", on_square("capture-flags", "a1", 4))
    for game in (plain, marked):
        play(game, shuffle * 2)
        play(game, "a1a2")
    assert plain.can_claim_draw()
    assert not marked.can_claim_draw()
