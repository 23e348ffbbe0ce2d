"""Recipes: house rules with blanks, kept as data in `topics/`.

`docs/recipes.md` gives the format of those files.
"""

from houserules.house.recipes.blanks import Stock
from houserules.house.recipes.book import all_recipes, recipe_named
from houserules.house.recipes.recipe import Filled, Recipe

__all__ = ["Filled", "Recipe", "Stock", "all_recipes", "recipe_named"]
