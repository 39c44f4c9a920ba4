playmat: 1
name: Electromagnetic Sonar brings back one Trainer of any kind
game: pokemon
p1:
  active: {card: Dedenne SSP 87, attached: [Psychic Energy]}
  discard: [Switch, Cheren, Air Balloon, N's Castle, Abra MEG 54, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Electromagnetic Sonar
    pick: [Air Balloon]
    offered: [Switch, Cheren, Air Balloon, N's Castle]
expect:
  p1.hand: [Air Balloon]
  p2.active.damage: 0
---
playmat: 1
name: Electromagnetic Sonar with no Trainer to find
game: pokemon
p1:
  active: {card: Dedenne SSP 87, attached: [Psychic Energy]}
  discard: [Abra MEG 54]
p2:
  active: Dragapult ex TWM 130
  discard: [Switch]
moves:
  - attack: Electromagnetic Sonar
expect:
  p1.hand: []
  to_move: p2
---
playmat: 1
name: Spike Draw hits and draws one
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Lightning Energy]}
  deck: [Fire Energy, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Spike Draw
expect:
  p2.active.damage: 20
  p1.hand: [Fire Energy]
---
playmat: 1
name: Spike Draw hits with an empty deck
game: pokemon
p1:
  active: {card: Snorlax SSP 144, attached: [Lightning Energy]}
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Spike Draw
expect:
  p2.active.damage: 20
  winner: none
---
playmat: 1
name: Cyrano finds three Pokémon ex of any stage
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cyrano]
  deck: [N's Zoroark ex JTG 98, N's Zoroark ex JTG 98, Meowth ex POR 62, Dragapult ex TWM 130,
    N's Zorua JTG 97]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Cyrano
    pick: [N's Zoroark ex, N's Zoroark ex, Dragapult ex]
    offered: [N's Zoroark ex, Meowth ex, Dragapult ex, done]
    revealed: [N's Zoroark ex, N's Zoroark ex, Dragapult ex]
expect:
  p1.hand: [N's Zoroark ex, N's Zoroark ex, Dragapult ex]
  p1.shuffles: 1
---
playmat: 1
name: Cyrano may stop early
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cyrano]
  deck: [N's Zoroark ex JTG 98, Meowth ex POR 62]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Cyrano
    pick: [Meowth ex, done]
expect:
  p1.hand: [Meowth ex]
---
playmat: 1
name: Enriching Energy draws four and pays one Colorless
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  hand: [Enriching Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Enriching Energy
    onto: p1.active
    expect: {p1.hand: 4, p1.active.energy: 2}
  - {attack: Phantom Dive, refused: true, rule: P42}
---
playmat: 1
name: Enriching Energy on the Bench draws what the deck has left
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dunsparce JTG 120]
  hand: [Enriching Energy]
  deck: [Fire Energy, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Enriching Energy
    onto: p1.bench.1
expect:
  p1.hand: [Fire Energy, Psychic Energy]
  winner: none
---
playmat: 1
name: Enriching Energy can be attached with an empty deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Enriching Energy]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Enriching Energy
    onto: p1.active
  - attack: Spike Draw
expect:
  p2.active.damage: 20
