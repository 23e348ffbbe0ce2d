import pytest

from tests.sandbox import registrations_taken_back


@pytest.fixture(autouse=True)
def _sandbox():
    with registrations_taken_back():
        yield
