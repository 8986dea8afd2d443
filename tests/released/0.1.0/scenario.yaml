tqkit: 1
title: Every key, and every kind of step
about: >-
  Typed as a person would, with **short names**, repeats and an alias.
adventure: rotten-roots
players: [Ada, Ben, No]
options: {guardian_level: 5, keys: standard, heroes: [Nimiane, Phelorna, Walnut, Killian]}
bots: [No]
seed: 12
edition: 1
table: dealt
pack:
  cards:
    - {name: Lantern, gold: 3}
  numbers: {hp_track: [7, 6, 5]}
cards:
  - {name: Dagger, attack: 3}
  - name: Lucky Coin
    type: item
    gold: 2
    effects: {when: village, do: [{draw: 1}, {xp: 1}]}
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
  - use Lucky
  - expect: {Ada.xp: 3, Ada.hp: 8, Lantern.printed.gold: 3, Ada.deck.count: 3}
  - branch: drawn
  - set: {Ada.xp: 4}
  - expect: {Ada.xp: 4}
    cites: [table.edit]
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
