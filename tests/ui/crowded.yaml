# A full board: Benches of eight, a hand of 25, and the longest names.
playmat: 1
game: pokemon
turn: 9
stadium: Area Zero Underdepths
effects:
  - {rule: cant_retreat, from: Yveltal MEG 88, by: p2, on: p1.active}
  - {rule: {cant_play: tool}, from: Budew PRE 4, by: p2}
p1:
  active:
    card: Teal Mask Ogerpon ex TWM 25
    attached: [Grass Energy, Grass Energy, Grass Energy, Grass Energy, Fire Energy, Handheld Fan]
    conditions: [poisoned, burned, confused]
    damage: 120
  bench:
    - {card: Teal Mask Ogerpon ex TWM 25, attached: [Grass Energy, Grass Energy, Grass Energy], damage: 100}
    - {card: Meganium MEG 10, under: [Chikorita MEG 8, Bayleef MEG 9]}
    - {card: Pecharunt ex SFA 39, attached: [Binding Mochi, Darkness Energy]}
    - Fezandipiti ex SFA 38
    - {card: Munkidori TWM 95, attached: [Darkness Energy, Psychic Energy, Fire Energy]}
    - Drakloak TWM 129
    - N's Darmanitan JTG 27
    - Dudunsparce TEF 129
  hand: [Grass Energy, Grass Energy, Telepathic Psychic Energy, Enriching Energy, Lillie's Determination,
         Ciphermaniac's Codebreaking, Black Belt's Training, Team Rocket's Watchtower, Transformation Tome,
         Buddy-Buddy Poffin, Ultra Ball, Night Stretcher, Crushing Hammer, Boss's Orders, Crispin, Dawn,
         Dragapult ex TWM 130, Teal Mask Ogerpon ex TWM 25, Alakazam MEG 56, Kadabra MEG 55, Abra MEG 54,
         Air Balloon, Rare Candy, Secret Box, Poké Pad]
  deck: [Dreepy TWM 128, Dreepy TWM 128, Drakloak TWM 129, Dragapult ex TWM 130, Duskull SFA 18, Dusclops SFA 19,
         Dusknoir SFA 20, Budew PRE 4, Munkidori TWM 95, Fezandipiti ex SFA 38, Meowth ex POR 62, Crispin, Crispin,
         Lillie's Determination, Boss's Orders, Dawn, Poké Pad, Poké Pad, Poké Pad, Buddy-Buddy Poffin, Ultra Ball,
         Crushing Hammer, Night Stretcher, Unfair Stamp, Special Red Card, Handheld Fan, Jamming Tower,
         Team Rocket's Watchtower, Psychic Energy, Fire Energy, Darkness Energy]
  discard: [Dawn, Lillie's Determination]
p2:
  active: {card: Dragapult ex TWM 130, under: [Dreepy TWM 128, Drakloak TWM 129], conditions: [asleep], damage: 40}
  bench: [Dreepy TWM 128, Drakloak TWM 129, Duskull SFA 18, Dusknoir SFA 20, Budew PRE 4, Meowth ex POR 62,
          {card: N's Zoroark ex JTG 98, attached: [Darkness Energy, Darkness Energy, Lucky Helmet], damage: 200},
          Yveltal MEG 88]
  hand: 25
  discard: [Team Rocket's Watchtower]
