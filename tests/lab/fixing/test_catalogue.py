import json

import pytest

from houserules import Game
from houserules.lab.experiment import Experiment
from houserules.lab.fixing.catalogue import Catalogue
from houserules.lab.fixing.changes import described
from tests.lab.fixing.pretence import QUEEN_ODDS
from tests.lab.kit import SMALL

LONE_AMAZON = {"fen": "rnbqkbnr/pppppppp/8/8/8/8/8/4Z3 w kq - 0 1"}


class Offer:
    def __init__(self, setup, underdog):
        self.catalogue = Catalogue(Experiment.of(setup).conditions.setup, underdog)
        self.changes = {change.words: change for change in self.catalogue.changes}

    def setup(self, *words):
        written = self.catalogue.setup_with([self.changes[each] for each in words])
        return written and json.loads(written)

    def game(self, *words):
        return Game.from_setup(self.setup(*words))

    def saying(self, *parts):
        return [words for words in self.changes if all(part in words for part in parts)]


@pytest.fixture(scope="module")
def odds():
    return Offer(QUEEN_ODDS, "white")


@pytest.mark.parametrize(
    ("words", "fen"),
    [
        ("White gets a queen on d1.", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"),
        ("Black starts without the rooks.", "1nbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQ"),
        (
            "Black starts without the pawns on a7 and b7.",
            "rnbqkbnr/2pppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq",
        ),
        (
            "Black has a knight in place of the queen.",
            "rnbnkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq",
        ),
    ],
)
def test_a_change_to_the_board_does_what_it_says(odds, words, fen):
    assert odds.game(words).fen() == f"{fen} - 0 1"


def test_the_other_side_may_start():
    assert Offer(SMALL, "black").game("Black moves first.").turn == "black"


def test_a_slider_can_be_made_weaker(odds):
    [entry] = odds.setup("Black's queen has Range -5.")["profile"]["perType"]
    assert entry == {"kind": "range-bonus", "pieceType": "queen", "color": "black", "value": -5}
    assert not odds.saying("knights have Range")


def test_hit_points_bring_their_rule_and_toughen_only_the_pieces_named(odds):
    game = odds.game("White's rooks have HP +1, under the rule “Hit points”.")
    assert [game.piece_at(square).get("Hp") for square in ("a1", "b1", "a8")] == [2, 1, None]


def test_no_change_to_an_army_helps_the_side_that_is_ahead(odds):
    assert odds.saying("Black starts without") and odds.saying("White gets")
    assert not odds.saying("White starts without") and not odds.saying("Black gets")


def test_a_royal_piece_is_neither_added_nor_taken(odds):
    assert not odds.saying("the king") and not odds.saying("a king")
    royal_queens = Offer(SMALL | {"presets": ["coregal"]}, "white")
    assert royal_queens.saying("without the rook") and not royal_queens.saying("without the queen")


def test_the_last_of_an_unusual_piece_stays_and_the_enemy_gets_none():
    offer = Offer(LONE_AMAZON, "black")
    assert offer.saying("amazon") == offer.saying("amazon has Range") != []


def test_a_side_keeps_half_of_its_army():
    offer = Offer({"fen": "2rrkqq1/8/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"}, "white")
    assert offer.setup("Black starts without the rooks.")
    assert not offer.setup("Black starts without the rooks.", "Black starts without the queens.")


def test_a_change_that_leaves_no_game_is_not_offered():
    # Without its knight, Black would be in check with White to move.
    offer = Offer({"fen": "r3k2r/4n3/8/8/8/8/8/K3R3 w - - 0 1"}, "white")
    assert offer.saying("without the rook") and not offer.saying("without the knight")


def test_a_shuffled_layout_goes_on_shuffling():
    offer = Offer({"layout": "chess960", "presets": ["piece-hp@black"]}, "white")
    setups = [offer.setup(words) for words in offer.changes]
    assert setups and all(setup["fen"] is None and setup["seed"] is None for setup in setups)


def test_a_presets_numbers_and_switches_vary_within_their_limits():
    offer = Offer(SMALL | {"presets": ["double-move@white:moves=3"]}, "black")
    fewer = "In “Triple move”, “Moves in a turn” is 2 in place of 3."
    assert offer.setup(fewer)["presets"][0]["options"]["moves"] == 2
    assert not offer.saying("is 1 in place of 3")
    balanced = offer.setup("In “Triple move”, “Balanced” is switched on.")
    assert balanced["presets"][0]["options"]["balanced"] is True
    assert offer.setup("“Triple move” holds for both sides.")["presets"][0]["scope"] == "both"


def test_a_number_in_a_house_rule_varies_and_its_name_follows():
    block = {"kind": "turn-length", "params": {"moves": 3}}
    offer = Offer(
        {"rules": [{"name": "Three moves", "scope": "white", "blocks": [block]}]}, "black"
    )
    [words] = offer.saying("“Three moves” has 2 in place of 3: ")
    game = offer.game(words)
    game.play("a3")
    game.play("e3")
    assert (game.turn, game.setup["rules"][0]["name"]) == ("black", "Two moves")


def test_a_number_in_the_profile_varies_but_never_to_nothing():
    entry = {"kind": "hp-bonus", "pieceType": "knight", "color": "white", "value": 2}
    setup = {"presets": ["piece-hp"], "profile": {"name": "Tough", "perType": [entry]}}
    offer = Offer(SMALL | setup, "black")
    [words] = offer.saying("in place of HP +2")
    assert words == "Knight (white): HP +1, in place of HP +2."
    assert offer.game(words).piece_at("b1").get("Hp") == 3


def test_two_changes_to_one_kind_of_piece_do_not_go_together(odds):
    queen, rooks = "Black starts without the queen.", "Black starts without the rooks."
    weaker = odds.changes["Black's queen has Range -5."]
    assert weaker.goes_with(odds.changes[rooks]) and not weaker.goes_with(odds.changes[queen])


def test_changes_that_begin_alike_share_a_sentence(odds):
    queen, rooks = "Black starts without the queen.", "Black starts without the rooks."
    words = [queen, "Black moves first.", rooks]
    assert described(odds.changes[each] for each in words) == (
        "Black starts without the queen and the rooks. Black moves first."
    )
