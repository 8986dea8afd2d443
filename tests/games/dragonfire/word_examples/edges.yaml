# Words at their edges: with just enough, with too little, or beside something that they must miss.

# `may` offers only what can be done in full.
- {do: {may: {discard: 2}, otherwise: {gold: -1}}, hand: [Jab], then: {Ada.gold: 4, Ada.hand: [Jab]}}
- do: {may: {discard: 2, up_to: true}, then: {gold: 1}}
  hand: [Jab]
  play: play Wand at Gull; choose yes; discard Jab
  then: {Ada.gold: 6}
- {do: {may: {move: card in your discard pile, to: hand}, otherwise: {gold: -1}}, then: {Ada.gold: 4}}

# The Wand deals 1 blue and adds 1 blue. The Eel's first level is 2 red.
- &both_blues
  do: [{damage: 1 blue}, {recolor: blue, into: red}]
  wand: {damage: 1 blue}
  given: {Ada.encounters: [Eel]}
  play: play Wand at Eel; done
  then: {Eel.damage: 1}
- {<<: *both_blues, do: [{damage: 1 blue}, {recolor: blue, into: red, added: true}], then: {Eel.damage: 0}}

# Revealed cards go back on top in the order that they had.
- {do: {reveal: 3, rest: top}, given: {Ada.deck: [Jab, Pray, Trinket]}, then: {Ada.deck: [Jab, Pray, Trinket]}}

# Selectors and numbers
- {do: {gold: 1, per: stunned character}, then: {Ada.gold: 5}}
- {do: {gold: 1, per: stunned character}, given: {Ben.hp: 0}, then: {Ada.gold: 6}}
- {do: [{attack: 2}, {gold: attack of the encounter}], then: {Ada.gold: 9}}  # the Gull's 2, and 2 more
- {do: {gold: difficulty of the encounter}, then: {Ada.gold: 6}}  # With no group, it is Primary.
- do: {summon: any, deck: secondary, do: {gold: difficulty of the encounter}}
  given: {secondary.deck: [Eel]}
  then: {Ada.gold: 7}
- {do: {gold: difficulty of this card}, then: {Ada.gold: 5}}  # Only an encounter has one.

# Ada replenishes 1 card in place of 2.
- {do: {replenish: -1}, play: play Wand at Gull; done, then: {Ada.hand: [Jab]}}

# A character who is Exhausted already can't pay with a token.
- &token_paid
  do: {may: {exhaust: character}, then: {gold: 1}}
  play: play Wand at Gull; choose yes
  then: {Ada.gold: 6}
- {<<: *token_paid, given: {Ada.exhausted: "yes"}, play: play Wand at Gull, then: {refuses: choose yes}}

# The number chosen may be 0.
- {do: {choose_x: 3, do: {heal: x}}, play: play Wand at Gull; choose 0, then: {Ada.hp: 10}}

# A ban on gaining gold doesn't stop a loss.
- {do: [{forbid: gaining gold}, {gold: -2}], then: {Ada.gold: 3}}

# A card that is nobody's goes to your hand.
- {do: {move: card in the Market discards, to: hand}, given: {market.discard: [Trinket]}, then: {Ada.hand: [Trinket]}}

# Each encounter's modifier is measured on that encounter: the Crab has 2 levels cleared.
- do: {attack: wounds of the encounter, each: encounter}
  given: {Crab.damage: 2}
  then: {Gull.attack: 2, Crab.attack: 5}
