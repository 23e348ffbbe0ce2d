"""The book of recipes, read from its files."""

from functools import cache
from importlib.resources import files

from pydantic import JsonValue

from houserules.errors import HouserulesError, unknown
from houserules.ext.piece_type import PIECE_TYPES
from houserules.house.recipes.blanks import INVALID, Stock
from houserules.house.recipes.recipe import BRACKETS, Recipe
from houserules.reading.fields import Fields
from houserules.reading.forms import Form
from houserules.reading.jsonish import parse_json


class _Topic(Fields):
    """One file. `order` is its place in the book."""

    topic: str
    order: int
    recipes: tuple[dict[str, JsonValue], ...]


_TOPIC: Form[_Topic] = Form(_Topic, HouserulesError, "the topic")
_RECIPE: Form[Recipe] = Form(Recipe, HouserulesError, "the recipe")


@cache
def all_recipes() -> tuple[Recipe, ...]:
    """Topic by topic."""
    folder = files(__package__) / "topics"
    return read_book({each.name: each.read_bytes() for each in folder.iterdir()})


def recipe_named(name: str) -> Recipe:
    """Raises HouserulesError, which suggests the nearest id."""
    for recipe in all_recipes():
        if recipe.id == name.strip().lower():
            return recipe
    raise HouserulesError(unknown("recipe", name, [r.id for r in all_recipes()]), code=INVALID)


def read_book(contents: dict[str, bytes]) -> tuple[Recipe, ...]:
    """The recipes in these files. Raises HouserulesError, which names the file and the recipe."""
    recipes: dict[str, tuple[int, Recipe]] = {}
    for place, content in sorted(contents.items()):
        where = place
        try:
            topic = _TOPIC.read(parse_json(content))
            for given in topic.recipes:
                where = f"{place}, {given.get('id')}"
                recipe = _checked(_RECIPE.read({"topic": topic.topic, **given}))
                if recipe.id in recipes:
                    raise HouserulesError("another recipe has this id")
                recipes[recipe.id] = topic.order, recipe
        except HouserulesError as fault:
            raise HouserulesError(f"{where}: {fault}", code=INVALID) from None
    return tuple(recipe for _, recipe in sorted(recipes.values(), key=lambda each: each[0]))


def _checked(recipe: Recipe) -> Recipe:
    mentioned = [recipe.mention(words).blank for words in BRACKETS.findall(recipe.sentence)]
    if list(dict.fromkeys(mentioned)) != list(recipe.blanks):
        raise HouserulesError("give the blanks that the sentence has, in its order")
    _ = recipe.fill((), Stock(tuple(PIECE_TYPES.ids()))).rule  # Every bracket names a blank.
    return recipe
