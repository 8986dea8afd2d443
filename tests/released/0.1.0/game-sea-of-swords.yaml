tqkit: 1
title: 'Friday''s game: No. 007'
about: "Kept **whole**.\n\nÇa va?\_Oui."
adventure: sea-of-swords
players:
  Ada: Sun Elf Wizard
  Ben: {character: Human Rogue, xp: 65, features: [Single Focus], items: ['Quaal''s Feather Token: Tree'],
    attuned: ['Quaal''s Feather Token: Tree'], completed: [sea-of-swords]}
  Cy: Human Rogue
  Di: Human Wizard
options: {more_boarders: true}
bots: [Di]
seed: 7
edition: 1
table: dealt
pack:
  cards:
    - {name: Glory, cost: 1}
steps:
  - move starboard
  - move port by Ben
  - {play: [done, done, play Cantrip at Bilge Rat], luck: [Rat Catcher, Storm Petrel, Pirate Cutthroat,
      Boarding Brute, Boarding Brute, Knives in the Dark]}
  - play Cantrip at Storm Petrel
  - play Cantrip at Storm Petrel
  - play Cantrip at Storm Petrel
  - play Grace at Storm Petrel
  - {play: [done, buy Marlinspike], luck: [Glory, Cantrip, Cantrip, Swing from the Rigging]}
  - end turn
  - move starboard
  - {play: fire ballista, luck: [Glory, Grace, Giant Moray, Stealth]}
  - {play: [done, buy Dawn Lance], luck: [Stealth, Cantrip, Feint]}
  - {play: buy Feint, luck: [Harpoon]}
  - end turn
  - move bow
  - face Pirate Cutthroat
  - {play: [done, play Grace at Rat Catcher]}
  - play Stealth at Rat Catcher
  - play Stealth at Rat Catcher
  - {play: [done, buy Boarding Axe], luck: [Stealth, Cantrip, Chain of Sparks]}
  - {play: buy Swing from the Rigging, luck: [Veteran of the Sea]}
  - end turn
  - mark: settled in
  - branch: 1
  - set: {Ada.gold: 1}
  - say: A house rule.
  - redeal: 11
  - luck: [Grace]
  - expect: {round: 1, Ada.gold: 1}
  - {play: [done, play Cantrip at Rat Catcher]}
  - play Cantrip at Rat Catcher
  - play Stealth at Rat Catcher
  - play Glory at Pirate Cutthroat
  - {play: [done, buy Chain of Sparks], luck: [Cantrip, Mastlight]}
  - {play: buy Frost Needle, luck: [Feint]}
  - {play: end turn, luck: [The Sea Strengthens Her Own]}
  - {play: [done, play Marlinspike at Giant Moray]}
  - play Cantrip at Giant Moray
  - play Cantrip at Giant Moray
  - play Glory at Giant Moray
  - play Frost Needle at Pirate Cutthroat by Di
  - play Stealth at Pirate Cutthroat
  - play Feint at Pirate Cutthroat by Ben
  - {play: [done, buy Harpoon], luck: [Cantrip, Cantrip, Tangling Kelp]}
  - end turn
  - {play: [done, play Dawn Lance at Boarding Brute]}
  - play Cantrip at Boarding Brute (2nd)
  - play Stealth at Boarding Brute (2nd)
  - play Stealth at Boarding Brute (2nd)
  - {play: [done, buy Veteran of the Sea], luck: [Stealth, Glory, Tangling Kelp]}
  - end turn
  - {play: [done, play Boarding Axe at Boarding Brute (2nd)]}
  - play Cantrip at Boarding Brute (2nd)
  - {play: [done, buy Tangling Kelp], luck: [Stealth, Glory, Calm the Waves]}
  - end turn
  - {play: [done, fire ballista], luck: [Cantrip, Cantrip]}
  - {play: [done, buy Veteran of the Sea], luck: [Cantrip, Cantrip, Guiding Star]}
  - {play: end turn, luck: [Drums of War]}
  - {play: [done, fire ballista], luck: [Cantrip, Grace]}
  - {play: [done, buy Guiding Star], luck: [Cantrip, Grace, Swing from the Rigging]}
  - end turn
  - {play: [done, play Veteran of the Sea at Boarding Brute]}
  - play Glory at Boarding Brute
  - play Stealth at Boarding Brute
  - {play: [done, buy Swing from the Rigging], luck: [Grace, Stealth, Sailor's Prayer]}
  - end turn
  - {play: buy Sailor's Prayer by Cy, luck: [Spark of Insight]}
  - {play: [done, move port], luck: [Reef Troll, Sea Serpent, Powder Runner, Marsh Lantern, Crow's Nest
        Lookout, Reef Raider, Drums of War, Marlinspike]}
  - discard Cantrip
  - play Guiding Star at Reef Raider
  - play Cantrip at Reef Raider
  - play Cantrip at Reef Raider
  - play Grace at Reef Raider
  - play Harpoon at Sea Serpent
  - play Veteran of the Sea at Powder Runner by Di
  - {play: [done, buy Spark of Insight], luck: [Cantrip, Glory, Spark of Insight]}
  - end turn
  - {play: [done, play Swing from the Rigging at Powder Runner]}
  - play Grace at Sea Serpent
  - 'play Quaal''s Feather Token: Tree at Powder Runner'
  - play Stealth at Powder Runner
  - {play: [done, buy Spark of Insight], luck: [Glory, Cantrip, Dawn Lance, Double Cross]}
  - end turn
  - {play: [done, play Tangling Kelp at Sea Serpent], luck: [Drowned Navigator]}
  - play Sailor's Prayer at Sea Serpent
  - choose Ben
  - play Glory at Sea Serpent
  - play Swing from the Rigging at Crow's Nest Lookout
  - play Stealth at Crow's Nest Lookout
  - play Stealth at Crow's Nest Lookout
  - {play: [done, buy Veteran of the Sea], luck: [Tangling Kelp, Stealth, Feint]}
  - end turn
  - {play: [done, fire ballista], luck: [Cantrip, Frost Needle]}
  - play Veteran of the Sea at Marsh Lantern by Cy
  - {play: [done, end turn], luck: [Wild Hunger]}
  - {play: [done, fire ballista], luck: [Stealth, Cantrip]}
  - play Tangling Kelp at Sea Serpent by Cy
  - {play: [done, end turn], luck: [Marlinspike, Stealth]}
  - {play: [done, play Spark of Insight at Marsh Lantern], luck: [Veteran of the Sea]}
  - play Dawn Lance at Reef Troll
  - play Cantrip at Reef Troll
  - play Veteran of the Sea at Sea Serpent
  - play Chain of Sparks at Reef Troll by Di
  - {play: [done, buy Feint], luck: [Stealth, Stealth, Sundering Blow]}
  - end turn
  - move port
  - {play: fire ballista, luck: [Stealth, Stealth]}
  - {play: [done, buy Feint], luck: [Grace, Cantrip, Shoulder Charge]}
  - end turn
  - move stern
  - play Cantrip at Marsh Lantern
  - play Cantrip at Marsh Lantern
  - play Cantrip at Marsh Lantern
  - {play: [done, buy Sundering Blow], luck: [Glory, Stealth, Sundering Blow]}
  - {play: end turn, luck: [Blood in the Water]}
  - {play: [done, fire ballista], luck: [Cantrip, Cantrip]}
  - {play: [done, buy Tangling Kelp], luck: [Dawn Lance]}
  - end turn
  - {play: [done, fire ballista], luck: [Stealth, Feint]}
  - {play: [done, buy Shoulder Charge], luck: [Glory, Stealth, Hailstorm]}
  - end turn
  - {play: [done, play Feint at Reef Troll]}
  - play Cantrip at Reef Troll
  - play Grace at Reef Troll
  - play Stealth at Reef Troll
  - play Feint at Reef Troll by Ben
  - {play: [done, end turn], luck: [Glory, Swing from the Rigging]}
  - {play: [done, play Glory at Reef Troll]}
  - play Sundering Blow at Reef Troll
  - {play: [done, end turn], luck: [Cantrip, Frost Needle]}
  - {play: [done, move stern], luck: [Iron-Shod Ogre, Sea Serpent, Grasping Tentacle, Siren of the Shoals,
      Snapping Crab, Rigging Sneak, Press Gang Boss, Shuttered Stalls]}
  - {play: face Sea Serpent, luck: [Cantrip]}
  - face Grasping Tentacle
  - face Snapping Crab
  - {play: play Spark of Insight at Siren of the Shoals, luck: [Cantrip]}
  - play Marlinspike at Siren of the Shoals
  - {play: play Tangling Kelp at Siren of the Shoals, luck: [Dread Captain]}
  - play Cantrip at Deckhand
  - play Cantrip at Deckhand
  - play Glory at Press Gang Boss
  - play Stealth at Press Gang Boss
  - play Frost Needle at Press Gang Boss by Di
  - {play: [done, end turn]}
  - {play: [done, play Shoulder Charge at Rigging Sneak]}
  - play Stealth at Rigging Sneak
  - play Glory at Press Gang Boss
  - play Stealth at Press Gang Boss
  - play Stealth at Press Gang Boss
  - {play: [done, end turn], luck: [Feint, Spark of Insight]}
  - move bow
  - play Swing from the Rigging at Rigging Sneak
  - {play: [done, end turn], luck: [Sailor's Prayer, Boarding Axe]}
  - {play: [done, play Cantrip at Sea Serpent]}
  - play Grace at Sea Serpent
  - play Stealth at Sea Serpent
  - play Feint at Sea Serpent by Ben
  - {play: [done, end turn], luck: [Cantrip, Grace, Rogue Wave]}
  - {play: [done, done, end turn]}
  - {play: [done, play Boarding Axe at Sea Serpent]}
  - play Glory at Sea Serpent
  - play Sailor's Prayer at Grasping Tentacle
  - {play: choose Ben, luck: [Stealth, Shoulder Charge]}
  - {play: [done, buy Calm the Waves], luck: [Stealth, Stealth, Second Wind]}
  - end turn
  - {play: [done, play Grace at Sea Serpent]}
  - {play: [done, buy Sundering Blow], luck: [Veteran of the Sea, Cantrip, Marlinspike]}
  - {play: end turn, luck: [Spoiled Stores]}
  - {play: [done, play Shoulder Charge at Sea Serpent]}
  - {play: [done, end turn]}
  - {play: [done, play Calm the Waves at Grasping Tentacle], luck: [Tangling Kelp, Cantrip, Feint, Glory]}
  - play Stealth at Grasping Tentacle
  - {play: [done, end turn]}
  - {play: [done, play Cantrip at Grasping Tentacle]}
  - play Veteran of the Sea at Snapping Crab
  - play Cantrip at Snapping Crab
  - play Sundering Blow at Grasping Tentacle
  - {play: [done, buy Second Wind], luck: [Stealth, Cantrip, Sailor's Prayer]}
  - {play: end turn, luck: [Crackling Air]}
  - {play: [done, play Tangling Kelp at Snapping Crab], luck: [Marsh Lantern]}
  - {play: [done, buy Double Cross], luck: [Grace, Cantrip, Frost Needle]}
  - {play: buy Sailor's Prayer, luck: [Second Wind]}
  - end turn
  - {play: [done, done, buy Hailstorm], luck: [Cantrip, Swing from the Rigging, Veteran of the Sea]}
  - end turn
  - {play: [done, done, end turn]}
  - {play: [done, play Second Wind at Iron-Shod Ogre]}
  - play Cantrip at Iron-Shod Ogre
  - play Stealth at Iron-Shod Ogre
  - {play: [done, end turn], luck: [Sundering Blow, Glory, Cargo Overboard]}
  - {play: [done, play Sailor's Prayer at Snapping Crab]}
  - {play: choose Cy, luck: [Stealth, Stealth]}
  - play Cantrip at Snapping Crab
  - play Cantrip at Snapping Crab
  - {play: [done, end turn], luck: [Glory, Cantrip]}
  - {play: [done, play Cantrip at Iron-Shod Ogre]}
  - play Glory at Iron-Shod Ogre
  - {play: [done, end turn], luck: [Veteran of the Sea, 'Quaal''s Feather Token: Tree']}
  - {play: [done, done, buy Second Wind], luck: [Glory, Stealth, Scrying Pool]}
  - end turn
  - {play: [done, play Glory at Iron-Shod Ogre]}
  - play Sundering Blow at Iron-Shod Ogre
  - play Veteran of the Sea at Iron-Shod Ogre by Ben
  - {play: [done, buy Dawn Lance], luck: [Frost Needle, Chain of Sparks, Loaded Dice]}
  - {play: end turn, luck: [Turtle-Shell Buckler, Stingray Dirk, Pearl of Still Waters]}
  - mark: (left off)
variations:
  - from: 1
    steps:
      - {play: [done, done, end turn], luck: [The Sea Strengthens Her Own]}
      - {play: [done, done, end turn]}
      - {play: [done, done, end turn]}
      - say: Without the house rule.
      - line: by the book
start: (left off)
