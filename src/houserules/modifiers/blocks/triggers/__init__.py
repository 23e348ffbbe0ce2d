"""Blocks that run their children when something happens."""
