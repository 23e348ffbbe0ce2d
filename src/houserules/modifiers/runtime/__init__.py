"""A profile in play: one preset, placed last, that reaches the engine through the public hooks."""
