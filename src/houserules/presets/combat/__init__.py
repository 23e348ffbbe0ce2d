"""Presets that change what a capture does."""
