playmat: 1
game: digibattle
title: Starter deck 2
about: The Starter Set's second deck, around Gabumon and Tentomon.
beginner: true
cards:
  Gabumon St-05: 1
  Garurumon St-06: 1
  Tentomon St-07: 1
  Kabuterimon St-08: 1
  Patamon St-13: 1
  Angemon St-14: 1
  Unimon St-16: 1
  Centarumon St-17: 1
  Musyamon St-20: 1
  Gotsumon St-23: 1
  Tortomon St-25: 1
  Gekomon St-27: 1
  MegaKabuterimon St-28: 1
  Okuwamon St-31: 1
  HerculesKabuterimon St-33: 1
  Candlemon St-41: 1
  DemiDevimon St-42: 1
  Apemon St-43: 1
  Wizardmon St-44: 1
  Bakemon St-45: 1
  Mammothmon St-46: 1
  WereGarurumon St-47: 1
  SkullMeramon St-48: 1
  Red Offensive St-49: 1
  Metal Attack St-53: 1
  Counter Attack St-54: 1
  Downgrade St-57: 1
  Digi-Duel St-58: 1
  Digivice Red & Green St-61: 1
  Digivice Yellow St-62: 1
