"""The main job works outside the checkout, from a wheel and from git, on a machine with no node.

Both install a snapshot of the work tree, so uncommitted changes count.
"""

import os
import shutil
import sys
import venv
import zipfile
from pathlib import Path

import nbformat
import pytest

from tests.browser.lab import isolated_environment
from tests.installs import GIT, ROOT, needs_git, run, snapshot_in
from tools.refresh_notebooks import WIDGET_VIEW

PINS = ROOT / "requirements" / "lab.txt"

pytestmark = needs_git


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return snapshot_in(tmp_path_factory.mktemp("snapshot"))


@pytest.fixture(scope="module")
def wheel(snapshot, tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", dist, cwd=snapshot)  # by way of the sdist
    (path,) = dist.glob("*.whl")
    return path


@pytest.fixture(params=["wheel", "git"])
def address(request, snapshot):
    if request.param == "git":
        return f"git+{snapshot.as_uri()}"
    return request.getfixturevalue("wheel").as_uri()


def path_without_node(scripts):
    """A PATH with a new environment's programs and git, and nothing else."""
    if os.name == "nt":
        return os.pathsep.join([str(scripts), str(Path(GIT).parent)])
    (scripts / "git").symlink_to(GIT)  # git's own folder may hold node too
    return str(scripts)


def test_the_wheel_holds_the_package_and_the_notebooks_and_nothing_else(snapshot, wheel):
    files = [path for path in (snapshot / "tqkit").rglob("*") if path.is_file()]
    expected = {path.relative_to(snapshot).as_posix() for path in files}
    expected |= {f"tqkit/notebooks/{path.name}" for path in snapshot.glob("notebooks/*.ipynb")}
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == expected
    assert {"tqkit/py.typed", "tqkit/play.ipynb", "tqkit/notebooks/start.ipynb"} <= packed


def test_the_main_job_runs_from_an_install(address, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True, symlinks=os.name != "nt")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    env = isolated_environment(tmp_path) | {"PATH": path_without_node(scripts)}
    env.pop("PYTHONPATH", None)
    assert shutil.which("node", path=env["PATH"]) is None

    def use(program, *arguments):
        return run(scripts / program, *arguments, cwd=tmp_path, env=env)

    def install(requirement):
        use("python", "-m", "pip", "install", "--no-compile", "--constraint", PINS, requirement)

    # First without the extra: the rules and the command line must not need JupyterLab.
    install(address)
    use("tqkit", "check", "keel-damage", "guardian-final-stage")
    if address.startswith("git+"):
        return  # the extra is the wheel's, and the test of binder/ installs it from a checkout

    # uv takes these from the cache that the other fresh environments have filled.
    fetch = [sys.executable, "-m", "uv", "pip", "install", "--python", scripts / "python"]
    run(*fetch, "--constraint", PINS, f"tqkit[lab] @ {address}", cwd=tmp_path)
    use("tqkit", "lab", "mine", "--version")  # JupyterLab prints its version and exits
    assert {path.name for path in tmp_path.glob("mine/*.ipynb")} == {
        path.name for path in ROOT.glob("notebooks/*.ipynb")
    }

    use("jupyter-execute", "--inplace", "--timeout=120", "mine/start.ipynb")
    cells = nbformat.read(tmp_path / "mine" / "start.ipynb", as_version=4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert any(WIDGET_VIEW in output.get("data", {}) for output in outputs)
