"""Switching presets on and off."""

from __future__ import annotations

from houserules.engine.contexts import events
from houserules.engine.play import changes
from houserules.engine.rules.hooks import Rule, resolve, run
from houserules.engine.rules.rules import Rules
from houserules.engine.state.position import Position


def switch(position: Position, rules: Rules) -> None:
    """Replaces the rules, in the caller's frame. Presets that both have keep their state."""
    old = position.rules
    leaving = _missing_from(rules, old)
    for preset in reversed(leaving):
        _tell(position, preset, "on_deactivate", rules.preset(preset.id))
        _forget(position, preset, [each for each in old.presets if each not in leaving])
    gone = [preset.id for preset in leaving]
    position.set_rules(rules)
    for army in position.armies:
        for piece in army:
            modifiers = tuple([given for given in piece.role.modifiers if given[0] not in gone])
            position.set_role(piece, rules.role(piece.role.type, piece.side, modifiers))
    for preset in _missing_from(old, rules):
        activate(position, preset, old.preset(preset.id))
    announce(position)


def activate(position: Position, preset: Rule, replaced: Rule | None) -> None:
    _tell(position, preset, "on_activate", replaced)


def announce(position: Position) -> None:
    run(position.rules.hooks("on_rules_changed"), events.Event(position))
    changes.settle(position)


def _missing_from(these: Rules, those: Rules) -> list[Rule]:
    keys = [preset.key for preset in these.presets]
    return [preset for preset in those.presets if preset.key not in keys]


def _tell(position: Position, preset: Rule, name: str, counterpart: Rule | None) -> None:
    hook = resolve(preset, name)
    if hook is not None:
        hook.call(events.ActivationEvent(position, counterpart))


def _forget(position: Position, preset: Rule, staying: list[Rule]) -> None:
    kept = {attribute for other in staying for attribute in other.piece_attributes}
    for name in list(position.state):
        if name.startswith(preset.id + "."):
            position.set_fact(None, name, None)
    for army in position.armies:
        for piece in army:
            for attribute in preset.piece_attributes:
                if attribute in piece.facts and attribute not in kept:
                    position.set_fact(piece, attribute, None)
