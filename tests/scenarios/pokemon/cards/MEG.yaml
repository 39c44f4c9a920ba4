playmat: 1
name: Push Down hits first, and they choose who comes up
game: pokemon
p1:
  active: {card: Bayleef MEG 9, attached: [Grass Energy, Grass Energy]}
p2:
  active: {card: Dragapult ex TWM 130, conditions: [poisoned]}
  bench: [Dreepy TWM 128, Drakloak TWM 129]
moves:
  - attack: Push Down
    pick: [p2.bench.2]
    asks: p2
expect:
  p2.active.card: Drakloak
  p2.active.damage: 0
  p2.bench.2.card: Dragapult ex
  p2.bench.2.damage: 50
  p2.bench.2.conditions: []
---
playmat: 1
name: Push Down with no Bench only does damage
game: pokemon
p1:
  active: {card: Bayleef MEG 9, attached: [Grass Energy, Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Push Down
expect:
  p2.active.damage: 50
---
playmat: 1
name: A Pokémon felled by Push Down is Knocked Out on the Bench
game: pokemon
p1:
  active: {card: Bayleef MEG 9, attached: [Grass Energy, Grass Energy]}
p2:
  active: Abra MEG 54
  bench: [Dunsparce JTG 120, Kadabra MEG 55]
moves:
  - attack: Push Down
    pick: [p2.bench.2]
expect:
  p2.active.card: Kadabra
  p2.bench: [Dunsparce]
  p1.prizes: 5
---
playmat: 1
name: Wild Growth lets two Grass Energy pay for four
game: pokemon
p1:
  active: {card: Meganium MEG 10, attached: [Grass Energy, Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Solar Beam
expect:
  p2.active.damage: 140
---
playmat: 1
name: Wild Growth doubles only Grass Energy, and only on its own side
game: pokemon
p1:
  active: {card: Tapu Bulu SFA 6, attached: [Grass Energy, Fire Energy]}
  bench:
    - Meganium MEG 10
    - {card: Applin TWM 17, attached: [Grass Energy, Grass Energy]}
p2:
  active: {card: Teal Mask Ogerpon ex TWM 25, attached: [Grass Energy]}
moves:
  - {attack: Wood Hammer, refused: true, rule: P42}
expect:
  p1.active.energy: 3
  p1.bench.2.energy: 4
  p2.active.energy: 1
---
playmat: 1
name: A second Wild Growth adds nothing
game: pokemon
p1:
  active: {card: Tapu Bulu SFA 6, attached: [Grass Energy]}
  bench: [Meganium MEG 10, Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Wood Hammer, refused: true, rule: P42}
expect:
  p1.active.energy: 2
---
playmat: 1
name: Under Wild Growth one card pays a retreat of two
game: pokemon
p1:
  active: {card: Meganium MEG 10, attached: [Grass Energy, Grass Energy]}
  bench: [Applin TWM 17]
p2:
  active: Dragapult ex TWM 130
moves:
  - retreat: p1.bench.1
    pick: [Grass Energy, done]
expect:
  p1.discard: [Grass Energy]
  p1.bench.1.attached: [Grass Energy]
---
playmat: 1
name: Under Wild Growth a retreat of three takes two cards
game: pokemon
p1:
  active: {card: Hydrapple ex SCR 14, attached: [Grass Energy, Grass Energy]}
  bench: [Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - retreat: p1.bench.1
expect:
  p1.discard: [Grass Energy, Grass Energy]
  p1.active.card: Meganium
---
playmat: 1
name: Under Wild Growth one card is too little for a retreat of three
game: pokemon
p1:
  active: {card: Hydrapple ex SCR 14, attached: [Grass Energy]}
  bench: [Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - {retreat: p1.bench.1, refused: true, rule: P57}
---
playmat: 1
name: Wild Growth starts the moment Meganium arrives
game: pokemon
p1:
  active: {card: Tapu Bulu SFA 6, attached: [Grass Energy, Grass Energy]}
  bench: [Bayleef MEG 9]
  hand: [Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Wood Hammer, refused: true, rule: P42}
  - play: Meganium
    onto: p1.bench.1
  - attack: Wood Hammer
expect:
  p2.active.damage: 220
---
playmat: 1
name: Wild Growth ends with Meganium
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dusknoir SFA 20]
p2:
  active: {card: Tapu Bulu SFA 6, attached: [Grass Energy, Grass Energy]}
  bench:
    - {card: Meganium MEG 10, damage: 30}
moves:
  - ability: Cursed Blast
    pick: [p2.bench.1]
expect:
  p2.active.energy: 2
---
playmat: 1
name: Traverse Time takes three from among Grass Pokémon and Stadiums
game: pokemon
p1:
  active: {card: Celebi MEG 12, attached: [Grass Energy]}
  deck: [Applin TWM 17, Hydrapple ex SCR 14, Meganium MEG 10, Forest of Vitality, Jamming Tower,
    Hoothoot SCR 114, Grass Energy, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Traverse Time
    pick: [Hydrapple ex, Jamming Tower, Applin]
    offered: [Applin, Hydrapple ex, Meganium, Forest of Vitality, Jamming Tower, done]
    revealed: [Hydrapple ex, Jamming Tower, Applin]
expect:
  p1.hand: [Hydrapple ex, Jamming Tower, Applin]
  p1.shuffles: 1
---
playmat: 1
name: Traverse Time may stop early
game: pokemon
p1:
  active: {card: Celebi MEG 12, attached: [Grass Energy]}
  deck: [Applin TWM 17, Applin TWM 17]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Traverse Time
    pick: [Applin, done]
expect:
  p1.hand: [Applin]
---
playmat: 1
name: Teleportation Attack hits and then swaps its user out
game: pokemon
p1:
  active: {card: Abra MEG 54, attached: [Psychic Energy]}
  bench: [Dunsparce JTG 120, Kadabra MEG 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Teleportation Attack
    pick: [p1.bench.2]
    offered: [p1.bench.1, p1.bench.2]
expect:
  p2.active.damage: 10
  p1.active.card: Kadabra
  p1.bench: [Dunsparce, Abra]
---
playmat: 1
name: Teleportation Attack with no Bench still hits
game: pokemon
p1:
  active: {card: Abra MEG 54, attached: [Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Teleportation Attack
expect:
  p2.active.damage: 10
  p1.active.card: Abra
---
playmat: 1
name: Each Kadabra draws two as it evolves, and not again
game: pokemon
p1:
  active: Abra MEG 54
  bench: [Abra MEG 54]
  hand: [Kadabra MEG 55, Kadabra MEG 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Kadabra
    onto: p1.active
    pick: [yes]
    expect: {p1.hand: 3}
  - {ability: Psychic Draw, refused: true}
  - play: Kadabra
    onto: p1.bench.1
    pick: [yes]
expect:
  p1.hand: 4
---
playmat: 1
name: Kadabra's draw may be declined, and is then gone
game: pokemon
p1:
  active: Abra MEG 54
  hand: [Kadabra MEG 55]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Kadabra
    onto: p1.active
    pick: [no]
  - {ability: Psychic Draw, refused: true}
expect:
  p1.hand: 0
---
playmat: 1
name: Alakazam draws three as it evolves
game: pokemon
p1:
  active: Kadabra MEG 55
  bench: [Kadabra MEG 55]
  hand: [Alakazam MEG 56]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Alakazam
    onto: p1.bench.1
    pick: [yes]
expect:
  p1.hand: 3
---
playmat: 1
name: Alakazam's draw may be declined
game: pokemon
p1:
  active: Kadabra MEG 55
  hand: [Alakazam MEG 56]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Alakazam
    onto: p1.active
    pick: [no]
expect:
  p1.hand: 0
---
playmat: 1
name: Powerful Hand counts its own player's hand, and Weakness does not double it
game: pokemon
p1:
  active: {card: Alakazam MEG 56, attached: [Psychic Energy]}
  hand: 7
p2:
  active: Lucario ex SCR 82
  hand: 2
moves:
  - attack: Powerful Hand
expect:
  p2.active.damage: 140
  p1.hand: 7
---
playmat: 1
name: Powerful Hand with an empty hand does nothing
game: pokemon
p1:
  active: {card: Alakazam MEG 56, attached: [Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Powerful Hand
expect:
  p2.active.damage: 0
  to_move: p2
---
playmat: 1
name: Powerful Hand is not damage, so bonuses and helmets stay out of it
game: pokemon
p1:
  active: {card: Alakazam MEG 56, attached: [Psychic Energy]}
  hand: [Black Belt's Training, Psychic Energy, Psychic Energy]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Lucky Helmet]}
moves:
  - play: Black Belt's Training
  - attack: Powerful Hand
expect:
  p2.active.damage: 40
  p2.hand: 1
---
playmat: 1
name: Clutch holds the defender for one turn
game: pokemon
p1:
  active: {card: Yveltal MEG 88, attached: [Darkness Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  bench: [Dreepy TWM 128]
moves:
  - attack: Clutch
    expect: {p2.active.damage: 20}
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - end: turn
  - end: turn
  - retreat: p2.bench.1
expect:
  p2.active.card: Dreepy
---
playmat: 1
name: A Switch gets out of Clutch, and the next Pokémon may retreat
game: pokemon
p1:
  active: {card: Yveltal MEG 88, attached: [Darkness Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  bench: [Budew PRE 4]
  hand: [Switch]
moves:
  - attack: Clutch
  - play: Switch
    expect: {p2.active.card: Budew}
  - retreat: p2.bench.1
expect:
  p2.active.card: Dragapult ex
---
playmat: 1
name: Evolving gets out of Clutch
game: pokemon
p1:
  active: {card: Yveltal MEG 88, attached: [Darkness Energy]}
p2:
  active: {card: Dreepy TWM 128, attached: [Fire Energy]}
  bench: [Budew PRE 4]
  hand: [Drakloak TWM 129]
moves:
  - attack: Clutch
  - play: Drakloak
    onto: p2.active
  - retreat: p2.bench.1
expect:
  p2.active.card: Budew
---
playmat: 1
name: Forest of Vitality grows a whole line in one turn
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Forest of Vitality, Chikorita MEG 8, Bayleef MEG 9, Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Chikorita
  - {play: Bayleef, onto: p1.bench.1, refused: true, rule: P34}
  - play: Forest of Vitality
  - play: Bayleef
    onto: p1.bench.1
  - play: Meganium
    onto: p1.bench.1
expect:
  p1.bench: [Meganium]
---
playmat: 1
name: Forest of Vitality serves the other player too, but only for Grass
game: pokemon
stadium: {card: Forest of Vitality, owner: p2}
p1:
  active: {card: Applin TWM 17, new: true}
  bench:
    - {card: Hoothoot SCR 114, new: true}
  hand: [Dipplin TWM 18, Noctowl SCR 115]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Noctowl, onto: p1.bench.1, refused: true, rule: P34}
  - play: Dipplin
    onto: p1.active
expect:
  p1.active.card: Dipplin
---
playmat: 1
name: Forest of Vitality does not work on either player's first turn
game: pokemon
turn: 1
p1:
  active: Applin TWM 17
  hand: [Forest of Vitality, Dipplin TWM 18]
p2:
  active: Applin TWM 17
  hand: [Dipplin TWM 18]
moves:
  - play: Forest of Vitality
  - {play: Dipplin, onto: p1.active, refused: true, rule: P33}
  - end: turn
  - {play: Dipplin, onto: p2.active, refused: true, rule: P33}
---
playmat: 1
name: Forest of Vitality does not hurry Rare Candy
game: pokemon
stadium: Forest of Vitality
p1:
  active: {card: Applin TWM 17, new: true}
  hand: [Rare Candy, Hydrapple ex SCR 14]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Rare Candy, refused: true}
---
playmat: 1
name: Lillie's Determination draws eight before any prize is taken
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Lillie's Determination, Fire Energy, Fire Energy]
p2:
  active: Dragapult ex TWM 130
  hand: 3
  prizes: 2
moves:
  - play: Lillie's Determination
expect:
  p1.hand: 8
  p1.deck: 14
  p1.shuffles: 1
  p1.discard: [Lillie's Determination]
  p2.hand: 3
---
playmat: 1
name: Lillie's Determination draws six after that, even from an empty hand
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Lillie's Determination]
  prizes: 5
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Lillie's Determination
expect:
  p1.hand: 6
  p1.deck: 14
  p1.shuffles: 1
---
playmat: 1
name: Lillie's Determination draws back the old hand when the deck is short
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Lillie's Determination, Fire Energy, Psychic Energy]
  deck: [Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Lillie's Determination
expect:
  p1.hand: [Fire Energy, Psychic Energy, Grass Energy]
  p1.deck: 0
  winner: none
---
playmat: 1
name: Under Wild Growth a retreat of two may still be paid with two cards
game: pokemon
p1:
  active: {card: Meganium MEG 10, attached: [Grass Energy, Grass Energy, Grass Energy]}
  bench: [Applin TWM 17]
p2:
  active: Dragapult ex TWM 130
moves:
  - retreat: p1.bench.1
    pick: [Grass Energy, Grass Energy]
expect:
  p1.discard: [Grass Energy, Grass Energy]
---
playmat: 1
name: Under Wild Growth a retreat of one takes a whole card, and no more
game: pokemon
p1:
  active: {card: Applin TWM 17, attached: [Grass Energy, Grass Energy]}
  bench: [Meganium MEG 10]
p2:
  active: Dragapult ex TWM 130
moves:
  - retreat: p1.bench.1
    offered: [Grass Energy]
expect:
  p1.discard: [Grass Energy]
  p1.bench.1.attached: [Grass Energy]
---
playmat: 1
name: Wild Growth does not double a Special Energy
game: pokemon
p1:
  active: {card: Meganium MEG 10, attached: [Enriching Energy, Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Solar Beam, refused: true, rule: P42}
expect:
  p1.active.energy: 3
---
playmat: 1
name: Kadabra may evolve with an empty deck
game: pokemon
p1:
  active: Abra MEG 54
  hand: [Kadabra MEG 55]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Kadabra
    onto: p1.active
expect:
  p1.active.card: Kadabra
  p1.hand: 0
---
playmat: 1
name: Clutch holds only the Pokémon that it hit
game: pokemon
p1:
  active: {card: Yveltal MEG 88, attached: [Darkness Energy]}
  bench: [Budew PRE 4]
p2:
  active: Dreepy TWM 128
  bench: [Budew PRE 4]
  hand: [Switch]
moves:
  - attack: Clutch
  - end: turn
  - retreat: p1.bench.1
expect:
  p1.active.card: Budew
---
playmat: 1
name: Lillie's Determination needs a card in the hand or in the deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Lillie's Determination]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Lillie's Determination, refused: true, rule: P50}
---
playmat: 1
name: Forest of Vitality does not hurry a Grass Pokémon into another type
game: pokemon
stadium: Forest of Vitality
p1:
  active: {card: Nymble JTG 19, new: true}
  hand: [Lokix JTG 100]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Lokix, onto: p1.active, refused: true, rule: P34}
---
playmat: 1
name: Fighting Gong finds a Basic Fighting card
game: pokemon
p1:
  active: Snorlax SSP 144
  deck: [Fighting Energy, Water Energy, Riolu PRE 50, Mega Lucario ex MEG 77]
  hand: [Fighting Gong MEG 116]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Fighting Gong, pick: [Fighting Energy], offered: [Fighting Energy, Riolu PRE 50, done]}
expect:
  p1.hand: [Fighting Energy]
---
playmat: 1
name: Surfing Beach swaps two Water Pokémon
game: pokemon
p1:
  active: Froakie CRI 20
  bench: [Dreepy TWM 128, Frogadier CRI 21]
  hand: [Surfing Beach MEG 129]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Surfing Beach
  - use: stadium
expect:
  p1.active: Frogadier CRI 21
---
playmat: 1
name: Wally's Compassion heals a Mega and returns its Energy
game: pokemon
p1:
  active: {card: Mega Venusaur ex MEG 3, damage: 300, attached: [Grass Energy, Grass Energy]}
  hand: [Wally's Compassion MEG 132]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Wally's Compassion
expect:
  p1.active.damage: 0
  p1.hand: [Grass Energy, Grass Energy]
---
playmat: 1
name: Fragile Husk gives a Pokémon ex no Prize card
game: pokemon
p1:
  active: {card: Shedinja MEG 61, attached: [Psychic Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy], damage: 20}
moves:
  - attack: Damage Beat
  - attack: Jet Headbutt
expect:
  p2.prizes: 6
  p1.active: Dreepy TWM 128
  p2.active.damage: 60
---
playmat: 1
name: Turbo Flare charges the Bench
game: pokemon
p1:
  active: {card: Cinderace MEG 28, attached: [Water Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Turbo Flare, pick: [Water Energy, Water Energy, Water Energy]}
expect:
  p1.bench.1.energy: 3
---
playmat: 1
name: Cutting Riposte costs one Energy once damaged
game: pokemon
p1:
  active: {card: Crawdaunt MEG 85, attached: [Darkness Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - {attack: Cutting Riposte, refused: true}
  - end: turn
  - attack: Jet Headbutt
  - attack: Cutting Riposte
expect:
  p2.active.damage: 130
---
playmat: 1
name: Earthen Power with your own Stadium
game: pokemon
stadium: Festival Grounds
p1:
  active: {card: Dhelmise MEG 18, attached: [Grass Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Earthen Power
expect:
  p2.active.damage: 80
---
playmat: 1
name: Earthen Power with theirs
game: pokemon
stadium: {card: Festival Grounds, owner: p2}
p1:
  active: {card: Dhelmise MEG 18, attached: [Grass Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Earthen Power
expect:
  p2.active.damage: 30
---
playmat: 1
name: Supernatural Shapeshifter uses a Supporter's effect
game: pokemon
p1:
  active: {card: Ninetales MEG 20, attached: [Water Energy]}
  deck: [Cheren, Grass Energy, Grass Energy, Grass Energy, Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Supernatural Shapeshifter
expect:
  p1.hand: 3
---
playmat: 1
name: Mystery Garden fills the hand to the number of Psychic Pokémon
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Slowpoke SCR 57, Slowpoke SCR 57]
  hand: [Mystery Garden MEG 122, Grass Energy, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Mystery Garden
  - use: stadium
expect:
  p1.hand: [Switch, Water Energy]
---
playmat: 1
name: Thunder Jolt hurts Electrike too
game: pokemon
p1: {active: {card: Electrike MEG 49, attached: [Lightning Energy]}}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Thunder Jolt
expect: {p1.active.damage: 10, p2.active.damage: 30}
---
playmat: 1
name: Flash Ray keeps off a Basic Pokémon's damage
game: pokemon
p1:
  active:
    card: Mega Manectric ex MEG 50
    attached: [Lightning Energy, Lightning Energy, Lightning Energy]
p2: {active: {card: Snorlax SSP 144, attached: [Water Energy, Water Energy, Water Energy]}}
moves:
  - attack: Flash Ray
  - attack: Mega Punch
expect: {p1.active.damage: 0, p2.active.damage: 120}
---
playmat: 1
name: Flash Ray lets an Evolution Pokémon's damage through
game: pokemon
p1:
  active:
    card: Mega Manectric ex MEG 50
    attached: [Lightning Energy, Lightning Energy, Lightning Energy]
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
moves:
  - attack: Flash Ray
  - attack: Jet Headbutt
expect: {p1.active.damage: 70}
---
playmat: 1
name: Riotous Blasting trades all Energy for 130 more
game: pokemon
p1:
  active:
    card: Mega Manectric ex MEG 50
    attached: [Lightning Energy, Lightning Energy, Lightning Energy]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {attack: Riotous Blasting, pick: [yes]}
expect: {p2.active.damage: 330, p1.active.attached: 0, p1.discard: 3}
---
playmat: 1
name: Riotous Blasting may keep its Energy
game: pokemon
p1:
  active:
    card: Mega Manectric ex MEG 50
    attached: [Lightning Energy, Lightning Energy, Lightning Energy]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {attack: Riotous Blasting, pick: [no]}
expect: {p2.active.damage: 200, p1.active.attached: 3}
---
playmat: 1
name: Ralts draws with Collect
game: pokemon
p1: {active: {card: Ralts MEG 58, attached: [Psychic Energy]}}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Collect
expect: {p1.hand: 1, p1.deck: 19}
---
playmat: 1
name: Call Sign finds three Pokémon of any stage
game: pokemon
p1:
  active: {card: Kirlia MEG 59, attached: [Psychic Energy]}
  deck:
    - Dreepy TWM 128
    - Snorlax SSP 144
    - Mega Dragonite ex ASC 152
    - Mega Kangaskhan ex MEG 104
    - Switch
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Call Sign
    pick: [Dreepy, Snorlax, Mega Dragonite ex]
    revealed: [Dreepy, Snorlax, Mega Dragonite ex]
expect: {p1.hand: [Dreepy, Snorlax, Mega Dragonite ex], p1.shuffles: 1}
---
playmat: 1
name: Terminal Period Knocks Out at exactly 6 counters
game: pokemon
p1:
  active:
    card: Mega Absol ex MEG 86
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2: {active: {card: Mega Dragonite ex ASC 152, damage: 60}, bench: [Dreepy TWM 128]}
moves:
  - attack: Terminal Period
expect: {p2.active: Dreepy, p1.prizes: 3}
---
playmat: 1
name: Terminal Period does nothing at 7 counters
game: pokemon
p1:
  active:
    card: Mega Absol ex MEG 86
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2: {active: {card: Mega Dragonite ex ASC 152, damage: 70}}
moves:
  - attack: Terminal Period
expect: {p2.active.damage: 70, p1.prizes: 6}
---
playmat: 1
name: Claw of Darkness discards the card that the attacker picks
game: pokemon
p1:
  active:
    card: Mega Absol ex MEG 86
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2: {active: Mega Dragonite ex ASC 152, hand: [Switch, Cheren]}
moves:
  - {attack: Claw of Darkness, pick: [Cheren], asks: p1, revealed: [Switch, Cheren]}
expect: {p2.active.damage: 200, p2.discard: [Cheren]}
---
playmat: 1
name: Acerola's Mischief waits for 2 Prize cards or fewer
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Acerola's Mischief]}
p2: {active: Mega Dragonite ex ASC 152, prizes: 3}
moves:
  - {play: Acerola's Mischief, refused: true, rule: P49}
expect: {p1.hand: 1}
---
playmat: 1
name: Acerola's Mischief stops the damage of a Pokémon ex for one turn
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Acerola's Mischief]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}, prizes: 2}
moves:
  - play: Acerola's Mischief
  - end: turn
  - {attack: Jet Headbutt, expect: {p1.active.damage: 0}}
  - end: turn
  - attack: Jet Headbutt
expect: {p1.active.damage: 70}
---
playmat: 1
name: Acerola's Mischief keeps the counters of a Pokémon ex off a Benched Pokémon
game: pokemon
p1: {active: Mega Kangaskhan ex MEG 104, bench: [Dreepy TWM 128], hand: [Acerola's Mischief]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}, prizes: 2}
moves:
  - {play: Acerola's Mischief, pick: [p1.bench.1]}
  - end: turn
  - attack: Phantom Dive
expect: {p1.active.damage: 200, p1.bench.1.damage: 0}
---
playmat: 1
name: Acerola's Mischief does not stop other Pokémon
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Acerola's Mischief]}
p2:
  active: {card: Snorlax SSP 144, attached: [Water Energy, Water Energy, Water Energy]}
  prizes: 2
moves:
  - play: Acerola's Mischief
  - end: turn
  - attack: Mega Punch
expect: {p1.active.damage: 100}
---
playmat: 1
name: The opponent picks who comes up after Repel
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Repel]}
p2: {active: Mega Dragonite ex ASC 152, bench: [Dreepy TWM 128, Snorlax SSP 144]}
moves:
  - {play: Repel, pick: [p2.bench.2], asks: p2}
expect: {p2.active: Snorlax, p2.bench: [Dreepy, Mega Dragonite ex]}
---
playmat: 1
name: Bring Down picks among those tied for least HP, on either side, but never Inteleon
game: pokemon
p1:
  active: {card: Inteleon MEG 41, attached: [Water Energy], damage: 140}
  bench: [Dreepy TWM 128]
p2: {active: {card: Mega Dragonite ex ASC 152, damage: 300}, bench: [Snorlax SSP 144]}
moves:
  - {attack: Bring Down, pick: [p2.active], offered: [p1.bench.1, p2.active]}
expect: {p2.active: Snorlax, p1.prizes: 3, p1.active: Inteleon}
---
playmat: 1
name: Bring Down falls on its own side when that has the weakest Pokémon
game: pokemon
p1:
  active: {card: Inteleon MEG 41, attached: [Water Energy], damage: 140}
  bench: [Dreepy TWM 128]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Bring Down
expect: {p1.discard: [Dreepy], p2.prizes: 5}
---
playmat: 1
name: Evidence Gathering swaps a card for the top of the deck, unseen
game: pokemon
p1: {active: Gumshoos MEG 110, hand: [Switch, Cheren], deck: [Dawn, Potion]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {ability: Evidence Gathering, pick: [Cheren], offered: [Switch, Cheren], revealed: []}
  - {ability: Evidence Gathering, refused: true}
expect: {p1.hand: [Switch, Dawn], p1.deck.1: Cheren, p1.deck: 2, p1.shuffles: 0}
---
playmat: 1
name: Evidence Gathering needs a card in hand
game: pokemon
p1: {active: Gumshoos MEG 110}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {ability: Evidence Gathering, refused: true, rule: P50}
expect: {p1.hand: 0}
---
playmat: 1
name: Both take a Prize card when Lt. Surge's Bargain is accepted
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Lt. Surge's Bargain]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Lt. Surge's Bargain, pick: [yes], asks: p2}
expect: {p1.prizes: 5, p2.prizes: 5, p1.hand: 1, p2.hand: 1, p1.deck: 20}
---
playmat: 1
name: Lt. Surge's Bargain draws 4 when it is refused
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Lt. Surge's Bargain]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Lt. Surge's Bargain, pick: [no], asks: p2}
expect: {p1.prizes: 6, p2.prizes: 6, p1.hand: 4, p2.hand: 0}
---
playmat: 1
name: Lt. Surge's Bargain on both last Prize cards is a tie
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Lt. Surge's Bargain], prizes: 1}
p2: {active: Mega Dragonite ex ASC 152, prizes: 1}
moves:
  - {play: Lt. Surge's Bargain, pick: [yes]}
expect: {winner: draw}
---
playmat: 1
name: Strange Timepiece takes off both stages, and the Pokémon can't evolve again
game: pokemon
p1:
  active: {card: Alakazam MEG 56, under: [Abra MEG 54, Kadabra MEG 55]}
  hand: [Strange Timepiece]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Strange Timepiece, pick: [yes]}
  - {play: Kadabra, onto: p1.active, refused: true, rule: P34}
expect: {p1.active: Abra, p1.hand: [Alakazam, Kadabra]}
---
playmat: 1
name: Strange Timepiece may stop at one stage
game: pokemon
p1:
  active: {card: Alakazam MEG 56, under: [Abra MEG 54, Kadabra MEG 55]}
  hand: [Strange Timepiece]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Strange Timepiece, pick: [no]}
expect: {p1.active: Kadabra, p1.hand: [Alakazam]}
---
playmat: 1
name: Strange Timepiece needs an evolved Psychic Pokémon
game: pokemon
p1:
  active: Abra MEG 54
  bench: [{card: Drakloak TWM 129, under: [Dreepy TWM 128]}]
  hand: [Strange Timepiece]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Strange Timepiece, refused: true, rule: P50}
expect: {p1.hand: 1}
---
playmat: 1
name: Scorching Earth discards their Stadium and bars the next
game: pokemon
stadium: {card: Jamming Tower, owner: p2}
p1: {active: {card: Chi-Yu MEG 31, attached: [Fire Energy]}}
p2: {active: Mega Dragonite ex ASC 152, hand: [Risky Ruins]}
moves:
  - attack: Scorching Earth
  - {play: Risky Ruins, refused: true}
expect: {stadium: none, p2.discard: [Jamming Tower]}
---
playmat: 1
name: Scorching Earth leaves its own side's Stadium, and bars nothing
game: pokemon
stadium: Jamming Tower
p1: {active: {card: Chi-Yu MEG 31, attached: [Fire Energy]}}
p2: {active: Mega Dragonite ex ASC 152, hand: [Risky Ruins]}
moves:
  - {attack: Scorching Earth, expect: {stadium: Jamming Tower}}
  - play: Risky Ruins
expect: {stadium: Risky Ruins}
---
playmat: 1
name: Riptide counts the Water Energy and then shuffles it back
game: pokemon
p1:
  active: {card: Kyogre MEG 34, attached: [Water Energy]}
  discard: [Water Energy, Water Energy, Water Energy, Fire Energy]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Riptide
expect: {p2.active.damage: 60, p1.discard: [Fire Energy], p1.deck: 23, p1.shuffles: 1}
---
playmat: 1
name: Hammer-lanche counts only the Water Energy that it discards
game: pokemon
p1:
  active: {card: Mega Abomasnow ex MEG 36, attached: [Water Energy, Water Energy]}
  discard: 2
  deck:
    - Water Energy
    - Fire Energy
    - Water Energy
    - Fire Energy
    - Fire Energy
    - Water Energy
    - Water Energy
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - attack: Hammer-lanche
expect: {p2.active.damage: 300, p1.deck: 1}
---
playmat: 1
name: Fall Back to Reload attaches once a turn
game: pokemon
p1:
  active: Clawitzer MEG 38
  bench: [Dreepy TWM 128]
  hand: [Switch, Switch, Switch, Water Energy, Water Energy, Water Energy]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Switch, pick: [yes, Water Energy, Water Energy]}
  - play: Switch
  - play: Switch
expect: {p1.bench.1.attached: 2, p1.hand: [Water Energy]}
---
playmat: 1
name: Electrified Incisors punishes Energy on the Pokémon that it hit
game: pokemon
p1: {active: {card: Pachirisu MEG 51, attached: [Lightning Energy]}}
p2: {active: Mega Dragonite ex ASC 152, hand: [Fire Energy]}
moves:
  - attack: Electrified Incisors
  - {play: Fire Energy, onto: p2.active}
expect: {p2.active.damage: 90, p1.active.damage: 0}
---
playmat: 1
name: Spiteful Swirl answers from the Bench for an Active Darkness Pokémon
game: pokemon
p1: {active: Yveltal MEG 88, bench: [Spiritomb MEG 87, Spiritomb MEG 87]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
moves:
  - end: turn
  - attack: Jet Headbutt
expect: {p2.active.damage: 20}
---
playmat: 1
name: Spiteful Swirl does not answer for another type
game: pokemon
p1: {active: Snorlax SSP 144, bench: [Spiritomb MEG 87]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
moves:
  - end: turn
  - attack: Jet Headbutt
expect: {p2.active.damage: 0}
---
playmat: 1
name: Miraculous Paint gives the chosen Special Condition
game: pokemon
coins: [heads]
p1: {active: {card: Grafaiai MEG 92, attached: [Darkness Energy, Darkness Energy]}}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {attack: Miraculous Paint, pick: [4]}
expect: {p2.active.damage: 90, p2.active.conditions: [paralyzed]}
---
playmat: 1
name: Lustrous Assist gathers Energy for Mega Latias ex
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Fire Energy]}
  bench: [Mega Latias ex MEG 100, {card: Latios MEG 101, attached: [Psychic Energy]}]
  hand: [Switch]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Switch, pick: [p1.bench.1, yes, p1.bench.1, Fire Energy, p1.bench.2, Psychic Energy]}
expect: {p1.active.attached: [Fire Energy, Psychic Energy]}
---
playmat: 1
name: Overflowing Wishes gives each Benched Pokémon one Energy
game: pokemon
p1:
  active: {card: Mega Gardevoir ex MEG 60, attached: [Psychic Energy]}
  bench: [Dreepy TWM 128, Snorlax SSP 144]
  deck: [Psychic Energy, Psychic Energy, Psychic Energy, Water Energy]
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {attack: Overflowing Wishes, pick: [Psychic Energy, Psychic Energy]}
expect: {p1.active.attached: 1, p1.bench.1.attached: 1, p1.bench.2.attached: 1, p1.deck: 2, p1.shuffles: 1}
---
playmat: 1
name: All-You-Can-Grab finds a card for each heads
game: pokemon
coins: [heads, heads, tails]
p1: {active: {card: Gholdengo MEG 99, attached: [Metal Energy]}, deck: [Switch, Cheren, Dawn]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {attack: All-You-Can-Grab, pick: [Dawn, Switch], revealed: []}
expect: {p1.hand: [Dawn, Switch]}
---
playmat: 1
name: Intimidating Fang takes 30 off before Weakness
game: pokemon
p1: {active: Pyroar MEG 24}
p2: {active: {card: Kyogre MEG 34, attached: [Water Energy]}, discard: 4}
moves:
  - end: turn
  - attack: Riptide
expect: {p1.active.damage: 100}
---
playmat: 1
name: Reversing Gust shuffles away the chosen Pokémon
game: pokemon
coins: [heads]
p1: {active: {card: Shiftry MEG 15, attached: [Grass Energy]}}
p2: {active: Mega Dragonite ex ASC 152, bench: [{card: Snorlax SSP 144, attached: [Water Energy]}]}
moves:
  - {attack: Reversing Gust, pick: [p2.bench.1], asks: p1}
expect: {p2.bench: 0, p2.deck: 21, p2.shuffles: 1, p1.prizes: 6}
---
playmat: 1
name: Gobble Down does 80 for each Prize card taken
game: pokemon
p1: {active: {card: Mega Mawile ex MEG 94, attached: [Metal Energy, Metal Energy, Metal Energy]}, prizes: 3}
p2: {active: Mega Dragonite ex ASC 152}
moves: [{attack: Gobble Down}]
expect: {p2.active.damage: 240}
---
playmat: 1
name: Huge Bite does 260 to an undamaged Pokémon
game: pokemon
p1: {active: {card: Mega Mawile ex MEG 94, attached: [Metal Energy, Metal Energy, Metal Energy]}, prizes: 3}
p2: {active: Mega Dragonite ex ASC 152}
moves: [{attack: Huge Bite}]
expect: {p2.active.damage: 260}
---
playmat: 1
name: Huge Bite does 30 to a damaged Pokémon
game: pokemon
p1: {active: {card: Mega Mawile ex MEG 94, attached: [Metal Energy, Metal Energy, Metal Energy]}, prizes: 3}
p2: {active: {card: Mega Dragonite ex ASC 152, damage: 10}}
moves: [{attack: Huge Bite}]
expect: {p2.active.damage: 40}
---
playmat: 1
name: P34 Boosted Evolution does not undo Strange Timepiece in the same turn
game: pokemon
p1: {active: {card: Sylveon SFA 22, under: [Eevee SSP 143]}, hand: [Strange Timepiece]}
p2: {active: Mega Dragonite ex ASC 152}
moves:
  - {play: Strange Timepiece}
  - {play: Sylveon, onto: p1.active, refused: true, rule: P34}
expect: {p1.active: Eevee}
---
playmat: 1
name: No Spiteful Evolution after Strange Timepiece
game: pokemon
p1: {active: {card: Trevenant CRI 39, under: [Phantump CRI 38]}, hand: [Strange Timepiece]}
p2: {active: Pyroar MEG 24}
moves: [{play: Strange Timepiece}, {ability: Spiteful Evolution, refused: true}]
