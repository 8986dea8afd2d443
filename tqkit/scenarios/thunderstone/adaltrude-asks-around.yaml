tqkit: 1
title: Adaltrude always finds something to borrow
adventure: gettin-under-way
players: [Ada, Ben, Cy]
table: bare
cards:
  - name: Adaltrude Stickyfingers
    gold: 0
    effects: {when: village or dungeon, do: {borrow: gold card, lender_heals: 1}}
  - {name: Purse, type: item, gold: 3}
  - {name: Rope, type: item}
given:
  Ada.hand: [Adaltrude Stickyfingers]
  Ben.wounds: 1
  Ben.hand: [Rope, Adventurer]
  Cy.hand: [Purse, Rope]
steps:
  - village bazaar
  - branch: in the Village
  - use Adaltrude Stickyfingers
  - choose Ben
  - say: Ben has no card with gold, so Ada has to ask somebody else.
  - expect: {Ada.borrowed: [], Ben.hand.count: 2}
    cites: [faq.adaltrude-no-gold]
  - choose Cy
  - lend Purse
  - say: Cy has no Wound for Adaltrude to heal. He is a legal choice all the same.
  - expect: {Ada.gold: 3, Ada.borrowed: [Purse], Cy.wounds: 0, Ben.wounds: 1}
    cites: [faq.adaltrude-unwounded]
variations:
  - from: in the Village
    steps:
      - set: {Cy.hand: [Rope]}
      - use Adaltrude Stickyfingers
      - choose Ben
      - choose Cy
      - say: Now nobody has gold. Ada looks at one hand, and this time she picks the card herself.
      - choose Ben
      - choose Adventurer by Ada
      - expect: {Ada.borrowed: [Adventurer], Ben.hand: [Rope], Ada.gold: 0}
        cites: [faq.adaltrude-no-gold, keyword.lend]
