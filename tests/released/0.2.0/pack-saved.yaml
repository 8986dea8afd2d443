tqkit: 2
cards:
  - {name: Dagger, attack: 2}
  - {name: Épée, cost: 4, keywords: [Edged]}
numbers:
  hp_track: [7, 6, 5, 4]
# Written by tqkit: pack, checksum 4967b69c
