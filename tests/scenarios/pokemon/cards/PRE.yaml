playmat: 1
name: Itchy Pollen is free, and bars their Items for one turn, but no other Trainer
game: pokemon
p1:
  active: Budew PRE 4
p2:
  active: Snorlax SSP 144
  hand: [Potion, Air Balloon, Cheren, N's Castle]
moves:
  - attack: Itchy Pollen
    expect: {p2.active.damage: 10}
  - {play: Potion, refused: true, rule: P111}
  - play: Air Balloon
    onto: p2.active
  - play: Cheren
  - play: N's Castle
  - end: turn
  - end: turn
  - play: Potion
expect:
  p2.active.damage: 0
---
playmat: 1
name: Itchy Pollen outlasts Budew and the Pokémon that it hit
game: pokemon
p1:
  active: Budew PRE 4
  bench: [Snorlax SSP 144]
p2:
  active: {card: Dreepy TWM 128, attached: [Fire Energy]}
  bench: [Dusclops SFA 19, Drakloak TWM 129]
  hand: [Poké Pad]
moves:
  - attack: Itchy Pollen
  - retreat: p2.bench.2
  - ability: Cursed Blast
    pick: [p1.active]
    expect: {p1.active.card: Snorlax}
  - {play: Poké Pad, refused: true, rule: P111}
---
playmat: 1
name: Itchy Pollen does not bar its own player's Items
game: pokemon
p1:
  active: Budew PRE 4
  bench: [Snorlax SSP 144]
  hand: [Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Itchy Pollen
  - end: turn
  - play: Switch
expect:
  p1.active.card: Snorlax
---
playmat: 1
name: Black Belt's Training adds 40 against a Pokémon ex before Weakness, for this turn only
game: pokemon
p1:
  active: {card: Growlithe DRI 27, attached: [Fire Energy]}
  hand: [Black Belt's Training]
p2:
  active: Hydrapple ex SCR 14
moves:
  - play: Black Belt's Training
  - attack: Live Coal
    expect: {p2.active.damage: 100}
  - end: turn
  - attack: Live Coal
expect:
  p2.active.damage: 120
---
playmat: 1
name: Black Belt's Training adds nothing against a plain Pokémon
game: pokemon
p1:
  active: {card: Growlithe DRI 27, attached: [Fire Energy]}
  hand: [Black Belt's Training]
p2:
  active: Snorlax SSP 144
moves:
  - play: Black Belt's Training
  - attack: Live Coal
expect:
  p2.active.damage: 10
---
playmat: 1
name: Black Belt's Training does not reach a Pokémon ex on the Bench
game: pokemon
p1:
  active: {card: N's Zoroark ex JTG 98, attached: [Darkness Energy, Darkness Energy]}
  bench: [N's Darmanitan JTG 27]
  hand: [Black Belt's Training]
p2:
  active: Dragapult ex TWM 130
  bench: [Fezandipiti ex SFA 38]
moves:
  - play: Black Belt's Training
  - attack: Night Joker
    pick: [Flamebody Cannon]
expect:
  p2.active.damage: 130
  p2.bench.1.damage: 90
---
playmat: 1
name: Black Belt's Training holds for Pokémon that come up later, on both sides
game: pokemon
coins: [heads]
p1:
  active: Snorlax SSP 144
  hand: [Black Belt's Training, Budew PRE 4, Switch, Pokémon Catcher]
p2:
  active: Dreepy TWM 128
  bench: [Dragapult ex TWM 130]
moves:
  - play: Black Belt's Training
  - play: Budew
  - play: Switch
  - play: Pokémon Catcher
  - attack: Itchy Pollen
expect:
  p2.active.damage: 50
