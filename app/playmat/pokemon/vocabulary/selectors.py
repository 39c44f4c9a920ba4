"""Which Pokémon in play a text means: a place such as `their_bench`, or a mapping with limits."""

from collections.abc import Callable
from functools import cached_property, reduce
from typing import Any, Literal, Self

from playmat.catalogue.errors import unknown
from playmat.catalogue.records import Record, Written, read_record
from playmat.language import Phrase, say
from playmat.pokemon import queries
from playmat.pokemon.energy_types import LETTER_OF_TYPE, TYPE_NAMES, Type
from playmat.pokemon.in_force import in_force
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, SpecialCondition
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON, Cards
from playmat.pokemon.vocabulary.words import THE_HOLDER, THIS_POKEMON, Condition

NO_TARGET = say("There is no Pokémon for it.")
CONDITION_NAMES = {
    "asleep": say("Asleep"),
    "burned": say("Burned"),
    "confused": say("Confused"),
    "paralyzed": say("Paralyzed"),
    "poisoned": say("Poisoned"),
}

Place = Literal[
    "self",
    "it",
    "new_active",
    "old_active",
    "attacker",
    "your_active",
    "your_bench",
    "your_pokemon",
    "their_active",
    "their_bench",
    "their_pokemon",
    "both_active",
    "both_benches",
    "all_pokemon",
]


def _in_play(pokemon: Pokemon | None) -> list[Pokemon]:
    return [pokemon] if pokemon is not None and pokemon.stack else []


def _everyone(scope: Scope) -> list[Pokemon]:
    own, other = scope.table.sides[scope.player], scope.table.sides[1 - scope.player]
    if own.active and other.active:
        return [own.active, *own.bench, other.active, *other.bench]
    return own.pokemon + other.pokemon


_PLACES: dict[str, Callable[[Scope], list[Pokemon]]] = {
    "self": lambda scope: [own] if (own := scope.pokemon) and own.stack else [],
    "it": lambda scope: _in_play(scope.it),
    "new_active": lambda scope: [it for it in _in_play(scope.it) if scope.table.is_active(it)],
    "old_active": lambda scope: _in_play(scope.old_active),
    "attacker": lambda scope: _in_play(scope.attacker),
    "your_active": lambda scope: _in_play(scope.table.sides[scope.player].active),
    "your_bench": lambda scope: scope.table.sides[scope.player].bench.copy(),
    "your_pokemon": lambda scope: scope.table.sides[scope.player].pokemon,
    "their_active": lambda scope: _in_play(scope.table.sides[1 - scope.player].active),
    "their_bench": lambda scope: scope.table.sides[1 - scope.player].bench.copy(),
    "their_pokemon": lambda scope: scope.table.sides[1 - scope.player].pokemon,
    "both_active": lambda scope: _in_play(scope.side.active) + _in_play(scope.their_side.active),
    "both_benches": lambda scope: scope.side.bench + scope.their_side.bench,
    "all_pokemon": _everyone,
}
_SINGLE = ("self", "it", "new_active", "old_active", "attacker", "your_active", "their_active")


THAT_POKEMON = say("that Pokémon")
_ONES = {
    "it": THAT_POKEMON,
    "new_active": say("the new Active Pokémon"),
    "old_active": say("the Pokémon that went to the Bench"),
    "attacker": say("the attacker"),
}
_GROUPS = {
    "your_active": say("your Active {pokemon:*}"),
    "your_bench": say("your Benched {pokemon:*}"),
    "your_pokemon": say("your {pokemon:*}"),
    "their_active": say("their Active {pokemon:*}"),
    "their_bench": say("their Benched {pokemon:*}"),
    "their_pokemon": say("their {pokemon:*}"),
    "both_active": say("the two Active {pokemon:*}"),
    "both_benches": say("both players' Benched {pokemon:*}"),
    "all_pokemon": say("both players' {pokemon:*}"),
}


Test = Callable[[Scope, Pokemon], bool]


def _anyone(scope: Scope, pokemon: Pokemon) -> bool:
    return True


def _both(first: Test, second: Test) -> Test:
    return lambda scope, pokemon: first(scope, pokemon) and second(scope, pokemon)


class Traits(Record, kw_only=True, dict=True):
    """What a Pokémon in play may be asked to be or to have."""

    is_: Cards = ANY_POKEMON
    """A filter for its top card."""
    holding: Cards | None = None
    """A filter for one of its attached cards."""
    energy: Type | None = None
    """It has Energy of this type, from whatever card."""
    damaged: bool = False
    """It has damage."""
    ability: bool = False
    """It has an Ability, and has not lost it (P68)."""
    condition: SpecialCondition | Literal["any"] | None = None
    """It has this Special Condition, or `any`."""
    other: bool = False
    """It is not the text's own Pokémon."""
    where: Condition | None = None
    """Any further condition, in which the Pokémon being tested is `it`."""

    @cached_property
    def fits(self) -> Test:
        """Whether a Pokémon meets all that is asked."""
        asked: tuple[tuple[object, Test], ...] = (
            (self.is_ is not ANY_POKEMON, self._is_such_a_card),
            (self.damaged, lambda scope, pokemon: pokemon.damage > 0),
            (self.other, lambda scope, pokemon: pokemon is not scope.pokemon),
            (self.ability, lambda scope, pokemon: queries.has_ability(scope.table, pokemon)),
            (self.condition, self._has_the_condition),
            (self.holding, self._holds_such_a_card),
            (self.energy, self._has_the_energy),
            (self.where, self._meets_the_condition),
        )
        return reduce(_both, [test for is_asked, test in asked if is_asked] or [_anyone])

    def _is_such_a_card(self, scope: Scope, pokemon: Pokemon) -> bool:
        if self.is_.is_about_types and "types" in in_force(scope.table).modifiers:
            return self.is_.matches(queries.face(scope.table, pokemon))
        return self.is_.matches(pokemon.card)

    def _has_the_condition(self, scope: Scope, pokemon: Pokemon) -> bool:
        return any(self.condition in ("any", each) for each in pokemon.conditions)

    def _holds_such_a_card(self, scope: Scope, pokemon: Pokemon) -> bool:
        assert self.holding
        return self.holding.any_among(pokemon.attached, scope.table.cards)

    def _has_the_energy(self, scope: Scope, pokemon: Pokemon) -> bool:
        assert self.energy
        return LETTER_OF_TYPE[self.energy] in "".join(queries.energy(scope.table, pokemon))

    def _meets_the_condition(self, scope: Scope, pokemon: Pokemon) -> bool:
        assert self.where
        return self.where.holds(scope.about(pokemon))

    def noun(self, count: int, me: Phrase = THIS_POKEMON) -> Phrase:
        phrase = self.is_.any_kind(count)
        if self.condition == "any":
            phrase = say("{pokemon:*} with a Special Condition", pokemon=phrase)
        elif self.condition:
            phrase = say(
                "{condition} {pokemon:*}", condition=CONDITION_NAMES[self.condition], pokemon=phrase
            )
        if self.holding:
            phrase = say(
                "{pokemon:*} holding {cards}", pokemon=phrase, cards=self.holding.counted(1)
            )
        if self.energy:
            phrase = say(
                "{pokemon:*} with {type} Energy", pokemon=phrase, type=TYPE_NAMES[self.energy]
            )
        if self.damaged:
            phrase = say("{pokemon:*} with damage", pokemon=phrase)
        if self.ability:
            phrase = say("{pokemon:*} with an Ability", pokemon=phrase)
        if self.other:
            phrase = say("other {pokemon:*}", pokemon=phrase)
        if self.where:
            phrase = say(
                "{pokemon:*} (where {condition})", pokemon=phrase, condition=self.where.describe(me)
            )
        return phrase


class Selection(Traits):
    """A selector written as a mapping. A Pokémon must meet every key."""

    in_: Place
    """The place."""


class Spots(Written):
    __slots__ = (
        "_fits",
        "_in_place",
        "_is_everywhere",
        "_kind",
        "_limited",
        "_selection",
        "find",
        "is_self",
    )

    def __init__(self, written: Any) -> None:
        self._limited = isinstance(written, dict)
        if not self._limited and str(written) not in _PLACES:
            raise ValueError(unknown("place", str(written), _PLACES))
        self._selection = read_record(written, Selection) if self._limited else Selection(written)
        place, kind = self._selection.in_, self._selection.is_
        self._in_place, self._fits = _PLACES[place], self._selection.fits
        self.is_self, self._is_everywhere = place == "self", place == "all_pokemon"
        self.find = self._find_fitting if self._limited else self._in_place
        # Most limits ask only what the top card is, which needs no look at the rest of the traits.
        by_card = kind is not ANY_POKEMON and self._selection == Selection(place, is_=kind)
        self._kind = kind if by_card else None

    @classmethod
    def read(cls, written: Any) -> Self:
        return cls(written)

    def _find_fitting(self, scope: Scope) -> list[Pokemon]:
        found, kind = [], self._kind
        if kind and kind.is_about_types and "types" in in_force(scope.table).modifiers:
            kind = None
        for each in self._in_place(scope):
            if kind.matches(each.card) if kind else self._fits(scope, each):
                found.append(each)
        return found

    def find_damaged(self, scope: Scope) -> list[Pokemon]:
        """Few have damage, so that is asked first."""
        found = []
        for each in self._in_place(scope):
            if each.damage and self._fits(scope, each):
                found.append(each)
        return found

    def exist(self, scope: Scope) -> bool:
        """Whether `find` would find any."""
        found = self._in_place(scope)
        if not (self._limited and found):
            return bool(found)
        kind = None if self._kind is None or self._kind.is_about_types else self._kind
        for each in found:
            if kind.matches(each.card) if kind else self._fits(scope, each):
                return True
        return False

    def includes(self, scope: Scope, pokemon: Pokemon | None) -> bool:
        if pokemon is None:
            return False
        if self.is_self or self._is_everywhere:
            if not pokemon.stack or (self.is_self and pokemon is not scope.pokemon):
                return False
        elif pokemon not in self._in_place(scope):
            return False
        if not self._limited:
            return True
        kind = self._kind
        if kind is None or kind.is_about_types:
            return self._fits(scope, pokemon)
        return kind.matches(pokemon.card)

    @property
    def place(self) -> Place:
        return self._selection.in_

    @property
    def is_single(self) -> bool:
        return self._selection.in_ in _SINGLE

    @property
    def are_theirs(self) -> bool:
        return self._selection.in_.startswith("their_")

    @property
    def may_be_their_active(self) -> bool:
        return self._selection.in_ in (
            "their_active",
            "their_pokemon",
            "both_active",
            "all_pokemon",
        )

    @property
    def is_anyone(self) -> bool:
        return self._selection.in_ == "all_pokemon" and not self._limited

    def group(self, me: Phrase) -> Phrase:
        """All of them together: their Benched Pokémon."""
        place = self._selection.in_
        pokemon = self._selection.noun(1 if self.is_single else 2, me)
        if place == "self" and self._limited and me is THE_HOLDER:
            return say("{pokemon:*} holding this", pokemon=self.any_such())
        single = me if place == "self" else _ONES.get(place)
        if single is not None:
            return (
                say("{who:*} (if {pokemon:a})", who=single, pokemon=pokemon)
                if self._limited
                else single
            )
        return say(_GROUPS[place].template, pokemon=pokemon)

    def each(self, me: Phrase) -> Phrase:
        """Every one of them, in the singular."""
        if self._selection.in_ == "all_pokemon":
            return say("each {pokemon:*} in play", pokemon=self._selection.noun(1))
        return self.group(me) if self.is_single else say("each of {group}", group=self.group(me))

    def presence(self, me: Phrase) -> Phrase:
        """A clause that says that there is at least one of them."""
        pokemon = say("{cards:a}", cards=self._selection.noun(1, me))
        return {
            "your_bench": say("you have {pokemon} on your Bench", pokemon=pokemon),
            "your_pokemon": say("you have {pokemon} in play", pokemon=pokemon),
            "their_bench": say("they have {pokemon} on their Bench", pokemon=pokemon),
            "their_pokemon": say("they have {pokemon} in play", pokemon=pokemon),
        }.get(self._selection.in_, say("one of {group} is in play", group=self.group(me)))

    def as_of_now(self, me: Phrase) -> Phrase:
        """Every one of them, for an effect that stays with the Pokémon and not with its place."""
        if self._selection.in_ == "their_active":
            pokemon = self._selection.noun(1)
            return say("the {pokemon:*} now in their Active Spot", pokemon=pokemon)
        return self.each(me)

    def any_such(self) -> Phrase:
        """The limits without the place: a Psychic Pokémon."""
        return say("{cards:a}", cards=self._selection.noun(1))

    def some(self, me: Phrase, count: int | None = 1) -> Phrase:
        """A number of them to be chosen, or each of them where the number is None."""
        if count is None or self.is_single:
            return self.each(me)
        if count == 1 and self._selection.in_ == "all_pokemon":
            return say("any {pokemon:*}", pokemon=self._selection.noun(1))
        if count == 1:
            return say("one of {group}", group=self.group(me))
        return say("{number} of {group}", number=count, group=self.group(me))

    def besides(self, chosen: "Spots", me: Phrase) -> Phrase:
        """One of them, and not the one that was just chosen among those."""
        if self._selection.in_ == chosen.place:
            return say("another of {group}", group=self.group(me))
        return self.some(me)


SELF = Spots("self")
YOUR_BENCH = Spots("your_bench")
THEIR_ACTIVE = Spots("their_active")
THEIR_BENCH = Spots("their_bench")
THEIR_POKEMON = Spots("their_pokemon")
ALL_POKEMON = Spots("all_pokemon")
