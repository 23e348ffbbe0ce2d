import ast
import os
import subprocess
import sys

import pytest

from tests.playing import EXAMPLE_FILES

IDS = [file.stem for file in EXAMPLE_FILES]


def test_a_new_process_finds_the_installed_rules_by_itself(installed):
    script = f"import houserules as h; print(*(p['id'] for p in h.Game(presets={IDS}).presets))"
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(installed)]))
    done = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert done.stdout.split() == ["berserker", "cannon", "shield", "stamina"], done.stderr


@pytest.mark.parametrize("file", EXAMPLE_FILES, ids=IDS)
def test_an_example_imports_only_the_authors_api(file):
    nodes = ast.walk(ast.parse(file.read_text()))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["from houserules import ext"]
