playmat: 1
game: pokemon
set: FO
name: Fossil
released: 1999-10-10
cards:
  - name: Aerodactyl
    printings: [FO 1, FO 16]
    stage: 1
    evolves_from: Mysterious Fossil
    types: [fighting]
    hp: 60
    weakness: grass
    resistance: fighting
    retreat: 2
    abilities:
      - name: Prehistoric Power
    attacks:
      - {name: Wing Attack, cost: CCC, damage: 30}
    unsupported: true

  - name: Articuno
    printings: [FO 2, FO 17]
    types: [water]
    hp: 70
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Freeze Dry, cost: WWW, damage: 30}
      - {name: Blizzard, cost: WWWW, damage: 50}
    unsupported: true

  - name: Ditto
    printings: [FO 3, FO 18]
    types: [colorless]
    hp: 50
    weakness: fighting
    resistance: psychic
    retreat: 1
    abilities:
      - name: Transform
    unsupported: true

  - name: Dragonite
    printings: [FO 4, FO 19]
    stage: 2
    evolves_from: Dragonair
    types: [colorless]
    hp: 100
    resistance: fighting
    retreat: 1
    abilities:
      - name: Step In
    attacks:
      - {name: Slam, cost: CCCC, damage: 40x}
    unsupported: true

  - name: Gengar
    printings: [FO 5, FO 20]
    stage: 2
    evolves_from: Haunter
    types: [psychic]
    hp: 80
    resistance: fighting
    retreat: 1
    abilities:
      - name: Curse
    attacks:
      - {name: Dark Mind, cost: PPP, damage: 30}
    unsupported: true

  - name: Haunter
    printings: [FO 6, FO 21]
    stage: 1
    evolves_from: Gastly
    types: [psychic]
    hp: 50
    resistance: fighting
    abilities:
      - name: Transparency
    attacks:
      - {name: Nightmare, cost: PC, damage: 10}
    unsupported: true

  - name: Hitmonlee
    printings: [FO 7, FO 22]
    types: [fighting]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Stretch Kick, cost: FF}
      - {name: High Jump Kick, cost: FFF, damage: 50}
    unsupported: true

  - name: Hypno
    printings: [FO 8, FO 23]
    stage: 1
    evolves_from: Drowzee
    types: [psychic]
    hp: 90
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Prophecy, cost: P}
      - {name: Dark Mind, cost: PPP, damage: 30}
    unsupported: true

  - name: Kabutops
    printings: [FO 9, FO 24]
    stage: 2
    evolves_from: Kabuto
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Sharp Sickle, cost: FF, damage: 30}
      - {name: Absorb, cost: FFFF, damage: 40}
    unsupported: true

  - name: Lapras
    printings: [FO 10, FO 25]
    types: [water]
    hp: 80
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Water Gun, cost: W, damage: 10+}
      - {name: Confuse Ray, cost: WW, damage: 10}
    unsupported: true

  - name: Magneton
    printings: [FO 11, FO 26]
    stage: 1
    evolves_from: Magnemite
    types: [lightning]
    hp: 80
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Sonicboom, cost: LC, damage: 20}
      - {name: Selfdestruct, cost: LLLL, damage: 100}
    unsupported: true

  - name: Moltres
    printings: [FO 12, FO 27]
    types: [fire]
    hp: 70
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Wildfire, cost: R}
      - {name: Dive Bomb, cost: RRRR, damage: 80}
    unsupported: true

  - name: Muk
    printings: [FO 13, FO 28]
    stage: 1
    evolves_from: Grimer
    types: [grass]
    hp: 70
    weakness: psychic
    retreat: 2
    abilities:
      - name: Toxic Gas
    attacks:
      - {name: Sludge, cost: GGG, damage: 30}
    unsupported: true

  - name: Raichu
    printings: [FO 14, FO 29]
    stage: 1
    evolves_from: Pikachu
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Gigashock, cost: LLLL, damage: 30}
    unsupported: true

  - name: Zapdos
    printings: [FO 15, FO 30]
    types: [lightning]
    hp: 80
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Thunderstorm, cost: LLLL, damage: 40}
    unsupported: true

  - name: Arbok
    printings: [FO 31]
    stage: 1
    evolves_from: Ekans
    types: [grass]
    hp: 60
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Terror Strike, cost: G, damage: 10}
      - {name: Poison Fang, cost: GGC, damage: 20}
    unsupported: true

  - name: Cloyster
    printings: [FO 32]
    stage: 1
    evolves_from: Shellder
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Clamp, cost: WW, damage: 30}
      - {name: Spike Cannon, cost: WW, damage: 30x}
    unsupported: true

  - name: Gastly
    printings: [FO 33]
    types: [psychic]
    hp: 50
    resistance: fighting
    attacks:
      - {name: Lick, cost: P, damage: 10}
      - {name: Energy Conversion, cost: PP}
    unsupported: true

  - name: Golbat
    printings: [FO 34]
    stage: 1
    evolves_from: Zubat
    types: [grass]
    hp: 60
    weakness: psychic
    resistance: fighting
    attacks:
      - {name: Wing Attack, cost: CCC, damage: 30}
      - {name: Leech Life, cost: GGC, damage: 20}
    unsupported: true

  - name: Golduck
    printings: [FO 35]
    stage: 1
    evolves_from: Psyduck
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Psyshock, cost: P, damage: 10}
      - {name: Hyper Beam, cost: WWC, damage: 20}
    unsupported: true

  - name: Golem
    printings: [FO 36]
    stage: 2
    evolves_from: Graveler
    types: [fighting]
    hp: 80
    weakness: grass
    retreat: 4
    attacks:
      - {name: Avalanche, cost: FFFC, damage: 60}
      - {name: Selfdestruct, cost: FFFF, damage: 100}
    unsupported: true

  - name: Graveler
    printings: [FO 37]
    stage: 1
    evolves_from: Geodude
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 2
    attacks:
      - {name: Harden, cost: FF}
      - {name: Rock Throw, cost: FFC, damage: 40}
    unsupported: true

  - name: Kingler
    printings: [FO 38]
    stage: 1
    evolves_from: Krabby
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 3
    attacks:
      - {name: Flail, cost: W, damage: 10x}
      - {name: Crabhammer, cost: WWC, damage: 40}
    unsupported: true

  - name: Magmar
    printings: [FO 39]
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Smokescreen, cost: R, damage: 10}
      - {name: Smog, cost: RR, damage: 20}
    unsupported: true

  - name: Omastar
    printings: [FO 40]
    stage: 2
    evolves_from: Omanyte
    types: [water]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Water Gun, cost: WC, damage: 20+}
      - {name: Spike Cannon, cost: WW, damage: 30x}
    unsupported: true

  - name: Sandslash
    printings: [FO 41]
    stage: 1
    evolves_from: Sandshrew
    types: [fighting]
    hp: 70
    weakness: grass
    resistance: lightning
    retreat: 1
    attacks:
      - {name: Slash, cost: CC, damage: 20}
      - {name: Fury Swipes, cost: FF, damage: 20x}
    unsupported: true

  - name: Seadra
    printings: [FO 42]
    stage: 1
    evolves_from: Horsea
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Water Gun, cost: WC, damage: 20+}
      - {name: Agility, cost: WCC, damage: 20}
    unsupported: true

  - name: Slowbro
    printings: [FO 43]
    stage: 1
    evolves_from: Slowpoke
    types: [psychic]
    hp: 60
    weakness: psychic
    retreat: 1
    abilities:
      - name: Strange Behavior
    attacks:
      - {name: Psyshock, cost: PP, damage: 20}
    unsupported: true

  - name: Tentacruel
    printings: [FO 44]
    stage: 1
    evolves_from: Tentacool
    types: [water]
    hp: 60
    weakness: lightning
    attacks:
      - {name: Supersonic, cost: W}
      - {name: Jellyfish Sting, cost: WW, damage: 10}
    unsupported: true

  - name: Weezing
    printings: [FO 45]
    stage: 1
    evolves_from: Koffing
    types: [grass]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Smog, cost: GG, damage: 20}
      - {name: Selfdestruct, cost: GGC, damage: 60}
    unsupported: true

  - name: Ekans
    printings: [FO 46]
    types: [grass]
    hp: 40
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Spit Poison, cost: G}
      - {name: Wrap, cost: GC, damage: 20}
    unsupported: true

  - name: Geodude
    printings: [FO 47]
    types: [fighting]
    hp: 50
    weakness: grass
    retreat: 1
    attacks:
      - {name: Stone Barrage, cost: FC, damage: 10x}
    unsupported: true

  - name: Grimer
    printings: [FO 48]
    types: [grass]
    hp: 50
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Nasty Goo, cost: C, damage: 10}
      - {name: Minimize, cost: G}
    unsupported: true

  - name: Horsea
    printings: [FO 49]
    types: [water]
    hp: 40
    weakness: lightning
    attacks:
      - {name: Smokescreen, cost: W, damage: 10}
    unsupported: true

  - name: Kabuto
    printings: [FO 50]
    stage: 1
    evolves_from: Mysterious Fossil
    types: [fighting]
    hp: 30
    weakness: grass
    retreat: 1
    abilities:
      - name: Kabuto Armor
    attacks:
      - {name: Scratch, cost: C, damage: 10}
    unsupported: true

  - name: Krabby
    printings: [FO 51]
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Call for Family, cost: W}
      - {name: Irongrip, cost: WC, damage: 20}
    unsupported: true

  - name: Omanyte
    printings: [FO 52]
    stage: 1
    evolves_from: Mysterious Fossil
    types: [water]
    hp: 40
    weakness: grass
    retreat: 1
    abilities:
      - name: Clairvoyance
    attacks:
      - {name: Water Gun, cost: W, damage: 10+}
    unsupported: true

  - name: Psyduck
    printings: [FO 53]
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Headache, cost: P}
      - {name: Fury Swipes, cost: W, damage: 10x}
    unsupported: true

  - name: Shellder
    printings: [FO 54]
    types: [water]
    hp: 30
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Supersonic, cost: W}
      - {name: Hide in Shell, cost: W}
    unsupported: true

  - name: Slowpoke
    printings: [FO 55]
    types: [psychic]
    hp: 50
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Spacing Out, cost: C}
      - {name: Scavenge, cost: PP}
    unsupported: true

  - name: Tentacool
    printings: [FO 56]
    types: [water]
    hp: 30
    weakness: lightning
    abilities:
      - name: Cowardice
    attacks:
      - {name: Acid, cost: W, damage: 10}
    unsupported: true

  - name: Zubat
    printings: [FO 57]
    types: [grass]
    hp: 40
    weakness: psychic
    resistance: fighting
    attacks:
      - {name: Supersonic, cost: CC}
      - {name: Leech Life, cost: GC, damage: 10}
    unsupported: true

  - name: Mr. Fuji
    printings: [FO 58]
    kind: item
    unsupported: true

  - name: Energy Search
    printings: [FO 59]
    kind: item
    unsupported: true

  - name: Gambler
    printings: [FO 60]
    kind: item
    unsupported: true

  - name: Recycle
    printings: [FO 61]
    kind: item
    unsupported: true

  - name: Mysterious Fossil
    printings: [FO 62]
    kind: item
    hp: 10
    unsupported: true
