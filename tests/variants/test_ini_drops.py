"""The options about hands, held against Fairy-Stockfish."""

import pytest

from houserules import Game, HouserulesError, load_variant
from houserules.bot import best_move
from tests.playing import hands, seeds
from tests.variants import differential

MIXES = """
[doubled:crazyhouse]
dropNoDoubled = p
dropNoDoubledCount = 2
promotionRegionWhite = *6 *7 *8
dropChecks = false
startFen = 4k3/pppp4/8/8/8/8/4PPPP/4K3[PPPRNppprn] w - - 0 1

[forced:crazyhouse]
mustDrop = true
mustDropType = n
dropRegionWhite = *1 *2 *3
whiteDropRegion = *8
sittuyinRookDrop = true
startFen = r3k3/pppp4/8/8/8/8/4PPPP/4K2R[NNRnnr] w - - 0 1

[shades:placement]
dropRegionWhite = *1 a2 b2
dropRegionBlack = *8 g7 h7
startFen = 8/2pppp2/8/8/8/8/2PPPP2/8[KRRBBBBNNkrrbbbnnq] w - - 0 1

[stuck:chess]
pieceDrops = true
capturesToHand = true
dropPromoted = true
immobilityIllegal = true
lance = l
shogiKnight = h
soldier = s
promotedPieceType = l:h h:s
mobilityRegionWhiteLance = a* b* c* d*
startFen = 4k3/8/8/8/8/8/8/4K3[LHSPlhsp] w - - 0 1

[few-gates:shouse]
cannon = c
dropRegionWhite = a1 b1 e1 h1 *4
dropNoDoubled = c
startFen = r3k1cr/pp4pp/8/8/8/8/PP4PP/RC2K2R[HCPec] w KQBkqg - 0 1

[spares:chess]
pieceDrops = true
extinctionValue = loss
extinctionPieceTypes = r
extinctionPseudoRoyal = true
king = -
castling = false
startFen = r6r/8/8/8/8/8/8/R6R[QBNqbn] w - - 0 1

[idle:chess]
capturesToHand = true
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1

[bare:crazyhouse]
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[-] w KQkq - 0 1
"""
ROYAL_KNIGHTS = """extinctionValue = loss
extinctionPieceTypes = n
extinctionPseudoRoyal = true
startFen = rn2k3/8/8/8/8/8/8/RN2K3[Nn] w - - 0 1"""


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(
    "name", ["doubled", "forced", "shades", "stuck", "few-gates", "idle", "bare"]
)
def test_a_mix_of_options_plays_as_it_does_there(name, seed):
    differential.play(name, seed, 24, MIXES)


def presets_of(name, ini=None):
    game = Game.from_setup(load_variant(name, ini))
    return {each["id"]: each["options"] for each in game.setup["presets"]}


def test_a_game_is_made_of_the_presets_that_a_player_would_choose():
    assert presets_of("crazyhouse") == {"crazyhouse": {}}
    assert presets_of("loop") == {"crazyhouse": {"promoted": True, "clock": True}}
    assert presets_of("pocketknight") == {"starting-hand": {"pieces": ["knight"]}}
    assert presets_of("idle", MIXES) == {}


def test_seirawans_gates_are_written_as_there():
    game = Game.from_setup(load_variant("seirawan"))
    reference = differential.Reference("seirawan")
    for move in ["b1c3h", "g8f6e", "e2e3", "e7e6", "e1e2e", "e8e7"]:
        game.play(move)
        reference.played.append(move)
        assert game.fen().split()[2:] == reference.ask(differential.pyffish.get_fen).split()[2:]


def test_spare_pseudo_royal_pieces_go_with_drops_of_other_types():
    differential.play("spares", 0, 60, MIXES)


@pytest.mark.parametrize(
    ("parent", "lines", "option"),
    [
        ("chess", "seirawanGating = true", "seirawanGating"),
        ("seirawan", "capturesToHand = true", "capturesToHand"),
        ("pocketknight", f"{ROYAL_KNIGHTS}\npieceDrops = true", "pieceDrops"),
        ("minishogi", "dropLoop = true", "dropLoop"),
        ("crazyhouse", "promotionPawnTypes = pn\npromotionPieceTypes = q", "promotionPawnTypes"),
        ("placement", "castlingKingFile = d\ncastlingDroppedPiece = true", "castlingDroppedPiece"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_by_option(parent, lines, option):
    with pytest.raises(HouserulesError, match=rf"line \d, {option}: "):
        load_variant("odd", f"[odd:{parent}]\n{lines}")


def test_the_bot_gates_its_pieces_before_it_runs_out_of_gates():
    game = Game.from_setup(load_variant("seirawan"))
    while hands(game) and len(game.move_log) < 40:
        game.play(best_move(game, nodes=1500, seed=0))
    assert hands(game) == ""
