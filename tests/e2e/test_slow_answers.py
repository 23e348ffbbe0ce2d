"""What a player changes while the page waits for the server is still there after the answer."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from houserules import load_recipe
from tests.server.processes import wait_until

KEEP_OUT = [load_recipe("keep-out", piece, ["f3"]) for piece in ("knight", "bishop")]


@contextmanager
def held_back(visitor, path):
    """The next request to the path gets its answer when the block ends."""
    held = []
    visitor.page.route(f"**/api/{path}", lambda request: held.append(request), times=1)
    yield
    # Playwright calls a route's handler only while it is itself being called.
    wait_until(lambda: visitor.page.title() and held, f"a request to {path}")
    held[0].continue_()


def test_removing_a_card_keeps_a_change_of_its_holder(mixer):
    visitor = mixer(deck={"cards": KEEP_OUT})
    visitor.button("Edit the deck").click()
    editor = visitor.dialog("Secret rules")
    with held_back(visitor, "recipes/origin"):
        visitor.button("Remove Knights may not move to f3").click()
        editor.get_by_role("radio", name="White").check()
    expect(editor.get_by_role("listitem")).to_have_text([re.compile("^Bishops")])
    expect(editor.get_by_role("radio", name="White")).to_be_checked()


def test_adding_a_variants_rules_does_not_bring_back_a_removed_rule(mixer):
    visitor = mixer(rules=KEEP_OUT[:1])
    visitor.button("Add rules").click()
    with held_back(visitor, "variants/*"):
        visitor.search("madrasi").get_by_role("button", name="Madrasi").first.click()
        visitor.page.get_by_role("searchbox").last.fill("")
        drawer = visitor.page.get_by_role("dialog")
        drawer.get_by_role("button", name="Remove Knights may not move to f3").click()
        expect(drawer.get_by_role("list", name="House rules that are on")).to_be_hidden()
    rules = drawer.get_by_role("list", name="House rules that are on")
    expect(rules).to_contain_text("Like paralyses like")
    expect(rules).not_to_contain_text("f3")
