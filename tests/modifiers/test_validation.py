import pytest

from houserules import Game, HouserulesError, validate_profile
from tests.modifiers.kit import HP, add, block, fen, has, on_square, on_type, profile, seed, when

UNCAPTURABLE = block("set-capture-flag", flags=2)


def codes(checked, layout="classic", presets=()):
    report = validate_profile(checked, layout, presets)
    return [problem.code for problem in (*report.errors, *report.warnings)]


def position(pieces, **settings):
    return {"fen": fen(pieces), **settings}


def test_a_sound_profile_has_no_problems():
    assert codes(profile(on_type("hp-bonus", "knight", 1)), presets=HP) == []


def test_a_malformed_profile_is_reported_rather_than_raised():
    (error,) = validate_profile(profile(on_type("hp-bonus", "knight", 11))).errors
    assert (error.code, error.path) == ("MODIFIER_PROFILE_INVALID", ("perType", 0, "value"))


def test_a_side_needs_a_royal_piece_unless_it_is_meant_to_have_none():
    assert codes(profile(), position("Ra1 na5"), ["knightmate-rules"]) == ["E_PROFILE_NO_KING"]
    assert codes(profile(), "horde") == []
    assert codes(profile(), "classic", ["capture-all"]) == []
    assert Game(fen="4k3/8/8/8/8/8/8/R7 w - - 0 1", profile=profile()).result is None


@pytest.mark.parametrize(
    ("checked", "layout", "presets"),
    [
        (profile(on_type("capture-flags", "king", 2)), "classic", ()),
        (profile(on_square("damage-resistance", "e8", 1)), "classic", ()),
        (profile(king=[UNCAPTURABLE]), "classic", ()),
        (profile(king=[seed("DamageResistance", 1)]), "classic", ()),
        (profile(on_type("capture-flags", "queen", 2)), "classic", ["coregal"]),
        (profile(on_square("capture-flags", "d1", 2)), "dual-classic", ["weak-dual-king"]),
        (profile(on_square("capture-flags", "a2", 2)), "classic", ["dual-king"]),
        (profile(on_type("capture-flags", "queen", 2)), position("Pa2"), ["coregal"]),
    ],
)
def test_no_piece_that_is_or_can_become_royal_may_be_invulnerable(checked, layout, presets):
    assert "E_PROFILE_INVULN_KING" in codes(checked, layout, presets)
    with pytest.raises(HouserulesError) as refusal:
        Game(layout, presets=presets, profile=checked)
    assert refusal.value.code == "MODIFIER_PROFILE_INVULN_KING"


@pytest.mark.parametrize(
    ("checked", "presets"),
    [
        (profile(on_square("capture-flags", "a2", 2)), ()),
        (profile(on_type("capture-flags", "pawn", 2)), ["dual-king"]),
        (profile(on_type("capture-flags", "king", 2)), ["knightmate-rules"]),
        (
            profile(
                on_square("capture-flags", "a2", 2), on_square("promotion-override", "a2", "rook")
            ),
            ["dual-king"],
        ),
    ],
)
def test_a_piece_that_is_never_royal_while_it_has_it_may_be_invulnerable(checked, presets):
    assert codes(checked, "classic", presets) == []


def test_a_profile_may_not_leave_either_side_without_a_move():
    frozen = [block("block-move-type", moveType="quiet")]
    assert codes(profile(h8=frozen), position("Ra1")) == ["E_PROFILE_DEADLOCK"]
    assert codes(profile(h8=frozen), position("Qg6")) == []


def test_a_piece_carries_at_most_sixteen_attributes():
    counters = [block("on-move", add(f"C{n}")) for n in range(16)]
    assert codes(profile(rook=counters)) == []
    assert codes(profile(rook=counters), presets=HP) == ["E_PROFILE_ATTR_LIMIT"]


@pytest.mark.parametrize(
    ("square", "layout_id"), [("e4", "classic"), ("k9", "classic"), ("a1", "horde")]
)
def test_an_instance_entry_without_its_piece_is_skipped_with_a_warning(square, layout_id):
    checked = {**profile(on_square("range-bonus", square, -1)), "layoutId": layout_id}
    assert codes(checked) == ["E_PROFILE_ORPHAN_INSTANCE"]
    assert not any(piece.get("RangeBonus") for piece in Game(profile=checked).pieces())


@pytest.mark.parametrize(
    "checked",
    [
        profile(on_type("damage-resistance", "king", 0.95)),
        profile(king=[block("on-damaged", add("Hp"))]),
        profile(king=[block("on-damaged", when(has("Hp", "<", 2), seed("Hp", 2)))]),
    ],
)
def test_a_king_that_can_hardly_die_gets_a_warning(checked):
    assert set(codes(checked, presets=HP)) == {"W_PROFILE_UNKILLABLE"}


@pytest.mark.parametrize(
    ("checked", "cure"),
    [
        (profile(on_type("hp-bonus", "rook", 1)), "Hit points"),
        (profile(on_type("damage-resistance", "rook", 0.5)), "Hit points"),
        (profile(on_type("range-bonus", "knight", 1)), "Change reach"),
        (profile(on_type("range-bonus", "rook", 1)), "Short sliders"),
        (profile(on_type("promotion-override", "rook", "queen")), "pawn"),
        (profile(rook=[block("on-capture", add("Hp"))]), "Hit points"),
        (profile(rook=[block("on-check-received", add())]), "royal"),
    ],
)
def test_an_entry_with_no_effect_names_what_would_make_it_count(checked, cure):
    (warning,) = validate_profile(checked, "classic", ()).warnings
    assert (warning.code, warning.path) == ("W_PROFILE_NO_EFFECT", ("perType", 0))
    assert cure in warning.message


def test_range_counts_under_short_sliders():
    assert codes(profile(on_type("range-bonus", "rook", 1)), presets=["short-sliders"]) == []


def test_a_preset_that_would_make_an_uncapturable_piece_royal_is_refused():
    game = Game(profile=profile(on_type("capture-flags", "queen", 2)))
    before = game.to_json()
    with pytest.raises(HouserulesError, match="queen"):
        game.activate("coregal")
    assert game.to_json() == before


def test_the_error_points_at_the_entry_and_says_how_a_pawn_would_become_royal():
    checked = profile(on_type("range-bonus", "rook", -1), on_type("capture-flags", "queen", 2))
    (error,) = validate_profile(checked, position("Pa2 Pb2"), ["coregal"]).errors
    assert error.path == ("perType", 1)
    assert "the white pawn on a2, as a queen, would be invulnerable" in error.message


def test_a_king_that_earned_its_invulnerability_does_not_block_a_swap():
    earning = [block("on-move", UNCAPTURABLE)]
    game = Game(fen=fen("Pa2"), profile=profile(king=earning))
    game.play("h1g1")
    game.swap_profile(profile(on_type("range-bonus", "rook", -1), king=earning), immediate=True)
    assert game.piece_at("g1").get("CaptureFlags") == 2
