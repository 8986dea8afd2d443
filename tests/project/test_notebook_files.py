"""The committed notebooks are as `make notebooks` leaves them, and stand up to a reader."""

import ast
import io
import re
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import nbformat
import pytest
from IPython.lib.pretty import pretty
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import tqkit as tq
from tools.refresh_notebooks import WIDGET_VIEW, refresh

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
# Naming the start notebook keeps an empty folder from passing.
NAMES = sorted({"start.ipynb", *(path.name for path in NOTEBOOKS.glob("*.ipynb"))})

PICTURE = re.compile(r"""<img [^>]*src=["'](data:image/[^"']+)""")
STILL = {"text/html": '<img alt="x" src="data:image/svg+xml;base64,PHN2Zy8+">'}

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


def read(name):
    return nbformat.read(NOTEBOOKS / name, as_version=4)


def export_faults(notebook):
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    outputs = [o.get("data", {}) for cell in notebook.cells for o in cell.get("outputs", [])]
    stored = [src for data in outputs for src in PICTURE.findall(data.get("text/html", ""))]
    tables = [data for data in outputs if data.get("text/plain", "").startswith("<Game:")]
    checks = {
        "no picture": not PICTURE.search(page),
        "a lost picture": any(src not in page for src in stored),
        "a table without a picture": any(
            not PICTURE.search(t.get("text/html", "")) for t in tables
        ),
        "a widget placeholder": WIDGET_VIEW in page or "model not found" in page,
    }
    return [fault for fault, found in checks.items() if found]


@pytest.mark.parametrize("name", NAMES)
def test_the_exported_page_has_its_pictures_and_no_widget_placeholder(name):
    assert export_faults(read(name)) == []


@pytest.mark.parametrize(
    ("fault", "outputs"),
    [
        ("no picture", [{"text/plain": "x"}]),
        ("a table without a picture", [STILL, {"text/plain": "<Game: x>"}]),
        ("a widget placeholder", [STILL, {WIDGET_VIEW: {"model_id": "0"}}]),
    ],
)
def test_each_fault_of_an_exported_page_is_found(fault, outputs):
    notebook = new_notebook(cells=[showing(data) for data in outputs])
    # nbconvert writes a placeholder only for a widget whose state is saved.
    notebook.metadata.widgets = {"application/vnd.jupyter.widget-state+json": {"state": {"0": {}}}}
    assert export_faults(notebook) == [fault]


def links(notebook):
    """The files that its prose links to."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    targets = re.findall(r"""(?:\]\(|href=["'])([^)"'#\s]+)""", prose)
    return {target for target in targets if ":" not in target}


@pytest.mark.parametrize("name", NAMES)
def test_links_lead_to_other_notebooks(name):
    # Only notebooks are copied to a user's folder, so a link to any other file would break there.
    assert sorted(links(read(name)) - set(NAMES)) == []


@pytest.mark.parametrize("name", [name for name in NAMES if name != "start.ipynb"])
def test_the_start_notebook_links_to_it_and_it_links_back(name):
    assert name in links(read("start.ipynb"))
    assert "start.ipynb" in links(read(name))


def test_links_are_found_in_markdown_and_html():
    prose = '[a](a.ipynb#part), <a href="b.ipynb">b</a>, [c](#here), [d](https://example.org)'
    assert links(new_notebook(cells=[new_markdown_cell(prose)])) == {"a.ipynb", "b.ipynb"}


@pytest.fixture
def cheaply(monkeypatch, tmp_path):
    """Cells write under `tmp_path`, and take only a few games or samples."""
    simulate, odds = tq.simulate, tq.Game.odds

    def few_games(game, games=100, **options):
        return simulate(game, min(games, 2), **options)

    def few_samples(game, *question, **options):
        return odds(game, *question, **options | {"samples": 10})

    monkeypatch.setattr(tq, "simulate", few_games)
    monkeypatch.setattr(tq.Game, "odds", few_samples)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def run(cell, namespace):
    """What the cell shows: the objects, and all of it as text."""
    shown, body = [], ast.parse(cell.source).body
    namespace["display"] = lambda *objects: shown.extend(objects)
    last = body.pop().value if body and isinstance(body[-1], ast.Expr) else None
    with redirect_stdout(io.StringIO()) as printed:
        try:
            exec(compile(ast.Module(body, []), "<cell>", "exec"), namespace)
            if last:
                shown.append(eval(compile(ast.Expression(last), "<cell>", "eval"), namespace))
        except tq.Error as error:
            if "raises-exception" not in cell.metadata.get("tags", []):
                raise
            shown.append(error)
    return shown, [printed.getvalue(), *map(pretty, shown), *(g.facts for g in games_in(shown))]


def games_in(shown):
    """A `Table` holds its game, and so does a `Launcher` that has dealt one."""
    held = (getattr(each, "game", each) for each in shown)
    return [each for each in held if isinstance(each, tq.Game)]


def run_twice(cell, namespace):
    run(cell, namespace)
    return run(cell, namespace)


def run_and_click(cell, namespace):
    shown, text = run(cell, namespace)
    for game in games_in(shown):
        if game.moves:
            game.play(game.moves[0])
    return shown, text


def upsets(notebook):
    """Each thing that a reader might do, with the first cell that then shows something else."""
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    namespace = {}
    expected = [run(cell, namespace)[1] for cell in cells]
    found = {}
    for reader in (run_twice, run_and_click):
        namespace = {}
        for cell, text in zip(cells, expected, strict=True):
            if reader(cell, namespace)[1] != text:
                found[reader.__name__] = cell.source
                break
    return found


@pytest.mark.usefixtures("cheaply")
@pytest.mark.parametrize("name", NAMES)
def test_running_a_cell_twice_or_moving_in_a_table_changes_nothing_below(name):
    assert upsets(read(name)) == {}


@pytest.mark.parametrize(
    ("source", "reader"),
    [
        ("_ = game.play('end turn')", "run_twice"),
        ("game", "run_and_click"),
        ("tq.Table(game)", "run_and_click"),
    ],
)
def test_a_game_that_cells_share_is_found(source, reader):
    sources = ["import tqkit as tq; game = tq.load('keel-damage')", source, "len(game.log)"]
    notebook = new_notebook(cells=[new_code_cell(each) for each in sources])
    assert upsets(notebook) == {reader: "len(game.log)"}
