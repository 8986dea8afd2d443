"""Spoilt input gets one of tqkit's own errors, or works.

`make fuzz` is the long mode: `TQKIT_FUZZ` inputs for each target, and new ones every time.
"""

import os
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tqkit as tq
from tests.robustness.targets import TARGETS, played
from tqkit.formats import opening
from tqkit.formats.packs import pack_reader

LONG = int(os.environ.get("TQKIT_FUZZ", "0"))
fuzzing = settings(max_examples=LONG or 25, derandomize=not LONG, deadline=None, database=None)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.__name__)
@fuzzing
@given(seed=st.integers(0, 2**64))
def test_spoilt_input_gives_only_our_errors(folder, target, seed):
    with suppress(tq.Error):
        target(Random(f"{target.__name__} {seed}"), folder)


@fuzzing
@given(st.binary(), st.sampled_from([b"", b"tqkit: 1\n", b"name,cost\n", b"PK\3\4", b"tq1x0"]))
def test_any_bytes_give_only_our_errors(raw, start):
    with pytest.raises(tq.FileError):
        opening.uploaded(start + raw, "upload")
    for name in ("pack.csv", "pack.yaml"):
        with suppress(tq.FileError):
            pack_reader.uploaded(name, start + raw)


@fuzzing
@given(st.text(st.characters()))
def test_any_text_gives_only_our_errors(text):
    game = played()[0].fork()
    for read in (game.play, game.why_not, game.why, game.__getitem__, game.luck, game.goto):
        with suppress(tq.Error):
            read(text)


@fuzzing
@given(
    st.text(
        st.sampled_from("a \n\r\t#:-'\"\\\x85\xa0\u2028\ufeff")
        | st.characters(exclude_categories=["Cs"])
    )
)
def test_any_note_is_saved_to_the_letter(folder, text):
    game = tq.scenario("skirmish", table="bare")
    game.about = f"<{text}>"
    game.save(folder / "noted.yaml")
    assert tq.load(folder / "noted.yaml").about == tq.load(game.share_code()).about == f"<{text}>"
