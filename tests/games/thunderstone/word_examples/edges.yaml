# Words at their edges: with just enough, with too little, or with nothing to work on.

# Costs
- &spent  # The Wand's 1 gold pays, and leaves no debt when the Wand goes.
  cost: [{gold: -1}, {destroy: this}]
  do: {xp: 1}
  wand: {gold: 1}
  cards: [{name: Mint, type: item, effects: {when: dungeon, do: {gold: 2}}}]
  hand: [Mint]
  play: dungeon; use Wand; use Mint
  then: {Ada.gold: 2}
- {<<: *spent, cost: {gold: -1}, do: {destroy: this}}
- {<<: *spent, do: {gold: 2}, play: dungeon; use Wand}
- {<<: *spent, cost: {gold: -1}, do: [{destroy: this}, {gold: 2}], play: dungeon; use Wand}
- <<: *spent
  cost: {gold: -1}
  do: {may: [{destroy: this}, {gold: 2}]}
  play: dungeon; use Wand; choose yes
- cost: {discard: 2, card: Ally, up_to: true}
  do: {xp: 1}
  hand: [Dog]
  play: dungeon; use Wand; discard Dog
  then: {Ada.xp: 3}

# An ability can't be used if it would do nothing.
- {cost: {xp: -1}, do: {heal: 1}, play: dungeon, then: {refuses: use Wand}}
- {when: village or dungeon, do: {location: again}, play: dungeon, then: {refuses: use Wand}}
- {do: {wield: Weapon}, hand: [Knight], play: dungeon, then: {refuses: use Wand}}
- {do: {wield: Weapon}, hand: [Knight, Sword], play: dungeon, then: {allows: use Wand}}
- do: {level_up: Hero in the destroyed pile}
  given: {destroyed: [Page], Ada.xp: 9, heroes.1: [Knight]}
  play: dungeon
  then: {refuses: use Wand}
- do: {cancel_dice: 1}
  options: {mode: barricades}
  given: {round.phase: dungeon}
  play: []
  then: {refuses: use Wand}

# Counters and Wounds stop at none.
- {do: [{counters: 1}, {counters: -2}, {xp: counters of this card}], then: {Ada.xp: 2}}
- {do: [{heal: 2}, {xp: wounds healed this turn}], given: {Ada.wounds: 1}, then: {Ada.wounds: 0, Ada.xp: 3}}
- do: [{level_up: Hero, pay: 0, heal_if: Fighter}, {xp: wounds healed this turn}]
  hand: [Knight]
  given: {heroes.1: [Knight 2]}
  play: dungeon; use Wand; level up Knight
  then: {Ada.discard: [Knight 2], Ada.wounds: 0, Ada.xp: 2}

# An offer that is declined doesn't use up a `once`, unless something happens instead.
- &declined
  when: you use
  once: turn
  do: {may: {xp: 3}}
  cards: [{name: Bell, type: item, effects: {when: dungeon, repeatable: true, cost: {wound: 1}, do: {gold: 1}}}]
  hand: [Bell]
  play: [dungeon; use Bell; done, {Ada.xp: 2}, use Bell; choose yes; use Bell]
  then: {Ada.xp: 5, refuses: choose yes}
- <<: *declined
  do: {may: {xp: 3}, otherwise: {xp: 1}}
  play: dungeon; use Bell; done; use Bell
  then: {Ada.xp: 3, refuses: choose yes}

# A limit on Weapons takes one off the Hero that it names, who wields two.
- do: {limit: weapons, to: 1, each: Fighter}
  hand: [Knight, Sword, Stick]
  play: dungeon; wield Sword on Knight; wield Stick on Knight; use Wand; choose Stick
  then: {Ada.attack: 5}  # the Knight's 2 and the Sword's 3

# Changing one card's Attack leaves the others' alone: the Wand's 3 and the Knight's 2.
- {do: [{attack: 3}, {convert: magic, each: Hero}], hand: [Knight], then: {Ada.attack: 5}}

# The Seer's only Attack is Magic, so the 2 added are too. They pass the Golem's Armor, for 3 XP.
- do: {attack: 2, each: Hero}
  cards: [{name: Seer, type: hero, level: 1, effects: {when: always, do: {attack: 1, magic: true}}}]
  hand: [Seer]
  given: {wilderness.monster: Golem}
  play: dungeon; use Wand; battle Golem
  then: {Ada.xp: 5}

# A deck that runs short gives what it has.
- {do: [{reveal: 3}, {xp: card revealed this way}], given: {Ada.deck: [Dog]}, then: {Ada.xp: 3, Ada.deck: [Dog]}}
- do: {spy: 3}
  given: {Ada.deck: [Dog, Coin]}
  play: dungeon; use Wand; choose Coin
  then: {Ada.hand: [Wand, Coin], Ada.pool: [Dog]}

# A Monster can't switch with itself, and a second whole visit adds nothing.
- {do: {switch: Monster}, given: {Nest.monster: Moth}, play: dungeon, then: {refuses: use Wand}}
- {when: village, do: {visit: dungeon}, hand: [Wand], play: village bazaar; use Wand, then: {refuses: use Wand}}

# An offer stands if any part of it does something.
- {do: {may: [{heal: 1}, {xp: 1}]}, play: dungeon; use Wand; choose yes, then: {Ada.xp: 3}}

# A card that is yours already can't be gained or bought.
- do: [{draw: 1}, {gain: card drawn this way}]
  given: {Ada.deck: [Dog]}
  then: {Ada.hand: [Wand, Dog], refuses: choose Dog}
- do: [{reveal: 1}, {buy: card revealed this way}]
  hand: [Coin]
  given: {Ada.deck: [Sword]}
  then: {Ada.deck: [Sword], refuses: buy Sword}

# One card is picked at random with no die, so the forced 5 is left for the roll.
- do: [{discard: 1, card: random Ally}, {roll: 6}, {xp: roll}]
  hand: [Dog]
  play: [dungeon, {luck: 5}, use Wand]
  then: {Ada.xp: 7, Ada.discard: [Dog]}

# A Monster reacts to the Champion who is battling it.
- wand: {}
  cards:
    - {name: Crab, type: monster, health: 0, effects: [{when: before battle, do: {discard: 1}}, {when: you discard, do: {xp: -2}}]}
  given: {wilderness.monster: Crab}
  play: dungeon; battle Crab; discard Wand
  then: {Ada.xp: 0}

# A ban on using Gear covers Iron Rations.
- do: {forbid: using, card: Gear}
  hand: [Knight]
  given: {Ada.gear: [Iron Rations]}
  play: [dungeon, {allows: use Iron Rations on Knight}, use Wand]
  then: {refuses: use Iron Rations on Knight}

# A Cursed card isn't a Curse.
- {do: {destroy: 1, card: Curse}, wand: {keywords: [Cursed]}, play: dungeon, then: {refuses: use Wand}}

# A card in another Champion's hand can be discarded or destroyed, but not kept.
- do: [{look: next}, {pick: card seen this way, do: {keep: 1, card: that card}}]
  given: {Ben.hand: [Dog]}
  play: dungeon; use Wand; choose Dog
  then: {Ben.hand: [Dog], refuses: keep Dog}

# A card in the discard pile isn't in play, so its replacement doesn't save it.
- do: {destroy: 1, card: card in your discard pile}
  cards: [{name: Charm, type: item, effects: {when: would destroy, do: {prevent: all}}}]
  given: {Ada.discard: [Charm]}
  play: dungeon; use Wand; destroy Charm
  then: {destroyed: [Charm]}

# A ban on battling asks about the Monster that would be battled.
- when: always
  if: {against: Giant}
  do: {forbid: battling}
  play: dungeon
  then: {refuses: battle Ogre}
