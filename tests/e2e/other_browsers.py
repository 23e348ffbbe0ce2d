"""The system's own Firefox and WebKit, which Playwright cannot drive: it needs builds of its own.

Each gives a function that sends one W3C WebDriver command. Firefox takes those itself, over its
Marionette socket, and WebKit through WebKitWebDriver.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.server.processes import PATIENCE, free_port, installed, wait_until

# Marionette's name for each command, and its path in the standard.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.netlink.route.check.IPv4": "127.0.0.1",
    "network.netlink.route.check.IPv6": "::1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def _dead_end():
    """A port that refuses all comers. As a proxy, it stops whatever would leave this machine."""
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield unanswered.getsockname()[1]


@contextmanager
def _running(command, home, variables=(), **options):
    """A program that keeps its files in `home`, and whose children end with it."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **dict(variables)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    program = installed(
        "firefox-esr", lambda: shutil.which("firefox-esr") or shutil.which("firefox")
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with _dead_end() as proxy:
        preferences = FIREFOX_PREFERENCES | {"network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = proxy
        lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
        (home / "user.js").write_text("".join(lines))
        with _running(command, home, {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}):
            file = home / "MarionetteActivePort"
            port = int(wait_until(lambda: file.exists() and file.read_text(), "Firefox"))
            with (
                socket.create_connection(("127.0.0.1", port), PATIENCE) as link,
                link.makefile("rwb") as stream,
            ):
                yield _marionette(stream)


def _marionette(stream):
    def receive():
        length = b""
        while (digit := stream.read(1)) != b":":
            assert digit, "Firefox hung up"
            length += digit
        return json.loads(stream.read(int(length)))

    def send(name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        stream.write(b"%d:%b" % (len(message), message))
        stream.flush()
        _, _, error, answer = receive()
        assert error is None, error
        return answer.get("value")

    receive()  # Its greeting.
    send("NewSession")
    return send


@contextmanager
def webkit(home):
    program = installed("webkit2gtk-driver", lambda: shutil.which("WebKitWebDriver"))
    screen = installed("xvfb", lambda: shutil.which("Xvfb"))
    options = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    port = free_port()
    with (
        _dead_end() as proxy,
        _running([screen, *options], home, stdout=subprocess.PIPE) as display,
        _running(
            [program, "--host=127.0.0.1", f"--port={port}"],
            home,
            {
                "DISPLAY": f":{int(display.stdout.readline())}",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            },
        ),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):

        def is_ready():
            with suppress(httpx.TransportError):
                return http.get("/status").is_success

        def post(path, body):
            response = http.post(path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        wait_until(is_ready, "WebKit's driver")
        proxies = {f"{scheme}Proxy": f"127.0.0.1:{proxy}" for scheme in ("http", "ssl")}
        wanted = {"proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1"], **proxies}}
        session = post("/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        yield lambda name, **parameters: post(f"/session/{session}/{PATHS[name]}", parameters)
