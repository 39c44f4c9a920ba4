# Positions in which `normal` and `hard` play p1's turn. `expect` is checked when the turn is over.
playmat: 1
name: searches for the Basic Pokémon that its list can evolve
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Poké Pad]
  deck: [Dreepy TWM 128, Magmar JTG 20, Drakloak TWM 129, Drakloak TWM 129, Dragapult ex TWM 130,
         Dragapult ex TWM 130, Dragapult ex TWM 130, Fire Energy, Psychic Energy, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.bench: [Dreepy]}
---
playmat: 1
name: retreats so that the Pokémon which moves up hits harder
game: pokemon
p1:
  active: {card: Mega Lopunny ex, attached: [Fire Energy, Air Balloon]}
  bench: [{card: Mega Lopunny ex, attached: [Fire Energy]}]
p2: {active: Mega Kangaskhan ex, bench: [Pikachu ASC 55]}
expect: {p2.active.damage: 230}
---
playmat: 1
name: moves an Energy to the Pokémon that can then attack
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, attached: [Fire Energy, Fire Energy], used: [Run Errand]}
  bench: [{card: Meowth ex, attached: [Fire Energy]}]
  hand: [Energy Switch]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5, p1.bench.1.attached: []}
---
playmat: 1
name: brings up the Pokémon that gives its last two Prize cards
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  hand: [Boss's Orders, Psychic Energy, Lillie's Determination]
  prizes: 2
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55, Meowth ex]}
expect: {winner: p1}
---
playmat: 1
name: spreads counters for two Knock Outs
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
p2:
  active: Mega Kangaskhan ex
  bench: [Snorlax SSP 144, {card: Dreepy TWM 128, damage: 40}, Budew PRE 4]
expect: {p1.prizes: 4}
---
playmat: 1
name: does not draw its last cards
game: pokemon
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy]}
  hand: [Cheren]
  deck: 3
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.hand: [Cheren], p1.deck: 3}
---
playmat: 1
name: gives no Energy to a doomed Pokémon that still could not attack
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, damage: 250, used: [Run Errand]}
  bench: [Mega Kangaskhan ex]
  hand: [Fire Energy]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
  bench: [Pikachu ASC 55]
expect: {p1.bench.1.attached: [Fire Energy]}
---
playmat: 1
name: discards no more Energy than the Knock Out takes
game: pokemon
p1:
  active: {card: Raging Bolt ex, attached: [Lightning Energy, Fighting Energy]}
  bench: [{card: Meowth ex, attached: [Grass Energy, Grass Energy, Grass Energy, Grass Energy]}]
p2: {active: Fezandipiti ex, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 4, p1.discard: [Grass Energy, Grass Energy, Grass Energy]}
---
playmat: 1
name: lays the attack to copy on top of its deck
game: pokemon
stadium: Academy at Night
p1:
  active: {card: Slowking SCR 58, attached: [Psychic Energy, Psychic Energy]}
  bench: [Snorlax SSP 144]
  hand: [Kyurem SFA 47, Potion]
p2: {active: Pikachu ASC 55, bench: [Dreepy TWM 128, Dreepy TWM 128, Snorlax SSP 144]}
expect: {p1.prizes: 3}
---
playmat: 1
name: keeps an Item whose find could not be played this turn
game: pokemon
p1:
  active: {card: Dreepy TWM 128, new: true}
  hand: [Poké Pad]
  deck: [Drakloak TWM 129, Drakloak TWM 129, Dragapult ex TWM 130, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Fire Energy, Psychic Energy]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.hand: [Poké Pad]}
---
playmat: 1
name: takes two Prize cards from the Active Pokémon rather than one by spreading damage
game: pokemon
p1:
  active: {card: Greninja ex TWM 106, attached: [Water Energy, Water Energy, Water Energy]}
  bench: [Snorlax SSP 144]
p2:
  active: {card: Dragapult ex TWM 130, damage: 160}
  bench: [Budew PRE 4, Mega Kangaskhan ex]
expect: {p1.prizes: 4}
---
playmat: 1
name: plays both Items that the Knock Out takes
game: pokemon
p1:
  active: {card: Mega Lucario ex, attached: [Fighting Energy, Fighting Energy]}
  bench: [Snorlax SSP 144]
  hand: [Premium Power Pro, Premium Power Pro]
p2: {active: Dragapult ex TWM 130, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 4}
---
playmat: 1
name: keeps an Item that adds damage where the attack Knocks Out anyway
game: pokemon
p1:
  active: {card: Mega Lucario ex, attached: [Fighting Energy, Fighting Energy]}
  bench: [Snorlax SSP 144]
  hand: [Premium Power Pro]
p2: {active: Dreepy TWM 128, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5, p1.discard: []}
---
playmat: 1
name: draws by an Ability only after its new hand, so as to keep the cards
game: pokemon
p1:
  active: Dreepy TWM 128
  bench: [Drakloak TWM 129]
  hand: [Lillie's Determination]
  deck: 40
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.deck: 31}
---
playmat: 1
name: powers up the attacker that their wall lets through
game: pokemon
p1:
  active: Budew PRE 4
  bench: [{card: Mega Kangaskhan ex, attached: [Grass Energy]},
          {card: Crustle DRI 12, attached: [Grass Energy]}]
  hand: [Grass Energy]
  discard: [Crustle DRI 12, Crustle DRI 12, Mega Kangaskhan ex, Mega Kangaskhan ex]
p2: {active: Crustle DRI 12, bench: [Crustle DRI 12]}
expect: {p1.bench.2.attached: [Grass Energy, Grass Energy]}
---
playmat: 1
name: searches for the better attack to copy
game: pokemon
stadium: Academy at Night
p1:
  active: {card: Slowking SCR 58, attached: [Psychic Energy, Psychic Energy]}
  bench: [Snorlax SSP 144]
  hand: [Kyurem SFA 47, Ciphermaniac's Codebreaking]
  deck: [Metagross CRI 61, Metagross CRI 61, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Mega Kangaskhan ex, bench: [Mega Kangaskhan ex]}
expect: {p1.prizes: 3}
---
playmat: 1
name: searches for its attacker while the hand can still pay for the search
game: pokemon
p1:
  active: {card: Riolu MEG 76, attached: [Fighting Energy]}
  bench: [Dunsparce JTG 120]
  hand: [Ultra Ball, Dudunsparce ex, Gravity Mountain]
  deck: [Mega Lucario ex, Mega Lucario ex, Mega Lucario ex, Fighting Energy, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Dreepy TWM 128, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
