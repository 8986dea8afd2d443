"""A site's YAML parser gives what libyaml gives: the same values, on the same lines."""

import os
import random
import re
from pathlib import Path

import pytest
import yaml

import tqkit as tq
from tqkit.formats.yaml import nodes
from tqkit.formats.yaml.pure_parser import PureParser

ROUNDS = 20 * int(os.environ.get("TQKIT_FUZZ", "200"))
SPOILT_TAG = re.compile(r"![^\w\s!]")
PIECES = [
    *"\t\t\t  \n\n??::,,[]{}#-'\"|>&*!%\\@a1\r\x85\u2028\ufeff\u00e9\U0001f600",
    *(": ", ":\t", "- ", "? ", " #", "\t#", "\n  ", "\n\t", "\r\n", "\n---", "\n...", "key: "),
    *("|-\n  ", ">+2", "&a ", "*a", "!!str", "\\ud800", "\\Uffffffff", "%YAML 1.2\n---\n"),
]


def located(node):
    if not hasattr(node, "lines"):
        return node
    return type(node), [(key, line, located(node[key])) for key, line in node.lines.items()]


def outcome(text, parser):
    """The values with their lines, or else the first line that is refused."""
    try:
        return located(nodes.of_yaml(text, parser))
    except nodes.Unreadable as error:
        # With a spoilt tag and a second fault, each parser may rightly name another line.
        return "refused", None if SPOILT_TAG.search(text) else error.args[0]
    except nodes.Mistyped as error:
        return "refused", error.args[0][0]


def spoilt_texts():
    files = sorted(Path(tq.__file__).parent.rglob("*.yaml"))
    sources = [path.read_text("utf-8").splitlines(keepends=True) for path in files]
    rng = random.Random(0)
    for _ in range(ROUNDS):
        lines = rng.choice(sources)
        start = rng.randrange(len(lines))
        text = "".join(lines[start : start + rng.randrange(6)])
        for _ in range(rng.randint(1, 3 if text else 9)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(PIECES) + text[at + rng.randrange(2) :]
        yield text


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[x?y, z]", ["x?y", "z"]),
        ("{b: c?}", {"b": "c?"}),
        ("a:\tb\t# note\nc: d\te\t\n", {"a": "b", "c": "d\te"}),
        ("a: |\t# note\n  b\n", {"a": "b\n"}),
        ("a: [b,\n\t'c'\t]", {"a": ["b", "c"]}),
    ],
)
def test_it_reads_what_pyyamls_own_refuses(text, meant):
    assert nodes.of_yaml(text, PureParser) == meant


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="needs libyaml")
def test_spoilt_files_come_out_as_libyaml_has_them():
    differing = [
        t for t in spoilt_texts() if outcome(t, PureParser) != outcome(t, yaml.CSafeLoader)
    ]
    assert sorted(differing, key=len)[:5] == []
