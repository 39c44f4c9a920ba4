# The position in the README's second picture:
# playmat picture docs/digibattle-table.yaml docs/digibattle-table.png --size 1920x1080
playmat: 1
name: Garudamon against Coelamon
game: digibattle
turn: 5
p1:
  duel: [Biyomon St-03, Birdramon St-04]
  prepared: [Garudamon Bo-89, Crest Tag]
  hand: [Crest of Sincerity, Black Gears, Bomb Dive, Floramon, Phoenixmon, Gryphonmon, Digivice Red & Green, Green Offensive]
  online: 12
  offline: [Mushroomon, Yellow Offensive, Organic Enhancer, Puppetmon, Power Freeze, Crest of Courage]
  points: 400
p2:
  duel: [Gomamon St-11]
  prepared: [Coelamon St-36]
  hand: [Depth Charge, Aquatic Attack, Option Eater, Crabmon, Syakomon, Pukumon, Digivice Red, Fly-Trap, Even Steven]
  online: [Red Offensive, Metal Attack, MarineAngemon, MetalSeadramon, Counter Attack, Green Offensive, Yellow Offensive]
  offline: [Digivice Green & Yellow, Digivice Red & Green]
  points: 600
moves:
  - digivolve: Garudamon
  - digivolve: Coelamon
  - play: Crest of Sincerity
  - play: Depth Charge
  - play: Black Gears
  - play: Aquatic Attack
