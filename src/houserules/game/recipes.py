"""The book of recipes, filled for a game."""

from collections.abc import Mapping, Sequence

from houserules.formats.setup import Setup, read_setup
from houserules.house.recipes import Recipe, Stock, all_recipes, recipe_named
from houserules.reading.forms import JsonObject


def recipes() -> dict[str, Recipe]:
    """The book of recipes, by id. Each has a `sentence`, a `topic`, and the `presets` it needs."""
    return {recipe.id: recipe for recipe in all_recipes()}


def load_recipe(
    name: str,
    *values: str | int | Sequence[str] | None,
    setup: Mapping[str, object] | None = None,
) -> JsonObject:
    """The house rule that a recipe makes, with `values` in its blanks, from left to right.

    A value is a piece type, a number, a zone, a list of squares, or the words of a choice. A blank
    that is given None, or nothing, keeps its usual value. `setup` is the game that the rule is for,
    by default chess. Raises HouserulesError.
    """
    texts = [
        " ".join(map(str, each)) if isinstance(each, list | tuple) else each for each in values
    ]
    given = [None if each is None else str(each) for each in texts]
    return recipe_named(name).fill(given, stock_of(read_setup(setup or {}))).rule


def stock_of(setup: Setup) -> Stock:
    pieces = setup.pieces
    present = {*setup.types.values(), *(each.id for each in pieces.own)}
    for promotion in filter(None, [pieces.get(each).traits.promotion for each in present]):
        present.update(setup.base.promotions if promotion.to is None else promotion.to)
    types = [each for each in pieces.ids() if each in present]
    return Stock(tuple(types), setup.names, setup.start.files, setup.start.ranks)
