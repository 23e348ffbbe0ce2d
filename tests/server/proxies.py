"""What stands between a server and its clients or its database: nginx, and a link that can hang."""

import re
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import httpx

from tests.server.processes import PATIENCE, free_port, installed, is_listening, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx:
    """nginx with `deploy/nginx.conf`, in which only the addresses and the folder are changed."""

    def __init__(self, folder, server_ports):
        program = installed("nginx", lambda: shutil.which("nginx") or _file("/usr/sbin/nginx"))
        installed("openssl", lambda: shutil.which("openssl"))
        subprocess.run([DEPLOY / "self-sign.sh", folder], check=True, capture_output=True)
        plain, secure = free_port(), free_port()
        site = (DEPLOY / "nginx.conf").read_text(encoding="utf-8")
        for pattern, local in {
            "server app:8000(.*)": "".join(rf"server 127.0.0.1:{port}\1" for port in server_ports),
            "listen 8000": f"listen 127.0.0.1:{plain}",
            "listen 8443": f"listen 127.0.0.1:{secure}",
            "/etc/nginx/tls": str(folder),
        }.items():
            site, count = re.subn(pattern, local, site)
            assert count, pattern
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {paths}\n{site} }}"
        )
        self.process = subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"])
        wait_until(lambda: is_listening(secure) or self.process.poll() is not None, "nginx")
        self.plain_url, self.url = f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{secure}"
        self.socket_url = f"wss://127.0.0.1:{secure}/ws"
        self.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.http = httpx.Client(
            base_url=self.url, verify=self.trust, timeout=PATIENCE, trust_env=False
        )

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()


def _file(path):
    return Path(path).is_file() and path


class Link:
    """Forwards a loopback port. A hung connection stays open and carries nothing, for good."""

    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = [self._listener]
        self._hung = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def hang(self):
        self._hung.set()

    def mend(self):
        """Lets new connections through."""
        self._hung = threading.Event()

    def close(self):
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += ends
                for way in (ends, ends[::-1]):
                    threading.Thread(target=_carry, args=(*way, self._hung), daemon=True).start()


def _carry(source, sink, hung):
    with suppress(OSError):
        while chunk := source.recv(65536):
            if not hung.is_set():
                sink.sendall(chunk)
        if not hung.is_set():
            sink.shutdown(socket.SHUT_WR)
