"""Rules that hold while their card is in play, or `during` a turn.

Each answers one query. Any of them may hold only `while` a condition does, and may say
`stacks: false` where several copies count once.
"""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, structs

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, noun, say, sentences
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import EVERY_TYPE, TYPE_NAMES, TYPE_OF_LETTER, Type, energy_noun
from playmat.pokemon.scope import Hit, Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON, Cards
from playmat.pokemon.vocabulary.selectors import ALL_POKEMON, SELF, THEIR_POKEMON, Spots
from playmat.pokemon.vocabulary.words import (
    THIS_POKEMON,
    Amount,
    Condition,
    Count,
    Modifier,
    players,
)


class _Rule(Modifier, Record, kw_only=True):
    while_: Condition | None = None
    stacks: bool = True
    note: ClassVar[Phrase | None] = None

    @property
    def adds_up(self) -> bool:
        return self.stacks

    def is_on(self, scope: Scope) -> bool:
        return self.while_ is None or self.while_.holds(scope)

    def describe(self, me: Phrase) -> Phrase:
        rule = self._in_full(me)
        if self.while_:
            rule = say(
                "While {condition}, {rule:lower}", condition=self.while_.describe(me), rule=rule
            )
        notes = [self.note] if self.note else []
        if not self.stacks:
            notes.append(say("Copies don't add up."))
        return sentences([rule, *notes])

    def _in_full(self, me: Phrase) -> Phrase:
        return self._sentence(me)

    def _sentence(self, me: Phrase) -> Phrase:
        raise NotImplementedError


class _OnPokemon(_Rule, kw_only=True):
    on: Spots = SELF

    def applies(self, scope: Scope, subject: Pokemon, about: Any) -> bool:
        return (
            self.on.includes(scope, subject)
            and (about is None or self._concerns(scope, about))
            and (self.while_ is None or self.while_.holds(scope))
        )

    def _concerns(self, scope: Scope, about: Any) -> bool:
        return True

    def felt(self) -> Phrase:
        return structs.replace(self, on=SELF)._in_full(THIS_POKEMON)


class _OnPlayer(_Rule, kw_only=True):
    about_players = True
    who: Literal["opponent", "both"] = "opponent"

    def applies(self, scope: Scope, subject: int, about: Any) -> bool:
        if subject not in players(scope, self.who):
            return False
        # A rule for both players is read by each from their own side.
        reader = structs.replace(scope, player=subject) if self.who == "both" else scope
        return self.while_ is None or self.while_.holds(reader)

    def felt(self) -> Phrase:
        return self._sentence(THIS_POKEMON)

    def describe(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("For each player separately: {rule:lower}", rule=super().describe(me))
        return super().describe(me)


class _Change(_OnPokemon):
    """A number that goes up or down `by` so much, perhaps `for_each` of something."""

    by: int
    for_each: Amount | None = None

    def value(self, scope: Scope) -> int:
        return self.by * (self.for_each.count(scope) if self.for_each else 1)

    def _in_full(self, me: Phrase) -> Phrase:
        if self.for_each is None:
            return self._sentence(me)
        thing = self.for_each.describe(me, 1)
        return say("For each {thing}, {rule:lower}", thing=thing, rule=self._sentence(me))

    def _slots(self, me: Phrase) -> dict[str, Phrase]:
        change = (
            say("{number} more", number=self.by)
            if self.by > 0
            else say("{number} less", number=-self.by)
        )
        return {"pokemon": self.on.each(me), "change": change}


class Hp(_Change):
    """More or less HP."""

    word = query = "hp"

    def _sentence(self, me: Phrase) -> Phrase:
        return say("{pokemon} has {change} HP.", **self._slots(me))


class RetreatCost(_Change):
    """A higher or lower Retreat Cost."""

    word = query = "retreat_cost"

    def _sentence(self, me: Phrase) -> Phrase:
        return say("{pokemon} needs {change} Energy to retreat.", **self._slots(me))


class AttackCost(_Change):
    """More or fewer Colorless symbols in attack costs."""

    word = query = "attack_cost"

    def _sentence(self, me: Phrase) -> Phrase:
        return say("{pokemon} needs {change} Colorless Energy to attack.", **self._slots(me))


class Poison(_Change):
    """More damage counters from Poison."""

    word = query = "poison"

    def _sentence(self, me: Phrase) -> Phrase:
        return say("{pokemon} gets {change} damage counters from Poison.", **self._slots(me))


class DamageDealt(_Change):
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


class DamageTaken(_Change):
    """More or less attack damage `from` some Pokémon, after Weakness and Resistance (P80)."""

    word = query = "damage_taken"
    note = say("Count this after Weakness.")
    from_: Spots = ALL_POKEMON

    def _concerns(self, scope: Scope, about: Pokemon) -> bool:
        return self.from_.includes(scope, about)

    def _sentence(self, me: Phrase) -> Phrase:
        if self.from_.is_anyone:
            return say("{pokemon} takes {change} attack damage.", **self._slots(me))
        return say(
            "{pokemon} takes {change} attack damage from {source}.",
            source=self.from_.group(me),
            **self._slots(me),
        )


class Prizes(_Change):
    """More or fewer Prize cards for a Knock Out by the damage `of` an opposing attacker (P90)."""

    word = query = "prizes"
    of: Cards = ANY_POKEMON

    def applies(self, scope: Scope, subject: Pokemon, about: Hit | None) -> bool:
        return about is not None and super().applies(scope, subject, about)

    def _concerns(self, scope: Scope, about: Hit) -> bool:
        # By its card, since the attacker may have left play with its attack.
        return self.of.matches(about.attacker.card)

    def _sentence(self, me: Phrase) -> Phrase:
        return noun(
            "{pokemon} gives up {change} Prize card if {source} Knocks it Out with attack damage.",
            "{pokemon} gives up {change} Prize cards if {source} Knocks it Out with attack damage.",
            abs(self.by),
            source=say("{pokemon:*} of the other side", pokemon=self.of.counted(1)),
            **self._slots(me),
        )


class PreventDamage(_OnPokemon):
    """No damage from attacks `from` some Pokémon (P80, P84)."""

    word = query = "prevent_damage"
    from_: Spots = THEIR_POKEMON

    def _concerns(self, scope: Scope, about: Pokemon) -> bool:
        return self.from_.includes(scope, about)

    def _sentence(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} takes no attack damage from {source}.",
            pokemon=self.on.each(me),
            source=self.from_.group(me),
        )


class PreventEffects(_OnPokemon):
    """No effects from the opponent's attacks (P83)."""

    word = query = "prevent_effects"

    def _concerns(self, scope: Scope, about: Scope) -> bool:
        return about.origin == "attack" and about.player != scope.player

    def _sentence(self, me: Phrase) -> Phrase:
        return say("{pokemon} ignores new effects of their attacks.", pokemon=self.on.each(me))


class _Switch(_OnPokemon):
    """A rule that is simply on or off for a Pokémon."""

    sentence: ClassVar[Phrase]

    def _sentence(self, me: Phrase) -> Phrase:
        return say(self.sentence.template, pokemon=self.on.each(me))


class FreeRetreat(_Switch):
    """No Retreat Cost, whatever raises it (P58)."""

    word = query = "free_retreat"
    sentence = say("{pokemon} retreats for free.")


class CantRetreat(_Switch):
    """No retreating."""

    word = query = "cant_retreat"
    sentence = say("{pokemon} cannot retreat.")


class AttackNeedsHeads(_Switch):
    """Attacks are cancelled on tails (P71)."""

    word = query = "attack_needs_heads"
    sentence = say("{pokemon} must flip heads to attack.")


class AttackTwice(_Switch):
    """A second attack, after any Knock Out from the first has been dealt with."""

    word = query = "attack_twice"
    sentence = say("{pokemon} may attack twice a turn.")


class NoAbilities(_Switch):
    """An Ability lock (P68, P69). It may spare the Ability named in `except`."""

    word = "no_abilities"
    query = "abilities"
    sentence = say("{pokemon} loses its Abilities.")
    except_: str = ""

    def applies(self, scope: Scope, subject: Pokemon, about: Any) -> bool:
        spared = self.except_ and any(each.name == self.except_ for each in subject.card.abilities)
        return not spared and super().applies(scope, subject, about)

    def _sentence(self, me: Phrase) -> Phrase:
        if not self.except_:
            return super()._sentence(me)
        slots = {"pokemon": self.on.each(me), "name": self.except_}
        return say("{pokemon} loses every Ability but {name}.", **slots)

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return bool(pokemon.card.abilities)


class NoTools(_Switch):
    """Attached Tools do nothing."""

    word = "no_tools"
    query = "tools"
    sentence = say("{pokemon} gets nothing from its Tool.")

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return any(scope.table.cards[card].kind == "tool" for card in pokemon.attached)


class NoConditions(_Switch):
    """Special Conditions end and can't be given."""

    word = query = "no_conditions"
    sentence = say("{pokemon} is free of Special Conditions.")


class CantAttack(_OnPokemon):
    """No attacks at all, or not the one `named`."""

    word = query = "cant_attack"
    named: str = ""

    def _concerns(self, scope: Scope, about: str) -> bool:
        return self.named in ("", about)

    def _sentence(self, me: Phrase) -> Phrase:
        if self.named:
            return say(
                "{pokemon} cannot use {attack}.", pokemon=self.on.each(me), attack=self.named
            )
        return say("{pokemon} cannot attack.", pokemon=self.on.each(me))


class EvolveEarly(_OnPokemon):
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


class Weakness(_OnPokemon):
    """Another Weakness, or none."""

    word = query = "weakness"
    type: Type | None = None

    def value(self, scope: Scope) -> str | None:
        return self.type

    def _sentence(self, me: Phrase) -> Phrase:
        if self.type is None:
            return say("{pokemon} is weak to nothing.", pokemon=self.on.each(me))
        return say(
            "{pokemon} is weak to {type} instead.",
            pokemon=self.on.each(me),
            type=TYPE_NAMES[self.type],
        )


def describe_units(units: str) -> Phrase:
    """Such as `GG`, or `*` for a unit of every type."""
    return all_of(
        [
            noun(
                "{count} Energy of every type", "{count} Energy of every type", units.count(letter)
            )
            if letter == "*"
            else say(
                "{number} {cards:*}",
                number=units.count(letter),
                cards=energy_noun(units.count(letter), TYPE_OF_LETTER[letter]),
            )
            for letter in dict.fromkeys(units)
        ]
    )


class Provides(_OnPokemon):
    """Attached `cards`, or else this card, provide other `units`; `*` is every type (P45)."""

    word = query = "provides"
    units: Annotated[str, Meta(pattern=r"^[GRWLPFDMYNC*]+$")]
    cards: Cards | None = None

    def _concerns(self, scope: Scope, about: int) -> bool:
        return self.cards.matches(scope.table.cards[about]) if self.cards else about == scope.card

    def matters_to(self, scope: Scope, pokemon: Pokemon) -> bool:
        return any(self._concerns(scope, card) for card in pokemon.attached)

    def value(self, scope: Scope) -> tuple[str, ...]:
        return tuple(EVERY_TYPE if letter == "*" else letter for letter in self.units)

    def _sentence(self, me: Phrase) -> Phrase:
        slots = {"units": describe_units(self.units), "group": self.on.group(me)}
        if self.cards is None:
            return say(
                "On {pokemon} it counts as {units} instead.",
                pokemon=self.on.any_such(),
                units=slots["units"],
            )
        return say("Each {card} on {group} counts as {units}.", card=self.cards.noun(1), **slots)


class CantPlay(_OnPlayer):
    """A player can't play some cards from the hand (P111)."""

    word = query = "cant_play"
    cards: Cards

    def applies(self, scope: Scope, subject: int, about: Card | None) -> bool:
        return (about is None or self.cards.matches(about)) and super().applies(
            scope, subject, about
        )

    def _sentence(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("You cannot play {cards}.", cards=self.cards.noun(2))
        return say("They cannot play {cards}.", cards=self.cards.noun(2))

    def felt(self) -> Phrase:
        return say("No {cards}", cards=self.cards.noun(2))


class BenchSize(_OnPlayer):
    """Another size of Bench (P55)."""

    word = query = "bench_size"
    size: Count

    def value(self, scope: Scope) -> int:
        return self.size

    def _sentence(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("You have a Bench of {size}.", size=self.size)
        return say("They have a Bench of {size}.", size=self.size)
