# Items, Supporters, Tools and Stadiums.
playmat: 1
game: pokemon
name: P46 A Tool is not an Item
p1: {active: Budew PRE 4}
p2:
  active: {card: Snorlax SVP 122, damage: 30}
  hand: [Potion, Air Balloon, Cheren, Gravity Mountain]
moves:
  - {attack: Itchy Pollen}
  - {play: Potion, refused: true, rule: P111}
  - {play: Air Balloon, onto: p2.active}
  - {play: Cheren}
  - {play: Gravity Mountain}
expect: {p2.active.attached: [Air Balloon], stadium: Gravity Mountain}
---
playmat: 1
game: pokemon
name: P47 Any number of Items, but one Supporter and one Stadium a turn
p1:
  active: {card: Snorlax SVP 122, damage: 100}
  hand: [Potion, Potion, Potion, Cheren, Cheren, Gravity Mountain, Jamming Tower]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Potion}
  - {play: Cheren}
  - {play: Potion}
  - {play: Gravity Mountain}
  - {play: Potion}
  - {play: Cheren, refused: true, rule: P47}
  - {play: Jamming Tower, refused: true, rule: P47}
  - {end: turn}
  - {end: turn}
  - {play: Cheren}
  - {play: Jamming Tower}
expect: {p1.active.damage: 10, stadium: Jamming Tower}
---
playmat: 1
game: pokemon
name: P48 A Trainer can't pay for itself
p1: {active: Dreepy TWM 128, hand: [Ultra Ball, Potion]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Ultra Ball, refused: true, rule: P49}
---
playmat: 1
game: pokemon
name: P48 A Supporter is not in the hand that it shuffles away, and ends in the discard pile
p1:
  active: Dreepy TWM 128
  hand: [Judge, Potion]
  deck: [Grass Energy, Grass Energy, Grass Energy]
p2: {active: Snorlax SVP 122, hand: 6}
moves:
  - {play: Judge, revealed: []}
expect:
  p1.hand: [Potion, Grass Energy, Grass Energy, Grass Energy]
  p1.discard: [Judge]
  p2.hand: 4
  p2.deck: 22
---
playmat: 1
game: pokemon
name: P48 A Supporter does not count itself in the hand
p1: {active: Dreepy TWM 128, bench: [Snorlax SVP 122], hand: [Surfer, Potion]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Surfer}
expect:
  p1.active: Snorlax
  p1.hand: [Potion, Water Energy, Water Energy, Water Energy, Water Energy]
---
playmat: 1
game: pokemon
name: P48 An Item is not played onto a Pokémon
p1: {active: {card: Dreepy TWM 128, damage: 10}, hand: [Potion]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Potion, onto: p1.active, refused: true, rule: P48}
---
playmat: 1
game: pokemon
name: P49 A Trainer's condition must hold
p1:
  active: {card: Snorlax SVP 122, attached: [Water Energy, Water Energy], damage: 100}
  hand: [Jumbo Ice Cream, Water Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Jumbo Ice Cream, refused: true, rule: P49}
  - {play: Water Energy, onto: p1.active}
  - {play: Jumbo Ice Cream}
expect: {p1.active.damage: 20}
---
playmat: 1
game: pokemon
name: P49 A price is paid in full
p1: {active: Dreepy TWM 128, hand: [Ultra Ball, Potion, Switch, Cheren], deck: [Pikachu ASC 55]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Ultra Ball, pick: [Potion, Switch, Pikachu]}
expect: {p1.hand: [Cheren, Pikachu], p1.discard: [Ultra Ball, Potion, Switch]}
---
playmat: 1
game: pokemon
name: P50 No healing without damage, benching on a full Bench, or fetching without a match
p1:
  active: Snorlax SVP 122
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Pikachu ASC 55]
  hand: [Potion, Buddy-Buddy Poffin, Night Stretcher]
  discard: [Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Potion, refused: true, rule: P50}
  - {play: Buddy-Buddy Poffin, refused: true, rule: P50}
  - {play: Night Stretcher, refused: true, rule: P50}
expect: {p1.hand: 3, p1.shuffles: 0}
---
playmat: 1
game: pokemon
name: P50 No switching without a Bench
p1: {active: Snorlax SVP 122, hand: [Switch, Boss's Orders]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Switch, refused: true, rule: P50}
  - {play: Boss's Orders, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P50 An empty deck can't be searched or drawn from, and paying is no change
stadium: Prism Tower
p1:
  active: N's Zoroark ex
  bench: [Drakloak TWM 129]
  hand: [Ultra Ball, Cheren, Energy Search]
  deck: 0
p2: {active: Snorlax SVP 122}
moves:
  - {play: Ultra Ball, refused: true, rule: P50}
  - {play: Cheren, refused: true, rule: P50}
  - {play: Energy Search, refused: true, rule: P50}
  - {ability: Trade, refused: true, rule: P50}
  - {ability: Recon Directive, refused: true, rule: P50}
  - {use: stadium, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P50 A Special Condition that is already there is no change
p1: {active: {card: Snorlax SVP 122, conditions: [confused]}, hand: [Dark Bell]}
p2: {active: Sneasel PRE 61}
moves:
  - {play: Dark Bell, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P50 What the deck holds never bars a search
p1: {active: Snorlax SVP 122, hand: [Poké Pad], deck: [Water Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Poké Pad}
expect: {p1.discard: [Poké Pad], p1.hand: 0, p1.shuffles: 1}
---
playmat: 1
game: pokemon
name: P51 Any number of Tools, one on each of one's own Pokémon
p1:
  active: Dreepy TWM 128
  bench: [Snorlax SVP 122]
  hand: [Air Balloon, Air Balloon, Lucky Helmet]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Air Balloon, onto: p2.active, refused: true, rule: P51}
  - {play: Air Balloon, onto: p1.active}
  - {play: Lucky Helmet, onto: p1.active, refused: true, rule: P51}
  - {play: Air Balloon, onto: p1.bench.1}
expect: {p1.active.attached: [Air Balloon], p1.bench.1.attached: [Air Balloon]}
---
playmat: 1
game: pokemon
name: P51 A Tool stays through evolving and retreating, and pays for no retreat
p1:
  active: {card: Dreepy TWM 128, attached: [Lucky Helmet]}
  bench: [Snorlax SVP 122]
  hand: [Drakloak TWM 129, Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Drakloak, onto: p1.active}
  - {retreat: p1.bench.1, refused: true, rule: P57}
  - {play: Fire Energy, onto: p1.active}
  - {retreat: p1.bench.1}
expect: {p1.bench.1.attached: [Lucky Helmet]}
---
playmat: 1
game: pokemon
name: P52 A Stadium stays, and holds for both players
p1: {active: Dragapult ex TWM 130, hand: [Gravity Mountain]}
p2: {active: Kommo-o 30C 112, bench: [Drakloak TWM 129]}
moves:
  - {play: Gravity Mountain}
  - {end: turn}
expect: {stadium: Gravity Mountain, p1.active.hp: 290, p2.active.hp: 150, p2.bench.1.hp: 90}
---
playmat: 1
game: pokemon
name: P47 P52 P53 A new Stadium of another name sends the old one to its owner's pile
stadium: {card: Gravity Mountain, owner: p2}
p1: {active: Dragapult ex TWM 130, hand: [Gravity Mountain, Jamming Tower, Risky Ruins]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Gravity Mountain, refused: true, rule: P53}
  - {play: Jamming Tower}
  - {play: Risky Ruins, refused: true, rule: P47}
expect: {stadium: Jamming Tower, p2.discard: [Gravity Mountain], p1.discard: 0, p1.active.hp: 320}
---
playmat: 1
game: pokemon
name: P53 Nor can one's own Stadium be played again
stadium: {card: Gravity Mountain, owner: p1}
p1: {active: Dreepy TWM 128, hand: [Gravity Mountain]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Gravity Mountain, refused: true, rule: P53}
---
playmat: 1
game: pokemon
name: P54 Each player uses a Stadium once a turn, from the turn that it is played
p1: {active: Dreepy TWM 128, hand: [Academy at Night, Potion, Switch]}
p2: {active: Snorlax SVP 122, hand: [Cheren]}
moves:
  - {use: stadium, refused: true, rule: P54}
  - {play: Academy at Night}
  - {use: stadium, pick: [Potion], revealed: []}
  - {use: stadium, refused: true, rule: P54}
  - {end: turn}
  - {use: stadium, pick: [Cheren]}
expect: {p1.deck.1: Potion, p1.hand: [Switch], p2.deck.1: Cheren}
---
playmat: 1
game: pokemon
name: P54 Using a Stadium is not playing one, and the new one may be used too
stadium: {card: Academy at Night, owner: p2}
p1: {active: Dreepy TWM 128, hand: [Prism Tower, Potion, Switch, Cheren]}
p2: {active: Snorlax SVP 122}
moves:
  - {use: stadium, pick: [Potion]}
  - {play: Prism Tower}
  - {use: stadium, pick: [Switch, Cheren]}
expect: {p1.hand: [Potion], p1.discard: [Switch, Cheren]}
---
playmat: 1
game: pokemon
name: P55 A Bench that is too large is cut down by its owner, with no Prize card
stadium: Area Zero Underdepths
p1: {active: Dreepy TWM 128, hand: [Gravity Mountain]}
p2:
  active: Teal Mask Ogerpon ex TWM 25
  bench:
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - {card: Drakloak TWM 129, under: [Dreepy TWM 128], attached: [Fire Energy]}
    - Pikachu ASC 55
    - Mareep CRI 27
moves:
  - {play: Gravity Mountain, pick: [p2.bench.7, p2.bench.5], asks: [p2]}
expect:
  p2.bench: [Dreepy, Dreepy, Dreepy, Dreepy, Pikachu]
  p2.discard: [Mareep, Drakloak, Dreepy, Fire Energy]
  p1.prizes: 6
---
playmat: 1
game: pokemon
name: P55 The player whose Stadium has left cuts their Bench first, out of turn too
stadium: {card: Area Zero Underdepths, owner: p2}
p1:
  active: Teal Mask Ogerpon ex TWM 25
  bench:
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Pikachu ASC 55
    - Mareep CRI 27
  hand: [Gravity Mountain]
p2:
  active: Teal Mask Ogerpon ex TWM 25
  bench:
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Pikachu ASC 55
    - Mareep CRI 27
moves:
  - {play: Gravity Mountain, pick: [p2.bench.6, p1.bench.5], asks: [p2, p1]}
expect: {p1.discard: [Pikachu], p2.discard: [Area Zero Underdepths, Mareep]}
---
playmat: 1
game: pokemon
name: P55 The player whose Stadium has left cuts their Bench first, in their own turn too
stadium: {card: Area Zero Underdepths, owner: p1}
p1:
  active: Teal Mask Ogerpon ex TWM 25
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Pikachu ASC 55]
  hand: [Chien-Pao SSP 56]
p2:
  active: Teal Mask Ogerpon ex TWM 25
  bench:
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Pikachu ASC 55
    - Mareep CRI 27
moves:
  - {play: Chien-Pao, pick: [yes, p1.bench.6, p2.bench.6], asks: [p1, p2]}
expect: {p1.discard: [Area Zero Underdepths, Chien-Pao], p2.discard: [Mareep], stadium: none}
