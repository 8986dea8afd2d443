tqkit: 1
adventure: rotten-roots
players: [Ada, Ben]
seed: 0
edition: 1
table: bare
pack:
  cards:
    - {name: Gnarled Glade, health: 1, wounds: 1, xp: 2, effects: []}
    - {name: Dagger, keywords: [Egded]}
    - {name: Trident, keywords: [Edged/Light]}
    - {name: Lantern, text: n/a}
    - {name: Adventurer, level: 0, health: 3, effects: {when: always, do: {requirement: 1}}}
    - {name: Thunderstone Shard, text: 'After a purchase: Sing.'}
cards:
  - {name: Ogre, type: monster, level: 2, health: 2, xp: 1, gold: 3}
given:
  Gnarled Glade.monster: Ogre
  Ada.room: Gnarled Glade
  Ada.hand: [Adventurer x2]
steps:
  - dungeon
  - {play: [done, done, battle Ogre]}
  - mark: (left off)
start: (left off)
