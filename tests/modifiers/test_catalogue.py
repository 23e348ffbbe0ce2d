import pytest

from houserules import Game, Profile
from houserules.game.game import match_of
from houserules.game.views import view, wording
from houserules.modifiers import CustomModifier, catalogue, describe_entries, preview
from houserules.modifiers.premade import templates
from tests.modifiers.kit import add, block, modifier, on_square, on_type, profile, squares, when


def marks(*blocks, piece_type="pawn"):
    found = {}
    for mark in preview(CustomModifier.from_dict(modifier(*blocks)), piece_type)["marks"]:
        found.setdefault((mark["kind"], mark["tone"]), set()).add(mark["square"])
    return found


def test_a_kinds_schema_carries_its_bounds_and_its_control():
    kinds = {kind["id"]: kind["schema"] for kind in catalogue.modifier_kinds()}
    assert (kinds["hp-bonus"]["minimum"], kinds["hp-bonus"]["maximum"]) == (-10, 10)
    assert kinds["promotion-override"]["format"] == "piece-type"
    assert kinds["promotion-override"]["x-except"] == ["king", "pawn"]
    assert kinds["capture-flags"]["x-flags"]["2"] == "Cannot be captured"


@pytest.mark.parametrize("entry", catalogue.blocks(), ids=lambda entry: entry["id"])
def test_a_blocks_example_can_be_inserted_and_played(entry):
    example = entry["example"]
    tree = example if entry["topLevel"] else block("on-capture", example)
    game = Game(presets=["piece-hp"], profile=profile(knight=[tree]))
    game.play("Nf3")
    assert [each["kind"] for each in game.explain("b1")][-1] == "custom"


def test_entries_read_as_rows():
    entries = on_type("hp-bonus", "knight", 2, "white"), on_square("capture-flags", "e2", 5)
    assert describe_entries(Profile.from_dict(profile(*entries, rook=[add()]))) == {
        "perType": ["Knight (white): HP +2", "Rook (both): Rook"],
        "perInstance": ["Piece from e2: Can capture its own side and can capture en passant"],
    }


def test_a_games_rules_in_words_tell_of_its_profile():
    game = Game(profile=templates()["kamikaze"].profile)
    assert wording.describe_rules(match_of(game))[1:] == [
        "Kamikaze: Pawn (both): Kamikaze.",
        "Kamikaze: When this piece is killed, the attacker takes 10 damage.",
    ]


def test_a_game_shows_counters_and_the_squares_that_blocks_name():
    arrival = block("on-moved-onto-square", add("Laps"), filter=squares("a4", "k4"))
    shown = view.display(match_of(Game(profile=profile(rook=[arrival]))))
    assert [style["attribute"] for style in shown["attributes"]] == ["Laps"]
    assert [(mark["square"], mark["label"]) for mark in shown["squares"]] == [("a4", "Rook")]


def test_the_preview_shows_an_auras_radius():
    aura = block("add-aura", radius=1, relation="ally", attr="HpBonus", delta=1)
    assert marks(aura) == {("aura", "neutral"): {"c3", "d3", "e3", "c4", "e4", "c5", "d5", "e5"}}


def test_the_preview_shows_filters_and_poisoned_squares():
    poison = block("deal-damage", amount=1, target={"squares": ["e4", "e5"]})
    condition = {"type": "on-squares", "filter": {"kind": "predicate", "file": "a", "rank": 1}}
    assert marks(block("on-turn-end", when(condition, poison))) == {
        ("filter", "goal"): {"a1"},
        ("target", "danger"): {"e4", "e5"},
    }


def test_the_preview_shows_moves_that_are_gained_or_lost_even_by_a_grant():
    assert marks(block("on-move", block("add-movement", betza="mfDcsW"))) == {
        ("move", "goal"): {"d6"},
        ("capture", "goal"): {"c4", "e4"},
    }
    assert marks(block("block-move-type", moveType="backward"), piece_type="king") == {
        ("lost", "danger"): {"c3", "d3", "e3"}
    }


def test_a_modifier_with_no_board_effect_has_no_marks():
    assert marks(block("on-capture", add("Hp"))) == {}
