"""Digimon's Digi-Battle of 1999. Numbers such as D25 refer to docs/digibattle-rules.md."""
