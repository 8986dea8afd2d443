"""Standing values are sums of sourced terms, so one function gives a number and its explanation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tqkit.engine.cards.kinds import is_a
from tqkit.engine.editions import old_reading
from tqkit.engine.names import fold
from tqkit.engine.rulebook.rules import Justification, Rule, citation, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.adjustments import adjusted, adjusted_to_zero
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.events import Words
from tqkit.engine.state.store import cached_per_table, cached_until_changed
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.quest_table import (
    KEYS_FOUND,
    Champion,
    Copy,
    QuestTable,
    Room,
)
from tqkit.games.thunderstone.rules import party_voyages

ATTACK = rule(
    "hand.attack",
    ASSUMED,
    "Every card in the hand adds its Attack. A Weapon needs a wielder, and an Item needs a Hero.",
)
GOLD = rule("hand.gold", ASSUMED, "Every card in the hand produces its gold, for this turn only.")
LIGHT = rule(
    "hand.light", ASSUMED, "The hand produces its Light for this turn. A Weapon needs a wielder."
)
SKILL = rule("hand.skill", books.PLAYER_AID, "A Hero's Skill is its own, plus any boosts.")
NEGATIVE_SKILL = rule(
    "faq.negative-skill",
    books.rotten_roots("FAQ"),
    "Skill may fall below 0. Other cards then read it as 0.",
)
HP = rule("wounds.hp", books.CZECH_BOARD_GAMER, "HP starts at 6, and falls as Wounds mount up.")
PRICE = rule("village.price", ASSUMED, "A card or Gear token is paid for with this turn's gold.")

PARTY_ATTACK = rule(
    "party.attack", ASSUMED, "A Party adds up its members' Attack, and battles as one."
)
rule(
    "faq.steele-light",
    books.raging_seas("FAQ"),
    "Steele Gargkson's Attack grows with his own Champion's Light, and never with a Party's.",
)

FESTERING = "festering wounds"  # the value of the bonuses that have a Monster deal them
# The values that bear on a battle without changing anyone's Attack.
OF_THE_MONSTER = frozenset({"health", "armor", "resistance", "wounds", FESTERING, "no rewards"})
CARD_ATTACK = "card attack"  # the value of the bonuses that are aimed at one card's Attack

Asking = frozenset[str]
_NOTHING: Asking = frozenset()


def side(t: QuestTable, champion: Champion) -> str:
    """Returns the name of the Champion, or of the Champion's Party, for an event's text."""
    return f"{t.leader(champion)}'s Party" if len(t[champion.party]) > 1 else champion.name


def bonuses(
    t: QuestTable,
    champion: Champion,
    value: str,
    foe: Copy | None = None,
    asking: Asking = _NOTHING,
) -> Sequence[Bonus]:
    """Returns all that cards add to a value: this turn's boosts, and the traits that hold now."""
    around = _traits_against(t, champion, foe) if foe else _traits_around(t, champion)
    if value in around:
        return _with_traits(t, champion, value, foe, asking)
    boosts = t[champion.bonuses]
    return [bonus for bonus in boosts if bonus.value == value] if boosts else ()


@cached_per_table
def _with_traits(
    t: QuestTable, champion: Champion, value: str, foe: Copy | None, asking: Asking
) -> Sequence[Bonus]:
    found = [bonus for bonus in t[champion.bonuses] if bonus.value == value]
    around = _traits_against(t, champion, foe) if foe else _traits_around(t, champion)
    cancels: Sequence[Bonus] | None = None
    for when, piece in around[value]:
        if is_active(t, champion, piece):
            if cancels is None:  # Nothing cancels a trait that cancels.
                cancels = () if value == "cancel" else bonuses(t, champion, "cancel", foe, asking)
            if not (cancels and _cancels_traits(cancels, piece)):
                wielder, fought = t.bearer(champion, piece), foe or t[champion.foe]
                ctx = Context(t, champion, piece, None, fought, wielder, asking)
                found += traits(ctx, when, value)
    return found


def _cancels_traits(cancels: Sequence[Bonus], piece: Copy) -> bool:
    return any(each.detail in ("traits", "text") and each.covers(piece) for each in cancels)


def may_change(t: QuestTable, champion: Champion, *names: str) -> bool:
    """Returns whether any card has text about these values. False spares working them out."""
    for bonus in t[champion.bonuses]:
        if bonus.value in names:
            return True
    return not _traits_around(t, champion).keys().isdisjoint(names)


def may_change_card(t: QuestTable, champion: Champion, value: str, card: Copy) -> bool:
    """Does the same for a value that a trait with no aim changes only on its own card."""
    for when, piece in _traits_around(t, champion).get(value, ()):
        if piece == card or any(word.aim for _, word in piece.card.traits[when, value]):
            return True
    return any(bonus.value == value for bonus in t[champion.bonuses])


# For each value, the cards whose traits may change it, each after those traits' moment.
_Traits = Mapping[str, Sequence[tuple[str, Copy]]]


@cached_until_changed(QuestTable.surroundings)
def _traits_around(t: QuestTable, champion: Champion) -> _Traits:
    return _traits_in(t, champion, t.scene_of(champion), t[champion.foe])


@cached_per_table
def _traits_against(t: QuestTable, champion: Champion, foe: Copy) -> _Traits:
    if foe == t[champion.foe]:
        return _traits_around(t, champion)
    return _traits_in(t, champion, t.lair_of(foe), foe)


def _traits_in(t: QuestTable, champion: Champion, room: Room | None, foe: Copy | None) -> _Traits:
    held = t[champion.hand] + t[champion.prestige] + t[champion.guild] + t[KEYS_FOUND]
    held += t[champion.finished] + ((room.piece,) if room else ()) + ((foe,) if foe else ())
    found: dict[str, list[tuple[str, Copy]]] = {}
    groups = (("always", held), ("aboard", t[champion.boarders]), ("in the dungeon", t.auras()))
    for moment, pieces in groups:
        for piece in pieces:
            for when, value in piece.card.traits:
                if when == moment:
                    found.setdefault(value, []).append((when, piece))
    return found


def traits(ctx: Context, when: str, value: str) -> Iterator[Bonus]:
    asking = ctx.asking
    for effect, action in ctx.piece.card.traits.get((when, value), ()):
        if (guard := action.guard) not in asking:
            ctx.effect, ctx.action, ctx.asking = effect, action, asking | {guard}
            if effect.applies(ctx):
                yield from action.bonuses(ctx)


def grant(t: QuestTable, champion: Champion, bonus: Bonus, text: Words) -> None:
    t.set(champion.bonuses, (*t[champion.bonuses], bonus), bonus.justification, text)


def spend(
    t: QuestTable,
    champion: Champion,
    value: str,
    amount: int,
    on: Copy,
    justification: Justification,
    text: str,
) -> None:
    grant(t, champion, Bonus(value, -amount, on, citation(justification)), text)


def forbidding(t: QuestTable, champion: Champion, what: str) -> Bonus | None:
    bans = bonuses(t, champion, f"no {what}")
    return bans[0] if bans else None


def banned(
    t: QuestTable, champion: Champion, what: str, piece: Copy | None = None
) -> Refusal | None:
    """Returns why a card forbids the Champion that: to this piece, or with None to any."""
    foe = piece if what == "battling" else None
    for ban in _bans(t, champion, what, foe):
        if ban.covers(piece) if piece else (ban.hero is None and ban.kind == "card"):
            return Refusal(ban.justification.rule, f"{ban.origin}: {champion} can't {ban.detail}.")
    return None


@cached_per_table
def _bans(t: QuestTable, champion: Champion, what: str, foe: Copy | None) -> Sequence[Bonus]:
    return bonuses(t, champion, f"no {what}", foe)


def extra(t: QuestTable, champion: Champion, what: str) -> int:
    """Returns how many more purchases, heals, level-ups or battles the Champion's cards allow."""
    found = bonuses(t, champion, f"extra {what}")
    return total(terms_of(found)) if found else 0


def terms_of(found: Iterable[Bonus]) -> list[Term]:
    return [
        Term(bonus.amount, bonus.origin.title, bonus.justification)
        for bonus in found
        if bonus.amount and not bonus.is_limit
    ]


def summed(terms: list[Term], found: Sequence[Bonus]) -> list[Term]:
    """Returns the terms with these bonuses added, and then held to the limits among them."""
    return limited(terms + terms_of(found), found) if found else terms


def limited(terms: list[Term], found: Iterable[Bonus]) -> list[Term]:
    for bonus in found:
        if bonus.is_limit and (over := total(terms) - bonus.amount) > 0:
            terms = [*terms, Term(-over, f"the limit of {bonus.origin}", bonus.justification)]
    return terms


def _of_cards(pieces: Sequence[Copy], field: str, by: Rule, found: Sequence[Bonus]) -> list[Term]:
    """Sums the cards' gold or Light. What is aimed at a card counts only while the card does."""
    terms = [piece.card.term(field, by) for piece in pieces if getattr(piece.card, field)]
    for piece in pieces if found else ():
        if own := [bonus for bonus in found if bonus.hero == piece]:
            terms += at_least_zero(summed([piece.card.term(field, by)], own), by)[1:]
    return summed(terms, [bonus for bonus in found if not bonus.hero]) if found else terms


def is_active(t: QuestTable, champion: Champion, piece: Copy) -> bool:
    """Whether a card in the hand counts. An unwielded Weapon gives only its gold."""
    return piece.card.type != "weapon" or t.bearer(champion, piece) is not None


def gold(t: QuestTable, champion: Champion, asking: Asking = _NOTHING) -> list[Term]:
    terms = _of_cards(t[champion.hand], "gold", GOLD, bonuses(t, champion, "gold", asking=asking))
    return adjusted(t, terms, "gold", champion)


@cached_per_table
def gold_left(t: QuestTable, champion: Champion) -> int:
    return total(gold(t, champion))


def light(t: QuestTable, champion: Champion, asking: Asking = _NOTHING) -> list[Term]:
    active = [piece for piece in t[champion.hand] if is_active(t, champion, piece)]
    terms = _of_cards(active, "light", LIGHT, bonuses(t, champion, "light", asking=asking))
    return adjusted(t, terms, "light", champion)


def attack_of_card(
    t: QuestTable, champion: Champion, piece: Copy, foe: Copy | None, asking: Asking
) -> dict[bool, list[Term]]:
    """Returns the terms of the card's Attack, its own text's too. The key True has the Magic."""
    parts: dict[bool, list[Term]] = {False: [], True: []}
    if piece.card.traits or piece in [bonus.origin for bonus in t[champion.bonuses]]:
        for magic, value in ((False, "attack"), (True, "magic attack")):
            found = bonuses(t, champion, value, foe, asking)
            parts[magic] = terms_of([bonus for bonus in found if bonus.origin == piece])
    if piece.card.attack:
        parts[piece.card.magic].insert(0, piece.card.term("attack", ATTACK))
    is_magic = piece.card.magic or bool(parts[True] and not parts[False])
    aimed = bonuses(t, champion, CARD_ATTACK, foe, asking)
    if not (given := [bonus for bonus in aimed if bonus.hero == piece]):
        return {magic: at_least_zero(terms, ATTACK) for magic, terms in parts.items()}
    for bonus in given:
        parts[is_magic or bonus.detail == "magic"] += terms_of([bonus])
    for bonus in given:
        if bonus.detail.startswith("becomes"):
            magic = bonus.detail == "becomes magic"
            parts = {magic: parts[False] + parts[True], not magic: []}
    parts = {magic: at_least_zero(terms, ATTACK) for magic, terms in parts.items()}
    # A limit is on both kinds together, and the Physical Attack has the first claim on it.
    limits = [bonus for bonus in given if bonus.is_limit]
    physical = summed(parts[False], limits)
    left = [limit._replace(amount=limit.amount - total(physical)) for limit in limits]
    return {False: physical, True: summed(parts[True], left)}


def _has_a_hero(hand: Sequence[Copy]) -> bool:
    return any(piece.card.type == "hero" for piece in hand)


def attack_of_kind(
    t: QuestTable, champion: Champion, magic: bool, foe: Copy | None, asking: Asking = _NOTHING
) -> list[Term]:
    hand = t[champion.hand]
    value = "magic attack" if magic else "attack"
    found = bonuses(t, champion, value, foe, asking)
    changed = [bonus.hero for bonus in bonuses(t, champion, CARD_ATTACK, foe, asking)]
    terms = []
    for piece in hand:
        card = piece.card
        if not ((card.attack and card.magic == magic) or piece in changed):
            continue
        if not is_active(t, champion, piece) or (card.type == "item" and not _has_a_hero(hand)):
            continue
        if piece in changed:
            terms += attack_of_card(t, champion, piece, foe, asking)[magic]
            found = [bonus for bonus in found if bonus.origin != piece or bonus.is_limit]
        else:
            terms.append(piece.card.term("attack", ATTACK))
    return adjusted(t, summed(terms, found), value, champion)


def attack(
    t: QuestTable, champion: Champion, foe: Copy | None = None, asking: Asking = _NOTHING
) -> list[Term]:
    physical = attack_of_kind(t, champion, False, foe, asking)
    magic = attack_of_kind(t, champion, True, foe, asking)
    return physical + [
        Term(term.value, f"{term.label} (magic)", term.justification) for term in magic
    ]


def joint_attack(t: QuestTable, champion: Champion, magic: bool, foe: Copy | None) -> list[Term]:
    terms = _members_attack(t, champion, magic, foe)
    for member in () if magic else t[champion.party]:
        terms = adjusted(t, terms, "party attack", member)
    return adjusted(t, terms, "magic against" if magic else "physical against", card=foe)


def _members_attack(t: QuestTable, champion: Champion, magic: bool, foe: Copy | None) -> list[Term]:
    party = t[champion.party]
    if len(party) == 1:
        return attack_of_kind(t, champion, magic, foe)
    each_own = ((member, brought(t, member, magic, foe)) for member in party)
    suffix = " (magic)" if magic else ""
    # One member's penalty takes nothing off the others' Attack.
    return [
        Term(max(0, total(own)), m.name + suffix, PARTY_ATTACK.on(*sources_of(own)))
        for m, own in each_own
        if own
    ]


def brought(t: QuestTable, member: Champion, magic: bool, foe: Copy | None) -> list[Term]:
    """Returns a member's Attack against one defence. The member's Voyage may swap the two."""
    swaps = [bonus for bonus in party_voyages.own(t, member, "swap") if bonus.hero == foe]
    return attack_of_kind(t, member, magic != bool(len(swaps) % 2), foe)


def party_attack(t: QuestTable, champion: Champion, foe: Copy | None = None) -> list[Term]:
    return [term for magic in (False, True) for term in joint_attack(t, champion, magic, foe)]


def skill(t: QuestTable, champion: Champion, hero: Copy, asking: Asking = _NOTHING) -> list[Term]:
    items = [piece for piece in t.borne_by(champion, hero) if piece.card.type != "weapon"]
    boosts = [bonus for bonus in bonuses(t, champion, "skill", asking=asking) if bonus.covers(hero)]
    terms = summed([piece.card.term("skill", SKILL) for piece in (hero, *items)], boosts)
    terms = adjusted(t, terms, "skill", champion, hero)
    if total(terms) < 0:
        terms.append(Term(0, "below 0, which other cards read as 0", NEGATIVE_SKILL))
    return terms


def hp(t: QuestTable, champion: Champion, asking: Asking = _NOTHING) -> list[Term]:
    track, source = t.numbers.hp_track
    wounds = t[champion.wounds]
    lost = track[min(wounds, len(track) - 1)] - track[0]
    terms = [Term(track[0], "a Champion's HP", HP)]
    if wounds:
        terms.append(Term(lost, f"the Wound track at {wounds}", HP.on(source)))
    terms = summed(terms, bonuses(t, champion, "hp", asking=asking))
    return adjusted_to_zero(t, terms, "hp", champion)


def price(t: QuestTable, champion: Champion, piece: Copy) -> list[Term]:
    terms = adjusted(t, [piece.card.term("cost", PRICE)], "price", champion, piece.title)
    if changes := price_changes(t, champion):
        terms += terms_of(b for b in changes if is_a(piece.card, b.kind))
    return at_least_zero(terms, PRICE)


_UNPRICED = old_reading(
    "unpriced-treasures", PRICE, "a card that priced Treasures or Barricades changed nothing."
)


def priced_as(t: QuestTable, champion: Champion, kind: str) -> list[Term]:
    """Returns what cards add to the price of a `treasure` or a `barricade`, by naming it."""
    if t.setup.edition.plays_by(_UNPRICED):
        return []
    return terms_of(b for b in price_changes(t, champion) if kind in fold(b.kind).split(" or "))


@cached_per_table
def price_changes(t: QuestTable, champion: Champion) -> Sequence[Bonus]:
    return bonuses(t, champion, "price")


def at_least_zero(terms: list[Term], by: Rule) -> list[Term]:
    short = -total(terms)
    return [*terms, Term(short, "never below 0", by.on(ASSUMED))] if short > 0 else terms
