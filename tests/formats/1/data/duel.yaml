playmat: 1
game: digibattle
turn: 1
phase: digivolve
first: p1
to_move: p1
options: {}
p1:
  duel: [Biyomon St-03]
  hand: []
  online: [Rockmon St-22, Rockmon St-22, Rockmon St-22]
  offline: []
  port: []
  points: 300
  played: []
p2:
  duel: [Agumon St-01]
  hand: []
  online: [Rockmon St-22, Rockmon St-22, Rockmon St-22]
  offline: []
  port: []
  points: 0
  played: []
play_order: []
seed: 0
chance: [0, 0, 0, 0, 0, 0]
