# The Dragonfire deck. Two cards have published names, and no card's text is known.
sources:
  overview: {kind: printed, book: "Dragonfire: Sea of Swords", section: Rules Overview}
  milestones: {kind: printed, book: "Dragonfire: Sea of Swords", section: Milestones}

cards:
  - overview: {name: The Sea Strengthens Her Own, type: dragonfire, only_in: sea-of-swords}
    stand-in:
      group: Sea of Swords Dragonfire
      emblem: trident
      effects:
        - {when: continuous, do: {attack: 1, color: green}}
        - {when: continuous, do: {attack: 1, color: blue}}

  - milestones: {name: Corrupted Treasure, type: dragonfire}
    stand-in:
      group: Sea of Swords Dragonfire
      emblem: open-treasure-chest
      effects:
        - {when: immediate, do: {gold: 1, who: each}}
        - {when: deadfall, do: {harm: 1, who: each}}

  - stand-in:
      name: Rogue Wave
      type: dragonfire
      group: Sea of Swords Dragonfire
      copies: 1
      emblem: big-wave
      effects: {when: immediate, if: {level: 1}, do: {harm: 1, who: each}}

  - stand-in:
      name: Cargo Overboard
      type: dragonfire
      group: Sea of Swords Dragonfire
      copies: 1
      emblem: wooden-crate
      effects: {when: deadfall, do: {gold: -2, who: each}}

  - stand-in:
      name: Black Flag Rising
      type: dragonfire
      group: Sea of Swords Dragonfire
      copies: 1
      emblem: pirate-flag
      effects:
        - {when: continuous, do: {attack: 1, color: black}}
        - {when: continuous, do: {attack: 1, color: red}}
        - {when: immediate, if: {level: 3}, do: {summon: Pirate}}

  - stand-in:
      name: Drums of War
      type: dragonfire
      group: Dragonfire
      copies: 3
      emblem: drum
      effects: {when: continuous, do: {attack: 1, color: black}}

  - stand-in:
      name: Wild Hunger
      type: dragonfire
      group: Dragonfire
      copies: 3
      emblem: fangs
      effects: {when: continuous, do: {attack: 1, color: green}}

  - stand-in:
      name: Crackling Air
      type: dragonfire
      group: Dragonfire
      copies: 3
      emblem: lightning-arc
      effects: {when: continuous, do: {attack: 1, color: blue}}

  - stand-in:
      name: Knives in the Dark
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: thrown-daggers
      effects: {when: continuous, do: {attack: 1, color: red}}

  - stand-in:
      name: Spoiled Stores
      type: dragonfire
      group: Dragonfire
      copies: 3
      emblem: cellar-barrels
      effects: {when: immediate, do: {gold: -1, who: each}}

  - stand-in:
      name: Creeping Dread
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: terror
      effects: {when: deadfall, if: {level: 2}, do: {harm: 1, who: each}}

  - stand-in:
      name: Blood in the Water
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: shark-fin
      effects: {when: continuous, if: {level: 3}, do: {attack: 1}}

  - stand-in:
      name: An Uneasy Lull
      type: dragonfire
      group: Dragonfire
      copies: 3
      emblem: hourglass
      effects: {when: immediate, if: {level: 4}, do: {harm: 1, who: each}}

  - stand-in:
      name: Thick Fog
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: fog
      effects: {when: continuous, do: {forbid: assists}}

  - stand-in:
      name: Shuttered Stalls
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: padlock
      effects: {when: continuous, do: {forbid: buying}}

  - stand-in:
      name: The Foe Rallies
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: rally-the-troops
      effects:
        - {when: immediate, do: {mend: 1, each: true}}
        - {when: deadfall, if: {level: 3}, do: {mend: 1, each: true}}

  - stand-in:
      name: Horns in the Distance
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: hunting-horn
      effects: {when: deadfall, do: {summon: any}}

  - stand-in:
      name: Rats in the Walls
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: rat
      effects: {when: immediate, do: {token: Bilge Rat}}

  - stand-in:
      name: Sleepless Night
      type: dragonfire
      group: Dragonfire
      copies: 1
      emblem: night-sleep
      effects: {when: immediate, if: {level: 2}, do: {discard: 1, who: each}}
