"""A game as PGN."""

import re
from collections.abc import Mapping

from houserules.engine import fen
from houserules.engine.board.geometry import color_of
from houserules.engine.play import outcome
from houserules.errors import HouserulesError
from houserules.formats.annotations import Annotation
from houserules.formats.pgn_endings import (
    BOTH_FORFEIT,
    implied_ending,
    is_forfeit,
    read_score,
    score_of,
    termination_for,
)
from houserules.formats.pgn_tags import SETUP_TAG, SETUP_TAGS, standard_tags
from houserules.game.files.pgn_movetext import write_movetext
from houserules.game.files.pgn_variants import tags_for_setup
from houserules.game.play import endings
from houserules.game.play.match import Match
from houserules.game.play.rule_changes import TOPICS
from houserules.game.play.starting import start_match
from houserules.game.play.variations import play_variations
from houserules.notation.fen_writer import format_fen

_ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
}


def write_pgn(match: Match, given: Mapping[str, str], annotations: Mapping[int, Annotation]) -> str:
    """The result and the setup's tags come from the game, and the other tags from `given`."""
    if match.forgotten:
        raise HouserulesError("this game was loaded without its earlier moves, so it has no PGN")
    score = score_of(match.result)
    tags = _ROSTER | {"Result": score} | standard_tags(given)
    if match.setup.name and tags["Event"] == _ROSTER["Event"]:
        tags["Event"] = match.setup.name
    agrees = read_score(tags["Result"]) == score
    if not agrees:
        tags.pop("Termination", None)
    tags = {name: value for name, value in tags.items() if name not in SETUP_TAGS}
    if not (agrees and is_forfeit(tags["Result"])):
        tags["Result"] = score

    actions = list(match.actions)
    last = actions[-1] if actions else None
    if isinstance(last, dict) and last["type"] in endings.TYPES:
        if not _tell(match, tags, last):
            # The tags are those of an ending that was taken back, or they say too little.
            tags["Result"] = score
            tags.pop("Termination", None)
            if termination := termination_for(last):
                tags["Termination"] = termination
        if _tell(match, tags, last):
            actions.pop()

    start = start_match(match.setup)
    start_fen = format_fen(fen.fields_of(start.position, start.moves))
    rules_change = any(isinstance(action, dict) and action["type"] in TOPICS for action in actions)
    tags |= tags_for_setup(match.setup, start_fen, rules_change=rules_change)
    lines = [_tag(name, value) for name, value in tags.items()]
    # After the moves, other programs would take 0-0 for castling.
    last_word = "*" if score == BOTH_FORFEIT else score
    branches = play_variations(match, annotations)
    moves = write_movetext(actions, annotations, branches, last_word, SETUP_TAG not in tags)
    return "\n".join([*lines, "", *moves, ""])


def _tell(match: Match, tags: Mapping[str, str], ending: Mapping[str, object]) -> bool:
    """Whether a reader would take these tags for this ending."""
    claim = outcome.claimable_draw(match.position, match.repetitions())
    return implied_ending(tags, color_of(match.position.side), claim) == ending


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(r"\w[\w+#=:-]*", name):
        raise HouserulesError(f"{name!r} cannot name a PGN tag; use letters, digits and '_'")
    text = "".join(character if character.isprintable() else " " for character in str(value))
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
