playmat: 1
game: pokemon
set: OBF
name: Obsidian Flames
released: 2023-08-11
cards:
  - name: Oddish
    printings: [OBF 1]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Feelin' Fine, cost: C}
      - {name: Stampede, cost: G, damage: 10}
    unsupported: true

  - name: Gloom
    printings: [OBF 2, OBF 198]
    mark: G
    stage: 1
    evolves_from: Oddish
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 2
    attacks:
      - {name: Inviting Scent, cost: C}
      - {name: Leaf Step, cost: G, damage: 20}
    unsupported: true

  - name: Bellossom
    printings: [OBF 3]
    mark: G
    stage: 2
    evolves_from: Gloom
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 1
    attacks:
      - {name: Sleep Powder, cost: C, damage: 30}
      - {name: Powerful Dance, cost: G, damage: 90x}
    unsupported: true

  - name: Scyther
    printings: [OBF 4, PAF 95]
    mark: G
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 1
    attacks:
      - {name: Agility, cost: C, damage: 10}
      - {name: Cut, cost: CC, damage: 20}
    unsupported: true

  - name: Shuckle
    printings: [OBF 5]
    mark: G
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 1
    attacks:
      - {name: Berry Scent, cost: C}
      - {name: Guard Press, cost: CC, damage: 30}
    unsupported: true

  - name: Surskit
    printings: [OBF 6]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Lunge, cost: C, damage: 20}
    unsupported: true

  - name: Masquerain
    printings: [OBF 7]
    mark: G
    stage: 1
    evolves_from: Surskit
    types: [grass]
    hp: 100
    weakness: fire
    retreat: 1
    attacks:
      - {name: Panic-Prompting Pattern, cost: C}
      - {name: Bug Buzz, cost: GC, damage: 70}
    unsupported: true

  - name: Combee
    printings: [OBF 8]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Share, cost: G}
      - {name: Ram, cost: GG, damage: 20}
    unsupported: true

  - name: Foongus
    printings: [OBF 9]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Enticing Pattern, cost: G}
      - {name: Beat, cost: GC, damage: 20}
    unsupported: true

  - name: Amoonguss
    printings: [OBF 10]
    mark: G
    stage: 1
    evolves_from: Foongus
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 2
    attacks:
      - {name: Dangerous Spores, cost: GC, damage: 60}
    unsupported: true

  - name: Phantump
    printings: [OBF 11]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Branch Poke, cost: CC, damage: 20}

  - name: Trevenant
    printings: [OBF 12]
    mark: G
    stage: 1
    evolves_from: Phantump
    types: [grass]
    hp: 140
    weakness: fire
    retreat: 3
    abilities:
      - name: Forest Miasma
    attacks:
      - {name: Lock Up, cost: CCC, damage: 100}
    unsupported: true

  - name: Rowlet
    printings: [OBF 13]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    attacks:
      - {name: Razor Wing, cost: G, damage: 20}

  - name: Dartrix
    printings: [OBF 14]
    mark: G
    stage: 1
    evolves_from: Rowlet
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    attacks:
      - {name: Shoot Through, cost: GC, damage: 40}
    unsupported: true

  - name: Decidueye ex
    printings: [OBF 15]
    mark: G
    stage: 2
    evolves_from: Dartrix
    types: [grass]
    hp: 320
    tags: [ex]
    weakness: fire
    retreat: 2
    abilities:
      - name: Total Freedom
    attacks:
      - {name: Hunting Arrow, cost: GC, damage: 130}
    unsupported: true

  - name: Bounsweet
    printings: [OBF 16]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Stampede, cost: G, damage: 10}
      - {name: Reckless Charge, cost: GG, damage: 30}
    unsupported: true

  - name: Steenee
    printings: [OBF 17]
    mark: G
    stage: 1
    evolves_from: Bounsweet
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    attacks:
      - {name: Aromatherapy, cost: G}
      - {name: Razor Leaf, cost: GG, damage: 60}
    unsupported: true

  - name: Tsareena
    printings: [OBF 18]
    mark: G
    stage: 2
    evolves_from: Steenee
    types: [grass]
    hp: 160
    weakness: fire
    retreat: 2
    attacks:
      - {name: Queenly Heel, cost: G, damage: 60}
      - {name: Spinning Kick, cost: GG, damage: 160}
    unsupported: true

  - name: Smoliv
    printings: [OBF 19]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Absorb, cost: G, damage: 10}
    unsupported: true

  - name: Dolliv
    printings: [OBF 20]
    mark: G
    stage: 1
    evolves_from: Smoliv
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 1
    attacks:
      - {name: Sunny Wind, cost: G, damage: 30}
    unsupported: true

  - name: Arboliva
    printings: [OBF 21]
    mark: G
    stage: 2
    evolves_from: Dolliv
    types: [grass]
    hp: 140
    weakness: fire
    retreat: 2
    attacks:
      - {name: Healing Fruit, cost: G}
      - {name: Oil Shot, cost: G, damage: 90}
    unsupported: true

  - name: Toedscruel ex
    printings: [OBF 22, PAF 5, PAF 213]
    mark: G
    stage: 1
    evolves_from: Toedscool
    types: [grass]
    hp: 270
    tags: [ex]
    weakness: fire
    retreat: 2
    abilities:
      - name: Protective Mycelium
    attacks:
      - {name: Colony Rush, cost: GG, damage: 80+}
    unsupported: true

  - name: Capsakid
    printings: [OBF 23]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Reckless Charge, cost: C, damage: 30}
    unsupported: true

  - name: Capsakid
    printings: [OBF 24]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Double Headbutt, cost: CCC, damage: 50x}
    unsupported: true

  - name: Scovillain
    printings: [OBF 25, PAF 107]
    mark: G
    stage: 1
    evolves_from: Capsakid
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 2
    abilities:
      - name: Double Type
    attacks:
      - {name: Spicy Headbutt, cost: GCC, damage: 110}
    unsupported: true

  - name: Charmander
    printings: [OBF 26, SVP 44]
    mark: G
    types: [fire]
    hp: 60
    weakness: water
    retreat: 1
    attacks:
      - {name: Heat Tackle, cost: R, damage: 30}
    unsupported: true

  - name: Charmeleon
    printings: [OBF 27]
    mark: G
    stage: 1
    evolves_from: Charmander
    types: [fire]
    hp: 90
    weakness: water
    retreat: 2
    attacks:
      - {name: Heat Tackle, cost: RR, damage: 70}
    unsupported: true

  - name: Vulpix
    printings: [OBF 28]
    mark: G
    types: [fire]
    hp: 60
    weakness: water
    retreat: 1
    attacks:
      - {name: Combustion, cost: R, damage: 10}
      - {name: Confuse Ray, cost: RR, damage: 20}
    unsupported: true

  - name: Ninetales
    printings: [OBF 29, OBF 199]
    mark: G
    stage: 1
    evolves_from: Vulpix
    types: [fire]
    hp: 120
    weakness: water
    retreat: 1
    attacks:
      - {name: Will-O-Wisp, cost: R, damage: 20}
      - {name: Nine-Tailed Dance, cost: RR}
    unsupported: true

  - name: Entei
    printings: [OBF 30, PAF 112]
    mark: G
    types: [fire]
    hp: 130
    weakness: water
    retreat: 2
    abilities:
      - name: Pressure
    attacks:
      - {name: Blaze Ball, cost: CCC, damage: 60+}
    unsupported: true

  - name: Numel
    printings: [OBF 31]
    mark: G
    types: [fire]
    hp: 90
    weakness: water
    retreat: 3
    attacks:
      - {name: Hot Magma, cost: RC, damage: 20}
    unsupported: true

  - name: Camerupt
    printings: [OBF 32]
    mark: G
    stage: 1
    evolves_from: Numel
    types: [fire]
    hp: 140
    weakness: water
    retreat: 3
    attacks:
      - {name: Eruption, cost: RC, damage: 50+}
      - {name: Steaming Stomp, cost: RRC, damage: 120}
    unsupported: true

  - name: Victini ex
    printings: [OBF 33, SVP 142]
    mark: G
    types: [fire]
    hp: 190
    tags: [ex]
    weakness: water
    retreat: 1
    attacks:
      - {name: Strafe, cost: R, damage: 30}
      - {name: Victory Flame, cost: RRC, damage: 220}
    unsupported: true

  - name: Darumaka
    printings: [OBF 34]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Headbutt, cost: CC, damage: 20}
      - {name: Surprise Attack, cost: RCC, damage: 70}
    unsupported: true

  - name: Darmanitan
    printings: [OBF 35]
    mark: G
    stage: 1
    evolves_from: Darumaka
    types: [fire]
    hp: 140
    weakness: water
    retreat: 3
    attacks:
      - {name: Damage Counterpunch, cost: RCC, damage: 60+}
      - {name: Heat Blast, cost: RCCC, damage: 140}
    unsupported: true

  - name: Litwick
    printings: [OBF 36]
    mark: G
    types: [fire]
    hp: 60
    weakness: water
    retreat: 1
    attacks:
      - {name: Firebreathing, cost: R, damage: 10+}
    unsupported: true

  - name: Lampent
    printings: [OBF 37]
    mark: G
    stage: 1
    evolves_from: Litwick
    types: [fire]
    hp: 80
    weakness: water
    retreat: 1
    attacks:
      - {name: Flare, cost: R, damage: 20}
      - {name: Alluring Fireball, cost: RC}
    unsupported: true

  - name: Chandelure
    printings: [OBF 38]
    mark: G
    stage: 2
    evolves_from: Lampent
    types: [fire]
    hp: 150
    weakness: water
    retreat: 2
    attacks:
      - {name: Combustion Chain, cost: R, damage: 10+}
      - {name: Heat Blast, cost: RCC, damage: 150}
    unsupported: true

  - name: Heatmor
    printings: [OBF 39]
    mark: G
    types: [fire]
    hp: 110
    weakness: water
    retreat: 1
    attacks:
      - {name: Energy Burner, cost: RR, damage: 30+}
    unsupported: true

  - name: Larvesta
    printings: [OBF 40]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Flare, cost: R, damage: 10}
      - {name: Take Down, cost: RC, damage: 40}
    unsupported: true

  - name: Volcarona
    printings: [OBF 41]
    mark: G
    stage: 1
    evolves_from: Larvesta
    types: [fire]
    hp: 140
    weakness: water
    retreat: 2
    attacks:
      - {name: Flame Cloak, cost: R, damage: 30}
      - {name: Heat Blast, cost: RRC, damage: 130}
    unsupported: true

  - name: Eiscue ex
    printings: [OBF 42, OBF 210, OBF 222]
    mark: G
    types: [fire]
    hp: 210
    tags: [ex, tera]
    weakness: water
    retreat: 2
    attacks:
      - {name: Scalding Block, cost: WWW, damage: 160}
    unsupported: true

  - name: Charcadet
    printings: [OBF 43]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Light Punch, cost: C, damage: 10}
      - {name: Combustion, cost: RC, damage: 20}

  - name: Armarouge
    printings: [OBF 44]
    mark: G
    stage: 1
    evolves_from: Charcadet
    types: [fire]
    hp: 120
    weakness: water
    retreat: 1
    abilities:
      - name: Scorching Armor
    attacks:
      - {name: Steam Artillery, cost: RC, damage: 70}
    unsupported: true

  - name: Lapras
    printings: [OBF 45]
    mark: G
    types: [water]
    hp: 110
    weakness: metal
    retreat: 1
    attacks:
      - {name: Hail, cost: CC}
      - {name: Freezing Wind, cost: WWC, damage: 100}
    unsupported: true

  - name: Carvanha
    printings: [OBF 46, SVP 93]
    mark: G
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Sharp Fang, cost: W, damage: 20}

  - name: Sharpedo
    printings: [OBF 47]
    mark: G
    stage: 1
    evolves_from: Carvanha
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Aqua Impact, cost: W, damage: 10+}
      - {name: Jet Headbutt, cost: WW, damage: 60}
    unsupported: true

  - name: Buizel
    printings: [OBF 48]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Quick Attack, cost: C, damage: 10+}
    unsupported: true

  - name: Floatzel
    printings: [OBF 49]
    mark: G
    stage: 1
    evolves_from: Buizel
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Swirling Tail, cost: W}
      - {name: Waterfall, cost: WC, damage: 60}
    unsupported: true

  - name: Tympole
    printings: [OBF 50]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Screw Tail, cost: W, damage: 10}
    unsupported: true

  - name: Palpitoad
    printings: [OBF 51]
    mark: G
    stage: 1
    evolves_from: Tympole
    types: [water]
    hp: 100
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Rain Splash, cost: WW, damage: 50}

  - name: Seismitoad
    printings: [OBF 52]
    mark: G
    stage: 2
    evolves_from: Palpitoad
    types: [water]
    hp: 170
    weakness: lightning
    retreat: 3
    abilities:
      - name: Quaking Zone
    attacks:
      - {name: Echoed Voice, cost: WW, damage: 120}
    unsupported: true

  - name: Cubchoo
    printings: [OBF 53]
    mark: G
    types: [water]
    hp: 70
    weakness: metal
    retreat: 2
    attacks:
      - {name: Smash Kick, cost: W, damage: 10}
      - {name: Trip Over, cost: WC, damage: 20+}
    unsupported: true

  - name: Beartic
    printings: [OBF 54]
    mark: G
    stage: 1
    evolves_from: Cubchoo
    types: [water]
    hp: 150
    weakness: metal
    retreat: 3
    attacks:
      - {name: Icicle Punch, cost: W, damage: 30}
      - {name: Frost Purge, cost: WWC, damage: 170}
    unsupported: true

  - name: Cryogonal
    printings: [OBF 55]
    mark: G
    types: [water]
    hp: 90
    weakness: metal
    retreat: 1
    attacks:
      - {name: First Freeze, cost: C, damage: 30}
    unsupported: true

  - name: Froakie
    printings: [OBF 56]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Try Bouncing, cost: W, damage: 30}
    unsupported: true

  - name: Frogadier
    printings: [OBF 57]
    mark: G
    stage: 1
    evolves_from: Froakie
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Strafe, cost: WW, damage: 40}
    unsupported: true

  - name: Wiglett
    printings: [OBF 58]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Rain Splash, cost: W, damage: 10}

  - name: Wugtrio
    printings: [OBF 59]
    mark: G
    stage: 1
    evolves_from: Wiglett
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Entwining Entrapment, cost: W, damage: 50}
    unsupported: true

  - name: Finizen
    printings: [OBF 60, PAF 123]
    mark: G
    types: [water]
    hp: 50
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Valiant Evolution, cost: W}
      - {name: Razor Fin, cost: W, damage: 10}
    unsupported: true

  - name: Finizen
    printings: [OBF 61]
    mark: G
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Tail Smack, cost: WW, damage: 30}

  - name: Palafin
    printings: [OBF 62, SVP 36, OBF 200, PAF 124, PAF 225]
    mark: G
    stage: 1
    evolves_from: Finizen
    types: [water]
    hp: 150
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Jet Punch, cost: W, damage: 30}
      - {name: Justice Kick, cost: WW, damage: 210}
    unsupported: true

  - name: Magnemite
    printings: [OBF 63]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Ram, cost: L, damage: 10}
      - {name: Speed Ball, cost: CC, damage: 20}

  - name: Magneton
    printings: [OBF 64]
    mark: G
    stage: 1
    evolves_from: Magnemite
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Tackle, cost: L, damage: 30}
      - {name: Electro Ball, cost: LCC, damage: 60}

  - name: Magnezone
    printings: [OBF 65]
    mark: G
    stage: 2
    evolves_from: Magneton
    types: [lightning]
    hp: 170
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Magnetic Repulsion, cost: L, damage: 50}
      - {name: Thunder, cost: LCC, damage: 180}
    unsupported: true

  - name: Tyranitar ex
    printings: [OBF 66, OBF 211]
    mark: G
    stage: 2
    evolves_from: Pupitar
    types: [lightning]
    hp: 340
    tags: [ex, tera]
    weakness: fighting
    retreat: 4
    attacks:
      - {name: Mountain Hurl, cost: F, damage: 120}
      - {name: Lightning Rampage, cost: FF, damage: 150+}
    unsupported: true

  - name: Tynamo
    printings: [OBF 67]
    mark: G
    types: [lightning]
    hp: 40
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Static Shock, cost: L, damage: 10}
      - {name: Tiny Bolt, cost: LC, damage: 30}

  - name: Eelektrik
    printings: [OBF 68]
    mark: G
    stage: 1
    evolves_from: Tynamo
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Volt Wave, cost: L, damage: 20}
      - {name: Electric Ball, cost: LCC, damage: 60}
    unsupported: true

  - name: Eelektross
    printings: [OBF 69]
    mark: G
    stage: 2
    evolves_from: Eelektrik
    types: [lightning]
    hp: 160
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Suction Shock, cost: L}
      - {name: Head Bolt, cost: LCC, damage: 130}
    unsupported: true

  - name: Thundurus
    printings: [OBF 70, PAF 139]
    mark: G
    types: [lightning]
    hp: 110
    weakness: fighting
    retreat: 2
    abilities:
      - name: Adverse Weather
    attacks:
      - {name: Gigantic Bolt, cost: LL, damage: 140}
    unsupported: true

  - name: Toxel
    printings: [OBF 71, SVP 119, PAF 140]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Slight Intrusion, cost: L, damage: 30}
    unsupported: true

  - name: Toxtricity
    printings: [OBF 72, PAF 141]
    mark: G
    stage: 1
    evolves_from: Toxel
    types: [lightning]
    hp: 140
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Leer, cost: L}
      - {name: Loud Mix, cost: LC, damage: 50+}
    unsupported: true

  - name: Pawmot ex
    printings: [OBF 73]
    mark: G
    stage: 2
    evolves_from: Pawmo
    types: [lightning]
    hp: 300
    tags: [ex]
    weakness: fighting
    attacks:
      - {name: Zap Kick, cost: L, damage: 60}
      - {name: Levin Strike, cost: LL}
    unsupported: true

  - name: Tadbulb
    printings: [OBF 74]
    mark: G
    types: [lightning]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Energize, cost: L}
      - {name: Lightning Ball, cost: LCC, damage: 30}
    unsupported: true

  - name: Tadbulb
    printings: [OBF 75]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Thunder Jolt, cost: LC, damage: 40}
    unsupported: true

  - name: Tadbulb
    printings: [OBF 76]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Shake and Discharge, cost: LC, damage: 20}
    unsupported: true

  - name: Bellibolt
    printings: [OBF 77]
    mark: G
    stage: 1
    evolves_from: Tadbulb
    types: [lightning]
    hp: 130
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Electrobullet, cost: LC, damage: 70}
    unsupported: true

  - name: Bellibolt
    printings: [OBF 78, OBF 201]
    mark: G
    stage: 1
    evolves_from: Tadbulb
    types: [lightning]
    hp: 140
    weakness: fighting
    retreat: 3
    abilities:
      - name: Insulator
    attacks:
      - {name: Thunderous Edge, cost: LCC, damage: 100}
    unsupported: true

  - name: Miraidon ex
    printings: [OBF 79, SVP 143]
    mark: G
    types: [lightning]
    hp: 220
    tags: [ex]
    weakness: fighting
    attacks:
      - {name: Rapid Draw, cost: L, damage: 20}
      - {name: Techno Turbo, cost: LLL, damage: 150}
    unsupported: true

  - name: Cleffa
    printings: [OBF 80, SVP 37, OBF 202, PAF 150]
    mark: G
    types: [psychic]
    hp: 30
    weakness: metal
    attacks:
      - {name: Grasping Draw}
    unsupported: true

  - name: Clefairy
    printings: [OBF 81]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Slap Slap, cost: PP, damage: 30x}
    unsupported: true

  - name: Clefable ex
    printings: [OBF 82]
    mark: G
    stage: 1
    evolves_from: Clefairy
    types: [psychic]
    hp: 260
    tags: [ex]
    weakness: metal
    retreat: 2
    abilities:
      - name: Lunar Zone
    attacks:
      - {name: Wondrous Moon, cost: PPP, damage: 170}
    unsupported: true

  - name: Togepi
    printings: [OBF 83]
    mark: G
    types: [psychic]
    hp: 50
    weakness: metal
    retreat: 1
    attacks:
      - {name: Whiny Voice, cost: C}
      - {name: Rolling Tackle, cost: CC, damage: 20}
    unsupported: true

  - name: Togetic
    printings: [OBF 84]
    mark: G
    stage: 1
    evolves_from: Togepi
    types: [psychic]
    hp: 90
    weakness: metal
    retreat: 1
    attacks:
      - {name: Shared Peace, cost: C}
      - {name: Speed Dive, cost: CC, damage: 40}
    unsupported: true

  - name: Togekiss
    printings: [OBF 85, SVP 38]
    mark: G
    stage: 2
    evolves_from: Togetic
    types: [psychic]
    hp: 150
    weakness: metal
    abilities:
      - name: Precious Gift
    attacks:
      - {name: Power Cyclone, cost: CC, damage: 110}
    unsupported: true

  - name: Espeon
    printings: [OBF 86, PRE 33]
    mark: G
    stage: 1
    evolves_from: Eevee
    types: [psychic]
    hp: 110
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Psychic Assault, cost: P, damage: 30+}
      - {name: Psy Bolt, cost: PC, damage: 60}
    unsupported: true

  - name: Snubbull
    printings: [OBF 87]
    mark: G
    types: [psychic]
    hp: 80
    weakness: metal
    retreat: 2
    attacks:
      - {name: Gnaw, cost: P, damage: 10}
      - {name: Double-Edge, cost: PC, damage: 30}
    unsupported: true

  - name: Granbull
    printings: [OBF 88]
    mark: G
    stage: 1
    evolves_from: Snubbull
    types: [psychic]
    hp: 130
    weakness: metal
    retreat: 2
    attacks:
      - {name: Confront, cost: PC, damage: 50}
      - {name: Wild Tackle, cost: PPC, damage: 160}
    unsupported: true

  - name: Mawile
    printings: [OBF 89]
    mark: G
    types: [psychic]
    hp: 100
    weakness: metal
    retreat: 2
    attacks:
      - {name: Mischievous Crunch, cost: P, damage: 30x}
    unsupported: true

  - name: Spoink
    printings: [OBF 90]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Splash, cost: P, damage: 10}
      - {name: Ram, cost: CC, damage: 20}

  - name: Grumpig
    printings: [OBF 91]
    mark: G
    stage: 1
    evolves_from: Spoink
    types: [psychic]
    hp: 120
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Powerful Steps, cost: P}
      - {name: Zen Headbutt, cost: PCC, damage: 100}
    unsupported: true

  - name: Lunatone
    printings: [OBF 92]
    mark: G
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: New Moon
    attacks:
      - {name: Moon Press, cost: PCC, damage: 100}
    unsupported: true

  - name: Solrock
    printings: [OBF 93]
    mark: G
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Solar Beam, cost: PC, damage: 50}
    unsupported: true

  - name: Baltoy
    printings: [OBF 94]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Rapid Spin, cost: P, damage: 10}
    unsupported: true

  - name: Claydol
    printings: [OBF 95]
    mark: G
    stage: 1
    evolves_from: Baltoy
    types: [psychic]
    hp: 120
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Kaboom Doll, cost: P}
      - {name: Mind Bend, cost: P, damage: 30}
    unsupported: true

  - name: Vespiquen ex
    printings: [OBF 96, OBF 212]
    mark: G
    stage: 1
    evolves_from: Combee
    types: [psychic]
    hp: 270
    tags: [ex, tera]
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Healing Pheromone, cost: G}
      - {name: Phantom Queen, cost: GGG, damage: 200}
    unsupported: true

  - name: Sinistea
    printings: [OBF 97, SVP 62]
    mark: G
    types: [psychic]
    hp: 30
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Cold Tea, cost: P, damage: 10}
    unsupported: true

  - name: Polteageist
    printings: [OBF 98]
    mark: G
    stage: 1
    evolves_from: Sinistea
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Antique Collecting, cost: P}
      - {name: Pour Tea, cost: P}
    unsupported: true

  - name: Greavard
    printings: [OBF 99]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Gnaw, cost: P, damage: 10}
      - {name: Spooky Shot, cost: PC, damage: 20}

  - name: Greavard
    printings: [OBF 100]
    mark: G
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Play Rough, cost: CCC, damage: 30+}
    unsupported: true

  - name: Houndstone
    printings: [OBF 101]
    mark: G
    stage: 1
    evolves_from: Greavard
    types: [psychic]
    hp: 140
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Rear Kick, cost: CC, damage: 30}
      - {name: Two Four-ocious, cost: PCC, damage: 80+}
    unsupported: true

  - name: Houndstone ex
    printings: [OBF 102]
    mark: G
    stage: 1
    evolves_from: Greavard
    types: [psychic]
    hp: 260
    tags: [ex]
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Big Bite, cost: P, damage: 30}
      - {name: Last Respects, cost: PCC, damage: 160+}
    unsupported: true

  - name: Diglett
    printings: [OBF 103]
    mark: G
    types: [fighting]
    hp: 50
    weakness: grass
    retreat: 1
    attacks:
      - {name: Hole-Diggin' Noggin, cost: F, damage: 30}
    unsupported: true

  - name: Dugtrio
    printings: [OBF 104]
    mark: G
    stage: 1
    evolves_from: Diglett
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 1
    attacks:
      - {name: Dig, cost: F, damage: 50}
    unsupported: true

  - name: Larvitar
    printings: [OBF 105, OBF 203]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Corkscrew Punch, cost: F, damage: 10}
      - {name: Confront, cost: FF, damage: 30}

  - name: Pupitar
    printings: [OBF 106, SVP 120]
    mark: G
    stage: 1
    evolves_from: Larvitar
    types: [fighting]
    hp: 80
    weakness: grass
    retreat: 1
    attacks:
      - {name: Rock Throw, cost: F, damage: 20}
      - {name: Blasting Tackle, cost: FF, damage: 60}
    unsupported: true

  - name: Nosepass
    printings: [OBF 107]
    mark: G
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 3
    attacks:
      - {name: Iron Collecting, cost: C}
      - {name: Rolling Tackle, cost: CC, damage: 30}
    unsupported: true

  - name: Barboach
    printings: [OBF 108, PAF 50]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Hide, cost: F}
      - {name: Mud-Slap, cost: FC, damage: 20}
    unsupported: true

  - name: Whiscash
    printings: [OBF 109]
    mark: G
    stage: 1
    evolves_from: Barboach
    types: [fighting]
    hp: 140
    weakness: grass
    retreat: 3
    attacks:
      - {name: Raging and Rocking, cost: F}
      - {name: Land Crush, cost: FFCC, damage: 140}
    unsupported: true

  - name: Bonsly
    printings: [OBF 110]
    mark: G
    types: [fighting]
    hp: 30
    weakness: grass
    attacks:
      - {name: Blubbering, damage: 10}
    unsupported: true

  - name: Drilbur
    printings: [OBF 111]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rising Lunge, cost: C, damage: 10+}
    unsupported: true

  - name: Stunfisk
    printings: [OBF 112]
    mark: G
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 3
    abilities:
      - name: Custom Trap
    attacks:
      - {name: Rumble, cost: F, damage: 30}
    unsupported: true

  - name: Diggersby
    printings: [OBF 113]
    mark: G
    stage: 1
    evolves_from: Bunnelby
    types: [fighting]
    hp: 140
    weakness: grass
    retreat: 4
    attacks:
      - {name: Mud-Slap, cost: CC, damage: 50}
      - {name: Knocking Hammer, cost: FFC, damage: 120}
    unsupported: true

  - name: Crabrawler
    printings: [OBF 114]
    mark: G
    types: [fighting]
    hp: 90
    weakness: psychic
    retreat: 3
    attacks:
      - {name: Knuckle Punch, cost: FC, damage: 30}
      - {name: Magnum Punch, cost: FFC, damage: 60}

  - name: Crabominable
    printings: [OBF 115]
    mark: G
    stage: 1
    evolves_from: Crabrawler
    types: [fighting]
    hp: 160
    weakness: psychic
    retreat: 4
    attacks:
      - {name: Confront, cost: FC, damage: 50}
      - {name: Knuckle Impact, cost: FFC, damage: 170}
    unsupported: true

  - name: Rockruff
    printings: [OBF 116]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Bite, cost: F, damage: 20}

  - name: Lycanroc
    printings: [OBF 117]
    mark: G
    stage: 1
    evolves_from: Rockruff
    types: [fighting]
    hp: 130
    weakness: grass
    retreat: 2
    attacks:
      - {name: Finishing Fang, cost: F, damage: 90}
      - {name: Slashing Claw, cost: FCC, damage: 100}
    unsupported: true

  - name: Toedscool
    printings: [OBF 118]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Smash Kick, cost: F, damage: 10}
      - {name: Mud-Slap, cost: CC, damage: 20}

  - name: Toedscruel
    printings: [OBF 119]
    mark: G
    stage: 1
    evolves_from: Toedscool
    types: [fighting]
    hp: 130
    weakness: grass
    retreat: 2
    attacks:
      - {name: Beat, cost: CC, damage: 40}
      - {name: Double Whip, cost: FCC, damage: 100x}
    unsupported: true

  - name: Klawf ex
    printings: [OBF 120]
    mark: G
    types: [fighting]
    hp: 220
    tags: [ex]
    weakness: grass
    retreat: 3
    abilities:
      - name: Counterattacking Pincer
    attacks:
      - {name: Falling Press, cost: FCC, damage: 100+}
    unsupported: true

  - name: Glimmet
    printings: [OBF 121]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Iron Defense, cost: F}
      - {name: Hang Down, cost: F, damage: 10}
    unsupported: true

  - name: Glimmet
    printings: [OBF 122]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Poison Shard, cost: FF, damage: 20}
    unsupported: true

  - name: Glimmora ex
    printings: [OBF 123, OBF 213, PAF 218]
    mark: G
    stage: 1
    evolves_from: Glimmet
    types: [fighting]
    hp: 270
    tags: [ex]
    weakness: grass
    retreat: 3
    abilities:
      - name: Dust Field
    attacks:
      - {name: Poisonous Gem, cost: FF, damage: 140}
    unsupported: true

  - name: Koraidon ex
    printings: [OBF 124]
    mark: G
    types: [fighting]
    hp: 230
    tags: [ex]
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Splitting Beam, cost: F, damage: 20}
      - {name: Gaia Press, cost: FFC, damage: 230}
    unsupported: true

  - name: Charizard ex
    printings: [OBF 125, SVP 56, SVP 74, SVP 196, OBF 215, OBF 223, OBF 228, PAF 54, PAF 234]
    mark: G
    stage: 2
    evolves_from: Charmeleon
    types: [darkness]
    hp: 330
    tags: [ex, tera]
    weakness: grass
    retreat: 2
    abilities:
      - name: Infernal Reign
    attacks:
      - {name: Burning Darkness, cost: RR, damage: 180+}
    unsupported: true

  - name: Paldean Wooper
    printings: [OBF 126]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Spit Poison, cost: D}
    unsupported: true

  - name: Paldean Wooper
    printings: [OBF 127]
    mark: G
    types: [darkness]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Flop, cost: DC, damage: 30}

  - name: Paldean Clodsire
    printings: [OBF 128]
    mark: G
    stage: 1
    evolves_from: Paldean Wooper
    types: [darkness]
    hp: 140
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Poison Ring, cost: D, damage: 20}
      - {name: Muddy Hammer, cost: DCC, damage: 100}
    unsupported: true

  - name: Paldean Clodsire
    printings: [OBF 129]
    mark: G
    stage: 1
    evolves_from: Paldean Wooper
    types: [darkness]
    hp: 140
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Splattering Poison, cost: D}
      - {name: Venoshock, cost: DCC, damage: 80+}
    unsupported: true

  - name: Umbreon
    printings: [OBF 130, PRE 59]
    mark: G
    stage: 1
    evolves_from: Eevee
    types: [darkness]
    hp: 110
    weakness: grass
    retreat: 1
    attacks:
      - {name: Feint Attack, cost: D}
      - {name: Pitch-Black Blade, cost: DCC, damage: 140}
    unsupported: true

  - name: Houndour
    printings: [OBF 131, OBF 204]
    mark: G
    types: [darkness]
    hp: 50
    weakness: grass
    retreat: 1
    attacks:
      - {name: Coordinated Pack, cost: D}
      - {name: Focus Fangs, cost: DC, damage: 30}
    unsupported: true

  - name: Houndour
    printings: [OBF 132]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Bite, cost: D, damage: 10}
      - {name: Darkness Fang, cost: DDD, damage: 70}

  - name: Houndoom
    printings: [OBF 133]
    mark: G
    stage: 1
    evolves_from: Houndour
    types: [darkness]
    hp: 130
    weakness: grass
    retreat: 2
    attacks:
      - {name: Daring Strike, cost: DC, damage: 50+}
      - {name: Shadow Slash, cost: DCC, damage: 130}
    unsupported: true

  - name: Houndoom ex
    printings: [OBF 134, SVP 103]
    mark: G
    stage: 1
    evolves_from: Houndour
    types: [darkness]
    hp: 270
    tags: [ex]
    weakness: grass
    retreat: 2
    attacks:
      - {name: Evil Claw, cost: DD, damage: 90}
      - {name: Hound's Fang, cost: DDD, damage: 220}
    unsupported: true

  - name: Absol ex
    printings: [OBF 135, OBF 214]
    mark: G
    types: [darkness]
    hp: 210
    tags: [ex]
    weakness: grass
    retreat: 1
    attacks:
      - {name: Future Sight, cost: D}
      - {name: Cursed Slug, cost: DDC, damage: 100+}
    unsupported: true

  - name: Darkrai
    printings: [OBF 136]
    mark: G
    types: [darkness]
    hp: 130
    weakness: grass
    retreat: 2
    attacks:
      - {name: Dark Slumber, cost: D, damage: 20}
      - {name: Night Cyclone, cost: DDC, damage: 120}
    unsupported: true

  - name: Inkay
    printings: [OBF 137]
    mark: G
    types: [darkness]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Hug, cost: DC, damage: 30}
    unsupported: true

  - name: Malamar
    printings: [OBF 138]
    mark: G
    stage: 1
    evolves_from: Inkay
    types: [darkness]
    hp: 120
    weakness: grass
    retreat: 2
    abilities:
      - name: Psychic Insight
    attacks:
      - {name: Hypnotic Ray, cost: DCC, damage: 90}
    unsupported: true

  - name: Salandit
    printings: [OBF 139]
    mark: G
    types: [darkness]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Suffocating Gas, cost: D, damage: 10}
      - {name: Scratch, cost: DC, damage: 30}

  - name: Salazzle
    printings: [OBF 140]
    mark: G
    stage: 1
    evolves_from: Salandit
    types: [darkness]
    hp: 120
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Suffocating Gas, cost: D, damage: 40}
      - {name: Gentle Slap, cost: DC, damage: 70}

  - name: Scizor
    printings: [OBF 141, OBF 205, PAF 191]
    mark: G
    stage: 1
    evolves_from: Scyther
    types: [metal]
    hp: 140
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Punishing Scissors, cost: M, damage: 10+}
      - {name: Cut, cost: MM, damage: 70}
    unsupported: true

  - name: Skarmory
    printings: [OBF 142]
    mark: G
    types: [metal]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Peck, cost: C, damage: 20}
      - {name: Slashing Steel, cost: MMC, damage: 120}
    unsupported: true

  - name: Mawile
    printings: [OBF 143, SVP 39]
    mark: G
    types: [metal]
    hp: 90
    weakness: fire
    resistance: grass
    retreat: 1
    abilities:
      - name: Special Eater
    attacks:
      - {name: Sharp Fang, cost: MCC, damage: 90}
    unsupported: true

  - name: Bronzor
    printings: [OBF 144]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Mirror Draw, cost: M}
      - {name: Speed Dive, cost: MM, damage: 30}
    unsupported: true

  - name: Bronzong
    printings: [OBF 145]
    mark: G
    stage: 1
    evolves_from: Bronzor
    types: [metal]
    hp: 140
    weakness: fire
    resistance: grass
    retreat: 3
    attacks:
      - {name: Oracle Press, cost: M, damage: 20}
      - {name: Extrasensory, cost: MM, damage: 70+}
    unsupported: true

  - name: Probopass
    printings: [OBF 146]
    mark: G
    stage: 1
    evolves_from: Nosepass
    types: [metal]
    hp: 150
    weakness: fire
    resistance: grass
    retreat: 4
    attacks:
      - {name: Triple Nose, cost: MC, damage: 40x}
      - {name: Iron Buster, cost: MMC, damage: 160}
    unsupported: true

  - name: Excadrill
    printings: [OBF 147]
    mark: G
    stage: 1
    evolves_from: Drilbur
    types: [metal]
    hp: 120
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Pierce, cost: M, damage: 60}

  - name: Pawniard
    printings: [OBF 148]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Triple Cutter, cost: M, damage: 10x}
    unsupported: true

  - name: Bisharp
    printings: [OBF 149]
    mark: G
    stage: 1
    evolves_from: Pawniard
    types: [metal]
    hp: 110
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Metal Claw, cost: M, damage: 20}
      - {name: Fury Cutter, cost: MC, damage: 50+}
    unsupported: true

  - name: Kingambit
    printings: [OBF 150, SVP 130]
    mark: G
    stage: 2
    evolves_from: Bisharp
    types: [metal]
    hp: 180
    weakness: fire
    resistance: grass
    retreat: 4
    attacks:
      - {name: Strike Down, cost: M}
      - {name: Massive Rend, cost: MCC, damage: 140}
    unsupported: true

  - name: Togedemaru
    printings: [OBF 151]
    mark: G
    types: [metal]
    hp: 80
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Defense Curl, cost: C}
      - {name: Rolling Tackle, cost: MC, damage: 50}
    unsupported: true

  - name: Meltan
    printings: [OBF 152]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Melt, cost: M, damage: 20}

  - name: Melmetal ex
    printings: [OBF 153, SVP 104]
    mark: G
    stage: 1
    evolves_from: Meltan
    types: [metal]
    hp: 300
    tags: [ex]
    weakness: fire
    resistance: grass
    retreat: 4
    attacks:
      - {name: Metal-bolize, cost: M}
      - {name: Full Metal Knuckle, cost: CCCC, damage: 90+}
    unsupported: true

  - name: Varoom
    printings: [OBF 154, OBF 206]
    mark: G
    types: [metal]
    hp: 60
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Spinning Draw, cost: M, damage: 10}
    unsupported: true

  - name: Varoom
    printings: [OBF 155]
    mark: G
    types: [metal]
    hp: 70
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Suffocating Gas, cost: MC, damage: 30}

  - name: Revavroom ex
    printings: [OBF 156, OBF 216, OBF 224]
    mark: G
    stage: 1
    evolves_from: Varoom
    types: [metal]
    hp: 280
    tags: [ex]
    weakness: fire
    resistance: grass
    retreat: 1
    abilities:
      - name: Tune-Up
    attacks:
      - {name: Wild Drift, cost: MMC, damage: 170}
    unsupported: true

  - name: Dratini
    printings: [OBF 157]
    mark: G
    types: [dragon]
    hp: 70
    retreat: 1
    attacks:
      - {name: Tail Snap, cost: C, damage: 20}

  - name: Dragonair
    printings: [OBF 158]
    mark: G
    stage: 1
    evolves_from: Dratini
    types: [dragon]
    hp: 100
    retreat: 2
    attacks:
      - {name: Ram, cost: C, damage: 30}
      - {name: Dragon Tail, cost: WL, damage: 70x}
    unsupported: true

  - name: Dragonite ex
    printings: [OBF 159]
    mark: G
    stage: 2
    evolves_from: Dragonair
    types: [dragon]
    hp: 330
    tags: [ex, tera]
    retreat: 2
    attacks:
      - {name: Wing Attack, cost: C, damage: 70}
      - {name: Mighty Meteor, cost: WL, damage: 140+}
    unsupported: true

  - name: Altaria
    printings: [OBF 160]
    mark: G
    stage: 1
    evolves_from: Swablu
    types: [dragon]
    hp: 120
    retreat: 1
    attacks:
      - {name: Glide, cost: C, damage: 30}
      - {name: Soothing Lullaby, cost: WM, damage: 110}
    unsupported: true

  - name: Drampa
    printings: [OBF 161]
    mark: G
    types: [dragon]
    hp: 120
    retreat: 2
    attacks:
      - {name: Outrage, cost: CC, damage: 60+}
    unsupported: true

  - name: Pidgey
    printings: [OBF 162, OBF 207]
    mark: G
    types: [colorless]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Gust, cost: C, damage: 20}

  - name: Pidgeotto
    printings: [OBF 163, OBF 208]
    mark: G
    stage: 1
    evolves_from: Pidgey
    types: [colorless]
    hp: 90
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Wing Attack, cost: CC, damage: 40}

  - name: Pidgeot ex
    printings: [OBF 164, OBF 217, OBF 225, PAF 221]
    mark: G
    stage: 2
    evolves_from: Pidgeotto
    types: [colorless]
    hp: 280
    tags: [ex]
    weakness: lightning
    resistance: fighting
    abilities:
      - name: Quick Search
    attacks:
      - {name: Blustery Wind, cost: CC, damage: 120}
    unsupported: true

  - name: Kangaskhan
    printings: [OBF 165]
    mark: G
    types: [colorless]
    hp: 130
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Headbutt, cost: C, damage: 30}
      - {name: Spike Draw, cost: CC, damage: 60}
    unsupported: true

  - name: Eevee
    printings: [OBF 166]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Cheer Up, cost: C}
      - {name: Kick, cost: CC, damage: 20}
    unsupported: true

  - name: Zigzagoon
    printings: [OBF 167]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Headbutt Bounce, cost: C, damage: 10}
      - {name: Claw Slash, cost: CC, damage: 20}

  - name: Linoone
    printings: [OBF 168]
    mark: G
    stage: 1
    evolves_from: Zigzagoon
    types: [colorless]
    hp: 110
    weakness: fighting
    attacks:
      - {name: Jet Headbutt, cost: C, damage: 40}
      - {name: Reckless Charge, cost: CCC, damage: 150}
    unsupported: true

  - name: Swablu
    printings: [OBF 169]
    mark: G
    types: [colorless]
    hp: 50
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Fluffy Guard, cost: C}
      - {name: Flap, cost: CC, damage: 20}
    unsupported: true

  - name: Lillipup
    printings: [OBF 170]
    mark: G
    types: [colorless]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Rear Kick, cost: C, damage: 20}

  - name: Herdier
    printings: [OBF 171]
    mark: G
    stage: 1
    evolves_from: Lillipup
    types: [colorless]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Rear Kick, cost: C, damage: 30}
      - {name: Hammer In, cost: CC, damage: 50}

  - name: Stoutland
    printings: [OBF 172]
    mark: G
    stage: 2
    evolves_from: Herdier
    types: [colorless]
    hp: 160
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Chomp Chomp Panic, cost: C, damage: 50x}
      - {name: Sharp Fang, cost: CCC, damage: 140}
    unsupported: true

  - name: Audino
    printings: [OBF 173]
    mark: G
    types: [colorless]
    hp: 100
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Find a Friend, cost: C}
      - {name: Slap, cost: CCC, damage: 80}
    unsupported: true

  - name: Bouffalant
    printings: [OBF 174]
    mark: G
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    abilities:
      - name: Bouffer
    attacks:
      - {name: Damage Rush, cost: CC, damage: 50+}
    unsupported: true

  - name: Bunnelby
    printings: [OBF 175]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Stompy Stomp, cost: C, damage: 10x}
    unsupported: true

  - name: Yungoos
    printings: [OBF 176]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Knock Away, cost: C, damage: 10+}
    unsupported: true

  - name: Gumshoos
    printings: [OBF 177]
    mark: G
    stage: 1
    evolves_from: Yungoos
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Headbang, cost: C, damage: 30}
      - {name: Crunch, cost: CC, damage: 60}
    unsupported: true

  - name: Skwovet
    printings: [OBF 178]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Nicked Nibble, cost: C}
      - {name: Gentle Slap, cost: C, damage: 10}
    unsupported: true

  - name: Greedent ex
    printings: [OBF 179]
    mark: G
    stage: 1
    evolves_from: Skwovet
    types: [colorless]
    hp: 260
    tags: [ex, tera]
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Never Ever Enough, cost: C}
      - {name: Slip 'n' Roll, cost: CCC, damage: 210}
    unsupported: true

  - name: Lechonk
    printings: [OBF 180, OBF 209]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Tackle, cost: C, damage: 20}

  - name: Lechonk
    printings: [OBF 181]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Disarming Voice, cost: CC, damage: 20}
    unsupported: true

  - name: Lechonk
    printings: [OBF 182]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Headbutt Bounce, cost: C, damage: 10}
      - {name: Mud Shot, cost: CC, damage: 20}

  - name: Oinkologne
    printings: [OBF 183]
    mark: G
    stage: 1
    evolves_from: Lechonk
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Confounding Cologne, cost: CC, damage: 30}
      - {name: High-Impact Kick, cost: CCC, damage: 160}
    unsupported: true

  - name: Oinkologne
    printings: [OBF 184, PAF 72, PAF 208]
    mark: G
    stage: 1
    evolves_from: Lechonk
    types: [colorless]
    hp: 130
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Finest Selection, cost: CC}
      - {name: Perfume Press, cost: CCC, damage: 70}
    unsupported: true

  - name: Flamigo
    printings: [OBF 185]
    mark: G
    types: [colorless]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Peck, cost: C, damage: 20}
      - {name: Synchronized Feathers, cost: CC, damage: 60}
    unsupported: true

  - name: Brassius
    printings: [OBF 187, PRE 135]
    kind: supporter
    mark: G
    unsupported: true

  - name: Geeta
    printings: [OBF 188, OBF 218, OBF 226]
    kind: supporter
    mark: G
    unsupported: true

  - name: Letter of Encouragement
    printings: [OBF 189]
    kind: item
    mark: G
    unsupported: true

  - name: Ortega
    printings: [OBF 190, OBF 219, PRE 141]
    kind: supporter
    mark: G
    unsupported: true

  - name: Patrol Cap
    printings: [OBF 191]
    kind: tool
    mark: G
    unsupported: true

  - name: Pokémon League Headquarters
    printings: [OBF 192]
    kind: stadium
    mark: G
    unsupported: true

  - name: Poppy
    printings: [OBF 193, OBF 220, OBF 227]
    kind: supporter
    mark: G
    unsupported: true

  - name: Ryme
    printings: [OBF 194, OBF 221]
    kind: supporter
    mark: G
    unsupported: true

  - name: Town Store
    printings: [OBF 196]
    kind: stadium
    mark: G
    unsupported: true

  - name: Vengeful Punch
    printings: [OBF 197]
    kind: tool
    mark: G
    unsupported: true
