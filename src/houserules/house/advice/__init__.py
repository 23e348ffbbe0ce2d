"""What can be told of a house rule without playing it. What cannot be ruled out counts as possible."""
