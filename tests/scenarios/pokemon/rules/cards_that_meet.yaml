playmat: 1
name: P83 Mist Energy does not keep an Ability from burning the attacker
game: pokemon
coins: [tails]
p1:
  active: {card: Snorlax SSP 144, attached: [Mist Energy]}
p2:
  active: Heatran TWM 123
moves:
  - attack: Spike Draw
expect:
  p1.active.conditions: [burned]
  p1.active.damage: 20
---
playmat: 1
name: P74 Spiky Energy that the attack discards is gone before it can react
game: pokemon
p1:
  active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy]}
p2:
  active: {card: Snorlax SSP 144, attached: [Spiky Energy]}
moves:
  - attack: Whirlpool
expect:
  p2.active.damage: 30
  p2.active.attached: []
  p1.active.damage: 0
---
playmat: 1
name: P83 Unaware leaves Annihilape to fall alone in Destined Fight
game: pokemon
p1:
  active: {card: Annihilape SSP 100, attached: [Fighting Energy, Fighting Energy]}
  bench: [Dreepy TWM 128]
  prizes: 3
p2:
  active: Skeledirge SSP 31
  prizes: 1
moves:
  - attack: Destined Fight
expect:
  p2.active.damage: 0
  p1.prizes: 3
  winner: p2
---
playmat: 1
name: P119 Exploding Needles takes the attacker along, and both last Prize cards make a tie
game: pokemon
p1:
  active: {card: Snorlax SSP 144, damage: 90, attached: [Fire Energy]}
  bench: [Dreepy TWM 128]
  prizes: 1
p2:
  active: {card: Maractus JTG 8, damage: 90}
  bench: [Dreepy TWM 128]
  prizes: 1
moves:
  - attack: Spike Draw
expect:
  p1.prizes: 0
  p2.prizes: 0
  winner: draw
---
playmat: 1
name: P95 A Knock Out by devolving does not set off Amulet of Hope
game: pokemon
p1:
  active: {card: Claydol CRI 47, attached: [Fighting Energy]}
  prizes: 1
p2:
  active: {card: Drakloak TWM 129, under: [Dreepy TWM 128], damage: 20, attached: [Amulet of Hope]}
  bench: [Snorlax SSP 144]
  hand: []
moves:
  - attack: Devolution Ray
expect:
  p2.hand: [Drakloak TWM 129]
  winner: p1
---
playmat: 1
name: P75 A copied Steel Burst does nothing without Metal Energy to discard
game: pokemon
p1:
  active: {card: Clefable TWM 79, attached: [Psychic Energy, Psychic Energy]}
p2:
  active: Heatran TWM 123
moves:
  - attack: Metronome
expect:
  p2.active.damage: 0
  p1.active.attached: [Psychic Energy, Psychic Energy]
  p1.active.conditions: []
---
playmat: 1
name: P62 Drag Off neither pulls in nor damages a Pokémon with Mist Energy
game: pokemon
p1:
  active: {card: Cryogonal BLK 27, attached: [Water Energy]}
p2:
  active: Dreepy TWM 128
  bench: [{card: Snorlax SSP 144, attached: [Mist Energy]}]
moves:
  - attack: Drag Off
expect:
  p2.active.card: Dreepy TWM 128
  p2.active.damage: 0
  p2.bench.1.damage: 0
---
playmat: 1
name: P91 Ground Crasher discards Gravity Mountain before Knock Outs are checked
game: pokemon
stadium: Gravity Mountain
p1:
  active: {card: Ting-Lu TWM 110, attached: [Fighting Energy]}
p2:
  active: {card: Dragapult ex TWM 130, damage: 270}
moves:
  - attack: Ground Crasher
expect:
  p2.active.damage: 300
  p1.prizes: 6
---
playmat: 1
name: P68 Sacred Charm does not guard against an attacker whose Ability is locked
game: pokemon
p1:
  active: {card: Rapidash DRI 30, attached: [Fire Energy, Fire Energy]}
p2:
  active: {card: Flutter Mane TEF 78, attached: [Sacred Charm]}
moves:
  - attack: Fire Mane
expect:
  p2.active.damage: 60
---
playmat: 1
name: P110 Evolving ends Clutch at once, though neither card has a rule of its own
game: pokemon
p1:
  active: {card: Yveltal MEG 88, attached: [Darkness Energy]}
p2:
  active: {card: Pikachu ASC 55, attached: [Lightning Energy]}
  bench: [Snorlax SSP 144]
  hand: [Raichu ASC 56]
moves:
  - attack: Clutch
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - {play: Raichu, onto: p2.active}
  - retreat: p2.bench.1
expect:
  p2.active.card: Snorlax SSP 144
