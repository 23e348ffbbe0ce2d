"""A setup: all that a game starts from."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from houserules.engine.values import BaseRules
from houserules.errors import HouserulesError
from houserules.ext.layout import Layout
from houserules.ext.piece_type import ORTHODOX, type_of_letter
from houserules.ext.preset import Preset
from houserules.formats.fields import Fields
from houserules.formats.layout import is_registered, read_layout, write_layout
from houserules.formats.limits import MAX_SEED, MAX_SETUP_BYTES, too_large
from houserules.formats.preset_list import check_board, read_presets, write_preset
from houserules.notation.epd import split_epd
from houserules.notation.fen import Fen, parse_fen

if TYPE_CHECKING:
    from houserules.modifiers import Profile

KEYS = ("version", "layout", "fen", "presets", "profile", "seed")


@dataclass(frozen=True)
class Setup:
    """A setup whose parts are each well formed. Only starting a game shows that they fit."""

    layout: Layout
    fen: str | None
    presets: tuple[Preset, ...]
    profile: Profile | None
    seed: int | None
    start: Fen
    """The starting position: that of `fen`, or else the layout's."""
    types: dict[str, str]
    """The piece type of each letter in it."""
    base: BaseRules


def read_setup(given: object) -> Setup:
    """Raises a HouserulesError that names the faulty part. Draws a seed if one is needed."""
    fields = Fields(given, "the setup", KEYS, HouserulesError)
    layout = read_layout("classic" if fields.get("layout") is None else fields.get("layout"))
    if not is_registered(layout) and len(json.dumps(write_layout(layout))) > MAX_SETUP_BYTES:
        raise too_large("the layout", MAX_SETUP_BYTES)
    presets = read_presets(fields.get("presets") or ())
    fen, seed = fields.text("fen"), fields.whole("seed")
    if seed is not None and abs(seed) > MAX_SEED:
        raise fields.fault("seed", f"at most {MAX_SEED}")
    profile = read_profile(fields.get("profile"))
    if fen is not None:
        text = fen = " ".join(split_epd(fen)[0].split())
    elif layout.shuffle is not None:
        if seed is None and profile is not None and profile.layout_id == layout.id:
            seed = profile.layout_seed
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        text = layout.shuffle(seed)
    else:
        text = layout.fen
    start, types = _read_position(text)
    check_board(presets, start.files, start.ranks)
    base = _base_rules(layout, start, types)
    return Setup(layout, fen, presets, profile, seed, start, types, base)


def write_setup(setup: Setup) -> dict[str, object]:
    layout = setup.layout
    return {
        "version": 1,
        "layout": layout.id if is_registered(layout) else write_layout(layout),
        "fen": setup.fen,
        "presets": [write_preset(preset) for preset in setup.presets],
        "profile": write_profile(setup.profile),
        "seed": setup.seed,
    }


def read_profile(given: object) -> Profile | None:
    if given is None:
        return None
    from houserules.modifiers import profile  # Slow to import.

    return profile.read_profile(given)


def write_profile(profile: Profile | None) -> object:
    return None if profile is None else profile.to_dict()


@lru_cache(maxsize=64)
def _read_position(text: str) -> tuple[Fen, dict[str, str]]:
    fen = parse_fen(text)
    letters = "".join(fen.letters.values()) + (fen.reserves or "")
    return fen, {letter: type_of_letter(letter) for letter in sorted(set(letters.lower()))}


def _base_rules(layout: Layout, start: Fen, types: dict[str, str]) -> BaseRules:
    promotions = layout.promotions
    if promotions is None:
        present = {*_read_position(layout.fen)[1].values(), *types.values()}
        promotions = ("queen", "rook", "bishop", "knight", *sorted(present - set(ORTHODOX)))
    shuffles = layout.shuffle is not None
    return BaseRules(
        start.files, start.ranks, layout.double_step, promotions, layout.castler, shuffles
    )
