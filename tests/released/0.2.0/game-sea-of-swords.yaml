tqkit: 2
title: 'Friday''s game: No. 007'
about: "Kept **whole**.\n\nÇa va?\_Oui."
adventure: sea-of-swords
players:
  Ada: Sun Elf Wizard
  Ben: {character: Human Rogue, xp: 65, features: [Honed], items: ['Quaal''s Feather Token: Tree'], attuned: [
      'Quaal''s Feather Token: Tree'], completed: [sea-of-swords]}
  Cy: Human Rogue
  Di: Human Wizard
options: {more_boarders: true}
bots: [Di]
seed: 7
edition: 2
table: dealt
pack:
  cards:
    - {name: Glory, cost: 1}
steps:
  - move starboard
  - move port by Ben
  - {play: [done, done, play Cantrip at Bilge Rat], luck: [Rat Catcher, Storm Petrel, Pirate Cutthroat,
      Boarding Brute, Boarding Brute, Haunted]}
  - play Cantrip at Storm Petrel
  - play Cantrip at Storm Petrel
  - play Cantrip at Storm Petrel
  - play Grace at Storm Petrel
  - {play: [done, buy Dawn Lance], luck: [Glory, Cantrip, Cantrip, Swing from the Rigging]}
  - end turn
  - move starboard
  - {play: fire ballista, luck: [Glory, Grace, Giant Moray, Stealth]}
  - {play: [done, buy Marlinspike], luck: [Stealth, Cantrip, Feint]}
  - end turn
  - move bow
  - face Pirate Cutthroat
  - {play: [done, play Stealth at Rat Catcher]}
  - play Stealth at Rat Catcher
  - play Grace at Giant Moray
  - {play: [done, buy Boarding Axe], luck: [Stealth, Cantrip, Harpoon]}
  - {play: buy Swing from the Rigging, luck: [Chain of Sparks]}
  - end turn
  - {play: [done, play Cantrip at Rat Catcher]}
  - play Cantrip at Rat Catcher
  - play Glory at Rat Catcher
  - play Stealth at Rat Catcher
  - {play: [done, buy Chain of Sparks], luck: [Cantrip, Cantrip, Veteran of the Sea]}
  - {play: buy Harpoon, luck: [Smoke Pot]}
  - {play: end turn, luck: [The Gods' Displeasure, Foggy Memory]}
  - mark: settled in
  - branch: 1
  - set: {Ada.gold: 2}
  - say: A house rule.
  - redeal: 11
  - luck: [Grace]
  - expect: {round: 2, Ada.gold: 2}
  - {play: [done, play Glory at Pirate Cutthroat]}
  - play Dawn Lance at Giant Moray
  - play Cantrip at Giant Moray
  - play Cantrip at Giant Moray
  - {play: [done, end turn], luck: [Cantrip]}
  - {play: [done, play Marlinspike at Pirate Cutthroat]}
  - play Cantrip at Boarding Brute (2nd)
  - play Stealth at Boarding Brute (2nd)
  - play Stealth at Boarding Brute (2nd)
  - {play: [done, end turn], luck: [Stealth, Glory]}
  - {play: [done, play Swing from the Rigging at Boarding Brute]}
  - play Boarding Axe at Boarding Brute (2nd)
  - play Cantrip at Boarding Brute (2nd)
  - {play: [done, end turn], luck: [Glory, Stealth]}
  - move bow
  - play Cantrip at Boarding Brute
  - {play: [done, end turn], luck: [Grace, Cantrip, Calm the Waves, Grog Ration, Healing Spray, Cut Purse,
      Bellowed Challenge, Scrying Pool, A Master's Hand]}
  - {play: [done, fire ballista], luck: [Cantrip, Cantrip]}
  - {play: [done, buy Calm the Waves], luck: [Cantrip, Cantrip, Feint]}
  - end turn
  - {play: [done, fire ballista], luck: [Grace, Stealth]}
  - {play: [done, buy Scrying Pool], luck: [Grace, Stealth, Scrying Pool]}
  - end turn
  - move port
  - {play: fire ballista, luck: [Cantrip, Grace, Marsh Lantern]}
  - discard Stealth
  - {play: [done, buy Scrying Pool], luck: [Stealth, Swing from the Rigging, Steel Tempest]}
  - end turn
  - move port
  - {play: fire ballista, luck: [Cantrip, Cantrip]}
  - {play: [done, buy Healing Spray], luck: [Guiding Star]}
  - {play: end turn, luck: [They Know Your Weakness]}
  - {play: [done, play Calm the Waves at Boarding Brute]}
  - play Cantrip at Boarding Brute
  - play Cantrip at Marsh Lantern
  - play Cantrip at Marsh Lantern
  - play Grace at Marsh Lantern
  - play Healing Spray at Boarding Brute by Di
  - choose Di
  - {play: [done, cycle Cut Purse], luck: [Cantrip, Glory, Veteran of the Sea]}
  - end turn
  - {play: [done, play Scrying Pool at Boarding Brute], luck: [Stealth, Marlinspike]}
  - play Glory at Boarding Brute
  - play Grace at Boarding Brute
  - play Stealth at Marsh Lantern
  - play Stealth at Marsh Lantern
  - play Stealth at Marsh Lantern
  - {play: [done, buy Bellowed Challenge], luck: [Cantrip, Stealth, Grog Ration]}
  - {play: buy Grog Ration, luck: [Shoulder Charge]}
  - end turn
  - {play: buy Shoulder Charge, luck: [Shield Wall]}
  - {play: buy Guiding Star by Cy, luck: [Spark of Insight]}
  - {play: buy Spark of Insight by Di, luck: [Feint]}
  - {play: [done, move port], luck: [Drowned Navigator, Iron-Shod Ogre, Bone Ferryman, Waterspout, Rigging
        Sneak, Rigging Sneak, Surging Evil]}
  - face Drowned Navigator
  - face Bone Ferryman
  - {play: [done, play Cantrip at Drowned Sailor]}
  - play Glory at Drowned Sailor (2nd)
  - play Shoulder Charge at Rigging Sneak (2nd)
  - play Stealth at Rigging Sneak (2nd)
  - {play: [done, cycle Feint], luck: [Cantrip, Cantrip, Frost Needle]}
  - end turn
  - {play: [done, play Marlinspike at Drowned Navigator]}
  - play Stealth at Drowned Navigator
  - play Cantrip at Drowned Navigator
  - 'play Quaal''s Feather Token: Tree at Rigging Sneak (2nd)'
  - play Bellowed Challenge at Rigging Sneak (2nd)
  - play Grog Ration at Rigging Sneak (2nd)
  - {play: [done, buy Grog Ration], luck: [Cantrip, Glory, Boarding Axe]}
  - end turn
  - move bow
  - {play: play Scrying Pool at Bone Ferryman, luck: [Boarding Axe, Stealth]}
  - play Boarding Axe at Drowned Navigator
  - play Guiding Star at Drowned Navigator
  - play Glory at Drowned Navigator
  - play Swing from the Rigging at Bone Ferryman
  - play Stealth at Rigging Sneak
  - play Stealth at Rigging Sneak
  - play Stealth at Rigging Sneak
  - {play: [done, buy Veteran of the Sea], luck: [Dawn Lance, Grog Ration, Cantrip, Glory, Grace, Scrying
        Pool, Belaying Pin]}
  - end turn
  - move starboard
  - {play: play Spark of Insight at Bone Ferryman, luck: [Stealth]}
  - play Cantrip at Bone Ferryman
  - play Cantrip at Waterspout
  - play Glory at Rigging Sneak
  - play Grace at Rigging Sneak
  - play Stealth at Rigging Sneak
  - play Chain of Sparks at Iron-Shod Ogre
  - play Harpoon at Bone Ferryman
  - {play: [done, buy Shield Wall], luck: [Cantrip, Cantrip, Harpoon]}
  - {play: buy Belaying Pin, luck: [Double Cross]}
  - {play: end turn, luck: [Cursed]}
  - {play: [done, fire ballista], luck: [Cantrip, Cantrip, Grace, Calm the Waves, Press Gang Boss]}
  - play Veteran of the Sea at Deckhand by Cy
  - play Shield Wall at Iron-Shod Ogre by Di
  - {play: [done, buy Boarding Axe], luck: [Cantrip, Cantrip, Cut Purse]}
  - end turn
  - {play: [done, discard Cantrip], luck: ['Quaal''s Feather Token: Tree', Grace]}
  - {play: fire ballista, luck: [Marlinspike, Stealth]}
  - {play: [done, buy Harpoon], luck: [Bellowed Challenge, Stealth, Smoke Pot]}
  - end turn
  - {play: move starboard, luck: [Stealth, Stealth]}
  - {play: fire ballista, luck: [Guiding Star, Glory, Reef Raider]}
  - play Bellowed Challenge at Iron-Shod Ogre by Ben
  - {play: [done, buy Feint], luck: [Stealth, Boarding Axe, Frost Needle]}
  - end turn
  - {play: [done, discard Cantrip], luck: [Shield Wall, Glory]}
  - {play: fire ballista, luck: [Harpoon, Grace, Storm Petrel]}
  - {play: [done, cycle Cut Purse], luck: [Cantrip, Stealth, Tangling Kelp]}
  - end turn
  - mark: (left off)
variations:
  - from: 1
    steps:
      - {play: [done, done, end turn]}
      - {play: [done, done, end turn]}
      - {play: [done, done, end turn]}
      - say: Without the house rule.
      - line: by the book
    digest: 45-78ffc11579c67670-b38a06f2ab309f627c83eee2-4549
digest: 181-78799bdf65b08e79-eb207b646efc286fe6a23063-4549
start: (left off)
# Written by tqkit: game, checksum fdbfc982
