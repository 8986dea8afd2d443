"""Card packs: an owner's values, laid over ours field by field. A scenario's own go on top."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from tqkit.engine.adventure import ADVENTURES, Adventure, Plan, Setup
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.cards.scopes import BadWord
from tqkit.engine.editions import Edition
from tqkit.engine.names import fold, quoted, suggestion
from tqkit.engine.rulebook.base_numbers import Setting, Sourced
from tqkit.engine.rulebook.sources import OWNER, Source
from tqkit.formats import setups
from tqkit.formats.editions import edition_of, every_edition
from tqkit.formats.limits import MOST_CARDS, MOST_PROBLEMS
from tqkit.formats.packs import entries, keywords, later_names, naming, plans, slips
from tqkit.formats.yaml.document import Document, Keys, Problem, file_error
from tqkit.history.header import Values
from tqkit.history.notes import where

_MOST_KEPT = 2_000_000  # bytes of entries, which leaves a saved game room for its moves


class PackLayer(NamedTuple):
    """The part of a document that has `cards`, `numbers` and `adventures`."""

    doc: Document
    path: Keys = ()
    problems: Sequence[Problem] = ()  # that reading it has already found
    shared: bool = False  # a file of its own, which may hold both games' cards

    def part(self, key: str) -> Any:
        data = self.doc.data
        for step in (*self.path, key):
            data = (data or {}).get(step)
        return data or ()

    def adventures(self) -> tuple[list[plans.Entry], list[Problem]]:
        return plans.read(self.doc, self.path, self.part(plans.KEY))


@cache
def games() -> tuple[Adventure, ...]:
    """Returns one Adventure of each game."""
    return tuple({each.system.package: each for each in ADVENTURES.values()}.values())


@cache
def settings() -> dict[str, Setting[Any]]:
    return {name: s for game in games() for name, s in game.system.numbers.settings().items()}


class Stock:
    """One game's cards, numbers and Adventures, as the layers so far have left them."""

    def __init__(
        self, adventure: Adventure, edition: Edition | None = None, on: Catalog[Card] | None = None
    ) -> None:
        """`on` takes the place of the built-in cards."""
        self.adventure = adventure
        self._edition, self._on = edition, on
        self.numbers: dict[str, Sourced[Any]] = {}
        self.set_aside: list[str] = []  # the cards and Adventures that fit only another edition
        self._model = adventure.system.card
        self._cards: dict[str, Card] = {}
        self._own_names: set[str] = set()  # folded, of the cards that the layers have touched
        self._entries: dict[str, dict[str, Any]] = {}
        self._written: dict[str, Any] = {}
        self._own_entries: dict[str, dict[str, Any]] = {}  # without what came with a game
        self._own_numbers: dict[str, Any] = {}
        self._plans: dict[str, Plan] = {}
        self._own_plans: dict[str, Plan] = {}
        self._dealt_groups: set[str] = set()  # folded, of the layers' Adventures
        self._defined_by: plans.Entry | None = None  # the entry of this stock's own Adventure

    # The edition and its cards are read on first use, as `other_game` seldom needs them.
    @cached_property
    def edition(self) -> Edition:
        return self._edition or edition_of(self.adventure)

    @cached_property
    def _ours(self) -> Catalog[Card]:
        return self._on or setups.catalog(self.adventure, self.edition)

    @property
    def catalog(self) -> Catalog[Card]:
        return self._ours.with_cards(self._cards.values()) if self._cards else self._ours

    def checked_adventure(self) -> Adventure:
        """Returns the Adventure. A pack's is checked again, against every layer's cards."""
        if self._defined_by is None:
            return self.adventure
        plan, problems = self._defined_by.checked(self.catalog)
        if problems:
            raise file_error(self._defined_by.doc.name, problems)
        return plan.adventure(self.adventure.origin)

    def setup(self, players: object, options: object, seed: object, bare: bool = False) -> Setup:
        adventure, cards, edition = self.checked_adventure(), self.catalog, self.edition
        if adventure.own_plan:
            cards = Catalog(cards.values(), (*adventure.titles(cards), *cards.in_game))
        return setups.setup(adventure, cards, players, options, seed, edition, bare, self.numbers)

    @property
    def laid(self) -> Values:
        """What has been laid since the last `take`, with one entry for each card."""
        return Values(tuple(self._entries.values()), dict(self._written), _written(self._plans))

    @property
    def mine(self) -> Values:
        """What the user's own packs have laid."""
        cards = tuple(self._own_entries.values())
        return Values(cards, self._own_numbers, _written(self._own_plans))

    def take(self) -> Values:
        """Returns what has been laid, and starts a new list."""
        values, self._entries, self._written, self._plans = self.laid, {}, {}, {}
        return values

    def lay(self, pack: PackLayer, source: Source) -> None:
        """Applies a pack, checking the other game's entries too. One error lists every problem."""
        own: list[tuple[Keys, Mapping[str, Any]]] = []
        others, problems = own.copy(), [*pack.problems]
        defined, unread = pack.adventures()
        if unread:  # Its new groups would be reported as unknown, which would mislead.
            raise file_error(pack.doc.name, [*problems, *unread])
        for stock in (self, self.other_game):
            stock._dealt_groups |= {fold(name) for each in defined for name in each.plan.groups()}
        is_ours, is_theirs = self._entry_test(), self.other_game._entry_test()
        for index, entry in enumerate(pack.part("cards")):
            place = ((*pack.path, "cards", index), entry)
            if pack.shared and (elsewhere := self._other_edition_for(entry)):
                problems += elsewhere._lay_cards(pack.doc, [place], source)
                self.set_aside += elsewhere._entries.keys()
            else:
                foreign = pack.shared and not is_ours(entry) and is_theirs(entry)
                (others if foreign else own).append(place)
        problems += self._lay_cards(pack.doc, own, source) if own else []
        problems += self.other_game._lay_cards(pack.doc, others, source) if others else []
        # A card that was refused would be missed by each Adventure that names it.
        for each in () if problems else defined:
            is_this_games = each.package == self.adventure.system.package
            problems += (self if is_this_games else self.other_game)._lay_plan(each, source)
        numbers: set[str] = set()
        for name, value in dict(pack.part("numbers")).items():
            if len(problems) > MOST_PROBLEMS:
                break
            problems += self._lay_number(pack, name, value, source)
            if (key := entries.key_of(name)) in numbers:
                line = pack.doc.line((*pack.path, "numbers", name))
                problems.append(Problem(line, f"The key {key!r} is given twice."))
            numbers.add(key)
        if problems := problems or self._size_problems():
            raise file_error(pack.doc.name, problems)

    def _lay_plan(self, entry: plans.Entry, source: Source) -> list[Problem]:
        """Checks and keeps an Adventure. One that needs another edition's cards is set aside."""
        own = self.adventure.own_plan
        if own and own.as_written() == entry.plan.as_written():
            self._defined_by = entry
        plan, problems = entry.checked(self.catalog)
        if not problems:
            self._plans[plan.key] = plan
            if source is OWNER:
                self._own_plans[plan.key] = plan
            return []
        if source.sent and entry is self._defined_by:
            return []  # Its cards may be in the user's packs, so `checked_adventure` decides.
        editions = (setups.catalog(self.adventure, each) for each in every_edition(self.adventure))
        fits = any(not entry.checked(ours.with_cards(self._cards.values()))[1] for ours in editions)
        if not fits:
            return problems
        self.set_aside.append(f"Adventure {entry.plan.name}")
        return []

    def _other_edition_for(self, entry: Mapping[str, Any]) -> "Stock | None":
        """Returns another edition of either game, if the entry changes a card that only it has.

        A pack describes a box, so it has to fit the games of every edition.
        """
        fields = {entries.key_of(key): value for key, value in entry.items() if value}
        if "new" in fields or fold(str(fields.get("name"))) in self._own_names:
            return None
        for stock in (self, self.other_game):
            for edition in (stock.edition, *every_edition(stock.adventure)):
                if entries.named_by(fields, setups.catalog(stock.adventure, edition)):
                    return None if edition is stock.edition else Stock(stock.adventure, edition)
        return None

    def _size_problems(self) -> list[Problem]:
        """Checks the packs' total size, since a saved game has to hold all their entries."""
        kept = [*self._entries.values()]
        if len(kept) > MOST_CARDS:
            text = f"With it, the game would pass the limit of {MOST_CARDS:,} cards."
            return [Problem(None, text)]
        if len(repr(kept).encode(errors="replace")) > _MOST_KEPT:
            return [Problem(None, "With it, the game's cards would pass the limit of 2 MB.")]
        return []

    @cached_property
    def other_game(self) -> "Stock":
        package = self.adventure.system.package
        return Stock(next(game for game in games() if game.system.package != package))

    def _entry_test(self) -> Callable[[Mapping[str, Any]], bool]:
        """Returns a test of whether an entry is about this game."""
        known = cache(lambda: self.catalog)

        def is_ours(entry: Mapping[str, Any]) -> bool:
            fields = {entries.key_of(k): value for k, value in entry.items() if value is not None}
            if fields.get("type") and not slips.is_placeholder(fields["type"]):
                return fold(str(fields["type"])) in self._model.PRINTED
            if (card := entries.named_by(fields, known())) is None:
                return False
            if _fits(fields, card):
                return True
            # Both games have a Fireball. An entry with a cost can only be about one of them.
            namesake = entries.named_by(fields, self.other_game.catalog)
            return not (namesake and _fits(fields, namesake))

        return is_ours

    def _lay_cards(
        self, doc: Document, given: Sequence[tuple[Keys, Mapping[str, Any]]], source: Source
    ) -> list[Problem]:
        self._give_way([entry for _, entry in given], source)
        known = self.catalog
        problems: list[Problem] = []
        lines: dict[str, int] = {}
        paths: dict[str, Keys] = {}
        for path, entry in given:
            if len(problems) > MOST_PROBLEMS:
                break
            try:
                card, kept = entries.card_of(entry, known, self._model, source, self._dealt_groups)
                if "type" not in kept and kept.keys() <= {"new", *card.identity}:
                    continue  # a template's row that nobody has filled in
                if first := lines.get(fold(card.listed_title)):
                    raise ValueError(
                        f"{card} already has an entry, at {where(first)}: merge the two."
                    )
                self._keep(card, kept, known, source)
                lines[fold(card.listed_title)] = doc.line(path)
                paths[fold(card.listed_title)] = path
            except (ValidationError, BadWord) as error:
                problems += self._problems_in(doc, path, entry, error)
            except slips.Slip as error:
                written = [key for key in entry if entries.key_of(key) == error.key]
                problems.append(Problem(doc.line((*path, *written[:1])), str(error)))
            except ValueError as error:
                problems.append(Problem(doc.line(path), str(error)))
        touched = [card for card in self._cards.values() if fold(card.listed_title) in lines]
        self._free_names(touched)
        together = self.catalog
        clashes = naming.clashes(touched, (*known.values(), *self._cards.values()))
        for card in touched:
            try:
                if clash := clashes.get(card.listed_title):
                    raise ValueError(clash)
                card.check_among(together)
                if entries.FORMAT not in self._entries.get(card.listed_title, ()):
                    keywords.check_asked(card, together)
            except ValueError as error:
                path = paths[fold(card.listed_title)]
                line = (
                    doc.line_of(error.text, path) if isinstance(error, BadWord) else doc.line(path)
                )
                problems.append(Problem(line, f"{card.listed_title}: {error}"))
        return problems

    def _problems_in(
        self, doc: Document, path: Keys, entry: Mapping[str, Any], error: ValidationError | BadWord
    ) -> list[Problem]:
        """Returns an entry's problems. Each names the card, whose first line may be far off."""
        if isinstance(error, BadWord):
            found = [Problem(doc.line_of(error.text, (*path, *error.path)), str(error))]
        else:
            found = doc.invalid(error, path, [*self._model.fields(), *entries.EXTRA_KEYS])
        if not (name := str(entries.tidied(entry).get("name") or "")[:60]):
            return found
        return [each._replace(text=f"{name}: {each.text.removeprefix('this: ')}") for each in found]

    def _give_way(self, given: Sequence[Mapping[str, Any]], source: Source) -> None:
        oldest = setups.catalog(self.adventure, edition_of(self.adventure, 1))
        contested = later_names.contested(given, self._ours, oldest, source)
        if untouched := [card for card in contested if card.listed_title not in self._cards]:
            self._ours = later_names.given_way(self._ours, untouched, oldest)

    def _keep(
        self, card: Card, entry: dict[str, Any], known: Catalog[Card], source: Source
    ) -> None:
        """Keeps the card, and one entry that says all that the layers so far say of it."""
        title, earlier = card.listed_title, self._entries.get(card.listed_title, {})
        merged = entries.merged(earlier, entry)
        if entries.FORMAT in earlier:  # a single entry can't be read by two formats
            card, merged = entries.card_of(merged, known, self._model, source)
        self._cards[title], self._entries[title] = card, merged
        self._own_names |= set(map(fold, card.names))
        if source is OWNER:
            self._own_entries[title] = entries.merged(self._own_entries.get(title, {}), entry)

    def _free_names(self, touched: Sequence[Card]) -> None:
        """Undoes the renaming of any card whose new name a later layer has given to its own card.

        A lesson that makes up a Crab has to work for an owner who calls another card that.
        """
        own = {card.listed_title for card in touched}
        taken = {fold(title) for title in own}
        for title, card in self._cards.items():
            if card.called and title not in own and fold(card.title) in taken:
                self._cards[title] = card.changed({"called": None}, card.sources["name"])

    def _lay_number(self, pack: PackLayer, name: str, value: Any, source: Source) -> list[Problem]:
        path, key = (*pack.path, "numbers", name), entries.key_of(name)
        own = self.adventure.system.numbers.settings()
        known = settings() if pack.shared else own
        if key not in known:
            text = f"There is no base number {quoted(name)}. {suggestion(key, known)}"
            return [Problem(pack.doc.line(path), text)]
        if value is None or value == "" or slips.is_not_given(value):
            return []
        try:
            read = TypeAdapter(known[key].kind).validate_python(_as_ours(value, known[key]))
        except ValidationError as error:
            found = pack.doc.invalid(error, path, ())
            return [Problem(p.line, p.text.replace("this", key, 1)) for p in found]
        if key in own:
            self.numbers[key] = Sourced(read, source)
            self._written[key] = list(read) if isinstance(read, tuple) else read
            if source is OWNER:
                self._own_numbers[key] = self._written[key]
        return []


def _fits(fields: Mapping[str, Any], card: Card) -> bool:
    given = (key for key in fields if key not in entries.EXTRA_KEYS)
    return all(key in card.fields() and card.reads(key) for key in given)


def _written(kept: Mapping[str, Plan]) -> tuple[dict[str, Any], ...]:
    return tuple(plan.as_written() for plan in kept.values())


def _as_ours(value: Any, setting: Setting[Any]) -> Any:
    """Returns the value with words spelt as in ours, and a lone item as a list if ours is one."""
    ours = setting.ours.value
    if not isinstance(ours, tuple):
        return fold(entries.scalar(value)) if isinstance(value, str) else value
    words = {fold(each): each for each in ours if isinstance(each, str)}
    items = entries.items(value)
    if not isinstance(items, list):
        return items
    return [words.get(fold(each), each) if isinstance(each, str) else each for each in items]
