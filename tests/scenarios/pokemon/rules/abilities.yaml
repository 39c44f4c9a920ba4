# Abilities, their limits and their locks.
playmat: 1
game: pokemon
name: P63 Any number of Abilities, and then an attack
p1:
  active: {card: Rapidash DRI 30, attached: [Fire Energy, Fire Energy]}
  bench: [Rapidash DRI 30, Drakloak TWM 129]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Hurried Gait, of: p1.active}
  - {ability: Hurried Gait, of: p1.bench.1}
  - {ability: Recon Directive, pick: [Water Energy], expect: {to_move: p1, p1.hand: 3}}
  - {attack: Fire Mane}
expect: {p2.active.damage: 60}
---
playmat: 1
game: pokemon
name: P64 An Ability works in the first turn and in spite of Special Conditions
turn: 1
p1: {active: {card: Mega Kangaskhan ex MEG 104, conditions: [asleep, poisoned]}}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Run Errand}
expect: {p1.hand: 2}
---
playmat: 1
game: pokemon
name: P64 An Ability does not work from the hand or the discard pile, nor for the opponent
p1:
  active: Snorlax SVP 122
  hand: [Rapidash DRI 30, Latias ex SSP 76]
  discard: [Rapidash DRI 30, Ludicolo JTG 37]
p2: {active: Rapidash DRI 30}
moves:
  - {ability: Hurried Gait, refused: true, rule: P64}
  - {ability: Hurried Gait, of: p2.active, refused: true, rule: P64}
expect: {p1.active.retreat_cost: 3, p1.active.hp: 160}
---
playmat: 1
game: pokemon
name: P65 An Ability worded as a choice may be declined
p1: {active: Abra MEG 54, hand: [Kadabra MEG 55]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Kadabra, onto: p1.active, pick: [no]}
expect: {p1.hand: 0}
---
playmat: 1
game: pokemon
name: P65 Any other Ability is always on, can't be declined, and adds up
p1: {active: Rapidash DRI 30, bench: [Froslass TWM 53, Froslass TWM 53]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Freezing Shroud, refused: true, rule: P65}
  - {end: turn, asks: []}
expect: {p1.active.damage: 20, p1.bench.1.damage: 0, p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: P65 P112 An Ability that says so does not add up, and other changes to HP still count
p1:
  active: {card: Dreepy TWM 128, attached: [Hero's Cape]}
  bench: [Ludicolo JTG 37, Ludicolo JTG 37]
  hand: [Gravity Mountain, Pikachu ASC 55]
p2: {active: Dreepy TWM 128}
moves:
  - {play: Pikachu, expect: {p1.active.hp: 210, p1.bench.1.hp: 180, p1.bench.2.hp: 180}}
  - {play: Gravity Mountain}
expect: {p1.active.hp: 210, p1.bench.1.hp: 150, p1.bench.2.hp: 150, p2.active.hp: 70}
---
playmat: 1
game: pokemon
name: P66 P67 Each copy has its own use, and has it again next turn
p1:
  active: Makuhita MEG 72
  bench: [Makuhita MEG 72, Drakloak TWM 129, Drakloak TWM 129]
  hand: [Hariyama MEG 73, Hariyama MEG 73]
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Pikachu ASC 55]}
moves:
  - {play: Hariyama, onto: p1.active, pick: [yes, p2.bench.1], expect: {p2.active: Dreepy}}
  - {play: Hariyama, onto: p1.bench.1, pick: [yes, p2.bench.2], expect: {p2.active: Pikachu}}
  - {ability: Recon Directive, of: p1.bench.2, pick: [Water Energy]}
  - {ability: Recon Directive, of: p1.bench.3, pick: [Water Energy]}
  - {ability: Recon Directive, refused: true, rule: P66}
  - {end: turn}
  - {end: turn}
  - {ability: Recon Directive, of: p1.bench.2, pick: [Water Energy]}
  - {ability: Recon Directive, of: p1.bench.3, pick: [Water Energy]}
expect: {p1.hand: 5}
---
playmat: 1
game: pokemon
name: P66 Moving between the Bench and the Active Spot resets nothing
p1: {active: Sneasel PRE 61, bench: [Rapidash DRI 30], hand: [Switch]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Hurried Gait}
  - {retreat: p1.bench.1}
  - {ability: Hurried Gait, refused: true, rule: P66}
  - {play: Switch}
  - {ability: Hurried Gait, refused: true, rule: P66}
---
playmat: 1
game: pokemon
name: P66 A Pokémon that leaves play and returns is new
p1:
  active: Snorlax SVP 122
  bench: [Teal Mask Ogerpon ex TWM 25]
  hand: [Grass Energy, Scoop Up Cyclone]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Teal Dance, pick: [Grass Energy]}
  - {play: Scoop Up Cyclone, pick: [p1.bench.1]}
  - {play: Teal Mask Ogerpon ex}
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.bench.1.attached: [Grass Energy], p1.hand: [Water Energy, Water Energy]}
---
playmat: 1
game: pokemon
name: P66 The next stage's Ability has a use of its own
p1:
  active: Snorlax SVP 122
  bench: [{card: Dusclops SFA 19, used: [Cursed Blast]}]
  hand: [Dusknoir SFA 20]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Cursed Blast, refused: true, rule: P66}
  - {play: Dusknoir, onto: p1.bench.1}
  - {ability: Cursed Blast}
expect: {p2.active.damage: 130}
---
playmat: 1
game: pokemon
name: P66 A limit on the name counts for the player, and outlasts the Pokémon
p1:
  active: Mega Kangaskhan ex MEG 104
  bench: [Mega Kangaskhan ex MEG 104]
  hand: [Scoop Up Cyclone]
p2: {active: Mega Kangaskhan ex MEG 104}
moves:
  - {ability: Run Errand}
  - {play: Scoop Up Cyclone, pick: [p1.active]}
  - {ability: Run Errand, of: p1.active, refused: true, rule: P66}
  - {end: turn}
  - {ability: Run Errand}
expect: {p2.hand: 3}
---
playmat: 1
game: pokemon
name: P67 An Ability of playing the card is used at once or never
p1: {active: Snorlax SVP 122, hand: [Meowth ex POR 62], deck: [Cheren]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Meowth ex, pick: [no]}
  - {ability: Last-Ditch Catch, refused: true, rule: P65}
expect: {p1.hand: 0}
---
playmat: 1
game: pokemon
name: P67 A Pokémon that comes from the deck sets off no such Ability
p1:
  active: {card: Electabuzz DLR 30, attached: [Lightning Energy]}
  deck: [Meowth ex POR 62, Cheren]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Call for Family, pick: [Meowth ex]}
expect: {p1.bench: [Meowth ex], p1.hand: 0}
---
playmat: 1
game: pokemon
name: P67 Nor does one that comes from the discard pile
p1:
  active: Snorlax SVP 122
  bench: [Dreepy TWM 128]
  hand: [Transformation Tome, Transformation Tome]
  deck: [Cheren]
  discard: [Meowth ex POR 62]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Transformation Tome, pick: [Meowth ex, p1.bench.1]}
expect: {p1.bench: [Meowth ex], p1.hand: 0}
---
playmat: 1
game: pokemon
name: P68 A lock stops announced and triggered Abilities for as long as it is there
stadium: Team Rocket's Watchtower
p1:
  active: Mega Kangaskhan ex MEG 104
  hand: [Meowth ex POR 62, Gravity Mountain]
  deck: [Cheren, Potion, Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Run Errand, refused: true, rule: P68}
  - {play: Meowth ex, asks: []}
  - {play: Gravity Mountain}
  - {ability: Run Errand}
expect: {p1.hand: [Cheren, Potion]}
---
playmat: 1
game: pokemon
name: P68 A Pokémon that has lost its Ability has none for text that asks
stadium: Team Rocket's Watchtower
p1: {active: Mega Kangaskhan ex MEG 104, bench: [Froslass TWM 53, Rapidash DRI 30]}
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn}
expect: {p1.active.damage: 0, p1.bench.2.damage: 10}
---
playmat: 1
game: pokemon
name: P68 Attacks and the rules of Tera and Pokémon ex are no Abilities
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
    damage: 100
  bench: [Dreepy TWM 128]
p2:
  active:
    card: Iron Thorns ex TWM 77
    attached: [Lightning Energy, Lightning Energy, Lightning Energy]
  bench: [Teal Mask Ogerpon ex TWM 25]
moves:
  - {attack: Cruel Arrow, pick: [p2.bench.1], expect: {p2.bench.1.damage: 0}}
  - {attack: Volt Cyclone}
expect: {p2.prizes: 4}
---
playmat: 1
game: pokemon
name: P68 P112 A lock that is locked does nothing until it is freed
p1:
  active: Flutter Mane TEF 78
  bench: [Latias ex SSP 76, Teal Mask Ogerpon ex TWM 25]
  hand: [Grass Energy]
p2: {active: Iron Thorns ex TWM 77}
moves:
  - {retreat: p1.bench.2}
  - {ability: Teal Dance, refused: true, rule: P68}
expect: {p1.active: Teal Mask Ogerpon ex, p1.active.retreat_cost: 1}
---
playmat: 1
game: pokemon
name: "P69 Of two clashing locks the earlier stays: Klefki"
format: open
p1:
  active: Sneasel PRE 61
  bench: [Flutter Mane TEF 78, Teal Mask Ogerpon ex TWM 25]
  hand: [Grass Energy]
p2: {active: Klefki SVI 96}
moves:
  - {retreat: p1.bench.1}
  - {ability: Teal Dance, refused: true, rule: P68}
---
playmat: 1
game: pokemon
name: "P69 Of two clashing locks the earlier stays: Flutter Mane"
format: open
p1:
  active: Snorlax SVP 122
  bench: [Klefki SVI 96, Teal Mask Ogerpon ex TWM 25]
  hand: [Switch, Grass Energy]
p2: {active: Flutter Mane TEF 78}
moves:
  - {play: Switch, pick: [p1.bench.1]}
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.bench.2.attached: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P69 A lock is working even while it has nobody to switch off
format: open
p1:
  active: Flutter Mane TEF 78
  bench: [Klefki SVI 96, Teal Mask Ogerpon ex TWM 25]
  hand: [Switch, Grass Energy]
p2: {active: Flutter Mane TEF 78}
moves:
  - {play: Switch, pick: [p1.bench.1]}
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.bench.2.attached: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P69 Where one card brings in both locks, the first that it moves stays
format: open
p1:
  active: Snorlax SVP 122
  bench: [Klefki SVI 96, Teal Mask Ogerpon ex TWM 25]
  hand: [Prime Catcher, Grass Energy]
p2: {active: Snorlax SVP 122, bench: [Flutter Mane TEF 78]}
moves:
  - play: Prime Catcher
    pick: [p2.bench.1, p1.bench.1]
    expect: {p1.active: Klefki, p2.active: Flutter Mane}
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.bench.2.attached: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P69 A lock that left and came back is the later one
format: open
locks: [p1.active]
p1:
  active: Klefki SVI 96
  bench: [Sneasel PRE 61, Teal Mask Ogerpon ex TWM 25]
  hand: [Switch, Grass Energy]
p2: {active: Flutter Mane TEF 78}
moves:
  - {ability: Teal Dance, refused: true, rule: P68}
  - {play: Switch, pick: [p1.bench.1]}
  - {retreat: p1.bench.1}
  - {ability: Teal Dance, pick: [Grass Energy]}
expect: {p1.active: Klefki, p1.bench.2.attached: [Grass Energy]}
