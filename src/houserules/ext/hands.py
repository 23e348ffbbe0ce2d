"""The hands. A game has the rule `Hands` while any of its rules says that it `uses_hands`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from houserules.engine.board.move import Move
from houserules.engine.contexts.context import Context
from houserules.engine.contexts.events import (
    ActivationEvent,
    FenEvent,
    PieceEvent,
    SpecialMoveEvent,
)
from houserules.engine.contexts.questions import FenContext, SideContext, SideMovesContext
from houserules.engine.state.piece import Piece
from houserules.engine.state.turn_state import HANDS
from houserules.errors import LayoutError
from houserules.ext.access import Access
from houserules.ext.display import Reserve, Shown
from houserules.ext.preset import Preset
from houserules.ext.promises import harmless
from houserules.notation.fen import Fen
from houserules.notation.squares import COLORS

# A promoted piece is marked with its old type, or with True for its side's pawn.
_PROMOTED = "_Promoted"
# The order in which a hand is written and shown. Other types come before these.
_ORDER = {"king": 1, "queen": 2, "rook": 3, "bishop": 4, "knight": 5, "pawn": 6}
# For each hand, its name in the facts that the first release stored.
_FIRST_NAMES = {name: f"crazyhouse.{color}" for name, color in zip(HANDS, COLORS, strict=True)}


def type_in_hand(ctx: Context, piece: Piece) -> str:
    """The type that the piece would have in a hand: a promoted one is what it was before."""
    before = piece.get(_PROMOTED)
    if before:
        return before if isinstance(before, str) else ctx.type_for("pawn", piece.color)
    return ctx.unpromoted(piece.type)


@lru_cache(maxsize=4096)
def _in_order(hand: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(hand, key=lambda name: (_ORDER.get(name, 0), name)))


class Hands(Preset):
    """Offers the drops, and shows, writes and weighs the hands. It is not registered."""

    id = "pieces-in-hand"
    name = "Pieces in hand"
    description = (
        "In place of a move, you may drop a piece from your reserve on an empty square, but no "
        "pawn on the first or last rank."
    )
    category = "combat"
    scopes = ("both",)
    piece_attributes = (_PROMOTED,)

    def on_deactivate(self, ctx: ActivationEvent) -> None:
        for color in COLORS:
            ctx.set_hand(color, ())

    def side_moves(self, ctx: SideMovesContext) -> list[Move]:
        moves = []
        for piece_type in dict.fromkeys(_in_order(ctx.hand(ctx.color))):
            moves += ctx.drops(piece_type, 1 if ctx.counts_as(piece_type, "pawn") else 0, "Drop")
        return moves

    @harmless
    def apply_special_move(self, ctx: SpecialMoveEvent) -> None:
        assert ctx.move.drop is not None
        hand = list(ctx.hand(ctx.color))
        hand.remove(ctx.move.drop)
        ctx.set_hand(ctx.color, hand)
        ctx.spawn_piece(ctx.move.drop, ctx.color, ctx.move.to_square, "drop")

    def has_reserve(self, ctx: SideContext) -> bool:
        return bool(ctx.hand(ctx.color))

    @harmless
    def on_type_changed(self, ctx: PieceEvent) -> None:
        piece, old = ctx.piece, ctx.old_type
        if ctx.reason == "promotion" and type_in_hand(ctx, piece) == piece.type:
            ctx.set(piece, _PROMOTED, old == ctx.type_for("pawn", piece.color) or old)

    def evaluate(self, ctx: SideContext) -> float:
        return sum(map(ctx.worth, ctx.hand(ctx.color)))

    def display(self, ctx: Context) -> list[Shown]:
        return [
            Reserve(color, piece_type, count)
            for color in COLORS
            for piece_type, count in Counter(_in_order(ctx.hand(color))).items()
        ]

    def read_fen(self, ctx: FenEvent) -> Fen:
        """Brackets say all that is in hand, whatever a rule has handed out at the start."""
        fen = ctx.fen
        first_rank = [ctx.piece_at(ctx.square(file, 0)) for file in range(fen.files)]
        if fen.reserves is None and (fen.files, fen.ranks) == (8, 9) and all(first_rank):
            raise LayoutError(
                "the FEN's ninth row could be a rank or the reserves; put the reserves in []"
            )
        if fen.reserves is not None:
            for color, is_own in zip(COLORS, (str.isupper, str.islower), strict=True):
                ctx.set_hand(color, [ctx.type_of(each) for each in fen.reserves if is_own(each)])
        for piece in ctx.pieces():
            if piece.square in fen.marked:
                ctx.set(piece, _PROMOTED, True)
        return replace(fen, reserves=None)

    def write_fen(self, ctx: FenContext) -> Fen:
        white, black = ("".join(map(ctx.letter_of, _in_order(ctx.hand(each)))) for each in COLORS)
        promoted = frozenset(piece.square for piece in ctx.pieces() if piece.get(_PROMOTED))
        return replace(ctx.fen, reserves=white.upper() + black, marked=promoted)

    def what_it_writes(self) -> Access:
        """A promoted piece comes back as a pawn. The rule that fills a hand declares the rest."""
        return Access("birth", types=["pawn"], radius=None)

    def as_hashed(self, state: dict[str, object]) -> dict[str, object]:
        """Stored games hold state keys, so the hands are hashed as the first release kept them."""
        hashed = state.copy()
        for name, first_name in _FIRST_NAMES.items():
            if hand := hashed.pop(name, None):
                hashed[first_name] = _in_order(hand)
        return hashed


_HANDS = Hands()


def hands_for(rules: Iterable[Preset]) -> Hands | None:
    """The shared rule, if one of these needs it."""
    return _HANDS if any(rule.uses_hands for rule in rules) else None


def with_hands_renamed(state: dict[str, list[str]]) -> dict[str, object]:
    """A stored state, with any hand of the first release under the engine's name for it."""
    renamed: dict[str, object] = {**state}
    for name, first_name in _FIRST_NAMES.items():
        if renamed.pop(first_name, None):
            renamed[name] = sorted(state[first_name])
    return renamed
