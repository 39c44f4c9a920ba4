playmat: 1
game: pokemon
set: MEE
name: Mega Evolution Energy
released: 2025-09-25
cards: []
