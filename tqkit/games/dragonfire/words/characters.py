"""Words that act on characters."""

from typing import Literal

from tqkit.engine.cards.card import Number, Signed
from tqkit.engine.names import counted
from tqkit.engine.state.decisions import choose
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import Character
from tqkit.games.dragonfire.components.effect import CARD_TEXT, Action
from tqkit.games.dragonfire.rules import hand, health


class ForCharacters(Action):
    """Acts on the card's player, on `one` character of that player's choice, or on `each`."""

    who: Literal["you", "one", "each"] = "you"

    async def act(self, ctx: Context, character: Character) -> None:
        raise NotImplementedError

    async def run(self, ctx: Context) -> None:
        characters = list(ctx.t.seats) if self.who == "each" else [ctx.character]
        if self.who == "one":
            prompt = f"choose a character for {ctx.piece}"
            characters = [await choose(ctx.character, ctx.t.seats, CARD_TEXT, prompt)]
        for character in characters:
            await self.act(ctx, character)

    def clause(self, verb: str, rest: str) -> str:
        return f"{verb} {rest}" if self.who == "you" else f"{self.who} character {verb}s {rest}"


class Draw(ForCharacters, word="draw"):
    """Draws cards."""

    draw: Number

    async def act(self, ctx: Context, character: Character) -> None:
        if health.status(ctx.t, character) != "unconscious":
            await hand.draw(ctx.t, character, self.draw, ctx.justification)

    def text(self) -> str:
        return self.clause("draw", counted(self.draw, "card"))


class Heal(ForCharacters, word="heal"):
    """Heals HP."""

    heal: Number

    async def act(self, ctx: Context, character: Character) -> None:
        await health.heal(ctx.t, character, self.heal, ctx.justification)

    def text(self) -> str:
        return self.clause("heal", f"{self.heal} HP")


class Harm(ForCharacters, word="harm"):
    """Deals damage to a character."""

    harm: Number

    async def act(self, ctx: Context, character: Character) -> None:
        health.harm(ctx.t, character, self.harm, ctx.justification, ctx.piece.title)

    def text(self) -> str:
        return self.clause("take", f"{self.harm} damage")


class Gold(ForCharacters, word="gold"):
    """Gains gold, or with a negative number loses it."""

    gold: Signed

    async def act(self, ctx: Context, character: Character) -> None:
        if amount := max(self.gold, -ctx.t[character.gold]):
            text = f"{character} {'gains' if amount > 0 else 'loses'} {abs(amount)} gold"
            ctx.t.add(character.gold, amount, ctx.justification, ctx.says(text))

    def text(self) -> str:
        return self.clause("gain" if self.gold > 0 else "lose", f"{abs(self.gold)} gold")


class Discard(ForCharacters, word="discard"):
    """Discards cards of the character's choice."""

    discard: Number

    async def act(self, ctx: Context, character: Character) -> None:
        t = ctx.t
        for left in range(min(self.discard, len(t[character.hand])), 0, -1):
            prompt = f"discard {counted(left, 'card')} for {ctx.piece}"
            piece = await choose(character, t[character.hand], CARD_TEXT, prompt, verb="discard")
            text = f"{character} discards {piece}"
            t.move([piece], character.hand, character.discard, ctx.justification, text)

    def text(self) -> str:
        return self.clause("discard", counted(self.discard, "card"))


class Restore(ForCharacters, word="restore"):
    """Removes an Exhausted token."""

    restore: Literal["exhausted"]

    async def act(self, ctx: Context, character: Character) -> None:
        if ctx.t[character.exhausted]:
            text = ctx.says(f"{character} is no longer Exhausted")
            ctx.t.set(character.exhausted, False, ctx.justification, text)

    def text(self) -> str:
        return self.clause("lose", "an Exhausted token")
