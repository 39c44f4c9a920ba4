playmat: 1
name: Duel 3, where a Champion beats a Mega and wins the game
game: digibattle
p1:
  duel: [Tentomon St-07, Kabuterimon St-08, MegaKabuterimon St-28]
  prepared: [HerculesKabuterimon St-33, Digivice Red & Green St-61]
  hand: [Metal Attack St-53, Unimon St-16]
  points: 600
p2: {duel: [Gomamon St-11], prepared: [Ikkakumon St-12], hand: [Green Offensive St-51], points: 700}
moves:
  - digivolve: HerculesKabuterimon St-33
    expect: {p1.points: 900, p1.power: 300, p2.power: 140}
  - {digivolve: Ikkakumon St-12, expect: {p1.power: 300, p2.power: 210, p2.online: 9}}
  - {play: Metal Attack St-53, pick: [Unimon], expect: {p1.power: 350, p2.power: 210}}
  - {play: Green Offensive St-51, expect: {p1.power: 350, p2.power: 360}}
  - pass: turn
  - pass: turn
expect: {winner: p2, p2.points: 1000, p1.points: 900}
---
playmat: 1
name: Duel 3, where the Mega's bonus wins from 700
game: digibattle
p1:
  duel: [Tentomon St-07, Kabuterimon St-08, MegaKabuterimon St-28]
  prepared: [HerculesKabuterimon St-33, Digivice Red & Green St-61]
  hand: [Metal Attack St-53, Unimon St-16]
  points: 700
p2: {duel: [Gomamon St-11], prepared: [Ikkakumon St-12], hand: [Green Offensive St-51], points: 700}
moves:
  - digivolve: HerculesKabuterimon St-33
  - {digivolve: Ikkakumon St-12, refused: true}
expect: {winner: p1, p1.points: 1000, p2.top: Gomamon}
