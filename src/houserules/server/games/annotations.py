"""An imported game's annotations: how many a room keeps, and how clients are shown them."""

from houserules.formats.annotations import Annotation
from houserules.formats.documents import SavedAnnotation
from houserules.formats.saved_annotations import write_annotations
from houserules.game import Game
from houserules.game.game import match_of
from houserules.game.play.variations import PlayedLine, play_variations
from houserules.reading.limits import MAX_ACTIONS, MB, size_of
from houserules.server.games.files import Record, game_of
from houserules.server.protocol import annotations as shapes

_MOST_BYTES = MB


class KeptAnnotations:
    """Those that fit in a room, by half-move. `size` counts them and their variations' moves."""

    def __init__(self, game: Game) -> None:
        self.entries: dict[int, list[SavedAnnotation]] = {}
        self.size = 0
        self.warnings: list[str] = []
        stored, left_out = 0, 0
        for number, annotation in game.annotations.items():
            entries = list(write_annotations({number: annotation}))
            lines = [line for entry in entries for line in entry.get("variations", ())]
            size, length = len(entries) + sum(map(len, lines)), size_of(entries)
            if self.size + size > MAX_ACTIONS or stored + length > _MOST_BYTES:
                left_out += 1
            else:
                self.entries[number] = entries
                self.size, stored = self.size + size, stored + length
        if left_out:
            moves = "one move" if left_out == 1 else f"{left_out:,} moves"
            self.warnings.append(
                f"The game's comments and variations are too long to keep, so those of {moves} "
                "are left out."
            )


def shown(record: Record) -> list[shapes.LoggedAnnotation]:
    game, seqs = game_of(record), [0, *(batch.seq for batch in record.moves())]
    branches = play_variations(match_of(game), game.annotations)
    return [
        {**_shown(annotation, branches.get(number, [])), "seq": seqs[number]}
        for number, annotation in game.annotations.items()
    ]


def _shown(annotation: Annotation, lines: list[PlayedLine]) -> shapes.Annotation:
    return {
        "text": annotation.text,
        "nags": list(annotation.nags),
        "clock": annotation.clock,
        "evaluation": annotation.evaluation,
        "arrows": [{"color": color, "from": a, "to": b} for color, a, b in annotation.arrows],
        "variations": [_variation(line) for line in lines],
    }


def _variation(line: PlayedLine) -> shapes.Variation:
    told = {n: _shown(each, line.branches[n]) for n, each in line.annotations.items()}
    return {
        "intro": told.get(0),
        "moves": [
            {
                "san": step.san,
                "uci": step.uci,
                "color": step.color,
                "turnNumber": step.turn_number,
                "annotation": told.get(number),
            }
            for number, step in enumerate(line.steps, 1)
        ],
    }
