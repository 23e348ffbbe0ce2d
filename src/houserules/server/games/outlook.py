"""What a change of rules would do to a game as it stands, found by making it on a copy."""

from houserules.game import Game, rule_changes
from houserules.server.games import snapshots
from houserules.server.games.orders import ChangeRules
from houserules.server.games.snapshots import Snapshot


def with_change(snapshot: Snapshot, parts: dict[str, object]) -> Game:
    """The game with these parts, and any that were waiting, in force. Raises as a request would."""
    game = snapshots.restore(snapshot)
    ChangeRules(parts, immediate=False)(game)
    rule_changes.hasten(game._match)
    return game
