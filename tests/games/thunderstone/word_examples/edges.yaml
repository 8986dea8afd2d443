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

# An offer that is declined doesn't use up a `once`.
- when: you use
  once: turn
  do: {may: {xp: 3}}
  cards: [{name: Bell, type: item, effects: {when: dungeon, repeatable: true, cost: {wound: 1}, do: {gold: 1}}}]
  hand: [Bell]
  play: [dungeon; use Bell; done, {Ada.xp: 2}, use Bell; choose yes; use Bell]
  then: {Ada.xp: 5, refuses: choose yes}

# A limit on Weapons takes one off the Hero that it names, who wields two.
- do: {limit: weapons, to: 1, each: Fighter}
  hand: [Knight, Sword, Stick]
  play: dungeon; wield Sword on Knight; wield Stick on Knight; use Wand; choose Stick
  then: {Ada.attack: 5}  # the Knight's 2 and the Sword's 3

# Changing one card's Attack leaves the others' alone: the Wand's 3 and the Knight's 2.
- {do: [{attack: 3}, {convert: magic, each: Hero}], hand: [Knight], then: {Ada.attack: 5}}
