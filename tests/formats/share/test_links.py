"""Binder links. Nothing here is fetched."""

import os
from urllib.parse import parse_qs, urlsplit

import pytest

import tqkit as tq
from tests.installs import git, needs_git
from tqkit.formats.share import links

COMMIT = "0123456789abcdef" * 2 + "01234567"


@pytest.fixture(autouse=True)
def nowhere(tmp_path, monkeypatch):
    """A copy of tqkit with no settings and no checkout."""
    for name in list(os.environ):
        if name.startswith(("TQKIT_RE", "BINDER_", "GIT_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr(links, "_CHECKOUT", tmp_path)


@pytest.fixture
def game():
    return tq.load("giant-rat")


@pytest.fixture
def checkout(tmp_path):
    git("init", "--initial-branch=main", cwd=tmp_path)
    git("commit", "--allow-empty", "--message=First", cwd=tmp_path)
    return lambda *arguments: git(*arguments, cwd=tmp_path)


def spec(link):
    return urlsplit(link).path.removeprefix("/v2/")


def test_the_code_travels_inside_urlpath(game):
    link = game.link("owner/name", "v1.0")
    assert link.startswith("https://mybinder.org/v2/gh/owner/name/v1.0?urlpath=voila%2Frender%2F")
    query = parse_qs(urlsplit(link).query)
    assert query == {"urlpath": [f"voila/render/tqkit/play.ipynb?s={game.share_code()}"]}


@needs_git
@pytest.mark.parametrize(
    ("remote", "provider"),
    [
        ("git@github.com:owner/name.git", "gh/owner/name"),
        ("ssh://git@github.com:22/owner/name.git", "gh/owner/name"),
        ("https://me:secret@github.com/owner/name.git", "gh/owner/name"),
        ("https://secret@github.com/owner/name/?token=secret", "gh/owner/name"),
        ("https://oauth2:se@cret@gitlab.com/group/sub/name.git", "gl/group%2Fsub%2Fname"),
        ("https://gitlab.com/group/name/-/tree/main", "gl/group%2Fname"),
        ("https://me:secret@git.example:8443/a.git", "git/https%3A%2F%2Fgit.example%3A8443%2Fa"),
    ],
)
def test_the_remote_gives_the_repository_and_no_password(game, checkout, remote, provider):
    checkout("remote", "add", "origin", remote)
    assert spec(game.link()) == f"{provider}/{checkout('rev-parse', 'HEAD')}"
    assert game.link(remote) == game.link()
    assert "cret" not in game.link()


@needs_git
def test_the_link_pins_the_last_commit_that_was_pushed(game, checkout):
    pushed = checkout("rev-parse", "HEAD")
    checkout("remote", "add", "origin", "git@github.com:owner/name.git")
    checkout("update-ref", "refs/remotes/origin/main", pushed)
    checkout("branch", "--set-upstream-to=origin/main")
    checkout("commit", "--allow-empty", "--message=Second")
    assert spec(game.link()) == f"gh/owner/name/{pushed}"


@needs_git
def test_an_argument_beats_a_setting_which_beats_the_remote(game, checkout, monkeypatch):
    checkout("remote", "add", "origin", "git@github.com:remote/name.git")
    monkeypatch.setenv("TQKIT_REPO", "setting/name")
    monkeypatch.setenv("TQKIT_REF", "v2")
    assert spec(game.link()) == "gh/setting/name/v2"
    assert spec(game.link("argument/name", "tags/v3")) == "gh/argument/name/tags%2Fv3"


def test_on_binder_the_link_is_to_the_same_build(game, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    monkeypatch.setenv("BINDER_REF_URL", f"https://github.com/owner/name/tree/{COMMIT}")
    assert spec(game.link()) == f"gh/owner/name/{COMMIT}"


def test_with_no_checkout_the_link_pins_the_release(game):
    assert spec(game.link("owner/name")) == f"gh/owner/name/v{links.metadata.version('tqkit')}"


@needs_git
@pytest.mark.parametrize("remote", [None, "/srv/tqkit", "../tqkit", "file:///srv/tqkit.git"])
def test_no_address_is_invented(game, checkout, remote):
    if remote:
        checkout("remote", "add", "origin", remote)
    with pytest.raises(tq.BadValue, match=r"TQKIT_REPO.*share code works without"):
        game.link()


@pytest.mark.parametrize(
    "arguments",
    [
        ("https://me:secret@github.com",),
        ("https://me:se/secret@git.example/a",),
        ("https://first.last:12/secret?x@git.example/a",),
        ("first.last:secret@git.example/a",),
        ("owner/name", "v1?token=secret"),
        (["secret"],),
    ],
)
def test_a_bad_address_is_refused_and_not_repeated(game, arguments):
    with pytest.raises(tq.BadValue) as caught:
        game.link(*arguments)
    assert "secret" not in repr(caught.value)


def test_a_link_too_long_offers_the_file(game):
    game.about = os.urandom(links.LONGEST).hex()
    with pytest.raises(tq.BadValue, match=r"more than 4,000 .* game\.save"):
        game.link("owner/name")
    assert tq.load(game.share_code()).about == game.about
