# The position in the README's picture: playmat picture docs/table.yaml docs/table.png --size 1920x1080
playmat: 1
name: Dragapult ex against Meganium
game: pokemon
turn: 6
to_move: p2
stadium: {card: Forest of Vitality, owner: p2}
p1:
  active:
    card: Dragapult ex TWM 130
    under: [Dreepy TWM 128, Drakloak TWM 129]
    attached: [Fire Energy, Psychic Energy, Handheld Fan]
    damage: 90
  bench:
    - {card: Drakloak TWM 129, under: [Dreepy TWM 128]}
    - {card: Dreepy TWM 128, attached: [Psychic Energy]}
    - {card: Munkidori TWM 95, attached: [Darkness Energy]}
  hand: [Duskull SFA 18, Drakloak TWM 129, Ultra Ball, Boss's Orders, Fire Energy, Dawn]
  deck: [Night Stretcher, Poké Pad, Crispin, Dusclops SFA 19, Budew PRE 4, Fire Energy, Ultra Ball, Crushing Hammer,
         Lillie's Determination, Dreepy TWM 128, Dragapult ex TWM 130, Poké Pad, Meowth ex POR 62, Unfair Stamp]
  discard: [Poké Pad, Buddy-Buddy Poffin, Ultra Ball, Budew PRE 4, Lillie's Determination, Crispin]
  prizes: 4
p2:
  active:
    card: Meganium MEG 10
    under: [Chikorita MEG 8, Bayleef MEG 9]
    attached: [Grass Energy]
    damage: 10
    conditions: [poisoned]
  bench:
    - Applin TWM 17
    - {card: Teal Mask Ogerpon ex TWM 25, attached: [Grass Energy], damage: 30}
    - Meowth ex POR 62
  hand: [Dipplin TWM 18, Grass Energy, Grass Energy, Briar, Dawn, Ultra Ball, Celebi MEG 12]
  deck: 31
  discard: [Bug Catching Set, Dawn, Ultra Ball]
  prizes: 5
moves:
  - {play: Dipplin, onto: p2.bench.1}
  - {play: Grass Energy, onto: p2.bench.1}
  - end: turn
  - {ability: Recon Directive, pick: [Crispin]}
