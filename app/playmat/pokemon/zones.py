"""The places where a Pokémon card can lie."""

from playmat.engine.zones import Facing, Zone


class Deck(Zone, name="deck", facing=Facing.DOWN, watched=False):
    __slots__ = ()


class Prizes(Zone, name="prizes", facing=Facing.DOWN):
    __slots__ = ()


class Hand(Zone, name="hand", facing=Facing.OWNER, watched=False):
    __slots__ = ()


class OpenHand(Hand, name="hand", facing=Facing.UP, watched=False):
    """A hand that an effect keeps face up."""

    __slots__ = ()


class Discard(Zone, name="discard", facing=Facing.UP, watched=False):
    __slots__ = ()


class Playing(Zone, name="playing", facing=Facing.UP, watched=False):
    """An Item or Supporter while it is carried out (P48)."""

    __slots__ = ()


class Aside(Zone, name="aside", facing=Facing.UP):
    """Revealed cards that an effect has yet to put somewhere."""

    __slots__ = ()


class Stadium(Zone, name="stadium", facing=Facing.UP):
    __slots__ = ()


class Stack(Zone, name="play", facing=Facing.UP):
    """A Pokémon's card, on top of the cards that it evolved from."""

    __slots__ = ()


class FaceDown(Zone, name="face_down", facing=Facing.OWNER):
    """A Pokémon's card during set-up (P19)."""

    __slots__ = ()


class Attached(Zone, name="attached", facing=Facing.UP):
    __slots__ = ()
