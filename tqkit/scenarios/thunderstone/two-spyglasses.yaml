tqkit: 1
title: A second Spyglass shares the pool, but draws from its own cards
adventure: gettin-under-way
players: [Ada, Ben]
table: bare
cards:
  - {name: Spyglass, effects: {when: dungeon, do: {spy: 3}}}
  - {name: Rope, type: item}
  - {name: Pebble, type: item}
  - {name: Shell, type: item}
given:
  Ada.hand: [Spyglass x2]
  Ada.deck: [Adventurer x2, Rope, Pebble x2, Dagger, Shell x5]
steps:
  - dungeon
  - use Spyglass
  - choose Adventurer
  - say: Here a Spyglass reveals 3 cards and draws one. The other two lie beside the deck.
  - expect: {Ada.pool: [Adventurer, Rope], Ada.hand: [Spyglass x2, Adventurer]}
    cites: [faq.spyglass-pool]
  - use Spyglass
  - say: The second adds 3 more. Ada would like the other Adventurer, but the first one revealed it.
  - expect: {Ada.pool: [Adventurer, Rope, Pebble x2, Dagger]}
    cites: [faq.spyglass-second]
  - refuse: choose Adventurer
    rule: faq.spyglass-second
  - choose Dagger
  - expect: {Ada.pool: [Adventurer, Rope, Pebble x2], Ada.hand: [Spyglass x2, Adventurer, Dagger]}
  - end turn
  - say: We take what is left of the pool to be the top of the deck, so it starts her next hand.
  - expect: {Ada.pool: [], Ada.hand: [Adventurer, Rope, Pebble x2, Shell x2], Ada.deck: [Shell x3]}
    cites: [spyglass.pool-first]
