tqkit: 1
title: By the second reading, Grub takes 2 XP off the usual cost
adventure: rotten-roots
players: [Ada, Ben]
options: {grub_spoils: discount}
table: bare
cards:
  - {name: Grub, health: 4, wounds: 0, xp: 0}
  - {name: Bruiser, type: hero, level: 1, attack: 4}
  - {name: Bruiser, type: hero, level: 2, attack: 6}
given:
  heroes.1: [Bruiser, Bruiser 2]
  Ada.hand: [Adventurer x4]
  Ada.wounds: 2
  Ben.hand: [Bruiser]
steps:
  - dungeon
  - battle Grub
  - use Grub
  - level up Adventurer
  - choose Bruiser
  - say: An Adventurer usually costs 2 XP, so Ada pays nothing. She still heals.
  - expect: {Ada.xp: 0, Ada.wounds: 1, Ada.discard: [Bruiser]}
    cites: [wilderness.grub]
  - end turn
  - set: {Ben.xp: 1}
  - dungeon
  - battle Grub
  - use Grub
  - level up Bruiser
  - say: A level 1 Hero costs 3 less 2. By the first reading, Ben's 1 XP wouldn't be enough.
  - expect: {Ben.xp: 0, Ben.discard: [Bruiser 2]}
    cites: [wilderness.grub]
