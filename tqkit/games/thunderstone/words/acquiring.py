"""Words that bring or take Gear, and that bring new cards: gained, bought or levelled into."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator

from tqkit.engine.cards import kinds
from tqkit.engine.cards.card import Number
from tqkit.engine.cards.kinds import Kind, Prize
from tqkit.engine.cards.scopes import nowhere
from tqkit.engine.effects.selectors import at_random
from tqkit.engine.rulebook.sums import Term
from tqkit.engine.state.decisions import Refusal, choose
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.card import DECK_TYPES
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Action
from tqkit.games.thunderstone.components.quest_table import Copy
from tqkit.games.thunderstone.rules import (
    epic,
    hand,
    levelling,
    market,
    triggers,
    wounds,
)
from tqkit.games.thunderstone.words import fields
from tqkit.games.thunderstone.words.appraisal import Appraiser, Deck, Gain
from tqkit.games.thunderstone.words.fields import Measured, Selected, pick
from tqkit.games.thunderstone.words.measures import selector
from tqkit.games.thunderstone.words.selectors import ON_SALE

GearName = Literal["Lantern Token", "Iron Rations", "Potion", "Gear"]

_DESTINATIONS = {"discard": "", "hand": ", into your hand", "deck": ", onto your deck"}


def _is_beyond_reach(text: str) -> bool:
    chosen = selector(text)
    is_own = chosen.where.lower().startswith((" in your ", " that you own"))
    return is_own or not kinds.could_be(chosen.kind, DECK_TYPES)


class Acquiring(Action):
    """A word that brings a new card, to the discard pile unless `to` says otherwise."""

    to: Literal["discard", "hand", "deck"] = "discard"

    async def arrived(self, ctx: Context, piece: Copy | None) -> None:
        t, champion = ctx.t, ctx.champion
        if piece is None or piece.card.type == "gear":
            return
        ctx.note_moved("gained", piece)
        if self.to == "hand" and piece in t[champion.discard]:
            text = f"{champion} takes {piece} into the hand"
            await hand.take(t, champion, piece, champion.discard, ctx.justification, text)
        elif self.to == "deck" and piece in t[champion.discard]:
            text = f"{champion} puts {piece} on top of the deck"
            t.move([piece], champion.discard, champion.deck, ctx.justification, text)

    @property
    def destination(self) -> str:
        return _DESTINATIONS[self.to]


class Receive(Acquiring, word="gain"):
    """The Champion gains a Gear token (`Gear` is a choice), the top Treasure, or a card on sale.

    A selector may say where else the card is, as in `card revealed this way`.
    """

    scopes = (
        nowhere(
            "for a Gear token, with `to`",
            lambda site: site.word.gain in get_args(GearName) and site.word.to != "discard",
            "a Gear token goes to no pile of cards",
        ),
        nowhere(
            "for a card that can't join a deck",
            lambda site: not site.word.is_named and _is_beyond_reach(site.word.gain),
            "it takes a card for your deck, which isn't yours already",
        ),
    )

    gain: Annotated[Literal[GearName, "Treasure"] | Selected, Field(union_mode="left_to_right")]

    @field_validator("gain", mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        names = (*get_args(GearName), "Treasure")
        return next((name for name in names if name.lower() == str(given).lower()), given)

    @property
    def is_named(self) -> bool:
        return self.gain in (*get_args(GearName), "Treasure")

    def _options(self, ctx: Context) -> list[Copy]:
        t = ctx.t
        piles = (*market.STACKS, slots.BOX, slots.REVEALED, slots.DESTROYED, ctx.champion.tucked)

        def able(piece: Copy) -> bool:
            return piece.card.type in DECK_TYPES and any(piece in t[pile] for pile in piles)

        return selector(self.gain).pieces(ctx, ON_SALE, able)

    def pointless(self, ctx: Context) -> Refusal | None:
        if self.is_named or self._options(ctx):
            return None
        return Refusal(ctx.rule, f"There is no {selector(self.gain).noun()} to gain.")

    async def run(self, ctx: Context) -> None:
        t, champion, title = ctx.t, ctx.champion, str(self.gain)
        if title == "Treasure":
            found = await market.gain_treasure(t, champion, ctx.justification, ctx.piece)
            await self.arrived(ctx, found)
        elif self.is_named:
            if title == "Gear":
                prompt = "choose a Gear token"
                title = (await choose(champion, t.gear_on_sale, ctx.rule, prompt)).title
            market.gain_gear(t, champion, title, ctx.justification)
        elif options := self._options(ctx):
            prompt = f"choose a card to gain for {ctx.piece}"
            if piece := await pick(ctx, selector(title), options, prompt):
                pile = t.pile_of(piece)
                t.move(
                    [piece], pile, champion.discard, ctx.justification, f"{champion} gains {piece}"
                )
                t.sum_up(champion, "gained", piece.title)
                if pile in market.STACKS:
                    await epic.show_top(t, pile)
                await triggers.gained(t, champion, piece, ctx.piece)
                await self.arrived(ctx, piece)

    def text(self) -> str:
        if not self.is_named:
            return f"gain {selector(self.gain).some(1)}{self.destination}"
        what = "Gear token of your choice" if self.gain == "Gear" else self.gain
        return f"gain 1 {what}{self.destination}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        deck = bot.deck
        if self.is_named:
            gain.vp += times * (deck.treasure if self.gain == "Treasure" else deck.gear)
        elif (ctx := bot.ctx) and not selector(self.gain).area().chancy:
            gain.vp += times * max((deck.acquiring(p.card) for p in self._options(ctx)), default=0)
        else:
            gain.vp += times * 0.6 * deck.point


class Supply(Acquiring, word="supply"):
    """The Champion gains a copy of that card from a supply that never runs out."""

    supply: Prize

    async def run(self, ctx: Context) -> None:
        t, champion = ctx.t, ctx.champion
        (piece,) = t.make(t.cards[self.supply])
        t.move([piece], None, champion.discard, ctx.justification, f"{champion} gains {piece}")
        await triggers.gained(t, champion, piece, ctx.piece)
        await self.arrived(ctx, piece)

    def text(self) -> str:
        return f"gain 1 {self.supply} from its supply{self.destination}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        card = bot.ctx.t.cards[self.supply] if bot.ctx else None
        gain.vp += times * (bot.deck.acquiring(card) if card else 0.3 * bot.deck.point)


class Lose(Action, word="lose"):
    """The Champion loses `count` Gear tokens. `Gear` is a choice, and `random Gear` is by a die."""

    lose: Literal[GearName, "random Gear"]
    count: Annotated[
        Annotated[int, Field(ge=1, le=99)] | Literal["all"] | Measured,
        Field(union_mode="left_to_right"),
    ] = 1

    @property
    def is_a_price(self) -> bool:
        return True

    def _number(self, ctx: Context) -> int:
        return len(self._tokens(ctx)) if self.count == "all" else fields.count(self.count, ctx)

    @property
    def _noun(self) -> str:
        return "Gear token" if self.lose.endswith("Gear") else self.lose

    def _tokens(self, ctx: Context) -> list[Copy]:
        held = ctx.t[ctx.champion.gear]
        return [token for token in held if self._noun in ("Gear token", token.card.name)]

    def pointless(self, ctx: Context) -> Refusal | None:
        none = f"{ctx.champion} has no {self.lose.removeprefix('random ')}."
        return None if self._tokens(ctx) else Refusal(ctx.rule, none)

    def unaffordable(self, ctx: Context) -> Refusal | None:
        if 0 < len(self._tokens(ctx)) < self._number(ctx):
            return Refusal(ctx.rule, f"{ctx.champion} can't {self.text()}.")
        return self.pointless(ctx)

    async def run(self, ctx: Context) -> None:
        for _ in range(min(len(self._tokens(ctx)), self._number(ctx))):
            tokens = self._tokens(ctx)
            token = tokens[0]
            if self.lose == "Gear" and self.count != "all":
                token = await choose(ctx.champion, tokens, ctx.rule, "choose a Gear token to lose")
            elif self.lose == "random Gear":
                token = await at_random(ctx.t, tokens)
            text = ctx.says(f"{ctx.champion} loses {token}")
            ctx.t.move([token], ctx.champion.gear, None, ctx.justification, text)

    def text(self) -> str:
        many = self._noun if self._noun.endswith("s") else f"{self._noun}s"
        if self.count == "all":
            return f"give up all your {many}"
        chance = " at random" if self.lose == "random Gear" else ""
        if isinstance(self.count, str):
            return f"give up X {many}{chance} (where X is {fields.in_words(self.count)})"
        return f"give up {self.count} {self._noun if self.count == 1 else many}{chance}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        held = len(ctx.t[ctx.champion.gear]) if (ctx := bot.ctx) else 2
        gain.vp -= (
            times
            * bot.deck.gear
            * min(held, held if self.count == "all" else fields.on_average(self.count, bot.deck))
        )


def _usual_share(deck: Deck) -> float:
    """Halves a purchase or a level in Barricades Mode, where it would outweigh a hand's Attack."""
    return 0.5 if deck.cooperative else 1


class Buy(Acquiring, word="buy"):
    """The Champion buys one card that is on sale, or a `Gear` token, with the gold in hand."""

    scopes = (
        nowhere(
            "for a card that is never on sale",
            lambda site: selector(site.word.buy).where and _is_beyond_reach(site.word.buy),
            "only what is on sale can be bought",
        ),
    )

    buy: Selected
    discount: Number = 0

    def _cheaper(self, ctx: Context) -> list[Term]:
        return [Term(-self.discount, ctx.piece.title, ctx.justification)] if self.discount else []

    def _wares(self, ctx: Context) -> list[Copy]:
        t, champion, cheaper = ctx.t, ctx.champion, self._cheaper(ctx)
        on_sale = market.on_sale(t, champion)

        def able(piece: Copy) -> bool:
            return (piece.card.type == "gear") == self.gear and piece in on_sale

        wares = selector(self.buy).pieces(ctx, ON_SALE, able)
        wares = market.within_means(t, champion, wares, self.discount)
        return [piece for piece in wares if not market.cannot_afford(t, champion, piece, cheaper)]

    @cached_property
    def gear(self) -> bool:
        return self.buy.lower() in ("gear", *(title.lower() for title in slots.GEAR))

    def pointless(self, ctx: Context) -> Refusal | None:
        if self._wares(ctx):
            return None
        return Refusal(ctx.rule, f"{ctx.champion} can't afford to {self.text()}.")

    async def run(self, ctx: Context) -> None:
        if wares := self._wares(ctx):
            piece = await pick(ctx, selector(self.buy), wares, self.text(), "buy")
            assert piece
            await market.purchase(ctx.t, ctx.champion, piece, ctx.justification, self._cheaper(ctx))
            await self.arrived(ctx, piece)

    def text(self) -> str:
        ware = f"1 {self.buy}" if self.gear else selector(self.buy).some(1)
        ware = "1 Gear token" if self.buy.lower() == "gear" else ware
        cheaper = f" for {self.discount} gold less" if self.discount else ""
        return f"buy {ware}{cheaper}{self.destination}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        deck = bot.deck
        if not (ctx := bot.ctx):
            gain.vp += times * (deck.gear if self.gear else 0.4 * deck.point) * _usual_share(deck)
            return
        gain.vp += times * max([0, *(deck.acquiring(piece.card) for piece in self._wares(ctx))])


class LevelUp(Acquiring, word="level_up"):
    """Levels up a Hero, for `pay` XP or at a `discount`.

    If the Hero was of the kind under `heal_if`, the Champion also heals a Wound.
    """

    scopes = (
        nowhere(
            "with both `pay` and `discount`",
            lambda site: site.word.pay is not None and site.word.discount,
            "it takes 'pay' or 'discount', not both",
        ),
    )

    level_up: Selected
    pay: Number | None = None
    discount: Number = 0
    heal_if: Kind | None = None

    def _cost(self, ctx: Context, hero: Copy) -> int:
        if self.pay is None:
            return max(0, levelling.cost(ctx.t, ctx.champion, hero) - self.discount)
        return self.pay

    def _heroes(self, ctx: Context) -> list[Copy]:
        def is_own_hero(piece: Copy) -> bool:
            piles = ctx.champion.own_piles
            return piece.card.type == "hero" and any(piece in ctx.t[pile] for pile in piles)

        return selector(self.level_up).pieces(ctx, only=is_own_hero)

    def _refusals(self, ctx: Context) -> dict[Copy, Refusal | None]:
        return {
            hero: levelling.cannot_level(ctx.t, ctx.champion, hero, self._cost(ctx, hero))
            for hero in self._heroes(ctx)
        }

    def pointless(self, ctx: Context) -> Refusal | None:
        refusals = list(self._refusals(ctx).values())
        if not refusals:
            return Refusal(ctx.rule, f"{ctx.champion} has no {self.level_up}.")
        return refusals[0] if all(refusals) else None

    async def run(self, ctx: Context) -> None:
        if heroes := [hero for hero, refusal in self._refusals(ctx).items() if not refusal]:
            hero = await pick(ctx, selector(self.level_up), heroes, "level up a Hero", "level up")
            assert hero
            cost = self._cost(ctx, hero)
            new = await levelling.level_up(ctx.t, ctx.champion, hero, cost, ctx.justification)
            await self.arrived(ctx, new)
            if self.heal_if and kinds.is_a(hero.card, self.heal_if):
                await wounds.heal(ctx.t, ctx.champion, ctx.justification)

    def text(self) -> str:
        usual = f"for {self.discount} XP less" if self.discount else "at the usual cost"
        cost = usual if self.pay is None else f"for {self.pay} XP" if self.pay else "for free"
        heal = f"; if it was {kinds.a(self.heal_if)}, heal 1 Wound" if self.heal_if else ""
        return f"level up {selector(self.level_up).some(1)} {cost}{self.destination}{heal}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        deck = bot.deck
        if not (ctx := bot.ctx):
            gain.vp += times * 0.5 * deck.point * _usual_share(deck)
            return
        able = {hero.title: hero for hero in self._heroes(ctx)}.values()
        gains = [deck.promotion(ctx.t, ctx.champion, hero, self._cost(ctx, hero)) for hero in able]
        gain.vp += times * max([0, *gains])

    @property
    def levelled_kind(self) -> str:
        return selector(self.level_up).kind
