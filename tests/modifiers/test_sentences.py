"""A sentence names the piece that is meant, and tells its tree from every other."""

import re
from copy import deepcopy
from random import Random

import pytest

from houserules import narrate
from houserules.modifiers import CustomModifier, RefusedError, preview
from houserules.reading.forms import canonical
from tests.modifiers.inventor import Inventor
from tests.modifiers.kit import add, block, game_of, has, modifier, type_at, when
from tests.playing import ending, seeds

WIN = block("win-game")
LEAP = block("add-movement", betza="N")
A_PAWN = {"type": "piece-type", "pieceType": "pawn"}
DEFENDER_IS_A_PAWN = {**A_PAWN, "piece": "defender"}
BESIDE = {"relation": "ally", "radius": 1}


def capturing(*blocks):
    return block("on-capture", *blocks)


def summon(where, target=None):
    return block("spawn-piece", pieceType="pawn", where=where, target=target)


def test_a_test_of_the_defender_leaves_the_blocks_inside_with_the_capturer():
    tree = capturing(when(DEFENDER_IS_A_PAWN, WIN))
    assert narrate(modifier(tree)) == (
        "When this piece captures, if the defender is a pawn, this piece's side wins."
    )
    game = game_of("Ra1 pa5 nb1", rook=[tree])
    game.play("a1b1")
    assert ending(game) is None
    game.undo()
    game.play("a1a5")
    assert ending(game) == ("white", "ability")


def test_the_capturer_of_a_pawn_transforms():
    queen = block("transform-piece", pieceType="queen")
    game = game_of("Ra1 pa5", rook=[capturing(when(DEFENDER_IS_A_PAWN, queen))])
    game.play("a1a5")
    assert type_at(game, "a5") == "queen"


def test_an_if_with_a_target_hands_its_blocks_over_and_says_so():
    tree = capturing(when(A_PAWN, WIN, target="defender"))
    assert narrate(modifier(tree)).endswith("if the defender is a pawn, the defender's side wins.")
    game = game_of("Ra1 pa5", rook=[tree])
    game.play("a1a5")
    assert ending(game) == ("black", "ability")


def test_an_attacker_that_the_event_lacks_passes_no_test():
    unlike = {"type": "not", "of": {**A_PAWN, "piece": "attacker"}}
    hurt = block("on-damaged", when(unlike, add()))
    game = game_of("Rd1", rook=[hurt], presets=["piece-hp", "poisoned-squares"])
    game.play("d1d4")
    assert game.piece_at("d4").get("Count") == 1


def test_only_a_fight_has_a_defender_to_test():
    with pytest.raises(RefusedError, match="on-move has no defender"):
        CustomModifier.from_dict(modifier(block("on-move", when(DEFENDER_IS_A_PAWN, WIN))))


@pytest.mark.parametrize(
    ("tree", "words"),
    [
        (
            capturing(block("deal-damage", amount=1, target=BESIDE), add("Hp")),
            "each adjacent ally takes 1 damage and this piece regains 1 HP.",
        ),
        (
            capturing(when(A_PAWN, add("Hp", -1, BESIDE), target="defender")),
            "each adjacent ally of the defender loses 1 HP.",
        ),
        (
            block("on-move", add("Hp"), target=BESIDE),
            "When each adjacent ally moves, that ally regains 1 HP.",
        ),
        (
            capturing(summon("here", {"squares": ["d1"]})),
            "a pawn joins this piece's side on d1 (if that square is empty).",
        ),
        (
            capturing(block("move-piece", to="start", target=BESIDE)),
            "each adjacent ally goes to the square where that ally began.",
        ),
        (
            capturing(summon("adjacent", "defender")),
            "a pawn joins this piece's side beside the defender.",
        ),
        (
            when(A_PAWN, when(has("Hp", "<", 2), LEAP), otherwise=[block("on-move", WIN)]),
            "(while its HP is less than 2, it can also move like a knight); "
            "otherwise when it moves, its side wins.",
        ),
        (
            when(A_PAWN, when(has("Hp", "<", 2), LEAP, otherwise=[block("on-move")])),
            "(while its HP is less than 2, it can also move like a knight; "
            "otherwise when it moves, nothing happens).",
        ),
    ],
)
def test_a_sentence_says_which_piece_and_which_branch(tree, words):
    assert narrate(modifier(tree)).endswith(words)


# So few words that trees often come close to each other.
TARGETS = ("self", "self", "attacker", "defender", BESIDE, {"squares": ["d1"]})
LEAVES = (WIN, LEAP, add(), summon("here"), summon("adjacent"), summon("origin"))
TESTS = (A_PAWN, DEFENDER_IS_A_PAWN, {"type": "not", "of": A_PAWN})
CONDITIONS = (
    *TESTS,
    {"type": "all", "of": [A_PAWN, DEFENDER_IS_A_PAWN]},
    {"type": "all", "of": [A_PAWN, {"type": "any", "of": [A_PAWN, A_PAWN]}]},
    {"type": "any", "of": [{"type": "all", "of": [A_PAWN, A_PAWN]}, A_PAWN]},
)


def random_block(rng):
    holders = (capturing(), block("on-damaged"), *(when(rng.choice(CONDITIONS)) for _ in range(4)))
    return {**rng.choice(rng.choice([LEAVES, holders])), "target": rng.choice(TARGETS)}


def lists_of(blocks):
    yield blocks
    for each in blocks:
        if each["kind"] == "conditional" or each["kind"].startswith("on-"):
            yield from lists_of(each.setdefault("children", []))
        if each["kind"] == "conditional":
            yield from lists_of(each.setdefault("elseChildren", []))


def changed(tree, rng):
    """The tree with a block added, given another target, or moved."""
    tree = deepcopy(tree)
    source = rng.choice([*lists_of(tree)])
    moving = random_block(rng)
    if source and rng.random() < 0.7:
        index = rng.randrange(len(source))
        if rng.random() < 0.3:
            source[index]["target"] = rng.choice(TARGETS)
            return tree
        moving = source.pop(index)
    destination = rng.choice([*lists_of(tree)])
    destination.insert(rng.randint(0, len(destination)), moving)
    return tree


def spelt_one_way(blocks, own="self"):
    """Inside an If on the defender, "self" and "defender" are two names for one piece."""
    for each in blocks:
        target = each.get("target", "self")
        condition = canonical(each.get("params"))
        inner = (own if target == "self" else target) if each["kind"] == "conditional" else "self"
        if each["kind"] != "conditional" and target == "self":
            inner = own
        yield [
            each["kind"],
            condition.replace(f'"piece":"{inner}",', ""),
            own if target == "self" and not each["kind"] == "conditional" else target,
            *([*spelt_one_way(each.get(slot, ()), inner)] for slot in ("children", "elseChildren")),
        ]


@pytest.mark.parametrize("seed", seeds(2))
def test_different_trees_never_get_the_same_sentence(seed):
    rng = Random(seed)
    told = {}
    for _ in range(12):
        tree = [capturing(when(A_PAWN, when(A_PAWN, add()), otherwise=[LEAP]))]
        tree = tree if rng.random() < 0.5 else [when(A_PAWN, when(A_PAWN, LEAP), otherwise=[LEAP])]
        for _ in range(150):
            draft = changed(tree, rng)
            try:
                read = CustomModifier.from_dict(modifier(*draft))
            except RefusedError:
                continue
            meaning = [*spelt_one_way(read.to_dict()["primitives"])]
            assert told.setdefault(narrate(read), meaning) == meaning
            tree = draft if rng.random() < 0.1 else tree
    assert len(told) > 300


def test_it_is_never_said_where_another_piece_is_named():
    inventor = Inventor(Random(0))
    for tree in (each for _ in range(100) for each in inventor.modifier("m")["primitives"]):
        text = narrate(modifier(tree))
        names_another = re.search(r"the (attacker|defender)|that (piece|ally|enemy)", text)
        # The "it" of "it is turn 3" stands for nothing.
        text = re.sub(r"it is (not )?(before |after |any turn but )?(turn|so that)", "", text)
        assert not (names_another and re.search(r"\bit\b", text)), text


def marks_of(*trees, piece_type="rook"):
    drawn = preview(CustomModifier.from_dict(modifier(*trees)), piece_type)
    return {mark["label"] for mark in drawn["marks"]}


AURA = block("add-aura", radius=1, relation="ally", attr="HpBonus", delta=1)


@pytest.mark.parametrize(
    "tree",
    [
        block("on-hit", {**LEAP, "target": "defender"}),
        block("on-hit", {**AURA, "target": "defender"}),
        block("on-hit", when(A_PAWN, LEAP, add(target=BESIDE), target="defender")),
        block("on-move", LEAP, summon("adjacent"), target={"relation": "ally"}),
    ],
)
def test_the_board_draws_nothing_of_another_piece_on_the_holder(tree):
    assert marks_of(tree) == set()


def test_the_board_draws_the_holders_moves_under_any_of_its_names():
    assert marks_of(LEAP) == {"A new move"}
    assert marks_of(block("on-hit", {**LEAP, "target": "attacker"})) == {"A new move, at times"}


def test_the_board_draws_each_branch_by_itself():
    frozen = block("block-move-type", moveType="quiet")
    assert "A new move, at times" in marks_of(when(A_PAWN, frozen, otherwise=[LEAP]))
