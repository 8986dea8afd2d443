tqkit: 1
title: A Party pools its Light to move, but Steele counts only his own
about: >-
  Barricades Mode is a reconstruction.
  Both halves of this are printed in Raging Seas. Steele's numbers are stand-ins.
adventure: the-winds-are-shiftin
players: [Ada, Ben]
options: {mode: barricades, home_port: false}
table: bare
cards:
  - name: Steele Gargkson
    attack: 1
    light: 1
  - {name: Torch, type: item, light: 2}
  - {name: Klubba Island, light: 0, effects: []}
  - {name: Shipwreck Island, light: 1, effects: []}
  - {name: The Great Reef, light: 2, effects: []}
  - {name: Ghost Ship, light: 2}
given:
  round.phase: dungeon
  Ada.party: [Ada, Ben]
  Ada.hand: [Steele Gargkson]
  Ben.hand: [Torch]
steps:
  - say: Steele has 1 Attack, and 1 more for each Light. Ada has 1 Light, and the Party has 3.
  - expect: {Ada.light: 1, Ada.party.light: 3, Ada.attack: 2, Ada.party.attack: 2}
    cites: [faq.steele-light, party.light]
  - branch: ready
  - move Klubba Island
  - move Shipwreck Island
  - move The Great Reef
  - say: The route costs 0 + 1 + 2 Light, which neither has alone. Steele is no stronger for it.
  - expect: {Ada.room: The Great Reef, Ben.room: The Great Reef, Ada.attack: 2}
    cites: [party.light, faq.steele-light]
  - refuse: move Ghost Ship
    rule: voyage.light-without-home-port
variations:
  - from: ready
    steps:
      - done x2
      - lend Torch to Ada by Ben
      - say: A Torch that is lent to Ada is her own Light, and Steele reaches his limit of 2 more.
      - expect: {Ada.light: 3, Ada.party.light: 3, Ada.attack: 3}
        cites: [faq.steele-light]
