"""Rules that meet the board's edges, other rules or themselves."""

from houserules import Game
from tests.own_games import MARSH
from tests.playing import board, ending, play, standing, targets


def block(kind, /, *children, target="self", **params):
    return {"kind": kind, "params": params, "target": target, "children": list(children)}


def term(name, **params):
    return {"type": name, **params}


def rule(*blocks, name="Rule", scope="both"):
    return {"name": name, "scope": scope, "blocks": list(blocks)}


def under(pieces, *blocks, presets=(), **settings):
    return board(pieces, *presets, setup={"rules": [rule(*blocks)]}, **settings)


ROOKS = term("pieces", types="rook")
BISHOPS = term("pieces", types="bishop")
TALLY = block("add-to-attribute", attr="Tally", delta=1)


def test_the_square_that_the_last_move_left_is_known_on_the_next_turn():
    left = term("origin", piece=term("pieces", side="opponent"))
    game = under("Ka1 Rd1 kh8 rd4", block("forbid", moves=term("moves", to=left)), turn="black")
    play(game, "d4h4")
    assert {"d3", "d4", "d5"} - targets(game, "d1") == {"d4"}


def test_a_piece_that_hit_and_stayed_has_left_no_square():
    stayed = term("on-squares", piece=ROOKS, filter=term("origin", piece=ROOKS))
    game = under(
        "Ka1 Rd1 kh8 nd4", block("result", result="draw", when=stayed), presets=["piece-hp"]
    )
    play(game, "d1d4")
    assert "Rd1" in standing(game)
    assert ending(game) is None


def test_no_choice_of_squares_has_one_of_the_boards_holes():
    beyond = [
        ["b2", "c2"],
        term("offset", of="b1", forward=1),
        term("between", one="a2", other="c2"),
    ]
    game = under("Ka1 kh8 *b2", block("action", name="Point", on=term("union", of=beyond)))
    assert [move.to_square for move in game.legal_moves() if move.is_action] == ["c2"]


def test_a_hole_is_beside_nothing():
    beside = term("around", of=term("file-and-rank", file="b", rank=2))
    game = under("Ka1 kh8 *b2", block("forbid", moves=term("moves", to=beside)))
    assert targets(game, "a1") == {"a2", "b1"}


def test_nothing_falls_off_the_side_of_a_cylinder():
    shove = block("push", direction="right", falls=True)
    game = under(
        "Ka1 Rd2 kh8", block("on-move", shove, moves=term("moves")), presets=["wrap-board"]
    )
    play(game, "d2d4")
    assert "Rc4" in standing(game)


def test_a_pull_on_a_cylinder_goes_the_short_way():
    pull = block("push", direction="toward", squares=1, target=ROOKS)
    knights = term("pieces", types="knight")
    game = under("Kd1 Nb2 kd8 rh6", block("on-move", pull, target=knights), presets=["wrap-board"])
    play(game, "b2a4")
    assert "ra5" in standing(game)


def test_a_draw_that_each_side_would_win_stays_a_draw():
    game = under("Kf7 Qg1 kh8", block("ending", when="draw", result="win"))
    play(game, "g1g6")
    assert ending(game) == (None, "stalemate")


def test_two_blocks_of_royal_pieces_both_count():
    royal = [block("royalty", pieceTypes=[name]) for name in ("king", "queen")]
    game = under("Ka1 Rb1 kh8 qe7", *royal)
    play(game, "b1e1")
    assert game.is_check()


def test_a_trigger_can_ask_whether_the_capture_to_come_gives_check():
    checks = term("move-is", moves=term("moves", gives="check"))
    game = under(
        "Ka1 Rd1 kh8 nd8 nf1", block("on-attack", block("conditional", TALLY, condition=checks))
    )
    for move, tally in (("d1d8", 1), ("d1f1", None)):
        tried = game.copy()
        play(tried, move)
        assert tried.piece_at(move[2:]).get("Tally") == tally


def test_a_trigger_can_ask_for_mate_where_each_answer_gives_check():
    on_mate = block("on-move", block("remove-piece"), moves=term("moves", gives="mate"))
    game = under("Ka1 Qb2 Qc1 Rb1 kh8 qg7 qf8 rg8", on_mate)
    play(game, "b2g7 f8g7 c1b2")
    assert "Qb2" in standing(game)


def test_a_trigger_sees_no_check_from_a_piece_that_its_move_has_paralysed():
    on_the_rim = block(
        "block-move-type", moveType="any", target=term("pieces", types="rook", on="rim")
    )
    on_check = block("on-move", TALLY, moves=term("moves", gives="check"))
    game = under("Ka1 Rd2 kh8", on_the_rim, on_check)
    play(game, "d2d8")
    assert game.piece_at("d8").get("Tally") is None


def test_a_grant_lasts_as_long_if_an_earlier_rule_brings_it_about_as_the_turn_starts():
    step = block("push", direction="forward", squares=1, target=ROOKS)
    first = rule(block("on-turn-start", step, every=2), name="First", scope="white")
    rest = block("block-move-type", moveType="any", turns=2)
    second = rule(block("on-moved-onto-square", rest, filter="d2"), name="Second")
    game = Game.from_setup({"fen": "7k/8/8/8/8/8/8/K2R4 w - - 0 1", "rules": [first, second]})
    play(game, "a1a2 h8h7 a2a1 h7h8")
    assert targets(game, "d2") == set()


def test_no_side_has_lost_a_neutral_piece():
    has_lost = term("compare", left=term("worth", types=term("lost")), op=">", right=0)
    game = Game.from_setup(
        {**MARSH, "rules": [rule(block("result", result="lose", when=has_lost))]}
    )
    assert ending(game) is None


def test_a_check_is_not_answered_by_a_blow_that_a_trigger_lets_its_victim_absorb():
    shield = block("absorb-damage-with-attribute", attr="Tally", target="defender")
    filled = block("seed-attribute", attr="Tally", value=1, target="defender")
    game = under("Ka1 Bd5 kh8 ra8", block("on-attack", filled, shield, target=BISHOPS))
    assert targets(game, "d5") == {"a2"}


def test_a_fixed_promotion_makes_no_other_piece_promote():
    game = under("Ka1 Rd1 Pb7 kh6", block("override-promotion", to="knight"))
    assert {move.text for move in game.legal_moves() if move.promotion} == {"b7b8n"}


def test_a_hit_that_did_not_promote_is_not_replayed_as_an_action_on_its_squares():
    point = block("action", name="Point", on="c8", target=term("pieces", types="pawn"))
    game = under("Ka1 Pb7 kh6 rc8", point, presets=["piece-hp"])
    play(game, "b7c8q")
    assert Game.from_json(game.to_json()).piece_at("c8").get("Hp") == game.piece_at("c8").get("Hp")
