playmat: 1
name: Magnadramon Bo-17 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Tentomon, Kabuterimon, Angewomon], prepared: [Magnadramon, Digivice Red]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Magnadramon, expect: {p1.points: 300, p1.port: [Digivice Red]}}
---
playmat: 1
name: MetalEtemon Bo-27 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Tentomon, Kuwagamon, Okuwamon], prepared: [MetalEtemon], hand: [Zudomon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: MetalEtemon, expect: {p1.points: 300, p1.port: [Zudomon]}}
---
playmat: 1
name: MarineAngemon Bo-34 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Crabmon, Seadramon, MegaSeadramon], prepared: [MarineAngemon, Digivice Red]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: MarineAngemon, expect: {p1.points: 300, p1.port: [Digivice Red]}}
---
playmat: 1
name: MetalSeadramon Bo-35 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Crabmon, Seadramon, MegaSeadramon], prepared: [MetalSeadramon], hand: [Scorpiomon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: MetalSeadramon, expect: {p1.points: 300, p1.port: [Scorpiomon]}}
---
playmat: 1
name: SkullMammothmon Bo-40 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Gabumon, Garurumon, Mammothmon], prepared: [SkullMammothmon, Digivice Red]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: SkullMammothmon, expect: {p1.points: 300, p1.port: [Digivice Red]}}
---
playmat: 1
name: Boltmon Bo-41 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Agumon, Meramon, SkullMeramon], prepared: [Boltmon], hand: [Pumpkinmon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Boltmon, expect: {p1.points: 300, p1.port: [Pumpkinmon]}}
---
playmat: 1
name: Piedmon Bo-42 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Agumon, Devimon, Myotismon Bo-76], prepared: [Piedmon], hand: [Zudomon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Piedmon, expect: {p1.points: 300, p1.port: [Zudomon]}}
---
playmat: 1
name: Fly-Trap Bo-43 adds 50 only against Fly, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Fly-Trap]}
p2: {duel: [Biyomon], hand: [Fly-Trap]}
moves:
  - {play: Fly-Trap, expect: {p1.power: 190}}
  - {play: Fly-Trap, expect: {p2.power: 140}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Fly-Trap], p2.port: [Fly-Trap]}
---
playmat: 1
name: Coral Rip Bo-44 adds 50 only against Swim, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Coral Rip]}
p2: {duel: [Gomamon], hand: [Coral Rip]}
moves:
  - {play: Coral Rip, expect: {p1.power: 190}}
  - {play: Coral Rip, expect: {p2.power: 140}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Coral Rip], p2.port: [Coral Rip]}
---
playmat: 1
name: Aquatic Attack Bo-45 adds 20, gives Swim, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Aquatic Attack]}
p2: {duel: [Agumon]}
moves:
  - {play: Aquatic Attack, expect: {p1.power: 160, p1.abilities: [swim], p2.abilities: []}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Aquatic Attack]}
---
playmat: 1
name: Fly Away Bo-46 adds 20, gives Fly, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Fly Away]}
p2: {duel: [Agumon]}
moves:
  - {play: Fly Away, expect: {p1.power: 160, p1.abilities: [fly], p2.abilities: []}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Fly Away]}
---
playmat: 1
name: Iron Drill Bo-47 adds 20, gives Dig, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Iron Drill]}
p2: {duel: [Agumon]}
moves:
  - {play: Iron Drill, expect: {p1.power: 160, p1.abilities: [dig], p2.abilities: []}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Iron Drill]}
---
playmat: 1
name: Organic Enhancer Bo-48 adds 20 to Vegetation and to Insectoids, and lasts
game: digibattle
phase: battle
p1: {duel: [Palmon], hand: [Organic Enhancer]}
p2: {duel: [Tentomon], hand: [Organic Enhancer]}
moves:
  - {play: Organic Enhancer, expect: {p1.power: 150}}
  - {play: Organic Enhancer, expect: {p2.power: 120}}
  - pass: turn
  - pass: turn
expect: {p2.port: [Organic Enhancer]}
---
playmat: 1
name: Organic Enhancer Bo-48 adds nothing to a Reptile
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Organic Enhancer]}
p2: {duel: [Palmon]}
moves:
  - {play: Organic Enhancer, expect: {p1.power: 140}}
---
playmat: 1
name: Option Eater Bo-49 voids their Power Blast or Force FX, even a lasting one
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Option Eater], port: [Blitz]}
p2: {duel: [Gabumon], port: [Crest Tag, Fly Away, Red Offensive]}
moves:
  - {play: Option Eater, pick: Fly Away, offered: [Fly Away, Red Offensive]}
expect: {p2.power: 350, p2.offline: [Fly Away], p1.offline: [Option Eater]}
---
playmat: 1
name: Power Freeze Bo-50 voids their Digivolve option or Force FX
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Power Freeze], port: [Red Offensive]}
p2: {duel: [Gabumon], port: [Crest Tag, Fly Away, Green Offensive]}
moves:
  - {play: Power Freeze, pick: Green Offensive, offered: [Crest Tag, Green Offensive]}
expect: {p2.power: 370, p2.offline: [Green Offensive], p1.offline: [Power Freeze]}
---
playmat: 1
name: Even Steven Bo-51 calls off a duel that was being lost
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Even Steven], port: [Flood]}
p2: {duel: [Gabumon, Garurumon], port: [Meat]}
moves:
  - play: Even Steven
expect:
  phase: regroup
  p2.points: 0
  p1.top: Greymon
  p1.offline: [Flood, Even Steven]
  p2.offline: [Meat]
---
playmat: 1
name: Bomb Dive Bo-52 adds 100 against green and against yellow
game: digibattle
phase: battle
p1: {duel: [Patamon], hand: [Bomb Dive]}
p2: {duel: [DemiDevimon], hand: [Bomb Dive]}
moves:
  - {play: Bomb Dive, expect: {p1.power: 250}}
  - {play: Bomb Dive, expect: {p2.power: 350}}
---
playmat: 1
name: Bomb Dive Bo-52 adds nothing against red, whatever the attack, and needs Fly
game: digibattle
phase: battle
p1: {duel: [Biyomon], hand: [Bomb Dive], port: [Green Offensive]}
p2: {duel: [Agumon], hand: [Bomb Dive, Fly Away]}
moves:
  - {play: Bomb Dive, expect: {p1.power: 240}}
  - {play: Bomb Dive, refused: true, rule: D42}
  - play: Fly Away
  - pass: turn
  - {play: Bomb Dive, expect: {p2.port: [Fly Away, Bomb Dive]}}
---
playmat: 1
name: Digiruption Bo-53 doubles only against green
game: digibattle
phase: battle
p1: {duel: [Kunemon], hand: [Digiruption]}
p2: {duel: [Gotsumon], hand: [Digiruption]}
moves:
  - {play: Digiruption, expect: {p1.power: 480}}
  - {play: Digiruption, expect: {p2.power: 100}}
---
playmat: 1
name: Digiruption Bo-53 needs Dig
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Digiruption]}
p2: {duel: [Gotsumon]}
moves:
  - {play: Digiruption, refused: true, rule: D42}
---
playmat: 1
name: Depth Charge Bo-54 halves only a red opponent
game: digibattle
phase: battle
p1: {duel: [Otamamon], hand: [Depth Charge]}
p2: {duel: [Gomamon], hand: [Depth Charge]}
moves:
  - {play: Depth Charge, expect: {p2.power: 175, p1.power: 120}}
  - {play: Depth Charge, expect: {p2.power: 175, p1.power: 120}}
---
playmat: 1
name: Depth Charge Bo-54 needs Swim
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Depth Charge]}
p2: {duel: [Gomamon]}
moves:
  - {play: Depth Charge, refused: true, rule: D42}
