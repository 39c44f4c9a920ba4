playmat: 1
game: pokemon
title: Lightning starter
about: A simple first deck. Paralyzes its foes and grows into Raichu and Ampharos.
beginner: true
cards:
  Pikachu ASC 55: 4
  Raichu ASC 56: 4
  Mareep CRI 27: 4
  Flaaffy SVP 108: 4
  Ampharos SVP 109: 3
  Snorlax SSP 144: 3
  Cheren WHT 81: 4
  Lacey SCR 139: 3
  Poké Pad ASC 198: 4
  Poké Ball POR 80: 2
  Potion POR 83: 3
  Switch MEG 130: 2
  Energy Search POR 72: 2
  Pokémon Catcher POR 82: 1
  Energy Retrieval WHT 82: 1
  Lucky Helmet TWM 158: 1
  Basic Lightning Energy MEE 4: 15
