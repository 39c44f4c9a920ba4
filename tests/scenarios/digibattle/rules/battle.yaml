playmat: 1
name: D39 the players take turns, one card from hand each, the first player first
game: digibattle
phase: battle
first: p2
p1: {duel: [Agumon], hand: [Black Gears]}
p2: {duel: [Gabumon], hand: [Blitz, Meat]}
moves:
  - {play: Black Gears, by: p1, refused: true, rule: D39}
  - {play: Flood, refused: true, rule: D39}
  - {play: Blitz, expect: {to_move: p1, p2.port: [Blitz], p2.hand: [Meat]}}
  - {play: Black Gears, expect: {to_move: p2}}
---
playmat: 1
name: D40 a pass is final, and the other player goes on alone
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Black Gears]}
p2: {duel: [Gabumon], hand: [Blitz, Meat]}
moves:
  - pass: turn
  - {play: Blitz, expect: {to_move: p2}}
  - {play: Black Gears, by: p1, refused: true, rule: D40}
  - {play: Meat, expect: {to_move: p2, phase: battle}}
  - {pass: turn, expect: {phase: regroup, p2.points: 100}}
---
playmat: 1
name: D41 each kind of card has its phase
game: digibattle
p1: {duel: [Agumon], hand: [Red Offensive, Blitz, Ultra Digivolve, Greymon]}
p2: {duel: [Gabumon]}
moves:
  - {play: Red Offensive, refused: true, rule: D41}
  - {play: Blitz, refused: true, rule: D41}
  - pass: turn
  - pass: turn
  - {play: Ultra Digivolve, refused: true, rule: D41}
  - {play: Greymon, refused: true, rule: D41}
  - pass: turn
  - pass: turn
  - {play: Blitz, by: p1, refused: true, rule: D59}
---
playmat: 1
name: D41 a card has done its work before the other player may answer
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Pluck]}
p2: {duel: [Biyomon], hand: [Option Eater]}
moves:
  - {play: Pluck, asks: [], expect: {p1.points: 200, to_move: p2}}
---
playmat: 1
name: D42 a restriction is about your own Digimon, and only as the card is played
game: digibattle
phase: battle
p1: {duel: [Gomamon, Ikkakumon], hand: [Waterproof]}
p2: {duel: [Agumon], hand: [Waterproof, Downgrade]}
moves:
  - {play: Waterproof, expect: {p1.power: 310}}
  - {play: Waterproof, refused: true, rule: D42}
  - {play: Downgrade, expect: {p1.top: Gomamon, p1.power: 240}}
---
playmat: 1
name: D42 their Mega does not bar your Black Gears
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Black Gears]}
p2: {duel: [Agumon, Greymon, Triceramon, SaberLeomon], hand: [Black Gears]}
moves:
  - {play: Black Gears, expect: {p1.power: 330}}
  - {play: Black Gears, refused: true, rule: D42}
---
playmat: 1
name: D43 a cost that can't be paid in full bars the card
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Metal Attack]}
p2: {duel: [Agumon]}
moves:
  - {play: Metal Attack, refused: true, rule: D43}
---
playmat: 1
name: D43 Online must hold the whole cost
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Digi-Duel], online: 2}
p2: {duel: [Agumon]}
moves:
  - {play: Digi-Duel, refused: true, rule: D43}
---
playmat: 1
name: D43 hand cards are picked, Online cards come off the top, and none comes back
game: digibattle
phase: battle
p1:
  duel: [Agumon, Greymon]
  hand: [Metal Attack, Digi-Duel, Meat]
  online: [Blitz, Flood, Pluck, Palmon]
p2: {duel: [Agumon], hand: [Option Eater, Even Steven]}
moves:
  - {play: Metal Attack, pick: Meat, offered: [Digi-Duel, Meat]}
  - {play: Option Eater, expect: {p1.hand: [Digi-Duel], p1.offline: [Meat, Metal Attack]}}
  - play: Digi-Duel
  - {play: Even Steven, expect: {p1.online: [Palmon]}}
---
playmat: 1
name: D43 the last card in hand may be listed as the price, or left out
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Metal Attack, Meat]}
p2: {duel: [Agumon], hand: [Metal Attack, Meat]}
moves:
  - {play: Metal Attack, pick: [Meat]}
  - play: Metal Attack
expect: {p1.offline: [Meat], p2.offline: [Meat]}
---
playmat: 1
name: D43 among equal cards there is nothing to pick
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Metal Attack, Meat, Meat]}
p2: {duel: [Agumon]}
moves:
  - {play: Metal Attack, expect: {p1.hand: [Meat], p1.offline: [Meat]}}
---
playmat: 1
name: D44 a card may wait for its condition
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Fly-Trap]}
p2: {duel: [Agumon], hand: [Fly Away]}
moves:
  - {play: Fly-Trap, expect: {p1.power: 140}}
  - {play: Fly Away, expect: {p1.power: 190}}
---
playmat: 1
name: D44 a card with a target needs one, and your own options are none
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Downgrade, Option Eater, Power Freeze], port: [Red Offensive]}
p2: {duel: [Gabumon]}
moves:
  - {play: Downgrade, refused: true, rule: D44}
  - {play: Option Eater, refused: true, rule: D44}
  - {play: Power Freeze, refused: true, rule: D44}
---
playmat: 1
name: D45 Downgrade takes either player's Champion
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Downgrade, Meat]}
p2: {duel: [Gabumon, Garurumon]}
moves:
  - {play: Downgrade, pick: [Meat, Greymon], offered: [Greymon, Garurumon]}
expect: {p1.duel: [Agumon], p1.offline: [Meat, Greymon], p2.top: Garurumon, p1.power: 230}
---
playmat: 1
name: D45 of two equal Champions, a pick names the side
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Downgrade, Meat]}
p2: {duel: [Agumon, Greymon]}
moves:
  - {play: Downgrade, pick: p1.top, expect: {p1.top: Agumon, p2.top: Greymon}}
---
playmat: 1
name: D45 not an Ultimate or Mega, nor the Champion under one
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon, Triceramon], hand: [Downgrade, Meat]}
p2: {duel: [Agumon, Greymon, Triceramon, SaberLeomon]}
moves:
  - {play: Downgrade, refused: true, rule: D44}
---
playmat: 1
name: D46 D47 a voided card stops working, and goes Offline with the card that voids it
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Option Eater, Power Freeze]}
p2: {duel: [Gabumon], port: [Yellow Offensive, Black Gears], done: true}
moves:
  - play: Option Eater
    pick: Black Gears
    expect: {p2.power: 150, p1.port: [], p1.offline: [Option Eater]}
  - {play: Power Freeze, expect: {p2.power: 350, p1.port: [], p1.offline: 2, p2.offline: 2}}
---
playmat: 1
name: D46 voiding a Digivice or a Crest Tag undoes no digivolution
game: digibattle
p1: {duel: [Agumon, Greymon], prepared: [Triceramon, Digivice Green], hand: [Power Freeze]}
p2: {duel: [Agumon, Greymon], prepared: [Zudomon, Crest Tag], hand: [Power Freeze]}
moves:
  - digivolve: Triceramon
  - digivolve: Zudomon
  - {play: Power Freeze, pick: Crest Tag}
  - {play: Power Freeze, pick: Digivice Green}
expect: {p1.top: Triceramon, p2.top: Zudomon, p1.port: [], p2.port: []}
---
playmat: 1
name: D46 voiding Downgrade brings no Champion back
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Downgrade, Meat]}
p2: {duel: [Gabumon, Garurumon], hand: [Option Eater]}
moves:
  - play: Downgrade
  - {play: Option Eater, pick: Downgrade, expect: {p2.top: Gabumon, p1.port: []}}
---
playmat: 1
name: D46 voiding Pluck takes no points back
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Pluck]}
p2: {duel: [Biyomon], hand: [Option Eater]}
moves:
  - play: Pluck
  - {play: Option Eater, expect: {p1.points: 200, p1.port: []}}
---
playmat: 1
name: D46 a voided Blitz does nothing in defeat
game: digibattle
phase: battle
p1: {duel: [Agumon], hand: [Blitz]}
p2: {duel: [Gabumon], hand: [Option Eater]}
moves:
  - play: Blitz
  - play: Option Eater
  - pass: turn
  - pass: turn
expect: {p2.points: 100, p2.online: 10}
---
playmat: 1
name: D48 a Tag carries several Crests, whose extras go with it
game: digibattle
phase: battle
p1:
  duel: [Gomamon, Ikkakumon, Zudomon]
  port: [Crest Tag]
  digivolved: true
  hand: [Crest of Reliability, Crest of Sincerity]
p2: {duel: [Gomamon], hand: [Crest of Reliability, Power Freeze]}
moves:
  - {play: Crest of Reliability, expect: {p1.power: 370}}
  - {play: Crest of Reliability, expect: {p2.power: 190}}
  - {play: Crest of Sincerity, expect: {p1.power: 470}}
  - {play: Power Freeze, expect: {p1.power: 370}}
---
playmat: 1
name: D49 D66 Even Steven is no win or loss, and empties both Power Ports
game: digibattle
phase: battle
p1: {duel: [Agumon, Greymon], port: [Blitz, Meat], hand: [Even Steven]}
p2:
  duel: [Biyomon, Nanimon]
  port: [Crest Tag, Black Gears, Crest of Friendship, Yellow Offensive]
moves:
  - play: Even Steven
expect:
  phase: regroup
  first: p1
  p1.points: 0
  p2.points: 0
  p1.top: Greymon
  p2.top: Nanimon
  p1.port: []
  p2.port: []
  p1.online: 10
  p2.online: 10
---
playmat: 1
name: D49 D66 nor is it a tie for Bakemon, and whoever was first stays first
game: digibattle
phase: battle
p1: {duel: [DemiDevimon, Bakemon]}
p2: {duel: [DemiDevimon, Bakemon], hand: [Even Steven]}
moves:
  - pass: turn
  - play: Even Steven
  - {discard: [], by: p1}
  - {discard: [], by: p2}
  - end: regroup
expect: {p1.top: Bakemon, p2.top: Bakemon, to_move: p1}
