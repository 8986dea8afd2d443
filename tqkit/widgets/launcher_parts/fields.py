"""The launcher's building blocks, which `launcher.css` styles."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from tqkit.engine.errors import Error


def box(css_class: str, *children: Any) -> Any:
    return w.Box(children).add_class(css_class)


def labelled(label: str, control: Any, about: str = "") -> Any:
    """Returns the control with a label of its own, which a screen reader ties to it."""
    control.description, control.tooltip = label, about or None
    return control.add_class("tq-field")


def allowed(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except Error:
        return False
    return True


def discard(widget: Any) -> None:
    """Close a widget with all its parts. Otherwise the kernel and the page keep them for good."""
    parts = (getattr(widget, name, None) for name in ("layout", "style"))
    for part in (*getattr(widget, "children", ()), *filter(None, parts)):
        discard(part)
    widget.close()
