playmat: 1
game: pokemon
title: Ogerpon and Meganium
about: Piles up Grass Energy, and Meganium makes each one count twice.
beginner: false
cards:
  Applin TWM 17: 2
  Celebi MEG 12: 1
  Chikorita ASC 8: 1
  Chikorita MEG 8: 1
  Fezandipiti ex ASC 142: 1
  Hoothoot SCR 114: 1
  Meowth ex POR 62: 1
  Tapu Bulu SFA 6: 1
  Teal Mask Ogerpon ex TWM 25: 4
  Bayleef ASC 9: 1
  Bayleef MEG 9: 1
  Dipplin TWM 18: 2
  Noctowl SCR 115: 1
  Hydrapple ex SCR 14: 2
  Meganium MEG 10: 2
  Bug Catching Set TWM 143: 4
  Night Stretcher ASC 196: 1
  Poké Pad POR 81: 2
  Special Red Card CRI 82: 1
  Ultra Ball MEG 131: 2
  Unfair Stamp TWM 165: 1
  Boss's Orders MEG 114: 2
  Briar SCR 132: 1
  Dawn PFL 87: 2
  Lana's Aid TWM 155: 1
  Lillie's Determination MEG 119: 4
  Forest of Vitality MEG 117: 3
  Grass Energy MEE 1: 14
