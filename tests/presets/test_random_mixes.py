"""Under any valid mix of layout, presets, scopes and options, switched at any time, a game holds.

`Audit` checks each action: undo restores every fact, the two legality paths agree, a dead piece
leaves nothing, a second game is not touched, and save, load and replay agree.
"""

from random import Random

import pytest

from houserules import Game, HouserulesError, ext
from houserules.ext.layout import LAYOUTS
from houserules.ext.preset import PRESETS
from houserules.formats.preset_list import read_presets
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.notation.fen import Fen
from houserules.notation.fen_writer import format_fen
from houserules.notation.squares import square_name
from houserules.testing import check_preset
from houserules.testing.audit import Audit
from tests.playing import EXAMPLE_FILES, seeds
from tests.sandbox import registrations_taken_back

HALF_MOVES = 40
BUILT_IN = [preset.id for preset in PRESETS.loaded()]


@pytest.fixture(scope="module", autouse=True)
def _examples():
    with registrations_taken_back():
        for file in EXAMPLE_FILES:
            ext.load_plugin(file)
        yield


def random_value(option, rng):
    match option:
        case ext.IntOption():
            return rng.randint(option.minimum, min(option.maximum, 4))
        case ext.BoolOption():
            return rng.random() < 0.5
        case ext.PieceTypeOption():
            return rng.choice([*option.also, "pawn", "knight", "queen", "king"])
        case ext.PieceTypesOption():
            return rng.sample(["pawn", "knight", "queen", "king"], rng.randrange(3))
        case ext.SquaresOption():
            return [
                square_name(rng.randrange(4), rng.randrange(4)) for _ in range(rng.randrange(4))
            ]
    return rng.choice(list(option.choices))


def random_presets(rng, active=()):
    """Adds a few presets to those that are active, leaving out any that would not fit."""
    chosen = list(active)
    for preset in rng.sample(PRESETS.all(), rng.randint(2, 9)):
        options = {name: random_value(option, rng) for name, option in preset._options.items()}
        scope = rng.choice(["both", *preset.scopes])
        needed = [{"id": name} for name in preset.requires]
        for extra in ([], needed):
            longer = [*chosen, *extra, {"id": preset.id, "scope": scope, "options": options}]
            if fits(lambda longer=longer: read_presets(longer)):
                chosen = longer
                break
    return chosen


def fits(attempt):
    try:
        attempt()
    except HouserulesError as error:
        if error.code not in ("PRESETS_INVALID", "LAYOUT_INVALID"):
            raise
        return False
    return True


def random_fen(rng):
    """A thin board of any size, on which promotions, castling and endings come soon."""
    files, ranks = rng.randint(4, 10), rng.randint(4, 9)
    letters = {}
    for rank, case in ((0, str.upper), (ranks - 1, str.lower)):
        for letter in rng.choices("pppppnnbrrqqkazhglo", k=rng.randint(1, 7)):
            letters[square_name(rng.randrange(files), rng.randint(1, ranks - 2))] = case(letter)
        for file, letter in ((0, "r"), (files - 1, "r"), (rng.randint(1, files - 2), "k")):
            if rng.random() < 0.8:
                letters[square_name(file, rank)] = case(letter)
    return format_fen(Fen(files, ranks, letters, rng.choice(ext.COLORS), "KQkq"))


def random_setup(rng):
    while True:
        setup = {
            "layout": rng.choice(LAYOUTS.all()).id,
            "fen": random_fen(rng) if rng.random() < 0.5 else None,
            "presets": random_presets(rng),
            "seed": rng.randrange(960),
        }
        if fits(lambda setup=setup: Game.from_setup(setup)) and not Game.from_setup(setup).result:
            return setup


def switch_at_random(audit, rng):
    kept = [preset for preset in audit.game.presets if rng.random() < 0.7]
    presets, immediate = random_presets(rng, kept)[: len(kept) + 2], rng.random() < 0.6
    audit.attempt(lambda game: game.set_presets(presets, immediate=immediate))


@pytest.mark.parametrize("seed", seeds(20))
def test_a_random_mix_holds(seed):
    rng = Random(seed)
    audit = Audit(random_setup(rng))
    for _ in range(HALF_MOVES):
        if audit.game.result is not None:
            break
        if rng.random() < 0.06:
            switch_at_random(audit, rng)
        else:
            audit.play_at_random(rng)
        assert view.status(match_of(audit.game))["fen"] == audit.game.fen()
    audit.finish()


@pytest.mark.parametrize("preset", BUILT_IN)
def test_each_preset_passes_the_authors_check(preset):
    layout = "racing-kings" if preset == "racing-kings" else "gardner"
    check_preset(preset, layouts=[layout], games=1, half_moves=15)


@pytest.mark.parametrize("preset", BUILT_IN)
def test_each_preset_has_its_own_tests(preset, request):
    category = PRESETS.get(preset).category
    assert (request.path.parent / category / f"test_{preset.replace('-', '_')}.py").is_file()
