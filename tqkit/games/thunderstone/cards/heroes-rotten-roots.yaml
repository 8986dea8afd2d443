# The Heroes of Rotten Roots, an entry for each level. The card list gives 15 cards to a stack.
sources:
  list: {kind: printed, book: "Thunderstone Quest: Rotten Roots", section: Quest Card List}
  randomizer: {kind: reported, url: "https://github.com/doctor-g/ThunderstoneQuestRandomizer"}

cards:
  # Kindles Elemental Weapons, and learns to find them.
  - list: {name: Amber Leafspark, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: flamed-leaf
      cost: 7
      attack: 2
      skill: 5
      effects: {when: always, if: {wielding: Elemental Weapon}, do: {attack: 1, magic: true}}

  - list: {name: Amber Leafspark, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: flamed-leaf
      cost: 10
      attack: 3
      skill: 6
      vp: 2
      effects: {when: always, if: {wielding: Elemental Weapon}, do: {attack: 2, magic: true}}

  - list: {name: Amber Leafspark, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: flamed-leaf
      cost: 13
      attack: 4
      skill: 8
      vp: 5
      effects:
        - {when: always, if: {wielding: Elemental Weapon}, do: {attack: 3, magic: true}}
        - {when: dungeon, do: {dig: 3, take: Weapon}}

  - list: {name: Amber Leafspark, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Fey, Fighter, Legendary]}
    stand-in:
      emblem: flamed-leaf
      attack: 6
      skill: 10
      vp: 10
      effects:
        - {when: always, if: {wielding: Elemental Weapon}, do: {attack: 4, magic: true}}
        - {when: dungeon, do: {recover: 1, card: Weapon}}

  # Keeps the Spells of a won battle for the next turn.
  - list: {name: Bernhard the Prepared, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Wizard]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: spell-book
      cost: 6
      attack: 2
      magic: true
      skill: 2
      effects: {when: spoils, do: {keep: 1, card: Spell}}

  - list: {name: Bernhard the Prepared, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Wizard]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: spell-book
      cost: 10
      attack: 2
      magic: true
      skill: 2
      vp: 2
      effects:
        - {when: spoils, do: {keep: 1, card: Spell}}
        - {when: always, do: {attack: 1, magic: true, per: Spell}}

  - list: {name: Bernhard the Prepared, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Wizard]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: spell-book
      cost: 13
      attack: 3
      magic: true
      skill: 3
      vp: 5
      effects:
        - {when: spoils, do: {keep: 2, card: Spell}}
        - {when: always, do: {attack: 1, magic: true, per: Spell}}

  - list: {name: Bernhard the Prepared, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Halfling, Wizard, Legendary]}
    stand-in:
      emblem: spell-book
      attack: 5
      magic: true
      skill: 3
      vp: 10
      effects:
        - {when: spoils, do: {keep: 2, card: Spell}}
        - {when: always, do: {attack: 2, magic: true, per: Spell}}

  # Hunts the unholy.
  - list: {name: Killian Silanus, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: holy-water
      cost: 6
      attack: 2
      skill: 3
      effects:
        - {when: always, if: {against: Aberration or Demon or Undead}, do: {attack: 1, magic: true}}

  - list: {name: Killian Silanus, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: holy-water
      cost: 9
      attack: 3
      skill: 5
      vp: 2
      effects:
        - {when: always, if: {against: Aberration or Demon or Undead}, do: {attack: 2, magic: true}}

  - list: {name: Killian Silanus, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Human, Cleric]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: holy-water
      cost: 12
      attack: 4
      skill: 6
      vp: 5
      effects:
        - when: always
          if: {against: Aberration or Demon or Undead}
          do: [{attack: 3, magic: true}, {wounds: -1}]

  - list: {name: Killian Silanus, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Human, Cleric, Legendary]}
    stand-in:
      emblem: holy-water
      attack: 6
      skill: 8
      vp: 10
      effects:
        - when: always
          if: {against: Aberration or Demon or Undead}
          do: [{attack: 4, magic: true}, {wounds: -2}]

  # Brews Potions, and later throws them.
  - list: {name: Phelorna, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Elf, Cleric, Wizard]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: woman-elf-face
      cost: 7
      attack: 2
      magic: true
      skill: 3
      light: 1
      effects: {when: spoils, do: {gain: Potion}}

  - list: {name: Phelorna, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Elf, Cleric, Wizard]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: woman-elf-face
      cost: 10
      attack: 2
      magic: true
      skill: 3
      light: 1
      vp: 2
      effects:
        - {when: spoils, do: {gain: Potion}}
        - {when: dungeon, cost: {lose: Potion}, do: {attack: 2, magic: true}}

  - list: {name: Phelorna, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Elf, Cleric, Wizard]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: woman-elf-face
      cost: 13
      attack: 4
      magic: true
      skill: 4
      light: 1
      vp: 5
      effects:
        - {when: spoils, do: {gain: Potion}}
        - {when: dungeon, cost: {lose: Potion}, do: {attack: 3, magic: true}}

  - list: {name: Phelorna, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Elf, Cleric, Wizard, Legendary]}
    stand-in:
      emblem: woman-elf-face
      attack: 6
      magic: true
      skill: 5
      light: 2
      vp: 10
      effects:
        - {when: spoils, do: [{gain: Potion}, {heal: 1}]}
        - {when: dungeon, cost: {lose: Potion}, do: {attack: 4, magic: true}}

  # They rifle the deck for gold, and spend it without going back to the Village.
  - list: {name: The Highwind Three, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Rogue]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: three-friends
      cost: 7
      attack: 1
      skill: 3
      gold: 1
      effects: {when: dungeon, do: [{dig: 2}, {attack: 1, per: gold discarded this way}]}

  - list: {name: The Highwind Three, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Rogue]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: three-friends
      cost: 10
      attack: 2
      skill: 4
      gold: 2
      vp: 2
      effects:
        - {when: dungeon, do: [{dig: 3}, {attack: 1, per: gold discarded this way}]}
        - {when: spoils, do: {buy: Gear}}

  - list: {name: The Highwind Three, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Halfling, Rogue]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: three-friends
      cost: 13
      attack: 3
      skill: 5
      gold: 2
      vp: 5
      effects:
        - {when: dungeon, do: [{dig: 4}, {attack: 1, per: gold discarded this way}]}
        - {when: spoils, do: {buy: card}}

  - list: {name: The Highwind Three, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Halfling, Rogue, Legendary]}
    stand-in:
      emblem: three-friends
      attack: 5
      skill: 6
      gold: 3
      vp: 10
      effects:
        - {when: dungeon, do: [{dig: 6}, {attack: 1, per: gold discarded this way}]}
        - {when: spoils, do: {buy: card}}

  # With a Bow, strikes from too far off to be struck.
  - list: {name: Walnut Silvergrove, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter, Rogue]}
    assumed: {level: 1, copies: 8}
    stand-in:
      emblem: bowman
      cost: 7
      attack: 2
      skill: 4
      effects: {when: always, if: {wielding: Bow}, do: {wounds: -1}}

  - list: {name: Walnut Silvergrove, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter, Rogue]}
    assumed: {level: 2, copies: 4}
    stand-in:
      emblem: bowman
      cost: 10
      attack: 3
      skill: 6
      vp: 2
      effects: {when: always, if: {wielding: Bow}, do: [{attack: 1}, {wounds: -1}]}

  - list: {name: Walnut Silvergrove, type: hero, quest: Rotten Roots}
    randomizer: {keywords: [Fey, Fighter, Rogue]}
    assumed: {level: 3, copies: 2}
    stand-in:
      emblem: bowman
      cost: 13
      attack: 4
      skill: 8
      vp: 5
      effects:
        - {when: always, if: {wielding: Bow}, do: [{attack: 2}, {wounds: -1}]}
        - {when: dungeon, do: {dig: 3, take: Bow Weapon}}

  - list: {name: Walnut Silvergrove, type: hero, quest: Rotten Roots}
    assumed: {level: 4, copies: 1, keywords: [Fey, Fighter, Rogue, Legendary]}
    stand-in:
      emblem: bowman
      attack: 6
      skill: 10
      vp: 10
      effects:
        - {when: always, if: {wielding: Bow}, do: [{attack: 3}, {wounds: -2}]}
        - {when: dungeon, do: {recover: 1, card: Bow Weapon}}
