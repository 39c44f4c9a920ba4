"""Conditions about the Pokémon and the Stadium in play, and about the turn."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, say
from playmat.pokemon import queries
from playmat.pokemon.energy_types import TYPE_NAMES
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES, SELF, Spots, Traits
from playmat.pokemon.vocabulary.words import Condition


class Exists(Condition, Record):
    """There is such a Pokémon in play."""

    word = "any"
    among: Spots

    def holds(self, scope: Scope) -> bool:
        return self.among.exist(scope)

    def describe(self, me: Phrase) -> Phrase:
        return self.among.presence(me)

    def deny(self, me: Phrase) -> Phrase:
        return say("none of {group} is in play", group=self.among.group(me))


class Fits(Condition, Traits):
    """One Pokémon, the text's own unless `who` says otherwise, is or has something."""

    word = "pokemon"
    who: Spots = SELF

    def holds(self, scope: Scope) -> bool:
        for pokemon in self.who.find(scope):
            if self.fits(scope, pokemon):
                return True
        return False

    def describe(self, me: Phrase) -> Phrase:
        who, clauses = self.who.some(me), []
        if self.is_ is not ANY_POKEMON:
            clauses.append(say("{who} is {pokemon}", who=who, pokemon=self.is_.counted(1)))
        if self.condition == "any":
            clauses.append(say("{who} has a Special Condition", who=who))
        elif self.condition:
            clauses.append(
                say("{who} is {condition}", who=who, condition=CONDITION_NAMES[self.condition])
            )
        if self.holding:
            clauses.append(say("{who} holds {cards}", who=who, cards=self.holding.counted(1)))
        if self.energy:
            clauses.append(say("{who} has {type} Energy", who=who, type=TYPE_NAMES[self.energy]))
        if self.damaged:
            clauses.append(say("{who} has damage", who=who))
        if self.ability:
            clauses.append(say("{who} has an Ability", who=who))
        if self.other:
            clauses.append(say("{who} is not this Pokémon", who=who))
        if self.where:
            clauses.append(self.where.describe(me))
        if len(clauses) > 1 and not self.who.is_single:
            return say(
                "{who} is {pokemon}", who=who, pokemon=say("{cards:a}", cards=self.noun(1, me))
            )
        return all_of(clauses or [say("{who} is in play", who=who)])

    def deny(self, me: Phrase) -> Phrase:
        if self == Fits(who=self.who, damaged=True):
            return say("{who} has no damage", who=self.who.some(me))
        if self.holding and self == Fits(who=self.who, holding=self.holding):
            return say("{who} holds no {cards}", who=self.who.some(me), cards=self.holding.noun(2))
        return Condition.deny(self, me)


class Every(Condition, Traits):
    """There are Pokémon `among` those, and every one meets a selector's limits."""

    word = "every"
    among: Spots

    def holds(self, scope: Scope) -> bool:
        found = self.among.find(scope)
        return bool(found) and all(self.fits(scope, pokemon) for pokemon in found)

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "all of {group} are {pokemon}", group=self.among.group(me), pokemon=self.noun(2, me)
        )


class Active(Condition, Record):
    """A Pokémon, the text's own unless `who` says otherwise, is in the Active Spot."""

    word = "active"
    who: Spots = SELF

    def holds(self, scope: Scope) -> bool:
        sides = scope.table.sides
        if self.who is SELF:
            return scope.pokemon is not None and sides[scope.pokemon.owner].active is scope.pokemon
        for pokemon in self.who.find(scope):
            if sides[pokemon.owner].active is pokemon:
                return True
        return False

    def describe(self, me: Phrase) -> Phrase:
        return say("{who} is Active", who=self.who.some(me))

    def deny(self, me: Phrase) -> Phrase:
        return say("{who} is on the Bench", who=self.who.some(me))


class Alert(Condition, Record):
    """The text's own Pokémon is not Asleep, Confused or Paralyzed, as most Powers ask (C14)."""

    word = "alert"

    when_hit: bool = False
    """In text that damage sets off: as the damage came, whatever the attack did next."""

    def holds(self, scope: Scope) -> bool:
        if self.when_hit:
            return all(hit.was_alert for hit in scope.hits)
        return scope.pokemon is not None and scope.pokemon.turned is None

    def describe(self, me: Phrase) -> Phrase:
        if self.when_hit:
            return say("{who} was not Asleep, Confused or Paralyzed as the attack came", who=me)
        return say("{who} is not Asleep, Confused or Paralyzed", who=me)


class Settled(Condition, Record):
    """The text's own Pokémon has been in play, as what it is, since an earlier turn."""

    word = "settled"

    def holds(self, scope: Scope) -> bool:
        return scope.pokemon is not None and scope.pokemon.since < scope.table.turn

    def describe(self, me: Phrase) -> Phrase:
        return say("{who} is not new this turn", who=me)


class BenchRoom(Condition, Record):
    """The player's Bench is not full."""

    word = "bench_room"

    def holds(self, scope: Scope) -> bool:
        return queries.bench_room(scope.table, scope.player) > 0

    def describe(self, me: Phrase) -> Phrase:
        return say("your Bench has room")


class StadiumInPlay(Condition, Record):
    """A Stadium is in play, perhaps one of a certain name or player."""

    word = "stadium"
    named: str = ""
    name_has: str = ""
    whose: Literal["yours", "theirs"] | None = None

    def holds(self, scope: Scope) -> bool:
        table = scope.table
        return any(
            self.named in ("", table.cards[card].name)
            and self.name_has in table.cards[card].name
            and self.whose in (None, "yours" if table.owners[card] == scope.player else "theirs")
            for card in table.stadium
        )

    def describe(self, me: Phrase) -> Phrase:
        clauses = [say("the Stadium is {name}", name=self.named)] if self.named else []
        if self.name_has:
            clauses.append(say('the Stadium has "{word}" in its name', word=self.name_has))
        if self.whose:
            clauses.append(
                say("the Stadium is yours")
                if self.whose == "yours"
                else say("the Stadium is theirs")
            )
        return all_of(clauses or [say("there is a Stadium")])


class FirstTurn(Condition, Record):
    """It is the player's first turn."""

    word = "first_turn"

    def holds(self, scope: Scope) -> bool:
        return scope.table.turn <= 2 and scope.table.player == scope.player

    def describe(self, me: Phrase) -> Phrase:
        return say("it is your first turn")

    def deny(self, me: Phrase) -> Phrase:
        return say("it is not your first turn")


class WentSecond(Condition, Record):
    """The player did not start the game."""

    word = "went_second"

    def holds(self, scope: Scope) -> bool:
        return scope.player != scope.table.first_player

    def describe(self, me: Phrase) -> Phrase:
        return say("you went second")

    def deny(self, me: Phrase) -> Phrase:
        return say("you did not go second")
