"""The player's API."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from houserules.engine.board.move import Move
from houserules.engine.moves import attacks
from houserules.engine.play import turn
from houserules.engine.state.piece import Piece
from houserules.engine.values import Effect, Result
from houserules.errors import HouserulesError, IllegalMoveError, NotationError, PresetError, unknown
from houserules.ext.layout import Layout
from houserules.ext.names import naming
from houserules.formats.annotations import Annotation, check_place
from houserules.formats.preset_list import read_preset, write_preset
from houserules.formats.setup import read_setup, write_setup
from houserules.game.files import stored_match
from houserules.game.play import actions, endings, joined_moves, rule_changes
from houserules.game.play.match import Match
from houserules.game.play.rulebook import house_rules_of, presets_of, profile_of, program_of
from houserules.game.play.starting import start_match
from houserules.game.records import MoveRecord, PieceView, View
from houserules.game.subscribers import Subscribers
from houserules.notation.squares import Color, parse_color

if TYPE_CHECKING:
    from houserules.modifiers import Profile
    from houserules.modifiers.explanation import Explained

PresetChoice = str | Mapping[str, object]
_Finder = Callable[[], dict[int, Annotation]]


class Game:
    """A game of chess under house rules.

    Bad input raises a `HouserulesError` that says what to do, and a failed call changes nothing.
    """

    def __init__(
        self,
        layout: str | Mapping[str, object] | Layout = "classic",
        *,
        fen: str | None = None,
        presets: Iterable[PresetChoice] = (),
        profile: Profile | Mapping[str, object] | None = None,
        seed: int | None = None,
        pieces: Iterable[Mapping[str, object]] = (),
        zones: Mapping[str, object] | None = None,
        name: str | None = None,
        description: str | None = None,
        rules: Iterable[Mapping[str, object]] = (),
        deck: Mapping[str, object] | None = None,
    ) -> None:
        """`fen` replaces the layout's position and board size, and keeps its other settings.

        A preset is `"id[@scope][:option=value,...]"` or `{"id", "scope", "options"}`. `pieces`,
        `zones`, the house `rules` and the `deck` of secret rules are written as in a setup file.
        `seed` fixes a shuffled layout, the deal and every roll.
        """
        setup = {"layout": layout, "fen": fen, "presets": presets, "profile": profile, "seed": seed}
        own = {"pieces": pieces, "zones": zones, "name": name, "description": description}
        self._adopt(start_match(read_setup(setup | own | {"rules": rules, "deck": deck})))

    @classmethod
    def from_setup(cls, setup: Mapping[str, object]) -> Game:
        """A game from an object with the constructor's keys, such as `setup` gives."""
        return cls._of(start_match(read_setup(setup)))

    @classmethod
    def from_json(cls, text: str | bytes) -> Game:
        """Opens what `to_json` wrote, by replaying it.

        If a corrected rule makes the replay differ, the game opens at its stored final position,
        with a warning.
        """
        from houserules.game.files.saved_game import read_game

        match, tags, annotations, _ = read_game(text)
        return cls._of(match, tags, annotations.copy)

    @classmethod
    def _of(
        cls, match: Match, tags: Mapping[str, str] | None = None, find_annotations: _Finder = dict
    ) -> Game:
        game = cls.__new__(cls)
        game._adopt(match, find_annotations)
        match.tags.update(tags or {})
        return game

    def _adopt(self, match: Match, find_annotations: _Finder = dict) -> None:
        self._match = match
        self._subscribers = Subscribers()
        self._find_annotations = find_annotations

    @cached_property
    def _annotations(self) -> dict[int, Annotation]:
        return self._find_annotations()

    @property
    def setup(self) -> dict[str, object]:
        """What the game started from, for `from_setup`. A drawn seed or deal is in it."""
        return write_setup(self._match.setup)

    @property
    def presets(self) -> list[dict[str, object]]:
        """The active presets, in the order in which they act."""
        return [write_preset(preset) for preset in presets_of(self._match.position.rules)]

    @property
    def rules(self) -> list[dict[str, object]]:
        """The house rules in force, in the order in which they act."""
        return [{**rule.to_dict()} for rule in house_rules_of(self._match.position.rules)]

    @property
    def tags(self) -> dict[str, str]:
        """The PGN tags, such as "White". `read_pgn` fills them in, and saving keeps them."""
        return self._match.tags

    @property
    def annotations(self) -> Mapping[int, Annotation]:
        """By half-move, in order: 1 is about `move_log[0]`, and 0 comes before it."""
        return MappingProxyType(self._annotations)

    def annotate(self, half_move: int, annotation: Annotation) -> None:
        """Replaces that half-move's annotation. An empty one removes it."""
        check_place(half_move, annotation, len(self.move_log), "the game")
        kept = sorted({**self._annotations, half_move: annotation}.items())
        self._annotations = {number: each for number, each in kept if each}

    @property
    def profile(self) -> Profile | None:
        """The profile in force. One that waits for the turn boundary is not, yet."""
        return profile_of(self._match.position.rules)

    @property
    def turn(self) -> Color:
        return self._match.turn

    @property
    def result(self) -> Result | None:
        """None until the game has ended."""
        return self._match.result

    @property
    def move_log(self) -> list[MoveRecord]:
        return self._match.move_log

    def legal_moves(self) -> list[Move]:
        """Empty once the game has ended."""
        return self._match.legal_moves()

    def play(self, move: Move | str) -> MoveRecord:
        """Plays a `Move`, or one written in UCI or SAN.

        Half-moves of one turn may be joined by commas, as in `e2e4,e4d5`. Either all are played or
        none is, and the record is the last one's.
        """
        try:
            records = joined_moves.play(self._match, _text_of(move))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Cannot play {str(move).strip()}. {error}") from None
        for record in records:
            if record.effects:
                self._subscribers.publish(record.effects)
        return records[-1]

    def why_illegal(self, move: Move | str) -> str | None:
        """A sentence that names the rule in the way, or None if the move is legal."""
        try:
            joined_moves.first_of(self._match, _text_of(move))
        except (IllegalMoveError, NotationError) as error:
            return str(error)
        return None

    def undo(self) -> None:
        """Takes back the last action: a move, a change of rules, a resignation or a draw.

        A move's annotation goes with it.
        """
        match = self._match
        if match.can_roll_back:
            match.roll_back()
        elif match.actions and match.is_replayable:
            replace_match(
                self, actions.replay(match.setup, actions.saved(match)[:-1], match.dice.copy())
            )
        else:
            raise HouserulesError("there is nothing to undo", code="NOTHING_TO_UNDO")
        if self._annotations:
            self._annotations.pop(len(self.move_log) + 1, None)

    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        with self._match.asking() as position:
            return attacks.is_in_check(position, position.side)

    def can_claim_draw(self) -> bool:
        return self._match.claimable_draw() is not None

    def claim_draw(self) -> None:
        """Ends the game by threefold repetition or the fifty-move rule."""
        actions.apply(self._match, {"type": "claim-draw"})

    def agree_draw(self) -> None:
        actions.apply(self._match, {"type": "agree-draw"})

    def resign(self, color: str) -> None:
        actions.apply(self._match, {"type": "resign", "color": color})

    def forfeit(self, color: str) -> None:
        """Ends the game because this side ran out of time: a draw if the other cannot win."""
        endings.forfeit(self._match, color)

    def piece_at(self, square: str) -> PieceView | None:
        position = self._match.position
        piece = position.board[position.geometry.index(str(square))]
        return None if piece is None or piece.role.is_hole else _view_of(piece)

    def pieces(self) -> list[PieceView]:
        """Every piece, in square order (a1, b1, ...)."""
        board = self._match.position.board
        return [_view_of(piece) for piece in board if piece and not piece.role.is_hole]

    def view(self, color: str) -> View:
        """What a side may know under fog or secret rules. Once the game has ended, that is all.

        The rest of this class is the referee's, and tells everything.
        """
        from houserules.game.secrets.player_view import view_of  # Slow to import.

        return view_of(self._match, parse_color(color))

    def explain(self, square: str) -> list[Explained]:
        """The effective modifiers of the piece on a square, if any, each with its `sources`."""
        position = self._match.position
        piece = position.board[position.geometry.index(str(square))]
        program = program_of(position.rules)
        if piece is None or piece.role.is_hole or program is None:
            return []
        from copy import deepcopy

        from houserules.modifiers.explanation import explain  # Slow to import.

        return deepcopy(explain(program, piece))

    def swap_profile(
        self, profile: Profile | Mapping[str, object] | None, *, immediate: bool = False
    ) -> None:
        """Replaces the whole profile when this turn ends, in place of any swap that was waiting.

        It is validated now and again then. An immediate swap must come before the turn has begun.
        """
        self._change({"profile": profile}, immediate)

    def activate(self, preset: PresetChoice, *, immediate: bool = True) -> None:
        """Switches a preset on, or gives an active one another scope or other options.

        An immediate change must come before the turn has begun. Any other waits for its end.
        """
        with naming(self._match.setup.names):
            new = write_preset(read_preset(preset))
        kept = [old for old in self._presets_to_change(immediate) if old["id"] != new["id"]]
        self.set_presets([*kept, new], immediate=immediate)

    def deactivate(self, preset_id: str, *, immediate: bool = True) -> None:
        """Switches a preset off, which drops its attributes and its state."""
        active, name = self._presets_to_change(immediate), str(preset_id).strip().lower()
        kept = [preset for preset in active if preset["id"] != name]
        if len(kept) == len(active):
            raise PresetError(unknown("active preset", name, (str(p["id"]) for p in active)))
        self.set_presets(kept, immediate=immediate)

    def set_presets(self, presets: Iterable[PresetChoice], *, immediate: bool = True) -> None:
        """Replaces all the presets in one action, and any change to them that was waiting."""
        self._change({"presets": presets}, immediate)

    def set_rules(self, rules: Iterable[Mapping[str, object]], *, immediate: bool = True) -> None:
        """Replaces all the house rules, as `set_presets` does. One that stays keeps its state."""
        self._change({"rules": rules}, immediate)

    def _change(self, parts: rule_changes.Parts, immediate: bool) -> None:
        rule_changes.request(self._match, parts, immediate=immediate)
        self._subscribers.publish(self._match.effects())

    def _presets_to_change(self, immediate: bool) -> list[dict[str, object]]:
        waiting = {} if immediate else rule_changes.waiting(self._match)
        return list(waiting.get("presets", self.presets))

    def subscribe_effects(self, handler: Callable[[Effect], object]) -> Callable[[], None]:
        """Calls `handler` with each effect of a real move. Returns a function that stops that."""
        return self._subscribers.add(handler)

    def perft(self, depth: int) -> int:
        """The number of sequences of `depth` half-moves. It ignores draws that need no claim."""
        if not isinstance(depth, int) or not 0 <= depth <= 200:
            raise HouserulesError(f"the depth must be a whole number from 0 to 200, not {depth!r}")
        if depth and not self._match.moves:
            return 0
        with self._match.asking() as position:
            return turn.perft(position, depth)

    def fen(self) -> str:
        """The position alone. Hit points and the like need `to_json`."""
        return self._match.fen()

    def to_pgn(self) -> str:
        """The game as PGN, which `read_pgn` reads back whatever the rules."""
        from houserules.game.files.pgn_writer import write_pgn

        return write_pgn(self._match, self.tags, self._annotations)

    def to_json(self) -> str:
        """The whole game as text, for `from_json`."""
        from houserules.game.files.saved_game import write_game

        return write_game(self._match, self.tags, self._annotations)

    def copy(self) -> Game:
        """An independent game with the same past, and no subscribers."""
        match = self._match
        twin = stored_match.restore(
            match.setup, stored_match.write_rules(match), stored_match.write_facts(match)
        )
        twin.position.dice = match.dice.copy()
        twin.actions.extend(match.actions)
        twin.forgotten, twin.is_replayable = match.forgotten, match.is_replayable
        return self._of(twin, self.tags, dict(self._annotations).copy)

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return Game.from_json, (self.to_json(),)

    def __str__(self) -> str:
        """A diagram for the terminal."""
        from houserules.game.diagrams.text import text_diagram

        return text_diagram(self._match)

    def _repr_svg_(self) -> str:
        """A diagram for notebooks."""
        from houserules.game.diagrams.svg import svg_diagram

        return svg_diagram(self._match)

    def __repr__(self) -> str:
        name = self._match.setup.name
        return f"<Game {name!r} {self.fen()}>" if name else f"<Game {self.fen()}>"


def match_of(game: Game) -> Match:
    """The one door from the player's API to what lies under it. `undo` may replace the match."""
    return game._match


def replace_match(game: Game, match: Match) -> None:
    """The game goes on as this match, with its own tags, annotations and subscribers."""
    match.tags, game._match = game.tags, match


def _text_of(move: Move | str) -> str:
    if isinstance(move, Move):
        return move.identity
    if not isinstance(move, str):
        raise NotationError(f"{move!r} is not a move; give a Move, or text such as 'e4'")
    return move


def _view_of(piece: Piece) -> PieceView:
    return PieceView(piece.id, piece.type, piece.color, piece.square, piece.attributes())
