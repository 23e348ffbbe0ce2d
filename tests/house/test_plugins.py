"""A plugin's terms and blocks, in house rules."""

import copy
import pickle

import pytest

from houserules import Game
from houserules.errors import PluginError
from houserules.ext import ConditionTerm, NumberTerm, Param, PiecesTerm, TermKind, register
from houserules.house import HouseRule, narrate_rule
from tests.modifiers.kit import HP, add, block
from tests.modifiers.test_plugins import Banish, OnPoisoned, PawnProof
from tests.playing import play, targets
from tests.sandbox import sandbox

pytestmark = pytest.mark.usefixtures(sandbox.__name__)


class Spread(NumberTerm):
    def __init__(self, of):
        self.of = of

    def value(self, scene):
        return len({piece.square[0] for piece in self.of.pieces(scene)})

    def describe(self, telling):
        return f"the number of files with {self.of.name(telling, 'a')}"


PAWNS = {"type": "pieces", "side": "you", "types": "pawn"}
PARTS = {"params": (Param("of", "Of", PiecesTerm),), "example": {"of": PAWNS}}


def spread(make=Spread, **parts):
    return TermKind("spread", "Files held", "How many files.", make, **PARTS | parts)


def doubling_loses():
    few = {"type": "compare", "left": {"type": "spread", "of": PAWNS}, "op": "<", "right": 8}
    return {"name": "Keep your files", "blocks": [block("result", result="lose", when=few)]}


def test_a_plugins_term_is_played_told_and_copied():
    register(spread())
    rule = HouseRule.from_dict(doubling_loses())
    assert narrate_rule(rule) == (
        "You lose when the number of files with one of your pawns is less than 8."
    )
    assert copy.deepcopy(rule.blocks) == pickle.loads(pickle.dumps(rule.blocks)) == rule.blocks
    game = Game(rules=[rule])
    play(game, "Nc3 d5 Nxd5")
    assert game.result.winner == "white"


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"make": int}, "needs a subclass of one of ConditionTerm"),
        ({"make": len}, "needs a subclass"),
        ({"make": type("Mute", (ConditionTerm,), {"holds": lambda *_: 1})}, "describe or clause"),
        ({"make": type("Typo", (Spread,), {"estimat": lambda *_: 1})}, "did you mean estimate"),
        ({"params": ()}, "has 0 params"),
        ({"params": Param("of", "Of", PiecesTerm)}, "a tuple of Param"),
        ({"params": (Param("type", "Of", int),)}, "'type', which is taken"),
        ({"params": (Param("of", "Of", Spread),)}, "type cannot be read"),
        ({"needs": ("atacks",)}, "did you mean 'attacks'"),
        ({"example": {"of": 3}}, "faulty example: of: 3 will not do"),
    ],
)
def test_a_malformed_term_is_refused_by_name(parts, cause):
    with pytest.raises(PluginError, match=f"the term 'spread' .*{cause}"):
        register(spread(**parts))


@pytest.mark.parametrize("fault", [lambda: 1 / 0, lambda: None])
def test_a_term_that_fails_is_named_and_leaves_the_game_as_it_was(fault):
    class Faulty(Spread):
        def value(self, scene):
            return fault() if scene.game.piece_at("e4") else 8

    register(spread(Faulty))
    game = Game(rules=[doubling_loses()])
    with pytest.raises(PluginError, match=r"the term 'spread' raised \w+Error.* in value"):
        game.play("e4")
    assert game.fen() == Game().fen()


def test_blocks_that_were_written_for_modifiers_work_in_a_house_rule():
    for each in (Banish, PawnProof, OnPoisoned):
        register(each)
    blocks = [
        block("on-hit", block("banish", target="defender")),
        block("pawn-proof", target={"type": "pieces", "types": "knight"}),
        block("on-poisoned", add()),
    ]
    rules = [{"name": "Old blocks", "blocks": blocks}]
    assert narrate_rule(rules[0]) == (
        "When one of your pieces hits a piece that survives, the struck piece vanishes. Each of "
        "your knights is safe from pawns. When one of your pieces is poisoned, the hurt piece "
        "adds 1 to its Count counter."
    )
    game = Game(fen="7k/8/8/n7/1P1R4/8/8/R6K w", presets=[*HP, "poisoned-squares"], rules=rules)
    assert targets(game, "b4") == {"b5"}
    game.play("a1a5")
    assert (game.piece_at("a5"), game.piece_at("d4").get("Count")) == (None, 1)
