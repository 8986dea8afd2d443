# Choices, loops, delays, other Champions and conditions. ../word_examples.yaml has the cards.
- {do: {may: {xp: 3}}, play: [dungeon; use Wand; done, {Ada.xp: 2}, {undo: 1}, choose yes], then: {Ada.xp: 5}}
- do: &price {may: {xp: -2}, then: {attack: 4}, otherwise: {wound: 1}}
  play: [dungeon; use Wand; done, {Ada.xp: 2, Ada.wounds: 1}, {undo: 1}, choose yes]
  then: {Ada.xp: 0, Ada.attack: 4, Ada.wounds: 0}
- {do: *price, given: {Ada.xp: 1}, then: {Ada.xp: 1, Ada.attack: 0, Ada.wounds: 1}}  # too little to pay
- do: {either: [{xp: 1}, {heal: 1}, [{gold: 2}, {light: 3}]]}  # she has no Wound
  play: [dungeon; use Wand, {offers: [choose 1, choose 3]}, choose 3]
  then: {Ada.xp: 2, Ada.gold: 2, Ada.light: 3}
- {do: {repeat: 2, per: xp, do: {xp: 3}}, then: {Ada.xp: 14}}  # the 4 times are fixed at the start
- do: {repeat: 9, do: {draw: 1}, until: {have: Ally drawn this way}}
  given: {Ada.deck: [Coin, Lamp, Dog, Page]}
  then: {Ada.deck: [Page]}
- {do: {repeat: all, do: {heal: 1}}, given: {Ada.wounds: 12}, then: {Ada.wounds: 0}}
- {do: {xp: the square of xp}, given: {Ada.xp: 3}, then: {Ada.xp: 12}}
- {do: {repeat: 5, up_to: true, do: {xp: 1}}, play: dungeon; use Wand; choose yes; choose yes; done, then: {Ada.xp: 4}}
- do: {pick: Hero, do: [{xp: skill of that card}, {destroy: 1, card: that card}]}
  hand: [Knight, Mage]
  play: dungeon; use Wand; choose Knight
  then: {Ada.xp: 5, destroyed: [Knight]}
- {do: {pick: Hero, count: all, do: {if: {that: Fighter}, do: {xp: 10}, otherwise: {xp: 1}}}, hand: [Knight, Mage, Page], then: {Ada.xp: 14}}
- do: {pick: Hero, count: 3, up_to: true, do: {xp: skill of that card}}
  hand: [Knight, Mage, Page]
  play: [dungeon; use Wand; choose Knight, {offers: [choose Mage, choose Page]}, choose Page; done]
  then: {Ada.xp: 7}
- {do: {pick: random Hero, up_to: true, do: {xp: 1}}, hand: [Knight, Mage], play: dungeon; use Wand; done, then: {Ada.xp: 2}}

# Other Champions. Each starts with no Wound.
- {do: {champions: each, do: &hurt {wound: 1}}, then: {Ada.wounds: 1, Ben.wounds: 1, Cy.wounds: 1, Di.wounds: 1}}
- {do: {champions: each other, do: {wound: xp}}, given: {Ben.xp: 3, Cy.xp: 0}, then: {Ada.wounds: 0, Ben.wounds: 3, Cy.wounds: 0}}
- {do: {champions: one, do: *hurt}, play: dungeon; use Wand; choose Ada, then: {Ada.wounds: 1, Ben.wounds: 0}}
- {do: {champions: one other, do: *hurt}, play: [dungeon; use Wand, {refuses: choose Ada}, choose Cy], then: {Cy.wounds: 1, Ben.wounds: 0}}
- {do: {champions: next, do: *hurt}, then: {Ada.wounds: 0, Ben.wounds: 1, Di.wounds: 0}}
- {do: {champions: previous, do: *hurt}, then: {Ada.wounds: 0, Ben.wounds: 0, Cy.wounds: 0, Di.wounds: 1}}
- {do: {champions: in this room, do: *hurt}, given: &spread {Ada.room: Nest, Ben.room: Nest, Cy.room: Fairy Village}, then: {Ada.wounds: 1, Ben.wounds: 1, Cy.wounds: 0}}
- {do: {champions: others in this room, do: *hurt}, given: *spread, then: {Ada.wounds: 0, Ben.wounds: 1, Cy.wounds: 0}}
- when: before battle
  do: {champions: in your Party, do: {gain: Potion}}
  options: {mode: barricades}
  given: {round.phase: dungeon, Ben.room: wilderness, Cy.room: wilderness, Ada.party: [Ada, Ben]}
  play: battle Ogre
  then: {Ada.gear: [Potion], Ben.gear: [Potion], Cy.gear: []}
- do: {champions: next, do: {discard: 1}}  # Ben chooses from his own hand
  given: {Ben.hand: [Dog, Coin]}
  play: [dungeon; use Wand, {offers: [discard Dog, discard Coin]}, discard Coin]
  then: {Ben.discard: [Coin], Ada.hand: [Wand]}

# Delays. The Ogre deals 1 Wound, and Ada loses to it. The Moth gives 3 XP.
- {do: {later: before battle, do: {attack: 4}}, play: [dungeon; use Wand, {Ada.attack: 0}, battle Ogre], then: {Ada.attack: 4}}
- {do: {later: after battle, do: {wounds: 2}}, play: dungeon; use Wand; battle Ogre, then: {Ada.wounds: 3}}
- {do: &bet [{later: victory, do: {xp: 10}}, {later: lost battle, do: {xp: 20}}, {later: end of battle, do: {xp: 40}}], play: dungeon; use Wand; battle Ogre, then: {Ada.xp: 62}}
- {do: *bet, given: {wilderness.monster: Moth}, play: dungeon; use Wand; battle Moth, then: {Ada.xp: 55}}
- do: {pick: Ally, do: {later: end of turn, do: {destroy: 1, card: that card}}}
  hand: [Dog]
  play: [dungeon; use Wand; choose Dog, {destroyed: []}, end turn]
  then: {destroyed: [Dog]}
- do: {later: next turn, do: {gold: 3}}
  play: [dungeon; use Wand; end turn, dungeon; end turn; dungeon; end turn; dungeon; end turn, village bazaar]
  then: {Ada.gold: 3}
- do: [{later: you discard, do: {xp: 1}}, {later: you destroy, do: {xp: 10}}, {discard: all, card: Ally}, {destroy: this}]
  hand: [Dog, Dog]  # Only the first discard counts.
  then: {Ada.xp: 13}
- when: village
  do: [{later: you buy, do: {xp: cost of that card}}, {later: you gain, do: {keep: 1, card: that card}}]
  hand: [Coin]
  given: {market.1: [Sword]}
  play: village bazaar; use Wand; buy Sword
  then: {Ada.xp: 6, Ada.deck: [Sword]}
- do: [{later: you wield, do: {attack: 1, each: that card}}, {later: you move, do: {xp: 1}}]
  hand: [Knight, Sword, Lamp]
  play: dungeon; use Wand; wield Sword on Knight; move Nest
  then: {Ada.attack: 6, Ada.xp: 3}
- do: {later: you use, do: {xp: 10}}  # the next use, which isn't the Wand's own
  cards: [{name: Cat, type: ally, effects: {when: dungeon, do: {xp: 1}}}]
  hand: [Cat]
  play: [dungeon; use Wand, {Ada.xp: 2}, use Cat]
  then: {Ada.xp: 13}
- when: village
  do: [{later: you heal, do: {xp: 1}}, {later: you level up, do: {xp: 10}}]
  hand: [Knight]
  given: {Ada.wounds: 1, heroes.1: [Knight 2]}
  play: village bazaar; use Wand; heal; level up Knight
  then: {Ada.xp: 10}
- do: [{later: would be wounded, do: {prevent: 1}}, {later: you are wounded, do: {xp: 1}}, {wound: 3}, {wound: 3}]
  then: {Ada.wounds: 5, Ada.xp: 3}
- do: [{later: would discard, do: {prevent: all}}, {later: would destroy, do: {prevent: all}}, {discard: all, card: Ally}, {destroy: this}]
  hand: [Dog, Dog]
  then: {Ada.hand: [Wand, Dog], Ada.discard: [Dog]}

# Conditions. The first branch gives 10 XP, and the second 1.
- {do: &neither {if: {not: [{have: Hero}, {have: Ally}]}, do: {xp: 10}, otherwise: {xp: 1}}, hand: [Dog], then: {Ada.xp: 12}}
- {do: *neither, hand: [Dog, Page], then: {Ada.xp: 3}}
- {do: &some {if: {any: [{have: Hero}, {have: Ally}]}, do: {xp: 10}, otherwise: {xp: 1}}, hand: [Dog], then: {Ada.xp: 12}}
- {do: *some, then: {Ada.xp: 3}}
- {do: &more {if: {have: Ally, at_least: xp, at_most: gold}, do: {xp: 10}, otherwise: {xp: 1}}, hand: [Dog x2, Coin], then: {Ada.xp: 12}}
- {do: *more, hand: [Dog, Coin], then: {Ada.xp: 3}}
- {do: *more, hand: [Dog x2], then: {Ada.xp: 3}}
- wand: {type: hero, skill: 2}
  when: always
  if: {this: armed}
  do: {light: 2}
  hand: [Stick]
  play: [dungeon, {Ada.light: 0}, wield Stick on Wand]
  then: {Ada.light: 2}
- when: village or dungeon  # Each place has its own power of 2.
  do: &where
    - {if: {at: village}, do: {xp: 1}}
    - {if: {at: dungeon}, do: {xp: 2}}
    - {if: {at: wilderness}, do: {xp: 4}}
    - {if: {at: guilds' quarter}, do: {xp: 8}}
    - {if: {at: bazaar}, do: {xp: 16}}
    - {if: {at: shop of arcane wonders}, do: {xp: 32}}
    - {if: {at: temple}, do: {xp: 64}}
  then: {Ada.xp: 8}
- {when: village or dungeon, do: *where, given: {Ada.room: Nest}, then: {Ada.xp: 4}}
- {when: village or dungeon, do: *where, play: village guilds' quarter; use Wand, then: {Ada.xp: 11}}
- {when: village or dungeon, do: *where, play: village bazaar; use Wand, then: {Ada.xp: 19}}
- {when: village or dungeon, do: *where, play: village shop of arcane wonders; use Wand, then: {Ada.xp: 35}}
- {when: village or dungeon, do: *where, play: village temple; use Wand, then: {Ada.xp: 67}}

# An effect's own keys
- {repeatable: true, cost: {gold: -2}, do: {attack: 1}, hand: [Coin], play: dungeon; use Wand; use Wand, then: {Ada.attack: 2, Ada.gold: 1, refuses: use Wand}}
- wand: {type: side quest}
  when: always
  completed: true
  do: {attack: 2}
  given: {Ada.hand: [], Ada.quest: [Wand]}
  play: [dungeon, {Ada.attack: 0}, {set: {Ada.quest: [], Ada.finished: [Wand]}}]
  then: {Ada.attack: 2}
- {cost: {xp: -Ally plus 1}, do: {attack: 1}, hand: [Dog], then: {Ada.xp: 0, Ada.attack: 1}}
- {cost: {xp: -Ally plus 1}, do: {attack: 1}, hand: [Dog, Dog], play: dungeon, then: {refuses: use Wand}}
- {cost: {gold: -Ally times 3}, do: {attack: 1}, hand: [Coin, Dog, Dog], play: dungeon, then: {refuses: use Wand}}
