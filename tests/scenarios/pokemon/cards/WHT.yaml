playmat: 1
name: Cheren draws the top three
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cheren, Switch]
  deck: [Grass Energy, Lightning Energy, Psychic Energy, Darkness Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Cheren
    revealed: []
expect:
  p1.hand: [Switch, Grass Energy, Lightning Energy, Psychic Energy]
  p1.shuffles: 0
---
playmat: 1
name: Cheren draws what is left
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cheren]
  deck: [Grass Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Cheren
expect:
  p1.hand: [Grass Energy]
  winner: none
---
playmat: 1
name: Cheren needs a deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cheren]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Cheren, refused: true, rule: P50}
---
playmat: 1
name: Hilda finds an Evolution of any stage and an Energy of any kind
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Hilda]
  deck: [Abra MEG 54, Kadabra MEG 55, Dragapult ex TWM 130, Psychic Energy, Enriching Energy,
    Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Hilda
    pick: [Dragapult ex, Enriching Energy]
    offered: [Kadabra, Dragapult ex, Psychic Energy, Enriching Energy, done]
    revealed: [Dragapult ex, Enriching Energy]
expect:
  p1.hand: [Dragapult ex, Enriching Energy]
  p1.shuffles: 1
---
playmat: 1
name: Hilda can't take a second Energy for a missing Evolution
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Hilda]
  deck: [Abra MEG 54, Psychic Energy, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Hilda
    pick: [Psychic Energy]
expect:
  p1.hand: [Psychic Energy]
