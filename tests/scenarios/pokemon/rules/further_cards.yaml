# The effects of cards outside the bundled decks that no rule's scenario shows.
playmat: 1
game: pokemon
name: Mega Kangaskhan ex flips until tails, and runs its errand only while Active
coins: [heads, heads, tails, heads]
p1:
  active: {card: Mega Kangaskhan ex MEG 104, attached: [Water Energy, Water Energy, Water Energy]}
  bench: [Mega Kangaskhan ex MEG 104]
p2: {active: Dragapult ex TWM 130}
moves:
  - {ability: Run Errand, of: p1.bench.1, refused: true, rule: P49}
  - {attack: Rapid-Fire Combo}
expect: {p2.active.damage: 300, coins: [heads]}
---
playmat: 1
game: pokemon
name: Latias ex rests after Eon Blade
p1: {active: {card: Latias ex SSP 76, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Eon Blade, expect: {p2.active.damage: 200}}
  - {end: turn}
  - {attack: Eon Blade, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Lillie's Clefairy ex makes their Dragons weak to Psychic, and counts both Benches
p1:
  active: {card: Lillie's Clefairy ex JTG 56, attached: [Psychic Energy, Psychic Energy]}
  bench: [Dreepy TWM 128]
p2: {active: Dragapult ex TWM 130, bench: [Dreepy TWM 128, Dreepy TWM 128]}
moves:
  - {attack: Full Moon Rondo}
expect: {p2.active.damage: 160}
---
playmat: 1
game: pokemon
name: Fairy Zone leaves its owner's Dragons alone
p1: {active: {card: Mewtwo SCR 59, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}}
p2: {active: Dragapult ex TWM 130, bench: [Lillie's Clefairy ex JTG 56]}
moves:
  - {attack: Super Psy Bolt}
expect: {p2.active.damage: 100}
---
playmat: 1
game: pokemon
name: Lillie's Comfey benches any number of Lillie's Basic Pokémon
p1:
  active: {card: Lillie's Comfey, attached: [Psychic Energy]}
  deck: [Lillie's Comfey, Lillie's Comfey, Lillie's Clefairy ex JTG 56, Dreepy TWM 128]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Inviting Flowers, pick: [yes, Lillie's Comfey, Lillie's Comfey, Lillie's Clefairy ex]}
expect: {p1.bench: 3, p1.deck: [Dreepy]}
---
playmat: 1
game: pokemon
name: Lillie's Comfey fades out
p1: {active: {card: Lillie's Comfey, attached: [Psychic Energy]}, bench: [Dreepy TWM 128]}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Fade Out}
expect: {p2.active.damage: 30, p1.hand: [Lillie's Comfey, Psychic Energy], p1.active: Dreepy}
---
playmat: 1
game: pokemon
name: Lillie's Pearl does nothing for another Pokémon
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: {card: Budew PRE 4, attached: [Lillie's Pearl]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Bite}
expect: {p1.prizes: 5}
---
playmat: 1
game: pokemon
name: Lillie's Pearl does nothing against counters
p1: {active: {card: Alakazam MEG 56, attached: [Psychic Energy]}, hand: 4}
p2: {active: {card: Lillie's Comfey, attached: [Lillie's Pearl]}, bench: [Snorlax SVP 122]}
moves:
  - {attack: Powerful Hand}
expect: {p1.prizes: 5}
---
playmat: 1
game: pokemon
name: Chien-Pao takes an Energy back
p1: {active: {card: Chien-Pao SSP 56, attached: [Water Energy, Water Energy, Fire Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Icicle Loop, pick: [Fire Energy]}
expect:
  p2.active.damage: 120
  p1.hand: [Fire Energy]
  p1.active.attached: [Water Energy, Water Energy]
---
playmat: 1
game: pokemon
name: Riolu can't repeat Accelerating Stab
p1: {active: {card: Riolu MEG 76, attached: [Fighting Energy]}}
p2: {active: Kommo-o 30C 112}
moves:
  - {attack: Accelerating Stab, expect: {p2.active.damage: 30}}
  - {end: turn}
  - {attack: Accelerating Stab, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Mega Lucario ex spreads up to 3 basic Fighting Energy over its Bench
p1:
  active: {card: Mega Lucario ex MEG 77, attached: [Fighting Energy]}
  bench: [Riolu MEG 76, Dreepy TWM 128]
  discard: [Fighting Energy, Fighting Energy, Fighting Energy, Fighting Energy, Fire Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - attack: Aura Jab
    pick: [Fighting Energy, Fighting Energy, Fighting Energy, p1.bench.1, p1.bench.2, p1.bench.1]
expect:
  p1.bench.1.attached: [Fighting Energy, Fighting Energy]
  p1.bench.2.attached: [Fighting Energy]
  p1.discard: [Fighting Energy, Fire Energy]
---
playmat: 1
game: pokemon
name: Lunatone needs Solrock and a basic Fighting Energy, once a turn
p1:
  active: Lunatone MEG 74
  bench: [Lunatone MEG 74]
  hand: [Solrock MEG 75, Fighting Energy, Fighting Energy, Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Lunar Cycle, refused: true, rule: P49}
  - {play: Solrock}
  - {ability: Lunar Cycle, of: p1.active, pick: [Fighting Energy], offered: [Fighting Energy]}
  - {ability: Lunar Cycle, of: p1.bench.1, refused: true, rule: P66}
expect:
  p1.hand: [Fighting Energy, Fire Energy, Water Energy, Water Energy, Water Energy]
  p1.discard: [Fighting Energy]
---
playmat: 1
game: pokemon
name: Lunatone can't pay with another Energy
p1: {active: Lunatone MEG 74, bench: [Solrock MEG 75], hand: [Fire Energy]}
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Lunar Cycle, refused: true, rule: P49}
---
playmat: 1
game: pokemon
name: Solrock does nothing without Lunatone on the Bench
p1: {active: {card: Solrock MEG 75, attached: [Fighting Energy]}}
p2: {active: Snorlax SVP 122, bench: [Lunatone MEG 74]}
moves:
  - {attack: Cosmic Beam}
expect: {p2.active.damage: 0}
---
playmat: 1
game: pokemon
name: Premium Power Pro helps only Fighting Pokémon, and only this turn
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy, Psychic Energy]}
  bench: [{card: Makuhita MEG 72, attached: [Fighting Energy]}]
  hand: [Premium Power Pro]
p2: {active: Kommo-o 30C 112}
moves:
  - {play: Premium Power Pro}
  - {attack: Petty Grudge}
  - {end: turn}
  - {retreat: p1.bench.1}
  - {attack: Corkscrew Punch}
expect: {p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: Greninja ex may fetch any card
p1: {active: {card: Greninja ex TWM 106, attached: [Water Energy]}, deck: [Potion, Switch]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Shinobi Blade, pick: [yes, Switch], revealed: []}
expect: {p2.active.damage: 170, p1.hand: [Switch], p1.shuffles: 1}
---
playmat: 1
game: pokemon
name: Greninja ex hits two Pokémon for two Energy
p1: {active: {card: Greninja ex TWM 106, attached: [Water Energy, Fire Energy, Psychic Energy]}}
p2: {active: Dragapult ex TWM 130, bench: [Snorlax SVP 122, Kommo-o 30C 112]}
moves:
  - {attack: Mirage Barrage, pick: [Fire Energy, Psychic Energy, p2.bench.1, p2.bench.2]}
expect:
  p1.active.attached: [Water Energy]
  p2.active.damage: 0
  p2.bench.1.damage: 120
  p2.bench.2.damage: 120
---
playmat: 1
game: pokemon
name: Mega Greninja ex throws from the Active Spot, and may keep its Energy
p1:
  active: {card: Mega Greninja ex CRI 22, attached: [Water Energy, Water Energy]}
  bench: [Mega Greninja ex CRI 22]
  hand: [Water Energy, Water Energy]
p2: {active: Dragapult ex TWM 130, bench: [Dreepy TWM 128]}
moves:
  - {ability: Mortal Shuriken, of: p1.bench.1, refused: true, rule: P49}
  - {ability: Mortal Shuriken, of: p1.active, pick: [Water Energy, p2.bench.1]}
  - {attack: Ninja Spinner, pick: [no]}
expect:
  p2.bench.1.damage: 60
  p1.discard: [Water Energy]
  p2.active.damage: 120
  p1.active.attached: 2
---
playmat: 1
game: pokemon
name: Ignition Energy is three units on an Evolution Pokémon, for one turn
p1:
  active: Dudunsparce TEF 129
  bench: [{card: Snorlax SVP 122, attached: [Ignition Energy]}]
  hand: [Ignition Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Ignition Energy, onto: p1.active, expect: {p1.active.energy: 3, p1.bench.1.energy: 1}}
  - {attack: Land Crush}
expect: {p2.active.damage: 90, p1.discard: [Ignition Energy, Ignition Energy]}
---
playmat: 1
game: pokemon
name: Spiky Energy does nothing on the Bench
p1: {active: {card: Ninetales SSP 17, attached: [Fire Energy]}}
p2: {active: Snorlax SVP 122, bench: [{card: Dreepy TWM 128, attached: [Spiky Energy]}]}
moves:
  - {attack: Fire Soul}
expect: {p1.active.damage: 0, p2.bench.1.damage: 30}
---
playmat: 1
game: pokemon
name: Voltaic Lightning Energy adds nothing on another type
p1: {active: {card: Dragapult ex TWM 130, attached: [Voltaic Lightning Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Jet Headbutt}
expect: {p2.active.damage: 70}
---
playmat: 1
game: pokemon
name: Moltres has no bonus against other Pokémon
p1: {active: {card: Moltres PFL 14, attached: [Fire Energy]}}
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Fighting Wings}
expect: {p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: Koraidon ex has no bonus after a Knock Out by counters, and can't repeat Impact Blow
p1:
  active: {card: Koraidon ex ASC 121, attached: [Fighting Energy, Fighting Energy, Fighting Energy]}
  knocked_out: [{card: Budew PRE 4, by_attack_damage: false}]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Orichalcum Fang, expect: {p2.active.damage: 50}}
  - {end: turn}
  - {attack: Impact Blow, expect: {p2.active.damage: 250}}
  - {end: turn}
  - {attack: Impact Blow, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Team Rocket's Porygon2 counts Team Rocket's Supporters in its discard pile
p1:
  active:
    card: Team Rocket's Porygon2 DRI 154
    attached: [Water Energy, Water Energy, Water Energy]
  discard: [Team Rocket's Archer, Team Rocket's Archer, Team Rocket's Watchtower, Cheren]
p2: {active: Snorlax SVP 122, discard: [Team Rocket's Archer]}
moves:
  - {attack: R Command}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: Team Rocket's Archer follows the Knock Out of a Team Rocket's Pokémon
p1:
  active: Dreepy TWM 128
  hand: [Team Rocket's Archer, Potion]
  knocked_out: [Team Rocket's Porygon DRI 153]
p2: {active: Snorlax SVP 122, hand: 7}
moves:
  - {play: Team Rocket's Archer}
expect: {p1.hand: 5, p1.deck: 16, p2.hand: 3, p2.deck: 24}
---
playmat: 1
game: pokemon
name: Team Rocket's Archer follows no other Knock Out
p1: {active: Dreepy TWM 128, hand: [Team Rocket's Archer], knocked_out: [Budew PRE 4]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Team Rocket's Archer, refused: true, rule: P49}
---
playmat: 1
game: pokemon
name: Crustle takes damage from a Pokémon that is no Pokémon ex
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: Crustle DRI 12}
moves:
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: Pokémon Center Lady heals and cures
p1:
  active: {card: Snorlax SVP 122, damage: 70, conditions: [asleep, poisoned]}
  bench: [{card: Dreepy TWM 128, damage: 10}]
  hand: [Pokémon Center Lady]
p2: {active: Snorlax SVP 122}
moves:
  - {play: Pokémon Center Lady, pick: [p1.active]}
expect: {p1.active.damage: 10, p1.active.conditions: [], p1.bench.1.damage: 10}
---
playmat: 1
game: pokemon
name: Lisia's Appeal pulls in a Basic Pokémon and confuses it
p1: {active: Dreepy TWM 128, hand: [Lisia's Appeal]}
p2: {active: Snorlax SVP 122, bench: [Drakloak TWM 129, Pikachu ASC 55, Mareep CRI 27]}
moves:
  - {play: Lisia's Appeal, pick: [p2.bench.2], offered: [p2.bench.2, p2.bench.3]}
expect: {p2.active: Pikachu, p2.active.conditions: [confused]}
---
playmat: 1
game: pokemon
name: Kieran switches
p1: {active: Dreepy TWM 128, bench: [Snorlax SVP 122], hand: [Kieran]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Kieran, pick: [1]}
expect: {p1.active: Snorlax}
---
playmat: 1
game: pokemon
name: Kieran adds damage against a Pokémon ex
p1:
  active: {card: Dreepy TWM 128, attached: [Psychic Energy]}
  bench: [Snorlax SVP 122]
  hand: [Kieran]
p2: {active: Dragapult ex TWM 130}
moves:
  - {play: Kieran, pick: [2]}
  - {attack: Petty Grudge}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: Froslass reaches both players' Pokémon
p1: {active: Froslass TWM 53}
p2: {active: Rapidash DRI 30, bench: [Drakloak TWM 129, Dreepy TWM 128]}
moves:
  - {end: turn}
expect: {p1.active.damage: 0, p2.active.damage: 10, p2.bench.1.damage: 10, p2.bench.2.damage: 0}
---
playmat: 1
game: pokemon
name: Mega Froslass ex counts the opponent's hand
p1: {active: {card: Mega Froslass ex ASC 47, attached: [Water Energy]}, hand: 1}
p2: {active: Dragapult ex TWM 130, hand: 4}
moves:
  - {attack: Resentful Refrain}
expect: {p2.active.damage: 200}
---
playmat: 1
game: pokemon
name: Risky Ruins hurts each Basic Pokémon that is benched, but no Darkness Pokémon
stadium: {card: Risky Ruins, owner: p2}
p1:
  active: Snorlax SVP 122
  hand: [Dreepy TWM 128, Sneasel PRE 61, Buddy-Buddy Poffin]
  deck: [Pikachu ASC 55]
p2: {active: Snorlax SVP 122, hand: [Dreepy TWM 128]}
moves:
  - {play: Dreepy}
  - {play: Sneasel}
  - {play: Buddy-Buddy Poffin, pick: [Pikachu]}
  - {end: turn}
  - {play: Dreepy}
expect: {p1.bench.1.damage: 20, p1.bench.2.damage: 0, p1.bench.3.damage: 20, p2.bench.1.damage: 20}
---
playmat: 1
game: pokemon
name: Floatzel rests after Aqua Slash
p1: {active: {card: Floatzel DRI 58, attached: [Water Energy, Water Energy, Water Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Aqua Slash, expect: {p2.active.damage: 140}}
  - {end: turn}
  - {attack: Whirlpool, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Ting-Lu spares the Bench without a Stadium
p1: {active: {card: Ting-Lu TWM 110, attached: [Fighting Energy]}}
p2: {active: Kommo-o 30C 112, bench: [Dreepy TWM 128]}
moves:
  - {attack: Ground Crasher}
expect: {p2.active.damage: 30, p2.bench.1.damage: 0}
---
playmat: 1
game: pokemon
name: Mega Venusaur ex moves basic Grass Energy again and again, and heals itself
p1:
  active: {card: Mega Venusaur ex MEG 3, attached: [Grass Energy, Grass Energy], damage: 50}
  bench: [{card: Dreepy TWM 128, attached: [Grass Energy, Grass Energy, Fire Energy]}]
p2: {active: Dragapult ex TWM 130}
moves:
  - {ability: Solar Transfer, pick: [p1.bench.1]}
  - {ability: Solar Transfer, pick: [p1.bench.1]}
  - {attack: Jungle Dump}
expect: {p1.bench.1.attached: [Fire Energy], p1.active.damage: 20, p2.active.damage: 240}
---
playmat: 1
game: pokemon
name: Skeledirge counts both Benches
p1:
  active: {card: Skeledirge SSP 31, attached: [Fire Energy, Fire Energy]}
  bench: [Dreepy TWM 128]
p2: {active: Snorlax SVP 122, bench: [Dreepy TWM 128, Dreepy TWM 128]}
moves:
  - {attack: Torcherto}
expect: {p2.active.damage: 120}
---
playmat: 1
game: pokemon
name: Flutter Mane silences only the Active Pokémon, and only while Active
p1: {active: Rapidash DRI 30, bench: [Rapidash DRI 30], hand: [Boss's Orders]}
p2: {active: Flutter Mane TEF 78, bench: [Snorlax SVP 122]}
moves:
  - {ability: Hurried Gait, of: p1.active, refused: true, rule: P68}
  - {ability: Hurried Gait, of: p1.bench.1}
  - {play: Boss's Orders}
  - {ability: Hurried Gait, of: p1.active}
expect: {p1.hand: 2}
---
playmat: 1
game: pokemon
name: Iron Thorns ex silences its owner's Pokémon with a Rule Box too, and no others
p1:
  active: Iron Thorns ex TWM 77
  bench: [Teal Mask Ogerpon ex TWM 25, Rapidash DRI 30]
  hand: [Grass Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {ability: Teal Dance, refused: true, rule: P68}
  - {ability: Hurried Gait}
expect: {p1.hand: 2}
---
playmat: 1
game: pokemon
name: Prime Catcher pulls in with no Bench of its own
p1: {active: Dreepy TWM 128, hand: [Prime Catcher]}
p2: {active: Snorlax SVP 122, bench: [Pikachu ASC 55]}
moves:
  - {play: Prime Catcher}
expect: {p2.active: Pikachu, p1.active: Dreepy}
---
playmat: 1
game: pokemon
name: Espeon ex discards a card at random
p1: {active: {card: Espeon ex PRE 34, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}}
p2: {active: Dragapult ex TWM 130, hand: [Potion, Switch, Cheren]}
moves:
  - {attack: Psych Out, asks: []}
expect: {p2.active.damage: 160, p2.discard: 1, p2.hand: 3}
---
playmat: 1
game: pokemon
name: Espeon ex devolves all of their Pokémon into the deck
p1:
  active: {card: Espeon ex PRE 34, attached: [Grass Energy, Psychic Energy, Darkness Energy]}
  bench: [{card: Drakloak TWM 129, under: [Dreepy TWM 128]}]
p2:
  active: {card: Dragapult ex TWM 130, under: [Dreepy TWM 128, Drakloak TWM 129]}
  bench: [{card: Raichu ASC 56, under: [Pikachu ASC 55]}, Snorlax SVP 122]
moves:
  - {attack: Amazez}
expect:
  p2.active: Drakloak
  p2.bench: [Pikachu, Snorlax]
  p2.deck: 21
  p2.shuffles: 1
  p1.bench: [Drakloak]
---
playmat: 1
game: pokemon
name: Pecharunt poisons and holds, and adds nothing from the Bench
p1:
  active: {card: Pecharunt SVP 129, attached: [Darkness Energy, Darkness Energy]}
  bench: [Dreepy TWM 128]
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
  bench: [Dreepy TWM 128]
  hand: [Boss's Orders]
moves:
  - {attack: Poison Chain, expect: {p2.active.damage: 70}}
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - {play: Boss's Orders}
  - {end: turn}
expect: {p2.active.damage: 80}
---
playmat: 1
game: pokemon
name: Powerglass does nothing on the Bench
p1:
  active: Snorlax SVP 122
  bench: [{card: Dreepy TWM 128, attached: [Powerglass]}]
  discard: [Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {end: turn, asks: []}
expect: {p1.discard: [Fire Energy]}
---
playmat: 1
game: pokemon
name: Maractus holds, and does not explode on the Bench
p1:
  active: {card: Maractus JTG 8, attached: [Grass Energy]}
  bench: [{card: Maractus JTG 8, damage: 100}]
p2:
  active: {card: Ninetales SSP 17, attached: [Fire Energy, Fire Energy, Fire Energy]}
  bench: [Dreepy TWM 128]
moves:
  - {attack: Corner, expect: {p2.active.damage: 20}}
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - {attack: Fire Soul}
expect: {p2.prizes: 5, p2.active.damage: 20}
---
playmat: 1
game: pokemon
name: Archaludon ex gathers Metal Energy as it evolves, and sheds its Weakness for a turn
p1:
  active: {card: Duraludon SCR 106, attached: [Metal Energy]}
  bench: [Dreepy TWM 128]
  hand: [Archaludon ex SSP 130]
  discard: [Metal Energy, Metal Energy, Metal Energy, Fire Energy]
p2:
  active: {card: Growlithe DRI 27, attached: [Fire Energy]}
  bench: [{card: Growlithe DRI 27, attached: [Fire Energy]}]
moves:
  - play: Archaludon ex
    onto: p1.active
    pick: [yes, Metal Energy, Metal Energy]
    expect: {p1.active.attached: [Metal Energy, Metal Energy, Metal Energy]}
  - {attack: Metal Defender, expect: {p1.prizes: 5}}
  - {attack: Live Coal, expect: {p1.active.damage: 10}}
  - {end: turn}
  - {attack: Live Coal}
expect: {p1.active.damage: 30}
---
playmat: 1
game: pokemon
name: Drowzee sees their hand
p1: {active: {card: Drowzee SFA 16, attached: [Psychic Energy]}}
p2: {active: Snorlax SVP 122, hand: [Potion, Switch]}
moves:
  - {attack: Eerie Gaze, revealed: [Potion, Switch]}
expect: {p2.active.damage: 10}
---
playmat: 1
game: pokemon
name: Deino discards the top of their deck
p1: {active: {card: Deino SSP 117, attached: [Darkness Energy]}}
p2: {active: Snorlax SVP 122, deck: [Potion, Switch]}
moves:
  - {attack: Stomp Off}
expect: {p2.discard: [Potion], p2.hand: [Switch]}
---
playmat: 1
game: pokemon
name: Wo-Chien spares the Bench with four cards in its deck, and discards three
p1:
  active: {card: Wo-Chien SSP 15, attached: [Grass Energy, Grass Energy, Grass Energy]}
  deck: [Fire Energy, Potion, Switch, Cheren]
p2: {active: Dragapult ex TWM 130, bench: [Snorlax SVP 122]}
moves:
  - {attack: Hazardous Greed, expect: {p2.active.damage: 20, p2.bench.1.damage: 0}}
  - {end: turn}
  - {attack: Entangling Whip}
expect: {p2.active.damage: 150, p1.discard: [Potion, Switch, Cheren]}
---
playmat: 1
game: pokemon
name: Klawf discards an Energy for each heads
coins: [heads, tails, heads, heads]
p1: {active: {card: Klawf JTG 90, attached: [Fighting Energy, Fighting Energy]}}
p2:
  active: {card: Snorlax SVP 122, attached: [Fire Energy, Fire Energy, Fire Energy, Fire Energy]}
moves:
  - {attack: Snipping Pincers, expect: {p2.active.attached: 3}}
  - {end: turn}
  - {attack: Snipping Pincers}
expect: {p2.active.attached: 1}
---
playmat: 1
game: pokemon
name: Scream Tail ex bans Supporters in the second player's first turn
turn: 2
p1: {active: {card: Scream Tail ex, attached: [Psychic Energy]}}
p2: {active: Snorlax SVP 122, hand: [Cheren]}
moves:
  - {attack: Scream}
  - {play: Cheren, refused: true, rule: P111}
  - {end: turn}
  - {attack: Scream, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Scream Tail ex discards an Energy
p1: {active: {card: Scream Tail ex, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Fire Energy]}}
moves:
  - {attack: Crunch}
expect: {p2.active.damage: 120, p2.discard: [Fire Energy]}
---
playmat: 1
game: pokemon
name: Sacred Charm does nothing against a Pokémon with no Ability
p1: {active: {card: Dreepy TWM 128, attached: [Fire Energy, Psychic Energy]}}
p2: {active: {card: Snorlax SVP 122, attached: [Sacred Charm]}}
moves:
  - {attack: Bite}
expect: {p2.active.damage: 40}
---
playmat: 1
game: pokemon
name: Conkeldurr grows with its Fighting Energy, and adds 50 for each heads
coins: [heads, tails]
p1:
  active:
    card: Conkeldurr BLK 49
    attached: [Fighting Energy, Fighting Energy, Water Energy, Water Energy]
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Swing Around}
expect: {p1.active.hp: 220, p2.active.damage: 150}
---
playmat: 1
game: pokemon
name: Glalie counts their damage, and discards an Energy of its own
p1: {active: {card: Glalie TWM 52, attached: [Water Energy, Water Energy, Water Energy]}}
p2: {active: {card: Dragapult ex TWM 130, damage: 30}}
moves:
  - {attack: Damage Beat, expect: {p2.active.damage: 90}}
  - {end: turn}
  - {attack: Crazy Headbutt}
expect: {p2.active.damage: 230, p1.discard: [Water Energy]}
---
playmat: 1
game: pokemon
name: Miltank heals a Pokémon fully on two heads only
coins: [heads, tails, heads, heads]
p1:
  active: {card: Miltank MEG 106, attached: [Water Energy, Water Energy], damage: 10}
  bench: [{card: Snorlax SVP 122, damage: 150}]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Bellyful of Milk, expect: {p1.bench.1.damage: 150}}
  - {end: turn}
  - {attack: Bellyful of Milk, pick: [p1.bench.1]}
expect: {p1.bench.1.damage: 0, p1.active.damage: 10}
---
playmat: 1
game: pokemon
name: Nosepass rests after tails
coins: [heads, tails]
p1:
  active: {card: Nosepass TWM 101, attached: [Fighting Energy, Fighting Energy, Fighting Energy]}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Power Rush}
  - {end: turn}
  - {attack: Power Rush, expect: {p2.active.damage: 120}}
  - {end: turn}
  - {attack: Power Rush, refused: true, rule: P70}
---
playmat: 1
game: pokemon
name: Annihilape confuses itself
p1: {active: {card: Annihilape SSP 100, attached: [Fighting Energy]}}
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Tantrum}
expect: {p2.active.damage: 130, p1.active.conditions: [confused]}
---
playmat: 1
game: pokemon
name: Dark Bell spares a Darkness Pokémon
p1: {active: Snorlax SVP 122, hand: [Dark Bell]}
p2: {active: Sneasel PRE 61}
moves:
  - {play: Dark Bell}
expect: {p1.active.conditions: [confused], p2.active.conditions: []}
---
playmat: 1
game: pokemon
name: Brilliant Blender discards up to 5 cards from the deck
p1: {active: Snorlax SVP 122, hand: [Brilliant Blender], deck: [Potion, Dreepy TWM 128, Switch]}
p2: {active: Snorlax SVP 122}
moves:
  - {play: Brilliant Blender, pick: [Dreepy, Switch, done]}
expect: {p1.discard: [Brilliant Blender, Dreepy, Switch], p1.deck: [Potion], p1.shuffles: 1}
---
playmat: 1
game: pokemon
name: Smoochum attaches two basic Psychic Energy to one Benched Pokémon
p1:
  active: Smoochum SSP 75
  bench: [Dreepy TWM 128, Snorlax SVP 122]
  deck: [Psychic Energy, Psychic Energy, Psychic Energy, Fire Energy]
p2: {active: Snorlax SVP 122}
moves:
  - {attack: Delightful Kiss, pick: [Psychic Energy, Psychic Energy, p1.bench.2]}
expect:
  p1.bench.2.attached: [Psychic Energy, Psychic Energy]
  p1.deck: [Psychic Energy, Fire Energy]
  p1.shuffles: 1
---
playmat: 1
game: pokemon
name: Orthworm ex holds
p1:
  active: {card: Orthworm ex, attached: [Water Energy, Water Energy, Water Energy, Water Energy]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Water Energy]}, bench: [Dreepy TWM 128]}
moves:
  - {attack: Rock Tomb, expect: {p2.active.damage: 150}}
  - {retreat: p2.bench.1, refused: true, rule: P110}
---
playmat: 1
game: pokemon
name: Heatran burns its attacker
coins: [tails]
p1: {active: {card: Dreepy TWM 128, attached: [Psychic Energy]}}
p2: {active: Heatran TWM 123}
moves:
  - {attack: Petty Grudge}
expect: {p1.active.conditions: [burned], p1.active.damage: 20}
---
playmat: 1
game: pokemon
name: Duraludon counts its own damage
p1:
  active:
    card: Duraludon SCR 106
    attached: [Metal Energy, Metal Energy, Metal Energy]
    damage: 30
p2: {active: Dragapult ex TWM 130}
moves:
  - {attack: Raging Hammer}
expect: {p2.active.damage: 110}
