"""Presets that change how a game is won."""
