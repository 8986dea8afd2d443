character: Human Rogue
xp: 65
features: [Single Focus]
items: ['Quaal''s Feather Token: Tree']
attuned: ['Quaal''s Feather Token: Tree']
completed: [sea-of-swords]
tqkit: 1
