# Evolving and devolving.
playmat: 1
game: pokemon
name: P32 Any number of Pokémon evolve in a turn, Active or Benched
p1:
  active: Dreepy TWM 128
  bench: [Dreepy TWM 128, Pikachu ASC 55]
  hand: [Drakloak TWM 129, Drakloak TWM 129, Raichu ASC 56]
p2: {active: Dreepy TWM 128}
moves:
  - {play: Drakloak, onto: p2.active, refused: true, rule: P32}
  - {play: Drakloak, onto: p1.bench.2, refused: true, rule: P32}
  - {play: Drakloak, refused: true, rule: P32}
  - {play: Drakloak, onto: p1.active}
  - {play: Drakloak, onto: p1.bench.1}
  - {play: Raichu, onto: p1.bench.2}
expect: {p1.active: Drakloak, p1.active.under: [Dreepy], p1.bench: [Drakloak, Raichu]}
---
playmat: 1
game: pokemon
name: P32 The name must match exactly, and no stage is skipped
p1:
  active: Pikachu ex ASC 276
  bench: [Dreepy TWM 128]
  hand: [Raichu ASC 56, Dragapult ex TWM 130]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Raichu, onto: p1.active, refused: true, rule: P32}
  - {play: Dragapult ex, onto: p1.bench.1, refused: true, rule: P32}
---
playmat: 1
game: pokemon
name: P33 Nobody evolves in their first turn
turn: 1
p1: {active: Dreepy TWM 128, hand: [Drakloak TWM 129]}
p2: {active: Dreepy TWM 128, hand: [Drakloak TWM 129]}
moves:
  - {play: Drakloak, onto: p1.active, refused: true, rule: P33}
  - {end: turn}
  - {play: Drakloak, onto: p2.active, refused: true, rule: P33}
  - {end: turn}
  - {play: Drakloak, onto: p1.active}
  - {end: turn}
  - {play: Drakloak, onto: p2.active}
expect: {p1.active: Drakloak, p2.active: Drakloak}
---
playmat: 1
game: pokemon
name: P34 A Pokémon that came into play or evolved this turn waits for the next
p1:
  active: Dreepy TWM 128
  hand: [Pikachu ASC 55, Raichu ASC 56, Drakloak TWM 129, Dragapult ex TWM 130]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Pikachu}
  - {play: Raichu, onto: p1.bench.1, refused: true, rule: P34}
  - {play: Drakloak, onto: p1.active}
  - {play: Dragapult ex, onto: p1.active, refused: true, rule: P34}
  - {end: turn}
  - {end: turn}
  - {play: Raichu, onto: p1.bench.1}
  - {play: Dragapult ex, onto: p1.active}
expect: {p1.active: Dragapult ex, p1.bench: [Raichu]}
---
playmat: 1
game: pokemon
name: P34 A Pokémon devolved in the opponent's turn may evolve in its owner's
p1: {active: {card: Claydol CRI 47, attached: [Fighting Energy]}}
p2: {active: {card: Drakloak TWM 129, under: [Dreepy TWM 128]}}
moves:
  - {attack: Devolution Ray, expect: {p2.active: Dreepy}}
  - {play: Drakloak, onto: p2.active}
expect: {p2.active: Drakloak, p2.active.damage: 50}
---
playmat: 1
game: pokemon
name: P35 P97 Evolving keeps damage and cards, and ends every Special Condition
p1:
  active:
    card: Dreepy TWM 128
    attached: [Air Balloon, Fire Energy]
    damage: 30
    conditions: [asleep, burned, poisoned]
  hand: [Drakloak TWM 129]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Drakloak, onto: p1.active}
expect:
  p1.active.damage: 30
  p1.active.attached: [Air Balloon, Fire Energy]
  p1.active.conditions: []
---
playmat: 1
game: pokemon
name: P35 P110 Evolving ends the effects of attacks
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2:
  active: {card: Dreepy TWM 128, attached: [Fire Energy]}
  bench: [Snorlax SVP 122]
  hand: [Drakloak TWM 129]
moves:
  - {attack: Clutch}
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - {play: Drakloak, onto: p2.active}
  - {retreat: p2.bench.1}
expect: {p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P35 Evolving does not end the effect of a Trainer
p1:
  active: {card: Riolu MEG 76, attached: [Fighting Energy]}
  hand: [Premium Power Pro, Mega Lucario ex MEG 77]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Premium Power Pro}
  - {play: Mega Lucario ex, onto: p1.active}
  - {attack: Aura Jab}
expect: {p2.active.damage: 160}
---
playmat: 1
game: pokemon
name: P35 Evolving leaves an effect that a Trainer put on that Pokémon
effects:
  - {rule: {damage_dealt: 30}, from: Premium Power Pro, by: p1, origin: trainer, on: p1.active}
p1:
  active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}
  hand: [Drakloak TWM 129]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Drakloak, onto: p1.active}
  - {attack: Dragon Headbutt}
expect: {p2.active.damage: 100}
---
playmat: 1
game: pokemon
name: P36 Only the top card's attacks, Abilities and HP count
p1:
  active:
    card: Dragapult ex TWM 130
    under: [Dreepy TWM 128, Drakloak TWM 129]
    attached: [Fire Energy, Psychic Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Dragon Headbutt, refused: true, rule: P36}
  - {ability: Recon Directive, of: p1.active, refused: true, rule: P64}
expect: {p1.active.hp: 320}
---
playmat: 1
game: pokemon
name: P36 Only the top card's type, Weakness and Retreat Cost count
p1:
  active:
    card: Greninja ex TWM 106
    under: [Froakie CRI 20, Frogadier CRI 21]
    attached: [Water Energy]
p2:
  active: {card: Mega Kangaskhan ex MEG 104, attached: [Hero's Cape]}
  bench: [{card: Arcanine DLR 19, under: [Growlithe DRI 27]}]
# A Fighting Pokémon on top of two Water ones.
moves:
  - {attack: Shinobi Blade, pick: [no]}
expect: {p2.active.damage: 340, p2.bench.1.retreat_cost: 4}
---
playmat: 1
game: pokemon
name: P36 The Weakness of an earlier stage is gone
p1: {active: {card: Pikachu ASC 55, attached: [Lightning Energy]}}
p2: {active: {card: Greninja ex TWM 106, under: [Froakie CRI 20, Frogadier CRI 21]}}
moves:
  - {attack: Tail Smack}
expect: {p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: P37 An attack evolves a new Pokémon in its owner's first turn
turn: 2
p1:
  active: {card: Dwebble DRI 11, attached: [Grass Energy], new: true}
  deck: [Drakloak TWM 129, Crustle DRI 12, Grass Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Ascension, pick: [Crustle], offered: [Crustle, done]}
expect: {p1.active: Crustle, p1.active.under: [Dwebble], p1.deck: 2, p1.shuffles: 1}
---
playmat: 1
game: pokemon
name: P37 Rare Candy repeats the ban of the first turn
turn: 2
p1: {active: Abra MEG 54, hand: [Rare Candy, Alakazam MEG 56]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Rare Candy, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P37 Rare Candy repeats the ban on new Pokémon
p1: {active: {card: Abra MEG 54, new: true}, hand: [Rare Candy, Alakazam MEG 56]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Rare Candy, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P37 Rare Candy is evolving from the hand
p1: {active: Abra MEG 54, hand: [Rare Candy, Alakazam MEG 56]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Rare Candy, pick: [yes]}
expect: {p1.active: Alakazam, p1.active.under: [Abra], p1.hand: 3}
---
playmat: 1
game: pokemon
name: P37 Evolving out of the deck is not evolving from the hand
p1: {active: {card: Bronzong TEF 69, attached: [Psychic Energy]}}
p2:
  active: {card: Dwebble DRI 11, attached: [Grass Energy]}
  hand: [Crustle DRI 12]
  deck: [Grass Energy, Crustle DRI 12]
moves:
  - {attack: Evolution Jammer}
  - {play: Crustle, onto: p2.active, refused: true, rule: P111}
  - {attack: Ascension, pick: [Crustle]}
expect: {p2.active: Crustle}
---
playmat: 1
game: pokemon
name: P38 P110 Devolving keeps damage and cards, and ends conditions and effects of attacks
effects: [{rule: cant_attack, from: Latias ex SSP 76, by: p2, on: p2.active, turn: 6}]
p1: {active: {card: Claydol CRI 47, attached: [Fighting Energy]}}
p2:
  active:
    card: Dragapult ex TWM 130
    under: [Dreepy TWM 128, Drakloak TWM 129]
    attached: [Fire Energy, Psychic Energy]
    conditions: [poisoned, confused]
moves:
  - attack: Devolution Ray
    expect:
      p2.active: Drakloak
      p2.active.under: [Dreepy]
      p2.active.damage: 50
      p2.active.attached: [Fire Energy, Psychic Energy]
      p2.active.conditions: []
  - {attack: Dragon Headbutt}
expect: {p1.active.damage: 70}
---
playmat: 1
game: pokemon
name: P38 A devolved Pokémon with too much damage is Knocked Out as what it has become
p1: {active: {card: Claydol CRI 47, attached: [Fighting Energy]}}
p2:
  active: {card: Dragapult ex TWM 130, under: [Dreepy TWM 128], damage: 20}
  bench: [Snorlax SVP 122]
moves:
  - {attack: Devolution Ray}
expect: {p2.discard: [Dreepy], p2.hand: [Dragapult ex, Water Energy], p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P39 A Mega Evolution Pokémon ex is played by its stage, and the turn goes on
p1:
  active: {card: Riolu MEG 76, attached: [Fighting Energy]}
  hand: [Mega Lucario ex MEG 77, Mega Kangaskhan ex MEG 104]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Mega Kangaskhan ex}
  - {play: Mega Lucario ex, onto: p1.active, expect: {to_move: p1, p1.bench: [Mega Kangaskhan ex]}}
  - {attack: Aura Jab}
expect: {p2.active.damage: 130}
---
playmat: 1
game: pokemon
name: P39 A Mega Evolution Pokémon ex is a Pokémon ex
p1: {active: {card: Moltres PFL 14, attached: [Fire Energy]}}
p2: {active: Mega Kangaskhan ex MEG 104}
moves:
  - {attack: Fighting Wings}
expect: {p2.active.damage: 110}
---
playmat: 1
game: pokemon
name: P39 P90 A search for a Mega Evolution Pokémon ex finds nothing else, and one gives 3 Prize cards
p1:
  active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy, Fighting Energy]}
  hand: [Mega Signal]
  deck: [Mega Kangaskhan ex MEG 104, Latias ex SSP 76, Riolu MEG 76, Potion, Fighting Energy]
p2: {active: Mega Kangaskhan ex MEG 104, bench: [Dreepy TWM 128]}
moves:
  - {play: Mega Signal, pick: [Mega Kangaskhan ex], offered: [Mega Kangaskhan ex, done]}
  - {attack: Mega Brave}
expect: {p1.prizes: 3, p2.active: Dreepy}
