"""A position as one viewer may see it, in the shapes that the page draws."""

from typing import NamedTuple

from houserules.engine.board.geometry import side_of
from houserules.engine.moves import castling, en_passant, sight
from houserules.formats.san import write_san
from houserules.game.play.match import Match
from houserules.game.secrets.withholding import Viewer, without_secrets
from houserules.game.views import view
from houserules.game.views.moves import legal_moves
from houserules.game.views.shapes import position as shapes
from houserules.notation.fen import Fen
from houserules.notation.fen_writer import format_fen

# Above the id of any piece that a game starts with.
_FIRST_MASK = 1000


class Seen(NamedTuple):
    """It holds nothing of the engine's, and nothing that its viewer may not know."""

    viewer: Viewer
    status: shapes.Status
    display: shapes.Display
    squares: view.Squares
    empty_board: shapes.Board
    legal_moves: list[shapes.LegalMove]
    type_names: dict[str, str]
    """What each type among `pieces` is called inside a sentence."""
    spellings: dict[str, str] | None
    """Where a rule is withheld, the SAN that each of the opponent's moves would have without it."""

    @property
    def pieces(self) -> dict[int, shapes.Piece]:
        """By id, in square order."""
        return {piece["id"]: piece for piece in view.pieces_on(self.squares)}

    @property
    def board(self) -> shapes.Board:
        return view.filled(self.empty_board, self.squares)


def seen_by(match: Match, viewer: Viewer) -> Seen:
    """The game as the viewer may know it, even if it has ended."""
    in_sight, is_to_move = sight_of(match, viewer), viewer == match.turn
    offered = legal_moves(match) if is_to_move else []
    with without_secrets(match, viewer) as known:
        status, display = view.status_and_display(known)
        status["canClaimDraw"] = False
        seen = Seen(
            viewer, status, display, view.squares(known), view.empty_board(known), offered, {}, None
        )
        if in_sight is not None:
            seen = _in_fog(known, seen, in_sight)
        elif known.setup.secrets != match.setup.secrets:
            theirs = [] if is_to_move else known.moves
            spellings = {move.text: write_san(known.position, move, theirs) for move in theirs}
            seen = seen._replace(spellings=spellings)
    seen.display["seenBy"] = viewer or "nobody"
    if match.setup.secrets:
        seen.display["secrets"] = [
            each if each["color"] == viewer else {**each, "name": None, "text": None}
            for each in view.secrets(match)
        ]
    for piece in seen.pieces.values():
        seen.type_names[piece["type"]] = match.position.rules.species(piece["type"]).name.lower()
    return seen


def sight_of(match: Match, viewer: Viewer) -> frozenset[str] | None:
    """None is the whole board. Whoever has no seat could tell a player, and so sees least."""
    with match.asking() as position:
        if viewer is None:
            return frozenset() if sight.has_fog(position.rules) else None
        return sight.squares(position, side_of(viewer))


def _in_fog(match: Match, whole: Seen, in_sight: frozenset[str]) -> Seen:
    """Each part is built up from what is known to be safe, so a new part starts out hidden."""
    ids = _masked_ids(match, whole.viewer, in_sight)
    squares = [[_masked(piece, ids) for piece in rank] for rank in whole.squares]
    board, fixed = whole.empty_board.copy(), match.setup.start.holes
    holes = [square for square in board.pop("holes", []) if square in in_sight or square in fixed]
    if holes:
        board["holes"] = holes
    own = {n: ids[n] for n, piece in whole.pieces.items() if piece["color"] == whole.viewer}
    display = _display(whole, in_sight, own)
    names = match.position.geometry.names
    display["fog"] = [square for square in names if square not in in_sight and square not in fixed]
    was = whole.status
    status: shapes.Status = {
        "fen": _fen(match, whole.viewer, view.pieces_on(squares), holes, display["reserves"]),
        "turn": was["turn"],
        "check": False,
        "attackedRoyals": [],
        "halfMovesPlayed": was["halfMovesPlayed"],
        "halfMovesLeft": was["halfMovesLeft"] if whole.viewer == was["turn"] else 1,
        "canClaimDraw": False,
        "result": was["result"],
    }
    return whole._replace(status=status, display=display, squares=squares, empty_board=board)


def _masked(piece: shapes.Piece | None, ids: dict[int, int]) -> shapes.Piece | None:
    if piece is None or piece["id"] not in ids:
        return None
    return {**piece, "id": ids[piece["id"]], "modifiers": [*map(_unsourced, piece["modifiers"])]}


def _unsourced(modifier: shapes.Modifier) -> shapes.Modifier:
    """What auras add up to can be felt, but their shares would count the pieces that give them."""
    sources = [each for each in modifier["sources"] if each["source"] != "aura"]
    if all(each["source"] == "base" for each in sources):
        sources.insert(0, {"source": "aura", "value": modifier["value"], "text": "From auras"})
    return {**modifier, "sources": sources}


def _masked_ids(match: Match, viewer: Viewer, in_sight: frozenset[str]) -> dict[int, int]:
    """An id would tell where a piece has come from, or how many have been made in the fog.

    So each piece in sight goes by its square, unless its viewer began the game with it.
    """
    letters, ids = match.setup.start.letters, {}
    for piece in match.position.board:
        if piece is not None and piece.square in in_sight:
            letter = letters.get(piece.home or "")
            is_familiar = letter is not None and letter.isupper() == (viewer == "white")
            is_kept = is_familiar and piece.color == viewer
            ids[piece.id] = piece.id if is_kept else _FIRST_MASK + piece.index
    return ids


def _display(whole: Seen, in_sight: frozenset[str], own_ids: dict[int, int]) -> shapes.Display:
    full, viewer = whole.display, whole.viewer
    shown: shapes.Display = {
        "squares": [mark for mark in full["squares"] if mark["square"] in in_sight],
        "edges": full["edges"],
        "reserves": [each for each in full["reserves"] if each["color"] == viewer],
        "counters": [each for each in full["counters"] if viewer and each["color"] == viewer],
        "attributes": full["attributes"],
    }
    if buttons := [each for each in full.get("buttons", []) if each["color"] == viewer]:
        shown["buttons"] = buttons
    if rolls := [each for each in full.get("rolls", []) if each["color"] == viewer]:
        shown["rolls"] = rolls
    notes: list[shapes.PieceNote] = [
        {**note, "piece": own_ids[note["piece"]]}
        for note in full.get("notes", [])
        if note["piece"] in own_ids
    ]
    if notes:
        shown["notes"] = sorted(notes, key=lambda note: note["piece"])
    return shown


def _fen(
    match: Match,
    viewer: Viewer,
    pieces: list[shapes.Piece],
    holes: list[str],
    hand: list[shapes.Reserve],
) -> str:
    """With the viewer's own rights and hand. The draw clock would tell of hidden pawn moves."""
    position, is_to_move = match.position, viewer == match.turn

    def letter(piece_type: str, color: str) -> str:
        lower = position.rules.species(piece_type).letter
        return lower if color == "black" else lower.upper()

    rights = castling.write_field(position) if viewer else ""
    held = "".join(letter(each["pieceType"], each["color"]) * each["count"] for each in hand)
    may_pass_by = is_to_move and en_passant.is_among(match.moves)
    fields = Fen(
        position.geometry.files,
        position.geometry.ranks,
        {piece["square"]: letter(piece["type"], piece["color"]) for piece in pieces},
        match.turn,
        "".join(right for right in rights if right.isupper() == (viewer == "white")),
        en_passant.write_field(position, match.moves) if may_pass_by else (),
        move_number=position.move_number,
        reserves=None if position.rules.hands is None and not held else held,
        holes=frozenset(holes),
    )
    return format_fen(fields)
