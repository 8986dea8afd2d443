tqkit: 1
title: Voyages and boarders are not part of the hand
adventure: barnacle-crushers
players: [Ada, Ben]
table: bare
cards:
  - {name: Tally, type: spell, effects: {when: always, do: {attack: 1, per: card}}}
  - {name: Rope, type: item}
  - {name: Deckhand, type: monster, health: 3, keywords: [Boarding Party]}
  - {name: Calm Water, type: voyage}
  - {name: Squall, type: voyage, effects: {when: complete, do: {discard: 1}}}
  - {name: Klubba Island, effects: []}
given:
  voyages.deck: [Calm Water x3, Squall]
  Ada.boarders: [Deckhand]
  Ada.hand: [Tally, Rope x2]
steps:
  - dungeon
  - refuse: voyage 5
    rule: voyage.draw
  - voyage 4
  - say: >-
      The Deckhand holds Ada in port, but she may still draw her four Voyages. The Tally gives
      1 Attack for each card in her hand, and it counts just three.
  - expect: {Ada.voyages.count: 4, Ada.hand.count: 3, Ada.attack: 3}
    cites: [voyage.draw-while-boarded]
  - resolve Calm Water x3
  - resolve Squall
  - say: The Squall makes her discard a card. Neither a Voyage nor the boarder will do.
  - refuse: discard Calm Water
    rule: voyage.not-in-hand
  - refuse: discard Deckhand
    rule: boarding.not-in-hand
  - discard Rope
  - expect: {Ada.attack: 2, Ada.voyages.complete.count: 4, Ada.boarders: [Deckhand]}
  - refuse: move Klubba Island
    rule: boarding.confined
