import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def python_examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def run_example(example, *arguments):
    command = [sys.executable, "-c", example, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    for promised in re.findall(r"^print\(.*\)  # (.*)$", example, re.MULTILINE):
        assert promised in ran.stdout
    return ran.stdout


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/bot.md", "docs/recipes.md", "docs/variants.md"]
)
def test_the_python_examples_run(page):
    examples = python_examples(page)
    assert examples
    for example in examples:
        run_example(example)
