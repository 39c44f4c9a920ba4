playmat: 1
name: Short-Circuit Knuckle is stronger for a Water Pokémon on their Bench
game: pokemon
p1:
  active: {card: Electivire TEF 54, attached: [Lightning Energy, Lightning Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Lapras SCR 31]
moves:
  - attack: Short-Circuit Knuckle
expect:
  p2.active.damage: 160
---
playmat: 1
name: Short-Circuit Knuckle adds its bonus once, however many there are
game: pokemon
p1:
  active: {card: Electivire TEF 54, attached: [Lightning Energy, Lightning Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Lapras SCR 31, Lapras SCR 31]
moves:
  - attack: Short-Circuit Knuckle
expect:
  p2.active.damage: 160
---
playmat: 1
name: Short-Circuit Knuckle counts an Active Water Pokémon too
game: pokemon
p1:
  active: {card: Electivire TEF 54, attached: [Lightning Energy, Lightning Energy]}
p2:
  active: Lapras SCR 31
  bench: [Dreepy TWM 128]
moves:
  - attack: Short-Circuit Knuckle
expect:
  p1.prizes: 5
---
playmat: 1
name: Short-Circuit Knuckle ignores Water Energy and its own side's Water Pokémon
game: pokemon
p1:
  active: {card: Electivire TEF 54, attached: [Lightning Energy, Lightning Energy]}
  bench: [Lapras SCR 31]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - attack: Short-Circuit Knuckle
expect:
  p2.active.damage: 40
---
playmat: 1
name: Run Away Draw draws three, and only then shuffles the whole pile in
game: pokemon
p1:
  active: Abra MEG 54
  bench:
    - card: Dudunsparce TEF 129
      under: [Dunsparce JTG 120]
      attached: [Enriching Energy, Air Balloon]
      damage: 50
  deck: [Grass Energy, Lightning Energy, Psychic Energy, Darkness Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Run Away Draw
expect:
  p1.hand: [Grass Energy, Lightning Energy, Psychic Energy]
  p1.bench: []
  p1.deck: [Darkness Energy, Dudunsparce, Dunsparce, Enriching Energy, Air Balloon]
  p1.shuffles: 1
  p2.prizes: 6
---
playmat: 1
name: Run Away Draw from the Active Spot, on a deck of one, lets another attack
game: pokemon
p1:
  active: Dudunsparce TEF 129
  bench:
    - Abra MEG 54
    - {card: Kadabra MEG 55, attached: [Psychic Energy]}
  deck: [Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Run Away Draw
    pick: [p1.bench.2]
    expect: {p1.hand: [Grass Energy], p1.deck: [Dudunsparce]}
  - attack: Super Psy Bolt
expect:
  p2.active.damage: 30
---
playmat: 1
name: Run Away Draw can't refill an empty deck
game: pokemon
p1:
  active: Abra MEG 54
  bench: [Dudunsparce TEF 129]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {ability: Run Away Draw, refused: true, rule: P50}
---
playmat: 1
name: Run Away Draw by the last Pokémon loses the game
game: pokemon
p1:
  active: Dudunsparce TEF 129
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Run Away Draw
expect:
  winner: p2
---
playmat: 1
name: Buddy-Buddy Poffin benches two small Basics, which are new this turn
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Buddy-Buddy Poffin, Drakloak TWM 129]
  deck: [Dreepy TWM 128, Budew PRE 4, Duskull SFA 18, Shaymin DRI 10, Gloom PFL 2, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Buddy-Buddy Poffin
    pick: [Dreepy, Budew]
    offered: [Dreepy, Budew, Duskull, done]
    expect: {p1.bench: [Dreepy, Budew], p1.shuffles: 1}
  - {play: Drakloak, onto: p1.bench.1, refused: true, rule: P34}
---
playmat: 1
name: Buddy-Buddy Poffin fills the last place, and can't be played after that
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Abra MEG 54, Abra MEG 54, Abra MEG 54, Abra MEG 54]
  hand: [Buddy-Buddy Poffin, Buddy-Buddy Poffin]
  deck: [Dreepy TWM 128, Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Buddy-Buddy Poffin
    pick: [Dreepy]
    expect: {p1.bench: 5, p1.deck: [Dreepy]}
  - {play: Buddy-Buddy Poffin, refused: true, rule: P50}
---
playmat: 1
name: Ciphermaniac stacks any two cards, unseen, on a shuffled deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Ciphermaniac's Codebreaking]
  deck: [Fire Energy, Fire Energy, Psychic Energy, Switch, Fire Energy, Fire Energy, Dreepy TWM 128,
    Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Ciphermaniac's Codebreaking
    pick: [Dreepy, Switch]
    offered: [Fire Energy, Psychic Energy, Switch, Dreepy]
    revealed: []
expect:
  p1.deck.1: Dreepy
  p1.deck.2: Switch
  p1.deck: 8
  p1.hand: []
  p1.shuffles: 1
---
playmat: 1
name: Ciphermaniac's player chooses the order
game: pokemon
p1:
  active: N's Zoroark ex JTG 98
  hand: [Ciphermaniac's Codebreaking, Psychic Energy]
  deck: [Fire Energy, Fire Energy, Fire Energy, Switch, Fire Energy, Fire Energy, Dreepy TWM 128,
    Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Ciphermaniac's Codebreaking
    pick: [Switch, Dreepy]
    expect: {p1.deck.1: Switch, p1.deck.2: Dreepy}
  - ability: Trade
expect:
  p1.hand: [Switch, Dreepy]
---
playmat: 1
name: Ciphermaniac needs a deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Ciphermaniac's Codebreaking]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Ciphermaniac's Codebreaking, refused: true, rule: P50}
