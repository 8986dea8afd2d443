"""A second, much smaller reading of Dragonfire's cards, which shares no code with the engine.

An `Oracle` reads the card files itself, and plays a few moves on a table of its own. As it goes it
writes down the filler cards that it needs, the opening position, the moves and the facts that
should follow. `replay` then holds a real game to that. A word that it doesn't know is an error.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from importlib.resources import files

import yaml

from tests.helpers import scenario

COLORS = ("black", "green", "blue", "red")
SEATS = {"Ada": "black", "Ben": "green", "Cy": "red"}


def many(value):
    return value if isinstance(value, list) else [value]


def _read_cards():
    for path in sorted(files("tqkit.games.dragonfire").joinpath("cards").iterdir(), key=str):
        for entry in yaml.safe_load(path.read_text("utf-8"))["cards"]:
            groups = [fields for source, fields in entry.items() if source != "rest"]
            card = {name: value for fields in groups for name, value in fields.items()}
            yield card | {"effects": many(card.get("effects", []))}


CARDS = {card["name"]: card for card in _read_cards()}


def pool(damage):
    """`[2 red, 1, 1 level]` as a count of each kind."""
    kinds = Counter()
    for amount in many(damage):
        words = str(amount).split()
        number = int(words.pop(0)) if words[0].isdigit() else 1
        (kind,) = words or ["colorless"]
        kinds["level" if kind == "levels" else kind] += number
    return kinds


def other_than(color):
    return next(each for each in COLORS if each != color)


def is_a(card, kind):
    return kind == card.get("color") or kind in card.get("keywords", ())


def traits(kind):
    """The fields that make a card of a colour, or of a keyword."""
    return {"color": kind} if kind in (*COLORS, "colorless") else {"keywords": [kind]}


@dataclass(eq=False)
class Seat:
    name: str
    color: str
    hp: int = 50
    gold: int = 20
    hand: int = 0
    exhausted: bool = True
    played: list = field(default_factory=list)
    lasting: list = field(default_factory=list)  # Features, and the Location


@dataclass(eq=False)
class Foe:
    card: dict
    faces: Seat | None
    cleared: int = 0
    held: bool = False
    incoming: Counter = field(default_factory=Counter)

    @property
    def name(self):
        return self.card["name"]


@dataclass
class Moment:
    card: dict
    seat: Seat
    target: Foe | None


class Oracle:
    """It is Ada's turn. If `lucky`, Skill Checks succeed and Saves fail."""

    def __init__(self, lucky=True):
        self.lucky = lucky
        self.fillers, self.given, self.steps = {}, {}, []
        self.seats = [Seat(name, color) for name, color in SEATS.items()]
        self.ada, self.ben, self.cy = self.seats
        self.active = self.ada
        self.foes, self.dragonfire, self.level, self.ward = [], None, 0, 0
        self.next_summoned = None  # what "Summon any" brings, if not a dummy
        blank = self.filler("Blank", "basic")
        for seat in self.seats:
            self.filler(f"Hero {seat.name}", "character", color=seat.color, hp=90)
            self.given |= {
                f"{seat.name}.hp": seat.hp,
                f"{seat.name}.gold": seat.gold,
                f"{seat.name}.exhausted": "yes",
                f"{seat.name}.deck": ["Blank"] * 9,
            }
            for _ in range(9):  # too many to replenish
                self.give(seat, blank)
        self.set_level(0)

    # Arranging

    def filler(self, name, card_type, **fields):
        self.fillers[name] = {"name": name, "type": card_type, "effects": [], **fields}
        return self.fillers[name]

    def put(self, pile, card):
        self.given.setdefault(pile, []).append(card["name"])

    def give(self, seat, card):
        self.put(f"{seat.name}.hand", card)
        seat.hand += 1

    def set_level(self, level):
        self.level = self.given["dragonfire.level"] = level

    def dummy(self, name, **fields):
        return self.filler(name, "encounter", **{"track": [1] * 6, "attack": 1, **fields})

    def place(self, card, seat, cleared=0):
        self.put(f"{seat.name}.encounters" if seat else "locations.encounters", card)
        if cleared:
            self.given[f"{card['name']}.damage"] = cleared
        self.foes.append(Foe(card, seat, cleared))
        return self.foes[-1]

    # Moves

    def stay(self):
        self.steps.append("done")
        for card in self.active.lasting:
            self.fire("start", Moment(card, self.active, None))

    def enter(self, location, foe):
        self.steps.append(f"move {location['name']}")
        foe.faces = self.active
        for when in ("surprise", "faced"):
            self.fire(when, Moment(foe.card, self.active, foe))
        self.expect()

    def play(self, seat, card, target):
        by = "" if seat is self.active else f" by {seat.name}"
        self.steps.append(f"play {card['name']} at {target.name}{by}")
        seat.hand -= 1
        seat.played.append((card, target))
        self.fire("play" if seat is self.active else "assist", Moment(card, seat, target))
        self.expect()

    def fight(self):
        self.steps.append("done")
        self._deal_damage()
        seat = self.active
        if damage := self.threat(seat):
            seat.hp -= damage
            for foe in [foe for foe in self.facing(seat) if self.strength(foe)]:
                self.fire("attack", Moment(foe.card, seat, foe))
        self.expect()

    def end_turn(self):
        self.steps.append("end turn")
        self.ward = 0
        self.active = self.seats[(self.seats.index(self.active) + 1) % len(self.seats)]

    def play_round(self, next_dragonfire):
        """Nobody plays a card."""
        for _ in self.seats:
            self.stay()
            self.fight()
            self.end_turn()
        if self.dragonfire:
            old, self.dragonfire = self.dragonfire, None
            self.level += 1
            self.fire("deadfall", Moment(old, self.ada, None))
        self.put("dragonfire.deck", next_dragonfire)
        self.dragonfire = next_dragonfire
        self.fire("immediate", Moment(next_dragonfire, self.ada, None))
        self.expect()

    def _deal_damage(self):
        active = self.active
        first = active.played[0][1] if active.played else next(iter(self.facing(active)), None)
        for bonus in self.standing("edge", active, first) if first else ():
            first.incoming["colorless"] += bonus["edge"]
        for seat in self.seats:
            for card, target in seat.played:
                sweeps = seat is active and card.get("sweep")
                for foe in self.facing(target.faces) if sweeps else [target]:
                    foe.incoming += pool(card.get("damage" if seat is active else "assist", []))
        for foe in [foe for foe in self.foes if foe.incoming]:
            if foe.incoming["level"] >= 10:  # no track is longer
                self._defeat(foe)
            else:
                self._gauge(foe)
        for seat in self.seats:
            seat.played = []

    def _gauge(self, foe):
        """Cut a dummy's track to fit its damage, so that any less or more clears another count."""
        damage, foe.incoming = foe.incoming, Counter()
        levels = [99] * damage.pop("level", 0) + [f"{n} {kind}" for kind, n in damage.items()]
        track = [1] * foe.cleared + levels + [1]
        self.fillers[foe.name]["track"] = track + [99] * (4 - len(track))
        foe.cleared += len(levels)

    def _defeat(self, foe):
        self.foes.remove(foe)
        for coin in range(foe.card.get("gold", 0)):
            self.seats[(self.seats.index(self.active) + coin) % len(self.seats)].gold += 1
        for card in (foe.card, *self.active.lasting):
            self.fire("defeat", Moment(card, self.active, foe))

    # Reading the table

    def facing(self, seat):
        return [foe for foe in self.foes if foe.faces is seat]

    def standing(self, word, seat, target=None):
        return [
            action
            for card in filter(None, (self.dragonfire, *seat.lasting))
            for effect in card["effects"]
            for action in many(effect["do"])
            if effect["when"] == "continuous"
            and word in action
            and self.applies(effect, Moment(card, seat, target))
        ]

    def strength(self, foe):
        bonuses = self.standing("attack", foe.faces, foe) if foe.card["type"] != "token" else []
        extra = sum(b["attack"] for b in bonuses if b.get("color") in (None, foe.card.get("color")))
        return 0 if foe.held else foe.card.get("attack", 0) + extra

    def threat(self, seat):
        attack = sum(map(self.strength, self.facing(seat)))
        return max(0, attack - self.ward) if seat is self.active else attack

    def expect(self):
        facts = {"dragonfire.level": self.level}
        for seat in self.seats:
            facts |= {
                f"{seat.name}.hp": seat.hp,
                f"{seat.name}.gold": seat.gold,
                f"{seat.name}.hand.count": seat.hand,
                f"{seat.name}.exhausted": "yes" if seat.exhausted else "no",
                f"{seat.name}.encounters": Counter(foe.name for foe in self.facing(seat)),
                f"{seat.name}.threat": self.threat(seat),
            }
        for foe in self.foes:
            if foe.card["type"] == "encounter":
                facts[f"{foe.name}.damage"] = foe.cleared
                facts[f"{foe.name}.attack"] = self.strength(foe)
        self.steps.append(facts)

    def expect_legal_unless_forbidden(self, seat, what, move):
        banned = {"forbid": what} in self.standing("forbid", seat)
        self.steps.append((move, not banned))

    @property
    def outcome(self):
        """Everything that is expected, without the moves that lead to it."""
        checks = [step for step in self.steps if not isinstance(step, str)]
        return checks, self.fillers["Target"]["track"]

    # Effects

    def fire(self, when, at):
        for effect in at.card["effects"]:
            if effect["when"] == when and self.applies(effect, at):
                self.run(effect["do"], at)

    def applies(self, effect, at):
        return all(self._word("if", each, at) for each in many(effect.get("if", [])))

    def run(self, actions, at):
        for action in many(actions):
            self._word("do", action, at)

    def _word(self, family, word, at):
        return getattr(self, f"{family}_{next(iter(word))}")(at, **word)

    def if_level(self, _at, level):
        return self.level >= level

    def if_against(self, at, against):
        return at.target and is_a(at.target.card, at.seat.color if against == "own" else against)

    def if_played(self, at, played):
        cards = [card for card, _ in at.seat.played]
        if played == "single":
            return len(cards) == 1
        return any(card is not at.card and card.get("color") == played for card in cards)

    def whom(self, at, who):
        if who == "one":
            self.steps.append("choose Cy")
        return {"you": [at.seat], "one": [self.cy], "each": self.seats}[who]

    def do_draw(self, at, draw, who="you"):
        for seat in self.whom(at, who):
            seat.hand += draw

    def do_heal(self, at, heal, who="you"):
        for seat in self.whom(at, who):
            seat.hp += heal

    def do_harm(self, at, harm, who="you"):
        for seat in self.whom(at, who):
            seat.hp -= harm

    def do_gold(self, at, gold, who="you"):
        for seat in self.whom(at, who):
            seat.gold += gold

    def do_discard(self, at, discard, who="you"):
        for seat in self.whom(at, who):
            self.steps += ["discard Blank"] * discard
            seat.hand -= discard

    def do_restore(self, at, restore, who="you"):
        for seat in self.whom(at, who):
            setattr(seat, restore, False)

    def do_damage(self, at, damage):
        at.target.incoming += pool(damage)

    def do_taunt(self, at, taunt):
        at.target.faces = at.seat

    def do_hold(self, at, hold):
        at.target.held = True

    def do_prevent(self, _at, prevent):
        self.ward += prevent

    def do_mend(self, at, mend, each=False):
        for foe in self.foes if each else [at.target]:
            foe.cleared = max(0, foe.cleared - mend)

    def do_token(self, at, token, count=1):
        escorted = at.target or self.foes[0]
        self.foes += [Foe(CARDS[token], escorted.faces) for _ in range(count)]

    def do_summon(self, at, summon):
        if summon == "any":
            card, self.next_summoned = self.next_summoned or self.dummy("Newcomer"), None
            self.summon(card, at.seat)
        else:
            self.put("primary.deck", self.dummy("Passer-by", color=other_than(summon)))
            self.summon(self.dummy("Newcomer", **traits(summon)), at.seat)

    def summon(self, card, seat):
        self.put("primary.deck", card)
        self.foes.append(foe := Foe(card, seat))
        self.fire("reveal", Moment(card, self.ada, foe))
        self.fire("surprise", Moment(card, seat, foe))

    def do_check(self, at, check, do=(), otherwise=()):
        own = at.seat.color
        wanted = own if check == "own" else check
        wrong = other_than(own) if wanted == own else own
        color = wanted if self.lucky else wrong
        card = self.filler(f"Plain {color}", "basic", color=color)
        self.given[f"{at.seat.name}.deck"] = [card["name"]] * 9
        self.run((do if self.lucky else otherwise) or [], at)

    def do_unless_saved(self, at, unless_saved):
        color = at.target.card["color"]
        self.put(
            "primary.deck", self.dummy("Omen", color=other_than(color) if self.lucky else color)
        )
        if self.lucky:
            self.run(unless_saved, at)


def replay(oracle):
    """Play the oracle's moves in a real game, and compare at each point where it expects."""
    head = {
        "tqkit": 1,
        "adventure": "skirmish",
        "table": "bare",
        "players": {name: f"Hero {name}" for name in SEATS},
        "cards": list(oracle.fillers.values()),
    }
    game = scenario(json.dumps(head))
    for fact, value in oracle.given.items():
        game[fact] = value
    assert isinstance(oracle.steps[-1], dict | tuple), "the last move's outcome goes unchecked"
    for step in oracle.steps:
        if isinstance(step, str):
            game.play(step)
        elif isinstance(step, tuple):
            move, legal = step
            assert (move in game.moves) == legal, game.why_not(move)
        else:
            found = {fact: game[fact] for fact in step}
            found |= {fact: Counter(v) for fact, v in found.items() if isinstance(v, list)}
            wrong = {fact: (found[fact], v) for fact, v in step.items() if found[fact] != v}
            assert not wrong, f"(found, expected): {wrong}\n{game.log}"
