# Special Conditions and the Checkup.
playmat: 1
game: pokemon
name: P96 A Pokémon that has gone to the Bench gets no Special Condition
p1: {active: {card: Abra MEG 54, attached: [Psychic Energy]}, bench: [Snorlax SVP 122]}
p2: {active: Heatran TWM 123}
moves:
  - {attack: Teleportation Attack}
expect: {p2.active.damage: 10, p1.bench.1.conditions: [], p1.active.conditions: []}
---
playmat: 1
game: pokemon
name: P97 A Pokémon that is pulled out of the Active Spot recovers
p1: {active: Dreepy TWM 128, hand: [Boss's Orders]}
p2:
  active: {card: Snorlax SVP 122, conditions: [paralyzed, burned, poisoned]}
  bench: [Dreepy TWM 128]
moves:
  - {play: Boss's Orders}
expect: {p2.bench.1.conditions: [], p2.active.conditions: []}
---
playmat: 1
game: pokemon
name: P98 The latest of Asleep, Confused and Paralyzed holds, beside Burn and Poison
coins: [heads]
p1: {active: Sneasel PRE 61, hand: [Dark Bell]}
p2: {active: {card: Snorlax SVP 122, conditions: [asleep, burned, poisoned]}}
moves:
  - {play: Dark Bell, expect: {p2.active.conditions: [confused, burned, poisoned]}}
  - {end: turn}
expect: {p2.active.conditions: [confused, poisoned]}
---
playmat: 1
game: pokemon
name: P98 Burned, Paralyzed and Poisoned at once
coins: [heads, tails]
p1: {active: {card: Mareep CRI 27, attached: [Lightning Energy, Lightning Energy]}}
p2: {active: {card: Snorlax SVP 122, conditions: [confused, burned, poisoned]}}
moves:
  - {attack: Thunder Wave}
expect: {p2.active.conditions: [paralyzed, burned, poisoned]}
---
playmat: 1
game: pokemon
name: P99 Sleep is flipped for between every two turns
coins: [tails, tails, heads]
p1: {active: {card: Mega Froslass ex ASC 47, attached: [Water Energy, Water Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Absolute Snow, expect: {p2.active.conditions: [asleep], p2.active.damage: 150}}
  - {end: turn, expect: {p2.active.conditions: [asleep]}}
  - {end: turn}
expect: {p2.active.conditions: [], coins: 0}
---
playmat: 1
game: pokemon
name: P100 A Burn gives 2 counters before its flip, and heads ends it
coins: [tails, heads]
p1: {active: {card: Vulpix CRI 8, attached: [Fire Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Singe, expect: {p2.active.damage: 20, p2.active.conditions: [burned]}}
  - {end: turn, expect: {p2.active.damage: 40, p2.active.conditions: []}}
  - {end: turn}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: "P82 P101 Confusion: tails gives 3 counters and no attack, and heads cures nothing"
coins: [heads, tails]
p1:
  active:
    card: Tangrowth TWM 2
    attached: [Grass Energy, Grass Energy, Grass Energy]
    conditions: [confused]
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Loom Over
    expect: {p2.active.damage: 150, p1.active.damage: 0, p1.active.conditions: [confused]}
  - {end: turn}
  - {attack: Loom Over}
expect: {p2.active.damage: 150, p1.active.damage: 30, p1.active.conditions: [confused], to_move: p2}
---
playmat: 1
game: pokemon
name: P102 Paralysis lasts through its owner's next turn
coins: [heads]
p1: {active: {card: Mareep CRI 27, attached: [Lightning Energy, Lightning Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Thunder Wave, expect: {p2.active.conditions: [paralyzed]}}
  - {end: turn}
expect: {p2.active.conditions: []}
---
playmat: 1
game: pokemon
name: P102 Paralysis in its owner's own turn lasts through the next one
p1: {active: {card: Snorlax SVP 122, conditions: [paralyzed], paralyzed_this_turn: true}}
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn}
  - {end: turn, expect: {p1.active.conditions: [paralyzed]}}
  - {end: turn}
expect: {p1.active.conditions: []}
---
playmat: 1
game: pokemon
name: P103 Poison gives a counter between every two turns
p1: {active: Dreepy TWM 128}
p2: {active: {card: Snorlax SVP 122, conditions: [poisoned]}}
moves:
  - {end: turn}
  - {end: turn}
expect: {p2.active.damage: 20, p2.active.conditions: [poisoned]}
---
playmat: 1
game: pokemon
name: P103 A new Poison replaces a stronger one
p1:
  active:
    card: Team Rocket's Nidoking ex
    attached: [Air Balloon, Darkness Energy, Darkness Energy, Darkness Energy]
  bench: [{card: Pecharunt SVP 129, attached: [Darkness Energy, Darkness Energy]}]
  hand: [Switch]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - {attack: Tainted Horn, expect: {p2.active.damage: 180}}
  - {end: turn, expect: {p2.active.damage: 260}}
  - {play: Switch}
  # 10 damage, 1 counter for the Poison and 5 for Toxic Subjugation.
  - {attack: Poison Chain}
expect: {p2.active.damage: 330}
---
playmat: 1
game: pokemon
name: P103 A second Burn does not add to the first
coins: [tails]
p1: {active: {card: Vulpix CRI 8, attached: [Fire Energy]}}
p2: {active: {card: Snorlax SVP 122, conditions: [burned]}}
moves:
  - {attack: Singe}
expect: {p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: P103 Effects that add counters to Poison add up
stadium: Perilous Jungle
p1: {active: {card: Pecharunt SVP 129, conditions: [poisoned]}}
p2: {active: {card: Snorlax SVP 122, conditions: [poisoned]}}
moves:
  - {end: turn}
expect: {p2.active.damage: 80, p1.active.damage: 10}
---
playmat: 1
game: pokemon
name: "P104 Each step of the Checkup covers both players: both Burns come before any Sleep"
coins: [tails, tails, heads]
p1: {active: {card: Snorlax SVP 122, conditions: [asleep, burned]}}
p2: {active: {card: Snorlax SVP 122, conditions: [burned]}}
moves:
  - {end: turn}
expect: {p1.active.conditions: [burned], p2.active.conditions: [burned]}
---
playmat: 1
game: pokemon
name: P105 The next player places other effects before or after the conditions
p1: {active: {card: Rapidash DRI 30, conditions: [poisoned]}, bench: [Froslass TWM 53]}
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn, order: [Freezing Shroud], expect: {p1.active.damage: 20}}
  - {end: turn, order: [Special Conditions]}
expect: {p1.active.damage: 40}
---
playmat: 1
game: pokemon
name: P106 A Pokémon that Poison has finished still takes part in the rest of the Checkup
coins: [tails]
p1: {active: Rapidash DRI 30}
p2:
  active: {card: Froslass TWM 53, damage: 80, conditions: [poisoned, burned]}
  bench: [Snorlax SVP 122]
moves:
  - {end: turn, order: [Special Conditions]}
expect: {p1.active.damage: 10, coins: 0, p1.prizes: 5, p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P106 P120 Knock Outs in one Checkup happen together
p1: {active: {card: Budew PRE 4, damage: 20, conditions: [poisoned]}}
p2: {active: {card: Budew PRE 4, damage: 20, conditions: [poisoned]}}
moves:
  - {end: turn}
expect: {winner: draw}
---
playmat: 1
game: pokemon
name: P107 An effect that lasts a turn is off in the Checkup
# Both turns beside the Checkup have a rule that would add to Poison.
effects:
  - {rule: {poison: 2}, from: Pecharunt SVP 129, by: p1, on: p2.active, turn: 5}
  - {rule: {poison: 2}, from: Pecharunt SVP 129, by: p1, on: p2.active, turn: 6}
p1: {active: Dreepy TWM 128}
p2: {active: {card: Snorlax SVP 122, conditions: [poisoned]}}
moves:
  - {end: turn}
expect: {p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: P107 A Knock Out in the Checkup was not in the opponent's turn
p1: {active: Snorlax SVP 122}
p2:
  active: {card: Budew PRE 4, damage: 20, conditions: [poisoned]}
  bench: [Fezandipiti ex SFA 38]
moves:
  - {end: turn, expect: {p1.prizes: 5}}
  - {ability: Flip the Script, refused: true, rule: P49}
---
playmat: 1
game: pokemon
name: P107 P112 A Knock Out in the opponent's turn is remembered for one turn
p1: {active: Snorlax SVP 122, bench: [Dusclops SFA 19]}
p2: {active: Budew PRE 4, bench: [Fezandipiti ex SFA 38]}
moves:
  - {ability: Cursed Blast, pick: [p2.active]}
  - {end: turn}
  - {ability: Flip the Script, expect: {p2.hand: 5}}
  - {end: turn}
  - {end: turn}
  - {ability: Flip the Script, refused: true, rule: P49}
---
playmat: 1
game: pokemon
name: P107 A Knock Out in one's own turn does not count either
p1: {active: Fezandipiti ex SFA 38, bench: [Dusclops SFA 19]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Cursed Blast}
  - {ability: Flip the Script, refused: true, rule: P49}
  - {end: turn}
  - {end: turn}
  - {ability: Flip the Script, refused: true, rule: P49}
