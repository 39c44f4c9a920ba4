# Positions in which `easy` plays p1 and `dummy` plays p2. `expect` is checked when the phase ends;
# a regroup ends with the next duel's digivolve turns.
playmat: 1
name: turns a duel with the one card that does it
game: digibattle
phase: battle
p1: {duel: [Agumon St-01], hand: [Red Offensive, Yellow Offensive, Black Gears]}
p2: {duel: [Gabumon St-05], done: true}
expect: {p1.points: 100, p1.offline: [Yellow Offensive]}
---
playmat: 1
name: turns a duel with two cards where neither is enough, and pays with a useless one
game: digibattle
phase: battle
p1:
  duel: [Agumon St-01]
  hand: [Metal Attack, Yellow Offensive, Greymon St-02, Octomon St-37]
p2: {duel: [Gabumon St-05, Garurumon St-06], done: true}
expect: {p1.points: 200, p1.hand: [Greymon]}
---
playmat: 1
name: plays nothing in a duel that is won
game: digibattle
phase: battle
p1: {duel: [Gabumon St-05], hand: [Black Gears, Crest of Courage, Red Offensive]}
p2: {duel: [Gomamon St-11], port: [Crest of Friendship], hand: 9, done: true}
expect: {p1.points: 100, p1.hand: 3}
---
playmat: 1
name: plays nothing in a duel that is out of reach
game: digibattle
phase: battle
p1: {duel: [Agumon St-01], hand: [Black Gears, Crest of Courage, Blitz]}
p2: {duel: [Gabumon St-05, Garurumon St-06], hand: 9, online: 15}
expect: {p2.points: 100, p1.hand: 3}
---
playmat: 1
name: secures a narrow lead while they may still play
game: digibattle
phase: battle
p1: {duel: [Agumon St-01], hand: [Yellow Offensive, Octomon St-37]}
p2: {duel: [Palmon St-09], hand: 9}
expect: {p1.points: 100, p1.offline: [Yellow Offensive]}
---
playmat: 1
name: leaves the same lead alone once they have passed
game: digibattle
phase: battle
p1: {duel: [Agumon St-01], hand: [Yellow Offensive, Octomon St-37]}
p2: {duel: [Palmon St-09], hand: 9, done: true}
expect: {p1.points: 100, p1.offline: 0}
---
playmat: 1
name: adds before it doubles
game: digibattle
phase: battle
p1:
  duel: [Agumon St-01, Greymon St-02]
  hand: [Counter Attack, Crest of Courage]
p2: {duel: [Tentomon St-07, Kabuterimon St-08, MegaKabuterimon St-28], done: true,
     port: [Yellow Offensive, Crest of Friendship]}
expect: {p1.points: 200}  # (220 + 50) x 2 beats 520; 220 x 2 + 50 does not.
---
playmat: 1
name: downgrades their Champion, not its own
game: digibattle
phase: battle
p1: {duel: [Agumon St-01, Greymon St-02], hand: [Downgrade, Octomon St-37]}
p2: {duel: [Otamamon St-24, Starmon St-26], done: true}
expect: {p1.points: 100, p1.top: Greymon, p2.top: Otamamon}
---
playmat: 1
name: voids the option that decides the duel
game: digibattle
phase: battle
p1: {duel: [Gabumon St-05], hand: [Option Eater]}
p2: {duel: [Agumon St-01], port: [Blitz, Yellow Offensive], done: true}
expect: {p1.points: 100}
---
playmat: 1
name: calls off a duel that would lose the game
game: digibattle
phase: battle
p1: {duel: [Agumon St-01], hand: [Even Steven, Crest of Courage]}
p2: {duel: [Gabumon St-05], points: 900, done: true}
expect: {p2.points: 900, p1.hand: [Crest of Courage]}
---
playmat: 1
name: keeps its next step, the Digivice and a useful option, and discards the rest
game: digibattle
phase: regroup
p1:
  duel: [Otamamon St-24, Starmon St-26]
  hand: [Triceramon St-29, Digivice Green & Yellow, Black Gears, Digivice Red, Octomon St-37,
         Zudomon St-38]
  online: 18
p2: {duel: [Agumon St-01], hand: 10}
expect: {p1.top: Triceramon, p1.offline: [Digivice Red, Octomon, Zudomon]}
---
playmat: 1
name: keeps the DNA partner
game: digibattle
phase: regroup
p1:
  duel: [Gabumon St-05, Garurumon St-06]
  hand: [WereGarurumon St-47, Wizardmon St-44, Octomon St-37]
  online: 18
p2: {duel: [Palmon St-09, Togemon St-10], hand: 10}
expect: {p1.top: WereGarurumon, p1.port: [Wizardmon], p1.offline: [Octomon]}
---
playmat: 1
name: holds on to useless cards rather than lose an Ultimate to a reshuffle
game: digibattle
phase: regroup
p1: {duel: [Otamamon St-24, Starmon St-26, Triceramon St-29], hand: 8, online: 3}
p2: {duel: [Agumon St-01], hand: 10}
expect: {p1.top: Triceramon}
---
playmat: 1
name: leaves a card Online where the last one would cause a reshuffle
game: digibattle
phase: regroup
options: {reshuffle: at_zero}
p1:
  duel: [Otamamon St-24, Starmon St-26]
  hand: 8
  online: [Octomon St-37, Zudomon St-38, Triceramon St-29, Digivice Green & Yellow]
p2: {duel: [Agumon St-01], hand: 10}
expect: {p1.top: Starmon, p1.online: 1}
---
playmat: 1
name: swaps its Rookie to open a line
game: digibattle
phase: regroup
p1: {duel: [Agumon St-01], hand: [Otamamon St-24, Starmon St-26], online: 18}
p2: {duel: [Gomamon St-11], hand: 10}
expect: {p1.duel: [Otamamon, Starmon]}
---
playmat: 1
name: swaps its Rookie for one that beats their type
game: digibattle
phase: regroup
p1: {duel: [Tentomon St-07], hand: [Gabumon St-05, Otamamon St-24], online: 18}
p2: {duel: [Biyomon St-03], hand: 10}
expect: {p1.duel: [Gabumon]}
---
playmat: 1
name: changes a card after a tie, though it would keep them all
game: digibattle
phase: regroup
p1:
  duel: [Agumon St-01]
  hand: [Yellow Offensive, Green Offensive, Black Gears, Metal Attack, Crest of Courage,
         Crest of Friendship, Crest of Sincerity, Crest of Reliability, Option Eater, Even Steven]
  online: [Zudomon St-38, Octomon St-37, Starmon St-26, Piximon St-30]
p2: {duel: [Gomamon St-11], hand: 10}
expect: {p1.offline: 1}
---
playmat: 1
name: as second player, passes where its Rookie wins and its Champion would lose
game: digibattle
first: p2
p1: {duel: [Gabumon St-05], prepared: [Kabuterimon St-08], hand: 9}
p2: {duel: [Agumon St-01, Greymon St-02]}
expect: {p1.top: Gabumon, p1.offline: [Kabuterimon]}
---
playmat: 1
name: as second player, digivolves where that wins
game: digibattle
first: p2
p1: {duel: [Gabumon St-05], prepared: [Kabuterimon St-08], hand: 9}
p2: {duel: [Palmon St-09, Togemon St-10]}
expect: {p1.top: Kabuterimon}
---
playmat: 1
name: digivolves into a worse match where the Mega's points win the game
game: digibattle
first: p2
p1:
  duel: [Tentomon St-07, Gekomon St-27, Okuwamon St-31]
  prepared: [HerculesKabuterimon St-33, Digivice Red]
  points: 700
p2: {duel: [Otamamon St-24, Starmon St-26, Triceramon St-29, SaberLeomon St-34]}
expect: {winner: p1}
