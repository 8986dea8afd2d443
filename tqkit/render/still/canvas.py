"""SVG primitives. All text and attributes pass through here, and are escaped."""

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tqkit.render.art import art
from tqkit.render.layout import Box
from tqkit.render.model.parts import SeatView, SourceKind
from tqkit.render.still.lettering import Font, Run

Attribute = str | float | None

FAMILIES = {
    "sans": "Helvetica,Arial,sans-serif",
    "serif": "Palatino,Palatino Linotype,P052,Times,serif",
    "mono": "Menlo,Consolas,monospace",
}
# What XML can't hold even as a reference, and the controls that would reorder their neighbours.
_UNFIT = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape(text: str) -> str:
    return html.escape(_UNFIT.sub("\ufffd", text), quote=False).replace('"', "&quot;")


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def color(name: str) -> str:
    """Returns the theme's colour of that name. Any other paint is returned as it is."""
    return art()["colors"].get(name, name)


def element(tag: str, markup: str = "", /, **attributes: Attribute) -> str:
    for paint in ("fill", "stroke", "stop_color"):
        if isinstance(given := attributes.get(paint), str):
            attributes[paint] = color(given)
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{markup}</{tag}>" if markup else f"<{tag}{written}/>"


def _styled(font: Font, within: Font) -> dict[str, Attribute]:
    return {
        "font_size": font.size if font.size != within.size else None,
        "font_family": FAMILIES[font.family] if font.family != within.family else None,
        "font_weight": 700 if font.bold and not within.bold else None,
        "font_style": "italic" if font.italic and not within.italic else None,
        "letter_spacing": font.spacing if font.spacing != within.spacing else None,
    }


class Shape(NamedTuple):
    """An element that isn't written yet, so that it can still be moved."""

    tag: str
    markup: str
    attributes: dict[str, Attribute]
    x: float = 0
    y: float = 0

    def __str__(self) -> str:
        tag, markup, attributes, x, y = self
        if tag != "g":
            return element(tag, markup, x=x or None, y=y or None, **attributes)
        moved = f"translate({number(x)} {number(y)})" if x or y else ""
        moved += str(attributes.get("transform", ""))
        return element(tag, markup, **attributes | {"transform": moved or None})

    @property
    def movable(self) -> bool:
        """Whether `x` and `y` move all of it. Otherwise it has to go into a group."""
        pinned = ' x="' in self.markup or self.attributes.keys() & {"transform", "clip_path"}
        return self.tag == "g" or (self.tag in ("text", "rect", "use") and not pinned)


def _written(shapes: Sequence[Shape]) -> str:
    return "".join(map(str, shapes))


class Canvas:
    """Collects shapes in painting order, and what the legend must then explain."""

    FONT = Font(10)  # the root's, which text needn't repeat

    def __init__(self, seats: Sequence[SeatView] = ()) -> None:
        self.seats = seats  # whom the pawns and dice stand for
        self.sources: set[SourceKind] = set()
        self.shows_change = False
        self._parts: list[Shape] = []
        self._definitions: dict[str, str] = {}
        self._stamps: dict[str, str] = {}

    def markup(self) -> str:
        return element("defs", "".join(self._definitions.values())) + _written(self._parts)

    def add(self, tag: str, markup: str = "", /, **attributes: Attribute) -> None:
        x, y = (float(attributes.pop(axis, 0) or 0) for axis in "xy")
        self._parts.append(Shape(tag, markup, attributes, x, y))

    def define(self, name: str, tag: str, markup: str = "", /, **attributes: Attribute) -> str:
        """Define something once, however often it is asked for. Returns a reference to it."""
        if name not in self._definitions:
            self._definitions[name] = element(tag, markup, id=name, **attributes)
        return f"#{name}"

    @contextmanager
    def aside(self) -> Iterator[list[Shape]]:
        """Collects the shapes drawn meanwhile, and keeps them off the canvas."""
        outer, self._parts = self._parts, []
        yield self._parts
        self._parts = outer

    @contextmanager
    def group(
        self, x: float = 0, y: float = 0, scale: float = 1, **more: Attribute
    ) -> Iterator[None]:
        with self.aside() as shapes:
            yield
        if scale != 1:
            more["transform"] = f"scale({scale:.3g})"
        # Moving each shape takes fewer bytes than a group does.
        if any(more.values()) or not all(shape.movable for shape in shapes):
            shapes = [Shape("g", _written(shapes), more)]
        self._parts += [shape._replace(x=shape.x + x, y=shape.y + y) for shape in shapes]

    @contextmanager
    def stamp(self, x: float = 0, y: float = 0) -> Iterator[None]:
        """A group that is likely to recur. Equal ones are written out once."""
        with self.aside() as shapes:
            yield
        markup = _written(shapes)
        name = self._stamps.setdefault(markup, f"s{len(self._stamps)}")
        self.add("use", href=self.define(name, "g", markup), x=x, y=y)

    def place(self, box: Box, x: float, y: float) -> None:
        with self.group(round(x * 2) / 2, round(y * 2) / 2):
            self._parts += box.shapes

    def scenery(self, name: str, width: float, height: float, /, **colors: str) -> None:
        """Paints a piece of the live table's art, cut to a size."""
        markup = art()["scenery"][name].format_map({k: color(v) for k, v in colors.items()})
        edge = element("rect", width=width, height=height)
        clip = self.define(f"c{width:.0f}x{height:.0f}", "clipPath", edge)
        shapes = self.define(f"a-{name.replace(' ', '-')}", "g", markup)
        self.add("use", href=shapes, clip_path=f"url({clip})")

    def rect(self, x: float, y: float, w: float, h: float, fill: str, **more: Attribute) -> None:
        self.add("rect", x=x, y=y, width=w, height=h, fill=fill, **more)

    def circle(self, x: float, y: float, r: float, fill: str, **more: Attribute) -> None:
        self.add("circle", cx=x or None, cy=y or None, r=r, fill=fill, **more)

    def path(self, d: str, fill: str, **more: Attribute) -> None:
        self.add("path", d=d, fill=fill, **more)

    def line(self, d: str, stroke: str, width: float | None = None, **more: Attribute) -> None:
        self.path(d, "none", stroke=stroke, stroke_width=width, **more)

    def icon(self, name: str, x: float, y: float, size: float, fill: str | None = None) -> None:
        """`x` and `y` are its top left corner. With no fill, it takes its group's."""
        scale = f"{size / art()['icon_grid']:.3f}".lstrip("0")
        shape = self.define(f"i-{name}", "path", d=art()["icons"].get(name))
        moved = f"matrix({scale} 0 0 {scale} {x:.0f} {y:.0f})"
        self.add("use", href=shape, transform=moved, fill=fill)

    def fade(self, top: str, bottom: str) -> str:
        """A fill that runs from one colour down to another."""
        stops = element("stop", stop_color=top) + element("stop", offset=1, stop_color=bottom)
        name = f"f{top}{bottom}".replace("#", "")
        return f"url({self.define(name, 'linearGradient', stops, x2=0, y2=1)})"

    def text(
        self, text: str, x: float, y: float, font: Font, fill: str, anchor: str | None = None
    ) -> None:
        """Writes on the baseline `y`."""
        self.lines([text] if text else [], round(x, 1), y, 0, font, fill, anchor)

    def lines(
        self,
        lines: Sequence[str],
        x: float,
        y: float,
        step: float,
        font: Font,
        fill: str,
        anchor: str | None = None,
    ) -> None:
        """Lines of one style, the first on the baseline `y`."""
        if lines:
            rest = "".join(element("tspan", escape(line), x=x, dy=step) for line in lines[1:])
            style = _styled(font, self.FONT)
            words = escape(lines[0]) + rest
            self.add("text", words, x=x, y=y, fill=fill, text_anchor=anchor, **style)

    def runs(self, runs: Sequence[Run], x: float, y: float, font: Font, fill: str) -> None:
        spans = (
            escape(text) if own == font else element("tspan", escape(text), **_styled(own, font))
            for text, own in runs
        )
        self.add("text", "".join(spans), x=x, y=y, fill=fill, **_styled(font, self.FONT))
