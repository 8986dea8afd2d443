tqkit: 1
cards:
  - {name: Captain Susan Ferring's Lair, text: ['Shanghaied: Gain the Curse Press-Ganged; gain the Curse
        Press-Ganged; suffer 4 Wounds.', 'Holdin'' the Booty: Destroy all your Weapons or Spells; lose
        5 XP; suffer 4 Wounds.', 'Scourge of the Seas: Gain the Curse Press-Ganged; suffer 6 Wounds.']}
  - {name: Captain Susan Ferring, level: 7, text: [The Monster has +15 Health per Champion in the game.,
      'If you have at most 1 Champion in the game, the Monster has -4 Health.', 'Before Battle: Draw and
        resolve 1 Voyage card.']}
  - {name: Press-Ganged, text: [You can't move any further., 'Village: Spend 5 gold to destroy this card.']}
  - {name: 'Filleath, the Toxic''s Lair', text: ['Poison Proximity: Suffer 3 Festering Wounds; suffer
        2 Wounds.', 'Malicious Mischief: Gain the Curse Root Rot; suffer 3 Wounds.', 'You Little Thief!:
        Lose 5 XP; give up 1 Gear token; suffer 3 Wounds.']}
  - {name: 'Filleath, the Toxic', level: 7, text: [The Monster has +9 Health per Champion in the game.,
      'If you have at most 1 Champion in the game, the Monster has -8 Health.', 'Before Battle: Discard
        1 card.']}
  - {name: Root Rot, text: [Lose 2 Attack; each Hero has -1 Skill., 'Village: Discard 1 card to destroy
        this card.']}
  - {name: Captain Susan Ferring, level: 4, text: ['Before Battle: Draw and resolve 2 Voyage cards.',
      'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Captain Susan Ferring, level: 5, text: ['Before Battle: Draw and resolve 3 Voyage cards.',
      'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Captain Susan Ferring, level: 6, text: ['Before Battle: Draw and resolve 4 Voyage cards.',
      'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 4, text: ['Before Battle: Discard 1 card; suffer 1 Festering
        Wound.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 5, text: ['Before Battle: Discard 1 card; suffer 2 Festering
        Wounds.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 6, text: ['Before Battle: Discard 2 cards; suffer 2 Festering
        Wounds.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Iron Company, text: ['Spoils: Level up 1 Fighter at the usual cost.']}
  - {name: Velvet Hand, text: ['Spoils: Level up 1 Rogue at the usual cost.']}
  - {name: Dawn Chapter, text: ['Spoils: Level up 1 Cleric at the usual cost.']}
  - {name: Star College, text: ['Spoils: Level up 1 Wizard at the usual cost.']}
  - {name: Adaltrude Stickyfingers, level: 1, text: ['Village or Dungeon: Another Champion Lends you a
        card with gold and heals 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 2, text: ['Village or Dungeon: Another Champion Lends you a
        card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 3, text: ['Village or Dungeon: Another Champion Lends you a
        card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 4, text: ['Village or Dungeon: Another Champion Lends you a
        card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 2 Wounds.']}
  - {name: Gurgelion, level: 1, text: ['Dungeon: Discard 2 cards from the top of your deck and draw 1
        Arcane or Elemental Spell from among them.']}
  - {name: Gurgelion, level: 2, text: ['Dungeon: Discard 4 cards from the top of your deck and draw 1
        Arcane or Elemental Spell from among them.']}
  - {name: Gurgelion, level: 3, text: ['Dungeon: Draw 1 Arcane or Elemental Spell from your discard pile.']}
  - {name: Gurgelion, level: 4, text: ['Dungeon: Draw 2 Arcane or Elemental Spells from your discard pile.']}
  - {name: Josephine Morgan, level: 1, text: [The Monster deals 1 fewer Wound., 'If you have at most 1
        Wound, gain +1 Magic Attack.']}
  - {name: Josephine Morgan, level: 2, text: [The Monster deals 1 fewer Wound., 'If you have at most 1
        Wound, gain +2 Magic Attack.']}
  - {name: Josephine Morgan, level: 3, text: [The Monster deals 2 fewer Wounds., 'If you have at most
        1 Wound, gain +3 Magic Attack.']}
  - {name: Josephine Morgan, level: 4, text: [The Monster deals 3 fewer Wounds., 'If you have at most
        1 Wound, gain +4 Magic Attack.']}
  - {name: Nimiane, level: 1, text: [You may move each die that you roll up or down by 1., 'After you
        discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.']}
  - {name: Nimiane, level: 2, text: [You may move each die that you roll up or down by 1., 'After you
        discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.', 'Dungeon:
        Roll a d6, then gain +1 Attack per 3 pips rolled.']}
  - {name: Nimiane, level: 3, text: [You may move each die that you roll up or down by 1., 'After you
        discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.', 'Dungeon:
        Roll a d6, then gain +1 Attack per 3 pips rolled.']}
  - {name: Nimiane, level: 4, text: [You may move each die that you roll up or down by 1., 'After you
        discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.', 'Dungeon:
        Roll a d6, then gain +1 Attack per 2 pips rolled.']}
  - {name: Steele Gargkson, level: 1, text: ['Gain +1 Magic Attack per Light, up to 2 in all.', 'If this
        Hero wields a Bow, gain +1 Light.']}
  - {name: Steele Gargkson, level: 2, text: ['Gain +1 Magic Attack per Light, up to 3 in all.', 'If this
        Hero wields a Bow, gain +1 Light.']}
  - {name: Steele Gargkson, level: 3, text: ['Gain +1 Magic Attack per Light, up to 4 in all.', 'If this
        Hero wields a Bow, gain +2 Light.']}
  - {name: Steele Gargkson, level: 4, text: ['Gain +1 Magic Attack per Light, up to 6 in all.', 'If this
        Hero wields a Bow, gain +2 Light.']}
  - {name: Taegen "The Fox" Glynfir, level: 1, text: ['Gain +1 Attack per complete Voyage, up to 2 in
        all.']}
  - {name: Taegen "The Fox" Glynfir, level: 2, text: ['Gain +1 Attack per complete Voyage, up to 3 in
        all.']}
  - {name: Taegen "The Fox" Glynfir, level: 3, text: ['Gain +1 Attack per complete Voyage, up to 4 in
        all.', 'While voyaging: Complete 1 unresolved Voyage.']}
  - {name: Taegen "The Fox" Glynfir, level: 4, text: ['Gain +1 Attack per complete Voyage, up to 6 in
        all.', 'While voyaging: Complete 2 unresolved Voyages.']}
  - {name: Amber Leafspark, level: 1, text: ['If this Hero wields an Elemental Weapon, gain +1 Magic Attack.']}
  - {name: Amber Leafspark, level: 2, text: ['If this Hero wields an Elemental Weapon, gain +2 Magic Attack.']}
  - {name: Amber Leafspark, level: 3, text: ['If this Hero wields an Elemental Weapon, gain +3 Magic Attack.',
      'Dungeon: Discard 3 cards from the top of your deck and draw 1 Weapon from among them.']}
  - {name: Amber Leafspark, level: 4, text: ['If this Hero wields an Elemental Weapon, gain +4 Magic Attack.',
      'Dungeon: Draw 1 Weapon from your discard pile.']}
  - {name: Bernhard the Prepared, level: 1, text: ['Spoils: Put 1 Spell on top of your deck.']}
  - {name: Bernhard the Prepared, level: 2, text: ['Spoils: Put 1 Spell on top of your deck.', Gain +1
        Magic Attack per Spell.]}
  - {name: Bernhard the Prepared, level: 3, text: ['Spoils: Put 2 Spells on top of your deck.', Gain +1
        Magic Attack per Spell.]}
  - {name: Bernhard the Prepared, level: 4, text: ['Spoils: Put 2 Spells on top of your deck.', Gain +2
        Magic Attack per Spell.]}
  - {name: Killian Silanus, level: 1, text: ['If the Monster is an Aberration, Demon or Undead, gain +1
        Magic Attack.']}
  - {name: Killian Silanus, level: 2, text: ['If the Monster is an Aberration, Demon or Undead, gain +2
        Magic Attack.']}
  - {name: Killian Silanus, level: 3, text: ['If the Monster is an Aberration, Demon or Undead, gain +3
        Magic Attack; the Monster deals 1 fewer Wound.']}
  - {name: Killian Silanus, level: 4, text: ['If the Monster is an Aberration, Demon or Undead, gain +4
        Magic Attack; the Monster deals 2 fewer Wounds.']}
  - {name: Phelorna, level: 1, text: ['Spoils: Gain 1 Potion.']}
  - {name: Phelorna, level: 2, text: ['Spoils: Gain 1 Potion.', 'Dungeon: Give up 1 Potion to gain +2
        Magic Attack.']}
  - {name: Phelorna, level: 3, text: ['Spoils: Gain 1 Potion.', 'Dungeon: Give up 1 Potion to gain +3
        Magic Attack.']}
  - {name: Phelorna, level: 4, text: ['Spoils: Gain 1 Potion, then heal 1 Wound.', 'Dungeon: Give up 1
        Potion to gain +4 Magic Attack.']}
  - {name: The Highwind Three, level: 1, text: ['Dungeon: Discard 2 cards from the top of your deck, then
        gain +1 Attack per gold card discarded this way.']}
  - {name: The Highwind Three, level: 2, text: ['Dungeon: Discard 3 cards from the top of your deck, then
        gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 Gear token.']}
  - {name: The Highwind Three, level: 3, text: ['Dungeon: Discard 4 cards from the top of your deck, then
        gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 card.']}
  - {name: The Highwind Three, level: 4, text: ['Dungeon: Discard 6 cards from the top of your deck, then
        gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 card.']}
  - {name: Walnut Silvergrove, level: 1, text: ['If this Hero wields a Bow, the Monster deals 1 fewer
        Wound.']}
  - {name: Walnut Silvergrove, level: 2, text: ['If this Hero wields a Bow, gain +1 Attack; the Monster
        deals 1 fewer Wound.']}
  - {name: Walnut Silvergrove, level: 3, text: ['If this Hero wields a Bow, gain +2 Attack; the Monster
        deals 1 fewer Wound.', 'Dungeon: Discard 3 cards from the top of your deck and draw 1 Bow Weapon
        from among them.']}
  - {name: Walnut Silvergrove, level: 4, text: ['If this Hero wields a Bow, gain +3 Attack; the Monster
        deals 2 fewer Wounds.', 'Dungeon: Draw 1 Bow Weapon from your discard pile.']}
  - {name: Blue (Water) Seed, text: ['Village or Dungeon: Heal 4 Wounds.']}
  - {name: Green (Earth) Seed, text: ['Village or Dungeon: Draw 3 cards from your discard pile.']}
  - {name: Orange (Air) Seed, text: ['Dungeon: Draw 1 card, then you may place your Champion in a level
        III room.']}
  - {name: Purple (Darkness) Seed, text: ['Village or Dungeon: Destroy 2 cards to draw 2 cards.']}
  - {name: Red (Fire) Seed, text: ['Dungeon: Gain +5 Magic Attack.']}
  - {name: Yellow (Light) Seed, text: ['Village or Dungeon: Gain +5 gold, then gain +3 Light.']}
  - {name: Hungry Croc, text: ['After Battle: If you have a Gear token, give up 1 Gear token; if not,
        suffer 1 Wound.']}
  - {name: New Leather Boots, text: ['Village or Dungeon: Draw 1 card.', 'Dungeon: You may place your
        Champion in a level II room.']}
  - {name: 'Petros, the Child Pirate', text: ['Gain +1 Attack per Rogue, up to 2 in all.', 'Spoils: Gain
        1 Gear token of your choice.']}
  - {name: Bottomless Purse, text: ['Spoils: Buy 1 card.']}
  - {name: Duelist's Pride, text: ['After a won battle: If the Monster is a level 2+ Monster, gain 1 XP.']}
  - {name: Falling Star, text: [The Monster has -2 Magic Resistance.]}
  - {name: Martyr's Mantle, text: ['Gain +1 Magic Attack per Wound, up to 3 in all.', 'Spoils: Heal 2
        Wounds.']}
  - {name: Stowaway, text: ['When revealed: Discard all your Light Items.', 'When revealed: If you have
        2+ Stowaway cards, discard this card.', 'Village: Discard this card.']}
  - {name: Bottle of Rum, text: ['Dungeon: If you have a Hero, gain +3 Attack, then each Hero has -1 Skill.',
      'Village or Dungeon: Destroy this card to heal 2 Wounds.']}
  - {name: Hidden Stash, text: ['Gain +1 gold per Gear token, up to 2 in all.', 'If an effect discards
        it: Gain 1 Gear token of your choice.']}
  - {name: Ship in a Bottle, text: ['While voyaging: Complete 1 unresolved Voyage.', 'Dungeon: If you
        have 2+ Light, you may place your Champion in a level II room.']}
  - {name: Spyglass, text: ['Village or Dungeon: Reveal 3 cards of your deck into a pool, and draw 1 of
        them.']}
  - {name: Swab the Deck, text: ['If the Monster is a Boarding Party, gain +2 Magic Attack.', 'Village:
        Destroy 1 card.']}
  - {name: The Black Spot, text: [The Monster has -2 Health., 'Spoils: If you have a Wizard, gain 1 XP.']}
  - {name: Whirlpool, text: ['Dungeon: Roll a d6, then gain +1 Magic Attack per 2 pips rolled.', 'Dungeon:
        If you have a Triton or Wizard, discard 1 card to shuffle your discard pile into your deck, then
        draw 1 card.']}
  - {name: Cutlass, text: ['If its wielder is a Human, it needs 1 less Skill.', 'Spoils: If its wielder
        is a Rogue, gain 1 Iron Rations.']}
  - {name: Épée, text: ['If the Monster is a Humanoid, gain +1 Attack.']}
  - {name: Mast Mangler, text: ['If the Monster is a Boarding Party, gain +2 Attack.', 'If its wielder
        is a Wizard, it needs 4 less Skill.']}
  - {name: Trident, text: ['If its wielder is a Triton, it needs 2 less Skill; the Monster has -2 Armor.']}
  - {name: Barkskin Armor, text: [The Monster deals 1 fewer Wound., 'If you have a Fey Hero, gain +1 Attack.']}
  - {name: Craftsman's Tools, text: [Weapons cost -1 gold., 'After a purchase: Buy 1 Gear token.']}
  - {name: Magic Flute, text: ['Village or Dungeon: Discard 3 cards from the top of your deck and draw
        1 Fey Hero or Ally from among them.']}
  - {name: Petal Pal, text: ['If an effect discards it: Draw 1 card.', 'Dungeon: If the Earth Key has
        been found, draw 1 card.']}
  - {name: Shape Change, text: ['Dungeon: If you have a Hero, 1 Hero has -5 Skill, then gain +3 Attack.']}
  - {name: Spike Growth, text: ['Gain +1 Magic Attack per Key found, up to 2 in all.']}
  - {name: Strengthen Ally, text: ['Gain +2 Attack per Ally, up to 4 in all.']}
  - {name: Swarm Strike, text: ['Gain +1 Magic Attack per Plant card, up to 3 in all.', 'If the Monster
        is a Plant, gain +2 Magic Attack.']}
  - {name: Golden Horn, text: ['Dungeon: If its wielder is a Fey Hero, draw 1 card.']}
  - {name: Leaf Blade, text: ['If its wielder is a Fey Hero, gain +1 Light.']}
  - {name: Needle Bow, text: [The Monster has -2 Armor., 'If its wielder is a Fey Hero, it needs 2 less
        Skill.']}
  - {name: Treant Root, text: ['If its wielder is a Fey or Elf, it needs 2 less Skill.', 'Spoils: Heal
        1 Wound.']}
  - {name: Magic Missile, text: [Gain +1 Magic Attack per Wizard level.]}
  - {name: Shortbow, text: ['If its wielder is an Elf, gain +1 Attack.', 'If its wielder is a Rogue, it
        needs 1 less Skill.']}
  - {name: Bloody Pirate, text: ['If you have 5+ gold, the Monster deals 1 more Wound.', 'Reward: Gain
        1 Potion.']}
  - {name: Buccaneer, text: ['The Monster has +1 Health per 4 gold, up to 2 in all.', 'Reward: Gain 1
        Gear token of your choice.']}
  - {name: Cutthroat, text: ['Before Battle: If you have 5+ gold, discard 1 Hero.', 'Reward: Gain 1 Iron
        Rations.']}
  - {name: Dark Order Initiate, text: ['After Battle: If you have 4+ gold, suffer 1 Festering Wound.',
      'Reward: Gain 1 Lantern Token.']}
  - {name: Freebooter, text: ['The Monster has +1 Armor per 3 gold, up to 2 in all.', 'Reward: Gain 1
        Treasure.']}
  - {name: Klubba Frindal, text: ['The Monster has -1 Health per Gear token, up to 3 in all.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Klubba Herun, text: [The Monster has -1 Armor per Gear token., 'Reward: Gain 1 Gear token of
        your choice.']}
  - {name: Klubba Rutha, text: ['If you have a Gear token, the Monster has -1 Health.', 'Reward: Gain
        1 Iron Rations.']}
  - {name: Klubba Skarvif, text: ['Before Battle: If you have a Gear token, give up 1 Gear token; the
        Monster has -3 Health.']}
  - {name: Klubba Skuldr, text: ['If you have a Gear token, the Monster deals 1 fewer Wound.', 'Reward:
        Gain 1 Lantern Token.']}
  - {name: Algarum, text: ['Before Battle: Discard 1 gold card.', 'Reward: Gain 1 Gear token of your choice.']}
  - {name: Anguillae, text: ['Alert: Give up 1 Gear token.', 'Reward: Gain 1 Potion.']}
  - {name: Austusor, text: ['After Battle: Destroy 1 gold card.', 'Reward: Gain 1 Treasure.']}
  - {name: Corallapus, text: ['Before Battle: Discard 1 Spell or Treasure.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Halipleumon, text: ['Before Battle: Draw and resolve 1 Voyage card.', 'After Battle: Lose 1
        XP per incomplete Voyage, up to 2 in all.']}
  - {name: Bosun, text: ['While aboard: Heroes cost +2 gold.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Cook, text: ['While aboard: Cards and Gear tokens cost +1 gold.', 'After Battle: If you have
        3+ Heroes, gain 1 Iron Rations.']}
  - {name: Gunner, text: ['While aboard: Weapons cost +2 gold.', 'Before Battle: Draw and resolve 1 Voyage
        card.']}
  - {name: Quartermaster, text: ['While aboard: Cards and Gear tokens cost +2 gold.', 'Reward: Gain 1
        Treasure.']}
  - {name: Seaman, text: ['While aboard: Lose 1 gold.']}
  - {name: Spectral Sailor, text: ['Before Battle: Roll a d6; the Monster has +1 Health per pip rolled.',
      'The Monster has -1 Health per Cleric level, up to 3 in all.']}
  - {name: Alien Leviathan, text: ['Before Battle: Draw and resolve 2 Voyage cards.', 'Reward: Gain 1
        Treasure.']}
  - {name: Coral Golem, text: ['If you have a Blunt Weapon, the Monster has -3 Armor.', 'Reward: Gain
        1 Gear token of your choice.']}
  - {name: Giant Crab, text: ['Before Battle: Discard 1 Weapon.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Kraken, text: ['Alert: You can''t move any further.', The Monster has +1 Health per incomplete
        Voyage.]}
  - {name: Sharktopus, text: ['The Monster has +1 Health per Wound, up to 3 in all.', 'Reward: Gain 1
        Potion.']}
  - {name: Elite, text: [The Monster has +2 Armor per Queen or Taskmaster card in the Dungeon., 'Reward:
        Gain 1 Gear token of your choice.']}
  - {name: Queen, text: [The Monster has +1 Health per other Vermin Monster in the Dungeon., 'Reward:
        Gain 1 Treasure.']}
  - {name: Taskmaster, text: [The Monster deals 1 more Wound per Warrior or Elite card in the Dungeon.,
      'Reward: Gain 1 Lantern Token.']}
  - {name: Warrior, text: [The Monster has +1 Health per Worker card in the Dungeon., 'Reward: Gain 1
        Potion.']}
  - {name: Worker, text: [The Monster has +1 Health per Queen or Taskmaster card in the Dungeon., 'Reward:
        Gain 1 Lantern Token.']}
  - {name: Blue Jay, text: ['Alert: Give up 1 Gear token.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Centipede, text: ['If the Earth Key has been found, the Monster has +1 Armor.', 'Reward: Gain
        1 Iron Rations.']}
  - {name: Snake, text: ['After Battle: Roll a d6; if you rolled 3 or less, suffer 1 Festering Wound.',
      'Reward: Gain 1 Potion.']}
  - {name: Spider, text: ['Alert: You can''t move any further.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Woodpecker, text: ['If you have a Bow Weapon, the Monster has -2 Health.', 'If the Air Key
        has been found, the Monster has +1 Health.']}
  - {name: Dallanbark, text: ['If you have an Edged Weapon, the Monster has -3 Armor.', 'Reward: Gain
        1 Iron Rations.']}
  - {name: Grimmelder, text: ['The Monster has -1 Health per Light, up to 3 in all.', 'Reward: Gain 1
        Lantern Token.']}
  - {name: Ravenheart, text: ['If you have a Bow Weapon, the Monster has -2 Health.']}
  - {name: Soulthorn, text: ['If you have a Cleric, the Monster deals 2 fewer Wounds.', 'Reward: Gain
        1 Potion.']}
  - {name: Stormgraves, text: ['If you have an Elemental card, the Monster has -2 Health.', 'Reward: Gain
        1 Treasure.']}
  - {name: Compost Creeper, text: ['The Monster has +1 Health per 3 cards in your discard pile, up to
        3 in all.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Nightcrawler, text: ['The Monster has +1 Health per Hero in your discard pile, up to 2 in all.',
      'If the Darkness Key has been found, the Monster deals 1 more Wound.']}
  - {name: Shady Flower, text: ['The Monster has +1 Magic Resistance per Spell or Item in your discard
        pile, up to 4 in all.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Sticky Skeleton, text: ['The Monster has +1 Armor per Weapon in your discard pile, up to 3
        in all.', 'Reward: Gain 1 Treasure.']}
  - {name: Thorny Vamp, text: ['Before Battle: Discard 3 cards from the top of your deck; the Monster
        has +1 Health per Hero discarded this way.', 'Reward: Gain 1 Potion.']}
  - {name: Glitteraadia, text: ['Before Battle: Discard all your Light cards.', 'If the Light Key has
        been found, the Monster has -2 Health.']}
  - {name: Hollyraain, text: ['Before Battle: Each Hero has -2 Skill.', 'Reward: Gain 1 Gear token of
        your choice.']}
  - {name: Jor'ospeck, text: ['Before Battle: Roll a d6; if you rolled 4 or less, discard 1 Hero; if not,
        draw 1 card.', 'Reward: Gain 1 Treasure.']}
  - {name: Lilyffiil, text: ['Before Battle: Put 1 Spell or Weapon on top of your deck.', 'Reward: Gain
        1 Potion.']}
  - {name: Thunderkath, text: ['Before Battle: Discard 2 cards; draw 1 card.', 'Reward: Gain 1 Treasure.']}
  - {name: Cancroid Creeper, text: ['After Battle: Each other Champion in an adjacent room suffers 1 Festering
        Wound.', 'Reward: Gain 1 Gear token of your choice.']}
  - {name: Fungal Scavenger, text: ['The Monster has +1 Health per Wound that you own, up to 3 in all.',
      'After Battle: Each other Champion in this room suffers 2 Festering Wounds.', 'Spoils: Heal 2 Wounds.']}
  - {name: Hydroid Harvester, text: ['After Battle: Each other Champion on this level suffers 1 Festering
        Wound.', 'If the Water Key has been found, the Monster has +2 Health.']}
  - {name: Myconal Shepherd, text: ['Alert: Suffer 1 Festering Wound.', 'After Battle: Each other Champion
        in this column suffers 2 Festering Wounds.', 'Reward: Gain 1 Treasure.']}
  - {name: Spore Sower, text: ['After Battle: Each other Champion in this column suffers 1 Festering Wound.',
      'Reward: Gain 1 Potion.']}
  - {name: Tiny Titan, text: ['After a won battle: If you have 3+ Fey Hero levels and you have an Elemental
        card, earn 2 Ranks.', 'After a won battle: If you have a Fey Hero and you have an Elemental card,
        earn 1 Rank.', 'Rank 1. Dungeon: Discard 2 cards from the top of your deck and draw 1 Fey Hero
        from among them.', Rank 2. Elemental cards cost -1 gold., 'Rank 3 (until Rank 7). At the game''s
        end: Score +6 VP.', 'Rank 4. Spoils: Buy 1 Gear token.', 'Rank 5. After a room makes you discard,
        once per turn: Draw 1 card; you may wield a Weapon drawn.', Rank 6. Gain +1 Attack per Fey Hero.,
      'Rank 7. At the game''s end: Score +3 VP per Rank.', 'Rank 8. Dungeon: If you have a Fey Hero, discard
        1 card to draw 1 card.', Rank 9. Gain +1 HP.]}
  - {name: Corsair, text: ['After a won battle: If you have 2+ wielded Weapons and you have 6+ gold, earn
        2 Ranks.', 'After a won battle: If you have a wielded Weapon and you have 4+ gold, earn 1 Rank.',
      'Rank 1. Village or Dungeon: Gain +1 gold.', Rank 2. Weapons cost -1 gold., 'Rank 3 (until Rank
        7). At the game''s end: Score +6 VP.', 'Rank 4. If the Monster is a Boarding Party or Humanoid,
        gain +1 Attack.', 'Rank 5. While voyaging: Spend 2 gold to complete 1 unresolved Voyage.', Rank
        6. Each Hero has +2 Skill., 'Rank 7. At the game''s end: Score +3 VP per Rank.', 'Rank 8. Spoils:
        Buy 1 Weapon.', Rank 9. Gain +1 HP.]}
  - {name: Klubba Island, text: ['Spoils: Buy 1 Gear token.']}
  - {name: Pirate's Cove, text: [The Monster has +1 Health., 'Spoils: Buy 1 Weapon.']}
  - {name: Castaway Island, text: [The Monster has +2 Health., 'Before Battle: Borrow the top card of
        a random Hero stack.', 'Spoils: Level up a level 0 Hero for free.']}
  - {name: Shipwreck Island, text: [The Monster has +1 Armor., 'Reward: Roll a d6; if you rolled 5 or
        more, gain 1 Treasure; if not, gain 1 Iron Rations.']}
  - {name: Ghost Ship, text: [The Monster has +2 Magic Resistance., 'Reward: Gain 1 Treasure.']}
  - {name: The Great Reef, text: ['Alert: If you have 2+ incomplete Voyages, suffer 1 Wound.', 'Reward:
        Gain 1 XP per complete Voyage, up to 3 in all.']}
  - {name: Nest, text: [The Monster has +1 Health., 'Reward: Gain 1 Iron Rations.']}
  - {name: Fairy Village, text: [The Monster has +1 Magic Resistance., 'Spoils: Buy 1 Item or Ally.']}
  - {name: Gnarled Glade, text: ['Alert: Discard 1 card.', 'Reward: Gain 2 XP.']}
  - {name: Druid Hovel, text: [The Monster has +1 Health., 'Spoils: Buy 1 Spell.']}
  - {name: Spore Field, text: ['Alert: Roll a d6; if you rolled 3 or less, suffer 1 Festering Wound.',
      'Reward: Gain 1 Treasure.']}
  - {name: Root Pools, text: [The Monster has +2 Health., 'Spoils: Level up 1 Hero for 2 XP less.']}
  - {name: Bad Influence, text: ['After a won battle: If you have 2+ Rogue levels and you have 4+ gold,
        complete this Side Quest and gain Petros, the Child Pirate.']}
  - {name: Find the Lost Island, text: ['After a won battle: If the Monster is a level 2+ Monster and
        you have 2+ Light, complete this Side Quest and gain New Leather Boots.']}
  - {name: Tastes Like Chicken, text: ['After a won battle: If the Monster is a Beast or Vermin and you
        have 9+ Attack, complete this Side Quest and gain Hungry Croc.']}
  - {name: A Patron's Favor, text: ['As your turn ends: If you have 10+ XP, complete this Side Quest and
        gain Bottomless Purse.']}
  - {name: Scars to Show, text: ['After a won battle: If the Monster is a level 2+ Monster and you have
        4+ Wounds, complete this Side Quest and gain Martyr''s Mantle.']}
  - {name: The Sealed Library, text: ['After a won battle: If you have 2+ Spells and you have a Wizard,
        complete this Side Quest and gain Falling Star.']}
  - {name: Trial by Steel, text: ['After a won battle: If the Monster is a level 2+ Monster and you have
        2+ wielded Weapons, complete this Side Quest and gain Duelist''s Pride.']}
  - {name: A Full Armory, text: ['At the game''s end: Score +2 VP per Weapon that you own, up to 10 in
        all.']}
  - {name: Band of Veterans, text: ['At the game''s end: Score +2 VP per level 2+ Hero that you own, up
        to 10 in all.']}
  - {name: Cabinet of Wonders, text: ['At the game''s end: Score +3 VP per Treasure that you own, up to
        12 in all.']}
  - {name: Home in One Piece, text: ['At the game''s end: If you have at most 3 Wounds, score +9 VP.']}
  - {name: Lifelong Student, text: ['At the game''s end: Score +3 VP per Spell that you own, up to 12
        in all.']}
  - {name: No Raw Recruits, text: ['At the game''s end: Score +9 VP; score -3 VP per level 0 Hero that
        you own, up to 9 in all.']}
  - {name: Stores for Winter, text: ['At the game''s end: Score +2 VP per Gear token, up to 10 in all.']}
  - {name: Dagger, text: ['Dungeon: If its wielder is a level 0 Hero, draw 1 card.', 'After a purchase,
        once per turn: Destroy this card.']}
  - {name: Lantern, text: ['Village: After the Village, take a Dungeon Phase in the Wilderness only.']}
  - {name: Thunderstone Shard, text: ['Village or Dungeon: If you have a Wound, draw 1 card.']}
  - {name: Sextant, text: ['While voyaging: Spend 1 Light to complete 1 unresolved Voyage.']}
  - {name: Lantern Token, text: ['Dungeon: Gain +1 Light.']}
  - {name: Iron Rations, text: ['Village or Dungeon: Gain +1 gold.']}
  - {name: Potion, text: ['Village or Dungeon: Heal 1 Wound.']}
  - {name: Giant Rat, text: ['Spoils: Level up a level 0 Hero for free.']}
  - {name: Grub, text: ['Spoils: Level up 1 Hero for 2 XP; if it was a level 0 Hero, heal 1 Wound.']}
  - {name: Albatross, text: ['Village or Dungeon: Draw 1 card.', 'If an effect discards it: Suffer 1 Wound.']}
  - {name: Magic Compass, text: ['While voyaging: Complete 2 unresolved Voyages.']}
  - {name: Rumble, text: ['Gain +1 Magic Attack per incomplete Voyage, up to 2 in all.']}
  - {name: Catapult, text: [It needs 1 less Skill per Hero.]}
  - {name: Orb of Opposing Forces, text: ['Dungeon: Swap one Monster''s Armor and Magic Resistance.']}
  - {name: Root Stride, text: ['Dungeon: Roll a d6, then you may place your Champion in a room of half
        that level, rounded up.']}
  - {name: Dawn Brand, text: ['If the Fire Key has been found, gain +2 Magic Attack.']}
  - {name: Gambler's Bones, text: ['Village or Dungeon: Roll a d6, then if you rolled 3 or more, draw
        2 cards; if not, discard 1 card.']}
  - {name: Giant's Girdle, text: [Each Hero has +2 Skill.]}
  - {name: Heartwood Amulet, text: [Gain +1 HP.]}
  - {name: Hoarder's Crown, text: ['At the game''s end: Score +1 VP per Treasure that you own, up to 5
        in all.']}
  - {name: Lamplighter Sprite, text: ['Spoils: Gain 1 Lantern Token.']}
  - {name: Merchant's Seal, text: ['After a purchase: Buy 1 card.']}
  - {name: Phoenix Quill, text: ['Village or Dungeon: If you have a Wound, heal 1 Wound, then draw 1 card.']}
  - {name: Thirsting Axe, text: ['Dungeon: Lose 1 XP to gain +2 Attack.', 'After Battle: Suffer 1 Wound.']}
  - {name: Veteran's Journal, text: ['Village: Level up 1 Hero for 1 XP less.']}
  - {name: A Hearty Crew, text: ['To complete: You have 3+ Heroes.', 'Complete: Gain +1 Attack.', 'Incomplete:
        Lose 1 Attack.']}
  - {name: A Pricey Venture, text: ['To complete: You have 6+ gold.', 'Complete: Gain 1 XP.', 'Incomplete:
        Give up 1 Gear token.']}
  - {name: All Hands!, text: ['To complete: You have 4+ Heroes.', 'Complete: Gain +1 Attack per 2 Heroes.',
      'Incomplete: Discard 1 card.']}
  - {name: Blessed Hull, text: ['To complete: You have a Cleric.', 'Complete: Heal 1 Wound.', 'Incomplete:
        The Monster deals 1 more Wound.']}
  - {name: Bursting with Swag, text: ['To complete: You have 4+ gold.', 'Incomplete: You can''t gain rewards
        from Monsters or rooms.']}
  - {name: Captain on Deck!, text: ['To complete: You have a level 2+ Hero.', 'Complete: Draw 1 card.',
      'Incomplete: Lose 1 Attack.']}
  - {name: Charged and Ready, text: ['To complete: You have a Spell or Magic Weapon.', 'Complete: Gain
        +1 Magic Attack.', 'Incomplete: The Monster has +1 Magic Resistance.']}
  - {name: Chart a Course, text: ['To complete: You have a Light card.', 'Complete: You may place your
        Champion in a level I room.', 'Incomplete: The Monster has +1 Health.']}
  - {name: Fill for the Coffer, text: ['To complete: You have 5+ gold.', 'Complete: Gain 1 Gear token
        of your choice.', 'Incomplete: Lose 1 XP.']}
  - {name: Findin' Yer Sea Legs, text: ['To complete: You have 6+ Skill on one Hero.', 'Incomplete: 1
        Hero has -2 Skill.']}
  - {name: Fire in the Hole!, text: ['To complete: You have 2+ Light.', 'Complete: Gain +2 Attack.', 'Incomplete:
        Suffer 1 Wound.']}
  - {name: From the Four Corners, text: ['To complete: You have 3+ Hero classes.', 'Complete: Gain +2
        Attack.', 'Incomplete: Discard 1 card.']}
  - {name: Hornswogglers, text: ['To complete: You have a Rogue.', 'Complete: Gain 1 Iron Rations.', 'Incomplete:
        Discard 1 gold card.']}
  - {name: Intimidation, text: ['To complete: You have 8+ Attack.', 'Complete: The Monster deals 1 fewer
        Wound.', 'Incomplete: The Monster has +1 Health.']}
  - {name: Just Setting Off, text: ['To complete: You have at most 2 Voyages drawn.', 'Complete: Gain
        1 Lantern Token.', 'Incomplete: Discard 1 card.']}
  - {name: Man o' War, text: ['To complete: You have a wielded Weapon.', 'Complete: The Monster has -2
        Armor.', 'Incomplete: The Monster has +1 Armor.']}
  - {name: Old Salt, text: ['To complete: You have 3+ XP.', 'Complete: Discard 2 cards from the top of
        your deck and draw 1 Hero from among them.', 'Incomplete: Discard 1 card.']}
  - {name: On Yer Way, text: ['To complete: You have a complete Voyage.', 'Complete: Complete 1 unresolved
        Voyage.', 'Incomplete: Lose 1 Attack.']}
  - {name: Put the Wind behind Ye!, text: ['To complete: You have 3+ Voyages drawn.', 'Complete: Draw
        1 card.', 'Incomplete: Lose 1 Light.']}
  - {name: Rough Waters, text: ['To complete: You have no Wounds.', 'Incomplete: Roll a d6; if you rolled
        3 or less, suffer 1 Wound.']}
  - {name: Swashbuckler, text: ['To complete: You have an Edged Weapon.', 'Complete: Gain +1 Attack.',
      'Incomplete: The Monster deals 1 more Wound.']}
  - {name: Takin' on Passengers, text: ['To complete: You have 2+ level 0 Heroes.', 'Complete: Gain 1
        XP.', 'Incomplete: Give up 1 Iron Rations.']}
  - {name: Well-Supplied, text: ['To complete: You have 2+ Gear tokens.', 'Complete: Heal 1 Wound.', 'Incomplete:
        Lose 1 HP.']}
  - {name: Wooden Appendage, text: ['To complete: You have a Wound.', 'Complete: Gain 1 XP.', 'Incomplete:
        Suffer 1 Wound.']}
  - {name: The Sea Strengthens Her Own, text: ['Continuous: Green encounters have +1 Attack Strength.',
      'Continuous: Blue encounters have +1 Attack Strength.']}
  - {name: Corrupted Treasure, text: ['Immediate: Each character gains 1 gold.', 'Deadfall: Each character
        takes 1 damage.']}
  - {name: Rogue Wave, text: ['Immediate: If the Dragonfire level is 1 or more, each character takes 1
        damage.']}
  - {name: Cargo Overboard, text: ['Deadfall: Each character loses 2 gold.']}
  - {name: Black Flag Rising, text: ['Continuous: Black encounters have +1 Attack Strength.', 'Continuous:
        Red encounters have +1 Attack Strength.', 'Immediate: If the Dragonfire level is 3 or more, Summon
        a Pirate encounter.']}
  - {name: Drums of War, text: ['Continuous: Black encounters have +1 Attack Strength.']}
  - {name: Wild Hunger, text: ['Continuous: Green encounters have +1 Attack Strength.']}
  - {name: Crackling Air, text: ['Continuous: Blue encounters have +1 Attack Strength.']}
  - {name: Knives in the Dark, text: ['Continuous: Red encounters have +1 Attack Strength.']}
  - {name: Spoiled Stores, text: ['Immediate: Each character loses 1 gold.']}
  - {name: Creeping Dread, text: ['Deadfall: If the Dragonfire level is 2 or more, each character takes
        1 damage.']}
  - {name: Blood in the Water, text: ['Continuous: If the Dragonfire level is 3 or more, all encounters
        have +1 Attack Strength.']}
  - {name: An Uneasy Lull, text: ['Immediate: If the Dragonfire level is 4 or more, each character takes
        1 damage.']}
  - {name: Thick Fog, text: ['Continuous: Nobody can Assist.']}
  - {name: Shuttered Stalls, text: ['Continuous: The Market is closed.']}
  - {name: The Foe Rallies, text: ['Immediate: Each encounter heals 1 level.', 'Deadfall: If the Dragonfire
        level is 3 or more, each encounter heals 1 level.']}
  - {name: Horns in the Distance, text: ['Deadfall: Summon any.']}
  - {name: Rats in the Walls, text: ['Immediate: Place 1 Bilge Rat.']}
  - {name: Sleepless Night, text: ['Immediate: If the Dragonfire level is 2 or more, each character discards
        1 card.']}
  - {name: Boarding Brute, text: ['Surprise: Take 1 damage.']}
  - {name: Press Gang Boss, text: ['When revealed: Place 1 Deckhand.']}
  - {name: Giant Moray, text: ['Surprise: Make a green Skill Check; on a failure, take 2 damage.']}
  - {name: Storm Petrel, text: ['On a defeat: Draw 1 card.']}
  - {name: Brine Witch, text: ['After it damages you: This encounter heals 1 level.']}
  - {name: Marsh Lantern, text: ['Surprise: Discard 1 card.']}
  - {name: Rigging Sneak, text: ['After it damages you: Lose 1 gold.']}
  - {name: Powder Runner, text: ['On a defeat: Make a Skill Check; on a failure, take 1 damage.']}
  - {name: Crow's Nest Lookout, text: ['When first faced: Summon a Pirate encounter.']}
  - {name: Rat Catcher, text: ['When revealed: Place 1 Bilge Rat.']}
  - {name: Tidal Cave, text: ['If your turn starts here: Make a Skill Check; on a failure, take 1 damage.']}
  - {name: Smugglers' Cove, text: ['If your turn starts here: Gain 1 gold.', 'Continuous: Red encounters
        have +1 Attack Strength.']}
  - {name: Pirate Bosun, text: ['When revealed: Place 1 Deckhand.']}
  - {name: Dread Captain, text: ['When first faced: Summon a black encounter.', 'On a defeat: Each character
        gains 1 gold.']}
  - {name: Sea Serpent, text: ['Surprise: Take 1 damage.']}
  - {name: Grasping Tentacle, text: ['After it damages you: Discard 1 card.']}
  - {name: Reef Troll, text: ['After it damages you: This encounter heals 2 levels.']}
  - {name: Waterspout, text: ['Surprise: Each character discards 1 card.']}
  - {name: Drowned Navigator, text: ['On a defeat: Each character draws 1 card.']}
  - {name: Bone Ferryman, text: ['When revealed: Place 2 Drowned Sailors.']}
  - {name: Siren of the Shoals, text: ['Surprise: Make a blue Skill Check; on a failure, discard 2 cards.']}
  - {name: Wreckers' Harpy, text: ['After it damages you: Lose 2 gold.', 'Surprise: If the Dragonfire
        level is 3 or more, take 1 damage.']}
  - {name: Sinking Wreck, text: ['Continuous: The Market is closed.', 'Continuous: Blue encounters have
        +1 Attack Strength.']}
  - {name: Ruined Lighthouse, text: ['Continuous: Deal 1 more colorless damage on your turn.', 'Continuous:
        Nobody can Assist.']}
  - {name: Single Focus, text: ['Continuous: If you have played just 1 card this turn, deal 1 more colorless
        damage on your turn.']}
  - {name: Spoils of War, text: ['On a defeat: If it is an encounter of your own colour, gain 1 gold.']}
  - {name: Thrill of Victory, text: ['On a defeat: If it is an encounter of your own colour, heal 1 HP.']}
  - {name: Relentless Pressure, text: ['Continuous: Deal 1 more colorless damage on your turn.']}
  - {name: 'Quaal''s Feather Token: Tree', text: [Prevent 3 damage from this turn's attack.]}
  - {name: Tideworn Cutlass, text: ['If it is a Pirate encounter, add 1 colorless to the damage.']}
  - {name: Sharkskin Jerkin, text: ['Prevent 1 damage from this turn''s attack, then draw 1 card.']}
  - {name: Turtle-Shell Buckler, text: [Prevent 2 damage from this turn's attack., 'Assist: Prevent 2
        damage from this turn''s attack.']}
  - {name: Pearl of Still Waters, text: [One character heals 2 HP.]}
  - {name: Driftwood Wand, text: ['Make a blue Skill Check; on a success, add 2 colorless to the damage.']}
  - {name: Conch of the Deep, text: [Clears 1 level of any kind., 'Unless the encounter Saves, add 2 levels
        to the damage.']}
  - {name: Lesser Restoration, text: ['One character heals 2 HP, then each character loses an Exhausted
        token.']}
  - {name: Second Wind, text: [Heal 1 HP., 'Assist: 1 colorless.']}
  - {name: Bellowed Challenge, text: ['The encounter turns to face you, then prevent 1 damage from this
        turn''s attack.', 'Assist: The encounter turns to face you.']}
  - {name: Shield Wall, text: [Prevent 1 damage from this turn's attack., 'Assist: Prevent 2 damage from
        this turn''s attack.']}
  - {name: Sundering Blow, text: [Clears 1 level of any kind., 'If it is a Pirate encounter, add 2 colorless
        to the damage.']}
  - {name: Sailor's Prayer, text: [One character heals 1 HP.]}
  - {name: Healing Spray, text: ['Assist: One character heals 2 HP.']}
  - {name: Tangling Kelp, text: ['Unless the encounter Saves, the encounter doesn''t attack this round.',
      'Assist: 1 green.']}
  - {name: Calm the Waves, text: [Each character heals 1 HP., 'Assist: 1 green.']}
  - {name: Tide of Judgement, text: [One character heals 2 HP.]}
  - {name: Spark of Insight, text: [Draw 1 card.]}
  - {name: Chain of Sparks, text: ['If you have played another blue card this turn, add 2 colorless to
        the damage.', 'Assist: 1 colorless.']}
  - {name: Scrying Pool, text: [Draw 2 cards.]}
  - {name: Cut Purse, text: [Gain 1 gold.]}
  - {name: Loaded Dice, text: ['Make a Skill Check; on a success, add 1 level to the damage; on a failure,
        gain 1 gold.', 'Assist: 1 colorless.']}
  - {name: Smoke Pot, text: ['Assist: The encounter doesn''t attack this round.']}
  - {name: Double Cross, text: [One character draws 1 card.]}
  - {name: Grog Ration, text: [Heal 1 HP.]}
  - {name: Harpoon, text: ['If it is a Beast encounter, add 2 colorless to the damage.', 'Assist: 1 colorless.']}
