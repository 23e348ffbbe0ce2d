import pytest

from houserules import HouserulesError
from houserules.modifiers import CustomModifier
from tests.modifiers.kit import add, block, dotted, has, modifier, when

CHECK = {"type": "in-check"}
ALWAYS = has("Count", ">=", 0)
WIN = block("win-game")


def moving(*blocks):
    return block("on-move", *blocks)


@pytest.mark.parametrize(
    ("faulty", "place", "cause"),
    [
        (moving(when(ALWAYS, moving(add()))), ".children[0].children[0].children[0]", "3 deep"),
        (moving(*[add()] * 50), ".children[49]", "at most 50 blocks"),
        (moving(block("deal-damag")), ".children[0].kind", "did you mean 'deal-damage'?"),
        (moving(add(target="attacker")), ".children[0].target", "on-move has no attacker"),
        (
            block("on-hit", moving(add(target="defender"))),
            ".children[0].children[0].target",
            "no defender",
        ),
        (add(target="defender"), ".target", "put it inside"),
        (moving(block("transform-piece", pieceType="defender")), ".children[0]", "no defender"),
        (WIN, "", "inside a trigger"),
        (when(ALWAYS, add()), ".children[0]", "inside a trigger"),
        (when({"type": "not", "of": CHECK}), "", "tests for check"),
        (block("add-movement", betza="N", turns=2), "", "turns"),
        (block("add-movement", betza="N?"), ".params.betza", "?"),
        (block("add-movement", betza="N" * 33), ".params.betza", "32"),
        (block("add-to-attribute", add(), attr="Hp", delta=1), ".children", "has no children"),
        (block("on-move", otherwise=[add()]), ".elseChildren", "conditional"),
        (moving({**WIN, "target": {"relation": "ally"}}), ".children[0].target", "no target"),
        (add("MaxHp"), ".params.attr", "cannot be written"),
        (add("color"), ".params.attr", "cannot be written"),
        (add("CaptureFlags"), ".params.attr", "cannot be written"),
        (add("_Secret"), ".params.attr", "begin with a letter"),
        (add(delta=1001), ".params.delta", "-1000 to 1000"),
        (add(target="me"), ".target", "choose from self"),
        (add(target={"relation": "ally", "radius": 0}), ".target.radius", "from 1 to"),
        (add(target={"squares": []}), ".target.squares", "give a list"),
        (block("absorb-damage-with-attribute", attr="Hp"), ".params.attr", "counter"),
        (
            block("add-aura", radius=1, relation="ally", attr="Hp", delta=1),
            ".params.attr",
            "HpBonus",
        ),
        (
            block("on-moved-onto-square", filter={"kind": "rank"}),
            ".params.filter",
            "squares, predicate",
        ),
        (when({"type": "any", "of": [ALWAYS] * 48}), ".params.condition", "at most 48 parts"),
        (when({"type": "all", "of": [has("Hp", "=", 1)]}), ".params.condition.of[0].op", "'=='"),
        ({"kind": "on-move", "childern": []}, ".childern", "did you mean 'children'?"),
        ({"knd": "on-move"}, ".knd", "did you mean 'kind'?"),
        (moving(block("spawn-piece", pieceType="pawn")), ".children[0].params.where", "where"),
        (moving(block("move-piece", to={})), ".children[0].params.to", "list squares"),
        (when({"type": "turn"}), ".params.condition", "is a number, but this needs a condition"),
        (
            moving(block("seed-attribute", attr="Gold", of="you", value=1)),
            ".children[0]",
            "house rule",
        ),
        (
            when(
                {
                    "type": "compare",
                    "left": {"type": "counter", "name": "Gold"},
                    "op": ">",
                    "right": 1,
                }
            ),
            "",
            "make it a house rule",
        ),
        ("on-move", "", "is not a block"),
    ],
)
def test_an_error_points_at_the_block(faulty, place, cause):
    with pytest.raises(HouserulesError) as refusal:
        CustomModifier.from_dict(modifier(faulty))
    (problem,) = refusal.value.problems
    assert dotted(problem.path) == f"primitives[0]{place}"
    assert problem.message.startswith("block 1")
    assert cause in problem.message


def test_fifty_blocks_three_deep_are_allowed():
    tree = moving(when(CHECK, *[add()] * 48))
    assert CustomModifier.from_dict(modifier(tree)).to_dict()["primitives"] == [tree]


def test_a_tree_that_holds_itself_is_refused():
    loop = block("on-move", add())
    loop["children"].append(loop)
    condition = {"type": "all", "of": []}
    condition["of"] += [condition, condition]
    for tree in (loop, when(condition)):
        with pytest.raises(HouserulesError, match="at most"):
            CustomModifier.from_dict(modifier(tree))


@pytest.mark.parametrize(("typed", "name"), [("\uff28\uff50", "Hp"), ("Me\u0301rite", "M\xe9rite")])
def test_an_attributes_name_is_the_same_however_it_was_typed(typed, name):
    assert CustomModifier.from_dict(modifier(add(typed))).primitives[0].block.attr == name
