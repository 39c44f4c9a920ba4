playmat: 1
name: D34 the opposing battle type picks the attack
game: digibattle
phase: battle
p1: {duel: [Agumon]}
p2: {duel: [Gabumon]}
expect: {p1.attack: green, p1.power: 230, p2.attack: red, p2.power: 350}
---
playmat: 1
name: D34 an attack named Defend wins like any other
game: digibattle
phase: battle
p1: {duel: [Agumon]}
p2: {duel: [Tentomon]}
moves:
  - {pass: turn, expect: {p1.power: 140, p2.power: 100}}
  - {pass: turn, expect: {p1.points: 100}}
---
playmat: 1
name: D35 a Force FX changes only your own attack, and the latest still out counts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Yellow Offensive, Red Offensive]}
p2: {duel: [Gabumon], hand: [Blitz, Option Eater]}
moves:
  - {play: Yellow Offensive, expect: {p1.power: 380, p2.power: 350}}
  - play: Blitz
  - {play: Red Offensive, expect: {p1.power: 140, p2.power: 350}}
  - {play: Option Eater, pick: Red Offensive, expect: {p1.power: 380}}
---
playmat: 1
name: D36 what is added before a doubling is doubled, and a late Force FX still sets the base
game: digibattle
phase: battle
p1: {duel: [Kunemon], hand: [Black Gears, Digiruption, Fly Away, Yellow Offensive]}
p2: {duel: [Gabumon], done: true}
moves:
  - {play: Black Gears, expect: {p1.power: 340}}
  - {play: Digiruption, expect: {p1.power: 680}}
  - {play: Fly Away, expect: {p1.power: 700}}
  - {play: Yellow Offensive, expect: {p1.power: 820}}
---
playmat: 1
name: D36 the order runs across both Power Ports
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Black Gears, Fly Away]}
p2: {duel: [Gomamon], hand: [Depth Charge]}
moves:
  - {play: Black Gears, expect: {p1.power: 240}}
  - {play: Depth Charge, expect: {p1.power: 120}}
  - {play: Fly Away, expect: {p1.power: 140}}
---
playmat: 1
name: D37 an ability that is granted later still counts, until it is voided
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Waterproof, Aquatic Attack]}
p2: {duel: [Agumon], hand: [Coral Rip, Option Eater]}
moves:
  - {play: Waterproof, expect: {p1.power: 220}}
  - {play: Coral Rip, expect: {p2.power: 140}}
  - {play: Aquatic Attack, expect: {p1.power: 340, p2.power: 190}}
  - {play: Option Eater, pick: Aquatic Attack, expect: {p1.power: 220, p2.power: 140}}
---
playmat: 1
name: D37 options go on working for a different Digimon, and their conditions are asked again
game: digibattle
phase: battle
p1: {duel: [Gabumon, Garurumon], port: [Black Gears, Meat]}
p2: {duel: [Agumon], hand: [Downgrade, Blitz]}
moves:
  - {pass: turn, expect: {p1.power: 530}}
  - {play: Downgrade, expect: {p1.power: 450}}
---
playmat: 1
name: D38 a halved power is exact
game: digibattle
phase: battle
p1: {duel: [Gomamon], hand: [Depth Charge]}
p2: {duel: [Gabumon, Garurumon, WereGarurumon]}
moves:
  - {play: Depth Charge, expect: {p2.power: 115}}
