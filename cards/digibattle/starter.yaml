playmat: 1
game: digibattle
set: St
name: Starter Set
released: "1999"
cards:
  - name: Agumon
    printings: [St-01]
    level: rookie
    battle_type: red
    attribute: Vaccine
    group: Reptile
    attacks: {red: [Defend, 140], green: [Claw Attack, 230], yellow: [Pepper Breath, 380]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Greymon
    printings: [St-02]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Dinosaur
    attacks: {red: [Defend, 220], green: [Great Horns Attack, 340], yellow: [Nova Blast, 420]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Agumon, pay: 2}

  - name: Biyomon
    printings: [St-03]
    level: rookie
    battle_type: red
    attribute: Vaccine
    group: Bird
    abilities: [fly]
    attacks: {red: [Defend, 140], green: [Pecking Attack, 240], yellow: [Spiral Twister, 350]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Birdramon
    printings: [St-04]
    level: champion
    battle_type: green
    attribute: Data
    group: Bird
    abilities: [fly]
    attacks: {red: [Meteor Wing, 410], green: [Fire Flapping, 360], yellow: [Defend, 200]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 1}

  - name: Gabumon
    printings: [St-05]
    level: rookie
    battle_type: green
    attribute: Data
    group: Reptile
    attacks: {red: [Blue Blaster, 350], green: [Horn Attack, 240], yellow: [Defend, 150]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Garurumon
    printings: [St-06]
    level: champion
    battle_type: green
    attribute: Data
    group: Animal
    attacks: {red: [Howling Blaster, 410], green: [Slamming Attack, 330], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gabumon, pay: 2}
      - {from: Tapirmon, pay: 1}

  - name: Tentomon
    printings: [St-07]
    level: rookie
    battle_type: red
    attribute: Vaccine
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 100], green: [Talon Attack, 250], yellow: [Super Shocker, 350]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Kabuterimon
    printings: [St-08]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 200], green: [Beetle Horn Attack, 340], yellow: [Electro Shocker, 410]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Tentomon, pay: 2}
      - {from: Gabumon, pay: 2}

  - name: Palmon
    printings: [St-09]
    level: rookie
    battle_type: red
    attribute: Data
    group: Vegetation
    attacks: {red: [Defend, 130], green: [Stinking Attack, 250], yellow: [Poison Ivy, 370]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Togemon
    printings: [St-10]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Vegetation
    attacks: {red: [Defend, 200], green: [Light Speed Jabbing, 300], yellow: [Needle Spray, 360]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Palmon, pay: 2}
      - {from: Agumon, pay: 2}

  - name: Gomamon
    printings: [St-11]
    level: rookie
    battle_type: red
    attribute: Vaccine
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 140], green: [Claw Attack, 250], yellow: [Marching Fishes, 350]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Ikkakumon
    printings: [St-12]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 210], green: [Heat Top, 360], yellow: [Harpoon Torpedo, 370]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 1}
      - {from: Syakomon, pay: 2}

  - name: Patamon
    printings: [St-13]
    level: rookie
    battle_type: green
    attribute: Data
    group: Mammal
    abilities: [fly]
    attacks: {red: [Boom Bubble, 360], green: [Slamming Attack, 250], yellow: [Defend, 150]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Angemon
    printings: [St-14]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Angel
    abilities: [fly]
    attacks: {red: [Defend, 200], green: [Angel Rod, 360], yellow: [Hand of Destiny, 390]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Patamon, pay: 1}
      - {from: Gabumon, pay: 1}
      - {from: Palmon, pay: 1}

  - name: Nanimon
    printings: [St-15]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Invader
    attacks: {red: [Defend, 100], green: [Puncher, 220], yellow: [Power Drive, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}
    digivolves:
      - {from: Biyomon, pay: 1}
      - {from: Palmon, pay: 1}
    effects:
      - mill: {count: 1, when: win}

  - name: Unimon
    printings: [St-16]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Mythical Animal
    abilities: [fly]
    attacks: {red: [Defend, 180], green: [Horn Blaster, 320], yellow: [Aerial Gallop, 410]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Patamon, pay: 2}

  - name: Centarumon
    printings: [St-17]
    level: champion
    battle_type: green
    attribute: Data
    group: Animal
    attacks: {red: [Solar Ray, 410], green: [Jet Gallop, 360], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Patamon, pay: 2}

  - name: Kunemon
    printings: [St-18]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Larva
    abilities: [dig]
    attacks: {red: [Defend, 160], green: [Poison Winder, 240], yellow: [Electro Thread, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Dokugumon
    printings: [St-19]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Insectoid
    attacks: {red: [Defend, 240], green: [Poison Cobweb, 350], yellow: [Poison Thread, 350]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: Palmon, pay: 2}

  - name: Musyamon
    printings: [St-20]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Wizard
    attacks: {red: [Defend, 290], green: [Ninja Blade, 350], yellow: [Shogun Sword, 350]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Patamon, pay: 2}
      - {from: Kunemon, pay: 2}

  - name: Kimeramon
    printings: [St-21]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Composition
    abilities: [fly]
    attacks: {red: [Scissor Claw, 480], green: [Poison Wing, 520], yellow: [Defend, 220]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Nanimon, digivice: true}

  - name: Rockmon
    printings: [St-22]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Rock
    abilities: [dig]
    attacks: {red: [Defend, 230], green: [Rock Ball, 300], yellow: [Rock Punch, 380]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Agumon, pay: 2}
      - {from: Biyomon, pay: 2}

  - name: Gotsumon
    printings: [St-23]
    level: rookie
    battle_type: green
    attribute: Data
    group: Rock
    abilities: [dig]
    attacks: {red: [Rock Fist, 330], green: [Crazy Crusher, 250], yellow: [Defend, 100]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Otamamon
    printings: [St-24]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Amphibian
    abilities: [swim]
    attacks: {red: [Defend, 120], green: [Slamming Attack, 240], yellow: [Stun Bubble, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Tortomon
    printings: [St-25]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Reptile
    attacks: {red: [Defend, 210], green: [Spinning Attack, 360], yellow: [Strong Carapace, 370]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Tentomon, pay: 1}
      - {from: Gotsumon, pay: 1}
      - {from: Otamamon, pay: 2}

  - name: Starmon
    printings: [St-26]
    level: champion
    battle_type: green
    attribute: Data
    group: Mutant
    attacks: {red: [Meteor Stream, 460], green: [Hypnotism, 350], yellow: [Defend, 200]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gotsumon, pay: 2}
      - {from: Otamamon, pay: 2}

  - name: Gekomon
    printings: [St-27]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Amphibian
    attacks: {red: [Defend, 270], green: [Symphony Crusher, 390], yellow: [Tongue Attack, 380]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Tentomon, pay: 1}
      - {from: Gotsumon, pay: 2}
      - {from: Otamamon, pay: 1}

  - name: MegaKabuterimon
    printings: [St-28]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Insectoid
    attacks: {red: [Defend, 230], green: [Electro Shocker, 340], yellow: [Horn Buster, 470]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Kabuterimon, digivice: true}
      - {from: Tortomon, digivice: true}
      - {from: Birdramon, digivice: true}

  - name: Triceramon
    printings: [St-29]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Dinosaur
    attacks: {red: [Tri-Horn Attack, 470], green: [Mega Dash, 430], yellow: [Defend, 250]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Starmon, digivice: true}
      - {from: Monochromon, digivice: true}
      - {from: Greymon, digivice: true}

  - name: Piximon
    printings: [St-30]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Pixie
    abilities: [fly]
    attacks: {red: [Pit Bomb, 470], green: [Magical Tail, 420], yellow: [Defend, 220]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Tortomon, dna: Gekomon}
      - {from: Gekomon, dna: Tortomon}
      - {from: Monochromon, dna: Starmon}
      - {from: Starmon, dna: Monochromon}
      - {from: Dokugumon, dna: Rockmon}
      - {from: Rockmon, dna: Dokugumon}

  - name: Okuwamon
    printings: [St-31]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 290], green: [Beetle Horn Attack, 380], yellow: [Double Scissor Claws, 400]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Kuwagamon, digivice: true}
      - {from: Gekomon, digivice: true}

  - name: SkullGreymon
    printings: [St-32]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Skeleton
    attacks: {red: [Defend, 320], green: [Dark Shot, 430], yellow: [Double Dark Shot, 330]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Kabuterimon, digivice: true}
      - {from: Angemon, digivice: true}
      - {from: Birdramon, digivice: true}
      - {from: Greymon, digivice: true}

  - name: HerculesKabuterimon
    printings: [St-33]
    level: mega
    battle_type: red
    attribute: Vaccine
    group: Insectoid
    abilities: [fly]
    attacks: {red: [Defend, 300], green: [Mega Electro Shocker, 470], yellow: [Giga Scissor Claw, 510]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: MegaKabuterimon, digivice: true}
      - {from: Okuwamon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: SaberLeomon
    printings: [St-34]
    level: mega
    battle_type: green
    attribute: Data
    group: Ancient Animal
    attacks: {red: [Howling Crusher, 550], green: [Twin Fang, 500], yellow: [Defend, 310]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Triceramon, dna: Piximon}
      - {from: Piximon, dna: Triceramon}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Dolphmon
    printings: [St-35]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 180], green: [Dolphin Kick, 380], yellow: [Pulse Blast, 400]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 1}
      - {from: Crabmon, pay: 1}

  - name: Coelamon
    printings: [St-36]
    level: champion
    battle_type: green
    attribute: Data
    group: Ancient Fish
    abilities: [swim]
    attacks: {red: [Fossil Bite, 410], green: [Ancient Bite, 350], yellow: [Defend, 190]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 2}
      - {from: Crabmon, pay: 1}

  - name: Octomon
    printings: [St-37]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Mollusk
    abilities: [swim]
    attacks: {red: [Defend, 270], green: [Spurting Ink, 390], yellow: [Octopus Trap, 360]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 2}
      - {from: Syakomon, pay: 2}

  - name: Zudomon
    printings: [St-38]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 270], green: [Horn & Tusk, 390], yellow: [Vulcan's Hammer, 450]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Ikkakumon, digivice: true}
      - {from: Dolphmon, digivice: true}
      - {from: Rockmon, digivice: true}

  - name: MarineDevimon
    printings: [St-39]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 290], green: [Evil Wind, 450], yellow: [Darkness Water, 400]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Gesomon, digivice: true}
      - {from: Octomon, digivice: true}

  - name: Pukumon
    printings: [St-40]
    level: mega
    battle_type: yellow
    attribute: Virus
    group: Mutant
    abilities: [swim]
    attacks: {red: [Defend, 340], green: [Needle Squall, 480], yellow: [Globefish Poison, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: MarineDevimon, dna: ultimate}
      - {from: Dragomon, dna: ultimate}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Candlemon
    printings: [St-41]
    level: rookie
    battle_type: green
    attribute: Data
    group: Fire
    attacks: {red: [Flame Bomber, 320], green: [Melted Wax, 250], yellow: [Defend, 120]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: DemiDevimon
    printings: [St-42]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Evil
    abilities: [fly]
    attacks: {red: [Defend, 130], green: [Evil Whisper, 250], yellow: [Demi Dart, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Apemon
    printings: [St-43]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 180], green: [Metallic Fur, 370], yellow: [Mega Bone Stick, 390]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Tapirmon, pay: 2}
      - {from: Candlemon, pay: 2}

  - name: Wizardmon
    printings: [St-44]
    level: champion
    battle_type: green
    attribute: Data
    group: Wizard
    attacks: {red: [Thunder Blaster, 480], green: [Magical Game, 360], yellow: [Defend, 200]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Tapirmon, pay: 2}
      - {from: Candlemon, pay: 1}
      - {from: DemiDevimon, pay: 1}

  - name: Bakemon
    printings: [St-45]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Ghost
    attacks: {red: [Defend, 240], green: [Zombie Claw, 390], yellow: [Evil Charm, 370]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: DemiDevimon, pay: 1}
    effects:
      - knock_back

  - name: Mammothmon
    printings: [St-46]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Ancient Animal
    attacks: {red: [Defend, 230], green: [Freezing Breath, 400], yellow: [Tusk Crusher, 440]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Apemon, digivice: true}
      - {from: Garurumon, digivice: true}

  - name: WereGarurumon
    printings: [St-47]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 230], green: [Garuru Kick, 400], yellow: [Wolf Claw, 470]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Meramon, dna: Apemon}
      - {from: Apemon, dna: Meramon}
      - {from: Garurumon, dna: Wizardmon}
      - {from: Wizardmon, dna: Garurumon}

  - name: SkullMeramon
    printings: [St-48]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Fire
    attacks: {red: [Metal Fireball, 480], green: [Flame Chain, 420], yellow: [Defend, 230]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Meramon, digivice: true}
      - {from: Wizardmon, digivice: true}
      - {from: Angemon, digivice: true}

  - name: Red Offensive
    printings: [St-49]
    kind: force_fx
    effects:
      - use_attack: red

  - name: Yellow Offensive
    printings: [St-50]
    kind: force_fx
    effects:
      - use_attack: yellow

  - name: Green Offensive
    printings: [St-51]
    kind: force_fx
    effects:
      - use_attack: green

  - name: Blitz
    printings: [St-52]
    kind: power_blast
    effects:
      - mill: {count: 3, when: lose}

  - name: Metal Attack
    printings: [St-53]
    kind: power_blast
    cost: {hand: 1}
    effects:
      - add_power: 50

  - name: Counter Attack
    printings: [St-54]
    kind: power_blast
    only_if: [not_level: rookie]
    effects:
      - double_power: {if: [outranked]}

  - name: To Champion
    printings: [St-55]
    kind: digivolve
    effects:
      - to_champion

  - name: Ultra Digivolve
    printings: [St-56]
    kind: digivolve
    cost: {hand: all}
    effects:
      - waive: [rookie, champion, ultimate]

  - name: Downgrade
    printings: [St-57]
    kind: power_blast
    cost: {hand: 1}
    effects:
      - downgrade

  - name: Digi-Duel
    printings: [St-58]
    kind: power_blast
    cost: {online: 3}
    only_if: [not_level: rookie, before_their_pass, first_this_duel]
    effects:
      - double_score

  - name: Digivice Red
    printings: [St-59]
    kind: digivolve
    effects:
      - digivice: [red]

  - name: Digivice Green & Yellow
    printings: [St-60]
    kind: digivolve
    effects:
      - digivice: [green, yellow]

  - name: Digivice Red & Green
    printings: [St-61]
    kind: digivolve
    effects:
      - digivice: [red, green]

  - name: Digivice Yellow
    printings: [St-62]
    kind: digivolve
    effects:
      - digivice: [yellow]
