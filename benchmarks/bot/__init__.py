"""Benchmarks of the bot and the lab."""
