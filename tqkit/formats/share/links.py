"""A Binder link that opens a share code in the table. The code travels in the link itself."""

import json
import os
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from tqkit.engine.errors import BadValue

LONGEST = 4000  # servers refuse about twice that, and Binder's redirects escape a link again
PAGE = "tqkit/play.ipynb"  # in the repository

_CHECKOUT = Path(__file__).parents[3]
_SHORT = re.compile(r"[\w-]+/[\w.-]+")
_SCP = re.compile(r"(?:[^@/]+@)?([\w.-]+\.\w+):(?!/)(.+)")
_REF = re.compile(r"\w[\w./+-]{0,199}")
_HOSTS = {"gh": "https://github.com/", "gl": "https://gitlab.com/"}
_NO_REPOSITORY = (
    "A link needs the public repository that Binder builds tqkit from. Give it as repo=, or set "
    "TQKIT_REPO, to OWNER/NAME on GitHub or to a git address. For a site from `tqkit site`, "
    "give site=, or set TQKIT_SITE. The share code works without either."
)


class Origin(NamedTuple):
    """Where this copy of tqkit came from. Either may be empty."""

    repo: str
    commit: str


def _git(*arguments: str, within: Path | None = None) -> str:
    import subprocess

    command = ["git", "-C", str(within or _CHECKOUT), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=5, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()


def _origin() -> Origin:
    if (repo := os.environ.get("BINDER_REPO_URL")) and (url := os.environ.get("BINDER_REF_URL")):
        commit = re.search("[0-9a-f]{40}$", url)  # only some hosts' addresses end in it
        return Origin(repo, commit[0] if commit else _git("rev-parse", "HEAD", within=Path()))
    if (_CHECKOUT / ".git").exists():
        # Binder can only build a commit that has been pushed.
        pushed = _git("merge-base", "HEAD", "@{upstream}")
        return Origin(_git("remote", "get-url", "origin"), pushed or _git("rev-parse", "HEAD"))
    installed = json.loads(metadata.distribution("tqkit").read_text("direct_url.json") or "{}")
    commit = installed.get("vcs_info", {}).get("commit_id", "")
    return Origin(installed["url"] if commit else "", commit)


def _provider(repo: str) -> str | None:
    """Returns Binder's name for a repository, without any user name or password."""
    if _SHORT.fullmatch(repo):
        return f"gh/{repo.removesuffix('.git')}"
    if scp := _SCP.fullmatch(repo):
        repo = f"https://{scp[1]}/{scp[2]}"
    try:
        parts = urlsplit(repo if "://" in repo else f"https://{repo}")
        host, port = parts.hostname or "", parts.port if parts.scheme.startswith("http") else None
    except ValueError:
        return None
    if "@" in parts.query + parts.fragment:  # what looks like the host is part of a password
        return None
    path = parts.path.partition("/-/")[0].strip("/").removesuffix(".git")
    if "." not in host.strip(".") or not re.fullmatch(r"[\w./~-]+", path) or parts.scheme == "file":
        return None
    if host.removeprefix("www.") == "github.com":
        return f"gh/{'/'.join(path.split('/')[:2])}" if "/" in path else None
    if host == "gitlab.com":
        return f"gl/{quote(path, safe='')}"
    return "git/" + quote(f"https://{host}{f':{port}' if port else ''}/{path}", safe="")


def _source(repo: str | None, ref: str | None) -> tuple[str | None, str]:
    """Returns Binder's name for tqkit's repository, or None if none is known, and the version."""
    if not (isinstance(repo, str | None) and isinstance(ref, str | None)):
        raise BadValue("repo and ref are text, such as 'OWNER/NAME' and 'v1.0'.")
    origin, named = _origin(), repo or os.environ.get("TQKIT_REPO")
    provider = _provider((named or origin.repo).strip())
    if provider is None and named:  # the address isn't repeated, since it may hold a password
        raise BadValue(f"That isn't a repository's address. {_NO_REPOSITORY}")
    ref = ref or os.environ.get("TQKIT_REF") or origin.commit or f"v{metadata.version('tqkit')}"
    if not _REF.fullmatch(ref):
        raise BadValue("ref is a release's tag or a commit, such as 'v1.0'.")
    return provider, ref


def git_source(repo: str | None = None, ref: str | None = None) -> tuple[str | None, str]:
    """Returns the address and the version that a link would use, as pip needs them."""
    provider, ref = _source(repo, ref)
    if provider is None:
        return None, ref
    kind, _, path = provider.partition("/")
    return _HOSTS.get(kind, "") + unquote(path), ref


def build_link(code: str, repo: str | None = None, ref: str | None = None) -> str:
    provider, ref = _source(repo, ref)
    if provider is None:
        raise BadValue(_NO_REPOSITORY)
    urlpath = quote(f"voila/render/{PAGE}?s={code}", safe="")
    link = f"https://mybinder.org/v2/{provider}/{quote(ref, safe='')}?urlpath={urlpath}"
    if len(link) > LONGEST:
        raise BadValue(
            f"This game needs a link of {len(link):,} characters, and one of more than {LONGEST:,} "
            "may not arrive. Send the file from game.save(path), or game.share_code() as text."
        )
    return link
