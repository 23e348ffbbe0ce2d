import json

import pytest

from houserules import Game, validate_profile
from houserules.modifiers import catalogue
from houserules.modifiers.premade import premade_profiles, templates
from tests.modifiers.kit import type_at, value, with_kings
from tests.playing import board, play, targets


def showcase(name, pieces, turn="white"):
    template = templates()[name]
    return board(with_kings(pieces), *template.presets, turn=turn, profile=template.profile)


def test_the_vampire_drinks_what_it_lost():
    game = showcase("vampire", "Qd1 rd8", "black")
    play(game, "d8d1 d1d8")
    assert (value(game, "d1", "Hp"), value(game, "d8", "Hp")) == (2, 1)


def test_the_kamikaze_takes_its_killer_along():
    game = showcase("kamikaze", "Qa2 Ph2 pa5")
    game.play("a2a5")
    assert sorted(piece.type for piece in game.pieces()) == ["king", "king", "pawn"]


def test_the_medic_heals_its_neighbours():
    game = showcase("medic", "Ra1 Bb1 ra8", "black")
    play(game, "a8a1 h1g1")
    assert value(game, "a1", "Hp") == 2


def test_the_shield_has_three_charges():
    game = showcase("three-charge-shield", "Qa1 ra5 pg7")
    play(game, "a1a5 h8g8 a1a5 g8h8 a1a5 h8g8")
    assert (type_at(game, "a5"), value(game, "a5", "Shield")) == ("rook", 0)
    game.play("a1a5")
    assert type_at(game, "a5") == "queen"


def test_the_veteran_levels_up_after_two_kills():
    game = showcase("veteran", "Nb1 pc3 pd5")
    play(game, "b1c3 h8g8 b1c3 g8h8 c3d5 h8g8")
    assert "c4" not in targets(game, "c3")
    play(game, "c3d5 g8h8")
    assert "d6" in targets(game, "d5")
    assert value(game, "d5", "MaxHp") == 3


def test_thorns_hurt_the_attacker():
    game = showcase("thorns", "Ra1 pa5")
    game.play("a1a5")
    assert (value(game, "a1", "Hp"), value(game, "a5", "Hp")) == (1.5, 1)


def test_the_frost_aura_slows_a_rook():
    game = showcase("frost-aura", "Nb1 rc5")
    game.play("b1c3")
    assert targets(game, "c5") == {"c4", "c6", "b5", "d5"}


def test_the_rifle_kills_from_where_it_stands():
    game = showcase("rifle", "Ra1 na5")
    game.play("a1a5")
    assert (type_at(game, "a1"), type_at(game, "a5")) == ("rook", None)


@pytest.mark.parametrize(("is_stored", "rights"), [(False, "Q"), (True, "-")])
def test_the_rifle_keeps_its_castling_right_and_a_stored_one_that_steps_back_does_not(
    is_stored, rights
):
    profile = json.loads(templates()["rifle"].profile.to_json())
    if is_stored:
        back = {"kind": "move-piece", "params": {"to": "origin"}}
        profile["customModifiers"][0]["primitives"] = [{"kind": "on-capture", "children": [back]}]
    game = board("Ke1 Ra1 kh8 na5", castling="Q", profile=profile)
    game.play("Rxa5")
    assert (type_at(game, "a1"), game.fen().split()[2]) == ("rook", rights)


def test_the_zombies_victim_changes_sides():
    game = showcase("zombie", "Pa4 qb5")
    game.play("a4b5")
    assert (type_at(game, "a4"), game.piece_at("a4").color) == ("queen", "white")


def test_the_portal_carries_a_knight_across_the_board():
    game = showcase("portal", "Nc3 Pa2")
    game.play("c3a4")
    assert (type_at(game, "a4"), type_at(game, "h6")) == (None, "knight")


@pytest.mark.parametrize("template", catalogue.templates(), ids=lambda t: t["modifier"]["id"])
def test_a_templates_game_starts_without_a_warning(template):
    setup = template["setup"]
    report = validate_profile(setup["profile"], setup["layout"], setup["presets"])
    assert report.errors + report.warnings == []
    assert len(Game.from_setup(setup).legal_moves()) == 20


@pytest.mark.parametrize("name", premade_profiles())
def test_a_premade_profile_has_no_problem_under_hit_points(name):
    report = validate_profile(premade_profiles()[name], "classic", ["piece-hp"])
    assert report.errors + report.warnings == []


def test_the_handicap_saves_the_weaker_players_queen_once():
    game = board(
        "Kh1 Qd1 kh8 rd8 pg7", turn="black", profile=premade_profiles()["helping-hand-white"]
    )
    play(game, "d8d1")
    assert type_at(game, "d1") == "queen"
    play(game, "h1g1 d8d1")
    assert type_at(game, "d1") == "rook"
