import pytest

from houserules import Game
from tests.modifiers.kit import (
    HP,
    add,
    block,
    game_of,
    has,
    on_square,
    profile,
    seed,
    squares,
    type_at,
    value,
    when,
)
from tests.playing import play, targets


def counts(trigger, **params):
    return [block(trigger, add(), **params)]


def stamp(trigger, digit, target=None, **params):
    """Appends a digit to a counter, which then spells the order."""
    shift = block("multiply-attribute", attr="Order", factor=10, target=target)
    return block(trigger, shift, add("Order", digit, target), **params)


def test_turn_start_fires_on_the_first_turn_and_only_for_its_own_side():
    game = game_of("Ra1 ra8", rook=counts("on-turn-start"))
    assert (value(game, "a1"), value(game, "a8")) == (1, None)
    game.play("h1g1")
    assert (value(game, "a1"), value(game, "a8")) == (1, 1)


def test_turn_end_comes_before_the_opponents_turn_start():
    king = {"squares": ["h8"]}
    game = game_of(
        "Ra1 ra8", a1=[stamp("on-turn-end", 1, king)], a8=[stamp("on-turn-start", 2, king)]
    )
    game.play("h1g1")
    assert value(game, "h8", "Order") == 12


def test_a_double_move_is_one_turn():
    game = game_of("Ra1", a1=counts("on-turn-end"), presets=["double-move"])
    game.play("a1a2")
    assert value(game, "a2") is None
    game.play("a2a3")
    assert value(game, "a3") == 1


def test_castling_moves_both_pieces():
    game = game_of("Ke1 Rh1 Ra1 ke8", king=counts("on-move"), rook=counts("on-move"), castling="KQ")
    game.play("e1g1")
    assert [value(game, square) for square in ("g1", "f1", "a1")] == [1, 1, None]


def test_a_piece_whose_victim_survives_has_hit_but_not_moved_or_captured():
    blocks = [block(f"on-{name}", add(name)) for name in ("hit", "move", "capture")]
    game = game_of("Ra1 na5", a1=blocks, presets=HP)
    game.play("a1a5")
    assert [value(game, "a1", name) for name in ("hit", "move", "capture")] == [1, None, None]
    play(game, "h8g8 a1a5")
    assert [value(game, "a5", name) for name in ("hit", "move", "capture")] == [1, 1, 1]


def test_passing_over_a_square_is_not_arriving():
    game = game_of("Ra1", a1=counts("on-moved-onto-square", filter=squares("a4")))
    play(game, "a1a5 h8g8")
    assert value(game, "a5") is None
    game.play("a5a4")
    assert value(game, "a4") == 1


@pytest.mark.parametrize(
    "triggers",
    [
        ("on-capture", "on-move", "on-moved-onto-square"),
        ("on-moved-onto-square", "on-promotion", "on-check-delivered"),
    ],
)
def test_a_moves_triggers_fire_in_their_order_whatever_order_they_are_written_in(triggers):
    def params(trigger):
        return {"filter": squares("b8")} if trigger == "on-moved-onto-square" else {}

    stamps = [stamp(name, digit, **params(name)) for digit, name in enumerate(triggers, 1)]
    game = game_of("Pa7 nb8", a7=stamps[::-1])
    game.play("a7b8q")
    assert value(game, "b8", "Order") == 123


def test_check_is_delivered_before_it_is_received():
    king = {"squares": ["h8"]}
    game = game_of(
        "Ra1", a1=[stamp("on-check-delivered", 1, king)], h8=[stamp("on-check-received", 2)]
    )
    game.play("a1a8")
    assert value(game, "h8", "Order") == 12


def test_pieces_go_in_square_order():
    king = {"squares": ["h8"]}
    stamps = {
        square: [stamp("on-turn-end", n, king)] for n, square in enumerate(("b3", "c1", "a2"), 1)
    }
    game = game_of("Pb3 Nc1 Pa2", **stamps)
    game.play("h1g1")
    assert value(game, "h8", "Order") == 231


def test_triggers_fire_after_the_presets_side_effects():
    mark = add(target={"squares": ["a6"]})
    spawn = block("spawn-piece", pieceType="bishop", where="adjacent")
    game = game_of("Ra1 na5 pa6", a1=[block("on-capture", mark, spawn)], presets=["explosive-rook"])
    game.play("a1a5")
    assert (type_at(game, "a6"), value(game, "a6")) == ("bishop", None)


def test_damaged_fires_for_a_survivor_only():
    game = game_of("Ra1 na5", a5=[block("on-damaged", add(target="attacker"))], presets=HP)
    play(game, "a1a5 h8g8 a1a5")
    assert value(game, "a5") == 1


def test_damaged_does_not_fire_when_nothing_gets_through():
    game = game_of(
        "Ra1 na5", on_square("damage-resistance", "a5", 1), a5=counts("on-damaged"), presets=HP
    )
    game.play("a1a5")
    assert value(game, "a5") is None


def test_damage_with_no_attacker_matches_no_attacker():
    blocks = [block("on-damaged", add(), add("Blame", target="attacker"))]
    game = game_of("Rd1", d1=blocks, presets=[*HP, "poisoned-squares"])
    game.play("d1d4")
    assert (value(game, "d4"), value(game, "d4", "Blame")) == (1, None)


def test_a_dying_piece_can_read_its_counters_but_not_save_itself():
    last_words = when(has("Charge", "==", 3), add(target="attacker"))
    flee = block("move-piece", to="d5")
    blocks = [seed("Charge", 3), block("on-captured", add("Hp", 5), flee, last_words)]
    game = game_of("Ra1 na5", a5=blocks, presets=["piece-hp:hp=1"])
    game.play("a1a5")
    assert (type_at(game, "a5"), value(game, "a5"), game.piece_at("d5")) == ("rook", 1, None)


def test_captured_fires_once_even_when_two_bombs_set_each_other_off():
    bomb = block("deal-damage", amount=1, target={"squares": ["a5", "b5"]})
    blocks = [block("on-captured", bomb, add(target={"squares": ["h8"]}))]
    game = game_of("Ra1 na5 nb5", knight=blocks)
    game.play("a1a5")
    assert value(game, "h8") == 2


def test_promotion_fires_for_the_modifiers_that_the_pawn_had():
    game = game_of(
        "Pa7 kh6", pawn=counts("on-promotion"), queen=[block("on-promotion", add("New"))]
    )
    game.play("a7a8q")
    assert (value(game, "a8"), value(game, "a8", "New")) == (1, None)


def test_check_is_received_once_while_it_lasts():
    game = game_of(
        "Ra1", h8=counts("on-check-received"), a1=counts("on-check-delivered"), presets=HP
    )
    play(game, "a1a8 h8g8 a8b8")
    assert (value(game, "g8"), value(game, "b8")) == (1, 1)
    play(game, "g8g7 b8b7")
    assert (value(game, "g7"), value(game, "b7")) == (2, 2)


def test_a_piece_that_is_not_royal_receives_no_check():
    game = game_of("Ra1 nb5", b5=counts("on-check-received"))
    game.play("a1b1")
    assert value(game, "b5") is None


def test_a_discovered_check_is_delivered_by_the_piece_whose_line_was_opened():
    game = game_of("Re1 Ne4 ke8", e1=counts("on-check-delivered"), e4=counts("on-check-delivered"))
    game.play("e4c5")
    assert (value(game, "e1"), value(game, "c5")) == (1, None)


def test_a_check_that_stood_at_the_start_fires_nothing():
    game = game_of("Ra8 pb7", h8=counts("on-check-received"), presets=HP, turn="black")
    game.play("b7b6")
    assert value(game, "h8") is None


def test_a_chain_stops_at_eight_levels_and_the_record_says_so():
    bounce = block("on-move", add(), block("move-piece", to="origin"))
    game = game_of("Ra1", a1=[bounce])
    record = game.play("a1a2")
    assert [piece.get("Count") for piece in game.pieces() if piece.type == "rook"] == [8]
    assert any("stopped" in line for line in record.lines)


def test_a_half_move_stops_at_a_thousand_block_runs():
    crowd = " ".join(f"P{file}{rank}" for file in "abcdefg" for rank in (2, 3, 4, 5))
    cheer = block("on-turn-end", *[add(target={"relation": "ally"})] * 2)
    game = game_of(crowd, pawn=[cheer])
    for moves in ("h1h2", "h8h7 h2h1"):
        before = sum(piece.get("Count") or 0 for piece in game.pieces())
        record = play(game, moves)
        assert sum(piece.get("Count") or 0 for piece in game.pieces()) - before == 1000
        assert any("stopped" in line for line in record.lines)


def test_a_king_that_end_of_turn_effects_leave_attacked_may_be_captured():
    game = game_of("Nh3 rh6 Pa2", h3=[block("on-turn-end", block("move-piece", to="b1"))])
    game.play("a2a3")
    assert "h1" in targets(game, "h6")
    game.play("h6h1")
    assert game.result.winner == "black"


def test_trial_moves_leave_no_trace():
    game = game_of(
        "Ra1 na5",
        rook=[
            block(
                "on-move",
                add(),
                block("deal-damage", amount=1, target={"relation": "enemy", "radius": 1}),
            )
        ],
    )
    effects = []
    game.subscribe_effects(effects.append)
    game.perft(2)
    assert (value(game, "a1"), type_at(game, "a5"), effects) == (None, "knight", [])


def test_a_gate_closes_in_the_middle_of_a_chain():
    bounce = block("on-move", add(), block("move-piece", to="origin"))
    game = game_of("Ra1", a1=[when(has("Count", "<", 3), bounce)])
    game.play("a1a2")
    assert value(game, "a1") == 3


def test_a_long_chain_among_many_gates_stays_within_the_work_budget():
    lend = block("add-movement", betza="W", target={"relation": "ally", "radius": 2})
    gates = [when(has("Count", ">", n), lend) for n in range(10)]
    cheer = block(
        "on-turn-end", when(has("Count", ">=", 0), *[add()] * 20, target={"relation": "ally"})
    )
    game = Game(profile=profile(pawn=[*gates, cheer]), presets=HP)
    assert any("stopped" in line for line in game.play("e4").lines)
