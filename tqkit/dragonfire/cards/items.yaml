# Magic Items. One has a published name, and no item's values are known.
sources:
  book: {kind: printed, book: "Dragonfire: Sea of Swords", section: Optional Scenarios}

cards:
  - book: {name: "Quaal's Feather Token: Tree", type: magic item, level: 0}
    stand-in:
      emblem: feather
      damage: 1
      effects: {when: play, do: {prevent: 3}}
