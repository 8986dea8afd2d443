tqkit: 2
cards:
  - {name: Captain Susan Ferring's Lair, type: lair, text: ['Shanghaied: Gain the Curse Press-Ganged;
        gain the Curse Press-Ganged; suffer 4 Wounds.', 'Holdin'' the Booty: Destroy all your Weapons
        or Spells; lose 5 XP; suffer 4 Wounds.', 'Scourge of the Seas: Gain the Curse Press-Ganged; suffer
        6 Wounds.']}
  - {name: Captain Susan Ferring, level: 7, type: guardian, text: [The Monster has +15 Health per Champion
        in the game., 'If you have at most 1 Champion in the game, the Monster has -4 Health.', 'Before
        Battle: Draw and resolve 1 Voyage card.']}
  - {name: Press-Ganged, type: curse, text: [You can't move any further., 'Village: Spend 5 gold to destroy
        this card.']}
  - {name: 'Filleath, the Toxic''s Lair', type: lair, text: ['Poison Proximity: Suffer 3 Festering Wounds;
        suffer 2 Wounds.', 'Malicious Mischief: Gain the Curse Root Rot; suffer 3 Wounds.', 'You Little
        Thief!: Lose 5 XP; give up 1 Gear token; suffer 3 Wounds.']}
  - {name: 'Filleath, the Toxic', level: 7, type: guardian, text: [The Monster has +9 Health per Champion
        in the game., 'If you have at most 1 Champion in the game, the Monster has -8 Health.', 'Before
        Battle: Discard 1 card.']}
  - {name: Root Rot, type: curse, text: [Lose 2 Attack; each Hero has -1 Skill., 'Village: Discard 1 card
        to destroy this card.']}
  - {name: Smorga the Queen's Lair, type: lair, text: ['Venom: Suffer 2 Festering Wounds; suffer 2 Wounds.',
      'Tangling Webs: Give up 1 Gear token; suffer 3 Wounds.', 'The Brood Feeds: Lose 4 XP; suffer 3 Wounds.']}
  - {name: Smorga the Queen, level: 7, type: guardian, text: [The Monster has +9 Health per Champion in
        the game., 'If you have at most 1 Champion in the game, the Monster has +4 Health.', 'Before Battle:
        Discard 1 card.']}
  - {name: Captain Susan Ferring, level: 4, type: guardian, text: ['Before Battle: Draw and resolve 2
        Voyage cards.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Captain Susan Ferring, level: 5, type: guardian, text: ['Before Battle: Draw and resolve 3
        Voyage cards.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Captain Susan Ferring, level: 6, type: guardian, text: ['Before Battle: Draw and resolve 4
        Voyage cards.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 4, type: guardian, text: ['Before Battle: Suffer 1 Festering
        Wound.', 'After Battle: Discard 1 card.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 5, type: guardian, text: ['Before Battle: Discard 1 card; suffer
        2 Festering Wounds.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: 'Filleath, the Toxic', level: 6, type: guardian, text: ['Before Battle: Discard 2 cards; suffer
        2 Festering Wounds.', 'Reward: Gain 1 XP per 2 Attack, rounded up.']}
  - {name: Smorga the Queen, level: 4, type: guardian, text: ['Before Battle: Lose 1 XP per Wound.', 'Reward:
        Gain 1 XP per 2 Attack, rounded up.', 'Reward: Gain 1 Treasure.']}
  - {name: Smorga the Queen, level: 5, type: guardian, text: ['Before Battle: Destroy 1 card per Wound.',
      'Reward: Gain 1 XP per 2 Attack, rounded up.', 'Reward: Gain 1 Treasure.']}
  - {name: Smorga the Queen, level: 6, type: guardian, text: ['Before Battle: Destroy 1 Hero per Wound.',
      'Reward: Gain 1 XP per 2 Attack, rounded up.', 'Reward: Gain 1 Treasure.']}
  - {name: Fighters' Training Guild, type: guild, text: ['Spoils: Level up 1 Fighter at the usual cost.']}
  - {name: Rogues' Training Guild, type: guild, text: ['Spoils: Level up 1 Rogue at the usual cost.']}
  - {name: Clerics' Training Guild, type: guild, text: ['Spoils: Level up 1 Cleric at the usual cost.']}
  - {name: Wizards' Training Guild, type: guild, text: ['Spoils: Level up 1 Wizard at the usual cost.']}
  - {name: Gorlandor, level: 1, type: hero, text: [The Hero wields at most 1 Weapon.]}
  - {name: Gorlandor, level: 2, type: hero, text: [The Hero wields at most 1 Weapon., 'Spoils: Buy 1 Weapon,
        then you may put 1 Weapon gained this way on top of your deck.']}
  - {name: Gorlandor, level: 3, type: hero, text: [The Hero wields at most 1 Weapon., 'Spoils: If this
        card is armed, put this card on top of your deck.']}
  - {name: Gorlandor, level: 4, type: hero, text: ['Village or Spoils: Put this card on top of your deck.']}
  - {name: Hawkswood, level: 2, type: hero, text: ['Spoils: Buy 1 Gear token.']}
  - {name: Hawkswood, level: 3, type: hero, text: ['Dungeon: Give up 2 Gear tokens to draw 1 card.', 'Spoils:
        Buy 1 Gear token.']}
  - {name: Hawkswood, level: 4, type: hero, text: ['Spoils, any number of times: Give up 1 Potion to heal
        1 Wound.', 'Village or Spoils: Buy 1 Gear token, up to twice. Then gain +1 HP.']}
  - {name: Pylorian, level: 1, type: hero, text: ['If you have a Spell, gain +1 Magic Attack.', 'If you
        have an Arcane Spell, the Hero has +1 level.']}
  - {name: Pylorian, level: 2, type: hero, text: ['If you have a Spell and you have no Arcane Spells,
        gain +1 Magic Attack; the Hero has +1 level.', 'If you have an Arcane Spell, gain +2 Magic Attack;
        the Hero has +2 levels.']}
  - {name: Pylorian, level: 3, type: hero, text: ['If you have a Spell, gain +2 Magic Attack; the Hero
        has +2 levels.', 'If you have an Arcane Spell, gain +1 Light.']}
  - {name: Pylorian, level: 4, type: hero, text: ['If you have a Spell, gain +2 Magic Attack; the Hero
        has +2 levels.', 'Village or Dungeon: If you have an Arcane Spell, gain 1 Lantern Token.']}
  - {name: Scathian, level: 2, type: hero, text: ['Village: After the Village, take a Dungeon Phase, and
        your Light is 0 this turn.']}
  - {name: Scathian, level: 3, type: hero, text: ['Village: After the Village, take a Dungeon Phase.']}
  - {name: Scathian, level: 4, type: hero, text: ['Village: After the Village, take a Dungeon Phase.',
      'Village: Either your location''s text applies twice, or you may ignore any part of your location''s
        text.']}
  - {name: Silverhelm, level: 1, type: hero, text: ['Dungeon: You may give 1 other Hero +2 Skill. Then
        you may heal 1 Wound.']}
  - {name: Silverhelm, level: 2, type: hero, text: ['Dungeon: Choose up to 1 other Hero, and give that
        card +2 Skill and give that card +2 Attack. Then you may heal 1 Wound.']}
  - {name: Silverhelm, level: 3, type: hero, text: ['Dungeon: Heal up to 2 Wounds, then if you have an
        armed Hero, you may draw 1 card.']}
  - {name: Silverhelm, level: 4, type: hero, text: ['Village or Dungeon: Heal up to 2 Wounds, then you
        may draw X cards (where X is the lesser of the number of Wounds healed this way and the number
        of armed Heroes).']}
  - {name: Stormhand, level: 1, type: hero, text: [Each Edged Weapon that it wields needs 1 less Skill.]}
  - {name: Stormhand, level: 2, type: hero, text: [Each Edged Weapon that it wields has +1 Attack; each
        Edged Weapon that it wields needs 1 less Skill.]}
  - {name: Stormhand, level: 3, type: hero, text: [Each Edged Weapon that it wields has +2 Attack; each
        Edged Weapon that it wields needs 2 less Skill.]}
  - {name: Stormhand, level: 4, type: hero, text: [Each Edged Weapon that it wields has +2 Attack; each
        Edged Weapon that it wields needs 2 less Skill.]}
  - {name: Adaltrude Stickyfingers, level: 1, type: hero, text: ['Village or Dungeon: Another Champion
        Lends you a card with gold and heals 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 2, type: hero, text: ['Village or Dungeon: Another Champion
        Lends you a card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 3, type: hero, text: ['Village or Dungeon: Another Champion
        Lends you a card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 1 Wound.']}
  - {name: Adaltrude Stickyfingers, level: 4, type: hero, text: ['Village or Dungeon: Another Champion
        Lends you a card with gold and heals 1 Wound.', 'Village or Dungeon: Heal 2 Wounds.']}
  - {name: Gurgelion, level: 1, type: hero, text: ['Dungeon: Discard 2 cards from the top of your deck
        and draw 1 Arcane or Elemental Spell from among them.']}
  - {name: Gurgelion, level: 2, type: hero, text: ['Dungeon: Discard 4 cards from the top of your deck
        and draw 1 Arcane or Elemental Spell from among them.']}
  - {name: Gurgelion, level: 3, type: hero, text: ['Dungeon: Draw 1 Arcane or Elemental Spell from your
        discard pile.']}
  - {name: Gurgelion, level: 4, type: hero, text: ['Dungeon: Draw 2 Arcane or Elemental Spells from your
        discard pile.']}
  - {name: Josephine Morgan, level: 1, type: hero, text: [The Monster deals 1 fewer Wound., 'If you have
        at most 1 Wound, gain +1 Magic Attack.']}
  - {name: Josephine Morgan, level: 2, type: hero, text: [The Monster deals 1 fewer Wound., 'If you have
        at most 1 Wound, gain +2 Magic Attack.']}
  - {name: Josephine Morgan, level: 3, type: hero, text: [The Monster deals 2 fewer Wounds., 'If you have
        at most 1 Wound, gain +3 Magic Attack.']}
  - {name: Josephine Morgan, level: 4, type: hero, text: [The Monster deals 3 fewer Wounds., 'If you have
        at most 1 Wound, gain +4 Magic Attack.']}
  - {name: Nimiane, level: 1, type: hero, text: [You may move each die that you roll up or down by 1.,
      'After you discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.']}
  - {name: Nimiane, level: 2, type: hero, text: [You may move each die that you roll up or down by 1.,
      'After you discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.',
      'Dungeon: Roll a d6, then gain +1 Attack per 3 pips rolled.']}
  - {name: Nimiane, level: 3, type: hero, text: [You may move each die that you roll up or down by 1.,
      'After you discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.',
      'Dungeon: Roll a d6, then gain +1 Attack per 3 pips rolled.']}
  - {name: Nimiane, level: 4, type: hero, text: [You may move each die that you roll up or down by 1.,
      'After you discard a card, once per turn: If it was a Weapon, you may draw it back and wield it.',
      'Dungeon: Roll a d6, then gain +1 Attack per 2 pips rolled.']}
  - {name: Steele Gargkson, level: 1, type: hero, text: ['Gain +1 Magic Attack per Light, up to 2 in all.',
      'If this Hero wields a Bow, gain +1 Light.']}
  - {name: Steele Gargkson, level: 2, type: hero, text: ['Gain +1 Magic Attack per Light, up to 3 in all.',
      'If this Hero wields a Bow, gain +1 Light.']}
  - {name: Steele Gargkson, level: 3, type: hero, text: ['Gain +1 Magic Attack per Light, up to 4 in all.',
      'If this Hero wields a Bow, gain +2 Light.']}
  - {name: Steele Gargkson, level: 4, type: hero, text: ['Gain +1 Magic Attack per Light, up to 6 in all.',
      'If this Hero wields a Bow, gain +2 Light.']}
  - {name: Taegen "The Fox" Glynfir, level: 1, type: hero, text: ['Gain +1 Attack per complete Voyage,
        up to 2 in all.']}
  - {name: Taegen "The Fox" Glynfir, level: 2, type: hero, text: ['Gain +1 Attack per complete Voyage,
        up to 3 in all.']}
  - {name: Taegen "The Fox" Glynfir, level: 3, type: hero, text: ['Gain +1 Attack per complete Voyage,
        up to 4 in all.', 'While voyaging: Complete 1 unresolved Voyage.']}
  - {name: Taegen "The Fox" Glynfir, level: 4, type: hero, text: ['Gain +1 Attack per complete Voyage,
        up to 6 in all.', 'While voyaging: Complete 2 unresolved Voyages.']}
  - {name: Amber Leafspark, level: 1, type: hero, text: ['If this Hero wields an Elemental Weapon, gain
        +1 Magic Attack.']}
  - {name: Amber Leafspark, level: 2, type: hero, text: ['If this Hero wields an Elemental Weapon, gain
        +2 Magic Attack.']}
  - {name: Amber Leafspark, level: 3, type: hero, text: ['If this Hero wields an Elemental Weapon, gain
        +3 Magic Attack.', 'Dungeon: Discard 3 cards from the top of your deck and draw 1 Weapon from
        among them.']}
  - {name: Amber Leafspark, level: 4, type: hero, text: ['If this Hero wields an Elemental Weapon, gain
        +4 Magic Attack.', 'Dungeon: Draw 1 Weapon from your discard pile.']}
  - {name: Bernhard the Prepared, level: 1, type: hero, text: ['Spoils: Put 1 Spell on top of your deck.']}
  - {name: Bernhard the Prepared, level: 2, type: hero, text: ['Spoils: Put 1 Spell on top of your deck.',
      Gain +1 Magic Attack per Spell.]}
  - {name: Bernhard the Prepared, level: 3, type: hero, text: ['Spoils: Put 2 Spells on top of your deck.',
      Gain +1 Magic Attack per Spell.]}
  - {name: Bernhard the Prepared, level: 4, type: hero, text: ['Spoils: Put 2 Spells on top of your deck.',
      Gain +2 Magic Attack per Spell.]}
  - {name: Killian Silanus, level: 1, type: hero, text: ['If the Monster is an Aberration, Demon or Undead,
        gain +1 Magic Attack.']}
  - {name: Killian Silanus, level: 2, type: hero, text: ['If the Monster is an Aberration, Demon or Undead,
        gain +2 Magic Attack.']}
  - {name: Killian Silanus, level: 3, type: hero, text: ['If the Monster is an Aberration, Demon or Undead,
        gain +3 Magic Attack; the Monster deals 1 fewer Wound.']}
  - {name: Killian Silanus, level: 4, type: hero, text: ['If the Monster is an Aberration, Demon or Undead,
        gain +4 Magic Attack; the Monster deals 2 fewer Wounds.']}
  - {name: Phelorna, level: 1, type: hero, text: ['Spoils: Gain 1 Potion.']}
  - {name: Phelorna, level: 2, type: hero, text: ['Spoils: Gain 1 Potion.', 'Dungeon: Give up 1 Potion
        to gain +2 Magic Attack.']}
  - {name: Phelorna, level: 3, type: hero, text: ['Spoils: Gain 1 Potion.', 'Dungeon: Give up 1 Potion
        to gain +3 Magic Attack.']}
  - {name: Phelorna, level: 4, type: hero, text: ['Spoils: Gain 1 Potion, then heal 1 Wound.', 'Dungeon:
        Give up 1 Potion to gain +4 Magic Attack.']}
  - {name: The Highwind Three, level: 1, type: hero, text: ['Dungeon: Discard 2 cards from the top of
        your deck, then gain +1 Attack per gold card discarded this way.']}
  - {name: The Highwind Three, level: 2, type: hero, text: ['Dungeon: Discard 3 cards from the top of
        your deck, then gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 Gear token.']}
  - {name: The Highwind Three, level: 3, type: hero, text: ['Dungeon: Discard 4 cards from the top of
        your deck, then gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 card.']}
  - {name: The Highwind Three, level: 4, type: hero, text: ['Dungeon: Discard 6 cards from the top of
        your deck, then gain +1 Attack per gold card discarded this way.', 'Spoils: Buy 1 card.']}
  - {name: Walnut Silvergrove, level: 1, type: hero, text: ['If this Hero wields a Bow, the Monster deals
        1 fewer Wound.']}
  - {name: Walnut Silvergrove, level: 2, type: hero, text: ['If this Hero wields a Bow, gain +1 Attack;
        the Monster deals 1 fewer Wound.']}
  - {name: Walnut Silvergrove, level: 3, type: hero, text: ['If this Hero wields a Bow, gain +2 Attack;
        the Monster deals 1 fewer Wound.', 'Dungeon: Discard 3 cards from the top of your deck and draw
        1 Bow Weapon from among them.']}
  - {name: Walnut Silvergrove, level: 4, type: hero, text: ['If this Hero wields a Bow, gain +3 Attack;
        the Monster deals 2 fewer Wounds.', 'Dungeon: Draw 1 Bow Weapon from your discard pile.']}
  - {name: Blue (Water) Seed, type: key, text: ['Village or Dungeon: Heal 4 Wounds.']}
  - {name: Green (Earth) Seed, type: key, text: ['Village or Dungeon: Take 3 discarded cards of your choice
        into your hand.']}
  - {name: Orange (Air) Seed, type: key, text: ['Dungeon: Draw 1 card, then you may place your Champion
        in a level III room.']}
  - {name: Purple (Darkness) Seed, type: key, text: ['Village or Dungeon: Destroy 2 cards to draw 2 cards.']}
  - {name: Red (Fire) Seed, type: key, text: ['Dungeon: Gain +5 Magic Attack.']}
  - {name: Yellow (Light) Seed, type: key, text: ['Village or Dungeon: Gain +5 gold, then gain +3 Light.']}
  - {name: Hungry Croc, type: ally, text: ['After Battle: If you have a Gear token, give up 1 Gear token;
        if not, suffer 1 Wound.']}
  - {name: New Leather Boots, type: item, text: ['Village or Dungeon: Draw 1 card.', 'Dungeon: You may
        place your Champion in a level II room.']}
  - {name: 'Petros, the Child Pirate', type: ally, text: ['Gain +1 Attack per Rogue, up to 2 in all.',
      'Spoils: Gain 1 Gear token of your choice.']}
  - {name: Stowaway, type: ally, text: ['When revealed: Discard all your Light Items.', 'When revealed:
        If you have 2+ Stowaway cards, discard this card.', 'Village: Discard this card.']}
  - {name: Bottle of Rum, type: item, text: ['Dungeon: If you have a Hero, gain +3 Attack, then each Hero
        has -1 Skill.', 'Village or Dungeon: Destroy this card to heal 2 Wounds.']}
  - {name: Hidden Stash, type: item, text: ['Gain +1 gold per Gear token, up to 2 in all.', 'If an effect
        discards it: Gain 1 Gear token of your choice.']}
  - {name: Ship in a Bottle, type: item, text: ['While voyaging: Complete 1 unresolved Voyage.', 'Dungeon:
        If you have 2+ Light, you may place your Champion in a level II room.']}
  - {name: Spyglass, type: item, text: ['Village or Dungeon: Reveal 3 cards of your deck into a pool,
        and draw 1 of them.']}
  - {name: Swab the Deck, type: spell, text: ['If the Monster is a Boarding Party, gain +2 Magic Attack.',
      'Village: Destroy 1 card.']}
  - {name: The Black Spot, type: spell, text: [The Monster has -2 Health., 'Spoils: If you have a Wizard,
        gain 1 XP.']}
  - {name: Whirlpool, type: spell, text: ['Dungeon: Roll a d6, then gain +1 Magic Attack per 2 pips rolled.',
      'Dungeon: If you have a Triton or Wizard, discard 1 card to shuffle your discard pile into your
        deck, then draw 1 card.']}
  - {name: Cutlass, type: weapon, text: ['If its wielder is a Human, it needs 1 less Skill.', 'Spoils:
        If its wielder is a Rogue, gain 1 Iron Rations.']}
  - {name: Épée, type: weapon, text: ['If the Monster is a Humanoid, gain +1 Attack.']}
  - {name: Mast Mangler, type: weapon, text: ['If the Monster is a Boarding Party, gain +2 Attack.', 'If
        its wielder is a Wizard, it needs 4 less Skill.']}
  - {name: Trident, type: weapon, text: ['If its wielder is a Triton, it needs 2 less Skill; the Monster
        has -2 Armor.']}
  - {name: Barkskin Armor, type: item, text: [The Monster deals 1 fewer Wound., 'If you have a Fey Hero,
        gain +1 Attack.']}
  - {name: Craftsman's Tools, type: item, text: [Weapons cost -1 gold., 'After a purchase: Buy 1 Gear
        token.']}
  - {name: Magic Flute, type: item, text: ['Village or Dungeon: Discard 3 cards from the top of your deck
        and draw 1 Fey Hero or Ally from among them.']}
  - {name: Petal Pal, type: ally, text: ['If an effect discards it: Draw 1 card.', 'Dungeon: If the Earth
        Key has been found, draw 1 card.']}
  - {name: Shape Change, type: spell, text: ['Dungeon: If you have a Hero, 1 Hero has -5 Skill, then gain
        +3 Attack.']}
  - {name: Spike Growth, type: spell, text: ['Gain +1 Magic Attack per Key found, up to 2 in all.']}
  - {name: Strengthen Ally, type: spell, text: ['Gain +2 Attack per Ally, up to 4 in all.']}
  - {name: Swarm Strike, type: spell, text: ['Gain +1 Magic Attack per Plant card, up to 3 in all.', 'If
        the Monster is a Plant, gain +2 Magic Attack.']}
  - {name: Golden Horn, type: weapon, text: ['Dungeon: If its wielder is a Fey Hero, draw 1 card.']}
  - {name: Leaf Blade, type: weapon, text: ['If its wielder is a Fey Hero, gain +1 Light.']}
  - {name: Needle Bow, type: weapon, text: [The Monster has -2 Armor., 'If its wielder is a Fey Hero,
        it needs 2 less Skill.']}
  - {name: Treant Root, type: weapon, text: ['If its wielder is a Fey or Elf, it needs 2 less Skill.',
      'Spoils: Heal 1 Wound.']}
  - {name: Fireball, type: dragonfire, text: ['Immediate: Pick 1 Arcane character, who does this: “pick
        1 character, who does this: “take 2 damage, then clear 2 levels of each encounter facing you at
        once””.']}
  - {name: Magic Missile, type: spell, text: [Gain +1 Magic Attack per Wizard level.]}
  - {name: Shortbow, type: weapon, text: ['If its wielder is an Elf, gain +1 Attack.', 'If its wielder
        is a Rogue, it needs 1 less Skill.']}
  - {name: Maul, type: weapon, text: ['If its wielder is a Dwarf, it needs 2 less Skill.']}
  - {name: Shortspear, type: weapon, text: ['Dungeon: This card has +2 Attack; once the battle is over,
        destroy this card.']}
  - {name: Shortsword, type: weapon, text: ['Dungeon: If you have another Weapon on its wielder, draw
        1 card.']}
  - {name: Future Vision, type: spell, text: ['Village or Dungeon: Put 1 card on top of your deck, then
        if you have a Cleric or Wizard, gain +1 HP.']}
  - {name: Moonlight, type: spell, text: [Gain +1 Light per Wizard.]}
  - {name: Amulet of Infravision, type: item, text: ['Village or Dungeon: If you have a Rogue, draw 1
        card.']}
  - {name: Gem of Healing, type: item, text: ['Village or Dungeon: Heal 1 Wound to draw 1 card.']}
  - {name: Tome of Knowledge, type: item, text: ['Spoils: Destroy this card to level up 1 Hero for free.']}
  - {name: Goblin Shaman, type: monster, text: ['Reward: Gain 1 Lantern Token.']}
  - {name: Goblin Berserker, type: monster, text: ['Reward: Gain 1 Treasure.']}
  - {name: Goblin Warrior, type: monster, text: [The Monster has -1 Armor per wielded Edged Weapon., 'Reward:
        Gain 1 Iron Rations.']}
  - {name: Goblin Ettin, type: monster, text: ['Before Battle: If you have no Rogues, discard 2 Heroes.']}
  - {name: Goblin Potion Tester, type: monster, text: ['Alert: Suffer 1 Wound.', 'Reward: Gain 1 Potion.']}
  - {name: Kobold Snatcher, type: monster, text: ['Alert: Discard 1 Weapon.']}
  - {name: Kobold Hero, type: monster, text: ['Alert: Suffer 1 Wound.', 'Reward: Gain 1 Treasure.']}
  - {name: Kobold Shaman, type: monster, text: ['Alert: Give up 1 Gear token at random.', 'Reward: Gain
        1 Potion.']}
  - {name: Kobold Grunt, type: monster, text: ['Alert: Discard 1 card.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Kobold Warrior, type: monster, text: ['While it is in the Dungeon: Each other Monster named
        “Kobold…” in the Dungeon has +1 Armor.', 'Reward: Gain 1 Treasure.']}
  - {name: Hobgoblin Scrapper, type: monster, text: ['Reward: Gain 1 Treasure.']}
  - {name: Hobgoblin Sergeant, type: monster, text: ['Before Battle: Discard 1 Physical Hero.', 'Reward:
        Gain 1 Lantern Token.']}
  - {name: Dire Wolf Rider, type: monster, text: ['After Battle: Destroy the highest-level Human Hero.']}
  - {name: Hobgoblin Lieutenant, type: monster, text: ['Before Battle: Discard 1 Physical Weapon or Magic-Attack
        Hero.', 'Reward: Gain 1 Treasure.']}
  - {name: Dire Wolf Master, type: monster, text: ['After Battle: Destroy 1 Spell or Wizard.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Cankerous Spider, type: monster, text: [The Monster deals 2 Festering Wounds.]}
  - {name: Trapdoor Spider, type: monster, text: [The Monster deals 1 Festering Wound., 'As it is placed
        in a room: Each Champion in this room does this: suffer 1 Festering Wound.', 'Reward: Gain 1 Treasure.']}
  - {name: Demon Spider, type: monster, text: ['After Battle: Suffer 1 Festering Wound per Treasure.',
      'Reward: Gain 1 Treasure.']}
  - {name: Sword Spider, type: monster, text: ['If you have a Spell, the Monster deals 2 more Wounds.',
      'Reward: Gain 1 Iron Rations.']}
  - {name: Phase Spider, type: monster, text: ['After Battle: Destroy all your wielded Weapons; suffer
        1 Festering Wound per Weapon destroyed this way.', 'Reward: Gain 1 Potion.']}
  - {name: Karthos the Sorcerer, type: monster, text: ['Reward: Gain 1 Treasure.']}
  - {name: Venk the Rogue, type: monster, text: ['After Battle: If you have at most 2 Light, give up all
        your Gear tokens.', 'Reward: Gain 1 Treasure.']}
  - {name: Llib the Fighter, type: monster, text: ['Reward: Gain 1 Treasure.']}
  - {name: Alfrennia the Ranger, type: monster, text: [The Monster has +2 Health per Human Hero., 'Reward:
        Gain 1 Treasure.']}
  - {name: Samuel the Cleric, type: monster, text: ['Before Battle: Discard 1 card per Wound.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Goblin Queen, type: monster, text: ['Before Battle: Discard all your Weapons.', 'Reward: Gain
        1 Treasure.']}
  - {name: Goblin Sycophant, type: monster, text: ['If your Physical Attack is at least your Magic Attack,
        your Physical Attack is 0.', 'If your Physical Attack isn''t at least your Magic Attack, your
        Magic Attack is 0.', 'Reward: Gain 1 Treasure.']}
  - {name: Goblin King, type: monster, text: ['Before Battle: Discard 3 cards.', 'Reward: Gain 1 Treasure.']}
  - {name: Bloody Pirate, type: monster, text: ['If you have 5+ gold, the Monster deals 1 more Wound.',
      'Reward: Gain 1 Potion.']}
  - {name: Buccaneer, type: monster, text: ['The Monster has +1 Health per 4 gold, up to 2 in all.', 'Reward:
        Gain 1 Gear token of your choice.']}
  - {name: Cutthroat, type: monster, text: ['Before Battle: If you have 5+ gold, discard 1 Hero.', 'Reward:
        Gain 1 Iron Rations.']}
  - {name: Dark Order Initiate, type: monster, text: ['After Battle: If you have 4+ gold, suffer 1 Festering
        Wound.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Freebooter, type: monster, text: ['The Monster has +1 Armor per 3 gold, up to 2 in all.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Klubba Frindal, type: monster, text: ['The Monster has -1 Health per Gear token, up to 3 in
        all.', 'Reward: Gain 1 Treasure.']}
  - {name: Klubba Herun, type: monster, text: [The Monster has -1 Armor per Gear token., 'Reward: Gain
        1 Gear token of your choice.']}
  - {name: Klubba Rutha, type: monster, text: ['If you have a Gear token, the Monster has -1 Health.',
      'Reward: Gain 1 Iron Rations.']}
  - {name: Klubba Skarvif, type: monster, text: ['Before Battle: If you have a Gear token, give up 1 Gear
        token; the Monster has -3 Health.']}
  - {name: Klubba Skuldr, type: monster, text: ['If you have a Gear token, the Monster deals 1 fewer Wound.',
      'Reward: Gain 1 Lantern Token.']}
  - {name: Algarum, type: monster, text: ['Before Battle: Discard 1 gold card.', 'Reward: Gain 1 Gear
        token of your choice.']}
  - {name: Anguillae, type: monster, text: ['Alert: Give up 1 Gear token.', 'Reward: Gain 1 Potion.']}
  - {name: Austusor, type: monster, text: ['After Battle: Destroy 1 gold card.', 'Reward: Gain 1 Treasure.']}
  - {name: Corallapus, type: monster, text: ['Before Battle: Discard 1 Spell or Treasure.', 'Reward: Gain
        1 Iron Rations.']}
  - {name: Halipleumon, type: monster, text: ['Before Battle: Draw and resolve 1 Voyage card.', 'After
        Battle: Lose 1 XP per incomplete Voyage, up to 2 in all.']}
  - {name: Bosun, type: monster, text: ['While aboard: Heroes cost +2 gold.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Cook, type: monster, text: ['While aboard: Cards and Gear tokens cost +1 gold.', 'After Battle:
        If you have 3+ Heroes, gain 1 Iron Rations.']}
  - {name: Gunner, type: monster, text: ['While aboard: Weapons cost +2 gold.', 'Before Battle: Draw and
        resolve 1 Voyage card.']}
  - {name: Quartermaster, type: monster, text: ['While aboard: Cards and Gear tokens cost +2 gold.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Seaman, type: monster, text: ['While aboard: Lose 1 gold.']}
  - {name: Spectral Sailor, type: monster, text: ['Before Battle: Roll a d6; the Monster has +1 Health
        per pip rolled.', 'The Monster has -1 Health per Cleric level, up to 3 in all.']}
  - {name: Alien Leviathan, type: monster, text: ['Before Battle: Draw and resolve 2 Voyage cards.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Coral Golem, type: monster, text: ['If you have a Blunt Weapon, the Monster has -3 Armor.',
      'Reward: Gain 1 Gear token of your choice.']}
  - {name: Giant Crab, type: monster, text: ['Before Battle: Discard 1 Weapon.', 'Reward: Gain 1 Iron
        Rations.']}
  - {name: Kraken, type: monster, text: ['Alert: You can''t move any further.', The Monster has +1 Health
        per incomplete Voyage.]}
  - {name: Sharktopus, type: monster, text: ['The Monster has +1 Health per Wound, up to 3 in all.', 'Reward:
        Gain 1 Potion.']}
  - {name: Elite, type: monster, text: [The Monster has +2 Armor per Queen or Taskmaster card in the Dungeon.,
      'Reward: Gain 1 Gear token of your choice.']}
  - {name: Queen, type: monster, text: [The Monster has +1 Health per other Vermin Monster in the Dungeon.,
      'Reward: Gain 1 Treasure.']}
  - {name: Taskmaster, type: monster, text: [The Monster deals 1 more Wound per Warrior or Elite card
        in the Dungeon., 'Reward: Gain 1 Lantern Token.']}
  - {name: Warrior, type: monster, text: [The Monster has +1 Health per Worker card in the Dungeon., 'Reward:
        Gain 1 Potion.']}
  - {name: Worker, type: monster, text: [The Monster has +1 Health per Queen or Taskmaster card in the
        Dungeon., 'Reward: Gain 1 Lantern Token.']}
  - {name: Blue Jay, type: monster, text: ['Alert: Give up 1 Gear token.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Centipede, type: monster, text: ['If the Earth Key has been found, the Monster has +1 Armor.',
      'Reward: Gain 1 Iron Rations.']}
  - {name: Snake, type: monster, text: ['After Battle: Roll a d6; if you rolled 3 or less, suffer 1 Festering
        Wound.', 'Reward: Gain 1 Potion.']}
  - {name: Spider, type: monster, text: ['Alert: You can''t move any further.', 'Reward: Gain 1 Lantern
        Token.']}
  - {name: Woodpecker, type: monster, text: ['If you have a Bow Weapon, the Monster has -2 Health.', 'If
        the Air Key has been found, the Monster has +1 Health.']}
  - {name: Dallanbark, type: monster, text: ['If you have an Edged Weapon, the Monster has -3 Armor.',
      'Reward: Gain 1 Iron Rations.']}
  - {name: Grimmelder, type: monster, text: ['The Monster has -1 Health per Light, up to 3 in all.', 'Reward:
        Gain 1 Lantern Token.']}
  - {name: Ravenheart, type: monster, text: ['If you have a Bow Weapon, the Monster has -2 Health.']}
  - {name: Soulthorn, type: monster, text: ['If you have a Cleric, the Monster deals 2 fewer Wounds.',
      'Reward: Gain 1 Potion.']}
  - {name: Stormgraves, type: monster, text: ['If you have an Elemental card, the Monster has -2 Health.',
      'Reward: Gain 1 Treasure.']}
  - {name: Compost Creeper, type: monster, text: ['The Monster has +1 Health per 3 cards in your discard
        pile, up to 3 in all.', 'Reward: Gain 1 Iron Rations.']}
  - {name: Nightcrawler, type: monster, text: ['The Monster has +1 Health per Hero in your discard pile,
        up to 2 in all.', 'If the Darkness Key has been found, the Monster deals 1 more Wound.']}
  - {name: Shady Flower, type: monster, text: ['The Monster has +1 Magic Resistance per Spell or Item
        in your discard pile, up to 4 in all.', 'Reward: Gain 1 Lantern Token.']}
  - {name: Sticky Skeleton, type: monster, text: ['The Monster has +1 Armor per Weapon in your discard
        pile, up to 3 in all.', 'Reward: Gain 1 Treasure.']}
  - {name: Thorny Vamp, type: monster, text: ['Before Battle: Discard 3 cards from the top of your deck;
        the Monster has +1 Health per Hero discarded this way.', 'Reward: Gain 1 Potion.']}
  - {name: Glitteraadia, type: monster, text: ['Before Battle: Discard all your Light cards.', 'If the
        Light Key has been found, the Monster has -2 Health.']}
  - {name: Hollyraain, type: monster, text: ['Before Battle: Each Hero has -2 Skill.', 'Reward: Gain 1
        Gear token of your choice.']}
  - {name: Jor'ospeck, type: monster, text: ['Before Battle: Roll a d6; if you rolled 4 or less, discard
        1 Hero; if not, draw 1 card.', 'Reward: Gain 1 Treasure.']}
  - {name: Lilyffiil, type: monster, text: ['Before Battle: Put 1 Spell or Weapon on top of your deck.',
      'Reward: Gain 1 Potion.']}
  - {name: Thunderkath, type: monster, text: ['Before Battle: Discard 2 cards; draw 1 card.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Cancroid Creeper, type: monster, text: ['After Battle: Each other Champion in an adjacent room
        suffers 1 Festering Wound.', 'Reward: Gain 1 Gear token of your choice.']}
  - {name: Fungal Scavenger, type: monster, text: ['The Monster has +1 Health per Wound that you own,
        up to 3 in all.', 'After Battle: Each other Champion in this room suffers 2 Festering Wounds.',
      'Spoils: Heal 2 Wounds.']}
  - {name: Hydroid Harvester, type: monster, text: ['After Battle: Each other Champion on this level suffers
        1 Festering Wound.', 'If the Water Key has been found, the Monster has +2 Health.']}
  - {name: Myconal Shepherd, type: monster, text: ['Alert: Suffer 1 Festering Wound.', 'After Battle:
        Each other Champion in this column suffers 2 Festering Wounds.', 'Reward: Gain 1 Treasure.']}
  - {name: Spore Sower, type: monster, text: ['After Battle: Each other Champion in this column suffers
        1 Festering Wound.', 'Reward: Gain 1 Potion.']}
  - {name: Tiny Titan, type: prestige, text: ['After a won battle: If you have 3+ Fey Hero levels and
        you have an Elemental card, earn 2 Ranks.', 'After a won battle: If you have a Fey Hero and you
        have an Elemental card, earn 1 Rank.', 'Rank 1. Dungeon: Your deck''s top 2 cards are discarded,
        and a Fey Hero among them joins your hand.', Rank 2. Elemental cards cost -1 gold., 'Rank 3 (until
        Rank 7). At the game''s end: Score +6 VP.', 'Rank 4. Spoils: Buy 1 Gear token.', 'Rank 5. After
        a room makes you discard, once per turn: Draw 1 card; you may wield a Weapon drawn.', Rank 6.
        Gain +1 Attack per Fey Hero., 'Rank 7. At the game''s end: Score +3 VP per Rank.', 'Rank 8. Dungeon:
        With a Fey Hero in hand, pay a discard for a draw of 1 card.', Rank 9. Gain +1 HP.]}
  - {name: Corsair, type: prestige, text: ['After a won battle: If you have 2+ wielded Weapons and you
        have 6+ gold, earn 2 Ranks.', 'After a won battle: If you have a wielded Weapon and you have 4+
        gold, earn 1 Rank.', 'Rank 1. Village or Dungeon: Gain +1 gold.', Rank 2. Weapons cost -1 gold.,
      'Rank 3 (until Rank 7). At the game''s end: Score +6 VP.', 'Rank 4. If the Monster is a Boarding
        Party or Humanoid, gain +1 Attack.', 'Rank 5. While voyaging: Spend 2 gold to complete 1 unresolved
        Voyage.', Rank 6. Each Hero has +2 Skill., 'Rank 7. At the game''s end: Score +3 VP per Rank.',
      'Rank 8. Spoils: Buy 1 Weapon.', Rank 9. Gain +1 HP.]}
  - {name: Klubba Island, type: room, text: ['Spoils: Buy 1 Gear token.']}
  - {name: Pirate's Cove, type: room, text: [The Monster has +1 Health., 'Spoils: Buy 1 Weapon.']}
  - {name: Castaway Island, type: room, text: [The Monster has +2 Health., 'Before Battle: Borrow the
        top card of a random Hero stack.', 'Spoils: Level up a level 0 Hero for free.']}
  - {name: Shipwreck Island, type: room, text: [The Monster has +1 Armor., 'Reward: Roll a d6; if you
        rolled 5 or more, gain 1 Treasure; if not, gain 1 Iron Rations.']}
  - {name: Ghost Ship, type: room, text: [The Monster has +2 Magic Resistance., 'Reward: Gain 1 Treasure.']}
  - {name: The Great Reef, type: room, text: ['Alert: If you have 2+ incomplete Voyages, suffer 1 Wound.',
      'Reward: Gain 1 XP per complete Voyage, up to 3 in all.']}
  - {name: Nest, type: room, text: [The Monster has +1 Health., 'Reward: Gain 1 Iron Rations.']}
  - {name: Fairy Village, type: room, text: [The Monster has +1 Magic Resistance., 'Spoils: Buy 1 Item
        or Ally.']}
  - {name: Gnarled Glade, type: room, text: ['Alert: Discard 1 card.', 'Reward: Gain 2 XP.']}
  - {name: Druid Hovel, type: room, text: [The Monster has +1 Health., 'Spoils: Buy 1 Spell.']}
  - {name: Spore Field, type: room, text: ['Alert: Roll a d6; if you rolled 3 or less, suffer 1 Festering
        Wound.', 'Reward: Gain 1 Treasure.']}
  - {name: Root Pools, type: room, text: [The Monster has +2 Health., 'Spoils: Level up 1 Hero for 2 XP
        less.']}
  - {name: Mine, type: room, text: ['Reward: Gain 1 Iron Rations.']}
  - {name: Crypt, type: room, text: ['Alert: If you have no Rogues, give up 1 Gear token.']}
  - {name: Sunken Well, type: room, text: ['Reward: Gain 1 Lantern Token.']}
  - {name: Vault, type: room, text: ['After Battle: Place your Champion in a level II room.', 'Reward:
        Gain 1 Treasure.']}
  - {name: Throne Room, type: room, text: ['Alert: If you have no Rogues, discard 1 card at random.',
      'After Battle: Place your Champion in the Wilderness.']}
  - {name: Bad Influence, type: side quest, text: ['After a won battle: If you have 2+ Rogue levels and
        you have 4+ gold, complete this Side Quest and gain Petros, the Child Pirate.']}
  - {name: Find the Lost Island, type: side quest, text: ['After a won battle: If the Monster is a level
        2+ Monster and you have 2+ Light, complete this Side Quest and gain New Leather Boots.']}
  - {name: Tastes Like Chicken, type: side quest, text: ['After a won battle: If the Monster is a Beast
        or Vermin and you have 9+ Attack, complete this Side Quest and gain Hungry Croc.']}
  - {name: Find Blood Drinker, type: side quest, text: ['After a won battle: If the Monster is a Monster
        or Guardian with at least 1 Wound and you have a Cleric, complete this Side Quest and gain Blood
        Drinker.']}
  - {name: Find a Dance Partner, type: side quest, text: ['After a won battle: If the Monster is a level
        2+ Monster or Guardian, you have an armed Hero and you have a Spell, complete this Side Quest
        and gain Dancing Sword.']}
  - {name: Find the Orb, type: side quest, text: ['After a won battle: If you have 3+ Hero classes and
        you have at most 1 Light, complete this Side Quest and gain Orb of Light.', 'Once completed. At
        the game''s end: Score +X VP (where X is the total Light of the cards that you own).']}
  - {name: Research the Legend, type: side quest, text: ['Village: If you are at the Temple and you have
        3+ Wizard levels, put 1 Wizard on top of your deck, again and again, until you have 3+ Wizard
        levels kept this way. Then complete this Side Quest and gain Meteor Shower, onto your deck.']}
  - {name: Build the Carriage, type: side quest, text: ['Village: Spend 5 gold, discard 1 Item named “Thunderstone…”,
        discard a level 2+ Hero, give up 1 Iron Rations, give up 1 Lantern Token and give up 1 Potion
        to complete this Side Quest and gain Thunderstone Carriage.']}
  - {name: Luck Stone, type: side quest, text: ['After you gain a card: If that card is a Treasure and
        the cause is a Monster or Guardian, complete this Side Quest.', 'Once completed. At the game''s
        end: Score +4 VP.', 'Once completed. After you gain a card: If that card is a Treasure and the
        cause isn''t this card, reveal 1 card from the top of the Treasures; if you have a card revealed
        this way, either destroy 1 card revealed this way, or destroy that card and gain 1 card revealed
        this way.']}
  - {name: New Town Guards, type: side quest, text: ['After you buy a card: If that card is a level 1
        Hero, you may set that card under this card. Then if you have 3+ Heroes under this card, complete
        this Side Quest.', 'Once completed. At the game''s end: Score +8 VP.', 'Once completed. Village:
        The text of another location applies too.']}
  - {name: Ready for Anything, type: side quest, text: ['At the game''s end: If the number of different
        names among the Village Items that you own is at least 2, the number of different names among
        the Village Spells that you own is at least 2 and the number of different names among the Village
        Weapons that you own is at least 2, score +9 VP.']}
  - {name: Jack-of-all-Trades, type: side quest, text: ['At the game''s end: If the number of Village
        cards that you own is the number of Village stacks and the number of different names among the
        Village cards that you own is the number of Village stacks, score +12 VP.']}
  - {name: Consistency is King, type: side quest, text: ['At the game''s end: If the number of different
        names among the Village cards that you own is 4 and the number of different types among the Village
        cards that you own is 4, score +12 VP.']}
  - {name: Avoiding the Plague, type: side quest, text: ['At the game''s end: If you have no Wound tokens
        and you own no Wound cards, score +6 VP.', 'If you would suffer Wounds: If the cause is a Guardian,
        you may prevent that.']}
  - {name: Plague Doctor, type: side quest, text: ['At the game''s end: If you own 8+ Wound cards, score
        +18 VP.']}
  - {name: Scars of Battle, type: side quest, text: ['At the game''s end: Score +2 VP per Wound token;
        score +2 VP per Wound card that you own; score +X VP (where X is 0 minus the total VP of the Wound
        cards that you own).']}
  - {name: Well-rounded, type: side quest, text: ['At the game''s end: Score +X VP (where X is the square
        of the number of different classes, counting one for each Hero, among the level 2+ Heroes that
        you own).']}
  - {name: Avoiding Attention, type: side quest, text: ['At the game''s end: Score +X VP (where X is 15
        minus 10 times the number of Keys that you found).']}
  - {name: Dagger, type: weapon, text: ['Dungeon: If its wielder is a level 0 Hero, draw 1 card.', 'After
        a purchase, once per turn: Destroy this card.']}
  - {name: Lantern, type: item, text: ['Village: After the Village, take a Dungeon Phase in the Wilderness
        only.']}
  - {name: Thunderstone Shard, type: item, text: ['Village or Dungeon: If you have a Wound, draw 1 card.']}
  - {name: Sextant, type: item, text: ['While voyaging: Spend 1 Light to complete 1 unresolved Voyage.']}
  - {name: Lantern Token, type: gear, text: ['Dungeon: Gain +1 Light.']}
  - {name: Iron Rations, type: gear, text: ['Village or Dungeon: Gain +1 gold.']}
  - {name: Potion, type: gear, text: ['Village or Dungeon: Heal 1 Wound.']}
  - {name: Giant Rat, type: monster, text: ['Spoils: Level up a level 0 Hero for free.']}
  - {name: Grub, type: monster, text: ['Spoils: Level up 1 Hero for 2 XP; if it was a level 0 Hero, heal
        1 Wound.']}
  - {name: Albatross, type: ally, text: ['Village or Dungeon: Draw 1 card.', 'If an effect discards it:
        Suffer 1 Wound.']}
  - {name: Magic Compass, type: item, text: ['While voyaging: Complete 2 unresolved Voyages.']}
  - {name: Rumble, type: spell, text: ['Gain +1 Magic Attack per incomplete Voyage, up to 2 in all.']}
  - {name: Catapult, type: weapon, text: [It needs 1 less Skill per Hero.]}
  - {name: Orb of Opposing Forces, type: item, text: ['Dungeon: Swap one Monster''s Armor and Magic Resistance.']}
  - {name: Root Stride, type: spell, text: ['Dungeon: Roll a d6, then you may place your Champion in a
        room of half that level, rounded up.']}
  - {name: The Reaper, type: weapon, text: ['Dungeon: Choose a level 1-3 Monster in the Dungeon with level
        at most the number of Hero levels, and destroy 1 Hero, again and again, until the number of Hero
        levels destroyed this way is at least the level of that card; then gain X XP (where X is the XP
        of that card); then destroy that card.']}
  - {name: Thunderstone Rug, type: item, text: [You may ignore the Alerts of Monsters and rooms., 'Village
        or Spoils: Discard 1 other card named “Thunderstone…” to give this card the keyword Static.']}
  - {name: Flying Death, type: weapon, text: ['If its wielder is a Rogue, it needs 1 less Skill.', 'Dungeon:
        Ignore the Before Battle abilities of a level 1-3 Monster.']}
  - {name: Sun of the Forest, type: item, text: ['Dungeon: 1 Wizard has +2 levels.']}
  - {name: Huma, level: 2, type: hero, text: ['If you would discard a card: If that card is this card
        and the cause is a Monster, Guardian or room, put this card on top of your deck.', 'If you would
        destroy a card: If that card is this card and the cause is a Monster, Guardian or room, put this
        card on top of your deck.']}
  - {name: Rien's Ring, type: item, text: ['Village or Dungeon: Borrow a level 2 Hero from the Village.']}
  - {name: Chain Lightning, type: spell, text: ['Spoils: Choose 1 non-battled Monster in the Dungeon with
        Health at most your Attack to spare, and gain X XP (where X is the level of that card).']}
  - {name: Ark of Creation, type: item, text: ['Village or Dungeon: Discard 1 other Elemental card to
        draw 2 cards.']}
  - {name: A Hearty Crew, type: voyage, text: ['To complete: You have 3+ Heroes.', 'Complete: Gain +1
        Attack.', 'Incomplete: Lose 1 Attack.']}
  - {name: A Pricey Venture, type: voyage, text: ['To complete: You have 6+ gold.', 'Complete: Gain 1
        XP.', 'Incomplete: Give up 1 Gear token.']}
  - {name: All Hands!, type: voyage, text: ['To complete: You have 4+ Heroes.', 'Complete: Gain +1 Attack
        per 2 Heroes.', 'Incomplete: Discard 1 card.']}
  - {name: Blessed Hull, type: voyage, text: ['To complete: You have a Cleric.', 'Complete: Heal 1 Wound.',
      'Incomplete: The Monster deals 1 more Wound.']}
  - {name: Bursting with Swag, type: voyage, text: ['To complete: You have 4+ gold.', 'Incomplete: Monsters
        and rooms give you no rewards.']}
  - {name: Captain on Deck!, type: voyage, text: ['To complete: You have a level 2+ Hero.', 'Complete:
        Draw 1 card.', 'Incomplete: Lose 1 Attack.']}
  - {name: Charged and Ready, type: voyage, text: ['To complete: You have a Spell or Magic Weapon.', 'Complete:
        Gain +1 Magic Attack.', 'Incomplete: The Monster has +1 Magic Resistance.']}
  - {name: Chart a Course, type: voyage, text: ['To complete: You have a Light card.', 'Complete: You
        may place your Champion in a level I room.', 'Incomplete: The Monster has +1 Health.']}
  - {name: Fill for the Coffer, type: voyage, text: ['To complete: You have 5+ gold.', 'Complete: Gain
        1 Gear token of your choice.', 'Incomplete: Lose 1 XP.']}
  - {name: Findin' Yer Sea Legs, type: voyage, text: ['To complete: You have 6+ Skill on one Hero.', 'Incomplete:
        1 Hero has -2 Skill.']}
  - {name: Fire in the Hole!, type: voyage, text: ['To complete: You have 2+ Light.', 'Complete: Gain
        +2 Attack.', 'Incomplete: Suffer 1 Wound.']}
  - {name: From the Four Corners, type: voyage, text: ['To complete: You have 3+ Hero classes.', 'Complete:
        Gain +2 Attack.', 'Incomplete: Discard 1 card.']}
  - {name: Hornswogglers, type: voyage, text: ['To complete: You have a Rogue.', 'Complete: Gain 1 Iron
        Rations.', 'Incomplete: Discard 1 gold card.']}
  - {name: Intimidation, type: voyage, text: ['To complete: You have 8+ Attack.', 'Complete: The Monster
        deals 1 fewer Wound.', 'Incomplete: The Monster has +1 Health.']}
  - {name: Just Setting Off, type: voyage, text: ['To complete: You have at most 2 Voyages drawn.', 'Complete:
        Gain 1 Lantern Token.', 'Incomplete: Discard 1 card.']}
  - {name: Man o' War, type: voyage, text: ['To complete: You have a wielded Weapon.', 'Complete: The
        Monster has -2 Armor.', 'Incomplete: The Monster has +1 Armor.']}
  - {name: Old Salt, type: voyage, text: ['To complete: You have 3+ XP.', 'Complete: Discard 2 cards from
        the top of your deck and draw 1 Hero from among them.', 'Incomplete: Discard 1 card.']}
  - {name: On Yer Way, type: voyage, text: ['To complete: You have a complete Voyage.', 'Complete: Complete
        1 unresolved Voyage.', 'Incomplete: Lose 1 Attack.']}
  - {name: Put the Wind behind Ye!, type: voyage, text: ['To complete: You have 3+ Voyages drawn.', 'Complete:
        Draw 1 card.', 'Incomplete: Lose 1 Light.']}
  - {name: Rough Waters, type: voyage, text: ['To complete: You have no Wounds.', 'Incomplete: Roll a
        d6; if you rolled 3 or less, suffer 1 Wound.']}
  - {name: Swashbuckler, type: voyage, text: ['To complete: You have an Edged Weapon.', 'Complete: Gain
        +1 Attack.', 'Incomplete: The Monster deals 1 more Wound.']}
  - {name: Takin' on Passengers, type: voyage, text: ['To complete: You have 2+ level 0 Heroes.', 'Complete:
        Gain 1 XP.', 'Incomplete: Give up 1 Iron Rations.']}
  - {name: Well-Supplied, type: voyage, text: ['To complete: You have 2+ Gear tokens.', 'Complete: Heal
        1 Wound.', 'Incomplete: Lose 1 HP.']}
  - {name: Wooden Appendage, type: voyage, text: ['To complete: You have a Wound.', 'Complete: Gain 1
        XP.', 'Incomplete: Suffer 1 Wound.']}
  - {name: The Sea Strengthens Her Own, type: dragonfire, text: ['Continuous: Green encounters have +1
        Attack Strength.', 'Continuous: Blue encounters have +1 Attack Strength.']}
  - {name: Corrupted Treasure, type: dragonfire, text: ['Immediate: Each character gains 1 gold.', 'Deadfall:
        Each character takes 1 damage.']}
  - {name: Rogue Wave, type: dragonfire, text: ['Immediate: If the Dragonfire level is 1 or more, each
        character takes 1 damage.']}
  - {name: Cargo Overboard, type: dragonfire, text: ['Deadfall: Each character loses 2 gold.']}
  - {name: Black Flag Rising, type: dragonfire, text: ['Continuous: Black encounters have +1 Attack Strength.',
      'Continuous: Red encounters have +1 Attack Strength.', 'Immediate: If the Dragonfire level is 3
        or more, Summon a Pirate encounter.']}
  - {name: They Know Your Weakness, type: dragonfire, text: ['Continuous: You make each Skill Check twice,
        and the worse result counts.', 'Immediate: If the Dragonfire level is 6 or more, each character
        does this: “make a Skill Check; on a failure, discard 1 card and if the Dragonfire level is 10
        or more, lose 1 HP”.']}
  - {name: Discombobulation, type: dragonfire, text: ['Immediate: For each non-Location encounter escorting
        no other: unless the encounter Saves, you may choose that the encounter turns to face 1 character.']}
  - {name: Homunculus at Play, type: dragonfire, text: ['As your turn starts: Gain 1 gold, then discard
        1 card.']}
  - {name: Dangerous Waters, type: dragonfire, text: ['Immediate: If the Dragonfire level is 1 or more,
        each character does this: “heal X HP (where X is half HP that you have lost rounded down)”.',
      'Deadfall: If the Dragonfire level is 1 or more, each character takes 3 damage.']}
  - {name: Dark Arts, type: dragonfire, text: ['Immediate: Each non-Humanoid non-Location encounter heals
        1 level.', 'Continuous: If the Dragonfire level is below 7, each non-Humanoid non-Location encounter
        has +1 Attack Strength.', 'Immediate: If the Dragonfire level is 7 or more, each encounter has
        +1 Attack Strength this Adventure.']}
  - {name: Kill the Wizard First!, type: dragonfire, text: ['Immediate: If the Dragonfire level is 3 or
        more, each non-Location encounter turns to face 1 Arcane character.', 'Immediate: If the Dragonfire
        level is 5 or more, each non-Location encounter heals all its levels.']}
  - {name: Foggy Memory, type: dragonfire, text: ['Continuous: The Market is closed.', 'Deadfall: If the
        Dragonfire level is 3 or more, put each card in the Market into its discard pile.']}
  - {name: Cursed Treasure, type: dragonfire, text: ['Deadfall: If the Dragonfire level is below 4, each
        character loses 2 gold.', 'Deadfall: If the Dragonfire level is 4 or more, each character loses
        all gold.']}
  - {name: Reinforcements, type: dragonfire, text: ['Immediate: If the Dragonfire level is below 5, replace
        each damaged non-Location encounter with difficulty 1 or more and difficulty 2 or less from the
        Primary deck.', 'Immediate: If the Dragonfire level is 5 or more, replace each damaged non-Location
        encounter with difficulty 1 or more and difficulty 2 or less from the Secondary deck.']}
  - {name: Uneasy Pickings, type: dragonfire, text: ['Continuous: Defeating an encounter pays the party
        1 less gold.', 'After an encounter''s attack damages you: If the Dragonfire level is 4 or more,
        lose X gold (where X is the attack of the encounter).']}
  - {name: Magical Surge, type: dragonfire, text: ['Continuous: Each blue encounter has +1 Attack Strength.',
      'Immediate: If the Dragonfire level is 5 or more, pick 1 Arcane character, who does this: “Summon
        a blue encounter (or any, if none comes) from the Secondary deck, then each other Arcane character
        discards 1 card”.']}
  - {name: The Gods' Displeasure, type: dragonfire, text: ['Continuous: Each green encounter has +1 Attack
        Strength.', 'Immediate: If the Dragonfire level is 5 or more, pick 1 Devotion character, who does
        this: “Summon a green encounter (or any, if none comes) from the Secondary deck, then each other
        Devotion character discards 1 card”.']}
  - {name: Surging Evil, type: dragonfire, text: ['Continuous: Each black encounter has +1 Attack Strength.',
      'Immediate: If the Dragonfire level is 5 or more, pick 1 Martial character, who does this: “Summon
        a black encounter (or any, if none comes) from the Secondary deck, then each other Martial character
        discards 1 card”.']}
  - {name: No Tricks This Time, type: dragonfire, text: ['Continuous: Each red encounter has +1 Attack
        Strength.', 'Immediate: If the Dragonfire level is 5 or more, pick 1 Deception character, who
        does this: “Summon a red encounter (or any, if none comes) from the Secondary deck, then each
        other Deception character discards 1 card”.']}
  - {name: Cursed, type: dragonfire, text: ['As your turn starts: Make 2 Skill Checks; if any fails, if
        the Dragonfire level is 7 or more and the number of failures is at least 2, discard the whole
        hand, or else discard 1 card.']}
  - {name: The King's Fist, type: dragonfire, text: ['Continuous: You can''t buy any card not of your
        own colour.', 'When you cycle a card: If the Dragonfire level is 6 or more and that card is a
        card not of your own colour, the Market has 1 less slot this Adventure.']}
  - {name: Hag's Curse, type: dragonfire, text: ['Immediate: If the Dragonfire level is 3 or more, each
        character with seat 1 does this: “make a Skill Check; on a failure, lose 1 gold”.', 'Immediate:
        If the Dragonfire level is 4 or more, each character with seat 2 does this: “make a Skill Check;
        on a failure, lose 1 HP”.', 'Immediate: If the Dragonfire level is 5 or more, each character with
        seat 3 does this: “make a Skill Check; on a failure, discard 1 card”.', 'Immediate: If the Dragonfire
        level is 6 or more, each character with seat 4 does this: “make a Skill Check; on a failure, Summon
        any encounter”.', 'Immediate: If the Dragonfire level is 7 or more, each character with seat 5
        does this: “make a Skill Check; on a failure, Summon any encounter from the Secondary deck”.',
      'Immediate: If the Dragonfire level is 8 or more, each character with seat 6 does this: “make a
        Skill Check; on a failure, discard the whole hand”.']}
  - {name: A New Edict, type: dragonfire, text: ['Continuous: You can''t play any non-Basic card not of
        your own colour.', 'Continuous: If the Dragonfire level is 6 or more, nobody can Assist.']}
  - {name: A Master's Hand, type: dragonfire, text: ['After an encounter''s attack damages you: If the
        Dragonfire level is below 6, the encounter heals X levels (where X is the attack of the encounter).',
      'After an encounter''s attack damages you: If the Dragonfire level is 6 or more, the encounter heals
        all its levels.']}
  - {name: Old Enemies, type: dragonfire, text: ['As your turn starts: Reveal the top card of the Primary
        deck, and pick 1 encounter of your own colour revealed, and (put that card into play, then if
        the Dragonfire level is 7 or more, the encounter pays no gold this Adventure, or else if the Dragonfire
        level is 4 or more, the encounter pays at most X gold this Adventure, where X is half the gold
        of that card rounded down); what is left goes under its deck.']}
  - {name: Haunted, type: dragonfire, text: ['Deadfall: Reveal the top card of the Dragonfire deck, and
        if the Dragonfire level is 5 or more, resolve that card; what is left goes into its discard pile.']}
  - {name: Frenzy, type: dragonfire, text: ['Immediate: Each Humanoid encounter heals 1 level.', 'Continuous:
        Each Humanoid encounter has +1 Attack Strength.', 'Immediate: If the Dragonfire level is 8 or
        more, Summon a Humanoid encounter (or any, if none comes) from the Secondary deck to face the
        character of its colour, and whoever faces it does this: “the next character does this: “Summon
        any encounter from the Secondary deck, and whoever faces it does this: “the encounter pays no
        gold this Adventure”””.']}
  - {name: Goblin Uprising, type: dragonfire, text: ['Immediate: If the Dragonfire level is 3 or more
        and the Dragonfire level is below 6, each character with at least 1 encounter does this: “place
        1 Goblin to face you”.', 'Immediate: If the Dragonfire level is below 6, each character does this:
        “place 1 Goblin to face you”.', 'Immediate: If the Dragonfire level is 6 or more and the Dragonfire
        level is below 9, each character with at least 1 encounter does this: “place 1 Fierce Goblin to
        face you”; then each character does this: “place 1 Fierce Goblin to face you”.', 'Immediate: If
        the Dragonfire level is 9 or more, each character with at least 1 encounter does this: “place
        1 Savage Goblin to face you”; then each character does this: “place 1 Savage Goblin to face you”.']}
  - {name: Boarding Brute, type: encounter, text: ['Surprise: Take 1 damage.']}
  - {name: Press Gang Boss, type: encounter, text: ['When revealed: Place 1 Deckhand.']}
  - {name: Giant Moray, type: encounter, text: ['Surprise: Make a green Skill Check; on a failure, take
        2 damage.']}
  - {name: Storm Petrel, type: encounter, text: ['On a defeat: Draw 1 card.']}
  - {name: Brine Witch, type: encounter, text: ['After it damages you: This encounter heals 1 level.']}
  - {name: Marsh Lantern, type: encounter, text: ['Surprise: Discard 1 card.']}
  - {name: Rigging Sneak, type: encounter, text: ['After it damages you: Lose 1 gold.']}
  - {name: Powder Runner, type: encounter, text: ['On a defeat: Make a Skill Check; on a failure, take
        1 damage.']}
  - {name: Crow's Nest Lookout, type: encounter, text: ['When first faced: Summon a Pirate encounter.']}
  - {name: Rat Catcher, type: encounter, text: ['When revealed: Place 1 Bilge Rat.']}
  - {name: Tidal Cave, type: location, text: ['If your turn starts here: Make a Skill Check; on a failure,
        take 1 damage.']}
  - {name: Smugglers' Cove, type: location, text: ['If your turn starts here: Gain 1 gold.', 'Continuous:
        Red encounters have +1 Attack Strength.']}
  - {name: Pirate Bosun, type: encounter, text: ['When revealed: Place 1 Deckhand.']}
  - {name: Dread Captain, type: encounter, text: ['When first faced: Summon a black encounter.', 'On a
        defeat: Each character gains 1 gold.']}
  - {name: Sea Serpent, type: encounter, text: ['Surprise: Take 1 damage.']}
  - {name: Grasping Tentacle, type: encounter, text: ['After it damages you: Discard 1 card.']}
  - {name: Reef Troll, type: encounter, text: ['After it damages you: This encounter heals 2 levels.']}
  - {name: Waterspout, type: encounter, text: ['Surprise: Each character discards 1 card.']}
  - {name: Drowned Navigator, type: encounter, text: ['On a defeat: Each character draws 1 card.']}
  - {name: Bone Ferryman, type: encounter, text: ['When revealed: Place 2 Drowned Sailors.']}
  - {name: Siren of the Shoals, type: encounter, text: ['Surprise: Make a blue Skill Check; on a failure,
        discard 2 cards.']}
  - {name: Wreckers' Harpy, type: encounter, text: ['After it damages you: Lose 2 gold.', 'Surprise: If
        the Dragonfire level is 3 or more, take 1 damage.']}
  - {name: Sinking Wreck, type: location, text: ['Continuous: The Market is closed.', 'Continuous: Blue
        encounters have +1 Attack Strength.']}
  - {name: Ruined Lighthouse, type: location, text: ['Continuous: Deal 1 more colorless damage on your
        turn.', 'Continuous: Nobody can Assist.']}
  - {name: Honed, type: feature, text: ['Continuous: If you have played just 1 card this turn, deal 1
        more colorless damage on your turn.']}
  - {name: Mercenary, type: feature, text: ['Continuous: If it is an encounter of your own colour, defeating
        an encounter pays the party 1 more gold.']}
  - {name: Recovery, type: feature, text: ['On a defeat: If it is an encounter of your own colour, heal
        1 HP.']}
  - {name: Inspiring Leader, type: feature, text: ['Continuous: Deal 1 more colorless damage on your turn.']}
  - {name: Criminal, type: feature, text: ['On your turn: Once an Adventure, you may discard 1 card; if
        you do, gain 1 gold.']}
  - {name: Outlander, type: feature, text: ['On your turn: Once an Adventure, you may discard 1 card;
        if you do, heal 1 HP.']}
  - {name: Folk Hero, type: feature, text: ['On your turn: Once an Adventure, you may lose 2 HP; if you
        do, gain 1 gold.']}
  - {name: Sailor, type: feature, text: ['On your turn: Once an Adventure, you may lose 2 HP; if you do,
        draw 1 card.']}
  - {name: Hermit, type: feature, text: ['On your turn: Once an Adventure, you may lose 1 gold; if you
        do, draw 1 card.']}
  - {name: Noble, type: feature, text: ['On your turn: Once an Adventure, you may lose 1 gold; if you
        do, heal 1 HP.']}
  - {name: Guild Artisan, type: feature, text: ['On your turn: Once an Adventure, you may take 2 colorless
        off the damage to the encounter; if you do, add 1 red to the damage.']}
  - {name: Sage, type: feature, text: ['On your turn: Once an Adventure, you may take 2 colorless off
        the damage to the encounter; if you do, add 1 blue to the damage.']}
  - {name: Soldier, type: feature, text: ['On your turn: Once an Adventure, you may take 2 colorless off
        the damage to the encounter; if you do, add 1 black to the damage.']}
  - {name: Street Urchin, type: feature, text: ['On your turn: Once an Adventure, you may pick 1 other
        character with gold 1 or more, who loses 1 gold; if you do, gain 1 gold.']}
  - {name: Entertainer, type: feature, text: ['On your turn: Once an Adventure, you may discard 1 card;
        if you do, pick 1 card in your hand, and you may ignore the Requires of that card this Adventure.']}
  - {name: Wild Shape, type: feature, text: ['Requires: Druid.', 'On your turn: Once a Scene, if there
        is no card that you played, add 1 green and 1 colorless to the damage, then you can''t take any
        damage from an attack this turn, then you can''t play a card this turn.']}
  - {name: Wild Shape II, type: feature, text: ['Requires: Druid.', 'On your turn: Once a Scene, if there
        is no card that you played, add 2 green and 1 colorless to the damage, then you can''t take any
        damage from an attack this turn, then you can''t play a card this turn.']}
  - {name: Wild Shape III, type: feature, text: ['Requires: Druid.', 'On your turn: Once a Scene, if there
        is no card that you played, add 3 green and 1 colorless to the damage, then you can''t take any
        damage from an attack this turn, then you can''t play a card this turn, then 1 non-Token non-Location
        encounter turns to face you.']}
  - {name: Druidic, type: feature, text: ['Requires: Druid.', 'Continuous: If you are an active character,
        each other Druidic character may play 1 card as an Assist.']}
  - {name: Bonus Grace, type: feature, text: ['Requires: Land.', 'Continuous: If there is no green card
        that you played, deal 1 more green damage on your turn.']}
  - {name: Natural Recovery, type: feature, text: ['Requires: Land.', 'In a Short Rest: Put 1 card in
        your discard pile into your deck, shuffled.']}
  - {name: Nature's Sanctuary, type: feature, text: ['Requires: Land.', 'When you play a card: If it is
        an encounter of the chosen colour and not already held and the damage of that card is at least
        1, unless the encounter Saves, the encounter skips its next attack.']}
  - {name: Nature's Sanctuary II, type: feature, text: ['Requires: Land.', 'When you play a card: If it
        is an encounter of the chosen colour and not already held and the damage of that card is at least
        1, unless the encounter Saves, the encounter skips its next attack and the encounter takes 1 more
        damage from each card this turn.']}
  - {name: Combat Shape, type: feature, text: ['Requires: Moon.', 'After you use an ability: If that card
        is a Wild Shape card, you may discard 2 cards; if you do, heal 1 HP.']}
  - {name: Primal Strike, type: feature, text: ['Requires: Moon.', 'After you use an ability: If that
        card is a Wild Shape card, add 2 colorless to the damage.']}
  - {name: Elemental Shape, type: feature, text: ['Requires: Moon.', 'After you use an ability: If that
        card is a Wild Shape card, add 1 colorless to the damage, then choose a colour, and the added
        green damage to the encounter becomes the chosen colour.']}
  - {name: Thousand Forms, type: feature, text: ['Requires: Moon.', 'Continuous: You may use each Wild
        Shape card 1 more time.']}
  - {name: 'Quaal''s Feather Token: Tree', type: magic item, text: [Prevent 3 damage from this turn's
        attack.]}
  - {name: Tideworn Cutlass, type: magic item, text: ['If it is a Pirate encounter, add 1 colorless to
        the damage.']}
  - {name: Sharkskin Jerkin, type: magic item, text: ['Prevent 1 damage from this turn''s attack, then
        draw 1 card.']}
  - {name: Turtle-Shell Buckler, type: magic item, text: [Prevent 2 damage from this turn's attack., 'Assist:
        Prevent 2 damage from this turn''s attack.']}
  - {name: Pearl of Still Waters, type: magic item, text: [One character heals 2 HP.]}
  - {name: Driftwood Wand, type: magic item, text: ['Make a blue Skill Check; on a success, add 2 colorless
        to the damage.']}
  - {name: Conch of the Deep, type: magic item, text: [Clears 1 level of any kind., 'Unless the encounter
        Saves, add 2 levels to the damage.']}
  - {name: Unerring Compass, type: magic item, text: [Remains in Play., 'Continuous: Deal 1 more colorless
        damage on your turn.']}
  - {name: Lesser Restoration, type: market, text: ['One character heals 2 HP, then each character loses
        an Exhausted token.']}
  - {name: Second Wind, type: market, text: [Heal 1 HP., 'Assist: 1 colorless.']}
  - {name: Bellowed Challenge, type: market, text: ['The encounter turns to face you, then prevent 1 damage
        from this turn''s attack.', 'Assist: The encounter turns to face you.']}
  - {name: Shield Wall, type: market, text: [Prevent 1 damage from this turn's attack., 'Assist: Prevent
        2 damage from this turn''s attack.']}
  - {name: Sundering Blow, type: market, text: [Clears 1 level of any kind., 'If it is a Pirate encounter,
        add 2 colorless to the damage.']}
  - {name: Sailor's Prayer, type: market, text: [One character heals 1 HP.]}
  - {name: Healing Spray, type: market, text: ['Assist: One character heals 2 HP.']}
  - {name: Tangling Kelp, type: market, text: ['Unless the encounter Saves, the encounter doesn''t attack
        this round.', 'Assist: 1 green.']}
  - {name: Calm the Waves, type: market, text: [Each character heals 1 HP., 'Assist: 1 green.']}
  - {name: Tide of Judgement, type: market, text: [One character heals 2 HP.]}
  - {name: Spark of Insight, type: market, text: [Draw 1 card.]}
  - {name: Chain of Sparks, type: market, text: ['If you have played another blue card this turn, add
        2 colorless to the damage.', 'Assist: 1 colorless.']}
  - {name: Scrying Pool, type: market, text: [Draw 2 cards.]}
  - {name: Cut Purse, type: market, text: [Gain 1 gold.]}
  - {name: Loaded Dice, type: market, text: ['Make a Skill Check; on a success, add 1 level to the damage;
        on a failure, gain 1 gold.', 'Assist: 1 colorless.']}
  - {name: Smoke Pot, type: market, text: ['Assist: The encounter doesn''t attack this round.']}
  - {name: Double Cross, type: market, text: [One character draws 1 card.]}
  - {name: Grog Ration, type: market, text: [Heal 1 HP.]}
  - {name: Harpoon, type: market, text: ['If it is a Beast encounter, add 2 colorless to the damage.',
      'Assist: 1 colorless.']}
