"""Chess where the players make the rules."""
