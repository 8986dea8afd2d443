# Barricades Mode: each Guardian's Lair, its level VII back, its Curse, and the Barricade token.
# The books name the Lairs' abilities, and their scans show nothing else that can be read.
sources:
  sea-lair: {kind: printed, book: "Thunderstone Quest: Raging Seas", section: Questbook}
  sea-guardians: {kind: printed, book: "Thunderstone Quest: Raging Seas", section: Guardians}
  roots-lair: {kind: printed, book: "Thunderstone Quest: Rotten Roots", section: "Filleath, the Toxic's Lair"}
  roots-guardians: {kind: printed, book: "Thunderstone Quest: Rotten Roots", section: Guardians}

cards:
  - sea-lair:
      name: Captain Susan Ferring's Lair
      type: lair
      quest: Raging Seas
      abilities: [Shanghaied, Holdin' the Booty, Scourge of the Seas]
    stand-in:
      emblem: pirate-flag
      track: [1, 1, 1, 2, 2, 2, 3, 3]
      effects:
        - {when: first ability, do: {curse: Press-Ganged}}
        - {when: second ability, do: [{xp: -1}, {lose: Gear}]}
        - {when: third ability, do: {wound: 1}}

  - sea-guardians: {name: Captain Susan Ferring, type: guardian, level: 7, quest: Raging Seas}
    stand-in:
      emblem: pirate-captain
      keywords: [Humanoid]
      health: 2
      armor: 2
      wounds: 2
      effects:
        - {when: always, do: {health: 10, per: champions}}
        - {when: before battle, do: {voyage: 1}}

  - stand-in:
      name: Press-Ganged
      type: curse
      emblem: manacles
      effects:
        - {when: always, do: {attack: -1}}
        - {when: village, cost: {gold: -2}, do: {destroy: this}}

  - roots-lair:
      name: Filleath, the Toxic's Lair
      type: lair
      quest: Rotten Roots
      abilities: [Poison Proximity, Malicious Mischief, "You Little Thief!"]
    stand-in:
      emblem: dead-wood
      track: [1, 1, 1, 2, 2, 2, 3, 3]
      effects:
        - {when: first ability, do: {wound: 1, festering: true}}
        - {when: second ability, do: {curse: Root Rot}}
        - {when: third ability, do: [{xp: -1}, {lose: Gear}]}

  - roots-guardians:
      {name: "Filleath, the Toxic", type: guardian, quest: Rotten Roots, keywords: [Demon, Fey, Humanoid]}
    assumed: {level: 7}
    stand-in:
      emblem: evil-tree
      health: 2
      resistance: 2
      wounds: 2
      effects:
        - {when: always, do: {health: 10, per: champions}}
        - {when: before battle, do: {discard: 1}}

  - stand-in:
      name: Root Rot
      type: curse
      emblem: tree-roots
      effects:
        - {when: always, do: {skill: -1, each: Hero}}
        - {when: village, cost: {discard: 1}, do: {destroy: this}}

  - assumed: {name: Barricade, type: barricade}
    stand-in: {emblem: palisade, cost: 3}
