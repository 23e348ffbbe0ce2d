"""Blocks that act when their trigger fires."""
