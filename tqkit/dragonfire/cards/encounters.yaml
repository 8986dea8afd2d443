# The Coastal encounters. No name or value of the published ones is known, so these are ours.
cards:
  - stand-in:
      name: Pirate Cutthroat
      type: encounter
      group: Coastal 1
      copies: 3
      emblem: pirate-skull
      color: black
      track: [black, 2, 1]
      attack: 2
      gold: 4

  - stand-in:
      name: Boarding Brute
      type: encounter
      group: Coastal 1
      copies: 2
      emblem: barbarian
      color: black
      track: [3, black, 2]
      attack: 1
      gold: 5

  - stand-in:
      name: Reef Raider
      type: encounter
      group: Coastal 1
      copies: 3
      emblem: fish-monster
      color: green
      track: [green, 1, 2]
      attack: 1
      gold: 3

  - stand-in:
      name: Snapping Crab
      type: encounter
      group: Coastal 1
      copies: 2
      emblem: crab
      color: green
      track: [2, green, 3]
      attack: 1
      gold: 5

  - stand-in:
      name: Storm Petrel
      type: encounter
      group: Coastal 1
      copies: 3
      emblem: seagull
      color: blue
      track: [blue, 3]
      attack: 1
      gold: 3

  - stand-in:
      name: Brine Witch
      type: encounter
      group: Coastal 1
      copies: 2
      emblem: witch-face
      color: blue
      track: [1, blue, 2, blue]
      attack: 2
      gold: 6

  - stand-in:
      name: Rigging Sneak
      type: encounter
      group: Coastal 1
      copies: 3
      emblem: ninja-head
      color: red
      track: [red, 2, 1]
      attack: 1
      gold: 3

  - stand-in:
      name: Powder Runner
      type: encounter
      group: Coastal 1
      copies: 2
      emblem: powder
      color: red
      track: [2, red, 2]
      attack: 2
      gold: 5

  - stand-in:
      name: Pirate Bosun
      type: encounter
      group: Coastal 2
      copies: 3
      emblem: pirate-hook
      color: black
      track: [black, 3, black, 3]
      attack: 2
      gold: 7

  - stand-in:
      name: Iron-Shod Ogre
      type: encounter
      group: Coastal 2
      copies: 2
      emblem: ogre
      color: black
      track: [4, 2 black, 2, 3]
      attack: 3
      gold: 10

  - stand-in:
      name: Sea Serpent
      type: encounter
      group: Coastal 2
      copies: 3
      emblem: sea-serpent
      color: green
      track: [2, green, 3, green, 2]
      attack: 2
      gold: 8

  - stand-in:
      name: Grasping Tentacle
      type: encounter
      group: Coastal 2
      copies: 2
      emblem: suckered-tentacle
      color: green
      track: [green, 2, 2, green]
      attack: 3
      gold: 7

  - stand-in:
      name: Waterspout
      type: encounter
      group: Coastal 2
      copies: 3
      emblem: tornado
      color: blue
      track: [blue, 3, blue, 2]
      attack: 2
      gold: 6

  - stand-in:
      name: Drowned Navigator
      type: encounter
      group: Coastal 2
      copies: 2
      emblem: floating-ghost
      color: blue
      track: [3, 2 blue, 1, 3]
      attack: 3
      gold: 9

  - stand-in:
      name: Siren of the Shoals
      type: encounter
      group: Coastal 2
      copies: 3
      emblem: mermaid
      color: red
      track: [red, 2, red, 3]
      attack: 2
      gold: 6

  - stand-in:
      name: Corsair Duelist
      type: encounter
      group: Coastal 2
      copies: 2
      emblem: fencer
      color: red
      track: [2, red, 2, red, 1, 2]
      attack: 3
      gold: 9
