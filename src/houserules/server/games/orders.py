"""What the server does to a game. An order can be pickled, so a worker can carry it out."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pydantic_core import to_json

from houserules.errors import HouserulesError, IllegalMoveError, NotationError, PresetError
from houserules.game import Game, view
from houserules.game.shapes.position import MoveRecord
from houserules.game.shapes.rules import Color, FullSetup
from houserules.server.games import snapshots
from houserules.server.games.standing import Standing, recorded, rule_change, setup_of, standing_of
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
            view.apply(game, {"type": topic, topic: value, "immediate": self.immediate})


@dataclass(frozen=True, slots=True)
class Outcome:
    """`actions` are JSON, in their saved form. With no `move` and no `notes`, play is unchanged.

    `refusal` says why a change that was due could not be made.
    """

    standing: Standing
    actions: str
    move: MoveRecord | None
    notes: list[str]
    refusal: Refusal | None


def perform(game: Game, before: Standing, order: Order) -> Outcome:
    """Carries out an order on a game that stands at `before`."""
    count = view.action_count(game)
    order(game)
    actions, record = view.actions_since(game, count)
    same_rules = record is not None and before.pending is None
    standing = standing_of(game, before if same_rules else None)
    rules, result = standing.rules, standing.status["result"]
    notes = [] if same_rules else change_words(before.rules, rules["presets"], rules["profile"])
    if result and not record:
        notes.append(result["description"])
    refusal: Refusal | None = None
    for topic, fault in view.refused_changes(game).items():
        refusal = {"code": fault.code, "message": f"the {topic} could not be changed: {fault}"}
    move = recorded(record) if record else None
    return Outcome(standing, to_json(actions).decode(), move, notes, refusal)


def rehearse(before: Standing, parts: dict[str, object]) -> RuleChange | None:
    """Checks a change of rules without making it, and gives it in its canonical form."""
    game = snapshots.restore(before.snapshot)
    ChangeRules(parts, immediate=False)(game)
    waiting = {topic: value for topic, value in view.pending(game).items() if topic in parts}
    return rule_change(before.rules, waiting)


@dataclass(frozen=True)
class Opening:
    setup: FullSetup
    standing: Standing
    seconds: float


def start_game(setup: object) -> Game:
    if not isinstance(setup, Mapping):
        raise HouserulesError('a setup is an object, such as {"layout": "classic"}')
    return Game.from_setup(setup)


def open_game(setup: object) -> Opening:
    began = time.thread_time()
    game = start_game(setup)
    return Opening(setup_of(game), standing_of(game), time.thread_time() - began)
