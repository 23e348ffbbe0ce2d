"""Moves as Fairy-Stockfish writes and counts them: a pass is `e1e1`, and a move together with
the placing of a neutral piece is one, `e2e4,e4d5`."""

from collections.abc import Iterable, Iterator

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.state import turn_state
from houserules.formats.action_text import is_pass, passing_square
from houserules.game.game import Game, match_of
from houserules.game.play.match import Match


def text_of(match: Match, move: Move, is_chess960: bool) -> str:
    """In the position before it."""
    position = match.position
    if is_pass(move) and (square := passing_square(position)):
        is_free = all(other.text != square * 2 for other in match.moves)
        return square * 2 if is_free else move.text
    if move.is_castling and is_chess960 and move.gate_index != move.other:
        gate = "" if move.gate is None else position.rules.species(move.gate).letter
        return f"{move.from_square}{position.geometry.names[move.other]}{gate}"
    return move.text


def joins_steps(match: Match) -> bool:
    """Whether the turn to come has a closing step, which is written with its move."""
    position = match.position
    return bool(position.rules.sides[position.side].closing_moves) and not is_closing(match)


def is_closing(match: Match) -> bool:
    return turn_state.is_closing(match.position) and bool(match.legal_moves())


def step_text(move: Move, step: Move) -> str:
    """What follows a move's text for the step that closes its turn."""
    is_placing = step.origin == NOWHERE and step.text == f"@{step.to_square}"
    return f",{move.to_square}{step.to_square}" if is_placing else f",{step.text}"


def idle_steps(match: Match, move: Move) -> list[str]:
    """After the game's last move a neutral piece is not placed, but is written as if it were."""
    position = match.position
    if match.moves or not position.armies[NEUTRAL]:
        return [""]
    geometry = position.geometry
    free = [at for at, piece in enumerate(position.board) if not (piece or geometry.is_hole[at])]
    return [f",{move.to_square}{geometry.names[at]}" for at in free] or [""]


def line_texts(game: Game, moves: Iterable[Move], is_chess960: bool) -> list[str]:
    """Each move in the position that it is played in. One that lacks its step is left out."""
    match, rest, texts = match_of(game.copy()), iter(moves), list[str]()
    for given in rest:
        move, is_joined = match.find_move(given.identity, play_on=True), joins_steps(match)
        text = text_of(match, move, is_chess960)
        match.play(move)
        if is_joined and is_closing(match):
            if (step := next(rest, None)) is None:
                break
            step = match.find_move(step.identity)
            text += step_text(move, step)
            match.play(step)
        elif is_joined:
            text += idle_steps(match, move)[0]
        texts.append(text)
        if match.result is not None:
            break
    return texts


def divide(game: Game, depth: int, is_chess960: bool) -> Iterator[tuple[str, int]]:
    """Each first move, with the number of sequences of `depth` moves that it starts."""
    match = match_of(game)
    is_joined = joins_steps(match)
    for text in _each_played(match, is_chess960):
        if is_joined and depth > 1:
            yield text, sum(count for _, count in divide(game, depth - 1, is_chess960))
        else:
            yield text, game.perft(depth - 1)


def _each_played(match: Match, is_chess960: bool) -> Iterator[str]:
    """The text of each move, with the match standing after it."""
    is_joined = joins_steps(match)
    for move in match.moves:
        text = text_of(match, move, is_chess960)
        match.play(move)
        if is_joined and turn_state.is_closing(match.position) and match.moves:
            for step in match.moves:
                match.play(step)
                yield text + step_text(move, step)
                match.roll_back()
        else:
            yield from (text + step for step in (idle_steps(match, move) if is_joined else [""]))
        match.roll_back()
