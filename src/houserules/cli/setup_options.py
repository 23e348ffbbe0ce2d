"""SETUP: the argument and the options with which a command is told what game to start from."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from houserules.cli.output import print_warning
from houserules.errors import HouserulesError, unknown
from houserules.ext.layout import LAYOUTS
from houserules.formats.setup import read_setup
from houserules.game.game import Game
from houserules.reading.jsonish import parse_json
from houserules.reading.limits import MAX_SETUP_BYTES
from houserules.reading.text import join_chunks, read_chunks

SetupFile = Annotated[
    Path | None,
    typer.Argument(
        metavar="SETUP",
        show_default=False,
        help="A file with a setup, layout, FEN, house rule or profile, or a game to go on from.",
    ),
]
LayoutOption = Annotated[
    str | None,
    typer.Option("--layout", metavar="ID|FILE", help="The starting layout; classic by default."),
]
FenOption = Annotated[
    str | None, typer.Option("--fen", metavar="FEN", help="A position in place of the layout's.")
]
PresetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--preset",
        metavar="ID[@SCOPE][:OPTION=VALUE,...]",
        help="Switch a rule on, such as piece-hp:hp=3. Repeatable.",
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="RECIPE|FILE", help="Add a house rule: a recipe, or a file. Repeatable."
    ),
]
ProfileOption = Annotated[
    str | None,
    typer.Option("--profile", metavar="ID|FILE", help="A ready-made profile, or a file."),
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="Fixes what is random, such as a Chess960 start."),
]


class Choice(NamedTuple):
    """What was given. Options replace the file's parts, but presets and rules join its own."""

    file: Path | None
    layout: str | None = None
    fen: str | None = None
    presets: list[str] | None = None
    rules: list[str] | None = None
    profile: str | None = None
    seed: int | None = None

    def start_game(self) -> Game:
        setup = self.gather_setup()
        return setup if isinstance(setup, Game) else Game.from_setup(setup)

    def gather_setup(self) -> dict[str, object] | Game:
        """The setup, or the game that the file holds."""
        layout, profile = self.layout, self.profile
        given = {"layout": layout, "fen": self.fen, "profile": profile, "seed": self.seed}
        options: dict[str, object] = {key: part for key, part in given.items() if part is not None}
        if layout is not None and LAYOUTS.find(layout) is None and _is_path(layout):
            options["layout"] = _json_in(layout)
        if profile is not None:
            options["profile"] = _profile_named(profile)
        setup = {} if self.file is None else _read(self.file)
        if isinstance(setup, Game):
            if options or self.presets or self.rules:
                fault = f"{self.file} holds a game, whose setup cannot be changed by options"
                raise HouserulesError(fault)
            return setup
        setup |= options
        _add(setup, "presets", self.presets or [])
        for name in self.rules or []:
            if _is_path(name):
                _add(setup, "rules", [_rule_in(name)])
            else:
                _add_recipe(setup, name)
        return setup


def _add(setup: dict[str, object], key: str, more: Sequence[object]) -> None:
    if more:
        own = setup.get(key) or []
        setup[key] = [*(own if isinstance(own, list) else [own]), *more]


def _rule_in(path: str) -> object:
    from houserules.formats.file_kinds import kind_of_json
    from houserules.reading.places import in_words

    rule = _json_in(path)
    if isinstance(rule, dict) and "blocks" not in rule and rule.keys() - {"name", "description"}:
        if (kind := kind_of_json(rule)) != "houseRule":
            raise HouserulesError(f"{path} is a {in_words(kind)}, where --rule takes a house rule")
    return rule


def _add_recipe(setup: dict[str, object], name: str) -> None:
    """With its usual blanks, and any preset that it needs."""
    from houserules.formats.preset_list import read_preset
    from houserules.game.recipes import stock_of
    from houserules.house.recipes import recipe_named

    recipe, game = recipe_named(name), read_setup(setup)
    active = {preset.id for preset in game.presets}
    _add(setup, "presets", [each for each in recipe.presets if read_preset(each).id not in active])
    _add(setup, "rules", [recipe.fill((), stock_of(game)).rule])


def _read(file: Path) -> dict[str, object] | Game:
    from houserules.formats.documents import SETUP
    from houserules.game.files.opening import Document, recognise

    found = recognise(sys.stdin.buffer if str(file) == "-" else file)
    if isinstance(found, Document):
        for warning in found.warnings:
            print_warning(warning)
        games = iter(found.games)
        first = next(games)
        if next(games, None) is not None:
            raise HouserulesError(f"{file} holds several games or positions; give a file with one")
        return first.open()
    if found.kind == "customModifier":
        raise HouserulesError(f"{file} is a custom modifier; attach it to a piece in a profile")
    if found.kind == "piece":
        raise HouserulesError(f"{file} is a piece; list it under 'pieces' in a setup")
    if found.kind == "houseRule":
        return {"rules": [found.value]}
    if found.kind != "setup":
        return {found.kind: found.value}
    return {key: value for key, value in SETUP.read(found.completed()).items() if value is not None}


def _profile_named(name: str) -> object:
    from houserules.modifiers.premade import premade_profiles

    premade = premade_profiles()
    if name.lower() in premade:
        return premade[name.lower()]
    if not _is_path(name):
        raise HouserulesError(unknown("profile", name, premade))
    return _json_in(name)


def _is_path(text: str) -> bool:
    return Path(text).suffix != "" or Path(text).is_file()


def _json_in(path: str) -> object:
    try:
        return parse_json(join_chunks(read_chunks(path), MAX_SETUP_BYTES))
    except HouserulesError as error:
        raise HouserulesError(f"{path}: {error}", code=error.code) from error
