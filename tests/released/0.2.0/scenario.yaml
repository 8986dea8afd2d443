tqkit: 2
title: Every key, and every kind of step
about: >-
  Typed as a person would, with **short names**, repeats and an alias.
adventure: rotten-roots
players: [Ada, Ben, No]
options: {guardian_level: 5, keys: standard, heroes: [Nimiane, Phelorna, Walnut, Killian]}
bots: [No]
easy_bots: [No]
assists: never
seed: 12
edition: 2
table: dealt
pack:
  cards:
    - {name: Lantern, gold: 3}
  numbers: {hp_track: [7, 6, 5]}
cards:
  - {name: Dagger, attack: 3, called: Dirk, other_names: [Knife]}
  - name: Lucky Coin
    type: item
    gold: 2
    effects:
      - {when: village, do: [{draw: 1}, {xp: 1}]}
      - {when: always, do: [{gold: 1, each: Hero}, {light: 1, per: xp, every: 2, most: 3}]}
      - {when: would discard, if: {have: Hero}, once: turn, do: {prevent: all}}
numbers:
  hp_track: 8 7 6
given:
  Ada.hand: [lucky coin, Lantern, Adventurer x2]
  Ada.deck: &deck [Dagger, Lantern, Thunderstone Sh x2]
  Ben.deck: *deck
  Ada.xp: +2
goal: {Ada.xp: ">= 4"}
turns: 2
hints: [The coin teaches.]
steps:
  - say: Ada goes shopping.
  - village bazaar
  - mark: in the village
  - refuse: dungeon
  - luck: [Lantern]
  - predict: How much XP has Ada after using the coin?
    after: [use Lucky]
    number: Ada.xp
  - predict: May she still enter the Dungeon?
    legal: dungeon
  - use Lucky
  - expect: {Ada.xp: 3, Ada.hp: 8, Lantern.base.gold: 3, Ada.deck.count: 3}
  - branch: drawn
  - set: {Ada.xp: 4}
  - expect: {Ada.xp: 4}
    cites: [table.edit]
  - adjust: {Ada.gold: 2}
  - redeal: 3
  - {play: [end turn], luck: [Dagger]}
  - refuse: sail away
    rule: table.words
variations:
  - from: drawn
    steps:
      - done x2
      - line: thrifty
  - from: in the village
    steps: [end turn]
start: in the village
