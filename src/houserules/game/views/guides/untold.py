"""The rules that act on a piece's moves by code. All that can be told of them is what they say."""

from collections.abc import Iterator

from houserules.engine.rules.hooks import ANYTHING, Hook, Rule
from houserules.engine.rules.movement import Movement
from houserules.engine.rules.role import Role
from houserules.engine.rules.rules import Rules
from houserules.engine.state.piece import Piece
from houserules.game.play.match import Match
from houserules.game.play.rulebook import rule_presets_of
from houserules.game.views.displayed import name_of
from houserules.game.views.moves import forbidden
from houserules.notation.direction_words import listed


def untold(
    rules: Rules, role: Role, side: int, piece: Piece | None, movement: Movement, is_one: bool
) -> Iterator[str]:
    """A sentence for each. Only with a `piece` can the choices of its promotion be asked for.

    `is_one` says that the guide is for that piece alone, of which house rules tell more exactly.
    """
    edges = len(movement._edge_rules)
    for rule in rules.presets if edges else ():
        if len(rules.movement_without(rule.id, role, side)._edge_rules) < edges:
            yield _said_of(rule, "acts at the board's edges")
    if role.species.traits.neutral:
        return
    moving = role.override_piece_moves + role.transform_move_generator + role.extra_moves
    limiting = role.filter_moves + rules.sides[side].filter_legal_moves
    limiting += [hook for hook in role.on_before_move if hook.effect == ANYTHING]
    hooks: dict[str, list[Hook]] = {
        "changes its moves in a way that is not shown here": moving,
        "may forbid some of its moves": limiting,
        "may forbid some captures": role.may_capture + rules.hooks("may_capture"),
        "may change what it promotes to": role.promotion_choices
        if role.promotes and piece is None
        else [],
    }
    house = [preset.id for preset in rule_presets_of(rules)]
    for does, acting in hooks.items():
        for rule in rules.presets:
            if not any(hook.owner == rule.id for hook in acting):
                continue
            if rule.id not in house or not is_one:
                yield _said_of(rule, does)
            elif acting is not limiting:
                yield f"{_quoted(rule)} {does}."  # The piece's notes say how.


def forbidding(match: Match, piece: Piece) -> Iterator[str]:
    """A sentence for each house rule that keeps the piece from a move at present."""
    house = rule_presets_of(match.position.rules)
    lost = forbidden(match, piece) if house else {}
    for rule in house:
        if moves := lost.get(rule.id):
            places = [
                f"{move.to_square} as {match.setup.pieces.get(move.promotion).name.lower()}"
                if move.promotion
                else move.to_square
                for move in moves
            ]
            where = listed(list(dict.fromkeys(places)))
            yield _said_of(rule, f"keeps it from going to {where} at present")


def _quoted(rule: Rule) -> str:
    return f"“{name_of(rule)}”"


def _said_of(rule: Rule, does: str) -> str:
    """The rule that plays a profile has neither a title nor a description."""
    if not rule.description and rule.name == name_of(rule):
        return f"A modifier {does}."
    return f"{_quoted(rule)} {does}. {rule.description}".strip()
