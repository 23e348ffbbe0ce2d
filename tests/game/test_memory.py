"""Players can fill every cache, so each lets go of old games."""

import gc
from collections import Counter

from benchmarks.speed.fresh_games import play_fresh_games
from houserules import Game
from houserules.bot import think
from houserules.engine.rules.role import Role
from houserules.engine.tables.table import MAX_CACHED_LANDINGS, SHELF, Hop, Start, Step, Table
from houserules.engine.traits import Species
from houserules.ext import PieceType
from tests.own_games import piece

GAMES_TO_FILL_THE_CACHES = 200


def census():
    """How many objects there are, and of which games a piece type is among them.

    A table counts as one, since the sizes of those in the cache swing by thousands of parts.
    """
    gc.collect()
    objects = gc.get_objects()
    names = [each.id for each in objects if type(each) in (PieceType, Species)]
    names += [each.type for each in objects if type(each) is Role]
    games = Counter(int(name[4:]) for name in names if name.startswith("one-"))
    return sum(type(each) not in (Step, Hop, Start, list) for each in objects), games


def test_memory_stays_flat_over_games_with_fresh_pieces_holes_and_zones():
    full, last = GAMES_TO_FILL_THE_CACHES, GAMES_TO_FILL_THE_CACHES + 48
    (before, _), (after, games) = (
        census() for done in play_fresh_games(last, sides=(4, 4)) if done in (full, last)
    )
    assert last in games and min(games) > last - full
    assert after - before < 1500


def test_no_cache_keeps_a_table_once_they_weigh_too_much_together():
    def tables_of_the_narrow_board():
        gc.collect()
        return [each for each in gc.get_objects() if type(each) is Table and len(each.first) == 22]

    game = Game(fen="1k/2/2/2/2/2/2/2/2/R1/K1 w", pieces=[piece("rook", "r", "RN")])
    think(game, nodes=20)
    game.play("Ra3")
    game.forfeit("white")
    del game
    assert tables_of_the_narrow_board()
    SHELF.landings = MAX_CACHED_LANDINGS
    Game(fen="k1*/*2/2K w")
    assert tables_of_the_narrow_board() == []
