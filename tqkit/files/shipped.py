"""The scenarios that come with tqkit."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable

from tqkit.core.display import Shown
from tqkit.core.names import Names, fold
from tqkit.files.document import Document, parse


@dataclass(frozen=True)
class Scenario:
    """Its `name` is what `tq.load` takes."""

    name: str
    _file: Traversable

    def document(self) -> Document:
        return parse(self._file.read_text("utf-8"), self.name)

    @property
    def title(self) -> str:
        return str(self.document().data["title"])

    @property
    def about(self) -> str:
        return str(self.document().data.get("about", ""))

    def __repr__(self) -> str:
        return f"{self.name}: {self.title}"


class Scenarios(Names[Scenario], Shown):
    def exact(self, text: str) -> Scenario | None:
        return super().exact("-".join(fold(text).split()))

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.values()))


def _found(folder: Traversable) -> list[Scenario]:
    entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
    here = [Scenario(e.name.removesuffix(".yaml"), e) for e in entries if e.name.endswith(".yaml")]
    return here + [scenario for entry in entries if entry.is_dir() for scenario in _found(entry)]


SCENARIOS = Scenarios("scenario", ((s.name, s) for s in _found(files("tqkit") / "scenarios")))
