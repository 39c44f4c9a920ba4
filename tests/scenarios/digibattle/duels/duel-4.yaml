playmat: 1
name: Duel 4, a tie after which the lasting cards stay
game: digibattle
phase: regroup
p1:
  duel: [Biyomon St-03, Birdramon St-04]
  hand: [Garudamon Bo-89, Crest Tag Bo-99, Crest of Sincerity Bo-102, Black Gears Bo-104, Bomb Dive Bo-52, Floramon Bo-81, Woodmon Bo-86, Deramon Bo-91, Cherrymon Bo-92, Puppetmon Bo-96]
  online: 12
  offline: 6
  points: 100
p2:
  duel: [Gomamon St-11]
  hand: [Coelamon St-36, Depth Charge Bo-54, Option Eater Bo-49, Aquatic Attack Bo-45, Crabmon Bo-28, Gesomon Bo-30, Zudomon St-38, Dragomon Bo-33, Pukumon St-40, Fly-Trap Bo-43]
  online: 12
  offline: 7
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Coelamon St-36, by: p2}
  - {prepare: Garudamon Bo-89, with: Crest Tag Bo-99, by: p1}
  - end: regroup
  - {digivolve: Garudamon Bo-89, expect: {p1.power: 260, p2.power: 140}}
  - {digivolve: Coelamon St-36, expect: {p1.power: 460, p2.power: 410}}
  - {play: Crest of Sincerity Bo-102, expect: {p1.power: 560, p2.power: 410}}
  - {play: Depth Charge Bo-54, expect: {p1.power: 280, p2.power: 410}}
  - {play: Black Gears Bo-104, expect: {p1.power: 380, p2.power: 410}}
  - play: Option Eater Bo-49
    pick: [Crest of Sincerity]
    expect: {p1.power: 330, p2.power: 410}
  - {play: Bomb Dive Bo-52, expect: {p1.power: 430, p2.power: 410}}
  - {play: Aquatic Attack Bo-45, expect: {p1.power: 430, p2.power: 430}}
  - pass: turn
  - pass: turn
    expect:
      p1.hand: 5
      p1.online: 12
      p1.offline: 9
      p1.duel: 3
      p1.port: 1
      p2.hand: 6
      p2.online: 10
      p2.offline: 11
      p2.duel: 2
      p2.port: 1
      p1.points: 100
      p2.points: 0
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
expect:
  to_move: p1
  p1.top: Garudamon
  p2.top: Coelamon
  p1.port: [Crest Tag]
  p2.port: [Aquatic Attack]
---
playmat: 1
name: Duel 4, with lasting cards discarded
game: digibattle
options: {lasting_options: discard}
phase: regroup
p1:
  duel: [Biyomon St-03, Birdramon St-04]
  hand: [Garudamon Bo-89, Crest Tag Bo-99, Crest of Sincerity Bo-102, Black Gears Bo-104, Bomb Dive Bo-52, Floramon Bo-81, Woodmon Bo-86, Deramon Bo-91, Cherrymon Bo-92, Puppetmon Bo-96]
  online: 12
  offline: 6
  points: 100
p2:
  duel: [Gomamon St-11]
  hand: [Coelamon St-36, Depth Charge Bo-54, Option Eater Bo-49, Aquatic Attack Bo-45, Crabmon Bo-28, Gesomon Bo-30, Zudomon St-38, Dragomon Bo-33, Pukumon St-40, Fly-Trap Bo-43]
  online: 12
  offline: 7
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Coelamon St-36, by: p2}
  - {prepare: Garudamon Bo-89, with: Crest Tag Bo-99, by: p1}
  - end: regroup
  - {digivolve: Garudamon Bo-89, expect: {p1.power: 260, p2.power: 140}}
  - {digivolve: Coelamon St-36, expect: {p1.power: 460, p2.power: 410}}
  - {play: Crest of Sincerity Bo-102, expect: {p1.power: 560, p2.power: 410}}
  - {play: Depth Charge Bo-54, expect: {p1.power: 280, p2.power: 410}}
  - {play: Black Gears Bo-104, expect: {p1.power: 380, p2.power: 410}}
  - play: Option Eater Bo-49
    pick: [Crest of Sincerity]
    expect: {p1.power: 330, p2.power: 410}
  - {play: Bomb Dive Bo-52, expect: {p1.power: 430, p2.power: 410}}
  - {play: Aquatic Attack Bo-45, expect: {p1.power: 430, p2.power: 430}}
  - pass: turn
  - pass: turn
    expect:
      p1.hand: 5
      p1.online: 12
      p1.offline: 10
      p1.duel: 3
      p1.port: 0
      p2.hand: 6
      p2.online: 10
      p2.offline: 12
      p2.duel: 2
      p2.port: 0
      p1.points: 100
      p2.points: 0
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
expect: {to_move: p1, p1.top: Garudamon, p2.top: Coelamon, p1.port: [], p2.port: []}
