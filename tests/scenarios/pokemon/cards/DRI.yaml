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
