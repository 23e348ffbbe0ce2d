"""House rules: rules of the whole game, built from the same blocks as custom modifiers."""

from houserules.house.rule import HouseRule, narrate_rule, read_rules

__all__ = ["HouseRule", "narrate_rule", "read_rules"]
