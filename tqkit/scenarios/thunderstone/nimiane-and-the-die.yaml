tqkit: 1
title: Nimiane moves a roll by 1, but never off the die
adventure: barnacle-crushers
players: [Ada, Ben]
table: bare
cards:
  - {name: Nimiane, attack: 0, effects: {when: always, do: {nudge: 1}}}
  - {name: Gamble, type: spell, effects: {when: dungeon, do: [{roll: 6}, {attack: 1, per: roll}]}}
given:
  Ada.hand: [Nimiane, Gamble x3]
steps:
  - dungeon
  - say: Each Gamble gives as much Attack as the die shows. Nimiane turns a 3 into a 4, not a 5.
  - luck: [3]
  - use Gamble
  - refuse: choose 5
    rule: faq.nimiane-die
  - choose 4
  - expect: {Ada.attack: 4}
    cites: [faq.nimiane-die]
  - luck: [6]
  - use Gamble
  - say: A 6 can't become a 7.
  - refuse: choose 7
    rule: faq.nimiane-die
  - choose 6
  - expect: {Ada.attack: 10}
  - luck: [1]
  - use Gamble
  - say: Nor can a 1 become a 0. It can go up, though.
  - refuse: choose 0
    rule: faq.nimiane-die
  - choose 2
  - expect: {Ada.attack: 12}
    cites: [faq.nimiane-die]
