"""`houserules replay`."""

import sys

import typer

from houserules.cli import progress
from houserules.cli.output import (
    ERROR_STATUS,
    FileArgument,
    JsonFlag,
    print_error,
    print_json,
    print_lines,
    print_warning,
)
from houserules.errors import HouserulesError
from houserules.formats.pgn_endings import read_score, score_of
from houserules.formats.saved_annotations import write_annotations
from houserules.game.game import Game, match_of


def replay(file: FileArgument, as_json: JsonFlag = False) -> None:
    """Show each game's final position and result, and its comments and variations.

    The file is PGN or a saved game. A bad game is reported, and the later ones are still read.
    With --json, each game is one line.
    """
    from houserules.cli.commentary import commentary
    from houserules.game.files.opening import read_document
    from houserules.game.views.briefing import heading

    status = 0
    # On a terminal, the games that scroll by are the progress.
    with progress.reading(file, show_bar=not sys.stdout.isatty()) as source:
        document = read_document(source)
        if document.content is not None or document.ini is not None:
            raise HouserulesError(f"{file} holds no game. {document.summary}")
        for warning in document.warnings:
            print_warning(warning)
        for found in document.games:
            try:
                game = found.open()
            except HouserulesError as error:
                print_error(str(error))
                status = ERROR_STATUS
                continue
            _warn_of_another_result(found.number, game)
            if as_json:
                print_json({"game": found.number, **_outcome(game)})
            else:
                title = f"Game {found.number}: {found.title}".removesuffix(": ")
                board = [*heading(match_of(game).setup), *str(game).split("\n"), game.fen()]
                print_lines([title, *board, *commentary(game), ""])
    raise typer.Exit(status)


def _warn_of_another_result(number: int, game: Game) -> None:
    stated = game.tags.get("Result", "*")
    if game.result is not None and read_score(stated) not in ("*", score_of(game.result)):
        print_warning(f"game {number} is recorded as {stated}, but its moves say: {game.result}")


def _outcome(game: Game) -> dict[str, object]:
    result, annotations = game.result, list(write_annotations(game.annotations))
    return {
        "tags": game.tags,
        "halfMoves": len(game.move_log),
        "fen": game.fen(),
        "result": score_of(result),
        "reason": result and result.reason,
        **({"annotations": annotations} if annotations else {}),
    }
