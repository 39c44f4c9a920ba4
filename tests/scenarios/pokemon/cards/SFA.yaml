playmat: 1
name: Wood Hammer hurts its user, with no bonus on that part
game: pokemon
p1:
  active:
    card: Tapu Bulu SFA 6
    attached: [Grass Energy, Grass Energy, Grass Energy, Grass Energy]
  hand: [Black Belt's Training]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Black Belt's Training
  - attack: Wood Hammer
expect:
  p2.active.damage: 260
  p1.active.damage: 30
---
playmat: 1
name: Come and Get You benches three Duskull at most, and nobody else
game: pokemon
p1:
  active: {card: Duskull SFA 18, attached: [Psychic Energy]}
  discard: [Duskull SFA 18, Duskull SFA 18, Duskull SFA 18, Duskull PRE 35, Dusclops SFA 19,
    Dreepy TWM 128]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Come and Get You
    pick: [Duskull, Duskull, Duskull]
    offered: [Duskull, done]
expect:
  p1.bench: [Duskull, Duskull, Duskull]
  p1.discard: [Duskull, Dusclops, Dreepy]
---
playmat: 1
name: Come and Get You may bring back none
game: pokemon
p1:
  active: {card: Duskull SFA 18, attached: [Psychic Energy]}
  discard: [Duskull SFA 18]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Come and Get You
    pick: [done]
expect:
  p1.bench: []
  to_move: p2
---
playmat: 1
name: Come and Get You stops at a full Bench
game: pokemon
p1:
  active: {card: Duskull SFA 18, attached: [Psychic Energy]}
  bench: [Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128, Dreepy TWM 128]
  discard: [Duskull SFA 18, Duskull SFA 18]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Come and Get You
    pick: [Duskull]
expect:
  p1.bench: 5
  p1.discard: [Duskull]
---
playmat: 1
name: Come and Get You leaves their Duskull alone
game: pokemon
p1:
  active: {card: Duskull SFA 18, attached: [Psychic Energy]}
p2:
  active: Dragapult ex TWM 130
  discard: [Duskull SFA 18]
moves:
  - attack: Come and Get You
expect:
  p1.bench: []
  p2.bench: []
  p2.discard: [Duskull]
---
playmat: 1
name: Dusclops trades itself for five counters, even on a Benched Tera Pokémon
game: pokemon
p1:
  active: Snorlax SSP 144
  bench:
    - {card: Dusclops SFA 19, under: [Duskull SFA 18], attached: [Psychic Energy]}
p2:
  active: Snorlax SSP 144
  bench: [Teal Mask Ogerpon ex TWM 25]
moves:
  - ability: Cursed Blast
    pick: [p2.bench.1]
    offered: [p2.active, p2.bench.1]
expect:
  p2.bench.1.damage: 50
  p1.bench: []
  p1.discard: [Dusclops, Duskull, Psychic Energy]
  p2.prizes: 5
  to_move: p1
---
playmat: 1
name: Dusknoir blasts from the Active Spot, with no Weakness, and its successor attacks
game: pokemon
p1:
  active: Dusknoir SFA 20
  bench:
    - Budew PRE 4
    - {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: Lucario ex SCR 82
moves:
  - ability: Cursed Blast
    pick: [p2.active, p1.bench.2]
    expect: {p2.active.damage: 130, p1.active.card: Dragapult ex, p2.prizes: 5}
  - attack: Jet Headbutt
expect:
  p2.active.damage: 200
---
playmat: 1
name: Cursed Blast goes through Flower Curtain, and both players take a prize
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dusclops SFA 19]
p2:
  active: Shaymin DRI 10
  bench: [Abra MEG 54]
moves:
  - ability: Cursed Blast
    pick: [p2.bench.1]
expect:
  p2.bench: []
  p1.prizes: 5
  p2.prizes: 5
---
playmat: 1
name: Cursed Blast gives away their last prize
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dusknoir SFA 20]
p2:
  active: Dragapult ex TWM 130
  prizes: 1
moves:
  - ability: Cursed Blast
expect:
  winner: p2
---
playmat: 1
name: Cursed Blast for both last prizes is a draw
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dusknoir SFA 20]
  prizes: 1
p2:
  active: Snorlax SSP 144
  bench: [Abra MEG 54]
  prizes: 1
moves:
  - ability: Cursed Blast
    pick: [p2.bench.1]
expect:
  winner: draw
---
playmat: 1
name: Shadow Bind holds the defender for one turn
game: pokemon
p1:
  active: {card: Dusknoir SFA 20, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  bench: [Dreepy TWM 128]
moves:
  - attack: Shadow Bind
    expect: {p2.active.damage: 150}
  - {retreat: p2.bench.1, refused: true, rule: P110}
  - end: turn
  - end: turn
  - retreat: p2.bench.1
expect:
  p2.active.card: Dreepy
---
playmat: 1
name: Shadow Bind does not hold the successor of a Pokémon that it fells
game: pokemon
p1:
  active: {card: Dusknoir SFA 20, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
p2:
  active: Dreepy TWM 128
  bench: [Budew PRE 4, Drakloak TWM 129]
moves:
  - attack: Shadow Bind
  - retreat: p2.bench.1
expect:
  p2.active.card: Drakloak
---
playmat: 1
name: Flip the Script draws three after a loss, for one Fezandipiti and for one turn
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: Abra MEG 54
  bench: [Fezandipiti ex SFA 38, Fezandipiti ex SFA 38]
moves:
  - attack: Jet Headbutt
  - ability: Flip the Script
    of: p2.bench.1
    expect: {p2.hand: 4}
  - {ability: Flip the Script, of: p2.bench.1, refused: true, rule: P66}
  - {ability: Flip the Script, of: p2.active, refused: true, rule: P66}
  - end: turn
  - end: turn
  - {ability: Flip the Script, refused: true, rule: P49}
---
playmat: 1
name: Flip the Script counts a loss to counters, for a Fezandipiti benched afterwards
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Dusclops SFA 19]
p2:
  active: Snorlax SSP 144
  bench: [Abra MEG 54]
  hand: [Fezandipiti ex SFA 38]
  prizes: [Fire Energy, Fire Energy]
moves:
  - ability: Cursed Blast
    pick: [p2.bench.1]
  - end: turn
  - play: Fezandipiti ex
  - ability: Flip the Script
expect:
  p2.hand: [Fire Energy, Water Energy, Water Energy, Water Energy, Water Energy]
---
playmat: 1
name: A Dusclops that blasts itself sets off Flip the Script for neither player
game: pokemon
p1:
  active: Fezandipiti ex SFA 38
  bench: [Dusclops SFA 19]
p2:
  active: Fezandipiti ex SFA 38
moves:
  - ability: Cursed Blast
  - {ability: Flip the Script, refused: true, rule: P49}
  - end: turn
  - {ability: Flip the Script, refused: true, rule: P49}
  - end: turn
  - {ability: Flip the Script, refused: true, rule: P49}
---
playmat: 1
name: A loss to Poison between turns does not set off Flip the Script
game: pokemon
p1:
  active: Snorlax SSP 144
p2:
  active: {card: Abra MEG 54, damage: 40, conditions: [poisoned]}
  bench: [Fezandipiti ex SFA 38]
moves:
  - end: turn
    expect: {p1.prizes: 5}
  - {ability: Flip the Script, refused: true, rule: P49}
---
playmat: 1
name: Cruel Arrow at the Active Pokémon meets Weakness
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Dusknoir SFA 20
  bench: [Munkidori TWM 95]
moves:
  - attack: Cruel Arrow
    pick: [p2.active]
    offered: [p2.active, p2.bench.1]
expect:
  p2.active.card: Munkidori
  p1.prizes: 5
---
playmat: 1
name: Cruel Arrow at the Bench meets none, and spares the Active Pokémon
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Dusknoir SFA 20
  bench: [Munkidori TWM 95]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.1]
expect:
  p2.bench.1.damage: 100
  p2.active.damage: 0
---
playmat: 1
name: Cruel Arrow is lost on a Benched Tera Pokémon
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy]
p2:
  active: Snorlax SSP 144
  bench: [Dragapult ex TWM 130]
moves:
  - attack: Cruel Arrow
    pick: [p2.bench.1]
expect:
  p2.bench.1.damage: 0
  p2.active.damage: 0
---
playmat: 1
name: Subjugating Chains brings up a Darkness Pokémon, Poisoned, once for all Pecharunt
game: pokemon
p1:
  active: {card: Snorlax SSP 144, conditions: [asleep]}
  bench:
    - Pecharunt ex SFA 39
    - Pecharunt ex SFA 39
    - N's Zoroark ex JTG 98
    - Yveltal MEG 88
    - {card: Munkidori TWM 95, attached: [Darkness Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Subjugating Chains
    of: p1.bench.1
    pick: [p1.bench.4]
    offered: [p1.bench.3, p1.bench.4]
    expect:
      p1.active.card: Yveltal
      p1.active.conditions: [poisoned]
      p1.bench.4.conditions: []
      p2.active.conditions: []
  - {ability: Subjugating Chains, of: p1.bench.2, refused: true, rule: P66}
  - retreat: p1.bench.3
expect:
  p1.active.card: N's Zoroark ex
  p1.active.conditions: []
---
playmat: 1
name: An Active Pecharunt can chain itself out
game: pokemon
p1:
  active: Pecharunt ex SFA 39
  bench: [N's Zorua JTG 97]
p2:
  active: Dragapult ex TWM 130
moves:
  - ability: Subjugating Chains
  - end: turn
expect:
  p1.active.card: N's Zorua
  p1.active.damage: 10
---
playmat: 1
name: Subjugating Chains needs a Benched Darkness Pokémon that is no Pecharunt
game: pokemon
p1:
  active: Yveltal MEG 88
  bench: [Pecharunt ex SFA 39, Munkidori TWM 95]
p2:
  active: Dragapult ex TWM 130
moves:
  - {ability: Subjugating Chains, refused: true, rule: P50}
---
playmat: 1
name: Irritated Outburst counts the prizes that they have taken
game: pokemon
p1:
  active: {card: Pecharunt ex SFA 39, attached: [Darkness Energy, Darkness Energy]}
  prizes: 5
p2:
  active: Dragapult ex TWM 130
  prizes: 2
moves:
  - attack: Irritated Outburst
expect:
  p2.active.damage: 240
---
playmat: 1
name: Irritated Outburst before they have taken any
game: pokemon
p1:
  active: {card: Pecharunt ex SFA 39, attached: [Darkness Energy, Darkness Energy]}
  prizes: 3
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Irritated Outburst
expect:
  p2.active.damage: 0
  to_move: p2
---
playmat: 1
name: Genesect with a Tool bars their ACE SPEC cards, Trainer and Energy, and nothing else
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Secret Box, Unfair Stamp, Enriching Energy, Cheren, Fire Energy, Fire Energy]
  knocked_out: [Abra MEG 54]
p2:
  active: Snorlax SSP 144
  bench:
    - {card: Genesect SFA 40, attached: [Air Balloon]}
moves:
  - {play: Secret Box, refused: true}
  - {play: Unfair Stamp, refused: true}
  - {play: Enriching Energy, onto: p1.active, refused: true}
  - play: Cheren
  - play: Fire Energy
    onto: p1.active
expect:
  p1.active.attached: [Fire Energy]
---
playmat: 1
name: Genesect bars nothing without a Tool of its own
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Enriching Energy]
p2:
  active: {card: Snorlax SSP 144, attached: [Air Balloon]}
  bench:
    - {card: Genesect SFA 40, attached: [Psychic Energy]}
moves:
  - play: Enriching Energy
    onto: p1.active
expect:
  p1.hand: 4
---
playmat: 1
name: Genesect does not bar its own player
game: pokemon
p1:
  active: {card: Genesect SFA 40, attached: [Air Balloon]}
  hand: [Enriching Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Enriching Energy
    onto: p1.active
expect:
  p1.hand: 4
---
playmat: 1
name: Genesect still has its Tool under Jamming Tower, but not after Ruffian
game: pokemon
stadium: Jamming Tower
p1:
  active: Snorlax SSP 144
  hand: [Enriching Energy, Ruffian]
p2:
  active: {card: Genesect SFA 40, attached: [Air Balloon]}
moves:
  - {play: Enriching Energy, onto: p1.active, refused: true}
  - play: Ruffian
  - play: Enriching Energy
    onto: p1.active
expect:
  p1.hand: 4
---
playmat: 1
name: Binding Mochi adds 40 for a Poisoned holder, before Weakness
game: pokemon
p1:
  active: Pecharunt ex SFA 39
  bench:
    - {card: N's Zorua JTG 97, attached: [Darkness Energy, Binding Mochi]}
p2:
  active: Dusknoir SFA 20
moves:
  - ability: Subjugating Chains
  - attack: Scratch
expect:
  p2.active.damage: 120
  p1.active.damage: 10
---
playmat: 1
name: Binding Mochi adds nothing unless the holder itself is Poisoned
game: pokemon
p1:
  active: {card: N's Zorua JTG 97, attached: [Darkness Energy, Binding Mochi], conditions: [burned]}
p2:
  active: {card: Dragapult ex TWM 130, conditions: [poisoned]}
moves:
  - attack: Scratch
expect:
  p2.active.damage: 30
---
playmat: 1
name: Binding Mochi adds nothing from the Bench
game: pokemon
p1:
  active: {card: N's Zorua JTG 97, attached: [Darkness Energy], conditions: [poisoned]}
  bench:
    - {card: Yveltal MEG 88, attached: [Binding Mochi]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Scratch
expect:
  p2.active.damage: 20
---
playmat: 1
name: Binding Mochi adds to a copied attack, but not to its shot at the Bench
game: pokemon
p1:
  active:
    card: N's Zoroark ex JTG 98
    attached: [Darkness Energy, Darkness Energy, Binding Mochi]
    conditions: [poisoned]
  bench: [N's Darmanitan JTG 27]
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144]
moves:
  - attack: Night Joker
    pick: [Flamebody Cannon]
expect:
  p2.active.damage: 130
  p2.bench.1.damage: 90
---
playmat: 1
name: Binding Mochi adds to Cruel Arrow at the Active Pokémon
game: pokemon
p1:
  active:
    card: Fezandipiti ex SFA 38
    attached: [Darkness Energy, Darkness Energy, Darkness Energy, Binding Mochi]
    conditions: [poisoned]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Cruel Arrow
expect:
  p2.active.damage: 140
---
playmat: 1
name: Night Stretcher brings back one Pokémon or one basic Energy
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Night Stretcher, Night Stretcher]
  discard: [Dragapult ex TWM 130, Dreepy TWM 128, Fire Energy, Enriching Energy, Switch]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Night Stretcher
    pick: [Dragapult ex]
    offered: [Dragapult ex, Dreepy, Fire Energy]
    expect: {p1.hand: [Night Stretcher, Dragapult ex]}
  - play: Night Stretcher
    pick: [Fire Energy]
expect:
  p1.hand: [Dragapult ex, Fire Energy]
---
playmat: 1
name: Night Stretcher needs something of its player's to bring back
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Night Stretcher]
  discard: [Enriching Energy, Switch]
p2:
  active: Dragapult ex TWM 130
  discard: [Dreepy TWM 128]
moves:
  - {play: Night Stretcher, refused: true, rule: P50}
---
playmat: 1
name: Subjugating Chains pulls a Pokémon out of Shadow Bind
game: pokemon
p1:
  active: {card: Dusknoir SFA 20, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
p2:
  active: N's Zoroark ex JTG 98
  bench: [Pecharunt ex SFA 39, N's Zorua JTG 97]
moves:
  - attack: Shadow Bind
  - ability: Subjugating Chains
expect:
  p2.active.card: N's Zorua
---
playmat: 1
name: Flip the Script counts a Benched Pokémon lost to Phantom Dive
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
p2:
  active: Hydrapple ex SCR 14
  bench: [Applin TWM 17]
  hand: [Fezandipiti ex SFA 38]
moves:
  - attack: Phantom Dive
  - play: Fezandipiti ex
  - ability: Flip the Script
expect:
  p2.hand: 4
---
playmat: 1
name: Flip the Script does not count a Pokémon that fell to its own recoil
game: pokemon
p1:
  active:
    card: Tapu Bulu SFA 6
    attached: [Grass Energy, Grass Energy, Grass Energy, Grass Energy]
    damage: 110
  bench: [Fezandipiti ex SFA 38]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Wood Hammer
  - end: turn
  - {ability: Flip the Script, refused: true, rule: P49}
expect:
  p2.prizes: 5
---
playmat: 1
name: Plasma Bane makes Trifrost cost one Energy
game: pokemon
p1:
  active: {card: Kyurem SFA 47, attached: [Grass Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144, Mega Venusaur ex MEG 3]
  discard: [Colress's Tenacity SFA 57]
moves:
  - attack: Trifrost
expect:
  p2.active.damage: 110
  p2.bench.1.damage: 110
  p2.bench.2.damage: 110
  p1.active.energy: 0
---
playmat: 1
name: Trifrost has its full cost without Colress
game: pokemon
p1:
  active: {card: Kyurem SFA 47, attached: [Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Trifrost, refused: true, rule: P42}
---
playmat: 1
name: Colress's Tenacity finds a Stadium and an Energy
game: pokemon
p1:
  active: Snorlax SSP 144
  deck: [Festival Grounds, Grass Energy, Grass Energy]
  hand: [Colress's Tenacity SFA 57]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Colress's Tenacity, pick: [Grass Energy, Festival Grounds]}
expect:
  p1.hand: [Grass Energy, Festival Grounds]
---
playmat: 1
name: Xerosic's Machinations leaves them three cards of their choice
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Xerosic's Machinations SFA 64]
p2:
  active: Dragapult ex TWM 130
  hand: [Grass Energy, Grass Energy, Fire Energy, Fire Energy, Switch]
moves:
  - {play: Xerosic's Machinations, pick: [Grass Energy, Switch], asks: p2}
expect:
  p2.hand: [Grass Energy, Fire Energy, Fire Energy]
---
playmat: 1
name: Xerosic's Machinations does nothing to three cards
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Xerosic's Machinations SFA 64]
p2:
  active: Dragapult ex TWM 130
  hand: 3
moves:
  - {play: Xerosic's Machinations, refused: true, rule: P50}
---
playmat: 1
name: Daydream ends their turn when they attach
game: pokemon
p1:
  active: {card: Hypno SFA 17, attached: [Psychic Energy, Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Daydream
  - {play: Water Energy, onto: p2.active}
expect:
  to_move: p1
---
playmat: 1
name: Mischievous Tentacles may have their deck shuffled
game: pokemon
p1:
  active: {card: Inkay SFA 33, attached: [Water Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - {attack: Mischievous Tentacles, pick: [yes]}
expect:
  p2.shuffles: 1
---
playmat: 1
name: "Poké Vital A heals 150, and can't be taken back"
game: pokemon
p1:
  active: {card: Morpeko 30C 61, attached: [Lightning Energy]}
  bench: [{card: Dragapult ex TWM 130, damage: 200}]
  deck: [Poké Vital A SFA 62, Poké Vital A SFA 62, Switch, Dreepy TWM 128]
  hand: [Poké Vital A SFA 62]
p2:
  active: Dragapult ex TWM 130
moves:
  - play: Poké Vital A
  - attack: Select a Snack
expect:
  p1.bench.1.damage: 50
  p1.hand: [Switch]
---
playmat: 1
name: Neutralization Zone shields either side's small Pokémon from a Pokémon ex
game: pokemon
stadium: {card: Neutralization Zone SFA 60, owner: p2}
p1:
  active: Snorlax SSP 144
p2:
  active: {card: Dragapult ex TWM 130, attached: [Water Energy]}
moves:
  - end: turn
  - attack: Jet Headbutt
expect:
  p1.active.damage: 0
---
playmat: 1
name: Compound Eyes and Lightning Energy both add to Shocking Web
game: pokemon
p1:
  active: {card: Galvantula SFA 2, attached: [Grass Energy, Lightning Energy]}
p2:
  active: Mega Kangaskhan ex MEG 104
moves:
  - attack: Shocking Web
expect:
  p2.active.damage: 180
---
playmat: 1
name: Shocking Web is plain without Lightning Energy, against no Ability
game: pokemon
p1:
  active: {card: Galvantula SFA 2, attached: [Grass Energy, Grass Energy]}
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Shocking Web
expect:
  p2.active.damage: 50
---
playmat: 1
name: Power Shot discards a Grass Energy from the hand
game: pokemon
p1:
  active: {card: Decidueye SFA 5, attached: [Grass Energy]}
  hand: [Grass Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Power Shot
expect:
  p2.active.damage: 170
  p1.hand: [Water Energy]
---
playmat: 1
name: Power Shot does nothing without one
game: pokemon
p1:
  active: {card: Decidueye SFA 5, attached: [Grass Energy]}
  hand: [Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - attack: Power Shot
expect:
  p2.active.damage: 0
  p1.hand: [Water Energy]
---
playmat: 1
name: Battle-Hardened attaches two Fighting Energy besides the turn's own
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Bloodmoon Ursaluna SFA 25, Fighting Energy, Fighting Energy, Fighting Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Bloodmoon Ursaluna, pick: [yes, Fighting Energy, Fighting Energy]}
  - {play: Fighting Energy, onto: p1.bench.1}
expect:
  p1.bench.1.energy: 3
---
playmat: 1
name: Mad Bite adds 30 for each counter
game: pokemon
p1:
  active: {card: Bloodmoon Ursaluna SFA 25, attached: [Fighting Energy, Fighting Energy, Fighting Energy]}
p2:
  active: {card: Dragapult ex TWM 130, damage: 30}
moves:
  - attack: Mad Bite
expect:
  p2.active.damage: 220
---
playmat: 1
name: Colluding Tentacles does nothing without Xerosic's Machinations
game: pokemon
p1:
  active: {card: Malamar SFA 34, attached: [Darkness Energy]}
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144]
moves:
  - attack: Colluding Tentacles
expect:
  p2.active: Dragapult ex
  p2.active.damage: 0
---
playmat: 1
name: Colluding Tentacles pulls in and hits after Xerosic's Machinations
game: pokemon
p1:
  active: {card: Malamar SFA 34, attached: [Darkness Energy]}
  hand: [Xerosic's Machinations]
p2:
  active: Dragapult ex TWM 130
  bench: [Snorlax SSP 144]
  hand: 4
moves:
  - play: Xerosic's Machinations
  - attack: Colluding Tentacles
expect:
  p2.active: Snorlax
  p2.active.damage: 120
---
playmat: 1
name: Oh No You Don't saves a Prize card beside Pecharunt ex
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
p2:
  active: {card: Munkidori ex SFA 37, damage: 200}
  bench: [Pecharunt ex SFA 39]
moves:
  - attack: Jet Headbutt
expect:
  p1.prizes: 5
---
playmat: 1
name: ACE Nullifier bars their ACE SPEC cards while Genesect holds a Tool
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Hero's Cape]
p2:
  active: Dragapult ex TWM 130
  bench: [{card: Genesect SFA 40, attached: [Rescue Board]}]
moves:
  - {play: Hero's Cape, onto: p1.active, refused: true}
---
playmat: 1
name: ACE Nullifier bars nothing without a Tool
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Hero's Cape]
p2:
  active: Dragapult ex TWM 130
  bench: [Genesect SFA 40]
moves:
  - {play: Hero's Cape, onto: p1.active}
expect:
  p1.active.hp: 250
---
playmat: 1
name: Unnerve keeps Fraxure on the Bench against Boss's Orders
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Boss's Orders]
p2:
  active: Dragapult ex TWM 130
  bench: [Fraxure SFA 45, Dreepy TWM 128]
moves:
  - {play: Boss's Orders, pick: [p2.bench.1]}
expect:
  p2.active: Dragapult ex
---
playmat: 1
name: Cassiopeia waits until it is the last card in the hand
game: pokemon
p1:
  active: Snorlax SSP 144
  hand: [Cassiopeia, Fire Energy]
  deck: [Switch, Grass Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Cassiopeia, refused: true, rule: P49}
  - {play: Fire Energy, onto: p1.active}
  - {play: Cassiopeia, pick: [Switch, Grass Energy]}
expect:
  p1.hand: [Switch, Grass Energy]
---
playmat: 1
name: Janine's Secret Art poisons the Active Pokémon that it attaches to, and wakes Shadowy Envoy
game: pokemon
p1:
  active: Brute Bonnet TWM 118
  bench: [Crobat SFA 29, Snorlax SSP 144]
  hand: [Janine's Secret Art]
  deck: [Darkness Energy, Darkness Energy, Water Energy, Water Energy, Water Energy, Water Energy, Water Energy, Water Energy, Water Energy, Water Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {ability: Shadowy Envoy, refused: true}
  - {play: Janine's Secret Art, pick: [p1.active, p1.bench.1, Darkness Energy, Darkness Energy]}
  - ability: Shadowy Envoy
expect:
  p1.active.attached: [Darkness Energy]
  p1.bench.1.attached: [Darkness Energy]
  p1.active.conditions: [poisoned]
  p1.bench.1.conditions: []
  p1.hand: 8
  p1.shuffles: 1
---
playmat: 1
name: Janine's Secret Art does not poison an Active Pokémon that got no Energy
game: pokemon
p1:
  active: Brute Bonnet TWM 118
  bench: [Crobat SFA 29]
  hand: [Janine's Secret Art]
  deck: [Darkness Energy, Water Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {play: Janine's Secret Art, pick: [p1.bench.1, p1.active, Darkness Energy]}
expect:
  p1.bench.1.attached: [Darkness Energy]
  p1.active.conditions: []
---
playmat: 1
name: Academy at Night puts a card from the hand on top of the deck, once a turn
game: pokemon
stadium: {card: Academy at Night, owner: p2}
p1:
  active: Snorlax SSP 144
  hand: [Switch, Fire Energy]
p2:
  active: Dragapult ex TWM 130
moves:
  - {use: stadium, pick: [Switch], revealed: []}
  - {use: stadium, refused: true}
expect:
  p1.deck.1: Switch
  p1.hand: [Fire Energy]
---
playmat: 1
name: King's Order benches Evolution Pokémon, but not one that only Zero to Hero brings
game: pokemon
p1: {active: {card: Kingdra ex SFA 12, attached: [Water Energy]}, discard: [Feraligatr TEF 41, Palafin ex TWM 61]}
p2: {active: Mega Dragonite ex ASC 152}
moves: [{attack: King's Order, pick: [Feraligatr], offered: [Feraligatr, done]}]
expect: {p1.bench: [Feraligatr]}
---
playmat: 1
name: Crescent Purge turns a face-down Prize card over for 80 more
game: pokemon
p1:
  active: {card: Cresselia SFA 21, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
  prizes: [Switch, Cheren, Dawn]
  face_up_prizes: [1]
p2: {active: Mega Dragonite ex ASC 152}
moves: [{attack: Crescent Purge, pick: [yes, 3], offered: [yes, no, 2, 3]}]
expect: {p2.active.damage: 160, p1.face_up_prizes: [Switch, Dawn], p1.prizes: 3}
---
playmat: 1
name: Crescent Purge adds nothing once every Prize card is face up
game: pokemon
p1:
  active: {card: Cresselia SFA 21, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
  prizes: [Switch, Cheren]
  face_up_prizes: [1, 2]
p2: {active: Mega Dragonite ex ASC 152}
moves: [{attack: Crescent Purge}]
expect: {p2.active.damage: 80}
---
playmat: 1
name: A face-up Prize card is taken like any other
game: pokemon
p1:
  active: {card: Cresselia SFA 21, attached: [Psychic Energy, Psychic Energy, Psychic Energy]}
  prizes: [Switch, Cheren]
  face_up_prizes: [1]
p2: {active: Dreepy TWM 128, bench: [Dreepy TWM 128]}
moves: [{attack: Crescent Purge, pick: [no]}]
expect: {p1.hand: [Switch], p1.face_up_prizes: [], p1.prizes: [Cheren]}
