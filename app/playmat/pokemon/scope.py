"""The point of view from which a card's text is read."""

from typing import TYPE_CHECKING

from msgspec import Struct

from playmat.engine.copyable import Copyable
from playmat.pokemon.cards import Card
from playmat.pokemon.state import Pokemon, PokemonTable, Side
from playmat.pokemon.traces import Origin

if TYPE_CHECKING:
    from playmat.pokemon.triggers import Trigger
    from playmat.pokemon.vocabulary.texts import AttackText


class Blow(Struct, frozen=True):
    """Damage that an attack aims at one Pokémon, before it is worked out."""

    target: Pokemon
    base: int
    ignores: tuple[str, ...] = ()


class Hit(Struct, frozen=True):
    """Damage that an attack has done to one Pokémon."""

    attacker: Pokemon
    target: Pokemon
    damage: int
    in_active_spot: bool
    lethal: bool
    was_alert: bool = True
    """The target was not Asleep, Confused or Paralyzed as the damage came."""


class Scope(Copyable, eq=False, gc=False):
    """Whose text it is, which card and Pokémon it is on, and what its earlier words came to."""

    table: PokemonTable
    player: int
    card: int
    origin: Origin
    pokemon: Pokemon | None = None
    """The text's own Pokémon, or the one that its card is attached to."""
    it: Pokemon | None = None
    """The Pokémon last chosen or acted on."""
    attacker: Pokemon | None = None
    """In text that an attack has set off, the Pokémon that attacked."""
    done: bool = False
    """Whether the last effect did anything."""
    moved: int = 0
    """How many cards the last effect moved."""
    heads: int = 0
    tails: int = 0
    hits: tuple[Hit, ...] = ()
    copies: int = 0
    """How many copied attacks deep this is."""
    attack: "AttackText | None" = None
    """The attack that was announced, which a copied one takes its name and cost from (P75)."""
    those: tuple[Card, ...] = ()
    """The cards last shown to both players, or discarded from a deck."""
    agreed: bool = False
    """Whether the last question was answered with yes."""
    owed: int = 0
    """While a play is being judged: the cards that its price will take from the hand."""
    dodges: tuple[tuple[Pokemon, bool], ...] = ()
    """The Pokémon that have flipped to escape this attack, and whether each did."""
    aimed: list[Blow] | None = None
    """Damage that waits to be done together with more (P73)."""
    old_active: Pokemon | None = None
    afterwards: "tuple[Trigger, ...]" = ()
    """What an attack has set off that waits until it is over."""

    @property
    def side(self) -> Side:
        return self.table.sides[self.player]

    @property
    def their_side(self) -> Side:
        return self.table.sides[1 - self.player]

    def about(self, it: Pokemon) -> "Scope":
        scope = self.__copy__()
        scope.it = it
        return scope

    def read_by(self, player: int) -> "Scope":
        scope = self.__copy__()
        scope.player = player
        return scope

    def hand_size(self, player: int) -> int:
        hand = self.table.sides[player].hand
        return len(hand) - (self.card in hand)

    def hand_of(self, player: int) -> list[int]:
        """A hand without the card being played, which can't count itself (P48)."""
        hand = self.table.sides[player].hand.copy()
        if self.card in hand:
            hand.remove(self.card)
        return hand
