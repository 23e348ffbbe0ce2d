import pytest
import typer
from typer.core import TyperOption

from houserules.cli.app import app

GROUP = typer.main.get_command(app)


def single_options(command):
    options = [param for param in command.params if isinstance(param, TyperOption)]
    return [option.opts[0] for option in options if not option.multiple and not option.is_flag]


@pytest.mark.parametrize(
    ("command", "option"),
    [(name, option) for name, each in GROUP.commands.items() for option in single_options(each)],
)
def test_a_second_value_is_refused(cli, command, option):
    refusal = f"houserules: {option} takes one value; give it only once\n"
    assert cli(command, option, "1", f"{option}=2") == (2, "", refusal)


def test_the_options_before_a_command_can_all_be_repeated():
    assert single_options(GROUP) == []


def test_a_repeat_that_drops_nothing_is_accepted(cli):
    presets = ["--preset", "piece-hp", "--preset", "explosive-rook"]
    outcome = cli("perft", "--depth", "1", "--depth", "1", "--divide", "--divide", *presets)
    assert outcome.out.endswith("Total: 20\n")
