"""Presets that change where pieces can go."""
