"""The parts of the referee in `invariants.py`."""
