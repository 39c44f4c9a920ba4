"""Things that a text asks, after `if`, `while`, `needs` and `only_if`."""
