"""What the three blocks that write an attribute share."""

from abc import abstractmethod
from collections.abc import Iterable

from houserules.ext import Bearer, BlockContext, InstantBlock
from houserules.ext.block_trait import hooks_of
from houserules.modifiers.attributes import HP, NEEDS_HIT_POINTS, Writable, kind_of
from houserules.modifiers.kinds.hp_bonus import HpBonus

_LEAST_HIT_POINTS = 0.001
_MOST_HIT_POINTS = 1e6


class AttributeBlock(InstantBlock):
    runs_on_attachment = True

    attr: Writable

    @abstractmethod
    def changed(self, value: float) -> float:
        """The new value, given the old. It is linear, so two points tell all about it."""

    def run(self, ctx: BlockContext) -> None:
        if ctx.target is not None:
            ctx.write(ctx.target, self.attr, self.changed(ctx.stored(ctx.target, self.attr)))

    def attributes(self) -> Iterable[str]:
        return (self.attr,)

    def affects_legality(self) -> bool:
        if self.attr == HP:
            return (
                min(self.changed(_LEAST_HIT_POINTS), self.changed(_MOST_HIT_POINTS))
                < _LEAST_HIT_POINTS
            )
        kind = kind_of(self.attr)
        return kind is not None and bool(hooks_of(kind) & {"modify_movement", "may_capture"})

    def restores(self) -> bool:
        return self._is_about_hit_points() and self.changed(_LEAST_HIT_POINTS) > _LEAST_HIT_POINTS

    def why_idle(self, bearer: Bearer) -> str | None:
        return (
            NEEDS_HIT_POINTS if self._is_about_hit_points() and not bearer.has_hit_points else None
        )

    def _is_about_hit_points(self) -> bool:
        return self.attr in (HP, HpBonus.attribute)
