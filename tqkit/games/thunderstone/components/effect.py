"""The shape of a card's effect: when, if, cost, do. The words themselves are in `words`."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, get_args

from pydantic import Field, PlainValidator, model_validator

from tqkit.engine.cards.card import Data, Number, parts_of
from tqkit.engine.cards.kinds import is_a
from tqkit.engine.cards.scopes import Scope
from tqkit.engine.cards.vocabulary import OneOrMore, Word, sentence
from tqkit.engine.display import public
from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import RULES, Citation, Rule, RuleId, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.things import Piece

CARD_TEXT = rule(
    "card.text",
    ASSUMED,
    "A card does what its text says, even against a rule, and \u201ccannot\u201d beats "
    "\u201cmay\u201d. The text of Monsters and rooms is never optional.",
)

# A trait holds for as long as its card does. An ability is the Champion's to use or not.
# A trigger happens by itself at its moment.
Trait = Literal["always", "aboard", "in the dungeon", "game end"]
Ability = Literal[
    "village",
    "dungeon",
    "village or dungeon",
    "voyage",
    "purchase",
    "spoils",
    "village or spoils",
    "dungeon or spoils",
]
# A reaction can come at any point in a turn.
Reaction = Literal[
    "you discard",
    "you destroy",
    "you buy",
    "you gain",
    "you use",
    "you wield",
    "you leave",
    "you move",
    "you level up",
    "you heal",
    "you are wounded",
]
# A replacement comes first, and may prevent what was about to happen.
Replacement = Literal["would discard", "would destroy", "would be wounded"]
Trigger = Literal[
    "revealed",
    "discarded",
    "destroyed",
    "gained",
    "placed",
    Reaction,
    Replacement,
    "room discard",
    "alert",
    "before battle",
    "after battle",
    "reward",
    "victory",
    "lost battle",
    "end of battle",
    "end of turn",
    "complete",
    "incomplete",
    "first ability",
    "second ability",
    "third ability",
]
LAIR_ABILITIES = ("first ability", "second ability", "third ability")
When = Literal[Trait, Ability, Trigger]
ABILITIES = get_args(Ability)
REACTIONS = get_args(Reaction)
REPLACEMENTS = get_args(Replacement)

TRAITS = get_args(Trait)
HEADINGS = {when: when.title() for when in get_args(When)} | {
    "always": "",
    "aboard": "While aboard",
    "game end": "At the game's end",
    "village or dungeon": "Village or Dungeon",
    "voyage": "While voyaging",
    "purchase": "After a purchase",
    "village or spoils": "Village or Spoils",
    "dungeon or spoils": "Dungeon or Spoils",
    "in the dungeon": "While it is in the Dungeon",
    **{f"you {verb}": f"After you {verb} a card" for verb in ("discard", "destroy", "buy", "gain")},
    "you use": "After you use a card or Gear",
    "you wield": "After you wield a Weapon",
    "you leave": "As you leave a room",
    "you move": "After you move into a room",
    "you level up": "After you level up a Hero",
    "you heal": "After you heal a Wound",
    "you are wounded": "After you suffer Wounds",
    "would discard": "If you would discard a card",
    "would destroy": "If you would destroy a card",
    "would be wounded": "If you would suffer Wounds",
    "destroyed": "If an effect destroys it",
    "gained": "When you gain it",
    "placed": "As it is placed in a room",
    "lost battle": "After a lost battle",
    "end of battle": "Once a battle is over",
    "room discard": "After a room makes you discard",
    "victory": "After a won battle",
    "end of turn": "As your turn ends",
    "revealed": "When revealed",
    "discarded": "If an effect discards it",
}


class Bonus(NamedTuple):
    """What a card adds to a value, or forbids."""

    value: str
    amount: int
    origin: Piece[Any]
    justification: Citation
    hero: Piece[Any] | None = None  # the card that it is tied to, such as the Hero who has a Skill
    kind: str = "card"  # without a `hero`, the kind of card whose Skill or price it changes
    detail: str = ""  # what it gives or cancels, where that is no number
    is_limit: bool = False  # the amount is the most that the value can be

    def covers(self, piece: Piece[Any]) -> bool:
        return self.hero == piece if self.hero else is_a(piece.card, self.kind)


# A `Context` holds a table, whose cards hold these effects, so this module can't import it.
# The same goes for the types of `words.appraisal`, which are `Any` here.
AnyContext = Any


class QuestWord(Word):
    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        """Yields the word's own limits, and those of each selector and measure in its fields."""
        yield from super().all_scopes()
        for text in (getattr(self, name) for name in type(self).model_fields):
            if isinstance(text, str):
                yield from ((text, scope) for scope in getattr(text, "scopes", ()))


class Condition(QuestWord, family="condition"):
    """A question that an effect asks. Each has its own `holds`, `text` and `usual_chance`."""

    rule: ClassVar[Rule | None] = None  # the rule that an effect with this condition cites

    def holds(self, ctx: AnyContext) -> bool:
        raise NotImplementedError

    @cached_property
    def words(self) -> str:
        """Its `text`, which is slow to work out, and which every refusal by it quotes."""
        return self.text()

    def finding(self, ctx: AnyContext) -> str:
        """Returns a line for the log that says whether the condition holds."""
        return f"{ctx.piece} asks that {self.words}: {'yes' if self.holds(ctx) else 'no'}"

    def nearness(self, ctx: Any, step: float) -> float:
        """Returns the bot's guess at the chance that the condition holds when the game ends.

        `step` is the chance of making up for each one that is missing of a number.
        """
        return 1 if self.holds(ctx) else step / 2

    def usual_chance(self, deck: Any) -> float:
        """Returns the bot's guess at the chance that the condition holds on an average turn."""
        raise NotImplementedError(f"{self.word!r} has no usual chance")

    @property
    def chancy(self) -> bool:
        """Whether the answer waits on a die or a card that the effect has yet to turn up."""
        return False

    @property
    def reads_battle(self) -> bool:
        """Whether the answer may depend on the Monster or the room. False makes the bot faster."""
        return True

    def suits(self, _weapon: Any, _hero: Any) -> bool:
        """Whether giving that Weapon to that Hero makes the condition hold."""
        return False


class Action(QuestWord, family="action"):
    """Something that an effect does. Each has its own `run`, `text` and `add_worth`."""

    preparatory: ClassVar[bool] = False  # it only serves later words, as the roll of a die does
    chancy: ClassVar[bool] = False  # it rolls a die, or turns up a card
    gives: ClassVar[Literal["attack", "xp"] | None] = None  # the bot plans battles around these
    adds_dungeon_phase: ClassVar[bool] = False

    @property
    def delayed(self) -> "tuple[str, tuple[Action, ...]] | None":
        return None

    async def run(self, ctx: AnyContext) -> None:
        raise NotImplementedError

    @property
    def ranks_earned(self) -> int:
        """The Ranks that the action earns, which the bot plans battles around."""
        return 0

    def add_worth(self, gain: Any, bot: Any, times: float) -> None:
        """Adds to `gain` what the bot can expect of the action, multiplied by `times`."""
        raise NotImplementedError(f"{self.word!r} has no worth")

    def growth(self, _measure: str) -> float:
        """Returns how many times the action's number counts for each 1 of that measure."""
        return 0

    @property
    def levelled_kind(self) -> str | None:
        """The kind of Hero that the action levels up, if any."""
        return None

    def pointless(self, _ctx: AnyContext) -> Refusal | None:
        """Returns why the action would do nothing now, or None if it would do something."""
        return None

    def unaffordable(self, ctx: AnyContext) -> Refusal | None:
        """Returns why the action can't be paid in full as a cost, or None if it can."""
        return self.pointless(ctx)

    @property
    def is_a_price(self) -> bool:
        """Whether the Champion gives something up by it, so that it can't be skipped."""
        return False

    @property
    def holds_others(self) -> bool:
        return any(isinstance(part, Action) and part is not self for part in parts_of(self))

    def wounds_in_store(self, _ctx: AnyContext) -> int:
        """Returns how many Wound tokens the action is sure to deal."""
        return 0

    def as_cost(self) -> str:
        return self.as_deed()

    def as_deed(self) -> str:
        """Returns its text as something to do, which can follow "you may" or "to"."""
        return self.text().removeprefix("you may ")

    def as_sequel(self) -> str:
        """Returns its text as it follows another action of an ability."""
        return f", then {self.text()}"


class Standing(Action):
    """An action that a trait may have. Anywhere else it lasts until the turn ends."""

    @property
    def value(self) -> str:
        raise NotImplementedError

    @property
    def guard(self) -> str:
        """While its amount is worked out, the traits with the same guard are left out."""
        return self.value

    @property
    def aim(self) -> str | None:
        """The selector of the cards that it changes, if it names any."""
        return None

    def bonuses(self, ctx: AnyContext) -> Iterator[Bonus]:
        raise NotImplementedError

    @property
    def constant(self) -> bool:
        """Whether the bonuses are the same on every table. True makes the bot faster."""
        return False

    @property
    def reads_battle(self) -> bool:
        """Whether the bonuses may depend on the Monster or the room."""
        return not self.constant


Conditions = Annotated[
    tuple[Annotated[Condition, PlainValidator(Condition.read)], ...], OneOrMore, Field(max_length=8)
]
Actions = Annotated[
    tuple[Annotated[Action, PlainValidator(Action.read)], ...], OneOrMore, Field(max_length=8)
]


@public("when")
class Effect(Data):
    when: When
    """Its moment."""
    conditions: Conditions = Field((), alias="if")
    """All of these have to hold."""
    cost: Actions = ()
    """For an ability: what is paid first."""
    do: Actions
    """What happens, in order."""
    once: Literal["turn", "game"] | None = None
    """A limit, for all copies together."""
    repeatable: bool = False
    """For an ability with a cost: it may be used as often as it is paid for."""
    completed: bool = False
    """For a Side Quest: it works once the quest is completed, and not before."""
    rank: Number = 0
    """The Champion's Prestige Rank that unlocks it."""
    until_rank: Number | None = None
    """And the Rank that replaces it."""
    cites: RuleId | None = None  # a rule about this very card
    stated: bool = False  # the cited rule states the whole effect, so it needs no other source
    wording: str = ""  # says what follows the heading, where the usual words would be a book's

    @model_validator(mode="after")
    def _fits_its_moment(self) -> Self:
        if self.when in TRAITS:
            for action in self.do:
                if not (isinstance(action, Standing) or action.free_text):
                    lasts = f"{self.when!r} is for what lasts"
                    raise ValueError(f"{action.text()!r} needs a moment such as 'dungeon': {lasts}")
        if self.cost and not self.optional:
            raise ValueError(f"only an ability has a cost, and {self.when} isn't one")
        if self.once and self.when in TRAITS:
            raise ValueError(f"a trait has no limit, and {self.when} is one")
        if self.repeatable and (self.once or not self.cost):
            raise ValueError("a repeatable ability needs a cost, and has no 'once'")
        return self

    @property
    def optional(self) -> bool:
        return self.when in ABILITIES

    @cached_property
    def chancy(self) -> bool:
        parts = (part for part in parts_of(self) if isinstance(part, Action | str))
        return any(getattr(part, "chancy", False) for part in parts)

    @cached_property
    def looks_back(self) -> bool:
        """Whether it reads cards that it has moved or picked."""
        texts = (part.lower() for part in parts_of(self) if isinstance(part, str))
        return any("this way" in text or "that card" in text for text in texts)

    @cached_property
    def waits_on_its_cost(self) -> bool:
        """Whether what it can do is known only once its cost is paid."""
        discards = any(cost.word == "discard" for cost in self.cost)
        reads = (part.lower() for part in parts_of(self.do) if isinstance(part, str))
        return any("this way" in text for text in reads) or (discards and self.has("recover"))

    def has(self, word: str) -> bool:
        return any(isinstance(part, Word) and part.word == word for part in parts_of(self))

    @cached_property
    def adds_dungeon_phase(self) -> bool:
        return any(isinstance(part, Action) and part.adds_dungeon_phase for part in parts_of(self))

    @cached_property
    def rule(self) -> Rule:
        implied = (condition.rule for condition in self.conditions if condition.rule)
        return RULES[self.cites] if self.cites else next(implied, CARD_TEXT)

    def unlocked(self, rank: int) -> bool:
        return self.rank <= rank and (self.until_rank is None or rank < self.until_rank)

    def applies(self, ctx: AnyContext) -> bool:
        if (self.rank or self.until_rank) and not self.unlocked(ctx.t[ctx.champion.rank]):
            return False
        if self.completed and ctx.piece not in ctx.t[ctx.champion.finished]:
            return False
        return not self.conditions or all(condition.holds(ctx) for condition in self.conditions)

    def text(self, heading: str = "") -> str:
        body = self.do[0].text() if self.do else ""
        if self.cost and self.do:
            body = f"{listed(cost.as_cost() for cost in self.cost)} to {self.do[0].as_deed()}"
        for last, action in pairwise(self.do):
            if last.holds_others:  # A new sentence shows where the words that it holds end.
                body += f". Then {action.text()}"
            else:
                body += action.as_sequel() if self.optional else f"; {action.text()}"
        if self.conditions:
            body = f"if {listed(each.text() for each in self.conditions)}, {body}"
        body = self.wording or body
        heading = heading or HEADINGS[self.when]
        limit = f", once per {self.once}" if self.once else ""
        limit = ", any number of times" if self.repeatable else limit
        text = f"{heading}{limit}: {sentence(body)}" if heading else sentence(body)
        text = f"Once completed. {text}" if self.completed else text
        until = f" (until Rank {self.until_rank})" if self.until_rank else ""
        return f"Rank {self.rank}{until}. {text}" if self.rank else text
