tqkit: 1
title: The party starts at Port or Starboard, with the pirates alongside
adventure: sea-of-swords
players: {Ada: Human Fighter, Ben: Human Cleric, Cy: Human Wizard}
steps:
  - say: >-
      The ship has Crew 15 and Keel 15, and the pirate ship Keel 10. Three Veterans of the Sea went
      into the Market Deck's top half, and five new Dragonfire cards among that deck's top twelve.
  - expect:
      ship.crew: 15
      ship.keel: 15
      pirate.keel: 10
      market.count: 6
      ship.encounters: []
      dragonfire.level: -1
      Ada.hp: 10
      Ada.gold: 2
      Ada.hand.count: 3
      Ada.deck.count: 4
    cites:
      [sea.ship-setup, sea.encounter-decks, sea.veterans, sea.dragonfire-deck, round.low-level,
      character.screen]
  - expect: {Cy.hp: 6, Cy.gold: 4, Cy.hand.count: 4, Cy.deck.count: 3}
  - refuse: move bow by Ben
    rule: sea.ship-setup
  - move starboard
  - move port by Ben
  - done
  - say: >-
      Scene 1 reveals one encounter more than there are characters. They all face the ship, even
      where somebody stands. Nothing attacks before the first Dragonfire phase.
  - expect:
      ship.encounters.count: 4
      Ada.section: starboard
      Ada.encounters: []
      Ben.section: port
      Ben.encounters: []
      ship.crew: 15
      ship.keel: 15
    cites: [sea.reveal-count, sea.face-ship, sea.first-phase-spared, sea.pirates-wait]
  - expect: {scene: 1, turn: Ada, dragonfire.level: 0, Ada.xp: 1}
