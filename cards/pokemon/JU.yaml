playmat: 1
game: pokemon
set: JU
name: Jungle
released: 1999-06-16
cards:
  - name: Clefable
    printings: [JU 1, JU 17]
    stage: 1
    evolves_from: Clefairy
    types: [colorless]
    hp: 70
    weakness: fighting
    resistance: psychic
    retreat: 2
    attacks:
      - {name: Metronome, cost: C}
      - {name: Minimize, cost: CC}
    unsupported: true

  - name: Electrode
    printings: [JU 2, JU 18]
    stage: 1
    evolves_from: Voltorb
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Tackle, cost: CC, damage: 20}
      - {name: Chain Lightning, cost: LLL, damage: 20}
    unsupported: true

  - name: Flareon
    printings: [JU 3, JU 19]
    stage: 1
    evolves_from: Eevee
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Quick Attack, cost: CC, damage: 10+}
      - {name: Flamethrower, cost: RRCC, damage: 60}
    unsupported: true

  - name: Jolteon
    printings: [JU 4, JU 20]
    stage: 1
    evolves_from: Eevee
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Quick Attack, cost: CC, damage: 10+}
      - {name: Pin Missile, cost: LLC, damage: 20x}
    unsupported: true

  - name: Kangaskhan
    printings: [JU 5, JU 21]
    types: [colorless]
    hp: 90
    weakness: fighting
    resistance: psychic
    retreat: 3
    attacks:
      - {name: Fetch, cost: C}
      - {name: Comet Punch, cost: CCCC, damage: 20x}
    unsupported: true

  - name: Mr. Mime
    printings: [JU 6, JU 22]
    types: [psychic]
    hp: 40
    weakness: psychic
    retreat: 1
    abilities:
      - name: Invisible Wall
    attacks:
      - {name: Meditate, cost: PC, damage: 10+}
    unsupported: true

  - name: Nidoqueen
    printings: [JU 7, JU 23]
    stage: 2
    evolves_from: Nidorina
    types: [grass]
    hp: 90
    weakness: psychic
    retreat: 3
    attacks:
      - {name: Boyfriends, cost: GC, damage: 20+}
      - {name: Mega Punch, cost: GGCC, damage: 50}
    unsupported: true

  - name: Pidgeot
    printings: [JU 8, JU 24]
    stage: 2
    evolves_from: Pidgeotto
    types: [colorless]
    hp: 80
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Wing Attack, cost: CC, damage: 20}
      - {name: Hurricane, cost: CCC, damage: 30}
    unsupported: true

  - name: Pinsir
    printings: [JU 9, JU 25]
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Irongrip, cost: GG, damage: 20}
      - {name: Guillotine, cost: GGCC, damage: 50}
    unsupported: true

  - name: Scyther
    printings: [JU 10, JU 26]
    types: [grass]
    hp: 70
    weakness: fire
    resistance: fighting
    attacks:
      - {name: Swords Dance, cost: G}
      - {name: Slash, cost: CCC, damage: 30}
    unsupported: true

  - name: Snorlax
    printings: [JU 11, JU 27]
    types: [colorless]
    hp: 90
    weakness: fighting
    resistance: psychic
    retreat: 4
    abilities:
      - name: Thick Skinned
    attacks:
      - {name: Body Slam, cost: CCCC, damage: 30}
    unsupported: true

  - name: Vaporeon
    printings: [JU 12, JU 28]
    stage: 1
    evolves_from: Eevee
    types: [water]
    hp: 80
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Quick Attack, cost: CC, damage: 10+}
      - {name: Water Gun, cost: WWC, damage: 30+}
    unsupported: true

  - name: Venomoth
    printings: [JU 13, JU 29]
    stage: 1
    evolves_from: Venonat
    types: [grass]
    hp: 70
    weakness: fire
    resistance: fighting
    abilities:
      - name: Shift
    attacks:
      - {name: Venom Powder, cost: GG, damage: 10}
    unsupported: true

  - name: Victreebel
    printings: [JU 14, JU 30]
    stage: 2
    evolves_from: Weepinbell
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 2
    attacks:
      - {name: Lure, cost: G}
      - {name: Acid, cost: GG, damage: 20}
    unsupported: true

  - name: Vileplume
    printings: [JU 15, JU 31]
    stage: 2
    evolves_from: Gloom
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 2
    abilities:
      - name: Heal
    attacks:
      - {name: Petal Dance, cost: GGG, damage: 40x}
    unsupported: true

  - name: Wigglytuff
    printings: [JU 16, JU 32]
    stage: 1
    evolves_from: Jigglypuff
    types: [colorless]
    hp: 80
    weakness: fighting
    resistance: psychic
    retreat: 2
    attacks:
      - {name: Lullaby, cost: C}
      - {name: Do the Wave, cost: CCC, damage: 10+}
    unsupported: true

  - name: Butterfree
    printings: [JU 33]
    stage: 2
    evolves_from: Metapod
    types: [grass]
    hp: 70
    weakness: fire
    resistance: fighting
    attacks:
      - {name: Whirlwind, cost: CC, damage: 20}
      - {name: Mega Drain, cost: GGGG, damage: 40}
    unsupported: true

  - name: Dodrio
    printings: [JU 34]
    stage: 1
    evolves_from: Doduo
    types: [colorless]
    hp: 70
    weakness: lightning
    resistance: fighting
    abilities:
      - name: Retreat Aid
    attacks:
      - {name: Rage, cost: CCC, damage: 10+}
    unsupported: true

  - name: Exeggutor
    printings: [JU 35]
    stage: 1
    evolves_from: Exeggcute
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 3
    attacks:
      - {name: Teleport, cost: P}
      - {name: Big Eggsplosion, cost: C, damage: 20x}
    unsupported: true

  - name: Fearow
    printings: [JU 36]
    stage: 1
    evolves_from: Spearow
    types: [colorless]
    hp: 70
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Agility, cost: CCC, damage: 20}
      - {name: Drill Peck, cost: CCCC, damage: 40}
    unsupported: true

  - name: Gloom
    printings: [JU 37]
    stage: 1
    evolves_from: Oddish
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Poisonpowder, cost: G}
      - {name: Foul Odor, cost: GG, damage: 20}
    unsupported: true

  - name: Lickitung
    printings: [JU 38]
    types: [colorless]
    hp: 90
    weakness: fighting
    resistance: psychic
    retreat: 3
    attacks:
      - {name: Tongue Wrap, cost: C, damage: 10}
      - {name: Supersonic, cost: CC}
    unsupported: true

  - name: Marowak
    printings: [JU 39]
    stage: 1
    evolves_from: Cubone
    types: [fighting]
    hp: 60
    weakness: grass
    resistance: lightning
    retreat: 1
    attacks:
      - {name: Bonemerang, cost: FF, damage: 30x}
      - {name: Call for Friend, cost: FFC}
    unsupported: true

  - name: Nidorina
    printings: [JU 40]
    stage: 1
    evolves_from: Nidoran♀
    types: [grass]
    hp: 70
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Supersonic, cost: G}
      - {name: Double Kick, cost: GCC, damage: 30x}
    unsupported: true

  - name: Parasect
    printings: [JU 41]
    stage: 1
    evolves_from: Paras
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Spore, cost: GG}
      - {name: Slash, cost: CCC, damage: 30}
    unsupported: true

  - name: Persian
    printings: [JU 42]
    stage: 1
    evolves_from: Meowth
    types: [colorless]
    hp: 70
    weakness: fighting
    resistance: psychic
    attacks:
      - {name: Scratch, cost: CC, damage: 20}
      - {name: Pounce, cost: CCC, damage: 30}
    unsupported: true

  - name: Primeape
    printings: [JU 43]
    stage: 1
    evolves_from: Mankey
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Fury Swipes, cost: FF, damage: 20x}
      - {name: Tantrum, cost: FFC, damage: 50}
    unsupported: true

  - name: Rapidash
    printings: [JU 44]
    stage: 1
    evolves_from: Ponyta
    types: [fire]
    hp: 70
    weakness: water
    attacks:
      - {name: Stomp, cost: CC, damage: 20+}
      - {name: Agility, cost: RRC, damage: 30}
    unsupported: true

  - name: Rhydon
    printings: [JU 45]
    stage: 1
    evolves_from: Rhyhorn
    types: [fighting]
    hp: 100
    weakness: grass
    resistance: lightning
    retreat: 3
    attacks:
      - {name: Horn Attack, cost: FCC, damage: 30}
      - {name: Ram, cost: FFFF, damage: 50}
    unsupported: true

  - name: Seaking
    printings: [JU 46]
    stage: 1
    evolves_from: Goldeen
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Horn Attack, cost: W, damage: 10}
      - {name: Waterfall, cost: WC, damage: 30}

  - name: Tauros
    printings: [JU 47]
    types: [colorless]
    hp: 60
    weakness: fighting
    resistance: psychic
    retreat: 2
    attacks:
      - {name: Stomp, cost: CC, damage: 20+}
      - {name: Rampage, cost: CCC, damage: 20+}
    unsupported: true

  - name: Weepinbell
    printings: [JU 48]
    stage: 1
    evolves_from: Bellsprout
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    attacks:
      - {name: Poisonpowder, cost: G, damage: 10}
      - {name: Razor Leaf, cost: GG, damage: 30}
    unsupported: true

  - name: Bellsprout
    printings: [JU 49]
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Vine Whip, cost: G, damage: 10}
      - {name: Call for Family, cost: G}
    unsupported: true

  - name: Cubone
    printings: [JU 50]
    types: [fighting]
    hp: 40
    weakness: grass
    resistance: lightning
    retreat: 1
    attacks:
      - {name: Snivel, cost: C}
      - {name: Rage, cost: FF, damage: 10+}
    unsupported: true

  - name: Eevee
    printings: [JU 51]
    types: [colorless]
    hp: 50
    weakness: fighting
    resistance: psychic
    retreat: 1
    attacks:
      - {name: Tail Wag, cost: C}
      - {name: Quick Attack, cost: CC, damage: 10+}
    unsupported: true

  - name: Exeggcute
    printings: [JU 52]
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Hypnosis, cost: P}
      - {name: Leech Seed, cost: GG, damage: 20}
    unsupported: true

  - name: Goldeen
    printings: [JU 53]
    types: [water]
    hp: 40
    weakness: lightning
    attacks:
      - {name: Horn Attack, cost: W, damage: 10}

  - name: Jigglypuff
    printings: [JU 54]
    types: [colorless]
    hp: 60
    weakness: fighting
    resistance: psychic
    retreat: 1
    attacks:
      - {name: Lullaby, cost: C}
      - {name: Pound, cost: CC, damage: 20}
    unsupported: true

  - name: Mankey
    printings: [JU 55]
    types: [fighting]
    hp: 30
    weakness: psychic
    abilities:
      - name: Peek
    attacks:
      - {name: Scratch, cost: C, damage: 10}
    unsupported: true

  - name: Meowth
    printings: [JU 56]
    types: [colorless]
    hp: 50
    weakness: fighting
    resistance: psychic
    retreat: 1
    attacks:
      - {name: Pay Day, cost: CC, damage: 10}
    unsupported: true

  - name: Nidoran♀
    printings: [JU 57]
    types: [grass]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Fury Swipes, cost: G, damage: 10x}
      - {name: Call for Family, cost: GG}
    unsupported: true

  - name: Oddish
    printings: [JU 58]
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Stun Spore, cost: G, damage: 10}
      - {name: Sprout, cost: GG}
    unsupported: true

  - name: Paras
    printings: [JU 59]
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Scratch, cost: CC, damage: 20}
      - {name: Spore, cost: GG}
    unsupported: true

  - name: Pikachu
    printings: [JU 60]
    types: [lightning]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Spark, cost: LL, damage: 20}
    unsupported: true

  - name: Rhyhorn
    printings: [JU 61]
    types: [fighting]
    hp: 70
    weakness: grass
    resistance: lightning
    retreat: 3
    attacks:
      - {name: Leer, cost: C}
      - {name: Horn Attack, cost: FCC, damage: 30}
    unsupported: true

  - name: Spearow
    printings: [JU 62]
    types: [colorless]
    hp: 50
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Peck, cost: C, damage: 10}
      - {name: Mirror Move, cost: CCC}
    unsupported: true

  - name: Venonat
    printings: [JU 63]
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Stun Spore, cost: G, damage: 10}
      - {name: Leech Life, cost: GC, damage: 10}
    unsupported: true

  - name: Poké Ball
    printings: [JU 64]
    kind: item
    unsupported: true
