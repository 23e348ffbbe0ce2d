from houserules.testing import hp_of
from tests.playing import board, effects, ending, play


def wounded(*others):
    game = board("Ke1 Pa2 kh8 re7", "piece-hp:hp=3", "king-heals", *others, turn="black")
    game.play("Rxe1")
    return game


def test_a_king_that_is_not_attacked_regains_one_at_the_end_of_its_turn():
    game = wounded()
    record = game.play("Kd1")
    assert (hp_of(game, "d1"), effects(record)) == (3, [("heal", "d1", 400)])
    assert record.lines == ("The king on d1 regains 1 HP.",)


def test_it_never_passes_its_maximum():
    game = wounded()
    assert play(game, "Kd1 Kg8 Kc1").effects == ()
    assert hp_of(game, "c1") == 3


def test_an_attacked_king_does_not_heal():
    game = wounded()
    game.play("a3")
    assert hp_of(game, "e1") == 2


def test_it_heals_after_poison():
    game = board("Ke3 kh8", "piece-hp", "king-heals", "poisoned-squares")
    assert [kind for kind, *_ in effects(game.play("Ke4"))] == ["poison", "damage", "heal"]
    assert hp_of(game, "e4") == 2


def test_a_king_that_poison_killed_stays_dead():
    game = board("Ke3 Pa2 kh8", "piece-hp:hp=1", "king-heals", "poisoned-squares")
    game.play("Ke4")
    assert ending(game) == ("black", "royal-loss")
