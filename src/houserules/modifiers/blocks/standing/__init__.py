"""Blocks that hold for as long as a piece has them."""
