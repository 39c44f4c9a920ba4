playmat: 1
game: pokemon
set: MEW
name: "151"
released: 2023-09-22
cards:
  - name: Bulbasaur
    printings: [MEW 1, MEW 166, SCR 143]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Leech Seed, cost: GC, damage: 20}
    unsupported: true

  - name: Ivysaur
    printings: [MEW 2, MEW 167]
    mark: G
    stage: 1
    evolves_from: Bulbasaur
    types: [grass]
    hp: 100
    weakness: fire
    retreat: 3
    attacks:
      - {name: Leech Seed, cost: GC, damage: 30}
      - {name: Vine Whip, cost: GGC, damage: 80}
    unsupported: true

  - name: Venusaur ex
    printings: [MEW 3, MEW 182, MEW 198, SCR 1]
    mark: G
    stage: 2
    evolves_from: Ivysaur
    types: [grass]
    hp: 340
    tags: [ex]
    weakness: fire
    retreat: 4
    abilities:
      - name: Tranquil Flower
    attacks:
      - {name: Dangerous Toxwhip, cost: GGC, damage: 150}
    unsupported: true

  - name: Charmander
    printings: [MEW 4, MEW 168, PAF 7, PAF 109]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Blazing Destruction, cost: R}
      - {name: Steady Firebreathing, cost: RR, damage: 30}
    unsupported: true

  - name: Charmeleon
    printings: [MEW 5, MEW 169]
    mark: G
    stage: 1
    evolves_from: Charmander
    types: [fire]
    hp: 100
    weakness: water
    retreat: 2
    attacks:
      - {name: Combustion, cost: R, damage: 20}
      - {name: Fire Blast, cost: RRR, damage: 90}
    unsupported: true

  - name: Charizard ex
    printings: [MEW 6, SVP 161, MEW 183, MEW 199]
    mark: G
    stage: 2
    evolves_from: Charmeleon
    types: [fire]
    hp: 330
    tags: [ex]
    weakness: water
    retreat: 2
    attacks:
      - {name: Brave Wing, cost: R, damage: 60+}
      - {name: Explosive Vortex, cost: RRRR, damage: 330}
    unsupported: true

  - name: Squirtle
    printings: [MEW 7, MEW 170, SCR 148]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Withdraw, cost: W}
      - {name: Skull Bash, cost: WW, damage: 20}
    unsupported: true

  - name: Wartortle
    printings: [MEW 8, MEW 171]
    mark: G
    stage: 1
    evolves_from: Squirtle
    types: [water]
    hp: 100
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Free Diving, cost: W}
      - {name: Spinning Attack, cost: WW, damage: 50}
    unsupported: true

  - name: Blastoise ex
    printings: [MEW 9, MEW 184, MEW 200, SCR 30]
    mark: G
    stage: 2
    evolves_from: Wartortle
    types: [water]
    hp: 330
    tags: [ex]
    weakness: lightning
    retreat: 3
    abilities:
      - name: Solid Shell
    attacks:
      - {name: Twin Cannons, cost: WW, damage: 140x}
    unsupported: true

  - name: Caterpie
    printings: [MEW 10, MEW 172]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Leaf Munch, cost: G, damage: 10+}
    unsupported: true

  - name: Metapod
    printings: [MEW 11]
    mark: G
    stage: 1
    evolves_from: Caterpie
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 3
    attacks:
      - {name: Tackle, cost: G, damage: 20}
      - {name: Defensive Posture, cost: CC}
    unsupported: true

  - name: Butterfree
    printings: [MEW 12]
    mark: G
    stage: 2
    evolves_from: Metapod
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 1
    attacks:
      - {name: Whirlwind, cost: G, damage: 60}
      - {name: Bye-Bye Flight, cost: CC}
    unsupported: true

  - name: Weedle
    printings: [MEW 13]
    mark: G
    types: [grass]
    hp: 50
    weakness: fire
    retreat: 1
    attacks:
      - {name: Ram, cost: G, damage: 10}
      - {name: Bug Bite, cost: CC, damage: 20}

  - name: Kakuna
    printings: [MEW 14]
    mark: G
    stage: 1
    evolves_from: Weedle
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 3
    abilities:
      - name: Cocoon Cover
    attacks:
      - {name: Zzzt, cost: CC, damage: 20}
    unsupported: true

  - name: Beedrill
    printings: [MEW 15]
    mark: G
    stage: 2
    evolves_from: Kakuna
    types: [grass]
    hp: 130
    weakness: fire
    retreat: 1
    attacks:
      - {name: Nadir Needle, cost: CC, damage: 30+}
      - {name: Pierce, cost: GG, damage: 110}
    unsupported: true

  - name: Pidgey
    printings: [MEW 16, PAF 196]
    mark: G
    types: [colorless]
    hp: 50
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Call for Family, cost: C}
      - {name: Tackle, cost: CC, damage: 20}
    unsupported: true

  - name: Pidgeotto
    printings: [MEW 17, PAF 197]
    mark: G
    stage: 1
    evolves_from: Pidgey
    types: [colorless]
    hp: 80
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Flap, cost: C, damage: 20}

  - name: Pidgeot
    printings: [MEW 18]
    mark: G
    stage: 2
    evolves_from: Pidgeotto
    types: [colorless]
    hp: 130
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Flap, cost: C, damage: 40}
      - {name: Fly, cost: CCC, damage: 150}
    unsupported: true

  - name: Rattata
    printings: [MEW 19]
    mark: G
    types: [colorless]
    hp: 40
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Gnaw the Wound, cost: CC, damage: 20+}
    unsupported: true

  - name: Raticate
    printings: [MEW 20]
    mark: G
    stage: 1
    evolves_from: Rattata
    types: [colorless]
    hp: 70
    weakness: fighting
    attacks:
      - {name: Second Bite, cost: CC, damage: 30+}
    unsupported: true

  - name: Spearow
    printings: [MEW 21]
    mark: G
    types: [colorless]
    hp: 50
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Evolutionary Advantage
    attacks:
      - {name: Speed Dive, cost: C, damage: 10}
    unsupported: true

  - name: Fearow
    printings: [MEW 22]
    mark: G
    stage: 1
    evolves_from: Spearow
    types: [colorless]
    hp: 90
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Beak Catch, cost: C}
      - {name: Speed Dive, cost: C, damage: 50}
    unsupported: true

  - name: Ekans
    printings: [MEW 23]
    mark: G
    types: [darkness]
    hp: 70
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Acid Spray, cost: DD, damage: 30}
    unsupported: true

  - name: Arbok ex
    printings: [MEW 24, MEW 185]
    mark: G
    stage: 1
    evolves_from: Ekans
    types: [darkness]
    hp: 270
    tags: [ex]
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Bind Down, cost: DD, damage: 70}
      - {name: Menacing Fangs, cost: DDD, damage: 150}
    unsupported: true

  - name: Pikachu
    printings: [MEW 25, MEW 173]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Charge, cost: L}
      - {name: Pika Punch, cost: LLC, damage: 50}
    unsupported: true

  - name: Raichu
    printings: [MEW 26, PAF 19, PAF 132]
    mark: G
    stage: 1
    evolves_from: Pikachu
    types: [lightning]
    hp: 120
    weakness: fighting
    retreat: 1
    abilities:
      - name: Electrical Grounding
    attacks:
      - {name: Thunder, cost: LLC, damage: 180}
    unsupported: true

  - name: Sandshrew
    printings: [MEW 27]
    mark: G
    types: [fighting]
    hp: 60
    weakness: grass
    retreat: 1
    abilities:
      - name: Sand Screen
    attacks:
      - {name: Scratch, cost: CC, damage: 30}
    unsupported: true

  - name: Sandslash
    printings: [MEW 28]
    mark: G
    stage: 1
    evolves_from: Sandshrew
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rumble, cost: F, damage: 30}
      - {name: Spike Rend, cost: FCC, damage: 80+}
    unsupported: true

  - name: Nidoran♀
    printings: [MEW 29]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Poison Horn, cost: DC, damage: 20}
    unsupported: true

  - name: Nidorina
    printings: [MEW 30]
    mark: G
    stage: 1
    evolves_from: Nidoran♀
    types: [darkness]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Fetch Family, cost: D}
      - {name: Sharp Fang, cost: DC, damage: 50}
    unsupported: true

  - name: Nidoqueen
    printings: [MEW 31]
    mark: G
    stage: 2
    evolves_from: Nidorina
    types: [darkness]
    hp: 170
    weakness: fighting
    retreat: 3
    attacks:
      - {name: Queen Press, cost: DC, damage: 90}
      - {name: Lunge Out, cost: DDC, damage: 160}
    unsupported: true

  - name: Nidoran♂
    printings: [MEW 32]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Horn Attack, cost: D, damage: 20}

  - name: Nidorino
    printings: [MEW 33]
    mark: G
    stage: 1
    evolves_from: Nidoran♂
    types: [darkness]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Sharp Fang, cost: D, damage: 30}
      - {name: Superpowered Horns, cost: DDC, damage: 100}

  - name: Nidoking
    printings: [MEW 34, MEW 174]
    mark: G
    stage: 2
    evolves_from: Nidorino
    types: [darkness]
    hp: 170
    weakness: fighting
    retreat: 3
    abilities:
      - name: Enthusiastic King
    attacks:
      - {name: Venomous Impact, cost: DDCC, damage: 190}
    unsupported: true

  - name: Clefairy
    printings: [MEW 35]
    mark: G
    types: [psychic]
    hp: 60
    weakness: metal
    retreat: 1
    attacks:
      - {name: Moon-Viewing Invitation, cost: P}
      - {name: Smack, cost: PC, damage: 20}
    unsupported: true

  - name: Clefable
    printings: [MEW 36]
    mark: G
    stage: 1
    evolves_from: Clefairy
    types: [psychic]
    hp: 100
    weakness: metal
    retreat: 2
    attacks:
      - {name: Follow Me, cost: P}
      - {name: More Moon, cost: PPP, damage: 50}
    unsupported: true

  - name: Vulpix
    printings: [MEW 37]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Super Singe, cost: RC, damage: 20}
    unsupported: true

  - name: Ninetales ex
    printings: [MEW 38, MEW 186]
    mark: G
    stage: 1
    evolves_from: Vulpix
    types: [fire]
    hp: 260
    tags: [ex]
    weakness: water
    retreat: 2
    attacks:
      - {name: Heat Wave, cost: R, damage: 30}
      - {name: Mirrored Flames, cost: RC, damage: 80+}
    unsupported: true

  - name: Jigglypuff
    printings: [MEW 39, PAF 198]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Lead, cost: C}
      - {name: Stompy Stomp, cost: CC, damage: 20x}
    unsupported: true

  - name: Wigglytuff ex
    printings: [MEW 40, MEW 187, PAF 222]
    mark: G
    stage: 1
    evolves_from: Jigglypuff
    types: [colorless]
    hp: 250
    tags: [ex]
    weakness: fighting
    retreat: 3
    abilities:
      - name: Expanding Body
    attacks:
      - {name: Friend Tackle, cost: CCC, damage: 90+}
    unsupported: true

  - name: Zubat
    printings: [MEW 41]
    mark: G
    types: [darkness]
    hp: 40
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Revealing Echo
    attacks:
      - {name: Bite, cost: C, damage: 10}
    unsupported: true

  - name: Golbat
    printings: [MEW 42]
    mark: G
    stage: 1
    evolves_from: Zubat
    types: [darkness]
    hp: 80
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Skill Dive, cost: C}
    unsupported: true

  - name: Oddish
    printings: [MEW 43, PAF 92]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Razor Leaf, cost: CC, damage: 20}

  - name: Gloom
    printings: [MEW 44, PAF 93]
    mark: G
    stage: 1
    evolves_from: Oddish
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    abilities:
      - name: Semi-Blooming Energy
    attacks:
      - {name: Drool, cost: CC, damage: 30}
    unsupported: true

  - name: Vileplume
    printings: [MEW 45, PAF 94]
    mark: G
    stage: 2
    evolves_from: Gloom
    types: [grass]
    hp: 140
    weakness: fire
    retreat: 2
    abilities:
      - name: Fully Blooming Energy
    attacks:
      - {name: Solar Beam, cost: GCC, damage: 90}
    unsupported: true

  - name: Paras
    printings: [MEW 46]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Stampede, cost: G, damage: 10}
      - {name: Spore Ball, cost: GC, damage: 20}
    unsupported: true

  - name: Parasect
    printings: [MEW 47]
    mark: G
    stage: 1
    evolves_from: Paras
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 2
    attacks:
      - {name: Spread Filaments, cost: G}
      - {name: Claw Slash, cost: CC, damage: 50}
    unsupported: true

  - name: Venonat
    printings: [MEW 48]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Gnaw, cost: C, damage: 10}
      - {name: Beam, cost: GCC, damage: 40}

  - name: Venomoth
    printings: [MEW 49]
    mark: G
    stage: 1
    evolves_from: Venonat
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    attacks:
      - {name: Perplexing Powder, cost: G, damage: 30}
      - {name: Speed Wing, cost: GCC, damage: 90}
    unsupported: true

  - name: Diglett
    printings: [MEW 50]
    mark: G
    types: [fighting]
    hp: 50
    weakness: grass
    retreat: 1
    attacks:
      - {name: Headbutt Bounce, cost: F, damage: 10}
      - {name: Mud-Slap, cost: FF, damage: 30}

  - name: Dugtrio
    printings: [MEW 51]
    mark: G
    stage: 1
    evolves_from: Diglett
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 1
    attacks:
      - {name: Headbutt Bounce, cost: F, damage: 40}
      - {name: Mud Bomb, cost: FF, damage: 80}

  - name: Meowth
    printings: [MEW 52]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Come Here Right Meow, cost: C}
      - {name: Dig Claws, cost: CC, damage: 20}
    unsupported: true

  - name: Persian
    printings: [MEW 53]
    mark: G
    stage: 1
    evolves_from: Meowth
    types: [colorless]
    hp: 110
    weakness: fighting
    retreat: 1
    abilities:
      - name: Rocket Call
    attacks:
      - {name: Slash, cost: CCC, damage: 70}
    unsupported: true

  - name: Psyduck
    printings: [MEW 54, MEW 175]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Overthink, cost: C}
      - {name: Water Gun, cost: W, damage: 10}
    unsupported: true

  - name: Golduck
    printings: [MEW 55]
    mark: G
    stage: 1
    evolves_from: Psyduck
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Aquatic Rescue, cost: C}
      - {name: Super Splash, cost: WWC, damage: 120}
    unsupported: true

  - name: Mankey
    printings: [MEW 56]
    mark: G
    types: [fighting]
    hp: 60
    weakness: psychic
    retreat: 1
    attacks:
      - {name: Thrash, cost: F, damage: 20+}
    unsupported: true

  - name: Primeape
    printings: [MEW 57]
    mark: G
    stage: 1
    evolves_from: Mankey
    types: [fighting]
    hp: 120
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Rant and Rave, cost: F, damage: 40}
      - {name: Raging Smash, cost: FCC, damage: 150}
    unsupported: true

  - name: Growlithe
    printings: [MEW 58]
    mark: G
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Vaporize, cost: R, damage: 10}
    unsupported: true

  - name: Arcanine
    printings: [MEW 59]
    mark: G
    stage: 1
    evolves_from: Growlithe
    types: [fire]
    hp: 150
    weakness: water
    retreat: 4
    attacks:
      - {name: Torrid Torrent, cost: R, damage: 30}
      - {name: Dynamite Fang, cost: RRCC, damage: 240}
    unsupported: true

  - name: Poliwag
    printings: [MEW 60]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Bubble, cost: W, damage: 10}
    unsupported: true

  - name: Poliwhirl
    printings: [MEW 61, MEW 176]
    mark: G
    stage: 1
    evolves_from: Poliwag
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Wave Splash, cost: W, damage: 20}
      - {name: Frog Hop, cost: WC, damage: 30+}
    unsupported: true

  - name: Poliwrath
    printings: [MEW 62]
    mark: G
    stage: 2
    evolves_from: Poliwhirl
    types: [water]
    hp: 160
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Bubble Beam, cost: W, damage: 50}
      - {name: Heroic Punch, cost: WCC, damage: 100+}
    unsupported: true

  - name: Abra
    printings: [MEW 63, PAF 148]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Psyshot, cost: P, damage: 20}

  - name: Kadabra
    printings: [MEW 64, PAF 149]
    mark: G
    stage: 1
    evolves_from: Abra
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Teleportation Attack, cost: P, damage: 30}
    unsupported: true

  - name: Alakazam ex
    printings: [MEW 65, SVP 50, MEW 188, MEW 201, PAF 215]
    mark: G
    stage: 2
    evolves_from: Kadabra
    types: [psychic]
    hp: 310
    tags: [ex]
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Mind Jack, cost: CC, damage: 90+}
      - {name: Dimensional Hand, cost: PP, damage: 120}
    unsupported: true

  - name: Machop
    printings: [MEW 66]
    mark: G
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Mountain Mashing, cost: F}
      - {name: Punch, cost: FF, damage: 30}
    unsupported: true

  - name: Machoke
    printings: [MEW 67, MEW 177]
    mark: G
    stage: 1
    evolves_from: Machop
    types: [fighting]
    hp: 100
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Mountain Ramming, cost: FF, damage: 50}
    unsupported: true

  - name: Machamp
    printings: [MEW 68]
    mark: G
    stage: 2
    evolves_from: Machoke
    types: [fighting]
    hp: 180
    weakness: psychic
    retreat: 2
    abilities:
      - name: Guts
    attacks:
      - {name: Mountain Chopping, cost: FF, damage: 100}
    unsupported: true

  - name: Bellsprout
    printings: [MEW 69]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Cut, cost: G, damage: 10}
      - {name: Bind Down, cost: GC, damage: 20}
    unsupported: true

  - name: Weepinbell
    printings: [MEW 70]
    mark: G
    stage: 1
    evolves_from: Bellsprout
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 2
    attacks:
      - {name: Cut, cost: G, damage: 30}
      - {name: Spray Fluid, cost: GC, damage: 50}

  - name: Victreebel
    printings: [MEW 71]
    mark: G
    stage: 2
    evolves_from: Weepinbell
    types: [grass]
    hp: 150
    weakness: fire
    retreat: 3
    attacks:
      - {name: Spit Up, cost: G, damage: 50}
      - {name: Slow-Acting Acid, cost: GC, damage: 120}
    unsupported: true

  - name: Tentacool
    printings: [MEW 72]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Tingle, cost: W, damage: 10}
      - {name: Watering, cost: CC, damage: 20}

  - name: Tentacruel
    printings: [MEW 73]
    mark: G
    stage: 1
    evolves_from: Tentacool
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Poisonous Whip, cost: CC, damage: 30}
      - {name: Tentacular Panic, cost: WCC, damage: 90x}
    unsupported: true

  - name: Geodude
    printings: [MEW 74]
    mark: G
    types: [fighting]
    hp: 80
    weakness: grass
    retreat: 2
    attacks:
      - {name: Stiffen, cost: F}
      - {name: Knuckle Punch, cost: FC, damage: 20}
    unsupported: true

  - name: Graveler
    printings: [MEW 75]
    mark: G
    stage: 1
    evolves_from: Geodude
    types: [fighting]
    hp: 110
    weakness: grass
    retreat: 3
    attacks:
      - {name: Rock Cannon, cost: F, damage: 40x}
      - {name: Heavy Impact, cost: FCC, damage: 60}
    unsupported: true

  - name: Golem ex
    printings: [MEW 76, MEW 189]
    mark: G
    stage: 2
    evolves_from: Graveler
    types: [fighting]
    hp: 330
    tags: [ex]
    weakness: grass
    retreat: 4
    attacks:
      - {name: Dynamic Roll, cost: F, damage: 50}
      - {name: Rock Blaster, cost: FCC, damage: 180}
    unsupported: true

  - name: Ponyta
    printings: [MEW 77]
    mark: G
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - {name: Collect, cost: R}
      - {name: Flop, cost: RCC, damage: 30}
    unsupported: true

  - name: Rapidash
    printings: [MEW 78]
    mark: G
    stage: 1
    evolves_from: Ponyta
    types: [fire]
    hp: 100
    weakness: water
    retreat: 1
    attacks:
      - {name: Singe, cost: R}
      - {name: Mach Turn, cost: RCC, damage: 90}
    unsupported: true

  - name: Slowpoke
    printings: [MEW 79]
    mark: G
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Sea Bathing, cost: P}
      - {name: Headbutt, cost: CC, damage: 20}
    unsupported: true

  - name: Slowbro
    printings: [MEW 80]
    mark: G
    stage: 1
    evolves_from: Slowpoke
    types: [psychic]
    hp: 130
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Big Yawn, cost: P}
      - {name: Laid-Back Tackle, cost: PCC, damage: 160}
    unsupported: true

  - name: Magnemite
    printings: [MEW 81]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Tiny Charge, cost: L, damage: 10}
      - {name: Big Explosion, cost: LC, damage: 60}
    unsupported: true

  - name: Magneton
    printings: [MEW 82]
    mark: G
    stage: 1
    evolves_from: Magnemite
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Junk Magnet, cost: L}
      - {name: Head Bolt, cost: LCC, damage: 60}
    unsupported: true

  - name: Farfetch'd
    printings: [MEW 83]
    mark: G
    types: [colorless]
    hp: 90
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Package Deal, cost: C}
      - {name: Leek Clobber, cost: C, damage: 30}
    unsupported: true

  - name: Doduo
    printings: [MEW 84, PAF 199]
    mark: G
    types: [colorless]
    hp: 70
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Reckless Charge, cost: C, damage: 30}
    unsupported: true

  - name: Dodrio
    printings: [MEW 85, PAF 200]
    mark: G
    stage: 1
    evolves_from: Doduo
    types: [colorless]
    hp: 100
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Zooming Draw
    attacks:
      - {name: Ballistic Beak, cost: C, damage: 10+}
    unsupported: true

  - name: Seel
    printings: [MEW 86]
    mark: G
    types: [water]
    hp: 80
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Chilly, cost: W, damage: 20}

  - name: Dewgong
    printings: [MEW 87]
    mark: G
    stage: 1
    evolves_from: Seel
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Dual Splash, cost: WC}
      - {name: Aurora Beam, cost: WCC, damage: 100}
    unsupported: true

  - name: Grimer
    printings: [MEW 88]
    mark: G
    types: [darkness]
    hp: 80
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Gummy Press, cost: D, damage: 10}
    unsupported: true

  - name: Muk
    printings: [MEW 89]
    mark: G
    stage: 1
    evolves_from: Grimer
    types: [darkness]
    hp: 150
    weakness: fighting
    retreat: 4
    attacks:
      - {name: Sticky Jail, cost: D, damage: 30}
      - {name: Sludge Bomb, cost: DDDC, damage: 180}
    unsupported: true

  - name: Shellder
    printings: [MEW 90]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Shell Press, cost: WW, damage: 30}
    unsupported: true

  - name: Cloyster
    printings: [MEW 91]
    mark: G
    stage: 1
    evolves_from: Shellder
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 3
    attacks:
      - {name: Protect Charge, cost: WW, damage: 80}
    unsupported: true

  - name: Gastly
    printings: [MEW 92]
    mark: G
    types: [psychic]
    hp: 50
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Suffocating Gas, cost: P, damage: 20}

  - name: Haunter
    printings: [MEW 93]
    mark: G
    stage: 1
    evolves_from: Gastly
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Spirit Return
    attacks:
      - {name: Mumble, cost: PC, damage: 30}
    unsupported: true

  - name: Gengar
    printings: [MEW 94]
    mark: G
    stage: 2
    evolves_from: Haunter
    types: [psychic]
    hp: 130
    weakness: darkness
    resistance: fighting
    attacks:
      - {name: Poltergeist, cost: P, damage: 50x}
      - {name: Hollow Dive, cost: PC, damage: 110}
    unsupported: true

  - name: Onix
    printings: [MEW 95]
    mark: G
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 4
    attacks:
      - {name: Thumpalanche, cost: CC, damage: 80x}
      - {name: Heavy Impact, cost: FFCC, damage: 100}
    unsupported: true

  - name: Drowzee
    printings: [MEW 96]
    mark: G
    types: [psychic]
    hp: 80
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Zen Headbutt, cost: PC, damage: 30}

  - name: Hypno
    printings: [MEW 97]
    mark: G
    stage: 1
    evolves_from: Drowzee
    types: [psychic]
    hp: 110
    weakness: darkness
    resistance: fighting
    retreat: 2
    abilities:
      - name: Here for Hypnosis
    attacks:
      - {name: Super Psy Bolt, cost: PPC, damage: 110}
    unsupported: true

  - name: Krabby
    printings: [MEW 98]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Salt Water, cost: W}
      - {name: Crabhammer, cost: WWW, damage: 50}
    unsupported: true

  - name: Kingler
    printings: [MEW 99]
    mark: G
    stage: 1
    evolves_from: Krabby
    types: [water]
    hp: 140
    weakness: lightning
    retreat: 3
    attacks:
      - {name: Hammer Arm, cost: WWW, damage: 90}
      - {name: Guillotine, cost: WWWW, damage: 220}
    unsupported: true

  - name: Voltorb
    printings: [MEW 100, PAF 133]
    mark: G
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Tumbling Attack, cost: L, damage: 10+}
    unsupported: true

  - name: Electrode
    printings: [MEW 101, PAF 134]
    mark: G
    stage: 1
    evolves_from: Voltorb
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Bang Boom Chain, cost: L, damage: 20+}
      - {name: Electro Ball, cost: LC, damage: 70}
    unsupported: true

  - name: Exeggcute
    printings: [MEW 102]
    mark: G
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Ball Roll, cost: CC, damage: 30x}
    unsupported: true

  - name: Exeggutor
    printings: [MEW 103]
    mark: G
    stage: 1
    evolves_from: Exeggcute
    types: [grass]
    hp: 140
    weakness: fire
    retreat: 3
    attacks:
      - {name: Psychic, cost: CC, damage: 30+}
      - {name: Hammer In, cost: GGC, damage: 130}
    unsupported: true

  - name: Cubone
    printings: [MEW 104]
    mark: G
    types: [fighting]
    hp: 70
    weakness: grass
    retreat: 1
    abilities:
      - name: Cheering Bone
    attacks:
      - {name: Hit Twice, cost: F, damage: 10x}
    unsupported: true

  - name: Marowak
    printings: [MEW 105]
    mark: G
    stage: 1
    evolves_from: Cubone
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 2
    attacks:
      - {name: Bone Throw, cost: F, damage: 30}
      - {name: Boundless Power, cost: FC, damage: 120}
    unsupported: true

  - name: Hitmonlee
    printings: [MEW 106]
    mark: G
    types: [fighting]
    hp: 120
    weakness: psychic
    retreat: 2
    attacks:
      - {name: Twister Kick, cost: F}
      - {name: Low Kick, cost: FFF, damage: 100}
    unsupported: true

  - name: Hitmonchan
    printings: [MEW 107]
    mark: G
    types: [fighting]
    hp: 120
    weakness: psychic
    retreat: 1
    abilities:
      - name: Counterattack
    attacks:
      - {name: Excited Punch, cost: FF, damage: 60}
    unsupported: true

  - name: Lickitung
    printings: [MEW 108]
    mark: G
    types: [colorless]
    hp: 100
    weakness: fighting
    retreat: 4
    attacks:
      - {name: Tongue-Tied, cost: CCC, damage: 70}
    unsupported: true

  - name: Koffing
    printings: [MEW 109]
    mark: G
    types: [darkness]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Suspicious Gas, cost: CC, damage: 20}
    unsupported: true

  - name: Weezing
    printings: [MEW 110]
    mark: G
    stage: 1
    evolves_from: Koffing
    types: [darkness]
    hp: 110
    weakness: fighting
    retreat: 2
    abilities:
      - name: Let's Have a Blast
    attacks:
      - {name: Spinning Fumes, cost: CC, damage: 50}
    unsupported: true

  - name: Rhyhorn
    printings: [MEW 111]
    mark: G
    types: [fighting]
    hp: 100
    weakness: grass
    retreat: 3
    attacks:
      - {name: Push Down, cost: FC, damage: 20}
      - {name: Boulder Crush, cost: FFC, damage: 70}
    unsupported: true

  - name: Rhydon
    printings: [MEW 112]
    mark: G
    stage: 1
    evolves_from: Rhyhorn
    types: [fighting]
    hp: 120
    weakness: grass
    retreat: 4
    attacks:
      - {name: Wrack Down, cost: FC, damage: 30}
      - {name: Charismatic Drill, cost: FFC, damage: 40+}
    unsupported: true

  - name: Chansey
    printings: [MEW 113]
    mark: G
    types: [colorless]
    hp: 110
    weakness: fighting
    retreat: 2
    abilities:
      - name: Lucky Bonus
    attacks:
      - {name: Gentle Slap, cost: CCC, damage: 70}
    unsupported: true

  - name: Tangela
    printings: [MEW 114, MEW 178]
    mark: G
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 2
    attacks:
      - {name: Tactful Tangling, cost: G, damage: 10+}
    unsupported: true

  - name: Kangaskhan ex
    printings: [MEW 115, SVP 55, MEW 190]
    mark: G
    types: [colorless]
    hp: 230
    tags: [ex]
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Triple Draw, cost: C}
      - {name: Incessant Punching, cost: CCC, damage: 100x}
    unsupported: true

  - name: Horsea
    printings: [MEW 116]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Rain Splash, cost: W, damage: 10}
      - {name: Sharp Fin, cost: WCC, damage: 40}

  - name: Seadra
    printings: [MEW 117]
    mark: G
    stage: 1
    evolves_from: Horsea
    types: [water]
    hp: 80
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Blinding Ink, cost: WCC, damage: 50}
    unsupported: true

  - name: Goldeen
    printings: [MEW 118]
    mark: G
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Triple Strike, cost: W, damage: 10x}
      - {name: Sprinkle Water, cost: CC, damage: 20}
    unsupported: true

  - name: Seaking
    printings: [MEW 119]
    mark: G
    stage: 1
    evolves_from: Goldeen
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Swim Freely, cost: W, damage: 10}
      - {name: Aqua Horn, cost: CCC, damage: 60+}
    unsupported: true

  - name: Staryu
    printings: [MEW 120, PAF 118]
    mark: G
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Swift, cost: WC, damage: 30}
    unsupported: true

  - name: Starmie
    printings: [MEW 121, PAF 119]
    mark: G
    stage: 1
    evolves_from: Staryu
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    abilities:
      - name: Mysterious Comet
    attacks:
      - {name: Speed Attack, cost: WC, damage: 50}
    unsupported: true

  - name: Mr. Mime
    printings: [MEW 122, MEW 179]
    mark: G
    types: [psychic]
    hp: 90
    weakness: darkness
    resistance: fighting
    retreat: 1
    abilities:
      - name: Mimic Barrier
    attacks:
      - {name: Psypower, cost: C}
    unsupported: true

  - name: Scyther
    printings: [MEW 123]
    mark: G
    types: [grass]
    hp: 70
    weakness: fire
    attacks:
      - {name: Helpful Slash, cost: G, damage: 20}
      - {name: Slicing Blade, cost: GCC, damage: 70}
    unsupported: true

  - name: Jynx ex
    printings: [MEW 124, MEW 191]
    mark: G
    types: [water]
    hp: 200
    tags: [ex]
    weakness: metal
    retreat: 2
    attacks:
      - {name: Heart-Stopping Kiss, cost: WCC}
      - {name: Icy Wind, cost: WWW, damage: 120}
    unsupported: true

  - name: Electabuzz
    printings: [MEW 125]
    mark: G
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Electro Combo, cost: L, damage: 10+}
      - {name: Light Punch, cost: LC, damage: 30}
    unsupported: true

  - name: Magmar
    printings: [MEW 126]
    mark: G
    types: [fire]
    hp: 90
    weakness: water
    retreat: 2
    attacks:
      - {name: Live Coal, cost: R, damage: 10}
      - {name: Flare Combo, cost: RRC, damage: 80+}
    unsupported: true

  - name: Pinsir
    printings: [MEW 127]
    mark: G
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 2
    attacks:
      - {name: Vise Grip, cost: GC, damage: 30}
      - {name: Reckless Throw, cost: GGC, damage: 90+}
    unsupported: true

  - name: Tauros
    printings: [MEW 128]
    mark: G
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Gather the Crew, cost: C}
      - {name: Rage, cost: CC, damage: 30+}
    unsupported: true

  - name: Magikarp
    printings: [MEW 129]
    mark: G
    types: [water]
    hp: 30
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Splashy Splash, cost: W}
    unsupported: true

  - name: Gyarados
    printings: [MEW 130]
    mark: G
    stage: 1
    evolves_from: Magikarp
    types: [water]
    hp: 190
    weakness: lightning
    retreat: 4
    abilities:
      - name: Untamed One
    attacks:
      - {name: Hyper Beam, cost: WCCC, damage: 200}
    unsupported: true

  - name: Lapras
    printings: [MEW 131]
    mark: G
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Hop on My Back, cost: W}
      - {name: Aqua Edge, cost: WCC, damage: 90}
    unsupported: true

  - name: Ditto
    printings: [MEW 132, PAF 201]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    abilities:
      - name: Transformative Start
    attacks:
      - {name: Splup, cost: C, damage: 10}
    unsupported: true

  - name: Eevee
    printings: [MEW 133]
    mark: G
    types: [colorless]
    hp: 70
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Colorful Friends, cost: C}
      - {name: Skip, cost: C, damage: 10}
    unsupported: true

  - name: Vaporeon
    printings: [MEW 134, SVP 168, PRE 22]
    mark: G
    stage: 1
    evolves_from: Eevee
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Spiral Drain, cost: W, damage: 30}
      - {name: Fighting Whirlpool, cost: WCC, damage: 90+}
    unsupported: true

  - name: Jolteon
    printings: [MEW 135, SVP 169, PRE 29]
    mark: G
    stage: 1
    evolves_from: Eevee
    types: [lightning]
    hp: 110
    weakness: fighting
    attacks:
      - {name: Linear Attack, cost: L}
      - {name: Fighting Lightning, cost: LCC, damage: 90+}
    unsupported: true

  - name: Flareon
    printings: [MEW 136, SVP 167, PRE 13]
    mark: G
    stage: 1
    evolves_from: Eevee
    types: [fire]
    hp: 130
    weakness: water
    retreat: 2
    attacks:
      - {name: Destructive Flame, cost: R, damage: 30}
      - {name: Fighting Blaze, cost: RCC, damage: 90+}
    unsupported: true

  - name: Porygon
    printings: [MEW 137]
    mark: G
    types: [colorless]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Conversion 4, cost: C}
    unsupported: true

  - name: Omanyte
    printings: [MEW 138, MEW 180]
    mark: G
    stage: 1
    evolves_from: Antique Helix Fossil
    types: [water]
    hp: 100
    weakness: lightning
    retreat: 2
    attacks:
      - {name: Tentacular Return, cost: WW, damage: 50}
    unsupported: true

  - name: Omastar
    printings: [MEW 139]
    mark: G
    stage: 2
    evolves_from: Omanyte
    types: [water]
    hp: 150
    weakness: lightning
    retreat: 3
    abilities:
      - name: Primordial Tentacles
    attacks:
      - {name: Aqua Split, cost: WW, damage: 90}
    unsupported: true

  - name: Kabuto
    printings: [MEW 140]
    mark: G
    stage: 1
    evolves_from: Antique Dome Fossil
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 2
    attacks:
      - {name: Double Scratch, cost: FC, damage: 70x}
    unsupported: true

  - name: Kabutops
    printings: [MEW 141]
    mark: G
    stage: 2
    evolves_from: Kabuto
    types: [fighting]
    hp: 160
    weakness: grass
    retreat: 2
    abilities:
      - name: Ancient Way
    attacks:
      - {name: Draining Blade, cost: FCC, damage: 100}
    unsupported: true

  - name: Aerodactyl
    printings: [MEW 142]
    mark: G
    stage: 1
    evolves_from: Antique Old Amber
    types: [colorless]
    hp: 130
    weakness: lightning
    resistance: fighting
    attacks:
      - {name: Glide, cost: C, damage: 30}
      - {name: Devolution Ray, cost: CC, damage: 100}
    unsupported: true

  - name: Snorlax
    printings: [MEW 143, SVP 51, PAF 202]
    mark: G
    types: [colorless]
    hp: 150
    weakness: fighting
    retreat: 4
    abilities:
      - name: Voraciousness
    attacks:
      - {name: Thudding Press, cost: CCC, damage: 130}
    unsupported: true

  - name: Articuno
    printings: [MEW 144]
    mark: G
    types: [water]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 2
    abilities:
      - name: Ice Float
    attacks:
      - {name: Blizzard, cost: WWW, damage: 110}
    unsupported: true

  - name: Zapdos ex
    printings: [MEW 145, SVP 49, MEW 192, MEW 202]
    mark: G
    types: [lightning]
    hp: 200
    tags: [ex]
    weakness: lightning
    resistance: fighting
    retreat: 2
    abilities:
      - name: Voltaic Float
    attacks:
      - {name: Multishot Lightning, cost: LLL, damage: 120}
    unsupported: true

  - name: Moltres
    printings: [MEW 146]
    mark: G
    types: [fire]
    hp: 120
    weakness: lightning
    resistance: fighting
    retreat: 2
    abilities:
      - name: Flare Float
    attacks:
      - {name: Blazing Flight, cost: RRR}
    unsupported: true

  - name: Dratini
    printings: [MEW 147]
    mark: G
    types: [dragon]
    hp: 60
    retreat: 1
    attacks:
      - {name: Beat, cost: W, damage: 10}
      - {name: Draconic Whip, cost: WL, damage: 40}

  - name: Dragonair
    printings: [MEW 148, MEW 181]
    mark: G
    stage: 1
    evolves_from: Dratini
    types: [dragon]
    hp: 100
    retreat: 2
    attacks:
      - {name: Beat, cost: W, damage: 20}
      - {name: Aqua Slash, cost: WL, damage: 90}
    unsupported: true

  - name: Dragonite
    printings: [MEW 149]
    mark: G
    stage: 2
    evolves_from: Dragonair
    types: [dragon]
    hp: 180
    retreat: 3
    abilities:
      - name: Jet Cruise
    attacks:
      - {name: Dragon Pulse, cost: WL, damage: 180}
    unsupported: true

  - name: Mewtwo
    printings: [MEW 150, SVP 52]
    mark: G
    types: [psychic]
    hp: 130
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Reflective Barrier, cost: CC, damage: 20}
      - {name: Psyslash, cost: PPC, damage: 130}
    unsupported: true

  - name: Mew ex
    printings: [MEW 151, SVP 53, MEW 193, MEW 205, PAF 216, PAF 232]
    mark: G
    types: [psychic]
    hp: 180
    tags: [ex]
    weakness: darkness
    resistance: fighting
    abilities:
      - name: Restart
    attacks:
      - {name: Genome Hacking, cost: CCC}
    unsupported: true

  - name: Antique Dome Fossil
    printings: [MEW 152]
    kind: item
    mark: G
    hp: 60
    abilities:
      - name: Domed Armor
    unsupported: true

  - name: Antique Helix Fossil
    printings: [MEW 153]
    kind: item
    mark: G
    hp: 60
    abilities:
      - name: Helical Swell
    unsupported: true

  - name: Antique Old Amber
    printings: [MEW 154]
    kind: item
    mark: G
    hp: 60
    abilities:
      - name: Amber Protection
    unsupported: true

  - name: Big Air Balloon
    printings: [MEW 155]
    kind: tool
    mark: G
    unsupported: true

  - name: Bill's Transfer
    printings: [MEW 156, MEW 194]
    kind: supporter
    mark: G
    unsupported: true

  - name: Cycling Road
    printings: [MEW 157]
    kind: stadium
    mark: G
    unsupported: true

  - name: Daisy's Help
    printings: [MEW 158, MEW 195]
    kind: supporter
    mark: G
    unsupported: true

  - name: Energy Sticker
    printings: [MEW 159]
    kind: item
    mark: G
    unsupported: true

  - name: Erika's Invitation
    printings: [MEW 160, MEW 196, MEW 203]
    kind: supporter
    mark: G
    unsupported: true

  - name: Giovanni's Charisma
    printings: [MEW 161, MEW 197, MEW 204]
    kind: supporter
    mark: G
    unsupported: true

  - name: Grabber
    printings: [MEW 162]
    kind: item
    mark: G
    unsupported: true

  - name: Leftovers
    printings: [MEW 163]
    kind: tool
    mark: G
    unsupported: true

  - name: Protective Goggles
    printings: [MEW 164]
    kind: tool
    mark: G
    unsupported: true

  - name: Rigid Band
    printings: [MEW 165]
    kind: tool
    mark: G
    unsupported: true
