import pytest

from tests.browser.lab import Lab, find_chromium, launch, serve


@pytest.fixture(scope="session")
def chromium():
    if find_chromium() is None:
        pytest.skip("no Chromium")


@pytest.fixture(scope="session")
def lab_server(chromium):
    with serve() as server:
        yield server


# Not for the whole run: while Playwright is up, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser(chromium):
    with launch() as browser:
        yield browser


@pytest.fixture
def lab(lab_server, browser):
    with Lab(lab_server, browser) as lab:
        yield lab


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Make a page's errors a failure of the test itself, rather than of its teardown."""
    result = yield
    if "lab" in item.fixturenames:
        item.funcargs["lab"].check()
    return result
