# The steps of an attack.
playmat: 1
game: pokemon
name: P70 An attack that will achieve nothing may be used
p1: {active: {card: Dunsparce JTG 120, attached: [Water Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Trading Places}
expect: {to_move: p2, p1.active: Dunsparce}
---
playmat: 1
game: pokemon
name: P70 P110 An effect bars one attack for one turn
p1: {active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy, Fighting Energy]}}
p2: {active: {card: Mega Venusaur ex MEG 3, attached: [Hero's Cape]}}
moves:
  - {attack: Mega Brave, expect: {p2.active.damage: 270}}
  - {end: turn}
  - {attack: Mega Brave, refused: true, rule: P70}
  - {attack: Aura Jab, expect: {p2.active.damage: 400}}
  - {end: turn}
  - {attack: Mega Brave}
expect: {winner: p1}
---
playmat: 1
game: pokemon
name: P70 An attack's own condition bars it
p1: {active: {card: Scream Tail ex, attached: [Psychic Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Scream, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: P71 A flip imposed by an attack comes before Confusion, and tails ends it all
coins: [tails, tails]
p1: {active: {card: Hippopotas POR 39, attached: [Fighting Energy]}}
p2:
  active:
    card: Mega Lucario ex MEG 77
    attached: [Fighting Energy, Fighting Energy]
    conditions: [confused]
moves:
  - {attack: Sand Attack}
  - {attack: Mega Brave}
expect: {p1.active.damage: 0, p2.active.damage: 10, coins: [tails], to_move: p1}
---
playmat: 1
game: pokemon
name: P71 With heads for that flip, Confusion is next
coins: [heads, tails]
p1: {active: {card: Hippopotas POR 39, attached: [Fighting Energy]}}
p2:
  active:
    card: Mega Lucario ex MEG 77
    attached: [Fighting Energy, Fighting Energy]
    conditions: [confused]
moves:
  - {attack: Sand Attack}
  - {attack: Mega Brave}
expect: {p1.active.damage: 0, p2.active.damage: 40, coins: 0, to_move: p1}
---
playmat: 1
game: pokemon
name: P71 No part of a cancelled attack happens, and it was not used
coins: [tails, heads]
p1:
  active:
    card: Mega Lucario ex MEG 77
    attached: [Fighting Energy, Fighting Energy]
    conditions: [confused]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Mega Brave, expect: {p2.active.damage: 0, to_move: p2}}
  - {end: turn}
  - {attack: Mega Brave}
expect: {p2.active.damage: 270}
---
playmat: 1
game: pokemon
name: P71 A cancelled attack asks for no choices and discards nothing
coins: [tails]
p1:
  active:
    card: Greninja ex TWM 106
    attached: [Water Energy, Fire Energy, Psychic Energy]
    conditions: [confused]
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Pikachu ASC 55]}
moves:
  - {attack: Mirage Barrage, asks: []}
expect: {p1.active.attached: 3, p1.active.damage: 30, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P71 A cancelled attack is not followed by a second one
coins: [tails]
stadium: Festival Grounds
effects: [{rule: attack_needs_heads, from: Hippopotas POR 39, by: p2, on: p1.active}]
p1: {active: {card: Dipplin TWM 18, attached: [Grass Energy]}, bench: [Dreepy TWM 128]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Do the Wave, asks: []}
expect: {to_move: p2, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P72 A flip decides whether the attack does anything
coins: [tails, heads]
p1: {active: {card: Weedle CRI 1, attached: [Grass Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Surprise Attack, expect: {p2.active.damage: 0, to_move: p2}}
  - {end: turn}
  - {attack: Surprise Attack}
expect: {p2.active.damage: 30}
---
playmat: 1
game: pokemon
name: P72 What an attack requires is chosen and done before its damage
p1: {active: {card: Mega Greninja ex CRI 22, attached: [Water Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Ninja Spinner, pick: [yes]}
expect: {p2.active.damage: 200, p1.hand: [Water Energy], p1.active.attached: [Water Energy]}
---
playmat: 1
game: pokemon
name: P73 What the text puts before damage comes before it
format: open
p1: {active: {card: Klefki SVI 96, attached: [Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Lucky Helmet]}}
moves:
  - {attack: Joust}
expect: {p2.active.damage: 10, p2.discard: [Lucky Helmet], p2.hand: 1}
---
playmat: 1
game: pokemon
name: P73 Energy that an attack discards was still attached for its damage
p1:
  active:
    card: Raichu ASC 56
    attached: [Voltaic Lightning Energy, Lightning Energy, Water Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Strong Volt, pick: [Voltaic Lightning Energy]}
expect: {p2.active.damage: 170, p1.discard: [Voltaic Lightning Energy]}
---
playmat: 1
game: pokemon
name: P73 Damage comes first even where the text prints the discard ahead of it
# The bonus stands for any effect that depends on the attacker's Energy.
effects:
  - rule: {damage_dealt: {by: 20, while: {pokemon: {holding: energy}}}}
    from: Voltaic Lightning Energy
    by: p1
    origin: energy
    on: p1.active
p1:
  active: {card: Mega Skarmory ex POR 55, attached: [Metal Energy, Metal Energy, Water Energy]}
  deck: [Grass Energy]
p2: {active: Dragapult ex TWM 130, bench: [Dreepy TWM 128]}
moves:
  - {attack: Sonic Ripper, pick: [p2.active]}
expect:
  p2.active.damage: 240
  p1.active.attached: []
  p1.deck: [Grass Energy, Metal Energy, Metal Energy, Water Energy]
  p1.shuffles: 1
---
playmat: 1
game: pokemon
name: P73 All damage is worked out before any is placed
# The Bench is protected only while the Active Pokémon has damage, as it had not when attacked.
effects:
  - rule: {prevent_damage: {on: your_bench, while: {any: {in: your_active, damaged: true}}}}
    from: Shaymin DRI 10
    by: p2
p1: {active: {card: Ninetales SSP 17, attached: [Fire Energy]}}
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128]}
moves:
  - {attack: Fire Soul}
expect: {p2.active.damage: 50, p2.bench.1.damage: 30}
---
playmat: 1
game: pokemon
name: P73 P74 An Energy that the attack discards no longer hits back
p1: {active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Mega Kangaskhan ex MEG 104, attached: [Spiky Energy, Water Energy]}}
moves:
  - {attack: Whirlpool, pick: [Spiky Energy], asks: [p1]}
expect: {p2.active.damage: 30, p1.active.damage: 0}
---
playmat: 1
game: pokemon
name: P73 P74 An Energy that stays hits back
p1: {active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Mega Kangaskhan ex MEG 104, attached: [Spiky Energy, Water Energy]}}
moves:
  - {attack: Whirlpool, pick: [Water Energy]}
expect: {p2.active.damage: 30, p1.active.damage: 20}
---
playmat: 1
game: pokemon
name: P74 No damage, no trigger
p1: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
p2: {active: {card: Crustle DRI 12, attached: [Spiky Energy]}}
moves:
  - {attack: Jet Headbutt}
expect: {p1.active.damage: 0, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P74 A Pokémon about to be Knocked Out still hits back, and both fall together
p1:
  active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy], damage: 50}
  bench: [Snorlax SVP 122]
p2: {active: {card: Budew PRE 4, attached: [Spiky Energy]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Bite}
expect: {p1.prizes: 5, p2.prizes: 5, p1.active: Snorlax, p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P74 The damaged Pokémon's owner orders its triggers
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Spiky Energy, Lucky Helmet]}}
moves:
  - {attack: Bite, order: [Lucky Helmet]}
expect: {p1.active.damage: 20, p2.hand: 3}
---
playmat: 1
game: pokemon
name: P74 Triggers of several damaged Pokémon are ordered together
p1: {active: {card: Ninetales SSP 17, attached: [Fire Energy]}}
p2:
  active: {card: Snorlax SVP 122, attached: [Lucky Helmet]}
  bench: [{card: Orthworm ex, attached: [Metal Energy, Metal Energy, Water Energy]}]
moves:
  - {attack: Fire Soul, order: [Pummeling Payback]}
expect: {p1.active.damage: 40, p2.hand: 3}
---
playmat: 1
game: pokemon
name: P75 A copied attack is paid for by the copier's cost, and its recoil falls on the copier
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: Hariyama MEG 73}
moves:
  - {attack: Metronome}
expect: {p1.active.damage: 70, winner: p1}
---
playmat: 1
game: pokemon
name: P75 The copier's type meets Weakness
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: Mega Lucario ex MEG 77}
moves:
  - {attack: Metronome, pick: [Aura Jab]}
expect: {p2.active.damage: 260}
---
playmat: 1
game: pokemon
name: P75 A copied attack keeps the copier's name
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Koraidon ex ASC 121, attached: [Hero's Cape]}, bench: [Koraidon ex ASC 121]}
moves:
  - {attack: Metronome, pick: [Impact Blow], expect: {p1.prizes: 4}}
  - {end: turn}
  - {attack: Metronome, pick: [Impact Blow]}
expect: {winner: p1}
---
playmat: 1
game: pokemon
name: P75 Effects on the attacker fall on the copier, as far as they can be done
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Raichu ASC 56, attached: [Hero's Cape, Lightning Energy]}}
moves:
  - {attack: Metronome, pick: [Strong Volt]}
expect:
  p2.active.damage: 150
  p1.active.attached: [Water Energy, Water Energy]
  p2.active.attached: [Hero's Cape, Lightning Energy]
---
playmat: 1
game: pokemon
name: P75 A copied attack whose own condition fails does nothing
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: Scream Tail ex, hand: [Cheren]}
moves:
  - {attack: Metronome, pick: [Scream]}
  - {play: Cheren}
expect: {p2.hand: 4}
---
playmat: 1
game: pokemon
name: P75 Attacks that copy each other come to an end
p1: {active: {card: Clefable TWM 79, attached: [Water Energy, Water Energy]}}
p2: {active: Clefable TWM 79}
moves:
  - {attack: Metronome, pick: [Metronome, Metronome, Metronome]}
expect: {to_move: p2, p2.active.damage: 0}
