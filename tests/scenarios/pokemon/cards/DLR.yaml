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
