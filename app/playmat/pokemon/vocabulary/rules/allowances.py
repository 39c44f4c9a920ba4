"""Rules that allow more than the rulebook does."""

from playmat.language import Phrase, say
from playmat.pokemon.cards import Card
from playmat.pokemon.queries import BENCH_SIZE
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON, Cards
from playmat.pokemon.vocabulary.rules.shapes import OnPlayer, OnPokemon, Toggle
from playmat.pokemon.vocabulary.words import Count


class EvolveEarly(OnPokemon):
    """Evolving `into` some cards in a Pokémon's first turn in play; P33 still holds."""

    word = query = "evolve_early"
    into: Cards = ANY_POKEMON

    def _concerns(self, scope: Scope, about: Card) -> bool:
        return self.into.matches(about)

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} may evolve into {cards} at once, but not on its owner's first turn.",
            pokemon=self.on.each(me),
            cards=self.into.counted(1),
        )


class BenchSize(OnPlayer):
    """Another size of Bench (P55)."""

    word = query = "bench_size"
    size: Count

    @property
    def lowers(self) -> bool:
        return self.size < BENCH_SIZE

    def value(self, scope: Scope) -> int:
        return self.size

    def _sentence(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("You have a Bench of {size}.", size=self.size)
        return say("They have a Bench of {size}.", size=self.size)


class EvolveFirstTurn(Toggle):
    """It may evolve in spite of both P33 and P34."""

    word = query = "evolve_first_turn"
    sentence = say("{pokemon} may evolve even on your first turn, or when it is new this turn.")


class EvolvesAs(OnPokemon):
    """Cards from the hand that evolve from the name given may be put on it."""

    word = query = "evolves_as"
    named: str
    into: Cards = ANY_POKEMON

    def _concerns(self, scope: Scope, about: Card) -> bool:
        return about.evolves_from == self.named and self.into.matches(about)

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} may evolve into {cards} from your hand that evolves from {name}.",
            pokemon=self.on.each(me),
            cards=self.into.counted(1),
            name=self.named,
        )


class ToolSlots(OnPokemon):
    """It may hold several Tools. When this ends, its owner discards the surplus."""

    word = query = "tool_slots"
    count: Count

    def value(self, scope: Scope) -> int:
        return self.count

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} may hold up to {number} Tools.", pokemon=self.on.each(me), number=self.count
        )
