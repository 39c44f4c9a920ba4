playmat: 1
name: Dawn finds one Pokémon of each stage, related or not
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Dawn]
  deck: [Abra MEG 54, Meowth ex POR 62, Drakloak TWM 129, Kadabra MEG 55, Hydrapple ex SCR 14,
    Alakazam MEG 56, Psychic Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Dawn
    pick: [Meowth ex, Drakloak, Alakazam]
    offered: [Abra, Meowth ex, Drakloak, Kadabra, Hydrapple ex, Alakazam, done]
    revealed: [Meowth ex, Drakloak, Alakazam]
expect:
  p1.hand: [Meowth ex, Drakloak, Alakazam]
  p1.shuffles: 1
---
playmat: 1
name: Dawn can't take a second Basic for a missing stage
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Dawn]
  deck: [Abra MEG 54, Abra MEG 54, Abra MEG 54]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Dawn
    pick: [Abra]
expect:
  p1.hand: [Abra]
---
playmat: 1
name: Dawn may pass over the Basic and the Stage 1
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Dawn]
  deck: [Abra MEG 54, Kadabra MEG 55, Alakazam MEG 56]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Dawn
    pick: [Alakazam, done]
expect:
  p1.hand: [Alakazam]
---
playmat: 1
name: Dawn needs a deck
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Dawn]
  deck: 0
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Dawn, refused: true, rule: P50}
---
playmat: 1
name: Dawn can't take a second Stage 1 or Stage 2 for a missing Basic
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Dawn]
  deck: [Kadabra MEG 55, Kadabra MEG 55, Alakazam MEG 56, Alakazam MEG 56]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Dawn
    pick: [Kadabra, Alakazam]
expect:
  p1.hand: [Kadabra, Alakazam]
