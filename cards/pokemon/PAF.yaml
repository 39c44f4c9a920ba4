playmat: 1
game: pokemon
set: PAF
name: Paldean Fates
released: 2024-01-26
cards:
  - name: Maractus
    printings: [PAF 3]
    mark: G
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 2
    attacks:
      - {name: Double Draw, cost: C}
      - {name: Pin Missile, cost: CCC, damage: 30x}
    unsupported: true

  - name: Espathra ex
    printings: [PAF 6, PAF 214]
    mark: G
    stage: 1
    evolves_from: Flittle
    types: [grass]
    hp: 260
    tags: [ex, tera]
    weakness: fire
    retreat: 1
    abilities:
      - name: Dazzling Gaze
    attacks:
      - {name: Psy Ball, cost: P, damage: 30+}
    unsupported: true

  - name: Charmeleon
    printings: [PAF 8, PAF 110]
    mark: G
    stage: 1
    evolves_from: Charmander
    types: [fire]
    hp: 90
    weakness: water
    retreat: 2
    abilities:
      - name: Flare Veil
    attacks:
      - {name: Combustion, cost: RR, damage: 50}
    unsupported: true

  - name: Magmar
    printings: [PAF 9]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Collect, cost: R}
      - {name: Steady Firebreathing, cost: RC, damage: 40}
    unsupported: true

  - name: Magmortar
    printings: [PAF 10]
    mark: G
    stage: 1
    evolves_from: Magmar
    types: [fire]
    hp: 140
    weakness: water
    retreat: 3
    attacks:
      - {name: Flare, cost: R, damage: 40}
      - {name: Volcanic Heat, cost: RRC, damage: 170}
    unsupported: true

  - name: Numel
    printings: [PAF 11]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 3
    attacks:
      - {name: Singe, cost: R}
      - {name: Heat Blast, cost: RRC, damage: 60}
    unsupported: true

  - name: Camerupt
    printings: [PAF 12]
    mark: G
    stage: 1
    evolves_from: Numel
    types: [fire]
    hp: 130
    weakness: water
    retreat: 3
    attacks:
      - {name: Super Singe, cost: R}
      - {name: Cinder Cannon, cost: RRC, damage: 120+}
    unsupported: true

  - name: Heat Rotom
    printings: [PAF 13]
    mark: G
    types: [fire]
    hp: 90
    weakness: water
    retreat: 1
    attacks:
      - {name: Heat Tackle, cost: RR, damage: 100}
    unsupported: true

  - name: Lapras
    printings: [PAF 16]
    mark: G
    types: [water]
    hp: 110
    weakness: metal
    retreat: 1
    attacks:
      - {name: Into the Deep, cost: C}
      - {name: Freeze-Dry, cost: WC, damage: 50}
    unsupported: true

  - name: Frigibax
    printings: [PAF 17, PAF 128]
    mark: G
    types: [water]
    hp: 70
    weakness: metal
    retreat: 2
    attacks:
      - {name: Collect, cost: W}
      - {name: Beat, cost: WC, damage: 20}
    unsupported: true

  - name: Chinchou
    printings: [PAF 20]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Shine On, cost: C}
      - {name: Tiny Charge, cost: LC, damage: 20}
    unsupported: true

  - name: Lanturn
    printings: [PAF 21]
    mark: G
    stage: 1
    evolves_from: Chinchou
    types: [lightning]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Lightning Ball, cost: CC, damage: 50}
      - {name: Aqua Spark, cost: LLC, damage: 80+}
    unsupported: true

  - name: Kilowattrel
    printings: [PAF 22, PAF 146]
    mark: G
    stage: 1
    evolves_from: Wattrel
    types: [lightning]
    hp: 120
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: United Thunder, cost: C}
      - {name: Speed Wing, cost: LCC, damage: 90}
    unsupported: true

  - name: Exeggcute
    printings: [PAF 23]
    mark: G
    types: [psychic]
    hp: 60
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Hypnosis, cost: P}
      - {name: Rolling Tackle, cost: PC, damage: 30}
    unsupported: true

  - name: Exeggutor
    printings: [PAF 24]
    mark: G
    stage: 1
    evolves_from: Exeggcute
    types: [psychic]
    hp: 130
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Hypnoblast, cost: PC, damage: 30}
      - {name: Psychic Loop, cost: PPC, damage: 160}
    unsupported: true

  - name: Chimecho
    printings: [PAF 30]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Sleep Inducer, cost: CC}
      - {name: Psyshot, cost: PCC, damage: 70}
    unsupported: true

  - name: Mime Jr.
    printings: [PAF 31, PAF 157]
    mark: G
    types: [psychic]
    hp: 30
    weakness: darkness
    resistance: fighting
    attacks:
      - {name: Mimed Games}
    unsupported: true

  - name: Woobat
    printings: [PAF 32]
    mark: G
    types: [psychic]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Reckless Charge, cost: P, damage: 30}
    unsupported: true

  - name: Swoobat
    printings: [PAF 33]
    mark: G
    stage: 1
    evolves_from: Woobat
    types: [psychic]
    hp: 90
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Attraction Wave, cost: P, damage: 30}
    unsupported: true

  - name: Cottonee
    printings: [PAF 34]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Fickle Attack, cost: P, damage: 30}
    unsupported: true

  - name: Whimsicott
    printings: [PAF 35]
    mark: G
    stage: 1
    evolves_from: Cottonee
    types: [psychic]
    hp: 90
    weakness: metal
    attacks:
      - {name: Fairy Wind, cost: P, damage: 50}

  - name: Dedenne
    printings: [PAF 36]
    mark: G
    types: [psychic]
    hp: 70
    weakness: metal
    retreat: 1
    attacks:
      - {name: Minor Errand-Running, cost: P}
      - {name: Spin Turn, cost: PC, damage: 50}
    unsupported: true

  - name: Flittle
    printings: [PAF 41, PAF 164]
    mark: G
    types: [psychic]
    hp: 30
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Psy Bolt, cost: PC, damage: 20}
    unsupported: true

  - name: Gimmighoul
    printings: [PAF 44]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Chest-ouflage, cost: C}
      - {name: Ram, cost: C, damage: 10}
    unsupported: true

  - name: Phanpy
    printings: [PAF 48]
    mark: G
    types: [fighting]
    hp: 80
    weakness: grass
    retreat: 2
    attacks:
      - {name: Strength, cost: CC, damage: 30}
      - {name: Rolling Tackle, cost: FFC, damage: 60}

  - name: Donphan
    printings: [PAF 49]
    mark: G
    stage: 1
    evolves_from: Phanpy
    types: [fighting]
    hp: 150
    weakness: grass
    retreat: 3
    attacks:
      - {name: Cragalanche, cost: CC, damage: 30}
      - {name: Powerful Spin, cost: FFC, damage: 160}
    unsupported: true

  - name: Clobbopus
    printings: [PAF 51]
    mark: G
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Feint, cost: F, damage: 20}
    unsupported: true

  - name: Grapploct
    printings: [PAF 52]
    mark: G
    stage: 1
    evolves_from: Clobbopus
    types: [fighting]
    hp: 120
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Slow-Acting Syncope, cost: F, damage: 30}
      - {name: Mach Cross, cost: FFC, damage: 120}
    unsupported: true

  - name: Great Tusk ex
    printings: [PAF 53, SVP 72]
    mark: G
    types: [fighting]
    hp: 250
    tags: [ex, ancient]
    weakness: psychic
    retreat: 4
    abilities:
      - name: Quaking Demolition
    attacks:
      - {name: Great Bash, cost: FCCC, damage: 260}
    unsupported: true

  - name: Gastly
    printings: [PAF 55]
    mark: G
    types: [darkness]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Allure, cost: C}
      - {name: Will-O-Wisp, cost: DC, damage: 20}
    unsupported: true

  - name: Haunter
    printings: [PAF 56]
    mark: G
    stage: 1
    evolves_from: Gastly
    types: [darkness]
    hp: 80
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Dark Slumber, cost: DC, damage: 40}
    unsupported: true

  - name: Gengar
    printings: [PAF 57]
    mark: G
    stage: 2
    evolves_from: Haunter
    types: [darkness]
    hp: 130
    weakness: fighting
    retreat: 1
    abilities:
      - name: Night Gate
    attacks:
      - {name: Nightmare, cost: DC, damage: 100}
    unsupported: true

  - name: Scraggy
    printings: [PAF 60]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Low Kick, cost: C, damage: 10}
      - {name: Headstrike, cost: DDC, damage: 50}

  - name: Scrafty
    printings: [PAF 61]
    mark: G
    stage: 1
    evolves_from: Scraggy
    types: [darkness]
    hp: 120
    weakness: grass
    retreat: 2
    attacks:
      - {name: Lambaste, cost: C, damage: 30}
      - {name: Headbang, cost: DDC, damage: 130}
    unsupported: true

  - name: Varoom
    printings: [PAF 64, PAF 192]
    mark: G
    types: [metal]
    hp: 60
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Rev, cost: C}
      - {name: Headbutt, cost: MC, damage: 20}
    unsupported: true

  - name: Iron Treads ex
    printings: [PAF 66, SVP 73]
    mark: G
    types: [metal]
    hp: 220
    tags: [ex, future]
    weakness: fire
    resistance: grass
    retreat: 3
    attacks:
      - {name: Iron-Clad Roll, cost: MMC, damage: 150}
    unsupported: true

  - name: Gholdengo
    printings: [PAF 67]
    mark: G
    stage: 1
    evolves_from: Gimmighoul
    types: [metal]
    hp: 130
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - {name: Lavish Hospitality, cost: C}
      - {name: Scintillating Surfing, cost: MCC, damage: 80x}
    unsupported: true

  - name: Cyclizar
    printings: [PAF 70, PAF 195]
    mark: G
    types: [dragon]
    hp: 120
    retreat: 1
    attacks:
      - {name: Acceleration Drive, cost: GDC, damage: 100}
    unsupported: true

  - name: Atticus
    printings: [PAF 77, PRE 133, PRE 134]
    kind: supporter
    mark: G
    unsupported: true

  - name: Clive
    printings: [PAF 78, PAF 227, PAF 236]
    kind: supporter
    mark: G
    unsupported: true

  - name: Moonlit Hill
    printings: [PAF 81]
    kind: stadium
    mark: G
    unsupported: true

  - name: Nemona's Backpack
    printings: [PAF 83]
    kind: item
    mark: G
    unsupported: true

  - name: Paldean Student
    printings: [PAF 85, PAF 86, PAF 230, PAF 231]
    kind: supporter
    mark: G
    unsupported: true

  - name: "Technical Machine: Crisis Punch"
    printings: [PAF 90]
    kind: tool
    mark: G
    attacks:
      - {name: Crisis Punch, cost: CCC, damage: 280}
    unsupported: true
