tqkit: 1
title: A Cursed card is not a Curse
adventure: gettin-under-way
players: [Ada, Ben]
table: bare
cards:
  - {name: Stowaway, effects: []}
  - {name: Hungry Croc, keywords: [Cursed], effects: []}
  - {name: Evil Eye, type: curse}
  - {name: Holy Water, type: item, effects: {when: village, do: {destroy: all, card: Curse}}}
  - {name: Plank, type: item, effects: {when: village, do: {destroy: all, card: Cursed}}}
given:
  Ada.hand: [Stowaway, Hungry Croc, Holy Water, Plank]
steps:
  - village bazaar
  - say: Holy Water destroys Curses. The Stowaway and the Croc only have the keyword Cursed.
  - refuse: use Holy Water
    rule: faq.cursed-keyword
  - set: {Ada.hand: [Stowaway, Hungry Croc, Holy Water, Plank, Evil Eye]}
  - use Holy Water
  - say: The Evil Eye is of the type Curse, and it alone goes.
  - expect: {Ada.hand: [Stowaway, Hungry Croc, Holy Water, Plank]}
  - use Plank
  - say: A card that asks for the keyword does find them.
  - expect: {Ada.hand: [Holy Water, Plank]}
