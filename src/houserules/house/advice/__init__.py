"""What can be told of a house rule without playing it. In doubt, a thing counts as possible."""
