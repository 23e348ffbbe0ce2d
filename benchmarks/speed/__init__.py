"""The parts of the engine's benchmark, `python -m benchmarks.perft`."""
