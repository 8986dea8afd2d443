# Side Quests. One awards a Legendary card during the game, or else VP at its end.
sources:
  list: {kind: printed, book: "Thunderstone Quest: Raging Seas", section: Quest Card List}

cards:
  # The card list names three Side Quests and three Legendaries. Which awards which is ours.
  - list: {name: Bad Influence, type: side quest, copies: 1, quest: Raging Seas}
    stand-in:
      emblem: drinking
      effects:
        when: victory
        if: [{have: Rogue levels, at_least: 2}, {have: gold, at_least: 4}]
        do: {award: "Petros, the Child Pirate"}

  - list: {name: Find the Lost Island, type: side quest, copies: 1, quest: Raging Seas}
    stand-in:
      emblem: treasure-map
      effects:
        when: victory
        if: [{against: level 2+ Monster}, {have: light, at_least: 2}]
        do: {award: New Leather Boots}

  - list: {name: Tastes Like Chicken, type: side quest, copies: 1, quest: Raging Seas}
    stand-in:
      emblem: chicken-leg
      effects:
        when: victory
        if: [{against: Beast or Vermin}, {have: attack, at_least: 9}]
        do: {award: Hungry Croc}

  # The rest are ours, in place of the base game's Side Quests.
  - stand-in:
      name: A Patron's Favor
      type: side quest
      emblem: shaking-hands
      effects:
        when: end of turn
        if: {have: xp, at_least: 10}
        do: {award: Bottomless Purse}

  - stand-in:
      name: Scars to Show
      type: side quest
      emblem: scar-wound
      effects:
        when: victory
        if: [{against: level 2+ Monster}, {have: wounds, at_least: 4}]
        do: {award: Martyr's Mantle}

  - stand-in:
      name: The Sealed Library
      type: side quest
      emblem: bookshelf
      effects:
        when: victory
        if: [{have: Spell, at_least: 2}, {have: Wizard}]
        do: {award: Falling Star}

  - stand-in:
      name: Trial by Steel
      type: side quest
      emblem: sword-clash
      effects:
        when: victory
        if: [{against: level 2+ Monster}, {have: wielded weapons, at_least: 2}]
        do: {award: Duelist's Pride}

  - stand-in:
      name: A Full Armory
      type: side quest
      emblem: anvil-impact
      effects: {when: game end, do: {vp: 2, per: Weapon that you own, most: 10}}

  - stand-in:
      name: Band of Veterans
      type: side quest
      emblem: rally-the-troops
      effects: {when: game end, do: {vp: 2, per: level 2+ Hero that you own, most: 10}}

  - stand-in:
      name: Cabinet of Wonders
      type: side quest
      emblem: open-chest
      effects: {when: game end, do: {vp: 3, per: Treasure that you own, most: 12}}

  - stand-in:
      name: Home in One Piece
      type: side quest
      emblem: heart-shield
      effects: {when: game end, if: {have: wounds, at_most: 3}, do: {vp: 9}}

  - stand-in:
      name: Lifelong Student
      type: side quest
      emblem: scroll-unfurled
      effects: {when: game end, do: {vp: 3, per: Spell that you own, most: 12}}

  - stand-in:
      name: No Raw Recruits
      type: side quest
      emblem: graduate-cap
      effects:
        when: game end
        do: [{vp: 9}, {vp: -3, per: level 0 Hero that you own, most: 9}]

  - stand-in:
      name: Stores for Winter
      type: side quest
      emblem: knapsack
      effects: {when: game end, do: {vp: 2, per: gear, most: 10}}
