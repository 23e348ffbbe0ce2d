"""A whole game: its setup, its actions, and the player's view of it."""

# Importing these registers the built-in rules.
from houserules import layouts as layouts
from houserules import pieces as pieces
from houserules import presets as presets
