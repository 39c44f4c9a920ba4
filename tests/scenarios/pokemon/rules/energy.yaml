# Attaching Energy and paying with it.
playmat: 1
game: pokemon
name: P40 One Energy card a turn, on any of one's own Pokémon
p1:
  active: Dreepy TWM 128
  bench: [Pikachu ASC 55]
  hand: [Fire Energy, Psychic Energy, Mist Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Fire Energy, onto: p2.active, refused: true, rule: P40}
  - {play: Fire Energy, refused: true, rule: P40}
  - {play: Fire Energy, onto: p1.bench.1}
  - {play: Psychic Energy, onto: p1.active, refused: true, rule: P40}
  - {play: Mist Energy, onto: p1.active, refused: true, rule: P40}
  - {end: turn}
  - {play: Water Energy, onto: p2.active}
  - {end: turn}
  - {play: Mist Energy, onto: p1.active}
expect: {p1.active.attached: [Mist Energy], p1.bench.1.attached: [Fire Energy]}
---
playmat: 1
game: pokemon
name: P41 Energy attached or moved by an effect leaves the turn's attachment unused
p1:
  active: Teal Mask Ogerpon ex TWM 25
  bench: [Dreepy TWM 128]
  hand: [Grass Energy, Grass Energy, Energy Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Teal Dance, pick: [Grass Energy]}
  - {play: Energy Switch, expect: {p1.bench.1.attached: [Grass Energy], p1.active.attached: []}}
  - {play: Grass Energy, onto: p1.active}
expect: {p1.active.attached: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P41 An effect attaches Energy after the turn's attachment too
used: [energy]
p1: {active: Teal Mask Ogerpon ex TWM 25, hand: [Grass Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.active.attached: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P41 Moved Energy is not attached from the hand
p1:
  active:
    card: Iron Thorns ex TWM 77
    attached: [Lightning Energy, Lightning Energy, Enriching Energy]
  bench: [Dreepy TWM 128]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Volt Cyclone, pick: [Enriching Energy]}
expect: {p1.bench.1.attached: [Enriching Energy], p1.hand: 0, p2.active.damage: 140}
---
playmat: 1
game: pokemon
name: P42 A typed symbol needs its type
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Fire Energy]}, hand: [Psychic Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Bite, refused: true, rule: P42}
  - {attack: Petty Grudge, refused: true, rule: P42}
  - {play: Psychic Energy, onto: p1.active}
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: P42 A Colorless symbol takes any Energy, but takes one
p1: {active: {card: Pikachu ASC 55, attached: [Lightning Energy]}, hand: [Metal Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Tiny Bolt, refused: true, rule: P42}
  - {play: Metal Energy, onto: p1.active}
  - {attack: Tiny Bolt}
expect: {p2.active.damage: 30}
---
playmat: 1
game: pokemon
name: P43 Paying discards nothing, and there is no limit to the Energy held
p1:
  active:
    card: Dreepy TWM 128
    attached:
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
      - Psychic Energy
  hand: [Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Fire Energy, onto: p1.active}
  - {attack: Bite}
expect: {p1.active.attached: 11, p1.discard: 0}
---
playmat: 1
game: pokemon
name: P43 An attack with no cost needs no Energy
p1: {active: Budew PRE 4}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Itchy Pollen}
expect: {p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: P44 One card of two units meets a demand to discard two Energy
p1: {active: {card: Greninja ex TWM 106, attached: [Neo Upper Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Mirage Barrage, pick: [Neo Upper Energy, done]}
expect: {p1.active.attached: [Water Energy], p2.active.damage: 120}
---
playmat: 1
game: pokemon
name: P44 A card of two units leaves whole when one Energy is discarded
p1: {active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Dragapult ex TWM 130, attached: [Neo Upper Energy]}}
moves:
  - {attack: Whirlpool}
expect: {p2.active.energy: 0, p2.discard: [Neo Upper Energy]}
---
playmat: 1
game: pokemon
name: P44 Energy is counted in units
p1:
  active: {card: Teal Mask Ogerpon ex TWM 25, attached: [Grass Energy, Grass Energy, Grass Energy]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Neo Upper Energy]}}
moves:
  - {attack: Myriad Leaf Shower}
expect: {p2.active.damage: 180}
---
playmat: 1
game: pokemon
name: P44 Energy cards are counted as cards
p1:
  active:
    card: Heatran TWM 123
    attached: [Metal Energy, Metal Energy, Prism Energy, Water Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Steel Burst}
expect: {p2.active.damage: 150, p1.active.attached: [Water Energy]}
---
playmat: 1
game: pokemon
name: P45 Energy of every type is one unit
p1: {active: {card: Dreepy TWM 128, attached: [Prism Energy]}, hand: [Prism Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Bite, refused: true, rule: P42}
  - {play: Prism Energy, onto: p1.active}
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: P45 Energy of every type is each type at once
p1: {active: {card: Munkidori TWM 95, attached: [Prism Energy, Water Energy], damage: 10}}
p2: {active: Snorlax SVP 122}
# Darkness for the Ability, and Psychic for the attack.
moves:
  - {ability: Adrena-Brain}
  - {attack: Mind Bend}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P45 Special Energy provides what its text says of its holder now
p1:
  active: {card: Dreepy TWM 128, attached: [Prism Energy, Fire Energy]}
  hand: [Drakloak TWM 129]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Drakloak, onto: p1.active}
  - {attack: Dragon Headbutt, refused: true, rule: P42}
expect: {p1.active.energy: 2}
---
playmat: 1
game: pokemon
name: P45 Two units of every type pay two different symbols, on a Stage 2 Pokémon only
p1: {active: {card: Drakloak TWM 129, attached: [Neo Upper Energy]}, hand: [Dragapult ex TWM 130]}
p2: {active: Mega Kangaskhan ex MEG 104}
moves:
  - {attack: Dragon Headbutt, refused: true, rule: P42, expect: {p1.active.energy: 1}}
  - {play: Dragapult ex, onto: p1.active}
  - {attack: Phantom Dive}
expect: {p2.active.damage: 200}
---
playmat: 1
game: pokemon
name: P45 Special Energy is never Basic Energy
p1:
  active: {card: Dreepy TWM 128, attached: [Prism Energy]}
  bench: [Snorlax SVP 122]
  hand: [Energy Retrieval, Energy Switch]
  discard: [Telepathic Psychic Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Energy Retrieval, refused: true, rule: P50}
  - {play: Energy Switch, refused: true, rule: P50}
