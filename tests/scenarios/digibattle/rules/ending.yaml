playmat: 1
name: D67 1,000 points win, and nothing is played after that
game: digibattle
phase: battle
p1: {duel: [Gabumon], points: 900}
p2: {duel: [Agumon], points: 900}
moves:
  - pass: turn
  - pass: turn
  - {discard: [], by: p1, refused: true}
expect: {winner: p1, p1.points: 1000}
---
playmat: 1
name: D67 900 do not
game: digibattle
phase: battle
p1: {duel: [Gabumon], points: 800}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
expect: {winner: none, p1.points: 900}
---
playmat: 1
name: D67 the players may agree on a lower target, and going past it wins too
game: digibattle
options: {target_score: 450}
phase: battle
p1: {duel: [Agumon]}
p2: {duel: [Gabumon], points: 400}
moves:
  - pass: turn
  - pass: turn
expect: {winner: p2, p2.points: 500}
---
playmat: 1
name: D68 a Mega's bonus wins before the other player's turn
game: digibattle
p1: {duel: [Gomamon, Ikkakumon, Zudomon], prepared: [MarineAngemon, Digivice Red], points: 700}
p2: {duel: [Gomamon, Ikkakumon, Zudomon], prepared: [MarineAngemon, Digivice Red], points: 900}
moves:
  - {digivolve: MarineAngemon, expect: {winner: p1, p2.points: 900}}
---
playmat: 1
name: D68 Pluck wins in the middle of a battle that is being lost
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Pluck], points: 800}
p2: {duel: [Biyomon, Birdramon], points: 900}
moves:
  - {play: Pluck, expect: {winner: p1}}
---
playmat: 1
name: D69 a player with no cards left plays on
game: digibattle
phase: regroup
p1: {duel: [Gabumon], online: 0}
p2: {duel: [Agumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
  - pass: turn
  - pass: turn
  - pass: turn
  - pass: turn
expect: {winner: none, p1.hand: 0, p1.points: 100}
