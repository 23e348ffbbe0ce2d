"""`houserules uci`."""

import sys

import typer

from houserules.cli import setup_options as given


def uci(
    setup: given.SetupFile = None,
    layout: given.LayoutOption = None,
    fen: given.FenOption = None,
    preset: given.PresetOption = None,
    rule: given.RuleOption = None,
    profile: given.ProfileOption = None,
    seed: given.SeedOption = None,
) -> None:
    """Run the bot as a UCI engine, for chess programs to drive.

    \b
    Example: houserules uci --preset king-of-the-hill
    """
    from houserules.bot.uci import Engine

    game = given.Choice(setup, layout, fen, preset, rule, profile, seed).start_game()
    Engine(game, typer.echo, seed).serve(sys.stdin)
