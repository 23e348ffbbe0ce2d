"""What blocks and kinds declare that they read and write, and what is derived from that."""

import subprocess
import sys

import pytest

from houserules import Game, HouserulesError, validate_profile
from houserules.engine.rules.hooks import PLAIN
from houserules.ext import Access, InstantBlock, IntOption, register
from houserules.ext.block import BLOCKS, Block
from houserules.ext.modifier_kind import KINDS
from houserules.ext.preset import PRESETS
from houserules.game.game import match_of
from houserules.game.play.rulebook import program_of
from houserules.modifiers.runtime.footprints import footprint_of
from tests.modifiers.kit import add, block, game_of, has, on_type, profile, squares, when
from tests.playing import targets
from tests.sandbox import rule, sandbox

pytestmark = pytest.mark.usefixtures(sandbox.__name__)

LEAP = block("add-movement", betza="N")


def probe(**members):
    described = {"id": "probe", "label": "Probe", "help": "A test.", "example": {}}
    acts = {"run": lambda self, ctx: None, "describe": lambda self, who: f"{who} is probed"}
    members = {"__module__": __name__, **described, **acts, **members}
    register(type(InstantBlock)("Probe", (InstantBlock,), members))
    return block("probe")


def role_at(game, square):
    position = match_of(game).position
    return position.board[position.geometry.index(square)].role


def is_plain(unit):
    return "modifier" in unit.used_in and not unit.terms()


def test_no_built_in_block_kind_or_preset_is_left_to_do_anything():
    units = [each.model_validate(each.example.get("params", {})) for each in BLOCKS.all()]
    units += [kind(kind.example) for kind in KINDS.all()]
    declared = {unit.id: footprint_of(unit) for unit in units}
    declared |= {preset.id: [preset().what_it_writes()] for preset in PRESETS.all()}
    # A piece that changes side may be royal. What a term reads is as open as the term is.
    assert [name for name, both in declared.items() if both[-1].has("anything")] == ["change-side"]
    plain = [unit.id for unit in units if not isinstance(unit, Block) or is_plain(unit)]
    assert [name for name in plain if declared[name].reads.has("anything")] == []


@pytest.mark.parametrize(
    ("members", "needs_a_trial"),
    [
        ({}, True),
        ({"affects_legality": lambda self: False}, False),
        ({"what_it_writes": lambda self: Access("result", attributes=["Count", "HpBonus"])}, False),
        ({"what_it_writes": lambda self: Access(attributes=["RangeBonus"])}, True),
        ({"what_it_writes": lambda self: Access("square")}, True),
    ],
)
def test_a_move_is_tried_only_if_its_triggers_write_what_legality_reads(members, needs_a_trial):
    game = game_of("Ra1 Nb1", rook=[block("on-move", probe(**members))])
    assert (role_at(game, "a1").move_effect != PLAIN) == needs_a_trial
    assert role_at(game, "b1").move_effect == PLAIN


@pytest.mark.parametrize(
    ("lender", "held_by"),
    [
        (when({"type": "on-squares", "filter": squares("a1")}, LEAP), Access("square")),
        (when(has("Kills", ">", 0), LEAP), Access(attributes=["Kills"])),
        ({**LEAP, "target": {"relation": "ally", "radius": 2}}, Access("square", radius=2)),
        (
            {**LEAP, "target": {"relation": "enemy", "filter": {"pieceType": "pawn"}}},
            Access("square", "type", radius=None),
        ),
        (LEAP, Access()),
    ],
)
def test_an_ability_knows_what_decides_who_holds_it(lender, held_by):
    rules = match_of(game_of("Ra1", rook=[lender])).position.rules
    (ability,) = program_of(rules).abilities.values()
    assert (ability.held_by, ability.writes) == (held_by, Access("movement"))


@pytest.mark.parametrize(
    ("writes", "may_bring_a_camel"),
    [
        (Access("anything"), True),
        (Access("birth"), True),
        (Access("birth", types=["camel"]), True),
        (Access("birth", types=["rook"]), False),
        (Access("death"), False),
    ],
)
def test_what_can_appear_follows_from_what_a_plugins_block_declares(writes, may_bring_a_camel):
    plugin = probe(what_it_writes=lambda self: writes, what_it_reads=lambda self: Access())
    camels = on_type("direction-additions", "camel", ["forward"])
    report = validate_profile(profile(camels, rook=[block("on-move", plugin)]))
    assert (report.warnings == []) == may_bring_a_camel


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Access("movment"), "unknown aspect 'movment'"),
        (lambda: Access(attributes="Hp"), "lists of attributes"),
    ],
)
def test_a_faulty_declaration_says_what_is_wrong(make, cause):
    with pytest.raises(HouserulesError, match=cause):
        make()


def test_a_plugin_may_have_an_option_called_program():
    game = Game(presets=[rule(program=IntOption(1, minimum=0, maximum=3, label="Program"))])
    game.play("e4")
    assert (game.profile, game.explain("e4")) == (None, [])
    assert Game.from_json(game.to_json()).fen() == game.fen()
    game.swap_profile(profile(pawn=[block("on-move", add())]), immediate=True)
    assert game.explain("e4")


def test_a_clash_of_ids_is_the_plugins_though_it_registers_before_any_profile_is_read():
    plugin = """
from houserules import ext
class Mine(ext.Trigger):
    id, label, help, example, moment = "on-move", "Mine", "Mine.", {}, "move"
    def describe(self, who): return who
try:
    ext.register(Mine)
except Exception as error:
    print(error)
from houserules import narrate
print(narrate({"primitives": [{"kind": "on-move"}]}))
"""
    told = subprocess.run([sys.executable, "-c", plugin], capture_output=True, text=True).stdout
    assert "'on-move' is taken" in told and "When this piece moves" in told


def test_a_rule_against_checks_sees_one_that_comes_of_leaving_an_aura():
    frost = block("add-aura", radius=1, relation="enemy", attr="RangeBonus", delta=-6)
    game = game_of("Ra4 na3 kh5", knight=[frost], presets=["racing-kings"])
    assert targets(game, "a4") == {"b4", "a3"}
