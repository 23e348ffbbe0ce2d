import re

import pytest
from playwright.sync_api import expect

from tests.e2e.server_process import ServerProcess
from tests.lab.kit import RACE


@pytest.fixture
def server(tmp_path):
    """The test's own, whose lab is quick."""
    with ServerProcess(tmp_path, limits={"lab-games": 12, "lab-nodes": 1}) as process:
        yield process


def test_a_fix_is_applied_with_one_click_and_undone_with_another(mixer):
    visitor = mixer(phone=True, **RACE)
    expect(visitor.words).to_contain_text("White's race")
    as_given = visitor.words.inner_text()
    visitor.button("Is it fair?").click()
    visitor.button("Make it fair").click()
    fixes = visitor.page.get_by_role("region", name="Make it fair")
    expect(fixes.get_by_role("progressbar")).to_be_visible()
    expect(fixes).to_contain_text(re.compile("[1-9][0-9]* games so far"))
    visitor.button("Stop").click()
    expect(fixes).to_contain_text("stopped before its end")

    visitor.button("Make it fair").click()
    expect(fixes).to_contain_text("within 40% to 60%", timeout=120_000)
    visitor.check_accessibility()
    fixes.get_by_role("button", name="Apply").first.click()
    expect(visitor.dialog("Is it fair?")).to_be_hidden()
    expect(visitor.words).not_to_have_text(as_given, use_inner_text=True)

    visitor.toast("Applied").get_by_role("button", name="Undo").click()
    expect(visitor.words).to_have_text(as_given, use_inner_text=True)
    visitor.button("Is it fair?").click()
    expect(fixes.get_by_role("button", name="Apply").first).to_be_visible()
