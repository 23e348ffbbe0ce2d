import shutil
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.server_process import ServerProcess
from tests.e2e.visitor import Visitor, in_link

PATIENCE_MS = 20_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def browser():
    # Playwright holds an event loop, so it ends with this package and not with the session.
    if not files("houserules").joinpath("server/static/index.html").is_file():
        pytest.fail("The page is not built: run `npm ci && npm run build` in web/.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def visit(browser, server):
    """Opens an address in a browser of its own. A console error there fails the test."""
    visitors = []

    def visit(address="/", *, phone=False, reduced_motion="reduce"):
        context = browser.new_context(
            base_url=server.url, reduced_motion=reduced_motion, **(PHONE if phone else DESKTOP)
        )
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
def one_screen(mixer):
    """Starts a game on one screen."""

    def one_screen(**setup):
        player = mixer(**setup)
        player.button("Play on this screen").click()
        expect(player.page.locator("[data-seq]")).to_be_visible()
        return player

    return one_screen


@pytest.fixture
def invite(visit):
    """Has a visitor at the mixer invite a friend, and gives the friend once both are seated."""

    def invite(host):
        host.button("Invite a friend").click()
        invitation = host.page.get_by_label("Invitation link")
        friend = visit(invitation.input_value())
        expect(friend.page.locator("[data-seq]")).to_be_visible()
        expect(invitation).to_be_hidden()
        return friend

    return invite


@pytest.fixture
def two_players(mixer, invite):
    """Starts an online game, and gives White, who is the host, and Black."""

    def two_players(**setup):
        white = mixer(**setup)
        return white, invite(white)

    return two_players
