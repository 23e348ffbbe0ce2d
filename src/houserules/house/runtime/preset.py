"""The preset that plays one house rule."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b

from houserules.engine.values import Opening
from houserules.ext import (
    COLORS,
    Access,
    AttributeStyle,
    Button,
    Color,
    Context,
    DamageEvent,
    DescriptionContext,
    Piece,
    PieceKey,
    PieceNote,
    Preset,
    Relevance,
    RuleBlock,
    Scene,
    Shown,
)
from houserules.ext.hooks import HOOKS, PIECE_HOOKS
from houserules.ext.names import naming
from houserules.house.rule import HouseRule, narrate_rule
from houserules.house.runtime.actions import Actions, Offer
from houserules.house.runtime.dispatch import Clause, Dispatcher
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.goals import Goals
from houserules.house.runtime.happenings import Happenings
from houserules.house.runtime.plan import Plan
from houserules.house.runtime.relevance import Needs
from houserules.house.runtime.traits import Traits
from houserules.house.runtime.upkeep import Upkeep
from houserules.modifiers import reports, words
from houserules.modifiers.attributes import is_counter
from houserules.modifiers.narrator import narrate_effect, narrate_house_blocks
from houserules.modifiers.runtime.footprints import footprint_of, joined
from houserules.modifiers.terms.named import left_last

_TRAIT_HOOKS = (
    *("modify_movement", "extra_moves", "promotion_choices", "may_capture"),
    *("resist_damage", "modify_damage", "piece_modifiers"),
)
_EVENT_HOOKS = ("on_before_capture", "on_piece_moved", "on_piece_spawn", "on_after_move")
_BLOCK_HOOKS = [hook for hook in HOOKS if hook not in PIECE_HOOKS]


class RulePreset(Preset):
    """It is not registered: a game adds one for each house rule, after `presets`.

    It serves one board and one set of rules, since it keeps what it has worked out for those. Most
    of its hooks are the methods of its parts.
    """

    id = "rule"

    rule: HouseRule
    plan: Plan
    _stage: Stage
    _traits: Traits
    _happenings: Happenings
    _actions: Actions
    _needs: Needs
    _of_game: dict[str, Relevance]

    def __init__(self, rule: HouseRule, presets: tuple[Preset, ...], opening: Opening) -> None:
        super().__init__()
        owned = [name for preset in presets for name in preset.piece_attributes]
        plan = Plan(rule, frozenset(filter(is_counter, owned)))
        stage = Stage(plan)
        traits, happenings, actions = Traits(stage), Happenings(stage), Actions(stage)
        upkeep, needs = Upkeep(stage, happenings, actions), Needs(plan, traits, happenings, opening)
        digest = blake2b(rule.text.encode(), digest_size=16).hexdigest()
        own = vars(self)
        own.update(id=plan.owner, key=f"{plan.owner} {digest}", name=words.quoted(rule.name))
        own.update(rule=rule, plan=plan, _stage=stage, _needs=needs, _of_game=needs.of_game())
        own.update(_traits=traits, _happenings=happenings, _actions=actions)
        own.update(piece_attributes=self._attributes())
        own.update(uses_hands=any(block.uses_hands for block in plan.blocks))
        own.update({hook: getattr(traits, hook) for hook in _TRAIT_HOOKS})
        own.update({hook: getattr(happenings, hook) for hook in _EVENT_HOOKS})
        own.update({hook: getattr(upkeep, hook) for hook in self._of_game})
        self._of_game["describe_move_effect"] = "harmless"
        hooks = [*upkeep.hooks(), ("display", self._display)]
        if (goals := Goals(plan)).has_any:
            hooks.append(("evaluate", goals.evaluate))
        for hook, clauses in _clauses(plan, hooks).items():
            own[hook], self._of_game[hook] = Dispatcher(plan, hook, clauses).call, "harmless"

    @cached_property
    def description(self) -> str:  # type: ignore[override]  # It is one rule's, not the class's.
        told = narrate_rule(self.rule)
        return "" if told.rstrip(".") == self.rule.name.rstrip(".") else told

    @property
    def offers(self) -> list[Offer]:
        """The actions that it gives to players."""
        return self._actions.offers

    def covers(self, color: Color) -> bool:
        """Its scope says who "you" is, and a rule of yours can act on the opponent's pieces."""
        return True

    def relevance(self, hook: str, piece: PieceKey | None) -> Relevance:
        needed = self._needs.of_piece(piece) if hook in PIECE_HOOKS else self._of_game
        return needed.get(hook, "unused")

    def widest_movements(self, piece: PieceKey) -> Sequence[object] | None:
        return self._traits.widest(piece)

    def unconditional_movement(self, modifiers: object) -> object:
        return self._traits.unconditional(modifiers)

    def what_it_writes(self) -> Access:
        writes = joined(footprint_of(block).writes for block in self.plan.blocks)
        return writes | Access(radius=None)

    def held_by(self, piece: Piece) -> list[str]:
        """Each standing block that the piece has now, as it reads after "it"."""
        with naming(self.rule._names):
            effects = self._traits.effects(*self._traits.key_for(piece))
            return list(dict.fromkeys(narrate_effect(node) for _, node in effects))

    def on_damage_survived(self, ctx: DamageEvent) -> None:
        self._traits.after_damage(ctx)
        if ctx.amount > 0:
            self._happenings.on_hurt(ctx, "damaged")

    def on_before_death(self, ctx: DamageEvent) -> None:
        self._traits.after_damage(ctx)
        self._happenings.on_hurt(ctx, "captured")

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return reports.lines(ctx.effects)

    @cached_property
    def _counters(self) -> list[str]:
        named = [name for block in self.plan.blocks for name in block.attributes()]
        return [name for name in dict.fromkeys(named) if is_counter(name)]

    def _attributes(self) -> tuple[str, ...]:
        earned = [self._stage.earned_name(kind.attribute) for kind in self._traits.earnable]
        last = [left_last(self.plan.owner, side) for side in range(2)]
        return (*self._counters, *earned, *last, self._stage.standing.grants_name)

    def _display(self, ctx: Context, scene: Scene) -> list[Shown]:
        shown: list[Shown] = [AttributeStyle(name, name) for name in self._counters]
        for piece in ctx.pieces() if self.plan.effects else ():
            shown += [PieceNote(piece.square, clause) for clause in self.held_by(piece)]
        for offer in self._actions.offers:
            with naming(self.rule._names):
                told = narrate_house_blocks([offer.listener.node])
            for side, color in enumerate(COLORS):
                used, waiting = offer.state(scene.position, side)
                left = offer.uses - used if offer.uses else None
                if self.plan.scope[side]:
                    shown.append(Button(offer.tag, offer.name, color, left, waiting, told))
        return shown


def _clauses(plan: Plan, own: list[tuple[str, Callable[..., object]]]) -> dict[str, list[Clause]]:
    """For each hook: the upkeep of blocks, the runtime's own work, and then the blocks' answers."""
    found: dict[str, list[Clause]] = {}
    for number, block in enumerate(plan.blocks):
        for hook in _BLOCK_HOOKS:
            method = getattr(type(block), hook, None)
            known = [getattr(clause.function, "__func__", None) for clause in found.get(hook, ())]
            if method is not None and hasattr(method, "__self__") and method.__func__ not in known:
                found.setdefault(hook, []).append(Clause(method, number, None))
    for hook, function in own:
        found.setdefault(hook, []).append(Clause(function, 0, None))
    for law in plan.laws:
        block = law.node.block
        assert isinstance(block, RuleBlock)
        for hook in _BLOCK_HOOKS:
            method = getattr(block, hook, None)
            if method is not None and method.__self__ is block and block.uses(hook):
                found.setdefault(hook, []).append(Clause(method, law.number, law.gates))
    return found
