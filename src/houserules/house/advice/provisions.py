"""What a game provides for a house rule to name: types, counters, marks and actions."""

from collections.abc import Iterable

from houserules.engine.state.position import Position
from houserules.ext import Context, NumberTerm, Preset, Trigger, names_in_scope
from houserules.house.rule import HouseRule
from houserules.modifiers.attributes import HP, MAX_VALUE
from houserules.modifiers.blocks.attribute_block import AttributeBlock
from houserules.modifiers.blocks.instant.mark import Mark
from houserules.modifiers.blocks.triggers.action import Action
from houserules.modifiers.prospects import Prospects
from houserules.modifiers.tree import walk


class Provisions:
    """For a position that has the rules in force. It was set up with the `opening` types."""

    def __init__(self, position: Position, opening: Iterable[str]) -> None:
        self.position = position
        prospects, ctx, rules = Prospects(position), Context(position), position.rules
        presets = [each for each in rules.presets if isinstance(each, Preset)]
        chosen = [
            each for each in presets if not (hasattr(each, "plan") or hasattr(each, "program"))
        ]
        blocks = prospects.blocks

        neutrals = (each.id for each in names_in_scope().pieces.all() if each.traits.neutral)
        self.species = [rules.species(each) for each in prospects.of_both.union(opening, neutrals)]
        self.has_hit_points = any(HP in each.piece_attributes for each in chosen)
        self.counters = {
            *(name for each in chosen for name in each.piece_attributes),
            *(name for block in blocks for name in block.filled_attributes()),
            *(name for piece in ctx.pieces() for name in piece.attributes()),
        }
        """Those of pieces to which something can give a value."""
        # A preset's own kind of move may be a drop, or an action of any name.
        self.has_special_moves = any(
            each.relevance("apply_special_move", None) != "unused" for each in chosen
        )
        self.has_hands = any(each.uses_hands for each in presets)
        self.actions = {block.name.casefold() for block in blocks if isinstance(block, Action)}
        self.kills_aside = any(
            each.writes.has("death") for each in (*prospects.of_presets, *prospects.of_blocks)
        ) or any(isinstance(block, Trigger) and block.moment == "captured" for block in blocks)
        """Whether a block could meet a dead piece other than the victim of a capture."""

    def has_type(self, piece_type: str) -> bool:
        return any(each.is_a(piece_type) for each in self.species)


class Keepings:
    """What one rule keeps for itself: its marks, and the counters of the sides and the game."""

    def __init__(self, rule: HouseRule) -> None:
        self._blocks = [node.block for node, _ in walk(rule.blocks)]
        self._has_plugins = not all(
            type(block).__module__.startswith("houserules.") for block in self._blocks
        )

    def has_mark(self, name: str) -> bool:
        marks = (block for block in self._blocks if isinstance(block, Mark) and not block.erases)
        return self._has_plugins or any(mark.name == name for mark in marks)

    def range_of(self, name: str, keeper: str) -> tuple[float, float]:
        """The least and the most that a counter can come to."""
        writers = [
            block
            for block in self._blocks
            if isinstance(block, AttributeBlock) and block.attr == name and block.of != "piece"
            if (block.of == "game") == (keeper == "game")
        ]
        operands = [(block, block.operand) for block in writers]
        if self._has_plugins or any(isinstance(each, NumberTerm) for _, each in operands):
            return -MAX_VALUE, MAX_VALUE
        least = most = 0.0
        # Set values are all in after one round. An end that moves after that may never stop.
        for is_late in (False, *[True] * 3):
            values = [
                block.changed(end, operand)
                for block, operand in operands
                for end in (least, most)
                if not isinstance(operand, NumberTerm)
            ]
            lower, higher = min([least, *values]), max([most, *values])
            least = -MAX_VALUE if is_late and lower < least else lower
            most = MAX_VALUE if is_late and higher > most else higher
        return max(least, -MAX_VALUE), min(most, MAX_VALUE)
