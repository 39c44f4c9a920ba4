playmat: 1
game: pokemon
title: Unfinished
format: standard
cards:
  Dreepy TWM 128: 4
  Newmon ZZZ 1: 2
unread:
- more Energy?
