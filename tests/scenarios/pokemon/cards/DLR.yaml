playmat: 1
name: Fervent Fang doubles up once they are down to four prizes
game: pokemon
p1:
  active: {card: Arcanine DLR 19, attached: [Fire Energy, Fire Energy, Fire Energy]}
p2:
  active: Dragapult ex TWM 130
  prizes: 4
moves:
  - attack: Fervent Fang
expect:
  p2.active.damage: 180
---
playmat: 1
name: Fervent Fang looks at their prizes, and five is too many
game: pokemon
p1:
  active: {card: Arcanine DLR 19, attached: [Fire Energy, Fire Energy, Fire Energy]}
  prizes: 2
p2:
  active: Dragapult ex TWM 130
  prizes: 5
moves:
  - attack: Fervent Fang
expect:
  p2.active.damage: 90
---
playmat: 1
name: Heat Tackle hurts its user
game: pokemon
p1:
  active: {card: Arcanine DLR 19, attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Heat Tackle
expect:
  p2.active.damage: 200
  p1.active.damage: 50
---
playmat: 1
name: Heat Tackle can take both Pokémon down
game: pokemon
p1:
  active:
    card: Arcanine DLR 19
    attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]
    damage: 100
  bench: [Vulpix CRI 8]
p2:
  active: Snorlax SSP 144
  bench: [Pikachu ASC 55]
moves:
  - attack: Heat Tackle
expect:
  p1.active.card: Vulpix
  p2.active.card: Pikachu
  p1.prizes: 5
  p2.prizes: 5
---
playmat: 1
name: Call for Family benches two Basics of any size
game: pokemon
p1:
  active: {card: Electabuzz DLR 30, attached: [Lightning Energy]}
  deck: [Pikachu ASC 55, Meowth ex POR 62, Mareep CRI 27, Raichu ASC 56, Cheren]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Call for Family
    pick: [Pikachu, Meowth ex]
    offered: [Pikachu, Meowth ex, Mareep, done]
expect:
  p1.bench: [Pikachu, Meowth ex]
  p1.hand: []
  p1.shuffles: 1
---
playmat: 1
name: Call for Family stops when the Bench is full
game: pokemon
p1:
  active: {card: Electabuzz DLR 30, attached: [Lightning Energy]}
  bench: [Mareep CRI 27, Mareep CRI 27, Mareep CRI 27, Mareep CRI 27]
  deck: [Pikachu ASC 55, Pikachu ASC 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Call for Family
    pick: [Pikachu]
expect:
  p1.bench: 5
  p1.deck: [Pikachu]
---
playmat: 1
name: Call for Family may call nobody
game: pokemon
p1:
  active: {card: Electabuzz DLR 30, attached: [Lightning Energy]}
  deck: [Pikachu ASC 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Call for Family
    pick: [done]
expect:
  p1.bench: []
  to_move: p2
---
playmat: 1
name: Call for Family may be used with a full Bench, to no end
game: pokemon
p1:
  active: {card: Electabuzz DLR 30, attached: [Lightning Energy]}
  bench: [Mareep CRI 27, Mareep CRI 27, Mareep CRI 27, Mareep CRI 27, Mareep CRI 27]
  deck: [Pikachu ASC 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Call for Family
expect:
  p1.deck: [Pikachu]
  to_move: p2
---
playmat: 1
name: "Legendary Trench needs both halves, and doubles healing once"
game: pokemon
p1:
  active: {card: Snorlax SSP 144, damage: 100}
  hand: [Legendary Trench DLR 98, Legendary Trench DLR 99, Potion POR 83]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Legendary Trench
  - play: Potion POR 83
expect:
  p1.active.damage: 40
  p1.hand: 0
---
playmat: 1
name: "Half of Legendary Trench can't be played, nor two of one half"
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Legendary Trench DLR 98, Legendary Trench DLR 98]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Legendary Trench DLR 98, refused: true}
---
playmat: 1
name: Both halves of a Stadium are discarded together
game: pokemon
stadium: {card: Legendary Trench DLR 98, owner: p2}
p1:
  active: Snorlax SSP 144
  hand: [Festival Grounds]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Festival Grounds
expect:
  p2.discard: [Legendary Trench DLR 98, Legendary Trench DLR 99]
---
playmat: 1
name: Frightening Pattern stops their attack
game: pokemon
p1:
  active: {card: Masquerain DLR 3, attached: [Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - attack: Frightening Pattern
  - {attack: Jet Headbutt, refused: true}
---
playmat: 1
name: Bug Out counts the bottom seven cards and discards what is no Pokémon
game: pokemon
p1:
  active: {card: Masquerain DLR 3, attached: [Grass Energy]}
  deck:
    - Masquerain DLR 3
    - Masquerain DLR 3
    - Masquerain DLR 3
    - Dreepy TWM 128
    - Grass Energy
    - Grass Energy
    - Grass Energy
    - Grass Energy
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Bug Out
expect:
  p2.active.damage: 100
  p1.discard: 4
  p1.deck: 4
---
playmat: 1
name: "Ruler's Roar attaches an Energy, which Storm Emerald counts"
game: pokemon
p1:
  active: {card: Mega Rayquaza ex DLR 84, attached: [Fire Energy, Lightning Energy, Water Energy]}
  hand: [Mega Rayquaza ex DLR 84]
  deck: [Fire Energy, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Mega Rayquaza ex DLR 84, pick: [yes, Fire Energy]}
  - attack: Storm Emerald
expect:
  p2.active.damage: 150
  p1.deck.1: Switch
---
playmat: 1
name: Brutal Lands likes a Legendary Stadium
game: pokemon
stadium: Legendary Trench DLR 98
p1:
  active: {card: Groudon DLR 53, attached: [Fighting Energy, Fighting Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Brutal Lands
expect:
  p2.active.damage: 270
---
playmat: 1
name: Delta Gift charges each Pokémon with a Cap
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Mega Rayquaza Cap DLR 100, Water Energy]}
  bench: [Dreepy TWM 128, {card: Dreepy TWM 128, attached: [Mega Rayquaza Cap DLR 100]}]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Delta Gift, pick: [Water Energy, Water Energy]}
expect:
  p1.active.energy: 2
  p1.bench.1.energy: 0
  p1.bench.2.energy: 1
  p1.shuffles: 1
---
playmat: 1
name: Lure Out benches Pokémon from their deck
game: pokemon
p1:
  active: {card: Sableye DLR 60, attached: [Darkness Energy]}
p2:
  active: Dragapult ex TWM 130
  deck: [Dreepy TWM 128, Drakloak TWM 129, Snorlax SSP 144, Switch]
moves:
  - {attack: Lure Out, pick: [Dreepy TWM 128, Snorlax SSP 144], asks: p1}
expect:
  p2.bench: [Dreepy TWM 128, Snorlax SSP 144]
  p2.shuffles: 1
---
playmat: 1
name: Ominous Eyes puts five counters
game: pokemon
p1:
  active: {card: Sableye DLR 60, attached: [Darkness Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Ominous Eyes
expect:
  p2.active.damage: 50
---
playmat: 1
name: Tate & Liza's Training returns under a Legendary Stadium
game: pokemon
stadium: Legendary Trench DLR 98
p1:
  active: Snorlax SSP 144
  hand: [Tate & Liza's Training DLR 102]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Tate & Liza's Training
expect:
  p1.hand: [Tate & Liza's Training DLR 102, Water Energy, Water Energy]
  p1.discard: 0
---
playmat: 1
name: Restricted Activation holds Mega Golurk ex until the hand has ten cards
game: pokemon
p1: {active: {card: Mega Golurk ex DLR 47, attached: [Psychic Energy, Psychic Energy]}, hand: 9}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Goliath's Punch, refused: true}
  - end: turn
  - end: turn
  - attack: Goliath's Punch
expect: {p2.active.damage: 300, p1.active.damage: 30}
---
playmat: 1
name: Colorful Whip counts each revealed type once
game: pokemon
p1:
  active: {card: Kecleon DLR 83, attached: [Water Energy, Water Energy]}
  hand: [Dreepy TWM 128, Dragapult ex TWM 130, Snorlax SSP 144, Budew PRE 4, Fire Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Colorful Whip
    pick: [Dreepy, Dragapult ex, Snorlax, done]
    revealed: [Dreepy, Dragapult ex, Snorlax]
expect: {p2.active.damage: 60, p1.hand: 5}
---
playmat: 1
name: Colorful Whip does nothing with nothing to reveal
game: pokemon
p1: {active: {card: Kecleon DLR 83, attached: [Water Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Colorful Whip
expect: {p2.active.damage: 0}
---
playmat: 1
name: Buddy Boost attaches one Fire and one Lightning Energy to the two buddies
game: pokemon
p1:
  active: Magmortar DLR 21
  bench: [Electivire DLR 31, Snorlax SSP 144]
  hand: [Fire Energy, Fire Energy, Lightning Energy, Water Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - ability: Buddy Boost
    pick: [Fire Energy, Lightning Energy, p1.active, p1.bench.1]
    offered: [Fire Energy, Lightning Energy, done, p1.active, p1.bench.1]
expect:
  p1.active.attached: [Fire Energy]
  p1.bench.1.attached: [Lightning Energy]
  p1.hand: [Fire Energy, Water Energy]
---
playmat: 1
name: Rewarm counts the discarded Fire Energy and shuffles it back
game: pokemon
p1:
  active: {card: Heat Rotom ex DLR 23, attached: [Water Energy, Water Energy]}
  discard: [Fire Energy, Fire Energy, Fire Energy, Water Energy, Nitro Fire Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Rewarm
expect:
  p2.active.damage: 90
  p1.discard: [Water Energy, Nitro Fire Energy]
  p1.deck: 23
  p1.shuffles: 1
---
playmat: 1
name: Deep Sea Draw may put a card under the deck, unseen
game: pokemon
p1: {active: Jellicent DLR 28, hand: [Switch]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {ability: Deep Sea Draw, pick: [Switch], offered: [Switch, Water Energy, done], revealed: []}
expect: {p1.hand: [Water Energy], p1.deck.bottom: Switch}
---
playmat: 1
name: Incarnate Solidarity drops Colorless costs once all four are in play
game: pokemon
p1: {active: Tornadus DLR 85, bench: [Thundurus DLR 35, Landorus DLR 54], hand: [Enamorus DLR 48]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Corkscrew Dive, refused: true}
  - play: Enamorus
  - {attack: Corkscrew Dive, pick: [yes]}
expect: {p2.active.damage: 70, p1.hand: 6}
---
playmat: 1
name: Chaos Crawler shields for a turn, and can't be used twice running
game: pokemon
p1: {active: {card: Giratina DLR 45, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}}
p2: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
moves:
  - attack: Chaos Crawler
  - attack: Jet Headbutt
  - {attack: Chaos Crawler, refused: true}
expect: {p1.active.damage: 0, p2.active.damage: 120}
---
playmat: 1
name: High Density Armor works at full HP only
game: pokemon
p1: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
p2: {active: Steelix DLR 52}
moves:
  - {attack: Jet Headbutt, expect: {p2.active.damage: 10}}
  - end: turn
  - attack: Jet Headbutt
expect: {p2.active.damage: 80}
---
playmat: 1
name: Drag Off hits the Pokémon that it pulls in
game: pokemon
p1: {active: {card: Druddigon DLR 72, attached: [Fire Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130, bench: [Snorlax SSP 144]}
moves:
  - attack: Drag Off
expect: {p2.active: Snorlax, p2.active.damage: 40, p2.bench.1.damage: 0}
---
playmat: 1
name: Drag Off hits nobody without a Bench
game: pokemon
p1: {active: {card: Druddigon DLR 72, attached: [Fire Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Drag Off
expect: {p2.active.damage: 0}
---
playmat: 1
name: Excited Dive needs a Colorless Mega Evolution Pokémon ex
game: pokemon
p1: {active: Mega Venusaur ex MEG 3, hand: [Talonflame ex DLR 88, Mega Kangaskhan ex MEG 104]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Talonflame ex, refused: true}
  - play: Mega Kangaskhan ex
  - play: Talonflame ex
expect: {p1.bench: [Mega Kangaskhan ex, Talonflame ex]}
---
playmat: 1
name: Legendary Pyroduct silences Evolution Pokémon only
game: pokemon
stadium: {card: Legendary Pyroduct DLR 94, owner: p2}
p1: {active: Mega Kangaskhan ex MEG 104, bench: [Toucannon PBL 68]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {ability: Aerial Draw, refused: true}
  - ability: Run Errand
expect: {p1.hand: 2}
---
playmat: 1
name: Legendary Summit saves one Prize card, not one for each half
game: pokemon
stadium: Legendary Summit DLR 96
p1: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}}
p2: {active: {card: Mega Kangaskhan ex MEG 104, damage: 250}, bench: [Dreepy TWM 128]}
moves:
  - attack: Jet Headbutt
expect: {p1.prizes: 4}
---
playmat: 1
name: Legendary Summit saves nothing for a Pokémon's own attack
game: pokemon
stadium: Legendary Summit DLR 96
p1: {active: {card: Minccino CRI 72, attached: [Water Energy], damage: 60}, bench: [Dreepy TWM 128]}
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Take Down
expect: {p2.prizes: 5}
---
playmat: 1
name: Each Tasty Rice Ball heals 30 more than the one before
game: pokemon
p1: {active: {card: Snorlax SSP 144, damage: 140}, hand: [Tasty Rice Ball, Tasty Rice Ball]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Tasty Rice Ball, expect: {p1.active.damage: 110}}
  - play: Tasty Rice Ball
expect: {p1.active.damage: 50}
---
playmat: 1
name: Zinnia's Trust hands an Energy to the new Active Pokémon
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Fire Energy, Water Energy]}
  bench: [Dreepy TWM 128]
  hand: [Zinnia's Trust]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Zinnia's Trust, pick: [Fire Energy]}
expect: {p1.active: Dreepy, p1.active.attached: [Fire Energy], p1.bench.1.attached: [Water Energy]}
---
playmat: 1
name: Storm Emerald counts a Prism Energy once
game: pokemon
p1: {active: {card: DLR 84, attached: [Fire Energy, Lightning Energy, Prism Energy]}}
p2: {active: PBL 16}
moves: [{attack: Storm Emerald}]
expect: {p2.active.damage: 150}
---
playmat: 1
name: Lure Out reveals and shuffles though their Bench is full
game: pokemon
p1: {active: {card: DLR 60, attached: [Darkness Energy]}}
p2: {active: PBL 16, bench: [PBL 2, PBL 2, PBL 2, PBL 2, PBL 2], deck: [Switch, Cheren]}
moves: [{attack: Lure Out, revealed: [Switch, Cheren]}]
expect: {p2.shuffles: 1}
