"""What the bot makes of the moves of a game. The server offers it, and it is not public."""
