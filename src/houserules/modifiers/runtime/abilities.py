"""Custom modifiers, compiled once for each profile."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from hashlib import blake2b
from typing import Final, final

from houserules.ext import Access, BlockContext, InstantBlock, StandingBlock, Trigger
from houserules.ext.access import NOTHING
from houserules.ext.block import ControlBlock, LastingBlock, radiates
from houserules.modifiers.attributes import HP, is_counter
from houserules.modifiers.blocks.standing.add_aura import AddAura
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.runtime.deeds import Branch, Deed, Grant, Run
from houserules.modifiers.runtime.footprints import changed_by, is_harmless
from houserules.modifiers.runtime.hidden import Address
from houserules.modifiers.runtime.projection import Condition, Projection
from houserules.modifiers.runtime.selector import Selector
from houserules.modifiers.targets import read_by
from houserules.modifiers.terms.first_targets import Related
from houserules.modifiers.tree import Node, walk
from houserules.reading.forms import canonical

Gift = tuple[int, str, float]

# Whose movement an ability can change, besides its holder's. Each includes those before it.
ITSELF: Final = 0
ALLIES: Final = 1
ANYONE: Final = 2


@final
class Route:
    """How a top-level block gets from its modifier's piece to those that hold it."""

    def __init__(self, reads: Access, targets: list[Selector]) -> None:
        self.reads: Final = reads
        # The targets on the way that are other pieces.
        self.targets: Final = targets


@final
class Ability:
    """A trigger or a standing block, as something that a piece can hold."""

    def __init__(
        self,
        address: Address,
        modifier: CustomModifier,
        node: Node,
        body: list[Deed],
        route: Route,
        harmless: bool,
    ) -> None:
        block = node.block
        assert isinstance(block, LastingBlock)
        moment = block.moment if isinstance(block, Trigger) else None
        text = f"{address[0]} {address[1]} {canonical(node.to_dict())}"
        # It depends only on the modifier's id and on the block, so a grant can outlive a swap.
        self.id: Final = int.from_bytes(blake2b(text.encode(), digest_size=6).digest())
        self.address: Final = address
        self.modifier: Final = modifier
        self.node: Final = node
        self.block: Final[LastingBlock] = block
        self.body: Final = body
        self.radiates: Final = radiates(block)
        # A trigger's own test of whether to fire, if it has one.
        self.matches: Callable[[BlockContext], bool] | None = None
        if isinstance(block, Trigger) and block.is_choosy():
            self.matches = block.matches
        # Where that reads only the square that a piece arrives on: its answers, by side and square.
        is_local = moment == "arrival" and block.what_it_reads() == Access("square")
        self.answers: Final[list[dict[str, bool]] | None] = [{}, {}] if is_local else None
        # What decides, in each position, who holds it. That is nothing, unless it is lent.
        self.held_by: Final = route.reads
        # What firing it, gaining it or losing it can change.
        self.writes: Final = changed_by(node)
        # Whether that cannot change whether a move was legal; and whether it is only movement.
        self.is_harmless: Final = harmless
        self.only_reshapes: Final = isinstance(block, StandingBlock) and (
            self.writes.has("movement") and not self.writes.has("capture")
        )
        # The plainest aura needs no call: its selector finds the pieces, and each gets its gift.
        self.beam: Selector | None = None
        self.gift: Gift | None = None
        if type(block) is AddAura:
            self.beam = Selector(Related(block.relation, None, block.radius))
            self.gift = (self.id, block.attr, round(block.delta, 9))
        hops = route.targets
        if self.radiates:
            hops = [*hops, self.beam or Selector(Related("enemy", None, None))]
        self.reaches: Final = (
            ITSELF if not hops else ALLIES if all(h.finds_allies for h in hops) else ANYONE
        )
        # Whether who gets it hangs only on where they and the piece that it comes from stand.
        self.is_carried: Final = (
            len(hops) <= 1
            and not route.reads.attributes
            and route.reads.aspects <= {"square", "type"}
            and not (self.radiates and route is not _DIRECT)
        )


_DIRECT: Final = Route(NOTHING, [])


@final
class CompiledModifier:
    """`watched` names the attributes that presets own, of which anything may depend."""

    def __init__(self, modifier: CustomModifier, watched: frozenset[str]) -> None:
        self.modifier = modifier
        self._watched = watched
        self._places = {id(node): n for n, (node, _) in enumerate(walk(modifier.primitives))}
        self.abilities: list[Ability] = []
        self.lent: list[Ability] = []
        self.fixed: list[Ability] = []
        self.seeds: list[Deed] = []
        self.projections: list[Projection] = []
        self.gated_blocks = 0
        self.seeds_are_harmless = True
        writes = list(_writes(modifier.primitives, True))
        self.writes_on_self = {name for name, is_own in writes if is_own}
        self.writes_on_others = {name for name, is_own in writes if not is_own}
        for node in modifier.primitives:
            if isinstance(node.block, InstantBlock):
                self.seeds.append(self._instant(node, node.block, counted=False))
                self.seeds_are_harmless &= self._is_harmless(node)
            elif isinstance(node.block, LastingBlock) and node.target == "self":
                self.fixed.append(self._ability(node, _DIRECT))
            else:
                self.projections.append(self._projection(node, _DIRECT))
        self.abilities.sort(key=lambda ability: self._places[id(ability.node)])

    def _ability(self, node: Node, route: Route) -> Ability:
        address = self.modifier.id, self._places[id(node)]
        body = self._deeds(node.children)
        ability = Ability(address, self.modifier, node, body, route, self._is_harmless(node))
        self.abilities.append(ability)
        return ability

    def _deeds(self, nodes: Sequence[Node]) -> list[Deed]:
        return [self._deed(node) for node in nodes]

    def _deed(self, node: Node) -> Deed:
        block = node.block
        if isinstance(block, InstantBlock):
            return self._instant(node, block, counted=True)
        if isinstance(block, ControlBlock):
            then, otherwise = self._deeds(node.children), self._deeds(node.else_children)
            return Branch(Selector(node.target), block, then, otherwise)
        return Grant(Selector(node.target), self._ability(node, _DIRECT).address, node)

    def _instant(self, node: Node, block: InstantBlock, *, counted: bool) -> Deed:
        written = block.what_it_writes().attributes if self._is_harmless(node) else None
        return Run(Selector(node.target), block, counted, written)

    def _projection(self, node: Node, route: Route) -> Projection:
        self.gated_blocks += 1
        selector, block = Selector(node.target), node.block
        reads = route.reads | read_by(node.target)
        targets = route.targets if selector.is_self else [*route.targets, selector]
        if isinstance(block, ControlBlock):
            inner = Route(reads | block.what_it_reads(), targets)
            then = [self._projection(child, inner) for child in node.children]
            otherwise = [self._projection(child, inner) for child in node.else_children]
            return Projection(selector, Condition(block, then, otherwise), 0)
        ability = self._ability(node, Route(reads, targets))
        self.lent.append(ability)
        return Projection(selector, None, ability.id)

    def _is_harmless(self, node: Node) -> bool:
        return is_harmless(changed_by(node), self._watched)


def counters_of(modifier: CustomModifier) -> list[str]:
    names = [name for node, _ in walk(modifier.primitives) for name in node.block.attributes()]
    return [name for name in dict.fromkeys(names) if is_counter(name)]


def moment_of(ability: Ability) -> str | None:
    return ability.block.moment if isinstance(ability.block, Trigger) else None


def _writes(nodes: Sequence[Node], is_own: bool) -> Iterator[tuple[str, bool]]:
    """Each attribute that a block could add to a piece, and whether to the modifier's own."""
    for node in nodes:
        on_self = is_own and node.target == "self"
        if isinstance(node.block, InstantBlock):
            yield from ((name, on_self) for name in node.block.attributes() if name != HP)
        yield from _writes((*node.children, *node.else_children), on_self)
