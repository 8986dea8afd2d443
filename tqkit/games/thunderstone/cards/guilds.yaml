# Guild Sponsorships, one for each class. What they do is reported, and their names are ours.
sources:
  fan: {kind: reported, url: "https://github.com/Iantcurry/TSQDigitalHand"}

cards:
  - stand-in: {name: Iron Company, emblem: crossed-swords}
    fan: {type: guild, effects: {when: spoils, do: {level_up: Fighter}}}

  - stand-in: {name: Velvet Hand, emblem: domino-mask}
    fan: {type: guild, effects: {when: spoils, do: {level_up: Rogue}}}

  - stand-in: {name: Dawn Chapter, emblem: church}
    fan: {type: guild, effects: {when: spoils, do: {level_up: Cleric}}}

  - stand-in: {name: Star College, emblem: pointy-hat}
    fan: {type: guild, effects: {when: spoils, do: {level_up: Wizard}}}
