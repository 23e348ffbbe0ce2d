import json

import pytest

from houserules import HouserulesError, load_recipe, recipes
from houserules.formats.setup import read_setup
from houserules.gallery import GALLERY
from houserules.game.recipes import stock_of
from houserules.house.recipes.book import read_book

PIECE = {"type": "piece", "any": True}
TURNS = {"type": "number", "to": 30, "unit": "turn"}
MAKRUK = next(game.setup for game in GALLERY if game.id == "makruk")


def book(*given):
    return read_book({"a.json": json.dumps({"topic": "T", "order": 1, "recipes": given}).encode()})


def filled(sentence, blanks, *values, blocks=(), setup=None):
    (recipe,) = book({"id": "it", "sentence": sentence, "blanks": blanks, "blocks": blocks})
    return recipe.fill(values, stock_of(read_setup(setup or {})))


@pytest.mark.parametrize(
    ("usual", "blank", "value", "said"),
    [
        ("Kings", PIECE, "bishop", "Bishops"),
        ("Kings", PIECE, "any", "Pieces"),
        ("a pawn", PIECE | {"fairy": True}, "amazon", "an amazon"),
        ("any piece", PIECE, "Rooks", "any rook"),
        ("pawns", PIECE | {"choices": {"sentry": ["rook"]}}, "sentry", "sentries"),
        ("three turns", TURNS, "1", "one turn"),
        ("a turn", TURNS, "2", "two turns"),
        ("Every fifth turn", TURNS, "1", "Every turn"),
        ("fifth", TURNS, "22", "22nd"),
        ("Once", TURNS, "three", "Three times"),
        ("on the rim", {"type": "squares"}, "centre", "in the centre"),
        ("in the centre", {"type": "squares"}, "D4, e5", "on d4 or e5"),
        ("e4", {"type": "squares"}, None, "e4"),
        ("win", {"type": "choice", "choices": {"win": 1, "lose | die": 2}}, "die", "lose"),
    ],
)
def test_a_value_is_said_in_the_form_of_the_usual_one(usual, blank, value, said):
    assert filled(f"[{usual}].", {usual: blank}, value).sentence == f"{said}."


def test_a_piece_agrees_with_its_count_and_can_be_named_again():
    blanks = {"three": TURNS, "pawns": PIECE | {"count": "three"}}
    sentence = "Take [three] [pawns], with [a pawn]"
    assert filled(sentence, blanks, "1", "rook").sentence == "Take one rook, with a rook"
    assert filled(sentence, blanks, "2", "rook").sentence == "Take two rooks, with a rook"


def test_values_go_into_the_blocks():
    choices = {"this": {"by": "[pawns]", "all": [1, 2]}, "that": None}
    blanks = {"pawns": PIECE, "this": {"type": "choice", "choices": choices}}
    blocks = [{"...": "[this]", "name": "With [a pawn]", "of": [0, "[this].all"]}]
    assert filled("[pawns] [this]", blanks, "rook", blocks=blocks).rule["blocks"] == [
        {"by": "rook", "all": [1, 2], "name": "With a rook", "of": [0, 1, 2]}
    ]
    assert filled("[pawns] [this]", blanks, "any", "that", blocks=blocks).rule["blocks"] == [
        {"name": "With a piece", "of": [0]}
    ]


def test_a_blank_offers_the_pieces_of_its_game():
    pawn = next(each for each in MAKRUK["pieces"] if each["letter"] == "p")
    assert filled("[pawns]", {"pawns": PIECE}, setup=MAKRUK).chosen["pawns"].key == pawn["id"]
    with pytest.raises(HouserulesError, match="unknown piece 'queen'"):
        filled("[pawns]", {"pawns": PIECE}, "queen", setup=MAKRUK)


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (("may-nt",), "did you mean 'may-not'"),
        (("may-not", "bishp"), "did you mean 'bishop'"),
        (("not-before-turn", None, 999), "give a whole number from"),
        (("keep-out", None, ["j9"]), "j9 is not on this board"),
        (("keep-out", None, None, "more"), "has no blank for 'more'"),
    ],
)
def test_a_wrong_value_is_refused_with_its_cause(call, fault):
    with pytest.raises(HouserulesError, match=fault):
        load_recipe(*call)


def test_a_rule_is_named_by_its_sentence():
    assert recipes()["may-not"].sentence == "[Kings] may not [capture]"
    assert load_recipe("may-not", "bishop")["name"] == "Bishops may not capture"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"sentence": "[Rooks] wait"}, r"\[Rooks\] is none of the recipe's blanks"),
        ({"sentence": "All wait"}, "give the blanks that the sentence has"),
        ({"blocks": ["[queens]"]}, r"\[queens\] is none"),
        ({"keyword": []}, "did you mean 'keywords'"),
        ({"id": "first"}, "another recipe has this id"),
    ],
)
def test_a_faulty_recipe_is_named_with_its_file(change, fault):
    sound = {"id": "first", "sentence": "[Kings] wait", "blanks": {"Kings": PIECE}, "blocks": []}
    with pytest.raises(HouserulesError, match=rf"^a\.json, (first|second): .*{fault}"):
        book(sound, sound | {"id": "second"} | change)
