"""All that can turn up in the games of a setup, whatever is played, rolled or dealt.

It follows from what the rules declare, so it tells nothing of any one game.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from houserules.engine import fen
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.contexts.questions import SideMovesContext
from houserules.engine.moves import drops
from houserules.engine.state.position import NO_LIMIT, Position
from houserules.ext import COLORS, Button, Counter, PieceTypeOption, PieceTypesOption, SquareMark
from houserules.ext.modifier_kind import KINDS
from houserules.ext.names import naming
from houserules.ext.preset import Preset
from houserules.formats.secret_ids import is_secret, secret_id
from houserules.formats.setup import Setup
from houserules.game.play.rulebook import presets_of, program_of, rule_presets_of, rules_for
from houserules.game.views import displayed
from houserules.modifiers.blocks.instant.mark import Mark
from houserules.modifiers.blocks.triggers.action import Action
from houserules.modifiers.prospects import Prospects

Choice = Literal["two squares", "one square", "nothing"]
_CHOICES: tuple[Choice, ...] = ("two squares", "one square", "nothing")


class Family(NamedTuple):
    """Moves that differ only in their squares."""

    rule: str
    """The rule that offers them and its tag, or "" for the moves of pieces and for drops."""
    letter: str
    """What their text says of a type: one that is promoted to, brought in or dropped."""
    choice: Choice


def family_of(move: Move, position: Position) -> Family:
    rules = position.rules
    is_plain = move.owner is None or (rules.hands is not None and move.owner == rules.hands.id)
    rule = "" if is_plain else public_name(f"{move.owner}:{move.tag}")
    if move.origin != NOWHERE:
        has_letter = move.promotion is not None or move.gate is not None
        return Family(rule, move.text.partition(":")[0][-1] if has_letter else "", "two squares")
    letter = rules.species(move.drop).letter if move.drop else ""
    return Family(rule, letter, "nothing" if move.target == NOWHERE else "one square")


def public_name(action: str) -> str:
    """An action's "rule:tag". That of a secret rule is the same for either holder."""
    rule, _, tag = action.partition(":")
    return f"secret:{tag}" if is_secret(rule) else action


class Inventory:
    def __init__(self, setup: Setup) -> None:
        self.types: set[str] = set()
        self.families = {Family("", "", "two squares")}
        self.attributes: set[str] = set()
        self.modifiers: set[str] = set()
        self.marks: set[str] = set()
        self.counters: set[str] = set()
        self.buttons: set[str] = set()
        self.has_hands = False
        cards = setup.deck.cards if setup.deck else ()
        deals = [[replace(card, id=secret_id(c), scope=c) for c in COLORS] for card in cards]
        with naming(setup.names):
            for secrets in deals or [[]]:
                dealt = replace(setup, secrets=tuple(secrets))
                rules = rules_for(dealt, setup.presets, setup.profile)
                position = fen.set_up(rules, setup.start, setup.types, NO_LIMIT)
                self._add_moves(position, self._add_types(setup, position))
                self._add_features(position)

    def _add_types(self, setup: Setup, position: Position) -> set[str]:
        """Gives those that can be promoted to."""
        prospects = Prospects(position)
        types = {*prospects.of_both, *setup.types.values()}
        named = {each for preset in presets_of(position.rules) for each in _named_by(preset)}
        for piece_type in filter(setup.pieces.find, named):
            types.update(*(prospects.of_piece(piece_type, color) for color in COLORS))
        self.types |= types
        return {to for each in types for c in COLORS for to in prospects.promotions(each, c)}

    def _add_moves(self, position: Position, promotions: set[str]) -> None:
        rules = position.rules
        kinds = [rules.species(each) for each in self.types]
        letters = {kind.letter for kind in kinds}
        endings = {rules.species(each).letter[0] for each in promotions}
        endings |= {"-" for kind in kinds if kind.letter[0] == "+" and kind.traits.promotion}
        if rules.hands is not None:
            self.has_hands = True
            tables = [
                drops.table_of(rules, kind.id, side)
                for kind in kinds
                for side in range(2)
                if not kind.traits.neutral and kind.unpromoted is None
            ]
            endings |= {table.role.letter[-1] for table in tables if table.rule.may_gate}
            faces = [face for table in tables for face in table.faces]
            self.families |= {Family("", face.role.letter, "one square") for face in faces}
        self.families |= {Family("", ending, "two squares") for ending in endings}
        self.families.update(_of_house_rules(position, letters), _of_presets(position))

    def _add_features(self, position: Position) -> None:
        rules, program = position.rules, program_of(position.rules)
        names = [name for preset in rules.presets for name in preset.piece_attributes]
        blocks = [block for preset in rule_presets_of(rules) for block in preset.plan.blocks]
        if program is not None:
            names += [*program.counters, *(value.attribute for value in program.values)]
            names += [kind.attribute for kind in KINDS.all()] if program.modifiers else []
            blocks += program.blocks
            self.modifiers.update(program.modifiers)
        names += [name for block in blocks for name in block.attributes()]
        self.attributes.update(name for name in names if not name.startswith("_"))
        self.marks.update(block.name for block in blocks if isinstance(block, Mark))
        for rule, item in displayed.asked_for(position):
            if isinstance(item, SquareMark):
                self.marks.add(item.label)
            elif isinstance(item, Counter):
                self.counters.add(item.label)
            elif isinstance(item, Button):
                self.buttons.add(public_name(displayed.button_id(rule, item.tag)))


def _named_by(preset: Preset) -> Iterator[str]:
    """A rule need not declare the types with which it sets the board up, but its options do."""
    for name, option in preset._options.items():
        if isinstance(option, PieceTypeOption):
            yield getattr(preset, name)
        elif isinstance(option, PieceTypesOption):
            yield from getattr(preset, name)


def _of_house_rules(position: Position, every_letter: set[str]) -> Iterator[Family]:
    for preset in rule_presets_of(position.rules):
        for offer in preset.offers:
            rule = public_name(displayed.button_id(preset.id, offer.tag))
            block = offer.listener.node.block
            assert isinstance(block, Action)
            if offer.listener.target is not None:
                yield Family(rule, "", "two squares")
            elif offer.types is None:
                yield Family(rule, "", "one square" if block.on else "nothing")
            else:
                fixed = offer.types.fixed()
                letters = [position.rules.species(each).letter for each in fixed or ()]
                yield from (Family(rule, each, "one square") for each in letters or every_letter)


def _of_presets(position: Position) -> Iterator[Family]:
    """A preset declares no moves. So these are what it offers at the start, and what it may mean
    by a button that has no move yet, or else by offering moves without any button.
    """
    rules, shown = position.rules, displayed.asked_for(position)
    for preset in presets_of(rules):
        hooks = [
            (side, hook)
            for side in range(2)
            for hook in (*rules.sides[side].side_moves, *rules.sides[side].closing_moves)
            if hook.owner == preset.id
        ]
        offered = {
            family_of(move, position)
            for side, hook in hooks
            for move in hook.many(hook.call(SideMovesContext(position, side, [])), Move)
        }
        yield from offered
        tags = {item.tag for rule, item in shown if rule == preset.id and isinstance(item, Button)}
        for name in {f"{preset.id}:{tag}" for tag in tags} - {each.rule for each in offered}:
            yield from (Family(name, "", choice) for choice in _CHOICES)
        if hooks and not tags:
            endings = [rules.species(each).letter[0] for each in preset.what_it_writes().types]
            name = f"{preset.id}:{preset.id}"
            yield from (Family(name, ending, "two squares") for ending in ["", *endings])
