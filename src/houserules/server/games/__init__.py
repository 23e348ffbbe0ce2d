"""The server's side of the library: what is asked of a game, as jobs that a worker can run."""
