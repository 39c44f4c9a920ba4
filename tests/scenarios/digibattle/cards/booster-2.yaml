playmat: 1
name: Machinedramon Bo-55 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Agumon, Greymon, MetalGreymon Bo-01], prepared: [Machinedramon, Digivice Yellow]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Machinedramon, expect: {p1.points: 300, p1.port: [Digivice Yellow]}}
---
playmat: 1
name: Sukamon Bo-59 scores 100 more for a win
game: digibattle
phase: battle
p1: {duel: [Patamon, Sukamon]}
p2: {duel: [Gabumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 200}
---
playmat: 1
name: Sukamon Bo-59 gives nobody more when it loses
game: digibattle
phase: battle
p1: {duel: [Patamon, Sukamon]}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 0, p2.points: 200}
---
playmat: 1
name: Numemon Bo-63 scores 100 more for a win
game: digibattle
phase: battle
p1: {duel: [Agumon, Numemon]}
p2: {duel: [Gabumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 200}
---
playmat: 1
name: Numemon Bo-63 gives nobody more when it loses
game: digibattle
phase: battle
p1: {duel: [Agumon, Numemon]}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 0, p2.points: 200}
---
playmat: 1
name: Raremon Bo-72 takes their top Online card when it wins
game: digibattle
phase: battle
p1: {duel: [Gazimon, Raremon]}
p2: {duel: [Gabumon], online: [Meat, Flood]}
moves:
  - pass: turn
  - pass: turn
expect: {p1.points: 100, p2.offline: [Meat], p2.online: [Flood], p1.online: 10}
---
playmat: 1
name: Raremon Bo-72 takes nothing when it loses
game: digibattle
phase: battle
p1: {duel: [Gazimon, Raremon]}
p2: {duel: [Agumon]}
moves:
  - pass: turn
  - pass: turn
expect: {p2.points: 200, p2.online: 10, p1.online: 10}
---
playmat: 1
name: Phoenixmon Bo-94 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Biyomon, Birdramon, Garudamon], prepared: [Phoenixmon, Digivice Red]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Phoenixmon, expect: {p1.points: 300, p1.port: [Digivice Red]}}
---
playmat: 1
name: Gryphonmon Bo-95 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Floramon, Kiwimon, Blossomon], prepared: [Gryphonmon], hand: [Deramon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Gryphonmon, expect: {p1.points: 300, p1.port: [Deramon]}}
---
playmat: 1
name: Puppetmon Bo-96 scores 300 as it is digivolved into
game: digibattle
p1: {duel: [Floramon, Woodmon, Cherrymon], prepared: [Puppetmon], hand: [Deramon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Puppetmon, expect: {p1.points: 300, p1.port: [Deramon]}}
---
playmat: 1
name: Digivice Green Bo-97 leads to green Digimon only
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Digivice Green, MetalGreymon Bo-80, Triceramon, SkullGreymon]}
p2: {duel: [Agumon, Greymon], hand: [Digivice Green, Triceramon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: MetalGreymon Bo-80, with: Digivice Green, by: p1, refused: true, rule: D26}
  - {prepare: SkullGreymon, with: Digivice Green, by: p1, refused: true, rule: D26}
  - {prepare: Triceramon, with: Digivice Green, by: p1}
  - {prepare: Triceramon, with: Digivice Green, by: p2}
  - end: regroup
  - digivolve: Triceramon
  - digivolve: Triceramon
expect: {p1.top: Triceramon, p2.top: Triceramon, p1.port: [Digivice Green]}
---
playmat: 1
name: Digivice Red & Yellow Bo-98 leads to red and yellow Digimon only
game: digibattle
phase: regroup
p1:
  duel: [Agumon, Greymon]
  hand: [Digivice Red & Yellow, MetalGreymon Bo-80, Triceramon, SkullGreymon]
p2: {duel: [Agumon, Greymon], hand: [Digivice Red & Yellow, SkullGreymon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Triceramon, with: Digivice Red & Yellow, by: p1, refused: true, rule: D26}
  - {prepare: MetalGreymon Bo-80, with: Digivice Red & Yellow, by: p1}
  - {prepare: SkullGreymon, with: Digivice Red & Yellow, by: p2}
  - end: regroup
  - digivolve: MetalGreymon Bo-80
  - digivolve: SkullGreymon
expect: {p1.top: MetalGreymon Bo-80, p2.top: SkullGreymon, p1.port: [Digivice Red & Yellow]}
---
playmat: 1
name: Crest Tag Bo-99 leads to any Ultimate, and stays with the winner
game: digibattle
p1: {duel: [Agumon, Greymon], prepared: [Piximon, Crest Tag], hand: 3}
p2: {duel: [Agumon, Greymon], prepared: [Zudomon, Crest Tag]}
moves:
  - {digivolve: Piximon, expect: {p1.top: Piximon, p1.hand: 3, p1.online: 10}}
  - digivolve: Zudomon
  - pass: turn
  - pass: turn
expect: {p1.port: [Crest Tag], p2.port: []}
---
playmat: 1
name: Crest of Courage Bo-100 on the Tag gives Fly, and 50 more to the green attack in use
game: digibattle
phase: battle
p1: {duel: [Agumon], port: [Crest Tag], hand: [Crest of Courage, Green Offensive]}
p2: {duel: [Agumon], port: [Green Offensive], hand: [Crest of Courage]}
moves:
  - {play: Crest of Courage, expect: {p1.power: 190, p1.abilities: [fly]}}
  - {play: Crest of Courage, expect: {p2.power: 280, p2.abilities: []}}
  - {play: Green Offensive, expect: {p1.power: 330}}
---
playmat: 1
name: Crest of Reliability Bo-101 on the Tag adds 50 more to a Sea Animal only
game: digibattle
phase: battle
p1: {duel: [Gomamon], port: [Crest Tag], hand: [Crest of Reliability]}
p2: {duel: [Tapirmon], port: [Crest Tag], hand: [Crest of Reliability]}
moves:
  - {play: Crest of Reliability, expect: {p1.power: 240}}
  - {play: Crest of Reliability, expect: {p2.power: 190}}
---
playmat: 1
name: Crest of Sincerity Bo-102 adds 50 more only with both the Tag and a digivolution
game: digibattle
p1: {duel: [Agumon], prepared: [Greymon], port: [Crest Tag], hand: [Crest of Sincerity]}
p2: {duel: [Agumon], prepared: [Greymon], hand: [Crest of Sincerity]}
moves:
  - digivolve: Greymon
  - digivolve: Greymon
  - {play: Crest of Sincerity, expect: {p1.power: 320}}
  - {play: Crest of Sincerity, expect: {p2.power: 270}}
---
playmat: 1
name: Crest of Sincerity Bo-102 does not count last duel's digivolution
game: digibattle
p1: {duel: [Agumon], prepared: [Greymon], port: [Crest Tag], hand: [Crest of Sincerity], online: 20}
p2: {duel: [Agumon]}
moves:
  - digivolve: Greymon
  - pass: turn
  - pass: turn
  - pass: turn
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
  - pass: turn
  - pass: turn
  - {play: Crest of Sincerity, expect: {p1.power: 270}}
---
playmat: 1
name: Crest of Friendship Bo-103 on the Tag scores 100 more for a win
game: digibattle
phase: battle
p1: {duel: [Agumon], port: [Crest Tag], hand: [Crest of Friendship]}
p2: {duel: [Agumon]}
moves:
  - {play: Crest of Friendship, expect: {p1.power: 190}}
  - pass: turn
  - pass: turn
expect: {p1.points: 200}
---
playmat: 1
name: Crest of Friendship Bo-103 scores nothing without the Tag, or for the loser
game: digibattle
phase: battle
p1: {duel: [Gabumon], hand: [Crest of Friendship]}
p2: {duel: [Agumon], port: [Crest Tag], hand: [Crest of Friendship]}
moves:
  - {play: Crest of Friendship, expect: {p1.power: 400}}
  - play: Crest of Friendship
  - pass: turn
  - pass: turn
expect: {p1.points: 100, p2.points: 0}
---
playmat: 1
name: Black Gears Bo-104 adds 100 to anything but a Mega
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon, Triceramon], hand: [Black Gears]}
p2: {duel: [Agumon, Greymon, Triceramon, SaberLeomon], hand: [Black Gears]}
moves:
  - {play: Black Gears, expect: {p1.power: 530}}
  - {play: Black Gears, refused: true, rule: D42}
---
playmat: 1
name: Flood Bo-105 adds 50 only against Dig, and lasts
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Flood]}
p2: {duel: [Kunemon], hand: [Flood]}
moves:
  - {play: Flood, expect: {p1.power: 430}}
  - {play: Flood, expect: {p2.power: 160}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Flood], p2.port: [Flood]}
---
playmat: 1
name: Meat Bo-106 adds 20 to an Animal but not to a Mythical Animal, and lasts
game: digibattle
phase: battle
p1: {duel: [Tapirmon], hand: [Meat]}
p2: {duel: [Patamon, Unimon], hand: [Meat]}
moves:
  - {play: Meat, expect: {p1.power: 160}}
  - {play: Meat, expect: {p2.power: 180}}
  - pass: turn
  - pass: turn
expect: {p1.port: [Meat]}
---
playmat: 1
name: Waterproof Bo-107 adds 100 only with Swim
game: digibattle
phase: battle
p1: {duel: [Gomamon, Ikkakumon], hand: [Waterproof]}
p2: {duel: [Agumon, Greymon], hand: [Waterproof]}
moves:
  - {play: Waterproof, expect: {p1.power: 310}}
  - {play: Waterproof, expect: {p2.power: 220}}
---
playmat: 1
name: Waterproof Bo-107 and Pluck Bo-108 are not for a Rookie to play
game: digibattle
phase: battle
p1: {duel: [Gomamon], hand: [Waterproof, Pluck]}
p2: {duel: [Biyomon, Birdramon]}
moves:
  - {play: Waterproof, refused: true, rule: D42}
  - {play: Pluck, refused: true, rule: D42}
---
playmat: 1
name: Pluck Bo-108 scores 200 only if they have Fly as it is played, and the duel goes on
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Pluck, Fly Away]}
p2: {duel: [Biyomon, Birdramon], hand: [Pluck]}
moves:
  - {play: Pluck, expect: {p1.points: 200, phase: battle}}
  - play: Pluck
  - {play: Fly Away, expect: {p2.points: 0}}
