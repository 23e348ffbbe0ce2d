from xml.etree import ElementTree

from houserules import Game

SVG = "{http://www.w3.org/2000/svg}"


def texts(game, tag):
    return [node.text for node in ElementTree.fromstring(game._repr_svg_()).iter(SVG + tag)]


def test_the_text_diagram_shows_the_board_and_whose_turn_it_is():
    assert str(Game(fen="k3/4/R3/3K b")) == (
        "4  k . . .\n3  . . . .\n2  R . . .\n1  . . . K\n   a b c d\nBlack to move, in check."
    )


def test_ranks_past_the_ninth_keep_the_columns_straight():
    lines = str(Game(fen="k3/4/4/4/4/4/4/4/4/3K w")).split("\n")
    assert lines[:2] + lines[-2:-1] == ["10  k . . .", " 9  . . . .", "    a b c d"]


def test_the_text_diagram_shows_what_the_rules_display():
    game = Game(presets=["piece-hp", "poisoned-squares:squares=e4+h5", "double-move@black"])
    game.play("e4")
    lines = str(game).split("\n")
    assert lines[3] == "5  . . . . . . . *"
    assert lines[9:] == [
        "Poisoned (*): e4 h5",
        "Hit points: e4 1/2",
        "Black to move (move 1 of 2).",
    ]


def test_both_diagrams_show_reserves_and_the_result():
    game = Game(fen="4k3/8/8/8/8/8/8/4K3[NPP] w", presets=["crazyhouse"])
    game.resign("black")
    expected = ["White's reserve: 1 knight, 2 pawn", "White wins: Black resigned."]
    assert str(game).split("\n")[-2:] == texts(game, "text")[-2:] == expected


def test_the_notebook_diagram_draws_every_piece_of_any_board():
    game = Game("capablanca")
    pieces = [f"{piece.color} {piece.type} on {piece.square}" for piece in game.pieces()]
    assert texts(game, "title") == [game.fen(), *pieces]


def test_the_notebook_diagram_shows_lost_hit_points():
    game = Game(fen="k3/p3/4/R2K w", presets=["piece-hp"])
    game.play("Rxa3")
    assert texts(game, "text").count("1/2") == 1


def test_marked_edges_are_named():
    assert "Joined to the opposite edge: left, right" in str(Game(presets=["wrap-board"]))
