"""The narrator on a tree of 50 blocks that holds every kind of block. Its target is 1 ms."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from houserules import narrate
from houserules.modifiers import CustomModifier, catalogue
from houserules.modifiers.tree import MAX_BLOCKS, walk

CALLS = 200


def largest_modifier() -> dict[str, object]:
    """Each block's example in turn, and then a last trigger filled up to the limit."""
    examples = [block["example"] for block in catalogue.blocks()]
    inner = [example for example in examples if "children" not in example]
    outer = [example for example in examples if "children" in example]
    room = MAX_BLOCKS - 2 * len(outer) - 1
    filled = {"kind": "on-hit", "children": [*islice(cycle(inner), room)]}
    return {"name": "Everything", "primitives": [*outer, filled]}


def median_milliseconds(work: Callable[[], object], rounds: int) -> float:
    def once() -> float:
        began = time.process_time()
        for _ in range(CALLS):
            work()
        return (time.process_time() - began) / CALLS * 1000

    return statistics.median(once() for _ in range(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    as_json = largest_modifier()
    read = CustomModifier.from_dict(as_json)
    print(f"{len([*walk(read.primitives)])} blocks, {len(narrate(read)):,} characters")
    for name, given in (("a tree that has been read", read), ("JSON, reading included", as_json)):
        took = median_milliseconds(partial(narrate, given), rounds)
        print(f"{name}: {took:.3f} ms, {took:.0%} of the target")


if __name__ == "__main__":
    main()
