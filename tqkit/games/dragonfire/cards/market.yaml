# The Market. Two cards have published names, and no card's values are known.
sources:
  book: {kind: printed, book: "Dragonfire: Sea of Swords", section: Rules Overview}
  market: {kind: printed, book: "Dragonfire: Sea of Swords", section: Market Cards}

cards:
  - book: {name: Veteran of the Sea, type: market, copies: 6, only_in: sea-of-swords}
    stand-in: {emblem: pirate-captain, cost: 3, damage: 2, assist: 2}

  - market: {name: Lesser Restoration, type: market}
    stand-in:
      emblem: healing
      copies: 2
      color: green
      cost: 3
      damage: green
      effects:
        - {when: play, do: [{heal: 2, who: one}, {restore: exhausted, who: each}]}

  - stand-in:
      name: Shoulder Charge
      type: market
      group: Market
      copies: 3
      emblem: charging-bull
      color: black
      cost: 2
      damage: [black, 1]

  - stand-in:
      name: Belaying Pin
      type: market
      group: Market
      copies: 3
      emblem: wood-club
      color: black
      cost: 2
      damage: black
      assist: black

  - stand-in:
      name: Boarding Axe
      type: market
      group: Market
      copies: 3
      emblem: battle-axe
      color: black
      cost: 4
      damage: [2 black, 1]

  - stand-in:
      name: Second Wind
      type: market
      group: Market
      copies: 2
      emblem: heart-plus
      color: black
      cost: 3
      damage: [black, 1]
      effects: {when: play, do: {heal: 1}}
      assist: 1

  - stand-in:
      name: Bellowed Challenge
      type: market
      group: Market
      copies: 2
      emblem: shouting
      color: black
      cost: 2
      damage: black
      effects:
        - {when: play, do: [{taunt: encounter}, {prevent: 1}]}
        - {when: assist, do: {taunt: encounter}}

  - stand-in:
      name: Shield Wall
      type: market
      group: Market
      copies: 2
      emblem: shield-bash
      color: black
      cost: 4
      damage: [black, 2]
      effects:
        - {when: play, do: {prevent: 1}}
        - {when: assist, do: {prevent: 2}}

  - stand-in:
      name: Sundering Blow
      type: market
      group: Market
      copies: 2
      emblem: hammer-drop
      color: black
      cost: 6
      damage: [black, 1 level, 1]
      effects: {when: play, if: {against: Pirate}, do: {damage: 2}}

  - stand-in:
      name: Steel Tempest
      type: market
      group: Market
      copies: 1
      emblem: sword-spin
      color: black
      cost: 8
      damage: [2 black, 2]
      sweep: true

  - stand-in:
      name: Sailor's Prayer
      type: market
      group: Market
      copies: 3
      emblem: prayer
      color: green
      cost: 2
      damage: green
      effects: {when: play, do: {heal: 1, who: one}}

  - stand-in:
      name: Guiding Star
      type: market
      group: Market
      copies: 3
      emblem: polar-star
      color: green
      cost: 2
      damage: green
      assist: green

  - stand-in:
      name: Healing Spray
      type: market
      group: Market
      copies: 2
      emblem: water-splash
      color: green
      cost: 3
      damage: [green, 1]
      effects: {when: assist, do: {heal: 2, who: one}}

  - stand-in:
      name: Dawn Lance
      type: market
      group: Market
      copies: 3
      emblem: sun-spear
      color: green
      cost: 4
      damage: [2 green, 1]

  - stand-in:
      name: Tangling Kelp
      type: market
      group: Market
      copies: 2
      emblem: algae
      color: green
      cost: 4
      damage: [green, 1]
      assist: green
      effects: {when: play, do: {unless_saved: {hold: encounter}}}

  - stand-in:
      name: Calm the Waves
      type: market
      group: Market
      copies: 2
      emblem: wave-crest
      color: green
      cost: 5
      damage: [green, 1]
      effects: {when: play, do: {heal: 1, who: each}}
      assist: green

  - stand-in:
      name: Tide of Judgement
      type: market
      group: Market
      copies: 2
      emblem: holy-water
      color: green
      cost: 7
      damage: [2 green, 3]
      effects: {when: play, do: {heal: 2, who: one}}

  - stand-in:
      name: Spark of Insight
      type: market
      group: Market
      copies: 3
      emblem: bright-explosion
      color: blue
      cost: 2
      damage: blue
      effects: {when: play, do: {draw: 1}}

  - stand-in:
      name: Frost Needle
      type: market
      group: Market
      copies: 3
      emblem: ice-spear
      color: blue
      cost: 2
      damage: blue
      assist: blue

  - stand-in:
      name: Chain of Sparks
      type: market
      group: Market
      copies: 2
      emblem: lightning-branches
      color: blue
      cost: 3
      damage: [blue, 1]
      assist: 1
      effects: {when: play, if: {played: blue}, do: {damage: 2}}

  - stand-in:
      name: Mastlight
      type: market
      group: Market
      copies: 3
      emblem: lightning-helix
      color: blue
      cost: 5
      damage: [blue, 1 level]
      assist: 1 level

  - stand-in:
      name: Scrying Pool
      type: market
      group: Market
      copies: 2
      emblem: crystal-ball
      color: blue
      cost: 5
      damage: [2 blue]
      effects: {when: play, do: {draw: 2}}

  - stand-in:
      name: Hailstorm
      type: market
      group: Market
      copies: 2
      emblem: snowing
      color: blue
      cost: 6
      damage: [blue, 2]
      assist: blue
      sweep: true

  - stand-in:
      name: Eye of the Storm
      type: market
      group: Market
      copies: 1
      emblem: lightning-storm
      color: blue
      cost: 9
      damage: [blue, 3 levels]

  - stand-in:
      name: Cut Purse
      type: market
      group: Market
      copies: 3
      emblem: swap-bag
      color: red
      cost: 2
      damage: red
      effects: {when: play, do: {gold: 1}}

  - stand-in:
      name: Feint
      type: market
      group: Market
      copies: 3
      emblem: dodging
      color: red
      cost: 2
      damage: red
      assist: red

  - stand-in:
      name: Loaded Dice
      type: market
      group: Market
      copies: 2
      emblem: rolling-dices
      color: red
      cost: 3
      damage: [red, 1]
      assist: 1
      effects: {when: play, do: {check: own, do: {damage: 1 level}, otherwise: {gold: 1}}}

  - stand-in:
      name: Swing from the Rigging
      type: market
      group: Market
      copies: 3
      emblem: rope-coil
      color: red
      cost: 3
      damage: [red, 2]

  - stand-in:
      name: Smoke Pot
      type: market
      group: Market
      copies: 2
      emblem: smoke-bomb
      color: red
      cost: 4
      damage: [red, 2]
      effects: {when: assist, do: {hold: encounter}}

  - stand-in:
      name: Marlinspike
      type: market
      group: Market
      copies: 2
      emblem: stiletto
      color: red
      cost: 5
      damage: [2 red, 1 level]
      assist: red

  - stand-in:
      name: Double Cross
      type: market
      group: Market
      copies: 2
      emblem: backstab
      color: red
      cost: 6
      damage: [2 red, 2]
      effects: {when: play, do: {draw: 1, who: one}}

  - stand-in:
      name: Grog Ration
      type: market
      group: Market
      copies: 2
      emblem: beer-stein
      color: colorless
      cost: 1
      damage: 1
      effects: {when: play, do: {heal: 1}}

  - stand-in:
      name: Harpoon
      type: market
      group: Market
      copies: 2
      emblem: harpoon-trident
      color: colorless
      cost: 3
      damage: 2
      assist: 1
      effects: {when: play, if: {against: Beast}, do: {damage: 2}}
