tqkit: 2
title: 'Friday''s game: No. 007'
about: "Kept **whole**.\n\nÇa va?\_Oui."
adventure: gettin-under-way
players: [Ada, Ben, Cy, Di]
options: {side_quests: true, guilds: true, prestige: true, legendary: true}
bots: [Di]
seed: 7
edition: 2
table: dealt
pack:
  cards:
    - {name: Dagger, attack: 2}
    - {name: Épée, cost: 4, keywords: [Edged]}
  numbers:
    hp_track: [7, 6, 5, 4]
steps:
  - choose Corsair
  - {play: choose Tiny Titan, luck: [Find Blood Drinker, Build the Carriage, Tastes Like Chicken]}
  - choose Tastes Like Chicken
  - {play: choose Fighters' Training Guild, luck: [Avoiding the Plague, Research the Legend, Find the
        Lost Island]}
  - choose Avoiding the Plague
  - {play: choose Wizards' Training Guild, luck: [New Town Guards, Well-rounded, Luck Stone]}
  - choose New Town Guards
  - {play: choose Rogues' Training Guild, luck: [Ready for Anything, Find a Dance Partner, Scars of Battle]}
  - choose Ready for Anything
  - choose Clerics' Training Guild
  - dungeon
  - {play: [done, done, done, battle Giant Rat]}
  - use Giant Rat
  - level up Adventurer
  - choose Steele Gargkson
  - {play: [done, end turn], luck: [Adventurer, Thunderstone Shard, Dagger, Dagger, Thunderstone Shard,
      Adventurer, Steele Gargkson]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - {play: [done, voyage 1], luck: [Man o' War]}
  - resolve Man o' War
  - move Klubba Island
  - {play: [done, battle Klubba Frindal], luck: [Root Stride]}
  - use Klubba Island
  - buy Potion
  - {play: [done, end turn], luck: [Klubba Rutha, Dagger, Adventurer, Adventurer, Adventurer, Thunderstone
        Shard]}
  - mark: settled in
  - branch: 1
  - set: {Ada.xp: 1}
  - say: A house rule.
  - redeal: 11
  - luck: [Adventurer]
  - expect: {round: 1, Ada.xp: 1}
  - dungeon
  - wield Dagger on Adventurer
  - use Dagger
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - {play: [done, voyage 1], luck: [Blessed Hull]}
  - use Sextant
  - choose Blessed Hull
  - move Klubba Island
  - {play: [done, battle Klubba Rutha]}
  - use Klubba Island
  - buy Potion
  - {play: [done, end turn], luck: [Gale Key, Klubba Herun, Adventurer, Adventurer, Adventurer, Thunderstone
        Shard, Sextant, Dagger]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Dagger]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - {play: [done, voyage 1], luck: [Findin' Yer Sea Legs]}
  - resolve Findin' Yer Sea Legs
  - choose Adventurer
  - move Klubba Island
  - {play: [done, battle Klubba Herun]}
  - choose Potion
  - use Klubba Island
  - buy Potion
  - {play: [done, end turn], luck: [Klubba Herun, Adventurer, Sextant, Adventurer, Sextant, Adventurer,
      Thunderstone Shard]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - {play: [done, voyage 1], luck: [Chart a Course]}
  - resolve Chart a Course
  - {play: [done, move Klubba Island]}
  - {play: [done, battle Klubba Herun]}
  - choose Potion
  - train
  - use Klubba Island
  - buy Iron Rations
  - use Fighters' Training Guild
  - level up Steele Gargkson
  - {play: [done, end turn], luck: [Klubba Skarvif, Adventurer, Adventurer, Adventurer, Adventurer, Sextant,
      Hungry Croc]}
  - dungeon
  - {play: use Thunderstone Shard, luck: [Dagger]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - use Potion
  - {play: [done, voyage 2], luck: [Charged and Ready, Captain on Deck!]}
  - resolve Charged and Ready
  - resolve Captain on Deck!
  - move Klubba Island
  - {play: [done, battle Klubba Skarvif]}
  - choose Iron Rations
  - use Klubba Island
  - buy Potion
  - {play: [done, end turn], luck: [Stone Key, Klubba Rutha, Thunderstone Shard, Sextant, Sextant, Root
        Stride, Adventurer]}
  - dungeon
  - {play: use Thunderstone Shard, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - {play: [done, voyage 1], luck: [Intimidation]}
  - use Sextant
  - choose Intimidation
  - move Klubba Island
  - {play: [done, battle Klubba Rutha]}
  - use Klubba Island
  - buy Potion
  - {play: [done, end turn], luck: [Klubba Skuldr, Adventurer, Thunderstone Shard, Adventurer, Dagger,
      Adventurer, Adventurer]}
  - village guilds' quarter
  - {play: use Thunderstone Shard, luck: [Adventurer]}
  - {play: [done, heal]}
  - buy Ship in a Bottle
  - {play: [done, done, end turn], luck: [Adventurer, Dagger, Dagger, Thunderstone Shard, Adventurer,
      Adventurer, Adventurer]}
  - dungeon
  - {play: [done, voyage 2], luck: [Fire in the Hole!, Just Setting Off]}
  - resolve Just Setting Off
  - use Sextant
  - choose Fire in the Hole!
  - move Pirate's Cove
  - move Castaway Island
  - {play: [done, battle Austusor], luck: [3]}
  - destroy Sextant
  - {play: choose Lantern Token, luck: [Magic Compass]}
  - use Castaway Island
  - level up Adventurer
  - choose Steele Gargkson
  - {play: [done, end turn], luck: [Algarum, Adventurer, Dagger, Steele Gargkson 2, Thunderstone Shard,
      Dagger]}
  - village guilds' quarter
  - {play: use Thunderstone Shard, luck: [Thunderstone Shard]}
  - {play: use Thunderstone Shard, luck: [Adventurer]}
  - use Potion
  - {play: [done, heal]}
  - buy Ship in a Bottle
  - {play: [done, done, end turn], luck: [Dagger, Adventurer, Adventurer, Adventurer, Dagger, Adventurer,
      Sextant]}
  - dungeon
  - {play: use Thunderstone Shard, luck: [Sextant]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Dagger]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Thunderstone Shard]}
  - {play: use Thunderstone Shard, luck: [Sextant]}
  - {play: [done, voyage 1], luck: [Takin' on Passengers]}
  - resolve Takin' on Passengers
  - move Pirate's Cove
  - {play: [done, battle Klubba Skuldr]}
  - use Pirate's Cove
  - buy Shortbow
  - {play: [done, end turn], luck: [Klubba Skuldr, Adventurer, Adventurer, Sextant, Adventurer, Dagger,
      Sextant]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Ship in a Bottle]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - {play: [done, voyage 2], luck: [Fill for the Coffer, All Hands!]}
  - resolve All Hands!
  - resolve Fill for the Coffer
  - choose Lantern Token
  - move Pirate's Cove
  - move Castaway Island
  - {play: [done, battle Algarum]}
  - {play: discard Sextant, luck: [2]}
  - choose Lantern Token
  - use Castaway Island
  - level up Adventurer
  - choose Taegen "The Fox" Glynfir
  - {play: [done, end turn], luck: [Ember Key, Anguillae, Adventurer, Adventurer, Thunderstone Shard,
      Sextant, Adventurer, Dagger]}
  - dungeon
  - {play: use Thunderstone Shard, luck: [Thunderstone Shard]}
  - {play: use Thunderstone Shard, luck: [Sextant]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Magic Compass]}
  - use Potion
  - {play: [done, voyage 2], luck: [Bursting with Swag, A Hearty Crew]}
  - resolve A Hearty Crew
  - resolve Bursting with Swag
  - move Klubba Island
  - move Shipwreck Island
  - {play: [done, battle Halipleumon], luck: [Well-Supplied]}
  - {play: resolve Well-Supplied, luck: [1]}
  - train
  - {play: [done, end turn], luck: [Halipleumon, Adventurer, Hungry Croc, Adventurer]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Root Stride]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - {play: use Root Stride, luck: [5]}
  - {play: [done, done, voyage 2], luck: [Shuffle, Bursting with Swag, Fill for the Coffer]}
  - resolve Bursting with Swag
  - use Sextant
  - choose Fill for the Coffer
  - choose Potion
  - move Pirate's Cove
  - move Castaway Island
  - choose Potion
  - {play: [done, battle Anguillae], luck: [1]}
  - use Castaway Island
  - level up Adventurer
  - choose Steele Gargkson
  - {play: [done, end turn], luck: [Dawn Key, Anguillae, Adventurer, Ship in a Bottle, Thunderstone Shard,
      Sextant, Thunderstone Shard, Adventurer, Adventurer, Dagger, Root Stride, Sextant, Steele Gargkson,
      Adventurer, Dagger, Thunderstone Shard, Adventurer, Adventurer, Shortbow, Thunderstone Shard, Ship
        in a Bottle, Thunderstone Shard, Taegen "The Fox" Glynfir, Dagger, Sextant, Adventurer, Steele
        Gargkson, Thunderstone Shard, Dagger, Thunderstone Shard, Magic Compass, Adventurer]}
  - discard Root Stride
  - discard Sextant
  - discard Thunderstone Shard
  - discard Thunderstone Shard
  - discard Sextant
  - discard Sextant
  - discard Thunderstone Shard
  - discard Adventurer
  - discard Sextant
  - discard Sextant
  - discard Thunderstone Shard
  - discard Thunderstone Shard
  - discard Adventurer
  - discard Adventurer
  - discard Magic Compass
  - discard Thunderstone Shard
  - dungeon
  - {play: use Thunderstone Shard, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - use Potion
  - use Lantern Token
  - use Thunderstone Shard on Adventurer (3rd)
  - wield Shortbow on Adventurer
  - {play: [done, done, done, battle Captain Susan Ferring], luck: [Chart a Course, Man o' War]}
  - resolve Chart a Course
  - {play: [done, resolve Man o' War]}
  - end turn
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Thunderstone Shard]}
  - {play: use Thunderstone Shard, luck: [Sextant]}
  - use Potion
  - use Lantern Token
  - use Ship in a Bottle
  - {play: [done, use Lantern Token]}
  - {play: [done, voyage 4], luck: [A Pricey Venture, Just Setting Off, Swashbuckler, Old Salt]}
  - resolve A Pricey Venture
  - {play: resolve Old Salt, luck: [Sextant, Thunderstone Shard]}
  - resolve Swashbuckler
  - use Ship in a Bottle
  - choose Just Setting Off
  - move Klubba Island
  - move Shipwreck Island
  - move The Great Reef
  - {play: [done, battle Spectral Sailor], luck: [2, Dusk Key, Spectral Sailor]}
  - end turn
  - dungeon
  - {play: use Thunderstone Shard, luck: [Adventurer]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Sextant]}
  - {play: [done, done, done, battle Captain Susan Ferring], luck: [Intimidation, Hornswogglers]}
  - resolve Intimidation
  - resolve Hornswogglers
  - discard Thunderstone Shard
  - choose Iron Rations
  - {play: [done, end turn]}
  - dungeon
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Dagger]}
  - wield Dagger on Adventurer
  - {play: use Dagger, luck: [Adventurer]}
  - use Ship in a Bottle
  - {play: [done, use Potion]}
  - {play: [done, done, done, done, end turn]}
  - mark: (left off)
variations:
  - from: 1
    steps:
      - village temple
      - {play: [done, done, done, end turn], luck: [Adventurer, Adventurer, Adventurer, Adventurer, Adventurer,
          Thunderstone Shard, Dagger]}
      - village temple
      - say: Without the house rule.
      - line: by the book
    digest: 39-9f9f4e4ecf59ef69-4754e4d2c8b8e7479172095f-aa39
digest: 324-9f9339bb4b976560-e44f71ff3798e7ea21502b30-aa39
start: (left off)
# Written by tqkit: game, checksum 444ac43b
