import pytest


@pytest.mark.parametrize(
    ("command", "option"),
    [
        *[(command, "--profile") for command in ("play", "perft", "balance", "uci")],
        *[("balance", option) for option in ("--sweep", "--report", "--pgn")],
    ],
)
def test_a_second_value_that_looks_like_an_addition_is_refused(cli, command, option):
    refusal = f"houserules: {option} takes one value; give it only once\n"
    assert cli(command, option, "1", f"{option}=2") == (2, "", refusal)


def test_a_later_setting_overrides_an_earlier_one(cli):
    assert cli("perft", "--depth", "3", "--depth", "1", "--divide").out.endswith("Total: 20\n")


def test_a_repeat_that_drops_nothing_is_accepted(cli):
    profile = ["--profile", "tough-knights"] * 2
    presets = ["--preset", "piece-hp", "--preset", "explosive-rook"]
    assert cli("perft", "--depth", "1", "--divide", *profile, *presets).out.endswith("Total: 20\n")
