"""Games from PGN."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from houserules.engine.board.geometry import color_of
from houserules.errors import HouserulesError
from houserules.formats.pgn_actions import read_comment
from houserules.formats.pgn_annotations import read_annotations
from houserules.formats.pgn_endings import implied_ending, is_forfeit, read_score
from houserules.formats.pgn_scanner import GameText, scan_games
from houserules.formats.pgn_tags import standard_tags
from houserules.game.files.pgn_variants import setup_from_tags
from houserules.game.game import Game
from houserules.game.play import actions, joined_moves
from houserules.game.play.starting import start_match
from houserules.reading.limits import file_error
from houserules.reading.text import Source, read_chunks, split_lines


def read_pgn(
    source: Source, *, on_error: Callable[[HouserulesError], object] | None = None
) -> Iterator[Game]:
    """The games of a PGN file, one at a time. `source` is a path, or a text or binary stream.

    A bad game raises a `HouserulesError` that names it and the line. With `on_error`, that is
    called with the error instead, and the later games are still read. A file that cannot be read
    at all raises either way.
    """
    for number, text in numbered_games(read_chunks(source)):
        try:
            game = play_through(number, text)
        except HouserulesError as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            yield game


def numbered_games(chunks: Iterable[str]) -> Iterator[tuple[int, GameText]]:
    return enumerate(scan_games(split_lines(chunks)), 1)


def play_through(number: int, text: GameText) -> Game:
    """The game after its main line. Play that goes on past a forced draw is followed."""
    if text.fault is not None:
        line, cause = text.fault
        raise _placed(cause, number, line)
    try:
        tags = standard_tags(text.tags)
        result = _stated_result(tags.get("Result", ""), text.result)
        match = start_match(setup_from_tags(tags))
    except HouserulesError as error:
        raise _placed(error, number, text.line) from error
    for line, word in text.words:
        try:
            if word[0] == "{":
                for action in read_comment(word):
                    actions.apply(match, action)
            elif word[0] != "," or not joined_moves.comes_too_late(match, word):
                match.play(match.find_move(word, play_on=True))
        except HouserulesError as error:
            position = match.position
            dots = "..." if position.side else "."
            move = (
                ""
                if word[0] == "{"
                else f", move {position.move_number}{dots} {word.lstrip(',')[:40]}"
            )
            raise _placed(error, number, line, move) from error
    if result != "*":
        if not is_forfeit(tags.get("Result", "")):
            tags["Result"] = result
        if match.result is None:
            turn = color_of(match.position.side)
            actions.apply(match, implied_ending(tags, turn, match.claimable_draw()))
    # Most readers never ask for the annotations, so they are read only then.
    return Game._of(match, tags, partial(read_annotations, text.movetext, len(match.move_log)))


def _stated_result(tag: str, after_moves: str | None) -> str:
    stated = {read_score(tag), after_moves or "*"} - {"*"}
    if len(stated) > 1:
        raise file_error(f"the Result tag says {tag}, but the moves end with {after_moves}")
    return stated.pop() if stated else "*"


def _placed(cause: HouserulesError, number: int, line: int, move: str = "") -> HouserulesError:
    return HouserulesError(f"game {number}{move} (line {line}): {cause}", code=cause.code)
