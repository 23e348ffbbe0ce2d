"""`balance --fix`, on pretended games whose odds are known."""

import json
from itertools import islice
from pathlib import Path

import pytest

from houserules import Game
from houserules.lab.workers import LocalWorkers
from tests.lab.fixing.pretence import QUEEN_ODDS, World

FIX = ("balance", "--fix", "--fen", QUEEN_ODDS["fen"])


@pytest.fixture(autouse=True)
def pretence(monkeypatch, tmp_path):
    def run(self, trials, keep):
        for trial in trials:
            keep(trial, World().play(trial))

    monkeypatch.setattr(LocalWorkers, "run", run)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")


def test_the_json_the_text_and_the_saved_setups_agree(cli):
    fixes = json.loads(cli(*FIX, "--json").out)["fixes"]
    status, out, _ = cli(*FIX, "--save", "best.json", "--save", "next.json")
    assert status == 0 and len(fixes) >= 2
    for number, fix in enumerate(fixes, 1):
        assert fix["interval"][0] < fix["score"] < fix["interval"][1]
        told = f"{number}. {fix['description']} White scores {fix['score']:.0%}"
        assert told in " ".join(out.split())
    saved = [json.loads(Path(name).read_text()) for name in ("best.json", "next.json")]
    assert saved == [fix["setup"] for fix in fixes[:2]]
    assert Game.from_setup(saved[0]).legal_moves()


def test_with_no_fix_nothing_is_saved_and_it_says_so(cli):
    Path("mine.json").write_text("mine")
    status, out, err = cli("balance", "--fix", "--games", "200", "--save", "mine.json")
    assert (status, Path("mine.json").read_text()) == (0, "mine")
    assert "It needs no fix" in out and "no fix to write to mine.json" in err


def test_ctrl_c_says_what_is_known_so_far(cli, monkeypatch):
    def run(self, trials, keep):
        for trial in islice(trials, 3):
            keep(trial, World().play(trial))
        raise KeyboardInterrupt

    monkeypatch.setattr(LocalWorkers, "run", run)
    status, out, err = cli(*FIX, "--json")
    assert (status, json.loads(out)["outcome"]) == (130, "stopped")
    assert "run it again to go on" in err
