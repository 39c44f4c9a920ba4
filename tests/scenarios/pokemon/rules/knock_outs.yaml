# Knock Outs, Prize cards and winning.
playmat: 1
game: pokemon
name: P88 P89 Damage equal to the HP Knocks Out, and the opponent takes a Prize card unshown
p1:
  active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}
  prizes: [Potion, Switch]
p2:
  active:
    card: Drakloak TWM 129
    under: [Dreepy TWM 128]
    attached: [Air Balloon, Fire Energy]
    damage: 50
  bench: [Snorlax SVP 122]
moves:
  - {attack: Bite, revealed: []}
expect:
  p2.discard: [Drakloak, Dreepy, Air Balloon, Fire Energy]
  p1.hand: [Potion]
  p1.prizes: 1
  p2.prizes: 6
---
playmat: 1
game: pokemon
name: P88 Damage short of the HP does not
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: {card: Drakloak TWM 129, damage: 40}}
moves:
  - {attack: Bite}
expect: {p2.active.damage: 80, p1.prizes: 6}
---
playmat: 1
game: pokemon
name: P88 P93 P112 A Tool that stops working Knocks Out at once, and the turn goes on
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}, hand: [Jamming Tower]}
p2:
  active: {card: Munkidori TWM 95, attached: [Hero's Cape], damage: 150}
  bench: [Snorlax SVP 122]
moves:
  - {play: Jamming Tower, expect: {p1.prizes: 5, p2.active: Snorlax, to_move: p1}}
  - {attack: Petty Grudge}
expect: {p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: P88 One Knock Out can lead to another, by the HP that it takes away
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2:
  active: {card: Ludicolo JTG 37, damage: 140}
  bench: [{card: Dreepy TWM 128, damage: 70}, Snorlax SVP 122]
moves:
  - {attack: Bite}
expect: {p1.prizes: 4, p2.active: Snorlax, p2.discard: [Ludicolo, Dreepy]}
---
playmat: 1
game: pokemon
name: P89 Knocking Out one's own Pokémon gives up a Prize card
p1:
  active: {card: Sandslash TWM 98, attached: [Fighting Energy, Fighting Energy]}
  bench: [{card: Budew PRE 4, damage: 20}]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Earthquake}
expect: {p1.prizes: 6, p2.prizes: 5}
---
playmat: 1
game: pokemon
name: P90 A Pokémon ex gives 2
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: {card: Dragapult ex TWM 130, damage: 310}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Petty Grudge}
expect: {p1.prizes: 4, p1.hand: 2}
---
playmat: 1
game: pokemon
name: P90 Effects that add and subtract Prize cards are summed
p1: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}, hand: [Briar]}
p2:
  active: {card: Lillie's Clefairy ex JTG 56, attached: [Lillie's Pearl], damage: 120}
  bench: [Snorlax SVP 122]
  prizes: 2
moves:
  - {play: Briar}
  - {attack: Jet Headbutt}
expect: {p1.prizes: 4}
---
playmat: 1
game: pokemon
name: P90 An effect may leave no Prize card at all, even where the attacker leaves play
p1:
  active: {card: Meowth ex POR 62, attached: [Water Energy, Water Energy, Water Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: {card: Lillie's Comfey, attached: [Lillie's Pearl], damage: 10}
  bench: [Snorlax SVP 122]
moves:
  - {attack: Tuck Tail}
expect: {p1.prizes: 6, p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P90 The floor is 0 for each Knock Out
effects: [{rule: {prizes: -1}, from: Lillie's Pearl, by: p2, origin: trainer, on: p2.active}]
p1: {active: {card: Ninetales SSP 17, attached: [Fire Energy]}}
p2:
  active: {card: Lillie's Comfey, attached: [Lillie's Pearl], damage: 20}
  bench: [Budew PRE 4, Snorlax SVP 122]
moves:
  - {attack: Fire Soul, pick: [p2.bench.1]}
expect: {p1.prizes: 5, p2.active: Snorlax}
---
playmat: 1
game: pokemon
name: P90 P117 Nobody takes more Prize cards than they have, and the last one wins
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}, prizes: 2}
p2: {active: {card: Mega Kangaskhan ex MEG 104, damage: 290}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Petty Grudge}
expect: {p1.prizes: 0, p1.hand: 2, winner: p1}
---
playmat: 1
game: pokemon
name: P90 Prize cards taken are those missing of six
p1: {active: {card: Pecharunt ex, attached: [Darkness Energy, Darkness Energy]}}
p2: {active: Dragapult ex TWM 130, prizes: 2}
moves:
  - {attack: Irritated Outburst}
expect: {p2.active.damage: 240}
---
playmat: 1
game: pokemon
name: P91 P112 No Knock Out is checked in the middle of an attack
stadium: Jamming Tower
p1: {active: {card: Ting-Lu TWM 110, attached: [Fighting Energy]}}
p2: {active: {card: Budew PRE 4, attached: [Hero's Cape]}, bench: [Dreepy TWM 128]}
moves:
  - {attack: Ground Crasher}
expect:
  p2.active.damage: 30
  p2.active.hp: 130
  p2.bench.1.damage: 30
  stadium: none
  p1.prizes: 6
---
playmat: 1
game: pokemon
name: P50 P91 P93 A Pokémon that Knocks itself Out stays until its Ability is done
p1:
  active: Pikachu ex ASC 276
  bench: [{card: Magneton SSP 59, attached: [Water Energy]}]
  discard: [Lightning Energy, Metal Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Overvolt Discharge, pick: [Lightning Energy, Metal Energy, p1.active, p1.active]}
expect:
  p1.active.attached: [Lightning Energy, Metal Energy]
  p1.discard: [Magneton, Water Energy]
  p2.prizes: 5
  to_move: p1
---
playmat: 1
game: pokemon
name: P50 A Knock Out of the Ability's own Pokémon is no change by itself
p1: {active: Pikachu ex ASC 276, bench: [{card: Magneton SSP 59, attached: [Water Energy]}]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Overvolt Discharge, refused: true, rule: P50}
---
playmat: 1
game: pokemon
name: P91 All who qualify fall together, so none of them can be moved up
p1: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Snorlax SVP 122, bench: [Budew PRE 4, Budew PRE 4, Dreepy TWM 128]}
moves:
  - attack: Phantom Dive
    pick: [p2.bench.1, p2.bench.1, p2.bench.1, p2.bench.2, p2.bench.2, p2.bench.2]
expect: {p1.prizes: 3, p2.active: Dreepy, p2.bench: 0}
---
playmat: 1
game: pokemon
name: P92 The player whose turn it is orders what the Knock Outs set off
p1: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
p2:
  active: {card: Maractus JTG 8, attached: [Amulet of Hope], damage: 40}
  bench: [Snorlax SVP 122]
  deck: [Potion, Switch, Cheren, Grass Energy, Grass Energy]
moves:
  - {attack: Jet Headbutt, order: [Amulet of Hope], pick: [Potion, Switch, Cheren], revealed: []}
expect: {p1.active.damage: 60, p2.hand: [Potion, Switch, Cheren, Grass Energy], p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P92 P55 A Bench is cut down before its owner moves a Pokémon up
stadium: Area Zero Underdepths
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2:
  active: {card: Teal Mask Ogerpon ex TWM 25, damage: 200}
  bench:
    - Pikachu ASC 55
    - Snorlax SVP 122
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
    - Dreepy TWM 128
moves:
  - {attack: Petty Grudge, pick: [p2.bench.1, p2.bench.1]}
expect: {p2.active: Snorlax, p2.bench: 4, p2.discard: [Teal Mask Ogerpon ex, Pikachu], p1.prizes: 4}
---
playmat: 1
game: pokemon
name: P93 The owner chooses who moves up
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Budew PRE 4, bench: [Snorlax SVP 122, Pikachu ASC 55]}
moves:
  - {attack: Bite, pick: [p2.bench.2]}
expect: {p2.active: Pikachu}
---
playmat: 1
game: pokemon
name: P93 Where both must move a Pokémon up, the next player chooses first
p1:
  active: {card: Annihilape SSP 100, attached: [Fighting Energy, Fighting Energy]}
  bench: [Snorlax SVP 122, Pikachu ASC 55]
p2: {active: Dragapult ex TWM 130, bench: [Snorlax SVP 122, Mareep CRI 27]}
moves:
  - {attack: Destined Fight, pick: [p2.bench.2, p1.bench.2]}
expect: {p1.active: Pikachu, p2.active: Mareep, p1.prizes: 4, p2.prizes: 5}
---
playmat: 1
game: pokemon
name: P94 A Pokémon that leaves play gives no Prize card, is replaced at once, and comes back clean
p1:
  active: {card: Snorlax SVP 122, attached: [Water Energy], damage: 150, conditions: [poisoned]}
  bench: [Dreepy TWM 128, Pikachu ASC 55]
  hand: [Scoop Up Cyclone]
p2: {active: Snorlax SVP 122}
moves:
  - play: Scoop Up Cyclone
    pick: [p1.active, p1.bench.2]
    expect: {p1.active: Pikachu, p1.hand: [Snorlax, Water Energy]}
  - {play: Snorlax}
expect: {p1.bench.2.damage: 0, p1.bench.2.conditions: [], p2.prizes: 6, to_move: p1}
---
playmat: 1
game: pokemon
name: P94 P110 A Pokémon that leaves play loses the effects on it
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2: {active: Sneasel PRE 61, bench: [Budew PRE 4], hand: [Scoop Up Cyclone, Switch]}
moves:
  - {attack: Clutch}
  - {play: Scoop Up Cyclone, pick: [p2.active]}
  - {play: Sneasel}
  - {play: Switch}
  - {retreat: p2.bench.1}
expect: {p2.active: Budew}
---
playmat: 1
game: pokemon
name: P95 A Knock Out by attack damage sets off the trigger
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: {card: Maractus JTG 8, damage: 100}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Petty Grudge}
expect: {p1.active.damage: 60}
---
playmat: 1
game: pokemon
name: P95 A Knock Out by counters does not
p1: {active: {card: Alakazam MEG 56, attached: [Psychic Energy]}, hand: 6}
p2: {active: Maractus JTG 8, bench: [Snorlax SVP 122]}
moves:
  - {attack: Powerful Hand}
expect: {p1.active.damage: 0, p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P95 Nor does one by Poison, though the attack did damage
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: {card: Maractus JTG 8, damage: 90, conditions: [poisoned]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Petty Grudge}
expect: {p1.active.damage: 0, p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P95 Nor does one that the attack's effect completes
p1: {active: {card: Claydol CRI 47, attached: [Fighting Energy]}}
p2:
  active:
    card: Dragapult ex TWM 130
    under: [Dreepy TWM 128]
    attached: [Amulet of Hope]
    damage: 20
  bench: [Snorlax SVP 122]
moves:
  - {attack: Devolution Ray}
expect: {p1.prizes: 5, p2.shuffles: 0}
---
playmat: 1
game: pokemon
name: P95 Nor does an outright Knock Out
p1:
  active: {card: Annihilape SSP 100, attached: [Fighting Energy, Fighting Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: {card: Snorlax SVP 122, attached: [Amulet of Hope]}
  bench: [Snorlax SVP 122]
  deck: [Potion, Switch]
moves:
  - {attack: Destined Fight}
expect: {p2.hand: [Potion, Water Energy], p2.shuffles: 0}
---
playmat: 1
game: pokemon
name: P117 A player with no Pokémon in play loses
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Budew PRE 4, hand: [Snorlax SVP 122]}
moves:
  - {attack: Bite}
expect: {winner: p1, p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P117 So does a player who takes their own last Pokémon out of play
p1: {active: {card: Meowth ex POR 62, attached: [Water Energy, Water Energy, Water Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Tuck Tail}
expect: {winner: p2}
---
playmat: 1
game: pokemon
name: P117 P118 An empty deck loses at the turn's draw, and no sooner
p1: {active: Dreepy TWM 128, hand: [Cheren], deck: 2}
p2: {active: Snorlax SVP 122, deck: 1}
moves:
  - {play: Cheren, expect: {p1.deck: 0, winner: none}}
  - {end: turn, expect: {p2.deck: 0, winner: none}}
  - {end: turn}
expect: {winner: p2}
---
playmat: 1
game: pokemon
name: P119 Two ways of winning beat one
p1: {active: Dreepy TWM 128, bench: [Dusclops SFA 19], prizes: 1}
p2: {active: Budew PRE 4, prizes: 1}
moves:
  - {ability: Cursed Blast}
expect: {winner: p1, p1.prizes: 0, p2.prizes: 0}
---
playmat: 1
game: pokemon
name: P119 P120 The last Prize card against the last Pokémon is one each
p1: {active: {card: Annihilape SSP 100, attached: [Fighting Energy, Fighting Energy]}, prizes: 1}
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128]}
moves:
  - {attack: Destined Fight}
expect: {winner: draw}
---
playmat: 1
game: pokemon
name: P119 A Knock Out that a Knock Out sets off is counted before anyone wins
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy], damage: 10}
  bench: [Snorlax SVP 122]
  prizes: 1
p2: {active: {card: Maractus JTG 8, damage: 100}, bench: [Snorlax SVP 122], prizes: 1}
moves:
  - {attack: Petty Grudge}
expect: {winner: draw}
---
playmat: 1
game: pokemon
name: P91 P120 Both take their last Prize card together, which is a tie
p1: {active: Dreepy TWM 128, bench: [Dusclops SFA 19], prizes: 1}
p2: {active: Budew PRE 4, bench: [Munkidori TWM 95], prizes: 1}
moves:
  - {ability: Cursed Blast, pick: [p2.active]}
expect: {winner: draw}
---
playmat: 1
game: pokemon
name: P120 The first lead in Prize cards wins a tiebreaker
tiebreaker: true
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Budew PRE 4, bench: [Snorlax SVP 122]}
moves:
  - {attack: Bite}
expect: {winner: p1, p1.prizes: 5}
---
playmat: 1
game: pokemon
name: P120 A tiebreaker goes on while the Prize cards are level
tiebreaker: true
p1: {active: Dreepy TWM 128, bench: [Dusclops SFA 19]}
p2: {active: Budew PRE 4, bench: [Snorlax SVP 122]}
moves:
  - {ability: Cursed Blast, pick: [p2.active]}
expect: {winner: none, p1.prizes: 5, p2.prizes: 5}
---
playmat: 1
game: pokemon
name: P120 A tiebreaker is also won in the usual ways
tiebreaker: true
p1: {active: Dreepy TWM 128}
p2: {active: Snorlax SVP 122, deck: 0}
moves:
  - {end: turn}
expect: {winner: p1}
