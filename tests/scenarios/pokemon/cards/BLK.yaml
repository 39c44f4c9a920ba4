playmat: 1
name: Slight Shift moves one Energy between two of their Pokémon
game: pokemon
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
  bench:
    - {card: Abra MEG 54, attached: [Psychic Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy, Air Balloon]}
  bench: [Dreepy TWM 128, Drakloak TWM 129]
moves:
  - attack: Slight Shift
    pick: [p2.active, Fire Energy, p2.bench.2]
    offered: [Fire Energy, Psychic Energy, p2.bench.1, p2.bench.2]
expect:
  p2.active.attached: [Psychic Energy, Air Balloon]
  p2.bench.2.attached: [Fire Energy]
  p2.active.damage: 0
---
playmat: 1
name: Slight Shift can move Special Energy up from the Bench, and nobody draws for it
game: pokemon
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  bench:
    - {card: Dreepy TWM 128, attached: [Enriching Energy]}
moves:
  - attack: Slight Shift
    pick: [p2.bench.1]
expect:
  p2.active.attached: [Fire Energy, Enriching Energy]
  p2.bench.1.attached: []
  p1.hand: 0
  p2.hand: 1
---
playmat: 1
name: Slight Shift does nothing to a lone Pokémon
game: pokemon
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
  bench: [Abra MEG 54]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
moves:
  - attack: Slight Shift
expect:
  p2.active.attached: [Fire Energy]
  to_move: p2
---
playmat: 1
name: Slight Shift does nothing where they have no Energy
game: pokemon
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - attack: Slight Shift
expect:
  p1.active.attached: [Psychic Energy]
  p2.bench.1.attached: []
  to_move: p2
---
playmat: 1
name: Air Balloon takes two off its holder's retreat, and nobody else's
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Fire Energy, Fire Energy]}
  bench: [Tapu Bulu SFA 6]
  hand: [Air Balloon]
p2:
  active: Hydrapple ex SCR 14
moves:
  - play: Air Balloon
    onto: p1.active
    expect: {p1.active.retreat_cost: 1, p1.bench.1.retreat_cost: 3, p2.active.retreat_cost: 3}
  - retreat: p1.bench.1
expect:
  p1.discard: [Fire Energy]
  p1.bench.1.attached: [Fire Energy, Air Balloon]
---
playmat: 1
name: Air Balloon makes a cost of one free
game: pokemon
p1:
  active: {card: Abra MEG 54, attached: [Psychic Energy, Air Balloon]}
  bench: [Dunsparce JTG 120]
p2:
  active: Dragapult ex TWM 130
moves:
  - retreat: p1.bench.1
expect:
  p1.discard: []
  p1.bench.1.retreat_cost: 0
---
playmat: 1
name: Slight Shift moves a whole card that Wild Growth doubles
game: pokemon
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
p2:
  active: {card: Meganium MEG 10, attached: [Grass Energy, Grass Energy]}
  bench: [Applin TWM 17]
moves:
  - attack: Slight Shift
expect:
  p2.active.attached: [Grass Energy]
  p2.bench.1.attached: [Grass Energy]
---
playmat: 1
name: Slight Shift under Festival Grounds cures the Pokémon that gets the Energy
game: pokemon
stadium: Festival Grounds
p1:
  active: {card: Elgyem BLK 40, attached: [Psychic Energy]}
p2:
  active: {card: Snorlax SSP 144, conditions: [poisoned]}
  bench:
    - {card: Applin TWM 17, attached: [Grass Energy]}
moves:
  - attack: Slight Shift
expect:
  p2.active.conditions: []
  p2.active.damage: 0
---
playmat: 1
name: Hide stops the next attack on heads
game: pokemon
coins: [heads]
p1:
  active: {card: Petilil BLK 6, attached: [Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - attack: Hide
  - attack: Jet Headbutt
expect:
  p1.active.damage: 0
  p1.active: Petilil BLK 6
---
playmat: 1
name: "Meloetta ex attacks at once, and louder the next turn"
game: pokemon
turn: 1
p1:
  active: {card: Meloetta ex BLK 44, attached: [Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Echoed Voice, expect: {p2.active.damage: 30}}
  - end: turn
  - attack: Echoed Voice
expect:
  p2.active.damage: 140
---
playmat: 1
name: "Sturdy leaves 10 HP, from full HP only"
game: pokemon
coins: [heads]
p1:
  active: {card: Crustle BLK 52, attached: [Fighting Energy, Water Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
moves:
  - {attack: Stone Edge, expect: {p2.active.damage: 140}}
  - {attack: Phantom Dive, expect: {p1.active.damage: 140}}
  - end: turn
  - attack: Jet Headbutt
expect:
  winner: p2
---
playmat: 1
name: Lively Needles is strong in the turn of a Potion
game: pokemon
p1:
  active: {card: Maractus BLK 8, attached: [Grass Energy], damage: 30}
  hand: [Potion POR 83]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Potion POR 83
  - {attack: Lively Needles, expect: {p2.active.damage: 120}}
  - end: turn
  - attack: Lively Needles
expect:
  p2.active.damage: 140
---
playmat: 1
name: Metallic Signal finds two Metal Evolution Pokémon, once a turn
game: pokemon
p1:
  active: Genesect ex BLK 67
  deck: [Archaludon ex SSP 130, Klang BLK 62, Klinklang BLK 63, Duraludon SCR 106, Drakloak TWM 129]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - ability: Metallic Signal
    pick: [Archaludon ex, Klang]
    offered: [Archaludon ex, Klang, Klinklang, done]
    revealed: [Archaludon ex, Klang]
  - {ability: Metallic Signal, refused: true, rule: P66}
expect: {p1.hand: [Archaludon ex, Klang]}
---
playmat: 1
name: Protect Charge takes 30 off the next attack
game: pokemon
p1:
  active: {card: Genesect ex BLK 67, attached: [Metal Energy, Metal Energy, Metal Energy]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
moves:
  - attack: Protect Charge
  - attack: Jet Headbutt
expect: {p2.active.damage: 150, p1.active.damage: 40}
---
playmat: 1
name: Hold Still heals 10
game: pokemon
p1:
  active: {card: Tynamo BLK 30, damage: 30, attached: [Lightning Energy]}
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - attack: Hold Still
expect: {p1.active.damage: 20}
---
playmat: 1
name: Dynamotor charges the Bench once for each Eelektrik
game: pokemon
p1:
  active: Eelektrik BLK 31
  bench: [Eelektrik BLK 31, Dreepy TWM 128]
  discard: [Lightning Energy, Lightning Energy, Lightning Energy, Fire Energy]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - ability: Dynamotor
    pick: [Lightning Energy, p1.bench.2]
    offered: [Lightning Energy, p1.bench.1, p1.bench.2]
  - {ability: Dynamotor, pick: [Lightning Energy, p1.bench.1]}
  - {ability: Dynamotor, refused: true}
expect:
  p1.bench.1.attached: [Lightning Energy]
  p1.bench.2.attached: [Lightning Energy]
  p1.discard: [Lightning Energy, Fire Energy]
---
playmat: 1
name: Voltage Burst grows with their Prize cards, and hurts Zekrom
game: pokemon
p1:
  active: {card: Zekrom ex BLK 34, attached: [Lightning Energy, Lightning Energy, Lightning Energy]}
  prizes: 5
p2: {active: Mega Venusaur ex MEG 3, prizes: 4}
moves:
  - attack: Voltage Burst
expect: {p2.active.damage: 230, p1.active.damage: 30}
---
playmat: 1
name: Ancient Seaweed counts their Items, and no Tools
game: pokemon
p1:
  active: {card: Tirtouga BLK 22, attached: [Water Energy]}
  discard: [Switch]
p2:
  active: Mega Venusaur ex MEG 3
  discard: [Switch, Ultra Ball, Air Balloon, Boss's Orders]
moves:
  - attack: Ancient Seaweed
expect: {p2.active.damage: 60}
---
playmat: 1
name: V-Force needs five on the Bench
game: pokemon
p1:
  active: {card: Victini BLK 12, attached: [Fire Energy, Fire Energy]}
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128]
  hand: [Hoothoot SCR 114]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: V-Force, expect: {p2.active.damage: 0}}
  - end: turn
  - play: Hoothoot
  - attack: V-Force
expect: {p2.active.damage: 120}
---
playmat: 1
name: Mighty Shell stops all of an attack from a Pokémon with Special Energy
game: pokemon
p1:
  active: {card: Munkidori TWM 95, attached: [Psychic Energy, Mist Energy]}
p2: {active: Carracosta BLK 23}
moves:
  - attack: Mind Bend
expect: {p2.active.damage: 0, p2.active.conditions: []}
---
playmat: 1
name: Mighty Shell lets basic Energy through
game: pokemon
p1:
  active: {card: Munkidori TWM 95, attached: [Psychic Energy, Psychic Energy]}
p2: {active: Carracosta BLK 23}
moves:
  - attack: Mind Bend
expect: {p2.active.damage: 60, p2.active.conditions: [confused]}
---
playmat: 1
name: Cellular Ascension evolves each Benched Pokémon once, and not the Active one
game: pokemon
p1:
  active: {card: Reuniclus BLK 39, attached: [Psychic Energy]}
  bench: [{card: Dreepy TWM 128, new: true}, Solosis BLK 37]
  deck: [Drakloak TWM 129, Dragapult ex TWM 130, Duosion BLK 38, Psychic Energy]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - {attack: Cellular Ascension, pick: [Drakloak, Duosion]}
expect:
  p1.bench: [Drakloak, Duosion]
  p1.deck: [Dragapult ex, Psychic Energy]
  p1.shuffles: 1
---
playmat: 1
name: Poison Point poisons the attacker
game: pokemon
p1: {active: {card: Snorlax SSP 144, attached: [Water Energy]}}
p2: {active: Scolipede BLK 56}
moves:
  - attack: Spike Draw
expect: {p1.active.conditions: [poisoned], p1.active.damage: 10}
---
playmat: 1
name: Axe Blast Knocks Out a Basic Pokémon, and leaves an evolved one alone
game: pokemon
p1:
  active: {card: Haxorus BLK 70, attached: [Fighting Energy, Metal Energy, Metal Energy]}
p2: {active: Latias ex SSP 76, bench: [Drakloak TWM 129]}
moves:
  - attack: Axe Blast
  - end: turn
  - attack: Axe Blast
expect: {p1.prizes: 4, p2.active: Drakloak, p2.active.damage: 0}
---
playmat: 1
name: N's Plan gathers Energy from two Benched Pokémon
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [{card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}, {card: Hoothoot SCR 114, attached: [Grass Energy]}]
  hand: [N's Plan]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - play: N's Plan
    pick: [p1.bench.1, Fire Energy, p1.bench.2, Grass Energy]
expect:
  p1.active.attached: [Fire Energy, Grass Energy]
  p1.bench.1.attached: [Psychic Energy]
---
playmat: 1
name: Stimulated Evolution works in the first turn, once Shelmet is in play
game: pokemon
turn: 1
p1:
  active: {card: Karrablast BLK 9, new: true}
  hand: [Escavalier BLK 60, Shelmet WHT 8]
p2: {active: Mega Venusaur ex MEG 3, bench: [Shelmet WHT 8]}
moves:
  - {play: Escavalier, onto: p1.active, refused: true}
  - play: Shelmet
  - {play: Escavalier, onto: p1.active}
expect: {p1.active: Escavalier}
---
playmat: 1
name: Energy Coin attaches an Energy for two heads, and nothing for one
game: pokemon
coins: [heads, tails, heads, heads]
p1: {active: Dreepy TWM 128, hand: [Energy Coin, Energy Coin], deck: [Fire Energy, Switch]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Energy Coin, expect: {p1.active.energy: 0, p1.shuffles: 0}}
  - {play: Energy Coin, pick: [Fire Energy]}
expect: {p1.active.attached: [Fire Energy], p1.shuffles: 1}
---
playmat: 1
name: Energy Coin can't be played with an empty deck
game: pokemon
p1: {active: Dreepy TWM 128, hand: [Energy Coin], deck: 0}
p2: {active: Mega Dragonite ex ASC 152}
moves: [{play: Energy Coin, refused: true, rule: P50}]
