playmat: 1
game: pokemon
title: Alakazam
about: Draws cards as it evolves, then attacks with the size of its hand.
beginner: false
cards:
  Abra MEG 54: 4
  Dedenne SSP 87: 1
  Dunsparce JTG 120: 3
  Elgyem BLK 40: 1
  Fezandipiti ex ASC 142: 1
  Genesect SFA 40: 1
  Shaymin DRI 10: 1
  Dudunsparce TEF 129: 3
  Kadabra MEG 55: 4
  Alakazam MEG 56: 3
  Buddy-Buddy Poffin ASC 184: 4
  Enhanced Hammer TWM 148: 2
  Night Stretcher ASC 196: 1
  Poké Pad POR 81: 4
  Rare Candy MEG 125: 3
  Sacred Ash DRI 168: 1
  Boss's Orders MEG 114: 2
  Dawn PFL 87: 4
  Hilda WHT 84: 3
  Lana's Aid TWM 155: 1
  Nighttime Mine ASC 197: 4
  Air Balloon ASC 181: 1
  Handheld Fan TWM 150: 1
  Lucky Helmet TWM 158: 1
  Psychic Energy MEE 5: 1
  Enriching Energy SSP 191: 1
  Telepathic Psychic Energy POR 88: 4
