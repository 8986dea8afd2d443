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
@pytest.fixture(scope="package")
def browser(chromium):
    with launch() as browser:
        yield browser


@pytest.fixture(scope="package")
def shared_lab(lab_server, browser):
    with Lab(lab_server, browser) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    shared_lab.close_notebook()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Make a page's errors a failure of the test itself, rather than of its teardown."""
    if "lab" not in item.fixturenames:
        return (yield)
    lab = item.funcargs["lab"]
    try:
        try:
            return (yield)
        finally:
            lab.check()
    except BaseException:
        lab.close()  # whatever state it left the page in mustn't fail the next test too
        raise
