playmat: 1
name: D15 one Digimon from hand is prepared, after the draw, and nobody has to
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Greymon, Meramon], online: 20}
p2: {duel: [Gabumon], hand: [Garurumon], online: 20}
moves:
  - {prepare: Greymon, by: p1, refused: true, rule: D59}
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Tyrannomon, by: p1, refused: true, rule: D15}
  - {prepare: Greymon, by: p1}
  - {prepare: Meramon, by: p1, refused: true, rule: D15}
  - end: regroup
expect: {phase: digivolve, p1.prepared: [Greymon], p1.hand: 9, p1.top: Agumon, p2.prepared: []}
---
playmat: 1
name: D15 nothing is prepared during a duel
game: digibattle
p1: {duel: [Agumon], hand: [Greymon]}
p2: {duel: [Gabumon]}
moves:
  - {prepare: Greymon, by: p1, refused: true, rule: D15}
  - pass: turn
  - pass: turn
  - {prepare: Greymon, by: p1, refused: true, rule: D24}
---
playmat: 1
name: D16 the card must name your Digimon, and a Rookie or a battle option is never prepared
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Garurumon, Triceramon, Digivice Green, Gabumon, Blitz], online: 20}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Garurumon, by: p1, refused: true, rule: D16}
  - {prepare: Triceramon, with: Digivice Green, by: p1, refused: true, rule: D16}
  - {prepare: Gabumon, by: p1, refused: true, rule: D16}
  - {prepare: Blitz, by: p1, refused: true, rule: D41}
---
playmat: 1
name: D16 either card of a name will do underneath
game: digibattle
p1: {duel: [Palmon, Togemon St-10], prepared: [Blossomon, Digivice Green]}
p2: {duel: [Palmon, Togemon Bo-84], prepared: [Blossomon, Digivice Green]}
moves:
  - digivolve: Blossomon
  - digivolve: Blossomon
expect: {p1.top: Blossomon, p2.top: Blossomon}
---
playmat: 1
name: D17 a payment that Online can't cover may not be prepared
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Greymon, Devimon], online: 9}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Greymon, by: p1, refused: true, rule: D25}
  - {prepare: Devimon, by: p1}
expect: {p1.online: 1, p1.prepared: [Devimon]}
---
playmat: 1
name: D17 nor a digivolution without its DNA partner or its Digivice
game: digibattle
phase: regroup
p1: {duel: [Gabumon, Garurumon], hand: [WereGarurumon, Mammothmon, Digivice Red]}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: WereGarurumon, by: p1, refused: true, rule: D27}
  - {prepare: Mammothmon, by: p1, refused: true, rule: D26}
---
playmat: 1
name: D18 one option goes with the Digimon, and only one that it uses
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Triceramon, Digivice Green, Digivice Red, Crest Tag]}
p2: {duel: [Agumon], hand: [Greymon, Digivice Red], online: 20}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Digivice Green, by: p1, refused: true, rule: D18}
  - {prepare: Triceramon, with: Digivice Red, by: p1, refused: true, rule: D18}
  - {prepare: Triceramon, with: Digivice Green, by: p1}
  - {prepare: Crest Tag, by: p1, refused: true, rule: D18}
  - {prepare: Greymon, with: Digivice Red, by: p2, refused: true, rule: D18}
  - end: regroup
expect: {p1.prepared: [Triceramon, Digivice Green], p1.hand: 8, p2.prepared: []}
