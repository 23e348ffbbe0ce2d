"""The moves that capture or promote. A search asks for these often, and then tries few of them."""

from __future__ import annotations

from houserules.engine.board.move import Move
from houserules.engine.moves import attacks, drops, royalty, table_moves
from houserules.engine.play import legality
from houserules.engine.state.position import Position


def candidates(position: Position) -> list[Move] | None:
    """The side to move's, before the self-check rule, among a few that are neither.

    None where they cannot be told without listing all the legal moves.
    """
    if not _stand_alone(position):
        return None
    moves: list[Move] = []
    for piece in position.armies[position.side]:
        table_moves.add(position, piece, moves, False)
    return moves


def is_legal(position: Position, candidate: Move) -> bool:
    binds = royalty.self_check_binds(position, position.side)
    return not binds or legality.passes_trial(position, candidate)


def _stand_alone(position: Position) -> bool:
    """Whether all are in the pieces' tables, and no rule makes one depend on the other moves."""
    side, rules = position.side, position.rules
    own = rules.sides[side]
    if own.filter_legal_moves or own.side_moves or own.closing_moves or own.hides_board:
        return False
    if rules.hands is not None:
        for table in drops.in_hand(position, side):
            if table.rule.is_due or table.rule.may_gate:
                return False
    return position.verdict is None and not attacks.has_irregular_piece(position, side)
