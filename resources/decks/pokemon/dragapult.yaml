playmat: 1
game: pokemon
title: Dragapult ex
about: Hits the Active Pokémon hard and spreads damage counters over the Bench.
beginner: false
cards:
  Budew ASC 16: 1
  Dreepy ASC 158: 4
  Duskull PRE 35: 2
  Fezandipiti ex ASC 142: 1
  Meowth ex POR 62: 1
  Munkidori ASC 99: 1
  Drakloak ASC 159: 4
  Dusclops PRE 36: 2
  Dragapult ex ASC 160: 2
  Dusknoir PRE 37: 1
  Buddy-Buddy Poffin ASC 184: 4
  Crushing Hammer POR 71: 4
  Night Stretcher ASC 196: 2
  Poké Pad POR 81: 4
  Special Red Card CRI 82: 1
  Ultra Ball MEG 131: 4
  Unfair Stamp TWM 165: 1
  Boss's Orders MEG 114: 2
  Crispin SCR 133: 3
  Dawn PFL 87: 1
  Lillie's Determination MEG 119: 4
  Jamming Tower TWM 153: 1
  Team Rocket's Watchtower ASC 210: 1
  Handheld Fan TWM 150: 1
  Darkness Energy MEE 7: 2
  Fire Energy MEE 2: 3
  Psychic Energy MEE 5: 3
