"""Presets that change how long a turn is."""
