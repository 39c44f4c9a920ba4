"""The parts of `tools.fuzz`: how files are spoilt, and what must hold of each kind."""
