"""The committed notebooks are as `make notebooks` leaves them."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tools.refresh_notebooks import WIDGET_VIEW, refresh

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
# Naming the start notebook keeps an empty folder from passing.
NAMES = sorted({"start.ipynb", *(path.name for path in NOTEBOOKS.glob("*.ipynb"))})

WIDGET = """
import ipywidgets

class Pictured(ipywidgets.Button):
    def _repr_mimebundle_(self, **kwargs):
        return {**super()._repr_mimebundle_(**kwargs), "image/svg+xml": "<svg/>"}

Pictured()
"""


def faults(path):
    notebook = nbformat.read(path, as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]
    outputs = [output for cell in cells for output in cell.outputs]
    checks = {
        # nbval compares nothing in a cell that has no execution count, and passes it.
        "cleared outputs": not outputs or any(cell.execution_count is None for cell in cells),
        "saved widget state": "widgets" in notebook.metadata,
        "a stored widget view": any(WIDGET_VIEW in output.get("data", {}) for output in outputs),
        "over 1 MB": path.stat().st_size > 1_000_000,
    }
    return [fault for fault, found in checks.items() if found]


def showing(data):
    return new_code_cell("x", execution_count=1, outputs=[new_output("display_data", data)])


@pytest.mark.parametrize("name", NAMES)
def test_a_committed_notebook_has_no_fault(name):
    assert faults(NOTEBOOKS / name) == [], "run `make notebooks`"


@pytest.mark.parametrize(
    ("fault", "cells", "metadata"),
    [
        ("cleared outputs", [new_code_cell("x", execution_count=1)], {}),
        ("cleared outputs", [showing({"text/plain": "x"}), new_code_cell("y")], {}),
        ("saved widget state", [showing({"text/plain": "x"})], {"widgets": {}}),
        ("a stored widget view", [showing({WIDGET_VIEW: {"model_id": "0"}})], {}),
        ("over 1 MB", [showing({"text/plain": "x" * 1_000_000})], {}),
    ],
)
def test_each_fault_is_found(tmp_path, fault, cells, metadata):
    path = tmp_path / "faulty.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    assert faults(path) == [fault]


def test_refreshing_keeps_the_still_picture_and_gives_the_same_file_twice(tmp_path):
    path = tmp_path / "widget.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(WIDGET)]), path)
    refresh(path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    assert faults(path) == []
    (output,) = nbformat.read(path, as_version=4).cells[0].outputs
    assert output.data["image/svg+xml"] == "<svg/>"
