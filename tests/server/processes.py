"""Real servers for the tests: houserules, PostgreSQL and Redis, each on loopback."""

import fcntl
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

PATIENCE = 60
UNLIMITED = {
    "messages-per-second": 10**6,
    "requests-per-minute": 10**6,
    "rooms-per-hour": 10**6,
    "connections-per-address": 10**6,
}
# Servers start often here, and would take three times as long without cached bytecode.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return answer


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        os.waitpid(process.pid, os.WUNTRACED)
        yield
    finally:
        process.send_signal(signal.SIGCONT)


class Server:
    """`houserules serve`. Each start appends to one log, and takes a new port unless given one."""

    def __init__(self, folder, *options, database=None, limits=UNLIMITED, plugin=None, port=0):
        handle, name = tempfile.mkstemp(".log", dir=folder)
        os.close(handle)
        self.log_path = Path(name)
        self.command = [
            *(sys.executable, "-m", "houserules"),
            *(("--plugin", str(plugin)) if plugin else ()),
            *("serve", "--port", str(port), "--log-level", "debug"),
            *("--database", database or f"sqlite:///{folder}/games.db"),
            *(f"--limit={name}={value}" for name, value in limits.items()),
            *options,
        ]
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self.start()

    def start(self):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=subprocess.PIPE, stderr=log, env=ENVIRONMENT
            )
        with self.process.stdout as output:
            line = output.readline().decode()
        assert "http://" in line, self.log_path.read_text()
        self.url = self.http.base_url = line.split()[-1]
        self.http.get("/healthz")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    @property
    def socket_url(self):
        return self.url.replace("http", "ws") + "/ws"

    def health(self):
        return self.http.get("/healthz").json()["status"]

    def metric(self, name):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        return sum(s.value for family in families for s in family.samples if s.name == name)

    def log(self):
        lines = self.log_path.read_text().splitlines()
        return [json.loads(line) for line in lines if line.startswith("{")]

    def faults(self):
        """Errors in the log that the server did not mean to meet."""
        return [line for line in self.log() if line["level"] == "error" and "traceback" in line]


def installed(package, find):
    """The path of a program, after installing Debian's package if it is missing."""
    with (Path(tempfile.gettempdir()) / f"houserules-apt-{os.geteuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not find():
            assert shutil.which("apt-get"), f"these tests need {package}; please install it"
            apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y"]
            apt = apt if os.geteuid() == 0 else ["sudo", *apt]
            subprocess.run([*apt, "update"], check=True)
            subprocess.run([*apt, "--no-install-recommends", "install", package], check=True)
    return Path(find())


class Postgres:
    def __init__(self):
        def find():
            debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
            return shutil.which("initdb") or (debian and debian[-1])

        self.programs = installed("postgresql", find).resolve().parent
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = tempfile.mkdtemp(prefix="houserules-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.databases = 0
        self._run("initdb", "-D", "cluster", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "-D", "cluster", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        self._run("pg_ctl", "-D", "cluster", "-m", "immediate", "-w", "stop")

    def new_database(self):
        self.databases += 1
        name = f"games{self.databases}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "test", name)
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def remove(self):
        if Path(self.folder, "cluster", "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )


class Redis:
    def __init__(self, folder):
        self.program = installed("redis-server", lambda: shutil.which("redis-server"))
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            [self.program, *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        wait_until(lambda: is_listening(self.port), "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait()
