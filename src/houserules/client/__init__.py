"""A Python function as a player in an online room."""

from houserules.client.player import Clock, play_online

__all__ = ["Clock", "play_online"]
