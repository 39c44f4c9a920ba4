playmat: 1
game: digibattle
title: Deep sea
about: Digimon that swim, and the options that favour them.
beginner: false
cards:
  Gomamon St-11: 1
  Ikkakumon St-12: 1
  Dolphmon St-35: 1
  Coelamon St-36: 1
  Octomon St-37: 1
  Zudomon St-38: 1
  MarineDevimon St-39: 1
  Pukumon St-40: 1
  Red Offensive St-49: 1
  Yellow Offensive St-50: 1
  Green Offensive St-51: 1
  Metal Attack St-53: 1
  Counter Attack St-54: 1
  Digivice Red St-59: 1
  Digivice Green & Yellow St-60: 1
  Digivice Red & Green St-61: 1
  Seadramon Bo-06: 1
  Crabmon Bo-28: 1
  Syakomon Bo-29: 1
  Gesomon Bo-30: 1
  MegaSeadramon Bo-31: 1
  Scorpiomon Bo-32: 1
  Dragomon Bo-33: 1
  MarineAngemon Bo-34: 1
  MetalSeadramon Bo-35: 1
  Fly-Trap Bo-43: 1
  Aquatic Attack Bo-45: 1
  Option Eater Bo-49: 1
  Even Steven Bo-51: 1
  Depth Charge Bo-54: 1
