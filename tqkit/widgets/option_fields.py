"""The launcher's controls for an Adventure's options, made from the options themselves."""

from html import escape
from typing import Any

import ipywidgets as w

from tqkit.core.adventure import Adventure, Choice, ListOption, Option, Reading
from tqkit.files import setups
from tqkit.thunderstone.card import CLASSES, QuestCard
from tqkit.thunderstone.selection import PARTS
from tqkit.thunderstone.setup import Quest
from tqkit.widgets.fields import box, discard, labelled


class OptionFields:
    def __init__(self) -> None:
        self.widget = box("tq-options")
        self.controls: dict[str, Any] = {}
        self.lists: dict[str, list[Any]] = {}
        self._usual: dict[str, object] = {}

    @property
    def chosen(self) -> dict[str, Any]:
        """Only what differs from the Adventure as it comes."""
        values = {name: control.value for name, control in self.controls.items()}
        for name, menus in self.lists.items():
            values[name] = [menu.value for menu in menus if menu.value]
        return {name: value for name, value in values.items() if value != self._usual[name]}

    def offer(self, adventure: Adventure) -> None:
        """Switches and choices that were changed stay so. The lists are the new Adventure's."""
        kept, old = self.chosen, self.widget.children
        self.controls, self.lists, self._usual = {}, {}, {}
        switches: list[Any] = []
        choices: list[Any] = []
        readings, lists = [], []
        for option in adventure.options:
            if isinstance(option, ListOption):
                if isinstance(adventure, Quest):
                    lists.append(self._list(option, adventure))
            elif len(option.choices) > 1:
                control = self._control(option, kept.get(option.name))
                if isinstance(option, Reading):
                    readings.append(box("tq-reading", control, w.HTML(escape(option.about))))
                else:
                    (switches if isinstance(control, w.Checkbox) else choices).append(control)
        groups = [box("tq-fields", *choices), box("tq-switches", *switches)]
        folds = {"Readings of unclear rules": readings, "Your own selection of cards": lists}
        groups += [
            w.Accordion([box("tq-fold", *parts)], titles=[title])
            for title, parts in folds.items()
            if parts
        ]
        self.widget.children = groups
        for group in old:
            discard(group)

    def _control(self, option: Option, kept: Choice | None) -> Any:
        usual = self._usual[option.name] = option.choices[0]
        value = kept if kept in option.choices else usual
        if isinstance(usual, bool):
            label = _words(option.name)
            control = w.Checkbox(value, description=label, tooltip=option.about, indent=False)
        else:
            menu = w.Dropdown(options=[(_words(c), c) for c in option.choices], value=value)
            control = labelled(_words(option.name), menu, option.about)
        self.controls[option.name] = control
        return control

    def _list(self, option: ListOption, quest: Quest) -> Any:
        part, usual = PARTS[option.name], getattr(quest.selection, option.name)
        cards: Any = setups.catalog(quest, {}).values()
        entries = sorted((_shelf(card), name) for name, card in part.candidates(cards).items())
        names = [(f"{name} ({shelf})" if shelf else name, name) for shelf, name in entries]
        menus = [
            w.Dropdown(options=[*[("At random", "")] * (not usual), *names], value=name)
            for name in usual or [""] * part.size
        ]
        self.lists[option.name], self._usual[option.name] = menus, list(usual)
        for n, menu in enumerate(menus, 1):
            labelled(_words(f"{part.what} {n}" if part.size > 1 else part.what), menu, option.about)
        return box("tq-list", *menus)


def _words(name: object) -> str:
    text = str(name).replace("_", " ")
    return text[0].upper() + text[1:]


def _shelf(card: QuestCard) -> str:
    """What a legal list is balanced by."""
    if card.type == "hero":
        return ", ".join(filter(card.has, CLASSES))
    if card.type in ("monster", "room"):
        return "I" * card.level
    return "" if card.type == "guardian" else card.type.title()
