"""Rules about attacks: which there are, what they cost and what they deal."""

from functools import cache
from typing import Any, Literal

from msgspec import structs

from playmat.language import Phrase, noun, say
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import describe_units
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.rules.shapes import Change, OnPokemon, Toggle
from playmat.pokemon.vocabulary.selectors import ALL_POKEMON, Spots
from playmat.pokemon.vocabulary.texts import AttackText, Cost
from playmat.pokemon.vocabulary.words import Count, Effect
from playmat.pokemon.word_search import words_in


class _AboutAnAttack:
    """For a rule that concerns the attack `named`, or every attack where it names none."""

    __slots__ = ()
    named: str

    def _concerns(self, scope: Scope, about: str) -> bool:
        return self.named in ("", about)


class DamageDealt(Change):
    """More or less attack damage `against` some Pokémon, before Weakness and Resistance (P77)."""

    word = query = "damage_dealt"
    note = say("Count this before Weakness.")
    against: Spots = ALL_POKEMON

    def _concerns(self, scope: Scope, about: Pokemon) -> bool:
        return self.against.includes(scope, about)

    def _sentence(self, me: Phrase) -> Phrase:
        if self.against.is_anyone:
            return say("{pokemon} deals {change} attack damage.", **self._slots(me))
        return say(
            "{pokemon} deals {change} attack damage to {target}.",
            target=self.against.group(me),
            **self._slots(me),
        )


class DamageAdded(Change):
    """More damage to their Active Pokémon, if any is left after Weakness and Resistance (C11)."""

    word = query = "damage_added"
    note = say("Count this after Weakness.")

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} deals {change} damage with an attack that damages their Active Pokémon.",
            **self._slots(me),
        )


@cache
def _is_aimed_at_the_active(attack: AttackText) -> bool:
    # The rules that `during` leaves behind are no effects: a shield's `from` is not a target.
    words: list[Any] = [
        word for word in words_in(attack.first + attack.then) if isinstance(word, Effect)
    ]
    places = [each for word in words for each in structs.astuple(word) if isinstance(each, Spots)]
    return (
        bool(attack.damage)
        or any(word.word in ("push_out", "block_attack", "mirror") for word in words)
        or any(place.may_be_their_active for place in places)
    )


class CantAttackActive(Toggle):
    """No attack that would do anything to the opposing Active Pokémon."""

    word = "cant_attack_active"
    query = "cant_attack"
    sentence = say("{pokemon} cannot attack the Active Pokémon that it faces.")

    def applies(self, scope: Scope, subject: Pokemon, about: str | None) -> bool:
        return super().applies(scope, subject, None) and any(
            about in (None, attack.printed_name) and _is_aimed_at_the_active(attack)
            for attack in queries.attacks_of(scope.table, subject)
        )


class AttackTwice(Toggle):
    """One of its own attacks again, after any Knock Out from the first has been dealt with."""

    word = query = "attack_twice"
    sentence = say("{pokemon} may use one of its own attacks twice a turn.")


class CantAttack(_AboutAnAttack, OnPokemon):
    """No attacks at all, or not the one `named`."""

    word = query = "cant_attack"
    named: str = ""

    def _sentence(self, me: Phrase) -> Phrase:
        if self.named:
            return say(
                "{pokemon} cannot use {attack}.", pokemon=self.on.each(me), attack=self.named
            )
        return say("{pokemon} cannot attack.", pokemon=self.on.each(me))


class AttackDamage(_AboutAnAttack, Change, kw_only=True):
    """The attack `named` deals more to their Active Pokémon, before Weakness (P77)."""

    word = query = "attack_damage"
    note = say("Count this before Weakness.")
    named: str

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} deals {change} damage with {attack}.", attack=self.named, **self._slots(me)
        )


class BaseDamage(_AboutAnAttack, OnPokemon):
    """The attack `named` has another base damage (P76)."""

    word = query = "base_damage"
    named: str
    becomes: Count

    def value(self, scope: Scope) -> int:
        return self.becomes

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} has a base damage of {number} with {attack}.",
            pokemon=self.on.each(me),
            number=self.becomes,
            attack=self.named,
        )


class AttackCost(_AboutAnAttack, Change, kw_only=True):
    """More or fewer Colorless symbols in attack costs, or in that of the attack `named`."""

    word = query = "attack_cost"
    named: str = ""

    def _sentence(self, me: Phrase) -> Phrase:
        if self.named:
            return say(
                "{pokemon} needs {change} Colorless Energy to attack with {attack}.",
                attack=self.named,
                **self._slots(me),
            )
        return say("{pokemon} needs {change} Colorless Energy to attack.", **self._slots(me))


class CostInstead(_AboutAnAttack, OnPokemon):
    """The attack `named` has another `cost`, or none."""

    word = query = "other_cost"
    named: str
    cost: Cost = ""

    def value(self, scope: Scope) -> str:
        return self.cost

    def _sentence(self, me: Phrase) -> Phrase:
        cost = describe_units(self.cost) if self.cost else say("no Energy")
        return say(
            "{pokemon} needs {cost} for {attack}.",
            pokemon=self.on.each(me),
            cost=cost,
            attack=self.named,
        )


class AttackNeedsHeads(OnPokemon):
    """An attack is cancelled unless all of the `coins` are heads (P71)."""

    word = query = "attack_needs_heads"
    coins: Count = 1

    def value(self, scope: Scope) -> int:
        return self.coins

    def _sentence(self, me: Phrase) -> Phrase:
        return noun(
            "{pokemon} must flip heads to attack.",
            "{pokemon} flips {count} coins, and its attack does nothing unless all are heads.",
            self.coins,
            pokemon=self.on.each(me),
        )


class ExtraAttacks(OnPokemon):
    """It may use further attacks, at their usual cost."""

    word = query = "extra_attacks"
    of: Literal["this_card", "earlier_stages", "your_bench"]
    """`this_card` is a Tool with `attacks` of its own."""

    def value(self, scope: Scope) -> list[Card]:
        if self.of == "your_bench":
            return [pokemon.card for pokemon in scope.side.bench]
        ids = [scope.card] if self.of == "this_card" or scope.it is None else scope.it.stack[:-1]
        return [scope.table.cards[card] for card in ids]

    def _sentence(self, me: Phrase) -> Phrase:
        pokemon = self.on.each(me)
        return {
            "this_card": say("{pokemon} can also use the attack below.", pokemon=pokemon),
            "earlier_stages": say(
                "{pokemon} can also use the attacks of its earlier stages.", pokemon=pokemon
            ),
            "your_bench": say(
                "{pokemon} can also use the attacks of your Benched Pokémon.", pokemon=pokemon
            ),
        }[self.of]


class NoColorlessCost(Toggle):
    """Attack costs lose all their Colorless symbols."""

    word = query = "no_colorless_cost"
    sentence = say("{pokemon} ignores all Colorless Energy in its attack costs.")


class OneEnergyLess(Toggle):
    """Attacks cost one Energy less, of whichever type is lacking."""

    word = query = "one_energy_less"
    sentence = say("{pokemon} needs 1 less Energy to attack, whichever it lacks.")


class AttackFirstTurn(Toggle):
    """It may attack in spite of P30."""

    word = query = "attack_first_turn"
    sentence = say("{pokemon} may attack even in the game's first turn.")


class Piercing(Toggle):
    """Its attack damage ignores effects on their Active Pokémon (P86)."""

    word = query = "piercing"
    sentence = say("When {pokemon} attacks, the damage ignores effects on their Active Pokémon.")


class FlipAgain(Toggle):
    """Once a turn, an attack's coins may be flipped again."""

    word = query = "flip_again"
    sentence = say("Once a turn, you may flip the coins for an attack of {pokemon} again.")
