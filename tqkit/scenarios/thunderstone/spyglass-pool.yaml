tqkit: 1
title: A card in the Spyglass's pool is still in the deck
adventure: gettin-under-way
players: [Ada, Ben]
table: bare
cards:
  - {name: Spyglass, light: 0, effects: {when: dungeon, do: {spy: 2}}}
  - name: Stowaway
    effects: [{when: revealed, do: {discard: all, card: Light}}, {when: discarded, do: {xp: 1}}]
  - {name: Hook, type: item, effects: {when: dungeon, do: {draw: 1}}}
  - {name: Shovel, type: item, effects: {when: dungeon, do: {dig: 1}}}
  - {name: Whisk, type: item, effects: {when: dungeon, do: {shuffle: deck}}}
  - {name: Rope, type: item}
given:
  Ada.hand: [Spyglass, Lantern, Hook, Shovel, Whisk]
  Ada.deck: [Stowaway, Rope x8]
steps:
  - dungeon
  - use Spyglass
  - choose Rope
  - say: In her hand, this Stowaway would make Ada discard her Lantern. In the pool it does nothing.
  - expect: {Ada.pool: [Stowaway], Ada.light: 1, Ada.discard: []}
    cites: [faq.spyglass-pool]
  - branch: pooled
  - use Hook
  - say: Once she draws it from the pool, it strikes.
  - expect: {Ada.pool: [], Ada.light: 0, Ada.discard: [Lantern]}
    cites: [faq.spyglass-pool]
variations:
  - from: pooled
    steps:
      - use Shovel
      - say: Discarding it from the pool counts too. Here that is worth 1 XP.
      - expect: {Ada.discard: [Stowaway], Ada.xp: 1, Ada.light: 1}
        cites: [faq.spyglass-pool]
  - from: pooled
    steps:
      - use Whisk
      - say: A shuffle of the deck takes the pool in.
      - expect: {Ada.pool: [], Ada.deck.count: 8}
        cites: [faq.spyglass-pool]
  - from: pooled
    steps:
      - end turn
      - say: Nor is it Static there. It is one of her next 6 cards, and not a seventh.
      - expect: {Ada.hand: [Stowaway, Rope x5]}
