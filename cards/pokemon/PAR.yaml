playmat: 1
game: pokemon
set: PAR
name: Paradox Rift
released: 2023-11-03
cards:
  - name: Surskit
    printings: [PAR 1]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Triple Spin, cost: G, damage: 10x}
    unsupported: true

  - name: Masquerain
    printings: [PAR 2]
    mark: G
    stage: 1
    evolves_from: Surskit
    types: [grass]
    hp: 100
    weakness: fire
    retreat: 1
    attacks:
      - {name: Daunting Eyes, cost: G}
      - {name: Cutting Wind, cost: GC, damage: 70}
    unsupported: true

  - name: Froslass ex
    printings: [PAR 3, PAR 217]
    mark: G
    stage: 1
    evolves_from: Snorunt
    types: [grass]
    hp: 250
    tags: [ex, tera]
    weakness: fire
    retreat: 1
    abilities:
      - name: Evanescent
    attacks:
      - {name: Frost Bullet, cost: WW, damage: 140}
    unsupported: true

  - name: Pansage
    printings: [PAR 4]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Leech Seed, cost: GCC, damage: 30}
    unsupported: true

  - name: Simisage
    printings: [PAR 5]
    mark: G
    stage: 1
    evolves_from: Pansage
    types: [grass]
    hp: 100
    weakness: fire
    retreat: 1
    abilities:
      - name: Monkey Trio
    attacks:
      - {name: Arm Thrust Needle, cost: GCC, damage: 100}
    unsupported: true

  - name: Dwebble
    printings: [PAR 6]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Beat, cost: CC, damage: 20}

  - name: Crustle
    printings: [PAR 7, PAR 183]
    mark: G
    stage: 1
    evolves_from: Dwebble
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 3
    attacks:
      - {name: Confront, cost: CC, damage: 50}
      - {name: Crag Bash, cost: GCC, damage: 100}
    unsupported: true

  - name: Bounsweet
    printings: [PAR 8]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Quick Blow, cost: G, damage: 10+}
    unsupported: true

  - name: Steenee
    printings: [PAR 9]
    mark: G
    stage: 1
    evolves_from: Bounsweet
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 2
    attacks:
      - {name: Spinning Attack, cost: G, damage: 30}
      - {name: Double Spin, cost: GG, damage: 40x}
    unsupported: true

  - name: Blipbug
    printings: [PAR 10]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Surprise Attack, cost: G, damage: 30}
    unsupported: true

  - name: Dottler
    printings: [PAR 11, PAR 184]
    mark: G
    stage: 1
    evolves_from: Blipbug
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 2
    attacks:
      - {name: Protect, cost: G}
      - {name: Zen Headbutt, cost: CC, damage: 20}
    unsupported: true

  - name: Orbeetle
    printings: [PAR 12]
    mark: G
    stage: 2
    evolves_from: Dottler
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 1
    attacks:
      - {name: Satellite Beam, cost: G, damage: 30x}
      - {name: Brain Shake, cost: CC, damage: 100}
    unsupported: true

  - name: Nymble
    printings: [PAR 13]
    mark: G
    types: [grass]
    hp: 40
    weakness: fire
    attacks:
      - {name: Gnaw, cost: C, damage: 10}

  - name: Nymble
    printings: [PAR 14]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Flop, cost: CC, damage: 30}

  - name: Toedscool
    printings: [PAR 15]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Clinging Spore, cost: G}
      - {name: Vine Slap, cost: GC, damage: 30}
    unsupported: true

  - name: Toedscool
    printings: [PAR 16]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Kick, cost: CC, damage: 20}
      - {name: Absorb, cost: GCC, damage: 40}
    unsupported: true

  - name: Toedscruel
    printings: [PAR 17, PAR 185]
    mark: G
    stage: 1
    evolves_from: Toedscool
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 2
    abilities:
      - name: Slime Mold Colony
    attacks:
      - {name: Mushroom Drain, cost: GCC, damage: 80}
    unsupported: true

  - name: Wo-Chien
    printings: [PAR 18]
    mark: G
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 3
    attacks:
      - {name: Leaf Bringer, cost: G}
      - {name: Binding Greed, cost: GGGC, damage: 140}
    unsupported: true

  - name: Magby
    printings: [PAR 19, PAR 186]
    mark: G
    types: [fire]
    hp: 30
    weakness: water
    attacks:
      - {name: Scorching Heater}
    unsupported: true

  - name: Pansear
    printings: [PAR 20, SCR 21]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Searing Flame, cost: RCC, damage: 20}
    unsupported: true

  - name: Simisear
    printings: [PAR 21]
    mark: G
    stage: 1
    evolves_from: Pansear
    types: [fire]
    hp: 100
    weakness: water
    retreat: 1
    abilities:
      - name: Monkey Trio
    attacks:
      - {name: Heat Tackle, cost: RCCC, damage: 190}
    unsupported: true

  - name: Volcanion
    printings: [PAR 22]
    mark: G
    types: [fire]
    hp: 130
    weakness: water
    retreat: 2
    attacks:
      - {name: Dual Turbo, cost: R, damage: 20}
      - {name: Heavy Impact, cost: RCCC, damage: 120}
    unsupported: true

  - name: Fuecoco
    printings: [PAR 23]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Live Coal, cost: R, damage: 10}
      - {name: Ram, cost: RR, damage: 30}

  - name: Crocalor
    printings: [PAR 24]
    mark: G
    stage: 1
    evolves_from: Fuecoco
    types: [fire]
    hp: 100
    weakness: water
    retreat: 3
    attacks:
      - {name: Rolling Fireball, cost: RR, damage: 90}
    unsupported: true

  - name: Charcadet
    printings: [PAR 25]
    mark: G
    types: [fire]
    hp: 60
    weakness: water
    retreat: 1
    attacks:
      - {name: Protect, cost: C}
      - {name: Magma Punch, cost: RC, damage: 20}
    unsupported: true

  - name: Charcadet
    printings: [PAR 26]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Fiery Fighting Spirit, cost: C}
      - {name: Knuckle Punch, cost: RCC, damage: 50}
    unsupported: true

  - name: Armarouge ex
    printings: [PAR 27, SVP 125, PAR 218]
    mark: G
    stage: 1
    evolves_from: Charcadet
    types: [fire]
    hp: 260
    tags: [ex]
    weakness: water
    retreat: 2
    abilities:
      - name: Crimson Armor
    attacks:
      - {name: Scorching Bazooka, cost: CC, damage: 40+}
    unsupported: true

  - name: Iron Moth
    printings: [PAR 28, PAR 187]
    mark: G
    types: [fire]
    hp: 130
    tags: [future]
    weakness: water
    retreat: 2
    abilities:
      - name: Thermal Reactor
    attacks:
      - {name: Heat Ray, cost: RRC, damage: 120}
    unsupported: true

  - name: Chi-Yu
    printings: [PAR 29, SVP 57]
    mark: G
    types: [fire]
    hp: 110
    weakness: water
    retreat: 1
    attacks:
      - {name: Flare Bringer, cost: R}
      - {name: Megafire of Envy, cost: RR, damage: 50+}
    unsupported: true

  - name: Horsea
    printings: [PAR 30, SVP 137]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Hook, cost: W, damage: 20}

  - name: Seadra
    printings: [PAR 31]
    mark: G
    stage: 1
    evolves_from: Horsea
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Bubble Beam, cost: WC, damage: 50}
    unsupported: true

  - name: Kingdra
    printings: [PAR 32]
    mark: G
    stage: 2
    evolves_from: Seadra
    types: [water]
    hp: 150
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Whirltide, cost: W}
      - {name: Hydro Splash, cost: WC, damage: 120}
    unsupported: true

  - name: Remoraid
    printings: [PAR 33]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Sprinkle Water, cost: C, damage: 10}

  - name: Octillery
    printings: [PAR 34]
    mark: G
    stage: 1
    evolves_from: Remoraid
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 2
    abilities:
      - name: Suction Cup Draw
    attacks:
      - {name: Smokescreen Shot, cost: WC, damage: 60}
    unsupported: true

  - name: Feebas
    printings: [PAR 35]
    mark: G
    types: [water]
    hp: 30
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Drawup Power, cost: W}
    unsupported: true

  - name: Milotic
    printings: [PAR 36]
    mark: G
    stage: 1
    evolves_from: Feebas
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 2
    abilities:
      - name: Lifeboat
    attacks:
      - {name: Hypno Splash, cost: WC, damage: 60}
    unsupported: true

  - name: Snorunt
    printings: [PAR 37, PAR 188]
    mark: G
    types: [water]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Ice Shard, cost: W, damage: 10+}
    unsupported: true

  - name: Garchomp ex
    printings: [PAR 38, PAR 219, PAR 245, PAR 260]
    mark: G
    stage: 2
    evolves_from: Gabite
    types: [water]
    hp: 320
    tags: [ex, tera]
    weakness: lightning
    attacks:
      - {name: Hydro Lander, cost: F, damage: 160}
      - {name: Sonic Dive, cost: CC}
    unsupported: true

  - name: Mantyke
    printings: [PAR 39, PAR 189]
    mark: G
    types: [water]
    hp: 30
    weakness: lightning
    attacks:
      - {name: Buoyant Healing}
    unsupported: true

  - name: Palkia
    printings: [PAR 40]
    mark: G
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Teleportation Burst, cost: CC, damage: 30}
      - {name: Prize Count, cost: WCC, damage: 80+}
    unsupported: true

  - name: Panpour
    printings: [PAR 41]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Water Pulse, cost: WCC, damage: 30}
    unsupported: true

  - name: Simipour
    printings: [PAR 42]
    mark: G
    stage: 1
    evolves_from: Panpour
    types: [water]
    hp: 100
    weakness: lightning
    retreat: 1
    abilities:
      - name: Monkey Trio
    attacks:
      - {name: Liquid Lashing, cost: WCC, damage: 50}
    unsupported: true

  - name: Vanillite
    printings: [PAR 43]
    mark: G
    types: [water]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Chilly, cost: WW, damage: 40}

  - name: Vanillish
    printings: [PAR 44, PAR 190]
    mark: G
    stage: 1
    evolves_from: Vanillite
    types: [water]
    hp: 90
    weakness: metal
    retreat: 2
    attacks:
      - {name: Frost Smash, cost: WW, damage: 60}

  - name: Vanilluxe
    printings: [PAR 45]
    mark: G
    stage: 2
    evolves_from: Vanillish
    types: [water]
    hp: 150
    weakness: metal
    retreat: 2
    abilities:
      - name: Frigid Room
    attacks:
      - {name: Icicle Missile, cost: WW, damage: 110}
    unsupported: true

  - name: Tsareena ex
    printings: [PAR 46, PAR 220]
    mark: G
    stage: 2
    evolves_from: Steenee
    types: [water]
    hp: 310
    tags: [ex, tera]
    weakness: metal
    retreat: 2
    attacks:
      - {name: Icicle Sole, cost: G}
      - {name: Trop Kick, cost: GG, damage: 180}
    unsupported: true

  - name: Wimpod
    printings: [PAR 47]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Hide, cost: W}
      - {name: Gnaw, cost: WC, damage: 20}
    unsupported: true

  - name: Wimpod
    printings: [PAR 48, PAR 191]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Sneaky Snacking, cost: C}
      - {name: Ram, cost: WCC, damage: 30}
    unsupported: true

  - name: Golisopod
    printings: [PAR 49]
    mark: G
    stage: 1
    evolves_from: Wimpod
    types: [water]
    hp: 140
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Powerful Cross, cost: W, damage: 20x}
      - {name: Waterfall, cost: WWC, damage: 130}
    unsupported: true

  - name: Golisopod ex
    printings: [PAR 50, PAR 221, PAR 246]
    mark: G
    stage: 1
    evolves_from: Wimpod
    types: [water]
    hp: 270
    tags: [ex]
    weakness: lightning
    retreat: 3
    attacks:
      - {name: Aqua Blade, cost: CC, damage: 70}
      - {name: Swing and Skedaddle, cost: WCC, damage: 170}
    unsupported: true

  - name: Wiglett
    printings: [PAR 51]
    mark: G
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Fury Headbutt, cost: W, damage: 10x}
    unsupported: true

  - name: Wiglett
    printings: [PAR 52]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Vibration, cost: WC, damage: 30}

  - name: Wugtrio
    printings: [PAR 53]
    mark: G
    stage: 1
    evolves_from: Wiglett
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 2
    abilities:
      - name: Suddenly Select
    attacks:
      - {name: Triple Whip, cost: WW, damage: 70x}
    unsupported: true

  - name: Veluza
    printings: [PAR 54, PAR 192]
    mark: G
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 2
    abilities:
      - name: Fillet Memento
    attacks:
      - {name: Hydro Pump, cost: CCC, damage: 60+}
    unsupported: true

  - name: Dondozo
    printings: [PAR 55]
    mark: G
    types: [water]
    hp: 160
    weakness: lightning
    retreat: 4
    attacks:
      - {name: Supplemental Swallow-Up, cost: C}
      - {name: Hydro Splash, cost: WCCCC, damage: 180}
    unsupported: true

  - name: Iron Bundle
    printings: [PAR 56, SVP 58, SVP 66]
    mark: G
    types: [water]
    hp: 100
    tags: [future]
    weakness: lightning
    retreat: 1
    abilities:
      - name: Hyper Blower
    attacks:
      - {name: Refrigerated Stream, cost: WCC, damage: 80}
    unsupported: true

  - name: Chien-Pao
    printings: [PAR 57]
    mark: G
    types: [water]
    hp: 120
    weakness: metal
    retreat: 1
    attacks:
      - {name: Snow Bringer, cost: W}
      - {name: Wrathful Blade, cost: WWC, damage: 130}
    unsupported: true

  - name: Mewtwo ex
    printings: [PAR 58]
    mark: G
    types: [lightning]
    hp: 230
    tags: [ex, tera]
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Transfer Charge, cost: P}
      - {name: Photon Kinesis, cost: PP, damage: 10+}
    unsupported: true

  - name: Elekid
    printings: [PAR 59]
    mark: G
    types: [lightning]
    hp: 30
    weakness: fighting
    attacks:
      - {name: Crackling Shot}
    unsupported: true

  - name: Plusle
    printings: [PAR 60, PAR 193]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Plus Damage, cost: CC, damage: 10+}
    unsupported: true

  - name: Minun
    printings: [PAR 61, PAR 194]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    abilities:
      - name: Buddy Pulse
    attacks:
      - {name: Speed Ball, cost: L, damage: 20}
    unsupported: true

  - name: Blitzle
    printings: [PAR 62, PAR 195]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Rear Kick, cost: L, damage: 10}
      - {name: Wild Charge, cost: LCC, damage: 50}
    unsupported: true

  - name: Zebstrika
    printings: [PAR 63]
    mark: G
    stage: 1
    evolves_from: Blitzle
    types: [lightning]
    hp: 120
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Burst of Braying, cost: L}
      - {name: Thunder, cost: LCC, damage: 150}
    unsupported: true

  - name: Joltik
    printings: [PAR 64, PAR 196]
    mark: G
    types: [lightning]
    hp: 40
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Flail Around, cost: L, damage: 10x}
    unsupported: true

  - name: Galvantula
    printings: [PAR 65]
    mark: G
    stage: 1
    evolves_from: Joltik
    types: [lightning]
    hp: 100
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Electrobullet, cost: L, damage: 50}
    unsupported: true

  - name: Zekrom
    printings: [PAR 66]
    mark: G
    types: [lightning]
    hp: 130
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Crushing Short, cost: C, damage: 20}
      - {name: Raging Thunder, cost: LLC, damage: 130}
    unsupported: true

  - name: Oricorio
    printings: [PAR 67]
    mark: G
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Pep Up, cost: C}
      - {name: Volt Wave, cost: LC, damage: 50}
    unsupported: true

  - name: Tapu Koko ex
    printings: [PAR 68, PAR 222, PAR 247]
    mark: G
    types: [lightning]
    hp: 210
    tags: [ex]
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Vengeful Shock, cost: LC, damage: 30+}
      - {name: Extreme Current, cost: LLC, damage: 180}
    unsupported: true

  - name: Toxel
    printings: [PAR 69]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Whimsy Tackle, cost: LL, damage: 60}
    unsupported: true

  - name: Iron Hands ex
    printings: [PAR 70, PAR 223, PAR 248, PRE 31, PRE 154]
    mark: G
    types: [lightning]
    hp: 230
    tags: [ex, future]
    weakness: fighting
    retreat: 4
    attacks:
      - {name: Arm Press, cost: LLC, damage: 160}
      - {name: Amp You Very Much, cost: LCCC, damage: 120}
    unsupported: true

  - name: Natu
    printings: [PAR 71, PAF 25, PAF 151]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Triple Strike, cost: P, damage: 10x}
    unsupported: true

  - name: Xatu
    printings: [PAR 72, SVP 59, PAF 26, PAF 152]
    mark: G
    stage: 1
    evolves_from: Natu
    types: [psychic]
    hp: 100
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Clairvoyant Sense
    attacks:
      - {name: Super Psy Bolt, cost: PCC, damage: 80}
    unsupported: true

  - name: Latios
    printings: [PAR 73]
    mark: G
    types: [psychic]
    hp: 110
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Glide, cost: C, damage: 20}
      - {name: Luster Purge, cost: PPC, damage: 180}
    unsupported: true

  - name: Deoxys
    printings: [PAR 74]
    mark: G
    types: [psychic]
    hp: 120
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Psypunch, cost: P, damage: 30}
      - {name: Genome Spiral, cost: PPP, damage: 120}
    unsupported: true

  - name: Yamask
    printings: [PAR 75, SCR 62]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Ominous Eyes, cost: PP}
    unsupported: true

  - name: Cofagrigus ex
    printings: [PAR 76, PAR 224]
    mark: G
    stage: 1
    evolves_from: Yamask
    types: [psychic]
    hp: 260
    tags: [ex]
    weakness: darkness
    resistance: fighting
    retreat: 2
    abilities:
      - name: Gold Coffin
    attacks:
      - {name: Hollow Hands, cost: PP, damage: 110}
    unsupported: true

  - name: Pumpkaboo
    printings: [PAR 77]
    mark: G
    types: [psychic]
    hp: 60
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Seed Bomb, cost: P, damage: 10}
      - {name: Reckless Charge, cost: CC, damage: 40}
    unsupported: true

  - name: Gourgeist
    printings: [PAR 78]
    mark: G
    stage: 1
    evolves_from: Pumpkaboo
    types: [psychic]
    hp: 110
    weakness: darkness
    resistance: fighting
    retreat: 2
    abilities:
      - name: Startling Pumpkin
    attacks:
      - {name: Shadow Bind, cost: PCC, damage: 100}
    unsupported: true

  - name: Flittle
    printings: [PAR 79]
    mark: G
    types: [psychic]
    hp: 40
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Quick Attack, cost: P, damage: 10+}
    unsupported: true

  - name: Flittle
    printings: [PAR 80]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Psychic, cost: PP, damage: 10+}
    unsupported: true

  - name: Espathra
    printings: [PAR 81, PAR 197]
    mark: G
    stage: 1
    evolves_from: Flittle
    types: [psychic]
    hp: 120
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Stance
    attacks:
      - {name: Glittering Eyes, cost: PP, damage: 70+}
    unsupported: true

  - name: Tinkatink
    printings: [PAR 82]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Mountain Scrounging, cost: P}
      - {name: Mumble, cost: P, damage: 10}
    unsupported: true

  - name: Tinkatink
    printings: [PAR 83]
    mark: G
    types: [psychic]
    hp: 70
    weakness: metal
    retreat: 2
    attacks:
      - {name: Boundless Power, cost: P, damage: 40}
    unsupported: true

  - name: Tinkatuff
    printings: [PAR 84]
    mark: G
    stage: 1
    evolves_from: Tinkatink
    types: [psychic]
    hp: 80
    weakness: metal
    retreat: 2
    attacks:
      - {name: Alloy Aswing, cost: P, damage: 20+}
    unsupported: true

  - name: Tinkaton
    printings: [PAR 85]
    mark: G
    stage: 2
    evolves_from: Tinkatuff
    types: [psychic]
    hp: 130
    weakness: metal
    retreat: 2
    attacks:
      - {name: Crushing Blow, cost: P, damage: 30}
      - {name: Alloyed Hammer, cost: P, damage: 60+}
    unsupported: true

  - name: Scream Tail
    printings: [PAR 86, SVP 65, PRE 42]
    mark: G
    types: [psychic]
    hp: 90
    tags: [ancient]
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Slap, cost: P, damage: 30}
      - {name: Roaring Scream, cost: PC}
    unsupported: true

  - name: Gimmighoul
    printings: [PAR 87]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Corkscrew Punch, cost: CC, damage: 20}
    unsupported: true

  - name: Gimmighoul
    printings: [PAR 88, PAR 198]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Continuous Coin Toss, cost: C, damage: 20x}
    unsupported: true

  - name: Iron Valiant ex
    printings: [PAR 89, SVP 68, PAR 225, PAR 249, PAR 261, PRE 157]
    mark: G
    types: [psychic]
    hp: 220
    tags: [ex, future]
    weakness: metal
    retreat: 2
    abilities:
      - name: Tachyon Bits
    attacks:
      - {name: Laser Blade, cost: PPC, damage: 200}
    unsupported: true

  - name: Onix
    printings: [PAR 90]
    mark: G
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 4
    attacks:
      - {name: Hard Headbutt, cost: C, damage: 20}
      - {name: Land Crush, cost: CCC, damage: 80}
    unsupported: true

  - name: Gligar
    printings: [PAR 91]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Toxic, cost: C}
    unsupported: true

  - name: Gliscor
    printings: [PAR 92]
    mark: G
    stage: 1
    evolves_from: Gligar
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 2
    attacks:
      - {name: Pierce, cost: C, damage: 40}
      - {name: Toxic Sting, cost: CCC, damage: 80}
    unsupported: true

  - name: Groudon
    printings: [PAR 93, PAR 199, PRE 49]
    mark: G
    types: [fighting]
    hp: 130
    weakness: grass
    retreat: 3
    attacks:
      - {name: Swelling Power, cost: C}
      - {name: Magma Purge, cost: FFC, damage: 60x}
    unsupported: true

  - name: Gible
    printings: [PAR 94]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Bite, cost: F, damage: 20}

  - name: Gabite
    printings: [PAR 95]
    mark: G
    stage: 1
    evolves_from: Gible
    types: [fighting]
    hp: 100
    weakness: grass
    retreat: 1
    attacks:
      - {name: Power Blast, cost: F, damage: 50}
    unsupported: true

  - name: Mienfoo
    printings: [PAR 96]
    mark: G
    types: [fighting]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Low Kick, cost: F, damage: 10}
      - {name: Beatdown, cost: CC, damage: 20}

  - name: Mienshao
    printings: [PAR 97, PAR 200]
    mark: G
    stage: 1
    evolves_from: Mienfoo
    types: [fighting]
    hp: 100
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Three-Step Strike, cost: F, damage: 20x}
      - {name: Whip Expert, cost: CC, damage: 50+}
    unsupported: true

  - name: Hoopa ex
    printings: [PAR 98, PAR 226]
    mark: G
    types: [fighting]
    hp: 220
    tags: [ex, tera]
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Energy Crush, cost: DD, damage: 50x}
      - {name: Bandit's Fist, cost: DDD, damage: 200}
    unsupported: true

  - name: Minior
    printings: [PAR 99, PAR 201]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    abilities:
      - name: Far-Flying Meteor
    attacks:
      - {name: Gravitational Tackle, cost: C, damage: 20x}
    unsupported: true

  - name: Toxtricity ex
    printings: [PAR 100, PAR 227]
    mark: G
    stage: 1
    evolves_from: Toxel
    types: [fighting]
    hp: 260
    tags: [ex, tera]
    weakness: grass
    retreat: 2
    attacks:
      - {name: Knocking Hammer, cost: LL, damage: 70}
      - {name: Gaia Punk, cost: LLL, damage: 270}
    unsupported: true

  - name: Nacli
    printings: [PAR 101]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rock Throw, cost: F, damage: 10}
      - {name: Stone Edge, cost: FF, damage: 20+}
    unsupported: true

  - name: Nacli
    printings: [PAR 102]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 3
    attacks:
      - {name: Corner, cost: F, damage: 10}
    unsupported: true

  - name: Naclstack
    printings: [PAR 103]
    mark: G
    stage: 1
    evolves_from: Nacli
    types: [fighting]
    hp: 100
    weakness: grass
    retreat: 3
    attacks:
      - {name: Rocky Tackle, cost: FF, damage: 80}
    unsupported: true

  - name: Garganacl
    printings: [PAR 104, PAR 202]
    mark: G
    stage: 2
    evolves_from: Naclstack
    types: [fighting]
    hp: 160
    weakness: grass
    retreat: 4
    abilities:
      - name: Energizing Rock Salt
    attacks:
      - {name: Land Crush, cost: FFF, damage: 140}
    unsupported: true

  - name: Klawf
    printings: [PAR 105]
    mark: G
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 3
    attacks:
      - {name: Unhinged Scissors, cost: CC, damage: 30+}
      - {name: Boiled Press, cost: FF, damage: 80}
    unsupported: true

  - name: Flamigo
    printings: [PAR 106]
    mark: G
    types: [fighting]
    hp: 110
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Peck, cost: F, damage: 30}
      - {name: Combat Beak, cost: FC, damage: 20+}
    unsupported: true

  - name: Slither Wing
    printings: [PAR 107, PAR 203]
    mark: G
    types: [fighting]
    hp: 140
    tags: [ancient]
    weakness: psychic
    retreat: 3
    attacks:
      - {name: Stomp Off, cost: F}
      - {name: Burning Turbulence, cost: FF, damage: 120}
    unsupported: true

  - name: Sandy Shocks ex
    printings: [PAR 108, PAR 228, PAR 250, PRE 56, PRE 159]
    mark: G
    types: [fighting]
    hp: 220
    tags: [ex, ancient]
    weakness: grass
    retreat: 2
    abilities:
      - name: Magnetic Absorption
    attacks:
      - {name: Earthen Spike, cost: FFC, damage: 200}
    unsupported: true

  - name: Ting-Lu
    printings: [PAR 109]
    mark: G
    types: [fighting]
    hp: 140
    weakness: grass
    retreat: 4
    attacks:
      - {name: Sand Bringer, cost: F}
      - {name: Arrogant Impact, cost: FFF, damage: 220}
    unsupported: true

  - name: Zubat
    printings: [PAR 110]
    mark: G
    types: [darkness]
    hp: 50
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Supersonic, cost: D}
      - {name: Razor Wing, cost: CC, damage: 20}
    unsupported: true

  - name: Golbat
    printings: [PAR 111]
    mark: G
    stage: 1
    evolves_from: Zubat
    types: [darkness]
    hp: 80
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Leech Life, cost: CC, damage: 30}
    unsupported: true

  - name: Crobat
    printings: [PAR 112]
    mark: G
    stage: 2
    evolves_from: Golbat
    types: [darkness]
    hp: 130
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Echoing Madness, cost: CC, damage: 50}
      - {name: Cutting Wind, cost: DCC, damage: 130}
    unsupported: true

  - name: Absol
    printings: [PAR 113]
    mark: G
    types: [darkness]
    hp: 100
    weakness: grass
    retreat: 1
    attacks:
      - {name: Drawareness, cost: C}
      - {name: Enhanced Blade, cost: CC, damage: 20+}
    unsupported: true

  - name: Purrloin
    printings: [PAR 114]
    mark: G
    types: [darkness]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Stampede, cost: D, damage: 10}
      - {name: Cat Kick, cost: CC, damage: 30}

  - name: Liepard
    printings: [PAR 115]
    mark: G
    stage: 1
    evolves_from: Purrloin
    types: [darkness]
    hp: 100
    weakness: grass
    retreat: 1
    attacks:
      - {name: Dishonest Swap, cost: D}
      - {name: Slash, cost: CC, damage: 60}
    unsupported: true

  - name: Trubbish
    printings: [PAR 116]
    mark: G
    types: [darkness]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Suffocating Gas, cost: D, damage: 10}
      - {name: Venomous Hit, cost: DCC, damage: 30}
    unsupported: true

  - name: Garbodor
    printings: [PAR 117, PAR 204]
    mark: G
    stage: 1
    evolves_from: Trubbish
    types: [darkness]
    hp: 120
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Chuck, cost: D, damage: 50x}
      - {name: Venomous Hit, cost: DCC, damage: 80}
    unsupported: true

  - name: Yveltal
    printings: [PAR 118, PAR 205]
    mark: G
    types: [darkness]
    hp: 130
    weakness: lightning
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Cross-Cut, cost: CC, damage: 30+}
      - {name: Dark Edge, cost: DDC, damage: 120}
    unsupported: true

  - name: Nickit
    printings: [PAR 119]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Surprise Attack, cost: C, damage: 30}
    unsupported: true

  - name: Thievul
    printings: [PAR 120]
    mark: G
    stage: 1
    evolves_from: Nickit
    types: [darkness]
    hp: 110
    weakness: grass
    retreat: 1
    abilities:
      - name: Rob-'n'-Run
    attacks:
      - {name: Claw Slash, cost: CC, damage: 60}
    unsupported: true

  - name: Morpeko
    printings: [PAR 121, PAR 206]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    abilities:
      - name: In a Hungry Hurry
    attacks:
      - {name: Energizer Wheel, cost: DD, damage: 70}
    unsupported: true

  - name: Lokix
    printings: [PAR 122]
    mark: G
    stage: 1
    evolves_from: Nymble
    types: [darkness]
    hp: 120
    weakness: grass
    retreat: 1
    attacks:
      - {name: Bounce, cost: D, damage: 30}
      - {name: Punishing Kick, cost: DD, damage: 10+}
    unsupported: true

  - name: Brute Bonnet
    printings: [PAR 123, PAR 207]
    mark: G
    types: [darkness]
    hp: 120
    tags: [ancient]
    weakness: grass
    retreat: 3
    abilities:
      - name: Toxic Powder
    attacks:
      - {name: Rampaging Hammer, cost: DDC, damage: 120}
    unsupported: true

  - name: Roaring Moon ex
    printings: [PAR 124, SVP 67, PAR 229, PAR 251, PAR 262, PRE 162]
    mark: G
    types: [darkness]
    hp: 230
    tags: [ex, ancient]
    weakness: grass
    retreat: 2
    attacks:
      - {name: Frenzied Gouging, cost: DDC}
      - {name: Calamity Storm, cost: DDC, damage: 100+}
    unsupported: true

  - name: Steelix
    printings: [PAR 125, PAR 208]
    mark: G
    stage: 1
    evolves_from: Onix
    types: [metal]
    hp: 180
    weakness: fire
    resistance: grass
    retreat: 4
    attacks:
      - {name: Earthquake, cost: M, damage: 130}
      - {name: Heavy Impact, cost: MMCCC, damage: 180}
    unsupported: true

  - name: Jirachi
    printings: [PAR 126]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 1
    abilities:
      - name: Stellar Veil
    attacks:
      - {name: Charge Energy, cost: C}
    unsupported: true

  - name: Ferroseed
    printings: [PAR 127]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Spike Sting, cost: MC, damage: 30}

  - name: Ferrothorn
    printings: [PAR 128, PAR 209]
    mark: G
    stage: 1
    evolves_from: Ferroseed
    types: [metal]
    hp: 140
    weakness: fire
    resistance: grass
    retreat: 3
    abilities:
      - name: Exoskeleton
    attacks:
      - {name: Spinning Needles, cost: MC, damage: 50}
    unsupported: true

  - name: Durant
    printings: [PAR 129]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Swarming Rage, cost: CC, damage: 20x}
      - {name: Hard Scissors, cost: MCC, damage: 80}
    unsupported: true

  - name: Honedge
    printings: [PAR 130]
    mark: G
    types: [metal]
    hp: 60
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Cut Up, cost: M, damage: 20}

  - name: Honedge
    printings: [PAR 131]
    mark: G
    types: [metal]
    hp: 60
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Reckless Charge, cost: M, damage: 30}
    unsupported: true

  - name: Doublade
    printings: [PAR 132]
    mark: G
    stage: 1
    evolves_from: Honedge
    types: [metal]
    hp: 90
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Slash, cost: C, damage: 20}
      - {name: Slashing Strike, cost: MC, damage: 80}
    unsupported: true

  - name: Doublade
    printings: [PAR 133]
    mark: G
    stage: 1
    evolves_from: Honedge
    types: [metal]
    hp: 90
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Swords Dance, cost: M}
      - {name: Slicing Blade, cost: MM, damage: 40}
    unsupported: true

  - name: Aegislash
    printings: [PAR 134, SVP 60, PAR 210]
    mark: G
    stage: 2
    evolves_from: Doublade
    types: [metal]
    hp: 150
    weakness: fire
    resistance: grass
    retreat: 3
    abilities:
      - name: Mysterious Shield
    attacks:
      - {name: Hard Bashing, cost: MC, damage: 120}
    unsupported: true

  - name: Aegislash ex
    printings: [PAR 135, PAR 230]
    mark: G
    stage: 2
    evolves_from: Doublade
    types: [metal]
    hp: 330
    tags: [ex]
    weakness: fire
    resistance: grass
    retreat: 3
    attacks:
      - {name: Peerless Edge, cost: M, damage: 70x}
      - {name: Double-Edged Slash, cost: MM, damage: 220}
    unsupported: true

  - name: Zacian
    printings: [PAR 136]
    mark: G
    types: [metal]
    hp: 120
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Iron Roar, cost: M, damage: 30}
      - {name: Brave Blade, cost: MMC, damage: 130}
    unsupported: true

  - name: Skeledirge ex
    printings: [PAR 137]
    mark: G
    stage: 2
    evolves_from: Crocalor
    types: [metal]
    hp: 330
    tags: [ex, tera]
    weakness: fire
    resistance: grass
    retreat: 3
    abilities:
      - name: Incendiary Song
    attacks:
      - {name: Luster Burn, cost: RR, damage: 160}
    unsupported: true

  - name: Orthworm
    printings: [PAR 138]
    mark: G
    types: [metal]
    hp: 140
    weakness: fire
    resistance: grass
    retreat: 3
    attacks:
      - {name: Punch and Draw, cost: M, damage: 20}
      - {name: Crunch-Time Rush, cost: MCC, damage: 90+}
    unsupported: true

  - name: Gholdengo ex
    printings: [PAR 139, PAR 231, PAR 252, PRE 164]
    mark: G
    stage: 1
    evolves_from: Gimmighoul
    types: [metal]
    hp: 260
    tags: [ex]
    weakness: fire
    resistance: grass
    retreat: 2
    abilities:
      - name: Coin Bonus
    attacks:
      - {name: Make It Rain, cost: M, damage: 50x}
    unsupported: true

  - name: Altaria ex
    printings: [PAR 140, PAR 232, PAR 253]
    mark: G
    stage: 1
    evolves_from: Swablu
    types: [dragon]
    hp: 260
    tags: [ex]
    retreat: 1
    abilities:
      - name: Humming Heal
    attacks:
      - {name: Light Pulse, cost: WM, damage: 140}
    unsupported: true

  - name: Tatsugiri
    printings: [PAR 141]
    mark: G
    types: [dragon]
    hp: 70
    retreat: 1
    attacks:
      - {name: Water Gun, cost: W, damage: 20}
      - {name: Survival Strategy, cost: CC}
    unsupported: true

  - name: Porygon
    printings: [PAR 142]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Data Displacement, cost: C, damage: 10}
    unsupported: true

  - name: Porygon2
    printings: [PAR 143, SVP 138]
    mark: G
    stage: 1
    evolves_from: Porygon
    types: [colorless]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Powered Ball, cost: C, damage: 50}
    unsupported: true

  - name: Porygon-Z
    printings: [PAR 144, PAR 214]
    mark: G
    stage: 2
    evolves_from: Porygon2
    types: [colorless]
    hp: 150
    weakness: fighting
    retreat: 2
    abilities:
      - name: Buggy Turbo
    attacks:
      - {name: Energized Attack, cost: C, damage: 40x}
    unsupported: true

  - name: Aipom
    printings: [PAR 145, PAR 211]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Filch, cost: C}
      - {name: Smack, cost: CC, damage: 20}
    unsupported: true

  - name: Ambipom
    printings: [PAR 146]
    mark: G
    stage: 1
    evolves_from: Aipom
    types: [colorless]
    hp: 100
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Collect, cost: C}
      - {name: Hand Fling, cost: CCC, damage: 20x}
    unsupported: true

  - name: Miltank
    printings: [PAR 147]
    mark: G
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Lively Tackle, cost: CC, damage: 60+}
    unsupported: true

  - name: Whismur
    printings: [PAR 148]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Push Down, cost: C, damage: 10}
    unsupported: true

  - name: Loudred
    printings: [PAR 149, PAR 212]
    mark: G
    stage: 1
    evolves_from: Whismur
    types: [colorless]
    hp: 100
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Body Slam, cost: C, damage: 10}
      - {name: Mega Impact, cost: CC, damage: 40}
    unsupported: true

  - name: Exploud
    printings: [PAR 150]
    mark: G
    stage: 2
    evolves_from: Loudred
    types: [colorless]
    hp: 160
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Sudden Shout, cost: C}
      - {name: Headbang, cost: CCC, damage: 140}
    unsupported: true

  - name: Spinda
    printings: [PAR 151]
    mark: G
    types: [colorless]
    hp: 80
    weakness: fighting
    retreat: 1
    abilities:
      - name: Tangled Feet
    attacks:
      - {name: Teetering Steps, cost: CCC, damage: 100}
    unsupported: true

  - name: Swablu
    printings: [PAR 152, PAR 213]
    mark: G
    types: [colorless]
    hp: 50
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Peck, cost: C, damage: 10}
      - {name: Bind Wound, cost: CC}
    unsupported: true

  - name: Tandemaus
    printings: [PAR 153]
    mark: G
    types: [colorless]
    hp: 30
    weakness: fighting
    attacks:
      - {name: Damage Rush, cost: C, damage: 10x}
    unsupported: true

  - name: Tandemaus
    printings: [PAR 154]
    mark: G
    types: [colorless]
    hp: 40
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Tumble Over, cost: CC, damage: 40}
    unsupported: true

  - name: Maushold ex
    printings: [PAR 155, PAR 233]
    mark: G
    stage: 1
    evolves_from: Tandemaus
    types: [colorless]
    hp: 230
    tags: [ex]
    weakness: fighting
    abilities:
      - name: Solidarity
    attacks:
      - {name: Nom-Nom-Nom Incisors, cost: CC, damage: 120}
    unsupported: true

  - name: Bombirdier ex
    printings: [PAR 156, PAR 234]
    mark: G
    types: [colorless]
    hp: 200
    tags: [ex]
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Fast Carrier, cost: C}
      - {name: Shadowy Wind, cost: CCC, damage: 130}
    unsupported: true

  - name: Cyclizar
    printings: [PAR 157, PAR 215]
    mark: G
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Ram, cost: C, damage: 30}
      - {name: Driving Buddy, cost: CCC, damage: 70+}
    unsupported: true

  - name: Iron Jugulis
    printings: [PAR 158, PAR 216]
    mark: G
    types: [colorless]
    hp: 130
    tags: [future]
    weakness: lightning
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Homing Headbutt, cost: CCC}
      - {name: Baryon Beam, cost: CCCCC, damage: 150}
    unsupported: true

  - name: Ancient Booster Energy Capsule
    printings: [PAR 159, TEF 140]
    kind: tool
    mark: G
    tags: [ancient]
    unsupported: true

  - name: Counter Catcher
    printings: [PAR 160, PAR 264]
    kind: item
    mark: G
    unsupported: true

  - name: Cursed Duster
    printings: [PAR 161]
    kind: tool
    mark: G
    unsupported: true

  - name: Defiance Vest
    printings: [PAR 162]
    kind: tool
    mark: G
    unsupported: true

  - name: Earthen Vessel
    printings: [PAR 163, SFA 96, PRE 106]
    kind: item
    mark: G
    tags: [ancient]
    unsupported: true

  - name: Future Booster Energy Capsule
    printings: [PAR 164, TEF 149]
    kind: tool
    mark: G
    tags: [future]
    unsupported: true

  - name: Larry
    printings: [PAR 165, PAR 235]
    kind: supporter
    mark: G
    unsupported: true

  - name: Luxurious Cape
    printings: [PAR 166, PAR 265]
    kind: tool
    mark: G
    unsupported: true

  - name: Mela
    printings: [PAR 167, PAR 236, PAR 254, PRE 140]
    kind: supporter
    mark: G
    unsupported: true

  - name: Norman
    printings: [PAR 168, PAR 237]
    kind: supporter
    mark: G
    unsupported: true

  - name: Parasol Lady
    printings: [PAR 169, PAR 238, PAR 255]
    kind: supporter
    mark: G
    unsupported: true

  - name: Professor Sada's Vitality
    printings: [PAR 170, PAR 239, PAR 256, PRE 120]
    kind: supporter
    mark: G
    tags: [ancient]
    unsupported: true

  - name: Professor Turo's Scenario
    printings: [PAR 171, PAR 240, PAR 257, PRE 121]
    kind: supporter
    mark: G
    tags: [future]
    unsupported: true

  - name: Rika
    printings: [PAR 172, PAR 241, PAR 258]
    kind: supporter
    mark: G
    unsupported: true

  - name: Roark
    printings: [PAR 173, PAR 242]
    kind: supporter
    mark: G
    unsupported: true

  - name: Shauntal
    printings: [PAR 174, PAR 243]
    kind: supporter
    mark: G
    unsupported: true

  - name: Snorlax Doll
    printings: [PAR 175]
    kind: item
    mark: G
    hp: 120
    unsupported: true

  - name: "Technical Machine: Blindside"
    printings: [PAR 176]
    kind: tool
    mark: G
    attacks:
      - {name: Blindside, cost: CCC}
    unsupported: true

  - name: "Technical Machine: Devolution"
    printings: [PAR 177]
    kind: tool
    mark: G
    attacks:
      - {name: Devolution, cost: C}
    unsupported: true

  - name: "Technical Machine: Evolution"
    printings: [PAR 178]
    kind: tool
    mark: G
    attacks:
      - {name: Evolution, cost: C}
    unsupported: true

  - name: "Technical Machine: Turbo Energize"
    printings: [PAR 179]
    kind: tool
    mark: G
    attacks:
      - {name: Turbo Energize, cost: C}
    unsupported: true

  - name: Techno Radar
    printings: [PAR 180, PRE 130]
    kind: item
    mark: G
    tags: [future]
    unsupported: true

  - name: Tulip
    printings: [PAR 181, PAR 244, PAR 259]
    kind: supporter
    mark: G
    unsupported: true

  - name: Medical Energy
    printings: [PAR 182]
    kind: special_energy
    mark: G
    unsupported: true
