import subprocess
import sys

import pytest

from houserules import ext
from houserules.ext import plugins
from tests.playing import EXAMPLE_FILES, EXAMPLE_PACKAGE
from tests.sandbox import registrations_taken_back


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder into which pip has installed the example package."""
    folder = tmp_path_factory.mktemp("site-packages")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", folder]
    subprocess.run([*command, EXAMPLE_PACKAGE], check=True, capture_output=True)
    return folder


@pytest.fixture(params=["entry point", "file"])
def examples(request, monkeypatch):
    """The four rules, loaded in each of the two ways."""
    with registrations_taken_back():
        if request.param == "file":
            for file in EXAMPLE_FILES:
                ext.load_plugin(file)
        else:
            monkeypatch.syspath_prepend(request.getfixturevalue("installed"))
            plugins._searched = False
        yield
    for name in [name for name in sys.modules if name.startswith("houserules_examples")]:
        del sys.modules[name]
