"""A house rule in play: one preset, which reaches the engine through the public hooks."""
