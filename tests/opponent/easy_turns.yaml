# Positions in which `easy` plays p1's turn. `expect` is checked when the turn is over.
playmat: 1
name: builds its board before it attacks
game: pokemon
p1:
  active: {card: Vulpix CRI 8, attached: [Fire Energy]}
  hand: [Ninetales TWM 27, Fire Energy, Growlithe DRI 27]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.active.card: Ninetales, p1.bench: [Growlithe], p2.active.damage: 110}
---
playmat: 1
name: draws before it attaches
game: pokemon
p1:
  active: {card: Dreepy ASC 158, attached: [Psychic Energy]}
  hand: [Cheren, Psychic Energy]
  deck: [Fire Energy, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.active.attached: [Psychic Energy, Fire Energy], p2.active.damage: 40}
---
playmat: 1
name: searches for the evolution that it can play, and discards what it can't
game: pokemon
p1:
  active: {card: Vulpix CRI 8, attached: [Fire Energy]}
  hand: [Ultra Ball, Fire Energy, Ampharos SVP 109, Raichu ASC 56]
  bench: [Magmar JTG 20, Magmar JTG 20, Ponyta DRI 29]
  deck: [Arcanine DLR 19, Ninetales TWM 27, Magmar JTG 20, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.active.card: Ninetales, p1.discard: [Ultra Ball, Ampharos, Raichu]}
---
playmat: 1
name: takes a Knock Out with the attack that doesn't hurt it
game: pokemon
p1:
  active: {card: Arcanine DLR 19, attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]}
  bench: [Vulpix CRI 8]
p2: {active: Pikachu ASC 55, bench: [Snorlax SSP 144]}
expect: {p1.prizes: 5, p1.active.damage: 0}
---
playmat: 1
name: pulls in a Pokémon to take its last Prize card
game: pokemon
p1:
  active: {card: Ninetales TWM 27, attached: [Fire Energy, Fire Energy]}
  hand: [Cheren, Boss's Orders]
  prizes: 1
p2: {active: Snorlax SSP 144, bench: [Electivire TEF 54, Pikachu ASC 55]}
expect: {winner: p1}
---
playmat: 1
name: retreats into an attacker that is ready
game: pokemon
p1:
  active: Ponyta DRI 29
  bench: [Magmar JTG 20, {card: Ninetales TWM 27, attached: [Fire Energy, Fire Energy]}]
  hand: [Fire Energy]
p2: {active: Pikachu ASC 55, bench: [Snorlax SSP 144]}
expect: {p1.active.card: Ninetales, p1.prizes: 5}
---
playmat: 1
name: spreads its counters for a Knock Out and wastes none
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144, {card: Pikachu ASC 55, damage: 30}]
expect: {p1.prizes: 5, p2.bench: [Snorlax], p2.bench.1.damage: 20}
---
playmat: 1
name: gives no Prize card away for mere damage
game: pokemon
p1: {active: Snorlax SSP 144, bench: [Dusclops PRE 36]}
p2: {active: Dragapult ex TWM 130, bench: [Snorlax SSP 144]}
expect: {p1.bench: [Dusclops], p2.prizes: 6}
---
playmat: 1
name: gives one Prize card for two
game: pokemon
p1: {active: Snorlax SSP 144, bench: [Dusclops PRE 36]}
p2: {active: Snorlax SSP 144, bench: [{card: Dragapult ex TWM 130, damage: 270}]}
expect: {p1.prizes: 4, p2.prizes: 5}
---
playmat: 1
name: never gives the last Prize card away
game: pokemon
p1: {active: Snorlax SSP 144, bench: [Dusclops PRE 36]}
p2: {active: Snorlax SSP 144, bench: [{card: Dragapult ex TWM 130, damage: 270}], prizes: 1}
expect: {winner: none, p1.bench: [Dusclops]}
---
playmat: 1
name: keeps its last Pokémon in play
game: pokemon
p1: {active: Dudunsparce TEF 129}
p2: {active: Snorlax SSP 144}
expect: {winner: none, p1.active.card: Dudunsparce}
---
playmat: 1
name: doesn't draw its last cards
game: pokemon
p1: {active: Rapidash DRI 30, hand: [Cheren], deck: 3}
p2: {active: Snorlax SSP 144}
expect: {p1.deck: 3}
---
playmat: 1
name: keeps the hand that its Knock Out needs
game: pokemon
p1:
  active: {card: Alakazam MEG 56, attached: [Psychic Energy]}
  bench: [Abra MEG 54]
  hand: [Abra MEG 54, Abra MEG 54, Psychic Energy, Air Balloon]
p2: {active: Pikachu ASC 55, bench: [Snorlax SSP 144]}
expect: {p1.prizes: 5}
---
playmat: 1
name: copies the attack that Knocks Out
game: pokemon
p1:
  active: {card: N's Zoroark ex ASC 137, attached: [Darkness Energy, Darkness Energy]}
  bench: [N's Zorua ASC 136, N's Zekrom ASC 155]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: promotes the Pokémon that can strike back (as p2)
game: pokemon
p1:
  active: {card: Ninetales TWM 27, attached: [Fire Energy, Fire Energy]}
  bench: [Vulpix CRI 8]
p2:
  active: Pikachu ASC 55
  bench: [Mareep CRI 27, {card: Ampharos SVP 109, attached: [Lightning Energy, Lightning Energy]}]
expect: {p2.active.card: Ampharos}
---
playmat: 1
name: searches even a thin deck for the Energy that it needs to attack
game: pokemon
p1:
  active: Kadabra MEG 55
  hand: [Energy Search]
  discard: [Psychic Energy]
  deck: [Potion, Potion, Potion, Psychic Energy]
p2: {active: Snorlax SSP 144}
expect: {p2.active.damage: 30}
