# The Heroes of Raging Seas, an entry for each level. The card list gives 15 cards to a stack.
sources:
  list: {kind: printed, book: "Thunderstone Quest: Raging Seas", section: Quest Card List}
  randomizer: {kind: reported, url: "https://github.com/doctor-g/ThunderstoneQuestRandomizer"}

cards:
  # The FAQ has her borrow a card with gold, and heal its lender. The numbers are unknown.
  - list: {name: Adaltrude Stickyfingers, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Halfling, Cleric, Rogue]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: robber-hand
      cost: 7
      attack: 1
      skill: 3
      effects: {when: village or dungeon, do: {borrow: gold card, lender_heals: 1}}

  - list: {name: Adaltrude Stickyfingers, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Halfling, Cleric, Rogue]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: robber-hand
      cost: 10
      attack: 2
      skill: 4
      vp: 2
      effects:
        - {when: village or dungeon, do: {borrow: gold card, lender_heals: 1}}
        - {when: village or dungeon, do: {heal: 1}}

  - list: {name: Adaltrude Stickyfingers, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Halfling, Cleric, Rogue]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: robber-hand
      cost: 13
      attack: 4
      skill: 5
      vp: 5
      effects:
        - {when: village or dungeon, do: {borrow: gold card, lender_heals: 1}}
        - {when: village or dungeon, do: {heal: 1}}

  - list: {name: Adaltrude Stickyfingers, type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Halfling, Cleric, Rogue, Legendary]}
    stand-in:
      emblem: robber-hand
      attack: 6
      skill: 6
      vp: 10
      effects:
        - {when: village or dungeon, do: {borrow: gold card, lender_heals: 1}}
        - {when: village or dungeon, do: {heal: 2}}

  # Brings Spells round again.
  - list: {name: Gurgelion, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Wizard]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: triton-head
      cost: 7
      attack: 2
      magic: true
      skill: 3
      effects: {when: dungeon, do: {dig: 2, take: Arcane or Elemental Spell}}

  - list: {name: Gurgelion, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Wizard]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: triton-head
      cost: 10
      attack: 3
      magic: true
      skill: 3
      vp: 2
      effects: {when: dungeon, do: {dig: 4, take: Arcane or Elemental Spell}}

  - list: {name: Gurgelion, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Wizard]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: triton-head
      cost: 13
      attack: 4
      magic: true
      skill: 3
      light: 1
      vp: 5
      effects: {when: dungeon, do: {recover: 1, card: Arcane or Elemental Spell}}

  - list: {name: Gurgelion, type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Triton, Wizard, Legendary]}
    stand-in:
      emblem: triton-head
      attack: 6
      magic: true
      skill: 4
      light: 1
      vp: 10
      effects: {when: dungeon, do: {recover: 2, card: Arcane or Elemental Spell}}

  # Prevents Wounds, and rewards staying whole.
  - list: {name: Josephine Morgan, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: prayer
      cost: 6
      attack: 1
      skill: 3
      effects:
        - {when: always, do: {wounds: -1}}
        - {when: always, if: {have: wounds, at_most: 1}, do: {attack: 1, magic: true}}

  - list: {name: Josephine Morgan, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: prayer
      cost: 9
      attack: 2
      skill: 5
      vp: 2
      effects:
        - {when: always, do: {wounds: -1}}
        - {when: always, if: {have: wounds, at_most: 1}, do: {attack: 2, magic: true}}

  - list: {name: Josephine Morgan, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: prayer
      cost: 12
      attack: 3
      skill: 6
      vp: 5
      effects:
        - {when: always, do: {wounds: -2}}
        - {when: always, if: {have: wounds, at_most: 1}, do: {attack: 3, magic: true}}

  - list: {name: Josephine Morgan, type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Human, Cleric, Legendary]}
    stand-in:
      emblem: prayer
      attack: 5
      skill: 7
      vp: 10
      effects:
        - {when: always, do: {wounds: -3}}
        - {when: always, if: {have: wounds, at_most: 1}, do: {attack: 4, magic: true}}

  # The FAQ has her change a die by 1, and draw back a discarded Weapon. At which levels is unknown.
  - list: {name: Nimiane, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Fighter]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: swordwoman
      cost: 7
      attack: 2
      skill: 5
      effects:
        - {when: always, do: {nudge: 1}}
        - {when: you discard, once: turn, do: {regain: Weapon}}

  - list: {name: Nimiane, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Fighter]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: swordwoman
      cost: 10
      attack: 2
      skill: 7
      vp: 2
      effects:
        - {when: always, do: {nudge: 1}}
        - {when: you discard, once: turn, do: {regain: Weapon}}
        - {when: dungeon, do: [{roll: 6}, {attack: 1, per: roll, every: 3}]}

  - list: {name: Nimiane, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Triton, Fighter]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: swordwoman
      cost: 13
      attack: 4
      skill: 8
      vp: 5
      effects:
        - {when: always, do: {nudge: 1}}
        - {when: you discard, once: turn, do: {regain: Weapon}}
        - {when: dungeon, do: [{roll: 6}, {attack: 1, per: roll, every: 3}]}

  - list: {name: Nimiane, type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Triton, Fighter, Legendary]}
    stand-in:
      emblem: swordwoman
      attack: 6
      skill: 10
      vp: 10
      effects:
        - {when: always, do: {nudge: 1}}
        - {when: you discard, once: turn, do: {regain: Weapon}}
        - {when: dungeon, do: [{roll: 6}, {attack: 1, per: roll, every: 2}]}

  # Turns Light into Attack, and shoots burning arrows.
  - list: {name: Steele Gargkson, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Orc, Fighter, Wizard]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: orc-head
      cost: 8
      attack: 1
      skill: 4
      light: 1
      effects:
        - {when: always, do: {attack: 1, magic: true, per: light, most: 2}, cites: faq.steele-light}
        - {when: always, if: {wielding: Bow}, do: {light: 1}}

  - list: {name: Steele Gargkson, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Orc, Fighter, Wizard]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: orc-head
      cost: 11
      attack: 2
      skill: 5
      light: 1
      vp: 2
      effects:
        - {when: always, do: {attack: 1, magic: true, per: light, most: 3}, cites: faq.steele-light}
        - {when: always, if: {wielding: Bow}, do: {light: 1}}

  - list: {name: Steele Gargkson, type: hero, quest: Raging Seas}
    randomizer: {keywords: [Human, Orc, Fighter, Wizard]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: orc-head
      cost: 14
      attack: 3
      skill: 7
      light: 1
      vp: 5
      effects:
        - {when: always, do: {attack: 1, magic: true, per: light, most: 4}, cites: faq.steele-light}
        - {when: always, if: {wielding: Bow}, do: {light: 2}}

  - list: {name: Steele Gargkson, type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Human, Orc, Fighter, Wizard, Legendary]}
    stand-in:
      emblem: orc-head
      attack: 5
      skill: 9
      light: 2
      vp: 10
      effects:
        - {when: always, do: {attack: 1, magic: true, per: light, most: 6}, cites: faq.steele-light}
        - {when: always, if: {wielding: Bow}, do: {light: 2}}

  # Fights best at the end of a good Voyage.
  - list: {name: 'Taegen "The Fox" Glynfir', type: hero, quest: Raging Seas}
    randomizer: {keywords: [Elf, Fighter, Rogue]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: fox-head
      cost: 7
      attack: 1
      skill: 4
      gold: 1
      effects: {when: always, do: {attack: 1, per: completed voyages, most: 2}}

  - list: {name: 'Taegen "The Fox" Glynfir', type: hero, quest: Raging Seas}
    randomizer: {keywords: [Elf, Fighter, Rogue]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: fox-head
      cost: 10
      attack: 2
      skill: 5
      gold: 1
      vp: 2
      effects: {when: always, do: {attack: 1, per: completed voyages, most: 3}}

  - list: {name: 'Taegen "The Fox" Glynfir', type: hero, quest: Raging Seas}
    randomizer: {keywords: [Elf, Fighter, Rogue]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: fox-head
      cost: 13
      attack: 3
      skill: 6
      gold: 2
      vp: 5
      effects:
        - {when: always, do: {attack: 1, per: completed voyages, most: 4}}
        - {when: voyage, do: {complete: 1}}

  - list: {name: 'Taegen "The Fox" Glynfir', type: hero, quest: Raging Seas}
    assumed: {level: 4, copies: 1, keywords: [Elf, Fighter, Rogue, Legendary]}
    stand-in:
      emblem: fox-head
      attack: 5
      skill: 8
      gold: 2
      vp: 10
      effects:
        - {when: always, do: {attack: 1, per: completed voyages, most: 6}}
        - {when: voyage, do: {complete: 2}}
