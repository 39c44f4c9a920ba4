playmat: 1
name: Duel 1, as the Rookies are revealed
game: digibattle
p1: {duel: [Agumon St-01]}
p2: {duel: [Gabumon St-05]}
expect: {p1.power: 230, p2.power: 350, phase: digivolve, to_move: p1}
---
playmat: 1
name: Duel 1, and on into Duel 2 in the same game
game: digibattle
p1:
  duel: [Agumon St-01]
  prepared: [Greymon St-02]
  hand: [Yellow Offensive St-50, Blitz St-52, Otamamon St-24, Starmon St-26, Biyomon St-03, Palmon St-09, Birdramon St-04, Zudomon St-38, Octomon St-37]
  online: 19
p2:
  duel: [Gabumon St-05]
  prepared: [Garurumon St-06]
  hand: [Metal Attack St-53, Unimon St-16, WereGarurumon St-47, Wizardmon St-44, Digi-Duel St-58, Downgrade St-57, Apemon St-43, Bakemon St-45, Patamon St-13]
  online: 19
moves:
  - {digivolve: Greymon St-02, expect: {p1.power: 340, p2.power: 350, p1.online: 17}}
  - {digivolve: Garurumon St-06, expect: {p1.power: 340, p2.power: 410, p2.online: 17}}
  - {play: Yellow Offensive St-50, expect: {p1.power: 420, p2.power: 410}}
  - {play: Metal Attack St-53, pick: [Unimon], expect: {p1.power: 420, p2.power: 460}}
  - play: Blitz St-52
  - {pass: turn, expect: {p1.power: 420, p2.power: 460}}
  - pass: turn
    expect:
      p1.hand: 7
      p1.online: 17
      p1.offline: 5
      p1.duel: 1
      p1.port: 0
      p2.hand: 7
      p2.online: 14
      p2.offline: 7
      p2.duel: 2
      p2.port: 0
      p1.points: 0
      p2.points: 100
  - {discard: [], by: p1}
  - by: p2
    discard: []
    expect:
      p1.hand: 10
      p1.online: 14
      p1.offline: 5
      p1.duel: 1
      p1.port: 0
      p2.hand: 10
      p2.online: 11
      p2.offline: 7
      p2.duel: 2
      p2.port: 0
  - {swap: Otamamon St-24, by: p1}
  - {prepare: WereGarurumon St-47, by: p2}
  - {prepare: Starmon St-26, by: p1}
  - end: regroup
  - digivolve: WereGarurumon St-47
    pick: [Wizardmon St-44]
    expect: {p1.top: Agumon, p1.power: 140, p2.power: 230, p2.port: [Wizardmon]}
  - {digivolve: Starmon St-26, expect: {p1.power: 460, p2.power: 400, p1.online: 12}}
  - {play: Digi-Duel St-58, expect: {p2.online: 8}}
  - {pass: turn, expect: {p1.power: 460, p2.power: 400}}
  - play: Downgrade St-57
    pick: [Apemon, Starmon]
    expect: {p1.top: Otamamon, p1.power: 120, p2.power: 470}
  - pass: turn
    expect:
      p1.hand: 8
      p1.online: 12
      p1.offline: 9
      p1.duel: 1
      p1.port: 0
      p2.hand: 5
      p2.online: 8
      p2.offline: 14
      p2.duel: 3
      p2.port: 0
      p1.points: 0
      p2.points: 300
