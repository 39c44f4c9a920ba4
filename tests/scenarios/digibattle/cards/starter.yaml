playmat: 1
name: Nanimon St-15 takes their top Online card when it wins
game: digibattle
phase: battle
p1: {duel: [Biyomon, Nanimon]}
p2: {duel: [Gabumon], online: [Meat, Flood]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 100, p2.offline: [Meat], p2.online: [Flood], p1.online: 10}
---
playmat: 1
name: Nanimon St-15 takes nothing when it loses
game: digibattle
phase: battle
p1: {duel: [Biyomon, Nanimon]}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p2.points: 200, p2.online: 10, p1.online: 10}
---
playmat: 1
name: HerculesKabuterimon St-33 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Tentomon, Kuwagamon, Okuwamon], prepared: [HerculesKabuterimon, Digivice Red]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: HerculesKabuterimon, expect: {p1.points: 300, p1.port: [Digivice Red]}}
---
playmat: 1
name: SaberLeomon St-34 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Tentomon, Tortomon, Piximon], prepared: [SaberLeomon], hand: [Triceramon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: SaberLeomon, expect: {p1.points: 300, p1.port: [Triceramon]}}
---
playmat: 1
name: Pukumon St-40 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Gomamon, Octomon, Dragomon], prepared: [Pukumon], hand: [Zudomon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Pukumon, expect: {p1.points: 300, p1.port: [Zudomon]}}
---
playmat: 1
name: Bakemon St-45 puts them back to their Rookie in a tie
game: digibattle
phase: battle
p1: {duel: [DemiDevimon, Bakemon]}
p2: {duel: [Agumon, Greymon], port: [Red Offensive, Fly Away]}
moves:
  - {pass: turn, expect: {p1.power: 240, p2.power: 240}}
  - {pass: turn, expect: {p2.duel: [Agumon], p1.top: Bakemon}}
---
playmat: 1
name: Bakemon St-45 does nothing when it loses
game: digibattle
phase: battle
p1: {duel: [DemiDevimon, Bakemon]}
p2: {duel: [Agumon, Greymon]}
moves:
  - pass: turn
  - pass: turn
expect: {p2.top: Greymon, p1.top: DemiDevimon}
---
playmat: 1
name: Red Offensive St-49 picks that attack and leaves the battle type alone
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Red Offensive]}
p2: {duel: [Gabumon]}
moves:
  - {play: Red Offensive, expect: {p1.attack: red, p1.power: 140, p2.power: 350}}
---
playmat: 1
name: Yellow Offensive St-50 picks that attack and leaves the battle type alone
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Yellow Offensive]}
p2: {duel: [Gabumon]}
moves:
  - {play: Yellow Offensive, expect: {p1.attack: yellow, p1.power: 380, p2.power: 350}}
---
playmat: 1
name: Green Offensive St-51 picks that attack and leaves the battle type alone
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Green Offensive]}
p2: {duel: [Kunemon]}
moves:
  - {play: Green Offensive, expect: {p1.attack: green, p1.power: 230, p2.power: 160}}
---
playmat: 1
name: Blitz St-52 takes three cards from the winner, and none from a loser
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Blitz]}
p2: {duel: [Gabumon], hand: [Blitz], online: [Meat, Flood, Pluck, Palmon]}
moves:
  - play: Blitz
  - play: Blitz
  - pass: turn
  - pass: turn
expect: {p2.online: [Palmon], p1.online: 10}
---
playmat: 1
name: Metal Attack St-53 adds 50 for a card from hand
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Metal Attack, Meat, Greymon]}
p2: {duel: [Gabumon]}
moves:
  - play: Metal Attack
    pick: Greymon
    expect: {p1.power: 280, p1.hand: [Meat], p1.offline: [Greymon]}
---
playmat: 1
name: Counter Attack St-54 doubles only the lower level
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Counter Attack]}
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Counter Attack]}
moves:
  - {play: Counter Attack, expect: {p1.power: 680}}
  - {play: Counter Attack, expect: {p2.power: 470}}
---
playmat: 1
name: Counter Attack St-54 waits at equal levels, and is not for a Rookie to play
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Counter Attack]}
p2: {duel: [Gabumon, Garurumon], hand: [Downgrade, Meat, Counter Attack]}
moves:
  - {play: Counter Attack, expect: {p1.power: 340}}
  - {play: Downgrade, pick: [Meat, Garurumon]}
  - pass: turn
  - {play: Counter Attack, refused: true, rule: D42}
---
playmat: 1
name: To Champion St-55 trades an Ultimate for any Champion
game: digibattle
p1: {duel: [Agumon, Greymon, Triceramon], prepared: [Birdramon, To Champion]}
p2: {duel: [Agumon]}
moves:
  - digivolve: Birdramon
expect:
  p1.duel: [Agumon, Birdramon]
  p1.offline: [Greymon, Triceramon]
  p1.port: [To Champion]
  p1.online: 10
---
playmat: 1
name: Ultra Digivolve St-56 waives everything for the whole hand, even an empty one
game: digibattle
p1: {duel: [Agumon, Greymon], prepared: [Piximon, Ultra Digivolve], hand: [Meat, Flood]}
p2: {duel: [Agumon], prepared: [Greymon, Ultra Digivolve]}
moves:
  - {digivolve: Piximon, expect: {p1.top: Piximon, p1.hand: [], p1.offline: [Meat, Flood]}}
  - {digivolve: Greymon, expect: {p2.top: Greymon, p2.online: 10}}
---
playmat: 1
name: Downgrade St-57 costs a card, removes a Champion, and stays until the duel ends
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Downgrade, Meat, Flood]}
p2: {duel: [Otamamon, Starmon]}
moves:
  - {play: Downgrade, pick: [Flood, Starmon]}
expect: {p1.hand: [Meat], p1.port: [Downgrade], p2.offline: [Starmon], p1.power: 380, p2.power: 120}
---
playmat: 1
name: Digi-Duel St-58 costs three from Online, doubles a win, and is played once a duel
game: digibattle
phase: battle
p1: {duel: [Gabumon, Garurumon], hand: [Digi-Duel, Digi-Duel], points: 300, online: 20}
p2: {duel: [Agumon], hand: [Digi-Duel, Meat]}
moves:
  - {play: Digi-Duel, expect: {p1.online: 17, p1.offline: 3}}
  - {play: Digi-Duel, refused: true, rule: D42}
  - play: Meat
  - {play: Digi-Duel, refused: true, rule: D42}
  - pass: turn
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {end: regroup, expect: {p1.points: 500}}
  - pass: turn
  - pass: turn
  - {play: Digi-Duel, expect: {p1.port: [Digi-Duel]}}
---
playmat: 1
name: Digi-Duel St-58 comes too late after their pass, and does not double their win
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Digi-Duel]}
p2: {duel: [Gabumon, Garurumon], hand: [Digi-Duel, Meat]}
moves:
  - play: Digi-Duel
  - play: Meat
  - pass: turn
  - {play: Digi-Duel, refused: true, rule: D42}
  - {pass: turn, expect: {p2.points: 100, p1.points: 0}}
---
playmat: 1
name: Digivice Red St-59 leads to red Digimon only
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Digivice Red, MetalGreymon Bo-80, Triceramon, SkullGreymon]}
p2: {duel: [Agumon, Greymon], hand: [Digivice Red, MetalGreymon Bo-80]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Triceramon, with: Digivice Red, by: p1, refused: true, rule: D26}
  - {prepare: SkullGreymon, with: Digivice Red, by: p1, refused: true, rule: D26}
  - {prepare: MetalGreymon Bo-80, with: Digivice Red, by: p1}
  - {prepare: MetalGreymon Bo-80, with: Digivice Red, by: p2}
  - end: regroup
  - digivolve: MetalGreymon Bo-80
  - digivolve: MetalGreymon Bo-80
expect: {p1.top: MetalGreymon Bo-80, p2.top: MetalGreymon Bo-80, p1.port: [Digivice Red]}
---
playmat: 1
name: Digivice Green & Yellow St-60 leads to green and yellow Digimon only
game: digibattle
phase: regroup
p1:
  duel: [Agumon, Greymon]
  hand: [Digivice Green & Yellow, MetalGreymon Bo-80, Triceramon, SkullGreymon]
p2: {duel: [Agumon, Greymon], hand: [Digivice Green & Yellow, SkullGreymon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: MetalGreymon Bo-80, with: Digivice Green & Yellow, by: p1, refused: true, rule: D26}
  - {prepare: Triceramon, with: Digivice Green & Yellow, by: p1}
  - {prepare: SkullGreymon, with: Digivice Green & Yellow, by: p2}
  - end: regroup
  - digivolve: Triceramon
  - digivolve: SkullGreymon
expect: {p1.top: Triceramon, p2.top: SkullGreymon, p1.port: [Digivice Green & Yellow]}
---
playmat: 1
name: Digivice Red & Green St-61 leads to red and green Digimon only
game: digibattle
phase: regroup
p1:
  duel: [Agumon, Greymon]
  hand: [Digivice Red & Green, MetalGreymon Bo-80, Triceramon, SkullGreymon]
p2: {duel: [Agumon, Greymon], hand: [Digivice Red & Green, Triceramon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: SkullGreymon, with: Digivice Red & Green, by: p1, refused: true, rule: D26}
  - {prepare: MetalGreymon Bo-80, with: Digivice Red & Green, by: p1}
  - {prepare: Triceramon, with: Digivice Red & Green, by: p2}
  - end: regroup
  - digivolve: MetalGreymon Bo-80
  - digivolve: Triceramon
expect: {p1.top: MetalGreymon Bo-80, p2.top: Triceramon, p1.port: [Digivice Red & Green]}
---
playmat: 1
name: Digivice Yellow St-62 leads to yellow Digimon only
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Digivice Yellow, MetalGreymon Bo-80, Triceramon, SkullGreymon]}
p2: {duel: [Agumon, Greymon], hand: [Digivice Yellow, SkullGreymon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: MetalGreymon Bo-80, with: Digivice Yellow, by: p1, refused: true, rule: D26}
  - {prepare: Triceramon, with: Digivice Yellow, by: p1, refused: true, rule: D26}
  - {prepare: SkullGreymon, with: Digivice Yellow, by: p1}
  - {prepare: SkullGreymon, with: Digivice Yellow, by: p2}
  - end: regroup
  - digivolve: SkullGreymon
  - digivolve: SkullGreymon
expect: {p1.top: SkullGreymon, p2.top: SkullGreymon, p1.port: [Digivice Yellow]}
