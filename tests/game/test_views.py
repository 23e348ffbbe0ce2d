"""What a client is told of a game's own pieces, its board and its moves."""

from houserules import Game, ext
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.game.views.moves import legal_moves
from tests.engine.own_pieces import game_of, piece
from tests.sandbox import registrations_taken_back


def entries(game, square):
    return [entry for entry in legal_moves(match_of(game)) if entry["from"] == square]


def test_a_board_of_chess_and_its_moves_have_no_further_keys():
    game = Game(fen="4k3/8/8/8/8/8/8/4K2R w K")
    assert view.board(match_of(game)).keys() == {"files", "ranks", "pieces"}
    assert {"uci": "e1g1", "from": "e1", "to": "g1", "castling": True} in entries(game, "e1")


def test_a_board_carries_its_holes_zones_and_differing_types():
    duck = piece("duck", "q", "K", neutral=True, art={"text": "鴨", "on": "wedge"})
    board = view.board(match_of(game_of("Ka1 Qc3 *d4 kh8", duck, zones={"pond": ["b1-b2"]})))
    assert board["holes"] == ["d4"]
    assert board["zones"] == [{"name": "pond", "white": ["b1", "b2"], "black": ["b7", "b8"]}]
    queen, own = board["pieceTypes"]
    assert (queen["id"], queen["letter"] != "q", "own" in queen) == ("queen", True, False)
    assert (own["art"], own["own"], own["neutral"]) == ({"text": "鴨", "on": "wedge"}, True, True)
    assert [each["color"] for each in board["pieces"]] == ["white", "neutral", "black"]


def test_games_that_give_one_letter_to_different_types_get_their_own_entries():
    def promoting_to(name):
        pawn = piece("pawn", "p", "fW", promotion={"to": [name]})
        return game_of("Ka1 Pc7 kh8", pawn, piece(name, "m", "F"))

    for name in ("met", "ferz", "met"):
        assert entries(promoting_to(name), "c7") == [
            {"uci": "c7c8m", "from": "c7", "to": "c8", "promotion": name}
        ]


def test_castling_says_where_it_lands_if_an_ordinary_move_lands_there_too():
    moves = {entry["uci"]: entry for entry in entries(Game(fen="k7/8/8/8/8/8/8/5K1R w H"), "f1")}
    assert (moves["f1h1"]["label"], moves["f1h1"]["lands"]) == ("Castle", "g1")
    assert moves["f1g1"]["label"] == "Move"
    assert "label" not in moves["f1f2"]
    # The label is not left on an entry that other games share.
    assert all("label" not in entry for entry in entries(game_of("Kf1 Rh1 ka8"), "f1"))


def test_only_moves_that_share_their_squares_have_labels_and_no_two_alike():
    with registrations_taken_back():

        @ext.register
        class Tricks(ext.Preset):
            id = "tricks"
            name = "Tricks"
            description = "The knight has tricks."
            category = "movement"

            def side_moves(self, ctx):
                return [
                    ctx.special_move(knight, square, tag)
                    for knight in ctx.pieces(ctx.color, "knight")
                    for square, tag in (("c3", "high-jump"), ("c3", "dive"), ("h5", ""))
                ]

            def apply_special_move(self, ctx):
                pass

        listed = entries(game_of("Ke1 Nb1 ke8", presets=["tricks"]), "b1")
    assert [entry["label"] for entry in listed if entry["to"] == "c3"] == [
        "Move",
        "Tricks (high jump)",
        "Tricks (dive)",
    ]
    assert sum("label" in entry for entry in listed) == 3


def test_games_that_write_castling_differently_get_their_own_entries_for_a_gate():
    def goes_to(layout):
        presets = ["starting-hand:pieces=knight", "gated-entry"]
        game = Game(layout=layout, fen="4k3/8/8/8/8/8/8/4K2R[N] w K", presets=presets)
        return [entry["to"] for entry in entries(game, "e1") if entry["uci"] == "h1e1n"]

    assert (goes_to("classic"), goes_to("chess960")) == (["g1"], ["h1"])
