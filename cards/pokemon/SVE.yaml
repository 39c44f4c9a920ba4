playmat: 1
game: pokemon
set: SVE
name: Scarlet & Violet Energy
released: 2023-03-31
cards:
  - name: Basic Grass Energy
    printings: [SVE 1, SVE 9, SVE 17, PAL 278, MEE 1, MEE 9]
    kind: basic_energy
    types: [grass]

  - name: Basic Fire Energy
    printings: [SVE 2, SVE 10, SVE 18, OBF 230, MEE 2, MEE 10]
    kind: basic_energy
    types: [fire]

  - name: Basic Water Energy
    printings: [SVE 3, SVE 11, SVE 19, PAL 279, MEE 3, MEE 11]
    kind: basic_energy
    types: [water]

  - name: Basic Lightning Energy
    printings: [SVE 4, SVE 12, SVE 20, SVI 257, MEE 4, MEE 12]
    kind: basic_energy
    types: [lightning]

  - name: Basic Psychic Energy
    printings: [SVE 5, SVE 13, SVE 21, MEW 207, MEE 5, MEE 13]
    kind: basic_energy
    types: [psychic]

  - name: Basic Fighting Energy
    printings: [SVE 6, SVE 14, SVE 22, SVI 258, MEE 6, MEE 14]
    kind: basic_energy
    types: [fighting]

  - name: Basic Darkness Energy
    printings: [SVE 7, SVE 15, SVE 23, SFA 98, MEE 7, MEE 15]
    kind: basic_energy
    types: [darkness]

  - name: Basic Metal Energy
    printings: [SVE 8, SVE 16, SVE 24, SFA 99, MEE 8, MEE 16]
    kind: basic_energy
    types: [metal]
