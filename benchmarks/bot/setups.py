"""A setup for each preset, and random mixes of presets and custom modifiers."""

import random
from contextlib import suppress

from benchmarks.bot.players import Setup
from houserules import Game, HouserulesError
from houserules.ext.layout import LAYOUTS
from houserules.ext.preset import PRESETS
from houserules.modifiers import premade

# Presets that every release has, and that no game of `benchmarks.tuning` uses.
_UNTUNED = """atomic berolina-pawns bishops-ignore-color bouncing-pieces capture-all coregal
double-move double-pawn-sprint explosive-rook extinction-chess first-promotion-wins king-heals
knight-immunity knights-leap-twice pawns-move-backward piece-hp poisoned-squares queen-splits
rook-warp short-sliders suicide-chess wrap-board""".split()


def setup_for(preset_id: str) -> Setup:
    """The preset with those that it needs, on the layout that suggests it, if there is one."""
    layouts = [layout.id for layout in LAYOUTS.all() if preset_id in layout.suggested_presets]
    presets = [*PRESETS.get(preset_id).requires, preset_id]
    return {"layout": layouts[0] if layouts else "classic", "presets": presets}


def random_mix(seed: int) -> Setup:
    """Two or three presets and two ready-made custom modifiers, drawn until they make a game."""
    chance = random.Random(seed)
    while True:
        first, second = chance.sample(list(premade.templates().values()), 2)
        presets = [*first.presets, *second.presets, *chance.sample(PRESETS.ids(), 2)]
        profile = first.profile.merge(second.profile)
        setup = {"presets": list(dict.fromkeys(presets)), "profile": profile.to_dict()}
        try:
            if Game.from_setup(setup).result is None:
                return setup
        except HouserulesError:
            continue  # The presets conflict.


def untuned_mixes(count: int) -> list[Setup]:
    """Pairs of presets that make a game, the same each time."""
    chance, mixes = random.Random(0), list[Setup]()
    while len(mixes) < count:
        drawn = chance.sample(_UNTUNED, 2)
        needed = [each for preset in drawn for each in PRESETS.get(preset).requires]
        setup = {"presets": sorted({*needed, *drawn})}
        with suppress(HouserulesError):  # The presets may conflict.
            if setup not in mixes and Game.from_setup(setup).result is None:
                mixes.append(setup)
    return mixes


def name_of(setup: Setup) -> str:
    game = Game.from_setup(setup)
    modifiers = game.profile.custom_modifiers if game.profile else ()
    return " + ".join([*(str(p["id"]) for p in game.presets), *(each.id for each in modifiers)])
