"""Reading and writing moves, games and setups."""
