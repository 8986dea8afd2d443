"""What the tests of fresh installations share."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GIT = shutil.which("git")

needs_git = pytest.mark.skipif(
    GIT is None or not (ROOT / ".git").exists(), reason="needs git and a git checkout"
)


def run(*command, cwd, env=None):
    # A git hook's variables would point git back at the real repository.
    env = {name: value for name, value in (env or os.environ).items() if name[:4] != "GIT_"}
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=900, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git(*arguments, cwd):
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    return run(GIT, *settings, *arguments, cwd=cwd).strip()


def snapshot_in(folder):
    """A repository whose one commit holds the work tree, less what git ignores."""
    names = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Snapshot"]):
        git(*command, cwd=folder)
    return folder
