"""The referee of `simulate --check`. It reads the cards, and uses none of the rules' code."""

from playmat.digibattle.invariants.referee import DigiReferee

__all__ = ["DigiReferee"]
