"""What the server does to a game. An order can be pickled, so a worker can carry it out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec import Struct

from houserules.errors import HouserulesError, IllegalMoveError, NotationError, PresetError
from houserules.game import Game, hosting
from houserules.game.shapes.position import MoveRecord
from houserules.game.shapes.rules import Color
from houserules.server.encoding import json_text
from houserules.server.games import snapshots
from houserules.server.games.standing import (
    Standing,
    recorded,
    rule_change,
    standing_after_move,
    standing_of,
)
from houserules.server.games.wording import change_words
from houserules.server.protocol.server import Refusal, RuleChange

Order = Callable[[Game], object]

claim_draw: Order = Game.claim_draw
agree_draw: Order = Game.agree_draw


def play(move: str, game: Game) -> None:
    try:
        game.play(move)
    except NotationError as fault:
        raise IllegalMoveError(str(fault)) from None


def resign(color: Color, game: Game) -> None:
    game.resign(color)


def forfeit(color: Color, game: Game) -> None:
    game.forfeit(color)


@dataclass(frozen=True)
class ChangeRules:
    """`parts` holds the new "presets", the new "profile" or both, as the client gave them."""

    parts: dict[str, object]
    immediate: bool

    def __call__(self, game: Game) -> None:
        if not isinstance(self.parts.get("presets", []), list):
            raise PresetError("'presets' must be a list; for no presets, send []")
        for topic, value in self.parts.items():
            hosting.apply(game, {"type": topic, topic: value, "immediate": self.immediate})


class Outcome(Struct, frozen=True):
    """`actions` are JSON, in their saved form. With no `move` and no `notes`, play is unchanged.

    `refusal` says why a change that was due could not be made.
    """

    standing: Standing
    actions: str
    move: MoveRecord | None
    notes: list[str]
    refusal: Refusal | None


def perform(game: Game, before: Standing, order: Order) -> Outcome:
    """Carries out an order on a game that stands at `before`, and forgets all that came earlier."""
    hosting.forget_past(game)
    change_waits = bool(hosting.pending(game))
    order(game)
    actions, record = json_text(hosting.actions(game)), hosting.last_move(game)
    move = recorded(record) if record else None
    if move and not change_waits:
        return Outcome(standing_after_move(game, before), actions, move, [], None)
    standing = standing_of(game)
    rules, result = standing.rules, standing.status["result"]
    notes = change_words(before.rules, rules["presets"], rules["profile"])
    if result and not move:
        notes.append(result["description"])
    refusal: Refusal | None = None
    for topic, fault in hosting.refused_changes(game).items():
        refusal = {"code": fault.code, "message": f"the {topic} could not be changed: {fault}"}
    return Outcome(standing, actions, move, notes, refusal)


def rehearse(before: Standing, parts: dict[str, object]) -> RuleChange | None:
    """Checks a change of rules without making it, and gives it in its canonical form."""
    game = snapshots.restore(before.snapshot)
    ChangeRules(parts, immediate=False)(game)
    waiting = {topic: value for topic, value in hosting.pending(game).items() if topic in parts}
    return rule_change(before.rules, waiting)


def start_game(setup: object) -> Game:
    if not isinstance(setup, Mapping):
        raise HouserulesError('a setup is an object, such as {"layout": "classic"}')
    return Game.from_setup(setup)
