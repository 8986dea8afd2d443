tqkit: 1
title: A Voyage is judged once, so the order matters
adventure: gettin-under-way
players: [Ada, Ben]
table: bare
cards:
  - {name: Trader, type: hero, level: 1, attack: 1, gold: 1}
  - {name: Windfall, type: voyage, effects: {when: complete, do: {gold: 1}}}
  - {name: Toll, type: voyage, effects: {when: complete, do: {gold: -2}}}
  - {name: Crab, type: monster, level: 1, health: 3, xp: 2}
  - {name: Klubba Island, effects: {when: reward, do: {gain: Potion}}}
given:
  voyages.deck: [Bursting with Swag, Windfall, Bursting with Swag, Toll]
  Klubba Island.monster: Crab
  monsters.1: [Crab x2]
  Ada.hand: [Trader x3]
  Ben.hand: [Trader x4]
steps:
  - dungeon
  - voyage 2
  - resolve Bursting with Swag
  - say: >-
      Bursting with Swag asks for 4 gold, and Ada has 3. She should have taken the Windfall
      first.
  - refuse: resolve Bursting with Swag
    rule: voyage.stays-incomplete
  - resolve Windfall
  - move Klubba Island
  - battle Crab
  - say: >-
      Her fourth gold came too late. She beats the Crab, but gets neither its XP nor the room's
      Potion.
  - expect: {Ada.gold: 4, Ada.xp: 0, Ada.gear: [], destroyed: [Crab]}
    cites: [voyage.incomplete, voyage.bursting-with-swag]
  - end turn
  - say: The penalty ends with her turn, and so does the Windfall's gold.
  - expect: {Ada.hand: [Trader x3], Ada.gold: 3}
    cites: [voyage.lasts-the-turn]
  - dungeon
  - voyage 2
  - resolve Bursting with Swag
  - say: Ben has exactly 4 gold, and only needs to show it. The Toll can't undo that afterwards.
  - expect: {Ben.gold: 4, Ben.voyages.complete: [Bursting with Swag]}
    cites: [voyage.have, voyage.complete]
  - refuse: resolve Bursting with Swag
    rule: voyage.stays-complete
  - resolve Toll
  - move Klubba Island
  - battle Crab
  - expect: {Ben.gold: 2, Ben.xp: 2, Ben.gear: [Potion], Ben.voyages.incomplete: []}
