"""What Windows and macOS do differently, played by stand-ins for their answers."""

import asyncio
import mimetypes
import resource
from pathlib import Path

import httpx
import pytest

from houserules.server.routes.page import Page
from houserules.server.running import allow_many_sockets

TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
MACOS_UNLIMITED = 2**63 - 1


def test_the_pages_files_keep_their_types_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/x-from-the-registry")
    page = Page()
    files = [path for path in Path(page.directory).rglob("*") if path.is_file()]

    async def served():
        transport = httpx.ASGITransport(page)
        async with httpx.AsyncClient(transport=transport, base_url="http://page") as client:
            names = ["", *(path.relative_to(page.directory) for path in files)]
            return [(await client.head(f"/{name}")).headers["content-type"] for name in names]

    assert {".js", ".css"} <= {path.suffix for path in files}
    expected = ["text/html", *(TYPES[path.suffix] for path in files)]
    assert [kind.partition(";")[0] for kind in asyncio.run(served())] == expected


@pytest.mark.parametrize(
    ("platform", "soft", "hard", "allowed", "raised_to"),
    [
        ("linux", 1024, 524_288, 524_288, 524_288),
        ("darwin", 256, MACOS_UNLIMITED, 2_000_000, 1_048_576),
        ("darwin", 256, MACOS_UNLIMITED, 24_576, 10_240),
        ("darwin", 20_000, MACOS_UNLIMITED, 24_576, 20_000),
        ("darwin", 256, 4096, 4096, 4096),
    ],
)
def test_the_limit_on_open_files_is_raised_and_never_lowered(
    platform, soft, hard, allowed, raised_to, monkeypatch
):
    limits = [soft, hard]

    def set_limit(_, wanted):
        if wanted[0] > allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    allow_many_sockets()
    assert limits == [raised_to, hard]
