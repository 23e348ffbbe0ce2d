"""Make it fair: the search for small changes that even a setup out."""
