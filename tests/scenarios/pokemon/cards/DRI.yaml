playmat: 1
name: Flower Curtain shelters a plain Pokémon on the Bench
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Snorlax SSP 144
  bench: [Shaymin DRI 10, Abra MEG 54]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.2]
expect:
  p2.bench.2.damage: 0
  to_move: p2
---
playmat: 1
name: Flower Curtain shelters Shaymin itself on the Bench, but not the Active Pokémon
game: pokemon
p1:
  active: {card: N's Darmanitan JTG 27, attached: [Fire Energy, Fire Energy, Fire Energy]}
p2:
  active: Snorlax SSP 144
  bench: [Shaymin DRI 10]
moves:
  - attack: Flamebody Cannon
expect:
  p2.active.damage: 90
  p2.bench.1.damage: 0
---
playmat: 1
name: Flower Curtain works from the Active Spot
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Shaymin DRI 10
  bench: [Abra MEG 54]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.1]
expect:
  p2.bench.1.damage: 0
---
playmat: 1
name: Flower Curtain leaves a Pokémon ex in the open
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Snorlax SSP 144
  bench: [Shaymin DRI 10, Meowth ex POR 62]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.2]
expect:
  p2.bench.2.damage: 100
---
playmat: 1
name: Flower Curtain does not shelter the other player's Bench
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
  bench: [Shaymin DRI 10]
p2:
  active: Dreepy TWM 128
  bench: [Snorlax SSP 144]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.1]
expect:
  p2.bench.1.damage: 100
---
playmat: 1
name: Flower Curtain lets Phantom Dive's counters through
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
p2:
  active: Hydrapple ex SCR 14
  bench: [Shaymin DRI 10]
moves:
  - attack: Phantom Dive
expect:
  p2.bench.1.damage: 60
---
playmat: 1
name: Flower Curtain still holds during the attack that fells Shaymin
game: pokemon
p1:
  active: {card: N's Darmanitan JTG 27, attached: [Fire Energy, Fire Energy, Fire Energy]}
p2:
  active: Shaymin DRI 10
  bench: [Abra MEG 54]
moves:
  - attack: Flamebody Cannon
expect:
  p2.active.card: Abra
  p2.active.damage: 0
  p1.prizes: 5
---
playmat: 1
name: Double Headbutt with two heads
game: pokemon
coins: [heads, heads, heads]
p1:
  active: {card: Ponyta DRI 29, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Double Headbutt
expect:
  p2.active.damage: 20
  coins: 1
---
playmat: 1
name: Double Headbutt flips on after a tails
game: pokemon
coins: [tails, heads]
p1:
  active: {card: Ponyta DRI 29, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Double Headbutt
expect:
  p2.active.damage: 10
---
playmat: 1
name: Double Headbutt with no heads
game: pokemon
coins: [tails, tails]
p1:
  active: {card: Ponyta DRI 29, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Double Headbutt
expect:
  p2.active.damage: 0
  to_move: p2
---
playmat: 1
name: Hurried Gait draws one card for each Rapidash, each turn
game: pokemon
p1:
  active: Rapidash DRI 30
  bench: [Rapidash DRI 30]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Hurried Gait
    of: p1.active
    expect: {p1.hand: 1}
  - {ability: Hurried Gait, of: p1.active, refused: true, rule: P66}
  - ability: Hurried Gait
    of: p1.bench.1
  - end: turn
  - end: turn
  - ability: Hurried Gait
    of: p1.active
expect:
  p1.hand: 4
---
playmat: 1
name: Hurried Gait needs a card to draw
game: pokemon
p1:
  active: Rapidash DRI 30
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {ability: Hurried Gait, refused: true, rule: P50}
---
playmat: 1
name: Sacred Ash returns five Pokémon at most, and nothing else
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Sacred Ash]
  deck: [Fire Energy]
  discard: [Abra MEG 54, Abra MEG 54, Abra MEG 54, Kadabra MEG 55, Alakazam MEG 56,
    Fezandipiti ex SFA 38, Psychic Energy, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Sacred Ash
    pick: [Abra, Abra, Kadabra, Alakazam, Fezandipiti ex]
    offered: [Abra, Kadabra, Alakazam, Fezandipiti ex, done]
expect:
  p1.deck: [Fire Energy, Abra, Abra, Kadabra, Alakazam, Fezandipiti ex]
  p1.discard: [Abra, Psychic Energy, Switch, Sacred Ash]
  p1.shuffles: 1
---
playmat: 1
name: Sacred Ash must return one, and may stop there
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Sacred Ash]
  deck: 0
  discard: [Abra MEG 54, Abra MEG 54]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Sacred Ash
    pick: [done]
expect:
  p1.deck: [Abra]
  p1.discard: [Abra, Sacred Ash]
---
playmat: 1
name: Sacred Ash needs a Pokémon in its player's own discard pile
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Sacred Ash]
  discard: [Psychic Energy]
p2:
  active: Dragapult ex TWM 130
  discard: [Abra MEG 54]
moves:
  - {play: Sacred Ash, refused: true, rule: P50}
---
playmat: 1
name: Under the Watchtower, Meowth ex catches nothing
game: pokemon
stadium: {card: Team Rocket's Watchtower, owner: p2}
p1:
  active: Snorlax SSP 144
  hand: [Meowth ex POR 62]
  deck: [Cheren]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Meowth ex
expect:
  p1.bench: [Meowth ex]
  p1.hand: []
  p1.shuffles: 0
---
playmat: 1
name: The Watchtower silences its own player's Colorless Pokémon, and no other type
game: pokemon
p1:
  active: Dudunsparce TEF 129
  bench: [Rapidash DRI 30, Hoothoot SCR 114, Teal Mask Ogerpon ex TWM 25]
  hand: [Team Rocket's Watchtower, Noctowl SCR 115]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Watchtower
  - {ability: Run Away Draw, refused: true, rule: P68}
  - play: Noctowl
    onto: p1.bench.2
  - ability: Hurried Gait
expect:
  p1.hand: 1
  p1.shuffles: 0
---
playmat: 1
name: Abilities are back as soon as the Watchtower is gone
game: pokemon
stadium: {card: Team Rocket's Watchtower, owner: p2}
p1:
  active: Snorlax SSP 144
  hand: [N's Castle, Meowth ex POR 62]
  deck: [Cheren]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: N's Castle
  - play: Meowth ex
    pick: [yes, Cheren]
expect:
  p1.hand: [Cheren]
---
playmat: 1
name: The Watchtower leaves attacks and their effects alone
game: pokemon
stadium: Team Rocket's Watchtower
p1:
  active: {card: Snorlax SSP 144, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Spike Draw
expect:
  p2.active.damage: 20
  p1.hand: 1
---
playmat: 1
name: Deceit finds a Supporter
game: pokemon
p1:
  active: {card: Team Rocket's Murkrow DRI 127, attached: [Water Energy]}
  deck: [Cheren, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Deceit, pick: [Cheren]}
expect:
  p1.hand: [Cheren]
---
playmat: 1
name: Torment blocks the chosen attack for one turn
game: pokemon
p1:
  active: {card: Team Rocket's Murkrow DRI 127, attached: [Darkness Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - {attack: Torment, pick: [Jet Headbutt]}
  - {attack: Jet Headbutt, refused: true, rule: P70}
  - end: turn
  - end: turn
  - attack: Jet Headbutt
expect:
  p1.active.damage: 70
  p2.active.damage: 30
---
playmat: 1
name: Ariana fills to 8 when every Pokémon is Team Rocket's
game: pokemon
p1:
  active: Team Rocket's Tarountula DRI 19
  hand: [Team Rocket's Ariana DRI 171]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Ariana
expect:
  p1.hand: 8
---
playmat: 1
name: Ariana fills to 5 beside any other Pokémon
game: pokemon
p1:
  active: Team Rocket's Tarountula DRI 19
  bench: [Dreepy TWM 128]
  hand: [Team Rocket's Ariana DRI 171]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Ariana
expect:
  p1.hand: 5
---
playmat: 1
name: "Team Rocket's Factory draws only after a Team Rocket Supporter, in that turn"
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Team Rocket's Factory DRI 173, Team Rocket's Ariana DRI 171]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Factory
  - {use: stadium, refused: true}
  - play: Team Rocket's Ariana DRI 171
  - {use: stadium, expect: {p1.hand: 7}}
  - end: turn
  - end: turn
  - {use: stadium, refused: true}
---
playmat: 1
name: Giovanni switches on both sides
game: pokemon
p1:
  active: Team Rocket's Tarountula DRI 19
  bench: [Dreepy TWM 128, Team Rocket's Murkrow DRI 127]
  hand: [Team Rocket's Giovanni DRI 174]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - play: Team Rocket's Giovanni
expect:
  p1.active: Team Rocket's Murkrow DRI 127
  p2.active: Dreepy TWM 128
---
playmat: 1
name: Giovanni needs a Team Rocket's Pokémon to switch to
game: pokemon
p1:
  active: Team Rocket's Tarountula DRI 19
  bench: [Dreepy TWM 128]
  hand: [Team Rocket's Giovanni DRI 174]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - {play: Team Rocket's Giovanni, refused: true}
---
playmat: 1
name: Petrel finds a Trainer
game: pokemon
p1:
  active: Snorlax SSP 144
  deck: [Switch, Dreepy TWM 128]
  hand: [Team Rocket's Petrel DRI 176]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Team Rocket's Petrel, pick: [Switch], offered: [Switch, done]}
expect:
  p1.hand: [Switch]
---
playmat: 1
name: Proton may be played in the game's first turn
game: pokemon
turn: 1
p1:
  active: Snorlax SSP 144
  deck: [Team Rocket's Tarountula DRI 19, Team Rocket's Spidops DRI 20, Dreepy TWM 128]
  hand: [Team Rocket's Proton DRI 177]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Proton
    pick: [Team Rocket's Tarountula DRI 19, done]
    offered: [Team Rocket's Tarountula DRI 19, done]
expect:
  p1.hand: [Team Rocket's Tarountula DRI 19]
---
playmat: 1
name: Transceiver finds a Team Rocket Supporter
game: pokemon
p1:
  active: Snorlax SSP 144
  deck: [Cheren, Team Rocket's Ariana DRI 171]
  hand: [Team Rocket's Transceiver DRI 178]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Team Rocket's Transceiver
    pick: [Team Rocket's Ariana DRI 171]
    offered: [Team Rocket's Ariana DRI 171, done]
expect:
  p1.hand: [Team Rocket's Ariana DRI 171]
---
playmat: 1
name: "Team Rocket's Energy is two units, for Team Rocket's Pokémon only"
game: pokemon
p1:
  active: Team Rocket's Murkrow DRI 127
  bench: [Dreepy TWM 128]
  hand: [Team Rocket's Energy DRI 182]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Team Rocket's Energy, onto: p1.bench.1, refused: true}
  - {play: Team Rocket's Energy, onto: p1.active}
  - {attack: Torment, pick: [Phantom Dive]}
expect:
  p1.active.energy: 2
  p2.active.damage: 30
---
playmat: 1
name: Team Rocket's Energy is discarded when it is moved to another Pokémon
game: pokemon
p1:
  active: Iron Leaves ex TEF 25
  bench: [{card: Team Rocket's Tarountula DRI 19, attached: [Team Rocket's Energy DRI 182]}]
  hand: [Iron Leaves ex TEF 25]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Iron Leaves ex TEF 25, pick: [yes, Team Rocket's Energy DRI 182]}
expect:
  p1.active.attached: none
  p1.discard: [Team Rocket's Energy DRI 182]
---
playmat: 1
name: Tarountula's Take Down hurts it too
game: pokemon
p1:
  active: {card: Team Rocket's Tarountula DRI 19, attached: [Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Take Down
expect:
  p1.active.damage: 10
  p2.active.damage: 30
---
playmat: 1
name: "Spidops charges up, and counts Team Rocket's Pokémon"
game: pokemon
p1:
  active: {card: Team Rocket's Spidops DRI 20, attached: [Grass Energy, Water Energy]}
  bench: [Team Rocket's Tarountula DRI 19, Dreepy TWM 128]
  discard: [Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Charging Up
  - attack: Rocket Rush
expect:
  p1.active.energy: 3
  p2.active.damage: 60
---
playmat: 1
name: Dark Frost is stronger with Team Rocket's Energy
game: pokemon
p1:
  active:
    card: Team Rocket's Articuno DRI 51
    attached: [Water Energy, Team Rocket's Energy DRI 182]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Dark Frost
expect:
  p2.active.damage: 120
---
playmat: 1
name: Repelling Veil keeps counters off Basic Team Rocket's Pokémon
game: pokemon
to_move: p2
p1:
  active: Mega Venusaur ex MEG 3
  bench: [Team Rocket's Articuno DRI 51, Team Rocket's Spidops DRI 20]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
moves:
  - attack: Phantom Dive
    pick: [p1.bench.1, p1.bench.1, p1.bench.1, p1.bench.2, p1.bench.2, p1.bench.2]
expect:
  p1.bench.1.damage: 0
  p1.bench.2.damage: 30
---
playmat: 1
name: Thunder Raid hits a Benched Pokémon ex
game: pokemon
p1:
  active: {card: Zeraora DRI 78, attached: [Lightning Energy, Lightning Energy, Lightning Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128, Mega Venusaur ex MEG 3]
moves:
  - attack: Thunder Raid
expect:
  p2.bench.2.damage: 210
  p1.active.energy: 0
---
playmat: 1
name: "Mewtwo ex needs four of Team Rocket, and spends Energy from the Bench"
game: pokemon
p1:
  active:
    card: Team Rocket's Mewtwo ex DRI 81
    attached: [Psychic Energy, Psychic Energy, Water Energy]
  bench:
    - {card: Team Rocket's Tarountula DRI 19, attached: [Grass Energy, Grass Energy]}
    - {card: Team Rocket's Spidops DRI 20, attached: [Water Energy]}
  hand: [Team Rocket's Murkrow DRI 127]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Erasure Ball, refused: true}
  - play: Team Rocket's Murkrow DRI 127
  - {attack: Erasure Ball, pick: [p1.bench.1, Grass Energy, p1.bench.2, Water Energy]}
expect:
  p2.active.damage: 280
  p1.bench.1.energy: 1
  p1.bench.2.energy: 0
---
playmat: 1
name: Gemstone Mimicry copies a Tera Pokémon
game: pokemon
p1:
  active: {card: Team Rocket's Mimikyu DRI 87, attached: [Psychic Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - {attack: Gemstone Mimicry, pick: [Jet Headbutt]}
expect:
  p2.active.damage: 70
---
playmat: 1
name: Strong Bash gives the damage back
game: pokemon
p1:
  active: {card: Zamazenta DRI 146, attached: [Metal Energy, Metal Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - attack: Strong Bash
  - attack: Jet Headbutt
expect:
  p2.active.damage: 140
---
playmat: 1
name: "Darkest Impulse puts four counters, however many copies"
game: pokemon
to_move: p2
p1:
  active: Team Rocket's Ampharos DRI 74
  bench: [Team Rocket's Ampharos DRI 74]
p2:
  active: Dreepy TWM 128
  hand: [Drakloak TWM 129]
moves:
  - {play: Drakloak TWM 129, onto: p2.active}
expect:
  p2.active.damage: 40
---
playmat: 1
name: Buzzing Boost works once a turn
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [{card: Yanmega ex DRI 3, attached: [Grass Energy]}]
  hand: [Switch, Switch, Switch]
  deck: [Grass Energy, Grass Energy, Grass Energy, Grass Energy, Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Switch, pick: [yes, Grass Energy, Grass Energy, Grass Energy]}
  - play: Switch
  - play: Switch
  - attack: Jet Cyclone
expect:
  p1.active.energy: 1
  p1.bench.1.energy: 3
---
playmat: 1
name: Upside-Down Draw takes the bottom cards
game: pokemon
p1:
  active: {card: Rabsca ex DRI 25, attached: [Water Energy]}
  deck: [Switch, Dreepy TWM 128, Drakloak TWM 129, Dragapult ex TWM 130]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Upside-Down Draw
expect:
  p1.hand: [Dreepy TWM 128, Drakloak TWM 129, Dragapult ex TWM 130]
---
playmat: 1
name: Rabsca ex's Psychic counts their Energy
game: pokemon
p1:
  active: {card: Rabsca ex DRI 25, attached: [Grass Energy, Water Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Grass Energy, Grass Energy]}
moves:
  - attack: Psychic
expect:
  p2.active.damage: 200
---
playmat: 1
name: Flustered Leap goes on top of the deck without its cards
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [{card: Misty's Psyduck DRI 45, attached: [Grass Energy]}]
  deck: [Dreepy TWM 128, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Flustered Leap
expect:
  p1.deck.1: Misty's Psyduck DRI 45
  p1.discard: [Switch, Grass Energy]
---
playmat: 1
name: Haughty Order uses an attack from their deck
game: pokemon
p1:
  active: {card: Team Rocket's Persian ex DRI 150, attached: [Water Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
  deck: [Switch, Snorlax SSP 144]
moves:
  - {attack: Haughty Order, pick: [yes, Mega Punch], revealed: [Switch, Snorlax SSP 144]}
expect:
  p2.active.damage: 100
  p2.shuffles: 1
---
playmat: 1
name: Cruel Slash confuses
game: pokemon
p1:
  active:
    card: Team Rocket's Persian ex DRI 150
    attached: [Water Energy, Water Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Cruel Slash
expect:
  p2.active.conditions: confused
---
playmat: 1
name: Bench Manipulation counts their tails
game: pokemon
coins: [tails, heads, tails, tails]
p1:
  active:
    card: Team Rocket's Hypno DRI 80
    attached: [Psychic Energy, Psychic Energy, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128]
moves:
  - attack: Bench Manipulation
expect:
  p2.active.damage: 160
  coins: 1
---
playmat: 1
name: Gooped Up confuses and traps
game: pokemon
p1:
  active: {card: Team Rocket's Muk DRI 124, attached: [Darkness Energy, Water Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Grass Energy]}
  bench: [Dreepy TWM 128]
moves:
  - attack: Gooped Up
  - {retreat: p2.bench.1, refused: true}
expect:
  p2.active.conditions: confused
---
playmat: 1
name: Hazardous Venom counts Special Conditions
game: pokemon
p1:
  active:
    card: Team Rocket's Muk DRI 124
    attached: [Darkness Energy, Darkness Energy, Water Energy]
p2:
  active: {card: Dragapult ex TWM 130, conditions: [confused, poisoned]}
moves:
  - attack: Hazardous Venom
expect:
  p2.active.damage: 210
---
playmat: 1
name: Dual Bolt hits two Pokémon
game: pokemon
p1:
  active: {card: Electivire ex DRI 69, attached: [Lightning Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144]
moves:
  - attack: Dual Bolt
expect:
  p2.active.damage: 50
  p2.bench.1.damage: 50
---
playmat: 1
name: High-Voltage Press with two extra Energy
game: pokemon
p1:
  active:
    card: Electivire ex DRI 69
    attached:
      - Lightning Energy
      - Lightning Energy
      - Lightning Energy
      - Lightning Energy
      - Lightning Energy
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: High-Voltage Press
expect:
  p2.active.damage: 280
---
playmat: 1
name: High-Voltage Press with one extra Energy
game: pokemon
p1:
  active:
    card: Electivire ex DRI 69
    attached: [Lightning Energy, Lightning Energy, Lightning Energy, Lightning Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: High-Voltage Press
expect:
  p2.active.damage: 180
---
playmat: 1
name: Energy Recycler shuffles in five basic Energy at most
game: pokemon
p1:
  active: Dreepy TWM 128
  hand: [Energy Recycler]
  discard:
    - Fire Energy
    - Fire Energy
    - Fire Energy
    - Fire Energy
    - Fire Energy
    - Fire Energy
    - Spiky Energy
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Energy Recycler
    pick: [Fire Energy, Fire Energy, Fire Energy, Fire Energy, Fire Energy]
    offered: [Fire Energy, done]
expect:
  p1.deck: 25
  p1.discard: [Fire Energy, Spiky Energy, Energy Recycler]
  p1.shuffles: 1
---
playmat: 1
name: Cynthia's Power Weight adds 70 HP to Cynthia's Pokémon alone
game: pokemon
p1:
  active: Cynthia's Gible DRI 102
  bench: [Dreepy TWM 128]
  hand: [Cynthia's Power Weight, Cynthia's Power Weight]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Cynthia's Power Weight, onto: p1.active}
  - {play: Cynthia's Power Weight, onto: p1.bench.1}
expect:
  p1.active.hp: 140
  p1.bench.1.hp: 70
---
playmat: 1
name: Rock Hurl ignores Resistance, and each Roserade adds 30
game: pokemon
p1:
  active: {card: Cynthia's Gible DRI 102, attached: [Fighting Energy]}
  bench: [Cynthia's Roserade DRI 8, Cynthia's Roserade DRI 8]
p2:
  active: Team Rocket's Mewtwo ex DRI 81
moves:
  - attack: Rock Hurl
expect:
  p2.active.damage: 80
---
playmat: 1
name: Champion's Call finds one of Cynthia's Pokémon
game: pokemon
p1:
  active: Cynthia's Gabite DRI 103
  deck: [Cynthia's Garchomp ex DRI 104, Cynthia's Power Weight, Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Champion's Call
    pick: [Cynthia's Garchomp ex]
    offered: [Cynthia's Garchomp ex, done]
    revealed: [Cynthia's Garchomp ex]
  - {ability: Champion's Call, refused: true}
expect:
  p1.hand: [Cynthia's Garchomp ex]
---
playmat: 1
name: Corkscrew Dive fills the hand, and Draconic Buster spends all Energy
game: pokemon
p1:
  active:
    card: Cynthia's Garchomp ex DRI 104
    attached: [Fighting Energy, Fighting Energy, Water Energy]
  hand: 2
p2:
  active: Mega Venusaur ex MEG 3
moves:
  - {attack: Corkscrew Dive, pick: [yes], expect: {p1.hand: 6}}
  - end: turn
  - attack: Draconic Buster
expect:
  p2.active.damage: 360
  p1.active.attached: []
---
playmat: 1
name: Raging Curse counts Cynthia's Benched Pokémon, and ignores Weakness
game: pokemon
p1:
  active: {card: Cynthia's Spiritomb DRI 129, damage: 10, attached: [Fighting Energy]}
  bench:
    - card: Cynthia's Garchomp ex DRI 104
      damage: 100
    - card: Cynthia's Gible DRI 102
      damage: 20
    - card: Dreepy TWM 128
      damage: 40
p2:
  active: Team Rocket's Mewtwo ex DRI 81
moves:
  - attack: Raging Curse
expect:
  p2.active.damage: 120
---
playmat: 1
name: Metal Slash costs the next attack
game: pokemon
p1:
  active: {card: Steven's Metang DRI 144, attached: [Metal Energy, Metal Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Metal Slash
  - end: turn
  - {attack: Metal Slash, refused: true}
expect:
  p2.active.damage: 70
---
playmat: 1
name: X-Boot gives one Energy of each type to Psychic and Metal Pokémon, either to either
game: pokemon
p1:
  active: Steven's Metagross ex DRI 145
  bench: [Steven's Carbink DRI 86, Dreepy TWM 128]
  deck: [Psychic Energy, Psychic Energy, Metal Energy, Metal Energy, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: X-Boot
    pick: [Psychic Energy, Metal Energy, p1.active, p1.bench.1]
    offered: [Psychic Energy, Metal Energy, done, p1.active, p1.bench.1]
expect:
  p1.active.attached: [Psychic Energy]
  p1.bench.1.attached: [Metal Energy]
  p1.deck: 3
---
playmat: 1
name: Stone Palace counts once, and adds to Granite Cave
game: pokemon
stadium: Granite Cave
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: Steven's Metang DRI 144
  bench: [Steven's Carbink DRI 86, Steven's Carbink DRI 86]
moves:
  - attack: Jet Headbutt
expect:
  p2.active.damage: 10
---
playmat: 1
name: Bonded by the Journey finds Ethan's Adventure, which finds his Pokémon and Fire Energy
game: pokemon
p1:
  active: Ethan's Quilava DRI 33
  deck:
    - Ethan's Adventure
    - Ethan's Typhlosion DRI 34
    - Torchic DRI 40
    - Fire Energy
    - Fire Energy
    - Fire Energy
    - Water Energy
p2:
  active: Dragapult ex TWM 130
moves:
  - {ability: Bonded by the Journey, pick: [Ethan's Adventure], offered: [Ethan's Adventure, done]}
  - play: Ethan's Adventure
    pick: [Ethan's Typhlosion, Fire Energy, Fire Energy]
    offered: [Ethan's Typhlosion, Fire Energy, done]
expect:
  p1.hand: [Ethan's Typhlosion, Fire Energy, Fire Energy]
---
playmat: 1
name: Buddy Blast adds 60 for each discarded Ethan's Adventure
game: pokemon
p1:
  active: {card: Ethan's Typhlosion DRI 34, attached: [Fire Energy]}
  discard: [Ethan's Adventure, Ethan's Adventure, Cheren]
p2:
  active: Dragapult ex TWM 130
  discard: [Ethan's Adventure]
moves:
  - attack: Buddy Blast
expect:
  p2.active.damage: 160
---
playmat: 1
name: Ethan's Cyndaquil pays an Energy for Ember
game: pokemon
p1:
  active: {card: Ethan's Cyndaquil DRI 32, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Ember
expect:
  p2.active.damage: 30
  p1.discard: [Fire Energy]
---
playmat: 1
name: Golden Flame feeds one of Ethan's Benched Pokémon, and Shining Feathers heals all
game: pokemon
p1:
  active:
    card: Ethan's Ho-Oh ex DRI 39
    damage: 70
    attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]
  bench: [Ethan's Cyndaquil DRI 32, Ethan's Quilava DRI 33, {card: Dreepy TWM 128, damage: 30}]
  hand: [Fire Energy, Fire Energy, Fire Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Golden Flame
    pick: [Fire Energy, Fire Energy, p1.bench.2]
    offered: [Fire Energy, done, p1.bench.1, p1.bench.2]
  - attack: Shining Feathers
expect:
  p1.bench.2.energy: 2
  p1.active.damage: 20
  p1.bench.3.damage: 0
  p2.active.damage: 160
---
playmat: 1
name: Lava Burst counts the discarded cards, and Melt Away then frees the retreat
game: pokemon
p1:
  active: {card: Ethan's Magcargo DRI 36, attached: [Fire Energy, Fire Energy, Fire Energy]}
  bench: [{card: Ethan's Magcargo DRI 36, attached: [Fire Energy]}]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Lava Burst, pick: [Fire Energy, Fire Energy, Fire Energy]}
expect:
  p2.active.damage: 210
  p1.active.retreat_cost: 0
  p1.bench.1.retreat_cost: 3
---
playmat: 1
name: Torchic draws a card
game: pokemon
p1:
  active: {card: Torchic DRI 40, attached: [Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Collect
expect:
  p1.hand: 1
---
playmat: 1
name: Combusken kicks for 40 on each heads
game: pokemon
coins: [tails, heads]
p1:
  active: {card: Combusken DRI 41, attached: [Fire Energy, Fire Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Double Kick
expect:
  p2.active.damage: 40
  coins: []
---
playmat: 1
name: Strike the Sleeper counts the counters on its target
game: pokemon
p1:
  active: {card: Team Rocket's Sneasel DRI 128, attached: [Darkness Energy, Darkness Energy]}
p2:
  active: {card: Dragapult ex TWM 130, damage: 10}
  bench: [{card: Mega Venusaur ex MEG 3, damage: 40}, {card: Dreepy TWM 128, damage: 20}]
moves:
  - {attack: Strike the Sleeper, pick: [p2.bench.1], offered: [p2.bench.1, p2.bench.2]}
expect:
  p2.bench.1.damage: 120
  p2.active.damage: 10
---
playmat: 1
name: Venture Bomb hits their Pokémon on heads, and your Active Pokémon on tails
game: pokemon
coins: [heads, tails]
p1:
  active: Dreepy TWM 128
  hand: [Team Rocket's Venture Bomb, Team Rocket's Venture Bomb]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - {play: Team Rocket's Venture Bomb, pick: [p2.bench.1], expect: {p1.active.damage: 0}}
  - play: Team Rocket's Venture Bomb
expect:
  p2.bench.1.damage: 20
  p1.active.damage: 20
---
playmat: 1
name: Nutrients heals one Pokémon by 40
game: pokemon
p1:
  active: {card: Dolliv DRI 22, damage: 20, attached: [Grass Energy]}
  bench: [{card: Dreepy TWM 128, damage: 50}]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Nutrients, pick: [p1.bench.1]}
expect:
  p1.active.damage: 20
  p1.bench.1.damage: 10
---
playmat: 1
name: Oil Salvo ignores Weakness, and is damage, which a Benched Tera Pokémon is spared
game: pokemon
p1:
  active: {card: Arboliva ex DRI 23, attached: [Grass Energy]}
p2:
  active: Cynthia's Garchomp ex DRI 104
  bench: [Dreepy TWM 128, Dragapult ex TWM 130]
moves:
  - attack: Oil Salvo
    pick: [p2.active, p2.bench.1, p2.active, p2.bench.2, p2.bench.1, p2.active]
expect:
  p2.active.damage: 60
  p2.bench.1.damage: 40
  p2.bench.2.damage: 0
---
playmat: 1
name: Oil Salvo's shots at one Pokémon are one blow, for bonuses and reactions
game: pokemon
p1:
  active: {card: Arboliva ex DRI 23, attached: [Grass Energy, Maximum Belt]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Spiky Energy]}
moves:
  - attack: Oil Salvo
expect:
  p2.active.damage: 170
  p1.active.damage: 20
---
playmat: 1
name: Aroma Shot ends its user's Special Conditions
game: pokemon
p1:
  active:
    card: Arboliva ex DRI 23
    attached: [Grass Energy, Grass Energy, Grass Energy]
    conditions: [poisoned, burned]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Aroma Shot
expect:
  p2.active.damage: 160
  p1.active.conditions: []
  p1.active.damage: 0
---
playmat: 1
name: Searching Eyes shows one of their Prize cards to its player alone
game: pokemon
p1:
  active: {card: Team Rocket's Blipbug DRI 15, attached: [Grass Energy]}
p2:
  active: Dragapult ex TWM 130
  prizes: [Switch, Cheren, Dawn]
moves:
  - {attack: Searching Eyes, pick: [2], offered: [1, 2, 3, Cheren], revealed: []}
expect:
  p2.prizes: [Switch, Cheren, Dawn]
---
playmat: 1
name: Wild Kick needs heads
game: pokemon
coins: [tails, heads]
p1:
  active: {card: Mankey DRI 90, attached: [Fighting Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Wild Kick, expect: {p2.active.damage: 0}}
  - end: turn
  - attack: Wild Kick
expect:
  p2.active.damage: 30
---
playmat: 1
name: Chiming Commotion is free, and discards from their hand
game: pokemon
p1:
  active: Team Rocket's Chingling DRI 85
p2:
  active: Dragapult ex TWM 130
  hand: [Cheren, Cheren]
moves:
  - attack: Chiming Commotion
expect:
  p2.discard: [Cheren]
  p2.hand: [Cheren, Water Energy]
---
playmat: 1
name: Hydra Breath does nothing with five Grass Energy, and Knocks Out with six
game: pokemon
p1:
  active: {card: Hydrapple DRI 18, attached: [Grass Energy]}
  hand: [Grass Energy, Grass Energy, Grass Energy, Grass Energy, Grass Energy]
  deck: [Grass Energy, Grass Energy]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - {attack: Hydra Breath, expect: {p1.hand: 5, p1.prizes: 6}}
  - end: turn
  - attack: Hydra Breath
    pick: [Grass Energy, Grass Energy, Grass Energy, Grass Energy, Grass Energy, Grass Energy]
expect:
  p1.prizes: 4
  p1.discard: 6
---
playmat: 1
name: Evil Incineration discards their Active Pokémon for no Prize card
game: pokemon
p1:
  active:
    card: Team Rocket's Moltres ex DRI 31
    attached: [Fire Energy, Fire Energy, Team Rocket's Energy]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Psychic Energy]}
  bench: [Dreepy TWM 128]
moves:
  - attack: Evil Incineration
expect:
  p1.discard: [Team Rocket's Energy]
  p2.discard: [Dragapult ex, Psychic Energy]
  p1.prizes: 6
---
playmat: 1
name: Evil Incineration does nothing without Team Rocket's Energy
game: pokemon
p1:
  active:
    card: Team Rocket's Moltres ex DRI 31
    attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Evil Incineration
expect:
  p1.discard: []
  p2.active: Dragapult ex
---
playmat: 1
name: Splashing Panic counts Misty's Pokémon among seven cards
game: pokemon
p1:
  active: {card: Misty's Gyarados DRI 49, attached: [Water Energy]}
  deck:
    - Misty's Staryu DRI 46
    - Dreepy TWM 128
    - Water Energy
    - Water Energy
    - Water Energy
    - Water Energy
    - Misty's Magikarp DRI 48
    - Misty's Staryu DRI 46
  discard: [Misty's Staryu DRI 46]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Splashing Panic
expect:
  p2.active.damage: 140
  p1.deck: 1
---
playmat: 1
name: Diver's Catch saves the basic Water Energy of a Knocked Out Water Pokémon
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: {card: Misty's Staryu DRI 46, attached: [Water Energy, Water Energy, Fire Energy]}
  bench: [Huntail DRI 55]
  deck: [Cheren]
moves:
  - {attack: Jet Headbutt, pick: [yes]}
expect:
  p2.hand: [Water Energy, Water Energy, Cheren]
  p2.discard: [Misty's Staryu, Fire Energy]
  p1.prizes: 5
---
playmat: 1
name: Crescendo Wave counts the Energy that it has just attached
game: pokemon
p1:
  active: {card: Gorebyss DRI 56, attached: [Water Energy]}
  hand: [Water Energy, Water Energy, Water Energy, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Crescendo Wave, pick: [Water Energy, Water Energy, done]}
expect:
  p2.active.damage: 90
  p1.hand: [Water Energy, Fire Energy]
---
playmat: 1
name: Snow Camouflage stops an Item, and Crushing Press spends the Stadium
game: pokemon
stadium: Postwick
coins: [heads]
p1:
  active: Dragapult ex TWM 130
  hand: [Team Rocket's Venture Bomb]
p2:
  active:
    card: Cetitan ex DRI 65
    attached: [Water Energy, Water Energy, Water Energy, Water Energy]
moves:
  - {play: Team Rocket's Venture Bomb, expect: {p2.active.damage: 0}}
  - end: turn
  - {attack: Crushing Press, pick: [yes]}
expect:
  p1.active.damage: 280
  stadium: none
---
playmat: 1
name: Crushing Press adds nothing without a Stadium
game: pokemon
p1:
  active:
    card: Cetitan ex DRI 65
    attached: [Water Energy, Water Energy, Water Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Crushing Press
expect:
  p2.active.damage: 140
---
playmat: 1
name: Sand Stream wears down their Basic Pokémon in each Checkup, from the Active Spot only
game: pokemon
p1:
  active: Team Rocket's Tyranitar DRI 96
  bench: [Team Rocket's Tyranitar DRI 96, Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - end: turn
  - end: turn
expect:
  p2.bench.1.damage: 40
  p2.active.damage: 0
  p1.bench.2.damage: 0
---
playmat: 1
name: Potent Glare bars Pokémon with an Ability, except those of Team Rocket
game: pokemon
p1:
  active: Cynthia's Gible DRI 102
  hand: [Cynthia's Gabite DRI 103, Munkidori TWM 95, Team Rocket's Koffing DRI 125, Dreepy TWM 128]
p2:
  active: Team Rocket's Arbok DRI 113
moves:
  - {play: Cynthia's Gabite, onto: p1.active, refused: true}
  - {play: Munkidori, refused: true}
  - play: Team Rocket's Koffing
  - play: Dreepy
expect:
  p1.bench: [Team Rocket's Koffing, Dreepy]
---
playmat: 1
name: Dark Awakening evolves two Darkness Pokémon, its user among them
game: pokemon
p1:
  active: {card: Team Rocket's Nidorina DRI 115, attached: [Darkness Energy]}
  bench: [Team Rocket's Zubat DRI 120, Dreepy TWM 128]
  deck: [Team Rocket's Nidoqueen DRI 116, Team Rocket's Golbat DRI 121, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Dark Awakening
    pick: [p1.active, p1.bench.1, Team Rocket's Nidoqueen, Team Rocket's Golbat]
expect:
  p1.active: Team Rocket's Nidoqueen
  p1.bench.1: Team Rocket's Golbat
  p1.shuffles: 1
  p2.active.damage: 0
---
playmat: 1
name: Biting Spree hits two Pokémon, and Assassin's Return takes the whole line back
game: pokemon
p1:
  active:
    card: Team Rocket's Golbat DRI 121
    under: [Team Rocket's Zubat DRI 120]
    attached: [Darkness Energy, Darkness Energy]
  bench: [Dreepy TWM 128]
  hand: [Team Rocket's Crobat ex DRI 122]
p2:
  active: Dragapult ex TWM 130
  bench: [Dreepy TWM 128]
moves:
  - {play: Team Rocket's Crobat ex, onto: p1.active, pick: [yes]}
  - {attack: Assassin's Return, pick: [yes]}
expect:
  p2.active.damage: 140
  p2.bench.1.damage: 20
  p1.hand: [Team Rocket's Zubat, Team Rocket's Golbat, Team Rocket's Crobat ex]
  p1.discard: [Darkness Energy, Darkness Energy]
---
playmat: 1
name: Corrosive Sludge discards the Defending Pokémon as their turn ends
game: pokemon
p1:
  active: {card: Team Rocket's Grimer DRI 123, attached: [Darkness Energy, Darkness Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Psychic Energy]}
  bench: [Dreepy TWM 128]
moves:
  - {attack: Corrosive Sludge, expect: {p2.active: Dragapult ex}}
  - end: turn
expect:
  p2.discard: [Dragapult ex, Psychic Energy]
  p2.active: Dreepy
  p1.prizes: 6
---
playmat: 1
name: Smog Signals saves the game for a lone Koffing
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: Team Rocket's Koffing DRI 125
  deck:
    - Team Rocket's Koffing DRI 125
    - Team Rocket's Koffing DRI 125
    - Team Rocket's Weezing DRI 126
moves:
  - {attack: Jet Headbutt, pick: [Team Rocket's Koffing, Team Rocket's Koffing]}
expect:
  winner: none
  p1.prizes: 5
  p2.active: Team Rocket's Koffing
  p2.bench: [Team Rocket's Koffing]
---
playmat: 1
name: Iron Shake-Up moves Metal Energy between any of your Pokémon
game: pokemon
p1:
  active: {card: Forretress DRI 140, attached: [Metal Energy, Metal Energy]}
  bench: [Dreepy TWM 128, Budew PRE 4]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Iron Shake-Up, pick: [Metal Energy, Metal Energy, p1.bench.1, p1.bench.2]}
expect:
  p2.active.damage: 20
  p1.bench.1.energy: 1
  p1.bench.2.energy: 1
---
playmat: 1
name: Reckless Abandon hurts its user only on two tails
game: pokemon
coins: [tails, heads, tails, tails]
p1:
  active: {card: Team Rocket's Raticate DRI 148, attached: [Water Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Reckless Abandon, expect: {p1.active.damage: 0}}
  - end: turn
  - attack: Reckless Abandon
expect:
  p2.active.damage: 180
  p2.prizes: 5
---
playmat: 1
name: Arven's Sandwich heals 100 for Arven's Pokémon, and 30 for others
game: pokemon
p1:
  active: {card: Arven's Mabosstiff ex DRI 139, damage: 150}
  bench: [{card: Dreepy TWM 128, damage: 50}]
  hand: [Arven's Sandwich, Arven's Sandwich, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Arven's Sandwich
  - play: Switch
  - play: Arven's Sandwich
expect:
  p1.bench.1.damage: 50
  p1.active.damage: 20
---
playmat: 1
name: Bother-Bot swaps a Prize card for a card of their hand, which lies face up
game: pokemon
p1: {active: Dreepy TWM 128, hand: [Team Rocket's Bother-Bot]}
p2: {active: Dreepy TWM 128, hand: [Dawn], prizes: [Switch, Cheren, Ultra Ball]}
moves: [{play: Team Rocket's Bother-Bot, pick: [2, yes]}]
expect: {p2.hand: [Cheren], p2.prizes: [Switch, Dawn, Ultra Ball], p2.face_up_prizes: [Dawn]}
---
playmat: 1
name: Bother-Bot may leave both cards where they are
game: pokemon
p1: {active: Dreepy TWM 128, hand: [Team Rocket's Bother-Bot]}
p2: {active: Dreepy TWM 128, hand: [Dawn], prizes: [Switch, Cheren, Ultra Ball]}
moves: [{play: Team Rocket's Bother-Bot, pick: [2, no]}]
expect: {p2.hand: [Dawn], p2.face_up_prizes: [Cheren]}
---
playmat: 1
name: Bother-Bot only turns the Prize card over when their hand is empty
game: pokemon
p1: {active: Dreepy TWM 128, hand: [Team Rocket's Bother-Bot]}
p2: {active: Dreepy TWM 128, hand: [], prizes: [Switch, Cheren, Ultra Ball]}
moves: [{play: Team Rocket's Bother-Bot, pick: [3]}]
expect: {p2.hand: 0, p2.face_up_prizes: [Ultra Ball]}
---
playmat: 1
name: Bother-Bot needs a face-down Prize card
game: pokemon
p1: {active: Dreepy TWM 128, hand: [Team Rocket's Bother-Bot]}
p2: {active: Dreepy TWM 128, hand: [Dawn], prizes: 1, face_up_prizes: [1]}
moves: [{play: Team Rocket's Bother-Bot, refused: true, rule: P50}]
---
playmat: 1
name: So Submerged shields it on the Bench from counters
game: pokemon
p1: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}}
p2:
  active: {card: Mega Dragonite ex ASC 152}
  bench: [Misty's Magikarp DRI 48]
moves: [{attack: Phantom Dive}]
expect: {p2.bench.1.damage: 0, p2.active.damage: 200}
---
playmat: 1
name: So Submerged stops Cruel Arrow on the Bench
game: pokemon
p1: {active: {card: Fezandipiti ex SFA 38, attached: [Fire Energy, Fire Energy, Fire Energy]}}
p2: {active: Mega Dragonite ex ASC 152, bench: [Misty's Magikarp DRI 48]}
moves: [{attack: Cruel Arrow, pick: [p2.bench.1]}]
expect: {p2.bench.1.damage: 0, p1.prizes: 6}
---
playmat: 1
name: So Submerged does nothing in the Active Spot
game: pokemon
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: Misty's Magikarp DRI 48}
moves: [{attack: Petty Grudge}]
expect: {p2.active.damage: 10}
