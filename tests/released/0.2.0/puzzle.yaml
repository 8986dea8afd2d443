tqkit: 2
edition: 2
title: All hands on deck
about: >-
  The Crew is down to 2, and four encounters are about to attack it. Ada has 2 HP. Play her turn and
  Ben's, and **reach round 2 with the Crew alive and Ada not Stunned.**
adventure: sea-of-swords
players: {Ada: Human Fighter, Ben: Human Cleric}
table: bare
given:
  ship.crew: 2
  bow.encounters: [Pirate Cutthroat]
  stern.encounters: [Snapping Crab, Reef Raider]
  port.encounters: [Storm Petrel]
  Ada.section: starboard
  Ada.hp: 2
  Ada.hand: [Grace, Swing from the Rigging]
  Ben.section: starboard
goal: {round: 2, result: playing, Ada.status: well}
turns: 2
hints:
  - The encounters have 5 Attack between them, and the Crew can bear 1.
  - An encounter that faces a character leaves the Crew alone. Ben can afford the Cutthroat.
  - Ada can defeat one small encounter and face another, in the same turn.
steps:
  - branch: ready
  - move port
  - play Grace at Reef Raider
  - play Swing from the Rigging at Reef Raider
  - end turn
  - move bow
  - end turn
  - say: >-
      Facing an encounter protects the Crew as well as defeating it does, and cards reach any
      section. So Ada does both, and Ben takes the heaviest blow.
  - expect: {ship.crew: 1, Ada.hp: 1, Ben.hp: 6}
variations:
  - from: ready
    steps:
      - play Grace at Reef Raider
      - play Swing from the Rigging at Reef Raider
      - end turn
      - move bow
      - end turn
      - say: Ada kept out of harm's way, and that left 2 Attack for the Crew.
      - expect: {result: lost}
      - line: tempting
