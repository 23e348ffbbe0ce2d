"""A position: the only writes to a game's facts, and the way back. No hook runs here."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.rules.role import Role, as_modifiers
from houserules.engine.rules.rules import Rules
from houserules.engine.state.facts import NO_LIMIT as NO_LIMIT
from houserules.engine.state.facts import WORK_LIMIT as WORK_LIMIT
from houserules.engine.state.facts import Facts
from houserules.engine.state.journal import (
    ADDED,
    DOOMED,
    FACT_SET,
    MOVED,
    REMOVED,
    RIGHTS_SET,
    ROLE_SET,
    SIDE_SET,
    Entry,
    Frame,
)
from houserules.engine.state.piece import CastlingRight, Piece
from houserules.engine.state.referee import Referee


@final
class Position(Facts):
    """Everything that is true of a game now.

    `begin` marks a point and `rollback` returns to it. In between, the scalar facts may be
    assigned directly, and all others change through the methods here, which journal them.
    """

    def __init__(self, rules: Rules, referee: Referee) -> None:
        super().__init__(rules, referee)
        self.depth = 0
        self._frames: Final[list[Frame]] = []
        self._height = 0
        # The journal's height when the rules last caught up with the board.
        self._settled = 0
        self._entries: Final[list[Entry]] = []

    @property
    def writes(self) -> int:
        """How many writes the journal holds."""
        return self._height

    def begin(self) -> None:
        if self.depth == len(self._frames):
            self._frames.append(Frame(self.rules))
        frame = self._frames[self.depth]
        frame.height = self._height
        frame.settled = self._settled
        frame.rules = self.rules
        frame.pending = self.pending
        frame.side = self.side
        frame.clock = self.clock
        frame.move_number = self.move_number
        frame.half_moves = self.half_moves
        frame.turns = self.turns
        frame.stepper = self.stepper
        frame.reserved = self.reserved
        frame.fallen = self.fallen
        frame.declared = self.declared
        frame.verdict = self.verdict
        frame.notes = self.notes
        self.notes = None
        self.depth += 1

    def rollback(self) -> None:
        self.depth -= 1
        frame = self._frames[self.depth]
        while self._height > frame.height:
            self._height -= 1
            self._revert(self._entries[self._height])
        if self.rules is not frame.rules:
            self.set_rules(frame.rules)
        self._settled = frame.settled
        self.pending = frame.pending
        self.side = frame.side
        self.clock = frame.clock
        self.move_number = frame.move_number
        self.half_moves = frame.half_moves
        self.turns = frame.turns
        self.stepper = frame.stepper
        self.reserved = frame.reserved
        self.fallen = frame.fallen
        self.declared = frame.declared
        self.verdict = frame.verdict
        self.notes = frame.notes

    def commit(self) -> None:
        """Closes the last frame but keeps its writes, which now belong to the frame before."""
        self.depth -= 1
        self.notes = self._frames[self.depth].notes

    def unwind(self, depth: int) -> None:
        """Rolls back to this depth, however many frames an error left open."""
        while self.depth > depth:
            self.rollback()

    def forget(self) -> None:
        """Closes every frame and empties the journal, so that there is no way back from here."""
        self.depth = self._height = self._settled = 0
        self.notes = None

    def written_pieces(self) -> set[int]:
        """The ids of the pieces that the journal holds a write to."""
        written: set[int] = set()
        for index in range(self._height):
            piece = self._entries[index].piece
            if piece is not None:
                written.add(piece.id)
        return written

    def roles_changed(self) -> bool:
        """Whether the journal holds a piece's coming, going, or change of role."""
        for index in range(self._height):
            write = self._entries[index].write
            if write != MOVED and write != FACT_SET:
                return True
        return False

    def written_squares(self) -> set[int]:
        """Where those pieces stand, or have stood."""
        return set(self._squares_since(0))

    def changed_squares(self) -> list[int]:
        """Where a piece has come, gone or been written to since `mark_settled`. Some may repeat."""
        return self._squares_since(self._settled)

    def _squares_since(self, height: int) -> list[int]:
        squares = []
        for index in range(height, self._height):
            entry = self._entries[index]
            if entry.piece is not None:
                squares.append(entry.piece.index)
                if entry.write == MOVED:
                    squares.append(entry.index)
        return squares

    def sole_change(self, mark: str) -> Piece | None:
        """The one piece on the board that has been written to since `mark_settled`, if there is
        just one, and if no piece that has or had the attribute `mark` has been.
        """
        found: Piece | None = None
        for index in range(self._settled, self._height):
            entry = self._entries[index]
            piece = entry.piece
            if piece is None:
                continue
            if mark in piece.facts or (entry.write == FACT_SET and entry.name == mark):
                return None
            if piece.is_on_board and piece is not found:
                if found is not None:
                    return None
                found = piece
        return found

    def state_changed(self, owner: str) -> bool:
        """Whether a rule's own state has been written to since `mark_settled`."""
        for index in range(self._settled, self._height):
            entry = self._entries[index]
            if entry.piece is None and entry.name.startswith(owner + "."):
                return True
        return False

    def mark_settled(self) -> None:
        self._settled = self._height

    def add(self, role: Role, side: int, index: int) -> Piece:
        self._pay_for(role)
        piece = Piece(self.next_id, role, side, index, self.geometry.names)
        self.next_id += 1
        piece.slot = len(self.armies[side])
        self._enlist(piece)
        self._record(ADDED, piece)
        return piece

    def remove(self, piece: Piece) -> None:
        self._record(REMOVED, piece)
        self._discharge(piece)

    def relocate(self, piece: Piece, index: int) -> None:
        entry = self._record(MOVED, piece)
        entry.index = piece.index
        entry.moved = piece.has_moved
        self._put(piece, index)
        piece.has_moved = True

    def set_role(self, piece: Piece, role: Role) -> None:
        """A change of type counts as moving, which is what ends a castling right."""
        self._pay_for(role)
        entry = self._record(ROLE_SET, piece)
        entry.value = piece.role
        entry.moved = piece.has_moved
        piece.has_moved = piece.has_moved or role.type != piece.role.type
        piece.role = role
        self.royals[piece.side] = None

    def change_side(self, piece: Piece, role: Role) -> None:
        """It joins the other side's army, in this role. That counts as moving."""
        self._pay_for(role)
        entry = self._record(SIDE_SET, piece)
        entry.value, entry.moved, entry.index = piece.role, piece.has_moved, piece.slot
        self._cross_over(piece, role, len(self.armies[1 - piece.side]))
        piece.has_moved = True

    def set_rights(self, rights: list[CastlingRight], holder: Piece, partner: Piece) -> None:
        """Replaces the castling rights, and makes these two unmoved."""
        self._record(RIGHTS_SET, partner).value = self.rights.copy()
        self.rights[:] = rights
        for piece in (holder, partner):
            self.relocate(piece, piece.index)
            piece.has_moved = False

    def set_modifiers(self, piece: Piece, owner: str, key: object) -> None:
        """Replaces what one rule has given a piece, and with that perhaps the piece's role."""
        given = dict(piece.role.modifiers)
        if given.get(owner) == key:
            return
        given[owner] = key
        self.set_role(piece, self.rules.role(piece.role.type, piece.side, as_modifiers(given)))

    def set_fact(self, piece: Piece | None, name: str, value: object) -> None:
        """Writes a piece's attribute, or a preset's state. None unsets it."""
        entry = self._record(FACT_SET, piece)
        entry.name = name
        entry.value = (self.state if piece is None else piece.facts).get(name)
        self._write(piece, name, value)

    def doom(self, piece: Piece) -> None:
        self._record(DOOMED, piece)
        piece.is_doomed = True

    def _record(self, write: int, piece: Piece | None) -> Entry:
        if self._height == len(self._entries):
            self._entries.append(Entry())
        entry = self._entries[self._height]
        self._height += 1
        entry.write = write
        entry.piece = piece
        return entry

    def _revert(self, entry: Entry) -> None:
        write, piece = entry.write, entry.piece
        if piece is None or write == FACT_SET:
            self._write(piece, entry.name, entry.value)
        elif write == MOVED:
            self._put(piece, entry.index)
            piece.has_moved = entry.moved
        elif write == REMOVED:
            self._enlist(piece)
        elif write == ADDED:
            self._discharge(piece)
            self.next_id -= 1
        elif write == DOOMED:
            piece.is_doomed = False
        elif write == RIGHTS_SET:
            assert isinstance(entry.value, list)
            self.rights[:] = entry.value
        else:
            assert isinstance(entry.value, Role)
            if write == SIDE_SET:
                self._cross_over(piece, entry.value, entry.index)
            piece.role = entry.value
            piece.has_moved = entry.moved
            self.royals[piece.side] = None
