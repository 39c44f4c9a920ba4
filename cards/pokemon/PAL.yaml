playmat: 1
game: pokemon
set: PAL
name: Paldea Evolved
released: 2023-06-09
cards:
  - name: Hoppip
    printings: [PAL 1, PAF 96]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Splashing Dodge, cost: G, damage: 10}
    unsupported: true

  - name: Skiploom
    printings: [PAL 2, PAF 97]
    mark: G
    stage: 1
    evolves_from: Hoppip
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    abilities:
      - name: Drifting Dodge
    attacks:
      - {name: Flowery Zephyr, cost: G, damage: 30}
    unsupported: true

  - name: Jumpluff
    printings: [PAL 3, PAF 98]
    mark: G
    stage: 2
    evolves_from: Skiploom
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    abilities:
      - name: Drifting Dodge
    attacks:
      - {name: Fluffy Breeze, cost: G, damage: 60}
    unsupported: true

  - name: Pineco
    printings: [PAL 4, SVP 61, PAF 1, PAF 99]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Rollout, cost: GG, damage: 30}

  - name: Forretress ex
    printings: [PAL 5, PAL 230, PAF 2, PAF 212]
    mark: G
    stage: 1
    evolves_from: Pineco
    types: [grass]
    hp: 270
    tags: [ex, tera]
    weakness: fire
    retreat: 3
    abilities:
      - name: Exploding Energy
    attacks:
      - {name: Guard Press, cost: GG, damage: 120}
    unsupported: true

  - name: Heracross
    printings: [PAL 6, PAL 194]
    mark: G
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 3
    attacks:
      - {name: Tackle, cost: GG, damage: 50}
      - {name: Smashing Horn, cost: GGG, damage: 110}
    unsupported: true

  - name: Tropius
    printings: [PAL 7, PAL 195]
    mark: G
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 1
    attacks:
      - {name: Leaf Drain, cost: G, damage: 20}
      - {name: Tropic Breeze, cost: GGC, damage: 130}
    unsupported: true

  - name: Combee
    printings: [PAL 8]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Double Spin, cost: C, damage: 10x}
    unsupported: true

  - name: Vespiquen
    printings: [PAL 9]
    mark: G
    stage: 1
    evolves_from: Combee
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 2
    attacks:
      - {name: Double Stab, cost: C, damage: 30x}
      - {name: Order a Raid, cost: G, damage: 120}
    unsupported: true

  - name: Snover
    printings: [PAL 10, PAF 100]
    mark: G
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 3
    attacks:
      - {name: Corkscrew Punch, cost: GC, damage: 30}

  - name: Abomasnow
    printings: [PAL 11, PAF 101]
    mark: G
    stage: 1
    evolves_from: Snover
    types: [grass]
    hp: 150
    weakness: fire
    retreat: 3
    abilities:
      - name: Freezing Disaster
    attacks:
      - {name: Magnum Punch, cost: GGC, damage: 110}
    unsupported: true

  - name: Sprigatito
    printings: [PAL 12, SVP 76, PAL 196]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Gather Sunlight, cost: G}
      - {name: Seed Bomb, cost: G, damage: 10}
    unsupported: true

  - name: Sprigatito
    printings: [PAL 13]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    attacks:
      - {name: Dig Claws, cost: CC, damage: 30}

  - name: Floragato
    printings: [PAL 14, SVP 77, PAL 197]
    mark: G
    stage: 1
    evolves_from: Sprigatito
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    attacks:
      - {name: Seed Bomb, cost: G, damage: 30}
      - {name: Magic Whip, cost: CC, damage: 50}
    unsupported: true

  - name: Meowscarada ex
    printings: [PAL 15, SVP 33, SVP 78, PAL 231, PAL 256, PAL 271]
    mark: G
    stage: 2
    evolves_from: Floragato
    types: [grass]
    hp: 310
    tags: [ex]
    weakness: fire
    retreat: 2
    abilities:
      - name: Bouquet Magic
    attacks:
      - {name: Scratching Nails, cost: CC, damage: 100+}
    unsupported: true

  - name: Tarountula
    printings: [PAL 16]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Bind Down, cost: G, damage: 10}
    unsupported: true

  - name: Tarountula
    printings: [PAL 17]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 2
    attacks:
      - {name: Hook, cost: GG, damage: 40}

  - name: Spidops
    printings: [PAL 18]
    mark: G
    stage: 1
    evolves_from: Tarountula
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 2
    attacks:
      - {name: Entangling Trap, cost: GG}
      - {name: Hammer In, cost: GGG, damage: 130}
    unsupported: true

  - name: Nymble
    printings: [PAL 19]
    mark: G
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Slight Splash, cost: C}
      - {name: Bug Bite, cost: G, damage: 10}
    unsupported: true

  - name: Nymble
    printings: [PAL 20]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Wild Kick, cost: G, damage: 30}
    unsupported: true

  - name: Lokix
    printings: [PAL 21]
    mark: G
    stage: 1
    evolves_from: Nymble
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 1
    attacks:
      - {name: Assaulting Kick, cost: G, damage: 30+}
      - {name: Speed Attack, cost: GC, damage: 70}
    unsupported: true

  - name: Bramblin
    printings: [PAL 22]
    mark: G
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Ride the Wind, cost: C, damage: 10}
    unsupported: true

  - name: Bramblin
    printings: [PAL 23, PAL 198]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Blot, cost: G, damage: 10}
    unsupported: true

  - name: Brambleghast
    printings: [PAL 24]
    mark: G
    stage: 1
    evolves_from: Bramblin
    types: [grass]
    hp: 100
    weakness: fire
    retreat: 3
    attacks:
      - {name: Absorb Life, cost: G, damage: 30}
      - {name: Dead Wood Detention, cost: CCC, damage: 80}
    unsupported: true

  - name: Rellor
    printings: [PAL 25]
    mark: G
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - {name: Bug Bite, cost: C, damage: 10}

  - name: Rellor
    printings: [PAL 26, PAF 108]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Ball Roll, cost: CC, damage: 30x}
    unsupported: true

  - name: Wo-Chien ex
    printings: [PAL 27, PAL 232, PAL 257, PAF 240]
    mark: G
    types: [grass]
    hp: 230
    tags: [ex]
    weakness: fire
    retreat: 4
    attacks:
      - {name: Covetous Ivy, cost: GGC}
      - {name: Forest Blast, cost: GGGC, damage: 220}
    unsupported: true

  - name: Paldean Tauros
    printings: [PAL 28, PAF 111]
    mark: G
    types: [fire]
    hp: 130
    weakness: water
    retreat: 2
    attacks:
      - {name: Raging Horns, cost: CC, damage: 20+}
      - {name: Blaze Dash, cost: RRC, damage: 120}
    unsupported: true

  - name: Fletchinder
    printings: [PAL 29, PAL 199]
    mark: G
    stage: 1
    evolves_from: Fletchling
    types: [fire]
    hp: 80
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Heat Dive, cost: R, damage: 50}
    unsupported: true

  - name: Talonflame
    printings: [PAL 30]
    mark: G
    stage: 2
    evolves_from: Fletchinder
    types: [fire]
    hp: 150
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Clutch, cost: R, damage: 50}
      - {name: Fiery Breeze, cost: R, damage: 70+}
    unsupported: true

  - name: Litleo
    printings: [PAL 31]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Blazing Destruction, cost: C}
      - {name: Live Coal, cost: R, damage: 10}
    unsupported: true

  - name: Pyroar
    printings: [PAL 32, PAL 200]
    mark: G
    stage: 1
    evolves_from: Litleo
    types: [fire]
    hp: 120
    weakness: water
    retreat: 2
    attacks:
      - {name: Singe, cost: R}
      - {name: Overrun, cost: CC, damage: 60}
    unsupported: true

  - name: Oricorio
    printings: [PAL 33, PAF 113]
    mark: G
    types: [fire]
    hp: 90
    weakness: water
    retreat: 1
    abilities:
      - name: Ardent Dancing
    attacks:
      - {name: Flap, cost: RC, damage: 30}
    unsupported: true

  - name: Fuecoco
    printings: [PAL 34, SVP 79, SVP 192]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Tackle, cost: R, damage: 20}

  - name: Fuecoco
    printings: [PAL 35, PAL 201]
    mark: G
    types: [fire]
    hp: 90
    weakness: water
    retreat: 3
    attacks:
      - {name: Spacing Out, cost: C}
      - {name: Flare, cost: RC, damage: 30}
    unsupported: true

  - name: Crocalor
    printings: [PAL 36, SVP 80, PAL 202]
    mark: G
    stage: 1
    evolves_from: Fuecoco
    types: [fire]
    hp: 110
    weakness: water
    retreat: 3
    attacks:
      - {name: Steady Firebreathing, cost: R, damage: 30}
      - {name: Hyper Voice, cost: RR, damage: 70}

  - name: Skeledirge ex
    printings: [PAL 37, SVP 34, SVP 81, PAL 233, PAL 258, PAL 272]
    mark: G
    stage: 2
    evolves_from: Crocalor
    types: [fire]
    hp: 340
    tags: [ex]
    weakness: water
    retreat: 3
    attacks:
      - {name: Vitality Song, cost: R, damage: 50}
      - {name: Burning Voice, cost: RR, damage: 270-}
    unsupported: true

  - name: Charcadet
    printings: [PAL 38]
    mark: G
    types: [fire]
    hp: 60
    weakness: water
    retreat: 1
    attacks:
      - {name: Kick, cost: CC, damage: 30}

  - name: Charcadet
    printings: [PAL 39]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Live Coal, cost: C, damage: 10}
      - {name: Magnum Punch, cost: CCC, damage: 50}

  - name: Chi-Yu ex
    printings: [PAL 40, PAL 234, PAL 259, PAF 241]
    mark: G
    types: [fire]
    hp: 190
    tags: [ex]
    weakness: water
    retreat: 1
    attacks:
      - {name: Jealously Singe, cost: R}
      - {name: Flame Surge, cost: RR, damage: 100}
    unsupported: true

  - name: Paldean Tauros
    printings: [PAL 41, PAF 120]
    mark: G
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Raging Horns, cost: CC, damage: 20+}
      - {name: Aqua Dive, cost: WCC}
    unsupported: true

  - name: Magikarp
    printings: [PAL 42, PAL 203]
    mark: G
    types: [water]
    hp: 30
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Expert Splasher, cost: W, damage: 10+}
    unsupported: true

  - name: Gyarados
    printings: [PAL 43]
    mark: G
    stage: 1
    evolves_from: Magikarp
    types: [water]
    hp: 180
    weakness: lightning
    retreat: 4
    attacks:
      - {name: Revengeful Storm, cost: WCC, damage: 80+}
      - {name: Berserker Tackle, cost: WWCC, damage: 200}
    unsupported: true

  - name: Marill
    printings: [PAL 44, PAL 204]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Bubble Drain, cost: WC, damage: 20}
    unsupported: true

  - name: Azumarill
    printings: [PAL 45]
    mark: G
    stage: 1
    evolves_from: Marill
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Bubble Drain, cost: WC, damage: 50}
      - {name: Slam, cost: WCC, damage: 100x}
    unsupported: true

  - name: Delibird
    printings: [PAL 46]
    mark: G
    types: [water]
    hp: 90
    weakness: metal
    retreat: 1
    attacks:
      - {name: Double Draw, cost: C}
      - {name: Ice Wing, cost: WC, damage: 30}
    unsupported: true

  - name: Luvdisc
    printings: [PAL 47]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Matching, cost: C}
      - {name: Water Pulse, cost: W, damage: 20}
    unsupported: true

  - name: Eiscue
    printings: [PAL 48, PAL 205]
    mark: G
    types: [water]
    hp: 110
    weakness: metal
    retreat: 1
    attacks:
      - {name: Headbutt, cost: W, damage: 20}
      - {name: Frigid Block, cost: WWW, damage: 100}
    unsupported: true

  - name: Quaxly
    printings: [PAL 49, PAL 206]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Apply Gel, cost: WC, damage: 20}
    unsupported: true

  - name: Quaxly
    printings: [PAL 50, SVP 82]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Reckless Charge, cost: W, damage: 30}
    unsupported: true

  - name: Quaxwell
    printings: [PAL 51, SVP 83, PAL 207]
    mark: G
    stage: 1
    evolves_from: Quaxly
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Water Gun, cost: W, damage: 30}
      - {name: Wave Splash, cost: WC, damage: 50}

  - name: Quaquaval ex
    printings: [PAL 52, SVP 35, SVP 84, PAL 235, PAL 260, PAL 273]
    mark: G
    stage: 2
    evolves_from: Quaxwell
    types: [water]
    hp: 320
    tags: [ex]
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Exciting Dance, cost: W, damage: 60}
      - {name: Spiral Shot, cost: WC, damage: 230}
    unsupported: true

  - name: Cetoddle
    printings: [PAL 53]
    mark: G
    types: [water]
    hp: 90
    weakness: metal
    retreat: 3
    attacks:
      - {name: Avalanche, cost: WC, damage: 30}
    unsupported: true

  - name: Cetoddle
    printings: [PAL 54]
    mark: G
    types: [water]
    hp: 100
    weakness: metal
    retreat: 3
    attacks:
      - {name: Rest, cost: C}
      - {name: Double-Edge, cost: WC, damage: 50}
    unsupported: true

  - name: Cetitan
    printings: [PAL 55]
    mark: G
    stage: 1
    evolves_from: Cetoddle
    types: [water]
    hp: 180
    weakness: metal
    retreat: 3
    attacks:
      - {name: Icicle Missile, cost: WC, damage: 50}
      - {name: Special Horn, cost: WWC, damage: 80+}
    unsupported: true

  - name: Veluza
    printings: [PAL 56, PAF 125]
    mark: G
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Ram, cost: W, damage: 20}
      - {name: Slim Screw, cost: WCCC, damage: 120}
    unsupported: true

  - name: Frigibax
    printings: [PAL 57, PAL 208]
    mark: G
    types: [water]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Tackle, cost: WC, damage: 30}

  - name: Frigibax
    printings: [PAL 58]
    mark: G
    types: [water]
    hp: 70
    weakness: metal
    retreat: 2
    attacks:
      - {name: Chilly, cost: W, damage: 10}
      - {name: Bite, cost: WWC, damage: 50}

  - name: Arctibax
    printings: [PAL 59, SVP 64, PAL 209, PAF 129]
    mark: G
    stage: 1
    evolves_from: Frigibax
    types: [water]
    hp: 90
    weakness: metal
    retreat: 2
    attacks:
      - {name: Sharp Fin, cost: WC, damage: 40}
      - {name: Frost Smash, cost: WWC, damage: 80}

  - name: Baxcalibur
    printings: [PAL 60, SVP 19, PAL 210, PAF 130]
    mark: G
    stage: 2
    evolves_from: Arctibax
    types: [water]
    hp: 160
    weakness: metal
    retreat: 2
    abilities:
      - name: Super Cold
    attacks:
      - {name: Buster Tail, cost: WWC, damage: 130}
    unsupported: true

  - name: Chien-Pao ex
    printings: [PAL 61, SVP 30, PAL 236, PAL 261, PAL 274, PAF 242]
    mark: G
    types: [water]
    hp: 220
    tags: [ex]
    weakness: metal
    retreat: 2
    abilities:
      - name: Shivery Chill
    attacks:
      - {name: Hail Blade, cost: WW, damage: 60x}
    unsupported: true

  - name: Pikachu
    printings: [PAL 62, SVP 88, PAF 18, PAF 131]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Growl, cost: C}
      - {name: Pika Bolt, cost: LC, damage: 30}
    unsupported: true

  - name: Pikachu ex
    printings: [PAL 63]
    mark: G
    types: [lightning]
    hp: 190
    tags: [ex]
    weakness: fighting
    attacks:
      - {name: Pika Punch, cost: C, damage: 30}
      - {name: Dynamic Bolt, cost: LLC, damage: 220}
    unsupported: true

  - name: Raichu
    printings: [PAL 64, PAL 211]
    mark: G
    stage: 1
    evolves_from: Pikachu
    types: [lightning]
    hp: 140
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Electrocharge, cost: C}
      - {name: Thunderbolt, cost: LLC, damage: 200}
    unsupported: true

  - name: Magnemite
    printings: [PAL 65]
    mark: G
    types: [lightning]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Magnetic Charge, cost: C}
      - {name: Speed Ball, cost: LC, damage: 20}
    unsupported: true

  - name: Voltorb
    printings: [PAL 66]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Lightning Ball, cost: L, damage: 10}
      - {name: Rollout, cost: CC, damage: 20}

  - name: Electrode
    printings: [PAL 67]
    mark: G
    stage: 1
    evolves_from: Voltorb
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Lightning Ball, cost: L, damage: 60}
      - {name: Rolling Tackle, cost: CCC, damage: 90}

  - name: Shinx
    printings: [PAL 68]
    mark: G
    types: [lightning]
    hp: 40
    weakness: fighting
    retreat: 1
    abilities:
      - name: Big Roar
    attacks:
      - {name: Ram, cost: L, damage: 10}
    unsupported: true

  - name: Shinx
    printings: [PAL 69, PAF 135]
    mark: G
    types: [lightning]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Wild Kick, cost: L, damage: 30}
    unsupported: true

  - name: Luxio
    printings: [PAL 70, PAF 136]
    mark: G
    stage: 1
    evolves_from: Shinx
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Zap Kick, cost: L, damage: 30}
      - {name: Head Bolt, cost: LCC, damage: 60}

  - name: Luxray
    printings: [PAL 71, PAF 137]
    mark: G
    stage: 2
    evolves_from: Luxio
    types: [lightning]
    hp: 150
    weakness: fighting
    retreat: 1
    abilities:
      - name: Swelling Flash
    attacks:
      - {name: Wild Charge, cost: LCC, damage: 180}
    unsupported: true

  - name: Pincurchin
    printings: [PAL 72]
    mark: G
    types: [lightning]
    hp: 80
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Needle Crush, cost: LLL, damage: 70}
    unsupported: true

  - name: Pincurchin
    printings: [PAL 73]
    mark: G
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Stun Needle, cost: L, damage: 20}
      - {name: Follow-Up Kerzap, cost: L, damage: 100}
    unsupported: true

  - name: Pawmi
    printings: [PAL 74]
    mark: G
    types: [lightning]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Static Shock, cost: L, damage: 20}

  - name: Pawmo
    printings: [PAL 75]
    mark: G
    stage: 1
    evolves_from: Pawmi
    types: [lightning]
    hp: 80
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Static Shock, cost: L, damage: 20}
      - {name: Electrobullet, cost: LL, damage: 50}
    unsupported: true

  - name: Pawmot
    printings: [PAL 76]
    mark: G
    stage: 2
    evolves_from: Pawmo
    types: [lightning]
    hp: 140
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Mach Bolt, cost: L, damage: 40}
      - {name: Electric Fist, cost: LL, damage: 100}
    unsupported: true

  - name: Tadbulb
    printings: [PAL 77]
    mark: G
    types: [lightning]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Thunder Wave, cost: L, damage: 10}
    unsupported: true

  - name: Tadbulb
    printings: [PAL 78]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Stampede, cost: C, damage: 10}
      - {name: Static Shock, cost: LL, damage: 30}

  - name: Bellibolt ex
    printings: [PAL 79, PAL 237]
    mark: G
    stage: 1
    evolves_from: Tadbulb
    types: [lightning]
    hp: 280
    tags: [ex]
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Jumping Press, cost: CC}
      - {name: Paralyzing Ball, cost: LLC, damage: 160}
    unsupported: true

  - name: Wattrel
    printings: [PAL 80, PAF 145]
    mark: G
    types: [lightning]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Peck, cost: C, damage: 10}
      - {name: United Wings, cost: CC, damage: 20x}
    unsupported: true

  - name: Wattrel
    printings: [PAL 81]
    mark: G
    types: [lightning]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Devastating Wind, cost: C}
      - {name: Flap, cost: CCC, damage: 40}
    unsupported: true

  - name: Kilowattrel
    printings: [PAL 82]
    mark: G
    stage: 1
    evolves_from: Wattrel
    types: [lightning]
    hp: 120
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Peck, cost: C, damage: 20}
      - {name: Jet Wing, cost: CCC, damage: 150}
    unsupported: true

  - name: Jigglypuff
    printings: [PAL 83]
    mark: G
    types: [psychic]
    hp: 70
    weakness: metal
    retreat: 1
    attacks:
      - {name: Sing, cost: C}
      - {name: Slap, cost: PC, damage: 20}
    unsupported: true

  - name: Wigglytuff
    printings: [PAL 84, PAF 147]
    mark: G
    stage: 1
    evolves_from: Jigglypuff
    types: [psychic]
    hp: 110
    weakness: metal
    retreat: 2
    abilities:
      - name: Balloon Therapy
    attacks:
      - {name: Magical Shot, cost: PCC, damage: 100}
    unsupported: true

  - name: Slowpoke
    printings: [PAL 85]
    mark: G
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Tail-Fishing, cost: P}
      - {name: Zen Headbutt, cost: PP, damage: 30}
    unsupported: true

  - name: Slowking ex
    printings: [PAL 86, PAL 238]
    mark: G
    stage: 1
    evolves_from: Slowpoke
    types: [psychic]
    hp: 270
    tags: [ex, tera]
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Profound Knowledge, cost: P, damage: 30}
      - {name: Wise Headbutt, cost: PP, damage: 130}
    unsupported: true

  - name: Misdreavus
    printings: [PAL 87]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Hypnoblast, cost: PC, damage: 10}
    unsupported: true

  - name: Mismagius
    printings: [PAL 88, PAL 212]
    mark: G
    stage: 1
    evolves_from: Misdreavus
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Magical Flick
    attacks:
      - {name: Psychic Sphere, cost: PC, damage: 60}
    unsupported: true

  - name: Spiritomb
    printings: [PAL 89, PAF 158]
    mark: G
    types: [psychic]
    hp: 60
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Fettered in Misfortune
    attacks:
      - {name: Fade Out, cost: C, damage: 10}
    unsupported: true

  - name: Gothita
    printings: [PAL 90]
    mark: G
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Pound, cost: C, damage: 10}
      - {name: Eerie Wave, cost: PC, damage: 20}
    unsupported: true

  - name: Gothorita
    printings: [PAL 91, PAL 213]
    mark: G
    stage: 1
    evolves_from: Gothita
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Mind Bend, cost: C, damage: 20}
      - {name: Super Psy Bolt, cost: PC, damage: 40}
    unsupported: true

  - name: Gothitelle
    printings: [PAL 92]
    mark: G
    stage: 2
    evolves_from: Gothorita
    types: [psychic]
    hp: 150
    weakness: darkness
    resistance: fighting
    retreat: 2
    abilities:
      - name: Read the Stars
    attacks:
      - {name: Psych Out, cost: PC, damage: 120}
    unsupported: true

  - name: Dedenne ex
    printings: [PAL 93, PAL 239]
    mark: G
    types: [psychic]
    hp: 170
    tags: [ex, tera]
    weakness: metal
    retreat: 1
    attacks:
      - {name: Tail Swap, cost: PP}
      - {name: Wondrous Shot, cost: PPP, damage: 170}
    unsupported: true

  - name: Oranguru
    printings: [PAL 94]
    mark: G
    types: [psychic]
    hp: 120
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Plotter's Command, cost: PC, damage: 30}
      - {name: Super Psy Bolt, cost: PCC, damage: 80}
    unsupported: true

  - name: Sandygast
    printings: [PAL 95, PAL 214]
    mark: G
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 3
    attacks:
      - {name: Mumble, cost: CC, damage: 20}
      - {name: Mud Shot, cost: PCC, damage: 40}

  - name: Palossand
    printings: [PAL 96]
    mark: G
    stage: 1
    evolves_from: Sandygast
    types: [psychic]
    hp: 150
    weakness: darkness
    resistance: fighting
    retreat: 4
    attacks:
      - {name: Spooky Shot, cost: PC, damage: 40}
      - {name: Earthen Power, cost: PCC, damage: 80+}
    unsupported: true

  - name: Mimikyu
    printings: [PAL 97, SVP 75, PAF 37, PAF 160]
    mark: G
    types: [psychic]
    hp: 70
    weakness: metal
    retreat: 1
    abilities:
      - name: Safeguard
    attacks:
      - {name: Ghost Eye, cost: PC}
    unsupported: true

  - name: Ceruledge
    printings: [PAL 98, PAF 40, PAF 162]
    mark: G
    stage: 1
    evolves_from: Charcadet
    types: [psychic]
    hp: 140
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Life Sucker, cost: CC, damage: 50}
      - {name: Fighting Sword, cost: PCC, damage: 100+}
    unsupported: true

  - name: Rabsca
    printings: [PAL 99, PAL 215, PAF 163]
    mark: G
    stage: 1
    evolves_from: Rellor
    types: [psychic]
    hp: 70
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Revival Blessing, cost: C}
      - {name: Psybeam, cost: PP, damage: 50}
    unsupported: true

  - name: Tinkatink
    printings: [PAL 100]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Collect, cost: C}
      - {name: Corkscrew Punch, cost: PC, damage: 20}
    unsupported: true

  - name: Tinkatink
    printings: [PAL 101, PAL 216, PAF 165]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Scrap Pickup, cost: C}
      - {name: Fairy Wind, cost: PCC, damage: 30}
    unsupported: true

  - name: Tinkatink
    printings: [PAL 102]
    mark: G
    types: [psychic]
    hp: 70
    weakness: metal
    retreat: 1
    attacks:
      - {name: Brutal Swing, cost: P, damage: 10+}
    unsupported: true

  - name: Tinkatuff
    printings: [PAL 103]
    mark: G
    stage: 1
    evolves_from: Tinkatink
    types: [psychic]
    hp: 80
    weakness: metal
    retreat: 2
    attacks:
      - {name: Light Punch, cost: C, damage: 30}
      - {name: Boundless Power, cost: PC, damage: 80}
    unsupported: true

  - name: Tinkatuff
    printings: [PAL 104, PAL 217, PAF 166]
    mark: G
    stage: 1
    evolves_from: Tinkatink
    types: [psychic]
    hp: 90
    weakness: metal
    retreat: 2
    attacks:
      - {name: Play Rough, cost: CC, damage: 30+}
      - {name: Pulverizing Press, cost: PCC, damage: 60}
    unsupported: true

  - name: Tinkaton
    printings: [PAL 105, SVP 20, PAF 167]
    mark: G
    stage: 2
    evolves_from: Tinkatuff
    types: [psychic]
    hp: 140
    weakness: metal
    retreat: 2
    abilities:
      - name: Gather Materials
    attacks:
      - {name: Special Hammer, cost: PC, damage: 90+}
    unsupported: true

  - name: Mankey
    printings: [PAL 106]
    mark: G
    types: [fighting]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Low Kick, cost: F, damage: 10}
      - {name: Hang Down, cost: FC, damage: 30}

  - name: Primeape
    printings: [PAL 107]
    mark: G
    stage: 1
    evolves_from: Mankey
    types: [fighting]
    hp: 110
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Low Kick, cost: F, damage: 30}
      - {name: Pummel, cost: FC, damage: 60+}
    unsupported: true

  - name: Paldean Tauros
    printings: [PAL 108, PAL 218, PAF 172]
    mark: G
    types: [fighting]
    hp: 130
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Raging Horns, cost: CC, damage: 20+}
      - {name: Combat Tackle, cost: FFC, damage: 130}
    unsupported: true

  - name: Sudowoodo
    printings: [PAL 109, PAL 219]
    mark: G
    types: [fighting]
    hp: 110
    weakness: grass
    retreat: 1
    attacks:
      - {name: Hit and Hide, cost: F, damage: 20}
      - {name: Elbow Strike, cost: FCC, damage: 90}
    unsupported: true

  - name: Larvitar
    printings: [PAL 110]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Double Stab, cost: C, damage: 10x}
    unsupported: true

  - name: Pupitar
    printings: [PAL 111]
    mark: G
    stage: 1
    evolves_from: Larvitar
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 1
    attacks:
      - {name: Headbutt Bounce, cost: CC, damage: 50}

  - name: Makuhita
    printings: [PAL 112]
    mark: G
    types: [fighting]
    hp: 90
    weakness: psychic
    retreat: 3
    attacks:
      - {name: Slap Push, cost: CC, damage: 40}

  - name: Hariyama
    printings: [PAL 113]
    mark: G
    stage: 1
    evolves_from: Makuhita
    types: [fighting]
    hp: 140
    weakness: psychic
    retreat: 3
    abilities:
      - name: Arm Thrust Practice
    attacks:
      - {name: Rocket Slap, cost: FCC, damage: 120}
    unsupported: true

  - name: Croagunk
    printings: [PAL 114]
    mark: G
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Poison Sting, cost: F, damage: 10}
    unsupported: true

  - name: Toxicroak
    printings: [PAL 115]
    mark: G
    stage: 1
    evolves_from: Croagunk
    types: [fighting]
    hp: 130
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Pierce, cost: F, damage: 30}
      - {name: Knuckle Claws, cost: FC, damage: 60}
    unsupported: true

  - name: Rockruff
    printings: [PAL 116]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Rock Throw, cost: F, damage: 10}
      - {name: Bite, cost: FCC, damage: 40}

  - name: Lycanroc ex
    printings: [PAL 117, PAL 241]
    mark: G
    stage: 1
    evolves_from: Rockruff
    types: [fighting]
    hp: 260
    tags: [ex]
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rock Throw, cost: F, damage: 40}
      - {name: Scary Fangs, cost: FCC, damage: 140}
    unsupported: true

  - name: Passimian
    printings: [PAL 118]
    mark: G
    types: [fighting]
    hp: 110
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Make the Assist, cost: FF, damage: 70}
    unsupported: true

  - name: Falinks
    printings: [PAL 119]
    mark: G
    types: [fighting]
    hp: 110
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Headbutt, cost: C, damage: 20}
      - {name: Reckless Charge Together, cost: FCC, damage: 70+}
    unsupported: true

  - name: Nacli
    printings: [PAL 120]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 2
    attacks:
      - {name: Headbutt, cost: F, damage: 20}

  - name: Nacli
    printings: [PAL 121, PAL 220, PAF 176]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 3
    attacks:
      - {name: Salt Coating, cost: F}
      - {name: Tackle, cost: FF, damage: 30}
    unsupported: true

  - name: Naclstack
    printings: [PAL 122, PAF 177]
    mark: G
    stage: 1
    evolves_from: Nacli
    types: [fighting]
    hp: 100
    weakness: grass
    retreat: 3
    attacks:
      - {name: Salt Cannon, cost: FF, damage: 60x}
    unsupported: true

  - name: Garganacl
    printings: [PAL 123, PAF 178]
    mark: G
    stage: 2
    evolves_from: Naclstack
    types: [fighting]
    hp: 180
    weakness: grass
    retreat: 3
    abilities:
      - name: Blessed Salt
    attacks:
      - {name: Knocking Hammer, cost: FF, damage: 130}
    unsupported: true

  - name: Glimmet
    printings: [PAL 124, PAF 179]
    mark: G
    types: [fighting]
    hp: 40
    weakness: grass
    retreat: 1
    attacks:
      - {name: Ascension, cost: F}
    unsupported: true

  - name: Glimmet
    printings: [PAL 125]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rock Throw, cost: F, damage: 20}

  - name: Glimmora
    printings: [PAL 126]
    mark: G
    stage: 1
    evolves_from: Glimmet
    types: [fighting]
    hp: 130
    weakness: grass
    retreat: 3
    abilities:
      - name: Shattering Crystal
    attacks:
      - {name: Poison Petals, cost: F}
    unsupported: true

  - name: Ting-Lu ex
    printings: [PAL 127, PAL 243, PAL 263, PAL 275, PAF 244]
    mark: G
    types: [fighting]
    hp: 240
    tags: [ex]
    weakness: grass
    retreat: 4
    abilities:
      - name: Cursed Land
    attacks:
      - {name: Land Scoop, cost: FFF, damage: 150}
    unsupported: true

  - name: Paldean Wooper
    printings: [PAL 128, PAL 221, PAF 58, PAF 180]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Find a Home, cost: C}
      - {name: Ram, cost: D, damage: 10}
    unsupported: true

  - name: Paldean Wooper
    printings: [PAL 129]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Stampede, cost: C, damage: 10}
      - {name: Playful Kick, cost: DC, damage: 20}

  - name: Paldean Clodsire ex
    printings: [PAL 130, PAL 244, PAF 59, PAF 219]
    mark: G
    stage: 1
    evolves_from: Paldean Wooper
    types: [darkness]
    hp: 280
    tags: [ex]
    weakness: fighting
    retreat: 3
    abilities:
      - name: Toxic Wetland
    attacks:
      - {name: Needle Bone, cost: DCC, damage: 200}
    unsupported: true

  - name: Murkrow
    printings: [PAL 131, SVP 21, PAF 181]
    mark: G
    types: [darkness]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Spin Turn, cost: C, damage: 10}
      - {name: United Wings, cost: D, damage: 20x}
    unsupported: true

  - name: Honchkrow
    printings: [PAL 132]
    mark: G
    stage: 1
    evolves_from: Murkrow
    types: [darkness]
    hp: 130
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Flap, cost: D, damage: 30}
      - {name: Dirty Throw, cost: DCC, damage: 140}
    unsupported: true

  - name: Sneasel
    printings: [PAL 133, PAF 182]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Dig Claws, cost: D, damage: 20}

  - name: Weavile
    printings: [PAL 134, PAF 183]
    mark: G
    stage: 1
    evolves_from: Sneasel
    types: [darkness]
    hp: 110
    weakness: grass
    retreat: 1
    abilities:
      - name: Assaulting Hunt
    attacks:
      - {name: Slashing Claw, cost: DC, damage: 70}
    unsupported: true

  - name: Tyranitar
    printings: [PAL 135, PAL 222]
    mark: G
    stage: 2
    evolves_from: Pupitar
    types: [darkness]
    hp: 180
    weakness: grass
    retreat: 3
    attacks:
      - {name: Rout, cost: D, damage: 30+}
      - {name: Dread Mountain, cost: DD, damage: 230}
    unsupported: true

  - name: Sableye
    printings: [PAL 136, PAF 184]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Night Eyes, cost: C}
      - {name: Unseen Claw, cost: D, damage: 20+}
    unsupported: true

  - name: Seviper
    printings: [PAL 137]
    mark: G
    types: [darkness]
    hp: 110
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Sharp Fang, cost: C, damage: 20}
      - {name: Cross-Cut, cost: DC, damage: 50+}
    unsupported: true

  - name: Deino
    printings: [PAL 138]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 1
    attacks:
      - {name: Ambush, cost: DC, damage: 20+}
    unsupported: true

  - name: Zweilous
    printings: [PAL 139]
    mark: G
    stage: 1
    evolves_from: Deino
    types: [darkness]
    hp: 100
    weakness: grass
    retreat: 2
    attacks:
      - {name: Find a Friend, cost: C}
      - {name: Headbutt Bounce, cost: DDC, damage: 80}
    unsupported: true

  - name: Hydreigon
    printings: [PAL 140]
    mark: G
    stage: 2
    evolves_from: Zweilous
    types: [darkness]
    hp: 180
    weakness: grass
    retreat: 3
    abilities:
      - name: Tri Howl
    attacks:
      - {name: Dark Cutter, cost: DDC, damage: 160}
    unsupported: true

  - name: Maschiff
    printings: [PAL 141, SVP 71, PAF 62]
    mark: G
    types: [darkness]
    hp: 60
    weakness: grass
    retreat: 1
    attacks:
      - {name: Ambush, cost: D, damage: 10+}
    unsupported: true

  - name: Maschiff
    printings: [PAL 142]
    mark: G
    types: [darkness]
    hp: 70
    weakness: grass
    retreat: 2
    attacks:
      - {name: Smash Kick, cost: CC, damage: 20}
      - {name: Sharp Fang, cost: DCC, damage: 50}

  - name: Mabosstiff
    printings: [PAL 143]
    mark: G
    stage: 1
    evolves_from: Maschiff
    types: [darkness]
    hp: 140
    weakness: grass
    retreat: 3
    attacks:
      - {name: Comeuppance, cost: CC, damage: 20}
      - {name: Darkness Fang, cost: DCC, damage: 100}
    unsupported: true

  - name: Shroodle
    printings: [PAL 144, PAF 189]
    mark: G
    types: [darkness]
    hp: 50
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Berry Search, cost: C}
      - {name: Scratch, cost: D, damage: 10}
    unsupported: true

  - name: Shroodle
    printings: [PAL 145]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Spit Poison, cost: D}
    unsupported: true

  - name: Grafaiai
    printings: [PAL 146, PAL 223, PAF 190]
    mark: G
    stage: 1
    evolves_from: Shroodle
    types: [darkness]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Spit Poison, cost: D}
      - {name: Colorful Graffiti, cost: D, damage: 40x}
    unsupported: true

  - name: Bombirdier
    printings: [PAL 147]
    mark: G
    types: [darkness]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Delivery Pocket, cost: C}
      - {name: Dark Edge, cost: DDC, damage: 120}
    unsupported: true

  - name: Corviknight
    printings: [PAL 148]
    mark: G
    stage: 2
    evolves_from: Corvisquire
    types: [metal]
    hp: 170
    weakness: lightning
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Accelerate, cost: M, damage: 50}
      - {name: Spinning Bird, cost: MCC, damage: 200}
    unsupported: true

  - name: Cufant
    printings: [PAL 149]
    mark: G
    types: [metal]
    hp: 100
    weakness: fire
    resistance: grass
    retreat: 3
    attacks:
      - {name: Stampede, cost: MC, damage: 50}

  - name: Copperajah ex
    printings: [PAL 150, PAL 245]
    mark: G
    stage: 1
    evolves_from: Cufant
    types: [metal]
    hp: 300
    tags: [ex]
    weakness: fire
    resistance: grass
    retreat: 4
    abilities:
      - name: Bronze Body
    attacks:
      - {name: Nosequake, cost: MMC, damage: 260}
    unsupported: true

  - name: Orthworm
    printings: [PAL 151, PAL 224]
    mark: G
    types: [metal]
    hp: 130
    weakness: fire
    resistance: grass
    retreat: 2
    abilities:
      - name: Nutritional Iron
    attacks:
      - {name: Shoot Through, cost: CCCC, damage: 100}
    unsupported: true

  - name: Noibat
    printings: [PAL 152, PAF 68, PAF 194]
    mark: G
    types: [dragon]
    hp: 70
    retreat: 1
    attacks:
      - {name: Gust, cost: PD, damage: 40}

  - name: Noivern ex
    printings: [PAL 153, PAL 246, PAF 69, PAF 220]
    mark: G
    stage: 1
    evolves_from: Noibat
    types: [dragon]
    hp: 260
    tags: [ex]
    attacks:
      - {name: Covert Flight, cost: CC, damage: 70}
      - {name: Dominating Echo, cost: PD, damage: 140}
    unsupported: true

  - name: Girafarig
    printings: [PAL 154]
    mark: G
    types: [colorless]
    hp: 100
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Psy Bolt, cost: CC, damage: 30}
      - {name: Headbang, cost: CCC, damage: 70}
    unsupported: true

  - name: Farigiraf
    printings: [PAL 155, PAL 228]
    mark: G
    stage: 1
    evolves_from: Girafarig
    types: [colorless]
    hp: 140
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Either Face, cost: C}
      - {name: Power Beam, cost: CCC, damage: 130}
    unsupported: true

  - name: Dunsparce
    printings: [PAL 156]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Find a Friend, cost: C}
      - {name: Bite, cost: CCC, damage: 50}
    unsupported: true

  - name: Dudunsparce
    printings: [PAL 157, PAL 229]
    mark: G
    stage: 1
    evolves_from: Dunsparce
    types: [colorless]
    hp: 140
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Mud-Slap, cost: C, damage: 30}
      - {name: Dig Away Flash, cost: CCCC, damage: 100}
    unsupported: true

  - name: Wingull
    printings: [PAL 158, PAF 203]
    mark: G
    types: [colorless]
    hp: 70
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Gust, cost: CC, damage: 30}

  - name: Pelipper
    printings: [PAL 159, SVP 22, PAF 204]
    mark: G
    stage: 1
    evolves_from: Wingull
    types: [colorless]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 2
    abilities:
      - name: Hearsay
    attacks:
      - {name: Wing Attack, cost: CCC, damage: 90}
    unsupported: true

  - name: Slakoth
    printings: [PAL 160]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Yawn, cost: CC}
    unsupported: true

  - name: Vigoroth
    printings: [PAL 161]
    mark: G
    stage: 1
    evolves_from: Slakoth
    types: [colorless]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Confront, cost: CC, damage: 40}
      - {name: Sharp Claws, cost: CCC, damage: 60+}
    unsupported: true

  - name: Slaking
    printings: [PAL 162]
    mark: G
    stage: 2
    evolves_from: Vigoroth
    types: [colorless]
    hp: 180
    weakness: fighting
    retreat: 4
    abilities:
      - name: Stir and Snooze
    attacks:
      - {name: Slacker's Headstrike, cost: CCC, damage: 240}
    unsupported: true

  - name: Fletchling
    printings: [PAL 163]
    mark: G
    types: [colorless]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Nosedive, cost: C, damage: 30}
    unsupported: true

  - name: Rookidee
    printings: [PAL 164, PAL 225]
    mark: G
    types: [colorless]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Send Back, cost: C, damage: 10}
    unsupported: true

  - name: Corvisquire
    printings: [PAL 165]
    mark: G
    stage: 1
    evolves_from: Rookidee
    types: [colorless]
    hp: 90
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Glide, cost: C, damage: 20}
      - {name: Clutch, cost: CCC, damage: 70}
    unsupported: true

  - name: Tandemaus
    printings: [PAL 166, PAF 73, PAF 209]
    mark: G
    types: [colorless]
    hp: 30
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Collect, cost: C}
      - {name: Gentle Slap, cost: CCC, damage: 30}
    unsupported: true

  - name: Tandemaus
    printings: [PAL 167]
    mark: G
    types: [colorless]
    hp: 40
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Attach, cost: C, damage: 10}
      - {name: Smash Kick, cost: CC, damage: 20}

  - name: Maushold
    printings: [PAL 168, PAL 226]
    mark: G
    stage: 1
    evolves_from: Tandemaus
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Gentle Slap, cost: CC, damage: 50}
      - {name: Gnaw Relentlessly, cost: CCC}
    unsupported: true

  - name: Squawkabilly ex
    printings: [PAL 169, SVP 160, PAL 247, PAL 264, PAF 75, PAF 223]
    mark: G
    types: [colorless]
    hp: 160
    tags: [ex]
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Squawk and Seize
    attacks:
      - {name: Motivate, cost: C, damage: 20}
    unsupported: true

  - name: Flamigo
    printings: [PAL 170, PAL 227, PAF 211]
    mark: G
    types: [colorless]
    hp: 110
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Insta-Flock
    attacks:
      - {name: United Wings, cost: CC, damage: 20x}
    unsupported: true

  - name: Artazon
    printings: [PAL 171, OBF 229, PAF 76]
    kind: stadium
    mark: G
    unsupported: true

  - name: Boss's Orders
    printings: [PAL 172, PAL 248, PAL 265, MEG 114, ASC 183, ASC 256]
    kind: supporter
    mark: I
    effect:
      - pull_in

  - name: Bravery Charm
    printings: [PAL 173, SCR 175]
    kind: tool
    mark: G
    unsupported: true

  - name: Calamitous Snowy Mountain
    printings: [PAL 174]
    kind: stadium
    mark: G
    unsupported: true

  - name: Calamitous Wasteland
    printings: [PAL 175]
    kind: stadium
    mark: G
    unsupported: true

  - name: Choice Belt
    printings: [PAL 176]
    kind: tool
    mark: G
    unsupported: true

  - name: Clavell
    printings: [PAL 177, PAL 249]
    kind: supporter
    mark: G
    unsupported: true

  - name: Delivery Drone
    printings: [PAL 178]
    kind: item
    mark: G
    unsupported: true

  - name: Dendra
    printings: [PAL 179, PAL 250, PAL 266]
    kind: supporter
    mark: G
    unsupported: true

  - name: Falkner
    printings: [PAL 180, PAL 251]
    kind: supporter
    mark: G
    unsupported: true

  - name: Fighting Au Lait
    printings: [PAL 181]
    kind: item
    mark: G
    unsupported: true

  - name: Giacomo
    printings: [PAL 182, PAL 252, PAL 267, PRE 138]
    kind: supporter
    mark: G
    unsupported: true

  - name: Great Ball
    printings: [PAL 183]
    kind: item
    mark: G
    unsupported: true

  - name: Grusha
    printings: [PAL 184, PAL 253, PAL 268]
    kind: supporter
    mark: G
    unsupported: true

  - name: Iono
    printings: [PAL 185, SVP 124, PAL 254, PAL 269, PAF 80, PAF 237]
    kind: supporter
    mark: G
    unsupported: true

  - name: Practice Studio
    printings: [PAL 186]
    kind: stadium
    mark: G
    unsupported: true

  - name: Saguaro
    printings: [PAL 187, PAL 255, PAL 270]
    kind: supporter
    mark: G
    unsupported: true

  - name: Super Rod
    printings: [PAL 188, PAL 276]
    kind: item
    mark: G
    unsupported: true

  - name: Superior Energy Retrieval
    printings: [PAL 189, PAL 277]
    kind: item
    mark: G
    unsupported: true

  - name: Jet Energy
    printings: [PAL 190, SSP 252]
    kind: special_energy
    mark: G
    unsupported: true

  - name: Luminous Energy
    printings: [PAL 191, TWM 226]
    kind: special_energy
    mark: G
    unsupported: true

  - name: Reversal Energy
    printings: [PAL 192, PAR 266]
    kind: special_energy
    mark: G
    unsupported: true

  - name: Therapeutic Energy
    printings: [PAL 193]
    kind: special_energy
    mark: G
    unsupported: true

  - name: Tinkaton ex
    printings: [PAL 240, SVP 31, PAL 262]
    mark: G
    stage: 2
    evolves_from: Tinkatuff
    types: [psychic]
    hp: 300
    tags: [ex]
    weakness: metal
    retreat: 2
    attacks:
      - {name: Big Hammer, cost: CC, damage: 30x}
      - {name: Pulverizing Press, cost: PCC, damage: 140}
    unsupported: true

  - name: Annihilape ex
    printings: [PAL 242, SVP 32]
    mark: G
    stage: 2
    evolves_from: Primeape
    types: [fighting]
    hp: 320
    tags: [ex]
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Angry Grudge, cost: F, damage: 20x}
      - {name: Seismic Toss, cost: FC, damage: 150}
    unsupported: true
