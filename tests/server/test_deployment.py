"""The files that deploy a server: nginx's, run by a real nginx, and the image's health check."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time

import pytest
from websockets.asyncio.client import connect

from tests.server.processes import PATIENCE, UNLIMITED, Server, free_port
from tests.server.proxies import DEPLOY, Nginx

# The page puts up to 8 KB of JSON in a link, as base64.
LONGEST_LINK = "/?modifierProfile=" + "A" * (8 * 1024 * 4 // 3 + 1)


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    """One of nginx's two servers. The other is never up."""
    folder, limits = tmp_path_factory.mktemp("behind"), UNLIMITED | {"shares-per-hour": 1}
    server = Server(folder, port=free_port(), limits=limits)
    yield server
    server.kill()
    assert server.faults() == []


@pytest.fixture(scope="module")
def nginx(behind, tmp_path_factory):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ports = [behind.http.base_url.port, deaf.getsockname()[1]]
        running = Nginx(tmp_path_factory.mktemp("nginx"), ports)
        yield running
        running.kill()


def test_a_game_is_played_over_tls_from_the_proxys_own_origin(nginx):
    # The threaded client of the other tests now and then stalls on a TLS socket.
    async def play():
        async with connect(nginx.socket_url, ssl=nginx.trust, origin=nginx.url, proxy=None) as link:

            async def ask(kind, **payload):
                await link.send(json.dumps({"v": 1, "type": kind, "payload": payload, "id": 1}))
                while (answer := json.loads(await link.recv())).get("id") != 1:
                    pass
                return answer["payload"]

            seat = await ask("room.create", setup={}, mode="local")
            for seq, move in enumerate(["e4", "e5"]):
                await ask("game.move", move=move, seq=seq)
            return seat["roomCode"]

    code = asyncio.run(asyncio.wait_for(play(), PATIENCE))
    assert "1. e4 e5" in nginx.http.get(f"/api/rooms/{code}/export").text
    assert nginx.http.get("/metrics").status_code == 404


def test_a_certificate_that_is_there_is_kept(tmp_path):
    (tmp_path / "privkey.pem").write_text("mine")
    subprocess.run([DEPLOY / "self-sign.sh", tmp_path], check=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_longest_link_opens_and_may_be_the_referrer(nginx):
    answer = nginx.http.get(LONGEST_LINK, headers={"referer": nginx.url + LONGEST_LINK})
    assert answer.status_code == 200


def test_the_longest_link_may_arrive_in_pieces(behind):
    head = f"GET {LONGEST_LINK} HTTP/1.1\r\nHost: x\r\nReferer: {behind.url}{LONGEST_LINK}\r\n"
    with socket.create_connection(("127.0.0.1", behind.http.base_url.port)) as link:
        link.sendall(head.encode())
        time.sleep(0.2)
        link.sendall(b"\r\n")
        assert link.recv(12) == b"HTTP/1.1 200"


def test_visitors_behind_another_proxy_have_limits_of_their_own_and_cannot_choose_them(nginx):
    def share(url, forwarded_for):
        body = {"kind": "profile", "content": {"name": "Kept"}}
        headers = {"x-forwarded-for": forwarded_for}
        return nginx.http.post(f"{url}/api/shares", json=body, headers=headers).is_success

    assert share(nginx.plain_url, "192.0.2.1")
    assert share(nginx.plain_url, "192.0.2.2")
    assert not share(nginx.plain_url, "192.0.2.3, 192.0.2.1")
    assert share(nginx.url, "192.0.2.4")
    assert not share(nginx.url, "192.0.2.5")


def test_a_server_is_used_as_soon_as_it_is_back(nginx, behind):
    behind.kill()
    try:
        assert {nginx.http.get("/healthz").status_code for _ in range(4)} == {502}
    finally:
        behind.start()
    assert {nginx.http.get("/healthz").status_code for _ in range(4)} == {200}


def test_the_images_health_check_asks_the_port_that_the_server_was_given(behind):
    dockerfile = (DEPLOY.parent / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", "")
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .* CMD (.*)", dockerfile, re.M)[1])

    def check(port):
        chosen = {"HOUSERULES_HOST": "127.0.0.1", "HOUSERULES_PORT": str(port)}
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=os.environ | chosen, capture_output=True).returncode

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert (check(behind.http.base_url.port), check(deaf.getsockname()[1])) == (0, 1)
