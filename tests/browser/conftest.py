import pytest

from tests.browser.chromium import launched
from tests.browser.screens import Screens
from tests.kit.forked_server import ForkedServer

pytest.register_assert_rewrite("tests.browser.keyboard")


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which must be gone before a test that runs its own."""
    with launched() as running:
        yield running


@pytest.fixture
def server(data_folder):
    with ForkedServer(data_folder) as running:
        yield running


@pytest.fixture
def screens(browser):
    screens, shared = Screens(browser), set(browser.contexts)
    yield screens
    for context in set(browser.contexts) - shared:
        context.close()
