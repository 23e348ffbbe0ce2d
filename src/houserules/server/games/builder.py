"""What the builder asks while the player makes a custom modifier or a house rule."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from houserules import errors, house
from houserules.engine import fen
from houserules.errors import HouserulesError
from houserules.ext.modifier_kind import CUSTOM
from houserules.ext.names import Names, naming
from houserules.ext.preset import Preset
from houserules.formats.preset_list import read_presets, write_preset
from houserules.formats.setup import Setup, read_setup
from houserules.game.play.house_rules import report_on
from houserules.game.play.match import WORK_LIMIT
from houserules.game.play.rulebook import rules_for
from houserules.modifiers import CustomModifier, Profile, palette, preview
from houserules.modifiers import narrate as narrate_tree
from houserules.modifiers.entries import TypeEntry
from houserules.modifiers.idleness import Review, review
from houserules.modifiers.phrases import blanks, phrases
from houserules.modifiers.tree import Node, walk
from houserules.server.games.modifiers import as_sent, problems_of, without_rules
from houserules.server.protocol.builder import RuleNarration
from houserules.server.protocol.http import Narration, Problem

# Plugins are loaded before the server starts.
language = cache(palette.language)


def narrate_rule(given: object, setup: object = None) -> RuleNarration:
    bare = without_rules(setup)
    with naming(bare.names if bare else Names()):
        told: RuleNarration = {
            "errors": [],
            "warnings": [],
            "text": "",
            "rule": None,
            "phrases": phrases(given, is_house_rule=True),
            "blanks": blanks(given, is_house_rule=True),
            "presets": [],
        }
        try:
            rule = house.HouseRule.from_dict(given)
        except HouserulesError as fault:
            return {**told, "errors": problems_of(fault)}
    told["rule"], told["presets"] = rule.to_dict(), rule.needed_presets()
    told["text"] = house.narrate_rule(rule)
    if setup is not None:
        # What is wrong with the game itself is told where that is edited.
        with suppress(HouserulesError):
            game = read_setup(setup)
            game = replace(game, presets=_with_needed(game, rule.needed_presets()))
            report = report_on(game, [*game.rules, rule])
            told["errors"] = _own(report.errors, len(game.rules))
            told["warnings"] = _own(report.warnings, len(game.rules))
    return told


def _own(problems: Sequence[errors.Problem], number: int) -> list[Problem]:
    """Those of the rule with this number, with paths that begin at it, and those of no one rule."""
    own = [each for each in problems if each.path[:2] in (("rules", number), ("rules",), ())]
    return [as_sent(replace(each, path=each.path[2:])) for each in own]


def _with_needed(setup: Setup, needed: list[str]) -> tuple[Preset, ...]:
    """The game gets the presets that the blocks need, unless they clash with its own."""
    lacking = [id_ for id_ in needed if all(preset.id != id_ for preset in setup.presets)]
    try:
        return read_presets([*map(write_preset, setup.presets), *lacking])
    except HouserulesError:
        return setup.presets


def narrate(given: object, piece_type: str, setup: object = None) -> Narration:
    """It is drawn on a chessboard, unless the setup has pieces, zones or holes of its own."""
    bare = without_rules(setup)
    own = bare if bare and (bare.defined or bare.start.holes) else None
    with naming(own.names if own else Names()):
        return _narrate(given, piece_type, setup, own)


def _narrate(given: object, piece_type: str, setup: object, own: Setup | None) -> Narration:
    try:
        modifier = CustomModifier.from_dict(given)
    except HouserulesError as fault:
        return {
            "errors": problems_of(fault),
            "warnings": [],
            "text": _as_far_as_it_can_be_told(given),
            "modifier": None,
            "preview": None,
            "phrases": phrases(given),
            "blanks": blanks(given),
            "presets": [],
        }
    found = Review([], modifier, None)
    if setup is not None:
        # What is wrong with the game itself is told where that is edited.
        with suppress(HouserulesError):
            game = read_setup(setup)
            found = _review(modifier, game.pieces.get(piece_type).id, game)
    drawn = _drawn(modifier, found.working)
    return {
        "errors": [],
        "warnings": [as_sent(warning) for warning in found.warnings],
        "text": narrate_tree(found.working),
        "modifier": modifier.to_dict(),
        "preview": preview(drawn, piece_type, own.base if own else None),
        "phrases": phrases(given),
        "blanks": blanks(given),
        "presets": modifier.needed_presets(),
    }


def _review(modifier: CustomModifier, piece_type: str, setup: Setup) -> Review:
    presets = _with_needed(setup, modifier.needed_presets())
    entry = TypeEntry(CUSTOM, piece_type, "both", modifier.id)
    base = setup.profile or Profile.from_dict({"name": modifier.name})
    others = [each for each in base.custom_modifiers if each.id != modifier.id]
    profile = replace(base, per_type=(*base.per_type, entry), custom_modifiers=(*others, modifier))
    position = fen.set_up(rules_for(setup, presets, profile), setup.start, setup.types, WORK_LIMIT)
    return review(modifier, position, [entry])


def _drawn(modifier: CustomModifier, working: CustomModifier) -> CustomModifier:
    """A trigger's squares are chosen before it is filled, so those of an empty one are drawn."""
    holders = [node for node, _ in walk(modifier.primitives) if node.block.slots]
    empty = [Node(node.block) for node in holders if not (node.children or node.else_children)]
    return replace(working, primitives=(*working.primitives, *empty))


def _as_far_as_it_can_be_told(given: object) -> str:
    try:
        return narrate_tree(given) if isinstance(given, Mapping) else ""
    except HouserulesError:
        return ""  # The errors beside the text say why.
