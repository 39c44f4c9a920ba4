# The cards' places and the course of a turn.
playmat: 1
game: pokemon
name: P5 A card that the opponent discards goes to its owner's pile
coins: [heads]
p1: {active: Dreepy TWM 128, hand: [Crushing Hammer]}
p2: {active: {card: Snorlax SVP 122, attached: [Fire Energy]}}
moves:
  - {play: Crushing Hammer}
expect: {p1.discard: [Crushing Hammer], p2.discard: [Fire Energy]}
---
playmat: 1
game: pokemon
name: P5 A card that the opponent sends back goes to its owner's hand
p1: {active: {card: Claydol CRI 47, attached: [Fighting Energy]}}
p2: {active: {card: Dragapult ex TWM 130, under: [Dreepy TWM 128, Drakloak TWM 129]}}
moves:
  - {attack: Devolution Ray}
expect: {p1.hand: 0, p2.hand: [Dragapult ex, Water Energy]}
---
playmat: 1
game: pokemon
name: P5 A hand has no limit
p1: {active: Dreepy TWM 128, hand: 30}
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn}
  - {end: turn}
expect: {p1.hand: 31, p1.discard: 0}
---
playmat: 1
game: pokemon
name: P6 P30 A card's text beats the rule against attacking in the first turn
turn: 1
p1:
  active: {card: Delibird MEG 105, attached: [Water Energy, Water Energy]}
  deck: [Rare Candy, Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Gentle Slap, refused: true, rule: P30}
  - {attack: Quick Gift, pick: [Rare Candy]}
expect: {p1.hand: [Rare Candy], to_move: p2}
---
playmat: 1
game: pokemon
name: P6 A ban on evolving beats the cards that allow it
p1: {active: {card: Bronzong TEF 69, attached: [Psychic Energy]}}
p2:
  active: Snorlax SVP 122
  bench: [Dreepy TWM 128]
  hand: [Forest of Vitality, Chikorita ASC 8, Bayleef MEG 9, Rare Candy, Dragapult ex TWM 130]
moves:
  - {attack: Evolution Jammer, expect: {p2.active.damage: 30}}
  - {play: Forest of Vitality}
  - {play: Chikorita}
  - {play: Bayleef, onto: p2.bench.2, refused: true, rule: P111}
  - {play: Rare Candy, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P6 A ban on Special Conditions beats the attack that gives one
stadium: Festival Grounds
p1: {active: {card: Vulpix CRI 8, attached: [Fire Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Water Energy]}}
moves:
  - {attack: Singe}
expect: {p2.active.conditions: [], p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P6 Of two sizes for a Bench the smaller holds
stadium: Area Zero Underdepths
effects: [{rule: {bench_size: 2}, from: Area Zero Underdepths, by: p2}]
p1:
  active: Teal Mask Ogerpon ex TWM 25
  bench: [Dreepy TWM 128, Dreepy TWM 128]
  hand: [Pikachu ASC 55]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Pikachu, refused: true, rule: P28}
---
playmat: 1
game: pokemon
name: P25 P26 A turn starts with a draw that nobody is asked about
p1: {active: Dreepy TWM 128}
p2: {active: Snorlax SVP 122, deck: [Potion, Switch]}
moves:
  - {end: turn, asks: []}
expect: {to_move: p2, p2.hand: [Potion], p2.deck: [Switch]}
---
playmat: 1
game: pokemon
name: P27 The actions come in any order, and then the attack
p1:
  active: {card: Ponyta DRI 29, attached: [Water Energy]}
  bench: [Dreepy TWM 128]
  hand: [Cheren, Drakloak TWM 129, Pikachu ASC 55, Fire Energy, Psychic Energy]
  deck: [Grass Energy, Grass Energy, Grass Energy, Lightning Energy, Metal Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1}
  - {play: Cheren}
  - {play: Drakloak, onto: p1.active}
  - {ability: Recon Directive, pick: [Lightning Energy]}
  - {play: Pikachu}
  - {play: Fire Energy, onto: p1.active}
  - {play: Potion, refused: true, rule: P27}
expect:
  p1.active: Drakloak
  p1.bench: [Ponyta, Pikachu]
  p1.hand: [Psychic Energy, Grass Energy, Grass Energy, Grass Energy, Lightning Energy]
  to_move: p1
---
playmat: 1
game: pokemon
name: P27 The same actions the other way round
p1:
  active: {card: Ponyta DRI 29, attached: [Water Energy]}
  bench: [Dreepy TWM 128]
  hand: [Cheren, Drakloak TWM 129, Pikachu ASC 55, Fire Energy, Psychic Energy]
  deck: [Lightning Energy, Metal Energy, Grass Energy, Grass Energy, Grass Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Fire Energy, onto: p1.bench.1}
  - {play: Pikachu}
  - {play: Drakloak, onto: p1.bench.1}
  - {ability: Recon Directive, pick: [Lightning Energy]}
  - {play: Cheren}
  - {retreat: p1.bench.1}
expect:
  p1.active: Drakloak
  p1.bench: [Ponyta, Pikachu]
  p1.hand: [Psychic Energy, Grass Energy, Grass Energy, Grass Energy, Lightning Energy]
  to_move: p1
---
playmat: 1
game: pokemon
name: P28 Basic Pokémon are benched until there are five
p1:
  active: Snorlax SVP 122
  bench: [Dreepy TWM 128, Dreepy TWM 128]
  hand: [Pikachu ASC 55, Pikachu ASC 55, Mareep CRI 27, Vulpix CRI 8]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Pikachu, expect: {p1.bench: 3}}
  - {play: Pikachu}
  - {play: Mareep}
  - {play: Vulpix, refused: true, rule: P28}
  - {play: Vulpix, onto: p1.bench.1, refused: true, rule: P28}
expect: {p1.bench: [Dreepy, Dreepy, Pikachu, Pikachu, Mareep], p1.hand: [Vulpix]}
---
playmat: 1
game: pokemon
name: P29 An attack ends the turn
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}, hand: [Pikachu ASC 55]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Petty Grudge, expect: {to_move: p2}}
  - {play: Pikachu, refused: true, rule: P27}
expect: {p2.active.damage: 10, p1.bench: 0}
---
playmat: 1
game: pokemon
name: P29 A player who could attack may pass
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn}
expect: {to_move: p2, turn: 6, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P30 Only the first player goes without an attack and a Supporter
turn: 1
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}, hand: [Cheren, Energy Search]}
p2: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}, hand: [Cheren]}
moves:
  - {attack: Petty Grudge, refused: true, rule: P30}
  - {play: Cheren, refused: true, rule: P30}
  - {play: Energy Search, pick: [Water Energy]}
  - {end: turn}
  - {play: Cheren}
  - {attack: Petty Grudge}
  - {play: Cheren}
  - {attack: Petty Grudge}
expect: {p1.active.damage: 10, p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: P31 An effect for the end of the turn comes after the attack and before the Checkup
p1:
  active:
    card: Raichu ASC 56
    attached: [Powerglass, Lightning Energy, Lightning Energy, Lightning Energy]
    damage: 120
    conditions: [poisoned]
  bench: [Dreepy TWM 128]
p2: {active: Kommo-o 30C 112}
# Strong Volt discards an Energy, Powerglass asks to bring it back, and then Poison Knocks Out.
moves:
  - {attack: Strong Volt, pick: [yes], asks: [p1]}
expect:
  p1.active: Dreepy
  p1.discard: [Raichu, Powerglass, Lightning Energy, Lightning Energy, Lightning Energy]
  p2.prizes: 5
---
playmat: 1
game: pokemon
name: P31 Effects for the end of the turn follow a pass too, and only in their owner's turn
p1: {active: {card: Snorlax SVP 122, attached: [Powerglass]}, discard: [Fire Energy]}
p2: {active: {card: Snorlax SVP 122, attached: [Ignition Energy]}}
moves:
  - end: turn
    pick: [yes]
    expect: {p1.active.attached: [Powerglass, Fire Energy], p2.active.attached: [Ignition Energy]}
  - {end: turn}
expect: {p2.active.attached: [], p2.discard: [Ignition Energy]}
---
playmat: 1
game: pokemon
name: P31 A Pokémon Knocked Out in the attack is gone before the end of the turn
p1:
  active:
    card: Tapu Bulu SFA 6
    attached: [Powerglass, Grass Energy, Grass Energy, Grass Energy, Grass Energy]
    damage: 110
  bench: [Dreepy TWM 128]
  discard: [Fire Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Wood Hammer, asks: []}
expect: {p1.active: Dreepy, p1.active.attached: [], p2.active.damage: 220}
