"""Things that a text counts, after `for_each`, `at_least` and the like."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say
from playmat.pokemon.board import energy_cards
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.energy_types import Type, energy_noun
from playmat.pokemon.scope import Scope
from playmat.pokemon.set_up import PRIZE_CARDS
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, Cards
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import Amount

Pile = Literal[
    "your_hand", "their_hand", "your_deck", "their_deck", "your_discard", "their_discard"
]
Whose = Literal["yours", "theirs"]

_PILES = {
    "your_hand": say("your hand"),
    "their_hand": say("their hand"),
    "your_deck": say("your deck"),
    "their_deck": say("their deck"),
    "your_discard": say("your discard pile"),
    "their_discard": say("their discard pile"),
}


class Heads(Amount, Record):
    """Heads among the coins last flipped."""

    word = "heads"

    def count(self, scope: Scope) -> int:
        return scope.heads

    def describe(self, me: Phrase, count: int) -> Phrase:
        return noun("heads", "heads", count)


class Moved(Amount, Record):
    """The cards that the last effect moved."""

    word = "moved"

    def count(self, scope: Scope) -> int:
        return scope.moved

    def describe(self, me: Phrase, count: int) -> Phrase:
        return noun("card that this moved", "cards that this moved", count)


class PokemonInPlay(Amount, Record):
    """Pokémon in play."""

    word = "pokemon"
    among: Spots

    def count(self, scope: Scope) -> int:
        return len(self.among.find(scope))

    def describe(self, me: Phrase, count: int) -> Phrase:
        return say("of {group}", group=self.among.group(me))


class Energy(Amount, Record):
    """Units of Energy attached, perhaps of one `type`."""

    word = "energy"
    on: Spots = SELF
    type: Type | None = None

    def count(self, scope: Scope) -> int:
        return sum(
            sum(energy_cards(scope.table, each, self.type).values()) for each in self.on.find(scope)
        )

    def describe(self, me: Phrase, count: int) -> Phrase:
        energy = energy_noun(count, self.type)
        return say("{energy:*} on {group}", energy=energy, group=self.on.group(me))


class Counters(Amount, Record):
    """Damage counters on Pokémon."""

    word = "counters"
    on: Spots = SELF

    def count(self, scope: Scope) -> int:
        return sum(pokemon.damage for pokemon in self.on.find(scope)) // COUNTER

    def describe(self, me: Phrase, count: int) -> Phrase:
        return noun(
            "damage counter on {group}",
            "damage counters on {group}",
            count,
            group=self.on.group(me),
        )


class CardsInPile(Amount, Record):
    """Cards in a hand, deck or discard pile. Only a discard pile can be counted by kind."""

    word = "cards"
    in_: Pile
    that_are: Cards = ANY_CARD

    def __post_init__(self) -> None:
        if not self.in_.endswith("discard") and not self.that_are.is_any_card:
            raise ValueError("hidden cards can't be counted by kind")

    def count(self, scope: Scope) -> int:
        whose, _, pile = self.in_.partition("_")
        player = scope.player if whose == "your" else 1 - scope.player
        cards = (
            scope.hand_of(player) if pile == "hand" else getattr(scope.table.sides[player], pile)
        )
        return len(self.that_are.among(cards, scope.table.cards))

    def describe(self, me: Phrase, count: int) -> Phrase:
        return say("{cards:*} in {pile}", cards=self.that_are.noun(count), pile=_PILES[self.in_])


class PrizesLeft(Amount, Record):
    """Prize cards that a player has yet to take."""

    word = "prizes_left"
    whose: Whose

    def count(self, scope: Scope) -> int:
        return len((scope.side if self.whose == "yours" else scope.their_side).prizes)

    def describe(self, me: Phrase, count: int) -> Phrase:
        if self.whose == "yours":
            return noun("Prize card left to you", "Prize cards left to you", count)
        return noun("Prize card left to them", "Prize cards left to them", count)


class PrizesTaken(PrizesLeft):
    """Prize cards that a player has taken."""

    word = "prizes_taken"

    def count(self, scope: Scope) -> int:
        return max(0, PRIZE_CARDS - super().count(scope))

    def describe(self, me: Phrase, count: int) -> Phrase:
        if self.whose == "yours":
            return noun("Prize card taken by you", "Prize cards taken by you", count)
        return noun("Prize card taken by them", "Prize cards taken by them", count)
