"""Every command under a legacy code page, which is what a pipe has on Windows."""

import io
import json
import os
import subprocess
import sys

import pytest

from houserules.cli import main

NAME = "Đorđević"
ESCAPED = rb"\u0110or\u0111evi\u0107"
PGN = f'[White "{NAME}"]\n[Black "Réti"]\n\n1. e4 *\n'
LAYOUT = {"name": NAME, "fen": "k7/pp6/8/8/8/8/PP6/K7 w - - 0 1"}


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["replay", "game.pgn"], ""),
        (["check", "layout.json"], ""),
        (["play", "game.pgn"], "pgn\n"),
        (["play", "layout.json"], ""),
        (["uci", "layout.json"], "\x81\n"),
        (["balance", "layout.json", "--games", "1", "--nodes", "5", "--workers", "1"], ""),
    ],
)
def test_what_the_encoding_lacks_is_escaped(arguments, typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "game.pgn").write_text(PGN, encoding="utf-8")
    (tmp_path / "layout.json").write_text(json.dumps(LAYOUT))
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", output)
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode("latin-1")), "cp1252")
    )
    assert main(arguments) == 0
    assert (rb"x81" if arguments[0] == "uci" else ESCAPED) in output.buffer.getvalue()


@pytest.mark.parametrize(
    ("encoding", "heading"),
    [("cp1252", ESCAPED + b" vs R\xe9ti"), ("utf-8", f"{NAME} vs Réti".encode())],
)
def test_a_real_pipe_keeps_all_that_its_encoding_has(encoding, heading):
    output = subprocess.check_output(
        [sys.executable, "-m", "houserules", "replay", "-"],
        input=PGN.encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert heading in output
