"""The balance lab: the bot plays a setup against itself, and the results say whether it is fair."""
