"""Copy the shipped notebooks to a folder of the user's, and open JupyterLab on them."""

import hashlib
import importlib.util
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from tqkit.core.errors import Error

START = "start.ipynb"
# What was last copied to a folder: only this can tell an edited notebook from an old one.
RECORD = ".tqkit-copies.json"
_PACKAGE = Path(__file__).parent
_GRACE = 20  # seconds for JupyterLab to shut its kernels down; a second Ctrl-C cuts it short
_STOP_SIGNALS = ("SIGHUP", "SIGQUIT", "SIGTERM")  # by name, as Windows lacks the first two


def open_lab(folder: Path, jupyter_args: Sequence[str] = ()) -> int:
    """Run JupyterLab on copies of the notebooks until it is stopped. Returns its exit status."""
    if importlib.util.find_spec("jupyterlab") is None:
        raise Error(
            "JupyterLab isn't installed in this Python environment. "
            f'Install it with: "{sys.executable}" -m pip install jupyterlab'
        )
    folder = folder.expanduser().absolute()
    for note in copy_notebooks(folder):
        print(note)
    print(f"Opening JupyterLab in {folder}. Ctrl-C stops it.", flush=True)
    with _own_kernel() as env:
        return _serve(_command(folder, jupyter_args), env)


def shipped_notebooks() -> list[Path]:
    """The notebooks: inside the package in a wheel, beside it in a checkout."""
    for folder in (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"):
        if (folder / START).is_file():
            return sorted(folder.glob("*.ipynb"))
    raise Error("This copy of tqkit has no notebooks. Install it again from its repository.")


def copy_notebooks(folder: Path) -> list[str]:
    """Bring the folder's notebooks up to date, and return notes for the user on what changed.

    A copy whose cells the user has changed is never replaced: a newer version goes beside it.
    """
    notebooks = shipped_notebooks()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if folder.samefile(notebooks[0].parent):
            return []
        record = _read_record(folder / RECORD)
        notes = []
        for notebook in notebooks:
            content = notebook.read_bytes()
            if note := _copy(content, folder / notebook.name, record.get(notebook.name, {})):
                notes.append(note)
            record[notebook.name] = {"file": _digest(content), "cells": _cells_digest(content)}
        (folder / RECORD).write_text(json.dumps(record, indent=1), encoding="utf-8")
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Error(
            f"Can't copy the notebooks to {folder}: {reason}. "
            "Name a folder that you can write to: tqkit lab FOLDER"
        ) from error
    return notes


def _copy(content: bytes, target: Path, last: dict[str, str]) -> str | None:
    if not target.exists():
        target.write_bytes(content)
        return None
    present = target.read_bytes()
    if present == content or last.get("file") == _digest(content):
        return None
    if _cells_digest(present) == last.get("cells"):
        target.write_bytes(content)
        return f"Updated {target.name}, which you hadn't edited."
    if _cells_digest(content) in (last.get("cells"), _cells_digest(present)):
        return None  # only the stored outputs are new
    beside = target.with_stem(f"{target.stem}-new-{_cells_digest(content)[:6]}")
    if not beside.exists():
        beside.write_bytes(content)
    return f"Kept your {target.name}. The newer version is beside it, as {beside.name}."


def _read_record(path: Path) -> dict[str, dict[str, str]]:
    try:
        return {name: dict(entry) for name, entry in json.loads(path.read_bytes()).items()}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}  # with no record every copy counts as edited, which loses nothing


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cells_digest(content: bytes) -> str:
    """A digest of what a person types, so that merely running a notebook isn't an edit."""
    try:
        cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(content)["cells"]]
    except (ValueError, TypeError, KeyError):
        return _digest(content)
    return _digest(json.dumps(cells).encode())


def _command(folder: Path, jupyter_args: Sequence[str]) -> list[str]:
    defaults = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{START}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        defaults.append("--allow-root")
    # Jupyter refuses an option that is given twice.
    given = {argument.partition("=")[0] for argument in jupyter_args}
    ours = [option for option in defaults if option.partition("=")[0] not in given]
    # -P: a file of the user's, such as random.py, must not shadow the server's imports.
    return [sys.executable, "-P", "-m", "jupyterlab", *ours, *jupyter_args]


@contextmanager
def _own_kernel() -> Iterator[dict[str, str]]:
    """An environment where the `python3` kernel is this interpreter, whatever else is installed."""
    spec = {
        "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "Python 3 (tqkit)",
        "language": "python",
    }
    with tempfile.TemporaryDirectory(prefix="tqkit-kernel-") as data:
        kernel = Path(data, "kernels", "python3")
        kernel.mkdir(parents=True)
        (kernel / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
        path = os.pathsep.join(filter(None, [data, os.environ.get("JUPYTER_PATH")]))
        yield {**os.environ, "JUPYTER_PATH": path}


def _serve(command: list[str], env: dict[str, str]) -> int:
    # Out of the terminal's reach: Ctrl-C while the server starts would print its traceback.
    server = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, start_new_session=True)
    with _stopping_with_us(server):
        try:
            return server.wait()
        except KeyboardInterrupt:
            # Windows hands the server the Ctrl-C too, and has no gentle way to terminate it.
            if os.name != "nt":
                server.terminate()
            with suppress(KeyboardInterrupt, subprocess.TimeoutExpired):
                server.wait(_GRACE)
            server.kill()
            server.wait()
            return 0


@contextmanager
def _stopping_with_us(server: subprocess.Popen[bytes]) -> Iterator[None]:
    """Don't leave the server running after a `kill`, or when the terminal is closed."""
    previous = {}
    if threading.current_thread() is threading.main_thread():
        for number in signal.Signals:
            # Under nohup, SIGHUP is ignored and must stay so.
            if number.name in _STOP_SIGNALS and signal.getsignal(number) == signal.SIG_DFL:
                previous[number] = signal.signal(number, lambda *_: server.terminate())
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
