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
from tests.browser.visits import offline_options, player_at, run_the_cell, visit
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
        run_the_cell(opened.value, "game-1.yaml")
        you = player_at(opened.value)
        you.sees("ship.crew", 13)
        you.sees("pirate.keel", 7)
        # Nobody asked for this one: it is what JupyterLab opens with.
        expect(opened.value.get_by_role("tab", name="start.ipynb")).to_be_visible()


def test_the_table_works_in_notebook_7(binder, browser):
    cells = [nbformat.v4.new_code_cell("import tqkit as tq\ntq.load('keel-damage')")]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=metadata)
    nbformat.write(notebook, binder.root / "seven.ipynb")
    with visit(browser, binder, "notebooks/seven.ipynb") as page:
        expect(page.locator("body")).to_have_attribute("data-notebook", "notebooks")
        run_the_cell(page, "keel-damage")
        you = player_at(page)
        you.press("Fire the ballista")
        you.sees("pirate.keel", 5)
