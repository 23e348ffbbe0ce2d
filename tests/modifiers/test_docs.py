import doctest
import json
import re
from pathlib import Path

import pytest

from houserules.modifiers import catalogue
from tests.sandbox import registrations_taken_back

DOCS = Path(__file__).parent.parent.parent / "docs"


@pytest.mark.parametrize("page", ["modifiers.md", "custom-modifiers.md", "writing-blocks.md"])
def test_the_examples_and_diagrams_are_what_the_library_prints(page):
    code = "\n".join(re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S))
    examples = doctest.DocTestParser().get_doctest(code, {"__name__": "guide"}, page, page, 0)
    with registrations_taken_back():
        outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_the_guide_has_each_blocks_example_and_each_template():
    guide = (DOCS / "custom-modifiers.md").read_text("utf-8")
    for block in catalogue.blocks():
        params = block["example"].get("params")
        shown = f"`{json.dumps(params)}`: " if params else ""
        assert f"| `{block['id']}` | {block['help']} | {shown}{block['exampleText']} |" in guide
    for template in catalogue.templates():
        assert f"| {template['modifier']['name']} | {template['text']} |" in guide
