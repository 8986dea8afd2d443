tqkit: 2
adventure: the-sunken-crypt
players:
  Ada: Human Fighter
  Ben: Human Cleric
bots: [Ada, Ben]
easy_bots: [Ada]
seed: 7
edition: 2
pack:
  cards:
    - {name: Storm Petrel, attack: 2, track: [2 red, 3]}
    - {name: Glory, effects: {when: play, do: {later: encounter defeated, about: the encounter, until: turn,
          do: {gold: 2}}}}
    - {name: Ghoul, new: 'yes', type: encounter, group: Crypt, copies: 6, color: green, track: [2, green],
      attack: 1, gold: 3}
  adventures:
    - name: The Sunken Crypt
      primary: [Coastal 1]
      secondary: [Coastal 2]
      scenes: [{reveal: party + 1, survive: 3, gold: 2, xp: 1}, {reveal: party, primary: [Crypt, Boarding
              Brute x2], within: 6}]
steps:
  - play Chain of Sparks at Brine Witch
  - play Glory at Brine Witch
  - play Glory at Bilge Rat
  - buy Smoke Pot
  - end turn
  - play Cantrip at Brine Witch
  - play Glory at Reef Raider
  - play Grace at Reef Raider
  - play Grace at Reef Raider
  - play Grace at Reef Raider
  - buy Scrying Pool
  - buy Shoulder Charge
  - end turn
  - play Smoke Pot at Brine Witch
  - play Stealth at Rat Catcher
  - play Grace at Rat Catcher
  - buy Guiding Star
  - end turn
  - play Scrying Pool at Brine Witch
  - play Shoulder Charge at Brine Witch
  - play Loaded Dice at Rat Catcher
  - play Grace at Rat Catcher
  - play Grace at Rat Catcher
  - buy Marlinspike
  - end turn
  - buy Sundering Blow
  - buy Spark of Insight by Ben
  - play Sundering Blow at Ghoul (2nd)
  - play Glory at Ghoul
  - play Glory at Ghoul
  - play Guiding Star at Ghoul
  - buy Dawn Lance
  - buy Boarding Axe
  - end turn
digest: 45-bd89a37d0c0a4492-0ec558a9fa156e04-3de5
# Written by tqkit: game, checksum b7bd8e8d
