character: Human Rogue
xp: 65
features: [Honed]
items: ['Quaal''s Feather Token: Tree']
attuned: ['Quaal''s Feather Token: Tree']
completed: [sea-of-swords]
edition: 2
tqkit: 2
# Written by tqkit: record, checksum 0c417527
