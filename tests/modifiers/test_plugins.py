"""Kinds, blocks and contributions from outside the project."""

from typing import Annotated

import pytest
from pydantic import Field

from houserules import Game, HouserulesError, narrate
from houserules.ext import InstantBlock, ModifierKind, StandingBlock, Trigger, Whole, register
from houserules.modifiers import catalogue
from tests.modifiers.kit import HP, add, block, game_of, modifier, on_square, value
from tests.playing import play, targets
from tests.sandbox import rule, sandbox

pytestmark = pytest.mark.usefixtures(sandbox.__name__)


class Armour(ModifierKind[int]):
    id = "armour"
    attribute = "Armour"
    label = "Armour"
    help = "Takes this much off each blow."
    value_type = Annotated[Whole, Field(ge=0, le=5)]
    example = 1
    earned_range = (0, 5)

    @classmethod
    def stack(cls, values):
        return sum(values)

    def describe(self):
        return f"Armour {self.value}"

    def modify_damage(self, ctx):
        return max(0, ctx.amount - self.value)


class Banish(InstantBlock):
    id = "banish"
    label = "Banish"
    help = "Takes the target off the board."
    example = {"target": "defender"}

    def run(self, ctx):
        ctx.game.remove_piece(ctx.target, "banished")

    def describe(self, who):
        return f"{who} vanishes"


class PawnProof(StandingBlock):
    id = "pawn-proof"
    label = "Pawn-proof"
    help = "Pawns cannot capture it."
    example = {}

    def may_capture(self, ctx):
        return ctx.attacker.type != "pawn"

    def describe(self, who):
        return f"{who} is safe from pawns"


class OnPoisoned(Trigger):
    id = "on-poisoned"
    label = "When it is poisoned"
    help = "Fires when it survives poison."
    example = {}
    moment = "damaged"

    def matches(self, ctx):
        return ctx.event.kind == "poison"

    def describe(self, who):
        return f"when {who} is poisoned"


def test_a_plugins_kind_stacks_acts_is_explained_and_can_be_given_by_an_aura():
    register(Armour)
    aura = block("add-aura", radius=1, relation="ally", attr="Armour", delta=2)
    game = game_of("Ra1 na5 bb6", on_square("armour", "a5", 1), b6=[aura])
    assert not game.play("a1a5").victim_died
    assert game.explain("a5")[0]["text"] == "Armour 3"
    assert catalogue.modifier_kinds()[-1]["schema"]["maximum"] == 5


def test_a_plugins_blocks_act_are_narrated_and_join_the_palette():
    for each in (Banish, PawnProof, OnPoisoned):
        register(each)
    banishing = [block("on-hit", block("banish", target="defender"))]
    game = game_of(
        "Ra1 Pb4 Rd4 na5",
        a1=banishing,
        a5=[block("pawn-proof")],
        d4=[block("on-poisoned", add())],
        presets=[*HP, "poisoned-squares"],
    )
    assert targets(game, "b4") == {"b5"}
    game.play("a1a5")
    assert (game.piece_at("a5"), value(game, "d4")) == (None, 1)
    assert narrate(modifier(*banishing)).endswith("the defender vanishes.")
    assert {"banish", "pawn-proof", "on-poisoned"} <= {entry["id"] for entry in catalogue.blocks()}


@pytest.mark.parametrize(
    ("base", "members", "cause"),
    [
        (Banish, {"id": "deal-damage"}, "'deal-damage' is taken"),
        (PawnProof, {"modify_damge": lambda self, ctx: 0}, "did you mean modify_damage?"),
        (
            InstantBlock,
            {"id": "x", "label": "X", "help": "X.", "example": {}},
            "no method describe",
        ),
        (Trigger, {"id": "x", "label": "X", "help": "X.", "example": {}}, "has no moment"),
        (OnPoisoned, {"moment": "poisoned"}, "unknown moment"),
        (Banish, {"example": {"params": {"far": 1}}}, "'banish' has a faulty example"),
        (Armour, {"example": 9}, "'armour' has a faulty example"),
        (Armour, {"attribute": "HpBonus"}, "attribute of its own"),
    ],
)
def test_a_faulty_kind_or_block_is_refused_by_name(base, members, cause):
    with pytest.raises(HouserulesError, match=cause):
        register(type(base)("Faulty", (base,), {"__module__": __name__, **members}))


def test_a_block_that_raises_is_named_and_leaves_the_game_as_it_was():
    register(type(Banish)("Faulty", (Banish,), {"__module__": __name__, "run": lambda *_: 1 / 0}))
    game = game_of("Ra1 na5", a1=[block("on-hit", add(), block("banish"))], presets=HP)
    before = game.to_json()
    with pytest.raises(HouserulesError, match="the block 'banish' raised ZeroDivisionError"):
        game.play("a1a5")
    assert game.to_json() == before


def advanced_rooks(self, ctx):
    is_advanced = ctx.piece.type == "rook" and ctx.own_rank(ctx.piece.square, ctx.piece.color) > 1
    return {"hp-bonus": 1, "range-bonus": -6} if is_advanced else {}


def test_a_preset_contributes_to_kinds_with_no_profile_at_all():
    game = Game(fen="7k/8/8/8/8/8/8/R6K w", presets=[*HP, rule(piece_modifiers=advanced_rooks)])
    play(game, "a1a4 h8g8")
    assert (game.profile, value(game, "a4", "Hp")) == (None, 3)
    assert targets(game, "a4") == {"a3", "a5", "b4"}
    assert game.explain("a4")[0]["sources"][0] == {
        "source": "preset",
        "value": 1,
        "text": "HP +1, from Probe",
    }
    game.deactivate("probe")
    assert (game.explain("a4"), value(game, "a4", "MaxHp")) == ([], 2)


def test_a_presets_bonus_gives_the_same_hit_points_in_either_order():
    preset = rule(piece_modifiers=lambda self, ctx: {"hp-bonus": 2})
    for order in (("piece-hp", preset), (preset, "piece-hp")):
        game = Game()
        for each in order:
            game.activate(each)
        assert value(game, "e1", "Hp") == 4


def test_a_profiles_promotion_beats_a_presets():
    preset = rule(piece_modifiers=lambda self, ctx: {"promotion-override": "rook"})
    game = game_of("Pa7 Pc7 kh6", on_square("promotion-override", "a7", "knight"), presets=[preset])
    assert {move.uci() for move in game.legal_moves() if move.promotion} == {"a7a8n", "c7c8r"}


@pytest.mark.parametrize("given", [{"hp-bonus": "many"}, {"hit-points": 1}])
def test_a_presets_faulty_contribution_names_the_preset(given):
    with pytest.raises(HouserulesError, match="piece_modifiers of 'probe'"):
        Game(presets=[rule(piece_modifiers=lambda self, ctx: given)])
