"""Annotations as JSON. The list is flat, so that deep variations do not make deep JSON."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from houserules.errors import HouserulesError
from houserules.formats.annotations import Annotation, Variation, check_place

if TYPE_CHECKING:
    from houserules.formats.documents import SavedAnnotation


def write_annotations(
    annotations: Mapping[int, Annotation], within: tuple[int, ...] = ()
) -> Iterator[SavedAnnotation]:
    """Each comes before those of its variations."""
    for number, annotation in annotations.items():
        entry: SavedAnnotation = {"at": [*within, number]}
        if annotation.comment:
            entry["comment"] = annotation.comment
        if annotation.nags:
            entry["nags"] = list(annotation.nags)
        if annotation.variations:
            entry["variations"] = [list(variation.moves) for variation in annotation.variations]
        yield entry
        for index, variation in enumerate(annotation.variations):
            yield from write_annotations(variation.annotations, (*within, number, index))


def restore_annotations(
    entries: Iterable[SavedAnnotation], half_moves: int
) -> dict[int, Annotation]:
    """The deepest are made first, and wait under the path of their variation."""
    lines: defaultdict[tuple[int, ...], dict[int, Annotation]] = defaultdict(dict)
    for entry in sorted(entries, key=lambda entry: (-len(entry["at"]), entry["at"])):
        *within, number = at = entry["at"]
        try:
            variations = [
                Variation(moves, lines.pop((*at, index), {}))
                for index, moves in enumerate(entry.get("variations", ()))
            ]
            annotation = Annotation(entry.get("comment", ""), entry.get("nags", ()), variations)
            if not within:
                check_place(number, annotation, half_moves, "the game")
        except HouserulesError as error:
            raise HouserulesError(f"the annotation at {at}: {error}", code=error.code) from error
        line = lines[tuple(within)]
        line[number] = line[number] + annotation if number in line else annotation
    main_line = lines.pop((), {})
    if lines:
        raise HouserulesError(f"there is no variation at {list(min(lines))} to annotate")
    return {number: annotation for number, annotation in main_line.items() if annotation}
