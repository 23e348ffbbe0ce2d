import json
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.server_process import ServerProcess
from tests.e2e.visitor import Visitor, in_link

PATIENCE_MS = 30_000
HERE = Path(__file__).parent
PLUGINS = [
    HERE / "odd_plugin.py",
    HERE.parents[1] / "examples/plugin/houserules_examples/cannon.py",
]
# Both spare the processor: the shell is Chromium without its own window, and a test's page does not
# live long enough to repay the optimising compilers.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
FRUGAL = ["--disable-gpu", "--js-flags=--no-turbofan --no-maglev"]
SEED_STORAGE = """(storage) => {
  if (location.protocol !== "http:" || localStorage.length > 0) return;
  for (const key in storage) localStorage.setItem(key, JSON.stringify(storage[key]));
}"""
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# The builder's gaps open and shift under a carried block, and a simulated pointer can miss one.
# No other test is rerun, since a race there may be the page's own.
RERUN_DRAGS = {
    "test_a_nested_modifier_built_by_dragging_fires_for_both_players",
    "test_a_drop_at_depth_four_does_nothing_and_says_why",
    "test_blocks_are_reordered_and_taken_out_and_escape_drops_nothing",
    "test_a_finger_builds_on_a_phone",
}


def pytest_collection_modifyitems(items):
    for item in items:
        if item.name in RERUN_DRAGS:
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture(scope="package")
def browser():
    # Playwright holds an event loop, so it ends with this package and not with the session.
    if not files("houserules").joinpath("server/static/index.html").is_file():
        pytest.fail("The page is not built: run `npm ci && npm run build` in web/.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FRUGAL)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(
        tmp_path_factory.mktemp("server"), PLUGINS, {"review-nodes": 1000}
    ) as process:
        yield process


@pytest.fixture
def visit(browser, server):
    """Opens an address in a browser of its own. A console error there fails the test."""
    visitors = []

    def visit(address="/", *, phone=False, reduced_motion="reduce", storage=None):
        context = browser.new_context(
            base_url=server.url, reduced_motion=reduced_motion, **(PHONE if phone else DESKTOP)
        )
        if storage:
            context.add_init_script(f"({SEED_STORAGE})({json.dumps(storage)})")
        context.set_default_timeout(PATIENCE_MS)
        visitor = Visitor(context.new_page(), server.url)
        visitors.append(visitor)
        visitor.page.goto(address)
        return visitor

    yield visit
    errors = [error for visitor in visitors for error in visitor.unexpected_errors()]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []


@pytest.fixture
def mixer(visit):
    """Opens the lobby with a setup, given by its keys, in the mixer."""

    def mixer(*, phone=False, **setup):
        return visit(f"/?setup={in_link(setup)}", phone=phone)

    return mixer


@pytest.fixture
def invite(visit):
    """Has a visitor at the mixer invite a friend, and gives the friend once both are seated."""

    def invite(host):
        host.button("Invite a friend").click()
        invitation = host.page.get_by_label("Invitation link")
        friend = visit(invitation.input_value()).sit_down()
        expect(invitation).to_be_hidden()
        return friend

    return invite


@pytest.fixture
def host_of(visit, server):
    """Seats a visitor in a new room, made from `room.create`'s keys without the lobby."""

    def host_of(*, phone=False, **payload):
        seat = server.create_room(payload)
        held = {"roomCode": seat["roomCode"], "token": seat["token"], "status": "playing"}
        storage = {"houserules:seats:v1": {"version": 1, "seats": [held]}}
        host = visit(f"/?room={seat['roomCode']}", phone=phone, storage=storage)
        expect(host.page.locator("[data-seq]")).to_be_visible()
        return host

    return host_of


@pytest.fixture
def one_screen(host_of):
    """Starts a game on one screen, from a setup's keys."""

    def one_screen(*, phone=False, **setup):
        return host_of(setup=setup, mode="local", phone=phone)

    return one_screen


@pytest.fixture
def two_players(host_of, visit):
    """Starts an online game from a setup's keys, and gives White, who is the host, and Black."""

    def two_players(*, phone=False, **setup):
        white = host_of(setup=setup, phone=phone)
        black = visit(white.page.url, phone=phone).sit_down()
        expect(white.page.get_by_label("Invitation link")).to_be_hidden()
        return white, black

    return two_players
