"""Text read or written with no encoding works on Linux, and is garbled on Windows.

Ruff's PLW1514 can't tell that `tmp_path / "a"` is a path, and EncodingWarning sees only the lines
that run, so this test reads the calls itself.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]


def lacks_encoding(call):
    name = ast.unparse(call.func).rpartition(".")[2]
    keywords = {each.arg: getattr(each.value, "value", None) for each in call.keywords}
    if "encoding" in keywords:
        return False
    if name == "open":
        modes = [getattr(each, "value", None) for each in call.args] + [keywords.get("mode")]
        is_builtin = isinstance(call.func, ast.Name)
        return bool({"r", "w", "a", "x"} & set(modes)) or (is_builtin and len(call.args) == 1)
    return (
        (name == "read_text" and not call.args)
        or (name == "write_text" and len(call.args) == 1)
        or keywords.get("text") is True
    )


def test_files_and_subprocesses_are_given_an_encoding():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for folder in ("tests", "tools", "benchmarks")
        for path in sorted((ROOT / folder).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and lacks_encoding(node)
    ]
    assert not found, "These calls need an encoding:\n" + "\n".join(found)
