tqkit: 1
title: Cards discarded from the deck wait aside, out of any shuffle
adventure: rotten-roots
players: [Ada, Ben]
table: bare
cards:
  - {name: Shovel, type: item, effects: {when: dungeon, do: {dig: 3, take: Hero}}}
  - {name: Hook, type: item, effects: {when: dungeon, do: {recover: 1}}}
  - {name: Rope, type: item}
  - {name: Pebble, type: item}
given:
  Ada.hand: [Shovel]
  Ada.deck: [Rope, Adventurer]
  Ada.discard: [Pebble x3]
  Ben.hand: [Hook]
  Ben.discard: [Rope, Shovel, Pebble]
steps:
  - dungeon
  - use Shovel
  - say: >-
      The Shovel discards 3 cards from a deck of 2. The first two wait aside while the old discards
      become a new deck, which gives the third.
  - expect: {Ada.aside: [Rope, Adventurer, Pebble], Ada.deck: [Pebble x2], Ada.discard: []}
    cites: [faq.deck-runs-out]
  - choose Adventurer
  - say: Ada takes the Hero. Only now do the others reach the discard pile. The Shovel is used up.
  - expect: {Ada.hand: [Shovel, Adventurer], Ada.aside: [], Ada.discard.count: 2}
    cites: [faq.discard-from-deck]
  - refuse: use Shovel
    rule: card.ability
  - end turn
  - dungeon
  - use Hook
  - choose Shovel
  - say: Drawing from the discard pile means any card in it, and not just the top one.
  - expect: {Ben.hand: [Hook, Shovel], Ben.discard: [Rope, Pebble]}
    cites: [card.ability, faq.search-discard]
