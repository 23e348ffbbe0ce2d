"""Blocks that speak of the whole game. Only a house rule can have them."""
