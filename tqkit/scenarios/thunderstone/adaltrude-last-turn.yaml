tqkit: 1
title: On the very last turn, the others draw a hand for Adaltrude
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
  stage: final
  Ada.wounds: 2
  Ada.deck: [Purse x8]
  Ben.deck: [Rope x8]
  Cy.hand: [Adaltrude Stickyfingers]
steps:
  - village bazaar
  - end turn
  - village bazaar
  - end turn
  - say: Ada and Ben have had their last turns, and hold no cards.
  - expect: {turn: Cy, Ada.hand: [], Ben.hand: [], Ada.hp: 5, Ben.hp: 6}
  - village bazaar
  - use Adaltrude Stickyfingers
  - say: So that Cy isn't worse off for going last, each of them draws as many cards as their HP.
  - expect: {Ada.hand.count: 5, Ben.hand.count: 6}
    cites: [faq.adaltrude-last-turn]
  - choose Ada
  - lend Purse
  - expect: {Cy.gold: 3, Cy.borrowed: [Purse], Ada.hand.count: 4}
    cites: [keyword.lend]
