tqkit: 1
title: Any Hero with the Skill may take the Weapon that Nimiane saves
adventure: barnacle-crushers
players: [Ada, Ben]
table: bare
cards:
  - name: Nimiane
    attack: 2
    skill: 5
    effects: {when: you discard, once: turn, do: {regain: Weapon}}
  - {name: Squire, type: hero, level: 1, skill: 4}
  - {name: Page, type: hero, level: 1, skill: 3}
  - {name: Pike, type: weapon, attack: 3, skill: 4}
  - name: Magpie
    type: monster
    health: 5
    xp: 2
    effects: {when: before battle, do: {discard: 1, card: Weapon}}
given:
  wilderness.monster: Magpie
  Ada.hand: [Nimiane, Squire, Page, Pike]
steps:
  - dungeon
  - wield Pike on Nimiane
  - battle Magpie
  - discard Pike
  - say: The Magpie makes Ada discard the Pike, and Nimiane draws it straight back.
  - expect: {Ada.attack: 2, Ada.discard: [Pike]}
  - choose Pike
  - say: It needn't go back to Nimiane. The Squire has just the 4 Skill for it, and the Page hasn't.
  - refuse: choose Page
    rule: faq.nimiane-weapon
  - choose Squire
  - expect: {Ada.attack: 5, Ada.discard: [], Ada.xp: 2}
    cites: [faq.nimiane-weapon]
