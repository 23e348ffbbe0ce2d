"""Changing the rules mid-game: at once, or at the next turn boundary."""

import json
from collections.abc import Callable
from typing import Any

from houserules.engine import rule_change
from houserules.engine.rules.rules import Rules
from houserules.engine.state.journal import Change
from houserules.engine.state.position import Position
from houserules.errors import HouserulesError
from houserules.ext.names import naming
from houserules.formats.preset_list import check_board, read_presets, write_preset
from houserules.formats.setup import Setup, read_profile, read_rules, write_profile, write_rules
from houserules.game.play.match import Match
from houserules.game.play.rulebook import house_rules_of, presets_of, profile_of, rules_for
from houserules.reading.limits import MAX_GAME_BYTES

Switch = Callable[[Position], None]


def _presets(setup: Setup, given: object) -> tuple[object, Switch]:
    with naming(setup.names):
        presets = read_presets(given)

    def switch(position: Position) -> None:
        check_board(presets, setup.start.files, setup.start.ranks)
        now = position.rules
        _switch(setup, position, rules_for(setup, presets, profile_of(now), house_rules_of(now)))

    return [write_preset(preset) for preset in presets], switch


def _rules(setup: Setup, given: object) -> tuple[object, Switch]:
    with naming(setup.names):
        house_rules = read_rules(given)

    def switch(position: Position) -> None:
        now = position.rules
        _switch(setup, position, rules_for(setup, presets_of(now), profile_of(now), house_rules))

    return write_rules(house_rules), switch


def _profile(setup: Setup, given: object) -> tuple[object, Switch]:
    with naming(setup.names):
        profile = read_profile(given)

    def switch(position: Position) -> None:
        now = position.rules
        if profile != profile_of(now):
            _switch(
                setup, position, rules_for(setup, presets_of(now), profile, house_rules_of(now))
            )

    return write_profile(profile), switch


def _switch(setup: Setup, position: Position, rules: Rules) -> None:
    if profile_of(rules) is None:
        rule_change.switch(position, rules)
    else:
        from houserules.game.play import profiles  # Slow to import.

        profiles.switch(setup, position, rules)


# For each topic: a reader that gives the value in its saved form, and the way to switch to it.
TOPICS: dict[str, Callable[[Setup, object], tuple[object, Switch]]] = {
    "presets": _presets,
    "rules": _rules,
    "profile": _profile,
}


def request(match: Match, topic: str, given: object, *, immediate: bool) -> None:
    """Makes the change, or tries it and then queues it in place of any other on its topic."""
    value, switch = TOPICS[topic](match.setup, given)
    text = json.dumps(value)
    position = match.position

    def work() -> None:
        match.change_bytes += len(text)
        if match.change_bytes > MAX_GAME_BYTES // 4:
            raise HouserulesError("this game has had as many rule changes as can be saved")
        others = [change for change in position.pending if change.topic != topic]
        if not immediate:
            position.begin()
            switch(position)
            position.rollback()
            position.pending = [*others, _queued(topic, text, switch)]
        elif position.half_moves:
            raise HouserulesError(
                "the rules cannot change in the middle of a turn; finish the turn first, or "
                "queue the change with immediate=False",
                code="MID_TURN",
            )
        else:
            position.pending = others
            switch(position)

    match.perform({"type": topic, topic: value, "immediate": immediate}, work)


def waiting(match: Match) -> dict[str, Any]:  # Any: JSON, as its topic's reader wrote it.
    """The changes that wait for the turn boundary, by topic."""
    return {change.topic: json.loads(change.text) for change in match.position.pending}


def hasten(match: Match) -> None:
    """Makes the waiting changes at once, even mid-turn. The match is then only fit to look at."""
    position = match.position

    def work() -> None:
        due, position.pending = position.pending, []
        for change in due:
            change.apply(position)
        if position.refusals:
            raise position.refusals[0][1]

    match.perform({"type": "rehearsal"}, work)
    match.is_replayable = False


def queued(setup: Setup, topic: str, given: object) -> Change:
    """A change that was waiting when a game was stored."""
    value, switch = TOPICS[topic](setup, given)
    return _queued(topic, json.dumps(value), switch)


def _queued(topic: str, text: str, switch: Switch) -> Change:
    def apply(position: Position) -> None:
        depth, live_depth = position.depth, position.live_depth
        position.begin()
        if depth == live_depth:
            position.live_depth = position.depth
        shown = len(position.effects)
        try:
            switch(position)
            position.commit()
        except HouserulesError as error:
            position.unwind(depth)
            del position.effects[shown:]
            if depth == live_depth:
                position.refusals.append((topic, error))
        finally:
            position.live_depth = live_depth

    return Change(topic, text, apply)
