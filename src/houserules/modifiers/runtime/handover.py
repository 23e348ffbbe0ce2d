"""What pieces keep and lose when one profile gives way to another, and as grants run out."""

from houserules.ext import Event
from houserules.modifiers.runtime import equipment, facts
from houserules.modifiers.runtime.program import Program


def hand_over(old: Program, new: Program, ctx: Event) -> None:
    """Leaves on each piece only what the new program knows. It has yet to equip them."""
    counters = [name for name in old.counters if name not in new.counters]
    for piece in ctx.pieces():
        for name in counters:
            if piece.get(name) is not None:
                ctx.set(piece, name, None)
        seeded, earned = facts.SEEDED.of(piece), facts.EARNED.of(piece)
        facts.SEEDED.set(ctx, piece, tuple(name for name in seeded if name in new.modifiers))
        facts.EARNED.set(ctx, piece, tuple(share for share in earned if share[0] in new.modifiers))
        grants = tuple(grant for grant in facts.GRANTS.of(piece) if grant[0] in new.abilities)
        facts.GRANTS.set(ctx, piece, grants)
        for fact in (facts.SLOT, facts.SURROUNDINGS, facts.HELD, facts.CHECKED, facts.CHECKS):
            fact.clear(ctx, piece)


def count_down_grants(ctx: Event, color: str) -> None:
    """At the start of a side's turn."""
    for piece in ctx.pieces(color):
        if grants := facts.GRANTS.of(piece):
            facts.GRANTS.set(ctx, piece, tuple((n, left and left - 1) for n, left in grants))


def end_grants(program: Program, ctx: Event, color: str) -> None:
    """At the end of a side's turn."""
    for piece in ctx.pieces(color):
        lasting = tuple(grant for grant in facts.GRANTS.of(piece) if grant[1] != 0)
        if facts.GRANTS.set(ctx, piece, lasting):
            equipment.equip(program, ctx, piece, "play")
