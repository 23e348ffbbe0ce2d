"""The first release kept the hands as Crazyhouse's own state.

Its game is stored part of the way round a cycle of drops and captures, so the position that comes
for the third time has other hands than the stored one.
"""

import json
import warnings

import pytest

from houserules import Game
from houserules.game.files import snapshot
from tests.stored.freeze import FIXTURES

FROZEN = json.loads((FIXTURES / "crazyhouse_v1.json").read_bytes())


def replayed():
    with warnings.catch_warnings(action="error"):
        return Game.from_json(json.dumps(FROZEN["saved"]))


def from_its_position():
    return Game._of(snapshot.load(FROZEN["saved"]))


def from_patches():
    facts = snapshot.facts_after(FROZEN["snapshot"], FROZEN["patches"])
    return Game._of(snapshot.load({**FROZEN["snapshot"], "facts": facts}))


@pytest.mark.parametrize("opened", [replayed, from_its_position, from_patches])
def test_it_opens_with_its_hands_and_counts_the_earlier_repetitions(opened):
    game, seen = opened(), []
    for move in [*FROZEN["then"], None]:
        seen.append([game.fen(), len(game.legal_moves()), game.can_claim_draw()])
        if move:
            game.play(move)
    assert seen == FROZEN["seen"] and game.can_claim_draw()
