playmat: 1
game: digibattle
title: Wind and forest
about: Birds, plants and insects, with a Crest Tag and its Crests.
beginner: false
cards:
  Biyomon St-03: 1
  Birdramon St-04: 1
  Yellow Offensive St-50: 1
  Green Offensive St-51: 1
  Digivice Green & Yellow St-60: 1
  Digivice Red & Green St-61: 1
  Organic Enhancer Bo-48: 1
  Power Freeze Bo-50: 1
  Bomb Dive Bo-52: 1
  Floramon Bo-81: 1
  Mushroomon Bo-82: 1
  Veedramon Bo-83: 1
  Togemon Bo-84: 1
  Kiwimon Bo-85: 1
  Woodmon Bo-86: 1
  RedVegiemon Bo-87: 1
  AeroVeedramon Bo-88: 1
  Garudamon Bo-89: 1
  Blossomon Bo-90: 1
  Deramon Bo-91: 1
  Cherrymon Bo-92: 1
  Phoenixmon Bo-94: 1
  Gryphonmon Bo-95: 1
  Puppetmon Bo-96: 1
  Digivice Red & Yellow Bo-98: 1
  Crest Tag Bo-99: 1
  Crest of Courage Bo-100: 1
  Crest of Sincerity Bo-102: 1
  Crest of Friendship Bo-103: 1
  Black Gears Bo-104: 1
