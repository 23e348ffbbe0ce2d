"""Presets that change which pieces are royal."""
