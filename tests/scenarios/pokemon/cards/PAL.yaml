playmat: 1
name: Boss's Orders drags up the Pokémon that its player chooses
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Abra MEG 54]
  hand: [Boss's Orders]
p2:
  active: {card: Dragapult ex TWM 130, conditions: [confused]}
  bench: [Dreepy TWM 128, Teal Mask Ogerpon ex TWM 25]
moves:
  - play: Boss's Orders
    pick: [p2.bench.2]
    offered: [p2.bench.1, p2.bench.2]
    asks: p1
expect:
  p2.active.card: Teal Mask Ogerpon ex
  p2.bench: [Dreepy, Dragapult ex]
  p2.bench.2.conditions: []
---
playmat: 1
name: Boss's Orders needs a Bench on their side
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Abra MEG 54]
  hand: [Boss's Orders]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Boss's Orders, refused: true, rule: P50}
