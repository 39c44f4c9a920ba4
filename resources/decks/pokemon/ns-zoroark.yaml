playmat: 1
game: pokemon
title: N's Zoroark ex
about: Trades cards for fresh ones and borrows its attacks from the Bench.
beginner: false
cards:
  Budew ASC 16: 1
  Fezandipiti ex ASC 142: 1
  Meowth ex POR 62: 1
  Munkidori ASC 99: 1
  N's Darumaka ASC 32: 1
  N's Zekrom ASC 155: 2
  N's Zorua ASC 136: 4
  Pecharunt ex SFA 39: 1
  Tatsugiri TWM 131: 1
  Yveltal MEG 88: 1
  N's Darmanitan ASC 33: 1
  N's Zoroark ex ASC 137: 4
  Buddy-Buddy Poffin ASC 184: 4
  N's PP Up ASC 195: 3
  Night Stretcher ASC 196: 2
  Poké Pad POR 81: 1
  Secret Box TWM 163: 1
  Special Red Card CRI 82: 1
  Transformation Tome CRI 83: 4
  Ultra Ball MEG 131: 3
  Black Belt's Training JTG 143: 1
  Boss's Orders MEG 114: 3
  Cyrano SSP 170: 2
  Lillie's Determination MEG 119: 4
  Ruffian JTG 157: 1
  N's Castle JTG 152: 2
  Binding Mochi PRE 95: 2
  Darkness Energy MEE 7: 7
