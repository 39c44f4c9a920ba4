playmat: 1
name: D59 any cards are discarded, once, and then the hand is filled from the top
game: digibattle
phase: regroup
p1:
  duel: [Agumon]
  hand: [Meat, Flood, Blitz, Pluck, Palmon, Apemon, Leomon, Unimon, Snimon]
  online: [Greymon, Meramon, Devimon, Ogremon]
p2: {duel: [Gabumon], hand: 10}
moves:
  - {discard: [Meat, Flood], by: p1}
  - {discard: [Blitz], by: p1, refused: true, rule: D59}
  - {discard: [], by: p2}
  - {discard: [Blitz], by: p1, refused: true, rule: D59}
  - end: regroup
  - pass: turn
  - pass: turn
expect: {p1.hand: 10, p1.online: [Ogremon], p1.offline: [Meat, Flood], p2.hand: 10, p2.online: 10}
---
playmat: 1
name: D59 a refused move leaves the same player to move
game: digibattle
phase: regroup
p1: {duel: [Agumon]}
p2: {duel: [Gabumon]}
moves:
  - {discard: [Meat], by: p2, refused: true, rule: D15}
expect: {to_move: p1}
---
playmat: 1
name: D60 a short Online costs the stack and the Power Port, even to a winner
game: digibattle
phase: battle
p1: {duel: [Gabumon, Garurumon], port: [Meat], hand: 7, online: 2, offline: 17}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
expect:
  p1.points: 100
  p1.duel: [Gabumon]
  p1.port: []
  p1.offline: []
  p1.hand: 10
  p1.online: 18
  p1.shuffles: 1
---
playmat: 1
name: D60 D61 the hand and the last cards of Online are kept out of the shuffle
game: digibattle
phase: regroup
p1:
  duel: [Agumon]
  hand: [Meat, Flood, Blitz, Pluck, Palmon, Apemon, Leomon]
  online: [Greymon, Meramon]
  offline: 15
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
expect:
  p1.hand: [Meat, Flood, Blitz, Pluck, Palmon, Apemon, Leomon, Greymon, Meramon, Rockmon]
  p1.online: 14
---
playmat: 1
name: D62 by default Online may stand at 0, and then pays for nothing
game: digibattle
p1: {duel: [Agumon], prepared: [Greymon], online: 2, hand: [Digi-Duel]}
p2: {duel: [Gabumon]}
moves:
  - {digivolve: Greymon, expect: {p1.online: 0, p1.top: Greymon, p1.shuffles: 0}}
  - pass: turn
  - {play: Digi-Duel, refused: true, rule: D43}
---
playmat: 1
name: D62 at zero, a Champion paid for with the last card is lost at once, with no draw
game: digibattle
options: {reshuffle: at_zero}
p1: {duel: [Agumon], prepared: [Greymon], online: 2, offline: 5, hand: 4}
p2: {duel: [Gabumon]}
moves:
  - digivolve: Greymon
    expect: {p1.duel: [Agumon], p1.online: 8, p1.offline: 0, p1.hand: 4}
---
playmat: 1
name: D62 at zero, so is a card whose cost empties Online
game: digibattle
options: {reshuffle: at_zero}
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Digi-Duel], online: 3}
p2: {duel: [Gabumon]}
moves:
  - {play: Digi-Duel, expect: {p1.duel: [Agumon], p1.port: [], p1.online: 5, phase: battle}}
---
playmat: 1
name: D62 at zero, Blitz can cost the winner their stack, but not their points
game: digibattle
options: {reshuffle: at_zero}
phase: battle
p1: {duel: [Gabumon, Garurumon], online: 3}
p2: {duel: [Agumon], port: [Blitz]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 100, p1.duel: [Gabumon], p1.online: 4}
---
playmat: 1
name: D62 at zero, a draw that takes the last card reshuffles
game: digibattle
options: {reshuffle: at_zero}
phase: regroup
p1: {duel: [Agumon, Greymon], hand: 8, online: 2, offline: 5}
p2: {duel: [Agumon, Greymon], hand: 8, online: 3, offline: 5}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
expect: {p1.hand: 10, p1.online: 6, p1.top: Agumon, p2.online: 1, p2.top: Greymon}
---
playmat: 1
name: D63 one Rookie may be laid on a fighting Rookie, after the draw
game: digibattle
phase: regroup
p1:
  duel: [Agumon]
  hand: [Palmon, Greymon]
  online: [Biyomon, Meat, Flood, Blitz, Pluck, Apemon, Leomon, Unimon]
p2: {duel: [Gabumon, Garurumon], hand: [Palmon]}
moves:
  - {swap: Palmon, by: p1, refused: true, rule: D59}
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {swap: Palmon, by: p2, refused: true, rule: D63}
  - {swap: Greymon, by: p1, refused: true, rule: D63}
  - {swap: Biyomon, by: p1}
  - {swap: Palmon, by: p1, refused: true, rule: D63}
expect: {p1.swapped: [Biyomon], p1.top: Agumon, p1.hand: 9}
---
playmat: 1
name: D64 the new Rookie shows with its owner's turn, even a pass, and is no digivolution
game: digibattle
phase: regroup
p1: {duel: [Agumon]}
p2: {duel: [Gabumon], hand: [Palmon, Crest of Sincerity], port: [Crest Tag], online: 20}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {swap: Palmon, by: p2}
  - {end: regroup, expect: {p2.top: Gabumon}}
  - pass: turn
    expect: {p2.top: Gabumon, p2.swapped: [Palmon], p2.offline: [], p1.power: 230}
  - {pass: turn, expect: {p2.duel: [Palmon], p2.offline: [Gabumon], p1.power: 140}}
  - pass: turn
  - {play: Crest of Sincerity, expect: {p2.power: 180}}
---
playmat: 1
name: D65 after a swap, the prepared card must fit the new Rookie
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Gabumon, Greymon, Garurumon], online: 20}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {swap: Gabumon, by: p1}
  - {prepare: Greymon, by: p1, refused: true, rule: D16}
  - {prepare: Garurumon, by: p1}
  - end: regroup
  - {digivolve: Garurumon, expect: {p1.duel: [Gabumon, Garurumon], p1.offline: 3}}
---
playmat: 1
name: D65 nor can a swap strand a card that is already prepared
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Gabumon, Greymon], online: 20}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Greymon, by: p1}
  - {swap: Gabumon, by: p1, refused: true, rule: D16}
---
playmat: 1
name: D66 the winner is first in both phases of the next duel
game: digibattle
phase: battle
p1: {duel: [Agumon]}
p2: {duel: [Gabumon]}
moves:
  - pass: turn
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {end: regroup, expect: {phase: digivolve, to_move: p2, turn: 2}}
  - pass: turn
  - pass: turn
expect: {phase: battle, to_move: p2}
