tqkit: 1
title: Shape Change takes Skill below 0, where other cards read it as 0
adventure: rotten-roots
players: [Ada, Ben]
table: bare
cards:
  - {name: Shape Change, attack: 0, effects: {when: dungeon, do: {skill: -5, one: Hero}}}
  - {name: Echo, type: spell, effects: {when: always, do: {attack: 1, per: skill}}}
  - {name: Club, type: weapon, attack: 1, skill: 1}
given:
  Ada.hand: [Adventurer, Shape Change, Echo, Club, Thunderstone Shard x2]
steps:
  - dungeon
  - say: The Echo adds the Adventurer's 2 Skill to its 1 Attack.
  - expect: {Adventurer.skill: 2, Ada.attack: 3}
  - use Shape Change
  - choose Adventurer
  - say: Skill is now -3. The Echo reads that as 0, and takes nothing off.
  - expect: {Adventurer.skill: -3, Ada.attack: 1}
    cites: [faq.negative-skill]
  - use Thunderstone Shard on Adventurer
  - say: Boosts count up from -3, so one Shard isn't enough for even a Club. Two are.
  - refuse: wield Club on Adventurer
    rule: wield.skill
  - use Thunderstone Shard on Adventurer
  - wield Club on Adventurer
  - expect: {Adventurer.skill: 1, Ada.attack: 3}
