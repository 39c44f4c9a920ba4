playmat: 1
game: digibattle
set: Bo1
name: Booster 1
released: "2000"
cards:
  - name: MetalGreymon
    printings: [Bo-01]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Android
    abilities: [fly]
    attacks: {red: [Defend, 310], green: [Giga Blaster, 440], yellow: [Mega Claw, 350]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Greymon, digivice: true}
      - {from: Devimon, digivice: true}

  - name: Devimon
    printings: [Bo-02]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Evil
    abilities: [fly]
    attacks: {red: [Defend, 260], green: [The Touch of Evil, 390], yellow: [Evil Wing, 390]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Agumon, pay: 1}
      - {from: Candlemon, pay: 2}
      - {from: DemiDevimon, pay: 2}

  - name: Leomon
    printings: [Bo-03]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 200], green: [Beast Sword, 390], yellow: [Fist of the Beast King, 400]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: Palmon, pay: 2}

  - name: Ogremon
    printings: [Bo-04]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Evil
    attacks: {red: [Defend, 250], green: [Pummel Whack, 390], yellow: [Bone Cudgel, 330]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Patamon, pay: 2}
      - {from: Kunemon, pay: 2}

  - name: Meramon
    printings: [Bo-05]
    level: champion
    battle_type: green
    attribute: Data
    group: Fire
    attacks: {red: [Fireball, 420], green: [Roaring Flame, 350], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Agumon, pay: 2}
      - {from: Tapirmon, pay: 1}
      - {from: Candlemon, pay: 1}

  - name: Seadramon
    printings: [Bo-06]
    level: champion
    battle_type: green
    attribute: Data
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Ice Blast, 420], green: [Ice Winder, 330], yellow: [Defend, 220]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Crabmon, pay: 1}
      - {from: Syakomon, pay: 2}

  - name: Frigimon
    printings: [Bo-07]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Icy
    attacks: {red: [Defend, 220], green: [Snow Ball, 360], yellow: [Subzero Ice Punch, 400]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gabumon, pay: 2}

  - name: ShogunGekomon
    printings: [Bo-08]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Amphibian
    attacks: {red: [Defend, 290], green: [Musical Fist, 430], yellow: [Frog Kick, 400]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Starmon, dna: Kuwagamon}
      - {from: Kuwagamon, dna: Starmon}
      - {from: Monochromon, dna: Gekomon}
      - {from: Gekomon, dna: Monochromon}

  - name: Shellmon
    printings: [Bo-09]
    level: champion
    battle_type: green
    attribute: Data
    group: Sea Animal
    abilities: [swim, dig]
    attacks: {red: [Hydro Blaster, 400], green: [Slamming Attack, 350], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Kunemon, pay: 1}

  - name: Drimogemon
    printings: [Bo-10]
    level: champion
    battle_type: green
    attribute: Data
    group: Animal
    abilities: [dig]
    attacks: {red: [Iron Drill Spin, 420], green: [Mole's Claw, 380], yellow: [Defend, 150]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Kunemon, pay: 1}

  - name: Andromon
    printings: [Bo-11]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Android
    attacks: {red: [Defend, 260], green: [Lightning Blade, 530], yellow: [Gatling Attack, 370]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Unimon, digivice: true}
      - {from: Ogremon, digivice: true}
      - {from: Shellmon, digivice: true}

  - name: Monochromon
    printings: [Bo-12]
    level: champion
    battle_type: green
    attribute: Data
    group: Dinosaur
    attacks: {red: [Volcanic Strike, 440], green: [Slamming Attack, 360], yellow: [Defend, 190]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: Gotsumon, pay: 2}

  - name: Kuwagamon
    printings: [Bo-13]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 240], green: [Scissor Claw, 380], yellow: [Power Guillotine, 340]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: Palmon, pay: 2}
      - {from: Tentomon, pay: 2}

  - name: Mojyamon
    printings: [Bo-14]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Rare Animal
    attacks: {red: [Defend, 180], green: [Bone Boomerang, 370], yellow: [Ice Cloud, 390]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Palmon, pay: 2}

  - name: Gatomon
    printings: [Bo-15]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 210], green: [Cat's Eye Hypnotism, 360], yellow: [Lightning Claw, 370]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Tentomon, pay: 1}
      - {from: Gotsumon, pay: 1}
      - {from: Otamamon, pay: 2}

  - name: Angewomon
    printings: [Bo-16]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Angel
    abilities: [fly]
    attacks: {red: [Defend, 260], green: [Heaven's Charm, 400], yellow: [Celestial Arrow, 470]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Kabuterimon, dna: Monochromon}
      - {from: Monochromon, dna: Kabuterimon}
      - {from: Gatomon, dna: Starmon}
      - {from: Starmon, dna: Gatomon}

  - name: Magnadramon
    printings: [Bo-17]
    level: mega
    battle_type: red
    attribute: Vaccine
    group: Holy Dragon
    abilities: [fly]
    attacks: {red: [Defend, 350], green: [Dragon Fire, 520], yellow: [Fire Tornado, 540]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: MegaKabuterimon, digivice: true}
      - {from: Okuwamon, digivice: true}
      - {from: Angewomon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Ebidramon
    printings: [Bo-18]
    level: champion
    battle_type: green
    attribute: Data
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Twin Scissors, 420], green: [Lobster Step, 340], yellow: [Defend, 190]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 2}
      - {from: Crabmon, pay: 1}

  - name: Gorillamon
    printings: [Bo-19]
    level: champion
    battle_type: green
    attribute: Data
    group: Animal
    attacks: {red: [Power Lifting, 430], green: [Energy Cannon, 340], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Agumon, pay: 2}
      - {from: Gabumon, pay: 2}

  - name: Vilemon
    printings: [Bo-20]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Evil
    abilities: [fly]
    attacks: {red: [Defend, 230], green: [Scratch, 330], yellow: [Nightmare Shocker, 370]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: DemiDevimon, pay: 2}

  - name: Minotarumon
    printings: [Bo-21]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Animal
    attacks: {red: [Defend, 280], green: [Bull Fighting Attack, 400], yellow: [Darkside Quake, 410]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Ogremon, digivice: true}
      - {from: Leomon, digivice: true}

  - name: LadyDevimon
    printings: [Bo-22]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Evil
    abilities: [fly]
    attacks: {red: [Defend, 300], green: [Evil Wing, 410], yellow: [Darkness Wave, 420]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Devimon, digivice: true}
      - {from: Angemon, digivice: true}

  - name: Roachmon
    printings: [Bo-23]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 220], green: [Flying Attack, 300], yellow: [Dream Dust, 390]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Kunemon, pay: 2}
      - {from: Tentomon, pay: 2}

  - name: Asuramon
    printings: [Bo-24]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Wizard
    attacks: {red: [Defend, 260], green: [The Fist of Asura, 520], yellow: [Multiple Faces, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Unimon, digivice: true}
      - {from: Ogremon, digivice: true}
      - {from: Shellmon, digivice: true}

  - name: Snimon
    printings: [Bo-25]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Insectoid
    attacks: {red: [Defend, 200], green: [Slamming Attack, 350], yellow: [Twin Sickles, 410]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gabumon, pay: 2}

  - name: Jagamon
    printings: [Bo-26]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Vegetation
    attacks: {red: [Defend, 240], green: [Fried Potato, 420], yellow: [Potato Smash, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Kabuterimon, dna: Monochromon}
      - {from: Monochromon, dna: Kabuterimon}
      - {from: Tortomon, dna: Starmon}
      - {from: Starmon, dna: Tortomon}

  - name: MetalEtemon
    printings: [Bo-27]
    level: mega
    battle_type: yellow
    attribute: Virus
    group: Android
    attacks: {red: [Defend, 340], green: [Banana Slip, 520], yellow: [Metal Punch, 510]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: ShogunGekomon, dna: ultimate}
      - {from: Okuwamon, dna: ultimate}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Crabmon
    printings: [Bo-28]
    level: rookie
    battle_type: green
    attribute: Data
    group: Crustacean
    abilities: [dig]
    attacks: {red: [Scissor Magic, 340], green: [Crab Meat Bomber, 250], yellow: [Defend, 110]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Syakomon
    printings: [Bo-29]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Crustacean
    abilities: [swim]
    attacks: {red: [Defend, 140], green: [Water Pressure, 250], yellow: [Black Pearl Blast, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Gesomon
    printings: [Bo-30]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Mollusk
    abilities: [swim]
    attacks: {red: [Defend, 240], green: [Coral Crusher, 380], yellow: [Elastic Arms, 330]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Syakomon, pay: 2}
      - {from: Crabmon, pay: 2}

  - name: MegaSeadramon
    printings: [Bo-31]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Thunder Javelin, 470], green: [Mega Ice Blast, 420], yellow: [Defend, 210]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Seadramon, digivice: true}
      - {from: Coelamon, digivice: true}

  - name: Scorpiomon
    printings: [Bo-32]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Crustacean
    abilities: [swim]
    attacks: {red: [Tail Blade, 470], green: [Twin Sword, 430], yellow: [Defend, 220]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Coelamon, dna: Seadramon}
      - {from: Seadramon, dna: Coelamon}
      - {from: Gesomon, dna: Ikkakumon}
      - {from: Ikkakumon, dna: Gesomon}
      - {from: Octomon, dna: Dolphmon}
      - {from: Dolphmon, dna: Octomon}

  - name: Dragomon
    printings: [Bo-33]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 300], green: [Tentacle Flapping, 420], yellow: [Tentacle Claw, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Gesomon, dna: Seadramon}
      - {from: Seadramon, dna: Gesomon}
      - {from: Octomon, dna: Coelamon}
      - {from: Coelamon, dna: Octomon}

  - name: MarineAngemon
    printings: [Bo-34]
    level: mega
    battle_type: red
    attribute: Vaccine
    group: Pixie
    abilities: [swim]
    attacks: {red: [Defend, 310], green: [Smiling Face, 470], yellow: [Ocean Love, 570]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: MegaSeadramon, digivice: true}
      - {from: Zudomon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: MetalSeadramon
    printings: [Bo-35]
    level: mega
    battle_type: green
    attribute: Data
    group: Android
    abilities: [swim]
    attacks: {red: [River of Power, 550], green: [Giga Ice Blast, 480], yellow: [Defend, 330]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Scorpiomon, dna: MegaSeadramon}
      - {from: MegaSeadramon, dna: Scorpiomon}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Tapirmon
    printings: [Bo-36]
    level: rookie
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 140], green: [Deleting Virus, 220], yellow: [Waking Dream, 350]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Pumpkinmon
    printings: [Bo-37]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Puppet
    attacks: {red: [Trick Or Treat, 478], green: [Pumpkin Squash, 420], yellow: [Defend, 250]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Devimon, dna: Apemon}
      - {from: Apemon, dna: Devimon}
      - {from: Bakemon, dna: Garurumon}
      - {from: Garurumon, dna: Bakemon}

  - name: Myotismon
    printings: [Bo-38]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Ghost
    attacks: {red: [Defend, 280], green: [Nightmare Claw, 350], yellow: [Grisly Wing, 410]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Devimon, digivice: true}
      - {from: Bakemon, digivice: true}

  - name: Phantomon
    printings: [Bo-39]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Ghost
    attacks: {red: [Defend, 300], green: [Father Time, 400], yellow: [Shadow Scythe, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Devimon, dna: Meramon}
      - {from: Meramon, dna: Devimon}
      - {from: Bakemon, dna: Wizardmon}
      - {from: Wizardmon, dna: Bakemon}

  - name: SkullMammothmon
    printings: [Bo-40]
    level: mega
    battle_type: red
    attribute: Vaccine
    group: Ghost
    attacks: {red: [Defend, 360], green: [Dash, 480], yellow: [Spiral Bone Crusher, 520]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Mammothmon, digivice: true}
      - {from: Myotismon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Boltmon
    printings: [Bo-41]
    level: mega
    battle_type: green
    attribute: Data
    group: Android
    attacks: {red: [Tomahawk Crunch, 570], green: [Tomahawk Knuckle, 490], yellow: [Defend, 280]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: SkullMeramon, dna: Pumpkinmon}
      - {from: Pumpkinmon, dna: SkullMeramon}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Piedmon
    printings: [Bo-42]
    level: mega
    battle_type: yellow
    attribute: Virus
    group: Wizard
    attacks: {red: [Defend, 340], green: [Crown Trick, 490], yellow: [Trump Sword, 530]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Myotismon, dna: ultimate}
      - {from: Phantomon, dna: ultimate}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Fly-Trap
    printings: [Bo-43]
    kind: power_blast
    stays: lasting
    effects:
      - add_power: {amount: 50, if: [they_have: fly]}

  - name: Coral Rip
    printings: [Bo-44]
    kind: power_blast
    stays: lasting
    effects:
      - add_power: {amount: 50, if: [they_have: swim]}

  - name: Aquatic Attack
    printings: [Bo-45]
    kind: power_blast
    stays: lasting
    effects:
      - grant: swim
      - add_power: 20

  - name: Fly Away
    printings: [Bo-46]
    kind: power_blast
    stays: lasting
    effects:
      - grant: fly
      - add_power: 20

  - name: Iron Drill
    printings: [Bo-47]
    kind: power_blast
    stays: lasting
    effects:
      - grant: dig
      - add_power: 20

  - name: Organic Enhancer
    printings: [Bo-48]
    kind: power_blast
    stays: lasting
    effects:
      - add_power: {amount: 20, if: [group: [Vegetation, Insectoid]]}

  - name: Option Eater
    printings: [Bo-49]
    kind: power_blast
    stays: instant
    effects:
      - void: [power_blast, force_fx]

  - name: Power Freeze
    printings: [Bo-50]
    kind: power_blast
    stays: instant
    effects:
      - void: [digivolve, force_fx]

  - name: Even Steven
    printings: [Bo-51]
    kind: power_blast
    stays: instant
    effects:
      - stop_duel

  - name: Bomb Dive
    printings: [Bo-52]
    kind: power_blast
    only_if: [has: fly]
    effects:
      - add_power: {amount: 100, if: [their_type: [green, yellow]]}

  - name: Digiruption
    printings: [Bo-53]
    kind: power_blast
    only_if: [has: dig]
    effects:
      - double_power: {if: [their_type: [green]]}

  - name: Depth Charge
    printings: [Bo-54]
    kind: power_blast
    only_if: [has: swim]
    effects:
      - halve_their_power: {if: [their_type: [red]]}
