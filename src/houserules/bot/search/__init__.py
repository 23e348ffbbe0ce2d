"""The bot's inner loops, which the wheel compiles together with the engine."""
