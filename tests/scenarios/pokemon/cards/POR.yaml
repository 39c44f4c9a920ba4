playmat: 1
name: Last-Ditch Catch finds a Supporter, which can be played at once
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Meowth ex POR 62]
  deck: [Cheren, Dawn, Switch, N's Castle, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Meowth ex
    pick: [yes, Cheren]
    offered: [yes, no, Cheren, Dawn, done]
    revealed: [Cheren]
    expect: {p1.hand: [Cheren], p1.shuffles: 1}
  - play: Cheren
expect:
  p1.hand: 3
---
playmat: 1
name: Only one Meowth ex catches in a turn
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Meowth ex POR 62, Meowth ex POR 62, Meowth ex POR 62]
  deck: [Cheren, Cheren, Cheren, Cheren]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Meowth ex
    pick: [yes, Cheren]
  - play: Meowth ex
    expect: {p1.hand: [Meowth ex, Cheren]}
  - end: turn
  - end: turn
  - play: Meowth ex
    pick: [yes, Cheren]
expect:
  p1.hand: [Cheren, Cheren, Cheren]
---
playmat: 1
name: A declined Last-Ditch Catch is gone, but leaves the turn's use to another Meowth ex
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Meowth ex POR 62, Meowth ex POR 62]
  deck: [Cheren]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Meowth ex
    pick: [no]
  - {ability: Last-Ditch Catch, refused: true}
  - play: Meowth ex
    pick: [yes, Cheren]
expect:
  p1.hand: [Cheren]
  p1.shuffles: 1
---
playmat: 1
name: Tuck Tail hits and takes everything home, for no prize
game: pokemon
p1:
  active:
    card: Meowth ex POR 62
    attached: [Fire Energy, Psychic Energy, Darkness Energy, Air Balloon]
    damage: 100
  bench: [Dreepy TWM 128, Budew PRE 4]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Tuck Tail
    pick: [p1.bench.2]
expect:
  p2.active.damage: 60
  p1.hand: [Meowth ex, Fire Energy, Psychic Energy, Darkness Energy, Air Balloon]
  p1.active.card: Budew
  p2.prizes: 6
---
playmat: 1
name: Tuck Tail with nobody else in play loses the game
game: pokemon
p1:
  active: {card: Meowth ex POR 62, attached: [Fire Energy, Psychic Energy, Darkness Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Tuck Tail
expect:
  winner: p2
---
playmat: 1
name: Telepathic Psychic Energy on a Psychic Pokémon benches two Psychic Basics
game: pokemon
p1:
  active: Abra MEG 54
  hand: [Telepathic Psychic Energy]
  deck: [Abra MEG 54, Munkidori TWM 95, Elgyem BLK 40, Kadabra MEG 55, Dunsparce JTG 120,
    Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Telepathic Psychic Energy
    onto: p1.active
    pick: [Abra, Munkidori]
    offered: [Abra, Munkidori, Elgyem, done]
expect:
  p1.bench: [Abra, Munkidori]
  p1.shuffles: 1
  p1.active.energy: 1
---
playmat: 1
name: Telepathic Psychic Energy on another type calls nobody, but pays for Psychic
game: pokemon
p1:
  active: Dreepy TWM 128
  bench: [Abra MEG 54]
  hand: [Telepathic Psychic Energy]
  deck: [Abra MEG 54]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Telepathic Psychic Energy
    onto: p1.active
    expect: {p1.bench: 1, p1.shuffles: 0}
  - attack: Petty Grudge
expect:
  p2.active.damage: 10
---
playmat: 1
name: Telepathic Psychic Energy works on the Bench, and may call nobody
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Kadabra MEG 55]
  hand: [Telepathic Psychic Energy, Psychic Energy]
  deck: [Abra MEG 54]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Telepathic Psychic Energy
    onto: p1.bench.1
    pick: [done]
    expect: {p1.bench: 1, p1.shuffles: 1}
  - {play: Psychic Energy, onto: p1.active, refused: true, rule: P40}
---
playmat: 1
name: Telepathic Psychic Energy can be attached beside a full Bench
game: pokemon
p1:
  active: Abra MEG 54
  bench: [Abra MEG 54, Abra MEG 54, Abra MEG 54, Elgyem BLK 40, Dedenne SSP 87]
  hand: [Telepathic Psychic Energy]
  deck: [Munkidori TWM 95]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Telepathic Psychic Energy
    onto: p1.active
expect:
  p1.active.attached: [Telepathic Psychic Energy]
  p1.deck: [Munkidori]
