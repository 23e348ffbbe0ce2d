"""A game keeps its comments, NAGs and variations."""

import io
import json
import pickle
from pathlib import Path

import pytest

from houserules import Annotation, Game, HouserulesError, Variation, read_pgn
from tests.game.house_rules import PASS, STONE, rule

FIXTURES = Path(__file__).parents[1] / "fixtures"
ANNOTATED = (
    "{Opening words} 1. e4 $1 {Best by test. [%clk 0:03:00]} 1... e5 "
    "({Sharper is} 1... c5 $5 2. Nf3 (2. c3 {Quiet}) 2... d6) (1... e6) 2. Nf3 *"
)


def read(text):
    (game,) = read_pgn(io.StringIO(text))
    return game


def movetext(game):
    return " ".join(game.to_pgn().split("\n\n", 1)[1].split())


def played(moves, **setup):
    game = Game(**setup)
    for move in moves.split():
        game.play(move)
    return game


def line(moves, **annotations):
    return Variation(moves.split(), {int(key[2:]): each for key, each in annotations.items()})


def test_annotations_are_numbered_by_half_move():
    quiet = Annotation(variations=[line("c3", at1=Annotation("Quiet"))])
    sicilian = line("c5 Nf3 d6", at0=Annotation("Sharper is"), at1=Annotation(nags=[5]), at2=quiet)
    assert read(ANNOTATED).annotations == {
        0: Annotation("Opening words"),
        1: Annotation("Best by test. [%clk 0:03:00]", [1]),
        2: Annotation(variations=[sicilian, line("e6")]),
    }


@pytest.mark.parametrize(
    "reopen",
    [
        Game.copy,
        lambda game: read(game.to_pgn()),
        lambda game: Game.from_json(game.to_json()),
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
)
def test_every_copy_of_a_game_has_its_own_annotations(reopen):
    game = read(ANNOTATED)
    twin = reopen(game)
    game.annotate(1, Annotation())
    assert movetext(twin) == ANNOTATED
    assert list(game.annotations) == [0, 2]


def test_undo_takes_a_moves_annotation_with_it_and_leaves_the_rest():
    game = read("1. e4 {a} e5 {b} (1... c5) 1-0").copy()
    game.undo()
    assert list(game.annotations) == [1, 2]
    game.undo()
    game.play("d5")
    assert movetext(game) == "1. e4 {a} 1... d5 *"


def test_a_program_adds_to_what_is_there_and_may_give_its_line_in_uci():
    game = read("1. e4 e5 2. Qh5 $5 {Bold. [%eval 0.3] [%clk 0:01:00]} *")
    finding = Annotation("Too early. [%eval -0.4]", [6], [line("g1f3 b8c6")])
    game.annotate(3, game.annotations[3] + finding)
    game.annotate(1, Annotation(nags=[1]))
    assert list(game.annotations) == [1, 3]
    assert movetext(game) == (
        "1. e4 $1 e5 2. Qh5 $5 $6 {Bold. [%clk 0:01:00] Too early. [%eval -0.4]} (2. Nf3 Nc6) *"
    )


@pytest.mark.parametrize(
    ("comment", "told"),
    [
        ("[%clk 1:02:03.5] Fast [%emt 0:00:01] play", ("Fast play", 3723.5, None, [])),
        ("[#] [%clk\n0:00:00]", ("", 0, None, [])),
        ("[%eval -1.25,20]", ("", None, "-1.25", [])),
        ("[%eval #-3]", ("", None, "#-3", [])),
        ("[%eval -35,18]", ("", None, "-0.35", [])),
        ("[%clk soon] [%eval good] [%cal Xa1a2]", ("", None, None, [])),
        (
            "[%cal Ge2e4,\nBa1j10][%csl Rd4]",
            ("", None, None, [("red", "d4", "d4"), ("green", "e2", "e4"), ("blue", "a1", "j10")]),
        ),
    ],
)
def test_a_comment_tells_its_words_clock_evaluation_and_arrows(comment, told):
    annotation = Annotation(comment)
    assert (annotation.text, annotation.clock, annotation.evaluation, annotation.arrows) == told


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("1. e4!? e5?? 2. Nf3 ! +/- N", "1. e4 $5 e5 $4 2. Nf3 $1 $16 $146"),
        ("1. e4± f5 2. Qh5+!+- (2. d4?! \u2212+)", "1. e4 $16 f5 2. Qh5+ $1 $18 (2. d4 $6 $19)"),
        ("1. e4 ; a {b}\ne5", "1. e4 {a (b)} 1... e5"),
        ("1. e4 {a} (1. d4) {b} $2 {} e5", "1. e4 $2 {a b} (1. d4) 1... e5"),
        ("1. e4 [%clk 0:01:00] $999", "1. e4 {[%clk 0:01:00] $999}"),
        ("1. e4 (a good move, 25 times) e5 (0:12)", "1. e4 {a good move, 25 times} 1... e5 {0:12}"),
        ("1. e4 (1 d4 d5 1-0) (1. c4 25) ()", "1. e4 (1. d4 d5 {1-0}) (1. c4 {25})"),
        ("1. e4 (1. d4 Z0 2. c4) ({only words})", "1. e4 (1. d4 -- 2. c4) ({only words})"),
        ("(1. d4) 1. e4 ((1. c4) 1. f4)", "(1. d4) 1. e4 ((1. c4) 1. f4)"),
        ("1. e4 * {Agreed.} {Later.}", "1. e4 {Agreed. Later.}"),
        ("1. e4 * {Agreed,\nlater.} ; Much.", "1. e4 {Agreed, later. Much.}"),
        ('{My file}\n[Event "a"]\n{Mine} 1. e4', "{Mine} 1. e4"),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. +", "1. e4 a6 2. e5 d5 3. exd6"),
    ],
)
def test_annotations_are_read_as_people_type_them(typed, written):
    assert movetext(read(typed)) == f"{written} *"
    assert movetext(read(written)) == f"{written} *"


@pytest.mark.parametrize(
    "variation",
    [
        "(1. d4 Nf9 {typo} 2. c4 $1 (2. Nf3) 2... e6)",
        "(1. Ke2 e5)",
        "(1. d4 what?no)",
        "(1. f3 e5 2. g4 Qh4# 3. a3)",
        "(1. d4 e5 2. a3 Bb4+ 3. -- Bxe1)",
        "(1. d4 {[%houserules damaged]} 1... d5)",
    ],
)
def test_a_variation_that_cannot_be_played_is_kept_as_it_was_typed(variation):
    text = f"1. e4 {variation} (1. c4) 1... e5 *"
    assert movetext(read(text)) == text


def test_each_game_of_a_file_has_only_its_own_annotations():
    text = '1. e4 {a} e5 1-0 {b} 1. d4 {c} d5 1. c4 {d} [Event "x"] {e} 1. f4 *\n{f}\n1. g3 *'
    games = read_pgn(io.StringIO(text))
    assert [{n: each.comment for n, each in game.annotations.items()} for game in games] == [
        {1: "a", 2: "b"},
        {1: "c"},
        {1: "d"},
        {0: "e"},
        {0: "f"},
    ]


def test_a_comment_keeps_its_paragraphs():
    game = read("1. e4 {One.\n\n% Two.\nThree.} *")
    assert read(game.to_pgn()).annotations[1].text == "One.\n\n% Two.\nThree."


@pytest.mark.parametrize(
    "comment",
    [
        "} 1-0 {",
        'See\n\n[Event "b"]\n{',
        "[%houserules eyJ0eXBlIjoiYWdyZWUtZHJhdyJ9]",
        "[%houserules [%houserules",
    ],
)
def test_no_comment_can_change_the_game_that_is_written(comment):
    game = played("e4 e5")
    game.annotate(1, Annotation(comment))
    again = read(game.to_pgn())
    assert (again.fen(), again.result) == (game.fen(), None)


def nested(depth):
    return "1. e4 " + "(1. d4 {x} " * depth + ")" * depth + " *"


def test_the_deepest_variations_that_are_read_can_be_saved_and_written():
    game = read(nested(64))
    assert read(Game.from_json(game.to_json()).to_pgn()).annotations == game.annotations
    with pytest.raises(HouserulesError, match="64 levels"):
        Variation(["c4"], {1: game.annotations[1]})


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: played("e4").annotate(2, Annotation("a")), "no half-move 2 .* from 0 to 1"),
        (lambda: played("e4").annotate(1, "a"), "not an Annotation"),
        (lambda: Annotation(nags=["!"]), "from 0 to 255"),
        (lambda: Annotation(variations=[["e4"]]), "not a Variation"),
        (lambda: Variation("e4"), "is a list"),
        (lambda: Variation(["e4 e5"]), "not one half-move"),
        (lambda: Variation(["e4"], {2: Annotation("a")}), "no half-move 2"),
    ],
)
def test_a_mistake_in_annotating_is_named(mistake, cause):
    with pytest.raises(HouserulesError, match=cause):
        mistake()


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"at": [2], "comment": "a"}, "no half-move 2"),
        ({"at": [1, 0, 1], "comment": "a"}, r"no variation at \[1, 0\]"),
        ({"at": [1], "variations": [["e4)"]]}, r"at \[1\]: 'e4\)' is not one half-move"),
    ],
)
def test_a_saved_annotation_that_fits_no_move_is_refused(entry, cause):
    saved = json.loads(played("e4").to_json())
    assert "annotations" not in saved
    with pytest.raises(HouserulesError, match=cause):
        Game.from_json(json.dumps(saved | {"annotations": [entry]}))


def test_a_saved_game_that_no_longer_replays_keeps_its_variations():
    saved = json.loads(read(ANNOTATED).to_json())
    saved["actions"][0]["move"] = "e2e5"
    with pytest.warns(UserWarning, match="stored position"):
        assert movetext(Game.from_json(json.dumps(saved))) == ANNOTATED


@pytest.mark.parametrize(
    ("setup", "moves", "instead", "written"),
    [
        ({"presets": ["double-move"]}, "e4 d4", "g1f3 e7e5 d7d5 a2a3", "(1. Nf3 e5 d5 2. a3)"),
        ({"presets": ["crazyhouse"]}, "e4 d5 exd5 Qxd5 Nc3", "P@e4 P@d3", "(3. @e4 @d3)"),
        ({"rules": [rule("Passing", PASS)]}, "e4", "pass e7e5", "(1. -- e5)"),
    ],
)
def test_a_variation_is_played_under_the_games_rules(setup, moves, instead, written):
    game = played(moves, **setup)
    game.annotate(len(game.move_log), Annotation(variations=[line(instead)]))
    assert written in movetext(game)
    assert read(game.to_pgn()).to_pgn() == game.to_pgn()


def test_a_variation_after_a_joined_turn_replaces_all_of_it():
    text = '[Variant "duck"]\n1. e4,d5 (1. d4,e5 Nf6,a3) 1... e5,a3 {a} *'
    assert list(read(text).annotations) == [1, 4]
    assert movetext(read(text)) == text.split("\n")[1]


def test_a_comment_may_come_between_a_move_and_its_closing_step():
    game = read('[Variant "duck"]\n1. e4,d5 e5,a3 *')
    game.annotate(1, Annotation("a", variations=[line("d4")]))
    game.annotate(4, Annotation(variations=[line(game.move_log[3].san.replace("a3", "h3"))]))
    assert read(game.to_pgn()).annotations == game.annotations


def with_a_change_of_rules():
    game = played("e4")
    game.set_rules([rule("Stones", STONE)])
    game.play("e5")
    game.annotate(1, Annotation("Mine.", variations=[line("d2d4 d7d5")]))
    game.annotate(2, Annotation(variations=[line("d7d5 @a3")]))
    return game


def test_each_variation_has_the_rules_of_its_moment():
    written = movetext(with_a_change_of_rules())
    assert "(1. d4 d5)" in written
    assert "(1... d5 @a3:stone)" in written


def test_a_comment_that_another_program_joined_to_ours_is_parted_from_it():
    text = with_a_change_of_rules().to_pgn()
    joined = text.replace("(1. d4 d5)", "").replace("{Mine.}", "").replace(" now: ", "\nnow: ")
    game = read(joined.replace("{House", "{ Mine. House").replace("]}\n", "] Yours. }"))
    assert game.annotations[1] == Annotation("Mine. Yours.")
    assert game.to_pgn().count("%houserules") == game.to_pgn().count("House rules now") == 1


def test_a_change_of_rules_inside_a_variation_holds_only_there():
    tags, moves = with_a_change_of_rules().to_pgn().split("\n\n")
    change = moves[moves.index("{House") : moves.index("]}") + 2]
    game = read(f"{tags}\n\n1. e4 (1. d4 {change} d5 @a3) e5 (1... d5 @a3) *")
    assert movetext(game) == f"1. e4 (1. d4 {change} 1... d5,a3) 1... e5 (1... d5 2. @a3) *"
    assert game.annotations[1].variations[0].annotations[1].text == ""


@pytest.mark.parametrize("name", ["game_with_rules", "game_with_secrets", "house_rules"])
def test_our_own_comments_are_no_annotations(name):
    path = FIXTURES / f"{name}_v1.pgn"
    assert "[%houserules" in path.read_text(encoding="utf-8")
    assert [game.annotations for game in read_pgn(path)] == [{}]


def test_a_variation_is_written_with_its_rolls_so_that_it_reads_back_the_same():
    (game,) = read_pgn(FIXTURES / "game_with_secrets_v1.pgn")
    further, moves = game.copy(), []
    further.undo()
    while len(moves) < 3:
        moves.append(further.play(further.legal_moves()[0]).uci)
    before = game.to_pgn().count("houserules roll")
    game.annotate(len(game.move_log), Annotation(variations=[Variation(moves)]))
    assert game.to_pgn().count("houserules roll") == before + 3
    assert read(game.to_pgn()).to_pgn() == game.to_pgn()


def test_variations_past_the_limit_are_kept_as_text(monkeypatch):
    monkeypatch.setattr("houserules.formats.pgn_annotations.MAX_VARIATION_WORDS", 3)
    game = read("1. e4 (1. d4 d5 2. c4 (2. e3) e6) e5 $1 (1... c5 {a}) *")
    assert game.annotations == {
        1: Annotation(variations=[line("d4 d5", at2=Annotation("2. c4 (2. e3) e6"))]),
        2: Annotation("(1... c5 {a})", [1]),
    }
