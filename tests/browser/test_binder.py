"""A link's way from Binder's door to the table, in an environment built from binder/ alone."""

import os
import sys
import venv
from urllib.parse import parse_qs, urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

import tqkit as tq
from tests.browser.lab import isolated_environment, running
from tests.browser.visits import appears, offline_options, player_at, ready_cell, visit
from tests.installs import needs_git, run, snapshot_in

pytestmark = [needs_git, pytest.mark.skipif(os.name != "posix", reason="Binder runs Linux")]

BASE_URL = "/binder/jupyter/user/tqkit-1a2b/"


@pytest.fixture(scope="module")
def binder(chromium, tmp_path_factory):
    """The steps of repo2docker's plan, with uv for pip, and a server started as Binder does."""
    home = tmp_path_factory.mktemp("binder")
    checkout, scripts = snapshot_in(tmp_path_factory.mktemp("checkout")), home / "venv" / "bin"
    venv.create(scripts.parent, symlinks=True)
    env = isolated_environment(home) | {"PATH": f"{scripts}{os.pathsep}{os.defpath}"}
    env.pop("PYTHONPATH", None)
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", scripts / "python"]
    run(*install, "--requirement", "binder/requirements.txt", cwd=checkout, env=env)
    run("./binder/postBuild", cwd=checkout, env=env)
    options = [f"--ServerApp.base_url={BASE_URL}", "--ServerApp.default_url=/lab/"]
    command = [scripts / "jupyter-lab", *offline_options(), *options]
    with running(command, checkout, env, home / "log") as (_, server):
        yield server


def test_a_link_opens_the_senders_game_and_leads_on_to_jupyterlab(binder, browser):
    game = tq.load("keel-damage")
    game["ship.crew"] = 13
    game["pirate.keel"] = 9
    (urlpath,) = parse_qs(urlsplit(game.link("owner/name")).query)["urlpath"]

    with visit(browser, binder, urlpath) as page:
        you = player_at(page)
        you.sees("ship.crew", 13)
        you.sees("pirate.keel", 9)
        you.press("Fire the ballista")
        you.sees("pirate.keel", 7)  # the sender's deck has two successes on top

        page.get_by_role("button", name="Continue in JupyterLab").click()
        onward = page.get_by_role("link", name="Open it in JupyterLab")
        expect(onward).to_have_attribute("href", f"{BASE_URL}lab/tree/games/game-1.ipynb")
        kept = [path.read_text("utf-8") for path in (binder.root / "games").iterdir()]
        assert binder.token not in "".join([page.url, page.content(), *kept])
        with page.expect_popup() as opened:
            onward.click()
        ready_cell(opened.value, "game-1.yaml")
        opened.value.keyboard.press("Shift+Enter")  # with no click first, as the notebook says
        you = player_at(opened.value)
        you.sees("ship.crew", 13)
        you.sees("pirate.keel", 7)
        # Nobody asked for this one: it is what JupyterLab opens with.
        expect(opened.value.get_by_role("tab", name="start.ipynb")).to_be_visible()


def write_notebook(path):
    cells = [nbformat.v4.new_code_cell("import tqkit as tq\ntq.load('keel-damage')")]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)


def test_a_cell_that_is_run_before_its_kernel_starts_says_so(binder, browser):
    write_notebook(binder.root / "early.ipynb")
    with visit(browser, binder, "api/status") as page:
        # JupyterLab asks for a notebook's kernel only once it has its checkpoints.
        page.route("**/early.ipynb/checkpoints*", lambda _route: None)
        page.goto(f"{binder.url}/lab/workspaces/early/tree/early.ipynb")
        cell = appears(page.locator(".cm-content", has_text="keel-damage"))
        expect(cell).not_to_have_attribute("data-language", "python")  # `ready_cell` relies on it
        cell.press("Shift+Enter")
        expect(page.get_by_text("is still initializing")).to_be_visible()
        page.unroute_all()  # which lets the held request through
        ready_cell(page, "keel-damage").press("Shift+Enter")
        player_at(page).sees("pirate.keel", 7)


def test_the_table_works_in_notebook_7(binder, browser):
    write_notebook(binder.root / "seven.ipynb")
    with visit(browser, binder, "notebooks/seven.ipynb") as page:
        expect(page.locator("body")).to_have_attribute("data-notebook", "notebooks")
        ready_cell(page, "keel-damage").press("Shift+Enter")
        you = player_at(page)
        you.press("Fire the ballista")
        you.sees("pirate.keel", 5)
