import pytest

from tests.services.computer import Window


@pytest.fixture
def ada(folder):
    return Window(folder, "Ada")
