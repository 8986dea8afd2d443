"""Words for the few cards that the books describe: Spyglass, Adaltrude, Nimiane and others."""

from typing import Annotated, Literal

from pydantic import Field

from tqkit.engine.cards.kinds import Prize
from tqkit.engine.cards.scopes import Scope
from tqkit.engine.names import counted, listed
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.state.decisions import Refusal, choose
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Action, Bonus
from tqkit.games.thunderstone.components.quest_table import (
    HOME,
    REVEALED,
    Cards,
    Copy,
    QuestTable,
    Room,
)
from tqkit.games.thunderstone.rules import (
    battle,
    dungeon,
    hand,
    lending,
    prestige,
    side_quests,
    spyglass,
    triggers,
    values,
    wielding,
    wounds,
)
from tqkit.games.thunderstone.words.acquiring import Acquiring
from tqkit.games.thunderstone.words.appraisal import Appraiser, Gain
from tqkit.games.thunderstone.words.boosts import Boost
from tqkit.games.thunderstone.words.cards import add_draws
from tqkit.games.thunderstone.words.fields import Selected, pick
from tqkit.games.thunderstone.words.measures import selector
from tqkit.games.thunderstone.words.selectors import MONSTERS
from tqkit.history.by_hand import FreeText

COLUMN = rule(
    "faq.column",
    books.rotten_roots("FAQ"),
    "A column is the rooms of levels I, II and III on one side of the Dungeon.",
)
OTHERS_ONLY = rule(
    "faq.mushroom-herd",
    books.rotten_roots("FAQ"),
    "The Mushroom Herd's After Battle Festering Wounds go to other Champions only.",
)
ANY_HERO = rule(
    "faq.nimiane-weapon",
    books.raging_seas("FAQ"),
    "A Weapon that Nimiane draws back may be wielded by any Hero with the Skill.",
)


class Spy(Action, word="spy"):
    """Reveals that many cards into the Spyglass's pool, and draws one."""

    chancy = True

    spy: Annotated[int, Field(ge=1, le=20)]

    async def run(self, ctx: Context) -> None:
        await spyglass.spy(ctx.t, ctx.champion, self.spy, ctx.justification)

    def text(self) -> str:
        return f"reveal {counted(self.spy, 'card')} of your deck into a pool, and draw 1 of them"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        add_draws(gain, bot.deck, times, picked=self.spy > 1)


class Reshuffle(Action, word="shuffle"):
    """Shuffles the discard pile into the deck."""

    shuffle: Literal["deck"]

    async def run(self, ctx: Context) -> None:
        hand.shuffle_in(ctx.t, ctx.champion, ctx.justification)

    def text(self) -> str:
        return "shuffle your discard pile into your deck"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """A shuffle is as likely to help as to hurt."""


class Nudge(Boost, word="nudge"):
    """The Champion may move a die roll by up to this much."""

    unit_worth = Gain(might=0.15)
    scopes = (limits.IN_PLAY,)
    nudge: Annotated[int, Field(ge=1, le=9)]

    def phrase(self, number: int) -> str:
        amount = f"up to {number}" if number > 1 else number
        return f"you may move each die that you roll up or down by {amount}"


class Reroll(Boost, word="reroll"):
    """The Champion may roll a die again, that many times in the turn."""

    unit_worth = Gain(might=0.15)
    scopes = (limits.IN_PLAY,)
    reroll: Annotated[int, Field(ge=1, le=9)]

    def phrase(self, number: int) -> str:
        return f"you may roll {'1 die' if number == 1 else f'{number} dice'} again this turn"


class Wield(Action, word="wield"):
    """A Hero may take up a Weapon from the hand, even after the usual step."""

    scopes = (limits.WHILE_ARMED, limits.UNTIL_THE_RESULT)

    wield: Selected

    def _options(self, ctx: Context) -> list[Copy]:
        t, champion = ctx.t, ctx.champion
        free = [each for each in wielding.weapons(t, champion) if not t.bearer(champion, each)]
        return selector(self.wield).pieces(ctx, only=free.__contains__)

    def pointless(self, ctx: Context) -> Refusal | None:
        none = f"{ctx.champion} has no {selector(self.wield).noun()} to wield."
        return None if self._options(ctx) else Refusal(ctx.rule, none)

    async def run(self, ctx: Context) -> None:
        options, prompt = self._options(ctx), "choose a Weapon to wield"
        if len(options) > 1:
            options = [*filter(None, [await pick(ctx, selector(self.wield), options, prompt)])]
        for weapon in options:
            await wielding.offer(ctx.t, ctx.champion, weapon, ctx.rule)

    def text(self) -> str:
        return f"you may wield {selector(self.wield).some(1)}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.might += times * 0.3


class Regain(Action, word="regain"):
    """After a discard: takes the Weapon back, if the Champion wants it."""

    scopes = (Scope("only 'you discard' has a card to take back", moments=("you discard",)),)

    regain: Literal["Weapon"]

    def pointless(self, ctx: Context) -> Refusal | None:
        piece = ctx.subject
        if piece and piece.card.type == "weapon" and piece in ctx.t[ctx.champion.discard]:
            return None
        return Refusal(ctx.rule, "No Weapon was discarded.")

    async def run(self, ctx: Context) -> None:
        t, champion = ctx.t, ctx.champion
        options = [ctx.subject] if ctx.subject and not self.pointless(ctx) else []
        prompt = f"have {ctx.piece} draw the Weapon back"
        if weapon := await choose(champion, options, ctx.rule, prompt, optional=True):
            text = ctx.says(f"{champion} draws {weapon} back")
            await hand.take(t, champion, weapon, champion.discard, ctx.justification, text)
            await wielding.offer(t, champion, weapon, ANY_HERO)
        else:
            ctx.declined = True

    def text(self) -> str:
        return "if it was a Weapon, you may draw it back and wield it"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.vp += times * 0.2


class Infect(Action, word="infect"):
    """The other Champions near the battle take Festering Wounds."""

    infect: Annotated[int, Field(ge=1, le=9)]
    where: Literal["room", "level", "column", "adjacent"]

    def _reaches(self, here: Room, there: Room) -> bool:
        if self.where == "column":
            return bool(here.level and there.level) and here.column == there.column
        near = {"room": there is here, "level": there.level == here.level}
        return near.get(self.where, here.touches(there))

    async def run(self, ctx: Context) -> None:
        t, here = ctx.t, dungeon.room_of(ctx.t, ctx.champion)
        if ctx.piece == t[ctx.champion.foe] and ctx.champion is not t.leader(ctx.champion):
            return  # a Party's battle is one battle, and bystanders suffer it once
        rooms = [room for room in t.rooms if self._reaches(here, room)]
        if self.where == "column":
            t.log(COLUMN, f"The column is {listed(rooms)}")
        for other in lending.others(t, ctx.champion):
            if t[other.room] in rooms and other not in t[ctx.champion.party]:
                await wounds.fester(t, other, self.infect, ctx.justification, ctx.piece)
        if here in rooms:
            t.log(OTHERS_ONLY, f"{values.side(t, ctx.champion)} is spared, as the one who battles")

    def text(self) -> str:
        where = {"adjacent": "in an adjacent room", "level": "on this level"}
        place = where.get(self.where, f"in this {self.where}")
        return f"each other Champion {place} suffers {counted(self.infect, 'Festering Wound')}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot ignores what happens to other Champions."""


class Swap(Action, word="swap"):
    """A Monster's Armor and Magic Resistance change places."""

    scopes = (limits.UNTIL_THE_RESULT,)

    swap: Literal["defences"]

    def pointless(self, ctx: Context) -> Refusal | None:
        return None if battle.monsters(ctx.t) else Refusal(ctx.rule, "There is no Monster.")

    async def run(self, ctx: Context) -> None:
        if monsters := battle.monsters(ctx.t):
            monster = await choose(ctx.champion, monsters, ctx.rule, "choose a Monster")
            text = ctx.says(f"{monster}'s Armor and Magic Resistance change places")
            swap = Bonus("swap", 0, ctx.piece, ctx.justification, monster)
            values.grant(ctx.t, ctx.champion, swap, text)

    def text(self) -> str:
        return "swap one Monster's Armor and Magic Resistance"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot doesn't plan for a swap, so it never pays for one."""


def _place_of(t: QuestTable, monster: Copy) -> Cards:
    home = t.mark(monster, HOME)
    return home or t.pile_of(monster)


class Switch(Action, word="switch"):
    """A Monster changes places with another: one in a room, or one `revealed this way`."""

    switch: Selected
    other: Selected = Field("Monster in the Dungeon", alias="with")

    def _movable(self, ctx: Context, text: str, but: Copy | None = None) -> list[Copy]:
        t = ctx.t
        piles = (REVEALED, *(room.monster for room in t.rooms[1:]))
        found = [p for pile in piles for p in t[pile] if p.card.type == "monster" and p != but]
        return selector(text).pieces(ctx, MONSTERS, found.__contains__)

    def pointless(self, ctx: Context) -> Refusal | None:
        if any(self._movable(ctx, self.other, each) for each in self._movable(ctx, self.switch)):
            return None
        return Refusal(ctx.rule, "There are no two such Monsters.")

    async def run(self, ctx: Context) -> None:
        t = ctx.t
        firsts = [p for p in self._movable(ctx, self.switch) if self._movable(ctx, self.other, p)]
        first = firsts and await pick(
            ctx, selector(self.switch), firsts, "choose a Monster to move"
        )
        if not first:
            return
        others, prompt = self._movable(ctx, self.other, first), f"choose who switches with {first}"
        if second := await pick(ctx, selector(self.other), others, prompt):
            # A Monster that changes places with a revealed one goes to the top of that deck.
            places = [_place_of(t, each) for each in (second, first)]
            for piece, pile in zip((first, second), places, strict=True):
                stays = piece not in t[REVEALED] and not pile.face_down
                t.move([piece], t.pile_of(piece), pile, ctx.justification, "", keep_marks=stays)
            t.log(ctx.justification, ctx.says(f"{first} and {second} change places"))

    def text(self) -> str:
        return f"switch {selector(self.switch).some(1)} with {selector(self.other).some(1)}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot doesn't plan for a switch, so it never pays for one."""


class Train(Action, word="train"):
    """For a Prestige Class: earns Ranks, which the Champion pays for with the move `train`."""

    scopes = (
        Scope("Ranks are paid for with the Spoils, which are past", never=limits.PAST_SPOILS),
    )

    train: Annotated[int, Field(ge=1, le=2)]

    async def run(self, ctx: Context) -> None:
        prestige.meet_line(ctx, self.train)

    @property
    def ranks_earned(self) -> int:
        return self.train

    def text(self) -> str:
        return f"earn {counted(self.train, 'Rank')}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.vp += times * 0.2


class Ready(Action, word="ready"):
    """The abilities of one card that was used this turn may be used again."""

    scopes = (Scope("no ability is used after that", never=limits.PAST_SPOILS),)

    ready: Selected

    def _options(self, ctx: Context) -> list[Copy]:
        used = [piece for piece, _ in ctx.t[ctx.champion.used] if piece != ctx.piece]
        return selector(self.ready).pieces(ctx, only=used.__contains__)

    def pointless(self, ctx: Context) -> Refusal | None:
        unused = f"{ctx.champion} has used no other {selector(self.ready).noun()}."
        return None if self._options(ctx) else Refusal(ctx.rule, unused)

    async def run(self, ctx: Context) -> None:
        t, used, options = ctx.t, ctx.champion.used, self._options(ctx)
        prompt = "choose a card to use again"
        if options and (piece := await pick(ctx, selector(self.ready), options, prompt)):
            left = tuple(use for use in t[used] if use[0] != piece)
            t.set(used, left, ctx.justification, ctx.says(f"{piece} may be used again"))

    def text(self) -> str:
        return f"you may use the abilities of {selector(self.ready).some(1)} again"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot doesn't plan for it, or two such cards would ready each other for ever."""


_ON_A_SIDE_QUEST = (Scope("only a Side Quest is completed", types=("side quest",)),)


class Finish(Action, word="finish"):
    """For a Side Quest: completes it, so that its effects marked `completed` work."""

    scopes = _ON_A_SIDE_QUEST

    finish: Literal["this"]

    async def run(self, ctx: Context) -> None:
        if ctx.piece in ctx.t[ctx.champion.quest]:
            side_quests.complete(ctx.t, ctx.champion, ctx.piece, ctx.justification)

    def text(self) -> str:
        return "complete this Side Quest"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.vp += times * 2 * bot.deck.treasure


class Award(Acquiring, word="award"):
    """For a Side Quest: completes it, and gives a Legendary card."""

    scopes = _ON_A_SIDE_QUEST

    award: Prize

    async def run(self, ctx: Context) -> None:
        if ctx.piece in ctx.t[ctx.champion.quest]:
            side_quests.complete(ctx.t, ctx.champion, ctx.piece, ctx.justification)
            prize = side_quests.award(ctx.t, ctx.champion, self.award)
            await triggers.gained(ctx.t, ctx.champion, prize, ctx.piece)
            await self.arrived(ctx, prize)

    def text(self) -> str:
        return f"complete this Side Quest and gain {self.award}{self.destination}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.vp += times * 2 * bot.deck.treasure


class ByHand(Action, word="by_hand"):
    """Free text, which the table shows for a person to apply with adjustments and edits."""

    free_text = True

    by_hand: FreeText

    async def run(self, ctx: Context) -> None:
        ctx.show_free_text(self.by_hand)

    def text(self) -> str:
        return f"(by hand) {self.by_hand}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot can't read free text, which may as well be bad as good."""
