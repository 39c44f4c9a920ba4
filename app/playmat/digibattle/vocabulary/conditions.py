"""Things that a card asks, after `if` and `only_if`."""

from playmat.catalogue.records import Record
from playmat.digibattle import power
from playmat.digibattle.cards import (
    ABILITY_NAMES,
    COLOUR_NAMES,
    LEVEL_NAMES,
    Ability,
    Colour,
    Level,
)
from playmat.digibattle.vocabulary.words import Condition, Scope
from playmat.language import Phrase, any_of, say


class Has(Condition, Record):
    """Your Digimon has an ability."""

    word = "has"
    ability: Ability

    def holds(self, scope: Scope) -> bool:
        return self.ability in power.abilities(scope.table, scope.player)

    def describe(self) -> Phrase:
        return say("your Digimon has {ability}", ability=ABILITY_NAMES[self.ability])


class TheyHave(Has):
    """Their Digimon has an ability."""

    word = "they_have"

    def holds(self, scope: Scope) -> bool:
        return self.ability in power.abilities(scope.table, 1 - scope.player)

    def describe(self) -> Phrase:
        return say("their Digimon has {ability}", ability=ABILITY_NAMES[self.ability])


class InGroup(Condition, Record):
    """Your Digimon is in one of these groups, to the letter (D4)."""

    word = "group"
    groups: tuple[str, ...]

    def holds(self, scope: Scope) -> bool:
        return scope.table.digimon(scope.player).group in self.groups

    def describe(self) -> Phrase:
        return say("your Digimon belongs to the {groups} group", groups=any_of(self.groups))


class TheirType(Condition, Record):
    """Their battle type is one of these."""

    word = "their_type"
    colours: tuple[Colour, ...]

    def holds(self, scope: Scope) -> bool:
        return scope.table.digimon(1 - scope.player).battle_type in self.colours

    def describe(self) -> Phrase:
        return say(
            "their Digimon is {colours}",
            colours=any_of([COLOUR_NAMES[each] for each in self.colours]),
        )


class Using(Condition, Record):
    """Your attack in use is of this colour."""

    word = "using"
    colour: Colour

    def holds(self, scope: Scope) -> bool:
        return power.attack_in_use(scope.table, scope.player) == self.colour

    def describe(self) -> Phrase:
        return say("you use your {colour} attack", colour=COLOUR_NAMES[self.colour])


class NotLevel(Condition, Record):
    """Your Digimon is not of this level."""

    word = "not_level"
    level: Level

    def holds(self, scope: Scope) -> bool:
        return scope.table.digimon(scope.player).level != self.level

    def describe(self) -> Phrase:
        return say("your Digimon is no {level}", level=LEVEL_NAMES[self.level])


class Outranked(Condition, Record):
    """Their Digimon has the higher level."""

    word = "outranked"

    def holds(self, scope: Scope) -> bool:
        return scope.table.digimon(1 - scope.player).rank > scope.table.digimon(scope.player).rank

    def describe(self) -> Phrase:
        return say("their Digimon's level is above yours")


class Digivolved(Condition, Record):
    """You have digivolved in this duel."""

    word = "digivolved"

    def holds(self, scope: Scope) -> bool:
        return scope.side.digivolved

    def describe(self) -> Phrase:
        return say("you have digivolved this duel")


class InPort(Condition, Record):
    """A card of this name is in your Power Port. A Tag can't come after a Crest, so this is D48."""

    word = "in_port"
    name: str

    def holds(self, scope: Scope) -> bool:
        return any(scope.table.cards[card].name == self.name for card in scope.side.port)

    def describe(self) -> Phrase:
        return say("your {name} is out", name=self.name)


class BeforeTheirPass(Condition, Record):
    """The opponent has not passed in this battle."""

    word = "before_their_pass"

    def holds(self, scope: Scope) -> bool:
        return not scope.their_side.done

    def describe(self) -> Phrase:
        return say("they have not passed")


class FirstThisDuel(Condition, Record):
    """You have played no card of this name in this duel."""

    word = "first_this_duel"

    def holds(self, scope: Scope) -> bool:
        return scope.table.cards[scope.card].name not in scope.side.played

    def describe(self) -> Phrase:
        return say("you have not played one this duel")
