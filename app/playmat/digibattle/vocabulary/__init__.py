"""The words that Digi-Battle cards are written in, one family a file."""
