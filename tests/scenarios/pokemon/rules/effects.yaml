# How text is carried out, how long effects last, and searches.
playmat: 1
game: pokemon
name: P108 Text is carried out as far as it can be
p1: {active: Dreepy TWM 128, hand: [Cheren], deck: 2}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Cheren}
expect: {p1.hand: 2, p1.deck: 0}
---
playmat: 1
game: pokemon
name: P108 Text is carried out in printed order
p1:
  active: Dreepy TWM 128
  hand: [Larry's Skill, Potion]
  deck: [Pikachu ASC 55, Cheren, Fire Energy, Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Larry's Skill, pick: [Pikachu, Cheren, Fire Energy]}
expect: {p1.hand: [Pikachu, Cheren, Fire Energy], p1.discard: [Larry's Skill, Potion]}
---
playmat: 1
game: pokemon
name: P108 A part that depends on an earlier one needs it done
p1: {active: {card: Team Rocket's Porygon DRI 153, attached: [Water Energy]}}
p2: {active: Snorlax SVP 122, hand: [Potion]}
moves:
  - {attack: Hacking}
expect: {p2.discard: 0}
---
playmat: 1
game: pokemon
name: P70 P108 With no Bench to hit, an attack does its damage and asks nothing
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
  bench: [{card: Ninetales SSP 17, attached: [Fire Energy]}]
  hand: [Switch]
p2: {active: Mega Kangaskhan ex MEG 104}
moves:
  - {attack: Phantom Dive, asks: [], expect: {p2.active.damage: 200, to_move: p2}}
  - {end: turn}
  - {play: Switch}
  - {attack: Fire Soul, asks: []}
expect: {p2.active.damage: 250, to_move: p2}
---
playmat: 1
game: pokemon
name: P109 A stated number must be met, by different Pokémon
p1: {active: {card: Wo-Chien SSP 15, attached: [Grass Energy, Grass Energy]}, deck: 3}
p2: {active: Snorlax SVP 122, bench: [Kommo-o 30C 112, Kommo-o 30C 112, Snorlax SVP 122]}
moves:
  - attack: Hazardous Greed
    pick: [p2.bench.1, p2.bench.3]
    offered: [p2.bench.1, p2.bench.2, p2.bench.3]
expect: {p2.active.damage: 20, p2.bench.1.damage: 120, p2.bench.2.damage: 0, p2.bench.3.damage: 120}
---
playmat: 1
game: pokemon
name: P109 Up to a number allows none in an attack
p1:
  active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy]}
  bench: [Riolu MEG 76]
  discard: [Fighting Energy, Fighting Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Aura Jab, pick: [done]}
expect: {p1.bench.1.attached: [], p2.active.damage: 130}
---
playmat: 1
game: pokemon
name: P109 Up to a number allows fewer in a Trainer
p1: {active: Dreepy TWM 128, hand: [Energy Retrieval], discard: [Fire Energy, Psychic Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Energy Retrieval, pick: [Fire Energy, done]}
expect: {p1.hand: [Fire Energy]}
---
playmat: 1
game: pokemon
name: P109 Any number allows none
p1:
  active: {card: Lillie's Comfey, attached: [Psychic Energy]}
  deck: [Lillie's Comfey, Lillie's Clefairy ex JTG 56]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Inviting Flowers, pick: [yes, done]}
expect: {p1.bench: 0, p1.shuffles: 1}
---
playmat: 1
game: pokemon
name: P109 The opponent chooses where the text names them
p1:
  active: {card: Team Rocket's Porygon DRI 153, attached: [Water Energy]}
  hand: [Switch, Cheren]
p2: {active: Snorlax SVP 122, hand: [Potion, Judge]}
moves:
  - {attack: Hacking, pick: [Switch, Judge], asks: [p1, p2]}
expect: {p1.discard: [Switch], p2.discard: [Judge]}
---
playmat: 1
game: pokemon
name: P77 P110 An effect stays on its Pokémon when its source leaves, and lasts one turn
p1: {active: {card: Buneary MEG 107, attached: [Water Energy]}, bench: [Mega Venusaur ex MEG 3]}
p2: {active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy]}, hand: [Boss's Orders]}
moves:
  - {attack: Charm}
  - {play: Boss's Orders}
  - {attack: Aura Jab, expect: {p1.active.damage: 110}}
  - {end: turn}
  - {attack: Aura Jab}
expect: {p1.active.damage: 240}
---
playmat: 1
game: pokemon
name: P110 An effect ends on the Bench, and does not come back
p1: {active: {card: Buneary MEG 107, attached: [Water Energy]}, bench: [Mega Venusaur ex MEG 3]}
p2:
  active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy]}
  bench: [Dreepy TWM 128]
  hand: [Boss's Orders, Switch, Switch]
moves:
  - {attack: Charm}
  - {play: Boss's Orders}
  - {play: Switch}
  - {play: Switch}
  - {attack: Aura Jab}
expect: {p1.active.damage: 130}
---
playmat: 1
game: pokemon
name: P110 An effect does not pass to the next Active Pokémon
p1: {active: {card: Buneary MEG 107, attached: [Water Energy]}}
p2:
  active: Snorlax SVP 122
  bench: [{card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}]
  hand: [Switch]
moves:
  - {attack: Charm}
  - {play: Switch}
  - {attack: Bite}
expect: {p1.active.damage: 40}
---
playmat: 1
game: pokemon
name: P111 An effect on a player outlasts both Active Pokémon, and no protection stops it
p1: {active: Budew PRE 4, bench: [Snorlax SVP 122]}
p2:
  active: {card: Sneasel PRE 61, attached: [Mist Energy]}
  bench: [Dusclops SFA 19, Dreepy TWM 128]
  hand: [Potion]
moves:
  - {attack: Itchy Pollen}
  - {play: Potion, refused: true, rule: P111}
  - {retreat: p2.bench.2}
  - {ability: Cursed Blast, pick: [p1.active], expect: {p1.active: Snorlax}}
  - {play: Potion, refused: true, rule: P111}
  - {end: turn}
  - {end: turn}
  - {play: Potion}
expect: {p2.bench.1.damage: 0}
---
playmat: 1
game: pokemon
name: P112 A continuous effect holds while its source is in play
p1: {active: Snorlax SVP 122, bench: [Latias ex SSP 76], hand: [Scoop Up Cyclone]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Scoop Up Cyclone, pick: [p1.bench.1], expect: {p1.active.retreat_cost: 3}}
  - {play: Latias ex}
expect: {p1.active.retreat_cost: 0, p2.active.retreat_cost: 3}
---
playmat: 1
game: pokemon
name: P112 A continuous effect holds while its condition is met
p1: {active: {card: Dragapult ex TWM 130, attached: [Counter Gain]}, bench: [Dusclops SFA 19]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Jet Headbutt, refused: true, rule: P42}
  - {ability: Cursed Blast, expect: {p2.prizes: 5}}
  - {attack: Jet Headbutt}
expect: {p2.active.damage: 120}
---
playmat: 1
game: pokemon
name: P112 Switching does not erase what happened earlier
p1:
  active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}
  bench: [Dragapult ex TWM 130]
p2:
  active: Budew PRE 4
  bench: [Sneasel PRE 61, {card: Koraidon ex ASC 121, attached: [Fighting Energy, Fighting Energy]}]
  hand: [Boss's Orders]
moves:
  - {attack: Bite}
  - {retreat: p2.bench.1}
  - {play: Boss's Orders}
  - {attack: Orichalcum Fang}
expect: {p1.active.damage: 170}
---
playmat: 1
game: pokemon
name: P114 A card searched out is shown where it had to be of a kind, and not otherwise
p1:
  active: {card: Delibird MEG 105, attached: [Water Energy]}
  hand: [Ultra Ball, Potion, Switch]
  deck: [Dreepy TWM 128, Rare Candy, Cheren]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Ultra Ball, pick: [Potion, Switch, Dreepy], revealed: [Dreepy]}
  - {attack: Quick Gift, pick: [Rare Candy], revealed: []}
expect: {p1.hand: [Dreepy, Rare Candy]}
---
playmat: 1
game: pokemon
name: P115 P116 A search for a kind may take none, and the deck is shuffled all the same
p1: {active: Snorlax SVP 122, hand: [Buddy-Buddy Poffin], deck: [Dreepy TWM 128, Potion]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Buddy-Buddy Poffin, pick: [done]}
expect: {p1.bench: 0, p1.deck: 2, p1.shuffles: 1, p1.discard: [Buddy-Buddy Poffin]}
---
playmat: 1
game: pokemon
name: P115 A pick of a kind from the hand may come to nothing
p1: {active: Teal Mask Ogerpon ex TWM 25, hand: [Grass Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Teal Dance, pick: [done]}
expect: {p1.hand: [Grass Energy]}
---
playmat: 1
game: pokemon
name: P115 A search for any cards must take their number
p1:
  active: Snorlax SVP 122
  hand: [Ciphermaniac's Codebreaking]
  deck: [Dreepy TWM 128, Potion, Switch]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Ciphermaniac's Codebreaking, pick: [Switch, Potion], offered: [Dreepy, Potion, Switch]}
expect: {p1.deck.1: Switch, p1.deck.2: Potion}
---
playmat: 1
game: pokemon
name: P115 A choice from the discard pile can't be failed
p1: {active: Snorlax SVP 122, hand: [Night Stretcher], discard: [Dreepy TWM 128, Fire Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Night Stretcher, pick: [Dreepy], offered: [Dreepy, Fire Energy]}
expect: {p1.hand: [Dreepy]}
---
playmat: 1
game: pokemon
name: P116 Looking at the top of the deck shuffles only where the text says so
p1:
  active: Tatsugiri TWM 131
  bench: [Drakloak TWM 129]
  deck: [Potion, Switch, Cheren, Dreepy TWM 128]
p2: {active: Snorlax SVP 122}
moves:
  - ability: Recon Directive
    pick: [Switch]
    expect: {p1.shuffles: 0, p1.deck.1: Cheren, p1.deck.bottom: Potion}
  - {ability: Attract Customers, pick: [Cheren]}
expect: {p1.shuffles: 1}
