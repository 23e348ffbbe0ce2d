"""`houserules uci`."""

import sys

import typer

from houserules.cli import setup_options as given


def uci(
    setup: given.SetupFile = None,
    layout: given.LayoutOption = None,
    fen: given.FenOption = None,
    preset: given.PresetOption = None,
    profile: given.ProfileOption = None,
    seed: given.SeedOption = None,
) -> None:
    """Run the bot as a UCI engine, for chess programs to drive.

    \b
    Example: houserules uci --preset king-of-the-hill
    """
    from houserules.bot.uci import Engine

    game = given.start_game(setup, layout, fen, preset, profile, seed)
    Engine(game, typer.echo, seed).serve(sys.stdin)
