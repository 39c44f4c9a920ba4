"""The words that card files are written in, one family a file."""
