"""Compiles the busiest modules of the Pokémon rules with mypyc: `python3 run.py compile`."""
