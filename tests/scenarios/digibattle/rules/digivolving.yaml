playmat: 1
name: D19 D21 the first player has a turn, then the second, then the battle begins
game: digibattle
p1: {duel: [Agumon], hand: [Greymon]}
p2: {duel: [Gabumon], prepared: [Garurumon]}
moves:
  - {digivolve: Garurumon, by: p2, refused: true, rule: D19}
  - {digivolve: Greymon, refused: true, rule: D21}
  - {pass: turn, expect: {phase: digivolve, to_move: p2}}
  - {digivolve: Garurumon, expect: {phase: battle, to_move: p1}}
---
playmat: 1
name: D20 D33 the Digimon goes on top, and its option lies face up until the duel ends
game: digibattle
p1: {duel: [Agumon, Greymon], prepared: [Triceramon, Digivice Green]}
p2: {duel: [Agumon]}
moves:
  - digivolve: Triceramon
    expect: {p1.duel: [Agumon, Greymon, Triceramon], p1.top: Triceramon, p1.prepared: []}
  - pass: turn
  - {pass: turn, expect: {p1.port: [Digivice Green]}}
  - {pass: turn, expect: {p1.port: [], p1.offline: [Digivice Green]}}
---
playmat: 1
name: D22 a first player who has prepared can't pass
game: digibattle
p1: {duel: [Agumon], prepared: [Greymon]}
p2: {duel: [Gabumon]}
moves:
  - {pass: turn, refused: true, rule: D22}
  - {digivolve: Greymon, expect: {p1.top: Greymon}}
---
playmat: 1
name: D22 D23 that follows who is first, not who is p1
game: digibattle
first: p2
p1: {duel: [Agumon], prepared: [Greymon]}
p2: {duel: [Gabumon], prepared: [Garurumon]}
moves:
  - {pass: turn, refused: true, rule: D22}
  - digivolve: Garurumon
  - pass: turn
expect: {p1.top: Agumon, p1.offline: [Greymon], p1.online: 10, phase: battle, to_move: p2}
---
playmat: 1
name: D23 a pass loses the option too, and pays nothing for it
game: digibattle
p1: {duel: [Agumon]}
p2: {duel: [Gabumon], prepared: [Greymon, Ultra Digivolve], hand: 4}
moves:
  - pass: turn
  - pass: turn
expect: {p2.offline: [Greymon, Ultra Digivolve], p2.hand: 4, p2.port: [], p2.prepared: []}
---
playmat: 1
name: D23 a pass leaves the DNA partner in hand
game: digibattle
p1: {duel: [Agumon]}
p2: {duel: [Gabumon, Garurumon], prepared: [WereGarurumon], hand: [Wizardmon]}
moves:
  - pass: turn
  - pass: turn
expect: {p2.offline: [WereGarurumon], p2.hand: [Wizardmon]}
---
playmat: 1
name: D24 there is one digivolution a duel
game: digibattle
p1: {duel: [Agumon], prepared: [Greymon], hand: [Triceramon, Digivice Green]}
p2: {duel: [Gabumon]}
moves:
  - digivolve: Greymon
  - {digivolve: Triceramon, by: p1, refused: true, rule: D19}
  - pass: turn
  - {digivolve: Triceramon, refused: true, rule: D24}
---
playmat: 1
name: D24 no level is skipped, and there is no way down without To Champion
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Triceramon, Ultra Digivolve]}
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Meramon, Ultra Digivolve]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Triceramon, with: Ultra Digivolve, by: p1, refused: true, rule: D16}
  - {prepare: Meramon, with: Ultra Digivolve, by: p2, refused: true, rule: D16}
---
playmat: 1
name: D25 the price is the one listed for your Rookie, from the top of Online
game: digibattle
p1: {duel: [Gabumon], prepared: [Garurumon], online: [Blitz, Meat, Flood], hand: 2}
p2: {duel: [Tapirmon], prepared: [Garurumon], online: [Blitz, Meat, Flood]}
moves:
  - digivolve: Garurumon
  - digivolve: Garurumon
expect: {p1.offline: [Blitz, Meat], p1.online: [Flood], p1.hand: 2, p2.offline: [Blitz]}
---
playmat: 1
name: D25 with payment from hand, the player picks the cards
game: digibattle
options: {payment: hand}
p1: {duel: [Agumon], prepared: [Greymon], hand: [Blitz, Meat, Flood], online: 0}
p2: {duel: [Gabumon]}
moves:
  - {digivolve: Greymon, pick: [Flood, Blitz]}
expect: {p1.top: Greymon, p1.hand: [Meat], p1.offline: [Flood, Blitz]}
---
playmat: 1
name: D25 a payment of the whole hand may be listed in any order, or left out
game: digibattle
options: {payment: hand}
p1: {duel: [Agumon], prepared: [Greymon], hand: [Blitz, Meat]}
p2: {duel: [Agumon], prepared: [Greymon], hand: [Blitz, Meat]}
moves:
  - {digivolve: Greymon, pick: [Meat, Blitz]}
  - digivolve: Greymon
expect: {p1.hand: 0, p2.hand: 0, p1.online: 10, p2.online: 10}
---
playmat: 1
name: D17 D25 with payment from hand, Online may be empty but the hand may not
game: digibattle
options: {payment: hand}
phase: regroup
step: prepare
p1: {duel: [Agumon], hand: [Greymon, Blitz, Meat], online: 0}
p2: {duel: [Agumon], hand: [Greymon, Blitz]}
moves:
  - {prepare: Greymon, by: p1, expect: {p1.prepared: [Greymon]}}
  - {prepare: Greymon, by: p2, refused: true, rule: D25}
---
playmat: 1
name: D26 the Digivice has the colour of the new Digimon, not of the old
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Triceramon, Digivice Red]}
p2: {duel: [Agumon, Greymon], hand: [Triceramon, Digivice Green]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Triceramon, with: Digivice Red, by: p1, refused: true, rule: D26}
  - {prepare: Triceramon, with: Digivice Green, by: p2}
  - end: regroup
  - pass: turn
  - digivolve: Triceramon
expect: {p2.top: Triceramon, p2.hand: 8, p2.offline: []}
---
playmat: 1
name: D27 D33 either of a DNA pair may be fighting; the other joins from hand, free, until the duel ends
game: digibattle
p1: {duel: [Gabumon, Garurumon], prepared: [WereGarurumon], hand: [Wizardmon, Apemon]}
p2: {duel: [Candlemon, Wizardmon], prepared: [WereGarurumon], hand: [Garurumon]}
moves:
  - digivolve: WereGarurumon
    expect: {p1.port: [Wizardmon], p1.hand: [Apemon], p1.online: 10}
  - {digivolve: WereGarurumon, pick: Garurumon, expect: {p1.power: 230, p2.power: 230}}
  - {pass: turn, expect: {p2.port: [Garurumon]}}
  - {pass: turn, expect: {p1.offline: [Wizardmon], p2.offline: [Garurumon]}}
---
playmat: 1
name: D27 the player picks among partners that fit
game: digibattle
p1: {duel: [Biyomon, Birdramon], prepared: [Garudamon], hand: [Kiwimon, Veedramon, Woodmon]}
p2: {duel: [Agumon]}
moves:
  - {digivolve: Garudamon, pick: Veedramon, offered: [Kiwimon, Veedramon]}
expect: {p1.port: [Veedramon], p1.hand: [Kiwimon, Woodmon]}
---
playmat: 1
name: D27 a partner can't be voided, and its own effect and ability sleep
game: digibattle
p1: {duel: [Gabumon, Garurumon], prepared: [Pumpkinmon], hand: [Bakemon]}
p2:
  duel: [Gabumon, Garurumon]
  prepared: [Pumpkinmon]
  hand: [Bakemon, Option Eater, Power Freeze]
moves:
  - digivolve: Pumpkinmon
  - digivolve: Pumpkinmon
  - pass: turn
  - {play: Option Eater, refused: true, rule: D44}
  - {play: Power Freeze, refused: true, rule: D44}
  - pass: turn
expect: {p1.points: 0, p2.points: 0, p1.top: Pumpkinmon, p2.top: Pumpkinmon}
---
playmat: 1
name: D28 the named Ultimate must be fighting, and any Ultimate is its partner
game: digibattle
phase: regroup
p1:
  duel: [Gomamon, Octomon, MarineDevimon]
  hand: [Pukumon, Triceramon, Zudomon, Greymon, Boltmon]
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Pukumon, MarineDevimon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Pukumon, by: p2, refused: true, rule: D16}
  - {prepare: Pukumon, by: p1}
  - end: regroup
  - {digivolve: Pukumon, pick: Triceramon, offered: [Triceramon, Zudomon]}
expect: {p1.top: Pukumon, p1.port: [Triceramon]}
---
playmat: 1
name: D29 Ultra Digivolve takes the hand as it is turned up, and nothing else
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Garurumon, Ultra Digivolve]}
p2: {duel: [Gabumon]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Garurumon, with: Ultra Digivolve, by: p1}
  - {end: regroup, expect: {p1.hand: 8, p1.offline: 0}}
  - digivolve: Garurumon
expect: {p1.top: Garurumon, p1.hand: 0, p1.offline: 8, p1.online: 2}
---
playmat: 1
name: D30 Crest Tag leads only from a Champion to an Ultimate
game: digibattle
phase: regroup
p1: {duel: [Agumon], hand: [Garurumon, Crest Tag]}
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Boltmon, Crest Tag]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Garurumon, with: Crest Tag, by: p1, refused: true, rule: D16}
  - {prepare: Boltmon, with: Crest Tag, by: p2, refused: true, rule: D16}
---
playmat: 1
name: D30 a Crest Tag that is already out waives nothing
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Zudomon], port: [Crest Tag], online: 20}
p2: {duel: [Agumon, Greymon], hand: [Zudomon, Crest Tag], online: 20}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Zudomon, by: p1, refused: true, rule: D16}
  - {prepare: Zudomon, with: Crest Tag, by: p1, refused: true, rule: D16}
  - {prepare: Zudomon, with: Crest Tag, by: p2, expect: {p2.prepared: [Zudomon, Crest Tag]}}
---
playmat: 1
name: D31 To Champion clears the stack down to the Rookie, is free, and counts as digivolving
game: digibattle
p1:
  duel: [Agumon, Greymon, Triceramon, SaberLeomon]
  prepared: [Garurumon, To Champion]
  port: [Crest Tag]
  hand: [Crest of Sincerity]
p2: {duel: [Agumon]}
moves:
  - digivolve: Garurumon
    expect: {p1.duel: [Agumon, Garurumon], p1.offline: [Greymon, Triceramon, SaberLeomon]}
  - pass: turn
  - play: Crest of Sincerity
expect: {p1.online: 10, p1.power: 510}
---
playmat: 1
name: D31 To Champion needs an Ultimate or Mega below and a Champion on top
game: digibattle
phase: regroup
p1: {duel: [Agumon, Greymon], hand: [Garurumon, To Champion]}
p2: {duel: [Agumon, Greymon, Triceramon], hand: [Zudomon, Garurumon, To Champion]}
moves:
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - {prepare: Garurumon, with: To Champion, by: p1, refused: true, rule: D16}
  - {prepare: Zudomon, with: To Champion, by: p2, refused: true, rule: D16}
  - {prepare: Garurumon, with: To Champion, by: p2, expect: {p2.prepared: 2}}
---
playmat: 1
name: D32 a Mega scores 300 at once by Digivice or by DNA
game: digibattle
p1: {duel: [Gomamon, Ikkakumon, Zudomon], prepared: [MarineAngemon, Digivice Red]}
p2: {duel: [Agumon, Greymon, Triceramon], prepared: [SaberLeomon], hand: [Piximon], points: 100}
moves:
  - {digivolve: MarineAngemon, expect: {p1.points: 300}}
  - {digivolve: SaberLeomon, expect: {p2.points: 400}}
---
playmat: 1
name: D32 and by Ultra Digivolve, while an Ultimate scores nothing
game: digibattle
p1: {duel: [Gomamon, Ikkakumon, Zudomon], prepared: [Boltmon, Ultra Digivolve]}
p2: {duel: [Agumon, Greymon], prepared: [Triceramon, Digivice Green]}
moves:
  - digivolve: Boltmon
  - digivolve: Triceramon
expect: {p1.points: 300, p2.points: 0}
