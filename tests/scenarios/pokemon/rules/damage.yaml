# Working out damage, and how it differs from counters and effects.
playmat: 1
game: pokemon
name: P76 The attack's text adds to its damage, under the right condition
p1: {active: {card: Mega Gallade ex CRI 48, attached: [Fighting Energy]}}
p2: {active: {card: Mega Venusaur ex MEG 3, attached: [Spiky Energy]}}
moves:
  - {attack: Gale Slash, expect: {p2.active.damage: 200, p1.active.damage: 20}}
  - {end: turn}
  - {attack: Gale Slash}
expect: {p2.active.damage: 250}
---
playmat: 1
game: pokemon
name: P76 The attack's text multiplies its damage
coins: [heads, heads]
p1: {active: {card: Ponyta DRI 29, attached: [Fire Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Double Headbutt}
expect: {p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: P76 The attack's text takes from its damage
p1:
  active: {card: Tangrowth TWM 2, attached: [Grass Energy, Grass Energy, Grass Energy], damage: 40}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Loom Over}
expect: {p2.active.damage: 110}
---
playmat: 1
game: pokemon
name: P76 A base of 0 gets no bonus
coins: [tails, tails]
p1: {active: {card: Ponyta DRI 29, attached: [Fire Energy]}, hand: [Black Belt's Training]}
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - {play: Black Belt's Training}
  - {attack: Double Headbutt}
expect: {p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P76 An attack with no damage gets no bonus
p1: {active: {card: Chikorita ASC 8, attached: [Grass Energy]}, hand: [Black Belt's Training]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Black Belt's Training}
  - {attack: Growl}
expect: {p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P77 Effects on the attacker add up
p1: {active: {card: Buneary MEG 107, attached: [Water Energy]}, bench: [Dragapult ex TWM 130]}
p2:
  active: {card: Riolu MEG 76, attached: [Binding Mochi, Fighting Energy], conditions: [poisoned]}
  hand: [Premium Power Pro, Premium Power Pro, Boss's Orders]
moves:
  - {attack: Charm}
  - {play: Boss's Orders}
  - {play: Premium Power Pro}
  - {play: Premium Power Pro}
  # 30 + 40 + 30 + 30 - 20
  - {attack: Accelerating Stab}
expect: {p1.active.damage: 110}
---
playmat: 1
game: pokemon
name: P77 A bonus against the Active Pokémon does not reach the Bench
stadium: Risky Ruins
p1: {active: {card: Ting-Lu TWM 110, attached: [Fighting Energy]}, hand: [Premium Power Pro]}
p2: {active: Kommo-o 30C 112, bench: [Dreepy TWM 128]}
moves:
  - {play: Premium Power Pro}
  - {attack: Ground Crasher}
expect: {p2.active.damage: 60, p2.bench.1.damage: 30}
---
playmat: 1
game: pokemon
name: P77 Damage brought below 0 stops there
p1: {active: {card: Chikorita ASC 8, attached: [Grass Energy], damage: 30}}
p2: {active: {card: Growlithe DRI 27, attached: [Fire Energy]}}
moves:
  - {attack: Growl}
  - {attack: Live Coal}
expect: {p1.active.damage: 30}
---
playmat: 1
game: pokemon
name: P78 Weakness doubles, by the attacker's type and not its Energy's
p1: {active: {card: Growlithe DRI 27, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Mega Venusaur ex MEG 3}}
moves:
  - {attack: Dig Claws}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: P78 Fire Energy on another type of Pokémon meets no Weakness
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: P78 Resistance takes off 30
p1: {active: {card: Rhyhorn SCR 74, attached: [Fighting Energy, Fighting Energy]}}
p2: {active: Mewtwo SCR 59, bench: [Snorlax SVP 122]}
moves:
  - {attack: Horn Attack}
expect: {p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: P78 P80 Damage is never negative
p1: {active: {card: Makuhita MEG 72, attached: [Fighting Energy]}}
p2: {active: {card: Mewtwo SCR 59, damage: 50}}
moves:
  - {attack: Corkscrew Punch}
expect: {p2.active.damage: 50}
---
playmat: 1
game: pokemon
name: P78 Weakness comes before Resistance
effects:
  - {rule: {weakness: {type: fighting}}, from: Lillie's Clefairy ex JTG 56, by: p1, on: p2.active}
p1: {active: {card: Rhyhorn SCR 74, attached: [Fighting Energy, Fighting Energy]}}
p2: {active: Mewtwo SCR 59}
moves:
  - {attack: Horn Attack}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P79 Weakness and Resistance do not apply on the Bench
stadium: Risky Ruins
p1: {active: {card: Ting-Lu TWM 110, attached: [Fighting Energy]}}
p2: {active: Snorlax SVP 122, bench: [Snorlax SVP 122, Mewtwo SCR 59]}
moves:
  - {attack: Ground Crasher}
expect: {p2.active.damage: 60, p2.bench.1.damage: 30, p2.bench.2.damage: 30}
---
playmat: 1
game: pokemon
name: P80 P81 The bonus, then Weakness, then the effects on the defender
p1:
  active: {card: Growlithe DRI 27, attached: [Binding Mochi, Fire Energy], conditions: [poisoned]}
p2: {active: Tangrowth TWM 2}
# (10 + 40) x 2 - 30
moves:
  - {attack: Live Coal}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P80 Effects on the defender add up
p1: {active: {card: Rapidash DRI 30, attached: [Fire Energy, Fire Energy]}}
p2: {active: {card: Tangrowth TWM 2, attached: [Sacred Charm]}}
moves:
  - {attack: Fire Mane}
expect: {p2.active.damage: 60}
---
playmat: 1
game: pokemon
name: P80 P85 Chosen targets are protected like any other
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2: {active: Crustle DRI 12, bench: [Crustle DRI 12, Teal Mask Ogerpon ex TWM 25, Snorlax SVP 122]}
moves:
  - attack: Cruel Arrow
    pick: [p2.active]
    offered: [p2.active, p2.bench.1, p2.bench.2, p2.bench.3]
  - {end: turn}
  - {attack: Cruel Arrow, pick: [p2.bench.1]}
  - {end: turn}
  - {attack: Cruel Arrow, pick: [p2.bench.2]}
  - {end: turn}
  - {attack: Cruel Arrow, pick: [p2.bench.3]}
expect: {p2.active.damage: 0, p2.bench.1.damage: 0, p2.bench.2.damage: 0, p2.bench.3.damage: 100}
---
playmat: 1
game: pokemon
name: P82 P85 Protection from damage does not stop counters
p1: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Crustle DRI 12, bench: [Crustle DRI 12, Teal Mask Ogerpon ex TWM 25]}
moves:
  - attack: Phantom Dive
    pick: [p2.bench.1, p2.bench.1, p2.bench.1, p2.bench.2, p2.bench.2, p2.bench.2]
expect: {p2.active.damage: 0, p2.bench.1.damage: 30, p2.bench.2.damage: 30}
---
playmat: 1
game: pokemon
name: P82 Counters meet no bonus or Weakness, and set off nothing
p1:
  active: {card: Alakazam MEG 56, attached: [Psychic Energy]}
  hand: [Black Belt's Training, Potion, Potion]
p2: {active: {card: Mega Lucario ex MEG 77, attached: [Spiky Energy]}}
moves:
  - {play: Black Belt's Training}
  - {attack: Powerful Hand}
expect: {p2.active.damage: 40, p1.active.damage: 0}
---
playmat: 1
game: pokemon
name: P82 Poison and Burn place counters, which nothing reduces
coins: [tails]
p1: {active: Dreepy TWM 128}
p2: {active: {card: Tangrowth TWM 2, attached: [Lucky Helmet], conditions: [poisoned, burned]}}
moves:
  - {end: turn}
expect: {p2.active.damage: 30, p2.hand: 1}
---
playmat: 1
game: pokemon
name: P82 Moved counters are not damage
p1:
  active: {card: Team Rocket's Wobbuffet DRI 82, attached: [Psychic Energy, Psychic Energy]}
  bench: [{card: Team Rocket's Porygon DRI 153, damage: 50}, {card: Dreepy TWM 128, damage: 10}]
p2: {active: Mega Lucario ex MEG 77}
moves:
  - {attack: Rocket Mirror, asks: []}
expect: {p1.bench.1.damage: 0, p1.bench.2.damage: 10, p2.active.damage: 50}
---
playmat: 1
game: pokemon
name: P83 Protection from effects stops a Special Condition, and not the damage
p1: {active: {card: Munkidori TWM 95, attached: [Psychic Energy, Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Mist Energy]}}
moves:
  - {attack: Mind Bend}
expect: {p2.active.damage: 60, p2.active.conditions: []}
---
playmat: 1
game: pokemon
name: P83 Protection from effects stops counters
p1: {active: {card: Alakazam MEG 56, attached: [Psychic Energy]}, hand: 5}
p2: {active: Skeledirge SSP 31}
moves:
  - {attack: Powerful Hand}
expect: {p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P83 Protection from effects stops a discard
p1: {active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Mist Energy]}}
moves:
  - {attack: Whirlpool}
expect: {p2.active.attached: [Mist Energy], p2.active.damage: 30}
---
playmat: 1
game: pokemon
name: P83 Protection from effects stops a ban
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2: {active: {card: Dreepy TWM 128, attached: [Mist Energy]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Clutch}
  - {retreat: p2.bench.1}
expect: {p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P83 Protection from effects stops an outright Knock Out, but not one's own
p1:
  active: {card: Annihilape SSP 100, attached: [Mist Energy, Fighting Energy]}
  bench: [Dreepy TWM 128]
p2: {active: Skeledirge SSP 31}
moves:
  - {attack: Destined Fight}
expect: {p2.active: Skeledirge, p1.active: Dreepy, p1.prizes: 6, p2.prizes: 5}
---
playmat: 1
game: pokemon
name: P83 Protection from effects of attacks does not stop Abilities or Trainers
p1: {active: Sneasel PRE 61, bench: [Dusclops SFA 19], hand: [Dark Bell, Enhanced Hammer]}
p2: {active: {card: Snorlax SVP 122, attached: [Mist Energy]}}
moves:
  - {ability: Cursed Blast}
  - {play: Dark Bell}
  - {play: Enhanced Hammer}
expect: {p2.active.damage: 50, p2.active.conditions: [confused], p2.active.attached: []}
---
playmat: 1
game: pokemon
name: P83 Protection does not lift an effect that is already there
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2: {active: Dreepy TWM 128, bench: [Snorlax SVP 122], hand: [Mist Energy]}
moves:
  - {attack: Clutch}
  - {play: Mist Energy, onto: p2.active}
  - {retreat: p2.bench.1, refused: true, rule: P110}
---
playmat: 1
game: pokemon
name: P84 Protection from damage lets the effect through
p1: {active: {card: Mega Froslass ex ASC 47, attached: [Water Energy, Water Energy, Water Energy]}}
p2: {active: Crustle DRI 12}
coins: [tails]
moves:
  - {attack: Absolute Snow}
expect: {p2.active.damage: 0, p2.active.conditions: [asleep]}
---
playmat: 1
game: pokemon
name: P84 A protected Pokémon may be chosen, and what is aimed at it is lost
p1:
  active: {card: Flutter Mane TEF 78, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
p2: {active: Snorlax SVP 122, bench: [Skeledirge SSP 31, Dreepy TWM 128]}
moves:
  - {attack: Hex Hurl, pick: [p2.bench.1, p2.bench.2]}
expect: {p2.active.damage: 90, p2.bench.1.damage: 0, p2.bench.2.damage: 10}
---
playmat: 1
game: pokemon
name: P84 Counters moved onto a protected Pokémon vanish
p1:
  active: {card: Team Rocket's Wobbuffet DRI 82, attached: [Psychic Energy, Psychic Energy]}
  bench: [{card: Team Rocket's Porygon DRI 153, damage: 50}]
p2: {active: Skeledirge SSP 31}
moves:
  - {attack: Rocket Mirror}
expect: {p1.bench.1.damage: 0, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P84 Energy moved onto a protected Pokémon is discarded (unconfirmed)
p1: {active: {card: Elgyem BLK 40, attached: [Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Fire Energy]}, bench: [Skeledirge SSP 31]}
moves:
  - {attack: Slight Shift}
expect: {p2.active.attached: [], p2.bench.1.attached: [], p2.discard: [Fire Energy]}
---
playmat: 1
game: pokemon
name: P84 Energy on a protected Pokémon stays where it is
p1: {active: {card: Elgyem BLK 40, attached: [Psychic Energy]}}
p2: {active: {card: Skeledirge SSP 31, attached: [Fire Energy]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Slight Shift}
expect: {p2.active.attached: [Fire Energy], p2.discard: 0}
---
playmat: 1
game: pokemon
name: P85 An Active Tera Pokémon has no protection
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Teal Mask Ogerpon ex TWM 25}
moves:
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: P85 P87 One's own attack is stopped by Tera, and not by protection from the opponent
p1:
  active: {card: Sandslash TWM 98, attached: [Fighting Energy, Fighting Energy]}
  bench: [Shaymin DRI 10, Dreepy TWM 128, Teal Mask Ogerpon ex TWM 25]
p2: {active: Mega Venusaur ex MEG 3}
moves:
  - {attack: Earthquake}
expect: {p2.active.damage: 120, p1.bench.1.damage: 10, p1.bench.2.damage: 10, p1.bench.3.damage: 0}
---
playmat: 1
game: pokemon
name: P86 Damage that ignores effects skips prevention
p1:
  active: {card: N's Zoroark ex, attached: [Darkness Energy, Darkness Energy]}
  bench: [N's Zekrom ASC 155]
p2: {active: Crustle DRI 12}
moves:
  - {attack: Night Joker, pick: [Shred]}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P86 Damage that ignores effects still meets Weakness and the attacker's effects
effects: [{rule: {damage_dealt: -20}, from: Chikorita ASC 8, by: p2, on: p1.active}]
p1: {active: {card: Crustle DRI 12, attached: [Grass Energy, Grass Energy, Grass Energy]}}
p2: {active: {card: Darkrai ex SVP 110, attached: [Sacred Charm]}}
# (120 - 20) x 2, with nothing off for the Tool.
moves:
  - {attack: Superb Scissors}
expect: {p2.active.damage: 200}
---
playmat: 1
game: pokemon
name: P86 Damage that ignores effects still meets Resistance
p1: {active: {card: Crustle DRI 12, attached: [Grass Energy, Grass Energy, Grass Energy]}}
p2: {active: Cufant SFA 41}
moves:
  - {attack: Superb Scissors}
expect: {p2.active.damage: 90}
---
playmat: 1
game: pokemon
name: P86 Damage may ignore Weakness and Resistance
p1:
  active: {card: Solrock MEG 75, attached: [Fighting Energy]}
  bench: [Lunatone MEG 74]
  hand: [Boss's Orders]
p2: {active: Snorlax SVP 122, bench: [Mewtwo SCR 59]}
moves:
  - {attack: Cosmic Beam, expect: {p2.active.damage: 70}}
  - {end: turn}
  - {play: Boss's Orders}
  - {attack: Cosmic Beam}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: P87 Recoil is damage, which a bonus against the opponent leaves alone
p1:
  active:
    card: Hariyama MEG 73
    attached: [Spiky Energy, Sacred Charm, Fighting Energy, Fighting Energy, Fighting Energy]
  hand: [Premium Power Pro]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Premium Power Pro}
  - {attack: Wild Press}
expect: {p2.active.damage: 240, p1.active.damage: 70}
---
playmat: 1
game: pokemon
name: P87 An effect on all of an attacker's damage changes its recoil too
p1: {active: {card: Chikorita ASC 8, attached: [Grass Energy]}, bench: [Snorlax SVP 122]}
p2: {active: {card: Rillaboom TWM 16, attached: [Grass Energy, Grass Energy]}}
moves:
  - {attack: Growl}
  - {attack: Wood Hammer}
expect: {p2.active.damage: 30}
---
playmat: 1
game: pokemon
name: P87 Healing removes no more than there is
p1: {active: {card: Snorlax SVP 122, damage: 10}, hand: [Potion]}
p2: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
moves:
  - {play: Potion, expect: {p1.active.damage: 0}}
  - {end: turn}
  - {attack: Petty Grudge}
expect: {p1.active.damage: 10}
