playmat: 1
name: D1 each side has its own zones, and a voided card goes to its owner's Offline
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Option Eater]}
p2: {duel: [Gabumon], port: [Black Gears]}
moves:
  - play: Option Eater
expect: {p1.offline: [Option Eater], p2.offline: [Black Gears], p1.points: 0, p2.points: 0}
---
playmat: 1
name: D2 the levels rise from Rookie through Champion and Ultimate to Mega
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Ultra Digivolve, Garurumon, Zudomon, Boltmon]}
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Ultra Digivolve, Garurumon, Zudomon, Boltmon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Garurumon, with: Ultra Digivolve, by: p1, refused: true, rule: D16}
  - {prepare: Boltmon, with: Ultra Digivolve, by: p1, refused: true, rule: D16}
  - {prepare: Zudomon, with: Ultra Digivolve, by: p1}
  - {prepare: Zudomon, with: Ultra Digivolve, by: p2, refused: true, rule: D16}
  - {prepare: Boltmon, with: Ultra Digivolve, by: p2}
expect: {p1.prepared: [Zudomon, Ultra Digivolve], p2.prepared: [Boltmon, Ultra Digivolve]}
---
playmat: 1
name: D3 only the top card fights, and those under it lend no ability or effect
game: digibattle
phase: battle
p1: {duel: [Biyomon, Nanimon, Digitamamon], hand: [Bomb Dive]}
p2: {duel: [Agumon]}
moves:
  - {play: Bomb Dive, refused: true, rule: D42}
  - {pass: turn, expect: {p1.top: Digitamamon, p1.power: 480, p2.power: 230}}
  - pass: turn
expect: {p1.points: 100, p2.online: 10}
---
playmat: 1
name: D4 an ability, a group and Vaccine against Virus do nothing by themselves
game: digibattle
phase: battle
p1: {duel: [Biyomon]}
p2: {duel: [DemiDevimon]}
expect: {p1.power: 350, p2.power: 130}
---
playmat: 1
name: D4 Sea Animal is not Animal
game: digibattle
phase: battle
p1: {duel: [Gomamon], port: [Meat]}
p2: {duel: [Tapirmon], port: [Meat]}
expect: {p1.power: 140, p2.power: 160}
---
playmat: 1
name: D5 a Digivolve option, a Force FX and a Power Blast are told apart
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Option Eater, Power Freeze]}
p2: {duel: [Agumon, Greymon, Triceramon], port: [Digivice Green, Red Offensive, Blitz], done: true}
moves:
  - {play: Option Eater, pick: Blitz, offered: [Red Offensive, Blitz]}
  - {play: Power Freeze, pick: Red Offensive, offered: [Digivice Green, Red Offensive]}
expect: {p2.port: [Digivice Green]}
