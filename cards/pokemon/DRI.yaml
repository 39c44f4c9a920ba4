playmat: 1
game: pokemon
set: DRI
name: Destined Rivals
released: 2025-05-30
cards:
  - name: Ethan's Pinsir
    printings: [DRI 1]
    mark: I
    types: [grass]
    hp: 120
    owner: Ethan
    weakness: fire
    retreat: 2
    attacks:
      - {name: Vise Grip, cost: G, damage: 20}
      - name: Rallying Horn
        cost: CCC
        damage: 70+
        by: 100
        if: {lost_last_turn: {pokemon: {kind: pokemon, owner: Ethan}, to_attack_damage: true}}

  - name: Yanma
    printings: [DRI 2, DRI 183]
    mark: I
    types: [grass]
    hp: 70
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Whirlwind
        cost: C
        then:
          - push_out
      - {name: Razor Wing, cost: GC, damage: 30}

  - name: Yanmega ex
    printings: [DRI 3, DRI 206, DRI 228]
    mark: I
    stage: 1
    evolves_from: Yanma
    types: [grass]
    hp: 280
    tags: [ex]
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Buzzing Boost
        when: moved_up
        optional: true
        once_a_turn: true
        effect:
          - search: {cards: basic grass energy, up_to: 3, onto: self}
    attacks:
      - name: Jet Cyclone
        cost: GGGC
        damage: 210
        then:
          - move_attached: {count: 3, to: your_bench}

  - name: Pineco
    printings: [DRI 4]
    mark: I
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - {name: Hang Down, cost: C, damage: 10}

  - name: Shroomish
    printings: [DRI 5]
    mark: I
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Rolling Tackle, cost: CC, damage: 30}

  - name: Breloom
    printings: [DRI 6]
    mark: I
    stage: 1
    evolves_from: Shroomish
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 2
    attacks:
      - name: Damage Rush
        cost: CC
        damage: 30+
        first:
          - flip: until_tails
        by: 50
        for_each: heads
      - name: Mega Drain
        cost: GCC
        damage: 90
        then:
          - heal: 30

  - name: Cynthia's Roselia
    printings: [DRI 7]
    mark: I
    types: [grass]
    hp: 70
    owner: Cynthia
    weakness: fire
    retreat: 1
    attacks:
      - {name: Spike Sting, cost: C, damage: 20}

  - name: Cynthia's Roserade
    printings: [DRI 8, DRI 184]
    mark: I
    stage: 1
    evolves_from: Cynthia's Roselia
    types: [grass]
    hp: 130
    owner: Cynthia
    weakness: fire
    retreat: 1
    abilities:
      - name: Cheer On to Glory
        rules:
          - damage_dealt:
              by: 30
              on: {in: your_pokemon, is: {kind: pokemon, owner: Cynthia}}
              against: their_active
    attacks:
      - {name: Leaf Step, cost: GCC, damage: 80}

  - name: Mow Rotom
    printings: [DRI 9]
    mark: I
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 1
    attacks:
      - name: Trimming Mower
        cost: G
        damage: 20
        then:
          - discard_stadium
      - name: Gadget Show
        cost: CC
        damage: 30x
        for_each: {attached: {cards: tool, on: your_pokemon}}

  - name: Shaymin
    printings: [DRI 10, DRI 185]
    mark: I
    types: [grass]
    hp: 80
    weakness: fire
    retreat: 1
    abilities:
      - name: Flower Curtain
        rules:
          - prevent_damage: {on: {in: your_bench, is: {kind: pokemon, rule_box: false}}}
    attacks:
      - {name: Smash Kick, cost: CC, damage: 30}

  - name: Dwebble
    printings: [DRI 11]
    mark: I
    types: [grass]
    hp: 70
    weakness: fire
    retreat: 2
    attacks:
      - name: Ascension
        cost: C
        then:
          - evolve

  - name: Crustle
    printings: [DRI 12, DRI 186]
    mark: I
    stage: 1
    evolves_from: Dwebble
    types: [grass]
    hp: 150
    weakness: fire
    retreat: 3
    abilities:
      - name: Mysterious Rock Inn
        rules:
          - prevent_damage: {from: {in: their_pokemon, is: ex pokemon}}
    attacks:
      - name: Superb Scissors
        cost: GCC
        damage: 120
        ignores: [effects]

  - name: Fomantis
    printings: [DRI 13]
    mark: I
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Cut Up, cost: G, damage: 20}

  - name: Lurantis
    printings: [DRI 14]
    mark: I
    stage: 1
    evolves_from: Fomantis
    types: [grass]
    hp: 120
    weakness: fire
    retreat: 1
    attacks:
      - {name: Razor Leaf, cost: C, damage: 30}
      - name: Petal Blade Dance
        cost: G
        damage: 130
        first:
          - in_full: [{discard: {count: 2, cards: basic grass energy}}]
        needs: done

  - name: Team Rocket's Blipbug
    printings: [DRI 15]
    mark: I
    types: [grass]
    hp: 60
    owner: Team Rocket
    weakness: fire
    retreat: 1
    attacks:
      - name: Searching Eyes
        cost: C
        then:
          - special: look_at_their_prize

  - name: Applin
    printings: [DRI 16]
    mark: I
    types: [grass]
    hp: 40
    weakness: fire
    retreat: 1
    attacks:
      - name: Mini Drain
        cost: G
        damage: 10
        then:
          - heal: 10

  - name: Dipplin
    printings: [DRI 17]
    mark: I
    stage: 1
    evolves_from: Applin
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 3
    attacks:
      - name: Energy Loop
        cost: G
        damage: 50
        then:
          - detach: {count: 1, to: hand}

  - name: Hydrapple
    printings: [DRI 18, DRI 188]
    mark: I
    stage: 2
    evolves_from: Dipplin
    types: [grass]
    hp: 170
    weakness: fire
    retreat: 3
    attacks:
      - name: Hydra Breath
        cost: G
        first:
          - in_full: [{discard: {count: 6, cards: basic grass energy}}]
        needs: done
        then:
          - knock_out: their_active
      - {name: Whip Smash, cost: GCC, damage: 140}

  - name: Team Rocket's Tarountula
    printings: [DRI 19, ASC 18]
    mark: I
    types: [grass]
    hp: 50
    owner: Team Rocket
    weakness: fire
    retreat: 1
    attacks:
      - name: Take Down
        cost: G
        damage: 30
        then:
          - damage: {amount: 10, to: self}

  - name: Team Rocket's Spidops
    printings: [DRI 20, DRI 187, ASC 19]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Tarountula
    types: [grass]
    hp: 130
    owner: Team Rocket
    weakness: fire
    retreat: 2
    abilities:
      - name: Charging Up
        effect:
          - take: {cards: basic energy, onto: self}
    attacks:
      - name: Rocket Rush
        cost: GC
        damage: 30x
        for_each: {pokemon: {in: your_pokemon, is: {kind: pokemon, owner: Team Rocket}}}

  - name: Smoliv
    printings: [DRI 21]
    mark: I
    types: [grass]
    hp: 60
    weakness: fire
    retreat: 1
    attacks:
      - {name: Ram, cost: C, damage: 10}

  - name: Dolliv
    printings: [DRI 22]
    mark: I
    stage: 1
    evolves_from: Smoliv
    types: [grass]
    hp: 90
    weakness: fire
    retreat: 1
    attacks:
      - name: Nutrients
        cost: G
        then:
          - heal: {amount: 40, from: your_pokemon, choose: 1}
      - {name: Tackle, cost: CC, damage: 40}

  - name: Arboliva ex
    printings: [DRI 23, DRI 207]
    mark: I
    stage: 2
    evolves_from: Dolliv
    types: [grass]
    hp: 310
    tags: [ex]
    weakness: fire
    retreat: 2
    attacks:
      - name: Oil Salvo
        cost: G
        then:
          - special: oil_salvo
      - name: Aroma Shot
        cost: CCC
        damage: 160
        then:
          - cure

  - name: Rabsca ex
    printings: [DRI 25]
    mark: H
    stage: 1
    evolves_from: Rellor
    types: [grass]
    hp: 250
    tags: [ex]
    weakness: fire
    retreat: 1
    attacks:
      - name: Upside-Down Draw
        cost: C
        then:
          - draw: {count: 3, from_bottom: true}
      - name: Psychic
        cost: GCC
        damage: 20+
        by: 90
        for_each: {energy: their_active}

  - name: Teal Mask Ogerpon
    printings: [DRI 26]
    mark: I
    types: [grass]
    hp: 110
    weakness: fire
    retreat: 1
    attacks:
      - name: Grass Kagura
        cost: C
        then:
          - search: {cards: basic grass energy, onto: your_pokemon}
      - name: Ogre's Hammer
        cost: GGC
        damage: 120
        then:
          - during: {turn: your_next_turn, on: self, rules: [{cant_attack: Ogre's Hammer}]}

  - name: Growlithe
    printings: [DRI 27]
    mark: I
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - {name: Live Coal, cost: R, damage: 10}
      - {name: Dig Claws, cost: CC, damage: 20}

  - name: Arcanine
    printings: [DRI 28]
    mark: I
    stage: 1
    evolves_from: Growlithe
    types: [fire]
    hp: 140
    weakness: water
    retreat: 3
    attacks:
      - {name: Flare, cost: CC, damage: 50}
      - name: Punishing Fang
        cost: RCC
        damage: 100+
        by: 100
        if: {pokemon: {who: their_active, is: darkness pokemon}}

  - name: Ponyta
    printings: [DRI 29]
    mark: I
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - name: Double Headbutt
        cost: C
        damage: 10x
        first: [flip: 2]
        for_each: heads

  - name: Rapidash
    printings: [DRI 30, DRI 189]
    mark: I
    stage: 1
    evolves_from: Ponyta
    types: [fire]
    hp: 110
    weakness: water
    retreat: 1
    abilities:
      - name: Hurried Gait
        effect:
          - draw: 1
    attacks:
      - {name: Fire Mane, cost: RC, damage: 60}

  - name: Team Rocket's Moltres ex
    printings: [DRI 31, DRI 208, DRI 229]
    mark: I
    types: [fire]
    hp: 220
    tags: [ex]
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 2
    attacks:
      - name: Flame Screen
        cost: RCC
        damage: 110
        then:
          - during: {turn: their_next_turn, on: self, rules: [{damage_taken: -50}]}
      - name: Evil Incineration
        cost: RCCC
        then:
          - detach: {cards: {named: Team Rocket's Energy}}
          - if_you_do: [{withdraw: {to: discard, pokemon: their_active}}]

  - name: Ethan's Cyndaquil
    printings: [DRI 32]
    mark: I
    types: [fire]
    hp: 70
    owner: Ethan
    weakness: water
    retreat: 1
    attacks:
      - name: Ember
        cost: R
        damage: 30
        then:
          - detach: 1

  - name: Ethan's Quilava
    printings: [DRI 33]
    mark: I
    stage: 1
    evolves_from: Ethan's Cyndaquil
    types: [fire]
    hp: 100
    owner: Ethan
    weakness: water
    retreat: 1
    abilities:
      - name: Bonded by the Journey
        effect:
          - search: {cards: {named: Ethan's Adventure}}
    attacks:
      - {name: Combustion, cost: R, damage: 40}

  - name: Ethan's Typhlosion
    printings: [DRI 34, DRI 190]
    mark: I
    stage: 2
    evolves_from: Ethan's Quilava
    types: [fire]
    hp: 170
    owner: Ethan
    weakness: water
    retreat: 2
    attacks:
      - name: Buddy Blast
        cost: R
        damage: 40+
        by: 60
        for_each: {cards: {in: your_discard, that_are: {named: Ethan's Adventure}}}
      - {name: Steam Artillery, cost: RRC, damage: 160}

  - name: Ethan's Slugma
    printings: [DRI 35, ASC 23]
    mark: I
    types: [fire]
    hp: 80
    owner: Ethan
    weakness: water
    retreat: 2
    attacks:
      - {name: Steady Firebreathing, cost: R, damage: 20}

  - name: Ethan's Magcargo
    printings: [DRI 36, ASC 24, ASC 222]
    mark: I
    stage: 1
    evolves_from: Ethan's Slugma
    types: [fire]
    hp: 130
    owner: Ethan
    weakness: water
    retreat: 3
    abilities:
      - name: Melt Away
        rules:
          - free_retreat: {while: {not: {pokemon: {holding: energy}}}}
    attacks:
      - name: Lava Burst
        cost: RRR
        damage: 70x
        first:
          - detach: {up_to: 5, type: fire}
        for_each: moved

  - name: Team Rocket's Houndour
    printings: [DRI 37]
    mark: I
    types: [fire]
    hp: 70
    owner: Team Rocket
    weakness: water
    retreat: 1
    attacks:
      - {name: Steady Firebreathing, cost: R, damage: 20}

  - name: Team Rocket's Houndoom
    printings: [DRI 38, DRI 191]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Houndour
    types: [fire]
    hp: 130
    owner: Team Rocket
    weakness: water
    retreat: 2
    attacks:
      - name: Cruel Coal
        cost: R
        then:
          - inflict: [burned, confused]
      - name: Scorching Fire
        cost: RC
        damage: 120
        then:
          - detach: 1

  - name: Ethan's Ho-Oh ex
    printings: [DRI 39, DRI 209, DRI 230, DRI 239, ASC 26]
    mark: I
    types: [fire]
    hp: 230
    tags: [ex]
    owner: Ethan
    weakness: water
    retreat: 2
    abilities:
      - name: Golden Flame
        effect:
          - take:
              cards: basic fire energy
              up_to: 2
              from: hand
              onto: {in: your_bench, is: {kind: pokemon, owner: Ethan}}
              together: true
    attacks:
      - name: Shining Feathers
        cost: RRRR
        damage: 160
        then:
          - heal: {amount: 50, from: your_pokemon}

  - name: Torchic
    printings: [DRI 40]
    mark: I
    types: [fire]
    hp: 70
    weakness: water
    retreat: 1
    attacks:
      - name: Collect
        cost: C
        then:
          - draw: 1
      - {name: Combustion, cost: R, damage: 10}

  - name: Combusken
    printings: [DRI 41]
    mark: I
    stage: 1
    evolves_from: Torchic
    types: [fire]
    hp: 100
    weakness: water
    retreat: 2
    attacks:
      - {name: Combustion, cost: C, damage: 20}
      - name: Double Kick
        cost: RC
        damage: 40x
        first:
          - flip: 2
        for_each: heads

  - name: Blaziken
    printings: [DRI 42, DRI 192]
    mark: I
    stage: 2
    evolves_from: Combusken
    types: [fire]
    hp: 170
    weakness: water
    retreat: 2
    attacks:
      - {name: Heat Blast, cost: CC, damage: 70}
      - name: Inferno Kick Flurry
        cost: RRC
        damage: 120
        then:
          - detach: 2
          - damage: {amount: 120, to: their_bench, choose: 1}

  - name: Heat Rotom
    printings: [DRI 43]
    mark: I
    types: [fire]
    hp: 80
    weakness: water
    retreat: 2
    attacks:
      - name: Singe
        cost: R
        then:
          - inflict: burned
      - name: Gadget Show
        cost: CC
        damage: 30x
        for_each: {attached: {cards: tool, on: your_pokemon}}

  - name: Hearthflame Mask Ogerpon
    printings: [DRI 44]
    mark: I
    types: [fire]
    hp: 110
    weakness: water
    retreat: 1
    attacks:
      - name: Fire Kagura
        cost: C
        then:
          - search: {cards: basic fire energy, onto: your_pokemon}
      - name: Searing Flame
        cost: RRC
        damage: 80
        then:
          - inflict: burned

  - name: Misty's Psyduck
    printings: [DRI 45, DRI 193]
    mark: I
    types: [water]
    hp: 70
    owner: Misty
    weakness: lightning
    retreat: 1
    abilities:
      - name: Flustered Leap
        if: {not: active}
        effect:
          - mill: {who: you, from_bottom: true}
          - if_you_do: [{withdraw: {to: deck_top, alone: true}}]
    attacks:
      - {name: Sprinkle Water, cost: W, damage: 30}

  - name: Misty's Staryu
    printings: [DRI 46]
    mark: I
    types: [water]
    hp: 70
    owner: Misty
    weakness: lightning
    retreat: 1
    attacks:
      - name: Bubble Beam
        cost: W
        damage: 20
        then:
          - flip: {heads: [{inflict: paralyzed}]}

  - name: Misty's Starmie
    printings: [DRI 47]
    mark: I
    stage: 1
    evolves_from: Misty's Staryu
    types: [water]
    hp: 100
    owner: Misty
    weakness: lightning
    retreat: 1
    attacks:
      - name: Abrupt Flash
        cost: W
        damage: 60+
        by: 80
        if: {evolved_from: Misty's Staryu}

  - name: Misty's Magikarp
    printings: [DRI 48]
    mark: I
    types: [water]
    hp: 30
    owner: Misty
    weakness: lightning
    retreat: 1
    abilities:
      - name: So Submerged
        rules:
          - prevent_damage: {while: {not: active}}
          - prevent_effects: {while: {not: active}}
    attacks:
      - {name: Splash, cost: W, damage: 10}

  - name: Misty's Gyarados
    printings: [DRI 49]
    mark: I
    stage: 1
    evolves_from: Misty's Magikarp
    types: [water]
    hp: 180
    owner: Misty
    weakness: lightning
    retreat: 4
    attacks:
      - name: Splashing Panic
        cost: W
        damage: 70x
        first:
          - mill: {count: 7, who: you}
        for_each: {those: {kind: pokemon, owner: Misty}}
      - {name: Waterfall, cost: WWC, damage: 120}

  - name: Misty's Lapras
    printings: [DRI 50, DRI 194]
    mark: I
    types: [water]
    hp: 110
    owner: Misty
    weakness: lightning
    retreat: 1
    attacks:
      - name: Swim Together
        cost: W
        then:
          - search: {cards: {kind: pokemon, owner: Misty}, up_to: 3}
      - {name: Surf, cost: WC, damage: 60}

  - name: Team Rocket's Articuno
    printings: [DRI 51]
    mark: I
    types: [water]
    hp: 120
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Repelling Veil
        rules:
          - prevent_effects: {on: {in: your_pokemon, is: {kind: basic pokemon, owner: Team Rocket}}}
    attacks:
      - name: Dark Frost
        cost: WCC
        damage: 60+
        by: 60
        if: {pokemon: {holding: {named: Team Rocket's Energy}}}

  - name: Cynthia's Feebas
    printings: [DRI 52]
    mark: I
    types: [water]
    hp: 30
    owner: Cynthia
    weakness: lightning
    retreat: 1
    attacks:
      - name: Undulate
        cost: C
        damage: 10
        then:
          - flip:
              heads:
                - during:
                    turn: their_next_turn
                    on: self
                    rules:
                      - prevent_damage
                      - prevent_effects

  - name: Cynthia's Milotic
    printings: [DRI 53]
    mark: I
    stage: 1
    evolves_from: Cynthia's Feebas
    types: [water]
    hp: 130
    owner: Cynthia
    weakness: lightning
    retreat: 2
    attacks:
      - name: Aqua Split
        cost: WC
        damage: 60
        then:
          - damage: {amount: 30, to: their_bench, choose: 2}

  - name: Clamperl
    printings: [DRI 54, DRI 195]
    mark: I
    types: [water]
    hp: 60
    weakness: lightning
    retreat: 2
    attacks:
      - name: Shell Press
        cost: W
        damage: 10
        then:
          - during: {turn: their_next_turn, on: self, rules: [{damage_taken: -10}]}

  - name: Huntail
    printings: [DRI 55]
    mark: I
    stage: 1
    evolves_from: Clamperl
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 1
    abilities:
      - name: Diver's Catch
        when: knocked_out_by_damage
        of: {in: your_pokemon, is: water pokemon}
        optional: true
        effect:
          - detach: {count: all, cards: basic water energy, from: it, to: hand}
    attacks:
      - {name: Wave Splash, cost: WCC, damage: 80}

  - name: Gorebyss
    printings: [DRI 56]
    mark: I
    stage: 1
    evolves_from: Clamperl
    types: [water]
    hp: 90
    weakness: lightning
    retreat: 1
    attacks:
      - name: Crescendo Wave
        cost: W
        damage: 30x
        first:
          - take: {cards: basic water energy, up_to: any, from: hand, onto: self}
        for_each: {energy: {type: water}}

  - name: Buizel
    printings: [DRI 57]
    mark: I
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Tail Whap, cost: C, damage: 10}
      - {name: Wave Splash, cost: WCC, damage: 30}

  - name: Floatzel
    printings: [DRI 58]
    mark: I
    stage: 1
    evolves_from: Buizel
    types: [water]
    hp: 120
    weakness: lightning
    retreat: 1
    attacks:
      - name: Whirlpool
        cost: CC
        damage: 30
        then:
          - detach: {count: 1, from: their_active}
      - name: Aqua Slash
        cost: WCC
        damage: 140
        then:
          - during: {turn: your_next_turn, on: self, rules: [cant_attack]}

  - name: Snover
    printings: [DRI 59]
    mark: I
    types: [water]
    hp: 90
    weakness: metal
    retreat: 3
    attacks:
      - {name: Light Punch, cost: CC, damage: 20}
      - {name: Icicle, cost: WCC, damage: 50}

  - name: Abomasnow
    printings: [DRI 60]
    mark: I
    stage: 1
    evolves_from: Snover
    types: [water]
    hp: 150
    weakness: metal
    retreat: 4
    attacks:
      - {name: Lunge Out, cost: CCC, damage: 90}
      - name: Frozen Wood
        cost: WWWC
        damage: 120+
        by: 120
        if: {at_least: {number: 2, of: {energy: {type: grass}}}}

  - name: Wash Rotom
    printings: [DRI 61]
    mark: I
    types: [water]
    hp: 80
    weakness: lightning
    retreat: 2
    attacks:
      - name: Manual Wash
        cost: W
        damage: 20
        then:
          - heal: {amount: 10, from: your_pokemon}
      - name: Gadget Show
        cost: CC
        damage: 30x
        for_each: {attached: {cards: tool, on: your_pokemon}}

  - name: Arrokuda
    printings: [DRI 62]
    mark: I
    types: [water]
    hp: 70
    weakness: lightning
    retreat: 1
    attacks:
      - name: Reckless Charge
        cost: W
        damage: 30
        then:
          - damage: {amount: 10, to: self}

  - name: Barraskewda
    printings: [DRI 63]
    mark: I
    stage: 1
    evolves_from: Arrokuda
    types: [water]
    hp: 130
    weakness: lightning
    retreat: 1
    attacks:
      - {name: Sharp Fin, cost: W, damage: 40}
      - name: Dive
        cost: WW
        damage: 60
        then:
          - flip:
              heads:
                - during:
                    turn: their_next_turn
                    on: self
                    rules:
                      - prevent_damage
                      - prevent_effects

  - name: Cetoddle
    printings: [DRI 64]
    mark: I
    types: [water]
    hp: 100
    weakness: metal
    retreat: 3
    attacks:
      - {name: Gentle Slap, cost: WC, damage: 30}
      - {name: Frost Smash, cost: WWWC, damage: 80}

  - name: Cetitan ex
    printings: [DRI 65, DRI 210]
    mark: I
    stage: 1
    evolves_from: Cetoddle
    types: [water]
    hp: 300
    tags: [ex]
    weakness: metal
    retreat: 4
    abilities:
      - name: Snow Camouflage
        rules:
          - prevent_effects: {of: [items, supporters]}
    attacks:
      - name: Crushing Press
        cost: WWWC
        damage: 140+
        first:
          - may: [discard_stadium]
        by: 140
        if: done

  - name: Dondozo ex
    printings: [DRI 66, DRI 211]
    mark: I
    types: [water]
    hp: 260
    tags: [ex]
    weakness: lightning
    retreat: 4
    attacks:
      - name: Avenging Billow
        cost: WC
        damage: 30+
        by: 10
        for_each: counters
      - name: Dynamic Dive
        cost: WWCC
        damage: 120+
        first:
          - ask
        by: 120
        if: agreed
        then:
          - if: {is: agreed, then: [{damage: {amount: 50, to: self}}]}

  - name: Wellspring Mask Ogerpon
    printings: [DRI 67]
    mark: I
    types: [water]
    hp: 110
    weakness: lightning
    retreat: 1
    attacks:
      - name: Water Kagura
        cost: C
        then:
          - search: {cards: basic water energy, onto: your_pokemon}
      - name: Bubble Drain
        cost: WWC
        damage: 100
        then:
          - heal: 30

  - name: Electabuzz
    printings: [DRI 68]
    mark: I
    types: [lightning]
    hp: 90
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Electroslug, cost: LC, damage: 50}

  - name: Electivire ex
    printings: [DRI 69, DRI 212]
    mark: I
    stage: 1
    evolves_from: Electabuzz
    types: [lightning]
    hp: 280
    tags: [ex]
    weakness: fighting
    retreat: 4
    attacks:
      - name: Dual Bolt
        cost: LC
        then:
          - damage: {amount: 50, to: their_pokemon, choose: 2}
      - name: High-Voltage Press
        cost: LLC
        damage: 180+
        by: 100
        if: {at_least: {number: 2, of: extra_energy}}

  - name: Team Rocket's Zapdos
    printings: [DRI 70]
    mark: I
    types: [lightning]
    hp: 120
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Jamming Wing
        cost: CC
        damage: 30
        then:
          - may: [{move_attached: {from: their_active, to: their_bench}}]
      - name: Wicked Thunder
        cost: LCC
        damage: 60+
        by: 60
        if: {pokemon: {holding: {named: Team Rocket's Energy}}}

  - name: Ethan's Pichu
    printings: [DRI 71]
    mark: I
    types: [lightning]
    hp: 30
    owner: Ethan
    weakness: fighting
    attacks:
      - name: Zapping Draw
        damage: 30
        then:
          - draw: 1

  - name: Team Rocket's Mareep
    printings: [DRI 72]
    mark: I
    types: [lightning]
    hp: 60
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Procurement
        cost: C
        then:
          - search: item
      - {name: Tiny Bolt, cost: L, damage: 10}

  - name: Team Rocket's Flaaffy
    printings: [DRI 73]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Mareep
    types: [lightning]
    hp: 90
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    attacks:
      - name: Thunder Shock
        cost: LC
        damage: 50
        then:
          - flip: {heads: [{inflict: paralyzed}]}

  - name: Team Rocket's Ampharos
    printings: [DRI 74]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Flaaffy
    types: [lightning]
    hp: 140
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    abilities:
      - name: Darkest Impulse
        when: evolved_from_hand
        of: their_pokemon
        stacks: false
        effect:
          - counters: {amount: 4, to: it}
    attacks:
      - {name: Head Bolt, cost: LCC, damage: 140}

  - name: Electrike
    printings: [DRI 75, DRI 196]
    mark: I
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Rear Kick, cost: C, damage: 10}
      - {name: Tiny Bolt, cost: LC, damage: 30}

  - name: Manectric
    printings: [DRI 76]
    mark: I
    stage: 1
    evolves_from: Electrike
    types: [lightning]
    hp: 120
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Zap Kick, cost: C, damage: 30}
      - name: Flash Impact
        cost: LC
        damage: 120
        then:
          - damage: {amount: 40, to: your_bench, choose: 1}

  - name: Rotom
    printings: [DRI 77, DRI 197]
    mark: I
    types: [lightning]
    hp: 60
    weakness: fighting
    retreat: 1
    attacks:
      - name: Astonish
        cost: L
        damage: 20
        then:
          - discard: {count: 1, who: opponent, at_random: true, to: deck}
      - name: Gadget Show
        cost: CC
        damage: 30x
        for_each: {attached: {cards: tool, on: your_pokemon}}

  - name: Zeraora
    printings: [DRI 78]
    mark: I
    types: [lightning]
    hp: 100
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Scratch, cost: C, damage: 20}
      - name: Thunder Raid
        cost: LLL
        then:
          - detach: all
          - damage: {amount: 210, to: {in: their_bench, is: ex pokemon}, choose: 1}

  - name: Team Rocket's Drowzee
    printings: [DRI 79]
    mark: I
    types: [psychic]
    hp: 80
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - name: Hypnotic Ray
        cost: P
        damage: 10
        then:
          - inflict: asleep

  - name: Team Rocket's Hypno
    printings: [DRI 80]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Drowzee
    types: [psychic]
    hp: 130
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - {name: Psyshot, cost: P, damage: 40}
      - name: Bench Manipulation
        cost: PPP
        damage: 80x
        first:
          - flip: {who: opponent, for_each: {pokemon: their_bench}}
        for_each: tails
        ignores: [weakness, resistance]

  - name: Team Rocket's Mewtwo ex
    printings: [DRI 81, SVP 205, SVP 216, DRI 213, DRI 231, DRI 240, ASC 79, ASC 281]
    mark: I
    types: [psychic]
    hp: 280
    tags: [ex]
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 3
    abilities:
      - name: Power Saver
        rules:
          - cant_attack:
              while:
                not:
                  at_least:
                    number: 4
                    of: {pokemon: {in: your_pokemon, is: {kind: pokemon, owner: Team Rocket}}}
    attacks:
      - name: Erasure Ball
        cost: PPC
        damage: 160+
        first:
          - detach: {up_to: 2, from: your_bench}
        by: 60
        for_each: moved

  - name: Team Rocket's Wobbuffet
    printings: [DRI 82, SVP 203]
    mark: I
    types: [psychic]
    hp: 110
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - name: Rocket Mirror
        cost: PC
        then:
          - move_counters:
              up_to: all
              from: {in: your_bench, is: {kind: pokemon, owner: Team Rocket}}
              to: their_active
      - {name: Headbutt Bounce, cost: PCC, damage: 70}

  - name: Steven's Baltoy
    printings: [DRI 83]
    mark: I
    types: [psychic]
    hp: 60
    owner: Steven
    weakness: darkness
    resistance: fighting
    retreat: 1
    attacks:
      - name: Summoning Sign
        cost: C
        then:
          - search: {cards: {kind: basic pokemon, owner: Steven}, up_to: 2, to: bench}
      - {name: Psychic Sphere, cost: P, damage: 20}

  - name: Steven's Claydol
    printings: [DRI 84]
    mark: I
    stage: 1
    evolves_from: Steven's Baltoy
    types: [psychic]
    hp: 120
    owner: Steven
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - name: Eerie Light
        cost: P
        damage: 20
        then:
          - inflict: confused
      - name: Clay Blast
        cost: PPC
        damage: 220
        then:
          - detach: all

  - name: Team Rocket's Chingling
    printings: [DRI 85]
    mark: I
    types: [psychic]
    hp: 30
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    attacks:
      - name: Chiming Commotion
        then:
          - discard: {count: 1, who: opponent, at_random: true}

  - name: Steven's Carbink
    printings: [DRI 86]
    mark: I
    types: [psychic]
    hp: 80
    owner: Steven
    weakness: metal
    retreat: 2
    abilities:
      - name: Stone Palace
        rules:
          - damage_taken:
              by: -30
              on: {in: your_pokemon, is: {kind: pokemon, owner: Steven}}
              from: their_pokemon
              while: {not: active}
              stacks: false
    attacks:
      - {name: Magical Shot, cost: PCC, damage: 80}

  - name: Team Rocket's Mimikyu
    printings: [DRI 87, ASC 97, ASC 238]
    mark: I
    types: [psychic]
    hp: 60
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    attacks:
      - name: Gemstone Mimicry
        cost: PC
        then:
          - copy_attack: {in: their_active, is: tera pokemon}

  - name: Team Rocket's Dottler
    printings: [DRI 88]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Blipbug
    types: [psychic]
    hp: 80
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 2
    attacks:
      - name: Disruptive Radar
        cost: C
        then:
          - peek: {top: 5, whose: theirs}
      - {name: Super Psy Bolt, cost: PC, damage: 30}

  - name: Team Rocket's Orbeetle
    printings: [DRI 89, DRI 198]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Dottler
    types: [psychic]
    hp: 130
    owner: Team Rocket
    weakness: darkness
    resistance: fighting
    retreat: 2
    abilities:
      - name: Rocket Brain
        repeatable: true
        effect:
          - move_counters:
              up_to: 1
              from: {in: your_pokemon, is: {kind: pokemon, owner: Team Rocket}}
              to: your_pokemon
    attacks:
      - name: Psychic
        cost: PCC
        damage: 40+
        by: 40
        for_each: {energy: their_active}

  - name: Mankey
    printings: [DRI 90]
    mark: I
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 1
    attacks:
      - name: Wild Kick
        cost: F
        damage: 30
        first:
          - flip
        needs: heads

  - name: Primeape
    printings: [DRI 91]
    mark: I
    stage: 1
    evolves_from: Mankey
    types: [fighting]
    hp: 110
    weakness: psychic
    retreat: 2
    attacks:
      - name: Drag Off
        cost: F
        then:
          - pull_in
          - if_you_do: [{damage: {amount: 30, to: new_active}}]

  - name: Annihilape
    printings: [DRI 92]
    mark: I
    stage: 2
    evolves_from: Primeape
    types: [fighting]
    hp: 150
    weakness: psychic
    retreat: 2
    abilities:
      - name: Lose Cool
        rules:
          - damage_dealt:
              by: 120
              against: their_active
              while: {at_least: {number: 2, of: counters}}
    attacks:
      - name: Impact Blow
        cost: FF
        damage: 160
        then:
          - during: {turn: your_next_turn, on: self, rules: [{cant_attack: Impact Blow}]}

  - name: Ethan's Sudowoodo
    printings: [DRI 93]
    mark: I
    types: [fighting]
    hp: 110
    owner: Ethan
    weakness: grass
    retreat: 1
    attacks:
      - name: Impound
        cost: F
        damage: 20
        then:
          - during: {turn: their_next_turn, on: their_active, rules: [cant_retreat]}
      - name: Try to Imitate
        cost: CC
        then:
          - flip: {heads: [{copy_attack: their_active}]}

  - name: Team Rocket's Larvitar
    printings: [DRI 94]
    mark: I
    types: [fighting]
    hp: 70
    owner: Team Rocket
    weakness: grass
    retreat: 1
    attacks:
      - name: Mountain Munch
        cost: C
        damage: 10
        then:
          - mill: 1

  - name: Team Rocket's Pupitar
    printings: [DRI 95]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Larvitar
    types: [fighting]
    hp: 100
    owner: Team Rocket
    weakness: grass
    retreat: 2
    attacks:
      - name: Explosive Ascension
        cost: C
        damage: 30
        then:
          - evolve

  - name: Team Rocket's Tyranitar
    printings: [DRI 96]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Pupitar
    types: [fighting]
    hp: 180
    owner: Team Rocket
    weakness: grass
    retreat: 3
    abilities:
      - name: Sand Stream
        when: checkup
        if: active
        effect:
          - counters: {amount: 2, to: {in: their_pokemon, is: basic pokemon}}
    attacks:
      - name: Demolition Tackle
        cost: FCCC
        damage: 180
        then:
          - detach: {from: their_active}

  - name: Nosepass
    printings: [DRI 97]
    mark: I
    types: [fighting]
    hp: 80
    weakness: grass
    retreat: 3
    attacks:
      - {name: Headbutt, cost: F, damage: 20}
      - {name: Rock Throw, cost: CCC, damage: 40}

  - name: Probopass
    printings: [DRI 98]
    mark: I
    stage: 1
    evolves_from: Nosepass
    types: [fighting]
    hp: 140
    weakness: grass
    retreat: 3
    attacks:
      - {name: Power Gem, cost: F, damage: 40}
      - name: Mountain Drop
        cost: CCC
        damage: 70+
        by: 70
        if: stadium

  - name: Meditite
    printings: [DRI 99]
    mark: I
    types: [fighting]
    hp: 70
    weakness: psychic
    retreat: 1
    attacks:
      - name: Steady Punch
        cost: F
        damage: 10+
        first:
          - flip
        by: 20
        if: heads

  - name: Medicham
    printings: [DRI 100]
    mark: I
    stage: 1
    evolves_from: Meditite
    types: [fighting]
    hp: 120
    weakness: psychic
    retreat: 1
    attacks:
      - name: Harmonious Spirit Palm
        cost: F
        damage: 50+
        by: 120
        if: {same: {of: energy, as: {energy: their_active}}}

  - name: Regirock ex
    printings: [DRI 101, DRI 214, ASC 107]
    mark: I
    types: [fighting]
    hp: 230
    tags: [ex]
    weakness: grass
    retreat: 3
    attacks:
      - name: Regi Charge
        cost: C
        then:
          - take: {cards: basic fighting energy, up_to: 2, onto: self}
      - name: Giant Rock
        cost: FCCC
        damage: 140+
        by: 140
        if: {pokemon: {who: their_active, is: stage2 pokemon}}

  - name: Cynthia's Gible
    printings: [DRI 102, ASC 109]
    mark: I
    types: [fighting]
    hp: 70
    owner: Cynthia
    weakness: grass
    retreat: 1
    attacks:
      - name: Rock Hurl
        cost: F
        damage: 20
        ignores: [resistance]

  - name: Cynthia's Gabite
    printings: [DRI 103, ASC 110]
    mark: I
    stage: 1
    evolves_from: Cynthia's Gible
    types: [fighting]
    hp: 100
    owner: Cynthia
    weakness: grass
    retreat: 1
    abilities:
      - name: Champion's Call
        effect:
          - search: {cards: {kind: pokemon, owner: Cynthia}}
    attacks:
      - {name: Dragonslice, cost: F, damage: 40}

  - name: Cynthia's Garchomp ex
    printings: [DRI 104, SVP 204, DRI 215, DRI 232, DRI 241, ASC 111]
    mark: I
    stage: 2
    evolves_from: Cynthia's Gabite
    types: [fighting]
    hp: 330
    tags: [ex]
    owner: Cynthia
    weakness: grass
    attacks:
      - name: Corkscrew Dive
        cost: F
        damage: 100
        then:
          - may: [{fill_hand: 6}]
      - name: Draconic Buster
        cost: FF
        damage: 260
        then:
          - detach: all

  - name: Hippopotas
    printings: [DRI 105]
    mark: H
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 3
    attacks:
      - name: Push Down
        cost: F
        damage: 10
        then:
          - push_out

  - name: Hippowdon
    printings: [DRI 106]
    mark: H
    stage: 1
    evolves_from: Hippopotas
    types: [fighting]
    hp: 160
    weakness: grass
    retreat: 4
    attacks:
      - {name: Ram, cost: FF, damage: 60}
      - name: Super Sandstorm
        cost: FFC
        damage: 150
        then:
          - damage: {amount: 40, to: {in: both_benches, damaged: true}}

  - name: Mudbray
    printings: [DRI 107]
    mark: I
    types: [fighting]
    hp: 90
    weakness: grass
    retreat: 3
    attacks:
      - name: Running Charge
        cost: FC
        damage: 40x
        first:
          - flip: until_tails
        for_each: heads

  - name: Mudsdale
    printings: [DRI 108]
    mark: I
    stage: 1
    evolves_from: Mudbray
    types: [fighting]
    hp: 150
    weakness: grass
    retreat: 3
    abilities:
      - name: Mud Coat
        rules:
          - damage_taken: -30
    attacks:
      - {name: Heavy Impact, cost: FFC, damage: 130}

  - name: Arven's Toedscool
    printings: [DRI 109]
    mark: I
    types: [fighting]
    hp: 70
    owner: Arven
    weakness: grass
    retreat: 1
    attacks:
      - name: Slight Intrusion
        cost: C
        damage: 30
        then:
          - damage: {amount: 10, to: self}

  - name: Arven's Toedscruel
    printings: [DRI 110]
    mark: I
    stage: 1
    evolves_from: Arven's Toedscool
    types: [fighting]
    hp: 140
    owner: Arven
    weakness: grass
    retreat: 2
    attacks:
      - name: Pull
        cost: C
        then:
          - pull_in
      - name: Reckless Charge
        cost: CCC
        damage: 120
        then:
          - damage: {amount: 30, to: self}

  - name: Cornerstone Mask Ogerpon
    printings: [DRI 111]
    mark: I
    types: [fighting]
    hp: 110
    weakness: grass
    retreat: 1
    attacks:
      - name: Rock Kagura
        cost: C
        then:
          - search: {cards: basic fighting energy, onto: your_pokemon}
      - name: Mountain Ramming
        cost: FFC
        damage: 100
        then:
          - mill: 1

  - name: Team Rocket's Ekans
    printings: [DRI 112]
    mark: I
    types: [darkness]
    hp: 70
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Drag Down
        cost: C
        then:
          - flip: {heads: [{inflict: paralyzed}]}
      - {name: Gnaw, cost: D, damage: 10}

  - name: Team Rocket's Arbok
    printings: [DRI 113]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Ekans
    types: [darkness]
    hp: 130
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    abilities:
      - name: Potent Glare
        rules:
          - cant_play:
              cards: {kind: pokemon, ability: true, except: {kind: pokemon, owner: Team Rocket}}
              while: active
    attacks:
      - name: Spinning Tail
        cost: DDD
        then:
          - damage: {amount: 30, to: their_pokemon}

  - name: Team Rocket's Nidoran♀
    printings: [DRI 114]
    mark: I
    types: [darkness]
    hp: 70
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Surprise Attack
        cost: D
        damage: 30
        first:
          - flip
        needs: heads

  - name: Team Rocket's Nidorina
    printings: [DRI 115]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Nidoran♀
    types: [darkness]
    hp: 90
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    attacks:
      - name: Dark Awakening
        cost: D
        then:
          - choose: {among: {in: your_pokemon, is: darkness pokemon}, up_to: 2, do: [{evolve: it}]}
      - {name: Scratch, cost: DD, damage: 50}

  - name: Team Rocket's Nidoqueen
    printings: [DRI 116]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Nidorina
    types: [darkness]
    hp: 170
    owner: Team Rocket
    weakness: fighting
    retreat: 3
    attacks:
      - name: Love Impact
        cost: D
        damage: 60+
        by: 120
        if: {any: {in: your_bench, is: {kind: pokemon, name_has: Nidoking}}}
      - {name: Mega Kick, cost: DD, damage: 130}

  - name: Team Rocket's Nidoran♂
    printings: [DRI 117]
    mark: I
    types: [darkness]
    hp: 70
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - {name: Pierce, cost: D, damage: 10}
      - {name: Hammer In, cost: DC, damage: 30}

  - name: Team Rocket's Nidorino
    printings: [DRI 118]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Nidoran♂
    types: [darkness]
    hp: 100
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Hammer In, cost: DC, damage: 30}
      - name: Horn Rend
        cost: DDC
        damage: 60+
        by: 60
        if: {pokemon: {who: their_active, damaged: true}}

  - name: Team Rocket's Nidoking ex
    printings: [DRI 119, SVP 217, DRI 216, DRI 233]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Nidorino
    types: [darkness]
    hp: 330
    tags: [ex]
    owner: Team Rocket
    weakness: fighting
    retreat: 3
    attacks:
      - name: Tainted Horn
        cost: DDC
        damage: 100
        then:
          - inflict: {conditions: poisoned, poison: 8}
      - {name: Kingly Impact, cost: DDDC, damage: 240}

  - name: Team Rocket's Zubat
    printings: [DRI 120]
    mark: I
    types: [darkness]
    hp: 50
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Poison Spray
        cost: D
        then:
          - inflict: poisoned

  - name: Team Rocket's Golbat
    printings: [DRI 121]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Zubat
    types: [darkness]
    hp: 80
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Sneaky Bite
        when: evolved_from_hand
        optional: true
        effect:
          - counters: {amount: 2, to: their_pokemon, choose: 1}
    attacks:
      - name: Confuse Ray
        cost: D
        damage: 30
        then:
          - inflict: confused

  - name: Team Rocket's Crobat ex
    printings: [DRI 122, DRI 217, DRI 234, DRI 242]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Golbat
    types: [darkness]
    hp: 310
    tags: [ex]
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    abilities:
      - name: Biting Spree
        when: evolved_from_hand
        optional: true
        effect:
          - counters: {amount: 2, to: their_pokemon, choose: 2}
    attacks:
      - name: Assassin's Return
        cost: DD
        damage: 120
        then:
          - may: [{withdraw: {to: hand, alone: true}}]

  - name: Team Rocket's Grimer
    printings: [DRI 123]
    mark: I
    types: [darkness]
    hp: 80
    owner: Team Rocket
    weakness: fighting
    retreat: 3
    attacks:
      - name: Corrosive Sludge
        cost: DC
        then:
          - during:
              turn: their_next_turn
              on: their_active
              rules:
                - when: {moment: end_of_turn, effect: [{withdraw: discard}]}

  - name: Team Rocket's Muk
    printings: [DRI 124]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Grimer
    types: [darkness]
    hp: 150
    owner: Team Rocket
    weakness: fighting
    retreat: 4
    attacks:
      - name: Gooped Up
        cost: DC
        damage: 40
        then:
          - inflict: confused
          - during: {turn: their_next_turn, on: their_active, rules: [cant_retreat]}
      - name: Hazardous Venom
        cost: DDC
        damage: 100x
        for_each: conditions

  - name: Team Rocket's Koffing
    printings: [DRI 125]
    mark: I
    types: [darkness]
    hp: 70
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    abilities:
      - name: Smog Signals
        when: damaged_in_active_spot
        effect:
          - search: {cards: {kind: pokemon, name_has: Koffing}, up_to: 2, to: bench}
    attacks:
      - {name: Leaking Gas, cost: DC, damage: 30}

  - name: Team Rocket's Weezing
    printings: [DRI 126, DRI 199]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Koffing
    types: [darkness]
    hp: 130
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    attacks:
      - name: Explode Together Now
        cost: DC
        damage: 40x
        for_each:
          pokemon:
            in: all_pokemon
            is: [{kind: pokemon, name_has: Koffing}, {kind: pokemon, name_has: Weezing}]

  - name: Team Rocket's Murkrow
    printings: [DRI 127, DRI 200, ASC 126]
    mark: I
    types: [darkness]
    hp: 80
    owner: Team Rocket
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Deceit
        cost: C
        then:
          - search: supporter
      - name: Torment
        cost: DC
        damage: 30
        then:
          - block_attack

  - name: Team Rocket's Sneasel
    printings: [DRI 128]
    mark: I
    types: [darkness]
    hp: 80
    owner: Team Rocket
    weakness: grass
    retreat: 1
    attacks:
      - {name: Scratch, cost: D, damage: 20}
      - name: Strike the Sleeper
        cost: DD
        then:
          - damage: {amount: 20, to: their_bench, choose: 1, for_each: {counters: it}}

  - name: Cynthia's Spiritomb
    printings: [DRI 129, ASC 133, ASC 244]
    mark: I
    types: [darkness]
    hp: 70
    owner: Cynthia
    weakness: grass
    retreat: 1
    attacks:
      - name: Raging Curse
        cost: C
        damage: 10x
        for_each: {counters: {in: your_bench, is: {kind: pokemon, owner: Cynthia}}}
        ignores: [weakness]

  - name: Marnie's Purrloin
    printings: [DRI 130]
    mark: I
    types: [darkness]
    hp: 60
    owner: Marnie
    weakness: grass
    retreat: 1
    attacks:
      - name: Pointy Nails
        cost: D
        damage: 20+
        by: 40
        if: {pokemon: {who: their_active, is: ex pokemon}}

  - name: Marnie's Liepard
    printings: [DRI 131]
    mark: I
    stage: 1
    evolves_from: Marnie's Purrloin
    types: [darkness]
    hp: 100
    owner: Marnie
    weakness: grass
    retreat: 1
    attacks:
      - name: Pointy Claws
        cost: DD
        damage: 70+
        by: 70
        if: {pokemon: {who: their_active, is: ex pokemon}}

  - name: Marnie's Scraggy
    printings: [DRI 132]
    mark: I
    types: [darkness]
    hp: 70
    owner: Marnie
    weakness: grass
    retreat: 1
    attacks:
      - name: Crunch
        cost: DDC
        damage: 50
        then:
          - detach: {from: their_active}

  - name: Marnie's Scrafty
    printings: [DRI 133]
    mark: I
    stage: 1
    evolves_from: Marnie's Scraggy
    types: [darkness]
    hp: 120
    owner: Marnie
    weakness: grass
    retreat: 2
    attacks:
      - {name: Rear Kick, cost: D, damage: 40}
      - name: Wild Tackle
        cost: DDC
        damage: 160
        then:
          - damage: {amount: 30, to: self}

  - name: Marnie's Impidimp
    printings: [DRI 134]
    mark: I
    types: [darkness]
    hp: 70
    owner: Marnie
    weakness: grass
    retreat: 1
    attacks:
      - name: Filch
        cost: C
        then:
          - draw: 1
      - {name: Corkscrew Punch, cost: D, damage: 10}

  - name: Marnie's Morgrem
    printings: [DRI 135]
    mark: I
    stage: 1
    evolves_from: Marnie's Impidimp
    types: [darkness]
    hp: 100
    owner: Marnie
    weakness: grass
    retreat: 1
    attacks:
      - {name: Corkscrew Punch, cost: DD, damage: 60}

  - name: Marnie's Grimmsnarl ex
    printings: [DRI 136, ASC 287]
    mark: I
    stage: 2
    evolves_from: Marnie's Morgrem
    types: [darkness]
    hp: 320
    tags: [ex]
    owner: Marnie
    weakness: grass
    retreat: 2
    abilities:
      - name: Punk Up
        when: evolved_from_hand
        optional: true
        effect:
          - search:
              cards: basic darkness energy
              up_to: 5
              onto: {in: your_pokemon, is: {kind: pokemon, owner: Marnie}}
    attacks:
      - name: Shadow Bullet
        cost: DD
        damage: 180
        then:
          - damage: {amount: 30, to: their_bench, choose: 1}

  - name: Marnie's Morpeko
    printings: [DRI 137, SVP 206]
    mark: I
    types: [darkness]
    hp: 70
    owner: Marnie
    weakness: grass
    attacks:
      - name: Spiky Wheel
        cost: CCC
        damage: 20+
        by: 40
        for_each: {energy: {type: darkness}}

  - name: Arven's Maschiff
    printings: [DRI 138]
    mark: I
    types: [darkness]
    hp: 70
    owner: Arven
    weakness: grass
    retreat: 2
    attacks:
      - {name: Stampede, cost: C, damage: 10}
      - {name: Confront, cost: CCC, damage: 50}

  - name: Arven's Mabosstiff ex
    printings: [DRI 139, DRI 218, DRI 235]
    mark: I
    stage: 1
    evolves_from: Arven's Maschiff
    types: [darkness]
    hp: 270
    tags: [ex]
    owner: Arven
    weakness: grass
    retreat: 3
    attacks:
      - name: Vigorous Tackle
        cost: C
        damage: 30+
        by: 120
        if: {not: {pokemon: {damaged: true}}}
      - name: Boss Headbutt
        cost: CCC
        damage: 210
        then:
          - during: {turn: your_next_turn, on: self, rules: [{cant_attack: Boss Headbutt}]}

  - name: Forretress
    printings: [DRI 140]
    mark: I
    stage: 1
    evolves_from: Pineco
    types: [metal]
    hp: 130
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - name: Iron Shake-Up
        cost: C
        damage: 20
        then:
          - move_attached:
              up_to: any
              type: metal
              from: your_pokemon
              to: your_pokemon
              apart: true
      - name: Hurricane of Needles
        cost: MCCC
        damage: 80x
        first:
          - flip: 4
        for_each: heads

  - name: Skarmory
    printings: [DRI 141]
    mark: I
    types: [metal]
    hp: 110
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Roost
        cost: C
        then:
          - heal: 50
          - during: {turn: your_next_turn, on: self, rules: [cant_retreat]}
      - {name: Metal Claw, cost: MC, damage: 60}

  - name: Steven's Skarmory
    printings: [DRI 142]
    mark: I
    types: [metal]
    hp: 120
    owner: Steven
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Razor Wing, cost: CC, damage: 30}
      - name: Sonic Double
        cost: MMC
        then:
          - damage: {amount: 50, to: their_pokemon, choose: 2}

  - name: Steven's Beldum
    printings: [DRI 143, SVP 207]
    mark: I
    types: [metal]
    hp: 70
    owner: Steven
    weakness: fire
    resistance: grass
    retreat: 1
    attacks:
      - {name: Ram, cost: MC, damage: 30}

  - name: Steven's Metang
    printings: [DRI 144]
    mark: I
    stage: 1
    evolves_from: Steven's Beldum
    types: [metal]
    hp: 100
    owner: Steven
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - name: Metal Slash
        cost: MC
        damage: 70
        then:
          - during: {turn: your_next_turn, on: self, rules: [cant_attack]}

  - name: Steven's Metagross ex
    printings: [DRI 145, ASC 289]
    mark: I
    stage: 2
    evolves_from: Steven's Metang
    types: [metal]
    hp: 340
    tags: [ex]
    owner: Steven
    weakness: fire
    resistance: grass
    retreat: 3
    abilities:
      - name: X-Boot
        effect:
          - search:
              one_each: [basic psychic energy, basic metal energy]
              onto: {in: your_pokemon, is: [psychic pokemon, metal pokemon]}
    attacks:
      - {name: Metal Stomp, cost: MCC, damage: 200}

  - name: Zamazenta
    printings: [DRI 146, DRI 201]
    mark: I
    types: [metal]
    hp: 130
    weakness: fire
    resistance: grass
    retreat: 2
    attacks:
      - name: Strong Bash
        cost: MMC
        damage: 70
        then:
          - during:
              turn: their_next_turn
              on: self
              rules:
                - when:
                    moment: damaged
                    effect:
                      - counters:
                          amount: 1
                          to: attacker
                          for_each: {damage_done: {to: self, in_counters: true}}

  - name: Team Rocket's Rattata
    printings: [DRI 147]
    mark: I
    types: [colorless]
    hp: 50
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Dangerous Incisors
        cost: C
        damage: 10
        then:
          - inflict: poisoned

  - name: Team Rocket's Raticate
    printings: [DRI 148, DRI 202]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Rattata
    types: [colorless]
    hp: 90
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Reckless Abandon
        cost: C
        damage: 90
        then:
          - flip: 2
          - if: {is: {exactly: {number: 2, of: tails}}, then: [{damage: {amount: 90, to: self}}]}

  - name: Team Rocket's Meowth
    printings: [DRI 149, DRI 203, ASC 161]
    mark: I
    types: [colorless]
    hp: 70
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Paw-cket Pilfer
        cost: C
        then:
          - discard: {count: 1, who: opponent, at_random: true, to: deck}
      - name: Fury Swipes
        cost: CC
        damage: 20x
        first:
          - flip: 3
        for_each: heads

  - name: Team Rocket's Persian ex
    printings: [DRI 150, SVP 218, DRI 219]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Meowth
    types: [colorless]
    hp: 260
    tags: [ex]
    owner: Team Rocket
    weakness: fighting
    retreat: 2
    attacks:
      - name: Haughty Order
        cost: CC
        then:
          - peek: {top: 10, whose: theirs, reveal: true}
          - may: [{copy_found: pokemon}]
          - shuffle: theirs
      - name: Cruel Slash
        cost: CCC
        damage: 140
        then:
          - inflict: confused

  - name: Kangaskhan
    printings: [DRI 151, DRI 204]
    mark: I
    types: [colorless]
    hp: 120
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Gentle Slap, cost: CC, damage: 50}
      - name: Dizzy Punch
        cost: CCC
        damage: 90x
        first:
          - flip: 2
        for_each: heads

  - name: Tauros
    printings: [DRI 152]
    mark: I
    types: [colorless]
    hp: 130
    weakness: fighting
    retreat: 2
    attacks:
      - {name: Horn Attack, cost: C, damage: 30}
      - name: Clean Hit
        cost: CC
        damage: 50+
        by: 50
        if: {pokemon: {who: their_active, is: evolution pokemon}}

  - name: Team Rocket's Porygon
    printings: [DRI 153]
    mark: I
    types: [colorless]
    hp: 60
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: Hacking
        cost: C
        then:
          - discard: 1
          - if_you_do: [discard: {count: 1, who: opponent}]

  - name: Team Rocket's Porygon2
    printings: [DRI 154]
    mark: I
    stage: 1
    evolves_from: Team Rocket's Porygon
    types: [colorless]
    hp: 90
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    attacks:
      - name: R Command
        cost: CCC
        damage: 20x
        for_each: {cards: {in: your_discard, that_are: {kind: supporter, name_has: Team Rocket}}}

  - name: Team Rocket's Porygon-Z
    printings: [DRI 155]
    mark: I
    stage: 2
    evolves_from: Team Rocket's Porygon2
    types: [colorless]
    hp: 140
    owner: Team Rocket
    weakness: fighting
    retreat: 1
    abilities:
      - name: Reconstitute
        cost:
          - discard: 2
        effect:
          - draw: 1
    attacks:
      - name: R Command
        cost: CC
        damage: 20x
        for_each: {cards: {in: your_discard, that_are: {kind: supporter, name_has: Team Rocket}}}

  - name: Taillow
    printings: [DRI 156]
    mark: I
    types: [colorless]
    hp: 60
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - {name: Wing Attack, cost: C, damage: 20}

  - name: Swellow
    printings: [DRI 157]
    mark: I
    stage: 1
    evolves_from: Taillow
    types: [colorless]
    hp: 100
    weakness: lightning
    resistance: fighting
    attacks:
      - name: Add On
        cost: C
        then:
          - draw: 3
      - {name: Speed Wing, cost: CC, damage: 70}

  - name: Arven's Skwovet
    printings: [DRI 158]
    mark: I
    types: [colorless]
    hp: 60
    owner: Arven
    weakness: fighting
    retreat: 1
    attacks:
      - name: Gnaw Through
        cost: C
        damage: 10
        first:
          - detach: {count: all, cards: tool, from: their_active}

  - name: Arven's Greedent
    printings: [DRI 159, DRI 205]
    mark: I
    stage: 1
    evolves_from: Arven's Skwovet
    types: [colorless]
    hp: 120
    owner: Arven
    weakness: fighting
    retreat: 2
    abilities:
      - name: Greedy Order
        when: evolved_from_hand
        optional: true
        effect:
          - take: {cards: {named: Arven's Sandwich}, up_to: 2}
    attacks:
      - {name: Rolling Tackle, cost: CC, damage: 50}

  - name: Squawkabilly
    printings: [DRI 160]
    mark: I
    types: [colorless]
    hp: 70
    weakness: lightning
    resistance: fighting
    retreat: 1
    attacks:
      - name: Push Down
        cost: C
        damage: 20
        then:
          - may: [push_out]

  - name: Arven's Sandwich
    printings: [DRI 161]
    kind: item
    mark: I
    effect:
      - if:
          is: {pokemon: {who: your_active, is: {kind: pokemon, owner: Arven}}}
          then: [{heal: {amount: 100, from: your_active}}]
          else: [{heal: {amount: 30, from: your_active}}]

  - name: Cynthia's Power Weight
    printings: [DRI 162]
    kind: tool
    mark: I
    rules:
      - hp: {by: 70, on: {in: self, is: {kind: pokemon, owner: Cynthia}}}

  - name: Emcee's Hype
    printings: [DRI 163, DRI 220, DLR 92, DLR 128]
    kind: supporter
    mark: J
    effect:
      - draw: 2
      - if: {is: {at_most: {number: 3, of: {prizes_left: theirs}}}, then: [{draw: 2}]}

  - name: Energy Recycler
    printings: [DRI 164, POR 108]
    kind: item
    mark: I
    effect:
      - take: {cards: basic energy, up_to: 5, to: deck}

  - name: Ethan's Adventure
    printings: [DRI 165, DRI 221, DRI 236]
    kind: supporter
    mark: I
    effect:
      - search: {cards: [{kind: pokemon, owner: Ethan}, basic fire energy], up_to: 3}

  - name: Granite Cave
    printings: [DRI 166]
    kind: stadium
    mark: I
    rules:
      - damage_taken:
          by: -30
          on: {in: your_pokemon, is: {kind: pokemon, owner: Steven}}
          from: their_pokemon
          both_sides: true

  - name: Sacred Ash
    printings: [DRI 168, POR 115]
    kind: item
    mark: I
    effect:
      - take: {cards: pokemon, up_to: 5, from: discard, to: deck}

  - name: Spikemuth Gym
    printings: [DRI 169]
    kind: stadium
    mark: I
    effect:
      - search: {cards: {kind: pokemon, owner: Marnie}}

  - name: Team Rocket's Archer
    printings: [DRI 170, DRI 223, ASC 201]
    kind: supporter
    mark: I
    if: {lost_last_turn: {pokemon: {kind: pokemon, owner: Team Rocket}}}
    effect:
      - return_hand: both
      - draw: 5
      - draw: {count: 3, who: opponent}

  - name: Team Rocket's Ariana
    printings: [DRI 171, DRI 224, DRI 237, ASC 202]
    kind: supporter
    mark: I
    effect:
      - if:
          is: {every: {among: your_pokemon, is: {kind: pokemon, owner: Team Rocket}}}
          then:
            - fill_hand: 8
          else: [{fill_hand: 5}]

  - name: Team Rocket's Bother-Bot
    printings: [DRI 172]
    kind: item
    mark: I
    effect:
      - special: swap_a_prize_for_a_random_card

  - name: Team Rocket's Factory
    printings: [DRI 173, ASC 203]
    kind: stadium
    mark: I
    if: {played: {kind: supporter, name_has: Team Rocket}}
    effect:
      - draw: 2

  - name: Team Rocket's Giovanni
    printings: [DRI 174, DRI 225, DRI 238, ASC 204]
    kind: supporter
    mark: I
    if: {pokemon: {who: your_active, is: {kind: pokemon, owner: Team Rocket}}}
    effect:
      - switch: {in: your_bench, is: {kind: pokemon, owner: Team Rocket}}
      - if_you_do: [pull_in]

  - name: Team Rocket's Great Ball
    printings: [DRI 175, ASC 205]
    kind: item
    mark: I
    effect:
      - flip:
          heads: [{search: {cards: {kind: evolution pokemon, owner: Team Rocket}}}]
          tails: [{search: {cards: {kind: basic pokemon, owner: Team Rocket}}}]

  - name: Team Rocket's Petrel
    printings: [DRI 176, DRI 226, ASC 207]
    kind: supporter
    mark: I
    effect:
      - search: trainer

  - name: Team Rocket's Proton
    printings: [DRI 177, DRI 227, ASC 208]
    kind: supporter
    mark: I
    first_turn: true
    effect:
      - search: {cards: {kind: basic pokemon, owner: Team Rocket}, up_to: 3}

  - name: Team Rocket's Transceiver
    printings: [DRI 178, ASC 209, ASC 263]
    kind: item
    mark: I
    effect:
      - search: {kind: supporter, name_has: Team Rocket}

  - name: Team Rocket's Venture Bomb
    printings: [DRI 179]
    kind: item
    mark: I
    effect:
      - flip:
          heads: [{counters: {amount: 2, to: their_pokemon, choose: 1}}]
          tails: [{counters: {amount: 2, to: your_active}}]

  - name: Team Rocket's Watchtower
    printings: [DRI 180, ASC 210]
    kind: stadium
    mark: I
    rules:
      - no_abilities: {on: {in: all_pokemon, is: colorless pokemon}}

  - name: TM Machine
    printings: [DRI 181]
    kind: item
    mark: H
    effect:
      - search: {cards: {kind: tool, name_has: Technical Machine}, up_to: 3}

  - name: Team Rocket's Energy
    printings: [DRI 182, ASC 217]
    kind: special_energy
    mark: I
    provides: "[PD][PD]"
    rules:
      - only_on: {kind: pokemon, owner: Team Rocket}
