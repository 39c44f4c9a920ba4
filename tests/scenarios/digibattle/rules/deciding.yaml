playmat: 1
name: D50 D51 D54 the higher power scores from its own chart, and a losing Rookie stays
game: digibattle
phase: battle
p1: {duel: [Agumon], points: 300}
p2: {duel: [Gabumon, Garurumon], points: 100}
moves:
  - pass: turn
  - pass: turn
expect: {p2.points: 200, p1.points: 300, p1.duel: [Agumon], p1.offline: [], p2.duel: 2}
---
playmat: 1
name: D51 D54 a Rookie that beats a Mega scores 400, and the loser keeps only the Rookie
game: digibattle
phase: battle
p1: {duel: [Gabumon]}
p2: {duel: [Tentomon, Kabuterimon, MegaKabuterimon, HerculesKabuterimon], port: [Red Offensive]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 400, p2.duel: [Tentomon], p2.offline: 4}
---
playmat: 1
name: D51 the level is the one at the end of the battle
game: digibattle
phase: battle
p1: {duel: [Gabumon], hand: [Downgrade, Meat]}
p2: {duel: [Agumon, Greymon]}
moves:
  - play: Downgrade
  - pass: turn
  - pass: turn
expect: {p1.points: 100}
---
playmat: 1
name: D52 the chart is doubled, then extras are added, and the total is left alone
game: digibattle
phase: battle
p1:
  duel: [Agumon, Numemon]
  port: [Crest Tag, Crest of Friendship, Yellow Offensive, Digi-Duel]
  points: 100
p2: {duel: [Gabumon, Garurumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 700}
---
playmat: 1
name: D53 both players' effects take cards, or as many as there are
game: digibattle
phase: battle
p1: {duel: [Biyomon, Nanimon], online: 2}
p2: {duel: [Gabumon], port: [Blitz], online: [Meat, Flood]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 100, p2.online: [Flood], p1.online: 0, p1.offline: 2, p1.top: Nanimon}
---
playmat: 1
name: D53 D62 the winner's effect comes first, so a reshuffle that it causes takes Blitz away
game: digibattle
options: {reshuffle: at_zero}
phase: battle
p1: {duel: [Biyomon, Nanimon]}
p2: {duel: [Gabumon], port: [Blitz], online: 1}
moves:
  - pass: turn
  - pass: turn
expect: {p2.online: 2, p2.shuffles: 1, p1.online: 10}
---
playmat: 1
name: D55 D66 a tie gives no points, keeps both stacks and keeps the first player
game: digibattle
phase: battle
first: p2
p1: {duel: [Agumon, Greymon], port: [Blitz]}
p2: {duel: [Agumon, Greymon]}
moves:
  - pass: turn
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
expect: {p1.points: 0, p2.points: 0, p1.duel: 2, p2.duel: 2, to_move: p2, p2.offline: 0}
---
playmat: 1
name: D56 a tie with Bakemon costs everything above the Rookie, and only the other player
game: digibattle
phase: battle
p1: {duel: [DemiDevimon, Bakemon]}
p2:
  duel: [Kunemon, Ogremon, Minotarumon]
  port: [Red Offensive, Crest of Courage, Fly Away, Iron Drill]
moves:
  - {pass: turn, expect: {p1.power: 370, p2.power: 370}}
  - {pass: turn, expect: {p2.duel: [Kunemon], p1.top: Bakemon, p1.points: 0}}
---
playmat: 1
name: D56 two Bakemon hit each other
game: digibattle
phase: battle
p1: {duel: [DemiDevimon, Bakemon]}
p2: {duel: [DemiDevimon, Bakemon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.duel: [DemiDevimon], p2.duel: [DemiDevimon], p1.points: 0, p2.points: 0}
---
playmat: 1
name: D57 D58 the Power Ports are cleared but for lasting cards, and a loser's Crest Tag goes
game: digibattle
phase: battle
p1: {duel: [Agumon], port: [Crest Tag, Meat, Red Offensive]}
p2: {duel: [Gabumon], port: [Crest Tag, Flood, Black Gears]}
moves:
  - pass: turn
  - pass: turn
expect:
  p1.port: [Meat]
  p1.offline: [Crest Tag, Red Offensive]
  p2.port: [Crest Tag, Flood]
  p2.offline: [Black Gears]
---
playmat: 1
name: D57 lasting cards go too where the players have agreed so
game: digibattle
options: {lasting_options: discard}
phase: battle
p1: {duel: [Agumon], port: [Meat]}
p2: {duel: [Gabumon], port: [Crest Tag, Flood]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.port: [], p2.port: [], p2.offline: [Crest Tag, Flood]}
---
playmat: 1
name: D58 the owner may send a lasting card Offline in the regroup, and draws nothing for it
game: digibattle
phase: regroup
p1: {duel: [Agumon], port: [Meat, Crest Tag, Flood], hand: 10}
p2: {duel: [Gabumon], hand: 10}
moves:
  - {discard: [Flood], by: p2, refused: true, rule: D15}
  - {discard: [Meat, Crest Tag], by: p1}
  - {discard: [], by: p2}
expect: {p1.port: [Flood], p1.offline: [Meat, Crest Tag], p1.online: 10}
---
playmat: 1
name: D58 Crest Tag leaves when a draw empties Online
game: digibattle
phase: regroup
p1: {duel: [Agumon], port: [Crest Tag, Meat], hand: 8, online: 2}
p2: {duel: [Gabumon], port: [Crest Tag], hand: 8, online: 3}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
expect: {p1.port: [Meat], p1.offline: [Crest Tag], p2.port: [Crest Tag]}
---
playmat: 1
name: D58 and when a cost does, in the middle of a battle
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], port: [Crest Tag], hand: [Digi-Duel], online: 3}
p2: {duel: [Gabumon]}
moves:
  - {play: Digi-Duel, expect: {p1.port: [Digi-Duel], p1.top: Greymon}}
---
playmat: 1
name: D58 a card that stays comes before the next duel's cards
game: digibattle
phase: battle
p1: {duel: [Gomamon], hand: [Depth Charge]}
p2: {duel: [Agumon], hand: [Fly Away]}
moves:
  - pass: turn
  - play: Fly Away
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
  - pass: turn
  - pass: turn
  - pass: turn
  - {play: Depth Charge, expect: {p2.power: 80}}
