playmat: 1
name: Duel 2, where three discards leave Online at 0 and WereGarurumon stays
game: digibattle
phase: regroup
p2:
  duel: [Agumon St-01]
  hand: [Otamamon St-24, Starmon St-26, Biyomon St-03, Palmon St-09, Birdramon St-04, Zudomon St-38, Octomon St-37]
  online: 17
  offline: 5
p1:
  duel: [Gabumon St-05, Garurumon St-06]
  hand: [WereGarurumon St-47, Wizardmon St-44, Digi-Duel St-58, Downgrade St-57, Apemon St-43, Bakemon St-45, Patamon St-13, Gekomon St-27, Okuwamon St-31, Tentomon St-07]
  online: 11
  offline: 7
  points: 100
moves:
  - {discard: [], by: p2}
  - {discard: [], by: p1}
  - {swap: Otamamon St-24, by: p2}
  - {prepare: Starmon St-26, by: p2}
  - {prepare: WereGarurumon St-47, by: p1}
  - end: regroup
  - digivolve: WereGarurumon St-47
    pick: [Wizardmon St-44]
    expect: {p2.top: Agumon, p2.power: 140, p1.power: 230, p1.port: [Wizardmon]}
  - {digivolve: Starmon St-26, expect: {p2.power: 460, p1.power: 400, p2.online: 12}}
  - {play: Digi-Duel St-58, expect: {p1.online: 8}}
  - {pass: turn, expect: {p2.power: 460, p1.power: 400}}
  - play: Downgrade St-57
    pick: [Apemon, Starmon]
    expect: {p2.top: Otamamon, p2.power: 120, p1.power: 470}
  - pass: turn
    expect:
      p2.hand: 8
      p2.online: 12
      p2.offline: 9
      p2.duel: 1
      p2.port: 0
      p1.hand: 5
      p1.online: 8
      p1.offline: 14
      p1.duel: 3
      p1.port: 0
      p2.points: 0
      p1.points: 300
  - {discard: [Bakemon, Patamon, Gekomon], by: p1}
  - {discard: [], by: p2}
expect: {p1.hand: 10, p1.online: 0, p1.offline: 17, p1.duel: 3, p1.port: 0, p1.top: WereGarurumon}
---
playmat: 1
name: Duel 2, where four discards cost a reshuffle, with forced picks left out
game: digibattle
phase: regroup
p2:
  duel: [Agumon St-01]
  hand: [Otamamon St-24, Starmon St-26, Biyomon St-03, Palmon St-09, Birdramon St-04, Zudomon St-38, Octomon St-37]
  online: 17
  offline: 5
p1:
  duel: [Gabumon St-05, Garurumon St-06]
  hand: [WereGarurumon St-47, Wizardmon St-44, Digi-Duel St-58, Downgrade St-57, Apemon St-43, Bakemon St-45, Patamon St-13, Gekomon St-27, Okuwamon St-31, Tentomon St-07]
  online: 11
  offline: 7
  points: 100
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: WereGarurumon St-47, by: p1}
  - {swap: Otamamon St-24, by: p2}
  - {prepare: Starmon St-26, by: p2}
  - end: regroup
  - digivolve: WereGarurumon St-47
    expect: {p2.top: Agumon, p2.power: 140, p1.power: 230, p1.port: [Wizardmon]}
  - {digivolve: Starmon St-26, expect: {p2.power: 460, p1.power: 400, p2.online: 12}}
  - {play: Digi-Duel St-58, expect: {p1.online: 8}}
  - {pass: turn, expect: {p2.power: 460, p1.power: 400}}
  - play: Downgrade St-57
    pick: [Apemon]
    expect: {p2.top: Otamamon, p2.power: 120, p1.power: 470}
  - pass: turn
    expect:
      p2.hand: 8
      p2.online: 12
      p2.offline: 9
      p2.duel: 1
      p2.port: 0
      p1.hand: 5
      p1.online: 8
      p1.offline: 14
      p1.duel: 3
      p1.port: 0
      p2.points: 0
      p1.points: 300
  - {discard: [], by: p2}
  - {discard: [Bakemon, Patamon, Gekomon, Okuwamon], by: p1}
expect: {p1.hand: 10, p1.online: 19, p1.offline: 0, p1.duel: 1, p1.port: 0, p1.top: Gabumon}
---
playmat: 1
name: Duel 2, where three discards reshuffle at zero
game: digibattle
options: {reshuffle: at_zero}
phase: regroup
p2:
  duel: [Agumon St-01]
  hand: [Otamamon St-24, Starmon St-26, Biyomon St-03, Palmon St-09, Birdramon St-04, Zudomon St-38, Octomon St-37]
  online: 17
  offline: 5
p1:
  duel: [Gabumon St-05, Garurumon St-06]
  hand: [WereGarurumon St-47, Wizardmon St-44, Digi-Duel St-58, Downgrade St-57, Apemon St-43, Bakemon St-45, Patamon St-13, Gekomon St-27, Okuwamon St-31, Tentomon St-07]
  online: 11
  offline: 7
  points: 100
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: WereGarurumon St-47, by: p1}
  - {swap: Otamamon St-24, by: p2}
  - {prepare: Starmon St-26, by: p2}
  - end: regroup
  - digivolve: WereGarurumon St-47
    pick: [Wizardmon St-44]
    expect: {p2.top: Agumon, p2.power: 140, p1.power: 230, p1.port: [Wizardmon]}
  - {digivolve: Starmon St-26, expect: {p2.power: 460, p1.power: 400, p2.online: 12}}
  - {play: Digi-Duel St-58, expect: {p1.online: 8}}
  - {pass: turn, expect: {p2.power: 460, p1.power: 400}}
  - play: Downgrade St-57
    pick: [Apemon, Starmon]
    expect: {p2.top: Otamamon, p2.power: 120, p1.power: 470}
  - pass: turn
    expect:
      p2.hand: 8
      p2.online: 12
      p2.offline: 9
      p2.duel: 1
      p2.port: 0
      p1.hand: 5
      p1.online: 8
      p1.offline: 14
      p1.duel: 3
      p1.port: 0
      p2.points: 0
      p1.points: 300
  - {discard: [Bakemon, Patamon, Gekomon], by: p1}
  - {discard: [], by: p2}
expect: {p1.hand: 10, p1.online: 19, p1.offline: 0, p1.duel: 1, p1.port: 0, p1.top: Gabumon}
---
playmat: 1
name: Duel 2, where Downgrade comes first and Digi-Duel too late
game: digibattle
phase: regroup
p2:
  duel: [Agumon St-01]
  hand: [Otamamon St-24, Starmon St-26, Biyomon St-03, Palmon St-09, Birdramon St-04, Zudomon St-38, Octomon St-37]
  online: 17
  offline: 5
p1:
  duel: [Gabumon St-05, Garurumon St-06]
  hand: [WereGarurumon St-47, Wizardmon St-44, Digi-Duel St-58, Downgrade St-57, Apemon St-43, Bakemon St-45, Patamon St-13, Gekomon St-27, Okuwamon St-31, Tentomon St-07]
  online: 11
  offline: 7
  points: 100
moves:
  - {discard: [], by: p2}
  - {discard: [], by: p1}
  - {swap: Otamamon St-24, by: p2}
  - {prepare: Starmon St-26, by: p2}
  - {prepare: WereGarurumon St-47, by: p1}
  - end: regroup
  - digivolve: WereGarurumon St-47
    pick: [Wizardmon St-44]
    expect: {p2.top: Agumon, p2.power: 140, p1.power: 230, p1.port: [Wizardmon]}
  - {digivolve: Starmon St-26, expect: {p2.power: 460, p1.power: 400, p2.online: 12}}
  - {play: Downgrade St-57, pick: [Apemon]}
  - pass: turn
  - {play: Digi-Duel St-58, refused: true, rule: D42}
  - {pass: turn, expect: {p1.points: 200}}
