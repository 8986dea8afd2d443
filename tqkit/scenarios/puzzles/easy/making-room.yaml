tqkit: 1
title: Making room
about: >-
  Ada has 7 XP, and Nimiane's stack is down to its level 3 card. **Level up both of her Nimianes
  this turn,** which leaves only a level 1 in the stack.
adventure: barnacle-crushers
players: [Ada, Ben]
table: bare
given:
  heroes.1: [Nimiane 3]
  heroes.2: [Gurgelion x3]
  Ada.xp: 7
  Ada.hand: [Nimiane, Nimiane 2, Adventurer]
  Ada.deck: [Adventurer x6]
goal: {heroes.1: [Nimiane]}
hints:
  - Only one place in the Village levels up two Heroes in a turn.
  - Where does a Hero's old card go when it levels up?
steps:
  - branch: ready
  - village guilds' quarter
  - refuse: level up Nimiane
    rule: level.next
  - level up Nimiane 2
  - level up Nimiane
  - say: >-
      A levelled Hero's old card returns to its stack. So the senior Nimiane goes first, and leaves
      behind the very card that the junior one needs.
  - expect: {Ada.xp: 0, Ada.discard: [Nimiane 2, Nimiane 3]}
variations:
  - from: ready
    steps:
      - village guilds' quarter
      - level up Adventurer
      - choose Gurgelion
      - end turn
      - say: The Adventurer's 2 XP were needed elsewhere.
      - line: tempting
