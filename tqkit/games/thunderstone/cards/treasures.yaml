# The Treasure deck.
sources:
  sea-list: {kind: printed, book: "Thunderstone Quest: Raging Seas", section: Quest Card List}
  roots-list: {kind: printed, book: "Thunderstone Quest: Rotten Roots", section: Quest Card List}
  fan: {kind: reported, url: "https://github.com/Iantcurry/TSQDigitalHand"}

cards:
  - sea-list: {name: Albatross, group: Treasures, copies: 1, quest: Raging Seas}
    stand-in:
      type: ally
      keywords: [Beast, Treasure]
      emblem: seagull
      attack: 1
      vp: 2
      effects:
        - {when: village or dungeon, do: {draw: 1}}
        - {when: discarded, do: {wound: 1}}

  - sea-list: {name: Magic Compass, group: Treasures, copies: 1, quest: Raging Seas}
    stand-in:
      type: item
      keywords: [Magic, Treasure]
      emblem: compass
      gold: 2
      light: 1
      vp: 2
      effects: {when: voyage, do: {complete: 2}}

  - sea-list: {name: Rumble, group: Treasures, copies: 1, quest: Raging Seas}
    stand-in:
      type: spell
      keywords: [Elemental, Treasure]
      emblem: earth-crack
      attack: 3
      magic: true
      vp: 1
      effects: {when: always, do: {attack: 1, magic: true, per: incomplete voyages, most: 2}}

  - roots-list: {name: Catapult, group: Treasures, copies: 1, quest: Rotten Roots}
    stand-in:
      type: weapon
      keywords: [Blunt, Treasure]
      emblem: catapult
      attack: 5
      skill: 8
      gold: 1
      vp: 2
      effects: {when: always, do: {requirement: -1, per: Hero}}

  - roots-list: {name: Orb of Opposing Forces, group: Treasures, copies: 1, quest: Rotten Roots}
    fan:
      type: item
      keywords: [Magic, Treasure]
      skill: 2
      gold: 1
      light: 1
      vp: 2
      effects: {when: dungeon, do: {swap: defences}}
    stand-in: {emblem: double-ringed-orb}
    rest: fan

  - roots-list: {name: Root Stride, group: Treasures, copies: 1, quest: Rotten Roots}
    fan:
      type: spell
      keywords: [Arcane, Chaos, Treasure]
      light: 1
      vp: 2
      effects: {when: dungeon, do: [{roll: 6}, {place: half roll}]}
    stand-in: {emblem: plant-roots}
    rest: fan

  # The rest are ours, in place of the base game's Treasures.
  - stand-in:
      name: Dawn Brand
      group: Treasures
      type: weapon
      keywords: [Edged, Elemental, Treasure]
      emblem: shining-sword
      attack: 3
      skill: 4
      gold: 1
      light: 1
      vp: 1
      effects: {when: always, if: {key: Fire}, do: {attack: 2, magic: true}}

  - stand-in:
      name: Gambler's Bones
      group: Treasures
      type: item
      keywords: [Treasure]
      emblem: rolling-dices
      gold: 2
      vp: 1
      effects:
        - when: village or dungeon
          do: [{roll: 6}, {if: {have: roll, at_least: 3}, do: {draw: 2}, otherwise: {discard: 1}}]

  - stand-in:
      name: Giant's Girdle
      group: Treasures
      type: item
      keywords: [Magic, Treasure]
      emblem: belt-armor
      attack: 1
      gold: 2
      vp: 1
      effects: {when: always, do: {skill: 2, each: Hero}}

  - stand-in:
      name: Heartwood Amulet
      group: Treasures
      type: item
      keywords: [Magic, Treasure]
      emblem: gem-pendant
      gold: 2
      vp: 1
      effects: {when: always, do: {hp: 1}}

  - stand-in:
      name: Hoarder's Crown
      group: Treasures
      type: item
      keywords: [Treasure]
      emblem: jewel-crown
      gold: 3
      effects: {when: game end, do: {vp: 1, per: Treasure that you own, most: 5}}

  - stand-in:
      name: Lamplighter Sprite
      group: Treasures
      type: ally
      keywords: [Fey, Treasure]
      emblem: fairy-wings
      attack: 2
      magic: true
      light: 2
      vp: 1
      effects: {when: spoils, do: {gain: Lantern Token}}

  - stand-in:
      name: Merchant's Seal
      group: Treasures
      type: item
      keywords: [Treasure]
      emblem: wax-seal
      gold: 3
      vp: 1
      effects: {when: purchase, do: {buy: card}}

  - stand-in:
      name: Phoenix Quill
      group: Treasures
      type: spell
      keywords: [Divine, Treasure]
      emblem: feather
      attack: 2
      magic: true
      vp: 2
      effects: {when: village or dungeon, if: {have: wounds}, do: [{heal: 1}, {draw: 1}]}

  - stand-in:
      name: Thirsting Axe
      group: Treasures
      type: weapon
      keywords: [Edged, Cursed, Treasure]
      emblem: battle-axe
      attack: 4
      skill: 4
      gold: 1
      vp: 1
      effects:
        - {when: dungeon, cost: {xp: -1}, do: {attack: 2}}
        - {when: after battle, do: {wound: 1}}

  - stand-in:
      name: Veteran's Journal
      group: Treasures
      type: item
      keywords: [Treasure]
      emblem: book-cover
      gold: 2
      vp: 2
      effects: {when: village, do: {level_up: Hero, discount: 1}}
