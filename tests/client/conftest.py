import pytest

from tests.server.conftest import connect, server, start_server  # noqa: F401


@pytest.fixture(autouse=True)
def without_a_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
