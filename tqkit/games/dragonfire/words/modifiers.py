"""Words that change a number for a time. `rules.standing` looks them up."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from tqkit.engine.cards.card import Name, Number, Signed
from tqkit.engine.cards.scopes import Scope, Site, nowhere
from tqkit.engine.names import quoted
from tqkit.games.dragonfire.components import moments
from tqkit.games.dragonfire.components import scopes as limits
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import LASTING, Copy, Lasting
from tqkit.games.dragonfire.components.effect import WORDED_AT, Standing
from tqkit.games.dragonfire.components.moments import Period
from tqkit.games.dragonfire.components.tracks import Color
from tqkit.games.dragonfire.words import picking
from tqkit.games.dragonfire.words.appraisal import CARD, GOLD, HP, Appraiser
from tqkit.games.dragonfire.words.language import Cards, Scaled, Selection, character_of, selector

About = Literal["encounter", "character", "table"]
DISCARDED = "the played cards are discarded before it is read, so 'played' never holds"
_LENGTHS = {"round": 1.3, "scene": 2.5, "game": 5}  # to the bot, in turns


def is_continuous(site: Site) -> bool:
    return bool(site.effect.when == "continuous")


class Modifier(Standing):
    """Applies to you or the encounter, or to `each` or `one` of what a selector names.

    A continuous one with no selector applies to its card's character, or those inside its
    Location, or with a Dragonfire card to all. On an encounter, it may be about that encounter.
    """

    ABOUT: ClassVar[About] = "character"
    EACH: ClassVar[float] = 0  # what each point of it is worth to the bot
    needs_a_player = False
    scopes: ClassVar[tuple[Scope, ...]] = (
        Scope("a continuous effect lasts as long as its card", never=("continuous",)).only(
            "with `until`", lambda site: site.word.until
        ),
        Scope(
            "its time is up at once. Say 'until'", never=("turn end", "round end", "short rest")
        ).only("without `until`", lambda site: not site.word.until),
        Scope("nobody can pick for a continuous effect", never=("continuous",)).only(
            "with `one`, or at random",
            lambda site: site.word.one or selector(site.word.each or "card").order == "random",
        ),
    )

    each: Selection | None = None
    one: Selection | None = None
    until: Literal[Period, "next attack", "next purchase"] | None = None

    @model_validator(mode="after")
    def _names_its_own_sort(self) -> Self:
        if self.each and self.one:
            raise ValueError("say 'each' or 'one', and not both")
        text = self.each or self.one
        if text and self.about == "table":
            raise ValueError(f"{self.word!r} is for the whole table, so it takes no selector")
        if text and selector(text).sort not in (f"{self.about}s", "anything"):
            found = f"{quoted(str(text))} names {selector(text).sort}"
            raise ValueError(f"{found}, where {self.about}s are wanted")
        return self

    @property
    def about(self) -> About:
        return self.ABOUT

    @property
    def is_aimed(self) -> bool:
        return self.about == "encounter" and not (self.each or self.one)

    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        yield from super().all_scopes()
        if self.is_aimed:
            yield from ((self.word, scope) for scope in limits.ON_THE_ENCOUNTER)

    def names(self, ctx: Context, subject: Copy | None) -> bool | None:
        if not self.each:
            return None
        # On an encounter, "other" and "the encounter" go by that one, and not by the subject.
        ctx = ctx.but(target=ctx.piece) if ctx.piece.card.track else ctx
        return subject is not None and selector(self.each).fits(ctx, subject)

    def suits(self, ctx: Context, card: Copy | None) -> bool:
        text = getattr(self, "card", None)
        return not text or (card is not None and selector(text).fits(ctx, card))

    @property
    def selection(self) -> tuple[str, int | str]:
        usual = "the encounter" if self.about == "encounter" else "you"
        return (self.each, "all") if self.each else (self.one or usual, 1)

    def _period(self, when: str) -> str | None:
        if self.until or when == "continuous":
            return self.until
        return "round" if when in limits.BETWEEN_TURNS else "turn"

    async def run(self, ctx: Context) -> None:
        t = ctx.t
        until = str(self._period(t.running[-1][1].when))
        for piece in await picking.pick(
            ctx, *self.selection, lambda bot, each: self.worth_on(bot, ctx, each)
        ):
            who = character_of(ctx, piece)
            amount = self.amount(ctx.but(character=who) if who else ctx.but(target=piece))
            subject = None if self.about == "table" else who or piece
            told = _with_duration(self.says(t.name_of(piece), amount), until)
            lasting = Lasting(ctx.piece, ctx.character, self, until, subject, amount, told)
            t[LASTING] = (*t[LASTING], lasting._replace(them=ctx.them, color=ctx.color))
            ctx.log(told)

    def says(self, subject: str, amount: int | str) -> str:
        """Returns the clause for a subject in the singular, or with none for the usual one."""
        raise NotImplementedError

    @property
    def subject(self) -> str:
        when, card_type = WORDED_AT.get()
        if self.is_aimed:
            is_general = when == "continuous" and card_type != "encounter"
            return "" if is_general else "the encounter"
        words = picking.named(*self.selection)
        return {"you": "", "them": "each of them"}.get(words, words)

    def in_full(self, amount: int | str) -> str:
        return _with_duration(self.says(self.subject, amount), self._period(WORDED_AT.get()[0]))

    @property
    def stated(self) -> int | str:
        """The amount that its text gives."""
        return 1

    def text(self) -> str:
        return self.in_full(self.stated)

    @property
    def _length(self) -> float:
        return _LENGTHS.get(self.until or "turn", 1)

    def usual(self, seats: int) -> float:
        """Returns its worth to the bot, on one subject for one turn."""
        return self.EACH

    def worth_on(self, bot: Appraiser, ctx: Context, piece: Copy) -> float:
        """The stronger an encounter, or the threat to a character, the more it matters."""
        who = character_of(ctx, piece)
        stakes = bot.threat_to(who) if who else bot.attack.get(piece.id, 0)
        return self.usual(len(bot.t.seats)) * self._length * (0.8 + 0.1 * stakes)

    def worth(self, seats: int) -> float:
        subjects = picking.usual_count(self.each, "all", seats) if self.each else 1
        return self.usual(seats) * self._length * subjects

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return picking.best_worth(ctx, *self.selection, lambda each: self.worth_on(bot, ctx, each))


IN_THE_FIGHT = (
    *Modifier.scopes,
    limits.BEFORE_THE_ATTACK.only("without `until`", lambda site: not site.word.until),
)


def _with_duration(words: str, until: str | None) -> str:
    if until == "next attack" and words.endswith(" from an attack"):
        return words.removesuffix("an attack") + "the next attack"
    if until in ("next attack", "next purchase"):
        return f"{words} for the {until}"
    return f"{words} this {moments.PERIODS[until]}" if until else words


def more(amount: int | str) -> str:
    """Returns `2 more` or `2 less`."""
    return f"{str(amount).lstrip('-')} {'less' if str(amount).startswith('-') else 'more'}"


def signed(amount: int | str) -> str:
    return str(amount) if str(amount).startswith("-") else f"+{amount}"


def of_kind(card: str | None, usual: str = "card") -> str:
    """Returns the words for each card that a modifier's `card` names."""
    return picking.named(card, "all") if card else f"each {usual}"


class Numeric(Modifier, Scaled):
    """A modifier whose own value is a number."""

    @property
    def number(self) -> int:
        return int(getattr(self, self.word))

    def amount(self, ctx: Context) -> int:
        return self.scaled(self.number, ctx)

    def text(self) -> str:
        return self.worded(self.in_full, self.number)

    def usual(self, seats: int) -> float:
        return self.EACH * self.on_average(self.number, seats)


class Attack(Numeric, word="attack"):
    """Adds Attack Strength, or only to those of one `color`. Tokens get none unless selected."""

    ABOUT, EACH = "encounter", -HP
    scopes = (
        *Modifier.scopes,
        nowhere(
            "with `played`", lambda site: is_continuous(site) and site.asks("played"), DISCARDED
        ),
    )

    attack: Signed
    color: Color | None = None

    def names(self, ctx: Context, subject: Copy | None) -> bool | None:
        is_left_out = not self.each and subject is not None and subject.card.type != "encounter"
        return False if is_left_out else super().names(ctx, subject)

    def suits(self, ctx: Context, card: Copy | None) -> bool:
        return ctx.target is not None and self.color in (None, ctx.target.card.color)

    def says(self, subject: str, amount: int | str) -> str:
        if subject:
            color = f", if {self.color}," if self.color else ""
            return f"{subject}{color} has {signed(amount)} Attack Strength"
        return f"{self.color or 'all'} encounters have {signed(amount)} Attack Strength"


class Bounty(Numeric, word="bounty"):
    """Adds to the gold of an encounter that you defeat, before it is dealt round."""

    ABOUT, EACH = "encounter", GOLD
    bounty: Signed

    def says(self, subject: str, amount: int | str) -> str:
        return f"defeating {subject or 'an encounter'} pays the party {more(amount)} gold"


class Expose(Numeric, word="expose"):
    """The encounter takes that much more from each card that damages it, or from each `card`."""

    ABOUT, EACH = "encounter", 1.5
    scopes = IN_THE_FIGHT
    expose: Signed
    color: Color = "colorless"
    card: Cards | None = None

    def says(self, subject: str, amount: int | str) -> str:
        color = "" if self.color == "colorless" else f" {self.color}"
        takes = f"takes {more(amount)}{color} damage from {of_kind(self.card)}"
        return f"{subject or 'the encounter'} {takes}"


class Immune(Modifier, word="immune"):
    """The encounter ignores damage of that colour, `level` damage, or `all` of a turn's damage."""

    ABOUT, EACH = "encounter", -1
    scopes = IN_THE_FIGHT
    immune: Literal[Color, "level", "all"]

    def says(self, subject: str, amount: int | str) -> str:
        return f"{subject or 'the encounter'} ignores {self.immune} damage"


class Edge(Numeric, word="edge"):
    """Adds damage on your turn, to your first target or first encounter faced."""

    EACH = 1
    scopes = IN_THE_FIGHT
    edge: Signed
    color: Color = "colorless"

    def says(self, subject: str, amount: int | str) -> str:
        damage = f"{more(amount)} {self.color} damage"
        return f"{subject} deals {damage} in a turn" if subject else f"deal {damage} on your turn"


class Boost(Numeric, word="boost"):
    """Each of your cards that deals damage deals that much more, or each such `card` does."""

    EACH = 1.5
    scopes = IN_THE_FIGHT
    boost: Signed
    color: Color = "colorless"
    card: Cards | None = None

    def says(self, subject: str, amount: int | str) -> str:
        color = "" if self.color == "colorless" else f" {self.color}"
        played = f"that {subject} plays" if subject else "that you play"
        return f"{of_kind(self.card)} {played} deals {more(amount)}{color} damage"


def _does(subject: str, verb: str) -> str:
    return f"{subject} {verb}s" if subject else f"you {verb}"


class Armor(Numeric, word="armor"):
    """Takes that much off each attack on you. A negative number adds to it."""

    EACH = HP
    scopes = IN_THE_FIGHT
    armor: Signed

    def says(self, subject: str, amount: int | str) -> str:
        change = more(str(amount)[1:] if str(amount).startswith("-") else f"-{amount}")
        return f"{_does(subject, 'take')} {change} damage from an attack"


class Price(Numeric, word="price"):
    """Adds to what you pay for a card of the Market, or for each such `card`."""

    EACH = -GOLD
    price: Signed
    card: Cards | None = None

    def says(self, subject: str, amount: int | str) -> str:
        return f"{_does(subject, 'pay')} {more(amount)} gold for {of_kind(self.card)}"


class Replenish(Numeric, word="replenish"):
    """Adds to the 2 cards that you draw when you replenish."""

    EACH = CARD
    replenish: Signed

    def says(self, subject: str, amount: int | str) -> str:
        return f"{_does(subject, 'draw')} {more(amount)} when replenishing"


class SmallHand(Numeric, word="small_hand"):
    """Adds to the 3 cards that you may hold and still replenish."""

    EACH = 0.5
    small_hand: Signed

    def says(self, subject: str, amount: int | str) -> str:
        return f"{subject or 'you'} may hold {more(amount)} and still replenish"


class Uses(Numeric, word="uses"):
    """Adds to how often you can use each ability that has a limit, or those of each such `card`."""

    EACH = 1
    uses: Number
    card: Cards | None = None

    def says(self, subject: str, amount: int | str) -> str:
        times = f"{more(amount)} time{'' if str(amount) == '1' else 's'}"
        return f"{subject or 'you'} may use {of_kind(self.card, 'ability')} {times}"


class Slots(Numeric, word="slots"):
    """Adds to the Market's six slots. It takes effect as the Market is next refilled."""

    ABOUT, EACH = "table", 0.2
    slots: Signed

    def says(self, subject: str, amount: int | str) -> str:
        return f"the Market has {more(amount)} slot{'' if str(amount).lstrip('-') == '1' else 's'}"


class Recheck(Modifier, word="recheck"):
    """Each of your Skill Checks is made twice, and the `better` or the `worse` result counts."""

    recheck: Literal["better", "worse"]

    def says(self, subject: str, amount: int | str) -> str:
        checks = f"{_does(subject, 'make')} each Skill Check twice"
        return f"{checks}, and the {self.recheck} result counts"

    def usual(self, seats: int) -> float:
        return 0.4 if self.recheck == "better" else -0.4


class Grant(Modifier, word="grant"):
    """Gives the encounter a keyword, or a colour's name, for selectors to find it by."""

    ABOUT = "encounter"
    scopes = (*Modifier.scopes, Scope("it is given at a moment", never=("continuous",)))

    grant: Name

    @property
    def about(self) -> About:
        text = self.each or self.one
        return "character" if text and selector(text).sort == "characters" else "encounter"

    def says(self, subject: str, amount: int | str) -> str:
        return f"{subject or 'the encounter'} counts as {self.grant}"
