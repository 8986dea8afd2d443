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
  - {name: Trident, called: Fish Fork, other_names: [Spear]}
  - name: Glory
    effects: {when: play, do: {later: encounter defeated, about: the encounter, until: turn, do: {gold: 2}}}
  - {name: Ghoul, new: yes, type: encounter, group: Crypt, copies: 6, color: green, track: [2, green], attack: 1, gold: 3}
adventures:
  - name: Low Tide
    market: [Boat Hook, Cutlass, Trident, Fireball, Whirlpool, Spyglass, Bottle of Rum, Petal Pal]
    guardian: Captain Susan Ferring
    options: {keys: seeds}
  - name: The Sunken Crypt
    primary: Coastal 1
    secondary: Coastal 2
    scenes:
      - {reveal: party + 1, survive: 3, gold: 2, xp: 1}
      - {primary: [Crypt, Boarding Brute x2], reveal: party, within: 6}
numbers:
  hp_track: [7, 6, 4]
