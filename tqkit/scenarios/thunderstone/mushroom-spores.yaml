tqkit: 1
title: The Mushroom Herd wounds the other Champions in its column
adventure: rotten-roots
players: [Ada, Ben, Cy, Di]
table: bare
cards:
  - name: Spore Sower
    health: 1
    armor: 0
    effects: {when: after battle, do: {infect: 1, where: column}}
  - {name: Spore Field, effects: []}
given:
  Spore Field.monster: Spore Sower
  Ada.room: Spore Field
  Ada.hand: [Adventurer]
  Ben.room: Nest
  Cy.room: Root Pools
  Di.room: Wilderness
steps:
  - dungeon
  - branch: ready
  - battle Spore Sower
  - say: >-
      The left column is the Nest, Gnarled Glade and Spore Field, so Ben is hit from two rooms away.
      Cy is next door but on the right, and the Wilderness is in neither column.
  - expect: {Ben.discard: [Festering Wound], Cy.discard: [], Di.discard: []}
    cites: [faq.column]
variations:
  - from: ready
    steps:
      - set: {Cy.room: Gnarled Glade, Di.room: Spore Field}
      - battle Spore Sower
      - say: Now all four are in the column. Everyone gets a Festering Wound but Ada, who fought.
      - expect:
          Ada.discard: []
          Ben.discard: [Festering Wound]
          Cy.discard: [Festering Wound]
          Di.discard: [Festering Wound]
        cites: [faq.column, faq.mushroom-herd]
