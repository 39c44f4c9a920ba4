# Retreating and switching.
playmat: 1
game: pokemon
name: P56 P59 One retreat a turn; both Pokémon keep what they have, and the new one attacks
p1:
  active:
    card: Mareep CRI 27
    attached: [Lightning Energy, Lightning Energy, Water Energy]
    damage: 20
  bench: [{card: Dreepy TWM 128, attached: [Psychic Energy, Psychic Energy], damage: 10}]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, pick: [Lightning Energy, Water Energy]}
  - {retreat: p1.bench.1, refused: true, rule: P56}
  - {attack: Petty Grudge}
expect:
  p1.discard: [Lightning Energy, Water Energy]
  p1.bench.1.attached: [Lightning Energy]
  p1.bench.1.damage: 20
  p1.active.attached: [Psychic Energy, Psychic Energy]
  p1.active.damage: 10
  p2.active.damage: 10
---
playmat: 1
game: pokemon
name: P56 No symbols, no cost
p1: {active: {card: Sneasel PRE 61, attached: [Darkness Energy]}, bench: [Dreepy TWM 128]}
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, asks: []}
expect: {p1.active: Dreepy, p1.discard: 0}
---
playmat: 1
game: pokemon
name: P57 Too little Energy, or no Bench, means no retreat
p1: {active: {card: Mareep CRI 27, attached: [Lightning Energy]}, bench: [Dreepy TWM 128]}
p2: {active: Sneasel PRE 61}
moves:
  - {retreat: p1.bench.1, refused: true, rule: P57}
  - {end: turn}
  - {retreat: p2.bench.1, refused: true, rule: P57}
---
playmat: 1
game: pokemon
name: P57 A full Bench is no obstacle
p1:
  active: Sneasel PRE 61
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Pikachu ASC 55]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.5}
expect: {p1.active: Pikachu, p1.bench: [Dreepy, Dreepy, Dreepy, Dreepy, Sneasel]}
---
playmat: 1
game: pokemon
name: P57 One card may pay two symbols
p1:
  active: {card: Kommo-o 30C 112, attached: [Neo Upper Energy, Lightning Energy]}
  bench: [Dreepy TWM 128]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, pick: [Neo Upper Energy, done]}
expect: {p1.discard: [Neo Upper Energy], p1.bench.1.attached: [Lightning Energy]}
---
playmat: 1
game: pokemon
name: P57 A retreat never takes more cards than it has symbols
p1:
  active: {card: Kommo-o 30C 112, attached: [Neo Upper Energy, Lightning Energy, Fighting Energy]}
  bench: [Dreepy TWM 128]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, pick: [Neo Upper Energy, Lightning Energy]}
expect: {p1.discard: [Neo Upper Energy, Lightning Energy], p1.bench.1.attached: [Fighting Energy]}
---
playmat: 1
game: pokemon
name: P58 Changes to a Retreat Cost add up before the floor of 0
p1:
  active: {card: Rillaboom TWM 16, attached: [Grass Energy]}
  bench: [{card: Dreepy TWM 128, attached: [Air Balloon]}]
p2: {active: {card: Dragapult ex TWM 130, attached: [Air Balloon]}}
moves:
  - {attack: Drum Beating}
expect: {p1.bench.1.retreat_cost: 0, p2.active.retreat_cost: 0, p2.active.damage: 60}
---
playmat: 1
game: pokemon
name: P58 An increase and a reduction of a Retreat Cost
p1: {active: {card: Rillaboom TWM 16, attached: [Grass Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Air Balloon]}}
moves:
  - {attack: Drum Beating}
expect: {p2.active.retreat_cost: 2}
---
playmat: 1
game: pokemon
name: P58 No Retreat Cost beats an increase
p1: {active: {card: Rillaboom TWM 16, attached: [Grass Energy]}}
p2: {active: Snorlax SVP 122, bench: [Latias ex SSP 76, Drakloak TWM 129]}
moves:
  - {attack: Drum Beating, expect: {p2.bench.2.retreat_cost: 1}}
  - {retreat: p2.bench.1}
expect: {p2.active: Latias ex}
---
playmat: 1
game: pokemon
name: P58 Changes to an attack's cost add up
stadium: Nighttime Mine
p1: {active: {card: Rillaboom TWM 16, attached: [Grass Energy]}, prizes: 5}
p2: {active: {card: Dragapult ex TWM 130, attached: [Counter Gain, Water Energy]}}
# One Colorless, one more for the Stadium, one more for Drum Beating and one less for the Tool.
moves:
  - {attack: Drum Beating}
  - {attack: Jet Headbutt, refused: true, rule: P42}
  - {play: Water Energy, onto: p2.active}
  - {attack: Jet Headbutt}
expect: {p1.active.damage: 70}
---
playmat: 1
game: pokemon
name: P58 A reduction takes no typed symbol, and may leave no cost at all
p1:
  active: {card: Dragapult ex TWM 130, attached: [Counter Gain]}
  bench: [{card: Dreepy TWM 128, attached: [Counter Gain]}]
p2: {active: Kommo-o 30C 112, prizes: 5}
moves:
  - {attack: Jet Headbutt}
  - {end: turn}
  - {play: Water Energy, onto: p1.active}
  - {retreat: p1.bench.1}
  - {attack: Petty Grudge, refused: true, rule: P42}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P60 P99 An Asleep Pokémon can neither retreat nor attack
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy], conditions: [asleep]}
  bench: [Snorlax SVP 122]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, refused: true, rule: P60}
  - {attack: Petty Grudge, refused: true, rule: P99}
---
playmat: 1
game: pokemon
name: P60 P102 A Paralyzed Pokémon can neither retreat nor attack
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy], conditions: [paralyzed]}
  bench: [Snorlax SVP 122]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1, refused: true, rule: P60}
  - {attack: Petty Grudge, refused: true, rule: P102}
---
playmat: 1
game: pokemon
name: P60 P97 A Confused, Burned and Poisoned Pokémon retreats with no coin, and recovers
coins: [tails]
p1:
  active:
    card: Dreepy TWM 128
    attached: [Psychic Energy]
    conditions: [confused, burned, poisoned]
  bench: [Snorlax SVP 122]
p2: {active: Snorlax SVP 122}
moves:
  - {retreat: p1.bench.1}
expect: {p1.active: Snorlax, p1.bench.1.conditions: [], p1.active.conditions: [], coins: [tails]}
---
playmat: 1
game: pokemon
name: P61 A switch is free, moves a Paralyzed Pokémon, and leaves the retreat unused
p1:
  active: {card: Snorlax SVP 122, attached: [Water Energy], conditions: [paralyzed]}
  bench: [Sneasel PRE 61]
  hand: [Switch, Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Switch, expect: {p1.active: Sneasel, p1.bench.1.attached: [Water Energy]}}
  - {retreat: p1.bench.1, expect: {p1.active: Snorlax}}
  - {play: Switch}
expect: {p1.active: Sneasel}
---
playmat: 1
game: pokemon
name: P61 A switch moves a Pokémon that is Asleep and barred from retreating
coins: [tails]
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2: {active: {card: Snorlax SVP 122, conditions: [asleep]}, bench: [Dreepy TWM 128], hand: [Switch]}
moves:
  - {attack: Clutch}
  - {play: Switch}
expect: {p2.active: Dreepy}
---
playmat: 1
game: pokemon
name: P62 The owner replaces a Pokémon that is pushed out, and may bring in a protected one
p1: {active: {card: Bayleef MEG 9, attached: [Grass Energy, Grass Energy]}}
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Skeledirge SSP 31]}
moves:
  - {attack: Push Down, pick: [p2.bench.2], asks: [p2]}
expect: {p2.active: Skeledirge, p2.bench.2.damage: 50}
---
playmat: 1
game: pokemon
name: P62 Pushing out is done to the Active Pokémon
p1: {active: {card: Bayleef MEG 9, attached: [Grass Energy, Grass Energy]}}
p2: {active: Skeledirge SSP 31, bench: [Dreepy TWM 128]}
moves:
  - {attack: Push Down}
expect: {p2.active: Skeledirge, p2.active.damage: 50}
---
playmat: 1
game: pokemon
name: P62 Whoever pulls a Pokémon in chooses it
p1: {active: Dreepy TWM 128, hand: [Boss's Orders]}
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Pikachu ASC 55]}
moves:
  - {play: Boss's Orders, pick: [p2.bench.2], asks: [p1]}
expect: {p2.active: Pikachu}
---
playmat: 1
game: pokemon
name: P62 Pulling in is not done to the Active Pokémon
p1: {active: {card: Cryogonal BLK 27, attached: [Water Energy]}}
p2: {active: Skeledirge SSP 31, bench: [Dreepy TWM 128, Pikachu ASC 55]}
moves:
  - {attack: Drag Off, pick: [p2.bench.1]}
expect: {p2.active: Dreepy, p2.active.damage: 20, p2.bench.1.damage: 0}
---
playmat: 1
game: pokemon
name: P62 Pulling in is done to the Benched Pokémon
p1: {active: {card: Cryogonal BLK 27, attached: [Water Energy]}}
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Skeledirge SSP 31]}
moves:
  - {attack: Drag Off, pick: [p2.bench.2]}
expect: {p2.active: Snorlax, p2.active.damage: 0, p2.bench.2.damage: 0}
