"""What repo2docker would do with this repository. It needs no Docker to say."""

import os
import re
import sys

import pytest

from tests.installs import ROOT, needs_git, run, snapshot_in
from tqkit.formats.share import links

pytestmark = [needs_git, pytest.mark.skipif(os.name != "posix", reason="Binder runs Linux")]

COPY = "src/ ${REPO_DIR}"
INSTALL = 'pip install --no-cache-dir -r "binder/requirements.txt"'
POST_BUILD = "RUN ./binder/postBuild"


def plan(checkout):
    return run(sys.executable, "-m", "repo2docker", "--no-build", "--no-run", ".", cwd=checkout)


def faults(dockerfile):
    places = [dockerfile.find(step) for step in (COPY, INSTALL, POST_BUILD)]
    checks = {
        "another Python": not re.search(r"environment-2epy-2d3-2e12-", dockerfile),
        "a missing step": -1 in places,
        "installs before it copies": places[1] < places[0],
    }
    return [fault for fault, found in checks.items() if found]


def test_the_plan_copies_the_repository_then_installs_it_then_sets_it_up(tmp_path):
    assert faults(plan(snapshot_in(tmp_path))) == []
    assert (tmp_path / links.PAGE).is_file()


def test_each_fault_is_found(tmp_path):
    (tmp_path / "binder").mkdir()
    (tmp_path / "binder" / "requirements.txt").write_text("voila\n", encoding="utf-8")
    (tmp_path / "binder" / "runtime.txt").write_text("python-3.10\n", encoding="utf-8")
    assert faults(plan(tmp_path)) == [
        "another Python",
        "a missing step",
        "installs before it copies",
    ]


def test_every_requirement_is_pinned():
    def lines(path):
        return re.findall(r"^[^#\s].*", (ROOT / path).read_text("utf-8"), re.MULTILINE)

    pinned = {line.partition("==")[0] for line in lines("requirements/dev.txt") if "==" in line}
    named = [*lines("binder/requirements.txt"), *lines("requirements/lab.txt")]
    assert "-c ../requirements/dev.txt" in named
    assert {line.partition("==")[0] for line in named if line[0] not in "-."} <= pinned
