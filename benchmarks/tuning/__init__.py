"""Fits the weights that the bot judges positions by, from its games against itself."""
