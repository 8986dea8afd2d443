tqkit: 1
title: A die picks a Hero stack, and 5 and 6 are rolled again
adventure: gettin-under-way
players: [Ada, Ben]
options: {random_stack: die}
table: bare
cards:
  - {name: Castaway Island, effects: {when: before battle, do: {borrow: random Hero}}}
  - {name: Squire, type: hero, level: 1, attack: 1}
  - {name: Bruiser, type: hero, level: 1, attack: 3}
  - {name: Crab, type: monster, level: 2, health: 4, xp: 2}
given:
  heroes.1: [Squire]
  heroes.4: [Bruiser]
  Castaway Island.monster: Crab
  Ada.room: Castaway Island
  Ada.hand: [Adventurer]
steps:
  - dungeon
  - branch: ashore
  - luck: [5, 6, 4]
  - battle Crab
  - say: There is no fifth or sixth stack, so Ada rolls until she gets a 4, the rightmost one.
  - expect: {Ada.borrowed: [Bruiser], heroes.4: [], Ada.attack: 4, Ada.xp: 2}
    cites: [faq.castaway-random]
variations:
  - from: ashore
    steps:
      - luck: [1]
      - battle Crab
      - say: A 1 is the leftmost stack. Its Squire isn't enough for the Crab.
      - expect: {Ada.borrowed: [Squire], heroes.1: [], Ada.attack: 2, Ada.xp: 0}
        cites: [faq.castaway-random]
