# Positions in which `normal` plays p1's turn, one for each kind of blunder that it must not make.
playmat: 1
name: shares the turn's Energy and an Ability's between a retreat and an attack
game: pokemon
p1:
  active: Pikachu ASC 55
  bench: [Eelektrik BLK 31, {card: Snorlax SSP 144, attached: [Fire Energy, Fire Energy]},
          {card: Mega Kangaskhan ex, attached: [Fire Energy]}]
  hand: [Lightning Energy]
  discard: [Lightning Energy]
p2: {active: {card: Snorlax SSP 144, damage: 50}, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: gives both Energy cards of an Ability to the Pokémon that can then attack
game: pokemon
p1:
  active: {card: Steven's Metagross ex, attached: [Metal Energy]}
  bench: [{card: Steven's Metagross ex, attached: [Metal Energy, Metal Energy], used: [X-Boot]}]
  deck: [Metal Energy, Psychic Energy, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: keeps an Energy for the Active Pokémon from an Ability that only feeds the Bench
game: pokemon
p1:
  active: {card: Ethan's Magcargo, attached: [Fire Energy, Fire Energy]}
  bench: [Ethan's Ho-Oh ex, {card: Ethan's Magcargo, attached: [Fire Energy]}]
  hand: [Fire Energy, Fire Energy]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: counts both Energy cards that a Supporter brings
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, attached: [Fire Energy], used: [Run Errand]}
  bench: [Pikachu ASC 55]
  hand: [Crispin, Lillie's Determination]
  deck: [Fire Energy, Water Energy, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5, p1.discard: [Crispin]}
---
playmat: 1
name: moves Energy to the Active Pokémon as often as it takes
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, attached: [Water Energy], used: [Run Errand]}
  bench: [{card: Dewgong POR 19, attached: [Water Energy, Water Energy]}]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: uses an Ability before its Pokémon evolves
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Cynthia's Gabite]
  hand: [Cynthia's Garchomp ex]
  deck: [Cynthia's Gible, Cynthia's Gible, Fighting Energy, Fighting Energy, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.bench: [Cynthia's Garchomp ex, Cynthia's Gible]}
---
playmat: 1
name: evolves a Fossil, though its rules are lost
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, used: [Run Errand]}
  bench: [Antique Armor Fossil, Mega Kangaskhan ex, Mega Kangaskhan ex]
  hand: [Shieldon]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.bench.1: Shieldon}
---
playmat: 1
name: retreats for nothing before it evolves into a Pokémon that can't
game: pokemon
p1:
  active: Tynamo BLK 30
  bench: [{card: Mega Manectric ex, attached: [Lightning Energy, Lightning Energy]}]
  hand: [Eelektrik BLK 31]
p2: {active: Mega Kangaskhan ex, bench: [Pikachu ASC 55]}
expect: {p2.active.damage: 120}
---
playmat: 1
name: makes a free search before one that costs cards
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Snorlax SSP 144]
  hand: [Ultra Ball, Poké Pad, Potion, Potion, Potion]
  deck: [Dreepy TWM 128, Drakloak TWM 129, Dragapult ex TWM 130, Dragapult ex TWM 130,
         Psychic Energy, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.discard: [Poké Pad], p1.bench: [Snorlax, Dreepy]}
---
playmat: 1
name: keeps its last search for the stage that it will need next turn
game: pokemon
p1:
  active: {card: Pikachu ASC 55, new: true}
  bench: [{card: Pikachu ASC 55, new: true}, {card: Pikachu ASC 55, new: true}]
  hand: [Poké Pad]
  deck: [Pikachu ASC 55, Raichu ASC 56, Raichu ASC 56, Raichu ASC 56, Lightning Energy,
         Lightning Energy, Lightning Energy, Lightning Energy, Lightning Energy, Lightning Energy,
         Potion, Potion, Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.hand: [Poké Pad]}
---
playmat: 1
name: searches for a Supporter though it holds one that has nothing to bring back
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Pikachu ASC 55]
  hand: [Team Rocket's Transceiver, Lana's Aid]
  deck: [Team Rocket's Petrel, Lillie's Determination, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.hand: [Lana's Aid, Lillie's Determination]}
---
playmat: 1
name: searches on the first turn for a Supporter that may be played then
game: pokemon
turn: 1
p1:
  active: Team Rocket's Tarountula
  hand: [Team Rocket's Transceiver]
  deck: [Team Rocket's Proton, Team Rocket's Tarountula, Team Rocket's Tarountula, Grass Energy,
         Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.bench: 2}
---
playmat: 1
name: finds the Item that makes this turn's attack
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [{card: Mega Kangaskhan ex, attached: [Fire Energy, Fire Energy]}]
  hand: [Team Rocket's Petrel, Switch]
  discard: [Fire Energy]
  deck: [Night Stretcher, Judge, Ultra Ball, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: leaves in the deck a Pokémon whose Ability only works from the hand
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Pikachu ASC 55, Pikachu ASC 55]
  hand: [Precious Trolley]
  deck: [Meowth ex, Snorlax SSP 144, Fire Energy, Fire Energy, Fire Energy,
         Lillie's Determination, Potion, Potion, Potion, Potion, Potion, Potion, Potion, Potion,
         Potion]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.bench: [Pikachu, Pikachu, Snorlax]}
---
playmat: 1
name: keeps a Tool that would do nothing for any of its Pokémon
game: pokemon
p1:
  active: {card: Mega Kangaskhan ex, used: [Run Errand]}
  hand: [Lillie's Pearl]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.hand: [Lillie's Pearl]}
---
playmat: 1
name: takes the other player's Tool away
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Tool Scrapper]
p2: {active: {card: Snorlax SSP 144, attached: [Hero's Cape]}, bench: [Pikachu ASC 55]}
expect: {p2.discard: [Hero's Cape]}
---
playmat: 1
name: pays for no extra damage where the attack Knocks Out without it
game: pokemon
p1:
  active: {card: Mega Manectric ex,
           attached: [Lightning Energy, Lightning Energy, Lightning Energy]}
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5, p1.discard: []}
---
playmat: 1
name: throws a Fossil away to make way for an attacker
game: pokemon
p1:
  active: Antique Armor Fossil
  bench: [{card: Mega Kangaskhan ex, attached: [Fire Energy, Fire Energy, Fire Energy],
           used: [Run Errand]}]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
expect: {p1.prizes: 5}
---
playmat: 1
name: attaches for an Ability that draws at the price of an Energy
game: pokemon
p1:
  active: {card: Mega Manectric ex,
           attached: [Lightning Energy, Lightning Energy, Lightning Energy]}
  bench: [Iono's Kilowattrel, Pikachu ASC 55]
  hand: [Lightning Energy]
  deck: 30
p2: {active: Mega Kangaskhan ex, bench: [Pikachu ASC 55]}
expect: {p1.deck: 24}
---
playmat: 1
name: fights rather than heals what the next attack would do again
game: pokemon
p1:
  active: {card: Dolliv DRI 22, attached: [Grass Energy, Grass Energy], damage: 50}
  bench: [Pikachu ASC 55]
p2: {active: {card: Dolliv DRI 22, attached: [Grass Energy, Grass Energy]}, bench: [Pikachu ASC 55]}
expect: {p2.active.damage: 40}
---
playmat: 1
name: counts the Poison that finishes a Pokémon at the Checkup
game: pokemon
format: classic
coins: [tails]
p1:
  active: {card: Nidoking BS 11, attached: [Grass Energy, Grass Energy, Grass Energy]}
p2: {active: Staryu BS 65, bench: [Machop BS 52]}
expect: {p1.prizes: 5}
---
playmat: 1
name: gives no Energy beyond what an attack can count
game: pokemon
format: classic
p1:
  active: {card: Poliwag BS 59, attached: [Water Energy, Water Energy, Water Energy]}
  bench: [Seel BS 41]
  hand: [Water Energy]
p2: {active: Chansey BS 3, bench: [Machop BS 52]}
expect: {p1.bench.1.attached: [Water Energy]}
---
playmat: 1
name: does not take an attack that only avenges its Pokémon for a strong one
game: pokemon
format: classic
p1:
  active: {card: Pikachu BS 58, attached: [Lightning Energy, Lightning Energy]}
  bench: [{card: Gastly BS 50, attached: [Psychic Energy]}, Drowzee BS 49]
  hand: [Lightning Energy]
p2: {active: Chansey BS 3, bench: [Machop BS 52]}
expect: {p1.bench.2.attached: [Lightning Energy]}
---
playmat: 1
name: does not heal at the price of its attack
game: pokemon
format: classic
p1:
  active: {card: Staryu BS 65, attached: [Water Energy], damage: 30}
  bench: [Staryu BS 65]
  hand: [Super Potion BS 90, Water Energy]
p2: {active: {card: Machop BS 52, attached: [Fighting Energy]}, bench: [Machop BS 52]}
expect: {p2.active.damage: 20}
---
playmat: 1
name: removes the Energy that the other player's next attack needs
game: pokemon
format: classic
p1:
  active: Chansey BS 3
  hand: [Energy Removal BS 92]
p2:
  active: {card: Machop BS 52, attached: [Fighting Energy]}
  bench: [{card: Hitmonchan BS 7,
           attached: [Fighting Energy, Fighting Energy, Fighting Energy, Fighting Energy]}]
expect: {p2.active.attached: []}
---
playmat: 1
name: draws for a Bench, and does not just stall, when its only Pokémon may fall
game: pokemon
p1:
  active: Pikachu ASC 55
  hand: [Boss's Orders, Lillie's Determination]
p2:
  active: {card: Mega Kangaskhan ex, attached: [Fire Energy, Fire Energy, Fire Energy]}
  bench: [Snorlax SSP 144]
expect: {p1.discard: [Lillie's Determination]}
