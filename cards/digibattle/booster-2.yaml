playmat: 1
game: digibattle
set: Bo2
name: Booster 2
released: "2000"
cards:
  - name: Machinedramon
    printings: [Bo-55]
    level: mega
    battle_type: yellow
    attribute: Virus
    group: Android
    attacks: {red: [Defend, 340], green: [Dragon Fire, 490], yellow: [Giga Cannon, 510]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: MetalGreymon, digivice: true}
      - {from: Megadramon, digivice: true}
      - {from: AeroVeedramon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Kokatorimon
    printings: [Bo-56]
    level: champion
    battle_type: green
    attribute: Data
    group: Bird
    attacks: {red: [Frozen Fire Shot, 440], green: [Feather Sword, 360], yellow: [Defend, 190]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}

  - name: Etemon
    printings: [Bo-57]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Puppet
    attacks: {red: [Defend, 300], green: [Monkey Claw, 420], yellow: [Dark Network & Concert Crush, 440]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Sukamon, digivice: true}

  - name: Whamon
    printings: [Bo-58]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Sea Animal
    abilities: [swim]
    attacks: {red: [Defend, 180], green: [Tidal Wave, 360], yellow: [Blasting Spout, 410]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gomamon, pay: 1}
      - {from: Elecmon, pay: 2}

  - name: Sukamon
    printings: [Bo-59]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Mutant
    attacks: {red: [Defend, 100], green: [Smash, 160], yellow: [Bomber, 300]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}
    digivolves:
      - {from: Patamon, pay: 1}
      - {from: Kunemon, pay: 1}
    effects:
      - score: {amount: 100, when: win}

  - name: Gazimon
    printings: [Bo-60]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Mammal
    abilities: [dig]
    attacks: {red: [Defend, 180], green: [Pitfall, 250], yellow: [Electric Stun Blast, 320]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Elecmon
    printings: [Bo-61]
    level: rookie
    battle_type: green
    attribute: Data
    group: Mammal
    abilities: [dig]
    attacks: {red: [Sparkling Thunder, 340], green: [Body Attack, 260], yellow: [Defend, 140]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Monzaemon
    printings: [Bo-62]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Puppet
    attacks: {red: [Defend, 250], green: [Hug, 400], yellow: [Hearts Attack, 470]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Numemon, digivice: true}

  - name: Numemon
    printings: [Bo-63]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Mollusk
    abilities: [dig]
    attacks: {red: [Defend, 100], green: [Smash, 180], yellow: [Bomber, 350]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}
    digivolves:
      - {from: Agumon, pay: 1}
      - {from: Elecmon, pay: 1}
    effects:
      - score: {amount: 100, when: win}

  - name: Mamemon
    printings: [Bo-64]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Mutant
    abilities: [dig]
    attacks: {red: [Smiley Bomb, 450], green: [Sparkling Blow, 390], yellow: [Defend, 220]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Greymon, digivice: true}
      - {from: Meramon, digivice: true}
      - {from: Seadramon, digivice: true}

  - name: MetalMamemon
    printings: [Bo-65]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Android
    attacks: {red: [Energetic Bomb, 460], green: [Metal Claw, 410], yellow: [Defend, 250]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Garurumon, digivice: true}
      - {from: Frigimon, digivice: true}
      - {from: Whamon, digivice: true}

  - name: Tyrannomon
    printings: [Bo-66]
    level: champion
    battle_type: green
    attribute: Data
    group: Dinosaur
    attacks: {red: [Fire Blast, 420], green: [Scratch, 360], yellow: [Defend, 190]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Agumon, pay: 2}

  - name: Datamon
    printings: [Bo-67]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Machine
    attacks: {red: [Defend, 280], green: [Digital Bomb, 380], yellow: [Data Crusher, 340]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Cyclonemon, digivice: true}
      - {from: Tuskmon, digivice: true}
      - {from: Deltamon, digivice: true}

  - name: Giromon
    printings: [Bo-68]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Machine
    attacks: {red: [Defend, 230], green: [Chain Saw, 390], yellow: [Big Bang Boom, 460]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Centarumon, digivice: true}
      - {from: Bakemon, digivice: true}
      - {from: Drimogemon, digivice: true}

  - name: Megadramon
    printings: [Bo-69]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Dark Dragon
    abilities: [fly]
    attacks: {red: [Defend, 300], green: [Dark Side Attack, 420], yellow: [Ultimate Slicer, 390]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Monochromon, digivice: true}
      - {from: Leomon, digivice: true}
      - {from: Coelamon, digivice: true}

  - name: Digitamamon
    printings: [Bo-70]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Perfect
    attacks: {red: [Nightmare Syndrome, 480], green: [Hyper Flashing, 410], yellow: [Defend, 290]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Nanimon, digivice: true}

  - name: Gizamon
    printings: [Bo-71]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Sea Animal
    abilities: [swim, dig]
    attacks: {red: [Defend, 160], green: [4-Leg Kick, 250], yellow: [Spiral Saw, 340]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Raremon
    printings: [Bo-72]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Ghost
    attacks: {red: [Defend, 140], green: [Stinking Gas, 280], yellow: [Breath of Decay, 390]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Gazimon, pay: 1}
      - {from: Gizamon, pay: 1}
    effects:
      - mill: {count: 1, when: win}

  - name: ExTyrannomon
    printings: [Bo-73]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Puppet
    attacks: {red: [Defend, 240], green: [Dangerous Zipper, 410], yellow: [Pretty Attack, 500]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Raremon, digivice: true}

  - name: Deltamon
    printings: [Bo-74]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Composition
    attacks: {red: [Defend, 230], green: [Triple Forces, 390], yellow: [Serpent Bite, 340]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Gizamon, pay: 2}

  - name: Tuskmon
    printings: [Bo-75]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Dinosaur
    attacks: {red: [Defend, 240], green: [Horn Buster, 400], yellow: [Slamming Tusk, 410]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Gazimon, pay: 2}
      - {from: Gizamon, pay: 2}

  - name: Myotismon
    printings: [Bo-76]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Ghost
    attacks: {red: [Defend, 310], green: [Nightmare Claw, 380], yellow: [Grisly Wing, 420]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Devimon, digivice: true}
      - {from: Bakemon, digivice: true}

  - name: Gatomon
    printings: [Bo-77]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Animal
    attacks: {red: [Defend, 220], green: [Cat's Eye Hypnotism, 370], yellow: [Lightning Claw, 400]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Patamon, pay: 2}
      - {from: Gazimon, pay: 2}
      - {from: Elecmon, pay: 2}

  - name: Cyclonemon
    printings: [Bo-78]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Dragon
    attacks: {red: [Defend, 300], green: [Hyper Heat, 400], yellow: [Arm Bomber, 400]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Gazimon, pay: 2}

  - name: DarkTyrannomon
    printings: [Bo-79]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Dinosaur
    attacks: {red: [Defend, 270], green: [Iron Tail, 350], yellow: [Fire Blast, 390]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Gazimon, pay: 2}

  - name: MetalGreymon
    printings: [Bo-80]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Android
    abilities: [fly]
    attacks: {red: [Defend, 290], green: [Mega Claw, 440], yellow: [Giga Blaster, 440]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Greymon, digivice: true}
      - {from: Veedramon, digivice: true}

  - name: Floramon
    printings: [Bo-81]
    level: rookie
    battle_type: green
    attribute: Data
    group: Vegetation
    attacks: {red: [Rain of Pollen, 330], green: [Stamen Rope, 260], yellow: [Defend, 170]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Mushroomon
    printings: [Bo-82]
    level: rookie
    battle_type: yellow
    attribute: Virus
    group: Vegetation
    attacks: {red: [Defend, 160], green: [Laughing Smasher, 250], yellow: [Fungus Cruncher, 310]}
    score: {rookie: 100, champion: 200, ultimate: 300, mega: 400}

  - name: Veedramon
    printings: [Bo-83]
    level: champion
    battle_type: red
    attribute: Vaccine
    group: Mythical Animal
    attacks: {red: [Defend, 200], green: [Hammer Punch, 350], yellow: [V-Nova Blast, 430]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Biyomon, pay: 2}
      - {from: Mushroomon, pay: 2}

  - name: Togemon
    printings: [Bo-84]
    level: champion
    battle_type: green
    attribute: Data
    group: Vegetation
    attacks: {red: [Needle Spray, 380], green: [Lightspeed Jabbing, 300], yellow: [Defend, 180]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Palmon, pay: 2}
      - {from: Floramon, pay: 2}
      - {from: Biyomon, pay: 2}

  - name: Kiwimon
    printings: [Bo-85]
    level: champion
    battle_type: green
    attribute: Data
    group: Ancient Bird
    attacks: {red: [Pummel Peck, 400], green: [High Jumping Kick, 350], yellow: [Defend, 150]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
    digivolves:
      - {from: Floramon, pay: 1}

  - name: Woodmon
    printings: [Bo-86]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Vegetation
    attacks: {red: [Defend, 240], green: [Twig Tap, 380], yellow: [Woody Smasher, 360]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Floramon, pay: 2}
      - {from: Biyomon, pay: 1}
      - {from: Mushroomon, pay: 2}

  - name: RedVegiemon
    printings: [Bo-87]
    level: champion
    battle_type: yellow
    attribute: Virus
    group: Vegetation
    abilities: [dig]
    attacks: {red: [Defend, 260], green: [Poison Ivy, 350], yellow: [Rotten Rainballs, 370]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 300}
    digivolves:
      - {from: Floramon, pay: 2}
      - {from: Mushroomon, pay: 1}

  - name: AeroVeedramon
    printings: [Bo-88]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Holy Dragon
    abilities: [fly]
    attacks: {red: [Defend, 280], green: [V-Wing Blade, 450], yellow: [Magnum Crasher, 440]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Veedramon, digivice: true}
      - {from: Birdramon, digivice: true}

  - name: Garudamon
    printings: [Bo-89]
    level: ultimate
    battle_type: red
    attribute: Vaccine
    group: Bird
    abilities: [fly]
    attacks: {red: [Defend, 260], green: [Wing Blade, 460], yellow: [Eagle Claw, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Togemon, dna: Veedramon}
      - {from: Veedramon, dna: Togemon}
      - {from: Birdramon, dna: Kiwimon}
      - {from: Kiwimon, dna: Birdramon}
      - {from: Veedramon, dna: Birdramon}
      - {from: Birdramon, dna: Veedramon}

  - name: Blossomon
    printings: [Bo-90]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Vegetation
    attacks: {red: [Spiral Flower, 460], green: [Thorn Whips, 400], yellow: [Defend, 230]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Togemon, digivice: true}
      - {from: Kiwimon, digivice: true}

  - name: Deramon
    printings: [Bo-91]
    level: ultimate
    battle_type: green
    attribute: Data
    group: Bird
    attacks: {red: [Royal Smasher, 470], green: [Beak Buster, 430], yellow: [Defend, 240]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Veedramon, dna: Woodmon}
      - {from: Woodmon, dna: Veedramon}
      - {from: Birdramon, dna: RedVegiemon}
      - {from: RedVegiemon, dna: Birdramon}

  - name: Cherrymon
    printings: [Bo-92]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Vegetation
    attacks: {red: [Defend, 300], green: [Pit Pelter, 450], yellow: [Illusion Mist, 410]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Woodmon, digivice: true}
      - {from: RedVegiemon, digivice: true}

  - name: Garbagemon
    printings: [Bo-93]
    level: ultimate
    battle_type: yellow
    attribute: Virus
    group: Mutant
    attacks: {red: [Defend, 280], green: [Dirty Saucer, 370], yellow: [Junk Chunker, 430]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 200}
    digivolves:
      - {from: Togemon, dna: Woodmon}
      - {from: Woodmon, dna: Togemon}
      - {from: Kiwimon, dna: RedVegiemon}
      - {from: RedVegiemon, dna: Kiwimon}

  - name: Phoenixmon
    printings: [Bo-94]
    level: mega
    battle_type: red
    attribute: Vaccine
    group: Animal
    abilities: [fly]
    attacks: {red: [Defend, 350], green: [Crimson Flame, 530], yellow: [Star-Light Explosion, 530]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: AeroVeedramon, digivice: true}
      - {from: Garudamon, digivice: true}
      - {from: Deramon, digivice: true}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Gryphonmon
    printings: [Bo-95]
    level: mega
    battle_type: green
    attribute: Data
    group: Mythical Animal
    abilities: [fly, dig]
    attacks: {red: [Legendary Blade, 580], green: [Legendary Claw, 480], yellow: [Defend, 300]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Blossomon, dna: Deramon}
      - {from: Deramon, dna: Blossomon}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Puppetmon
    printings: [Bo-96]
    level: mega
    battle_type: yellow
    attribute: Virus
    group: Puppet
    attacks: {red: [Defend, 340], green: [Lie, 460], yellow: [Puppet Pummel, 490]}
    score: {rookie: 100, champion: 100, ultimate: 100, mega: 100}
    digivolves:
      - {from: Cherrymon, dna: ultimate}
      - {from: Garbagemon, dna: ultimate}
    effects:
      - score: {amount: 300, when: digivolve}

  - name: Digivice Green
    printings: [Bo-97]
    kind: digivolve
    effects:
      - digivice: [green]

  - name: Digivice Red & Yellow
    printings: [Bo-98]
    kind: digivolve
    effects:
      - digivice: [red, yellow]

  - name: Crest Tag
    printings: [Bo-99]
    kind: digivolve
    stays: until_loss
    effects:
      - waive: [champion]

  - name: Crest of Courage
    printings: [Bo-100]
    kind: power_blast
    effects:
      - add_power: 50
      - grant: {granted: fly, if: [in_port: Crest Tag]}
      - add_power: {amount: 50, if: [in_port: Crest Tag, using: green]}

  - name: Crest of Reliability
    printings: [Bo-101]
    kind: power_blast
    effects:
      - add_power: 50
      - add_power: {amount: 50, if: [in_port: Crest Tag, group: [Sea Animal]]}

  - name: Crest of Sincerity
    printings: [Bo-102]
    kind: power_blast
    effects:
      - add_power: 50
      - add_power: {amount: 50, if: [in_port: Crest Tag, digivolved]}

  - name: Crest of Friendship
    printings: [Bo-103]
    kind: power_blast
    effects:
      - add_power: 50
      - score: {amount: 100, when: win, if: [in_port: Crest Tag]}

  - name: Black Gears
    printings: [Bo-104]
    kind: power_blast
    only_if: [not_level: mega]
    effects:
      - add_power: 100

  - name: Flood
    printings: [Bo-105]
    kind: power_blast
    stays: lasting
    effects:
      - add_power: {amount: 50, if: [they_have: dig]}

  - name: Meat
    printings: [Bo-106]
    kind: power_blast
    stays: lasting
    effects:
      - add_power: {amount: 20, if: [group: [Animal]]}

  - name: Waterproof
    printings: [Bo-107]
    kind: power_blast
    only_if: [not_level: rookie]
    effects:
      - add_power: {amount: 100, if: [has: swim]}

  - name: Pluck
    printings: [Bo-108]
    kind: power_blast
    only_if: [not_level: rookie]
    effects:
      - score: {amount: 200, when: play, if: [they_have: fly]}
