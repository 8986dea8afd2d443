# Made-up cards with the kinds of mechanic that Dragonfire's cards have. test_mechanics.py plays
# each on the table of bench.py. The card is called Probe. Unless `given` says otherwise, Ada faces
# the Thug and Ben the Gull, and Ada holds the Probe, has it in play or faces it, as suits its type.
# A step that starts with "=" is a check, and a move that starts with "!" is refused.

market:
  an encounter that replaces another may Summon:
    effects: {when: play, do: {replace: primary}}
    cards: [{name: Herald, type: encounter, track: [9], effects: {when: faced, do: {summon: any}}}]
    given: {primary.deck: [Herald, Imp], secondary.deck: [Imp]}
    steps: [play Probe at Thug, "=Ada.encounters: [Herald, Imp]"]
  damage that is shared out a point at a time:
    effects: {when: play, do: {repeat: 3, do: {damage: 1, one: encounter}}}
    steps: [play Probe at Thug; choose Thug; choose Gull; choose Gull; done, "=Thug.damage: 1, Gull.damage: 2"]
  a kill carries over to another encounter:
    damage: 9
    effects:
      when: play
      do: {later: encounter defeated, about: the encounter, until: turn, do: {clear: 2, one: encounter}}
    steps: [play Probe at Thug; done, "=Gull.damage: 2, Ada.encounters: []"]
  more against an encounter that faces somebody else:
    effects: {when: play, if: {against: encounter facing another character}, do: {damage: 2}}
    given: {Ada.hand: [Probe x2]}
    steps: [play Probe at Thug; play Probe at Gull; done, "=Thug.damage: 0, Gull.damage: 2"]
  damage for each other card of a colour:
    effects: {when: play, do: {damage: 1, per: other blue card that you played, most: 2}}
    given: {Ada.hand: [Probe, Cantrip x3]}
    steps: [play Cantrip at Gull x3; play Probe at Thug; done, "=Thug.damage: 2"]
  damage for each colour played:
    effects: {when: play, do: {damage: different colors among card played this turn}}
    given: {Ada.hand: [Probe, Cantrip x2, Glory]}
    steps: [play Cantrip at Gull x2; play Glory at Gull; play Probe at Thug; done, "=Thug.damage: 2"]
  damage equal to the target's attack:
    effects: {when: play, do: {damage: attack of the encounter}}
    steps: [play Probe at Thug; done, "=Thug.damage: 2"]
  damage of a colour that is named:
    effects: {when: play, do: {choose_color: {damage: 2, color: chosen}}}
    cards: [{name: Lock, type: encounter, track: [2 red, 9]}]
    given: {Ada.encounters: [Lock]}
    steps: [play Probe at Lock; choose red; done, "=Lock.damage: 1"]
  discard any number for as much damage:
    effects: {when: play, do: [{discard: all, up_to: true}, {damage: 2, per: discards}]}
    given: {Ada.hand: [Probe, Jab x3]}
    steps: [play Probe at Thug; discard Jab; discard Jab; done; done, "=Thug.damage: 4"]
  pay any gold for as much healing:
    effects: {when: play, do: {choose_x: 9, do: [{gold: -x}, {heal: x}]}}
    steps: [play Probe at Thug; !choose 6; choose 3, "=Ada.gold: 2, Ada.hp: 13"]
  a choice of two:
    effects: {when: play, do: {either: [[{heal: 2}], [{gold: 1}, {draw: 1}]]}}
    given: {Ada.deck: [Axe]}
    steps: [play Probe at Thug; choose 2, "=Ada.gold: 6, Ada.hand: [Axe], Ada.hp: 10"]
  another player plays a card now:
    effects: {when: play, do: {characters: other character, count: 1, do: {play: card in your hand, up_to: true}}}
    given: {Ben.hand: [Axe]}
    steps: [play Probe at Thug; choose Ben; choose Axe; done, "=Thug.damage: 2, Ben.discard: [Axe]"]
  take a cheap card back from the discards:
    effects: {when: play, do: {move: card in your discard pile with cost 2-, to: hand}}
    given: {Ada.discard: [Smash, Axe, Bolt]}
    steps: [play Probe at Thug; !choose Smash; choose Bolt, "=Ada.hand: [Bolt]"]
  look at three and keep one:
    effects: {when: play, do: {reveal: 3, rest: bottom, do: {move: card revealed, to: hand}}}
    given: {Ada.deck: [Jab, Axe, Bolt, Smash]}
    steps: [play Probe at Thug; choose Axe, "=Ada.hand: [Axe], Ada.deck: [Smash, Jab, Bolt]"]
  dig for a card of a colour:
    effects: {when: play, do: {reveal: all, until: blue, rest: discard, do: {move: blue card revealed, to: hand}}}
    given: {Ada.deck: [Jab, Axe, Bolt, Smash]}
    steps: [play Probe at Thug, "=Ada.hand: [Bolt], Ada.discard: [Jab, Axe], Ada.deck: [Smash]"]
  put the coming encounters in order:
    effects: {when: play, do: {reveal: 2, deck: primary, rest: any order}}
    given: {primary.deck: [Wisp, Imp, Gull]}
    steps: [play Probe at Thug; choose Wisp, "=primary.deck: [Imp, Wisp, Gull]"]
  take a Market card for nothing:
    effects: {when: play, do: {move: card in the Market with cost at most dragonfire level, to: discard, of: you}}
    given: {market: [Axe, Smash], market.deck: [Jab], dragonfire.level: 3}
    steps: [play Probe at Thug, "=Ada.discard: [Axe], market: [Smash, Jab], Ada.gold: 5"]
  give a card away:
    effects: {when: play, do: {move: card in your hand, to: hand, of: other character}}
    given: {Ada.hand: [Probe, Axe]}
    steps: [play Probe at Thug; choose Di, "=Di.hand: [Axe], Ada.hand: []"]
  banish a Basic card to draw:
    effects: {when: play, do: {may: {move: Basic card in your hand, to: banished}, then: {draw: 2}}}
    given: {Ada.hand: [Probe, Glory], Ada.deck: [Axe, Bolt]}
    steps: [play Probe at Thug; choose yes, "=banished: [Glory], Ada.hand: [Axe, Bolt]"]
  copy a card that has been played:
    effects: {when: play, do: {resolve: other card that you played}}
    given: {Ada.hand: [Probe, Axe]}
    steps: [play Axe at Gull; play Probe at Thug; done, "=Thug.damage: 2, Gull.damage: 2"]
  it goes back on the deck:
    damage: 1
    effects: {when: play, do: {later: turn end, do: {move: this card, to: top}}}
    given: {Ada.hand: [Probe, Jab x4], Ada.deck: [Axe]}
    steps: [play Probe at Thug; end turn, "=Thug.damage: 1, Ada.deck: [Probe, Axe]"]
  it goes on hurting in later turns:
    effects: {when: play, do: {later: before damage, until: round, do: {damage: 1}}}
    steps: [play Probe at Gull; end turn; end turn; end turn; end turn; end turn, "=Gull.damage: 4"]
  the next card deals more:
    effects: {when: play, do: {later: card played, who: you, until: turn, once: true, do: {damage: 2}}}
    given: {Ada.hand: [Probe, Jab x2]}
    steps: [play Probe at Thug; play Jab at Gull x2; done, "=Gull.damage: 4, Thug.damage: 0"]
  the next Skill Check succeeds:
    effects: {when: play, do: [{later: would fail a check, do: {cancel: it}}, {repeat: 2, do: {check: own, do: {gold: 1}}}]}
    given: {Ada.deck: [Grace]}
    steps: [play Probe at Thug, "=Ada.gold: 6"]
  a purchase is cheaper this turn:
    effects: {when: play, do: {price: -2}}
    given: {market: [Smash x2]}
    steps: [play Probe at Thug; buy Smash; end turn; buy Smash, "=Ada.gold: 3, Ben.gold: 1"]
  weaken every encounter of a keyword:
    effects: {when: play, do: {attack: -3, each: Humanoid, until: round}}
    steps: [play Probe at Gull, "=Thug.attack: 0, Gull.attack: 1", end turn x4, "=Thug.attack: 2"]
  send an encounter away:
    effects: {when: play, do: {unless_saved: {move: the encounter, to: bottom}, otherwise: {clear: 1}}}
    given: {Ada.hand: [Probe x2], primary.deck: [Gull, Imp]}
    steps: [play Probe at Gull, "=Gull.damage: 1", play Probe at Thug, "=primary.deck: [Gull, Imp, Thug], Ada.gold: 5"]
  finish off what is nearly beaten:
    effects: {when: play, do: {clear: all, each: encounter with hp 2-}}
    given: {Gull.damage: 7}
    steps: [play Probe at Thug, "=Ben.encounters: [], Thug.damage: 0, Di.gold: 6"]
  heal whoever is worst off:
    effects: {when: play, do: {characters: lowest-hp character, count: 1, do: {heal: encounter in play}}}
    given: {Cy.hp: 4}
    steps: [play Probe at Thug, "=Cy.hp: 6"]
  a die decides:
    effects: {when: play, do: [{roll: 20}, {if: {have: roll, at_least: 11}, do: {gold: half roll}}]}
    luck: 15
    steps: [play Probe at Thug, "=Ada.gold: 12"]
  it does something as it is bought:
    effects: {when: bought, do: {heal: 2}}
    given: {market: [Probe]}
    steps: [buy Probe, "=Ada.hp: 10"]  # The Thug's 2, and then 2 back.
  it does something when a Skill Check shows it:
    effects: {when: checked, do: {move: this card, to: hand}}
    given: {Ada.hand: [Loaded Dice], Ada.deck: [Probe, Axe]}
    steps: [play Loaded Dice at Thug, "=Ada.hand: [Probe]"]
  it stays until its player is hurt:
    remains_in_play: true
    effects:
      - {when: continuous, do: {edge: 2}}
      - {when: damage taken, do: {move: this card, to: discard}}
    given: {Ada.hand: [], Ada.in_play: [Probe]}
    steps: [done; done, "=Thug.damage: 2, Ada.in_play: []"]
  the next purchase is cheaper:
    effects: {when: play, do: {price: -1, until: next purchase}}
    given: {market: [Axe, Bolt]}
    steps: [play Probe at Thug; done; buy Axe, "=Ada.gold: 4", buy Bolt, "=Ada.gold: 2"]
  a banished card stays out:
    effects: {when: play, do: {pick: card in your hand, do: [{move: that card, to: banished}, {move: that card, to: hand}]}}
    given: {Ada.hand: [Probe, Axe]}
    steps: [play Probe at Thug, "=banished: [Axe], Ada.hand: []"]
  the active player gets the first coin, whoever clears the last level:
    effects: {when: play, do: {characters: the next character, do: {clear: all}}}
    given: {Ada.encounters: [Wisp]}
    steps: [play Probe at Wisp, "=Ada.gold: 8, Ben.gold: 7"]
  a Location is picked from two:
    effects: {when: play, do: {enter: Location}}
    cards: [{name: Pit, type: location, track: [9]}]
    given: {locations: [Cave, Pit]}
    steps: [play Probe at Thug; choose Pit, "=Ada.location: Pit"]
  healing for those who aren't cut off:
    effects: {when: play, do: {characters: character at your location, do: {heal: 1}}}
    given: {locations: [Cave], Ben.location: Cave}
    steps: [play Probe at Thug, "=Ada.hp: 11, Ben.hp: 10, Cy.hp: 11"]
  gold for the Attack Strength of the encounter that next deals damage:
    effects: {when: play, do: {later: damage taken, do: {gold: attack of the encounter}}}
    steps: [play Probe at Gull; done, "=Ada.hp: 8, Ada.gold: 7"]

magic item:
  its ability works on the turn that it is played:
    remains_in_play: true
    effects: {when: ability, do: {gold: 2}}
    steps: [play Probe at Thug; use Probe; !use Probe, "=Ada.gold: 7"]
  charges:
    remains_in_play: true
    effects:
      - {when: play, do: {counters: 2}}
      - {when: ability, cost: {counters: -1}, do: {heal: 3}}
    steps: [play Probe at Thug; done; use Probe; use Probe; !use Probe, "=Ada.hp: 14"]
  it breaks to save its owner:
    remains_in_play: true
    effects: {when: would be stunned, do: [{cancel: it}, {move: this card, to: banished}]}
    given: {Ada.in_play: [Probe], Ada.hp: 2}
    steps: [done; done, "=Ada.hp: 1, Ada.exhausted: 'no', banished: [Probe]"]
  it wards off one kind of encounter:
    remains_in_play: true
    effects: {when: continuous, do: {attack: -1, each: Undead encounter facing you}}
    given: {Ada.in_play: [Probe], Ada.encounters: [Thug, Wisp]}
    steps: ["=Ada.threat: 4"]
  it turns a Dragonfire card aside:
    remains_in_play: true
    effects: {when: would suffer dragonfire, optional: true, once: game, do: {cancel: it}}
    given: {Ada.in_play: [Probe], dragonfire.deck: [Corrupted Treasure, Calm]}
    steps: [end turn x4; done, "=Ada.gold: 6", end turn x4; choose yes, "=Cy.hp: 10"]

feature:
  an ability that is aimed at nothing has no encounter:
    effects:
      - {when: ability, do: {heal: 1}}
      - {when: ability used, do: [{gold: 1}, {gold: 2, per: the encounter}]}
    steps: [use Probe, "=Ada.hp: 11, Ada.gold: 6"]
  it answers a friend who is Stunned, but not one who falls Unconscious:
    effects: {when: stunned, who: another, do: {gold: 2}}
    cards: [{name: Blast, type: market, effects: {when: play, do: {harm: 1, who: each}}}]
    given: {Ada.hand: [Blast x2], Ben.hp: 1}
    steps: [play Blast at Thug, "=Ada.gold: 7", play Blast at Thug, "=Ada.gold: 7"]
  a failed Skill Check has its consolation:
    effects: {when: check failed, do: {gold: 2}}
    cards: [{name: Try, type: market, effects: {when: play, do: {check: own, do: {heal: 1}}}}]
    given: {Ada.hand: [Try x2], Ada.deck: [Bolt, Axe]}
    steps: [play Try at Thug, "=Ada.gold: 7, Ada.hp: 10", play Try at Thug, "=Ada.gold: 7, Ada.hp: 11"]
  its holder picks one of two abilities:
    effects: [{when: ability, do: {gold: 2}}, {when: ability, do: {heal: 3}}]
    steps: [use Probe; choose 2, "=Ada.gold: 5, Ada.hp: 13"]
  the turn's end counts the cards played:
    effects: {when: turn end, do: {gold: 1, per: card that you played}}
    given: {Ada.hand: [Jab x2]}
    steps: [play Jab at Thug x2; end turn, "=Ada.gold: 7"]
  cards of a colour deal more against a keyword:
    effects: {when: continuous, if: {against: Beast}, do: {boost: 1, card: black}}
    given: {Ada.hand: [Axe x2, Jab]}
    steps: [play Axe at Thug; play Axe at Gull; play Jab at Gull; done, "=Thug.damage: 2, Gull.damage: 4"]
  a second try at a Skill Check:
    effects: {when: would fail a check, once: scene, optional: true, do: {check: own, do: {cancel: it}}}
    given: {Ada.hand: [Loaded Dice x2], Ada.deck: [Grace, Glory, Grace]}
    steps: [play Loaded Dice at Thug; choose yes, "=Ada.gold: 5", play Loaded Dice at Thug, "=Ada.gold: 6"]
  a second colour passes Skill Checks:
    effects: {when: continuous, do: {allow: successes, card: green}}
    given: {Ada.hand: [Loaded Dice], Ada.deck: [Grace]}
    steps: [play Loaded Dice at Thug; done, "=Thug.damage: 3"]
  your cards heal more:
    effects: {when: would heal, who: anyone, if: {is: card that you played}, do: {change: 1}}
    given: {Ada.hand: [Sailor's Prayer]}
    steps: [play Sailor's Prayer at Thug; choose Cy, "=Cy.hp: 12"]
  take a blow for another:
    effects: {when: would take damage, who: another, cost: {harm: that much}, do: {cancel: it}}
    steps: [end turn; done; done; choose yes, "=Ben.hp: 10, Ada.hp: 7"]
  halve the damage once:
    effects: {when: would take damage, once: round, do: {change: "-half that much, rounded up"}}
    given: {Ada.encounters: [Thug, Wisp]}
    steps: [done; done, "=Ada.hp: 8"]
  strike back:
    effects: {when: attacked, cost: {discard: 1, card: black}, do: {clear: 1}}
    given: {Ada.hand: [Axe, Jab]}
    steps: [done; done; choose yes; !discard Jab; discard Axe, "=Thug.damage: 1"]
  a rage with two uses:
    effects: {when: ability, once: game, times: 2, do: [{boost: 1}, {armor: 1}]}
    given: {Ada.hand: [Jab x2]}
    steps: [use Probe x2; !use Probe; play Jab at Thug x2; done, "=Thug.damage: 6, Ada.hp: 10"]
  help on another's turn:
    effects: {when: assist ability, cost: {gold: -2}, do: {characters: the active character, do: {draw: 1}}}
    given: {Ben.deck: [Axe]}
    steps: ["!use Probe; end turn; use Probe by Ada", "=Ben.hand: [Axe], Ada.gold: 3"]
  a larger hand is replenished further:
    effects: {when: continuous, do: [{small_hand: 1}, {replenish: 1}]}
    given: {Ada.hand: [Jab x4], Ada.deck: [Axe x9]}
    steps: [done; done, "=Ada.hand.count: 7"]
  the third card of a turn draws:
    effects: {when: card played, if: {have: card that you played, at_least: 3, at_most: 3}, do: {draw: 1}}
    given: {Ada.hand: [Jab x4], Ada.deck: [Axe x9]}
    steps: [play Jab at Thug x4, "=Ada.hand: [Axe]"]
  a reward for buying nothing:
    effects: {when: turn end, if: {have: purchases, at_most: 0}, do: {gold: 1}}
    steps: [end turn, "=Ada.gold: 6"]
  stronger when wounded:
    effects: {when: continuous, if: {have: hp, at_most: half hp plus hp lost}, do: {edge: 1}}
    steps: [done; done, "=Thug.damage: 1"]
  never Surprised:
    effects: {when: would be surprised, do: {cancel: it}}
    cards: [{name: Call, type: market, effects: {when: play, do: {summon: any}}}]
    given: {Ada.hand: [Call], primary.deck: [Boarding Brute]}
    steps: [play Call at Thug, "=Ada.hp: 10, Ada.encounters: [Thug, Boarding Brute]"]

encounter:
  anyone within reach may pay it off:
    effects: {when: ability, cost: {gold: -2}, do: {clear: 1}}
    given: {Ada.encounters: [Thug], Ben.encounters: [Probe]}
    steps: [use Probe, "=Ada.gold: 3, Probe.damage: 1"]
  it strengthens the others:
    effects: {when: continuous, do: {attack: 1, each: other encounter}}
    steps: ["=Probe.attack: 1, Gull.attack: 2"]
  it holds a card until it falls:
    effects:
      - {when: attack, do: {move: card, to: aside}}
      - {when: defeat, do: {move: card set aside by this card, count: all, to: discard}}
    given: {Ada.hand: [Axe], Ben.hand: [Smash]}
    steps: [end turn, "=aside: [Axe]", play Smash at Probe; done, "=aside: [], Ada.discard: [Axe]"]
  it ignores a colour:
    effects: {when: continuous, do: {immune: blue}}
    given: {Ada.hand: [Bolt, Axe]}
    steps: [play Bolt at Probe; play Axe at Probe, "=Probe.damage.needed: 7", done, "=Probe.damage: 2"]
  each card deals it less:
    effects: {when: continuous, do: {expose: -1}}
    given: {Ada.hand: [Bolt, Axe, Jab]}
    steps: [play Bolt at Probe; play Axe at Probe; play Jab at Probe; done, "=Probe.damage: 2"]
  it loses two levels a turn at most:
    effects: {when: continuous, do: {limit: levels, to: 2}}
    given: {Ada.hand: [Smash]}
    steps: [play Smash at Probe; done, "=Probe.damage: 2"]
  only whoever faces it can attack it:
    effects: {when: continuous, if: {is: other character, of: that character}, do: {forbid: targeting}}
    given: {Ada.hand: [Jab], Ben.hand: [Jab]}
    steps: ["!play Jab at Probe by Ben; play Jab at Probe; play Jab at Gull by Ben"]
  it guards the others:
    effects: {when: continuous, do: {forbid: targeting, each: Beast}}
    given: {Ada.hand: [Jab]}
    steps: ["!play Jab at Gull; play Jab at Probe"]
  it is stronger in a pack:
    effects: {when: continuous, do: {attack: 1, per: other encounter}}
    given: {Cy.encounters: [Imp]}
    steps: ["=Probe.attack: 3, Gull.attack: 1"]
  it leads its kind:
    effects: {when: continuous, do: {attack: 1, each: Beast}}
    steps: ["=Probe.attack: 1, Gull.attack: 2"]
  it limits the cards of whoever faces it:
    effects: {when: continuous, do: [{limit: cards played, to: 1}, {forbid: healing}]}
    given: {Ada.hand: [Grog Ration, Jab]}
    steps: [play Grog Ration at Gull; !play Jab at Gull, "=Ada.hp: 10"]
  it regenerates unless it is burnt:
    effects: {when: before damage, who: anyone, if: {not: {have: red card played at the encounter}}, do: {mend: 1}}
    given: {Probe.damage: 5, Ada.hand: [Stealth]}
    steps: [play Stealth at Probe; end turn, "=Probe.damage: 6", end turn, "=Probe.damage: 5"]
  it hurts whoever strikes it:
    effects: {when: card played, do: {check: matching, otherwise: {harm: 1}}}
    given: {Ada.hand: [Jab x2]}
    steps: [play Jab at Gull; play Jab at Probe, "=Ada.hp: 9"]
  it moves on after it attacks:
    effects: {when: attack, do: {face: the next character}}
    steps: [done; done, "=Ben.encounters: [Gull, Probe]"]
  it goes for the richest:
    effects: {when: round start, do: {face: highest-gold character}}
    given: {Di.gold: 9}
    steps: [end turn x4, "=Di.encounters: [Probe]"]
  it splashes the neighbours:
    effects: {when: attack, do: [{characters: the next character, do: {harm: 1}}, {characters: the previous character, do: {harm: 1}}]}
    steps: [done; done, "=Ben.hp: 9, Cy.hp: 10, Di.hp: 9"]
  it gets up again once:
    effects: {when: would defeat, once: game, do: [{cancel: it}, {mend: all}]}
    given: {Ada.hand: [Smash], Ben.hand: [Smash], Probe.damage: 4}
    steps: [play Smash at Probe; end turn, "=Probe.damage: 0", play Smash at Probe; done, "=Ada.encounters: []"]
  it grows each round:
    effects: [{when: round end, do: {counters: 1}}, {when: continuous, do: {attack: counters}}]
    steps: [end turn x8, "=Probe.attack: 3"]
  it can be paid to leave:
    effects: {when: ability, cost: {gold: -4}, do: {move: this card, to: discard}}
    steps: [use Probe, "=Ada.gold: 1, primary.discard: [Probe]"]
  it takes the best card:
    effects: {when: attack, do: {discard: 1, card: highest-cost card}}
    given: {Ada.hand: [Jab x4, Smash]}
    steps: [done; done; !discard Jab; discard Smash, "=Ada.discard: [Smash]"]
  it leaves Tokens behind:
    effects: {when: defeat, do: {token: Oar, count: 2, alone: true}}
    given: {Ada.hand: [Smash]}
    steps: [play Smash at Probe; done, "=Ada.encounters: [Oar, Oar], Ada.hp: 8"]

location:
  it drags in whoever fails a Skill Check:
    effects: {when: turn start, who: another, do: {check: own, otherwise: {enter: this card}}}
    given: {Ada.location: null}
    steps: [done, "=Ada.location: Probe"]

dragonfire:
  the encounter of its modifier is each one in turn:
    effects: {when: continuous, do: {attack: 1, each: the encounter}}
    steps: ["=Thug.attack: 3, Gull.attack: 2"]
  a modifier goes by printed Attack Strength:
    effects: {when: continuous, do: {attack: 2, each: encounter with attack 2-}}
    given: {Cy.encounters: [Wisp]}
    steps: ["=Thug.attack: 4, Gull.attack: 3, Wisp.attack: 3"]
  healing that comes to nothing revives nobody:
    effects: {when: would heal, do: {cancel: it}}
    cards: [{name: Balm, type: market, effects: {when: play, do: {heal: 3, who: each}}}]
    given: {Ada.hand: [Balm], Ben.hp: 0, Ben.deck: [Jab x2]}
    steps: [play Balm at Thug, "=Ben.hp: 0, Ben.hand: []"]
  every encounter moves one seat on:
    effects:
      when: deadfall
      do: {for_each: encounter, do: {characters: whoever the encounter faces, do: {face: the next character}}}
    steps: [end turn x4, "=Ada.encounters: [], Ben.encounters: [Thug], Cy.encounters: [Gull]"]
  each player pays or bleeds:
    effects: {when: deadfall, do: {characters: character with gold 1+, do: {may: {gold: -3}, otherwise: {harm: 2}}}}
    given: {Ada.gold: 0, Ben.gold: 0, Cy.gold: 2}
    steps: [end turn x4; choose yes, "=Cy.hp: 8, Cy.gold: 2, Di.hp: 10, Di.gold: 2"]
  a card is lost at random:
    effects: {when: turn end, do: {discard: 1, card: random card}}
    given: {Ada.hand: [Axe x2, Jab x2]}
    luck: 4
    steps: [end turn, "=Ada.hand: [Axe, Axe, Jab]"]
  prices rise and purchases are few:
    effects: {when: continuous, do: [{price: 1, card: non-own}, {limit: purchases, to: 1}]}
    given: {market: [Bolt, Jab]}
    steps: [buy Bolt; !buy Jab, "=Ada.gold: 2"]
