"""The Village Phase: place the Champion, use abilities, buy and heal, level up."""

from collections.abc import Callable
from functools import partial

from tqkit.engine.names import counted, listed
from tqkit.engine.rulebook.rules import Rule, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.adjustments import adjusted
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.store import cached_per_table
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Named
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.effect import CARD_TEXT
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, Location, QuestTable
from tqkit.games.thunderstone.rules import (
    boarding,
    hand,
    levelling,
    market,
    triggers,
    values,
    wielding,
    wounds,
)

ORDER = rule(
    "village.order",
    ASSUMED,
    "In the Village a Champion picks a location, uses abilities, produces gold, "
    "buys and heals, and then levels up.",
)
BUY_ONE = rule("village.buy", books.L_ENCEPHALO, "A visit to the Village buys one card.")
HEAL_ONE = rule("village.heal", books.L_ENCEPHALO, "A visit to the Village heals one Wound.")
LEVEL_ONE = rule(
    "village.level-up", books.THERE_WILL_BE_GAMES, "A visit to the Village levels up one Hero."
)
AT_GUILDS = rule("village.guilds-quarter", ASSUMED, "The Guilds' Quarter levels up two Heroes.")
AT_BAZAAR = rule("village.bazaar", ASSUMED, "The Bazaar also sells Gear tokens, in any number.")
AT_SHOP = rule(
    "village.shop",
    ASSUMED,
    "The Shop of Arcane Wonders sells the top Treasure, unseen, as the turn's purchase.",
)
AT_TEMPLE = rule(
    "village.temple",
    ASSUMED,
    "The Temple heals two Wounds and puts cards from the hand on top of the deck, "
    "but nothing can be bought there.",
)

GUILDS_QUARTER = Location("guilds' quarter", label="Guilds' Quarter")
BAZAAR = Location("bazaar", label="Bazaar")
SHOP = Location("shop of arcane wonders", label="Shop of Arcane Wonders")
TEMPLE = Location("temple", label="Temple")
LOCATIONS: dict[Location, Rule] = {
    GUILDS_QUARTER: AT_GUILDS,
    BAZAAR: AT_BAZAAR,
    SHOP: AT_SHOP,
    TEMPLE: AT_TEMPLE,
}
TOP_TREASURE = Named("Treasure")
# Cards give these two bonuses. Each has a location's name as its detail.
ALSO_VISITED, OPTIONAL_TEXT = "a location's text", "a location's text is optional"
_ONLY_THE_TEMPLE = Refusal(AT_TEMPLE, "Only the Temple puts cards back on the deck.")
_UNHURT = Refusal(HEAL_ONE, "There is no Wound to heal.")


def _visited(t: QuestTable, champion: Champion) -> list[Location | None]:
    """Returns the Champion's location, and then each whose text a card has added."""
    found = [t[champion.location]]
    for bonus in t[champion.bonuses]:
        if bonus.value == ALSO_VISITED:
            found += [each for each in LOCATIONS if each.title == bonus.detail]
    return found


def _allowed(
    t: QuestTable, champion: Champion, what: str, at: Callable[[Location | None], tuple[int, Rule]]
) -> tuple[int, Rule]:
    """Returns how many heals or level-ups this visit gives. A location adds to the usual one."""
    first, *others = _visited(t, champion)
    number, by = at(first)
    for each in others:
        number += at(each)[0] - 1
    return number + values.extra(t, champion, what), by


async def visit(t: QuestTable, champion: Champion, location: Location) -> None:
    t[PHASE], t[champion.location] = slots.Phase.VILLAGE, location
    t.set(champion.room, None, LOCATIONS[location], f"{champion} visits the {location}")
    if boarders := t[champion.boarders]:
        t.log(boarding.VILLAGE, f"The Village is open, even with {listed(boarders)} aboard")
    await hand.reveal(t, champion)


async def produce_gold(t: QuestTable, champion: Champion) -> None:
    terms = values.gold(t, champion)
    t.log(values.GOLD.on(*sources_of(terms)), f"{champion} produces {total(terms)} gold")
    t[PHASE] = slots.Phase.BUY


def _wares(t: QuestTable, champion: Champion) -> list[Copy | Named]:
    return [*market.on_sale(t, champion), TOP_TREASURE]


def _worth_trying(t: QuestTable, champion: Champion) -> list[Copy | Named]:
    """Returns the wares, less those that this location or the printed price rules out."""
    visited = _visited(t, champion)
    wares = [] if _bought(t, champion) else market.tops(t)
    wares += t.gear_on_sale if BAZAAR in visited else ()
    wares = market.within_means(t, champion, wares)
    return [*wares, TOP_TREASURE] if SHOP in visited else [*wares]


def _nothing_sold(t: QuestTable, champion: Champion) -> Refusal | None:
    if TEMPLE not in _visited(t, champion):
        return None
    ignored = any(bonus.value == OPTIONAL_TEXT for bonus in t[champion.bonuses])
    return None if ignored else Refusal(AT_TEMPLE, "Nothing is sold at the Temple.")


def _done_buying(t: QuestTable, champion: Champion) -> Refusal | None:
    bought = None if BAZAAR in _visited(t, champion) else _bought(t, champion)
    return bought or _nothing_sold(t, champion)


@cached_per_table
def _bought(t: QuestTable, champion: Champion) -> Refusal | None:
    allowed = 1 + values.extra(t, champion, "purchases")
    if t[champion.purchases] < allowed:
        return None
    if allowed == 1:
        return Refusal(BUY_ONE, f"{champion.name} has already bought a card.")
    return Refusal(
        CARD_TEXT, f"{champion.name} may buy {counted(max(0, allowed), 'card')} this turn."
    )


def cannot_buy(t: QuestTable, champion: Champion, ware: Copy | Named) -> Refusal | None:
    if refusal := _nothing_sold(t, champion):
        return refusal
    if not isinstance(ware, Named) and ware.card.type == "gear":
        if BAZAAR not in _visited(t, champion):
            return Refusal(AT_BAZAAR, "Only the Bazaar sells Gear tokens.")
    elif refusal := _bought(t, champion):
        return refusal
    if not isinstance(ware, Named):
        return market.cannot_afford(t, champion, ware)
    if SHOP not in _visited(t, champion):
        return Refusal(AT_SHOP, "Only the Shop of Arcane Wonders sells Treasures.")
    if not t[slots.TREASURES]:
        return Refusal(AT_SHOP, "No Treasure is left.")
    price, gold = treasure_price(t, champion), values.gold_left(t, champion)
    short = f"A Treasure costs {price} gold, and {champion} has {gold}."
    return Refusal(AT_SHOP, short) if price > gold else values.banned(t, champion, "buying")


def treasure_price(t: QuestTable, champion: Champion) -> int:
    return total(treasure_terms(t, champion))


def treasure_terms(t: QuestTable, champion: Champion) -> list[Term]:
    """Returns a Treasure's price as terms. It is unseen, so only changes to all prices apply."""
    price, source = t.numbers.treasure_price
    changes = (bonus for bonus in values.price_changes(t, champion) if bonus.kind == "card")
    terms = [Term(price, "a Treasure", AT_SHOP.on(source)), *values.terms_of(changes)]
    terms += values.priced_as(t, champion, "treasure")
    return values.at_least_zero(adjusted(t, terms, "treasure price", champion), AT_SHOP)


async def buy(t: QuestTable, champion: Champion, ware: Copy | Named) -> None:
    if isinstance(ware, Named):
        terms = treasure_terms(t, champion)
        if treasure := await market.gain_treasure(t, champion, AT_SHOP):
            market.pay(t, champion, treasure, terms)
            await triggers.announce(t, champion, "you buy", treasure)
    elif ware.card.type == "gear":
        await market.purchase(t, champion, ware, AT_BAZAAR)
        return
    else:
        await market.purchase(t, champion, ware, BUY_ONE)
    t[champion.purchases] += 1


def heals_allowed(t: QuestTable, location: Location | None) -> tuple[int, Rule]:
    return (t.numbers.temple_heals.value, AT_TEMPLE) if location is TEMPLE else (1, HEAL_ONE)


def _unhurt(t: QuestTable, champion: Champion) -> Refusal | None:
    return None if wounds.wounded(t, champion) else _UNHURT


def cannot_heal(t: QuestTable, champion: Champion) -> Refusal | None:
    allowed, by = _allowed(t, champion, "heals", partial(heals_allowed, t))
    if t[champion.heals] >= allowed:
        return Refusal(by, f"{champion} has had all the healing that this visit gives.")
    if not wounds.wounded(t, champion):
        return Refusal(by, f"{champion} has no Wound to heal.")
    return values.banned(t, champion, "healing")


async def heal(t: QuestTable, champion: Champion) -> None:
    t[champion.heals] += 1
    await wounds.heal(t, champion, heals_allowed(t, t[champion.location])[1])


def cannot_keep(t: QuestTable, champion: Champion, *_piece: Copy) -> Refusal | None:
    if TEMPLE in _visited(t, champion):
        return None
    return _ONLY_THE_TEMPLE


async def keep(t: QuestTable, champion: Champion, piece: Copy) -> None:
    text = f"{champion} puts {piece} on top of the deck"
    await hand.give_up(t, champion, piece, champion.deck, AT_TEMPLE, text)


def levels_allowed(location: Location | None) -> tuple[int, Rule]:
    return (2, AT_GUILDS) if location is GUILDS_QUARTER else (1, LEVEL_ONE)


def _done_levelling(t: QuestTable, champion: Champion) -> Refusal | None:
    allowed, by = _allowed(t, champion, "level-ups", levels_allowed)
    if t[champion.level_ups] >= allowed:
        return Refusal(by, f"{champion} has levelled up all the Heroes that this visit allows.")
    return None


def _cannot_level_any(t: QuestTable, champion: Champion) -> Refusal | None:
    if t[champion.xp] < levelling.LEAST_COST and not values.may_change(t, champion, "level_cost"):
        return Refusal(levelling.COST, f"{champion.name} has too little XP for any Hero.")
    return _done_levelling(t, champion)


def cannot_level(t: QuestTable, champion: Champion, hero: Copy) -> Refusal | None:
    cost = levelling.cost(t, champion, hero)
    return _done_levelling(t, champion) or levelling.cannot_level(t, champion, hero, cost)


async def level_up(t: QuestTable, champion: Champion, hero: Copy) -> None:
    t[champion.level_ups] += 1
    await levelling.level_up(t, champion, hero, levelling.cost(t, champion, hero))


def _price_hint(t: QuestTable, champion: Champion, ware: Copy | Named) -> str:
    if isinstance(ware, Named):
        return f"Buy the top Treasure for {treasure_price(t, champion)} gold"
    return f"Buy for {total(values.price(t, champion, ware))} gold"


_ELSEWHERE = Refusal(
    ORDER, "That is done in the Village: buying and healing first, then levelling."
)

BUY = Verb(
    "buy {}",
    lambda _t, _champion, ware: "Buy a Treasure" if ware is TOP_TREASURE else "Buy {}",
    market.STACK_TOP,
    buy,
    (Place(_wares, "on sale", shortlist=_worth_trying),),
    cannot_buy,
    precheck=_done_buying,
    wrong_phase=_ELSEWHERE,
    hint=_price_hint,
    invitation="buy",
)
HEAL = Verb(
    "heal",
    "Heal a Wound",
    HEAL_ONE,
    heal,
    refusal=cannot_heal,
    precheck=_unhurt,
    wrong_phase=_ELSEWHERE,
    button="Heal a Wound",
    invitation="heal",
)
KEEP = Verb(
    "keep {}",
    "Keep {} for next turn",
    AT_TEMPLE,
    keep,
    (Place(lambda t, champion: t[champion.hand], "in {actor}'s hand"),),
    cannot_keep,
    precheck=cannot_keep,
    wrong_phase=_ELSEWHERE,
    hint=lambda _t, _champion, _piece: "Put it on top of the deck",
    invitation="keep a card for next turn",
)
LEVEL_UP = Verb(
    "level up {}",
    "Level up {}",
    LEVEL_ONE,
    level_up,
    (Place(wielding.heroes, "a Hero in {actor}'s hand"),),
    cannot_level,
    precheck=_cannot_level_any,
    wrong_phase=_ELSEWHERE,
    hint=lambda t, champion, hero: f"Level up for {levelling.cost(t, champion, hero)} XP",
)
