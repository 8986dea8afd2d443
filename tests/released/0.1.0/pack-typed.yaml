cards:
  - {name: cutlass, cost: 4, keywords: "Edged, Light"}
  - {name: Gurgelion, level: II, cost: 9}
  - name: Boat Hook
    type: weapon
    new: yes
    attack: 2
    cost: 3
    effects: {when: dungeon, do: {draw: 1}}
    text: "Spoils: Sing a shanty."
  - {name: Storm Petrel, attack: 2, track: [2 red, 3]}
numbers:
  hp_track: [7, 6, 4]
