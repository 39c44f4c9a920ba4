"""Which cards a text means: `basic grass energy`, a list of such, or a mapping with limits."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self, get_args

from playmat.catalogue.errors import unknown
from playmat.catalogue.records import Record, Written, read_record
from playmat.language import Phrase, all_of, any_of, noun, say
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import TYPE_NAMES, Type

_TYPES = frozenset(get_args(Type))


@cache
def kind_nouns(count: int) -> dict[str, Phrase]:
    """Every kind of card that can be asked for, as a whole noun phrase."""
    return {
        "card": noun("card", "cards", count),
        "pokemon": noun("Pokémon", "Pokémon", count),
        "basic pokemon": noun("Basic Pokémon", "Basic Pokémon", count),
        "stage1 pokemon": noun("Stage 1 Pokémon", "Stage 1 Pokémon", count),
        "stage2 pokemon": noun("Stage 2 Pokémon", "Stage 2 Pokémon", count),
        "evolution pokemon": noun("Evolution Pokémon", "Evolution Pokémon", count),
        "ex pokemon": noun("Pokémon ex", "Pokémon ex", count),
        "mega pokemon": noun("Mega Evolution Pokémon ex", "Mega Evolution Pokémon ex", count),
        "tera pokemon": noun("Tera Pokémon", "Tera Pokémon", count),
        "ancient pokemon": noun("Ancient Pokémon", "Ancient Pokémon", count),
        "future pokemon": noun("Future Pokémon", "Future Pokémon", count),
        "rule_box pokemon": noun("Pokémon with a Rule Box", "Pokémon with a Rule Box", count),
        "basic ex pokemon": noun("Basic Pokémon ex", "Basic Pokémon ex", count),
        "ancient card": noun("Ancient card", "Ancient cards", count),
        "future card": noun("Future card", "Future cards", count),
        "ancient supporter": noun("Ancient Supporter", "Ancient Supporters", count),
        "future supporter": noun("Future Supporter", "Future Supporters", count),
        "trainer": noun("Trainer", "Trainers", count),
        "item": noun("Item", "Items", count),
        "supporter": noun("Supporter", "Supporters", count),
        "stadium": noun("Stadium", "Stadiums", count),
        "tool": noun("Tool", "Tools", count),
        "ace_spec": noun("ACE SPEC card", "ACE SPEC cards", count),
        "energy": noun("Energy card", "Energy cards", count),
        "basic energy": noun("basic Energy card", "basic Energy cards", count),
        "special energy": noun("Special Energy card", "Special Energy cards", count),
    }


@cache
def typed_kind_nouns(count: int, type_name: Phrase) -> dict[str, Phrase]:
    slots = {"type": type_name}
    return {
        "pokemon": noun("{type} Pokémon", "{type} Pokémon", count, **slots),
        "basic pokemon": noun("Basic {type} Pokémon", "Basic {type} Pokémon", count, **slots),
        "evolution pokemon": noun(
            "{type} Evolution Pokémon", "{type} Evolution Pokémon", count, **slots
        ),
        "stage2 pokemon": noun("Stage 2 {type} Pokémon", "Stage 2 {type} Pokémon", count, **slots),
        "mega pokemon": noun(
            "{type} Mega Evolution Pokémon ex", "{type} Mega Evolution Pokémon ex", count, **slots
        ),
        "basic energy": noun("basic {type} Energy", "basic {type} Energy", count, **slots),
    }


class Kind(Written):
    """Such as `basic psychic pokemon`: one of the kinds above, perhaps with a type in it."""

    __slots__ = ("name", "traits", "type")

    def __init__(self, written: str) -> None:
        words = written.split()
        self.type = next((word for word in words if word in _TYPES), None)
        self.name = " ".join(word for word in words if word != self.type)
        self.traits = frozenset(words) - {"card"}
        known = typed_kind_nouns(1, TYPE_NAMES[self.type]) if self.type else kind_nouns(1)
        if self.name not in known:
            raise ValueError(unknown("kind of card", self.name, known))

    @classmethod
    def read(cls, written: Any) -> Self:
        return cls(str(written))

    def noun(self, count: int) -> Phrase:
        return (typed_kind_nouns(count, TYPE_NAMES[self.type]) if self.type else kind_nouns(count))[
            self.name
        ]


class CardLimits(Record):
    """A card filter written as a mapping. A card must meet every key."""

    kind: Kind = Kind("card")
    """One of the kinds."""
    named: str = ""
    """The whole name."""
    except_: "Cards | None" = None
    """Another filter, whose cards are left out."""
    name_has: str = ""
    """A part of the name."""
    owner: str = ""
    """The Pokémon's Trainer: the N of N's Zorua."""
    max_hp: int = 0
    """At most this printed HP."""
    rule_box: bool = True
    """False leaves out Pokémon that have one."""
    ability: bool | str | None = None
    """It has the Ability of this name; or `true` for any, `false` for none."""
    attack: str = ""
    """It has the attack of this name."""
    resistance: Type | None = None
    """Its printed Resistance."""

    def matches(self, card: Card) -> bool:
        abilities = [ability.name for ability in card.abilities]
        return (
            self.kind.traits <= card.traits
            and self.named in ("", card.name)
            and not (self.except_ and self.except_.matches(card))
            and self.name_has in card.name
            and self.owner in ("", card.owner)
            and not 0 < self.max_hp < card.hp
            and (self.rule_box or "rule_box" not in card.traits)
            and self.ability in (None, bool(abilities), *abilities)
            and self.attack in ("", *(attack.name for attack in card.attacks))
            and self.resistance in (None, card.resistance)
        )

    def noun(self, count: int) -> Phrase:
        if self.named:
            return noun("{name}", "{name}", count, name=self.named)
        phrase = self.kind.noun(count)
        if self.owner:
            phrase = say("{owner}'s {cards:*}", owner=self.owner, cards=phrase)
        if self.max_hp:
            phrase = say("{cards:*} with at most {hp} HP", cards=phrase, hp=self.max_hp)
        if not self.rule_box:
            phrase = say("{cards:*} with no Rule Box", cards=phrase)
        if self.name_has:
            phrase = say('{cards:*} with "{word}" in the name', cards=phrase, word=self.name_has)
        if isinstance(self.ability, str):
            phrase = say("{cards:*} with the Ability {name}", cards=phrase, name=self.ability)
        elif self.ability:
            phrase = say("{cards:*} with an Ability", cards=phrase)
        elif self.ability is not None:
            phrase = say("{cards:*} with no Abilities", cards=phrase)
        if self.attack:
            phrase = say("{cards:*} with the attack {name}", cards=phrase, name=self.attack)
        if self.resistance:
            phrase = say(
                "{cards:*} with {type} Resistance", cards=phrase, type=TYPE_NAMES[self.resistance]
            )
        if self.except_:
            phrase = say("{cards:*} (except {others})", cards=phrase, others=self.except_.noun(2))
        return phrase


class _Verdicts(dict[Card, bool]):
    """Whether each card fits one of some alternatives, worked out when it is first asked."""

    def __init__(self, alternatives: list[CardLimits]) -> None:
        self._alternatives = alternatives

    def __missing__(self, card: Card) -> bool:
        verdict = self[card] = any(each.matches(card) for each in self._alternatives)
        return verdict


class Cards(Written):
    """Accepts a card that fits any one of its alternatives."""

    __slots__ = ("_alternatives", "_verdicts", "is_about_types", "is_any_card", "matches")

    def __init__(self, written: Any) -> None:
        self._alternatives = [
            read_record(each, CardLimits) if isinstance(each, dict) else CardLimits(Kind.read(each))
            for each in (written if isinstance(written, list) else [written])
        ]
        if not self._alternatives:
            raise ValueError("names no kind of card")
        self._verdicts = _Verdicts(self._alternatives)
        self.matches: Callable[[Card], bool] = self._verdicts.__getitem__
        self.is_about_types: bool = any(
            each.kind.type or (each.except_ and each.except_.is_about_types)
            for each in self._alternatives
        )
        self.is_any_card = any(
            each == CardLimits(each.kind) and not each.kind.traits for each in self._alternatives
        )

    @classmethod
    def read(cls, written: Any) -> Self:
        return cls(written)

    def among(self, ids: list[int], cards: list[Card]) -> list[int]:
        if self.is_any_card:
            return ids[:]
        matches = self.matches
        return [card for card in ids if matches(cards[card])]

    def any_among(self, ids: list[int], cards: list[Card]) -> bool:
        return self.first_among(ids, cards) is not None

    def first_among(self, ids: list[int], cards: list[Card]) -> Card | None:
        return next(filter(self.matches, map(cards.__getitem__, ids)), None)

    def asks_for(self, trait: str) -> bool:
        return all(trait in each.kind.traits for each in self._alternatives)

    def any_kind(self, count: int) -> Phrase:
        """Grass Pokémon or Fire Pokémon."""
        return any_of([each.noun(count) for each in self._alternatives])

    def noun(self, count: int = 1) -> Phrase:
        if count == 1 or len(self._alternatives) == 1:
            return self.any_kind(count)
        return say("{cards:*} (each {one})", cards=kind_nouns(count)["card"], one=self.counted(1))

    def counted(self, count: int) -> Phrase:
        """A Supporter, or 2 Supporters."""
        if count == 1:
            # An article each, or the first one's adjectives would seem to go on to the others.
            return any_of([say("{cards:a}", cards=each.noun(1)) for each in self._alternatives])
        return say("{number} {cards:*}", number=count, cards=self.noun(count))

    def limited(self, count: int | str, up_to: int | str | None) -> Phrase:
        """A `count`, `all`, `up_to` a number, or `any` number."""
        if isinstance(up_to, int):
            return say("up to {number} {cards:*}", number=up_to, cards=self.noun(up_to))
        if up_to:
            return say("any number of {cards:*}", cards=self.noun(2))
        return (
            self.counted(count)
            if isinstance(count, int)
            else say("all {cards:*}", cards=all_of([each.noun(2) for each in self._alternatives]))
        )


ANY_CARD = Cards("card")
ANY_POKEMON = Cards("pokemon")
