# Features. What they do and cost is reported, and their names are ours.
sources:
  builder: {kind: reported, url: "https://github.com/danhut/dragonfire_builder"}

cards:
  - builder: {type: feature, cost: 10, hp: 1}
    stand-in: {name: Hardy, emblem: heart-armor}
    rest: builder

  - builder: {type: feature, cost: 10, hand: 1}
    stand-in: {name: Well Prepared, emblem: card-draw}
    rest: builder

  - builder: {type: feature, cost: 10, gold: 1}
    stand-in: {name: Nest Egg, emblem: coins-pile}
    rest: builder

  - builder: {type: feature, cost: 15, effects: {when: continuous, if: {played: single}, do: {edge: 1}}}
    stand-in: {name: Single Focus, emblem: bullseye}
    rest: builder

  - builder: {type: feature, cost: 20, effects: {when: defeat, if: {against: own}, do: {gold: 1}}}
    stand-in: {name: Spoils of War, emblem: receive-money}
    rest: builder

  - builder: {type: feature, cost: 30, effects: {when: defeat, if: {against: own}, do: {heal: 1}}}
    stand-in: {name: Thrill of Victory, emblem: heart-wings}
    rest: builder

  - builder: {type: feature, cost: 50, effects: {when: continuous, do: {edge: 1}}}
    stand-in: {name: Relentless Pressure, emblem: punch-blast}
    rest: builder
