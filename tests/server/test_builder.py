"""What the editor of custom modifiers is told."""

import re

import pytest

from houserules.server.games.builder import narrate
from tests.modifiers.kit import add, block, has, modifier, profile, when

FAR = block("on-capture", add(), block("move-piece", to="j8"))


def test_a_block_is_judged_on_the_board_of_the_game_that_is_given(server):
    def told(**query):
        body = {"modifier": modifier(FAR), "pieceType": "rook", **query}
        return server.http.post("/api/modifiers/narrate", json=body).json()

    classic = told(setup={"layout": "classic"})
    (warning,) = classic["warnings"]
    assert warning["message"] == "“Teleport” does nothing: j8 is not on this board"
    assert warning["path"] == ["primitives", 0, "children", 1]
    assert "j8" not in classic["text"]
    assert classic["modifier"]["primitives"] == [FAR]
    for whole in (told(setup={"layout": "capablanca"}), told(), told(setup={"layout": "nowhere"})):
        assert (whole["warnings"], "j8" in whole["text"]) == ([], True)


def test_it_is_judged_with_the_rules_that_it_needs_and_beside_the_games_other_modifiers():
    trees = block("on-capture", add("Hp")), block("absorb-damage-with-attribute", attr="Count")
    told = narrate(modifier(*trees), "rook", {"profile": profile(rook=[add()])})
    assert (told["warnings"], told["presets"]) == ([], ["piece-hp"])
    assert len(narrate(modifier(*trees), "rook", {})["warnings"]) == 1


def moving(*blocks):
    return block("on-move", *blocks)


@pytest.mark.parametrize(
    ("faulty", "said"),
    [
        (
            moving(add(target="attacker")),
            "“Add to a number” names the attacker, but “When it moves” has no",
        ),
        (block("win-game"), "“Win the game” happens at one moment"),
        (when({"type": "in-check"}), "“If” tests for check"),
        (block("add-movement"), "“Movement” needs a piece to move like"),
        (add(delta="lots"), "“Amount” needs a number from -1000 to 1000"),
        (add("Type"), "“Attribute”: Type cannot be written"),
        (block("add-to-attribute", delta=1), "“Attribute” needs a choice"),
        (block("conditional"), "“Condition” needs a choice"),
        (when({"type": "all", "of": []}), "“Conditions” needs"),
        (when({"type": "piece-type"}), "“Piece type” needs a choice"),
        (when(has("Hp", "=", 1)), "“Is” cannot be “=”"),
        (block("add-direction", directions=[]), "“Directions” needs a choice"),
        (block("add-direction", directions=["up"]), "“Directions” cannot be “up”"),
        (moving(block("move-piece", to="z0")), "“To” needs a square"),
        (moving(block("spawn-piece", pieceType="pawn")), "say where it appears"),
        (moving(block("transform-piece", pieceType="yeti")), "unknown piece type 'yeti'"),
        (add(target={"squares": []}), "“Squares” needs a square"),
        (add(target="me"), "needs some pieces"),
        (block("on-moved-onto-square", filter={"kind": "rank"}), "needs some squares"),
        (block("on-move", colour="red"), "no field called “colour”"),
        (block("on-move", otherwise=[add()]), "“When it moves” cannot hold these blocks"),
        (block("sing"), "no block called “sing”"),
    ],
)
def test_a_fault_is_told_in_the_editors_labels(faulty, said):
    (error,) = narrate(modifier(faulty), "rook")["errors"]
    assert said in error["plain"]
    assert not re.search(r"[a-z]-[a-z]|[a-z][A-Z]|[\[{\"]", error["plain"]), (
        "an id, a key or a path"
    )
