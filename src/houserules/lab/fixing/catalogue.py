"""The changes that might help the weaker side of one setup."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from houserules.bot.judging.evaluation import Evaluator
from houserules.engine.board.geometry import WHITE
from houserules.engine.state.dice import Dice
from houserules.errors import HouserulesError
from houserules.ext.names import naming
from houserules.formats.setup import Setup, read_setup
from houserules.game.play.match import Match
from houserules.game.play.starting import start_match
from houserules.lab.fixing.changes import Change, Json, changed
from houserules.lab.fixing.piece_changes import Army
from houserules.lab.fixing.rule_changes import rule_changes
from houserules.notation.squares import COLORS, Color

_MOST_RULE_CHANGES = 120
_PAWN = 100
_NOTICEABLE = 0.3
"""In pawns. A smaller shift is within the bot's whims."""
_UNSEEN_OF_STARTING = 0.5
_SEED = 0


class Catalogue:
    """`lead` is White's at the start, in pawns, as the bot sees it."""

    def __init__(self, setup: str, underdog: Color) -> None:
        self._written: Json = json.loads(setup)
        self._underdog = underdog
        match = _start(self._written)
        self.lead = _lead(match)
        self.has_rules = bool(match.setup.presets or match.setup.rules or match.setup.deck)
        self._was_even, self._armies = _is_even(match.setup), _armies(match)
        with naming(match.setup.names):
            proposed = list(self._proposals(match))
        self.changes = list(self._helpful(proposed))

    def setup_with(self, changes: Sequence[Change]) -> str | None:
        """As JSON. None if that is no game, or leaves a side less than half of its army."""
        setup = changed(self._written, changes)
        try:
            match = _start(setup)
        except HouserulesError:
            return None
        if any(2 * left < whole for left, whole in zip(_armies(match), self._armies, strict=True)):
            return None
        return json.dumps(setup)

    def _proposals(self, match: Match) -> Iterator[Change]:
        setup = match.setup
        armies = [Army(match, color) for color in COLORS]
        is_shuffled = setup.layout.shuffle and not setup.fen and self._written["seed"] is None
        is_drawn = setup.roll is not None and setup.deck is None
        if not is_shuffled and not is_drawn:  # Otherwise each game has a position of its own.
            for army in armies:
                yield from army.board_changes()
            first: Color = "black" if setup.start.turn == "white" else "white"
            words = f"{first.title()} moves first."
            yield Change(dial="first", words=words, unseen=_UNSEEN_OF_STARTING, first=first)
        for army in armies:
            yield from army.modifiers()
        yield from islice(rule_changes(setup), _MOST_RULE_CHANGES)

    def _helpful(self, proposed: list[Change]) -> Iterator[Change]:
        """With their shifts, less those that are no game or plainly no help."""
        wrong_way: set[str] = set()
        for change in proposed:
            if change.dial in wrong_way:
                continue
            try:
                match = _start(changed(self._written, [change]))
            except HouserulesError:
                continue
            shift = _lead(match) - self.lead
            helps_by = shift if self._underdog == "white" else -shift
            if helps_by >= (-_NOTICEABLE if change.unseen else _NOTICEABLE):
                evens_out = _is_even(match.setup) and not self._was_even
                yield replace(change, shift=round(shift, 2), evens_out=evens_out)
            elif helps_by <= 0 and not change.unseen:
                wrong_way.add(change.dial)


def _start(written: Json) -> Match:
    """The same start each time. Raises HouserulesError if there is no game to play."""
    seed = _SEED if written["seed"] is None else written["seed"]
    match = start_match(read_setup(written | {"seed": seed}), Dice(str(_SEED)))
    if match.result is not None:
        raise HouserulesError("the game is over before its first move")
    return match


def _lead(match: Match) -> float:
    score = Evaluator(match.position).evaluate() / _PAWN
    return score if match.position.side == WHITE else -score


def _is_even(setup: Setup) -> bool:
    letters = sorted([*setup.start.letters.values(), *(setup.start.reserves or "")])
    return (
        letters == sorted(letter.swapcase() for letter in letters)
        and all(preset.scope == "both" for preset in setup.presets)
        and all(rule.scope == "both" for rule in setup.rules)
        and (setup.deck is None or setup.deck.scope == "both")
        and setup.profile is None
    )


def _armies(match: Match) -> list[int]:
    return [len(army) for army in match.position.armies]
